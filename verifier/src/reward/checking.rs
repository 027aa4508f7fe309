//! The verdicts of bare proof lines for a record, with no reward.

use geoint_engine::check::Options;

use super::{Error, Scorer};
use crate::check::Report;
use crate::record::Record;

impl Scorer {
    /// Checks proof lines against a record's statement, in the record's figure if it has one. The
    /// report's spans refer to `proof`. There is no report where the goal has an `answer(_)` that
    /// `answer` cannot fill.
    pub fn check(
        &self,
        record: &Record,
        proof: &str,
        answer: Option<&str>,
        options: Options,
    ) -> Result<Option<Report>, Error> {
        let prepared = self.prepare(record)?;
        let Some(formal) = &prepared.formal else {
            let why = "it has no `statement` to check a proof against".to_owned();
            return Err(Error::Problem { id: record.id.clone(), why });
        };
        let claimed = match prepared.key.as_ref().zip(prepared.setting()) {
            Some((key, setting)) => key.mark(answer.as_slice(), Some(setting)).statement,
            None => Some(formal.question.blank.clone()),
        };
        let Some(statement) = claimed else { return Ok(None) };
        let solution = prepared.solution(&statement, proof);
        let attempt = (*formal.problem).clone().attempt(&solution, options);
        let report = self.checker.judge(&solution, attempt)?;
        Ok(Some(Report { name: record.id.clone(), ..report }))
    }
}
