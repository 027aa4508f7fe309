//! Picks the word that a name stands for, by the sorts of its arguments.

use super::scope::describe;
use crate::diagnostic::{Diagnostic, Span};
use crate::language::{Expr, Sort, Space, Word};
use crate::syntax::tree::Name;
use crate::syntax::vocabulary;

/// An expression with its sort, and where it is written.
#[derive(Clone)]
pub struct Sorted {
    pub expr: Expr,
    pub sort: Sort,
    pub span: Span,
}

impl Sorted {
    /// The expression, if it has this sort.
    pub fn of_sort(self, sort: Sort) -> Result<Expr, Diagnostic> {
        if self.sort == sort { Ok(self.expr) } else { Err(self.mismatch(&[sort])) }
    }

    /// `(x, y)` is a point, unless only a vector can stand in its place.
    pub fn pair_as_vector(self) -> Sorted {
        if self.expr.word() != Some(Word::PointAt) {
            return self;
        }
        let expr = Expr::apply(Word::VectorOf, self.expr.arguments().iter().cloned());
        Sorted { expr, sort: Sort::Vector, ..self }
    }

    fn mismatch(&self, sorts: &[Sort]) -> Diagnostic {
        let expected = alternatives(sorts.iter().map(|&sort| describe(sort).to_owned()));
        Diagnostic::new(self.span, format!("expected {expected}, found {}", describe(self.sort)))
    }
}

pub const FRAME_FIRST: &str = "in space, write `let F := frame O X Y Z`, then `F.coords A`";

/// Applies the word called `head`, in a term that covers `span`.
pub fn apply(head: Name, mut arguments: Vec<Sorted>, span: Span) -> Result<Sorted, Diagnostic> {
    let find = |arguments: &[Sorted]| {
        let sorts = || arguments.iter().map(|argument| &argument.sort);
        vocabulary::meanings(head.text).find(|word| word.arguments().iter().eq(sorts()))
    };
    if find(&arguments).is_none() {
        let vectors = Vec::from_iter(arguments.iter().cloned().map(Sorted::pair_as_vector));
        if find(&vectors).is_some() {
            arguments = vectors;
        }
    }
    let word = match find(&arguments) {
        Some(word) => word,
        None => {
            arguments.reverse();
            let flipped = find(&arguments).filter(|word| word.is_reversible());
            flipped.ok_or_else(|| {
                arguments.reverse();
                misuse(head, &arguments, span)
            })?
        }
    };
    let expr = Expr::apply(word, arguments.into_iter().map(|argument| argument.expr));
    Ok(Sorted { expr, sort: word.sort(), span })
}

/// Refuses a word that has no meaning in this space.
pub fn check_space(head: Name, space: Space) -> Result<(), Diagnostic> {
    let Some(word) = vocabulary::meanings(head.text).next() else { return Ok(()) };
    let Some(only) = word.only_in().filter(|&only| only != space) else { return Ok(()) };
    let name = if word == Word::PointAt { "(x, y)" } else { head.text };
    let refusal = Diagnostic::new(head.span, format!("`{name}` is only for {}", only.name()));
    Err(match word {
        Word::Circle | Word::Concyclic | Word::Tangent => refusal
            .note("in space, a centre and a point do not fix a circle")
            .hint("state equal distances from the centre, with `Coplanar`"),
        Word::Abscissa | Word::Ordinate | Word::PointAt => refusal.hint(FRAME_FIRST),
        Word::Frame => refusal.hint("in the plane, write `A.x` and `A.y`"),
        _ if only == Space::Solid => refusal.hint("declare the points as `Point3`"),
        _ => refusal,
    })
}

/// Says why no meaning of `head` takes these arguments.
fn misuse(head: Name, arguments: &[Sorted], span: Span) -> Diagnostic {
    let signatures: Vec<_> = vocabulary::meanings(head.text).map(Word::arguments).collect();
    let takes = alternatives(signatures.iter().map(|sorts| describe_all(sorts)));
    let takes = format!("`{}` takes {takes}", head.text);
    let mut fitting: Vec<_> = signatures.iter().filter(|s| s.len() == arguments.len()).collect();
    for (index, argument) in arguments.iter().enumerate() {
        let expected: Vec<_> = fitting.iter().map(|sorts| sorts[index]).collect();
        if !expected.is_empty() && !expected.contains(&argument.sort) {
            return argument.mismatch(&expected).note(takes);
        }
        fitting.retain(|sorts| sorts[index] == argument.sort);
    }
    let given = match arguments.len() {
        0 => "no arguments".to_owned(),
        1 => "1 argument".to_owned(),
        count => format!("{count} arguments"),
    };
    let fault = Diagnostic::new(span, format!("{takes}, but has {given}"));
    match arguments {
        [] => fault.hint("put an argument of several words in brackets, as in `sin (-x)`"),
        _ => fault,
    }
}

fn describe_all(sorts: &[Sort]) -> String {
    let runs = sorts.chunk_by(PartialEq::eq).map(|run| match run.len() {
        1 => describe(run[0]).to_owned(),
        count => format!("{count} {}s", describe(run[0]).trim_start_matches("a ")),
    });
    match sorts {
        [] => "nothing".to_owned(),
        _ => runs.collect::<Vec<_>>().join(" and "),
    }
}

/// Joins descriptions with "or", leaving out repeats.
fn alternatives(descriptions: impl Iterator<Item = String>) -> String {
    let mut descriptions: Vec<_> = descriptions.collect();
    descriptions.dedup();
    let is_compound = descriptions.iter().any(|description| description.contains(" and "));
    descriptions.join(if is_compound { ", or " } else { " or " })
}
