//! The exact value of what a goal asks for: from the facts, or guessed from the figure.

use super::numbers::{guess, guess_angle, guess_by_trigonometry, written};
use super::{End, apply, real};
use crate::algebra::Poly;
use crate::deduce::Search;
use crate::figure::{Figure, Truth};
use crate::language::{Dimension, Expr, Word};

/// A number that was found for an `answer(_)`.
#[derive(Clone, Debug)]
pub struct Answer {
    /// Its exact form.
    pub expr: Expr,
    /// An angle is in degrees.
    pub value: f64,
}

impl Answer {
    /// A constant, as the value of a number.
    pub(super) fn new(expr: Expr, number: &Expr) -> Option<Answer> {
        let exact = real(Figure::new(Vec::new()).value(&expr).ok()?)?;
        Some(Answer::shown(expr, exact, number.dimension() == Dimension::Angle))
    }

    fn shown(expr: Expr, exact: f64, is_angle: bool) -> Answer {
        let value = if is_angle { exact.to_degrees() } else { exact };
        // Twelve digits are more than the arithmetic is good for.
        Answer { expr, value: format!("{value:.12e}").parse().unwrap_or(value) }
    }
}

/// Stand-ins for the answers of a statement that is to be solved. They are larger than any numeral
/// that can be written.
pub fn blanks() -> Vec<Expr> {
    (0..16u8).map(|place| Expr::numeral(dashu_int::UBig::from(10u8).pow(40) + place)).collect()
}

/// A goal with these in its blanks.
pub fn fill(goal: &Expr, answers: &[Expr]) -> Expr {
    fn go(part: &Expr, blanks: &[Expr], answers: &[Expr]) -> Expr {
        let filled =
            blanks.iter().position(|blank| blank == part).and_then(|place| answers.get(place));
        match (filled, part.word()) {
            (None, Some(word)) => {
                Expr::apply(word, part.arguments().iter().map(|a| go(a, blanks, answers)))
            }
            _ => filled.unwrap_or(part).clone(),
        }
    }
    go(goal, &blanks(), answers)
}

/// What a claim has where the goal has blanks.
pub fn filled(goal: &Expr, claim: &Expr) -> Vec<Expr> {
    match goal.word() {
        Some(Word::And | Word::Eq) => {
            goal.arguments().iter().zip(claim.arguments()).flat_map(|(g, c)| filled(g, c)).collect()
        }
        _ => blanks().contains(goal).then(|| claim.clone()).into_iter().collect(),
    }
}

/// The one value that a number has in the figures, with a guess at its exact form.
pub fn exact_value(number: &Expr, figures: &[Figure]) -> Result<Option<Expr>, End> {
    Ok(Question::new(number, figures)?.guess)
}

/// A number that the goal asks for.
pub struct Question {
    number: Expr,
    value: f64,
    is_angle: bool,
    guess: Option<Expr>,
}

impl Question {
    /// Those of a goal, whose other parts must hold in the figures.
    pub fn all(goal: &Expr, figures: &[Figure]) -> Result<Vec<Question>, End> {
        let blanks = blanks();
        match (goal.word(), goal.arguments()) {
            (Some(Word::And), parts) => parts.iter().try_fold(Vec::new(), |mut all, part| {
                all.extend(Question::all(part, figures)?);
                Ok(all)
            }),
            (Some(Word::Eq), [number, blank] | [blank, number]) if blanks.contains(blank) => {
                Ok(vec![Question::new(number, figures)?])
            }
            _ if fill(goal, &vec![Expr::numeral(0u8); blanks.len()]) != *goal => {
                Err(End::OutOfIdeas)
            }
            _ if figures
                .iter()
                .all(|figure| figure.truth(goal).is_ok_and(|truth| truth != Truth::Fails)) =>
            {
                Ok(Vec::new())
            }
            _ => Err(End::FalseGoal),
        }
    }

    fn new(number: &Expr, figures: &[Figure]) -> Result<Question, End> {
        let values: Option<Vec<f64>> =
            figures.iter().map(|figure| figure.value(number).ok().and_then(real)).collect();
        let values = values.ok_or(End::FalseGoal)?;
        let value = *values.first().ok_or(End::FalseGoal)?;
        if values.iter().any(|other| (other - value).abs() > 1e-4 * value.abs().max(1e-3)) {
            return Err(End::NoSingleAnswer);
        }
        let is_angle = number.dimension() == Dimension::Angle;
        let guess = match is_angle {
            true => guess_angle(value),
            false => guess(value),
        };
        Ok(Question { number: number.clone(), value, is_angle, guess })
    }

    /// Where there is no guess, makes one from the angles and lengths that are drawn.
    pub fn guess_again(&mut self, search: &Search) {
        if self.guess.is_some() || self.is_angle {
            return;
        }
        let segments = search.segments();
        let arms = || segments.iter().flat_map(|[a, b]| [(a, b), (b, a)]);
        let corners = arms().flat_map(|(o, a)| {
            arms().filter(move |(p, b)| *p == o && *b != a).map(move |(_, b)| [a, o, b])
        });
        let sizes = |measures: &mut dyn Iterator<Item = Expr>, keep: &dyn Fn(f64) -> bool| {
            let values = measures
                .take(2000)
                .filter_map(|measure| real(search.figures()[0].value(&measure).ok()?));
            let mut values: Vec<f64> = values.filter(|value| keep(*value)).collect();
            values.sort_by(f64::total_cmp);
            values.dedup_by(|a, b| (*a - *b).abs() < 1e-9);
            values.truncate(24);
            values
        };
        let exact = |angle: f64| {
            angle.sin() > 1e-6 && angle.cos().abs() > 1e-6 && guess_angle(angle).is_some()
        };
        let angles = sizes(&mut corners.map(|corner| apply(Word::Angle, corner)), &exact);
        let lengths =
            sizes(&mut segments.iter().map(|[a, b]| apply(Word::Dist, [a, b])), &|length| {
                guess(length).is_some()
            });
        self.guess = guess_by_trigonometry(self.value, &angles, &lengths);
    }

    /// The guess, or else 0.
    pub fn guessed(&self) -> Expr {
        self.guess.clone().unwrap_or_else(|| Expr::numeral(0u8))
    }

    pub fn answer(&self, search: &mut Search) -> Option<Expr> {
        let Some(value) = search.value_of(&self.number) else {
            let root = || {
                search
                    .value_of(&apply(Word::Mul, [&self.number, &self.number]))
                    .filter(|_| self.value > 0.0)
            };
            return self
                .guess
                .clone()
                .or_else(|| Some(apply(Word::Sqrt, [&written(&{ root }()?)])));
        };
        Some(match value.divide(&[crate::algebra::PI]) {
            (turns, rest) if self.is_angle && rest.is_zero() => {
                apply(Word::Degrees, [&written(&(&turns * &Poly::constant(180)))])
            }
            _ => written(&value),
        })
    }

    pub fn with(&self, expr: Expr) -> Answer {
        let exact = Figure::new(Vec::new()).value(&expr).ok().and_then(real).unwrap_or(self.value);
        Answer::shown(expr, exact, self.is_angle)
    }
}
