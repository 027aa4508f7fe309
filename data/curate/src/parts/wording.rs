//! The words with which a problem asks for something.

use std::sync::LazyLock;

use regex::Regex;

use crate::pattern;

const PROVE: &str = r"(?i:\b(?:prove|show|verify|demonstrate|deduce)\b(?:\s+that\b)?|\bexplain why\b)|求证|试?证明|试说明";

const FIND: &str = concat!(
    r"(?i:\b(?:find|calculate|compute|determine|evaluate|work out|write|state|express|solve|give",
    r"|what|how|name|draw|construct|sketch|describe|explain|decide|explore|investigate|guess",
    r"|convert|rewrite|simplify|compare|identify|estimate|plot|derive|obtain|justify|discuss)\b)",
    r"|求|计算|写出|判断|探究|探索|猜想|确定|表示|是否|多少|画|作出|补全|说明|填空|[?？]|__|\\underline",
    r"|化[为成简]|比较|指出|讨论|叙述|建立|估计|解(?:不等式|方程|三角形)",
);

static ASK: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("(?<prove>{PROVE})|{FIND}")));

/// The end of a text that asks for each item of the list after it, as "Find:" does.
static LEAD: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r"(?:{PROVE}|(?i:\b(?:find|calculate|compute|determine)\b)|试?求|计算)(?:[^.。．,，:：?]{{0,60}}[:：])?\s*$"
    ))
});

static PROOF_WORDS: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r"(?:(?i:\bhence,?\s+)|请)?(?:{PROVE})\s*[:：]?\s*")));

/// What asks to choose among the items of a list, which are then no parts.
static CHOICE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)\bwhich\b|\bhow many of\b|正确|哪"));

pub(super) fn asks(text: &str) -> bool {
    ASK.is_match(text)
}

/// Whether the first thing that it asks for is a proof.
pub(super) fn asks_for_proof(text: &str) -> bool {
    ASK.captures(text).is_some_and(|ask| ask.name("prove").is_some())
}

/// The text before its closing request for each item of a list, and that request if it has one.
pub(super) fn split_lead(stem: &str) -> (&str, &str) {
    let lead = LEAD.find(stem).filter(|lead| !CHOICE.is_match(lead.as_str()));
    let (before, lead) = stem.split_at(lead.map_or(stem.len(), |lead| lead.start()));
    (before.trim(), lead.trim())
}

/// What a request for a proof claims.
pub(super) fn claim(question: &str) -> String {
    PROOF_WORDS.replace(question, "").into_owned()
}

pub(super) fn is_chinese(text: &str) -> bool {
    text.chars().any(|c| ('一'..='鿿').contains(&c))
}

/// The pieces that are not blank, with spaces between them where the language has any.
pub(super) fn joined(pieces: &[&str]) -> String {
    let mut pieces = pieces.iter().map(|piece| piece.trim()).filter(|piece| !piece.is_empty());
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, next| {
        let space = if text.ends_with(['：', '，', '。', '；', '．']) { "" } else { " " };
        text + space + next
    })
}
