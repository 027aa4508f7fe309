//! Fetches a file, resuming where an earlier attempt stopped.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::time::Duration;

use ureq::http::{StatusCode, Uri};
use ureq::{Agent, Proxy};

use super::error::{At, Failure};
use super::{Progress, Stage};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(8);
const SILENCE_TIMEOUT: Duration = Duration::from_secs(30);

/// How often a download that breaks off is resumed before its source is given up.
const RESUMPTIONS: usize = 3;

/// Completes the file at `path` from `url`. What has arrived stays there after a failure.
pub(super) fn fetch(
    url: &str,
    path: &Path,
    stage: Stage,
    progress: &dyn Fn(Progress),
) -> Result<(), Failure> {
    progress(stage.under_way());
    let agent = agent(url);
    let mut file = File::options().append(true).create(true).open(path).at(path)?;
    let mut resumptions = 0;
    loop {
        let mut done = file.metadata().at(path)?.len();
        let mut request = agent.get(url);
        if done > 0 {
            request = request.header("Range", format!("bytes={done}-"));
        }
        let response = match request.call() {
            Err(ureq::Error::StatusCode(416)) if done > 0 => return Ok(()),
            result => result.map_err(|error| Failure::Source(format!("{url}: {error}")))?,
        };
        if response.status() != StatusCode::PARTIAL_CONTENT {
            file.set_len(0).at(path)?;
            done = 0;
        }
        let total = response.body().content_length().map(|rest| done.saturating_add(rest));
        let mut body = response.into_body().into_reader();
        let mut buffer = vec![0; 1 << 16];
        let error = loop {
            match body.read(&mut buffer) {
                Ok(0) => return Ok(()),
                Ok(count) => {
                    file.write_all(&buffer[..count]).at(path)?;
                    done += count as u64;
                    progress(Progress { stage, done, total });
                }
                Err(error) => break error,
            }
        };
        if resumptions == RESUMPTIONS {
            return Err(Failure::Source(format!("{url}: the download broke off: {error}")));
        }
        resumptions += 1;
    }
}

/// A client that uses the environment's proxy for any host but this one.
fn agent(url: &str) -> Agent {
    let local = (url.parse::<Uri>().ok())
        .is_some_and(|uri| matches!(uri.host(), Some("localhost" | "127.0.0.1" | "[::1]")));
    Agent::config_builder()
        .tls_config(geoint_support::tls::config())
        .proxy(Proxy::try_from_env().filter(|_| !local))
        .timeout_resolve(Some(CONNECT_TIMEOUT))
        .timeout_connect(Some(CONNECT_TIMEOUT))
        .timeout_per_read(Some(SILENCE_TIMEOUT))
        .build()
        .into()
}
