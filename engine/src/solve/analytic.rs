//! Solves a problem in coordinates as a pupil does: by finding one unknown after another.
//!
//! The figures suggest the answer and some [`milestones`]. Each is put to the checker as a line, and
//! those that it takes may help with the others.

mod bounds;
pub(super) mod extreme;
mod figures;
pub(crate) mod milestones;
pub(crate) mod notebook;

use super::outcomes::{MOST_VALUES, Outcome, outcomes};
use super::{Answer, End, Found, Solver, answers, blanks};
use crate::figure::{self, Figure};
use crate::language::{Claim, Expr, Sort, Space, Statement, Var, Variable, Word};
use notebook::Notebook;

/// Whether a problem is about coordinates, or about numbers or unknown vectors alone.
pub(super) fn is_analytic(statement: &Statement) -> bool {
    let is_point = |own: &Variable| own.sort == Sort::Point && own.label() == own.name;
    let has_points = statement.variables.iter().any(is_point);
    statement.space == Space::Plane && (statement.has_coordinates() || !has_points)
}

/// Whether a hypothesis has vectors or ratios of angles, so that the problem may be mostly algebra.
pub(super) fn is_algebraic(statement: &Statement) -> bool {
    let is_algebra = |word| matches!(word, Word::Arrow | Word::Sin | Word::Cos | Word::Tan);
    statement.hypotheses.iter().any(|hypothesis| hypothesis.claim.expr.has(is_algebra))
}

/// The numbers that a goal asks for, and whether it asks for a set of their values.
fn asked(goal: &Expr) -> Option<(Vec<Expr>, bool)> {
    let is_set = goal.word() == Some(Word::Or);
    let parts = goal.joined_by(Word::Or)[0].joined_by(Word::And);
    let number = |part: &&Expr| match (part.word(), part.arguments()) {
        (Some(Word::Eq), [number, blank] | [blank, number]) if blanks().contains(blank) => {
            Some(number.clone())
        }
        _ => None,
    };
    Some((parts.iter().map(number).collect::<Option<_>>()?, is_set))
}

impl Solver<'_> {
    /// The goal with the answers that the figures suggest, and those answers.
    fn conjecture(&self, figures: &[Figure]) -> Result<(Expr, Vec<Answer>), End> {
        let goal = &self.statement.goal.expr;
        let Some((numbers, is_set)) = asked(goal) else {
            let has_blanks =
                answers::fill(goal, &vec![Expr::numeral(0u8); blanks().len()]) != *goal;
            return if has_blanks { Err(End::OutOfIdeas) } else { Ok((goal.clone(), Vec::new())) };
        };
        let outcomes = outcomes(&numbers, figures).ok_or(End::FalseGoal)?;
        if outcomes.len() > if is_set { MOST_VALUES } else { 1 } {
            return Err(End::NoSingleAnswer);
        }
        let exact = outcomes.iter().map(Outcome::exact).collect::<Option<Vec<_>>>();
        let exact = exact.ok_or(End::OutOfIdeas)?.concat();
        let set = Expr::one_of(&numbers, &exact).filter(|_| is_set);
        let goal = set.unwrap_or_else(|| answers::fill(goal, &exact));
        let answer = |(value, number): (&Expr, &Expr)| Answer::new(value.clone(), number);
        let answers = exact.iter().zip(numbers.iter().cycle()).map(answer).collect::<Option<_>>();
        Ok((goal, answers.ok_or(End::OutOfIdeas)?))
    }

    pub(super) fn in_coordinates(&self, take: &mut dyn FnMut(Found) -> bool) -> End {
        if self.statement.goal.expr.as_extreme().is_some() {
            return self.by_a_bound(take).unwrap_or_else(|end| end);
        }
        let mut figures = self.problem.figures().to_vec();
        if !self.statement.alternatives().is_empty() {
            // One sample may miss a mirror image, which has another answer.
            figures.extend(figure::sample_seeded(&self.statement.unanswered(), 1, 2));
        }
        let (goal, answers) = match self.conjecture(&figures) {
            Ok(conjecture) => conjecture,
            Err(end) => return end,
        };
        let statement = Statement {
            goal: Claim { expr: goal, span: Default::default() },
            ..self.statement.clone()
        };
        self.at_an_extreme(statement.clone(), &answers, take).unwrap_or_else(|| {
            let open = milestones::all(&statement, &figures);
            self.by_milestones(statement, &[], open, &answers, take)
        })
    }

    /// Proves a statement that has these answers in it, by way of some new points and `open` claims.
    fn by_milestones(
        &self,
        statement: Statement,
        points: &[Expr],
        open: Vec<Expr>,
        answers: &[Answer],
        take: &mut dyn FnMut(Found) -> bool,
    ) -> End {
        let (constructions, variables) = self.construct(points);
        let notebook = Notebook::new(self.problem, statement).constructing(&variables);
        let worked = notebook.map(|n| n.work_out(self.problem, open, &|_| (self.out_of_time)()));
        let notebook = match worked.unwrap_or(Err(End::OutOfIdeas)) {
            Ok(notebook) => notebook,
            Err(end) => return end,
        };
        let found = |claims: Vec<Expr>| {
            let claims = Vec::from_iter(claims.into_iter().map(|claim| (claim, String::new())));
            let steps = self.steps(&claims, &variables, "geo");
            let is_used = |(line, place): (&String, usize)| {
                let has =
                    |(claim, _): &(Expr, String)| claim.variables().contains(&Var(place as u16));
                claims.iter().any(has).then(|| line.clone())
            };
            let places = self.statement.variables.len()..;
            let used = Vec::from_iter(constructions.iter().zip(places).filter_map(is_used));
            let constructions = if used.is_empty() { constructions.clone() } else { used };
            Found { answers: answers.to_vec(), constructions, steps }
        };
        if notebook.outlines().into_iter().map(found).any(take) {
            End::Solved
        } else {
            End::OutOfIdeas
        }
    }
}
