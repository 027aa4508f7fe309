//! The words of solids mean what the docs say, and problems in them are solved.

use std::time::Duration;

use geoint_engine::check::{Options, Verdict};
use geoint_engine::language::Space;
use geoint_engine::syntax::derived::definitions;
use geoint_verifier::answer::same;
use geoint_verifier::record::Record;
use geoint_verifier::solve::{Config, Solved, solve};
use serde_json::json;

use crate::common::CHECKER;

const INSTANCES: &str = include_str!("solids/words.lean");

#[test]
fn each_word_has_an_instance_that_the_kernel_proves_and_one_that_it_disproves() {
    let of_solids = definitions().iter().filter(|word| word.space == Some(Space::Solid));
    // The mirror image in a plane is listed with the constructions.
    for name in of_solids.map(|definition| definition.word.name).filter(|&name| name != "reflect") {
        for start in ["have holds :", "have fails : ¬"] {
            let is_instance =
                |line: &str| line.contains(start) && line.contains(&format!(" {name} "));
            assert!(INSTANCES.lines().any(is_instance), "{start} {name}");
        }
    }
    for report in CHECKER.check_file(INSTANCES, Options::default()).unwrap() {
        assert_eq!(report.verdict, Verdict::Proved, "{:#?}", report.steps(INSTANCES));
    }
}

fn solved(statement: &str, constructions: bool) -> Solved {
    let kind = if statement.contains("answer(_)") { "answer" } else { "proof" };
    let record = Record::from_value(json!({ "id": 1, "kind": kind, "statement": statement }));
    let config = Config { constructions, timeout: Duration::MAX, all: false };
    let found = solve(&CHECKER, &record.unwrap(), config).unwrap();
    assert_eq!(found.verdict, Verdict::Proved, "{statement}");
    found
}

#[test]
fn solve_works_in_coordinates() {
    let corner = "(P A B C : Point3) (up : line P A ⟂ plane A B C) (right : line A B ⟂ line A C)";
    let sheet =
        "(A B C D P : Point3) (sheet : Rectangle A B C D) (ab : dist A B = 2) (ad : dist A D = 1)";
    for (statement, is_on_edges, answer) in [
        // No length is given.
        (
            format!(
                "{corner} (b : dist A B = 2 * dist P A) (c : dist A C = 3 * dist P A) :
                cos (dihedral P B C A) = answer(_)"
            ),
            true,
            "6/7",
        ),
        // A coordinate is an unknown, which a given angle fixes.
        (
            format!(
                "{corner} (b : dist A B = 3) (c : dist A C = 4)
                (slope : cos (angle (plane P B C) (plane A B C)) = 3 / 5) : volume P A B C = answer(_)"
            ),
            true,
            "32/5",
        ),
        // An axis has to be constructed.
        (
            format!(
                "{sheet} (fold : Folded D P (line A C)) (wall : plane P A C ⟂ plane A B C) :
                dist P B = answer(_)"
            ),
            false,
            "sqrt(85)/5",
        ),
    ] {
        let found = solved(&statement, !is_on_edges);
        assert!(found.steps.contains("frame"), "{}", found.steps);
        assert_eq!(found.constructions.is_empty(), is_on_edges, "{}", found.constructions);
        assert!(same(answer, found.answer.as_ref().unwrap(), &[]), "{statement}: {:?}", found.answer);
    }
}

#[test]
fn solve_finds_a_least_distance() {
    let found = solved(
        "(P A B C : Point3) (up : line P A ⟂ plane A B C) (right : line A B ⟂ line A C)
        (pa : dist P A = 2) (ab : dist A B = 2) (ac : dist A C = 1) :
        least E ∈ segment P B, dist E C = answer(_)",
        true,
    );
    assert!(same("sqrt(3)", found.answer.as_ref().unwrap(), &[]), "{:?}", found.answer);
}

#[test]
fn solve_finds_the_point_that_is_claimed_to_exist() {
    let found = solved(
        "(P A B C : Point3) (up : line P A ⟂ plane A B C) (right : line A B ⟂ line A C)
        (pa : dist P A = 1) (ab : dist A B = 2) : ∃ E ∈ segment P B, line C E ⟂ line P B",
        true,
    );
    assert!(
        found.constructions.contains("along P B (1 / 5 * dist P B)"),
        "{}",
        found.constructions
    );
}
