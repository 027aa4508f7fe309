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
use crate::figure::piece::Piece;
use crate::figure::scene::{Scene, pick};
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
fn first_solution_by(
    theorem: &str,
    category: Category,
    families: &'static [Family],
) -> Option<String> {
    let wish = Wish { category, families, kind: Kind::Answer, needs_point: false };
    let take = |draft: &Draft, rng: &mut Rng| {
        let names_it = draft.lines.iter().any(|line| line.theorem() == Some(theorem));
        names_it.then(|| write(draft, rng)).filter(is_proved)?.record.solution
    };
    let rng = &mut Rng::with_seed(1);
    (0..1500).find_map(|_| attempt(&random_scene(wish, rng)?, wish, rng, &take))
}

#[test]
fn problems_use_the_law_of_cosines_and_the_power_of_a_point() {
    let cosines =
        first_solution_by("law_of_cosines", Category::Triangle, &[Family::Triangle]).unwrap();
    assert!(cosines.contains("(the law of cosines)"), "{cosines}");
    let power = first_solution_by("power_of_point", Category::Circle, &[Family::Circle]).unwrap();
    assert!(power.contains("(the power of a point)"), "{power}");
}

/// A figure that ends with a piece, after the hosts that it needs, or else after a random base.
/// If it has a site, there is a construction too, which may give it one.
fn ending_with(piece: &'static Piece, family: Family, rng: &mut Rng) -> Option<Scene> {
    let named = |name: &&str| PIECES.iter().find(|host| host.name == *name).unwrap();
    let mut scene = match pick(&piece.hosts, rng).map(named) {
        Some(host) => ending_with(host, family, rng)?,
        None if piece.is_base() => Scene::empty(family),
        None => Scene::begun(family, rng)?,
    };
    scene.extend(u32::from(piece.upon.is_some()), rng);
    scene.add(piece, None, false, rng).map(|()| scene)
}

/// Lemmas and measures are read only when their piece is placed, and a false lemma is left out in
/// silence. So this is what finds a slip in them.
#[test]
fn each_lemma_of_the_tables_holds_in_some_figure_and_names_a_theorem_of_the_library() {
    let rng = &mut Rng::with_seed(1);
    for piece in PIECES.iter().filter(|piece| !piece.lemmas.is_empty()) {
        let mut unseen: Vec<_> = piece.lemmas.iter().map(|lemma| &lemma.warrant).collect();
        for theorem in unseen.iter().filter_map(|warrant| warrant.theorem) {
            assert!(Rules::library().is_theorem(theorem), "{theorem} in {}", piece.name);
        }
        let all_seen = (0..400).any(|_| {
            let Some(scene) = ending_with(piece, piece.families[0], rng) else { return false };
            let clauses = Ground::new(&scene, &[], 0).unwrap().clauses;
            unseen.retain(|own| clauses.iter().all(|clause| !std::ptr::eq(clause.warrant, *own)));
            unseen.is_empty()
        });
        assert!(all_seen, "{}: {unseen:?}", piece.name);
    }
}

#[test]
fn a_quadratic_gives_a_value_only_where_its_other_root_is_impossible() {
    let piece = PIECES.iter().find(|piece| piece.name == "point of an ellipse").unwrap();
    let rules: Vec<&Rule> =
        RULES.iter().filter(|rule| rule.warrant.theorem == Some("law_of_cosines")).collect();
    let rng = &mut Rng::with_seed(1);
    let is_given = |scene: &Scene| scene.placed[0].piece.name == "ellipse";
    let scene = (0..100).find_map(|_| ending_with(piece, Family::Conic, rng).filter(is_given));
    let scene = scene.unwrap();
    let ground = Ground::new(&scene, &rules, !0).unwrap();
    // The foci come first, and then the point.
    let [near, far] = [1, 0].map(|focus| ground.length(focus, 2).unwrap());
    let angle = Expr::apply(Word::Angle, [0, 2, 1].map(Var).map(Expr::var));
    let cosine = ground.find(&Expr::apply(Word::Cos, [angle])).unwrap();
    let knows = |given, wanted: usize| Derivation::new(&ground, 0, &[given]).algebra.values[wanted];
    assert!(knows(near, far).is_some() && knows(near, cosine).is_some());
    // The angle does not say which of the two focal radii is the longer.
    assert!(knows(cosine, near).is_none());
}

#[test]
fn most_families_of_theorems_are_compiled() {
    let families: BTreeSet<&str> = RULES.iter().filter_map(|rule| rule.warrant.theorem).collect();
    assert!(families.len() >= 91, "{} {families:?}", families.len());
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
        rules.filter(|rule| rule.warrant.theorem == Some("square_diagonal")).collect();
    let scene = base("square");
    let ground = Ground::new(&scene, &rules, !0).unwrap();
    let [side, diagonal] = [1, 2].map(|end| ground.length(0, end).unwrap());
    assert!(Derivation::new(&ground, 0, &[]).algebra.values[diagonal].is_none());
    assert!(Derivation::new(&ground, 0, &[side]).algebra.values[diagonal].is_some());
}

#[test]
fn a_rule_is_matched_once_for_each_thing_that_it_says() {
    let is_wanted = |rule: &&Rule| rule.warrant.theorem == Some("pythagoras");
    let rules = [RULES.iter().find(is_wanted).unwrap()];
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
