//! Whether a record's `figure` and `segments` fit its statement.

use geoint_engine::figure::{Figure, Truth, Value};
use geoint_engine::language::{Expr, Sort, Space, Statement, Word};
use geoint_verifier::record::Record;

use super::{Level, Validation};

/// Whether a rough picture clearly has another order or side than a claim. Its measures may be off.
fn contradicts(picture: &Figure, claim: &Expr, space: Space) -> bool {
    let point = |place: usize| picture.value(&claim.arguments()[place]).ok()?.point();
    let is_outside = |middle, ends: [usize; 2]| match (point(middle), ends.map(point)) {
        (Some(m), [Some(a), Some(b)]) => (a - m).dot(b - m) > 0.0,
        _ => false,
    };
    match claim.word() {
        Some(Word::Between) => is_outside(1, [0, 2]),
        Some(Word::Midpoint | Word::OnSegment) => is_outside(0, [1, 2]),
        Some(Word::SameSide | Word::OppositeSides | Word::Convex) if space == Space::Plane => {
            picture.truth(claim) == Ok(Truth::Fails)
        }
        _ => false,
    }
}

pub(super) fn examine(record: &Record, statement: &Statement, found: &mut Validation) {
    let points = statement.variables.iter().filter(|variable| variable.sort == Sort::Point);
    let points: Vec<&String> = points.map(|point| &point.name).collect();
    let mut warn = |field, complaint: &str, mut names: Vec<&String>| {
        names.sort();
        names.dedup();
        let names: Vec<&str> = names.into_iter().map(String::as_str).collect();
        if !names.is_empty() {
            found.add(Level::Warning, field, format!("{complaint} {}", names.join(", ")));
        }
    };
    let ends = record.segments.iter().flatten().flatten();
    warn("segments", "the statement has no point", ends.filter(|e| !points.contains(e)).collect());
    let (Some(figure), Some(rough)) = (&record.figure, record.picture(statement)) else { return };
    let strangers = figure.keys().filter(|name| !points.contains(name));
    warn("figure", "the statement has no point", strangers.collect());
    let unplaced = points.iter().copied().filter(|point| !figure.contains_key(*point));
    warn("figure", "it has no place for", unplaced.collect());
    let values = rough.iter().map(|place| place.map_or(Value::Real(0.0), Value::Point));
    let picture = Figure::new(values.collect());
    let is_contradicted = |claim: &Expr| {
        claim.variables().iter().all(|var| rough[var.index()].is_some())
            && contradicts(&picture, claim, statement.space)
    };
    let contradicted = statement.hypotheses.iter().filter(|hypothesis| {
        hypothesis.claim.expr.joined_by(Word::And).into_iter().any(is_contradicted)
    });
    warn("figure", "its orders or sides contradict", contradicted.map(|h| &h.name).collect());
}
