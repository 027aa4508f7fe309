//! The figures found for statements that have no picture.

use geoint_engine::figure::{Figure, Truth, sample, sample_seeded};
use geoint_engine::language::{Action, Expr, Statement, Var};

use crate::corpus::{Entry, entries, statement};
use crate::{completed, count, examples};

fn assert_corpus(figures: impl Fn(&mut Entry) -> Vec<Figure>) {
    let faults = entries().into_iter().flat_map(|mut entry| {
        let figures = figures(&mut entry);
        entry.faults(&figures)
    });
    assert_eq!(faults.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_statement_shows_its_configurations() {
    assert_corpus(|entry| {
        let figures = sample(&entry.statement, None);
        assert!(entry.impossible || (3..=12).contains(&figures.len()), "{}", entry.name);
        figures
    });
}

#[test]
fn another_seed_and_more_effort_agree() {
    assert_corpus(|entry| sample_seeded(&entry.statement, 7, 2));
}

#[test]
fn the_order_of_hypotheses_and_variables_does_not_matter() {
    assert_corpus(|entry| {
        let Statement { hypotheses, variables, .. } = &mut entry.statement;
        let mut random = fastrand::Rng::with_seed(hypotheses.len() as u64);
        let mut places: Vec<u16> = (0..variables.len() as u16).collect();
        random.shuffle(hypotheses);
        random.shuffle(&mut places);
        for (variable, &place) in variables.clone().into_iter().zip(&places) {
            variables[usize::from(place)] = variable;
        }
        let claims = hypotheses.iter_mut().map(|hypothesis| &mut hypothesis.claim.expr);
        for claim in claims.chain(entry.expectations.iter_mut().map(|(_, claim)| claim)) {
            *claim = claim.substitute(&|var| Expr::var(Var(places[var.index()])));
        }
        sample(&entry.statement, None)
    });
}

#[test]
fn every_line_of_a_correct_example_holds_in_every_figure() {
    for solution in [examples("plane"), examples("solid")].concat() {
        let figures = sample(&solution.statement, None);
        assert!(figures.len() >= 3, "{}", solution.name);
        for figure in figures.into_iter().map(|figure| completed(&solution, figure)) {
            for line in &solution.lines {
                let claim = match &line.action {
                    Action::Have(claim, _) => claim,
                    _ => &solution.statement.goal,
                };
                let truth = figure.truth(&claim.expr);
                assert_eq!(truth, Ok(Truth::Holds), "{} at {}", solution.name, line.at);
            }
        }
    }
}

#[test]
fn wrong_examples_are_caught() {
    let solutions = examples("wrong");
    let goals = |name: &str| {
        let solution = solutions.iter().find(|solution| solution.name == name).unwrap();
        let figures = sample(&solution.statement, None);
        figures.iter().map(|f| f.truth(&solution.statement.goal.expr).ok()).collect::<Vec<_>>()
    };
    assert_eq!(goals("impossible_triangle"), []);
    assert_eq!(goals("near_miss"), [Some(Truth::Fails); 3]);
    assert_eq!(goals("divided_by_zero"), [None].repeat(goals("divided_by_zero").len().max(1)));
    let both = goals("other_configuration");
    assert!(both.contains(&Some(Truth::Holds)) && both.contains(&Some(Truth::Fails)));
}

#[test]
fn a_goal_that_is_rarely_false_is_refuted_and_a_true_one_is_not() {
    let refuted = |goal| {
        let statement = statement("(A B C : Point) (h : Triangle A B C)", goal);
        let figures = sample(&statement, None);
        figures.iter().any(|figure| figure.truth(&statement.goal.expr) != Ok(Truth::Holds))
    };
    assert!(refuted("∠ A B C < 175°"));
    assert!(refuted("dist A B ≤ 50 * dist B C"));
    assert!(!refuted("dist A C < dist A B + dist B C"));
    assert!(!refuted("∠ A B C + ∠ A C B < 180°"));
}

#[test]
fn the_first_figure_is_well_shaped_and_generic() {
    let binders = "(A B C D : Point) (h : Triangle A B C) (d : Between B D C)";
    let first = &sample(&statement(binders, "0 = 0"), None)[..1];
    for corner in ["∠ A B C", "∠ B C A", "∠ C A B"] {
        assert_eq!(count(first, binders, &format!("25° < {corner} ∧ |{corner} - 90°| > 2°")), 1);
    }
    for (x, y) in [("A B", "A C"), ("A B", "B C"), ("A C", "B C"), ("B D", "D C")] {
        assert_eq!(count(first, binders, &format!("|dist {x} / dist {y} - 1| > 0.02")), 1);
    }
}

#[test]
fn figures_depend_on_the_seed_and_not_on_the_answer() {
    let binders = "(A B C D : Point) (h : Convex A B C D) (a : ∠ A B C = 70°)";
    let values = |figures: Vec<Figure>| Vec::from_iter(figures.into_iter().map(|f| f.values));
    let [right, wrong] = [70, 71].map(|n| statement(binders, &format!("∠ C B A = answer({n}°)")));
    assert_eq!(values(sample(&right, None)), values(sample(&wrong, None)));
    assert_eq!(values(sample_seeded(&right, 1, 1)), values(sample_seeded(&right, 1, 1)));
    assert_ne!(values(sample_seeded(&right, 1, 1)), values(sample_seeded(&right, 2, 1)));
    assert_ne!(values(sample_seeded(&right, 0, 1)), values(sample(&right, None)));
}

/// Binders for the points `P0`, `P1` and so on.
fn numbered(count: usize, sort: &str, hypotheses: impl Iterator<Item = String>) -> String {
    let points: String = (0..count).map(|i| format!("P{i} ")).collect();
    hypotheses
        .zip(0..)
        .fold(format!("({points}: {sort})"), |all, (h, i)| format!("{all} (h{i} : {h})"))
}

#[test]
fn a_large_figure_with_a_choice_at_every_point_is_found() {
    let strip = (3..40).map(|i| {
        let (a, b, c) = (i - 3, i - 2, i - 1);
        format!("△ P{a} P{b} P{c} ≅ △ P{i} P{c} P{b} ∧ OppositeSides P{a} P{i} (line P{b} P{c})")
    });
    let binders = numbered(40, "Point", strip);
    let figures = sample(&statement(&binders, "0 = 0"), None);
    assert_eq!(count(&figures, &binders, "dist P0 P38 = 19 * dist P0 P2"), figures.len().max(1));
}

#[test]
fn the_largest_impossible_statement_has_no_figure() {
    let mut random = fastrand::Rng::with_seed(1);
    let lengths = (0..256).map(|i| {
        format!("dist P{} P{} = {}", i % 64, (i + random.usize(1..64)) % 64, random.u8(1..10))
    });
    assert!(sample(&statement(&numbered(64, "Point3", lengths), "0 = 0"), None).is_empty());
}

/// Hypotheses drawn at random are mostly degenerate or impossible.
#[test]
fn whatever_the_hypotheses_they_hold_in_every_figure() {
    let forms = [
        "Between _ _ _",
        "Midpoint _ _ _",
        "Square _ _ _ _",
        "Convex _ _ _ _",
        "_ ∈ line _ _",
        "_ ∈ plane _ _ _",
        "¬ Coplanar _ _ _ _",
        "line _ _ ∥ line _ _ ∨ line _ _ ⟂ line _ _",
        "OppositeSides _ _ (line _ _)",
        "¬ SameSide _ _ (plane _ _ _)",
        "△ _ _ _ ∼ △ _ _ _",
        "_ = inter (line _ _) (line _ _)",
        "_ = along _ (foot _ (plane _ _ _)) x",
        "dist _ _ = √(x - 2)",
        "dihedral _ _ _ _ = x°",
        "tan (∠ _ _ _) = 1 / x",
        "volume _ _ _ _ < area _ _ _ ^ 3",
    ];
    let mut random = fastrand::Rng::with_seed(2);
    let mut satisfied = 0;
    for _ in 0..60 {
        let hypotheses = (0..3).map(|_| {
            let mut parts = forms[random.usize(..forms.len())].split('_');
            let start = parts.next().unwrap().to_owned();
            parts.fold(start, |text, part| format!("{text}P{}{part}", random.usize(..9)))
        });
        let binders = format!("(x : ℝ) {}", numbered(9, "Point3", hypotheses));
        let statement = statement(&binders, "0 = 0");
        let figures = sample(&statement, None);
        satisfied += usize::from(!figures.is_empty());
        for (figure, hypothesis) in
            figures.iter().flat_map(|f| statement.hypotheses.iter().map(move |h| (f, h)))
        {
            assert_eq!(figure.truth(&hypothesis.claim.expr), Ok(Truth::Holds), "{binders}");
        }
    }
    assert!((10..60).contains(&satisfied), "{satisfied}");
}
