//! The last few results. Each line of a proof asks anew, and starts from what the one before found.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Enough for each of several theorems that Lean checks at once.
const KEPT: usize = 48;

pub struct Recent<K, V>(Mutex<VecDeque<Arc<(K, V)>>>);

impl<K, V: Clone> Recent<K, V> {
    pub const fn new() -> Self {
        Recent(Mutex::new(VecDeque::new()))
    }

    fn pairs(&self) -> MutexGuard<'_, VecDeque<Arc<(K, V)>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The value whose key has the highest score, of those that have one.
    pub fn best(&self, score: impl Fn(&K) -> Option<usize>) -> Option<V> {
        let mut pairs = self.pairs();
        let scores = pairs.iter().enumerate().filter_map(|(i, pair)| Some((score(&pair.0)?, i)));
        let (_, place) = scores.max()?;
        let pair = pairs.remove(place)?;
        pairs.push_front(pair.clone());
        drop(pairs);
        Some(pair.1.clone())
    }

    pub fn keep(&self, key: K, value: V) {
        let mut pairs = self.pairs();
        pairs.push_front(Arc::new((key, value)));
        pairs.truncate(KEPT);
    }
}

impl<K: Clone + Eq, V: Clone> Recent<K, V> {
    pub fn get_or(&self, key: &K, work: impl FnOnce() -> V) -> V {
        self.best(|known| (known == key).then_some(0)).unwrap_or_else(|| {
            let value = work();
            self.keep(key.clone(), value.clone());
            value
        })
    }
}
