//! The bounded queue of items, and the threads that grade them.

use std::any::Any;
use std::collections::VecDeque;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serde_json::json;
use tokio::sync::mpsc;

use crate::Limits;
use crate::grader::{Cause, Grader, Task};
use crate::metrics::Metrics;
use crate::refusal::Refusal;

/// Recursion over expressions is bounded by the parser's limits, and needs less than this.
const STACK: usize = 16 << 20;

/// The longest wait that a client is told of, in seconds.
const LONGEST_WAIT: u64 = 60;

/// An item's result as JSON, or its error as JSON.
pub(crate) type Outcome = Result<String, String>;

/// The items of one request that no thread has taken. There is at least one.
struct Pending {
    task: Task,
    items: std::iter::Enumerate<std::vec::IntoIter<Box<str>>>,
    results: mpsc::UnboundedSender<(usize, Outcome)>,
}

#[derive(Default)]
struct State {
    /// Requests take turns, an item at a time, so a small one is not stuck behind a large one.
    requests: VecDeque<Pending>,
    /// The items waiting or being graded.
    unfinished: usize,
    /// A moving mean of the time that an item takes.
    pace: Duration,
    closed: bool,
}

struct Shared {
    state: Mutex<State>,
    arrival: Condvar,
    grader: Arc<dyn Grader>,
    metrics: Arc<Metrics>,
}

pub(crate) struct Queue {
    shared: Arc<Shared>,
    limits: Limits,
}

/// A request's claim on its results. Dropping it takes the request's items out of the queue.
struct Ticket<'a> {
    shared: &'a Shared,
    results: mpsc::UnboundedReceiver<(usize, Outcome)>,
}

impl Queue {
    pub(crate) fn new(
        grader: Arc<dyn Grader>,
        metrics: Arc<Metrics>,
        limits: Limits,
    ) -> io::Result<Queue> {
        let shared = Shared { state: Mutex::default(), arrival: Condvar::new(), grader, metrics };
        let queue = Queue { shared: Arc::new(shared), limits };
        for _ in 0..limits.jobs.get() {
            let shared = queue.shared.clone();
            let thread = std::thread::Builder::new().name("grader".into()).stack_size(STACK);
            thread.spawn(move || shared.work())?;
        }
        Ok(queue)
    }

    /// The items waiting or being graded.
    pub(crate) fn unfinished(&self) -> usize {
        self.shared.lock().unfinished
    }

    /// Grades all the items, or refuses them all. Dropping the future abandons those not yet done.
    pub(crate) async fn grade(
        &self,
        task: Task,
        items: Vec<Box<str>>,
    ) -> Result<Vec<Outcome>, Refusal> {
        let count = items.len();
        if count == 0 {
            return Ok(Vec::new());
        }
        let (sender, results) = mpsc::unbounded_channel();
        self.admit(Pending { task, items: items.into_iter().enumerate(), results: sender })?;
        let mut ticket = Ticket { shared: &self.shared, results };
        let mut outcomes = Vec::with_capacity(count);
        while let Some(outcome) = ticket.results.recv().await {
            outcomes.push(outcome);
        }
        assert_eq!(outcomes.len(), count, "a thread answers every item that it takes");
        outcomes.sort_unstable_by_key(|(place, _)| *place);
        Ok(outcomes.into_iter().map(|(_, outcome)| outcome).collect())
    }

    fn admit(&self, request: Pending) -> Result<(), Refusal> {
        let mut state = self.shared.lock();
        let unfinished = state.unfinished + request.items.len();
        if let Some(excess @ 1..) = unfinished.checked_sub(self.limits.queue.get()) {
            let wait = state.pace.as_secs_f64() * excess as f64 / self.limits.jobs.get() as f64;
            return Err(Refusal::Busy { seconds: (wait.ceil() as u64).clamp(1, LONGEST_WAIT) });
        }
        state.unfinished = unfinished;
        state.requests.push_back(request);
        self.shared.arrival.notify_all();
        Ok(())
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        self.shared.lock().closed = true;
        self.shared.arrival.notify_all();
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        self.results.close();
        let state = &mut *self.shared.lock();
        state.requests.retain(|request| {
            let gone = request.results.is_closed();
            if gone {
                state.unfinished -= request.items.len();
                self.shared.metrics.abandoned(request.task, request.items.len());
            }
            !gone
        });
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self) {
        loop {
            let idle = |state: &mut State| state.requests.is_empty() && !state.closed;
            let mut state =
                self.arrival.wait_while(self.lock(), idle).unwrap_or_else(PoisonError::into_inner);
            let Some(mut request) = state.requests.pop_front() else { return };
            let (place, item) = request.items.next().expect("a pending request has an item");
            let (task, results) = (request.task, request.results.clone());
            // A request's results end when its last sender goes, so none may be left lying here.
            state.requests.extend(Some(request).filter(|request| request.items.len() > 0));
            drop(state);

            let start = Instant::now();
            let outcome = self.grade(task, &item, &|| !results.is_closed());
            let mut state = self.lock();
            state.pace = (state.pace * 15 + start.elapsed()) / 16;
            // The room is free before the client hears, so its next batch finds it.
            state.unfinished -= 1;
            drop(state);
            drop(results.send((place, outcome)));
        }
    }

    fn grade(&self, task: Task, item: &str, wanted: &dyn Fn() -> bool) -> Outcome {
        let start = Instant::now();
        let graded = catch_unwind(AssertUnwindSafe(|| self.grader.grade(task, item, wanted)))
            .unwrap_or_else(|panic| {
                Err(Cause::Panic.fault(format!("a fault of Geoint: {}", words(&*panic))))
            });
        match wanted() {
            true => self.metrics.graded(task, &graded, start.elapsed()),
            false => self.metrics.abandoned(task, 1),
        }
        match graded {
            Ok(graded) => Ok(graded.result.to_string()),
            Err(fault) => Err(json!({ "error": fault }).to_string()),
        }
    }
}

fn words(panic: &(dyn Any + Send)) -> &str {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    owned.or(panic.downcast_ref::<&str>().copied()).unwrap_or("it panicked")
}
