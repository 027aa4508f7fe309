//! The tables of words agree with the docs, and with the parser.

use std::path::Path;
use std::{env, fs};

use geoint_engine::language::{Expr, Section, Sort, Space, Word};
use geoint_engine::syntax::derived::definitions;
use geoint_engine::syntax::parse_problem;

const REFRESH: &str = "GEOINT_REFRESH_DOCS";

#[test]
fn the_docs_have_the_table_of_each_section() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs");
    let pages =
        ["language.md", "words.md", "vectors.md", "directed.md", "analytic.md", "solids.md"];
    let pages = pages.map(|page| docs.join(page));
    for section in Section::ALL {
        let marker = format!("<!-- words: {section:?} -->\n");
        let mut texts = pages.iter().map(|page| (page, fs::read_to_string(page).unwrap()));
        let (page, text) = texts.find(|(_, text)| text.contains(&marker)).expect(&marker);
        let (before, rest) = text.split_once(&marker).unwrap();
        let (old, after) = rest.split_at(rest.find("\n\n").map_or(rest.len(), |end| end + 1));
        if env::var_os(REFRESH).is_some() {
            fs::write(page, [before, &marker, &section.table(), after].concat()).unwrap();
        } else {
            assert_eq!(old, section.table(), "run this test with {REFRESH}=1");
        }
    }
}

/// The claim that this text is or is part of, with the docs' letters for objects written out.
fn read(text: &str, space: Space) -> Option<Expr> {
    let objects = [
        ("l", "(line A B)"),
        ("m", "(line C D)"),
        ("p", "(plane A B C)"),
        ("q", "(plane A B D)"),
        ("c", "(circle O A)"),
        ("d", "(circle Q B)"),
        ("u", "(vec A B)"),
        ("v", "(vec C D)"),
        ("-v", "-(vec C D)"),
        ("‖v‖", "‖vec C D‖"),
        ("F.coords", "Frame.coords (frame O X Y Z)"),
        ("F.vec", "Frame.vec (frame O X Y Z)"),
    ];
    let written = |token| objects.iter().find(|o| o.0 == token).map_or(token, |o| o.1);
    let text = Vec::from_iter(text.split(' ').map(written)).join(" ");
    let text = text.replace("Orthogonal F", "Orthogonal (frame O X Y Z)");
    let point = if space == Space::Plane { "Point" } else { "Point3" };
    let binders = format!("(A B C D E F G H M O P Q X Y Z : {point}) (x y z t θ r : ℝ)");
    let forms = ["#", "# = #", "P ∈ #", "Orthogonal (#)"];
    let parse =
        |form: &str| parse_problem(&format!("{binders} : {}", form.replace('#', &text)), &[]);
    forms.into_iter().find_map(|form| parse(form).ok()).map(|statement| statement.goal.expr)
}

#[test]
fn each_word_is_read_from_its_line_in_the_spaces_that_it_names() {
    for &word in Word::ALL {
        let Some(entry) = word.entry() else {
            assert!(word.is_binding() || word == Word::PointInSpace, "{word:?} has no line");
            continue;
        };
        let mut text = entry.usage.trim_matches('`').to_owned();
        // A word that is listed by its name alone takes its arguments in the plainest way.
        if text == word.spelling() {
            text = match word.arguments() {
                [Sort::Prop] => format!("{text} x < y"),
                [Sort::Prop, _] => format!("x < y {text} y < z"),
                points => format!("{text} {}", &"A B C D E F G H "[..2 * points.len()]),
            };
        }
        let is_read = |space| read(&text, space).is_some_and(|e| e.has(|found| found == word));
        match word.only_in() {
            Some(only) => {
                let read_in = [Space::Plane, Space::Solid].map(is_read);
                assert_eq!(read_in, [only == Space::Plane, only == Space::Solid], "{text}");
            }
            None => assert!(is_read(Space::Plane) || is_read(Space::Solid), "{text}"),
        }
    }
}

#[test]
fn each_derived_word_has_a_line() {
    let tables = Section::ALL.map(Section::list).concat().replace("-center", "center");
    for definition in definitions() {
        assert!(tables.contains(&definition.word.name.replace("center", "centre")));
    }
}

#[test]
fn a_word_that_gives_a_number_says_of_what_kind() {
    for word in Word::ALL.iter().filter(|word| word.is_measure()) {
        assert!(word.sort() == Sort::Real && word.quantity().is_some(), "{word:?}");
    }
}

#[test]
fn a_message_shows_a_derived_word_as_it_was_written() {
    for (point, claim) in [
        ("Point", "perimeter A B C = 2 * radius (circle O r)"),
        ("Point", "¬ P ∈ circle O (r + 1)"),
        ("Point", "P = second_inter (line A B) (circle O A) ∧ Equilateral A B (centroid A B C)"),
        ("Point", "ExternallyTangent (circle O A) (circle P r) ∨ P ∈ perp_bisector A B"),
        ("Point", "area (circle O r) < length (arc O A B)"),
        ("Point3", "volume (cone P O r) = surface (sphere O A)"),
    ] {
        let text = format!("(A B C O P : {point}) (r : ℝ) (h : 0 < r) : {claim}");
        let statement = parse_problem(&text, &[]).unwrap();
        let shown = statement.goal.expr.as_written(&statement.variables).to_string();
        // A word whose meaning is just one of its arguments is that argument.
        assert_eq!(shown, claim.replace("radius (circle O r)", "r"));
    }
}

#[test]
fn a_derived_word_follows_its_variables_and_is_equal_to_its_meaning() {
    let statement = parse_problem("(A B C : Point) : perimeter A B C = 1", &[]).unwrap();
    let (goal, variables) = (&statement.goal.expr, &statement.variables);
    let moved = goal.substitute(&|mut var| {
        var.0 = 2 - var.0;
        Expr::var(var)
    });
    assert_eq!(moved.as_written(variables).to_string(), "perimeter C B A = 1");
    let expanded = format!("(A B C : Point) : {}", goal.display(variables));
    assert!(expanded.ends_with("dist A B + dist B C + dist C A = 1"));
    assert_eq!(&parse_problem(&expanded, &[]).unwrap().goal.expr, goal);
}

#[test]
fn the_theorems_give_each_word_its_symmetries() {
    use Word::*;
    for (word, orders) in [
        (Line, 2),
        (Plane, 6),
        (Circle, 1),
        (MidpointOf, 2),
        (Reflect, 1),
        (Translate, 2),
        (InterLines, 2),
        (Circumcentre, 6),
        (Incentre, 6),
        (Angle, 2),
        (Sweep, 1),
        (Dihedral, 4),
        (AngleOfPlanes, 2),
        (TetrahedronVolume, 24),
        (PyramidVolume, 8),
        (SamePoint, 2),
        (SameSide, 2),
        (ParallelLines, 2),
        (Concyclic, 24),
        (Similar, 12),
        (Rhombus, 8),
        (Cube, 48),
        (Dot, 2),
        (Sub, 1),
    ] {
        assert_eq!(word.orders().len(), orders, "{word:?}");
    }
}
