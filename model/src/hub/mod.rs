//! Finds a model's folder, and downloads the model from a Hugging Face hub if need be.
//!
//! The cache and the environment variables are those of Hugging Face's own tools, so a model that
//! either has downloaded serves both.

mod client;
mod settings;
mod store;

use std::path::{Path, PathBuf};

use hf_hub::{Repo, RepoType};
use ureq::tls::TlsConfig;

use crate::files::is_plain;
use crate::model::{COMPANIONS, CONFIG, INDEX, WEIGHTS, shards};
use crate::{Error, Result};
use client::Client;
use settings::Settings;
use store::Store;

/// The folder of a model. `name` is a folder itself, or `owner/name` on the hub, perhaps followed
/// by `@` and a branch, a tag or a commit. `fetching` is told of each file that is downloaded.
///
/// A branch or a tag stands for the commit at which the cache has it, so a model does not change
/// between a run and its resumption, and a whole copy needs no network.
pub fn locate(name: &str, tls: TlsConfig, fetching: &dyn Fn(&str)) -> Result<PathBuf> {
    if Path::new(name).is_dir() {
        return Ok(name.into());
    }
    let (id, revision) = name.split_once('@').unwrap_or((name, "main"));
    let is_id = id.split_once('/').is_some_and(|(owner, model)| is_plain(owner) && is_plain(model));
    if !is_id || !revision.split('/').all(is_plain) {
        return Err(Error::Input(format!(
            "{name} is neither a folder nor the name of a model on the hub, such as \
             HuggingFaceTB/SmolVLM-256M-Instruct"
        )));
    }
    let settings = Settings::from_env()?;
    let repo = Repo::with_revision(id.to_owned(), RepoType::Model, revision.to_owned());
    let client = (!settings.is_offline).then(|| Client::new(&settings, id, tls));
    Download { name, store: Store::new(&settings.cache, repo), client, fetching }.model(revision)
}

/// Brings a model's files into the cache.
struct Download<'a> {
    name: &'a str,
    store: Store,
    /// There is none in offline mode.
    client: Option<Client>,
    fetching: &'a dyn Fn(&str),
}

impl Download<'_> {
    /// The weights come last, so a copy that has them is whole, as offline mode must assume.
    fn model(&self, revision: &str) -> Result<PathBuf> {
        let commit = &self.commit(revision)?;
        let needed = |file: &str| match self.fetch(commit, file)? {
            true => Ok(()),
            false => Err(self.lacks(file)),
        };
        // The absence of an optional file is noted, so that the hub is asked about it only once.
        let optional = |file: &str| -> Result<bool> {
            if self.store.is_absent(commit, file) {
                return Ok(false);
            }
            let is_there = self.fetch(commit, file)?;
            if !is_there && self.client.is_some() {
                self.store.note_absent(commit, file)?;
            }
            Ok(is_there)
        };
        let folder = self.store.snapshot(commit);
        needed(CONFIG)?;
        COMPANIONS.iter().try_for_each(|file| optional(file).map(drop))?;
        match optional(INDEX)? {
            true => shards(&folder.join(INDEX))?.iter().try_for_each(|file| needed(file))?,
            false => needed(WEIGHTS)?,
        }
        Ok(folder)
    }

    /// The commit that a revision names.
    fn commit(&self, revision: &str) -> Result<String> {
        if revision.len() == 40 && revision.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Ok(revision.to_owned());
        }
        if let Some(commit) = self.store.commit_with(CONFIG) {
            return Ok(commit);
        }
        let found = self.client.as_ref().map(|client| client.describe(revision, CONFIG));
        let commit = found.transpose()?.flatten().ok_or_else(|| self.lacks(CONFIG))?.commit;
        self.store.remember(&commit)?;
        Ok(commit)
    }

    /// Whether the model has this file, which is then in the cache.
    fn fetch(&self, commit: &str, file: &str) -> Result<bool> {
        if self.store.snapshot(commit).join(file).is_file() {
            return Ok(true);
        }
        let Some(client) = &self.client else { return Ok(false) };
        let Some(remote) = client.describe(commit, file)? else { return Ok(false) };
        self.store.add(commit, file, &remote.etag, |partial| {
            (self.fetching)(file);
            client.complete(&remote, partial)
        })?;
        Ok(true)
    }

    fn lacks(&self, file: &str) -> Error {
        let why = match self.client {
            Some(_) => format!("the hub gives no {file} under that name\nhelp: check the name"),
            None => format!(
                "the cache has no {file} under that name\nhelp: unset HF_HUB_OFFLINE to download it"
            ),
        };
        Error::Input(format!("{} is not a folder, and {why}", self.name))
    }
}
