//! Adds, changes and removes proof lines in the layout of the text around them.

use geoint_engine::diagnostic::Span;

use super::Site;
use crate::text::{Edit, Text};

impl Site<'_> {
    /// Puts lines before the one at this place, and gives that one another tactic. At the place
    /// after the last, the tactic is a new line too.
    pub(super) fn rewritten(
        &self,
        place: usize,
        lines: &[String],
        tactic: &str,
    ) -> Option<Vec<Edit>> {
        let text = &self.document.text;
        if place >= self.solution.lines.len() {
            return Some(vec![self.appended(lines, tactic)]);
        }
        let step = self.theorem.names.steps.iter().rfind(|step| step.places.contains(&place))?;
        let reason = step.reason?;
        let mut edits = Vec::new();
        let mut by = if step.lacks_by { "by " } else { "" };
        if !lines.is_empty() {
            let (start, fresh) = (step.span.start, self.fresh_line(step.span.start));
            let mut added: String = lines.iter().map(|line| format!("{line}{fresh}")).collect();
            let mut span = Span { start, end: start };
            // A proof that is one term becomes a proof in lines.
            let opening = if reason == step.span { std::mem::take(&mut by).trim_end() } else { "" };
            if !text.starts_line(start) || !opening.is_empty() {
                added = format!("{opening}{fresh}{added}");
                if opening.is_empty() {
                    span.start = text[..start].trim_end().len();
                }
            }
            edits.push(Edit { span, text: added });
        }
        edits.push(Edit { span: reason, text: format!("{by}{tactic}") });
        Some(edits)
    }

    fn appended(&self, lines: &[String], tactic: &str) -> Edit {
        let (text, end) = (&self.document.text, self.theorem.span.end);
        let last = self.theorem.names.steps.iter().rfind(|step| !step.is_nested);
        let fresh = self.fresh_line(last.map_or(end, |step| step.span.start));
        let rest = Span { start: end, end: text.line_at(end).end };
        let end = if text.slice(rest).trim_start().starts_with("--") { rest.end } else { end };
        let lines = lines.iter().map(String::as_str).chain([tactic]);
        Edit {
            span: Span { start: end, end },
            text: lines.map(|line| format!("{fresh}{line}")).collect(),
        }
    }

    /// A line end, and the indentation of a proof line beside the one that starts at this byte.
    fn fresh_line(&self, start: usize) -> String {
        let text = &self.document.text;
        let before = text[..start].trim_end();
        let (beside, more) = match () {
            _ if text.starts_line(start) => (start, ""),
            _ if self
                .theorem
                .names
                .proof
                .is_some_and(|proof| text.line_at(proof) == text.line_at(start)) =>
            {
                (self.theorem.span.start, "  ")
            }
            _ => (start, if before.ends_with(';') { "" } else { "  " }),
        };
        format!("{}{}{more}", text.line_end(), text.indentation(beside))
    }
}

/// Removes proof lines, given in order, and each line of text that they leave empty. Comments stay.
pub(super) fn removals(text: &Text, lines: impl Iterator<Item = Span>) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for line in lines {
        let row = text.line_at(line.end);
        let rest = text[line.end..row.end].trim_start();
        let rest = rest.strip_prefix(';').map_or(rest, str::trim_start);
        let mut span = Span { start: line.start, end: row.end - rest.len() };
        if let Some(earlier) =
            edits.pop_if(|edit| edit.span.end == span.start && !text.starts_line(span.start))
        {
            span.start = earlier.span.start;
        }
        if rest.is_empty() && text.starts_line(span.start) {
            span = Span { start: text.line_at(span.start).start, end: text.next_line(line.end) };
        } else if rest.is_empty() {
            span.start = text[..span.start].trim_end().trim_end_matches(';').len();
        }
        edits.push(Edit { span, text: String::new() });
    }
    edits
}
