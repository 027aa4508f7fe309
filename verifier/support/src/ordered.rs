//! Work on many threads, with the results in order and a bounded number in flight.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError, mpsc};

/// Recursion over expressions is bounded by the parser's limits, and needs less than this.
const STACK: usize = 16 << 20;

/// How many results for each thread may wait behind a slow one.
const AHEAD: usize = 64;

/// Every core.
pub fn all_cores() -> NonZero<usize> {
    std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN)
}

/// Applies `work` to each item on `jobs` threads, and hands the results to `take` in order, each
/// as soon as it is there. `take` may stop the rest.
pub fn map<T: Send, R: Send, B>(
    jobs: NonZero<usize>,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> R + Sync,
    take: impl FnMut(R) -> ControlFlow<B>,
) -> ControlFlow<B> {
    // A thread takes an item and its place in the queue of results in one go.
    let (places, queue) = mpsc::sync_channel(AHEAD * jobs.get());
    let source = Mutex::new(Some((items, places)));
    let next = || {
        let mut source = source.lock().unwrap_or_else(PoisonError::into_inner);
        let (items, places) = source.as_mut()?;
        let (result, place) = mpsc::sync_channel(1);
        let item = items.next().filter(|_| places.send(place).is_ok());
        if item.is_none() {
            *source = None;
        }
        Some((item?, result))
    };
    let threads = rayon::ThreadPoolBuilder::new().num_threads(jobs.get()).stack_size(STACK);
    threads.build().expect("the system can start threads").in_place_scope(|scope| {
        scope.spawn_broadcast(|_, _| {
            while let Some((item, result)) = next() {
                drop(result.send(work(item)));
            }
        });
        // A thread that panics leaves its place empty. The scope then passes the panic on.
        queue.into_iter().map_while(|place: mpsc::Receiver<R>| place.recv().ok()).try_for_each(take)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const FOUR: NonZero<usize> = NonZero::new(4).unwrap();

    #[test]
    fn results_keep_their_order() {
        let mut results = Vec::new();
        let square = |n: u64| (0..n % 7 * 1000).fold(n * n, |sum, _| std::hint::black_box(sum));
        let flow = map(FOUR, 0..2000, square, |result| {
            results.push(result);
            ControlFlow::<()>::Continue(())
        });
        assert!(flow.is_continue());
        assert_eq!(results, (0..2000).map(|n| n * n).collect::<Vec<_>>());
    }

    #[test]
    fn an_endless_source_is_stopped() {
        let stop = |n| if n == 100 { ControlFlow::Break(n) } else { ControlFlow::Continue(()) };
        assert_eq!(map(FOUR, 0u64.., |n| n, stop), ControlFlow::Break(100));
    }
}
