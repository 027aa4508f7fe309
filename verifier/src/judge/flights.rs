//! Lets callers who want the same thing at the same time share one piece of work.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::OnceCell;

/// The work under way, by key. Nothing is kept once its callers have left.
#[derive(Debug)]
pub(super) struct Flights<T>(Mutex<HashMap<String, Flight<T>>>);

#[derive(Debug)]
struct Flight<T> {
    outcome: Arc<OnceCell<T>>,
    callers: usize,
}

impl<T> Default for Flights<T> {
    fn default() -> Self {
        Flights(Mutex::default())
    }
}

impl<T> Flights<T> {
    /// The outcome of the first caller's `work`. If that caller is cancelled, the next takes over.
    pub(super) async fn share(&self, key: &str, work: impl Future<Output = T>) -> T
    where
        T: Clone,
    {
        let outcome = {
            let mut flights = self.lock();
            let flight = (flights.entry(key.to_owned()))
                .or_insert_with(|| Flight { outcome: Arc::default(), callers: 0 });
            flight.callers += 1;
            Arc::clone(&flight.outcome)
        };
        let _seat = Seat { flights: self, key };
        outcome.get_or_init(|| work).await.clone()
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Flight<T>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Counts a caller out, whether it finishes or is cancelled.
struct Seat<'a, T> {
    flights: &'a Flights<T>,
    key: &'a str,
}

impl<T> Drop for Seat<'_, T> {
    fn drop(&mut self) {
        let mut flights = self.flights.lock();
        if let Some(flight) = flights.get_mut(self.key) {
            flight.callers -= 1;
            if flight.callers == 0 {
                flights.remove(self.key);
            }
        }
    }
}
