//! A problem's picture and its solution's give the constructions in the case's comments.

use geoint_engine::language::Action;
use geoint_engine::syntax::{parse_problem, parse_proof};
use geoint_tikz::{Basis, Difference};

use crate::cases::{PAIRS, assert_none, cases, pictures};

#[test]
fn each_gives_its_constructions_in_the_proof_language() {
    assert_none(cases(&[PAIRS]).iter().filter_map(|case| {
        let [problem, solution] = pictures(case.source);
        assert_eq!([&problem.faults[..], &solution.faults].concat(), [], "{}", case.title);
        let difference = Difference::between(&problem, &solution, None);

        let names: Vec<_> = problem.points.iter().map(|point| point.name.as_str()).collect();
        let sort = if problem.is_solid { "Point3" } else { "Point" };
        let statement = parse_problem(&format!("({} : {sort}) : A = A", names.join(" ")), &[]);
        for line in parse_proof(&statement.unwrap(), &difference.to_string()).lines {
            assert!(!matches!(line.action, Action::Invalid(_)), "{difference}: {line:?}");
        }
        let expected: Vec<_> = case.comments().filter(|line| line.starts_with("con")).collect();
        let is_right = difference.to_string() == expected.join("\n")
            && difference.unexplained == case.words("unexplained")
            && difference.faults.len() == difference.unexplained.len();
        (!is_right).then(|| format!("{}:\n{difference}\n{:?}", case.title, difference.faults))
    }));
}

#[test]
fn each_construction_has_its_basis() {
    let base =
        r"\draw (1,3) coordinate (A) -- (0,0) coordinate (B) -- (5,0) coordinate (C) -- cycle;";
    let added = r"\coordinate (M) at ($(A)!.5!(B)$); \coordinate (N) at (3,1.5);
                  \draw (C) -- (6.13,0) coordinate (D);";
    let [problem, solution] = pictures(&format!("\\tikz{{{base}}} \\tikz{{{base}{added}}}"));
    let points = Difference::between(&problem, &solution, None).points;
    let found: Vec<_> =
        points.iter().map(|point| (point.definition.as_str(), point.basis)).collect();
    let expected = [
        ("midpoint A B", Basis::Source),
        ("midpoint A C", Basis::Coordinates),
        ("reflect B C", Basis::Line),
    ];
    assert_eq!(found, expected);
}

/// The coordinates have two decimal places, as if typed, and follow from nothing.
#[test]
fn points_at_random_are_seldom_explained() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut place = || format!("({:.2},{:.2})", 6.0 * random.f64(), 6.0 * random.f64());
    let explained = (0..300).filter(|_| {
        let corners =
            ["A", "B", "C", "D", "E"].map(|name| format!("{} coordinate ({name})", place()));
        let base = format!("\\draw {} -- cycle;", corners.join(" -- "));
        let added = format!("\\draw (A) -- {} coordinate (Z) -- (C);", place());
        let [problem, solution] = pictures(&format!("\\tikz{{{base}}} \\tikz{{{base}{added}}}"));
        Difference::between(&problem, &solution, None).unexplained != ["Z"]
    });
    let explained = explained.count();
    println!("{explained} of 300");
    assert!(explained <= 9, "{explained} of 300");
}
