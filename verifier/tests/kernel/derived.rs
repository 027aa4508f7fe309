//! The engine expands each derived word to just what Lean means by it.

use std::fmt::Write;

use geoint_engine::language::Space;
use geoint_engine::syntax::derived::{Definition, definitions};
use geoint_engine::syntax::parse_problem;

use crate::common::check_export;

/// The text with its circles `c` and `d` written out.
fn with_circles(text: &str, [c, d]: [&str; 2]) -> String {
    let words = text.split_whitespace().map(|word| match word {
        "c" => c,
        "d" => d,
        other => other,
    });
    words.collect::<Vec<_>>().join(" ")
}

/// A Lean command that equates a claim about the word with the claim's expansion.
fn comparison(definition: &Definition, point: &str, circles: [&str; 2]) -> String {
    let written = with_circles(definition.word.form, circles);
    let variables = format!("(A B C D E F G H O P Q X : {point}) (r s a b k p q : ℝ)");
    // The word may be made of others, so what any word is given is assumed, if it can be stated.
    let givens = definitions().iter().filter_map(|other| other.given);
    let mut binders = format!("{variables} (h : 0 < r ∧ 0 < s)");
    for given in givens.map(|given| with_circles(given, circles)) {
        if parse_problem(&format!("{variables} : {given}"), &[]).is_ok() {
            write!(binders, " (h : {given})").unwrap();
        }
    }
    let claims = ["#", "X ∈ #", "X = #", "# = s"].map(|form| form.replace('#', &written));
    let read = |claim: &String| parse_problem(&format!("{binders} : {claim}"), &[]).ok();
    let (claim, statement) = (claims.iter().find_map(|claim| Some((claim, read(claim)?))))
        .unwrap_or_else(|| panic!("`{written}` cannot be used"));
    let expansion = statement.goal.expr.display(&statement.variables);
    format!("example {variables} : ({claim} : Prop) = ({expansion}) := rfl\n")
}

#[test]
fn every_derived_word_is_its_expansion() {
    let circles = [["(circle O P)", "(circle Q s)"], ["(circle O r)", "(circle Q P)"]];
    let mut commands = Vec::new();
    for definition in definitions() {
        for (space, point) in [(Space::Plane, "Point"), (Space::Solid, "Point3")] {
            if definition.space.is_none_or(|only| only == space) {
                commands.extend(circles.map(|circles| comparison(definition, point, circles)));
            }
        }
    }
    commands.dedup();
    assert!(commands.len() > definitions().len());
    let text = format!("\nset_option linter.unusedVariables false\n{}", commands.concat());
    assert_eq!(check_export(&[], &text), Ok(String::new()));
}
