//! What a reference says of itself.

use geoint_verifier::answer::Reference;

#[test]
fn a_reference_in_words_is_text() {
    let is_text = |text, choices: &[String]| Reference::new(text, choices).unwrap().is_text();
    for text in ["isosceles", "AB ∥ CD", r"\log_2 3", "见解析"] {
        assert!(is_text(text, &[]), "{text}");
    }
    for text in ["5", "y = 2x", "[1, 2)", "B", "B. isosceles", "A, C"] {
        assert!(!is_text(text, &[]), "{text}");
    }
    let choices = ["parallel", "skew"].map(String::from);
    assert!(!is_text("B", &choices) && !is_text("skew", &choices) && is_text("equal", &choices));
}
