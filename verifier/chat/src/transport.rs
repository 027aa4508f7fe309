//! One blocking exchange over HTTP, bounded in time and size.

use std::io::{BufRead, BufReader, Read};
use std::time::{Duration, Instant};

use ureq::http::header::{AUTHORIZATION, CONTENT_TYPE, LOCATION};
use ureq::{Agent, Proxy};

use super::address::Address;
use super::key::Key;
use super::{Fault, patience, stream};

pub(super) const MAX_REPLY_BYTES: u64 = 4 << 20;

pub(super) struct Transport {
    pub address: Address,
    pub key: Key,
    agent: Agent,
    timeout: Duration,
}

/// What the server sent. It has no `Debug`, since a server may echo the key.
pub(super) struct Reply {
    pub status: u16,
    pub retry_after: Option<Duration>,
    pub location: Option<String>,
    pub body: String,
}

impl Transport {
    pub(crate) fn new(
        address: Address,
        key: Key,
        timeout: Duration,
        connections: usize,
    ) -> Transport {
        let agent = Agent::config_builder()
            .tls_config(geoint_support::tls::config())
            .proxy(Proxy::try_from_env().filter(|_| !address.is_local()))
            .user_agent(concat!("geoint/", env!("CARGO_PKG_VERSION")))
            .timeout_global(Some(timeout))
            .http_status_as_error(false)
            // The key and the prompt go to the address given, and to no other.
            .max_redirects(0)
            .max_idle_connections(connections)
            .max_idle_connections_per_host(connections)
            .build()
            .into();
        Transport { address, key, agent, timeout }
    }

    pub(crate) fn post(&self, body: &str) -> Result<Reply, Fault> {
        let mut request = self.agent.post(&self.address.uri).content_type("application/json");
        if let Some(authorization) = self.key.authorization() {
            request = request.header(AUTHORIZATION, authorization);
        }
        let start = Instant::now();
        let (head, body) = request.send(body).map_err(|error| self.fault(error))?.into_parts();
        let failed = !head.status.is_success();
        let kind = head.headers.get(CONTENT_TYPE).map(|kind| kind.as_bytes()).unwrap_or_default();
        let is_stream = !failed && kind.starts_with(b"text/event-stream");
        let body = match self.read(BufReader::new(body.into_reader()), is_stream, start) {
            Ok(body) => body,
            // The status says enough.
            Err(_) if failed => String::new(),
            Err(error) => return Err(self.fault(error)),
        };
        let location = head.headers.get(LOCATION).and_then(|value| value.to_str().ok());
        Ok(Reply {
            status: head.status.as_u16(),
            retry_after: patience::retry_after(&head.headers).filter(|_| failed),
            location: location.map(str::to_owned),
            body,
        })
    }

    fn read(
        &self,
        mut body: impl BufRead,
        is_stream: bool,
        start: Instant,
    ) -> Result<String, ureq::Error> {
        if is_stream || body.fill_buf()?.starts_with(b"data:") {
            return stream::join(body, self.timeout, || start.elapsed());
        }
        let mut bytes = Vec::new();
        body.take(MAX_REPLY_BYTES + 1).read_to_end(&mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        match bytes.len() as u64 > MAX_REPLY_BYTES {
            false => Ok(text.into_owned()),
            // The start of a chat completion, which the model has made too long.
            true if text.contains("\"choices\"") => Ok(stream::cut_off()),
            true => Err(ureq::Error::BodyExceedsLimit(MAX_REPLY_BYTES)),
        }
    }

    fn fault(&self, error: ureq::Error) -> Fault {
        match error {
            ureq::Error::Timeout(_) => Fault::Timeout(self.timeout),
            ureq::Error::BodyExceedsLimit(_) => Fault::TooLarge,
            error => Fault::Unreachable(self.key.excerpt(&error.to_string())),
        }
    }
}
