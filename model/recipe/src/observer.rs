//! How the recipe tells of its work.

use std::cell::Cell;

/// Is told how the work goes. One activity is under way at a time.
pub trait Observer: Sync {
    /// Takes a line for the user, such as a warning or the latest metrics.
    fn note(&self, line: &str);

    /// Says that `done` parts of an activity are done, out of `total`.
    fn progress(&self, activity: &'static str, done: usize, total: usize);

    /// Says that the activity has ended, whether or not it is complete.
    fn end(&self);
}

/// Counts the parts of an activity for an observer, and ends the activity when it is dropped.
pub(crate) struct Activity<'a> {
    observer: &'a dyn Observer,
    name: &'static str,
    done: Cell<usize>,
    total: Cell<usize>,
}

impl<'a> Activity<'a> {
    pub fn begin(observer: &'a dyn Observer, name: &'static str, total: usize) -> Activity<'a> {
        observer.progress(name, 0, total);
        Activity { observer, name, done: Cell::new(0), total: Cell::new(total) }
    }

    pub fn done(&self) -> usize {
        self.done.get()
    }

    pub fn set(&self, done: usize, total: usize) {
        self.done.set(done);
        self.total.set(total);
        self.observer.progress(self.name, done, total);
    }

    pub fn advance(&self) {
        self.set(self.done() + 1, self.total.get());
    }
}

impl Drop for Activity<'_> {
    fn drop(&mut self) {
        self.observer.end();
    }
}
