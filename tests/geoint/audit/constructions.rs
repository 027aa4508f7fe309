//! The four questions about each construction.

use geoint_audit::{Audit, Config, Without};
use geoint_verifier::matching::{Likeness, Match};
use geoint_verifier::record::Record;

use super::{audit, auditor, problem, response};

const CENTRE: &str = "construct O := inter (line A C) (line B D)";
const STEPS: &str = "have hO : Midpoint O A C := by geo; \
                     have mid : line O E ∥ line P C := by geo [midline]; geo";

type Answers = (bool, Option<Likeness>, Option<bool>, Without);

fn answers(audit: &Audit) -> Vec<Answers> {
    audit.constructions.iter().map(|c| (c.exists, c.matches, c.used, c.without)).collect()
}

#[test]
fn the_point_that_a_proof_turns_on_is_necessary_and_a_spare_one_is_not() {
    let lines = format!("construct M := midpoint P B; {CENTRE}; connect A B; {STEPS}");
    let found = audit(&problem("pyramid"), &lines, "QED");
    let expected = [
        (true, Some(Likeness::Different), Some(false), Without::Proved),
        (true, Some(Likeness::Exact), Some(true), Without::NothingFollows),
        (true, Some(Likeness::Given), Some(false), Without::Proved),
    ];
    assert_eq!(answers(&found), expected);
    let necessary: Vec<_> = found.constructions.iter().map(|c| (c.line, c.necessary)).collect();
    assert_eq!(necessary, [(Some(3), Some(false)), (Some(4), Some(true)), (Some(5), Some(false))]);
    assert_eq!(found.absent, ["connect O E"]);
}

#[test]
fn a_small_budget_is_told_from_a_search_that_ends() {
    let response = response(&format!("{CENTRE}; {STEPS}"), "QED");
    let found =
        auditor(Config { budget: 100, ..Config::default() }).audit(&problem("pyramid"), &response);
    let found = found.unwrap();
    assert_eq!((found.constructions[0].without, found.budget), (Without::OutOfBudget, 100));
}

#[test]
fn a_point_built_another_way_is_equivalent_whatever_else_is_drawn() {
    let lines = format!("construct O := midpoint A C; connect O E; connect P O; {STEPS}");
    let found = audit(&problem("pyramid"), &lines, "QED");
    let matches: Vec<_> = found.constructions.iter().flat_map(|c| c.matches).collect();
    assert_eq!(matches, [Likeness::Equivalent, Likeness::Equivalent, Likeness::Different]);
    assert_eq!(
        (found.aux_match, found.constructions[1].necessary),
        (Match::Sufficient, Some(true))
    );
}

#[test]
fn a_used_point_is_not_necessary_if_the_kernel_accepts_a_proof_without_it() {
    let record = problem("chord");
    let lines = "construct N := midpoint A B; have am : dist A N = 3 := by geo; \
                 have perp : line O M ⟂ line A B := by geo; have same : N = M := by geo; \
                 have on : dist O N = 2 := by geo; have right : line O N ⟂ line A N := by geo; \
                 have r : dist O A ^ 2 = dist O N ^ 2 + dist A N ^ 2 := by geo; geo";
    let found = audit(&record, lines, "√13");
    let point = &found.constructions[0];
    assert_eq!((point.used, point.necessary), (Some(true), Some(false)));
    let without = audit(&record, &point.proof_without.join("; "), "√13");
    assert_eq!((without.checked, without.constructions.len()), (Some(true), 0));
}

#[test]
fn in_a_failed_proof_a_useless_point_is_not_called_necessary() {
    let record = problem("pyramid");
    let useless = audit(&record, "construct M := midpoint P B; sorry", "QED");
    assert_eq!(answers(&useless), [(true, Some(Likeness::Different), None, Without::NotEnough)]);
    let both = audit(&record, &format!("construct M := midpoint P B; {CENTRE}; sorry"), "QED");
    let necessary: Vec<_> = both.constructions.iter().map(|c| c.necessary).collect();
    assert_eq!(necessary, [Some(false), Some(true)]);
}

#[test]
fn a_point_may_be_written_inside_a_claim_or_not_exist() {
    let record = problem("pyramid");
    let inline =
        audit(&record, "have mid : line (midpoint A C) E ∥ line P C := by geo; geo", "QED");
    assert_eq!(inline.constructions[0].text, "midpoint A C");
    assert_eq!(inline.constructions[0].used, Some(true));
    let absent =
        audit(&record, "construct X := inter (line A B) (line D C); connect X P; geo", "QED");
    assert_eq!(answers(&absent), [(false, Some(Likeness::Different), None, Without::NotTried); 2]);
}

#[test]
fn a_record_without_a_reference_matches_nothing() {
    let record = Record { constructions: None, steps: None, ..problem("pyramid") };
    let found = audit(&record, &format!("{CENTRE}; {STEPS}"), "QED");
    assert_eq!(answers(&found), [(true, None, Some(true), Without::NothingFollows)]);
}

#[test]
fn a_chain_that_doubles_with_each_link_is_not_written_out() {
    let link =
        |n: usize| format!("construct M{} := translate M{n} (midpoint M{n} A) M{n}; ", n + 1);
    let lines =
        format!("construct M0 := midpoint A P; {}sorry", (0..40).map(link).collect::<String>());
    let found = audit(&problem("pyramid"), &lines, "QED");
    assert!(found.constructions.len() > 40);
    assert!(found.constructions.iter().all(|c| c.without == Without::NotTried));
}
