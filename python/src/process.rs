//! The machinery of this process, and what a fork does to it.
//!
//! A fork copies locks but not the threads that hold them, and the engine has some that are global:
//! its tables are built on first use. So all work passes a gate, which a fork closes. It waits for
//! the responses in hand, never for a whole batch. The child then leaves the parent's machinery
//! untouched, without even dropping it, and makes its own.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::os::fd::{FromRawFd, OwnedFd, RawFd};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, RwLock, RwLockWriteGuard};
use std::{fs, mem};

use geoint_verifier::check::{self, Checker};
use geoint_verifier::reward::Scorer;
use geoint_verifier::toolchain::{self, Progress, Settings, Toolchain};
use pyo3::prelude::*;

use crate::failure::Failure;

/// How many sets of options keep their scorer, with its cache. A schedule of weights makes any number.
const SCORERS: usize = 4;

/// Locked only under the GIL, which a fork holds.
static CURRENT: Mutex<Option<&'static Process>> = Mutex::new(None);

/// A child keeps this: setting up again would release the lease that it shares with its parent.
static TOOLCHAIN: OnceLock<Toolchain> = OnceLock::new();

thread_local! {
    static FORK: RefCell<Option<Fork>> = const { RefCell::new(None) };
}

/// It is never dropped. The workers end with the process, because their input closes.
#[derive(Default)]
pub(crate) struct Process {
    id: u32,
    gate: RwLock<()>,
    checker: Mutex<Option<Arc<Checker>>>,
    scorers: Mutex<HashMap<String, Arc<Scorer>>>,
}

impl Process {
    pub(crate) fn current(_gil: Python) -> &'static Process {
        let mut current = lock(&CURRENT);
        let id = std::process::id();
        match *current {
            Some(process) if process.id == id => process,
            _ => current.insert(Box::leak(Box::new(Process { id, ..Process::default() }))),
        }
    }

    pub(crate) fn is_current(&self) -> bool {
        self.id == std::process::id()
    }

    /// Does work during which no thread forks. It must not be nested, nor need the GIL.
    pub(crate) fn unforked<T>(&self, work: impl FnOnce() -> T) -> T {
        let _open = self.gate.read().unwrap_or_else(PoisonError::into_inner);
        work()
    }

    /// Sets up Lean where that is needed. Call it within [`unforked`](Self::unforked).
    pub(crate) fn checker(&self) -> Result<Arc<Checker>, Failure> {
        let mut slot = lock(&self.checker);
        if let Some(checker) = &*slot {
            return Ok(checker.clone());
        }
        let checker = Checker::new(toolchain()?, check::Config::default())?;
        Ok(slot.insert(Arc::new(checker)).clone())
    }

    /// The scorer with these options, in JSON. Call it within [`unforked`](Self::unforked).
    pub(crate) fn scorer(&self, options: &str) -> Result<Arc<Scorer>, Failure> {
        let mut scorers = lock(&self.scorers);
        if let Some(scorer) = scorers.get(options) {
            return Ok(scorer.clone());
        }
        let scorer = Arc::new(Scorer::new(self.checker()?, crate::config(options)?)?);
        if scorers.len() == SCORERS {
            scorers.clear();
        }
        scorers.insert(options.to_owned(), scorer.clone());
        Ok(scorer)
    }

    /// The names that Linux gives to the workers' standard streams.
    fn pipes(&self) -> Vec<PathBuf> {
        let workers = lock(&self.checker).as_ref().map(|checker| checker.pool().pids());
        (workers.into_iter().flatten())
            .flat_map(|pid| (0..3).map(move |stream| format!("/proc/{pid}/fd/{stream}")))
            .filter_map(|link| fs::read_link(link).ok())
            .collect()
    }
}

fn toolchain() -> Result<Toolchain, Failure> {
    if let Some(toolchain) = TOOLCHAIN.get() {
        return Ok(toolchain.clone());
    }
    let last = Cell::new(None);
    let show = |Progress { stage, .. }| {
        if last.replace(Some(stage)) != Some(stage) {
            eprintln!("geoint: {stage} (first run only)");
        }
    };
    let toolchain = toolchain::ensure(&Settings::from_env(), &show)?;
    Ok(TOOLCHAIN.get_or_init(|| toolchain).clone())
}

/// A fork that this thread is making.
struct Fork {
    closed: RwLockWriteGuard<'static, ()>,
    pipes: Vec<PathBuf>,
}

#[pyfunction]
pub(crate) fn before_fork(py: Python) {
    let process = Process::current(py);
    py.detach(|| {
        let closed = process.gate.write().unwrap_or_else(PoisonError::into_inner);
        FORK.set(Some(Fork { closed, pipes: process.pipes() }));
    });
}

#[pyfunction]
pub(crate) fn after_fork_in_parent() {
    drop(FORK.take());
}

/// Closes the child's copies of the pipes, which would keep the workers alive after their parent.
#[pyfunction]
pub(crate) fn after_fork_in_child() {
    let Some(Fork { closed, pipes }) = FORK.take() else { return };
    mem::forget(closed);
    if pipes.is_empty() {
        return;
    }
    let open = fs::read_dir("/proc/self/fd").into_iter().flatten().flatten();
    let copies = open
        .filter(|entry| fs::read_link(entry.path()).is_ok_and(|name| pipes.contains(&name)))
        .filter_map(|entry| entry.file_name().to_str()?.parse::<RawFd>().ok());
    for copy in copies {
        // SAFETY: it is open, and its owner is the parent's machinery, which is never used or
        // dropped in this process.
        drop(unsafe { OwnedFd::from_raw_fd(copy) });
    }
}

/// No update of what these locks guard can stop halfway, so a poisoned one is still sound.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
