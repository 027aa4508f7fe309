//! Finds the judge's own marks in its reply.

use serde::Deserialize;
use serde_json::Value;

use super::rubric::{Marks, RUBRIC};

/// How many objects are tried, from the end of a reply. It keeps the work linear.
const CANDIDATES: usize = 64;

/// A repeated field fails to parse, so marks that leak out of `reasons` cannot replace the judge's.
#[derive(Deserialize)]
struct Verdict {
    seal: String,
    logical_validity: Option<Value>,
    completeness: Option<Value>,
    correctness: Option<Value>,
    auxiliary_construction: Option<Value>,
    clarity: Option<Value>,
}

/// The marks in the object that carries the seal. The error is shown to the judge, so it repeats
/// nothing from the reply.
pub(super) fn read(reply: &str, seal: &str) -> Result<Marks, String> {
    let reply = mend(reply);
    let starts = reply.rmatch_indices('{').map(|(at, _)| &reply[at..]);
    let objects = starts.filter(|rest| rest[1..].trim_start().starts_with('"')).take(CANDIDATES);
    let mut sealed = objects
        .filter_map(|rest| Verdict::deserialize(&mut serde_json::Deserializer::from_str(rest)).ok())
        .filter(|verdict| verdict.seal.trim().eq_ignore_ascii_case(seal))
        .map(Verdict::marks);
    let marks = sealed.next().ok_or("it has no valid JSON object with the right seal")??;
    if sealed.flatten().any(|other| other != marks) {
        return Err("it gives more than one set of marks".to_owned());
    }
    Ok(marks)
}

impl Verdict {
    fn marks(self) -> Result<Marks, String> {
        let given = [
            self.logical_validity,
            self.completeness,
            self.correctness,
            self.auxiliary_construction,
            self.clarity,
        ];
        let mut marks = Marks::default();
        for ((mark, value), part) in marks.iter_mut().zip(given).zip(&RUBRIC) {
            *mark = (value.and_then(per_cent))
                .ok_or_else(|| format!("`{}` is not a whole number from 0 to 10", part.name))?;
        }
        Ok(marks)
    }
}

/// Allows `7.5` and `"7"`, but not `0.7`, which is more likely out of 1 than out of 10.
fn per_cent(value: Value) -> Option<u8> {
    let mark = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    (mark == 0.0 || (1.0..=10.0).contains(&mark)).then(|| (mark * 10.0).round() as u8)
}

/// Drops what models write in strings though JSON forbids it: line breaks and LaTeX's backslashes.
fn mend(reply: &str) -> String {
    let mut mended = String::with_capacity(reply.len());
    let mut characters = reply.chars().peekable();
    while let Some(c) = characters.next() {
        match c {
            '\\' => {
                if let Some(escaped) = characters.next_if(|next| matches!(next, '"' | '\\')) {
                    mended.extend([c, escaped]);
                }
            }
            _ if c.is_control() => mended.push(' '),
            _ => mended.push(c),
        }
    }
    mended
}
