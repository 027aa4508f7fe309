//! Definitions, references and the outline.

use geoint_engine::diagnostic::Span;

use crate::document::{Document, Kind, Sense, Theorem};
use crate::library::Declaration;
use crate::{Checks, diagnostics, words};

/// Where something is defined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Definition {
    /// In the same document.
    Here(Span),
    /// In the library's Lean sources.
    Library(Declaration),
}

/// A theorem, or one of its names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    /// The text of the outline's entry.
    pub name: String,
    /// A theorem has none.
    pub kind: Option<Kind>,
    /// A theorem's verdict if it is known, or what a name stands for.
    pub detail: String,
    /// Where its name is written.
    pub title: Span,
    /// All of its text.
    pub span: Span,
    /// The entries under it.
    pub parts: Vec<Heading>,
}

/// Where the name under the cursor is introduced. A theorem or a word may have several forms.
pub fn definitions(document: &Document, checks: &Checks, offset: usize) -> Option<Vec<Definition>> {
    let names = &document.theorem_at(offset)?.names;
    let mark = names.mark_at(offset)?;
    if let Sense::Symbol(symbol) = mark.sense {
        return Some(vec![Definition::Here(names.symbols[symbol].span)]);
    }
    let library = &checks.kernel.lean().ok()?.library;
    let found = match mark.sense {
        Sense::Cited => {
            let variants = words::family(&mark.text)?.variants.iter();
            variants.filter_map(|variant| library.get(variant.name())).collect()
        }
        Sense::Word => words::definitions(&mark.text, library),
        _ => return None,
    };
    Some(found.into_iter().cloned().map(Definition::Library).collect())
}

/// Where the name under the cursor is written: in its theorem, or, for a theorem of the library,
/// in the whole document and by any of its names.
pub fn references(document: &Document, offset: usize, with_definition: bool) -> Option<Vec<Span>> {
    let names = &document.theorem_at(offset)?.names;
    let mark = names.mark_at(offset)?;
    match mark.sense {
        Sense::Symbol(symbol) => {
            let own = names.symbols[symbol].span;
            Some(names.occurrences(symbol).filter(|&span| with_definition || span != own).collect())
        }
        Sense::Cited => {
            let family = |name: &str| words::family(name).map(|family| family.name);
            let wanted = family(&mark.text)?;
            let marks = document.theorems.iter().flat_map(|theorem| &theorem.names.marks);
            let cites =
                marks.filter(|m| m.sense == Sense::Cited && family(&m.text) == Some(wanted));
            Some(cites.map(|mark| mark.span).collect())
        }
        _ => None,
    }
}

/// A heading for each theorem, with its names under it. It shows only verdicts that are known
/// already.
pub fn outline(document: &Document, checks: &Checks) -> Vec<Heading> {
    let checked = diagnostics::known(document, checks);
    let heading = |(theorem, checked): (&Theorem, Option<_>)| Heading {
        name: theorem.name.clone(),
        kind: None,
        detail: diagnostics::verdict(theorem, checked.as_ref())
            .map_or(String::new(), |v| v.to_string()),
        title: theorem.title,
        span: theorem.span,
        parts: parts(theorem),
    };
    document.theorems.iter().zip(checked).map(heading).collect()
}

/// The hypotheses, and what the proof introduces.
fn parts(theorem: &Theorem) -> Vec<Heading> {
    let symbols = theorem.names.symbols.iter();
    symbols
        .filter(|symbol| symbol.kind == Kind::Fact || symbol.line.is_some())
        .map(|symbol| Heading {
            name: symbol.name.clone(),
            kind: Some(symbol.kind),
            detail: symbol.detail.clone(),
            title: symbol.span,
            span: symbol.declaration,
            parts: Vec::new(),
        })
        .collect()
}
