//! Work on many threads.

use std::convert::Infallible;
use std::num::NonZero;
use std::ops::ControlFlow;

use geoint_support::ordered;

/// The result for each item, in order.
pub(crate) fn map<'a, T: Sync, R: Send>(
    threads: NonZero<usize>,
    items: &'a [T],
    work: impl Fn(&'a T) -> R + Sync,
) -> Vec<R> {
    let mut results = Vec::with_capacity(items.len());
    let ControlFlow::Continue(()) = ordered::map(threads, items.iter(), work, |result| {
        results.push(result);
        ControlFlow::<Infallible>::Continue(())
    });
    results
}
