//! Steps of algebra, written by hand.

use geoint_engine::certificate::Reason;
use geoint_engine::language::{Expr, Word};
use geoint_verifier::check::pool::Judgement;

use crate::common::{Draft, check_export, is_rejected, pool};

/// A claim, and its premises after their multipliers.
type Case = (&'static str, &'static [(&'static str, &'static str)]);

const TRUE: &[Case] = &[
    ("x = x", &[]),
    ("2 + 2 = 4", &[]),
    ("0.25 * x = x / 4", &[]),
    ("90° = π / 2", &[]),
    ("22.5° * 8 = π", &[]),
    ("-(x - y) = y * 1 - x + 0", &[]),
    ("x / 2 / 3 + x * (1 / 3) = 1 / 2 * x", &[]),
    ("x / 0 = x / 0", &[]),
    ("1 / 3 < 0.34", &[]),
    ("x ≤ x", &[]),
    ("x = z", &[("1", "x = y"), ("1", "y = z")]),
    ("x = 3", &[("1/2", "x + y = 5"), ("1/2", "x - y = 1")]),
    ("x = 0", &[("-1", "x = 2 * x")]),
    ("x = 0", &[("-1", "x = y"), ("-1", "y = 2 * x")]),
    ("x = y", &[("1", "x = y"), ("0", "x < z"), ("1, -1", "y = z")]),
    ("∠ A B C = 75°", &[("1", "∠ B A C + ∠ A B C + 45° = π"), ("-1", "∠ B A C = 60°")]),
    ("x ≤ y", &[("1", "x = y")]),
    ("x < y + 1", &[("1", "x ≤ y")]),
    ("x ≤ z", &[("1", "x < y"), ("1", "y < z")]),
    ("x < z", &[("1", "x < y"), ("1/2", "2 * y ≤ z + z")]),
    ("0 < ∠ A B C", &[("1/6", "0 < π"), ("-1", "∠ A B C = 30°")]),
    ("x ^ 2 = 9", &[("1", "x ^ 2 + y * z = 25"), ("-1", "y * z = 16")]),
    ("x * y = y * x", &[]),
    ("x ^ 0 = 1", &[]),
    ("(3 - 1) * x = x + x", &[]),
    ("(2 * x)° = x * π / 90", &[]),
    ("(x - y / 2) ^ 2 = x ^ 2 - x * y + y ^ 2 / 4", &[]),
    ("(x + y + 1) ^ 16 = ((x + y) ^ 2 + 2 * (x + y) + 1) ^ 8", &[]),
    ("-x * -y = x * y", &[]),
    ("x ^ 2 = 9", &[("1 * x, 3", "x = 3")]),
    ("x * z = y * z", &[("1 * z", "x = y")]),
    ("y * y = x * x", &[("-1 * x, -1 * y", "x = y")]),
    ("(1 + √2) * (√2 - 1) = 1", &[("1", "√2 * √2 = 2")]),
    ("x * y < x * x + y * y + 1", &[("1/2", "0 ≤ (x - y) ^ 2"), ("1/2", "0 ≤ x ^ 2 + y ^ 2")]),
    (
        "dist A B ^ 2 = 13",
        &[
            ("1", "dist A B ^ 2 = dist C A ^ 2 + dist C B ^ 2"),
            ("1 * dist C A, 3", "dist C A = 3"),
            ("1 * dist C B, 2", "dist C B = 2"),
        ],
    ),
    ("123456789012345678901234567890 * x = x * 123456789012345678901234567890", &[]),
    // Large denominators that are reached by different products, which Lean must not count out.
    ("1414213 / 1000000 * (1414213 / 1000000) < x", &[("-1", "x = 2")]),
    ("1414213562373 / 1000000000000 * (1414213562373 / 1000000000000) < x", &[("-1", "x = 2")]),
    ("x / 2000000000000 / 2000000000000 = x / 4000000000000 * (1 / 1000000000000)", &[]),
    ("(1 / 1000000000000)° / 1000000000000 = π / 180000000000000000000000000", &[]),
    ("(x / 1000000000000) ^ 2 = x / 2000000000000 * (x / 500000000000)", &[]),
    ("x * y / 1000000000000 / 1000000000000 = y / 2000000000000 * x / 500000000000", &[]),
];

const FALSE: &[Case] = &[
    ("x = y", &[]),
    ("2 + 2 = 5", &[]),
    ("x < x", &[]),
    ("x + 1 ≤ x", &[]),
    ("x / 0 * 0 = x", &[]),
    ("90° = 90", &[]),
    ("∠ A B C = ∠ C B A", &[]),
    ("x = z", &[("1", "x = y"), ("2", "y = z")]),
    ("x = y + 1", &[("1", "x = y")]),
    ("x = y", &[("1", "x ≤ y")]),
    ("x < y", &[("1", "x ≤ y")]),
    ("x < y", &[("0", "0 < z"), ("1", "x = y")]),
    ("y ≤ x", &[("-1", "x ≤ y")]),
    ("x * z ≤ y * z", &[("1 * z", "x ≤ y")]),
    ("x = y", &[("1", "x ≠ y")]),
    ("Triangle A B C", &[]),
    ("(x + y) ^ 2 = x ^ 2 + y ^ 2", &[]),
    ("x * x = y", &[]),
    ("x * x < x ^ 2", &[]),
    ("x ^ 2 = 9", &[("1 * x, 2", "x = 3")]),
];

fn draft((claim, premises): &Case) -> Draft {
    let mut draft = Draft::new("(A B C : Point) (x y z : ℝ)");
    let premises: Vec<_> =
        premises.iter().map(|&(k, premise)| (k, draft.assume("h", draft.claim(premise)))).collect();
    let step = draft.algebra(claim, &premises);
    draft.conclude("goal", step);
    draft
}

#[tokio::test]
async fn true_steps_are_accepted() {
    let pool = pool();
    for case in TRUE {
        assert_eq!(draft(case).judge(&pool).await, Judgement::Accepted, "{case:?}");
    }
}

#[test]
fn true_steps_are_exported() {
    let theorems: Vec<_> = TRUE.iter().map(|case| draft(case).exported("step")).collect();
    assert_eq!(check_export(&theorems, ""), Ok(String::new()));
}

#[tokio::test]
async fn false_steps_are_rejected() {
    let pool = pool();
    for case in FALSE {
        let judgement = draft(case).judge(&pool).await;
        assert!(is_rejected(&judgement), "{case:?}: {judgement:?}");
    }
}

#[tokio::test]
async fn a_step_that_would_explode_is_over_the_limit() {
    let pool = pool();
    for base in ["x + y + z + π + dist A B", "99", "0 * 99", "x / 99"] {
        let mut draft = draft(&("x = x", &[]));
        let raise = |x, _| Expr::apply(Word::Pow, [x, Expr::numeral(100u8)]);
        let tower = (0..5).fold(draft.term(base), raise);
        let step =
            draft.step(Expr::apply(Word::Eq, [tower, draft.term("1")]), Reason::Algebra(vec![]));
        draft.conclude("goal", step);
        assert_eq!(draft.judge(&pool).await, Judgement::OverLimit, "{base}");
    }
}
