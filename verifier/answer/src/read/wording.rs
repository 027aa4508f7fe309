//! An answer as normalised text, for references that are not mathematics.

use super::token::{Kind, Role, Token};
use crate::label::undirected;

#[derive(Clone, Debug)]
pub(crate) struct Wording {
    whole: String,
    /// What it says of its subject: "isosceles" for "the triangle is isosceles".
    gist: Option<String>,
}

impl Wording {
    /// `None` if there is nothing but punctuation and "the answer is".
    pub(super) fn of(tokens: &[Token]) -> Option<Self> {
        use Role::*;
        let announces = |token: &&Token| {
            token.has(&[Stop, Comma, Therefore, Marker, Article, Copula])
                || token.is(':')
                || matches!(token.text.as_str(), "final" | "correct" | "最终" | "正确")
        };
        let mut start = tokens.iter().take_while(announces).count();
        // 是 and "correct" are answers in themselves where nothing follows.
        if start == tokens.len() {
            start = tokens.iter().rposition(|t| matches!(&*t.text, "是" | "正确" | "correct"))?;
            if tokens[start].text == "是"
                && tokens[..start].last().is_some_and(|t| t.has(&[Marker]))
            {
                return None;
            }
        }
        let tokens = &tokens[start..];
        let whole = normalise(tokens);
        (!whole.is_empty()).then(|| Self { whole, gist: gist(tokens) })
    }

    /// Two gists are not enough: "AB is longer" is not "CD is longer".
    pub(crate) fn matches(&self, other: &Self) -> bool {
        self.whole == other.whole
            || self.gist.as_ref() == Some(&other.whole)
            || other.gist.as_ref() == Some(&self.whole)
    }
}

fn gist(tokens: &[Token]) -> Option<String> {
    use Role::*;
    if let [first, mark, rest @ ..] = tokens
        && matches!(first.text.as_str(), "yes" | "no")
        && mark.has(&[Comma, Stop])
    {
        let wavers = |token: &Token| {
            matches!(
                token.text.as_str(),
                "yes" | "no" | "if" | "but" | "unless" | "actually" | "wait"
            ) || token.has(&[Or, Marker])
                || (first.text == "yes" && token.has(&[Negation]))
        };
        return (!rest.iter().any(wavers)).then(|| first.text.clone());
    }
    let (subject, rest) = tokens.split_at(tokens.iter().position(|token| token.has(&[Copula]))?);
    let plain = !subject.iter().any(|t| t.has(&[Or, Negation, Stop, Comma, Marker]) || t.boxed);
    plain.then(|| normalise(&rest[1..]))
}

/// Drops case, spacing, articles, punctuation and a final "triangle".
fn normalise(tokens: &[Token]) -> String {
    use Role::*;
    let words_alone = tokens.iter().all(|token| token.is_prose() || token.is('-'));
    let names_lines = tokens.iter().any(|token| token.is_any("∥⊥"));
    let mut text = String::new();
    for token in tokens.iter().filter(|token| !token.has(&[Stop, Comma, Article])) {
        // Spaces are kept only where they tell `1 2` from `12`.
        if token.kind == Kind::Number {
            text.push(' ');
        }
        match token.kind {
            // Among words alone, a hyphen is no minus sign.
            Kind::Symbol('-') if words_alone => {}
            Kind::Symbol(':') if text.is_empty() => {}
            Kind::Symbol(symbol) => text.push(symbol),
            Kind::Function(function) => text += &format!("{function:?}"),
            Kind::Name if names_lines => {
                text += &undirected(&token.text).to_lowercase();
            }
            _ => text += &token.text.to_lowercase(),
        }
    }
    let noun = ["triangle", "三角形"].into_iter().find_map(|noun| text.strip_suffix(noun));
    noun.filter(|rest| !rest.is_empty()).unwrap_or(&text).to_owned()
}
