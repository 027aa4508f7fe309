//! Solves a problem in coordinates as a pupil does: by finding one unknown after another.
//!
//! The figures suggest the answer and some [`milestones`]. Each is put to the checker as a line, and
//! those that it takes may help with the others.

pub(super) mod extreme;
mod figures;
pub(crate) mod milestones;
pub(crate) mod notebook;

use super::outcomes::{MOST_VALUES, Outcome, outcomes};
use super::{Answer, End, Found, Solver, answers, blanks};
use crate::language::{Claim, Expr, Sort, Space, Statement, Word};
use notebook::Notebook;

/// Whether a problem is about coordinates, or about numbers alone.
pub(super) fn is_analytic(statement: &Statement) -> bool {
    let has_points = statement.variables.iter().any(|variable| variable.sort == Sort::Point);
    statement.space == Space::Plane && (statement.has_coordinates() || !has_points)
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
    fn conjecture(&self) -> Result<(Expr, Vec<Answer>), End> {
        let goal = &self.statement.goal.expr;
        let Some((numbers, is_set)) = asked(goal) else {
            let has_blanks =
                answers::fill(goal, &vec![Expr::numeral(0u8); blanks().len()]) != *goal;
            return if has_blanks { Err(End::OutOfIdeas) } else { Ok((goal.clone(), Vec::new())) };
        };
        let outcomes = outcomes(&numbers, self.problem.figures()).ok_or(End::FalseGoal)?;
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
        let (goal, answers) = match self.conjecture() {
            Ok(conjecture) => conjecture,
            Err(end) => return end,
        };
        let statement = Statement {
            goal: Claim { expr: goal, span: Default::default() },
            ..self.statement.clone()
        };
        let open = milestones::all(&statement, self.problem.figures());
        self.by_milestones(statement, open, &answers, take)
    }

    /// Proves a statement that has these answers in it, by way of some `open` claims.
    fn by_milestones(
        &self,
        statement: Statement,
        open: Vec<Expr>,
        answers: &[Answer],
        take: &mut dyn FnMut(Found) -> bool,
    ) -> End {
        let notebook = match Notebook::work_out(self.problem, statement, open, self.out_of_time) {
            Ok(notebook) => notebook,
            Err(end) => return end,
        };
        let found = |claims: Vec<Expr>| {
            let claims = Vec::from_iter(claims.into_iter().map(|claim| (claim, String::new())));
            let steps = self.steps(&claims, &self.statement.variables, "geo");
            Found { answers: answers.to_vec(), constructions: Vec::new(), steps }
        };
        if notebook.outlines().into_iter().map(found).any(take) {
            End::Solved
        } else {
            End::OutOfIdeas
        }
    }
}
