//! The files of an audit, written as the entries come.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use geoint_support::output::{Error, Output};

use crate::auditor::Config;
use crate::rates::Tally;
use crate::report::Report;
use crate::rollouts::Entry;
use crate::sheets::Sheet;

/// No file gets its name until all are complete.
pub struct Folder {
    path: PathBuf,
    lines: Output,
    rollouts: Sheet<Output>,
    constructions: Sheet<Output>,
    rates: Output,
    report: Report<Output>,
}

fn failure(path: &Path) -> impl Fn(io::Error) -> Error {
    move |cause| Error::Write { path: path.to_owned(), cause }
}

impl Folder {
    /// The name of the page for people to read.
    pub const REPORT: &str = "report.html";
    /// The name of the table of rates.
    pub const RATES: &str = "rates.csv";
    /// The names of all the files that an audit writes.
    pub const FILES: [&str; 5] =
        ["audit.jsonl", "rollouts.csv", "constructions.csv", Folder::RATES, Folder::REPORT];

    /// The report needs an auditor that makes exhibits.
    pub fn create(path: &Path) -> Result<Folder, Error> {
        let create = |name: &str| Output::create(&path.join(name), &[]);
        let [lines, rollouts, constructions, rates, report] = Folder::FILES.map(create);
        Ok(Folder {
            path: path.to_owned(),
            lines: lines?,
            rollouts: Sheet::of_rollouts(rollouts?).map_err(failure(path))?,
            constructions: Sheet::of_constructions(constructions?).map_err(failure(path))?,
            rates: rates?,
            report: Report::new(report?).map_err(failure(path))?,
        })
    }

    /// Writes one rollout's entry to each file.
    pub fn add(&mut self, entry: &Entry) -> Result<(), Error> {
        let object = entry.to_json();
        writeln!(self.lines, "{object}")
            .and_then(|()| self.rollouts.add_rollout(&object))
            .and_then(|()| self.constructions.add_constructions(&object))
            .and_then(|()| self.report.add(entry))
            .map_err(failure(&self.path))
    }

    /// Writes the rates, and gives every file its name. None appears before this.
    pub fn finish(self, tally: &Tally, config: Config) -> Result<(), Error> {
        let Folder { path, lines, rollouts, constructions, rates: sheet, report } = self;
        let rates = tally.rates();
        let complete = || {
            let sheet = Sheet::of_rates(sheet, &rates)?.finish()?;
            let report = report.finish(&rates, config)?;
            let mut files = [lines, rollouts.finish()?, constructions.finish()?, sheet, report];
            files.iter_mut().try_for_each(Output::flush).map(|()| files)
        };
        complete().map_err(failure(&path))?.into_iter().try_for_each(Output::finish)
    }
}
