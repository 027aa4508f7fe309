//! The work on a record that serves every response to it.

use std::sync::{Arc, OnceLock};

use geoint_engine::check::{Argument, Completion, Gaps, Options, Problem, Verdict};
use geoint_engine::diagnostic::Diagnostic;
use geoint_engine::figure::{Figure, is_plausible};
use geoint_engine::language::{Action, Expr, Solution, Sort, Statement, Word};
use geoint_engine::syntax::parse_proof;
use sha2::{Digest, Sha256};

use super::key::{Key, Setting};
use super::progress::Milestones;
use super::question::{Question, is_near, real};
use super::share;
use super::standard::{Breaches, Standard};
use crate::check::Checker;
use crate::matching::Target;
use crate::prompt::blanked;
use crate::record::{Kind, Record};

pub(super) struct Prepared {
    /// What is known of the right answer. A proof problem has no key, unless its statement has an
    /// `answer(_)`.
    pub key: Option<Key>,
    pub formal: Option<Formal>,
    /// Doubts about the record that do not stop the scoring.
    pub notes: Vec<String>,
}

/// All that is worked out once from a record's formal statement, and shared by its responses.
pub(super) struct Formal {
    pub question: Question,
    pub problem: Arc<Problem>,
    /// The cached searches for figures that break a condition. There are none where the record's
    /// own figure shows every point, since that figure settles the configuration.
    pub breaches: Option<Arc<Breaches>>,
    /// The record's constructions and steps.
    pub reference: Solution,
    pub target: Target,
    /// Whether the reference's goal has the right answer in it.
    pub has_goal: bool,
    milestones: OnceLock<Milestones>,
    bare: OnceLock<Argument>,
    is_in_reach: OnceLock<bool>,
}

/// A digest of all that the preparation reads.
pub(super) fn fingerprint(record: &Record) -> [u8; 32] {
    let Record { kind, text, statement, figure, segments, constructions, steps, .. } = record;
    let key = (&record.answer, &record.answer_form, &record.choices);
    let parts = (kind, text, statement, figure, segments, constructions, steps, key);
    Sha256::digest(serde_json::to_vec(&parts).expect("every key is a string")).into()
}

fn explained(diagnostic: &Diagnostic) -> String {
    let parts = [&diagnostic.message].into_iter().chain(&diagnostic.notes).chain(&diagnostic.hints);
    geoint_support::brief(&parts.map(String::as_str).collect::<Vec<_>>().join("; "))
}

/// A record's statement, and its answer as text. An answer that is written into the statement is
/// taken out of it, and is the key where the record has no other.
pub(super) fn posed(record: &Record) -> Result<(Option<Question>, Option<String>), Diagnostic> {
    let Some(text) = &record.statement else { return Ok((None, record.answer.clone())) };
    let question = Question::new(text)?;
    let Statement { answers, .. } = &question.blank;
    if record.kind == Kind::Proof || question.has_blanks() || answers.is_empty() {
        return Ok((Some(question), record.answer.clone()));
    }
    let answer = record.answer.clone().unwrap_or_else(|| question.blank.final_answer(answers));
    Ok((Some(Question::new(&blanked(text))?), Some(answer)))
}

impl Prepared {
    /// Prepares a record for scoring. If a checker is given, its cache of figures and closures is
    /// used. Lean is not asked anything.
    pub(super) fn new(checker: Option<&Checker>, record: &Record) -> Result<Prepared, String> {
        let (question, answer) = posed(record)
            .map_err(|fault| format!("its statement is invalid: {}", explained(&fault)))?;
        let has_blanks = question.as_ref().is_some_and(Question::has_blanks);
        let asks = record.kind == Kind::Answer || has_blanks;
        if asks && answer.is_none() && !has_blanks {
            return Err("it needs `answer`, or a `statement` with `answer(_)`".to_owned());
        }
        let problem = question.as_ref().map(|q| problem(checker, record, q)).transpose()?;
        let setting = (question.as_ref().zip(problem.as_ref()).filter(|_| has_blanks))
            .map(|(question, problem)| Setting { question, figures: problem.figures() });
        let key = asks.then(|| Key::new(answer.as_deref(), record, setting)).transpose()?;
        let mut notes = Vec::new();
        let formal = (question.zip(problem))
            .map(|(question, problem)| Formal::new(record, question, problem, &key, &mut notes))
            .transpose()?;
        if let Some((key, answer)) = key.as_ref().zip(answer) {
            notes.extend(doubts(key, &answer, formal.as_ref()));
        }
        Ok(Prepared { key, formal, notes })
    }

    /// The statement and figures that a final answer is held against, if the statement has blanks.
    pub(super) fn setting(&self) -> Option<Setting<'_>> {
        let formal = self.formal.as_ref().filter(|formal| formal.question.has_blanks())?;
        Some(Setting { question: &formal.question, figures: formal.figures() })
    }

    /// Reads proof lines for a theorem. Where that is a rounded key's, an exact value that the lines
    /// work out takes the key's place.
    pub(super) fn solution(&self, theorem: &Statement, lines: &str) -> Solution {
        let solution = parse_proof(theorem, lines);
        let exact = (self.key.as_ref().zip(self.setting()))
            .and_then(|(key, setting)| key.with_values_of(&solution, setting.figures));
        exact.map_or(solution, |theorem| parse_proof(&theorem, lines))
    }

    /// Roughly the bytes that it holds.
    pub(super) fn weight(&self) -> usize {
        let formal = |formal: &Formal| {
            formal.problem.weight() + 50_000 + 2_000 * formal.reference.lines.len()
        };
        20_000 + self.formal.as_ref().map_or(0, formal)
    }
}

fn problem(
    checker: Option<&Checker>,
    record: &Record,
    question: &Question,
) -> Result<Arc<Problem>, String> {
    let statement = &question.blank;
    let rough = record.picture(statement);
    let problem = match checker {
        Some(checker) => checker.problem(statement, rough.as_deref()),
        None => Problem::new(statement, rough.as_deref()).map(Arc::new),
    };
    let problem = problem.map_err(|finding| {
        let why = finding.outcome.as_ref().err().map(|fault| explained(&fault.diagnostic));
        let state =
            if finding.verdict() == Verdict::NoFigure { "has no figure" } else { "is invalid" };
        format!("its statement {state}: {}", why.unwrap_or_default())
    })?;
    let truths = problem.figures().iter().map(|figure| figure.truth(&statement.goal.expr));
    if let Some(why) = truths.filter_map(Result::err).next() {
        let part = why.expr.as_written(&statement.variables);
        return Err(format!("its statement is invalid: `{part}` does not exist: {}", why.why));
    }
    Ok(problem)
}

/// What is doubtful about a record's answer, short of an error.
fn doubts(key: &Key, answer: &str, formal: Option<&Formal>) -> Vec<String> {
    let mut doubts = Vec::new();
    if key.is_text() {
        doubts.push("the record's answer can only be compared as text".to_owned());
    }
    let Some(formal) = formal else { return doubts };
    if key.is_rounded {
        let values = formal.question.values(formal.figures()).unwrap_or_default();
        let gives = values.first().map(|value| format!(": the statement gives {value}"));
        doubts.push(format!("the record's answer is rounded{}", gives.unwrap_or_default()));
    }
    if !formal.has_goal {
        let doubt = "the record's answer cannot stand in its statement's `answer(_)`, which takes \
                     only numbers built from fractions, square roots and π";
        doubts.push(doubt.to_owned());
    }
    if formal.shows(key, answer) {
        doubts
            .push("the record's answer is shown in its statement, outside `answer(…)`".to_owned());
    }
    doubts
}

impl Formal {
    fn new(
        record: &Record,
        question: Question,
        problem: Arc<Problem>,
        key: &Option<Key>,
        notes: &mut Vec<String>,
    ) -> Result<Formal, String> {
        let (statement, figures) = (&question.blank, problem.figures());
        let theorem = match key {
            Some(key) if question.has_blanks() => key.theorem.as_ref(),
            _ => Some(statement),
        };
        let reference = reference(record, theorem.unwrap_or(statement), figures, notes)?;
        let points = statement.variables.iter().enumerate().filter(|(_, v)| v.sort == Sort::Point);
        let is_pictured = record.picture(statement).is_some_and(|rough| {
            points.clone().count() >= 3 && points.clone().all(|(place, _)| rough[place].is_some())
        });
        let breaches = (!is_pictured).then(Arc::<Breaches>::default);
        let is_false = |theorem: &Statement| {
            !is_plausible(&theorem.goal.expr, figures)
                || breaches.as_ref().is_some_and(|breaches| breaches.refute(theorem))
        };
        if record.kind == Kind::Answer && theorem.is_some_and(is_false) {
            return Err("its `answer` disagrees with its statement: it is false in a figure".into());
        }
        Ok(Formal {
            target: Target::new(&reference, record.segments.as_deref(), figures),
            has_goal: theorem.is_some(),
            breaches,
            milestones: OnceLock::new(),
            bare: OnceLock::new(),
            is_in_reach: OnceLock::new(),
            question,
            problem,
            reference,
        })
    }

    pub(super) fn figures(&self) -> &[Figure] {
        self.problem.figures()
    }

    /// Whether the prompt gives the answer away: the goal has it as a plain number, or a hypothesis
    /// gives what is asked.
    fn shows(&self, key: &Key, answer: &str) -> bool {
        let Question { asked, blank, .. } = &self.question;
        let values = self.question.numbers(answer, key.choices());
        let is_key = |side: &Expr| {
            let value = side.variables().is_empty().then(|| real(&self.figures()[0], side));
            let sizes = value.flatten().map(|value| [value, value.to_degrees()]);
            let is_it = |size| values.iter().any(|own| is_near(own.value, size));
            sizes.into_iter().flatten().any(is_it)
        };
        let hypotheses = blank.hypotheses.iter().flat_map(|h| h.claim.expr.joined_by(Word::And));
        let equations = |claim: &&Expr| matches!(claim.word(), Some(Word::Eq | Word::Rounds));
        let claims = blank.goal.expr.joined_by(Word::And).into_iter().chain(hypotheses);
        let goals = blank.goal.expr.joined_by(Word::And).len();
        claims.enumerate().filter(|(_, claim)| equations(claim)).any(|(place, claim)| {
            let sides = claim.arguments();
            let is_about_it = match asked.is_empty() {
                true => place < goals,
                false => sides.iter().any(|side| asked.contains(side)),
            };
            let is_blank = |side: &Expr| place < goals && blank.answers.contains(side);
            is_about_it && sides.iter().any(|side| !is_blank(side) && is_key(side))
        })
    }

    /// The reference's steps that need a theorem. They are found when first needed, since most
    /// responses get no part marks.
    pub(super) fn milestones(&self, record: &Record) -> &Milestones {
        self.milestones.get_or_init(|| Milestones::of(self, record))
    }

    /// Whether filling one gap proves the goal, so that no new point can be of much use.
    pub(super) fn is_in_reach(&self, options: Options) -> bool {
        *self.is_in_reach.get_or_init(|| {
            let solution = parse_proof(&self.reference.statement, "sorry");
            let completion = Completion {
                checked: &[],
                outright: &[],
                gaps: Gaps::Filled,
                leans: false,
                spent: 0,
            };
            (*self.problem).clone().argue(&solution, options, Some(completion)).1.reaches_goal
        })
    }

    /// The standard for conditions, in a proof of this theorem.
    pub(super) fn standard(&self, theorem: &Statement, strict: bool) -> Standard {
        Standard { strict, statement: theorem.clone(), breaches: self.breaches.clone() }
    }

    /// Whether a bare `geo` proves the goal with nothing that is worth writing down.
    pub(super) fn is_immediate(&self, options: Options, strict: bool) -> bool {
        let (bare, theorem) = (self.bare(options), &self.reference.statement);
        let standard = self.standard(theorem, strict);
        share::is_immediate(bare)
            && standard.allows_in(self.figures(), &theorem.variables, &bare.conditions)
    }

    /// The argument of a bare `geo` for the right answer, which may not reach the goal.
    pub(super) fn bare(&self, options: Options) -> &Argument {
        self.bare.get_or_init(|| match self.has_goal {
            true => {
                let solution = parse_proof(&self.reference.statement, "geo");
                (*self.problem).clone().argue(&solution, options, None).1
            }
            false => Argument::default(),
        })
    }
}

/// The record's proof lines. A faulty construction is an error, since no response could match it.
fn reference(
    record: &Record,
    statement: &Statement,
    figures: &[Figure],
    notes: &mut Vec<String>,
) -> Result<Solution, String> {
    let constructions = record.constructions.as_deref().unwrap_or_default();
    let first_fault = |solution: &Solution| {
        solution.lines.iter().find_map(|line| match &line.action {
            Action::Invalid(fault) => Some(explained(fault)),
            _ => None,
        })
    };
    let drawn = parse_proof(statement, constructions);
    if let Some(why) = first_fault(&drawn) {
        return Err(format!("its `constructions` are invalid: {why}"));
    }
    for mut figure in figures.iter().cloned() {
        for definition in drawn.variables.iter().flat_map(|variable| &variable.definition) {
            figure.construct(definition).map_err(|why| {
                let part = why.expr.as_written(&drawn.variables);
                format!("its `constructions` are invalid: `{part}` does not exist: {}", why.why)
            })?;
        }
    }
    let reference = parse_proof(statement, &record.proof());
    notes.extend(
        first_fault(&reference).map(|why| format!("a step of the record is invalid: {why}")),
    );
    Ok(reference)
}
