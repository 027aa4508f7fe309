//! Installs Lean from conda-forge, with the C compiler and the libraries that it depends on.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use bzip2::read::MultiBzDecoder;
use sha2::{Digest, Sha256};

use super::error::{At, Failure};
use super::install::Job;
use super::platform::MICROMAMBA;
use super::{Stage, download, files, process};

/// Uses the user's own conda, which knows their proxy and package cache. If they have none, or it
/// fails, uses a micromamba that is fetched for the purpose and then deleted.
pub(super) fn install(job: &Job, channel: &str) -> Result<(), Failure> {
    let own = ["micromamba", "mamba", "conda"].iter().find_map(|n| job.settings.programs(n).next());
    let own_failure = match own.map(|program| create(job, channel, &program, |_| {})) {
        Some(Err(Failure::Source(why))) => Some(why),
        Some(result) => return result,
        None => None,
    };
    job.clear()?;
    let result = fetch_micromamba(job, channel).and_then(|program| {
        create(job, channel, &program, |command| {
            let home = job.scratch.join("mamba");
            command.arg("--no-rc").env("CONDA_PKGS_DIRS", home.join("pkgs"));
            for variable in ["HOME", "XDG_CACHE_HOME", "MAMBA_ROOT_PREFIX"] {
                command.env(variable, &home);
            }
        })
    });
    match (own_failure, result) {
        (Some(first), Err(Failure::Source(second))) => {
            Err(Failure::Source(format!("{first}; {second}")))
        }
        (_, result) => result,
    }
}

fn create(
    job: &Job,
    channel: &str,
    program: &Path,
    configure: impl FnOnce(&mut Command),
) -> Result<(), Failure> {
    let mut command = process::command(program);
    command.args(["create", "--yes", "--override-channels", "--channel", channel]);
    command.arg("--prefix").arg(&job.root).arg(format!("lean4={}", job.version));
    command.env("PATH", &job.settings.path).env("CONDA_REGISTER_ENVS", "false");
    configure(&mut command);
    let tick = |_: &str| job.tick(Stage::InstallingLean);
    let finished = process::run(&mut command, &job.lock, &job.log, &tick)?;
    if finished.status.success() {
        return Ok(());
    }
    let (program, log, why) = (program.display(), job.log.display(), finished.explanation(2));
    Err(Failure::Source(format!("{program} failed (its log is {log}): {}", why.join(" "))))
}

fn fetch_micromamba(job: &Job, channel: &str) -> Result<PathBuf, Failure> {
    let url = format!("{channel}/{}/{MICROMAMBA}.tar.bz2", job.platform.conda);
    let archive = job.scratch.join(format!("{MICROMAMBA}.tar.bz2"));
    download::fetch(&url, &archive, Stage::DownloadingMicromamba, job.progress)?;
    let bytes = fs::read(&archive).at(&archive)?;
    files::remove(&archive)?;
    let (found, pinned) =
        (geoint_support::hex(&Sha256::digest(&bytes)), &job.settings.micromamba_sha256);
    if found != *pinned {
        return Err(Failure::Source(format!("{url}: its SHA-256 is {found}, not {pinned}")));
    }
    let folder = job.scratch.join(MICROMAMBA);
    files::remove(&folder)?;
    tar::Archive::new(MultiBzDecoder::new(bytes.as_slice())).unpack(&folder).at(&folder)?;
    Ok(folder.join("bin/micromamba"))
}
