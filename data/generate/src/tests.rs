//! The generator's use of the library, as far as the engine's verdict. The command's own tests go
//! on to the kernel.

use std::collections::BTreeSet;

use fastrand::Rng;
use geoint_curation::Category;
use geoint_engine::check::{Problem, Verdict};
use geoint_engine::language::{Expr, Var, Word};
use geoint_engine::rules::{Rules, TABLE};
use geoint_engine::syntax::{parse_problem, parse_proof};
use geoint_verifier::record::Kind;

use crate::confirm::argued;
use crate::deduce::derivation::Derivation;
use crate::deduce::ground::Ground;
use crate::deduce::rule::{RULES, Rule, compile};
use crate::draft::{Draft, attempt};
use crate::figure::family::Family;
use crate::figure::scene::Scene;
use crate::figure::tables::PIECES;
use crate::mix::Wish;
use crate::pattern::{Atom, claim, identity};
use crate::setup::random_scene;
use crate::words::problem::{Written, write};

fn base(name: &str) -> Scene {
    let piece = PIECES.iter().find(|piece| piece.name == name).unwrap();
    let (mut scene, rng) = (Scene::empty(Family::Quadrilateral), &mut Rng::with_seed(1));
    (0..20).find_map(|_| scene.add(piece, None, false, rng)).unwrap();
    scene
}

fn is_proved(written: &Written) -> bool {
    let record = &written.record;
    let statement = record.statement.as_deref().unwrap();
    let statement = parse_problem(statement, written.answer.as_slice()).unwrap();
    let lines = [&record.constructions, &record.steps].map(|lines| lines.as_deref().unwrap());
    let problem = Problem::new(&statement, record.picture(&statement).as_deref());
    let solution = parse_proof(&statement, &lines.join("\n"));
    problem.is_ok_and(|problem| argued(problem, &solution).0 == Verdict::Proved)
}

/// The prose of the first problem of a category whose solution names a theorem, and is proved.
fn first_solution_by(theorem: &str, category: Category) -> Option<String> {
    let wish = Wish { category, kind: Kind::Answer, needs_point: false };
    let take = |draft: &Draft, rng: &mut Rng| {
        let names_it = draft.lines.iter().any(|line| line.theorem() == Some(theorem));
        names_it.then(|| write(draft, rng)).filter(is_proved)?.record.solution
    };
    let rng = &mut Rng::with_seed(1);
    (0..1500).find_map(|_| attempt(&random_scene(wish, rng)?, wish, rng, &take))
}

#[test]
fn problems_use_the_law_of_cosines_and_the_power_of_a_point() {
    let cosines = first_solution_by("law_of_cosines", Category::Triangle).unwrap();
    assert!(cosines.contains("(the law of cosines)"), "{cosines}");
    let power = first_solution_by("power_of_point", Category::Circle).unwrap();
    assert!(power.contains("(the power of a point)"), "{power}");
}

#[test]
fn most_families_of_theorems_are_compiled() {
    let families: BTreeSet<&str> = RULES.iter().filter_map(Rule::theorem).collect();
    assert!(families.len() >= 84, "{} {families:?}", families.len());
}

#[test]
fn a_theorem_that_is_added_to_the_library_is_applied() {
    let added = serde_json::json!({
        "name": "Theorem.square_diagonal",
        "doc": "The diagonal of a square is √2 times its side.",
        "plane_only": false,
        "variables": ["A", "B", "C", "D"],
        "premises": ["(Square $0 $1 $2 $3)"],
        "conclusion": "(= (Points.dist $0 $2) (* (sqrt 2) (Points.dist $0 $1)))",
    });
    let library = Box::leak(Box::new(Rules::parse(&format!("{TABLE}\n{added}")).unwrap()));
    let rules = compile(library).leak().iter();
    let rules: Vec<&Rule> =
        rules.filter(|rule| rule.theorem() == Some("square_diagonal")).collect();
    let scene = base("square");
    let ground = Ground::new(&scene, &rules, !0).unwrap();
    let [side, diagonal] = [1, 2].map(|end| ground.length(0, end).unwrap());
    assert!(Derivation::new(&ground, 0, &[]).algebra.values[diagonal].is_none());
    assert!(Derivation::new(&ground, 0, &[side]).algebra.values[diagonal].is_some());
}

#[test]
fn a_rule_is_matched_once_for_each_thing_that_it_says() {
    let is_wanted = |rule: &&Rule| rule.theorem() == Some("pythagoras");
    let rules: Vec<&Rule> = RULES.iter().filter(is_wanted).collect();
    let scene = base("rectangle");
    assert_eq!(Ground::new(&scene, &rules, !0).unwrap().clauses.len(), 4);
    assert_eq!(Ground::new(&scene, &rules, scene.geometry.drawn).unwrap().clauses.len(), 0);
}

#[test]
fn two_writings_are_one_fact_just_where_the_library_says_so() {
    let geometry = base("square").geometry;
    let key = |expr: &Expr| geometry.key(&Atom::of(expr), &identity());
    let is_one = |one: &str, other: &str| key(&claim(one)) == key(&claim(other));
    assert!(is_one("Rhombus A B C D", "Rhombus C B A D"));
    assert!(!is_one("Rhombus A B C D", "Rhombus A C B D"));
    assert!(is_one("△ A B C ≅ △ A D C", "△ C D A ≅ △ C B A"));
    assert!(!is_one("△ A B C ≅ △ A D C", "△ A B C ≅ △ C D A"));
    assert!(is_one("line A B ∥ line D C", "line C D ∥ line A B"));
    let angle = |points: [u16; 3]| key(&Expr::apply(Word::Angle, points.map(Var).map(Expr::var)));
    assert_eq!(angle([0, 1, 2]), angle([2, 1, 0]));
    assert_ne!(angle([0, 1, 2]), angle([1, 0, 2]));
}
