//! Writes a whole figure in terms of the value that it is to have.

use super::extent::{Margins, SIMPLE, optima};
use super::fit::Fitter;
use super::{restated, value};
use crate::algebra::{Atom, Poly};
use crate::figure::explorer::{Explorer, Scalar, Spot, explore};
use crate::figure::{self, Figure, Truth, Value};
use crate::language::{Expr, Sort, Statement, Var, Word};
use crate::solve::apply;

/// The figures to which formulas are fitted.
pub const SAMPLES: usize = 48;

/// The most square roots in a witness, each of which may have either sign.
const MOST_ROOTS: usize = 5;

/// The most ways of holding a scalar that are tried.
const MOST_TRIES: usize = 24;

/// A figure for each value of some set.
pub struct Witness {
    /// Each scalar, in terms of the traced variable and the scalars before it.
    pub values: Vec<(Scalar, Expr)>,
    /// Claims that may help to prove the hypotheses of those values.
    pub helps: Vec<Expr>,
    /// Its figures for some values of the set.
    pub figures: Vec<Figure>,
    /// Those to which the formulas were fitted.
    pub samples: Vec<Figure>,
}

impl Witness {
    /// An expression with its formula in place of each scalar, which leaves only the traced ones.
    pub fn formula(&self, expr: &Expr) -> Expr {
        match (self.values.iter().find(|(scalar, _)| scalar.expr() == *expr), expr.word()) {
            (Some((_, value)), _) => self.formula(value),
            (_, Some(word)) => {
                Expr::apply(word, expr.arguments().iter().map(|part| self.formula(part)))
            }
            _ => expr.clone(),
        }
    }
}

/// A figure of a statement in which a number has a value that is its least or its greatest.
pub fn at_extreme(statement: &Statement, number: &Expr, extreme: &Expr) -> Option<Witness> {
    let figures = figure::sample(statement, None);
    let excess: f64 = figures.iter().map(|f| value(number, f) - value(extreme, f)).sum();
    let optimum = optima(statement, number, excess >= 0.0, 1).pop()?;
    (optimum.figure.truth(&apply(Word::Eq, [number, extreme])) == Ok(Truth::Holds)).then_some(())?;
    let values = Scalar::all(statement).into_iter().zip(optimum.values).collect();
    Some(Witness { values, helps: Vec::new(), figures: vec![optimum.figure], samples: Vec::new() })
}

/// Figures in which the traced variable is spread over a set, and all else is arbitrary. Those well
/// inside the set come first.
fn probes(statement: &Statement, traced: Var, set: &Expr) -> Vec<Figure> {
    let blank = Figure::scattered(statement.variables.iter().map(|v| v.sort), statement.space);
    let with = |own: Value| {
        let mut values = blank.values.clone();
        values[traced.index()] = own;
        Figure::new(values)
    };
    let variable = &statement.variables[traced.index()];
    if variable.sort == Sort::Point {
        let alone = set.substitute(&|_| Expr::var(Var(0)));
        let alone = restated(statement, [alone.clone()], alone);
        let alone = Statement { variables: vec![variable.clone()], ..alone };
        return figure::sample_seeded(&alone, 1, 1).iter().map(|f| with(f.values[0])).collect();
    }
    let mut ends = Vec::new();
    set.walk(&mut |part| {
        let sides = part
            .arguments()
            .iter()
            .filter(|_| matches!(part.word(), Some(Word::Lt | Word::Le | Word::Eq)));
        ends.extend(
            sides.filter(|side| side.variables().is_empty()).map(|side| value(side, &blank)),
        );
    });
    let between = ends
        .windows(2)
        .flat_map(|pair| [0.43, 0.03, 0.97].map(|s| pair[0] + s * (pair[1] - pair[0])));
    let beyond = ends.iter().flat_map(|end| [0.7, -0.7, 0.03, -0.03, 9.0, -9.0].map(|by| end + by));
    let beyond =
        beyond.filter(|&x| ends.iter().all(|&end| end < x) || ends.iter().all(|&end| x < end));
    let figures = between.chain(beyond).chain(ends.iter().copied()).map(|x| with(Value::Real(x)));
    figures.filter(|figure| figure.truth(set) == Ok(Truth::Holds)).collect()
}

/// A figure of a statement for each value of one variable that satisfies a claim. The solver may
/// do `work` operations.
pub fn throughout(statement: &Statement, traced: Var, set: &Expr, work: usize) -> Option<Witness> {
    let own = Scalar::of(statement, traced);
    let others = Vec::from_iter(Scalar::all(statement).into_iter().filter(|s| s.var != traced));
    let (probes, margins) = (probes(statement, traced, set), Margins::of(statement));
    let samples = explore(statement, |explorer| {
        explorer.most_work = work;
        let (spot, held) = thinned(explorer, (&own, &others), &probes, &margins)?;
        // A set with one value leaves nothing to vary.
        if own.len() > 1 || set.word() != Some(Word::Eq) {
            explorer.held = held;
        }
        Some(explorer.walk(&spot, SAMPLES))
    })?;
    let formulas = formulas(&samples, &own, others)?;
    let roots = formulas.iter().filter(|formula| formula.root.is_some()).count();
    let mut signs = 0..1 << roots.min(MOST_ROOTS);
    Some(Witness {
        samples,
        ..signs.find_map(|flips| signed(statement, &formulas, flips, &probes))?
    })
}

/// Holds other scalars at simple values until the traced ones fix the figure, while every probe still
/// has one. It gives a figure for the first probe, and what is held beside the traced scalars.
fn thinned(
    explorer: &mut Explorer,
    (own, others): (&[Scalar], &[Scalar]),
    probes: &[Figure],
    margins: &Margins,
) -> Option<(Spot, Vec<(Scalar, f64)>)> {
    let reach = |explorer: &mut Explorer, held: &[(Scalar, f64)], probe: &Figure| {
        let traced = own.iter().map(|&scalar| (scalar, scalar.value(probe)));
        explorer.held = traced.chain(held.iter().copied()).collect();
        explorer.reach(&|figure| margins.allow(figure))
    };
    let (mut held, mut tries) = (Vec::new(), 0..MOST_TRIES);
    loop {
        let spot = reach(explorer, &held, probes.first()?)?;
        let loose = explorer.loose(&spot, others);
        if loose.is_empty() {
            return Some((spot, held));
        }
        explorer.starts.push(spot);
        let ways = loose.into_iter().flat_map(|scalar| SIMPLE.map(|value| (scalar, value)));
        held = (ways.zip(&mut tries).map(|(way, _)| [&held[..], &[way]].concat()))
            .find(|more| probes.iter().all(|probe| reach(explorer, more, probe).is_some()))?;
    }
}

/// A scalar as `(rational ± √root) / denominator`.
struct Formula {
    scalar: Scalar,
    rational: Poly,
    /// What is under the root, as an expression, and whether the first sample takes it negatively.
    root: Option<(Expr, bool)>,
    /// As expressions: the rational part, and the denominator unless it is 1.
    written: (Expr, Option<Expr>),
}

/// The quotient of two polynomials, with a denominator that is positive in the first sample, or none.
fn quotient(fitter: &Fitter, above: &Poly, below: &Poly) -> (Poly, Option<Poly>) {
    match below.inverse() {
        Some(inverse) => (above * &inverse, None),
        None if fitter.value(below, 0).0 < 0.0 => (-above.clone(), Some(-below.clone())),
        None => (above.clone(), Some(below.clone())),
    }
}

fn over(above: Expr, below: Option<&Expr>) -> Expr {
    below.map_or(above.clone(), |below| apply(Word::Div, [&above, below]))
}

/// Solves an equation of degree 1 or 2 for the atom of a scalar.
fn solved(fitter: &Fitter, scalar: Scalar, atom: Atom, equation: &Poly) -> Formula {
    let (a, rest) = equation.divide(&[atom, atom]);
    let (b, c) = rest.divide(&[atom]);
    let write = |(above, below): (Poly, Option<Poly>)| {
        (fitter.write(&above), below.map(|below| fitter.write(&below)))
    };
    let own = Poly::atom(atom);
    let (above, below, root) = if a.is_zero() {
        (-c, b, None)
    } else if b.is_zero() {
        let (above, below) = write(quotient(fitter, &-c, &a));
        let root = (over(above, below.as_ref()), fitter.value(&own, 0).0 < 0.0);
        (b, Poly::constant(1), Some(root))
    } else {
        // The equation is (x − m)² = d, where m = −b/2a.
        let twice = &a + &a;
        let discriminant = &(&b * &b) - &(&(&twice + &twice) * &c);
        let is_less = fitter.value(&(&(&twice * &own) + &b), 0).0 * fitter.value(&twice, 0).0 < 0.0;
        let square = twice.inverse().map_or(Poly::constant(1), |inverse| &inverse * &inverse);
        (-b, twice, Some((fitter.write(&(&discriminant * &square)), is_less)))
    };
    let (rational, below) = quotient(fitter, &above, &below);
    Formula { scalar, root, written: write((rational.clone(), below)), rational }
}

/// A formula for each scalar. One takes a square root only where no other is rational in those so far.
fn formulas(samples: &[Figure], own: &[Scalar], mut left: Vec<Scalar>) -> Option<Vec<Formula>> {
    let mut fitter = Fitter::new(samples);
    let traced = Vec::from_iter(own.iter().map(|scalar| fitter.atom(&scalar.expr())));
    let degree = if traced.len() == 1 { 4 } else { 2 };
    let (mut formulas, mut roots) = (Vec::new(), Vec::new());
    // A coordinate that is 0 but for rounding would seem to the fit to vary.
    left.retain(|&scalar| {
        let is_zero = !samples.is_empty() && samples.iter().all(|f| scalar.value(f).abs() < 1e-9);
        let (rational, written) = (Poly::default(), (Expr::numeral(0u8), None));
        formulas.extend(is_zero.then_some(Formula { scalar, rational, root: None, written }));
        !is_zero
    });
    while !left.is_empty() {
        let ways =
            [(&[1][..], &[][..]), (&[1], &roots), (&[2], &[]), (&[1, 2], &[]), (&[2], &roots)];
        let (place, atom, equation) = ways.into_iter().find_map(|(powers, extra)| {
            left.iter().enumerate().find_map(|(place, scalar)| {
                let atom = fitter.atom(&scalar.expr());
                Some((place, atom, fitter.equation(atom, powers, (&traced, extra), degree)?))
            })
        })?;
        roots.extend((equation.degree_in(atom) == 2).then_some(atom));
        formulas.push(solved(&fitter, left.remove(place), atom, &equation));
    }
    Some(formulas)
}

/// The witness in which the roots at the bits of `flips` have the other sign, if it fits every probe.
fn signed(
    statement: &Statement,
    formulas: &[Formula],
    mut flips: usize,
    probes: &[Figure],
) -> Option<Witness> {
    let (mut values, mut helps, zero) = (Vec::new(), Vec::new(), Expr::numeral(0u8));
    for Formula { scalar, rational, root, written: (above, below) } in formulas {
        let mut above = above.clone();
        let divisors = root.iter().filter(|(root, _)| root.word() == Some(Word::Div));
        for divisor in below.iter().chain(divisors.map(|(root, _)| &root.arguments()[1])) {
            helps.extend([
                apply(Word::Lt, [&zero, divisor]),
                apply(Word::Eq, [divisor, &zero]).denial(),
            ]);
        }
        if let Some((radicand, is_less)) = root {
            let (size, is_less) = (apply(Word::Sqrt, [radicand]), *is_less != (flips & 1 == 1));
            flips >>= 1;
            helps.extend([Word::Lt, Word::Le].map(|order| apply(order, [&zero, radicand])));
            helps.push(apply(Word::Lt, [&zero, &size]));
            above = match (rational.is_zero(), is_less) {
                (true, true) => apply(Word::Neg, [&size]),
                (true, false) => size,
                (false, _) => apply(if is_less { Word::Sub } else { Word::Add }, [&above, &size]),
            };
        }
        values.push((*scalar, over(above, below.as_ref())));
    }
    let mut figures = Vec::new();
    for probe in probes {
        let mut figure = probe.clone();
        for (scalar, formula) in &values {
            let (own, mut all) = (value(formula, &figure), figure.values);
            scalar.set(&mut all, Some(own).filter(|own| own.is_finite())?);
            figure = Figure::new(all);
        }
        let mut truths = statement.hypotheses.iter().map(|h| figure.truth(&h.claim.expr));
        truths.all(|truth| truth.is_ok_and(|truth| truth != Truth::Fails)).then_some(())?;
        figures.push(figure);
    }
    helps.retain(|help| figure::is_plausible(help, &figures));
    Some(Witness { values, helps, figures, samples: Vec::new() })
}
