//! Where replies come from.

use std::num::NonZero;

use geoint_verifier::chat::{ChatError, Client, Completion, Fault, Request, Settings};
use tokio::runtime::Runtime;

/// Something that replies. Its methods block, and several threads call them at once.
pub trait Model: Sync {
    /// The name under which it appears in journals and reports.
    fn name(&self) -> &str;

    /// Tells it from another model of the same name. It is stored, so it must hold no secret.
    fn place(&self) -> String;

    /// The most requests to give it at once.
    fn concurrency(&self) -> NonZero<usize>;

    /// Its reply to one request.
    fn respond(&self, request: &Request) -> Result<Completion, Failure>;

    /// Asks it to finish what is under way, and to begin nothing more.
    fn stop(&self) {}
}

/// Why a model gave no reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// Other requests may succeed.
    Request(String),
    /// No request will succeed until the user acts.
    Model(String),
    /// It was told to stop before it had a reply.
    Stopped,
}

/// A model behind an OpenAI-compatible endpoint.
pub struct Endpoint {
    client: Client,
    runtime: Runtime,
    name: String,
    concurrency: NonZero<usize>,
}

impl Endpoint {
    /// Checks the settings and reads the key. It sends nothing.
    pub fn new(settings: &Settings<'_>) -> Result<Endpoint, ChatError> {
        let client = Client::new(settings)?;
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_time().build();
        Ok(Endpoint {
            client,
            runtime: runtime.expect("the system can start a thread"),
            name: settings.model.to_owned(),
            concurrency: NonZero::new(settings.concurrency).expect("the client refuses 0"),
        })
    }
}

impl Model for Endpoint {
    fn name(&self) -> &str {
        &self.name
    }

    fn place(&self) -> String {
        self.client.identity()[..16].to_owned()
    }

    fn concurrency(&self) -> NonZero<usize> {
        self.concurrency
    }

    fn respond(&self, request: &Request) -> Result<Completion, Failure> {
        self.runtime.block_on(self.client.complete(request)).map_err(|error| match &error {
            ChatError::Endpoint { fault: Fault::Stopped, .. } => Failure::Stopped,
            ChatError::Endpoint { fault, .. } if !is_general(fault) => {
                Failure::Request(error.to_string())
            }
            _ => Failure::Model(error.to_string()),
        })
    }

    fn stop(&self) {
        self.client.stop();
    }
}

/// Whether every request would meet this fault, until the user acts.
pub(crate) fn is_general(fault: &Fault) -> bool {
    use Fault::*;
    matches!(
        fault,
        Unreachable(_)
            | Redirected(_)
            | NoKey { .. }
            | WrongKey { .. }
            | NotFound(_)
            | Quota(_)
            | Closed(_)
    )
}
