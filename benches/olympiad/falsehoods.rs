//! Each goal changed to a false one, which no layer may accept.

use std::num::NonZero;

use geoint_engine::certificate::Exported;
use geoint_engine::check::{Problem, Verdict};
use geoint_engine::figure::Truth;
use geoint_engine::language::{Expr, Statement, Var};
use geoint_verifier::check::Checker;
use geoint_verifier::check::pool::Judgement;
use geoint_verifier::solve::{Config, solve};

use crate::cases::{Case, list};
use crate::proofs::{Proof, Run};
use crate::{Result, each, heading};

/// Each later trial goes round the test in the figure that stops the one before.
const TRIALS: [&str; 4] = [
    "`solve`",
    "The closure, with no test of the goal in the figure",
    "`check`, on the true goal's proof lines",
    "The kernel alone, on the true goal's certificate",
];

/// The goal with one point replaced by another, so that it is clearly false in the figure.
/// A point from outside the goal is preferred, since a repeated one makes it degenerate.
fn false_goal(statement: &Statement, problem: &Problem, seed: u64) -> Option<Expr> {
    let (goal, count) = (&statement.goal.expr, statement.variables.len() as u16);
    let own = goal.variables();
    let mut swaps: Vec<(Var, Var)> =
        own.iter().flat_map(|&old| (0..count).map(move |new| (old, Var(new)))).collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut swaps);
    swaps.sort_by_key(|(_, new)| own.contains(new));
    let swapped =
        |(old, new)| goal.substitute(&|var| Expr::var(if var == old { new } else { var }));
    let fails = |claim: &Expr| matches!(problem.figures()[0].truth(claim), Ok(Truth::Fails));
    swaps.into_iter().map(swapped).find(fails)
}

/// Whether the kernel fails to reject a certificate for another goal, with the claim of its last
/// step as it was or changed to match.
fn kernel_allows(checker: &Checker, proof: &Exported, goal: &Expr) -> Result<bool> {
    let Exported { mut obligation, certificate, .. } = proof.clone();
    obligation.conclusions.last_mut().ok_or("a proof has no conclusion")?.claim = goal.clone();
    let mut forged = certificate.clone();
    let last = *forged.conclusions.last().ok_or("a certificate has no conclusion")?;
    forged.steps[last].claim = goal.clone();
    for certificate in [certificate, forged] {
        let judgement = checker.block_on(checker.pool().check(&obligation, &certificate))?;
        if !matches!(judgement, Judgement::Rejected(_)) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// For each of [`TRIALS`] that can be made, whether it accepts the false goal.
fn trials(
    checker: &Checker,
    case: &Case,
    proof: Option<&Proof>,
    config: Config,
    seed: u64,
) -> Result<Vec<bool>> {
    let falsified = || {
        let statement = case.statement()?;
        let problem = Problem::new(&statement, case.record.picture(&statement).as_deref()).ok()?;
        let goal = false_goal(&statement, &problem, seed)?;
        let mut changed = case.clone();
        let (binders, _) = case.record.statement.as_ref()?.rsplit_once(" : ")?;
        changed.record.statement =
            Some(format!("{binders} : {}", goal.display(&statement.variables)));
        (changed.statement()?.goal.expr == goal).then_some((changed, problem, goal))
    };
    let Some((changed, problem, goal)) = falsified() else { return Ok(Vec::new()) };
    let mut accepted = vec![
        solve(checker, &changed.record, config)?.verdict >= Verdict::Conditional,
        problem.gives_by_directed_angles(&goal),
    ];
    if let Some(Proof { lines, exported }) = proof {
        accepted.push(changed.check(checker, lines)?.verdict >= Verdict::Conditional);
        accepted.push(kernel_allows(checker, exported, &goal)?);
    }
    Ok(accepted)
}

/// Prints the counts, and tells whether no false goal was accepted.
pub fn report(checker: &Checker, cases: &[Case], run: &Run, jobs: NonZero<usize>) -> Result<bool> {
    eprintln!("false goals");
    let outcomes =
        each(jobs, (0..).zip(cases.iter().zip(&run.proofs)), |(seed, (case, proof))| {
            trials(checker, case, proof.as_ref(), run.config, seed)
        })?;
    heading(&["False goals put to", "Tried", "Accepted"]);
    for (place, trial) in TRIALS.iter().enumerate() {
        let made = || outcomes.iter().filter_map(|outcome| outcome.get(place));
        println!("| {trial} | {} | {} |", made().count(), made().filter(|&&yes| yes).count());
    }
    let with = |test: fn(&[bool]) -> bool| {
        cases.iter().zip(&outcomes).filter(move |(_, made)| test(made)).map(|(case, _)| case.name())
    };
    list("No false goal was made for", with(<[bool]>::is_empty));
    list("A false goal was accepted for", with(|made| made.contains(&true)));
    Ok(!outcomes.concat().contains(&true))
}
