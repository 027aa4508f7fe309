//! Renames a point, a number or a fact, unless that could change what its theorem says.

use geoint_engine::certificate;
use geoint_engine::diagnostic::Span;
use geoint_engine::syntax::lexer::{self, TokenKind};
use geoint_engine::syntax::{layout, limits, vocabulary};

use crate::document::{Document, Kind, Names};
use crate::text::Edit;
use crate::words;

/// The name under the cursor, or why it cannot be renamed.
pub(crate) fn prepare(document: &Document, offset: usize) -> Result<Span, String> {
    target(document, offset).map(|(_, _, span)| span)
}

/// The edits, in order, or why they are refused.
pub fn rename(document: &Document, offset: usize, new: &str) -> Result<Vec<Edit>, String> {
    let (names, symbol, span) = target(document, offset)?;
    if document.text.slice(span) == new {
        return Ok(Vec::new());
    }
    check_name(new, names.symbols[symbol].kind)?;
    if names.has(new) {
        return Err(format!("`{new}` is already used in this theorem: choose another name"));
    }
    Ok(names.occurrences(symbol).map(|span| Edit { span, text: new.to_owned() }).collect())
}

fn target(document: &Document, offset: usize) -> Result<(&Names, usize, Span), String> {
    let nothing = "only a theorem's own points, numbers and facts can be renamed";
    let theorem = document.theorem_at(offset).ok_or(nothing)?;
    let names = &theorem.names;
    let (symbol, mark) = names.symbol_at(offset).zip(names.mark_at(offset)).ok_or(nothing)?;
    if theorem.beyond.is_some() {
        return Err("this theorem goes beyond Geoint's language: rename with Lean's server".into());
    }
    if document.text.slice(names.symbols[symbol].span) != mark.text {
        return Err("this fact has no name: write one in the line that gives it".into());
    }
    Ok((names, symbol, mark.span))
}

/// Refuses what Geoint or Lean would not read as a name of this kind.
fn check_name(name: &str, kind: Kind) -> Result<(), String> {
    let tokens = lexer::tokens(name);
    if !matches!(tokens[..], [only] if only.kind == TokenKind::Name && only.is(name))
        || name.contains('.')
    {
        return Err("a name is a letter, then any letters, digits, subscripts, `_` and `'`".into());
    }
    limits::NAME.check(name.chars().count(), Span::default()).map_err(|fault| fault.message)?;
    let keywords =
        [layout::STEPS, layout::OPENINGS, layout::OTHER_COMMANDS, &["this", "inl", "inr"]];
    if vocabulary::is_keyword(name)
        || certificate::is_keyword(name)
        || keywords.concat().contains(&name)
    {
        return Err(format!("`{name}` is a keyword: choose another name"));
    }
    if kind != Kind::Fact && (vocabulary::is_reserved(name) || words::NAMES.contains(name)) {
        return Err(format!("`{name}` is a word of the language: choose another name"));
    }
    Ok(())
}
