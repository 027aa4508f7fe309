//! Reads a line of clauses: `a b c = triangle a b c; m = midpoint m a b ? cong m a m b`.

use std::ops::Range;

use geoint_engine::figure::vector::Vector;
use geoint_engine::figure::vector::centroid_and_radius;

use super::constructions::{Applied, Construction, Place};
use super::fact::{Fact, Id};
use super::measure::Measure;
use super::predicate;

/// The most points of a theorem.
const MOST_POINTS: usize = 64;
/// The most constructions of a clause.
const MOST_CONSTRUCTIONS: usize = 4;

/// What may stand between a clause's new points and its constructions.
const DEFINES: [char; 2] = ['=', ':'];

/// Why a line gives no problem.
pub(super) enum Fault {
    /// It is not in the language.
    Malformed(String),
    /// It is well formed, but cannot be stated.
    Unstated(String),
}

pub(super) fn malformed<T>(why: impl Into<String>) -> Result<T, Fault> {
    Err(Fault::Malformed(why.into()))
}

#[derive(Default)]
pub(super) struct Problem {
    /// The points as the line names them.
    pub labels: Vec<String>,
    /// The coordinates given after `@`, at a scale of about 1 unless a length is given.
    pub hints: Vec<Option<Vector>>,
    pub clauses: Vec<Clause>,
    /// What is to be proved.
    pub goal: Vec<Fact>,
    /// What is to be computed.
    pub asked: Vec<Measure>,
    /// The greatest length that is given, if any is. The figure then has a scale of its own.
    pub size: Option<f64>,
    /// The clauses after a bar: auxiliary points for a proof, which are no part of the problem.
    pub suggested: Vec<String>,
    /// Whether it has a construction, or an order of arguments, that only Newclid has.
    pub is_newclids: bool,
}

/// New points, and the constructions that they all satisfy. There is at least one.
pub(super) struct Clause {
    pub source: String,
    pub points: Range<Id>,
    pub constructions: Vec<Applied>,
    /// Further predicates that the points must satisfy.
    pub conditions: Vec<Fact>,
    /// The facts that the constructions give, and the conditions.
    pub facts: Vec<Fact>,
}

impl Clause {
    /// The new points, in the order of the first construction's parameters.
    pub(super) fn new_points(&self) -> impl Iterator<Item = Id> {
        self.constructions[0].arguments(true)
    }
}

impl Problem {
    pub(super) fn parse(line: &str) -> Result<Problem, Fault> {
        let (clauses, goals) = line.split_once('?').unwrap_or((line, ""));
        let (given, suggested) = clauses.split_once('|').unwrap_or((clauses, ""));
        let (mut problem, mut suggested) = (Problem::default(), parts(suggested));
        parts(given).try_for_each(|source| problem.add(source))?;
        // A suggested point that the goal names is a part of the problem after all.
        let labels = parts(goals).flat_map(str::split_whitespace);
        for label in labels {
            while suggested.clone().any(|source| declares(source, label)) {
                suggested.next().into_iter().try_for_each(|source| problem.add(source))?;
            }
        }
        problem.suggested = suggested.map(str::to_owned).collect();
        for goal in parts(goals) {
            match predicate::measure(&problem, goal) {
                Some(measure) => problem.asked.push(measure),
                None => {
                    problem.goal.extend(predicate::facts(&problem, goal).map_err(within(goal))?)
                }
            }
        }
        if problem.goal.is_empty() && problem.asked.is_empty() {
            return Err(Fault::Unstated("it has no goal after a `?`".to_owned()));
        }
        let facts = problem.clauses.iter().flat_map(|clause| &clause.facts);
        problem.size = facts.filter_map(Fact::given_length).reduce(f64::max);
        if problem.size.is_none() {
            problem.scale_hints();
        }
        Ok(problem)
    }

    /// Adds a clause. Conditions with no new point join the clause before them.
    pub(super) fn add(&mut self, source: &str) -> Result<(), Fault> {
        if self.clauses.is_empty()
            || !source.split(',').all(predicate::is_condition)
            || source.contains(DEFINES)
        {
            let clause = self.clause(source).map_err(within(source))?;
            self.clauses.push(clause);
            return Ok(());
        }
        let conditions = self.conditions(source.split(',')).map_err(within(source))?;
        if let Some(clause) = self.clauses.last_mut() {
            clause.facts.extend(conditions.clone());
            clause.conditions.extend(conditions);
        }
        Ok(())
    }

    fn conditions<'a>(&self, calls: impl IntoIterator<Item = &'a str>) -> Result<Vec<Fact>, Fault> {
        let facts = calls.into_iter().map(|call| predicate::facts(self, call));
        Ok(facts.collect::<Result<Vec<_>, _>>()?.concat())
    }

    pub(super) fn points(&self, labels: &[&str]) -> Result<Vec<Id>, Fault> {
        let point = |label: &&str| match self.labels.iter().position(|known| known == label) {
            Some(point) => Ok(point),
            None => malformed(format!("`{label}` is not a point that has been constructed")),
        };
        labels.iter().map(point).collect()
    }

    fn clause(&mut self, source: &str) -> Result<Clause, Fault> {
        let Some((new, calls)) = source.split_once(DEFINES) else {
            return malformed("there is no `=`\nhelp: a clause is like `m = midpoint m a b`");
        };
        let start = self.labels.len();
        new.split_whitespace().try_for_each(|word| self.declare(word))?;
        let points = start..self.labels.len();
        let (conditions, calls): (Vec<_>, Vec<_>) =
            calls.split(',').partition(|call| predicate::is_condition(call));
        if calls.is_empty() {
            return malformed("a construction is missing");
        }
        let constructions = calls.into_iter().map(|call| self.call(call, &points));
        let constructions: Vec<_> = constructions.collect::<Result<_, _>>()?;
        let most = if points.len() == 1 { MOST_CONSTRUCTIONS } else { 1 };
        if constructions.len() > most {
            return malformed(format!("there are more constructions than {most}"));
        }
        let conditions = self.conditions(conditions)?;
        let facts =
            constructions.iter().flat_map(Applied::facts).chain(conditions.clone()).collect();
        Ok(Clause { source: source.to_owned(), points, constructions, conditions, facts })
    }

    /// Adds a point, written as `a` or `a@1.5_-2`.
    fn declare(&mut self, word: &str) -> Result<(), Fault> {
        let (label, place) = word.split_once('@').map_or((word, None), |(l, p)| (l, Some(p)));
        let is_name = label.starts_with(|c: char| c.is_ascii_alphabetic())
            && label.chars().all(|c| c.is_ascii_alphanumeric() || "_'".contains(c));
        let hint = place.and_then(|place| {
            let (x, y) = place.split_once('_')?;
            Some(Vector::new(x.parse().ok()?, y.parse().ok()?, 0.0)).filter(|at| at.is_finite())
        });
        if !is_name || hint.is_some() != place.is_some() {
            return malformed(format!("`{word}` is not a point\nhelp: write `a1` or `a1@0.5_-2`"));
        }
        if self.labels.iter().any(|known| known == label) {
            return malformed(format!("`{label}` is constructed twice"));
        }
        if self.labels.len() == MOST_POINTS {
            return Err(Fault::Unstated(format!("it has more than {MOST_POINTS} points")));
        }
        self.labels.push(label.to_owned());
        self.hints.push(hint);
        Ok(())
    }

    /// Reads `foot x a b c` or `foot a b c`. The new points may come first wherever their places are.
    fn call(&mut self, call: &str, new: &Range<Id>) -> Result<Applied, Fault> {
        let mut words = call.split_whitespace();
        let Some(name) = words.next() else { return malformed("a construction is missing") };
        let Some(construction) = Construction::named(name) else {
            return Err(Fault::Unstated(format!("`{name}` is not a known construction")));
        };
        let mut words: Vec<_> = words.collect();
        let number = match construction.place {
            Place::AtAngle(_) => Some(predicate::degrees(words.pop().unwrap_or_default())?),
            Place::AtSize(_) => Some(predicate::size(words.pop().unwrap_or_default())?),
            Place::On(_) | Place::Together(_) => None,
        };
        let mut points = self.points(&words)?;
        let leading = points.iter().take_while(|point| new.contains(point)).count();
        if points[leading..].iter().all(|point| !new.contains(point)) {
            let known = points.split_off(leading);
            let new: Vec<_> = if leading == 0 { new.clone().collect() } else { points };
            let (mut new, mut known) = (new.into_iter(), known.into_iter());
            let next = |is_new| if is_new { new.next() } else { known.next() };
            points = construction.news().map_while(next).collect();
            points.extend(new.chain(known));
            self.is_newclids |= construction.news().take(leading).any(|is_new| !is_new);
        }
        self.is_newclids |= construction.is_newclids();
        let applied = Applied { construction, points, number };
        let mut made: Vec<_> = applied.arguments(true).collect();
        made.sort_unstable();
        if applied.points.len() != construction.parameters.len()
            || !made.into_iter().eq(new.clone())
            || applied.arguments(false).any(|point| new.contains(&point))
        {
            return malformed(format!(
                "the points do not fit\nhelp: write `{}`",
                usage(construction)
            ));
        }
        Ok(applied)
    }

    fn scale_hints(&mut self) {
        let given: Vec<_> = self.hints.iter().flatten().copied().collect();
        let (centre, radius) = centroid_and_radius(&given);
        let scale = if radius.is_normal() { radius.recip() } else { 1.0 };
        self.hints.iter_mut().flatten().for_each(|hint| *hint = (*hint - centre) * scale);
    }
}

/// The clauses or goals of a list.
fn parts(list: &str) -> impl Iterator<Item = &str> + Clone {
    list.split(';').map(str::trim).filter(|part| !part.is_empty())
}

/// Whether a clause makes the point of this label.
fn declares(clause: &str, label: &str) -> bool {
    let new = clause.split(DEFINES).next().unwrap_or_default();
    new.split_whitespace().any(|word| word.split('@').next() == Some(label))
}

/// Says in which part of the line a fault is.
fn within(part: &str) -> impl Fn(Fault) -> Fault {
    move |fault| match fault {
        Fault::Malformed(why) => {
            Fault::Malformed(format!("in `{}`, {why}", part.chars().take(120).collect::<String>()))
        }
        unstated => unstated,
    }
}

/// `x = foot x a b c`
fn usage(construction: &Construction) -> String {
    let letters = |keep: fn(&char) -> bool| {
        let kept = construction.parameters.chars().filter(keep);
        kept.map(|letter| letter.to_ascii_lowercase().to_string()).collect::<Vec<_>>().join(" ")
    };
    let (new, all) = (letters(char::is_ascii_uppercase), letters(|_| true));
    let number = match construction.place {
        Place::AtAngle(_) => " 30",
        Place::AtSize(_) => " 3/2",
        Place::On(_) | Place::Together(_) => "",
    };
    format!("{new} = {} {all}{number}", construction.name)
}
