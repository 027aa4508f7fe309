//! Refuses a statement whose goal is true for a reason that no problem has.

use geoint_engine::check::{Conditions, Problem, Routine};
use geoint_engine::figure::{Figure, Truth};
use geoint_engine::language::{Claim, Expr, Hypothesis, Statement, Word};
use geoint_engine::rules::Rules;

use super::arithmetic;

/// Each part of the goal must need the hypotheses, differ from each, and take some geometry.
pub(crate) fn inspect(
    statement: &Statement,
    figures: &[Figure],
    allow_arithmetic: bool,
) -> Result<(), String> {
    let follows = |from: &[&Expr], claim: &Expr| follows(statement, figures, from, claim);
    for goal in parts(&statement.goal.expr, &[Word::And]) {
        let shown = goal.as_written(&statement.variables);
        if goal.variables().is_empty() || follows(&[], goal) {
            return Err(format!(
                "the goal `{shown}` is true in any figure, so it is not the problem's"
            ));
        }
        // The area of a circle says no more than its radius does, and yet may be asked for.
        let is_formula = |side: &Expr| {
            side.word().is_some_and(Word::is_arithmetic) && !side.variables().is_empty()
        };
        let may_restate = allow_arithmetic
            && !statement.answers.is_empty()
            && goal.arguments().iter().any(is_formula);
        let repeats = |goal: &Expr, given: &Expr| {
            let speaks_of_goal = goal.variables().iter().all(|var| given.variables().contains(var));
            given == goal
                || speaks_of_goal
                    && !may_restate
                    && follows(&[given], goal)
                    && follows(&[goal], given)
        };
        for Hypothesis { name, claim } in &statement.hypotheses {
            let given = parts(&claim.expr, &[Word::And, Word::Or]);
            if parts(goal, &[Word::Or])
                .iter()
                .any(|goal| given.iter().any(|given| repeats(goal, given)))
            {
                return Err(format!(
                    "the goal `{shown}` only repeats the hypothesis `{name}`; state what the \
                     problem gives, and not what it asks"
                ));
            }
        }
        if !allow_arithmetic && arithmetic::gives(statement, figures, goal) {
            return Err(format!(
                "the goal `{shown}` follows from the hypotheses by arithmetic alone, so they hold \
                 what should be proved; state the figure, and not the equations that it leads to"
            ));
        }
    }
    Ok(())
}

/// The claims that these words join, each without any double negation.
pub(crate) fn parts<'a>(claim: &'a Expr, joints: &[Word]) -> Vec<&'a Expr> {
    match (claim.word(), claim.arguments()) {
        (Some(Word::Not), [inner]) if inner.word() == Some(Word::Not) => {
            parts(&inner.arguments()[0], joints)
        }
        (Some(word), sides) if joints.contains(&word) => {
            sides.iter().flat_map(|side| parts(side, joints)).collect()
        }
        _ => vec![claim],
    }
}

/// Whether routine reasoning gives a claim from these facts about the statement's variables.
pub(crate) fn follows(
    statement: &Statement,
    figures: &[Figure],
    from: &[&Expr],
    claim: &Expr,
) -> bool {
    let holds = |fact: &&Expr| {
        let mut is_bound = false;
        fact.walk(&mut |part| is_bound |= part.word().is_some_and(Word::is_binding));
        !is_bound
            && figures
                .iter()
                .all(|figure| figure.truth(fact).is_ok_and(|truth| truth != Truth::Fails))
    };
    if !from.iter().chain([&claim]).all(holds) {
        return false;
    }
    let stated = |expr: &Expr| Claim { expr: expr.clone(), span: statement.goal.span };
    let hypothesis = |fact: &&Expr| Hypothesis { name: "given".to_owned(), claim: stated(fact) };
    let lesser = Statement {
        hypotheses: from.iter().map(hypothesis).collect(),
        goal: stated(claim),
        answers: Vec::new(),
        ..statement.clone()
    };
    Problem::with(Rules::library(), &lesser, figures.to_vec())
        .is_ok_and(|problem| Routine::new(problem, &lesser).gives(claim, Conditions::Forbidden))
}
