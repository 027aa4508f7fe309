//! Responses that are asked for.

use std::collections::HashSet;
use std::path::PathBuf;

use geoint_curation::set::Folder;
use geoint_evaluation::asking::journal::Header;
use geoint_evaluation::asking::{self, Question, Terms, defaults};
use geoint_evaluation::responses::{self, COMMAND};
use geoint_support::output;
use geoint_verifier::prompt;
use geoint_verifier::record::{Problems, Record};

use super::{Arguments, Model, OUTPUTS, complain};
use crate::diagnostics::{self, printable};
use crate::endpoint::{patiently, progress};
use crate::input::Source;
use crate::status::{Failure, Status};

/// What is to be asked. Making one finds every fault that needs neither Lean nor the endpoint.
pub struct Plan {
    model: Box<dyn asking::Model>,
    terms: Terms,
    questions: Vec<Question>,
    pub journal: PathBuf,
}

impl Plan {
    pub fn new(
        arguments: &Arguments,
        problems: &Problems,
        records: &[Record],
        inputs: &[PathBuf],
    ) -> Result<Plan, Failure> {
        let Arguments { asking, samples, instructions, out, .. } = arguments;
        let model = match &arguments.local {
            Some(name) => local(name)?,
            None => Box::new(asking.endpoint()?),
        };
        let journal = asking.journal(out.as_ref().map(|out| out.join("journal.jsonl")), inputs)?;
        let is_beside = out.as_ref().is_some_and(|out| Folder::at(out) == Folder::of(&journal));
        if is_beside && OUTPUTS.iter().any(|name| journal.ends_with(name)) {
            return Err(output::Error::IsInput(journal).into());
        }
        let begun = Header::peek(&journal);
        let sampling = defaults::sampling(asking.sampling(), *samples, begun.as_ref());
        let instructions = match instructions {
            Some(path) => Source::read(path)?.text,
            None => defaults::instructions(begun.as_ref()),
        };
        let questions = questions(arguments, problems, records)?;
        Ok(Plan {
            model,
            terms: Terms { command: COMMAND, instructions, sampling },
            questions,
            journal,
        })
    }

    /// Asks about these of the problems.
    pub fn ask(
        self,
        arguments: &Arguments,
        records: &[&Record],
    ) -> Result<(Model, Status), Failure> {
        let Plan { model, terms, mut questions, journal } = self;
        let ids: HashSet<&str> = records.iter().map(|record| &record.id[..]).collect();
        questions.retain(|question| ids.contains(&question.id[..]));
        let session = arguments.asking.session(&*model, terms, &journal, &questions)?;

        let bar = progress("asking", questions.len() * arguments.samples as usize);
        let found = patiently(&session, || {
            let found = responses::ask(&session, &questions, arguments.samples, |_| bar.inc(1));
            bar.finish_and_clear();
            found
        })?;
        let failures = found.samples.iter().filter_map(|sample| {
            let why = sample.reply.as_ref().err().filter(|&why| session.halted() != Some(why))?;
            Some(format!("problem {:?}: {why}", sample.id))
        });
        let mut status = complain(failures, Status::Machinery);
        if let Some(why) = session.halted() {
            let message = format!(
                "{}\nhelp: the run ended early; the same command resumes it",
                printable(why)
            );
            if found.samples.iter().all(|sample| sample.reply.is_err()) {
                return Err(Failure::machinery(message));
            }
            diagnostics::error(&message);
            status = Status::Machinery;
        }
        Ok(((found.model.unwrap_or_default(), found.samples), status))
    }
}

#[cfg(feature = "train")]
fn local(name: &str) -> Result<Box<dyn asking::Model>, Failure> {
    Ok(Box::new(geoint_recipe::Local::new(name, &crate::learner::Terminal::default())?))
}

#[cfg(not(feature = "train"))]
fn local(_: &str) -> Result<Box<dyn asking::Model>, Failure> {
    Err(Failure::usage("--local needs a build of Geoint with the feature `train`"))
}

/// Reports every image that cannot be sent, which is then a failure.
fn questions(
    arguments: &Arguments,
    problems: &Problems,
    records: &[Record],
) -> Result<Vec<Question>, Failure> {
    let folder = Folder::of(&arguments.problems);
    let (mut questions, mut faults) = (Vec::new(), Vec::new());
    for record in records {
        let image = record.image.as_ref().filter(|_| !arguments.asking.no_images);
        match Question::new(
            &record.id,
            prompt::question(record),
            image.map(|path| folder.file(path)),
        ) {
            Ok(question) => questions.push(question),
            Err(why) => faults.push(arguments.fault(problems, record, &why)),
        }
    }
    match complain(faults, Status::Usage) {
        Status::Done => Ok(questions),
        _ => Err(Failure::usage(
            "some images cannot be sent, so nothing is asked\nhelp: a path starts from the folder \
             of the problems; --no-images sends the text alone",
        )),
    }
}
