//! How long to wait before asking again.

use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use tokio::time::{Instant, sleep_until};
use ureq::http::HeaderMap;

/// A server that asks for a longer wait has failed: a silent stall would be worse than an error.
pub(super) const LONGEST_WAIT: Duration = Duration::from_secs(300);

const FIRST_DELAY: Duration = Duration::from_secs(1);
const LONGEST_DELAY: Duration = Duration::from_secs(30);

/// The wait before a retry: what the server asked for, or else a time that doubles. Up to a quarter
/// is added by chance, so that requests that failed together do not return together.
pub(super) fn delay(earlier_retries: u32, asked: Option<Duration>) -> Duration {
    let doubled = FIRST_DELAY.saturating_mul(2u32.saturating_pow(earlier_retries));
    let delay = asked.filter(|asked| !asked.is_zero()).unwrap_or(doubled.min(LONGEST_DELAY));
    let chance = RandomState::new().hash_one(()) as f64 / u64::MAX as f64;
    delay.mul_f64(1.0 + chance / 4.0)
}

/// Reads `Retry-After-Ms`, or else `Retry-After`. A date is measured from the server's own `Date`,
/// as clocks differ.
pub(super) fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let header = |name| Some(headers.get(name)?.to_str().ok()?.trim());
    let date = |name| httpdate::parse_http_date(header(name)?).ok();
    let milliseconds = header("retry-after-ms").and_then(|text| text.parse::<f64>().ok());
    if let Some(wait) = milliseconds.and_then(|ms| Duration::try_from_secs_f64(ms / 1000.0).ok()) {
        return Some(wait);
    }
    if let Ok(seconds) = header("retry-after")?.parse() {
        return Duration::try_from_secs_f64(seconds).ok();
    }
    date("retry-after")?.duration_since(date("date").unwrap_or_else(SystemTime::now)).ok()
}

/// The time before which no request goes out, since a limit on the rate applies to them all.
#[derive(Default)]
pub(super) struct Pause(Mutex<Option<Instant>>);

impl Pause {
    pub(crate) fn extend(&self, asked: Option<Duration>) {
        let end = asked.filter(|&wait| wait <= LONGEST_WAIT).map(|wait| Instant::now() + wait);
        let mut current = self.end();
        *current = end.max(*current);
    }

    pub(crate) async fn wait(&self) {
        while let Some(end) = self.pending() {
            sleep_until(end).await;
        }
    }

    fn pending(&self) -> Option<Instant> {
        self.end().filter(|&end| end > Instant::now())
    }

    fn end(&self) -> MutexGuard<'_, Option<Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
