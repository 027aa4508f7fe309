//! Puts a rule of the library in the terms of a workbook's figure.
//!
//! The library says that points are on a circle by `dist O A = dist O B`, and measures a distance
//! to a plane through a foot. A workbook says that the points are on the circle, with no radii
//! drawn, and does not name the foot.

use geoint_engine::language::{Expr, Word};

/// Replaces each part for which `with` has a replacement.
fn rewritten(expr: &Expr, with: &impl Fn(&Expr) -> Option<Expr>) -> Expr {
    let parts = expr.arguments().iter().map(|part| rewritten(part, with));
    with(expr).or_else(|| Some(Expr::apply(expr.word()?, parts))).unwrap_or_else(|| expr.clone())
}

fn replace(claims: &[Expr], old: &Expr, new: &Expr) -> Vec<Expr> {
    let with = |part: &Expr| (part == old).then(|| new.clone());
    claims.iter().map(|claim| rewritten(claim, &with)).collect()
}

fn mentions(claims: &[Expr], point: &Expr) -> bool {
    claims.iter().any(|claim| claim.variables().contains(&point.variables()[0]))
}

fn circles(claims: &[Expr]) -> Vec<Expr> {
    let mut circles = Vec::new();
    let mut note = |part: &Expr| {
        circles.extend((part.word() == Some(Word::Circle)).then(|| part.clone()));
    };
    claims.iter().for_each(|claim| claim.walk(&mut note));
    circles
}

/// The O, A and B of `dist O A = dist O B`.
fn radii(claim: &Expr) -> Option<[&Expr; 3]> {
    let [one, other] = claim.arguments() else { return None };
    let words = [claim, one, other].map(Expr::word);
    let ([o, a], [centre, b]) = (one.arguments(), other.arguments()) else { return None };
    (words == [Word::Eq, Word::Dist, Word::Dist].map(Some) && o == centre).then_some([o, a, b])
}

fn on_circle(centre: &Expr, point: &Expr) -> Expr {
    let circle = Expr::apply(Word::Circle, [centre.clone(), point.clone()]);
    Expr::apply(Word::OnCircle, [point.clone(), circle])
}

/// A rule about circles, with premises that its points are on the circle in place of equal radii.
/// The last claim is the conclusion.
pub(crate) fn with_stated_circles(mut claims: Vec<Expr>) -> Vec<Expr> {
    // A point that only names the circle may as well be one that the rule puts on it.
    for circle in circles(&claims) {
        let [centre, name] = circle.arguments() else { continue };
        let premises = &claims[..claims.len() - 1];
        let twin = premises.iter().filter_map(radii).find(|[o, _, b]| (*o, *b) == (centre, name));
        if let Some([_, twin, _]) = twin {
            claims = replace(&claims, name, twin);
        }
    }
    let named = circles(&claims);
    let conclusion = claims.pop();
    let members = claims.iter().flat_map(|premise| match radii(premise) {
        Some([centre, a, b]) => vec![on_circle(centre, a), on_circle(centre, b)],
        None => vec![premise.clone()],
    });
    let names =
        named.iter().map(|circle| on_circle(&circle.arguments()[0], &circle.arguments()[1]));
    let mut restated = Vec::new();
    for premise in members.chain(names) {
        if !restated.contains(&premise) {
            restated.push(premise);
        }
    }
    restated.extend(conclusion);
    restated
}

/// A rule with the distance from P to a plane in place of `dist P H`, for each premise that H is
/// the foot of P and is used for nothing else. The last claim is the conclusion.
pub(crate) fn without_feet(claims: Vec<Expr>) -> Vec<Expr> {
    let restated = |place: usize| {
        let (Some(Word::SamePoint), [name, foot]) =
            (claims[place].word(), claims[place].arguments())
        else {
            return None;
        };
        let (Some(Word::FootOnPlane), [point, plane]) = (foot.word(), foot.arguments()) else {
            return None;
        };
        let rest = replace(
            &[&claims[..place], &claims[place + 1..]].concat(),
            &Expr::apply(Word::Dist, [point.clone(), name.clone()]),
            &Expr::apply(Word::DistToPlane, [point.clone(), plane.clone()]),
        );
        (!mentions(&rest, name)).then_some(rest)
    };
    match (0..claims.len() - 1).find_map(restated) {
        Some(fewer) => without_feet(fewer),
        None => claims,
    }
}
