//! Sets Lean up in the background, once a theorem needs it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};

use geoint_verifier::check::{Checker, Config};
use geoint_verifier::toolchain::{self, Progress, Settings};

use super::Unjudged;
use crate::library::Library;
use crate::lock;

/// News of the set-up. There is none where it has nothing to do.
#[derive(Clone, Debug)]
pub enum Event {
    /// A stage of the set-up has come this far.
    Progress(Progress),
    /// Lean can now be used.
    Ready,
    /// The set-up failed, with this message.
    Failed(String),
}

/// What a finished set-up provides.
pub struct Lean {
    /// Puts proofs before the kernel.
    pub checker: Checker,
    /// The library's sources, for hovers and definitions.
    pub library: Library,
}

enum State {
    Unwanted,
    /// Looking for a finished set-up, which takes a moment.
    Looking,
    SettingUp,
    Ready(Arc<Lean>),
    Failed(String),
}

/// Lean's kernel, which may not be set up yet.
pub struct Kernel {
    settings: Settings,
    tell: Box<dyn Fn(Event) + Send + Sync>,
    state: Mutex<State>,
    changed: Condvar,
    era: AtomicU64,
}

impl Kernel {
    /// Sets nothing up until a theorem needs it. `tell` is then given the news of the set-up.
    pub fn new(settings: Settings, tell: impl Fn(Event) + Send + Sync + 'static) -> Arc<Kernel> {
        let (state, changed, era) = (Mutex::new(State::Unwanted), Condvar::new(), 0.into());
        Arc::new(Kernel { settings, tell: Box::new(tell), state, changed, era })
    }

    /// Lean, or why it is not there. The first call starts the set-up, and none waits for it.
    pub fn lean(self: &Arc<Self>) -> Result<Arc<Lean>, Unjudged> {
        let mut state = lock(&self.state);
        if matches!(*state, State::Unwanted) {
            let kernel = self.clone();
            *state = match std::thread::Builder::new().spawn(move || kernel.set_up()) {
                Ok(_) => State::Looking,
                Err(error) => State::Failed(format!("cannot start a thread: {error}")),
            };
        }
        let state = self.changed.wait_while(state, |state| matches!(state, State::Looking));
        match &*state.unwrap_or_else(PoisonError::into_inner) {
            State::Ready(lean) => Ok(lean.clone()),
            State::Failed(why) => Err(Unjudged::Failed(why.clone())),
            _ => Err(Unjudged::SettingUp),
        }
    }

    /// A number that grows whenever what could not be judged is worth another try.
    pub(crate) fn era(&self) -> u64 {
        self.era.load(Ordering::SeqCst)
    }

    /// Gives whatever has failed another try, when it is next needed.
    pub(crate) fn retry(&self) {
        let mut state = lock(&self.state);
        if matches!(*state, State::Failed(_)) {
            *state = State::Unwanted;
        }
        self.era.fetch_add(1, Ordering::SeqCst);
    }

    fn enter(&self, state: State) -> State {
        let before = std::mem::replace(&mut *lock(&self.state), state);
        self.changed.notify_all();
        before
    }

    fn set_up(&self) {
        let lean = super::guarded(|| self.start()).and_then(|result| result).map(Arc::new);
        let (state, event) = match lean.clone() {
            Ok(lean) => (State::Ready(lean), Event::Ready),
            Err(why) => (State::Failed(why.clone()), Event::Failed(why)),
        };
        let was_missed = matches!(self.enter(state), State::SettingUp);
        self.era.fetch_add(was_missed.into(), Ordering::SeqCst);
        if was_missed || matches!(event, Event::Failed(_)) {
            (self.tell)(event);
        }
        // So the first claim does not wait for a worker. One that cannot start fails again there.
        if let Ok(lean) = lean {
            drop(lean.checker.block_on(lean.checker.pool().warm()));
        }
    }

    fn start(&self) -> Result<Lean, String> {
        let progress = |progress| {
            self.enter(State::SettingUp);
            (self.tell)(Event::Progress(progress));
        };
        let toolchain = toolchain::ensure(&self.settings, &progress).map_err(|e| e.to_string())?;
        let library = Library::new(toolchain.sources.clone());
        let mut config = Config { cache_bytes: 0, ..Config::default() };
        config.pool.workers = config.pool.workers.min(2);
        Ok(Lean { checker: Checker::new(toolchain, config).map_err(|e| e.to_string())?, library })
    }
}
