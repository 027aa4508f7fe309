//! The kinds of a line that is false in a figure.

use geoint_engine::check;
use geoint_engine::figure::{Figure, Truth, Value};
use geoint_engine::language::{Action, Block, Expr, FactRef, Kind as Top, Word};
use geoint_engine::rules::misuse::Misuse;
use geoint_engine::solve::exact_value;
use geoint_verifier::reward::Error;

use super::{Diagnosis, Examiner, Step, quoted};
use crate::draft::Draft;
use crate::findings::Kind;
use crate::repair::Breach;

/// The two sides of an equation or a rounding.
fn sides(claim: &Expr) -> Option<[&Expr; 2]> {
    match (claim.word()?, claim.arguments()) {
        (Word::Eq, [left, right]) | (Word::Rounds, [left, _, right]) => Some([left, right]),
        _ => None,
    }
}

/// The quantity to which a claim gives a constant value.
fn quantity(claim: &Expr) -> Option<&Expr> {
    let [left, right] = sides(claim)?;
    let is_constant = |side: &Expr| side.variables().is_empty();
    is_constant(right).then_some(left).or(is_constant(left).then_some(right))
}

/// Whether an equation with a numeral in it is out by the same factor or term in every figure.
fn is_out_by_a_constant(claim: &Expr, figures: &[Figure]) -> bool {
    let mut has_numeral = false;
    claim.walk(&mut |part| has_numeral |= matches!(part.kind(), Top::Numeral(_)));
    let Some(sides) = sides(claim).filter(|_| has_numeral) else { return false };
    [Word::Div, Word::Sub]
        .into_iter()
        .any(|word| exact_value(&Expr::apply(word, sides.map(Expr::clone)), figures).is_ok())
}

impl Examiner<'_> {
    /// The figures that satisfy the same suppositions as the counterexample.
    fn figures_like(&self, place: usize, fault: &check::Fault) -> Vec<Figure> {
        let work = self.prover.work;
        let holds = |figure: &Figure, claim: &Expr| figure.truth(claim) == Ok(Truth::Holds);
        let supposed: Vec<&Expr> = (work.solution.lines.iter().take(place).enumerate())
            .filter(|(_, line)| {
                matches!(
                    line.action,
                    Action::Block(Block::Case { .. } | Block::ByContra(_) | Block::Intro(_))
                )
            })
            .map(|(place, _)| work.solution.fact(FactRef::Line(place)).1)
            .filter(|claim| fault.figure.as_ref().is_some_and(|figure| holds(figure, claim)))
            .collect();
        let figures = work.report.figures.iter();
        figures.filter(|figure| supposed.iter().all(|c| holds(figure, c))).cloned().collect()
    }

    /// The kind of a false line, with what the theorem that it names says in the counterexample.
    pub(super) fn refuted(&self, step: &Step, fault: &check::Fault) -> Result<Diagnosis, Error> {
        let solution = &self.prover.work.solution;
        let mut diagnosis = self.kind_of_false(step, fault)?;
        if let Some(misuse) =
            fault.figure.as_ref().and_then(|f| Misuse::of(solution, step.place, f))
        {
            diagnosis.evidence += &format!("; {}", misuse.text(&solution.variables));
        }
        Ok(diagnosis)
    }

    fn kind_of_false(&self, step: &Step, fault: &check::Fault) -> Result<Diagnosis, Error> {
        let figures = self.figures_like(step.place, fault);
        let occurs = |claim: &Expr, truth| figures.iter().any(|f| f.truth(claim) == Ok(truth));
        let parts = step.claim.joined_by(Word::And);
        let part = parts.into_iter().find(|part| occurs(part, Truth::Fails)).unwrap_or(&step.claim);
        let is_answer = step.is_goal && !self.prover.work.solution.statement.answers.is_empty();
        let named = quoted(&step.named);
        if let Some(quantity) = quantity(part)
            && let Ok(value) = exact_value(quantity, &figures)
        {
            return self.miscalculated(step, quantity, value, &figures[0]);
        }
        Ok(match (occurs(part, Truth::Holds), step.named.is_empty()) {
            (true, true) => Kind::ReasoningGap
                .since("it holds in some configurations only, so a case is overlooked"),
            (true, false) => Kind::MisappliedTheorem.since(format!(
                "it holds in some configurations only, so a premise of {named} is not met"
            )),
            _ if is_answer => {
                Kind::WrongCalculation.since("the final answer is false in every figure")
            }
            (false, false) => Kind::MisappliedTheorem
                .since(format!("it names {named} for a claim that is false in every figure")),
            _ if is_out_by_a_constant(part, &figures) => Kind::WrongCalculation
                .since("its sides differ by the same factor or term in every figure"),
            _ => Kind::FalseClaim.since("it is false, names no theorem and works out no number"),
        })
    }

    /// A line that gives a wrong value to a quantity which the hypotheses fix.
    fn miscalculated(
        &self,
        step: &Step,
        quantity: &Expr,
        value: Option<Expr>,
        figure: &Figure,
    ) -> Result<Diagnosis, Error> {
        let (prover, solution) = (self.prover, &self.prover.work.solution);
        let shown = match (&value, figure.value(quantity)) {
            (Some(value), _) => format!("`{}`", value.display(&[])),
            (None, Ok(Value::Real(value))) if quantity.is_angle() => {
                format!("about {:.4}°", value.to_degrees())
            }
            (None, Ok(Value::Real(value))) => format!("about {value:.6}"),
            _ => "another number".to_owned(),
        };
        let evidence =
            format!("`{}` is {shown} in every figure", quantity.as_written(&solution.variables));
        if let Some(value) = value.filter(|_| !step.named.is_empty()) {
            let right = Expr::apply(Word::Eq, [quantity.clone(), value]);
            let draft = Draft::before(solution, step.place);
            if prover.accept(draft.clone(), &right, &step.named)?.is_none()
                && let Some(accepted) = prover.accept(draft.clone(), &right, &[])?
                && step
                    .has_wrong_reason(&Breach { prover, draft: &draft, claim: &right }, &accepted)?
            {
                let (right, wrong) = (quoted(&accepted.theorems), quoted(&step.named));
                let evidence = format!("{evidence}, which follows by {right}, not by {wrong}");
                return Ok(Kind::MisappliedTheorem.since(evidence));
            }
        }
        Ok(Kind::WrongCalculation.since(evidence))
    }
}
