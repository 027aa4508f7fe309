//! Installing Lean from the release archive and from conda-forge.

use std::io::Write;
use std::{fs, thread};

use bzip2::write::BzEncoder;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use sha2::{Digest, Sha256};

use super::server::Server;
use super::{Machine, VERSION, assert_mentions};
use crate::platform::{MICROMAMBA, Platform};
use crate::{Origin, Stage};

const INSTALLED: &str = "cache/lean/4.33.0";

/// A machine whose sources are one server, which has no files yet.
fn connected() -> (Machine, Server) {
    let (mut machine, server) = (Machine::new(), Server::start());
    machine.settings.releases = Some(format!("{}/lean4", server.url()));
    machine.settings.conda_forge = Some(format!("{}/conda-forge", server.url()));
    machine.add_lean("origin", VERSION);
    (machine, server)
}

fn tar(machine: &Machine, folder: &str, name: &str) -> Vec<u8> {
    let mut builder = tar::Builder::new(Vec::new());
    builder.append_dir_all(name, machine.path(folder)).unwrap();
    builder.into_inner().unwrap()
}

/// Serves the folder `origin` as the release, in two frames, and returns the archive's size.
fn serve_release(machine: &Machine, server: &Server) -> usize {
    let name = format!("lean-{VERSION}-{}", Platform::current().unwrap().release);
    let tar = tar(machine, "origin", &name);
    let frames = tar.chunks(tar.len() / 2 + 1);
    let archive: Vec<_> =
        frames.flat_map(|frame| compress_to_vec(frame, CompressionLevel::Uncompressed)).collect();
    let size = archive.len();
    server.state().files.insert(0, (format!("/lean4/v{VERSION}/{name}.tar.zst"), archive));
    size
}

/// A conda that copies the folder `origin`, and notes its arguments in `arguments`.
fn conda(machine: &Machine) -> String {
    let folder = machine.path("");
    format!("#!/bin/sh\ncd '{}'\necho \"$*\" > arguments\ncp -R origin \"$7\"\n", folder.display())
}

fn serve_micromamba(machine: &mut Machine, server: &Server) {
    machine.add_program("package/micromamba", &conda(machine));
    let mut encoder = BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    encoder.write_all(&tar(machine, "package", "bin")).unwrap();
    let archive = encoder.finish().unwrap();
    machine.settings.micromamba_sha256 = geoint_support::hex(&Sha256::digest(&archive));
    let path = format!("/conda-forge/{}/{MICROMAMBA}.tar.bz2", Platform::current().unwrap().conda);
    server.state().files.push((path, archive));
}

#[test]
fn the_release_is_installed_once() {
    let (mut machine, server) = connected();
    let size = serve_release(&machine, &server) as u64;
    serve_micromamba(&mut machine, &server);
    let (first, reports) = machine.observe();
    let first = first.unwrap();
    assert_eq!(first.origin, Origin::Release);
    assert_eq!(first.lean, machine.path(INSTALLED).join("bin/lean"));
    for stage in [Stage::DownloadingLean, Stage::UnpackingLean] {
        let last = reports.iter().rfind(|report| report.stage == stage).unwrap();
        assert_eq!((last.done, last.total), (size, Some(size)));
    }
    assert!(!machine.path("cache/lean/4.33.0.downloads").exists());

    let (second, reports) = machine.observe();
    assert_eq!((second.unwrap(), reports), (first, vec![]));
    assert_eq!(server.state().requests, [0]);
}

#[test]
fn first_runs_at_once_install_and_build_once() {
    let (machine, server) = connected();
    serve_release(&machine, &server);
    let toolchains = thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(|| machine.ensure().unwrap())).map(|run| run.join().unwrap())
    });
    assert!(toolchains.iter().all(|toolchain| *toolchain == toolchains[0]));
    assert_eq!(server.state().requests, [0]);
    assert_eq!(machine.journal(INSTALLED), "start A B end");
}

#[test]
fn an_interrupted_download_is_resumed() {
    let (mut machine, server) = connected();
    machine.settings.conda_forge = None;
    serve_release(&machine, &server);
    server.state().cut_after = Some(100);
    assert_mentions(&machine.ensure().unwrap_err(), &["broke off", "conda-forge: turned off"]);

    server.state().cut_after = None;
    assert_eq!(machine.ensure().unwrap().origin, Origin::Release);
    assert_eq!(server.state().requests, [0, 100, 200, 300, 400]);
}

#[test]
fn a_download_starts_again_if_the_server_cannot_resume() {
    let (machine, server) = connected();
    serve_release(&machine, &server);
    server.state().ignores_ranges = true;
    server.state().cut_after = Some(100);
    machine.ensure().unwrap_err();
    server.state().cut_after = None;
    assert_eq!(machine.ensure().unwrap().origin, Origin::Release);
}

#[test]
fn an_interrupted_unpacking_starts_again_from_the_download() {
    let (machine, server) = connected();
    let size = serve_release(&machine, &server);
    let (url, archive) = server.state().files[0].clone();
    machine.write("cache/lean/4.33.0.downloads/unpacked/half", "");
    let name = url.rsplit('/').next().unwrap();
    fs::write(machine.path("cache/lean/4.33.0.downloads").join(name), archive).unwrap();
    assert_eq!(machine.ensure().unwrap().origin, Origin::Release);
    assert_eq!(server.state().requests, [size]);
}

#[test]
fn an_unfinished_or_damaged_lean_is_replaced() {
    let (machine, server) = connected();
    serve_release(&machine, &server);
    machine.add_lean(INSTALLED, VERSION);
    machine.write("cache/lean/4.33.0/half", "");
    let toolchain = machine.ensure().unwrap();
    assert!(!machine.path("cache/lean/4.33.0/half").exists());

    fs::remove_file(&toolchain.lean).unwrap();
    assert_eq!(machine.ensure().unwrap(), toolchain);
    assert!(toolchain.lean.exists());
    assert_eq!(server.state().requests, [0, 0]);
}

#[test]
fn a_damaged_archive_is_refused_and_not_kept() {
    let (machine, server) = connected();
    serve_release(&machine, &server);
    {
        let archive = &mut server.state().files[0].1;
        let inside_a_file = archive.windows(7).position(|bytes| bytes == b"#pragma").unwrap();
        archive[inside_a_file] ^= 1;
    }
    assert_mentions(&machine.ensure().unwrap_err(), &["the archive is damaged"]);
    server.state().files[0].1 = b"<html>Sign in to this network</html>".to_vec();
    assert_mentions(&machine.ensure().unwrap_err(), &["the archive is damaged"]);
    assert!(!machine.path(INSTALLED).exists());

    serve_release(&machine, &server);
    assert_eq!(machine.ensure().unwrap().origin, Origin::Release);
}

#[test]
fn a_release_that_is_wrong_or_does_not_run_is_refused() {
    let (machine, server) = connected();
    machine.add_program("origin/bin/lean", "#!/bin/sh\necho GLIBC_2.27 not found; exit 1");
    serve_release(&machine, &server);
    assert_mentions(&machine.ensure().unwrap_err(), &["does not run here: GLIBC_2.27 not found"]);

    machine.add_lean("origin", "4.9.0");
    serve_release(&machine, &server);
    assert_mentions(&machine.ensure().unwrap_err(), &["is not Lean 4.33.0"]);
}

#[test]
fn without_the_release_micromamba_is_fetched() {
    let (mut machine, server) = connected();
    serve_micromamba(&mut machine, &server);
    let toolchain = machine.ensure().unwrap();
    assert_eq!(toolchain.origin, Origin::CondaForge);
    assert_eq!(machine.ensure().unwrap(), toolchain);
    assert_eq!(
        fs::read_to_string(machine.path("arguments")).unwrap().trim(),
        format!(
            "create --yes --override-channels --channel {}/conda-forge --prefix {} lean4=4.33.0 --no-rc",
            server.url(),
            machine.path(INSTALLED).display()
        )
    );
}

#[test]
fn the_users_conda_is_used_unless_it_fails() {
    let (mut machine, server) = connected();
    machine.settings.releases = None;
    machine.add_program("tools/conda", &conda(&machine));
    assert_eq!(machine.ensure().unwrap().origin, Origin::CondaForge);
    assert!(server.state().requests.is_empty());

    fs::remove_dir_all(machine.path("cache")).unwrap();
    machine.add_program("tools/conda", "#!/bin/sh\nmkdir \"$7\"; echo cannot solve; exit 1");
    assert_mentions(&machine.ensure().unwrap_err(), &["tools/conda failed", "cannot solve", "404"]);
    serve_micromamba(&mut machine, &server);
    assert_eq!(machine.ensure().unwrap().origin, Origin::CondaForge);
}

#[test]
fn micromamba_with_the_wrong_checksum_is_not_run() {
    let (mut machine, server) = connected();
    serve_micromamba(&mut machine, &server);
    machine.settings.micromamba_sha256 = "0".repeat(64);
    assert_mentions(&machine.ensure().unwrap_err(), &["its SHA-256 is", &"0".repeat(64)]);
    assert!(!machine.path("arguments").exists());
}

#[test]
fn with_both_sources_down_the_error_names_each() {
    let (machine, server) = connected();
    server.state().down = true;
    let release = format!("\n  Lean's release: {}/lean4/v4.33.0/", server.url());
    let conda = format!("\n  conda-forge: {}/conda-forge/", server.url());
    assert_mentions(&machine.ensure().unwrap_err(), &[&release, &conda, "GEOINT_LEAN to"]);
}

#[test]
fn a_portable_cache_works_in_another_place_with_no_source_and_no_build() {
    let (mut machine, server) = connected();
    serve_release(&machine, &server);
    machine.settings.lean = Some(machine.add_lean("own", VERSION));
    machine.settings.portable = true;
    assert_eq!(machine.ensure().unwrap().origin, Origin::Release);

    let mut offline = Machine::new();
    fs::rename(machine.path("cache"), offline.path("cache")).unwrap();
    let (toolchain, reports) = offline.observe();
    let toolchain = toolchain.unwrap();
    assert!(toolchain.worker.starts_with(offline.path("cache")));
    assert_eq!(reports, []);

    offline.settings.lean = Some(toolchain.lean);
    assert_eq!(offline.ensure().unwrap().worker, toolchain.worker);
}
