//! All that a run needs to go on, in one safetensors file.

use std::path::Path;

use super::{AdamW, Metrics};
use crate::files::{self, Notes, Tensors};
use crate::{Error, Model, Result};

const VERSION: &str = "1";
pub const FILE: &str = "checkpoint.safetensors";

/// Writes the trained weights, AdamW's state, and the metrics of each step that is done.
pub fn save(folder: &Path, model: &Model, adam: &AdamW, history: &[Metrics]) -> Result<()> {
    let mut tensors = Tensors::new();
    for (name, var) in model.trained() {
        tensors.insert(format!("weights.{name}"), var.as_detached_tensor());
        tensors.insert(format!("moments.{name}"), adam.moments[name].clone());
    }
    let notes = Notes::from([
        ("version".into(), VERSION.into()),
        ("updates".into(), adam.updates.to_string()),
        ("history".into(), serde_json::json!(history).to_string()),
    ]);
    files::write_tensors(&folder.join(FILE), &tensors, notes)
}

/// Sets the model and AdamW from the checkpoint, and gives the metrics of the steps that it holds.
/// Where there is no checkpoint, there are none.
pub fn restore(folder: &Path, model: &Model, adam: &mut AdamW) -> Result<Vec<Metrics>> {
    let path = folder.join(FILE);
    if !path.exists() {
        return Ok(Vec::new());
    }
    let (tensors, notes) = files::read_tensors(&path)?;
    if notes.get("version").is_none_or(|version| version != VERSION) {
        let why = format!(
            "it is not a checkpoint of version {VERSION}\nhelp: resume it with the Geoint that wrote it"
        );
        return Err(Error::in_file(&path, why));
    }
    let lacks = |what: &str| {
        Error::in_file(&path, format!("it lacks {what}\nhelp: remove it to start again"))
    };
    for (name, var) in model.trained() {
        let stored = |kind: &str, dims: &[usize]| {
            let tensor =
                tensors.get(&format!("{kind}.{name}")).filter(|found| found.dims() == dims);
            Ok::<_, Error>(tensor.ok_or_else(|| lacks(name))?.to_device(var.device())?)
        };
        var.set(&stored("weights", var.dims())?)?;
        let moments = stored("moments", adam.moments[name].dims())?;
        adam.moments.insert(name.clone(), moments);
    }
    let updates = notes.get("updates").and_then(|text| text.parse().ok());
    adam.updates = updates.ok_or_else(|| lacks("the count of updates"))?;
    let history = notes.get("history").and_then(|text| serde_json::from_str(text).ok());
    history.ok_or_else(|| lacks("the history"))
}
