//! `solve` on problems that need directed angles.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::time::Duration;

use geoint_engine::check::Verdict;
use geoint_engine::solve::End;
use geoint_support::ordered;
use geoint_verifier::record::Record;
use geoint_verifier::solve::{Config, Solved, solve};
use serde_json::json;

use crate::common::CHECKER;

/// The altitudes meet at H, and M is the midpoint of BC.
const ORTHOCENTRE: &str = "(A B C H O M X : Point) (abc : Triangle A B C) \
    (a : line A H ⟂ line B C) (b : line B H ⟂ line C A) (ob : dist O A = dist O B) \
    (oc : dist O A = dist O C) (hM : Midpoint M B C) (hX : Midpoint M H X)";

/// The butterfly, of which no theorem speaks.
const BUTTERFLY: &str = "(O A B C D M P Q : Point) (abc : Triangle A B C) \
    (b : dist O B = dist O A) (c : dist O C = dist O A) (d : dist O D = dist O A) \
    (ac : Collinear A M C) (bd : Collinear B M D) (ab : Collinear A P B) (cd : Collinear C Q D) \
    (p : line O M ⟂ line M P) (q : Collinear P M Q) (apart : Triangle B C D) (ad : A ≠ D) \
    : dist M P = dist M Q";

/// Pappus' hexagon, of which no theorem speaks either. Its search is much longer.
const PAPPUS: &str = "(A B C D E F X Y Z : Point) (l : Collinear A B C) (m : Collinear D E F) \
    (x₁ : Collinear A X E) (x₂ : Collinear B X D) (y₁ : Collinear A Y F) (y₂ : Collinear C Y D) \
    (z₁ : Collinear B Z F) (z₂ : Collinear C Z E) (apart : Triangle A B D) : Collinear X Y Z";

fn solved(statement: &str, constructions: bool, all: bool) -> Solved {
    let record = json!({"id": "a", "kind": "proof", "statement": statement});
    let config = Config { constructions, all, timeout: Duration::from_secs(1800) };
    solve(&CHECKER, &Record::from_value(record).unwrap(), config).unwrap()
}

#[test]
fn the_image_of_the_orthocentre_is_on_the_circumcircle() {
    let found = solved(&format!("{ORTHOCENTRE} : dist O X = dist O A"), false, false);
    assert!(found.verdict >= Verdict::Conditional, "{found:?}");
    assert_eq!(found.constructions, "");
    assert!(found.steps.ends_with("geo [chase]") && found.steps.lines().count() < 25, "{found:?}");
}

#[test]
fn a_false_goal_is_not_searched_for() {
    let found = solved(&format!("{ORTHOCENTRE} : dist O H = dist O A"), true, false);
    assert_eq!((found.verdict, found.end), (Verdict::Refuted, Some(End::FalseGoal)));
}

/// Asserts that the statement needs new points, and that the search finds some.
fn with_new_points(statement: &str) -> Solved {
    assert_eq!(solved(statement, false, false).verdict, Verdict::Unproved);
    let found = solved(statement, true, false);
    assert!(found.verdict >= Verdict::Conditional, "{found:?}");
    assert!(found.constructions.starts_with("construct "), "{found:?}");

    found
}

#[test]
fn new_points_prove_the_butterfly_and_idle_threads_do_not_change_the_proof() {
    let found = with_new_points(BUTTERFLY);
    let proof = |statement| {
        let Solved { constructions, steps, .. } = solved(statement, true, false);
        (constructions, steps)
    };
    let shared =
        ordered::map(NonZero::new(4).unwrap(), [BUTTERFLY].into_iter(), proof, ControlFlow::Break);
    assert_eq!(shared, ControlFlow::Break((found.constructions, found.steps)));
}

#[test]
fn new_points_prove_pappus() {
    with_new_points(PAPPUS);
}

#[test]
fn all_lists_different_constructions() {
    let statement = "(A B C D E : Point) (ab : dist C A = dist C B) (abc : Triangle A B C) \
        (d : line D B ⟂ line A B) (e : line E A ⟂ line A B) (cut : Collinear C D E) \
        (de : D ≠ E) : dist C E = dist C D";
    let found = solved(statement, true, true);
    let mut listed: Vec<_> = found.alternatives.iter().map(|other| &other.constructions).collect();
    assert!(listed.len() > 1 && !listed.contains(&&found.constructions), "{found:?}");
    listed.sort();
    assert!(listed.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(found.alternatives.iter().all(|other| other.verdict >= Verdict::Conditional));
}
