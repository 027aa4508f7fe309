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

const NESTED: &str = include_str!("../../examples/habits/cases_within_a_have.lean");

#[test]
fn a_line_after_a_nested_proof_must_go_before_the_kernel() {
    let solution = solution(NESTED);
    let problem = Problem::new(&solution.statement, None).unwrap();
    let mut attempt = problem.attempt(&solution, Options::default());
    assert_eq!(CHECKER.judge(&solution, attempt.clone()).unwrap().verdict, Verdict::Proved);

    let conclusions = &mut attempt.obligation.conclusions;
    let place = conclusions.iter().position(|named| named.name == "not_short").unwrap();
    conclusions.remove(place);
    attempt.certificate.conclusions.remove(place);
    assert!(matches!(CHECKER.judge(&solution, attempt), Err(Error::Rejected { .. })));
}

#[test]
fn a_gap_in_a_nested_proof_is_assumed_only_in_its_case() {
    let solution = solution(&NESTED.replace("dist A C := by geo", "dist A C := by sorry"));
    let problem = Problem::new(&solution.statement, None).unwrap();
    let attempt = problem.attempt(&solution, Options::default());
    let gap = &attempt.obligation.assumptions.last().unwrap().claim;
    assert_eq!(
        gap.display(&solution.variables).to_string(),
        "Between B A C → dist B C = dist B A + dist A C"
    );
    let report = CHECKER.judge(&solution, attempt).unwrap();
    assert_eq!((report.verdict, report.at.as_deref()), (Verdict::Unproved, Some("sum")));
}

#[test]
fn a_false_claim_is_not_assumed_though_its_blocks_are_admitted() {
    let text = "example (x : ℝ) (h : x = 1) : x = 2 := by
  have no : x = 2 := by
    by_contra k
    sorry
  exact no";
    let report = CHECKER.check(&solution(text), None, Options::default()).unwrap();
    assert_eq!(report.findings.last().unwrap().verdict(), Verdict::Refuted);
    assert!(!report.has_goal);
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
