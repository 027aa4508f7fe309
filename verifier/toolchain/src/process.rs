//! Runs the programs that write to the cache.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::thread;

use super::SetupError;
use super::error::At;
use super::files::TICK;

/// A command for [`run`].
///
/// A shell moves the lock from standard input to a descriptor that every descendant inherits. So if
/// this process is killed, the next run waits until its orphans have stopped writing.
pub(super) fn command(program: &Path) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", r#"exec "$0" "$@" 9<&0 </dev/null"#]).arg(program);
    command
}

/// A program that has ended.
pub(super) struct Finished {
    pub status: ExitStatus,
    output: String,
}

/// Runs a [`command`] that shares `lock` and writes to `log`. `watch` sees the output so far.
pub(super) fn run(
    command: &mut Command,
    lock: &File,
    log: &Path,
    watch: &dyn Fn(&str),
) -> Result<Finished, SetupError> {
    let file = File::create(log).at(log)?;
    command.stdin(lock.try_clone().at(log)?).stdout(file.try_clone().at(log)?).stderr(file);
    let mut child = command.spawn().at(Path::new(command.get_program()))?;
    loop {
        let status = child.try_wait().at(log)?;
        let output = String::from_utf8_lossy(&fs::read(log).unwrap_or_default()).into_owned();
        watch(&output);
        match status {
            Some(status) if !status.success() && disk_is_full(&output, log) => {
                return Err(SetupError::DiskFull { path: log.parent().unwrap_or(log).to_owned() });
            }
            Some(status) => return Ok(Finished { status, output }),
            None => thread::sleep(TICK),
        }
    }
}

/// A full disk may have kept its own name out of the log, so this also tries a small write.
fn disk_is_full(output: &str, log: &Path) -> bool {
    let probe = log.with_extension("probe");
    let written = fs::write(&probe, [0; 1 << 16]).at(&probe);
    let _ = fs::remove_file(&probe);
    matches!(written, Err(SetupError::DiskFull { .. }))
        || output.to_lowercase().contains("no space left on device")
}

impl Finished {
    /// Up to `count` lines that best explain a failure: from the first error, or else the last.
    pub(crate) fn explanation(&self, count: usize) -> Vec<String> {
        let lines: Vec<_> = (self.output.lines().map(str::trim))
            .filter(|line| !line.is_empty() && !line.starts_with("trace:"))
            .collect();
        if lines.is_empty() {
            return vec![self.status.to_string()];
        }
        let first_error = lines.iter().position(|line| line.starts_with("error"));
        let start = first_error.unwrap_or(lines.len().saturating_sub(count));
        lines[start..].iter().take(count).map(|line| line.chars().take(200).collect()).collect()
    }
}
