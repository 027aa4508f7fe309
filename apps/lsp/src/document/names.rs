//! The names of one theorem: where each is introduced, and where it is used.

use std::ops::Range;

use geoint_engine::diagnostic::Span;
use geoint_engine::language::{Action, Block, Line};
use geoint_engine::syntax::lexer::TokenKind;

use crate::text::touches;

/// The names of one theorem, and what each of its tokens refers to.
#[derive(Clone, Debug, Default)]
pub struct Names {
    /// The names, in the order in which they are introduced.
    pub symbols: Vec<Symbol>,
    /// One for each token, in order.
    pub marks: Vec<Mark>,
    /// One for each line of the proof, in the order in which they are written.
    pub steps: Vec<Step>,
    /// Where the statement's `:=` ends.
    pub proof: Option<usize>,
}

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A point, given or constructed.
    Point,
    /// An unknown number.
    Number,
    /// Named by `let`, or an unknown vector, line, plane or circle.
    Value,
    /// A hypothesis, or the claim of a `have`.
    Fact,
}

/// A name that a theorem introduces.
#[derive(Clone, Debug)]
pub struct Symbol {
    /// The name as it is written.
    pub name: String,
    /// What it stands for.
    pub kind: Kind,
    /// Where its name is introduced. For `this`, it is the keyword that leaves the name out.
    pub span: Span,
    /// The binder or the line that introduces it.
    pub declaration: Span,
    /// Its type, its claim or its value, as written.
    pub detail: String,
    /// The place of that line in [`Names::steps`].
    pub line: Option<usize>,
    /// The bytes at which it is in scope, though a later fact may hide it.
    pub scope: Range<usize>,
}

/// A token, with what it refers to.
#[derive(Clone, Debug)]
pub struct Mark {
    /// Where it is. For a coordinate such as `A.x`, this covers only the point.
    pub span: Span,
    /// The lexer's class for it.
    pub kind: TokenKind,
    /// A symbol has its usual spelling here.
    pub text: String,
    /// What it refers to.
    pub sense: Sense,
}

/// What a token refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    /// By its place in [`Names::symbols`].
    Symbol(usize),
    /// Cited by a step, and not a fact: so a theorem, if anything.
    Cited,
    /// Part of a claim or a construction, and not a name of this theorem.
    Word,
    /// Anything else, such as a keyword or punctuation.
    Other,
}

/// The parts of one proof line.
#[derive(Clone, Debug)]
pub struct Step {
    /// The whole line.
    pub span: Span,
    /// What justifies it, without any `by`.
    pub reason: Option<Span>,
    /// Whether the reason is a term, straight after `:=`.
    pub lacks_by: bool,
    /// Whether it is under another line, as a part of that one's proof.
    pub is_nested: bool,
    /// The places of the solution's lines that it is written for. The first line of a nested proof
    /// has that of its fact, and a bullet may have none.
    pub places: Vec<usize>,
}

impl Step {
    pub(super) fn at(span: Span) -> Step {
        Step { span, reason: None, lacks_by: false, is_nested: false, places: Vec::new() }
    }
}

impl Names {
    /// Tells each step which of the solution's lines come from it.
    pub(super) fn place_steps(&mut self, lines: &[Line]) {
        self.steps.iter_mut().for_each(|step| step.places.clear());
        let mut ends = Vec::new();
        for (place, line) in lines.iter().enumerate() {
            let stated = match &line.action {
                Action::Block(Block::Nested { end }) => {
                    ends.push(*end);
                    continue;
                }
                Action::Have(claim, _) => Some(claim.span),
                _ => None,
            };
            // The `have` that ends a nested proof in blocks is written only where its claim is.
            let own = ends.pop_if(|end| *end == place).is_none().then_some(line.span);
            for span in own.into_iter().chain(stated) {
                let first = self.steps.partition_point(|step| step.span.end <= span.start);
                let steps = self.steps[first..].iter_mut();
                for step in steps.take_while(|step| step.span.start < span.end) {
                    step.places.extend((step.places.last() != Some(&place)).then_some(place));
                }
            }
        }
    }

    /// The place in the solution of the line that introduces a symbol.
    pub(crate) fn place_of(&self, symbol: &Symbol) -> Option<usize> {
        self.steps[symbol.line?].places.last().copied()
    }

    /// The token under a cursor. Between two, a name is preferred, and then the later.
    pub(crate) fn mark_at(&self, offset: usize) -> Option<&Mark> {
        let near = self.marks.iter().filter(|mark| touches(mark.span, offset));
        near.max_by_key(|mark| mark.kind == TokenKind::Name)
    }

    /// The place in [`symbols`](Self::symbols) of the name under a cursor.
    pub(crate) fn symbol_at(&self, offset: usize) -> Option<usize> {
        match self.mark_at(offset)?.sense {
            Sense::Symbol(symbol) => Some(symbol),
            _ => None,
        }
    }

    /// Where a symbol is written, in order.
    pub(crate) fn occurrences(&self, symbol: usize) -> impl Iterator<Item = Span> {
        let marks = self.marks.iter().filter(move |mark| mark.sense == Sense::Symbol(symbol));
        marks.map(|mark| mark.span)
    }

    /// What can be named at this byte, the latest first.
    pub(crate) fn visible(&self, offset: usize) -> impl Iterator<Item = &Symbol> {
        let mut seen = std::collections::HashSet::new();
        let in_scope = self.symbols.iter().rev().filter(move |s| s.scope.contains(&offset));
        in_scope.filter(move |symbol| seen.insert(&symbol.name))
    }

    /// The place of the last line that starts at or before this byte.
    pub(crate) fn step_before(&self, offset: usize) -> Option<usize> {
        self.steps.partition_point(|step| step.span.start <= offset).checked_sub(1)
    }

    /// Whether this text is a name anywhere in the theorem, after the theorem's own.
    pub(crate) fn has(&self, name: &str) -> bool {
        self.marks.iter().any(|mark| mark.sense != Sense::Other && mark.text == name)
    }
}
