//! A statement without the letters that only label a measure, or the points that only mark a place.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use geoint_engine::figure::vector::Vector;
use geoint_engine::figure::{Figure, Value, sample};
use geoint_engine::language::{Expr, Kind, Sort, Space, Statement, Var, Word};
use geoint_verifier::answer::{self, Unit};
use geoint_verifier::record::Record;

use super::goal::{Goal, NOISE};
use crate::read_statement;

/// Numbers that a word can stand for, as `Midpoint` and `⟂` do, so that they are no data.
const WORDED: [f64; 6] = [0.0, 0.5, 1.0, 2.0, 90.0, 180.0];

/// A number to seven digits.
type Number = String;

/// The goal's word, the count of points and, where an answer is asked for, the numbers.
pub(super) type Outline = (Option<Word>, usize, BTreeSet<Number>);

pub(super) struct Gist {
    statement: Statement,
    pub facts: Vec<Expr>,
    pub goal: Goal,
    /// The points that the facts and the goal mention.
    pub points: BTreeSet<Var>,
    pub numbers: BTreeSet<Number>,
    /// The one number that is asked for. An angle is in degrees.
    pub answer: Option<f64>,
    figures: OnceLock<Vec<Figure>>,
    coincidences: OnceLock<Option<[usize; 2]>>,
}

impl Gist {
    pub(super) fn of(record: &Record) -> Option<Gist> {
        let statement = read_statement(record.statement.as_deref()?).ok()?;
        let given = statement.hypotheses.iter().flat_map(|h| h.claim.expr.joined_by(Word::And));
        let mut facts = Vec::from_iter(given.cloned());
        let mut claim = statement.goal.expr.clone();
        while let Some((place, label, measure)) = find_label(&facts) {
            facts.remove(place);
            let value = |var| if var == label { measure.clone() } else { Expr::var(var) };
            facts.iter_mut().chain([&mut claim]).for_each(|e| *e = e.substitute(&value));
        }
        let is_point = |var: &Var| statement.variables[var.index()].sort == Sort::Point;
        let points_of = |facts: &[Expr]| -> BTreeSet<Var> {
            facts.iter().chain([&claim]).flat_map(Expr::variables).filter(is_point).collect()
        };
        let is_idle =
            |point, facts: &[Expr]| !claim.variables().contains(&point) && only_marks(point, facts);
        while let Some(idle) = points_of(&facts).into_iter().find(|&p| is_idle(p, &facts)) {
            facts.retain(|fact| !fact.variables().contains(&idle));
        }
        let mut numbers = BTreeSet::new();
        facts.iter().for_each(|fact| collect_numbers(fact, &mut numbers));
        let mut gist = Gist {
            points: points_of(&facts),
            goal: Goal::of(&claim, !statement.answers.is_empty()),
            statement,
            facts,
            numbers,
            answer: None,
            figures: OnceLock::new(),
            coincidences: OnceLock::new(),
        };
        gist.answer = gist.find_answer(record).filter(|answer| answer.is_finite());
        Some(gist)
    }

    /// The record's own answer, or else the value in a figure.
    fn find_answer(&self, record: &Record) -> Option<f64> {
        let Goal::Find(asked) = &self.goal else { return None };
        let given = record.answer.as_deref().and_then(|text| answer::values(text, &record.choices));
        let (value, is_angle) = match given.as_deref() {
            Some([one]) => (one.value, one.unit == Unit::Degrees),
            _ => match self.figures().first()?.value(asked).ok()? {
                Value::Real(value) => (value, asked.is_angle()),
                Value::Point(_) => return None,
            },
        };
        Some(if is_angle { value.to_degrees() } else { value })
    }

    pub(super) fn space(&self) -> Space {
        self.statement.space
    }

    pub(super) fn outline(&self) -> Outline {
        match &self.goal {
            Goal::Find(_) => (None, self.points.len(), self.numbers.clone()),
            Goal::Show(claim) => (claim.word(), self.points.len(), BTreeSet::new()),
        }
    }

    pub(super) fn sort(&self, var: Var) -> Sort {
        self.statement.variables[var.index()].sort
    }

    /// All that its figures give a value to.
    pub(super) fn variables(&self) -> impl Iterator<Item = Var> {
        (0..self.statement.variables.len()).map(|place| Var(place as u16))
    }

    pub(super) fn figures(&self) -> &[Figure] {
        self.figures.get_or_init(|| sample(&self.statement, None))
    }

    /// The numbers in the facts about these variables.
    pub(super) fn numbers_given_of(&self, part: &[Var]) -> BTreeSet<Number> {
        let (facts, mut numbers) = (self.facts.iter(), BTreeSet::new());
        facts.filter(|f| is_about(f, part)).for_each(|fact| collect_numbers(fact, &mut numbers));
        numbers
    }

    /// Whether each of its points is one of these, or on a line through two of them.
    pub(super) fn is_on_lines_of(&self, part: &[Var], figure: &Figure) -> bool {
        let points = places(part, figure);
        let is_on_a_line = |c| {
            (0..points.len()).any(|i| points[..i].iter().any(|&b| are_collinear(points[i], b, c)))
        };
        let further = self.points.iter().filter(|point| !part.contains(point));
        places(further, figure).into_iter().all(is_on_a_line)
    }

    /// The counts of equal distances and of collinear triples, which equivalent statements share.
    pub(super) fn coincidences(&self) -> Option<[usize; 2]> {
        *self.coincidences.get_or_init(|| {
            let count = |figure| coincidences(&places(&self.points, figure));
            self.figures().iter().map(count).min()
        })
    }
}

/// Whether an expression has only these variables. An angle counts by its vertex, since any points
/// of its arms may name it.
pub(super) fn is_about(expr: &Expr, part: &[Var]) -> bool {
    match expr.kind() {
        Kind::Var(var) => part.contains(var),
        Kind::Apply(Word::Angle, points) => is_about(&points[1], part),
        _ => expr.arguments().iter().all(|argument| is_about(argument, part)),
    }
}

fn places<'a>(points: impl IntoIterator<Item = &'a Var>, figure: &Figure) -> Vec<Vector> {
    points.into_iter().filter_map(|var| figure.values[var.index()].point()).collect()
}

fn are_collinear(a: Vector, b: Vector, c: Vector) -> bool {
    (b - a).unit().cross((c - a).unit()).norm() < NOISE
}

fn coincidences(points: &[Vector]) -> [usize; 2] {
    let (mut distances, mut collinear) = (Vec::new(), 0);
    for (i, &a) in points.iter().enumerate() {
        for (j, &b) in points[..i].iter().enumerate() {
            distances.push((b - a).norm());
            collinear += points[..j].iter().filter(|&&c| are_collinear(a, b, c)).count();
        }
    }
    distances.sort_by(f64::total_cmp);
    [distances.windows(2).filter(|d| d[1] - d[0] < NOISE * d[1]).count(), collinear]
}

/// The place of a fact such as `dist A B = x` or `∠ A B C = x°`, its letter, and what that stands for.
fn find_label(facts: &[Expr]) -> Option<(usize, Var, Expr)> {
    let label = |letter: &Expr, measure: &Expr| {
        let (letter, measure) = match letter.word() {
            Some(Word::Degrees) => (&letter.arguments()[0], Goal::in_degrees(measure)),
            _ => (letter, measure.clone()),
        };
        let Kind::Var(var) = *letter.kind() else { return None };
        (!measure.variables().contains(&var)).then_some((var, measure))
    };
    facts.iter().enumerate().find_map(|(place, fact)| {
        let (Some(Word::Eq), [left, right]) = (fact.word(), fact.arguments()) else { return None };
        let (var, measure) = label(left, right).or_else(|| label(right, left))?;
        Some((place, var, measure))
    })
}

/// Whether the facts about a point only say where it is, and so say nothing of the other points:
/// it is on one line or circle, is a midpoint or a construction, or is where two lines cross.
fn only_marks(point: Var, facts: &[Expr]) -> bool {
    use Word::*;
    let is_side = |fact: &Expr| matches!(fact.word(), Some(SameSide | OppositeSides));
    let about = facts.iter().filter(|fact| fact.variables().contains(&point) && !is_side(fact));
    let is_on_line =
        |fact: &Expr| matches!(fact.word(), Some(Between | Collinear | OnLine | OnSegment | OnRay));
    match about.collect::<Vec<_>>()[..] {
        [] => true,
        [fact] if fact.word() == Some(SamePoint) => fact.arguments().contains(&Expr::var(point)),
        [fact] if fact.word() == Some(OnCircle) => fact.arguments()[0] == Expr::var(point),
        [fact] => is_on_line(fact) || fact.word() == Some(Midpoint),
        [one, other] => {
            let is_apart = |var: &Var| *var == point || !other.variables().contains(var);
            is_on_line(one) && is_on_line(other) && one.variables().iter().all(is_apart)
        }
        _ => false,
    }
}

/// Adds the numbers in an expression, with angles in degrees and without exponents.
fn collect_numbers(expr: &Expr, numbers: &mut BTreeSet<Number>) {
    let is_constant = expr.variables().is_empty() && !expr.has(|word| word == Word::Degrees);
    match is_constant.then(|| Figure::new(Vec::new()).value(expr)) {
        Some(Ok(Value::Real(value))) if WORDED.contains(&value.abs()) => {}
        Some(Ok(Value::Real(value))) => drop(numbers.insert(format!("{:.6e}", value.abs()))),
        _ if expr.word() == Some(Word::Pow) => collect_numbers(&expr.arguments()[0], numbers),
        _ => expr.arguments().iter().for_each(|part| collect_numbers(part, numbers)),
    }
}
