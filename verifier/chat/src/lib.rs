//! A client for any OpenAI-compatible chat endpoint. It knows nothing of proofs or marks.

mod address;
mod dialect;
mod error;
mod key;
mod patience;
mod reply;
mod request;
mod stream;
mod transport;

use std::ffi::OsString;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::{Semaphore, watch};
use tokio::task::spawn_blocking;
use tokio::time::sleep;

pub use error::{ChatError, Fault};
pub use request::{Completion, Exchange, Optional, Request, Sampling};

use address::Address;
use dialect::{Delivery, Dialect};
use key::Key;
use patience::Pause;
use reply::Message;
use transport::{Reply, Transport};

const MAX_TIMEOUT: f64 = 86_400.0;
const MAX_RETRIES: u32 = 100;

/// Each request takes one of tokio's 512 blocking threads, and others need some too.
const MAX_CONCURRENCY: usize = 256;

/// How to reach a model.
#[derive(Clone, Copy)]
pub struct Settings<'a> {
    /// The endpoint, with or without `/v1` or `/chat/completions`.
    pub url: &'a str,
    /// The model's name at the endpoint.
    pub model: &'a str,
    /// The name of the environment variable that holds the key.
    pub key_env: &'a str,
    /// Whether it is an error for that variable to be unset. Otherwise no key is sent.
    pub key_required: bool,
    /// The seconds that one request may take.
    pub timeout: f64,
    /// How often a failed request is repeated.
    pub retries: u32,
    /// The most requests under way at once.
    pub concurrency: usize,
}

/// A model at an endpoint.
pub struct Client {
    transport: Arc<Transport>,
    model: String,
    retries: u32,
    slots: Arc<Semaphore>,
    pause: Arc<Pause>,
    /// The form of request that last worked.
    dialect: Mutex<Dialect>,
    stopped: watch::Sender<bool>,
}

impl Client {
    /// Checks the settings and reads the key. It sends nothing.
    pub fn new(settings: &Settings<'_>) -> Result<Client, ChatError> {
        Self::with_variables(settings, |name| std::env::var_os(name))
    }

    /// [`Client::new`], with `variable` to look up the key in place of the environment.
    pub fn with_variables(
        settings: &Settings<'_>,
        variable: impl Fn(&str) -> Option<OsString>,
    ) -> Result<Client, ChatError> {
        let Settings { url, model, key_env, key_required, timeout, retries, concurrency } =
            *settings;
        let require = |holds, name, rule: String| match holds {
            true => Ok(()),
            false => Err(ChatError::setting(name, rule)),
        };
        let address = Address::parse(url)?;
        require(!model.trim().is_empty(), "model", "must name a model at the endpoint".into())?;
        let rule = format!("must be more than 0 and at most {MAX_TIMEOUT} seconds");
        require(timeout > 0.0 && timeout <= MAX_TIMEOUT, "timeout", rule)?;
        require(retries <= MAX_RETRIES, "retries", format!("must be at most {MAX_RETRIES}"))?;
        let rule = format!("must be from 1 to {MAX_CONCURRENCY}");
        require((1..=MAX_CONCURRENCY).contains(&concurrency), "concurrency", rule)?;
        let key = Key::read(key_env, key_required, variable)?;
        let timeout = Duration::from_secs_f64(timeout);
        Ok(Client {
            transport: Arc::new(Transport::new(address, key, timeout, concurrency)),
            model: model.to_owned(),
            retries,
            slots: Arc::new(Semaphore::new(concurrency)),
            pause: Arc::default(),
            dialect: Mutex::new(Dialect::FULL),
            stopped: watch::Sender::new(false),
        })
    }

    /// A hash of the endpoint and the model, however the address was spelt.
    pub fn identity(&self) -> String {
        geoint_support::digest(&[&self.transport.address.uri.to_string(), &self.model])
    }

    /// Asks until `read` accepts the reply, which it is given without the model's thinking.
    ///
    /// When `read` objects, the next attempt tells the model its reason, in the form "it has no…".
    pub async fn ask<T>(
        &self,
        request: &Request,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T, ChatError> {
        let read = |message: Message| read(message.answer()?).map_err(Fault::Unusable);
        self.persist(request, Delivery::Whole, read).await
    }

    /// Asks until the model replies, and takes that reply even if it is empty or cut short.
    pub async fn complete(&self, request: &Request) -> Result<Completion, ChatError> {
        let read = |message: Message| Ok(message.whole(&self.transport.key));
        self.persist(request, Delivery::Streamed, read).await
    }

    /// Sends nothing more, not even a retry. Requests that are under way still get their replies.
    pub fn stop(&self) {
        self.stopped.send_replace(true);
    }

    async fn unless_stopped<T>(&self, waiting: impl Future<Output = T>) -> Result<T, Fault> {
        let mut stopped = self.stopped.subscribe();
        tokio::select! {
            biased;
            _ = stopped.wait_for(|&stopped| stopped) => Err(Fault::Stopped),
            value = waiting => Ok(value),
        }
    }

    async fn persist<T>(
        &self,
        request: &Request,
        delivery: Delivery,
        read: impl Fn(Message) -> Result<T, Fault>,
    ) -> Result<T, ChatError> {
        let known = || self.dialect.lock().unwrap_or_else(PoisonError::into_inner);
        let mut dialect = *known();
        let mut objection = None;
        let (mut attempts, mut retries) = (0, 0);
        loop {
            attempts += 1;
            let body = dialect.body(&self.model, request, delivery, objection.as_deref());
            let reply = self.post(body).await;
            let wait = reply.as_ref().ok().and_then(|reply| reply.retry_after);
            let message = reply.and_then(|reply| reply::message(&reply, &self.transport.key));
            if message.is_ok() {
                *known() = dialect;
            }
            let fault = match message.and_then(&read) {
                Ok(value) => return Ok(value),
                Err(fault) => fault,
            };
            if let Some(plainer) = dialect.after(&fault, request, delivery) {
                dialect = plainer;
                continue;
            }
            let fault = match wait.filter(|&wait| wait > patience::LONGEST_WAIT) {
                Some(wait) if fault.is_passing() => Fault::Closed(wait),
                _ => fault,
            };
            if !fault.is_passing() || retries == self.retries {
                return Err(self.failure(fault, attempts));
            }
            match fault {
                Fault::Unusable(reason) => objection = Some(reason),
                // A stop cuts the wait short, and the next attempt reports it.
                _ => drop(self.unless_stopped(sleep(patience::delay(retries, wait))).await),
            }
            retries += 1;
        }
    }

    async fn post(&self, body: String) -> Result<Reply, Fault> {
        let slot = self.unless_stopped(Arc::clone(&self.slots).acquire_owned()).await?;
        let slot = slot.expect("the slots stay open");
        self.unless_stopped(self.pause.wait()).await?;
        let (transport, pause) = (Arc::clone(&self.transport), Arc::clone(&self.pause));
        // The thread holds the slot, since it carries on when its caller is cancelled, and frees it
        // only once the next in line can see a request to wait.
        let thread = spawn_blocking(move || {
            let _slot = slot;
            let reply = transport.post(&body)?;
            pause.extend(reply.retry_after);
            Ok(reply)
        });
        thread.await.map_err(|error| Fault::Unreachable(error.to_string()))?
    }

    fn failure(&self, fault: Fault, attempts: u32) -> ChatError {
        let fault = match fault {
            Fault::Unusable(reason) => Fault::Unusable(self.transport.key.excerpt(&reason)),
            fault => fault,
        };
        ChatError::Endpoint { url: self.url(), attempts, fault }
    }

    fn url(&self) -> String {
        self.transport.address.shown(&self.transport.key)
    }
}

impl fmt::Debug for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Client")
            .field("url", &self.url())
            .field("model", &self.model)
            .finish_non_exhaustive()
    }
}
