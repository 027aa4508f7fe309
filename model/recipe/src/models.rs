//! Loads models, onto a GPU where there is one.

use std::path::Path;

use geoint_model::{Model, best_device, hub};

use crate::{Observer, Result};

/// Loads a model from a folder, or from the Hugging Face hub by a name such as `owner/name` or
/// `owner/name@revision`.
pub fn load(name: &str, observer: &dyn Observer) -> Result<Model> {
    let fetching = |file: &str| observer.note(&format!("fetching {file} of {name}"));
    open(&hub::locate(name, geoint_support::tls::config(), &fetching)?)
}

pub(crate) fn open(folder: &Path) -> Result<Model> {
    Ok(Model::load(folder, &best_device())?)
}
