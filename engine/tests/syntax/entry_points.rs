//! What the four parsers return.

use geoint_engine::language::{Action, Expr, FactRef, Space, Tactic, Var};
use geoint_engine::syntax::{Item, parse_file, parse_number, parse_problem, parse_proof};

#[test]
fn a_file_without_a_theorem_is_one_fault() {
    for text in ["", "-- a comment", "import Geoint\n", "axiom a : False\ndef b := 1"] {
        assert!(matches!(&parse_file(text)[..], [Item::Invalid { name, .. }] if name.is_empty()));
    }
}

#[test]
fn a_faulty_statement_keeps_its_name() {
    let items = parse_file("lemma broken (A : Point) (h : A = B) : A = A := by geo");
    assert!(
        matches!(&items[..], [Item::Invalid { name, at, .. }] if name == "broken" && at == "h")
    );
}

#[test]
fn a_problem_takes_its_answers_in_order() {
    let text = "(A B : Point3) (x : ℝ) : dist A B = answer(_) ∧ answer(_) = x";
    let answers = ["2 * √3", "75°"].map(|answer| parse_number(answer).unwrap());
    let statement = parse_problem(text, &answers).unwrap();
    assert_eq!(statement.space, Space::Solid);
    assert_eq!(statement.answers, answers);
    let goal = statement.goal.expr.display(&statement.variables).to_string();
    assert_eq!(goal, "dist A B = 2 * √3 ∧ 75° = x");

    assert_eq!(parse_problem(text, &answers[..1]).unwrap_err().message, "the answer is missing");
    assert!(parse_problem(text, &[answers[0].clone(), Expr::var(Var(2))]).is_err());
    assert!(parse_problem("(A : Point) : A = A := by geo", &[]).is_err());
}

#[test]
fn a_number_is_closed() {
    assert_eq!(format!("{:?}", parse_number("-1.5 * π").unwrap()), "(* (neg (/ 15 10)) (pi))");
    for text in ["", "x", "∠ A E C", "1 = 1", "1 2", "answer(1)"] {
        assert!(parse_number(text).is_err(), "{text}");
    }
}

#[test]
fn a_proof_resolves_names_to_the_latest_fact() {
    let statement = parse_problem("(A B : Point) (h : A ≠ B) : B ≠ A", &[]).unwrap();
    let text = "construct M := midpoint A B\nhave h : B ≠ A := by geo [h, midline]\nexact h";
    let solution = parse_proof(&statement, text);
    let places: Vec<_> = solution.lines.iter().map(|line| line.at.as_str()).collect();
    assert_eq!(places, ["M", "h", "goal"]);
    assert_eq!(solution.lines[0].action, Action::Construct(Var(2)));
    assert_eq!(format!("{:?}", solution.variables[2].definition), "Some((midpoint $0 $1))");
    let Action::Have(claim, Tactic::GeoWith { facts, theorems }) = &solution.lines[1].action else {
        panic!("{solution:?}")
    };
    assert_eq!(&text[claim.span.start..claim.span.end], "B ≠ A");
    assert_eq!(facts, &[FactRef::Hypothesis(0)]);
    assert!(matches!(&theorems[..], [(name, _)] if name == "midline"));
    assert_eq!(solution.lines[2].action, Action::Close(Tactic::Exact(FactRef::Line(1))));
}

#[test]
fn a_proof_cannot_declare_anything() {
    let statement = parse_problem("(A B : Point) : A ≠ B", &[]).unwrap();
    for command in ["theorem easy : True := by\n  trivial", "axiom all : False", "#eval 1", "end"] {
        let solution = parse_proof(&statement, &format!("{command}\ngeo"));
        let actions: Vec<_> = solution.lines.iter().map(|line| &line.action).collect();
        assert!(matches!(actions[..], [Action::Invalid(_), Action::Close(Tactic::Geo)]));
        assert_eq!(solution.statement, statement);
    }
}
