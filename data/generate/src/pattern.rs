//! Claims with letters for their points, from the tables or the library, compiled for matching.

use std::sync::LazyLock;

use geoint_engine::figure::{Figure, Value};
use geoint_engine::language::{Expr, Kind, Var, Word};
use geoint_engine::syntax::parse_problem;
use smallvec::SmallVec;

use crate::figure::geometry::Points;
use crate::outline::{Outline, PLACES, applied};

/// In the tables, the capitals are points, and the small letters after them are numbers.
pub(crate) const LETTERS: usize = 52;
pub(crate) const CAPITALS: usize = 26;

/// For each letter, the place in a figure of the point or the unknown number that it stands for.
pub(crate) type Binding = [u8; LETTERS];

/// The place of a letter in a [`Binding`].
pub(crate) fn slot(letter: char) -> usize {
    match letter {
        'A'..='Z' => letter as usize - 'A' as usize,
        _ => CAPITALS + letter as usize - 'a' as usize,
    }
}

/// The binding of a claim that is already about a figure's points.
pub(crate) fn identity() -> Binding {
    std::array::from_fn(|place| place as u8)
}

/// An expression with a figure's points in place of its letters.
pub(crate) fn bound(expr: &Expr, binding: &Binding) -> Expr {
    expr.substitute(&|var| Expr::var(Var(binding[var.index()].into())))
}

/// The places of the points and numbers in an expression that is about a figure's own.
pub(crate) fn places(expr: &Expr) -> Points {
    expr.variables().iter().fold(0, |all, var| all | 1 << var.0)
}

/// Reads a claim of the tables. It panics on a faulty one, which a test would have caught.
pub(crate) fn claim(text: &str) -> Expr {
    static BINDERS: LazyLock<[String; 2]> = LazyLock::new(|| {
        let spaced = |letters: std::ops::RangeInclusive<char>| -> String {
            letters.flat_map(|letter| [letter, ' ']).collect()
        };
        ["Point", "Point3"]
            .map(|sort| format!("({}: {sort}) ({}: ℝ)", spaced('A'..='Z'), spaced('a'..='z')))
    });
    let read = |binders: &str| parse_problem(&format!("{binders} : {text}"), &[]);
    match read(&BINDERS[0]).or_else(|_| read(&BINDERS[1])) {
        Ok(statement) => statement.goal.expr,
        Err(fault) => panic!("`{text}` in the generator's tables: {}", fault.message),
    }
}

/// Reads a number of the tables.
pub(crate) fn number(text: &str) -> Expr {
    claim(&format!("a = {text}")).arguments()[1].clone()
}

/// The parts of a claim that are joined by `∧`.
pub(crate) fn conjuncts(claim: &Expr) -> Vec<Expr> {
    match claim.word() {
        Some(Word::And) => claim.arguments().iter().flat_map(conjuncts).collect(),
        _ => vec![claim.clone()],
    }
}

/// A relation, a measure or an unknown number, with its points in the order written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Atom {
    /// The sine, cosine or tangent that is taken of it, or `¬`.
    pub outer: Option<Word>,
    /// An unknown number has none.
    pub word: Option<Word>,
    /// Its [slots](Self::slots), and then zeros.
    padded: [u8; PLACES],
    count: usize,
}

impl Atom {
    pub(crate) fn of(expr: &Expr) -> Atom {
        let outer =
            expr.word().filter(|w| matches!(w, Word::Sin | Word::Cos | Word::Tan | Word::Not));
        let word = if outer.is_some() { expr.arguments()[0].word() } else { expr.word() };
        let letters: Vec<usize> = expr.variables().iter().map(|var| var.index()).collect();
        Atom { outer, word, padded: [0; PLACES], count: 0 }.with_slots(&letters)
    }

    /// The same word, of other letters or points.
    pub(crate) fn with_slots(self, slots: &[usize]) -> Atom {
        let padded = std::array::from_fn(|place| slots.get(place).map_or(0, |&slot| slot as u8));
        Atom { padded, count: slots.len().min(PLACES), ..self }
    }

    /// The sine, cosine or tangent of this measure, or with `None` the measure itself.
    pub(crate) fn within(self, outer: Option<Word>) -> Atom {
        Atom { outer, ..self }
    }

    /// Its letters, or the places of its points in a figure.
    pub(crate) fn slots(&self) -> &[u8] {
        &self.padded[..self.count]
    }

    /// The atom of an expression, unless a construction or a sum is nested in it.
    fn flat(expr: &Expr) -> Option<Atom> {
        Some(Atom::of(expr)).filter(|atom| atom.expr().as_ref() == Some(expr))
    }

    /// The expression that it stands for, if its word takes only points, lines, planes and circles.
    pub(crate) fn expr(&self) -> Option<Expr> {
        let mut points = self.slots().iter().map(|&point| Expr::var(Var(point.into())));
        let inner = match self.word {
            Some(word) => applied(word, &mut points)?,
            None => points.next()?,
        };
        Some(self.outer.into_iter().fold(inner, |inner, outer| Expr::apply(outer, [inner])))
    }

    /// Its points in a figure. The places after its last are to be ignored.
    pub(crate) fn points(&self, binding: &Binding) -> [usize; PLACES] {
        let [a, b, c, d, e, f, g, h] = self.padded;
        let at = |slot: u8| usize::from(binding[usize::from(slot)]);
        [at(a), at(b), at(c), at(d), at(e), at(f), at(g), at(h)]
    }

    /// The segments that a diagram must have to show it, by their places among its points.
    pub(crate) fn sides(&self) -> &'static [(usize, usize)] {
        let word = self.word.filter(|_| self.outer != Some(Word::Not));
        word.map_or(&[], |word| &Outline::of(word).sides)
    }
}

/// A coefficient, and the factors that it multiplies.
pub(crate) type Term<T> = (f64, SmallVec<[T; 4]>);

#[derive(Clone, Debug)]
pub(crate) enum Form {
    Relation(Atom),
    /// The terms add up to 0, or for `<` and `≤` to less. Angles are in degrees.
    Equation(Vec<Term<Atom>>),
}

/// A claim, with the form in which it is quick to test in a figure.
#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    pub expr: Expr,
    pub form: Form,
}

impl Pattern {
    /// There is none unless the claim is one relation of points, or compares two polynomials.
    pub(crate) fn of(expr: Expr) -> Option<Pattern> {
        let form = if matches!(expr.word(), Some(Word::Eq | Word::Lt | Word::Le)) {
            Form::Equation(terms(&Expr::apply(Word::Sub, multiplied_out(&expr)))?)
        } else {
            Form::Relation(Atom::flat(&expr)?)
        };
        Some(Pattern { expr, form })
    }

    pub(crate) fn atoms(&self) -> impl Iterator<Item = &Atom> {
        let (relation, terms) = match &self.form {
            Form::Relation(atom) => (Some(atom), &[][..]),
            Form::Equation(terms) => (None, &terms[..]),
        };
        relation.into_iter().chain(terms.iter().flat_map(|(_, factors)| factors))
    }

    /// Whether it is what a pupil reads off the diagram: an incidence, an order, a side or a
    /// non-degeneracy. The generator takes such a condition from the figure, and the checker
    /// proves it.
    pub(crate) fn is_condition(&self) -> bool {
        use Word::*;
        let incidences = [Collinear, Coplanar, OnLine];
        let orders = [Between, Convex, SameSide, OppositeSides];
        self.is_open()
            || self.expr.word().is_some_and(|w| incidences.contains(&w) || orders.contains(&w))
    }

    /// Whether it is a denial or an inequality, which points at random often satisfy.
    pub(crate) fn is_open(&self) -> bool {
        matches!(self.expr.word(), Some(Word::Not | Word::Triangle | Word::Lt | Word::Le))
    }
}

/// The two sides of a comparison. An equation such as `e = c / a` is read as `e * a = c`.
fn multiplied_out(claim: &Expr) -> [Expr; 2] {
    let [left, right] = [0, 1].map(|side| claim.arguments()[side].clone());
    match (claim.word(), right.word(), right.arguments()) {
        (Some(Word::Eq), Some(Word::Div), [above, below]) if !below.variables().is_empty() => {
            [Expr::apply(Word::Mul, [left, below.clone()]), above.clone()]
        }
        _ => [left, right],
    }
}

/// The value of a number that has no letters.
fn constant(expr: &Expr) -> Option<f64> {
    match expr.variables().is_empty().then(|| Figure::new(Vec::new()).value(expr))? {
        Ok(Value::Real(x)) => Some(x),
        _ => None,
    }
}

fn product(left: &[Term<Atom>], right: &[Term<Atom>]) -> Vec<Term<Atom>> {
    let times =
        |(a, x): &Term<Atom>, (b, y): &Term<Atom>| (a * b, x.iter().chain(y).cloned().collect());
    left.iter().flat_map(|one| right.iter().map(move |other| times(one, other))).collect()
}

/// A polynomial in atoms, multiplied out.
fn terms(expr: &Expr) -> Option<Vec<Term<Atom>>> {
    let scalar = |x: f64| vec![(x, SmallVec::new())];
    Some(match (expr.word(), expr.arguments()) {
        _ if matches!(expr.kind(), Kind::Numeral(_)) => scalar(constant(expr)?),
        (Some(Word::Sqrt | Word::Pi), _) => scalar(constant(expr)?),
        (Some(Word::Degrees), [x]) => terms(x)?,
        (Some(Word::Neg), [x]) => product(&terms(x)?, &scalar(-1.0)),
        (Some(Word::Add), [x, y]) => [terms(x)?, terms(y)?].concat(),
        (Some(Word::Sub), [x, y]) => [terms(x)?, product(&terms(y)?, &scalar(-1.0))].concat(),
        (Some(Word::Mul), [x, y]) => product(&terms(x)?, &terms(y)?),
        (Some(Word::Div), [x, y]) => product(&terms(x)?, &scalar(constant(y)?.recip())),
        (Some(Word::Pow), [x, y]) => {
            let base = terms(x)?;
            (0..constant(y)? as usize).fold(scalar(1.0), |power, _| product(&power, &base))
        }
        _ => vec![(1.0, [Atom::flat(expr)?].into_iter().collect())],
    })
}
