//! A grader that does as each item says, so that a test decides when work ends and how.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use geoint_server::{About, Cause, Fault, Graded, Grader, Limits, Task};
use serde_json::Value;

use crate::client::{Running, until};

pub(crate) const LARGE: usize = 32 << 20;

#[derive(Default)]
pub(crate) struct Stub {
    released: AtomicBool,
    started: Mutex<Vec<Value>>,
}

impl Stub {
    /// Lets every item `wait` end.
    pub(crate) fn release(&self) {
        self.released.store(true, Ordering::SeqCst);
    }

    pub(crate) fn started(&self) -> Value {
        self.started.lock().unwrap().clone().into()
    }

    pub(crate) fn until_started(&self, items: usize) {
        until("the items start", || self.started.lock().unwrap().len() >= items);
    }
}

impl Grader for Stub {
    fn grade(&self, _: Task, item: &str, wanted: &dyn Fn() -> bool) -> Result<Graded, Fault> {
        let mut result: Value = serde_json::from_str(item).unwrap();
        self.started.lock().unwrap().push(result.clone());
        match result.as_str() {
            Some("wait") => until("released", || self.released.load(Ordering::SeqCst) || !wanted()),
            Some("panic") => panic!("as asked"),
            Some("fail") => return Err(Cause::Machinery.fault("the worker died")),
            Some("large") => result = "x".repeat(LARGE).into(),
            _ => {}
        }
        Ok(Graded { result, ..Graded::default() })
    }

    fn about(&self) -> About {
        About::default()
    }
}

pub(crate) fn size(n: usize) -> NonZero<usize> {
    NonZero::new(n).unwrap()
}

/// One thread, a queue of four and bodies of 1,000 bytes.
pub(crate) fn small() -> Limits {
    Limits { jobs: size(1), queue: size(4), body: size(1000), ..Limits::default() }
}

pub(crate) fn serve(limits: Limits) -> (Running, Arc<Stub>) {
    let stub = Arc::new(Stub::default());
    (Running::start(stub.clone(), limits, None), stub)
}
