//! Questions whose answer is chosen. The figures choose it, and each claim is then a problem of its own.

use super::{Answer, End, Found, Solver};
use crate::check::Problem;
use crate::figure::{self, Truth};
use crate::language::{Choice, Claim, Expr, Sort, Statement, Var, Word};

/// The most lines or planes for which a proof is sought.
const MOST_OBJECTS: usize = 4;

impl Solver<'_> {
    pub(super) fn by_choosing(&self, choice: &Choice, take: &mut dyn FnMut(Found) -> bool) -> End {
        match choice {
            Choice::Claims(claims) => match self.among_claims(claims) {
                Ok(found) => Some(End::Solved).filter(|_| take(found)).unwrap_or(End::OutOfIdeas),
                Err(end) => end,
            },
            Choice::Object { word, .. } => self.among_objects(choice, *word, take),
        }
    }

    /// Solves the problem of proving a claim from some further hypotheses.
    fn prove(&self, premises: &[&Expr], claim: &Expr, take: &mut dyn FnMut(Found) -> bool) -> End {
        let goal = Claim { expr: claim.clone(), span: Default::default() };
        let supposed = self.statement.supposing(premises.iter().copied());
        let statement = &Statement { goal, answers: Vec::new(), ..supposed };
        let Ok(problem) = &Problem::new(statement, None) else { return End::OutOfIdeas };
        Solver { statement, problem, ..*self }.run(take)
    }

    fn among_claims(&self, claims: &[Expr]) -> Result<Found, End> {
        let mut whole = Found { answers: Vec::new(), constructions: Vec::new(), steps: Vec::new() };
        for (number, claim) in (1u16..).zip(claims) {
            if figure::can_fail(self.statement, claim, self.problem.figures()) {
                continue;
            }
            let ((premises, conclusion), mut lines) = (claim.as_implication(), Vec::new());
            let end = self.prove(&premises, conclusion, &mut |found| {
                lines = [found.constructions, found.steps].concat();
                true
            });
            (end == End::Solved).then_some(()).ok_or(end)?;
            let shown = claim.as_written(&self.statement.variables);
            whole.steps.push(format!("have claim{number} : {shown} := by"));
            let supposed = (1..=premises.len()).map(|place| format!("intro given{place}"));
            let lines =
                supposed.chain(lines.iter().flat_map(|text| text.lines().map(str::to_owned)));
            whole.steps.extend(lines.map(|line| format!("  {line}")));
            whole.answers.push(Answer { expr: Expr::numeral(number), value: number.into() });
        }
        whole.steps.push("geo".to_owned());
        Some(whole).filter(|whole| !whole.answers.is_empty()).ok_or(End::FalseGoal)
    }

    fn among_objects(
        &self,
        choice: &Choice,
        word: Word,
        take: &mut dyn FnMut(Found) -> bool,
    ) -> End {
        let figures = self.problem.figures();
        let variables = (0..).map(Var).zip(&self.statement.variables);
        let points = variables.filter(|(_, own)| own.sort == Sort::Point).map(|(var, _)| var);
        let points = Vec::from_iter(points.map(Expr::var));
        let (mut tried, mut end) = (Vec::<Expr>::new(), End::FalseGoal);
        for object in selections(&points, word.arguments().len()) {
            let object = Expr::apply(word, object);
            let Some(goal) = choice.goal(std::slice::from_ref(&object)) else { continue };
            if !figures.iter().all(|figure| figure.truth(&goal) == Ok(Truth::Holds))
                || figure::is_given(choice, &object, figures)
                || tried.iter().any(|other| figure::coincide(other, &object, figures))
            {
                continue;
            }
            let answers = || vec![Answer { expr: object.clone(), value: f64::NAN }];
            end = self.prove(&[], &goal, &mut |found| take(Found { answers: answers(), ..found }));
            tried.push(object);
            if end == End::Solved || tried.len() == MOST_OBJECTS {
                break;
            }
        }
        end
    }
}

/// Each way to take so many of the points, in their order.
fn selections(points: &[Expr], count: usize) -> Vec<Vec<Expr>> {
    let Some(fewer) = count.checked_sub(1) else { return vec![Vec::new()] };
    let ending_at = |last: usize| {
        selections(&points[..last], fewer)
            .into_iter()
            .map(move |own| [&own, &points[last..=last]].concat())
    };
    (0..points.len()).flat_map(ending_at).collect()
}
