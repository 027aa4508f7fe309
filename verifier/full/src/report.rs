//! The verdict of each declaration, from Lean's diagnostics and its axioms.

use geoint_engine::check::Verdict;
use geoint_engine::diagnostic::Span;
use lsp_types::{Diagnostic, DiagnosticSeverity, DocumentSymbol, Position, Range};
use serde::{Deserialize, Serialize};

/// The axioms of Lean's own logic. A proved declaration rests on no others.
pub const STANDARD_AXIOMS: [&str; 3] = ["propext", "Classical.choice", "Quot.sound"];

const SORRY: &str = "sorryAx";

/// The result for one declaration of a file.
#[derive(Clone, Debug, Serialize)]
pub struct Declaration {
    /// Empty for what is outside every declaration.
    pub name: String,
    /// The line of its name, counting from 1.
    pub line: usize,
    /// Its verdict, from its errors and from what it rests on.
    pub verdict: Verdict,
    /// The errors that Lean reports within it.
    pub errors: Vec<Message>,
    /// Whether it has a `sorry`, or rests on something that has one or has an error.
    pub sorry: bool,
    /// The axioms that it rests on, beyond the standard three.
    pub axioms: Vec<String>,
}

/// An error that Lean reports.
#[derive(Clone, Debug, Serialize)]
pub struct Message {
    /// The line on which it starts, counting from 1.
    pub line: usize,
    /// The verdict that it amounts to.
    pub verdict: Verdict,
    /// Its text.
    pub message: String,
    /// The bytes of the file that it marks.
    #[serde(skip)]
    pub span: Span,
}

/// A declaration and its lines, as `audit.lean` prints it.
#[derive(Default, Deserialize)]
pub(crate) struct Listed {
    pub name: String,
    pub first: usize,
    pub line: usize,
    pub last: usize,
    /// There is no list for a declaration that is not in the environment.
    axioms: Option<Vec<String>>,
}

fn line_of(position: Position) -> usize {
    position.line as usize + 1
}

impl From<DocumentSymbol> for Listed {
    fn from(DocumentSymbol { name, range, selection_range, .. }: DocumentSymbol) -> Listed {
        let [first, line, last] = [range.start, selection_range.start, range.end].map(line_of);
        Listed { name, first, line, last, axioms: None }
    }
}

/// The bytes of a range, whose columns count UTF-16 units.
pub(crate) fn span(text: &str, range: Range) -> Span {
    let offset = |Position { line, character }| {
        let start: usize = text.split_inclusive('\n').take(line as usize).map(str::len).sum();
        let mut units = 0;
        let before = text[start..].chars().take_while(|&c| {
            units += c.len_utf16();
            c != '\n' && units <= character as usize
        });
        start + before.map(char::len_utf8).sum::<usize>()
    };
    let start = offset(range.start);
    Span { start, end: offset(range.end).max(start) }
}

impl Message {
    /// The tactics begin their errors with a verdict. Lean's own are given the nearest.
    fn of(text: &str, Diagnostic { range, message, .. }: &Diagnostic) -> Message {
        let stated = message.split_once(": ").and_then(|(word, rest)| {
            let verdict: Verdict = serde_json::from_value(word.into()).ok()?;
            (verdict < Verdict::Conditional).then_some((verdict, rest))
        });
        let is_condition = |goal: &str| goal.starts_with("case condition");
        let (verdict, message) = stated.unwrap_or_else(|| {
            let verdict = match message.strip_prefix("unsolved goals\n") {
                Some(goals) if goals.split("\n\n").all(is_condition) => Verdict::Conditional,
                Some(_) => Verdict::Unproved,
                None if message.starts_with("Alternative `") => Verdict::Unproved,
                None => Verdict::Invalid,
            };
            (verdict, message)
        });
        let message = message.trim_end().to_owned();
        Message { line: line_of(range.start), verdict, message, span: span(text, *range) }
    }
}

impl Declaration {
    fn new(text: &str, listed: Listed, diagnostics: &[&Diagnostic]) -> Declaration {
        let is_error = |said: &&&Diagnostic| said.severity == Some(DiagnosticSeverity::ERROR);
        let mut errors: Vec<_> =
            diagnostics.iter().filter(is_error).map(|d| Message::of(text, d)).collect();
        errors.sort_by_key(|error| error.span.start);
        let mut axioms = listed.axioms.unwrap_or_default();
        // Lean stands a `sorry` in for each error.
        let sorry = diagnostics.iter().any(|said| warns_of_sorry(said))
            || errors.is_empty() && axioms.iter().any(|axiom| axiom == SORRY);
        axioms.retain(|axiom| axiom != SORRY && !STANDARD_AXIOMS.contains(&axiom.as_str()));
        axioms.sort();
        let best = if sorry || !axioms.is_empty() { Verdict::Unproved } else { Verdict::Proved };
        let verdict = errors.iter().map(|error| error.verdict).fold(best, Verdict::min);
        Declaration { name: listed.name, line: listed.line, verdict, errors, sorry, axioms }
    }

    /// Nothing is called proved whose axioms are not known.
    fn unaudited(mut self) -> Declaration {
        if self.verdict >= Verdict::Conditional {
            self.verdict = Verdict::Unproved;
            let message = "its axioms could not be listed\nhelp: remove any `#exit`, and mend the file's other errors";
            let (line, verdict, span) = (self.line, self.verdict, Span::default());
            self.errors.push(Message { line, verdict, message: message.to_owned(), span });
        }
        self
    }
}

fn warns_of_sorry(diagnostic: &Diagnostic) -> bool {
    diagnostic.message.starts_with("declaration uses") && diagnostic.message.contains("sorry")
}

/// Gives each diagnostic to the innermost declaration on its line. The rest come first, with no name.
pub(crate) fn declarations(
    text: &str,
    mut listed: Vec<Listed>,
    diagnostics: &[Diagnostic],
    is_audited: bool,
) -> Vec<Declaration> {
    listed.sort_by(|a, b| (a.first, a.line, &a.name).cmp(&(b.first, b.line, &b.name)));
    let axioms = is_audited.then(Vec::new);
    listed.insert(0, Listed { line: 1, last: usize::MAX, axioms, ..Listed::default() });
    let mut owned = vec![Vec::new(); listed.len()];
    for diagnostic in diagnostics {
        let line = line_of(diagnostic.range.start);
        let owner = listed.iter().rposition(|found| (found.first..=found.last).contains(&line));
        owned[owner.unwrap_or(0)].push(diagnostic);
    }
    let judge = |(listed, diagnostics): (Listed, Vec<&Diagnostic>)| {
        let has_axioms = listed.axioms.is_some();
        let declaration = Declaration::new(text, listed, &diagnostics);
        if has_axioms { declaration } else { declaration.unaudited() }
    };
    let all = listed.into_iter().zip(owned).map(judge);
    all.filter(|found| !found.name.is_empty() || found.verdict < Verdict::Proved).collect()
}
