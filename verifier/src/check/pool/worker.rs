//! One worker process, and the exchange of a job for its answer.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{env, io};

use geoint_engine::certificate::GREETING;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};
use tokio::time::{sleep, timeout};

use super::{Config, Failure, Judgement, Timed, lock};

/// The kernel makes and frees millions of small terms. Where Lean uses glibc's allocator, keeping them
/// for reuse and not merging them saves about a fifth of its time.
const MALLOC: &str =
    "glibc.malloc.tcache_count=65535:glibc.malloc.mxfast=0:glibc.malloc.top_pad=16777216";

/// How often the memory of a busy worker is read.
const MEMORY_INTERVAL: Duration = Duration::from_millis(100);

/// The most bytes that are read of one line, or of a dead worker's last words.
const LINE_LIMIT: u64 = 1 << 16;

/// How to start a worker, and which ones are running.
pub(super) struct Launcher {
    pub program: PathBuf,
    pub lean_path: OsString,
    pub config: Config,
    pub pids: Mutex<BTreeSet<u32>>,
}

impl Launcher {
    /// Where Lean's shared libraries are now. The worker knows only where they were when it was
    /// built, and a cache may have been moved since.
    fn shared_libraries(&self) -> OsString {
        let lean = env::split_paths(&self.lean_path).last().unwrap_or_default();
        let inherited = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        let folders =
            lean.ancestors().take(2).map(PathBuf::from).chain(env::split_paths(&inherited));
        env::join_paths(folders.filter(|folder| folder.is_absolute())).unwrap_or_default()
    }
}

/// A process that is ready for a job. It is killed when dropped, and ends by itself when this
/// process does, because its input closes.
pub(super) struct Worker {
    launcher: Arc<Launcher>,
    child: Child,
    pid: u32,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Worker {
    pub(super) async fn start(launcher: Arc<Launcher>) -> Result<Self, Failure> {
        let mut child = Command::new(&launcher.program)
            .env("LEAN_PATH", &launcher.lean_path)
            .env("LD_LIBRARY_PATH", launcher.shared_libraries())
            .env("LEAN_NUM_THREADS", "1")
            .env("GLIBC_TUNABLES", MALLOC)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .map_err(|cause| Failure::Start { program: launcher.program.clone(), cause })?;
        let pid = child.id().expect("the child has not been awaited");
        let input = child.stdin.take().expect("the input is piped");
        let output = BufReader::new(child.stdout.take().expect("the output is piped"));
        lock(&launcher.pids).insert(pid);
        let mut worker = Self { launcher, child, pid, input, output };
        match worker.exchange(&[]).await? {
            greeting if greeting == GREETING => Ok(worker),
            other => Err(Failure::Garbled(other)),
        }
    }

    pub(super) async fn judge(&mut self, job: &[u8]) -> Result<Timed, Failure> {
        let line = self.exchange(job).await?;
        parse(&line).ok_or(Failure::Garbled(line))
    }

    /// Whether it is alive and within its memory.
    pub(super) fn is_fit(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
            && private_memory(self.pid).is_none_or(|used| used <= self.launcher.config.memory)
    }

    /// Writes, then reads a line, under the watch on time and memory.
    async fn exchange(&mut self, bytes: &[u8]) -> Result<String, Failure> {
        let (pid, Config { patience, memory, .. }) = (self.pid, self.launcher.config);
        let swelling = async {
            loop {
                sleep(MEMORY_INTERVAL).await;
                if private_memory(pid).is_some_and(|used| used > memory) {
                    break;
                }
            }
        };
        let reply = tokio::select! {
            biased;
            reply = self.talk(bytes) => reply,
            () = sleep(patience) => return Err(Failure::Stuck(patience)),
            () = swelling => return Err(Failure::Memory(memory)),
        };
        match reply {
            Ok(line) => Ok(line),
            Err(_) => Err(Failure::Died(self.last_words().await)),
        }
    }

    async fn talk(&mut self, bytes: &[u8]) -> io::Result<String> {
        self.input.write_all(bytes).await?;
        self.input.flush().await?;
        let mut line = String::new();
        (&mut self.output).take(LINE_LIMIT).read_line(&mut line).await?;
        if line.ends_with('\n') {
            Ok(line.trim_end().to_owned())
        } else {
            Err(io::ErrorKind::UnexpectedEof.into())
        }
    }

    /// How it ended, and what it wrote on standard error.
    async fn last_words(&mut self) -> String {
        let ending = async {
            let mut words = Vec::new();
            if let Some(errors) = self.child.stderr.take() {
                errors.take(LINE_LIMIT).read_to_end(&mut words).await?;
            }
            let status = self.child.wait().await?;
            io::Result::Ok(format!("{status} {}", String::from_utf8_lossy(&words)))
        };
        match timeout(Duration::from_secs(1), ending).await {
            Ok(Ok(words)) => words.trim_end().to_owned(),
            _ => "it stopped answering".to_owned(),
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        lock(&self.launcher.pids).remove(&self.pid);
    }
}

fn parse(line: &str) -> Option<Timed> {
    let mut fields = line.splitn(3, ' ');
    let (word, nanoseconds) = (fields.next()?, fields.next()?.parse().ok()?);
    let judgement = match (word, fields.next()) {
        ("accepted", None) => Judgement::Accepted,
        ("limit", None) => Judgement::OverLimit,
        ("rejected", Some(reason)) => Judgement::Rejected(reason.to_owned()),
        _ => return None,
    };
    Some(Timed { judgement, kernel: Duration::from_nanos(nanoseconds) })
}

/// The bytes of memory that a process shares with no other, where the system tells: on Linux.
pub fn private_memory(pid: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:"))?;
    Some(line.trim().strip_suffix(" kB")?.parse::<u64>().ok()? * 1024)
}
