//! Nested proofs, bullets and patterns in the editor.

use geoint_engine::check::Verdict::{Invalid, Refuted};
use geoint_lsp::diagnostics::Level::Verdict;
use geoint_lsp::rename::rename;

use crate::common::*;

const NESTED: &str = "theorem nested (A : Point) (x : ℝ) (h : x = 1 ∨ x = 2)
    (k : 0 < x ∧ x < 3) : x ≤ 2 := by
  have small : x ≤ 2 := by
    rcases h with a | a
    · linarith [a, k.1]
    · rw [a] at k
      norm_num
  exact small
";

#[test]
fn a_fault_in_a_nested_proof_is_shown_where_it_is() {
    assert_eq!(remarks(&document(NESTED), &CHECKS), []);
    let slip = document(&NESTED.replace("norm_num", "have no : x = 1 := by linarith\n      simp"));
    assert_eq!(remarks(&slip, &CHECKS), [(Verdict(Refuted), "x = 1")]);
    let ended = document(&NESTED.replace("exact small", "linarith [a]"));
    assert!(remarks(&ended, &CHECKS).contains(&(Verdict(Invalid), "a")));
}

#[test]
fn a_name_is_followed_into_bullets_and_fields() {
    let renamed = |text: String| {
        let (document, cursor) = with_cursor(&text);
        document.edited(&rename(&document, cursor, "new").unwrap()).text.to_string()
    };
    assert_eq!(
        renamed(NESTED.replace("| a", "| ‸a")),
        NESTED.replace("| a", "| new").replace("rw [a]", "rw [new]")
    );
    assert_eq!(
        renamed(NESTED.replace("k.1", "‸k.1")),
        NESTED.replace("(k :", "(new :").replace("k.1", "new.1").replace("at k", "at new")
    );
}
