//! The numbered parts of a problem's text.

use super::lists::{bodies, lists};
use super::markers::{Marker, markers};
use super::wording::{asks, joined, split_lead};

/// The most lists within one another.
const DEEPEST: usize = 3;

/// An item of a list.
#[derive(Clone)]
pub(super) struct Step {
    pub marker: Marker,
    /// How many items the list has.
    pub of: usize,
}

/// A part that has none within it.
pub(super) struct Part {
    /// Its item in each list around it, the outermost first.
    pub path: Vec<Step>,
    /// Their markers as they are written.
    pub label: String,
    /// What the parts around it give.
    pub given: String,
    pub question: String,
}

/// What is common to all parts, and the parts.
pub(super) struct Outline<'a> {
    pub stem: &'a str,
    pub parts: Vec<Part>,
}

/// Whether a text has what a reader might take for parts: a list, or misnumbered questions.
pub(super) fn has_list(text: &str) -> bool {
    let mut markers = markers(text);
    let is_listed = lists(&markers).next().is_some();
    markers.dedup_by_key(|marker| marker.span.start);
    let items = bodies(text, &markers.iter().collect::<Vec<_>>());
    is_listed || (items.len() > 1 && items.into_iter().rev().take(2).all(asks))
}

/// `None` unless the text has a list of questions. Conditions and choices are numbered too.
pub(super) fn outline(text: &str) -> Option<Outline<'_>> {
    outline_within(text, "", DEEPEST)
}

/// `outer_lead` asks for each item, as "Find:" does, where the text itself does not.
fn outline_within<'a>(text: &'a str, outer_lead: &str, depth: usize) -> Option<Outline<'a>> {
    let markers = if depth == 0 { Vec::new() } else { markers(text) };
    lists(&markers).find_map(|list| {
        let (stem, lead) = split_lead(&text[..list[0].span.start]);
        let lead = if lead.is_empty() && !asks(stem) { outer_lead } else { lead };
        let bodies = bodies(text, &list);
        let asking = bodies.iter().filter(|body| asks(body)).count();
        let are_questions = !lead.is_empty() || (asks(bodies[0]) && 2 * asking > bodies.len());
        if !are_questions || bodies.iter().any(|body| !body.contains(char::is_alphanumeric)) {
            return None;
        }
        let mut parts = Vec::new();
        for (&marker, body) in list.iter().zip(bodies) {
            let label = text[marker.span.clone()].trim().trim_matches('$');
            let inner = outline_within(body, lead, depth - 1).unwrap_or_else(|| whole(body, lead));
            let step = Step { marker: marker.clone(), of: list.len() };
            parts.extend(inner.parts.iter().map(|part| Part {
                path: [&step].into_iter().chain(&part.path).cloned().collect(),
                label: format!("{label}{}", part.label),
                given: joined(&[inner.stem, &part.given]),
                question: part.question.clone(),
            }));
        }
        Some(Outline { stem, parts })
    })
}

fn whole<'a>(body: &str, lead: &str) -> Outline<'a> {
    let lead = if asks(body) { "" } else { lead };
    let question = joined(&[lead, without_joint(body)]);
    let part = Part { path: Vec::new(), label: String::new(), given: String::new(), question };
    Outline { stem: "", parts: vec![part] }
}

/// An item without what joins it to the next.
pub(super) fn without_joint(item: &str) -> &str {
    let item = item.trim();
    item.strip_suffix(" and").unwrap_or(item).trim_end_matches([';', '；', ',', '，', ' '])
}
