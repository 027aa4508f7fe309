//! Long-lived Lean processes that put certificates before the kernel.
//!
//! A [`Judgement`] depends on the job alone: its limits count work. Time and memory are watched only
//! to notice that the machinery has failed, and that is always a [`PoolError`].

mod worker;

use std::ffi::OsStr;
use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use geoint_engine::certificate::{self, Certificate, Fault, Obligation};
use tokio::sync::Semaphore;
use tokio::task::JoinSet;

pub use self::worker::private_memory;
use self::worker::{Launcher, Worker};

/// The number of workers, and the limits on each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Config {
    /// The most workers at once. There is always one at least.
    pub workers: usize,
    /// The heartbeats that the kernel may spend on a job.
    pub work: u32,
    /// The bytes of private memory past which a worker is replaced. It is watched on Linux only.
    pub memory: u64,
    /// How long a worker may take to start, or to answer, before it counts as stuck.
    pub patience: Duration,
    /// How many workers may fail at one job before the job is given up.
    pub attempts: u32,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            workers: std::thread::available_parallelism().map_or(1, NonZero::get),
            work: 2_000_000,
            memory: 1 << 30,
            patience: Duration::from_secs(120),
            attempts: 3,
        }
    }
}

/// The answer to a job.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The kernel has checked that the assumptions imply all the conclusions.
    Accepted,
    /// The certificate is not a proof of the obligation, for this reason.
    Rejected(String),
    /// The job is too large, or takes too much work, to decide.
    OverLimit,
}

/// A judgement, and how long the kernel took over it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timed {
    /// What the kernel decided.
    pub judgement: Judgement,
    /// The time in the kernel alone, as the worker measured it.
    pub kernel: Duration,
}

/// The machinery failed, which says nothing about the job.
#[derive(Debug, thiserror::Error)]
#[error("the Lean worker {failure} (attempts: {attempts})")]
pub struct PoolError {
    /// How many workers tried the job.
    pub attempts: u32,
    /// What went wrong at the last attempt.
    pub failure: Failure,
}

/// How one worker failed.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The process could not be started.
    #[error("at {} did not start: {cause}", program.display())]
    Start {
        /// The worker's binary.
        program: PathBuf,
        /// The system's error.
        cause: io::Error,
    },
    /// The process ended. The text says what is known of why.
    #[error("died: {0}")]
    Died(String),
    /// It was silent for this long.
    #[error("gave no answer in {0:?}")]
    Stuck(Duration),
    /// Its private memory passed this many bytes.
    #[error("took more than {0} bytes of memory")]
    Memory(u64),
    /// It sent this line, which is no reply.
    #[error("said {0:?}, which is not in this version's protocol")]
    Garbled(String),
}

/// Workers, which start when they are first needed. Its methods need a tokio runtime with I/O and
/// time enabled.
pub struct Pool(Arc<Shared>);

struct Shared {
    launcher: Arc<Launcher>,
    /// One for each worker that may be busy.
    permits: Arc<Semaphore>,
    idle: Mutex<Vec<Worker>>,
}

impl Pool {
    /// A pool of the program `worker`, which finds the library and Lean's own through `lean_path`.
    pub fn new(worker: &Path, lean_path: &OsStr, config: Config) -> Self {
        let config = Config { workers: config.workers.clamp(1, u16::MAX.into()), ..config };
        let (program, lean_path) = (worker.to_owned(), lean_path.to_owned());
        Self(Arc::new(Shared {
            launcher: Arc::new(Launcher { program, lean_path, config, pids: Mutex::default() }),
            permits: Arc::new(Semaphore::new(config.workers)),
            idle: Mutex::default(),
        }))
    }

    /// Starts all the workers ahead of their first jobs.
    pub async fn warm(&self) -> Result<(), PoolError> {
        let workers = self.0.launcher.config.workers;
        let _all = self.0.permits.acquire_many(workers as u32).await.expect("it is never closed");
        let mut starting = JoinSet::new();
        lock(&self.0.idle).retain_mut(Worker::is_fit);
        for _ in lock(&self.0.idle).len()..workers {
            starting.spawn(Worker::start(self.0.launcher.clone()));
        }
        for worker in starting.join_all().await {
            let worker = worker.map_err(|failure| PoolError { attempts: 1, failure })?;
            lock(&self.0.idle).push(worker);
        }
        Ok(())
    }

    /// Asks the kernel whether the certificate proves the obligation.
    pub async fn check(
        &self,
        obligation: &Obligation,
        certificate: &Certificate,
    ) -> Result<Judgement, PoolError> {
        Ok(self.check_timed(obligation, certificate).await?.judgement)
    }

    /// Like [`check`](Self::check), with the kernel's time.
    pub(crate) async fn check_timed(
        &self,
        obligation: &Obligation,
        certificate: &Certificate,
    ) -> Result<Timed, PoolError> {
        let unasked = |judgement| Ok(Timed { judgement, kernel: Duration::ZERO });
        let job = match certificate::job(obligation, certificate, self.0.launcher.config.work) {
            Ok(job) => job,
            Err(Fault::Malformed(reason)) => {
                return unasked(Judgement::Rejected(reason.to_owned()));
            }
            Err(Fault::TooLarge) => return unasked(Judgement::OverLimit),
        };
        let permit = self.0.permits.clone().acquire_owned().await.expect("it is never closed");
        let shared = self.0.clone();
        // The task outlives a caller that gives up, so no worker is left with an unread answer.
        let task = tokio::spawn(async move {
            let _permit = permit;
            shared.run(&job).await
        });
        task.await.unwrap_or_else(|cause| {
            Err(PoolError { attempts: 1, failure: Failure::Died(cause.to_string()) })
        })
    }

    /// The process ids of the workers that are running.
    pub fn pids(&self) -> Vec<u32> {
        lock(&self.0.launcher.pids).iter().copied().collect()
    }
}

impl Shared {
    async fn run(&self, job: &[u8]) -> Result<Timed, PoolError> {
        // Only the first attempt takes an idle worker: what harmed it may have harmed the others.
        let mut idle = std::iter::from_fn(|| lock(&self.idle).pop())
            .find_map(|mut worker| worker.is_fit().then_some(worker));
        let mut attempts = 0;
        loop {
            attempts += 1;
            match self.attempt(idle.take(), job).await {
                Ok(answer) => return Ok(answer),
                Err(_) if attempts < self.launcher.config.attempts => {}
                Err(failure) => return Err(PoolError { attempts, failure }),
            }
        }
    }

    async fn attempt(&self, idle: Option<Worker>, job: &[u8]) -> Result<Timed, Failure> {
        let mut worker = match idle {
            Some(worker) => worker,
            None => Worker::start(self.launcher.clone()).await?,
        };
        let answer = worker.judge(job).await?;
        lock(&self.idle).push(worker);
        Ok(answer)
    }
}

/// No update of what these locks guard can stop halfway, so a poisoned one is still sound.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
