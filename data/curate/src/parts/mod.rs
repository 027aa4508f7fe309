//! Makes a record of each part of a problem.

mod lists;
mod markers;
mod outline;
mod pieces;
mod wording;

use std::sync::LazyLock;

use geoint_verifier::record::{Error, Record};
use regex::Regex;
use serde_json::{Map, Value};

use crate::pattern;
use crate::set::Entry;
use outline::{Part, without_joint};
use pieces::{piece, share_of_solution};
use wording::{asks_for_proof, joined};

/// The fields that speak of the whole problem, and so of no single part.
const OF_THE_WHOLE: [&str; 3] = ["statement", "constructions", "steps"];

/// What an answer key has for a part that is a proof.
static NO_ANSWER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?i:(?:see )?(?:the )?(?:proof|solution)\b.*|omitted|(?:证明|过程|答案)?(?:略|详?见.*))\W*$",
    )
});

/// What becomes of a record.
pub struct Parted {
    /// One for each part, or else the record itself.
    pub entries: Vec<Entry>,
    /// What a person should look at.
    pub warnings: Vec<String>,
}

/// A part with its share of the reference.
struct Share<'a> {
    part: &'a Part,
    answer: Option<String>,
    solution: Option<String>,
    is_proof: bool,
}

/// Splits a problem at its numbered parts. One without such a list stays whole.
pub fn split(entry: &Entry) -> Result<Parted, Error> {
    let record = entry.record();
    let is_whole = record.choices.is_empty() && entry.get("parent").is_none();
    let text = record.text.as_deref().filter(|_| is_whole).unwrap_or_default();
    let Some(outline) = outline::outline(text) else {
        let why = "`text` is left whole: it has numbered items, but no list of questions that counts from 1";
        let warnings = outline::has_list(text).then(|| why.to_owned()).into_iter().collect();
        return Ok(Parted { entries: vec![entry.clone()], warnings });
    };
    let shares = shares(record, &outline.parts);
    let lacks_answer = shares.iter().any(|share| !share.is_proof && share.answer.is_none());
    let lacks_solution = shares.iter().any(|share| share.solution.is_none());
    let unshared = [("answer", lacks_answer), ("solution", lacks_solution)];
    let unshared =
        unshared.into_iter().filter(|&(field, lacks)| lacks && entry.get(field).is_some());
    let warnings = unshared.clone().map(|(field, _)| {
        format!("`{field}` has no numbered piece for some part; all of it is kept in `whole`")
    });
    let kept = OF_THE_WHOLE.into_iter().chain(unshared.map(|(field, _)| field));
    let whole: Map<_, _> = kept.filter_map(|name| Some((name.into(), entry.get(name)?))).collect();
    let entries = shares.iter().enumerate().map(|(place, share)| {
        let numbers: Vec<String> =
            share.part.path.iter().map(|step| step.marker.number.to_string()).collect();
        let fields = [
            ("id", format!("{}-{}", record.id, numbers.join(".")).into()),
            ("kind", if share.is_proof { "proof" } else { "answer" }.into()),
            ("text", text_of(outline.stem, &shares[..place], share.part).into()),
            ("answer", share.answer.clone().into()),
            ("solution", share.solution.clone().into()),
            ("parent", record.id.clone().into()),
            ("part", share.part.label.clone().into()),
            ("whole", Some(whole.clone()).filter(|whole| !whole.is_empty()).into()),
        ];
        entry.with(OF_THE_WHOLE.map(|name| (name, Value::Null)).into_iter().chain(fields))
    });
    Ok(Parted { entries: entries.collect::<Result<_, _>>()?, warnings: warnings.collect() })
}

fn shares<'a>(record: &Record, parts: &'a [Part]) -> Vec<Share<'a>> {
    let answers = answers(record.answer.as_deref().unwrap_or_default(), parts);
    let solution = record.solution.as_deref().unwrap_or_default();
    let share = |(part, answer): (&'a Part, Option<&str>)| {
        let answer = answer.map(|answer| without_joint(answer).trim_end_matches(['.', '。', '．']));
        let answer = answer.filter(|answer| !answer.is_empty() && !NO_ANSWER.is_match(answer));
        Share {
            part,
            answer: answer.map(str::to_owned),
            solution: share_of_solution(solution, &part.path),
            is_proof: asks_for_proof(&part.question),
        }
    };
    parts.iter().zip(answers).map(share).collect()
}

/// Each part's answer: by the numbering, or else in order where their count leaves no doubt.
fn answers<'a>(answer: &'a str, parts: &[Part]) -> Vec<Option<&'a str>> {
    if !markers::markers(answer).is_empty() {
        return parts.iter().map(|part| Some(piece(answer, &part.path)?.1)).collect();
    }
    let items: Vec<&str> =
        answer.split([';', '；', '\n']).filter(|a| !a.trim().is_empty()).collect();
    let is_due = |part: &Part| !asks_for_proof(&part.question);
    let items = match parts.iter().filter(|part| is_due(part)).count() {
        _ if items.len() == parts.len() => return items.into_iter().map(Some).collect(),
        1 => vec![answer],
        due if due == items.len() => items,
        _ => Vec::new(),
    };
    let mut items = items.into_iter();
    parts.iter().map(|part| is_due(part).then(|| items.next()).flatten()).collect()
}

/// The common text, what the earlier parts conclude, and the part's own question.
fn text_of(stem: &str, earlier: &[Share], part: &Part) -> String {
    let is_chinese = wording::is_chinese(stem) || wording::is_chinese(&part.question);
    let [before, answer_is, now] = match is_chinese {
        true => ["前面各问的结论：", "答案：", "本问："],
        false => ["From the earlier parts:", "Answer:", "This part:"],
    };
    let mut lines = vec![stem.to_owned()];
    lines.extend(earlier.first().map(|_| before.to_owned()));
    for Share { part, answer, is_proof, .. } in earlier {
        let conclusion = match answer {
            _ if *is_proof => wording::claim(&part.question),
            Some(answer) => joined(&[&part.question, answer_is, answer]),
            None => part.question.clone(),
        };
        lines.push(joined(&[&part.label, &part.given, &conclusion]));
    }
    lines.extend(earlier.first().map(|_| now.to_owned()));
    let label = if earlier.is_empty() { "" } else { &part.label };
    lines.push(joined(&[label, &part.given, &part.question]));
    lines.join("\n").trim_start().to_owned()
}
