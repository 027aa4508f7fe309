//! Claims with letters for their points, read from the tables and compiled for matching.

use std::sync::LazyLock;

use geoint_engine::figure::{Figure, Value};
use geoint_engine::language::{Expr, Kind, Var, Word};
use geoint_engine::syntax::parse_problem;
use smallvec::SmallVec;

/// The capitals are points, and the small letters after them are numbers.
pub const LETTERS: usize = 52;
pub const CAPITALS: usize = 26;

/// The place in a figure of what each letter stands for.
pub type Binding = [u8; LETTERS];

pub fn slot(letter: char) -> usize {
    match letter {
        'A'..='Z' => letter as usize - 'A' as usize,
        _ => CAPITALS + letter as usize - 'a' as usize,
    }
}

/// The binding of a claim that is already about a figure's points.
pub fn identity() -> Binding {
    std::array::from_fn(|place| place as u8)
}

pub fn bound(expr: &Expr, binding: &Binding) -> Expr {
    expr.substitute(&|var| Expr::var(Var(binding[var.index()].into())))
}

/// Reads a claim of the tables, which a test loads.
pub fn claim(text: &str) -> Expr {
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

pub fn number(text: &str) -> Expr {
    claim(&format!("a = {text}")).arguments()[1].clone()
}

/// The parts of a claim that are joined by `∧`.
pub fn conjuncts(claim: &Expr) -> Vec<Expr> {
    match claim.word() {
        Some(Word::And) => claim.arguments().iter().flat_map(conjuncts).collect(),
        _ => vec![claim.clone()],
    }
}

/// A relation, a measure or an unknown number, with its points in the order written.
#[derive(Clone, Debug)]
pub struct Atom {
    /// The sine, cosine or tangent that is taken of it, or `¬`.
    pub outer: Option<Word>,
    /// An unknown number has none.
    pub word: Option<Word>,
    pub slots: SmallVec<[u8; 8]>,
}

impl Atom {
    pub fn of(expr: &Expr) -> Atom {
        let outer =
            expr.word().filter(|w| matches!(w, Word::Sin | Word::Cos | Word::Tan | Word::Not));
        let word = if outer.is_some() { expr.arguments()[0].word() } else { expr.word() };
        Atom { outer, word, slots: expr.variables().iter().map(|var| var.0 as u8).collect() }
    }

    pub fn points(&self, binding: &Binding) -> [usize; 8] {
        let mut points = [0; 8];
        for (point, &slot) in points.iter_mut().zip(&self.slots) {
            *point = binding[usize::from(slot)].into();
        }
        points
    }

    /// The segments that a diagram must have to show it, by their places among its points.
    pub fn sides(&self) -> &'static [(usize, usize)] {
        use Word::*;
        match self.word.filter(|_| self.outer != Some(Not)) {
            Some(
                Dist | Tangent | ParallelLinePlane | PerpendicularLinePlane | AngleOfLinePlane,
            ) => &[(0, 1)],
            Some(Angle | Between) => &[(0, 1), (1, 2)],
            Some(Midpoint) => &[(0, 1), (0, 2)],
            Some(ParallelLines | PerpendicularLines | AngleOfLines) => &[(0, 1), (2, 3)],
            Some(Triangle | TriangleArea) => &[(0, 1), (1, 2), (2, 0)],
            Some(Convex | Parallelogram | Rectangle | Rhombus | Square | QuadrilateralArea) => {
                &[(0, 1), (1, 2), (2, 3), (3, 0)]
            }
            Some(Congruent | Similar) => &[(0, 1), (1, 2), (2, 0), (3, 4), (4, 5), (5, 3)],
            Some(Dihedral) => &[(0, 1), (0, 2), (1, 2), (1, 3), (2, 3)],
            Some(TetrahedronVolume) => &[(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)],
            Some(PyramidVolume) => {
                &[(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (2, 3), (3, 4), (4, 1)]
            }
            _ => &[],
        }
    }

    /// The places at which the three points of each of its planes begin.
    pub fn planes(&self) -> &'static [usize] {
        use Word::*;
        match self.word {
            Some(DistToPlane) => &[1],
            Some(ParallelLinePlane | PerpendicularLinePlane | AngleOfLinePlane) => &[2],
            Some(ParallelPlanes | PerpendicularPlanes) => &[0, 3],
            _ => &[],
        }
    }
}

/// A coefficient, and the factors that it multiplies.
pub type Term<T> = (f64, SmallVec<[T; 4]>);

#[derive(Clone, Debug)]
pub enum Form {
    Relation(Atom),
    /// The terms add up to 0, or for `<` to less. Angles are in degrees.
    Equation(Vec<Term<Atom>>),
}

#[derive(Clone, Debug)]
pub struct Pattern {
    pub expr: Expr,
    pub form: Form,
}

impl Pattern {
    pub fn of(expr: Expr) -> Pattern {
        let form = match expr.word() {
            Some(Word::Eq | Word::Lt) => {
                Form::Equation(terms(&Expr::apply(Word::Sub, expr.arguments().iter().cloned())))
            }
            _ => Form::Relation(Atom::of(&expr)),
        };
        Pattern { expr, form }
    }

    pub fn atoms(&self) -> impl Iterator<Item = &Atom> {
        let (relation, terms) = match &self.form {
            Form::Relation(atom) => (Some(atom), &[][..]),
            Form::Equation(terms) => (None, &terms[..]),
        };
        relation.into_iter().chain(terms.iter().flat_map(|(_, factors)| factors))
    }

    /// Whether it is an order, a side or a non-degeneracy. Those are read from the figure here,
    /// and the checker proves them.
    pub fn is_seen(&self) -> bool {
        use Word::*;
        let seen =
            [Between, Collinear, Coplanar, Triangle, Convex, SameSide, OppositeSides, Not, Lt];
        self.expr.word().is_some_and(|word| seen.contains(&word))
    }
}

fn constant(expr: &Expr) -> f64 {
    match Figure::new(Vec::new()).value(expr) {
        Ok(Value::Real(x)) => x,
        _ => f64::NAN,
    }
}

fn product(left: &[Term<Atom>], right: &[Term<Atom>]) -> Vec<Term<Atom>> {
    let times =
        |(a, x): &Term<Atom>, (b, y): &Term<Atom>| (a * b, x.iter().chain(y).cloned().collect());
    left.iter().flat_map(|one| right.iter().map(move |other| times(one, other))).collect()
}

/// A polynomial, multiplied out.
fn terms(expr: &Expr) -> Vec<Term<Atom>> {
    let scalar = |x: f64| vec![(x, SmallVec::new())];
    match (expr.word(), expr.arguments()) {
        _ if matches!(expr.kind(), Kind::Numeral(_)) => scalar(constant(expr)),
        (Some(Word::Sqrt), _) => scalar(constant(expr)),
        (Some(Word::Degrees), [x]) => terms(x),
        (Some(Word::Neg), [x]) => product(&terms(x), &scalar(-1.0)),
        (Some(Word::Add), [x, y]) => [terms(x), terms(y)].concat(),
        (Some(Word::Sub), [x, y]) => [terms(x), product(&terms(y), &scalar(-1.0))].concat(),
        (Some(Word::Mul), [x, y]) => product(&terms(x), &terms(y)),
        (Some(Word::Div), [x, y]) => product(&terms(x), &scalar(constant(y).recip())),
        (Some(Word::Pow), [x, y]) => {
            (0..constant(y) as usize).fold(scalar(1.0), |power, _| product(&power, &terms(x)))
        }
        _ => vec![(1.0, [Atom::of(expr)].into_iter().collect())],
    }
}
