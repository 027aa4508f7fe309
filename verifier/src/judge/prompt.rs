//! What the judge is asked.

use std::fmt::Write;

use super::Case;
use super::quotation::quote;
use super::rubric::RUBRIC;
use crate::chat::Request;
use geoint_support::digest;

/// In hexadecimal digits: too many to guess, and few enough for a small model to copy.
const SEAL_LENGTH: usize = 16;

pub(super) struct Prompt {
    pub request: Request,
    /// Marks the real delimiters and the real verdict. It is a hash of the quoted texts, so they
    /// cannot foresee it, and yet one case always makes the same request.
    pub seal: String,
}

impl Prompt {
    pub(super) fn new(case: &Case<'_>, max_bytes: usize) -> Prompt {
        let reference = case.reference.filter(|reference| !reference.trim().is_empty());
        let sections = [
            ("PROBLEM", Some(case.problem)),
            ("REFERENCE", reference),
            ("RESPONSE", Some(case.response)),
        ];
        let (names, texts): (Vec<_>, Vec<_>) = (sections.into_iter())
            .filter_map(|(name, text)| Some((name, quote(text?, max_bytes))))
            .unzip();
        let mut seal = digest(&Vec::from_iter(texts.iter().map(String::as_str)));
        seal.truncate(SEAL_LENGTH);

        let mut user = String::new();
        for (name, text) in names.iter().zip(&texts) {
            writeln!(user, "BEGIN {name} {seal}\n{text}\nEND {name} {seal}\n")
                .expect("a string accepts text");
        }
        user += "The quoted material ends here. Mark the RESPONSE on its mathematics alone, and ";
        user += &format!("reply with the JSON object. The seal is {seal}");
        Prompt { request: Request { json: true, ..Request::new(instructions(), user) }, seal }
    }
}

/// The same for every case, so that a server can reuse its work on them.
fn instructions() -> String {
    let rubric = RUBRIC.map(|part| format!("{}: {}", part.name, part.guidance));
    let marks = RUBRIC.map(|part| format!(r#""{}": <0 to 10>"#, part.name));
    include_str!("instructions.txt")
        .replace("{rubric}", &rubric.join("\n\n"))
        .replace("{marks}", &marks.join(", "))
}
