//! Hover, definitions, references, renaming and the outline.

use geoint_engine::rules::Rules;
use geoint_lsp::hover::hover;
use geoint_lsp::navigation::{self, Definition};
use geoint_lsp::rename::rename;

use crate::common::*;

fn hovered(text: &str) -> String {
    let (document, cursor) = with_cursor(text);
    check(&document, &CHECKS);
    let (_, explanation) = hover(&document, &CHECKS, cursor).expect(text);
    [explanation.code, explanation.prose].concat().join("\n")
}

fn renamed(text: &str, name: &str) -> Result<String, String> {
    let (document, cursor) = with_cursor(text);
    rename(&document, cursor, name).map(|edits| document.text.edited(&edits).to_string())
}

#[test]
fn hover_explains_each_kind_of_thing() {
    let cases = [
        ("connect O", "connect ‸O", "O := inter (line A C) (line B D)\nA constructed point."),
        ("connect O E", "connect O E‸", "E : Point3\nhE : Midpoint E P A\nGiven"),
        ("hO, hE", "hO, ‸hE", "hE : Midpoint E P A\nA hypothesis."),
        ("[midline", "[mid‸line", "Midpoint M A B → Midpoint N A C → B ≠ C → line M N ∥ line B C"),
        ("have mid", "have m‸id", "Follows by `midline` from"),
        (
            "geo [line",
            "g‸eo [line",
            "goal : line P C ∥ plane B D E\nFollows by `line_parallel_plane`",
        ),
        ("inter", "in‸ter", "The point where two lines meet."),
        ("O E ∥", "O E ‸∥", "∥ : Line → Plane → Prop"),
        ("pyramid", "pyr‸amid", "Proved: Lean's kernel"),
    ];
    for (old, new, expected) in cases {
        let said = hovered(&pyramid(old, new));
        assert!(said.contains(expected), "{new}: {said}");
    }
}

#[test]
fn a_step_says_which_gaps_it_rests_on() {
    let text = pyramid("geo [midline, hO, hE]", "sorry").replace("geo [line", "‸geo [line");
    assert!(hovered(&text).ends_with("It rests on `mid`, not yet proved."), "{}", hovered(&text));
}

#[test]
fn a_half_typed_theorem_has_hover_and_an_outline() {
    let text = "theorem t (A B : Point) (h : dist A B = (g : Midpoint ‸A B";
    assert!(hovered(text).starts_with("A : Point\nh : dist A B =\ng : Midpoint A B"));
    let text = pyramid("line P C := by geo [midline, hO, hE]", "");
    let outline =
        navigation::outline(&document(&text.replace("plane B D E", "plane B (")), &CHECKS);
    let names: Vec<&str> = outline[0].parts.iter().map(|part| part.name.as_str()).collect();
    assert_eq!((&*outline[0].name, &*outline[0].detail), ("pyramid", "invalid"));
    assert_eq!(names, ["base", "apex", "hE", "O", "hO", "mid"]);
}

#[test]
fn every_theorem_has_its_place_in_the_library() {
    for family in Rules::library().catalogue() {
        let (document, cursor) =
            with_cursor(&pyramid("midline, hO, hE", &format!("‸{}", family.name)));
        let found = navigation::definitions(&document, &CHECKS, cursor).unwrap();
        if let [Definition::Here(_)] = found[..] {
            continue;
        }
        assert_eq!(found.len(), family.variants.len(), "{}", family.name);
        for (definition, variant) in found.iter().zip(&family.variants) {
            let Definition::Library(found) = definition else { panic!("{definition:?}") };
            let source = geoint_lsp::text::Text::new(std::fs::read_to_string(&found.file).unwrap());
            let name = &source[source.offset(found.name[0])..source.offset(found.name[1])];
            assert!(!name.is_empty() && variant.name().ends_with(name), "{name}");
        }
    }
}

#[test]
fn a_name_keeps_to_its_scope() {
    let cases = [
        // A fact that is named like a word, and one that hides another.
        ("(‸area : area A B C = 1) : x := by geo [area]", "(Z : area A B C = 1) : x := by geo [Z]"),
        (
            "(‸h : p) : q := by\n  have h : r := by geo [h]\n  exact h",
            "(Z : p) : q := by\n  have h : r := by geo [Z]\n  exact h",
        ),
        // Coordinates, comments and a bound point.
        ("(‸A : Point) : A.x = A.y² /- A -/", "(Z : Point) : Z.x = Z.y² /- A -/"),
        (
            ": ∃ ‸F ∈ s, F = F := by\n  construct F := m\n  use F",
            ": ∃ Z ∈ s, Z = Z := by\n  construct F := m\n  use F",
        ),
        // The arms of a split.
        (
            "(‸h : p) : q := by\n  cases h with\n  | inl h => exact h\n  | inr g => exact h",
            "(Z : p) : q := by\n  cases Z with\n  | inl h => exact h\n  | inr g => exact Z",
        ),
        (
            ": least P ∈ s, P := by\n  bound P‸ hP => connect P P\n  attained P => geo",
            ": least P ∈ s, P := by\n  bound Z hP => connect Z Z\n  attained P => geo",
        ),
    ];
    let other = "\ntheorem u (A : Point) (h : A = A) : A = A := h";
    for (before, after) in cases {
        let [before, after] =
            [before, after].map(|text| format!("theorem t (Q : Point) {text}{other}"));
        assert_eq!(renamed(&before, "Z").unwrap(), after);
    }
}

#[test]
fn a_clash_or_a_bad_name_is_refused() {
    let point = pyramid("construct O", "construct ‸O");
    let bad = [
        "", " X", "X Y", "1X", "X.y", "∠", "X--", "X\n", "A", "hE", "mid", "dist", "centroid",
        "perp", "fun", "use", "π",
    ];
    for name in bad.into_iter().chain([&*"X".repeat(201)]) {
        assert!(renamed(&point, name).is_err(), "{name:?}");
    }
    assert!(renamed(&pyramid("have hO", "have ‸hO"), "line_parallel_plane").is_err());
    assert!(renamed(&pyramid("[midline", "[‸midline"), "other").is_err());
    assert!(renamed(&pyramid("have hO", "have").replace("hO", "‸this"), "h").is_err());
    assert_eq!(renamed(&point, "𝒪₁'").unwrap(), PYRAMID.replace(" O ", " 𝒪₁' "));
}

#[test]
fn renaming_any_name_of_an_example_leaves_what_it_says() {
    let says = |document: &geoint_lsp::Document| {
        let solution = document.theorems[0].solution.as_ref().ok()?;
        let claims = (0..solution.lines.len())
            .map(|place| solution.fact(geoint_engine::language::FactRef::Line(place)).1.clone());
        let unread = solution
            .lines
            .iter()
            .filter(|line| matches!(line.action, geoint_engine::language::Action::Invalid(_)));
        Some((claims.collect::<Vec<_>>(), solution.statement.goal.expr.clone(), unread.count()))
    };
    let mut count = 0;
    for text in examples() {
        let before = document(&text);
        for symbol in before.theorems.iter().flat_map(|theorem| &theorem.names.symbols) {
            if let Ok(edits) = rename(&before, symbol.span.start, "fresh") {
                assert_eq!(
                    says(&before.edited(&edits)),
                    says(&before),
                    "{} in {text}",
                    symbol.name
                );
                count += 1;
            }
        }
    }
    assert!(count > 1000, "{count}");
}
