//! What can go wrong, and what to do about it.

use std::time::Duration;

use super::transport::MAX_REPLY_BYTES;

/// Why a model gave no answer. No part of it holds the key.
#[derive(Clone, Debug, thiserror::Error)]
pub enum ChatError {
    /// A setting is wrong.
    #[error("`{name}` {rule}")]
    Setting {
        /// The setting.
        name: &'static str,
        /// What it must be.
        rule: String,
    },
    /// The endpoint failed.
    #[error("{url}{} {fault}", count(*attempts))]
    Endpoint {
        /// Its address, without any query.
        url: String,
        /// The number of requests made.
        attempts: u32,
        /// How the last one failed.
        fault: Fault,
    },
}

impl ChatError {
    /// Whether the endpoint works, and only this request cannot be answered: it was filtered, is
    /// too long, or got a reply that cannot be read.
    pub fn is_refusal(&self) -> bool {
        use Fault::*;
        matches!(
            self,
            ChatError::Endpoint { fault: Declined(_) | Rejected(_) | Unusable(_) | TooLarge, .. }
        )
    }

    /// The error for a setting that breaks this rule.
    pub fn setting(name: &'static str, rule: impl Into<String>) -> ChatError {
        ChatError::Setting { name, rule: rule.into() }
    }
}

fn count(attempts: u32) -> String {
    if attempts > 1 { format!(", asked {attempts} times,") } else { String::new() }
}

/// How one request failed. The texts are short excerpts of what the server or the system said.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// The connection could not be made, or broke.
    #[error(
        "gave no reply ({0}); check `url` and that the server runs, and set SSL_CERT_FILE if its \
         certificate is private"
    )]
    Unreachable(String),
    /// The reply was not complete within this time.
    #[error("did not reply within {0:?}; raise `timeout` or lower `concurrency`")]
    Timeout(Duration),
    /// A redirect to this address, which is never followed.
    #[error("redirects to {0}; if you trust that address with the key, set `url` to it")]
    Redirected(String),
    /// HTTP 401 or 403, without a key.
    #[error("wants a key; set {variable}")]
    NoKey {
        /// The environment variable that is unset.
        variable: String,
    },
    /// HTTP 401 or 403, with a key.
    #[error("does not accept the key in {variable}; set it to one that may use this model")]
    WrongKey {
        /// The environment variable that holds it.
        variable: String,
    },
    /// HTTP 404 or 405.
    #[error("has no such route or model ({0}); check `url` and `model`")]
    NotFound(String),
    /// The account has no credit left.
    #[error("says that the account's quota is spent ({0}); add credit or use another key")]
    Quota(String),
    /// HTTP 429.
    #[error("limits the rate of requests ({0}); lower `concurrency` or raise `retries`")]
    RateLimited(String),
    /// `Retry-After` asks for a longer wait than is reasonable.
    #[error("asks for a wait of {} s; run again after that, or use another endpoint", .0.as_secs())]
    Closed(Duration),
    /// HTTP 408, 409 or 5xx.
    #[error("failed ({0}); see the server's log, or raise `retries`")]
    Server(String),
    /// Any other status.
    #[error("rejected the request ({0}); check `model`, and that its context holds the prompt")]
    Rejected(String),
    /// The body is over the bound.
    #[error("sent more than {MAX_REPLY_BYTES} bytes; check `url`, or limit the model's output")]
    TooLarge,
    /// The body is not a chat completion.
    #[error("sent no chat completion ({0}); check that `url` is an OpenAI-compatible endpoint")]
    Malformed(String),
    /// The model or a content filter refused this request. Others may succeed.
    #[error("declined to answer ({0}); use another `model`, or relax the content filter")]
    Declined(String),
    /// The model answered, but not as asked. Other requests may succeed.
    #[error(
        "gave an unusable reply: {0}; use a stronger `model`, allow it more tokens on the server, \
         or raise `retries`"
    )]
    Unusable(String),
    /// [`Client::stop`](super::Client::stop) came before an answer.
    #[error("was not asked again, since the client is stopped")]
    Stopped,
}

impl Fault {
    /// Whether asking again may help.
    pub(super) fn is_passing(&self) -> bool {
        use Fault::*;
        matches!(
            self,
            Unreachable(_) | Timeout(_) | RateLimited(_) | Server(_) | Malformed(_) | Unusable(_)
        )
    }
}
