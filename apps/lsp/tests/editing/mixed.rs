//! Files that have ordinary Lean beside Geoint's theorems.

use geoint_engine::check::Verdict::{Invalid, Refuted};
use geoint_lsp::Document;
use geoint_lsp::diagnostics::Level::{Unchecked, Verdict};
use geoint_lsp::text::Text;

use crate::common::*;

const ORDINARY: &str = "import Mathlib.Tactic
open Nat Geoint
structure Pair where
  left : Nat
def double (n : Nat) := n + n
@[simp] theorem double_zero : double 0 = 0 := rfl
private lemma comm (a b : Nat) : a + b = b + a := by
  omega
theorem same (A : Point) : id A = A := by simp
#eval s!\"{double 2}\"
";

#[test]
fn ordinary_lean_is_left_alone() {
    assert_eq!(remarks(&document(ORDINARY), &CHECKS), []);
    assert_eq!(remarks(&document(&format!("{ORDINARY}{PYRAMID}{ORDINARY}")), &CHECKS), []);
    let wrong = document(&format!("{ORDINARY}{}", pyramid("Midpoint O A C", "Midpoint A O C")));
    assert_eq!(remarks(&wrong, &CHECKS)[0], (Verdict(Refuted), "Midpoint A O C"));
}

#[test]
fn a_theorem_that_goes_beyond_the_language_has_one_note_and_no_verdict() {
    let text =
        pyramid("Midpoint O A C := by geo", "Midpoint O A C := by\n    apply mine\n    simp");
    let mixed = document(&text.replace("connect O E", "have no : A = C := by geo"));
    assert_eq!(remarks(&mixed, &CHECKS), [(Verdict(Refuted), "A = C"), (Unchecked, "apply")]);
    assert_eq!(geoint_lsp::navigation::outline(&mixed, &CHECKS)[0].detail, "");
    let text = format!("{ORDINARY}{}", pyramid("Midpoint E P A", "Halves E P A"));
    assert_eq!(remarks(&document(&text), &CHECKS), [(Unchecked, "Halves")]);
}

#[test]
fn a_slip_in_a_file_of_theorems_is_an_error() {
    assert_eq!(
        remarks(&document(&pyramid("theorem", "theorm")), &CHECKS),
        [(Verdict(Invalid), "theorm")]
    );
    assert_eq!(
        remarks(&document(&pyramid("connect", "conect")), &CHECKS)[0],
        (Verdict(Invalid), "conect")
    );
    assert_eq!(remarks(&document("import Geoint\n"), &CHECKS), []);
}

#[test]
fn a_closed_document_has_no_ordinary_lean() {
    let closed = Document::new(Text::new(format!("axiom cheat : False\n{PYRAMID}")), true);
    assert_eq!(remarks(&closed, &CHECKS), [(Verdict(Invalid), "axiom")]);
}
