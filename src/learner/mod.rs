//! Joins a local model to geometry: what it is shown and taught, and how it is marked.

mod asked;
mod style;

use std::path::{Path, PathBuf};

use geoint_curation::set::Folder;
use geoint_model::train::rollout::Mark;
use geoint_model::{Error, Image, Model, Question, best_device, hub};
use geoint_verifier::prompt;
use geoint_verifier::record::Record;
use geoint_verifier::reward::Reward;

use crate::diagnostics::printable;
use crate::endpoint::tell;
use crate::status::Failure;
pub use asked::Local;
pub use style::{Style, renamed, wrapped};

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        let message = Vec::from_iter(error.to_string().lines().map(printable)).join("\n");
        match error {
            Error::Input(_) => Failure::usage(message),
            _ => Failure::machinery(message),
        }
    }
}

/// The folder of a model, which is downloaded if it is named as on the hub.
fn locate(name: &str) -> Result<PathBuf, Failure> {
    let fetching = |file: &str| tell(&format!("fetching {file} of {name}"));
    Ok(hub::locate(name, geoint_support::tls::config(), &fetching)?)
}

pub fn load(name: &str) -> Result<Model, Failure> {
    open(&locate(name)?)
}

pub fn open(folder: &Path) -> Result<Model, Failure> {
    Ok(Model::load(folder, &best_device())?)
}

/// Records, whose images' paths start from a folder.
pub struct Set {
    pub records: Vec<Record>,
    pub folder: Folder,
}

impl Set {
    /// A bad line is a failure, since a model would otherwise learn from less than it seems to.
    pub fn read(path: &Path) -> Result<Set, Failure> {
        let problems = crate::problems::read(path)?;
        if !problems.faults().is_empty() {
            return Err(Failure::usage(format!(
                "mend or remove the bad lines of {}",
                path.display()
            )));
        }
        Ok(Set { records: problems.records().to_vec(), folder: Folder::of(path) })
    }

    pub fn question(&self, record: &Record, style: Style) -> Question {
        let image = record.image.as_ref().map(|path| Image::File(self.folder.file(path)));
        Question { image, ..style.question(prompt::instructions, &prompt::question(record)) }
    }

    pub fn questions(&self, style: Style) -> Vec<Question> {
        self.records.iter().map(|record| self.question(record, style)).collect()
    }

    /// Writes the records so that they name the same images from their new place.
    pub fn write(&self, path: &Path, inputs: &[&Path]) -> Result<(), Failure> {
        let target = Folder::of(path);
        let line = |record: &Record| {
            let moved =
                |image: &String| target.path_to(&self.folder, image).unwrap_or(image.clone());
            let record = Record { image: record.image.as_ref().map(moved), ..record.clone() };
            format!("{}\n", serde_json::json!(record))
        };
        let text = String::from_iter(self.records.iter().map(line));
        Ok(geoint_support::output::write(path, inputs, text.as_bytes())?)
    }
}

/// A response is correct if it is checked and wrote its proof. With no statement, it is if it has
/// full marks for accuracy.
pub fn mark(reward: &Reward) -> Mark {
    let is_correct = if reward.verdict.is_some() { reward.worked } else { reward.acc >= 1.0 };
    Mark { reward: reward.reward, is_correct }
}
