//! What a block supposes stays within it.

use geoint_engine::certificate::Reason;
use geoint_engine::check::{Options, Problem, Verdict};
use geoint_verifier::check::Error;

use crate::common::{CHECKER, solution};

const CASES: &str = include_str!("../../examples/exam/either_side.lean");

#[test]
fn the_kernel_refuses_a_supposition_outside_its_block() {
    let solution = solution(CASES);
    let problem = Problem::new(&solution.statement, None).unwrap();
    let mut attempt = problem.attempt(&solution, Options::default());
    assert_eq!(CHECKER.judge(&solution, attempt.clone()).unwrap().verdict, Verdict::Proved);

    // The first case proves the goal itself, but only from what it supposes.
    let proved_in_case = |reason: &Reason| match reason {
        Reason::Discharge { proved, .. } => Some(*proved),
        _ => None,
    };
    let steps = &attempt.certificate.steps;
    let mut inner = steps.iter().filter_map(|step| proved_in_case(&step.reason));
    let leaked = inner.find(|&step| steps[step].claim == solution.statement.goal.expr).unwrap();
    *attempt.certificate.conclusions.last_mut().unwrap() = leaked;
    assert!(matches!(CHECKER.judge(&solution, attempt), Err(Error::Rejected { .. })));
}

#[test]
fn a_gap_in_a_case_is_assumed_only_in_that_case() {
    let solution = solution(&CASES.replace("= 5 := by geo", "= 5 := by sorry"));
    let problem = Problem::new(&solution.statement, None).unwrap();
    let attempt = problem.attempt(&solution, Options::default());
    let gap = &attempt.obligation.assumptions.last().unwrap().claim;
    assert_eq!(gap.display(&solution.variables).to_string(), "Between A B C → dist B C = 5");
    let report = CHECKER.judge(&solution, attempt).unwrap();
    assert_eq!((report.verdict, report.at.as_deref()), (Verdict::Unproved, Some("near")));
}
