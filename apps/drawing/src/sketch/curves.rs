//! Axes, given coordinates, and the curves that the equations of points describe.

mod named;
mod plot;

use geoint_engine::figure::plane::{partway, share};
use geoint_engine::figure::vector::Vector;
use geoint_engine::language::{Expr, Kind, Sort, Var, Word, Written};

use super::Part;
use super::pen::{Pen, apply};
use crate::flat::bounds;
use crate::text::Text;
use plot::{Equation, Window};

/// The most curves in a picture.
const MOST: usize = 12;

/// Draws all that comes of coordinates, and gives the item that shows each claim that one does.
pub(super) fn plot<'a>(pen: &mut Pen<'a>, values: bool) -> Vec<(&'a Expr, usize)> {
    let statement = &pen.solution.statement;
    if !statement.has_coordinates() || pen.sketch.is_solid {
        return Vec::new();
    }
    // What a word such as `Focus` says of a point's coordinates is for the solution to find.
    let claims = Vec::from_iter(statement.hypotheses.iter().flat_map(|h| as_stated(&h.claim.expr)));
    let mut shown = if values { coordinates(pen, &claims) } else { Vec::new() };

    // Equations that differ only in their point are one curve.
    let mut curves: Vec<(Expr, Equation, Vec<&Expr>)> = Vec::new();
    let named = named::equations(statement);
    let stated =
        claims.iter().filter_map(|&claim| Some((claim, traveller(pen, claim)?, Some(claim))));
    let unstated = named.iter().map(|curve| (&curve.equation, named::TRAVELLER, curve.claim));
    for (equation, point, claim) in stated.chain(unstated) {
        let form = at_moving(equation, point);
        match curves.iter_mut().find(|curve| curve.0 == form) {
            Some(curve) => curve.2.extend(claim),
            None => curves.push((
                form,
                Equation::new(equation, point, pen.figure),
                Vec::from_iter(claim),
            )),
        }
    }
    let is_given = |form: &Expr| {
        named
            .iter()
            .all(|curve| curve.is_given || at_moving(&curve.equation, named::TRAVELLER) != *form)
    };
    curves.truncate(MOST);
    let window = window(pen, curves.iter().map(|curve| &curve.1), !named.is_empty());
    for (form, equation, claims) in curves {
        let branches = equation.branches(window).into_iter();
        let branches = branches.map(|branch| branch.iter().map(|p| [p.x, p.y]).collect()).collect();
        let text = caption(pen, &form).filter(|_| values && is_given(&form));
        let has_text = text.is_some();
        let item = pen.sketch.add(Part::Curve { branches, text }, 0);
        shown.extend(claims.into_iter().filter(|_| has_text).map(|claim| (claim, item)));
        pen.sketch.coefficients.extend(form.variables().into_iter().map(Expr::var));
    }
    let sketch = &mut *pen.sketch;
    let names_origin = sketch.until(0).all(|part| {
        !matches!(part, Part::Point { at, name, .. } if name == "O" || sketch.places[*at].norm() <= sketch.near)
    });
    let margin = Vector::new(1.0, 1.0, 0.0) * (0.04 * window.size());
    let window = [window.low - margin, window.high + margin].map(|corner| [corner.x, corner.y]);
    sketch.add(Part::Axes { window, names_origin }, 0);
    shown
}

/// The parts of a claim, without those within a derived word, unless it puts a point on a curve.
fn as_stated(claim: &Expr) -> Vec<&Expr> {
    let is_whole = |written: &Written| {
        !["∈", "Chord", "OnLeftBranch", "OnRightBranch"].contains(&written.word.name)
    };
    match claim.word() {
        _ if claim.written().is_some_and(is_whole) => Vec::new(),
        Some(Word::And) => claim.arguments().iter().flat_map(as_stated).collect(),
        _ => vec![claim],
    }
}

/// An equation, with the moving point in place of its own.
fn at_moving(equation: &Expr, point: Var) -> Expr {
    equation.substitute(&|var| {
        if var == point { Expr::apply(Word::Moving, []) } else { Expr::var(var) }
    })
}

/// The one point of an equation in both of its coordinates.
fn traveller(pen: &Pen, claim: &Expr) -> Option<Var> {
    let is_point = |var: &Var| pen.solution.variables[var.index()].sort == Sort::Point;
    let points: Vec<_> = claim.variables().into_iter().filter(is_point).collect();
    let has_both =
        [Word::Abscissa, Word::Ordinate].iter().all(|&axis| claim.has(|word| word == axis));
    let is_curve =
        claim.word() == Some(Word::Eq) && has_both && points.iter().all(|&p| p == points[0]);
    points.first().copied().filter(|_| is_curve)
}

/// A formula without the likes of `y² / 1`, `−1x` and `+ (−6)`, which come of putting numbers in a form.
fn tidied(formula: &Expr) -> Expr {
    let Some(word) = formula.word() else { return formula.clone() };
    let (one, parts) = (Expr::numeral(1u8), Vec::from_iter(formula.arguments().iter().map(tidied)));
    match (word, &parts[..]) {
        (Word::Div, [x, divisor]) if *divisor == one => x.clone(),
        (Word::Mul, [k, x]) if *k == one => x.clone(),
        (Word::Mul, [k, x]) if *k == apply(Word::Neg, [&one]) => apply(Word::Neg, [x]),
        (Word::Add, [x, y]) if y.word() == Some(Word::Neg) => {
            apply(Word::Sub, [x, &y.arguments()[0]])
        }
        _ => Expr::apply(word, parts),
    }
}

/// An equation in `x` and `y`.
fn caption(pen: &Pen, equation: &Expr) -> Option<Text> {
    let leaf = |e: &Expr| match (e.word(), e.arguments().first().and_then(Expr::word)) {
        (Some(Word::Abscissa), Some(Word::Moving)) => Some(Text::name("x")),
        (Some(Word::Ordinate), Some(Word::Moving)) => Some(Text::name("y")),
        (None, _) => Text::number(e, &pen.solution.variables),
        _ => None,
    };
    let [left, right] =
        [0, 1].map(|side| Text::formula(&tidied(&equation.arguments()[side]), &leaf));
    Some(left?.and(" = ").then(right?))
}

/// Writes each point's coordinates after its name, where both are given.
fn coordinates<'a>(pen: &mut Pen, claims: &[&'a Expr]) -> Vec<(&'a Expr, usize)> {
    let mut shown = Vec::new();
    for (index, item) in pen.sketch.items.iter_mut().enumerate() {
        let Part::Point { at, text, name } = &mut item.part else { continue };
        let point = &pen.sketch.points[*at];
        let given = [Word::Abscissa, Word::Ordinate].map(|axis| {
            claims.iter().find_map(|&claim| {
                let (Some(Word::Eq), [left, right]) = (claim.word(), claim.arguments()) else { return None };
                let is_coordinate = |e: &Expr| matches!(e.kind(), Kind::Apply(word, of) if *word == axis && of[0] == *point);
                let (_, value) = [(left, right), (right, left)].into_iter().find(|s| is_coordinate(s.0))?;
                Some((claim, Text::number(value, &pen.solution.variables)?))
            })
        });
        let [Some((first, x)), Some((second, y))] = given else { continue };
        if name != "O" || pen.sketch.places[*at].norm() > pen.sketch.near {
            *text = text.clone().and("(").then(x).and(", ").then(y).and(")");
        }
        shown.extend([(first, index), (second, index)]);
    }
    shown
}

/// A box with the origin, the points, the circles and the telling parts of the curves. If it
/// `is_even`, a parabola is shown equally far on both sides, and a line where it is nearest the origin.
fn window<'e>(
    pen: &Pen,
    equations: impl Iterator<Item = &'e Equation<'e>>,
    is_even: bool,
) -> Window {
    let sketch = &*pen.sketch;
    let mut kept: Vec<Vector> = sketch.named(usize::MAX).map(|node| sketch.places[node]).collect();
    kept.push(Vector::default());
    for part in sketch.until(usize::MAX) {
        if let Part::Circle { centre, radius } = *part {
            let corner = Vector::new(1.0, 1.0, 0.0) * sketch.radii[radius];
            kept.extend([sketch.places[centre] + corner, sketch.places[centre] - corner]);
        }
    }
    let wide = Window::around(bounds(kept.iter().copied()), 2.5);
    let farthest = kept.iter().map(|point| point.norm()).fold(0.0, f64::max);
    let farthest = if farthest > 0.0 { farthest } else { 0.2 * wide.size() };
    for equation in equations {
        let branches = equation.branches(wide);
        // The branches of a hyperbola are shown equally far.
        if branches.len() > 1 {
            let nearest = branches.iter().flatten().map(|p| p.norm()).fold(f64::INFINITY, f64::min);
            let reach = equation.own().norm().max(1.35 * nearest);
            kept.extend(branches.iter().flatten().filter(|point| point.norm() <= reach));
        } else if is_even {
            let lines =
                branches.iter().filter_map(|branch| <[Vector; 2]>::try_from(&branch[..]).ok());
            kept.extend(lines.map(|ends| partway(ends, share(Vector::default(), ends))));
            kept.extend(branches.iter().flatten().filter(|point| point.norm() <= farthest));
        }
        kept.extend(branches.iter().filter(|branch| branch.len() > 2).flat_map(|b| landmarks(b)));
    }
    Window::around(bounds(kept), 0.16)
}

/// All of a closed branch, or else its turning points and its point nearest the origin.
fn landmarks(branch: &[Vector]) -> Vec<Vector> {
    if branch.first() == branch.last() {
        return branch.to_vec();
    }
    let turns = |three: &&[Vector]| {
        let (u, v) = (three[1] - three[0], three[2] - three[1]);
        u.x * v.x < 0.0 || u.y * v.y < 0.0
    };
    let nearest = branch.iter().copied().min_by(|a, b| a.norm().total_cmp(&b.norm()));
    branch.windows(3).filter(turns).map(|three| three[1]).take(2).chain(nearest).collect()
}
