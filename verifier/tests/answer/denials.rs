//! Final answers to proof problems, model-labelled.

use geoint_verifier::answer::denies;

#[test]
fn a_denial_or_a_failure_denies() {
    for text in [
        "The claim is false",
        "not true",
        "It doesn't hold.",
        "This cannot be proved.",
        "I can’t prove it",
        r"\boxed{\text{False}}",
        "No",
        "The answer is no.",
        "**No**, AB is longer.",
        "Disproved",
        "A square is a counterexample.",
        "The assumption is false, so the claim is false.",
        "The statement is false. QED",
        "命题不成立",
        "结论错误。",
        "无法证明",
        "答案：否",
    ] {
        assert!(denies(text), "{text}");
    }
}

#[test]
fn a_proof_or_a_restated_claim_does_not() {
    for text in [
        "",
        "QED",
        "proved",
        "True",
        "得证",
        "AB is not parallel to CD",
        "l does not meet the plane",
        "No three of the points are collinear.",
        "the assumption is false, so the claim holds",
        "Then AB < AB, which is false. So the claim holds.",
        "There is no counterexample.",
        "假设不成立，所以原命题成立",
        "AB与CD不平行",
    ] {
        assert!(!denies(text), "{text}");
    }
}

#[test]
fn both_ends_of_a_long_text_are_read() {
    let filling = "所以 AB = CD. ".repeat(100_000);
    assert!(!denies(&filling));
    assert!(
        denies(&format!("False. {filling}")) && denies(&format!("{filling}The claim is false."))
    );
}
