//! The *key* is a record's own answer. This checks it against the record's statement, and marks
//! responses' final answers by it.

use geoint_engine::figure::{self, Figure, is_plausible};
use geoint_engine::language::{Action, Expr, Solution, Statement, Word};
use geoint_engine::solve::{Outcome, exact_value, outcomes};

use super::choice;
use super::question::{Given, Question, is_near, is_true, likeliest, real, rewritten};
use crate::answer::{self, Quantity, Reference};
use crate::record::{Form, Record};

/// The most answer tags that are compared. They must all agree.
const MOST_TAGS: usize = 8;

/// Words by which a problem asks for a rounded answer.
const ROUNDING: &[&str] = &["round", "nearest", "approx", "about", "≈", "精确", "约", "保留"];

/// A whole number below this is taken to be exact, unless something says that it is rounded.
const LEAST_ROUNDED: f64 = 10.0;

/// How far a decimal may be out in its last place, as a share of its value. Textbooks round along
/// the way, and take π as 3.14.
const CARELESS: f64 = 2e-3;

/// A statement with blanks, and its figures.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub question: &'a Question,
    pub figures: &'a [Figure],
}

/// What is known of the right answer.
#[derive(Debug)]
pub(super) struct Key {
    reference: Option<Reference>,
    choices: Vec<String>,
    numbers: Vec<Quantity>,
    /// The statement with the right answer in it, if the key can stand there.
    pub theorem: Option<Statement>,
    /// Whether the key is rounded, though the statement asks for the exact value.
    pub is_rounded: bool,
    /// Whether the answer has a form, so that its numbers are not those of the statement.
    has_form: bool,
}

/// A response's final answer, once it is marked.
pub(super) struct Marked {
    /// Whether it is the record's, or, where the record has none, true in every figure.
    pub is_right: bool,
    /// Whether a proof would make it right. That is so only where the record has no answer, or asks
    /// for a range or a locus.
    pub may_be_proved: bool,
    /// The theorem that it claims, if it can stand in one.
    pub statement: Option<Statement>,
    pub note: Option<String>,
}

impl Marked {
    fn wrong(note: Option<String>) -> Marked {
        Marked { is_right: false, may_be_proved: false, statement: None, note }
    }
}

impl Key {
    /// It is an error for the answer to disagree with the statement.
    pub(super) fn new(
        text: Option<&str>,
        record: &Record,
        setting: Option<Setting>,
    ) -> Result<Key, String> {
        let choices = record.choices.clone();
        let reference = (text.map(|text| Reference::new(text, &choices)).transpose())
            .map_err(|why| format!("its `answer` cannot be used: {why}"))?;
        let (numbers, has_form) = (Vec::new(), record.form().is_some());
        let mut key =
            Key { reference, choices, numbers, theorem: None, is_rounded: false, has_form };
        if has_form && text.is_none() {
            return Err("it has an `answer_form`, and so needs an `answer`".to_owned());
        }
        if let (Some(text), Some(setting)) = (text, setting) {
            let fitted = match record.form() {
                Some(form) => key.fit_form(form, setting),
                None if setting.question.blank.choice.is_some() => key.fit_choice(text, setting),
                None if setting.question.blank.traced().is_some() => key.fit_claim(text, setting),
                None => {
                    key.numbers = setting.question.numbers(text, &key.choices);
                    key.fit(text, record, setting)
                }
            };
            fitted.map_err(|why| {
                format!("its `answer` disagrees with its statement: it is {text}, but {why}")
            })?;
        }
        Ok(key)
    }

    pub(super) fn choices(&self) -> &[String] {
        &self.choices
    }

    /// Whether the key is not read as mathematics, so that only the same words are right.
    pub(super) fn is_text(&self) -> bool {
        self.theorem.is_none() && self.reference.as_ref().is_some_and(Reference::is_text)
    }

    /// Finds the theorem that the key makes.
    fn fit(&mut self, text: &str, record: &Record, setting: Setting) -> Result<(), String> {
        let Setting { question, figures } = setting;
        let readings = match &self.numbers[..] {
            [] => Vec::from_iter(question.answered(text)),
            numbers => question.readings(numbers, true),
        };
        if readings.is_empty() {
            return match (self.numbers.len(), question.asked.len()) {
                (given, asked) if given == 0 || given == asked => Ok(()),
                (given, asked) => Err(format!("that has {given} values for {asked} `answer(_)`")),
            };
        }
        let holds = |reading: &Statement| is_plausible(&reading.goal.expr, figures);
        self.theorem = readings.iter().find(|reading| holds(reading)).cloned();
        if self.theorem.is_none() && !self.is_wrong_choice(&readings, setting) {
            let mut rounded = readings.iter().map(|r| self.unrounded(r, record, figures));
            self.theorem = rounded.find(holds);
            self.is_rounded = true;
        }
        match (&self.theorem, question.values(figures)) {
            (Some(theorem), _) => figure::absent_answer(theorem, figures).map_or(Ok(()), |claim| {
                Err(format!("no figure has `{}`", claim.as_written(&theorem.variables)))
            }),
            (None, Some(values)) if values.len() > 1 => Err(format!(
                "the statement does not fix it: its figures give {}",
                values.join(", ")
            )),
            (None, Some(value)) => Err(format!("the statement gives {}", value.concat())),
            (None, None) => Err("that is false in a figure of the statement".to_owned()),
        }
    }

    /// Finds the theorem that a chosen answer makes.
    fn fit_choice(&mut self, text: &str, setting: Setting) -> Result<(), String> {
        self.theorem = choice::claimed(text, &self.choices, setting);
        let theorem = self.theorem.as_ref().ok_or("that is not among what may be chosen")?;
        choice::objection(theorem, setting).map_or(Ok(()), Err)
    }

    /// Finds the theorem that a range or a locus makes.
    fn fit_claim(&mut self, text: &str, setting: Setting) -> Result<(), String> {
        self.theorem = setting.question.traced(text, &self.choices);
        let holds =
            |theorem: &Statement| is_plausible(theorem.goal.expr.forward(), setting.figures);
        (self.theorem.as_ref().is_none_or(holds).then_some(()))
            .ok_or("that is false in a figure of the statement".to_owned())
    }

    /// Finds the theorem whose numbers make the key, when they are put in a form.
    fn fit_form(
        &mut self,
        form: Form,
        Setting { question, figures }: Setting,
    ) -> Result<(), String> {
        if form.blanks() != question.asked.len() {
            return Err(format!(
                "`{form}` has {} blanks for {} `answer(_)`",
                form.blanks(),
                question.asked.len()
            ));
        }
        let exact = outcomes(&question.asked, figures)
            .and_then(|outcomes| outcomes.iter().map(Outcome::exact).collect::<Option<Vec<_>>>());
        let exact = exact.ok_or("its figures show no exact values for the form")?.concat();
        let answer = form.filled(&exact);
        let is_right = self.reference.as_ref().is_some_and(|reference| reference.accepts(&answer));
        self.theorem = question.with(&exact).filter(|_| is_right);
        self.theorem.is_some().then_some(()).ok_or(format!("the statement gives {answer}"))
    }

    /// Whether a key with these inexact readings is one of the choices, though another is exact.
    fn is_wrong_choice(&self, own: &[Statement], Setting { question, figures }: Setting) -> bool {
        let readings = |choice: &String| question.readings(&question.numbers(choice, &[]), false);
        let choices = Vec::from_iter(self.choices.iter().flat_map(readings));
        choices.iter().any(|choice| own.contains(choice))
            && choices.iter().any(|choice| is_true(&choice.goal.expr, figures))
    }

    /// Replaces each rounded number in a reading by its exact value. Where the figures suggest no
    /// exact value, the goal instead claims that the true value rounds to that number.
    fn unrounded(&self, reading: &Statement, record: &Record, figures: &[Figure]) -> Statement {
        let text = record.text.as_deref().unwrap_or_default().to_lowercase();
        let is_expected = !self.choices.is_empty() || ROUNDING.iter().any(|w| text.contains(w));
        rewritten(reading, |place, given| {
            let places = self.numbers.get(place)?.places?;
            if given.unit.is_some() || is_plausible(given.claim, figures) {
                return None;
            }
            let value = real(&figures[0], given.asked)?;
            let is_fixed = |f: &Figure| real(f, given.asked).is_some_and(|own| is_near(own, value));
            figures.iter().all(is_fixed).then_some(())?;
            let exact = exact_value(given.asked, figures).ok()?;
            // Every small whole number is close to some value, so a wrong answer could pass for a
            // rounded one. It counts as rounded only with further evidence.
            let is_credible = is_expected || places > 0 || shown(given, figures)? >= LEAST_ROUNDED;
            let key = real(&figures[0], given.answer)?;
            let is_close = places > 0 && (value / key - 1.0).abs() < CARELESS;
            let windows = [places].into_iter().chain(is_close.then(|| places - 1));
            let mut windows = windows.filter(|_| is_credible).map(|places| given.rounded(places));
            let rounded = windows.find(|claim| is_true(claim, figures))?;
            let exact = exact.map(|value| given.exactly(&value));
            Some(exact.filter(|claim| is_true(claim, figures)).unwrap_or(rounded))
        })
    }

    /// The theorem with the exact values that a solution works out, where a rounded key has none.
    pub(super) fn with_values_of(
        &self,
        solution: &Solution,
        figures: &[Figure],
    ) -> Option<Statement> {
        self.is_rounded.then_some(())?;
        let claims = solution.lines.iter().filter_map(|line| match &line.action {
            Action::Have(claim, _) => Some(claim.expr.joined_by(Word::And)),
            _ => None,
        });
        let equations = claims.flatten().filter(|claim| claim.word() == Some(Word::Eq));
        let sides = equations.flat_map(Expr::arguments).filter(|side| side.variables().is_empty());
        let values = Vec::from_iter(sides);
        let statement = rewritten(&solution.statement, |_, given| {
            let mut claims = values.iter().rev().map(|value| given.exactly(value));
            given.unit.and_then(|_| claims.find(|claim| is_true(claim, figures)))
        });
        (statement != solution.statement).then_some(statement)
    }

    pub(super) fn mark(&self, given: &[&str], setting: Option<Setting>) -> Marked {
        let text = match self.settled(given) {
            Ok(text) => text,
            Err(why) => return Marked::wrong(Some(why)),
        };
        let accepted = self.reference.as_ref().is_some_and(|reference| reference.accepts(text));
        let Some(Setting { question, figures }) = setting else {
            return Marked { is_right: accepted, ..Marked::wrong(None) };
        };
        if question.blank.choice.is_some() {
            let setting = Setting { question, figures };
            return choice::mark(text, &self.choices, self.theorem.as_ref(), setting);
        }
        if self.has_form {
            let statement = self.theorem.clone().filter(|_| accepted);
            return Marked { is_right: accepted, statement, ..Marked::wrong(None) };
        }
        if question.blank.traced().is_some() {
            let own = || question.traced(text, &self.choices);
            let statement = self.theorem.clone().filter(|_| accepted).or_else(own);
            // No figure can show that a range or a locus is whole. A proof can, even where the key
            // restricts the same curve in other words, as by `x > 0` for `x ≥ 1`.
            let may_be_proved = !accepted
                && statement
                    .as_ref()
                    .is_some_and(|claimed| is_plausible(&claimed.goal.expr, figures));
            return Marked { is_right: accepted, may_be_proved, statement, note: None };
        }
        let numbers = question.numbers(text, &self.choices);
        let claimed = likeliest(question.readings(&numbers, accepted), figures);
        if let Some(why) = question.misfit(&numbers, &self.numbers, &figures[0]) {
            return Marked { statement: claimed, ..Marked::wrong(Some(why)) };
        }
        let is_fair = claimed.as_ref().is_some_and(|claimed| is_fair(claimed, figures));
        let holds = is_fair && claimed.as_ref().is_some_and(|c| is_true(&c.goal.expr, figures));
        if self.reference.is_none() {
            let is_whole = |claimed: &Statement| figure::absent_answer(claimed, figures).is_none();
            let is_right = holds && claimed.as_ref().is_some_and(is_whole);
            let is_open = claimed.as_ref().is_some_and(|c| is_plausible(&c.goal.expr, figures));
            return Marked {
                is_right,
                may_be_proved: is_fair && is_open,
                statement: claimed,
                note: None,
            };
        }
        let rounds = self.is_rounded || question.blank.goal.expr.has(|word| word == Word::Rounds);
        let is_finer = || {
            let mut readings = question.readings(&numbers, false).into_iter();
            readings.any(|reading| is_long_rounding(&reading, &numbers, figures))
        };
        let is_right = accepted || rounds && self.theorem.is_some() && (holds || is_finer());
        // Of two exact forms, such as `tan 24°` and its radicals, the shorter is the easier to prove.
        let is_better = |theorem: &Statement| {
            holds && (self.is_rounded || claimed.as_ref().is_some_and(|c| size(c) < size(theorem)))
        };
        let theorem = self.theorem.as_ref().filter(|theorem| is_right && !is_better(theorem));
        let statement = theorem.cloned().or(claimed);
        Marked { is_right, may_be_proved: false, statement, note: None }
    }

    /// The one answer that is given, however often, or why there is none.
    fn settled<'a>(&self, given: &[&'a str]) -> Result<&'a str, String> {
        let [first, others @ ..] = given else { return Err("there is no final answer".into()) };
        answer::Answer::read(first).map_err(|why| why.to_string())?;
        let agrees = |other: &&str| {
            answer::same(first, other, &self.choices) && answer::same(other, first, &self.choices)
        };
        if others.len() >= MOST_TAGS || !others.iter().all(agrees) {
            return Err("there is more than one final answer".into());
        }
        Ok(first)
    }
}

/// The number of words and numerals in the answers.
fn size(theorem: &Statement) -> usize {
    let mut size = 0;
    theorem.answers.iter().for_each(|answer| answer.walk(&mut |_| size += 1));
    size
}

/// The size of an answer as it is written: that of an angle is in degrees.
fn shown(given: Given, figures: &[Figure]) -> Option<f64> {
    let value = real(&figures[0], given.answer)?.abs();
    Some(if given.answer.word() == Some(Word::Degrees) { value.to_degrees() } else { value })
}

/// Whether each answer that a goal rounds is a multiple of its unit, or else the exact value. Any
/// other number within the window makes the goal true, and is no answer to the problem.
fn is_fair(claimed: &Statement, figures: &[Figure]) -> bool {
    let mut is_fair = true;
    rewritten(claimed, |_, given| {
        let count = real(&figures[0], given.answer)? / real(&figures[0], given.unit?)?;
        is_fair &= is_near(count, count.round()) || is_true(&given.exactly(given.answer), figures);
        None
    });
    is_fair
}

/// Whether each number is a decimal that is long enough to stand for the exact value, and rounds it.
fn is_long_rounding(reading: &Statement, numbers: &[Quantity], figures: &[Figure]) -> bool {
    let mut count = 0;
    rewritten(reading, |place, given| {
        let places = numbers.get(place)?.places.filter(|&places| places >= 2)?;
        let has_four_digits = shown(given, figures)? * 10f64.powf(places.into()) >= 1000.0;
        count += usize::from(has_four_digits && is_plausible(&given.rounded(places), figures));
        None
    });
    count == numbers.len()
}
