//! Finds a model's folder, and downloads it from a Hugging Face hub if need be.

use std::collections::BTreeSet;
use std::env;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ureq::Agent;
use ureq::tls::TlsConfig;

use crate::model::{COMPANIONS, CONFIG, INDEX, WEIGHTS};
use crate::{Error, Result, files};

/// A folder itself, or the copy of `owner/name`. `fetching` is told of each file that is asked for.
pub fn locate(name: &str, tls: TlsConfig, fetching: &dyn Fn(&str)) -> Result<PathBuf> {
    if Path::new(name).is_dir() {
        return Ok(name.into());
    }
    if !matches!(name.split_once('/'), Some((owner, model)) if is_plain(owner) && is_plain(model)) {
        return Err(Error::Input(format!(
            "{name} is neither a folder nor the name of a model on the hub, such as \
             HuggingFaceTB/SmolVLM-256M-Instruct"
        )));
    }
    let cache = env::var_os("GEOINT_MODELS").map(PathBuf::from);
    let cache = cache.or_else(|| Some(dirs::cache_dir()?.join("geoint/models")));
    let cache = cache.ok_or_else(|| Error::Input("set GEOINT_MODELS to a folder".into()))?;
    let folder = cache.join(name);
    if !folder.join(CONFIG).is_file() {
        let minute = Some(Duration::from_secs(60));
        let agent = Agent::config_builder().tls_config(tls).timeout_connect(minute);
        let agent = agent.timeout_recv_response(Some(Duration::from_secs(600))).build().into();
        Download { agent, name, folder: &folder, fetching }.all()?;
    }
    Ok(folder)
}

/// Whether a name is one harmless part of a path and of a URL.
fn is_plain(part: &str) -> bool {
    part.starts_with(|c: char| c.is_ascii_alphanumeric())
        && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
}

/// The files that an index of weights names.
pub(crate) fn shards(index: &Path) -> Result<BTreeSet<String>> {
    let json = files::read_json(index)?;
    let names = json["weight_map"].as_object().into_iter().flat_map(|map| map.values());
    let names = names.map(|name| name.as_str().filter(|name| is_plain(name)).map(str::to_owned));
    let names: Option<_> = names.collect();
    names.ok_or_else(|| Error::in_file(index, "`weight_map` must name files in the same folder"))
}

struct Download<'a> {
    agent: Agent,
    name: &'a str,
    folder: &'a Path,
    fetching: &'a dyn Fn(&str),
}

impl Download<'_> {
    /// The configuration gets its name last, and so marks a whole copy.
    fn all(&self) -> Result<()> {
        let waiting = "config.json.waiting";
        self.needed(CONFIG, waiting)?;
        COMPANIONS.iter().try_for_each(|file| self.fetch(file, file).map(drop))?;
        match self.fetch(INDEX, INDEX)? {
            true => shards(&self.folder.join(INDEX))?.iter().try_for_each(|f| self.needed(f, f))?,
            false => self.needed(WEIGHTS, WEIGHTS)?,
        }
        let path = self.folder.join(CONFIG);
        std::fs::rename(self.folder.join(waiting), &path)
            .map_err(|cause| Error::Write { path, cause })
    }

    fn needed(&self, file: &str, stored: &str) -> Result<()> {
        self.fetch(file, stored)?.then_some(()).ok_or_else(|| {
            Error::Input(format!(
                "{} is not a folder, and the hub gives no {file} under that name\n\
                 help: check the name, and set HF_TOKEN for a gated model",
                self.name
            ))
        })
    }

    /// Whether the hub has the file.
    fn fetch(&self, file: &str, stored: &str) -> Result<bool> {
        let path = self.folder.join(stored);
        if path.is_file() {
            return Ok(true);
        }
        (self.fetching)(file);
        let hub = env::var("HF_ENDPOINT").unwrap_or_else(|_| "https://huggingface.co".into());
        let url = format!("{}/{}/resolve/main/{file}", hub.trim_end_matches('/'), self.name);
        let mut request = self.agent.get(&url);
        if let Ok(token) = env::var("HF_TOKEN") {
            request = request.header("Authorization", format!("Bearer {token}"));
        }
        let failed = |why: &dyn std::fmt::Display| {
            Error::Download(format!("cannot download {url}: {why}\nhelp: the same command goes on"))
        };
        let mut body = match request.call() {
            Ok(response) => response.into_body().into_reader(),
            Err(ureq::Error::StatusCode(401 | 403 | 404)) => return Ok(false),
            Err(why) => return Err(failed(&why)),
        };
        files::replace(&path, |draft| io::copy(&mut body, &mut File::create(draft)?).map(drop))
            .map_err(|why| failed(&why))?;
        Ok(true)
    }
}
