//! Finds where a tangent touches its circle, when the hypotheses name that point.
//!
//! Written as "the line is one radius from the centre", tangency is then a double root of the
//! equations, and the solver loses half its digits. Written as "the line is perpendicular to the
//! radius at that point", it is a simple root.

use crate::language::{Expr, Word};

/// A point that `facts` put on both the line and the circle.
pub(super) fn point_of_contact<'e>(
    line: &'e Expr,
    circle: &'e Expr,
    facts: &[&'e Expr],
) -> Option<&'e Expr> {
    let [centre, through] = circle.arguments() else { return None };
    let radii: Vec<_> = facts.iter().filter_map(|fact| equal_radii(fact, centre)).collect();
    let triples: Vec<_> = facts.iter().filter_map(|fact| collinear(fact)).collect();
    let on_circle = closure(vec![through], &radii);
    closure(line.arguments().iter().collect(), &triples).into_iter().find(|p| on_circle.contains(p))
}

/// Adds the last point of every group whose other points are members.
fn closure<'e, const N: usize>(
    mut members: Vec<&'e Expr>,
    groups: &[[&'e Expr; N]],
) -> Vec<&'e Expr> {
    loop {
        let count = members.len();
        for group in groups {
            let mut outside = group.iter().filter(|point| !members.contains(point));
            if let (Some(point), None) = (outside.next(), outside.next()) {
                members.push(point);
            }
        }
        if members.len() == count {
            return members;
        }
    }
}

/// Two points that a fact puts equally far from the centre.
fn equal_radii<'e>(fact: &'e Expr, centre: &Expr) -> Option<[&'e Expr; 2]> {
    let far_end = |e: &'e Expr| match (e.word()?, e.arguments()) {
        (Word::Dist | Word::Circle, [a, b]) if a == centre => Some(b),
        (Word::Dist, [a, b]) if b == centre => Some(a),
        _ => None,
    };
    match (fact.word()?, fact.arguments()) {
        (Word::OnCircle, [point, circle]) => Some([point, far_end(circle)?]),
        (Word::Eq, [x, y]) => Some([far_end(x)?, far_end(y)?]),
        (Word::Midpoint, [middle, a, b]) if middle == centre => Some([a, b]),
        _ => None,
    }
}

/// Three points that a fact puts on one line.
fn collinear(fact: &Expr) -> Option<[&Expr; 3]> {
    let [a, b, c] = match (fact.word()?, fact.arguments()) {
        (Word::Collinear | Word::Between | Word::Midpoint, [a, b, c]) => [a, b, c],
        (Word::OnLine, [point, line]) => {
            [point, line.arguments().first()?, line.arguments().last()?]
        }
        _ => return None,
    };
    (a != b && b != c && c != a).then_some([a, b, c])
}
