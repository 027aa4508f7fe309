//! Works out where to post, from any usual spelling of an endpoint.

use std::net::IpAddr;

use ureq::http::Uri;

use super::ChatError;
use super::key::Key;

const ROUTE: &str = "/chat/completions";

/// It has no `Debug`, since a query may hold a secret.
pub(super) struct Address {
    pub uri: Uri,
    origin: String,
}

impl Address {
    /// The errors do not repeat `url`, which may hold a secret.
    pub(crate) fn parse(url: &str) -> Result<Address, ChatError> {
        let malformed = || ChatError::setting("url", "must look like http://HOST:PORT/v1");
        let given: Uri = url.trim().parse().map_err(|_| malformed())?;
        let (Some(scheme @ ("http" | "https")), Some(authority)) =
            (given.scheme_str(), given.authority())
        else {
            return Err(malformed());
        };
        if authority.as_str().contains('@') {
            let rule = "must hold no user or password; put the key in the variable that `key_env` \
                names";
            return Err(ChatError::setting("url", rule));
        }
        let has_port = authority.as_str() != authority.host();
        if authority.host().is_empty() || has_port && authority.port().is_none() {
            return Err(malformed());
        }

        let origin = format!("{scheme}://{}", authority.as_str().to_ascii_lowercase());
        let path = given.path().trim_end_matches('/');
        let path = if path.ends_with(ROUTE) {
            path.to_owned()
        } else if path.split('/').any(shows_base) {
            format!("{path}{ROUTE}")
        } else {
            format!("{path}/v1{ROUTE}")
        };
        let query = given.query().map(|query| format!("?{query}")).unwrap_or_default();
        let uri = format!("{origin}{path}{query}").parse().map_err(|_| malformed())?;
        Ok(Address { uri, origin })
    }

    /// Whether the endpoint is on this machine, where no proxy applies.
    pub(crate) fn is_local(&self) -> bool {
        let host = self.uri.host().unwrap_or_default().trim_matches(['[', ']']);
        host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback())
    }

    /// The address for messages: without its query, or a key in its path.
    pub(crate) fn shown(&self, key: &Key) -> String {
        format!("{}{}", self.origin, key.excerpt(self.uri.path()))
    }
}

/// Whether a path with this segment needs no `/v1`: it has a version, or is an Azure deployment.
fn shows_base(segment: &str) -> bool {
    matches!(segment.as_bytes(), [b'v', b'0'..=b'9', ..] | b"deployments")
}
