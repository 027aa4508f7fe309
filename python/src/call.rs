//! Work that leaves Python free to run its other threads and to hear Ctrl-C.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use geoint_support::ordered;
use pyo3::prelude::*;

use crate::failure::Failure;
use crate::process::Process;

/// The time between looks at Python's signals.
const TICK: Duration = Duration::from_millis(50);

/// As much as the threads of [`ordered::map`] have. Python's threads may have far less.
const STACK: usize = 16 << 20;

/// A call from Python, as the thread that works for it sees it.
pub(crate) struct Call {
    pub process: &'static Process,
    abandoned: Arc<AtomicBool>,
}

impl Call {
    /// Runs `work` on a thread of its own. If a signal's handler raises, this returns at once.
    pub(crate) fn run<T: Send + 'static>(
        py: Python,
        work: impl FnOnce(&Call) -> Result<T, Failure> + Send + 'static,
    ) -> PyResult<T> {
        let (process, abandoned) = (Process::current(py), Arc::<AtomicBool>::default());
        let call = Call { process, abandoned: abandoned.clone() };
        let (sender, mut receiver) = mpsc::sync_channel(1);
        std::thread::Builder::new()
            .stack_size(STACK)
            .spawn(move || drop(sender.send(work(&call))))
            .map_err(|cause| Failure::Machinery(format!("cannot start a thread: {cause}")))?;
        loop {
            let receiver = &mut receiver;
            match py.detach(move || receiver.recv_timeout(TICK)) {
                Ok(result) => return Ok(result?),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Failure::Machinery("the engine panicked".into()).into());
                }
            }
            py.check_signals().inspect_err(|_| abandoned.store(true, Ordering::Relaxed))?;
            if !process.is_current() {
                return Err(Failure::Machinery("a signal's handler forked in a call".into()).into());
            }
        }
    }

    /// The results in order, or the first failure, which stops the rest.
    pub(crate) fn map<T: Sync, R: Send>(
        &self,
        jobs: Option<NonZero<usize>>,
        items: &[T],
        work: impl Fn(&T) -> Result<R, Failure> + Sync,
    ) -> Result<Vec<R>, Failure> {
        let work = |item| self.process.unforked(|| work(item));
        let count = match NonZero::new(items.len()) {
            Some(count) if count.get() > 1 => count,
            _ => return items.iter().map(work).collect(),
        };
        let jobs = jobs.unwrap_or_else(ordered::all_cores).min(count);
        let wanted = items.iter().take_while(|_| !self.abandoned.load(Ordering::Relaxed));
        let mut results = Vec::with_capacity(items.len());
        let flow = ordered::map(jobs, wanted, work, |result| {
            result
                .map(|result| results.push(result))
                .map_or_else(ControlFlow::Break, ControlFlow::Continue)
        });
        flow.break_value().map_or(Ok(results), Err)
    }
}
