//! A model's responses to a set of problems: read from a file, or asked for.

use std::collections::HashMap;
use std::io;

use geoint_verifier::chat::Completion;
use geoint_verifier::prompt;
use geoint_verifier::record::lines::Lines;
use geoint_verifier::record::{Problems, Rollout};
use serde_json::Value;

use crate::asking::journal::{self, Contents, Fault};
use crate::asking::{Fingerprint, Question, Session, Unanswered};

/// The command that journals of responses name.
pub const COMMAND: &str = "eval";

/// One try at a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    /// The problem's id.
    pub id: String,
    /// Which of the model's tries at this problem it is, counting from 0.
    pub index: u32,
    /// The error is that of a failed request.
    pub reply: Result<Completion, String>,
}

impl Sample {
    /// The text to score, unless the request failed. `think_opened` is the reward's setting.
    ///
    /// A response that was cut off before its end counts as blank, and so as wrong: an answer or a
    /// proof in the middle of it is only a draft.
    pub(crate) fn scored_text(&self, think_opened: Option<bool>) -> Option<&str> {
        let Completion { text, truncated } = self.reply.as_ref().ok()?;
        let has_ended = text.contains("</think>") && text.trim_end().ends_with("</answer>");
        Some(match think_opened {
            _ if *truncated && !has_ended => "",
            // Thinking that a server sends apart is put back behind this tag, whoever wrote it.
            Some(true) => text.strip_prefix("<think>\n").unwrap_or(text),
            _ => text,
        })
    }
}

/// All the responses of one model.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Responses {
    /// The model's name, where the source gives one.
    pub model: Option<String>,
    /// Its tries at the problems.
    pub samples: Vec<Sample>,
}

/// What a file holds.
#[derive(Debug, Default)]
pub struct File {
    /// The responses of each model, in the order in which the models first appear.
    pub models: Vec<Responses>,
    /// Each bad line's number and error.
    pub faults: Vec<(usize, String)>,
}

impl File {
    /// Reads a journal, or lines of `{"id", "response"}` or `{"id", "error"}`.
    pub fn read(bytes: &[u8], problems: &Problems) -> Result<File, Fault> {
        if bytes.starts_with(journal::START) {
            return Ok(File { models: vec![journaled(bytes, problems)?], faults: Vec::new() });
        }
        Ok(rollouts(bytes, problems)?)
    }
}

/// A journal's replies to problems that are not in the set are passed over.
fn journaled(bytes: &[u8], problems: &Problems) -> Result<Responses, Fault> {
    let contents = Contents::read(bytes)?;
    if let Some(header) = contents.header.as_ref().filter(|header| header.command != COMMAND) {
        return Err(Fault::Settings(format!("it is a journal of {:?}", header.command)));
    }
    contents.refuse_changes(|id, asked| {
        let now = problems.get(id).map(|record| Fingerprint::of(&prompt::question(record), None));
        now.is_ok_and(|now| now.text != asked.text)
    })?;
    let mut samples: Vec<Sample> = (contents.entries.values())
        .filter(|entry| problems.get(&entry.id).is_ok())
        .map(|entry| Sample { id: entry.id.clone(), index: entry.index, reply: entry.reply() })
        .collect();
    samples.sort_by_key(|sample| (problems.line(&sample.id), sample.index));
    Ok(Responses { model: contents.header.map(|header| header.model), samples })
}

fn rollouts(bytes: &[u8], problems: &Problems) -> io::Result<File> {
    let mut file = File::default();
    let mut tries: HashMap<(usize, String), u32> = HashMap::new();
    for line in Lines::new(bytes) {
        let line = line?;
        let number = line.number;
        let (model, mut sample) = match line.json().and_then(|value| rollout(value, problems)) {
            Ok(found) => found,
            Err(error) => {
                file.faults.push((number, error.to_string()));
                continue;
            }
        };
        let place =
            file.models.iter().position(|known| known.model == model).unwrap_or_else(|| {
                file.models.push(Responses { model, samples: Vec::new() });
                file.models.len() - 1
            });
        let count = tries.entry((place, sample.id.clone())).or_default();
        sample.index = std::mem::replace(count, *count + 1);
        file.models[place].samples.push(sample);
    }
    Ok(file)
}

fn rollout(
    mut value: Value,
    problems: &Problems,
) -> Result<(Option<String>, Sample), geoint_verifier::record::Error> {
    let model = value["model"].as_str().filter(|name| !name.is_empty()).map(str::to_owned);
    let truncated =
        value["truncated"] == true || Completion::is_truncation(value["finish_reason"].as_str());
    let reasoning = value["reasoning_content"].as_str().unwrap_or_default().to_owned();
    let is_blank = |field: &Value| field.is_null() || field == "" || *field == false;
    let error = Some(&value["error"])
        .filter(|error| !truncated && !is_blank(error) && is_blank(&value["response"]))
        .map(|error| error.as_str().map_or_else(|| error.to_string(), str::to_owned));
    let may_be_absent = error.is_some() || truncated || !reasoning.is_empty();
    if may_be_absent && is_blank(&value["response"]) {
        value["response"] = "".into();
    }
    let Rollout { id, response } = Rollout::from_value(value)?;
    problems.get(&id)?;
    let reply = error.map_or_else(|| Ok(Completion::joined(&reasoning, response, truncated)), Err);
    Ok((model, Sample { id, index: 0, reply }))
}

/// Gets this many responses to each question, and tells `progress` of each try. Every question is
/// asked once before any is asked twice.
pub fn ask(
    session: &Session,
    questions: &[Question],
    samples: u32,
    progress: impl Fn(&Sample) + Sync,
) -> Responses {
    let places = |index| (0..questions.len()).map(move |place| (place, index));
    let jobs: Vec<(usize, u32)> = (0..samples).flat_map(places).collect();
    let work = |&(place, index): &(usize, u32)| {
        let reply = match session.reply(&questions[place], index, &[]) {
            Ok(completion) => Ok(completion),
            Err(Unanswered::Failed(why)) => Err(why),
            Err(Unanswered::NotAsked) => return None,
        };
        let sample = Sample { id: questions[place].id.clone(), index, reply };
        progress(&sample);
        Some((place, sample))
    };
    let results = session.work_through(&jobs, |&(place, _)| &questions[place], work);
    let mut found: Vec<_> = results.into_iter().flatten().collect();
    found.sort_by_key(|(place, _)| *place);
    Responses {
        model: Some(session.model().name().to_owned()),
        samples: found.into_iter().map(|(_, sample)| sample).collect(),
    }
}
