//! Right lines of algebra, logic and geometry are proved, and a hard one harms no other.

use geoint_engine::check::{Options, Verdict};
use geoint_verifier::check::{Checker, Config, Report};

use crate::common::{CHECKER, LINES, check};
use crate::examples::assert_lean_accepts;

#[test]
fn each_is_proved() {
    let refused = LINES.iter().filter(|line| line.report.verdict != Verdict::Proved);
    let refused = Vec::from_iter(refused.map(|line| (&line.name, line.report.steps(&line.text))));
    assert!(refused.is_empty(), "{refused:#?}");
}

#[test]
fn stock_lean_accepts_their_export() {
    assert_lean_accepts(LINES.iter());
}

fn verdicts(report: &Report) -> Vec<Verdict> {
    report.findings.iter().map(|finding| finding.verdict()).collect()
}

#[test]
fn lines_that_run_out_of_work_leave_the_next_its_share() {
    let hard = "  have : a ^ 9 * b ^ 7 < (a + b + c + d + e) ^ 16 := by geo\n".repeat(12);
    let report = check(&format!(
        "theorem t (A B C : Point) (a b c d e : ℝ) (p : 0 < a ∧ 0 < b ∧ 0 < c ∧ 0 < d ∧ 0 < e)
    (r : ∠ B A C = 90°) (x : dist A B = 3) (y : dist A C = 4) : dist B C = 5 := by\n{hard}  geo"
    ));
    let found = verdicts(&report);
    assert_eq!((found[0], found[12]), (Verdict::Unproved, Verdict::Proved));
}

#[test]
fn a_line_that_is_over_the_kernels_limit_fails_alone() {
    let text = "theorem t (a b c : ℝ) (h : a = 1) : a + 1 = 2 := by
  have before : 2 * a = 2 := by geo
  have costly : (a + b + c) ^ 7 = (b + c + a) ^ 3 * (c + b + a) ^ 4 := by geo
  have after : 3 * a = 3 := by geo
  geo";
    assert_eq!(check(text).verdict, Verdict::Proved);
    let mut config = Config::default();
    config.pool.work = 2_000;
    let frugal = Checker::new(CHECKER.toolchain().clone(), config).unwrap();
    let report = frugal.check_file(text, Options::default()).unwrap().remove(0);
    use Verdict::{Proved, Unproved};
    assert_eq!(verdicts(&report), [Proved, Unproved, Proved, Proved]);
    assert!(!report.has_goal && report.proof.is_none());
}

#[test]
fn the_goal_is_accepted_without_a_gap_only_where_nothing_uses_it() {
    let with = |gap: &str| {
        check(&format!(
            "theorem t (A B C : Point) (r : ∠ B A C = 90°) (x : dist A B = 3) (y : dist A C = 4) :
    dist B C = 5 := by\n  have : {gap} := by sorry\n  geo"
        ))
    };
    let reports = ["1 < 2", "dist B C = 5"].map(with);
    let found = reports.map(|report| (report.verdict, report.has_goal));
    assert_eq!(found, [(Verdict::Unproved, true), (Verdict::Unproved, false)]);
}
