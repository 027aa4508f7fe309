//! What a chat model is told: the proof language, the form of a response, and the problem.

use geoint_engine::language::Section;
use geoint_engine::rules::{Family, Rules};
use serde::Serialize;

use crate::record::{Kind, Record};

/// The reply in the worked example that ends the instructions.
const RESPONSE: &str = include_str!("example.txt");

/// The problem in that example.
fn example() -> Record {
    let text = "In triangle ABC, AB = AC = 17 and BC = 16. Find its area.";
    let statement = "(A B C : Point) (ab : dist A B = 17) (ac : dist A C = 17) \
        (bc : dist B C = 16) : area A B C = answer(_)";
    Record {
        text: Some(text.to_owned()),
        statement: Some(statement.to_owned()),
        ..Record::new("example", Kind::Answer)
    }
}

/// A turn of a chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Message {
    /// Who speaks: `system` or `user`.
    pub role: &'static str,
    /// What they say.
    pub content: String,
}

/// The [`instructions`] from the system, then the [`question`] from the user.
pub fn messages(record: &Record) -> [Message; 2] {
    [
        Message { role: "system", content: instructions() },
        Message { role: "user", content: question(record) },
    ]
}

/// The words that the instructions list. A problem that needs others shows them in its statement.
const TAUGHT: [Section; 6] = {
    use Section::*;
    [Objects, Points, Constructions, Numbers, Claims, Polygons]
};

/// A description of fewer words than this is a title, and does not say what its theorem states.
const TITLE_WORDS: usize = 8;

/// A theorem's name and what it says, with its first statement where the words only give a title.
fn described(family: Family) -> String {
    let is_title = family.description.split_whitespace().count() < TITLE_WORDS;
    let statement = is_title.then(|| format!(" `{}`", family.variants[0]));
    format!("- {}: {}{}", family.name, family.description, statement.unwrap_or_default())
}

/// The system message. It says what is paid for and what each theorem says, and ends with a worked
/// example.
pub fn instructions() -> String {
    let theorems = Rules::library().catalogue().filter(|family| !family.routine);
    include_str!("instructions.txt")
        .trim_end()
        .replace("{words}", &TAUGHT.map(Section::list).join("\n"))
        .replace("{theorems}", &Vec::from_iter(theorems.map(described)).join("\n"))
        .replace("{question}", &question(&example()))
        .replace("{response}", RESPONSE.trim_end())
}

/// A problem's text, statement and choices. It has nothing of the reference, and an answer that is
/// written into the statement is blanked.
pub fn question(record: &Record) -> String {
    let mut lines = Vec::new();
    lines.extend(record.text.iter().map(|text| format!("Problem: {}", text.trim())));
    lines.push(match &record.statement {
        Some(statement) => format!("Statement: {}", blanked(statement.trim())),
        None => "There is no statement. Argue in prose, and put only `construct` and `connect` \
            lines in a lean block."
            .to_owned(),
    });
    lines.extend(record.form().map(|form| format!("Give the final answer in the form {form}")));
    if !record.choices.is_empty() {
        lines.push("Choices:".to_owned());
        let choices = ('A'..).zip(&record.choices);
        lines.extend(choices.map(|(letter, choice)| format!("{letter}. {}", choice.trim())));
    }
    lines.join("\n")
}

/// The statement with `answer(_)` for each `answer(x)`. A line or a plane keeps its word.
pub fn blanked(mut rest: &str) -> String {
    let in_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | '\'');
    let mut shown = String::new();
    while let Some((before, after)) = rest.split_once("answer") {
        shown.push_str(before);
        let is_word = !shown.ends_with(in_name);
        shown.push_str("answer");
        rest = after;
        if let Some(after) = after_brackets(after.trim_start()).filter(|_| is_word) {
            let inside = rest.trim_start()[1..].split_whitespace().next();
            let object = inside.filter(|word| ["line", "plane"].contains(word));
            shown.push_str(&object.map_or("(_)".to_owned(), |word| format!("({word} _)")));
            rest = after;
        }
    }
    shown + rest
}

/// What follows the brackets with which `text` begins, if it does.
fn after_brackets(text: &str) -> Option<&str> {
    let mut depth = 1;
    let closed = text.strip_prefix('(')?.split_once(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    });
    Some(closed.map_or("", |(_, after)| after))
}

#[cfg(test)]
mod tests;
