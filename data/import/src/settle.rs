//! Makes a draft into a statement that has a figure.
//!
//! Published annotations have slips, and textbooks round the numbers that they give, so some
//! problems contradict themselves. Such a problem keeps its facts from the most trusted down, and
//! the record lists each that would leave no figure.

use std::collections::BTreeSet;

use geoint_engine::figure::{Value, has_figure, sample};
use geoint_engine::language::{Expr, Statement};
use geoint_engine::syntax::parse_problem;

use crate::Reading;
use crate::draft::{Arcs, Draft, Hypothesis, Omission, Rank, Trust};
use crate::point::Point;

/// The relative difference up to which two figures give a goal the same value.
const SAME: f64 = 1e-4;

/// Everything in a record that comes from the logic forms.
pub(crate) struct Settled {
    pub statement: Reading<String>,
    pub category: &'static str,
    pub asks_angle: bool,
    pub points: BTreeSet<Point>,
    pub segments: BTreeSet<[Point; 2]>,
    pub omitted: Vec<Omission>,
    /// The hypotheses that only the picture suggests, apart from orders and sides.
    pub assumed: Vec<String>,
}

/// States the problem that `read` writes into a draft.
pub(crate) fn settle(read: &dyn Fn(&mut Draft)) -> Settled {
    let mut draft = Draft::of(read, Arcs::Minor);
    let statement = state(&mut draft, read);
    let assumed = draft.hypotheses.iter().filter(|h| h.rank == Rank::Assumed && statement.is_ok());
    Settled {
        category: draft.category(),
        asks_angle: draft.goal.as_ref().is_ok_and(|goal| goal.asks_angle),
        assumed: assumed.map(|hypothesis| hypothesis.claim.clone()).collect(),
        segments: draft.layout.segments,
        points: draft.points,
        omitted: draft.omitted,
        statement,
    }
}

fn state(draft: &mut Draft, read: &dyn Fn(&mut Draft)) -> Reading<String> {
    let mut lacks_a_given = draft.lacks_a_given;
    if !is_possible(draft, &draft.hypotheses)? {
        let cautious = Draft::of(read, Arcs::Either);
        if cautious.hypotheses != draft.hypotheses && is_possible(&cautious, &cautious.hypotheses)?
        {
            *draft = cautious;
        } else {
            lacks_a_given |= omit_contradictions(draft)?;
        }
    }
    let statement = draft.statement(&draft.hypotheses)?;
    if lacks_a_given && !has_one_answer(&parse(&statement)?) {
        return Err("the goal has no single value without the facts that are omitted".to_owned());
    }
    Ok(statement)
}

/// Returns whether it omits more than what was inferred about the configuration.
fn omit_contradictions(draft: &mut Draft) -> Reading<bool> {
    let mut by_trust = draft.hypotheses.clone();
    // Where lengths and angles disagree, those of the goal's kind are the ones that it rests on.
    let angles_first = draft.is_after_an_angle();
    by_trust.sort_by_key(|hypothesis| match hypothesis.rank {
        rank @ (Rank::Equation | Rank::Decimal) => {
            (Rank::Equation, hypothesis.is_of_angles() != angles_first, rank)
        }
        rank => (rank, false, rank),
    });
    let (mut kept, mut lacks_a_given) = (Vec::new(), false);
    for hypothesis in by_trust {
        kept.push(hypothesis);
        if !is_possible(draft, &kept)?
            && let Some(Hypothesis { claim, rank }) = kept.pop()
            // A guess that fails was never the problem's own.
            && rank != Rank::Assumed
            && rank < Rank::Side(Trust::Guessed)
        {
            lacks_a_given |= rank < Rank::Assumed;
            let reason = "no figure satisfies it together with the facts that are kept".to_owned();
            draft.omitted.push(Omission { fact: claim, reason });
        }
    }
    draft.hypotheses.retain(|hypothesis| kept.contains(hypothesis));
    Ok(lacks_a_given)
}

fn is_possible(draft: &Draft, hypotheses: &[Hypothesis]) -> Reading<bool> {
    Ok(has_figure(&parse(&draft.statement(hypotheses)?)?))
}

fn parse(statement: &str) -> Reading<Statement> {
    parse_problem(statement, &[Expr::numeral(0u8)])
        .map_err(|fault| format!("it is outside the proof language: {}", fault.message))
}

/// Whether what is asked has the same value in every figure. A proof asks for no value.
fn has_one_answer(statement: &Statement) -> bool {
    let Some(asked) = statement.answers.first().and(statement.goal.expr.arguments().first()) else {
        return true;
    };
    let value = |figure: &geoint_engine::figure::Figure| match figure.value(asked) {
        Ok(Value::Real(value)) => value,
        _ => f64::NAN,
    };
    let values: Vec<f64> = sample(statement, None).iter().map(value).collect();
    values.iter().all(|value| (value - values[0]).abs() <= SAME * (1.0 + value.abs()))
}
