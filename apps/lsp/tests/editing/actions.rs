use std::time::Duration;

use geoint_engine::check::Verdict;
use geoint_engine::diagnostic::Span;
use geoint_lsp::actions::{Effort, actions};
use geoint_lsp::diagnostics::Level;

use crate::common::*;

const FULL: Effort = Effort::Within(Duration::MAX);

/// Each action's title, and the text after it.
fn offered(text: &str, effort: Effort) -> Vec<(String, String)> {
    let (document, cursor) = with_cursor(text);
    let found = actions(&document, &CHECKS, Span { start: cursor, end: cursor }, effort, &|| false);
    let found = found.unwrap().into_iter();
    found.map(|action| (action.title, document.text.edited(&action.edits).to_string())).collect()
}

/// The text after the action whose title starts so. Lean's kernel must accept it.
fn applied(text: &str, title: &str) -> String {
    let offered = offered(text, FULL);
    let found = offered.iter().find(|(offered, _)| offered.starts_with(title));
    let (_, after) = found.unwrap_or_else(|| panic!("no `{title}` in {offered:#?}"));
    let lean = CHECKS.kernel.lean().unwrap();
    let reports = lean.checker.check_file(after, Default::default()).unwrap();
    assert!(reports[0].verdict >= Verdict::Conditional, "{after}");
    after.clone()
}

const VARIGNON: &str = "theorem t (A B C D E F G H : Point) (quad : Convex A B C D)
    (hE : Midpoint E A B) (hF : Midpoint F B C) (hG : Midpoint G C D) (hH : Midpoint H D A) :
    line E F ∥ line H G :=";

const MEDIAN: &str = "theorem t (A B C M : Point) (abc : Triangle A B C) (hM : Midpoint M B C)
    (ab : dist A B = 5) (ac : dist A C = 13) (am : dist A M = 6) (step1 : A ≠ B) :
    area A B C = answer(30) :=";

#[test]
fn the_theorem_that_a_step_uses_is_named() {
    let after = applied(&pyramid("geo [midline, hO, hE]", "geo‸ -- why"), "Name the theorem");
    assert_eq!(after, pyramid(", hO, hE]", "] -- why"));
    let after = applied(&pyramid("[midline, hO, hE]", "[pythagoras]‸"), "Prove it by");
    assert_eq!(after, pyramid(", hO, hE]", "]"));
}

#[test]
fn missing_steps_are_inserted_in_any_layout() {
    let ends = [
        " by\n  ‸sorry\n",
        " by ‸sorry",
        " ‸sorry",
        " by‸",
        " by‸ -- to do\n",
        " by\n\tconnect A M; ‸sorry",
    ];
    for end in ends {
        let after = applied(&format!("{MEDIAN}{end}"), "Insert the");
        assert!(
            after.contains("  have step2 : ") || after.contains("\n\thave step2 : "),
            "{after}"
        );
        assert!(after.contains(":= by\n") || after.contains(":= by -- to do\n"), "{after}");
    }
    let windows = format!("{MEDIAN} by\n  have h : area A B C = 30 := ‸sorry\n  exact h\n")
        .replace('\n', "\r\n");
    assert!(!applied(&windows, "Insert the").replace("\r\n", "").contains(['\r', '\n']));
}

#[test]
fn steps_build_on_the_points_and_cases_before_them() {
    let text = pyramid("  have mid : line O E ∥ line P C := by geo [midline, hO, hE]\n", "");
    let after = applied(&text.replace("geo [line_parallel_plane]", "‸sorry"), "Insert the");
    assert!(after.contains(":= by geo [midline]\n  geo [line_parallel_plane]"), "{after}");
    let cases = "theorem t (A B C : Point) (h : Between A B C ∨ Between B A C) (ab : dist A B = 3)
    (ac : dist A C = 8) : dist B C ∈ answer({5, 11}) := by
  cases h with
  | inl inside => geo
  | inr outside => ‸sorry";
    assert!(applied(cases, "Prove it by").ends_with("outside => geo"));
}

#[test]
fn a_construction_is_suggested_only_on_request() {
    let text = format!("{} by\n  ‸sorry\n", &PYRAMID[..PYRAMID.find(" by").unwrap()]);
    assert!(applied(&text, "Construct `").contains("\n  construct "));
    assert_eq!(offered(&text, Effort::Glance), []);
}

#[test]
fn unused_lines_are_marked_and_removed() {
    let idle = "  construct N := midpoint A B\n  have n : Midpoint N A B := by geo\n  connect O E";
    let text = pyramid("  connect O E", idle);
    let marked = ["construct N := midpoint A B", "have n : Midpoint N A B := by geo"];
    assert_eq!(remarks(&document(&text), &CHECKS), marked.map(|line| (Level::Unused, line)));
    // The point cannot go while a line names it.
    let at_point = offered(&text.replace("construct N", "‸construct N"), FULL);
    assert_eq!(at_point, [("Remove all 2 unused lines".to_owned(), PYRAMID.to_owned())]);

    let layouts = [
        ("  let ‸a := dist A B\n  connect O E", "  connect O E"),
        ("  let ‸a := dist A B -- kept\n  connect O E", "  -- kept\n  connect O E"),
        ("  let ‸a := dist A B; connect O E", "  connect O E"),
        ("  connect O E; let ‸a := dist A B", "  connect O E"),
    ];
    for (before, after) in layouts {
        assert_eq!(
            applied(&pyramid("  connect O E", before), "Remove the"),
            pyramid("  connect O E", after)
        );
    }
    for line in [
        "  let ‸a := dist A B; let b := dist A C\n  connect O E",
        "  connect O E; let ‸a := dist A B; let b := dist A C",
    ] {
        assert_eq!(applied(&pyramid("  connect O E", line), "Remove all"), PYRAMID);
    }
}

#[test]
fn a_false_line_has_no_action() {
    let text = format!("{} by\n  ‸geo", VARIGNON.replace('∥', "⟂"));
    assert_eq!(offered(&text, FULL), []);
}
