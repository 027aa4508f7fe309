//! Claims that hold in every figure of a problem in coordinates, and may be steps to its answer.

use crate::algebra::{Monomial, Poly};
use crate::figure::explorer::Scalar;
use crate::figure::{Figure, Truth};
use crate::language::{Expr, Sort, Statement, Var, Word};
use crate::reach::fit::Fitter;
use crate::solve::apply;
use crate::solve::outcomes::outcomes;

/// The theorems that give the distances to the foci.
pub(super) const FOCAL: [&str; 3] = ["ellipse_foci", "hyperbola_foci", "parabola_focus"];

/// The most formulas for what is asked that are tried.
const MOST_FORMULAS: usize = 3;

/// The most vectors whose dot products are tried.
const MOST_ARROWS: usize = 5;

pub(super) const AXES: [Word; 2] = [Word::Abscissa, Word::Ordinate];

pub(in crate::solve) fn squared(number: &Expr) -> Expr {
    apply(Word::Pow, [number, &Expr::numeral(2u8)])
}

/// The exact value of a number that is the same in every figure.
fn constant(number: &Expr, figures: &[Figure]) -> Option<Expr> {
    let [only] = &outcomes(std::slice::from_ref(number), figures)?[..] else { return None };
    only.exact()?.pop()
}

/// The claim that gives a number or its square, outright or as a multiple of one of some units.
pub(in crate::solve) fn valued(
    number: &Expr,
    degree: u8,
    units: &[Expr],
    figures: &[Figure],
) -> Option<Expr> {
    let forms = [(number.clone(), degree), (squared(number), 2 * degree)];
    let outright =
        forms.iter().find_map(|(x, _)| Some(apply(Word::Eq, [x, &constant(x, figures)?])));
    outright.or_else(|| {
        forms.iter().find_map(|(x, degree)| {
            units.iter().take_while(|unit| *unit != number).find_map(|unit| {
                let power = if *degree == 1 {
                    unit.clone()
                } else {
                    apply(Word::Pow, [unit, &Expr::numeral(*degree)])
                };
                let ratio = constant(&apply(Word::Div, [x, &power]), figures)?;
                let value = if ratio == Expr::numeral(1u8) {
                    power
                } else {
                    apply(Word::Mul, [&ratio, &power])
                };
                Some(apply(Word::Eq, [x, &value]))
            })
        })
    })
}

/// An equation for an absolute value without its bars, if that holds in every figure.
pub(super) fn signed(claim: Expr, figures: &[Figure]) -> Expr {
    let [size, value] = claim.arguments() else { return claim };
    let bare =
        (size.word() == Some(Word::Abs)).then(|| apply(Word::Eq, [&size.arguments()[0], value]));
    bare.filter(|bare| holds(bare, figures)).unwrap_or(claim)
}

pub(in crate::solve) fn holds(claim: &Expr, figures: &[Figure]) -> bool {
    figures.iter().all(|figure| figure.truth(claim) == Ok(Truth::Holds))
}

pub(super) fn pairs(points: &[Expr]) -> impl Iterator<Item = [Expr; 2]> {
    (0..points.len())
        .flat_map(move |i| (0..i).map(move |j| [j, i].map(|place| points[place].clone())))
}

/// The pairs of points that satisfy one equation.
fn chords(statement: &Statement, points: &[Expr]) -> Vec<[Expr; 2]> {
    let stated = statement.hypotheses.iter().flat_map(|h| h.claim.expr.joined_by(Word::And));
    let equations =
        Vec::from_iter(stated.filter_map(Expr::curve).filter(|e| e.has(|word| word == Word::Pow)));
    let is_chord = |[a, b]: &[Expr; 2]| {
        equations.iter().any(|&equation| {
            let moved = equation.substitute(&|var| {
                Some(Expr::var(var)).filter(|own| own != a).unwrap_or(b.clone())
            });
            moved != *equation && equations.contains(&&moved)
        })
    };
    pairs(points).filter(is_chord).collect()
}

pub(super) fn of_sort(statement: &Statement, sort: Sort) -> Vec<Expr> {
    let variables = (0..).map(Var).zip(&statement.variables);
    variables.filter(|(_, v)| v.sort == sort).map(|(var, _)| Expr::var(var)).collect()
}

/// The lengths, areas, roots and sizes that a statement speaks of, each after those within it.
fn spoken_of(statement: &Statement) -> Vec<Expr> {
    use Word::{Abs, Dist, DistToLine, Sqrt, TriangleArea};
    let mut numbers = Vec::new();
    for claim in statement.hypotheses.iter().map(|h| &h.claim).chain([&statement.goal]) {
        let start = numbers.len();
        claim.expr.walk(&mut |part| {
            let is_wanted =
                matches!(part.word(), Some(Abs | Dist | DistToLine | Sqrt | TriangleArea));
            if is_wanted && !part.variables().is_empty() && !numbers.contains(part) {
                numbers.insert(start, part.clone());
            }
        });
    }
    numbers
}

/// An equation for a number, or else for its square, in terms of one of some scalars, or in each.
fn in_terms_of(fitter: &mut Fitter, number: &Expr, scalars: &[Expr], degree: usize) -> Vec<Expr> {
    let atom = fitter.atom(number);
    let others = Vec::from_iter(scalars.iter().filter(|s| *s != number).map(|s| fitter.atom(s)));
    let claim = |equation: Poly| {
        let power = vec![atom; equation.degree_in(atom)];
        let (times, rest) = equation.divide(&power);
        let own = fitter.write(&Monomial::of(power).into());
        match times.inverse() {
            Some(inverse) => apply(Word::Eq, [&own, &fitter.write(&-(&rest * &inverse))]),
            None => apply(
                Word::Eq,
                [&apply(Word::Mul, [&own, &fitter.write(&times)]), &fitter.write(&-rest)],
            ),
        }
    };
    let mut claims = Vec::new();
    for (power, degree) in [(1, 1), (1, degree), (2, degree)] {
        let equations = others
            .iter()
            .filter_map(|&other| fitter.equation(atom, &[power], (&[other], &[]), degree));
        for own in equations.map(claim) {
            claims.extend((!claims.contains(&own)).then_some(own));
        }
    }
    claims
}

/// Formulas in one scalar that hold in some figures: a few for what is asked, and one for each length.
pub(super) fn formulas(statement: &Statement, figures: &[Figure], asked: &Expr) -> Vec<Expr> {
    let scalars = Vec::from_iter(Scalar::all(statement).into_iter().map(Scalar::expr));
    let (mut fitter, mut claims) = (Fitter::new(figures), Vec::new());
    for number in spoken_of(statement).iter().filter(|number| *number != asked) {
        claims.extend(in_terms_of(&mut fitter, number, &scalars, 2).into_iter().take(1));
    }
    claims.extend(in_terms_of(&mut fitter, asked, &scalars, 4).into_iter().take(MOST_FORMULAS));
    claims
}

/// Claims that may lead from the formulas of a witness to the hypotheses that it is to satisfy.
pub(crate) fn on_the_way(
    statement: &Statement,
    figures: &[Figure],
    samples: &[Figure],
) -> Vec<Expr> {
    let scalars = Vec::from_iter(Scalar::all(statement).into_iter().map(Scalar::expr));
    let mut fitter = Fitter::new(samples);
    let formula = |number: Expr| {
        let fixed = constant(&number, figures).map(|value| apply(Word::Eq, [&number, &value]));
        fixed.or_else(|| in_terms_of(&mut fitter, &number, &scalars, 2).into_iter().next())
    };
    spoken_of(statement)
        .into_iter()
        .filter_map(formula)
        .filter(|claim| holds(claim, figures))
        .collect()
}

/// The dot products of the vectors that a statement speaks of, and the lengths of its sums.
fn of_vectors(statement: &Statement) -> Vec<Expr> {
    let (mut arrows, mut norms) = (Vec::new(), Vec::new());
    for claim in statement.hypotheses.iter().map(|h| &h.claim).chain([&statement.goal]) {
        claim.expr.walk(&mut |part| match part.word() {
            Some(Word::Arrow) if !arrows.contains(part) => arrows.push(part.clone()),
            Some(Word::VectorAdd | Word::VectorSub) => norms.push(apply(Word::Norm, [part])),
            _ => {}
        });
    }
    let arrows = &arrows[..arrows.len().min(MOST_ARROWS)];
    pairs(arrows).map(|both| Expr::apply(Word::Dot, both)).chain(norms).collect()
}

/// For a triangle that is to be solved: the relations that turn angles into sides, which hold in any
/// triangle, and the numbers that are worth finding.
fn of_triangle([a, b, c]: [&Expr; 3]) -> (Vec<Expr>, Vec<Expr>) {
    let (mut claims, mut numbers) = (Vec::new(), Vec::new());
    let (side, times) =
        (|p, q| apply(Word::Dist, [p, q]), |x: Expr, y: Expr| Expr::apply(Word::Mul, [x, y]));
    for [a, b, c] in [[a, b, c], [b, c, a], [c, a, b]] {
        let [at_a, at_b, at_c] =
            [[b, a, c], [a, b, c], [a, c, b]].map(|arms| apply(Word::Angle, arms));
        let by = |ratio| {
            [(b, &at_b), (c, &at_c)].map(|(end, at)| times(side(a, end), apply(ratio, [at])))
        };
        claims.push(apply(Word::Eq, [&Expr::apply(Word::Add, by(Word::Cos)), &side(b, c)]));
        claims.push(Expr::apply(Word::Eq, by(Word::Sin)));
        numbers.extend([apply(Word::Cos, [&at_a]), apply(Word::Sin, [&at_a]), at_a]);
        numbers.extend([Word::Mul, Word::Add].map(|word| apply(word, [&side(a, b), &side(a, c)])));
    }
    (claims, numbers)
}

/// The same claims for a problem with no coordinates, whose figures lie anywhere.
fn without_coordinates(statement: &Statement, figures: &[Figure]) -> Vec<Expr> {
    let (mut claims, mut numbers) = (Vec::new(), of_vectors(statement));
    let points = of_sort(statement, Sort::Point);
    if let ([a, b, c, ..], true) = (&points[..], numbers.is_empty()) {
        (claims, numbers) = of_triangle([a, b, c]);
    }
    numbers.extend(pairs(&points).map(|ends| Expr::apply(Word::Dist, ends)));
    numbers.extend(of_sort(statement, Sort::Real));
    claims.extend(numbers.iter().filter_map(|number| valued(number, 1, &[], figures)));
    claims
}

/// The claims, in the order in which a pupil would try them.
pub(super) fn all(statement: &Statement, figures: &[Figure]) -> Vec<Expr> {
    let (unknowns, points) = (of_sort(statement, Sort::Real), of_sort(statement, Sort::Point));
    if !points.is_empty() && !statement.has_coordinates() {
        return without_coordinates(statement, figures);
    }
    let coordinates =
        Vec::from_iter(points.iter().flat_map(|point| AXES.map(|axis| apply(axis, [point]))));
    let lengths = pairs(&points).map(|ends| Expr::apply(Word::Dist, ends));
    let chords = chords(statement, &points);
    let orders = chords
        .iter()
        .flat_map(|[a, b]| points.iter().map(move |point| apply(Word::Between, [a, point, b])));
    let (mut roots, mut signs, zero) = (Vec::new(), Vec::new(), Expr::numeral(0u8));
    for claim in statement.hypotheses.iter().map(|h| &h.claim).chain([&statement.goal]) {
        claim.expr.walk(&mut |part| {
            if part.word() == Some(Word::Sqrt) && !roots.contains(part) {
                roots.push(part.clone());
            } else if let (Some(Word::Abs), [inner]) = (part.word(), part.arguments()) {
                let both = [[&zero, inner], [inner, &zero]].map(|sides| apply(Word::Lt, sides));
                signs.extend(Vec::from_iter(both.into_iter().filter(|sign| !signs.contains(sign))));
            }
        });
    }
    let vieta = chords.iter().flat_map(|ends| {
        AXES.into_iter().flat_map(move |axis| {
            let both = ends.each_ref().map(|end| apply(axis, [end]));
            [(Expr::apply(Word::Add, both.clone()), 1), (Expr::apply(Word::Mul, both), 2)]
        })
    });
    let triangles = statement.hypotheses.iter().map(|h| &h.claim.expr);
    let areas = triangles.filter(|claim| claim.word() == Some(Word::Triangle));
    let areas =
        areas.map(|corners| (Expr::apply(Word::TriangleArea, corners.arguments().to_vec()), 2));
    let plain =
        lengths.chain(roots).chain(unknowns.iter().cloned()).chain(coordinates.iter().cloned());
    let numbers = vieta.chain(areas).chain(plain.map(|number| (number, 1)));
    let units = [unknowns.clone(), coordinates.clone()].concat();
    let values = numbers.filter_map(|(number, degree)| valued(&number, degree, &units, figures));
    signs.into_iter().chain(orders).filter(|claim| holds(claim, figures)).chain(values).collect()
}
