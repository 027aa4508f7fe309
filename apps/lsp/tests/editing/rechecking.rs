//! What is kept from one check to the next changes no verdict.

use std::cell::Cell;

use geoint_engine::certificate::{Certificate, Obligation};
use geoint_engine::check::{Options, Problem};
use geoint_lsp::checks::{Kernel, Outcome, Unjudged};
use geoint_lsp::{Checks, figure};
use geoint_verifier::check::Ledger;
use geoint_verifier::check::pool::Judgement;
use geoint_verifier::toolchain::Settings;

use crate::common::*;

#[test]
fn each_edit_has_the_verdicts_of_a_check_from_the_start() {
    let (lean, mut random) = (CHECKS.kernel.lean().unwrap(), fastrand::Rng::with_seed(3));
    for whole in some_examples(4, 10) {
        let lines: Vec<&str> = whole.lines().collect();
        let proof =
            lines.iter().position(|line| line.ends_with(":= by")).map_or(0, |last| last + 1);
        let mut edited = |edit: usize| {
            let (mut lines, place) = (lines.clone(), random.usize(proof..lines.len()));
            match edit {
                0 => _ = lines.remove(place),
                1 => lines.insert(place, "  have half_typed :"),
                2 => lines.swap(place, proof),
                _ => lines.insert(place, "  -- a remark"),
            }
            lines.join("\n")
        };
        for text in [edited(0), whole.clone(), edited(1), edited(2), edited(3)] {
            let document = document(&text);
            let Some(Ok(solution)) = document.theorems.first().map(|t| &t.solution) else {
                continue;
            };
            let kept = CHECKS.check(solution, &|| false).unwrap();
            let afresh = lean.checker.check(solution, None, Options::default()).unwrap();
            assert_eq!(kept.verdict(), Some(afresh.verdict), "{text}");
            for (outcome, finding) in
                kept.lines.iter().zip(afresh.findings).filter(|_| !afresh.figures.is_empty())
            {
                match (outcome, finding.outcome) {
                    (Outcome::Accepted(kept), Ok(uses)) => assert_eq!(*kept, uses, "{text}"),
                    (Outcome::Fault(kept), Err(fault)) => {
                        assert_eq!(kept.diagnostic, fault.diagnostic)
                    }
                    other => panic!("{other:?} in {text}"),
                }
            }
        }
    }
}

#[test]
fn a_theorem_that_has_only_moved_is_not_checked_again() {
    let wrong = pyramid("Midpoint O A C", "Midpoint A O C").replace("connect O E", "have h");
    check(&document(&wrong), &CHECKS);
    let moved = document(&format!(
        "-- 𝒜\n\n{}",
        wrong.replace("  ", "   ").replace("have h\n", "have h2 : di\n")
    ));
    assert!(CHECKS.known(moved.theorems[0].solution.as_ref().unwrap()).is_some());
    assert_eq!(remarks(&moved, &CHECKS)[1].1, "Midpoint A O C");
}

#[test]
fn an_abandoned_check_leaves_no_verdict() {
    let document = document(PYRAMID);
    let (checks, solution) =
        (fresh_checks(Options::default()), document.theorems[0].solution.as_ref().unwrap());
    for patience in 0..4 {
        let asked = Cell::new(0);
        assert!(checks.check(solution, &|| asked.replace(asked.get() + 1) >= patience).is_none());
        assert!(checks.known(solution).is_none());
    }
    assert_eq!(remarks(&document, &checks), []);
}

#[test]
fn without_lean_faults_are_found_and_nothing_is_proved() {
    let checks = Checks::new(Options::default(), Kernel::new(Settings::default(), |_| {}));
    let checked = check(&document(PYRAMID), &checks).remove(0).unwrap();
    assert!(matches!(checked.unjudged, Some(Unjudged::Failed(_))));
    assert!(
        checked.verdict().is_none() && checked.lines.iter().all(|line| line.verdict().is_none())
    );
    let (wrong, cursor) = with_cursor(&pyramid("Midpoint O A C", "‸Midpoint A O C"));
    assert_eq!(remarks(&wrong, &checks)[1].1, "Midpoint A O C");
    assert!(figure::view(&wrong, &checks, cursor).unwrap().counterexample);
}

/// The claims that a ledger puts before a kernel that gives this judgement.
fn asked(ledger: &mut Ledger, text: &str, judgement: Judgement) -> Vec<String> {
    let solution = document(text).theorems.remove(0).solution.unwrap();
    let attempt =
        Problem::new(&solution.statement, None).unwrap().attempt(&solution, Options::default());
    let mut names = Vec::new();
    let ask = |obligation: &Obligation, _: &Certificate| {
        names.extend(obligation.conclusions.iter().map(|claim| claim.name.clone()));
        Ok(judgement.clone())
    };
    assert_eq!(ledger.judge(&attempt.obligation, &attempt.certificate, ask).unwrap(), judgement);
    names
}

#[test]
fn the_kernel_is_asked_again_unless_it_has_accepted_the_same_claim_from_what_is_assumed() {
    let (ledger, all) = (&mut Ledger::default(), ["hO", "mid", "goal"]);
    assert_eq!(asked(ledger, PYRAMID, Judgement::Rejected("no".into())), all);
    assert_eq!(asked(ledger, PYRAMID, Judgement::OverLimit), all);
    // What rests on a gap is not known once the gap is no longer assumed.
    let gap = pyramid("geo [midline, hO, hE]", "sorry");
    assert_eq!(asked(ledger, &gap, Judgement::Accepted), ["hO", "goal"]);
    assert!(asked(ledger, PYRAMID, Judgement::Accepted).ends_with(&["mid".into(), "goal".into()]));
    assert_eq!(asked(ledger, PYRAMID, Judgement::Accepted), [""; 0]);
    let longer = pyramid("  connect O E", "  connect O E\n  have new : Between P E A := by geo");
    assert_eq!(asked(ledger, &longer, Judgement::Accepted), ["new"]);
    // The same text, about another point.
    let other = pyramid("inter (line A C) (line B D)", "midpoint A C");
    assert!(asked(ledger, &other, Judgement::Accepted).starts_with(&["hO".into(), "mid".into()]));
}
