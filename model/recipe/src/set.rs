//! The problems that a model learns from or is scored on.

use std::fs::File;
use std::path::Path;

use geoint_curation::set::Folder;
use geoint_model::{Image, Question};
use geoint_support::output;
use geoint_verifier::prompt;
use geoint_verifier::record::{Problems, Record};

use crate::{Error, Result, Style};

/// Problems, with the place of their diagrams.
pub struct Set {
    /// The problems, in order.
    pub records: Vec<Record>,
    /// The folder from which the path of each record's `image` starts.
    pub folder: Folder,
}

impl Set {
    /// The problems that were read from the file at `path`. A bad line is an error, since a model
    /// would otherwise learn from less than it seems to.
    pub fn whole(problems: &Problems, path: &Path) -> Result<Set> {
        if !problems.faults().is_empty() {
            let name = path.display();
            return Err(Error::Input(format!("mend or remove the bad lines of {name}")));
        }
        Ok(Set { records: problems.records().to_vec(), folder: Folder::of(path) })
    }

    /// Reads a file that [`Set::write`] made.
    pub(crate) fn read(path: &Path) -> Result<Set> {
        let name = path.display();
        let problems = File::open(path).and_then(Problems::read);
        let problems =
            problems.map_err(|why| Error::Input(format!("cannot read {name}: {why}")))?;
        match problems.faults().first() {
            Some((line, why)) => Err(Error::Input(format!("{name}:{line}: {why}"))),
            None if problems.records().is_empty() => {
                Err(Error::Input(format!("{name} has no problem")))
            }
            None => Set::whole(&problems, path),
        }
    }

    pub(crate) fn question(&self, record: &Record, style: Style) -> Question {
        let image = record.image.as_ref().map(|path| Image::File(self.folder.file(path)));
        Question { image, ..style.question(prompt::instructions, &prompt::question(record)) }
    }

    pub(crate) fn questions(&self, style: Style) -> Vec<Question> {
        self.records.iter().map(|record| self.question(record, style)).collect()
    }

    /// Writes the records as JSON Lines, with the paths of their images changed to start from the
    /// new file's folder. It refuses to replace any of `inputs`.
    pub fn write(&self, path: &Path, inputs: &[&Path]) -> Result<()> {
        let target = Folder::of(path);
        let line = |record: &Record| {
            let moved =
                |image: &String| target.path_to(&self.folder, image).unwrap_or(image.clone());
            let record = Record { image: record.image.as_ref().map(moved), ..record.clone() };
            format!("{}\n", serde_json::json!(record))
        };
        let text = String::from_iter(self.records.iter().map(line));
        Ok(output::write(path, inputs, text.as_bytes())?)
    }
}
