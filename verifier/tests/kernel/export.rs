//! Stock Lean checks exported proofs, whatever the names in them.

use geoint_engine::certificate::{Reason, export};

use crate::common::{Draft, check_export, constructed, midline};

#[test]
fn an_export_reads_like_a_solution() {
    let file = export(&[constructed().exported("halved")]);
    let expected = "
theorem Solution1.halved (A B C : Point)
    (abc : Triangle A B C) :
    let M : Point := midpoint A B
    ∀ (read : M = midpoint A B → Between A M B),
    Between A M B := by
  intro M read
  have step1 : M = midpoint A B := Geoint.Logic.same_point
  have goal : Between A M B := Geoint.Logic.apply read step1
  exact goal

open Solution1
";
    assert!(file.ends_with(expected), "{file}");
}

#[test]
fn theorems_keep_their_names_and_use_the_standard_axioms() {
    let names = ["plain", "midpoint", "trivial", "Geoint", "Linear.same", "a.b", "Solution1", "at"];
    let drafts = [midline("Point"), midline("Point3"), constructed()].into_iter().cycle();
    let theorems: Vec<_> = drafts.zip(names).map(|(draft, name)| draft.exported(name)).collect();
    let quoted = names.map(|name| name.replace("at", "«at»"));
    let prints: String = quoted.iter().map(|name| format!("#print axioms {name}\n")).collect();
    let said = check_export(&theorems, &prints).unwrap();
    for (number, name) in (1..).zip(names) {
        let axioms = "depends on axioms: [propext, Classical.choice, Quot.sound]";
        assert!(said.contains(&format!("'Solution{number}.{name}' {axioms}")), "{name}: {said}");
    }
}

#[test]
fn a_construction_that_only_steps_mention_is_not_in_the_statement() {
    let mut draft = Draft::new("(A B : Point) (ab : A ≠ B)");
    draft.construct("M", "midpoint A B");
    let step = draft.theorem("M = midpoint A B", "Logic.same_point", "M", &[]);
    draft.conclude("defined", step);
    draft.conclude("goal", 0);
    let statement = "example : ∀ A B : Point, A ≠ B → A ≠ B := inside";
    let theorems = [draft.exported("inside")];
    assert!(export(&theorems).contains("A ≠ B := by\n  let M : Point := midpoint A B\n"));
    assert_eq!(check_export(&theorems, statement), Ok(String::new()));
}

#[test]
fn names_stay_text() {
    let awkward = [
        ["fun", "dist", "line", "π", "_"],
        ["A", "A", "A_1", "step1", "part1"],
        ["Geoint", "Linear", "rfl", "Point", "ℝ"],
        ["", "a b", "a.b", "x» := sorry\n#exit --", "/-"],
        ["α", "点", "1st", "λ", "h✝"],
        ["List", "Nat", "atoms1", "by", "decide"],
    ];
    let theorems = awkward.map(|names| {
        let mut theorem = midline("Point").exported(names[3]);
        let obligation = &mut theorem.obligation;
        let variables = obligation.variables.iter_mut().map(|variable| &mut variable.name);
        let facts = obligation.assumptions.iter_mut().chain(&mut obligation.conclusions);
        for (name, new) in variables.chain(facts.map(|f| &mut f.name)).zip(names.iter().cycle()) {
            *name = (*new).to_owned();
        }
        theorem
    });
    assert_eq!(check_export(&theorems, "#eval 6 * 7"), Ok("42\n".to_owned()));
}

#[test]
fn a_proof_may_have_more_steps_than_leans_usual_depth() {
    let mut draft = Draft::new("(x : ℝ) (h : 0 < x)");
    let (p, both) = (draft.claim("0 < x"), draft.claim("0 < x ∧ 0 < x"));
    let mut last = 0;
    for _ in 0..300 {
        last = draft.cite(both.clone(), "Logic.and_intro", both.arguments(), &[last, last]);
        last = draft.cite(p.clone(), "Logic.and_left", both.arguments(), &[last]);
    }
    draft.conclude("goal", last);
    assert_eq!(check_export(&[draft.exported("long")], ""), Ok(String::new()));
}

#[test]
fn stock_lean_rejects_what_the_worker_does() {
    let mut false_step = Draft::new("(x : ℝ)");
    let step = false_step.algebra("x + x = x", &[]);
    false_step.conclude("goal", step);
    let mut malformed = midline("Point");
    malformed.certificate.steps[0].reason = Reason::Assumption(9);
    let said = check_export(&[false_step.exported("a"), malformed.exported("b")], "").unwrap_err();
    assert!(said.contains("`decide` proved that the proposition"), "{said}");
    assert!(said.contains("there is no such assumption"), "{said}");
}
