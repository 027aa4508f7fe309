//! Each fault is found under its kind.

use std::collections::BTreeMap;

use fastrand::Rng;
use geoint_audit::{Audit, Config, Kind};
use geoint_verifier::record::{self, Record};
use geoint_verifier::reward::{self, Scorer};

use super::planting::{self, Plant, faulty_lines};
use super::{AUDITOR, SHARED, audit, auditor, problem, response};
use crate::common::{root, solution};

/// The lines with each fault's repair before it, and a bare `geo` for its own tactic.
fn repaired(lines: &[String], audit: &Audit) -> Vec<String> {
    let mut lines = lines.to_vec();
    let fault = &audit.faults[0];
    let place = fault.line.unwrap() - 3;
    let head = lines[place].rsplit_once(":= by").map(|(head, _)| format!("{head}:= by "));
    lines[place] = head.unwrap_or_default() + "geo";
    lines.splice(place..place, fault.repair.clone());
    lines
}

#[test]
fn planted_faults_are_found_under_their_kinds() {
    let scorer = Scorer::new(SHARED.clone(), reward::Config::default()).unwrap();
    let (hosts, mut rng) = (planting::hosts(&scorer), Rng::with_seed(1));
    let (mut found, mut strays) = (BTreeMap::<Plant, usize>::new(), Vec::new());
    for (host, (plant, expected)) in
        hosts.iter().flat_map(|host| Plant::ALL.map(|plant| (host, plant)))
    {
        let is_rare =
            matches!(plant, Plant::DroppedPoint | Plant::DroppedStep | Plant::FalseConclusion);
        let is_tried = is_rare || rng.u8(..3) == 0;
        let Some((lines, answer)) = host.plant(plant, &mut rng).filter(|_| is_tried) else {
            continue;
        };
        let lines = host.vary(lines, &mut rng);
        let is_checked = |lines: &[String]| {
            scorer.score(&host.record, &planting::response(lines, &answer)).unwrap().checked
        };
        let audit = AUDITOR.audit(&host.record, &planting::response(&lines, &answer)).unwrap();
        assert_eq!(audit.checked, Some(is_checked(&lines)));
        let is_repaired = || {
            let mended = repaired(&lines, &audit);
            let after = AUDITOR.audit(&host.record, &planting::response(&mended, &answer)).unwrap();
            faulty_lines(&after) < faulty_lines(&audit)
        };
        let is_right = match (plant, audit.fault) {
            // The rest of the proof does without what is dropped, or the other theorem serves too.
            (Plant::DroppedStep | Plant::DroppedPoint | Plant::WrongReason, _)
                if faulty_lines(&audit) == 0 =>
            {
                continue;
            }
            // A point that a proof can do without is no missing construction.
            (Plant::DroppedPoint, Some(Kind::ReasoningGap)) => {
                !audit.faults[0].repair.iter().any(|line| line.starts_with("construct"))
                    && is_repaired()
            }
            (_, Some(Kind::ReasoningGap | Kind::MissingConstruction)) => {
                audit.fault == expected && is_repaired()
            }
            _ => audit.fault == expected,
        };
        *found.entry(plant).or_default() += usize::from(audit.fault == expected);
        strays.extend(
            (!is_right)
                .then(|| format!("{plant:?} in {}: {:?}", host.record.id, audit.faults.first())),
        );
    }
    assert!(strays.is_empty(), "{}", strays.join("\n"));
    assert!(Plant::ALL.iter().all(|(plant, _)| found[plant] >= 5), "{found:?}");
}

/// The first fault of an example, as a response to its own statement.
fn kind_of(example: &str) -> Option<Kind> {
    let text = std::fs::read_to_string(root().join(format!("examples/{example}.lean"))).unwrap();
    let solution = solution(&text);
    let (statement, proof) = text[solution.span.end..].split_once(":= by\n").unwrap();
    let statement = Some(statement.to_owned());
    let record = Record { statement, ..Record::new(example, record::Kind::Proof) };
    AUDITOR.audit(&record, &format!("```lean\n{proof}```")).unwrap().fault
}

#[test]
fn the_wrong_examples_have_their_model_labelled_kinds() {
    use Kind::*;
    let labels: [(Kind, &[&str]); 5] = [
        (
            MisappliedTheorem,
            &[
                "wrong/hypotenuse_by_inscribed_angle",
                "wrong/kite_by_asa",
                "wrong/midline_as_a_third",
                "wrong/midline_misapplied",
                "wrong/one_line_is_not_enough",
                "wrong/other_arc",
                "wrong/side_side_angle",
                "wrong/wrong_reason",
            ],
        ),
        (
            ReasoningGap,
            &[
                "wrong/admitted",
                "wrong/crossing_cevians_skipped",
                "wrong/foot_on_the_extension",
                "wrong/normal_to_face_skipped",
                "wrong/other_configuration",
                "wrong/tangent_skipped",
                "exam/either_side_one_case",
            ],
        ),
        (
            WrongCalculation,
            &[
                "wrong/almost_right_triangle",
                "wrong/area_ratio_not_squared",
                "wrong/near_miss",
                "wrong/rounded_angle",
                "wrong/volume_without_the_third",
                "exam/either_side_padded",
                "exam/kite_string_misrounded",
            ],
        ),
        (
            NonexistentConstruction,
            &["wrong/foot_on_no_plane", "wrong/parallels_meet", "wrong/skew_lines_meet"],
        ),
        (
            FalseClaim,
            &["wrong/common_perpendicular_in_space", "wrong/parallelogram_equal_diagonals"],
        ),
    ];
    let all = labels.iter().flat_map(|(kind, names)| names.iter().map(move |name| (*name, *kind)));
    let strays: Vec<_> = all
        .map(|(name, kind)| (name, kind, kind_of(name)))
        .filter(|(_, kind, found)| Some(*kind) != *found)
        .collect();
    assert!(strays.is_empty(), "{strays:#?}");
}

#[test]
fn a_missing_construction_is_named_and_needs_a_reference() {
    let found = audit(&problem("pyramid"), "geo", "QED");
    assert_eq!(found.fault, Some(Kind::MissingConstruction));
    assert_eq!(found.faults[0].lacks[0], "construct O := inter (line A C) (line B D)");
    let stepless = Record { steps: None, ..problem("pyramid") };
    assert_eq!(audit(&stepless, "geo", "QED").fault, Some(Kind::MissingConstruction));
    let bare = Record { constructions: None, ..stepless };
    assert_eq!(audit(&bare, "geo", "QED").fault, Some(Kind::Unexplained));
}

#[test]
fn a_right_answer_with_a_wrong_proof_is_told_from_one_with_none() {
    let record = problem("angle_sum");
    let flags = |lines, answer| {
        let audit = audit(&record, lines, answer);
        (audit.fault, audit.right_answer_wrong_proof)
    };
    let slip = "have hC : ∠ A C B = 60° := by geo; geo";
    assert_eq!(flags(slip, "110°"), (Some(Kind::WrongCalculation), true));
    assert_eq!(flags(slip, "120°"), (Some(Kind::WrongCalculation), false));
    assert_eq!(flags("", "110°"), (Some(Kind::NoProof), false));
    assert_eq!(flags("geo", "110°"), (Some(Kind::NoProof), false));
    assert_eq!(flags("geo [isosceles_base_angles]", "110°"), (None, false));
    assert_eq!(
        flags("have h : dist A B = √(0 - 1) := by geo", "110°").0,
        Some(Kind::WrongCalculation)
    );
    assert_eq!(flags("geo", ""), (Some(Kind::BadAnswer), false));
}

#[test]
fn nothing_is_sorted_after_a_false_line() {
    let lines = "have a : ∠ A B C = 70° := by sorry; have b : ∠ A C B = 60° := by geo; \
                 have c : ∠ A C D = 120° := by geo; geo";
    let found = audit(&problem("angle_sum"), lines, "120°");
    let kinds: Vec<_> = found.faults.iter().map(|fault| (fault.kind, fault.line)).collect();
    assert_eq!(kinds, [(Kind::ReasoningGap, Some(3)), (Kind::WrongCalculation, Some(4))]);
    assert_eq!(found.faults[1].evidence, "`∠ A C B` is `70°` in every figure");
    assert_eq!(found.later_faults, 2);
}

#[test]
fn under_strict_a_reading_of_the_figure_is_a_gap() {
    let (record, response) = (problem("adjacent_angles"), response("geo", "80°"));
    assert_eq!(AUDITOR.audit(&record, &response).unwrap().fault, None);
    let strict = auditor(Config { strict: true, ..Config::default() });
    assert_eq!(strict.audit(&record, &response).unwrap().fault, Some(Kind::ReasoningGap));
}

#[test]
fn a_proof_with_no_statement_needs_no_judge_and_gets_no_kind() {
    let found = audit(&Record { statement: None, ..problem("pyramid") }, "geo", "QED");
    assert_eq!((found.checked, found.fault), (None, None));
}
