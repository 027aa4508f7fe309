//! Ctrl-C and SIGTERM, while requests are under way.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, process, thread};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// A signal handler can only set a flag, which is looked at this often.
const GLANCE: Duration = Duration::from_millis(20);

/// A request to stop.
#[derive(Clone, Copy, Debug)]
pub struct Signal(i32);

impl Signal {
    /// Ends the process as the signal would have, so that a calling script stops too.
    pub fn obey(self) -> ! {
        drop(low_level::emulate_default_handler(self.0));
        process::exit(128 + self.0)
    }
}

/// Does the work, and calls `wind_down` at the first signal. A second signal, or one that comes
/// after the work, ends the process at once. A process calls this only once.
pub fn interruptible<T>(
    work: impl FnOnce() -> T,
    wind_down: impl FnOnce() + Send,
) -> io::Result<Result<T, Signal>> {
    let (is_fatal, caught) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicUsize::new(0)));
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_default(signal, Arc::clone(&is_fatal))?;
        flag::register(signal, Arc::clone(&is_fatal))?;
        flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
    }
    let signal = || Some(Signal(caught.load(Ordering::SeqCst) as i32)).filter(|s| s.0 != 0);
    let result = thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            while done.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
                if signal().is_some() {
                    return wind_down();
                }
            }
        });
        work()
    });
    is_fatal.store(true, Ordering::SeqCst);
    Ok(signal().map_or(Ok(result), Err))
}
