//! Joins a streamed reply into the body that the server would have sent in one piece.
//!
//! Only a stream shows, when the time is up, whether the model is still writing or the server has
//! died. The first is a response that never ends, and the second is a failed request.

use std::io::{self, BufRead, Read};
use std::time::Duration;

use serde_json::{Value, json};

use super::reply::{content, reasoning};
use super::transport::MAX_REPLY_BYTES;

/// What has arrived so far.
#[derive(Default)]
struct Draft {
    content: String,
    reasoning: String,
    refusal: String,
    /// When the first and the latest text came.
    written: Option<(Duration, Duration)>,
}

impl Draft {
    fn bytes(&self) -> u64 {
        (self.content.len() + self.reasoning.len() + self.refusal.len()) as u64
    }

    fn add(&mut self, delta: &Value, now: Duration) {
        let before = self.bytes();
        self.content += &content(delta);
        self.reasoning += reasoning(delta);
        self.refusal += delta["refusal"].as_str().unwrap_or_default();
        if self.bytes() > before {
            self.written = Some((self.written.map_or(now, |(first, _)| first), now));
        }
    }

    /// Whether the model used up the time by writing. One that began in the second half was kept
    /// waiting in a queue, and one that was silent for the last quarter has stalled.
    fn filled(&self, limit: Duration) -> bool {
        self.written.is_some_and(|(first, latest)| first <= limit / 2 && latest >= limit * 3 / 4)
    }

    fn body(self, finish_reason: &str) -> String {
        let Draft { content, reasoning, refusal, .. } = self;
        let message = json!({"content": content, "reasoning": reasoning, "refusal": refusal});
        json!({"choices": [{"message": message, "finish_reason": finish_reason}]}).to_string()
    }
}

/// The body of a reply that was cut off before any of it could be read.
pub(super) fn cut_off() -> String {
    Draft::default().body("length")
}

/// Reads server-sent events. A model that outlasts `limit` or the bound on size has run out of
/// length. `elapsed` gives the time since the request was sent.
pub(super) fn join(
    mut events: impl BufRead,
    limit: Duration,
    elapsed: impl Fn() -> Duration,
) -> Result<String, ureq::Error> {
    let (mut draft, mut line) = (Draft::default(), Vec::new());
    while elapsed() < limit {
        line.clear();
        let read = events.by_ref().take(MAX_REPLY_BYTES).read_until(b'\n', &mut line);
        match read.map_err(ureq::Error::from) {
            Ok(0) => return Err(io::Error::other("the stream ended before the reply did").into()),
            Ok(length) if length as u64 == MAX_REPLY_BYTES => return Ok(draft.body("length")),
            Ok(_) => {}
            Err(ureq::Error::Timeout(_)) => break,
            Err(error) => return Err(error),
        }
        let Some(data) = line.strip_prefix(b"data:").map(String::from_utf8_lossy) else { continue };
        match data.trim() {
            "" => continue,
            "[DONE]" => return Ok(draft.body("stop")),
            _ => {}
        }
        let chunk: Value = serde_json::from_str(&data).map_err(io::Error::from)?;
        let choice = &chunk["choices"][0];
        if !chunk["error"].is_null() || !choice["error"].is_null() {
            return Ok(data.into_owned());
        }
        draft.add(&choice["delta"], elapsed());
        match choice["finish_reason"].as_str().filter(|reason| !reason.is_empty()) {
            Some(reason) => return Ok(draft.body(reason)),
            None if draft.bytes() > MAX_REPLY_BYTES => return Ok(draft.body("length")),
            None => {}
        }
    }
    match draft.filled(limit) {
        true => Ok(draft.body("length")),
        false => Err(ureq::Error::Timeout(ureq::Timeout::Global)),
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// Sends a line each second, on a clock of its own.
    struct Paced<'a> {
        line: fn(u64) -> &'static str,
        seconds: &'a Cell<u64>,
    }

    impl Read for Paced<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.seconds.set(self.seconds.get() + 1);
            (self.line)(self.seconds.get()).as_bytes().read(buffer)
        }
    }

    const WORD: &str = "data: {\"choices\": [{\"delta\": {\"reasoning_content\": \"so \"}}]}\n";
    const IDLE: &str = ": keep-alive\n";

    fn within_a_minute(line: fn(u64) -> &'static str) -> Result<Value, ureq::Error> {
        let seconds = Cell::new(0);
        let events = io::BufReader::new(Paced { line, seconds: &seconds });
        let body = join(events, Duration::from_secs(60), || Duration::from_secs(seconds.get()))?;
        Ok(body.parse::<Value>().unwrap()["choices"][0].take())
    }

    #[test]
    fn a_model_that_writes_until_the_time_is_up_is_cut_off() {
        let choice = within_a_minute(|_| WORD).unwrap();
        assert_eq!(choice["finish_reason"], "length");
        assert_eq!(choice["message"]["reasoning"], "so ".repeat(60));
    }

    #[test]
    fn a_server_that_is_silent_stalls_or_starts_late_has_timed_out() {
        let servers: [fn(u64) -> &'static str; 3] = [
            |_| IDLE,
            |second| if second < 30 { WORD } else { IDLE },
            |second| if second > 50 { WORD } else { IDLE },
        ];
        for server in servers {
            assert!(matches!(within_a_minute(server), Err(ureq::Error::Timeout(_))));
        }
    }

    #[test]
    fn a_stream_that_breaks_off_is_no_reply() {
        let broken = within_a_minute(|second| if second < 59 { WORD } else { "" });
        assert!(broken.unwrap_err().to_string().contains("ended before the reply"));
    }
}
