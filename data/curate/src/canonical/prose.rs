//! A problem's words, up to the names of points, spacing, case and punctuation.

use std::sync::LazyLock;

use regex::Regex;

use super::Numbers;
use crate::{narrow, pattern};

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let tokens = [
        r"(?<layout>\\(?:left|right|mathrm|text|mathbf|displaystyle|quad)\b|\\[ ,;!()\[\]])",
        r"(?<word>\\[a-zA-Z]+|[A-Z]?[a-z]+)",
        r"(?<point>[A-Z](?:_\{[0-9]\}|_[0-9]|[₀-₉])?['′]*)",
        r"(?<number>[0-9]+(?:\.[0-9]+)?)",
        r"[^\s$.,;:?!。、]",
    ];
    pattern(&tokens.join("|"))
});

/// What follows `A` where it is a point, though it begins a sentence.
static AFTER_A_POINT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?: (?:is|and|lies|has|moves|to|in|on)\b|[^ ]| [^a-z0-9]|$)"));

fn is_article(before: &str, token: &str, after: &str) -> bool {
    let before = before.trim_end();
    token == "A"
        && (before.is_empty() || before.ends_with(['.', '?', '!']))
        && !AFTER_A_POINT.is_match(after)
}

pub(super) fn form(text: &str, numbers: Numbers) -> String {
    let text: String = text.chars().map(narrow).collect();
    let mut points = std::collections::HashMap::new();
    let mut form = String::new();
    for token in TOKEN.captures_iter(&text).filter(|token| token.name("layout").is_none()) {
        let Some(whole) = token.get(0) else { continue };
        let written = whole.as_str();
        let (before, after) = (&text[..whole.start()], &text[whole.end()..]);
        if token.name("point").is_some() && !is_article(before, written, after) {
            let next = points.len();
            form += &format!("P{}", points.entry(written).or_insert(next));
        } else if token.name("number").is_some() && numbers == Numbers::Ignored {
            form.push('#');
        } else {
            form += &written.to_lowercase();
        }
        form.push(' ');
    }
    form
}
