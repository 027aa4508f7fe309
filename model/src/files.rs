//! Files of JSON and of tensors. Those that are written appear whole or not at all.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::io;
use std::path::Path;

use candle_core::safetensors::Load;
use candle_core::{Device, Tensor};
use safetensors::{SafeTensorError, SafeTensors};
use serde_json::Value;

use crate::{Error, Result};

pub type Tensors = BTreeMap<String, Tensor>;
/// The metadata of a safetensors file.
pub type Notes = HashMap<String, String>;

/// Whether a name is safe as one part of a path and of a URL.
pub fn is_plain(part: &str) -> bool {
    part.starts_with(|c: char| c.is_ascii_alphanumeric())
        && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(|why| Error::in_file(path, why))
}

pub fn read_json(path: &Path) -> Result<Value> {
    serde_json::from_slice(&read(path)?).map_err(|why| Error::in_file(path, why))
}

/// The tensors of a safetensors file, on the CPU, and its metadata.
pub fn read_tensors(path: &Path) -> Result<(Tensors, Notes)> {
    let bytes = read(path)?;
    let fault = |why| Error::in_file(path, format!("it is not a whole safetensors file ({why})"));
    let notes = SafeTensors::read_metadata(&bytes).map_err(fault)?.1.metadata().clone();
    let views = SafeTensors::deserialize(&bytes).map_err(fault)?.tensors().into_iter();
    let tensors = views.map(|(name, view)| Ok((name, view.load(&Device::Cpu)?)));
    Ok((tensors.collect::<Result<_>>()?, notes.unwrap_or_default()))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, |draft| fs::write(draft, bytes))
}

pub fn write_tensors(path: &Path, tensors: &Tensors, notes: Notes) -> Result<()> {
    replace(path, |draft| {
        // safetensors makes its file private to the owner. This gives it the permissions that an
        // ordinary new file would have.
        let permissions = File::create(draft)?.metadata()?.permissions();
        safetensors::serialize_to_file(tensors, Some(notes), draft).map_err(|why| match why {
            SafeTensorError::IoError(cause) => cause,
            other => io::Error::other(other),
        })?;
        fs::set_permissions(draft, permissions)
    })
}

/// Has `fill` write a draft, which then takes the file's place. The draft has a folder of its own,
/// so the next try clears what a killed process leaves.
fn replace(path: &Path, fill: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let scratch = path.with_file_name(format!(".{name}.part"));
    let draft = scratch.join("draft");
    let written = fs::create_dir_all(&scratch)
        .and_then(|()| fill(&draft))
        .and_then(|()| File::options().write(true).open(&draft)?.sync_data())
        .and_then(|()| fs::rename(&draft, path));
    drop(fs::remove_dir_all(&scratch));
    written.map_err(|cause| Error::Write { path: path.to_owned(), cause })
}
