//! The two requests that a hub is sent: what a file is, and its contents.

use std::fmt::Display;
use std::fs::File;
use std::io;

use ureq::http::StatusCode;
use ureq::tls::TlsConfig;
use ureq::typestate::WithoutBody;
use ureq::{Agent, RequestBuilder};

use super::Settings;
use crate::files::is_plain;
use crate::{Error, Result};

const MOST_REDIRECTS: usize = 10;

/// Asks a hub about one model.
pub(super) struct Client {
    agent: Agent,
    endpoint: String,
    model: String,
    token: Option<String>,
}

/// A file on the hub.
pub(super) struct Remote {
    pub commit: String,
    /// The hub's name for the file's contents.
    pub etag: String,
    size: u64,
    /// An address on the hub itself, which may redirect to another host.
    url: String,
}

fn failure(url: &str, why: impl Display) -> Error {
    Error::Download(format!(
        "cannot download {url}: {why}\n\
         help: the same command goes on from here; HF_HUB_OFFLINE=1 uses the cache as it is"
    ))
}

impl Client {
    pub fn new(settings: &Settings, model: &str, tls: TlsConfig) -> Client {
        let patience = Some(settings.patience);
        let config = Agent::config_builder().tls_config(tls);
        Client {
            agent: config.timeout_connect(patience).timeout_per_read(patience).build().into(),
            endpoint: settings.endpoint.trim_end_matches('/').to_owned(),
            model: model.to_owned(),
            token: settings.token.clone(),
        }
    }

    /// Adds the token, which ureq drops whenever it follows a redirect. Compression is declined,
    /// since sizes and ranges count the bytes as they are sent.
    fn prepared(&self, request: RequestBuilder<WithoutBody>) -> RequestBuilder<WithoutBody> {
        let request = request.header("Accept-Encoding", "identity");
        match &self.token {
            Some(token) => request.header("Authorization", format!("Bearer {token}")),
            None => request,
        }
    }

    /// `None` if the hub has no such file.
    ///
    /// The hub redirects small files and renamed models to a path of its own, which needs the
    /// token too. It redirects large files to another host, and describes them in the redirect.
    pub fn describe(&self, revision: &str, file: &str) -> Result<Option<Remote>> {
        let Client { endpoint, model, .. } = self;
        let mut url = format!("{endpoint}/{model}/resolve/{}/{file}", revision.replace('/', "%2F"));
        for _ in 0..MOST_REDIRECTS {
            let request = self.prepared(self.agent.head(&url)).config().max_redirects(0).build();
            let response = match request.call() {
                Ok(response) => response,
                Err(ureq::Error::StatusCode(404)) => return Ok(None),
                Err(ureq::Error::StatusCode(401 | 403)) => {
                    return Err(Error::Input(format!(
                        "{model} is not a folder, and the hub refuses to give its {file}\n\
                         help: check the name, and for a gated model set HF_TOKEN or log in"
                    )));
                }
                Err(why) => return Err(failure(&url, why)),
            };
            let header = |name: &str| response.headers().get(name)?.to_str().ok();
            let location = header("location").filter(|_| response.status().is_redirection());
            if let Some(path) = location.filter(|to| to.starts_with('/') && !to.starts_with("//")) {
                // The scheme and the host are what comes before a URL's third slash.
                url = Vec::from_iter(endpoint.split('/').take(3)).join("/") + path;
                continue;
            }
            let etag = header("x-linked-etag").or(header("etag"));
            let etag = etag.map(|tag| tag.trim_start_matches("W/").trim_matches('"'));
            let size = header("x-linked-size").or(header("content-length"));
            return match (header("x-repo-commit"), etag, size.and_then(|size| size.parse().ok())) {
                // Both become names of files.
                (Some(commit), Some(etag), Some(size)) if is_plain(commit) && is_plain(etag) => {
                    Ok(Some(Remote { commit: commit.into(), etag: etag.into(), size, url }))
                }
                _ => Err(failure(&url, "the reply lacks a usable commit, ETag or size")),
            };
        }
        Err(failure(&url, "it is redirected too often"))
    }

    /// Appends the rest of a file to the start that `partial` has.
    pub fn complete(&self, remote: &Remote, partial: &mut File) -> Result<()> {
        self.append(remote, partial).map_err(|why| failure(&remote.url, why))
    }

    fn append(&self, remote: &Remote, partial: &mut File) -> io::Result<()> {
        let start = partial.metadata()?.len();
        if start < remote.size {
            let request = self.prepared(self.agent.get(&remote.url));
            let response = request.header("Range", format!("bytes={start}-")).call();
            let response = response.map_err(ureq::Error::into_io)?;
            // A server may ignore the range, and send the whole file.
            if response.status() != StatusCode::PARTIAL_CONTENT {
                partial.set_len(0)?;
            }
            io::copy(&mut response.into_body().into_reader(), partial)?;
        }
        let length = partial.metadata()?.len();
        if length > remote.size {
            partial.set_len(0)?;
        }
        match length == remote.size {
            true => Ok(()),
            false => Err(io::Error::other(format!("{length} bytes came, not {}", remote.size))),
        }
    }
}
