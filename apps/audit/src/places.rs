//! Whether points and lines coincide in every figure.

use geoint_engine::figure::{Figure, Truth};
use geoint_engine::language::{Expr, Word};
use geoint_verifier::matching::Shape;

/// The most words and names in a construction that is written out in full.
const MOST_WORDS: usize = 400;

fn always(figures: &[Figure], word: Word, arguments: &[&Expr]) -> bool {
    let claim = Expr::apply(word, arguments.iter().copied().cloned());
    figures.iter().all(|figure| figure.truth(&claim) == Ok(Truth::Holds))
}

pub(crate) fn coincide(figures: &[Figure], a: &Expr, b: &Expr) -> bool {
    always(figures, Word::SamePoint, &[a, b])
}

/// Whether a claim has a line, a length, an arm or a side along a segment's line.
pub(crate) fn speaks_of(figures: &[Figure], claim: &Expr, ends: &[Expr; 2]) -> bool {
    claim.segments().into_iter().any(|(p, q)| {
        !coincide(figures, p, q)
            && ends.iter().all(|end| always(figures, Word::Collinear, &[p, q, end]))
    })
}

/// The point, or the segment's ends.
pub(crate) fn points(shape: &Shape) -> &[Expr] {
    match shape {
        Shape::Point(point) => std::slice::from_ref(point),
        Shape::Segment(ends) => ends,
    }
}

/// Whether it may be walked. A chain of constructions can double in size with each link.
pub(crate) fn is_small(shape: &Shape) -> bool {
    let mut waiting: Vec<&Expr> = points(shape).iter().collect();
    let mut next = || waiting.pop().inspect(|expr| waiting.extend(expr.arguments()));
    (0..MOST_WORDS).any(|_| next().is_none())
}
