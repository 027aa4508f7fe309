//! The environment variables that Hugging Face's tools read.

use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs};

use hf_hub::Cache;

use crate::{Error, Result};

/// A mirror may be silent while it fetches a large file for the first time.
const PATIENCE: Duration = Duration::from_secs(60);

pub(super) struct Settings {
    pub cache: Cache,
    pub endpoint: String,
    pub token: Option<String>,
    pub is_offline: bool,
    /// How long the hub may send nothing.
    pub patience: Duration,
}

/// A variable that is empty counts as unset.
fn text(name: &str) -> Option<String> {
    env::var(name).ok().as_deref().and_then(trimmed)
}

fn trimmed(text: &str) -> Option<String> {
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

fn path(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|path| !path.is_empty()).map(PathBuf::from)
}

fn is_on(name: &str) -> bool {
    text(name).is_some_and(|value| ["1", "on", "true", "yes"].contains(&&value.to_lowercase()[..]))
}

impl Settings {
    pub fn from_env() -> Result<Settings> {
        let caches = path("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
        let home = path("HF_HOME").or_else(|| Some(caches?.join("huggingface")));
        let usual = home.map(|home| Cache::new(home.join("hub")));
        let token = text("HF_TOKEN").or_else(|| match path("HF_TOKEN_PATH") {
            Some(file) => trimmed(&fs::read_to_string(file).ok()?),
            None => usual.as_ref()?.token(),
        });
        let cache = path("GEOINT_MODELS").or_else(|| path("HF_HUB_CACHE")).map(Cache::new);
        let patience = text("HF_HUB_DOWNLOAD_TIMEOUT").map_or(Some(PATIENCE), |seconds| {
            Some(Duration::from_secs(seconds.parse::<std::num::NonZero<u32>>().ok()?.get().into()))
        });
        let refusal = |why: &str| Error::Input(why.to_owned());
        Ok(Settings {
            cache: cache.or(usual).ok_or_else(|| refusal("set HF_HOME to a folder"))?,
            endpoint: text("HF_ENDPOINT").unwrap_or_else(|| "https://huggingface.co".into()),
            token: token.filter(|_| !is_on("HF_HUB_DISABLE_IMPLICIT_TOKEN")),
            is_offline: is_on("HF_HUB_OFFLINE"),
            patience: patience.ok_or_else(|| {
                refusal("HF_HUB_DOWNLOAD_TIMEOUT must be a whole number of seconds, above 0")
            })?,
        })
    }
}
