//! A statement with `answer(_)` blanks, and the theorems that result from filling them in.
//!
//! An answer may have several *readings*, since a bare number may or may not be in degrees.

use geoint_engine::diagnostic::Diagnostic;
use geoint_engine::figure::{Figure, Value, is_plausible, occurs};
use geoint_engine::language::{Claim, Dimension, Expr, Sort, Statement, Var, Word};
use geoint_engine::solve::blanks;
use geoint_engine::syntax::parse_problem;

use crate::answer::{self, Quantity, Unit};

/// The most numbers in an answer.
const MOST_BLANKS: usize = 16;
/// The most readings of an answer's angles that are tried.
const MOST_READINGS: usize = 32;

/// Relative differences below this are errors of the figures.
const NOISE: f64 = 1e-6;

/// A statement, whose `answer(_)`s are still to be filled.
#[derive(Debug)]
pub(super) struct Question {
    text: String,
    /// For each blank, the number that it is to equal.
    pub asked: Vec<Expr>,
    /// The statement, with 0 in place of each `answer(_)`.
    pub blank: Statement,
}

impl Question {
    pub(super) fn new(text: &str) -> Result<Question, Diagnostic> {
        let zeros = vec![Expr::numeral(0u8); MOST_BLANKS];
        let is_enough = |&count: &usize| parse_problem(text, &zeros[..count]).is_ok();
        let count = (0..MOST_BLANKS).find(is_enough).unwrap_or(MOST_BLANKS);
        let blank = parse_problem(text, &zeros[..count])?;
        let marks = &blanks()[..count];
        let marked = parse_problem(text, marks)?.goal.expr;
        let asked = marks.iter().map(|mark| equated_with(&marked, mark).unwrap_or(mark)).cloned();
        Ok(Question { text: text.to_owned(), asked: asked.collect(), blank })
    }

    pub(super) fn has_blanks(&self) -> bool {
        !self.asked.is_empty()
    }

    /// The numbers of an answer, which may be in terms of the statement's parameters.
    pub(super) fn numbers(&self, answer: &str, choices: &[String]) -> Vec<Quantity> {
        let name = |&var: &Var| (self.blank.variables[var.index()].name.as_str(), var);
        let parameters: Vec<_> = self.blank.parameters.iter().map(name).collect();
        answer::values_in(answer, choices, &parameters).unwrap_or_default()
    }

    /// The statements that these numbers may mean, the likeliest first. A bare number is in degrees
    /// where an angle is asked for. Where `is_right`, the sign of degrees may be needless too.
    pub(super) fn readings(&self, numbers: &[Quantity], is_right: bool) -> Vec<Statement> {
        if numbers.len() < self.asked.len() {
            return Vec::new();
        }
        let mut readings = vec![Vec::new()];
        for (Quantity { expr, unit, .. }, dimension) in numbers.iter().zip(self.dimensions()) {
            let asks_angle = dimension == Dimension::Angle;
            let may_be_angle = asks_angle || is_right || dimension == Dimension::Unknown;
            let degrees = Expr::apply(Word::Degrees, [expr.clone()]);
            let mut has_pi = false;
            expr.walk(&mut |part| has_pi |= matches!(part.word(), Some(Word::Pi | Word::Degrees)));
            let meanings = match unit {
                Unit::None if asks_angle && !has_pi => vec![degrees, expr.clone()],
                Unit::None if may_be_angle && !has_pi => vec![expr.clone(), degrees],
                Unit::Degrees if may_be_angle && expr.word() == Some(Word::Degrees) => {
                    vec![expr.clone(), expr.arguments()[0].clone()]
                }
                _ => vec![expr.clone()],
            };
            let longer = readings.iter().flat_map(|start: &Vec<Expr>| {
                meanings.iter().map(|next| start.iter().chain([next]).cloned().collect())
            });
            readings = longer.take(MOST_READINGS).collect();
        }
        // An answer with more numbers than are asked for is hedging. Counting the extra ones here
        // makes the filter below reject it.
        let count = self.blank.answers.len() + numbers.len() - self.asked.len();
        let statements =
            readings.iter().filter_map(|answers| parse_problem(&self.text, answers).ok());
        statements.filter(|statement| statement.answers.len() == count).collect()
    }

    /// The statement with just these answers in it.
    pub(super) fn with(&self, answers: &[Expr]) -> Option<Statement> {
        parse_problem(&self.text, answers)
            .ok()
            .filter(|statement| statement.answers.len() == answers.len())
    }

    /// The statement with a range or a locus in it, if it asks for one and this answer gives one.
    pub(super) fn traced(&self, answer: &str, choices: &[String]) -> Option<Statement> {
        self.with(&[answer::claim(answer, choices, &self.blank.traced()?)?])
    }

    /// The statement with a record's answer written in, for parameters with names of several letters.
    pub(super) fn answered(&self, answer: &str) -> Option<Statement> {
        let text = self.text.replacen("answer(_)", &format!("answer({answer})"), 1);
        let statement = parse_problem(&text, &[]).ok()?;
        statement.answers.iter().any(|answer| !answer.variables().is_empty()).then_some(statement)
    }

    /// The kind of each number of an answer. A set of answers takes any number of them.
    fn dimensions(&self) -> impl Iterator<Item = Dimension> {
        self.asked.iter().chain(self.asked.last().into_iter().cycle()).map(Expr::dimension)
    }

    /// Why the numbers cannot be what is asked for, whatever their values. `own` are the key's.
    pub(super) fn misfit(
        &self,
        numbers: &[Quantity],
        own: &[Quantity],
        figure: &Figure,
    ) -> Option<String> {
        let takes = |unit: Unit, asked: &Expr| match (unit, asked.dimension()) {
            (Unit::None, _) | (_, Dimension::Unknown) => true,
            (Unit::Degrees | Unit::Radians, kind) => kind == Dimension::Angle,
            (Unit::Length, kind) => kind == Dimension::Length(1),
            (Unit::Area, kind) => kind == Dimension::Length(2),
            (Unit::Volume, kind) => kind == Dimension::Length(3),
            (Unit::Other, _) => false,
        };
        numbers.iter().find_map(|Quantity { unit, label, .. }| {
            let is_keys = own.iter().any(|number| number.unit == *unit);
            if !is_keys && !self.asked.iter().any(|asked| takes(*unit, asked)) {
                return Some("the answer's unit does not fit what is asked".to_owned());
            }
            let label = label.as_ref().filter(|_| own.iter().all(|key| key.label != *label))?;
            let named = self.named(label)?;
            let alike = Vec::from_iter(self.asked.iter().filter(|a| a.word() == named.word()));
            let differs = |asked: &&Expr| {
                let values = real(figure, asked).zip(real(figure, &named));
                values.is_some_and(|(a, b)| !is_near(a, b))
            };
            (alike.len() == self.asked.len() && alike.iter().all(differs))
                .then(|| format!("the answer gives {label}, which is not what is asked"))
        })
    }

    /// The unknown, length or angle that a label such as `x`, `BC` or `∠ABC` stands for.
    fn named(&self, label: &str) -> Option<Expr> {
        let mut rest = label.trim_start_matches('∠');
        let (is_angle, mut parts) = (rest.len() < label.len(), Vec::new());
        while !rest.is_empty() {
            let variables = (0..).map(Var).zip(&self.blank.variables);
            let (var, variable) = variables
                .filter(|(_, variable)| rest.starts_with(&variable.name))
                .max_by_key(|(_, variable)| variable.name.len())?;
            rest = &rest[variable.name.len()..];
            parts.push((Expr::var(var), variable.sort));
        }
        let (parts, sorts): (Vec<Expr>, Vec<Sort>) = parts.into_iter().unzip();
        match (is_angle, &sorts[..]) {
            (false, [Sort::Real]) => parts.into_iter().next(),
            (false, [Sort::Point, Sort::Point]) => Some(Expr::apply(Word::Dist, parts)),
            (true, [Sort::Point, Sort::Point, Sort::Point]) => {
                Some(Expr::apply(Word::Angle, parts))
            }
            _ => None,
        }
    }

    /// Describes in a few words the values that the one number asked for has in the figures.
    pub(super) fn values(&self, figures: &[Figure]) -> Option<Vec<String>> {
        let [asked] = &self.asked[..] else { return None };
        let mut values: Vec<f64> = figures.iter().map(|f| real(f, asked)).collect::<Option<_>>()?;
        values.sort_by(f64::total_cmp);
        values.dedup_by(|a, b| is_near(*a, *b));
        let short = |value: f64| (value * 1e4).round() / 1e4;
        let written = |value: f64| match asked.dimension() {
            Dimension::Angle => format!("{}°", short(value.to_degrees())),
            _ => short(value).to_string(),
        };
        Some(values.into_iter().take(3).map(written).collect())
    }
}

/// The other side of the equation or rounding that has a number as one side.
fn equated_with<'a>(claim: &'a Expr, number: &Expr) -> Option<&'a Expr> {
    match (claim.word(), claim.arguments()) {
        (Some(Word::Eq | Word::Rounds), [other, .., own] | [own, other]) if own == number => {
            Some(other)
        }
        (_, parts) => parts.iter().find_map(|part| equated_with(part, number)),
    }
}

pub(super) fn real(figure: &Figure, number: &Expr) -> Option<f64> {
    match figure.value(number) {
        Ok(Value::Real(value)) => Some(value),
        _ => None,
    }
}

pub(super) fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() <= NOISE * a.abs().max(b.abs()).max(NOISE)
}

/// Whether a claim is plausible, and some figure is accurate enough to show that it holds.
pub(super) fn is_true(claim: &Expr, figures: &[Figure]) -> bool {
    is_plausible(claim, figures) && occurs(claim, figures)
}

/// The first reading that holds in every figure, or else in some figure, or else the first.
pub(super) fn likeliest(readings: Vec<Statement>, figures: &[Figure]) -> Option<Statement> {
    let holds = |reading: &Statement, figures: &[Figure]| is_plausible(&reading.goal.expr, figures);
    let place = (readings.iter().position(|reading| holds(reading, figures)))
        .or_else(|| readings.iter().position(|r| figures.chunks(1).any(|one| holds(r, one))));
    readings.into_iter().nth(place.unwrap_or(0))
}

/// A statement in which `change` has rewritten each conjunct of the goal that gives an answer. It is
/// told that answer's place, and gives `None` to leave the conjunct as it is.
pub(super) fn rewritten(
    statement: &Statement,
    mut change: impl FnMut(usize, Given) -> Option<Expr>,
) -> Statement {
    let mut answers = statement.answers.clone();
    let mut next = 0;
    let mut rewrite = |part: &Expr| {
        let answer = statement.answers.get(next)?;
        let asked = matches!(part.word(), Some(Word::Eq | Word::Rounds))
            .then(|| equated_with(part, answer))??;
        let unit = (part.word() == Some(Word::Rounds)).then(|| &part.arguments()[1]);
        next += 1;
        let changed = change(next - 1, Given { claim: part, asked, answer, unit })?;
        answers[next - 1] = changed.arguments().last()?.clone();
        Some(changed)
    };
    let expr = map_conjuncts(&statement.goal.expr, &mut rewrite);
    Statement { goal: Claim { expr, span: statement.goal.span }, answers, ..statement.clone() }
}

/// A conjunct of a goal that gives an answer.
#[derive(Clone, Copy)]
pub(super) struct Given<'a> {
    pub claim: &'a Expr,
    pub asked: &'a Expr,
    pub answer: &'a Expr,
    /// What it is rounded to, if it is.
    pub unit: Option<&'a Expr>,
}

impl Given<'_> {
    /// The claim that what is asked is exactly this.
    pub(super) fn exactly(self, value: &Expr) -> Expr {
        Expr::apply(Word::Eq, [self.asked.clone(), value.clone()])
    }

    /// The claim that what is asked rounds to the answer, at this many decimal places.
    pub(super) fn rounded(self, places: u32) -> Expr {
        let tenths = Expr::numeral(dashu_int::UBig::from(10u8).pow(places as usize));
        let mut unit = Expr::apply(Word::Div, [Expr::numeral(1u8), tenths]);
        if self.answer.word() == Some(Word::Degrees) {
            unit = Expr::apply(Word::Degrees, [unit]);
        }
        Expr::apply(Word::Rounds, [self.asked.clone(), unit, self.answer.clone()])
    }
}

fn map_conjuncts(claim: &Expr, change: &mut impl FnMut(&Expr) -> Option<Expr>) -> Expr {
    match claim.word() {
        Some(Word::And) => {
            Expr::apply(Word::And, claim.arguments().iter().map(|part| map_conjuncts(part, change)))
        }
        _ => change(claim).unwrap_or_else(|| claim.clone()),
    }
}
