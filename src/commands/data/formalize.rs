//! `geoint data formalize`

use std::collections::HashMap;
use std::sync::Arc;

use geoint_curation::set::{Entry, Set};
use geoint_evaluation::asking::journal::Header;
use geoint_evaluation::asking::{Model, Question, Terms};
use geoint_formalize::{self as formalize, COMMAND, End, Examiner, Outcome};
use geoint_verifier::answer::Reference;
use geoint_verifier::reward::{Config, Scorer};

use super::files::{self, Destination, Images, Input};
use crate::diagnostics::{self, printable};
use crate::endpoint::{Asking, patiently, progress, tell};
use crate::machinery::{Resources, StepBounds};
use crate::status::{Failure, Status};

/// Have a model state and prove each prose problem, and keep what the kernel checks
#[derive(clap::Args)]
#[command(mut_arg("url", |url| url.required(true)), after_help = "\
Every record is written, and `formalization` says what became of it. The exit status is 1 if some \
problem failed, and 3 if a request or Lean did. Nothing checks that a statement says what its \
problem says.

Example: geoint data formalize prose.jsonl --url http://localhost:8000 --model my-model --out formal.jsonl")]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    destination: Destination,
    /// The most replies to ask for about one problem
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..=32))]
    rounds: u32,
    /// Show the model the record's `solution`, which may give the answer away
    #[arg(long)]
    with_solution: bool,
    /// Accept a goal that takes no geometry, such as a circle's area from its radius
    #[arg(long)]
    allow_arithmetic: bool,
    /// Accept a proof only if it reads nothing from the figure
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    bounds: StepBounds,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    asking: Asking,
}

impl Arguments {
    fn examiner(&self) -> Result<Examiner, Failure> {
        let options = self.bounds.over(Config::default().options());
        let (steps, step_depth) = (options.steps, options.step_depth);
        let config = Config { strict: self.strict, steps, step_depth, ..Config::default() };
        let scorer =
            Scorer::new(Arc::new(self.resources.checker()?), config).map_err(Failure::usage)?;
        Ok(Examiner { scorer, allow_arithmetic: self.allow_arithmetic })
    }

    /// What to ask about a record, unless it has a statement already.
    fn question(&self, set: &Set, entry: &Entry) -> Result<Option<Question>, String> {
        let record = entry.record();
        if record.statement.is_some() {
            return Ok(None);
        }
        if let Some(Err(why)) =
            record.answer.as_ref().map(|text| Reference::new(text, &record.choices))
        {
            return Err(format!("`answer` cannot be used: {why}"));
        }
        let image = record.image.as_ref().filter(|_| !self.asking.no_images);
        let text = formalize::question(record, self.with_solution);
        Question::new(&record.id, text, image.map(|path| set.folder.file(path))).map(Some)
    }

    /// Reports each record that cannot be asked about, and leaves it out where that is allowed.
    fn questions(&self, set: &mut Set) -> Result<Vec<Question>, Failure> {
        let (mut questions, mut faults) = (Vec::new(), Vec::new());
        for entry in &set.entries {
            match self.question(set, entry) {
                Ok(question) => questions.extend(question),
                Err(why) => faults.push(set.fault(entry.line, why)),
            }
        }
        files::refuse(&faults, self.input.skip_bad)?;
        set.entries.retain(|entry| faults.iter().all(|fault| fault.line != entry.line));
        set.faults.extend(faults);
        Ok(questions)
    }
}

pub fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let Arguments { input, destination, asking, rounds, .. } = arguments;
    let model = asking.endpoint()?;
    let mut set = input.read(if asking.no_images { Images::Named } else { Images::Read })?;
    let questions = arguments.questions(&mut set)?;
    let mut sources = files::sources(&input.problems, &set);
    let out = destination.out.as_ref().filter(|out| out.as_os_str() != "-");
    let journal = asking.journal(out.map(|out| out.with_extension("journal.jsonl")), &sources)?;
    destination.open(&sources)?;
    let terms = Terms {
        command: COMMAND,
        instructions: formalize::instructions(Header::peek(&journal).as_ref()),
        sampling: asking.sampling(),
    };
    let session = asking.session(&model, terms, &journal, &questions)?;
    sources.push(journal);
    destination.open(&sources)?;

    let examiner = arguments.examiner()?;
    let records = set.entries.iter().map(Entry::record).filter(|record| record.statement.is_none());
    let jobs: Vec<_> = records.zip(&questions).collect();
    let bar = progress("formalizing", jobs.len());
    let work = |&job| {
        let outcome = formalize::formalize(&session, &examiner, job, *rounds);
        bar.inc(1);
        outcome
    };
    let outcomes =
        patiently(&session, || session.work_through(&jobs, |(_, question)| question, work))?;
    bar.finish_and_clear();
    if let Some(why) = session.halted() {
        let help = "the run ended early, and nothing is written; the same command resumes it";
        return Err(Failure::machinery(format!("{}\nhelp: {help}", printable(why))));
    }

    let outcomes: HashMap<&str, Outcome> =
        questions.iter().map(|q| &q.id[..]).zip(outcomes).collect();
    let labelled = |entry: &Entry| match outcomes.get(&entry.record().id[..]) {
        Some(outcome) => entry.with(outcome.changes(entry.record(), model.name())),
        None => Ok(entry.clone()),
    };
    let entries: Result<Vec<Entry>, _> = set.entries.iter().map(labelled).collect();
    destination.open(&sources)?.finish(&entries.map_err(Failure::machinery)?, &set.folder)?;
    Ok(summarize(&set, &outcomes))
}

/// Says what became of the problems, and gives the exit status.
fn summarize(set: &Set, outcomes: &HashMap<&str, Outcome>) -> Status {
    let (mut checked, mut failed, mut unfinished) = (0, Vec::new(), 0);
    for entry in &set.entries {
        match outcomes.get(&entry.record().id[..]).map(|outcome| &outcome.end) {
            Some(End::Checked(_)) => checked += 1,
            Some(End::Failed(why)) => {
                failed.push(set.fault(entry.line, why.lines().next().unwrap_or_default()))
            }
            Some(End::Unfinished(why)) => {
                unfinished += 1;
                diagnostics::error(&printable(&set.fault(entry.line, why).to_string()));
            }
            None => {}
        }
    }
    files::warn(&failed);
    tell(&format!(
        "{} problems: {checked} checked, {} failed, {unfinished} unfinished, {} had a statement",
        set.entries.len(),
        failed.len(),
        set.entries.len() - outcomes.len()
    ));
    match (unfinished, failed.len()) {
        (0, 0) => files::status(set),
        (0, _) => Status::Faults,
        _ => Status::Machinery,
    }
}
