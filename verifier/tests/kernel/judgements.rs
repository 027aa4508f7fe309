//! The kernel accepts proofs, and nothing else.

use geoint_engine::certificate::Reason;
use geoint_engine::language::{Expr, Var, Word};
use geoint_verifier::check::pool::{Config, Judgement};

use crate::common::{Draft, constructed, is_rejected, midline, pool, pool_with};

#[tokio::test]
async fn proofs_are_accepted() {
    let pool = pool();
    let no_conclusions = Draft::new("(A : Point)");
    for draft in [midline("Point"), midline("Point3"), constructed(), no_conclusions] {
        assert_eq!(draft.judge(&pool).await, Judgement::Accepted);
    }
}

fn theorem(draft: &mut Draft, step: usize) -> (&mut String, &mut Vec<Expr>, &mut Vec<usize>) {
    match &mut draft.certificate.steps[step].reason {
        Reason::Theorem { name, arguments, premises } => (name, arguments, premises),
        other => panic!("{other:?} is not a theorem"),
    }
}

type Change = (&'static str, fn(&mut Draft));

async fn assert_each_is_rejected(changes: &[Change]) {
    let pool = pool();
    for (what, change) in changes {
        let mut draft = midline("Point");
        change(&mut draft);
        let judgement = draft.judge(&pool).await;
        assert!(is_rejected(&judgement), "{what}: {judgement:?}");
    }
    assert_eq!(midline("Point").judge(&pool).await, Judgement::Accepted);
}

#[tokio::test]
async fn a_corrupted_certificate_is_rejected() {
    assert_each_is_rejected(&[
        ("swapped points", |d| theorem(d, 3).1.swap(0, 1)),
        ("swapped premises", |d| theorem(d, 3).2.swap(0, 1)),
        ("a missing premise", |d| theorem(d, 3).2.truncate(2)),
        ("an extra premise", |d| theorem(d, 3).2.push(0)),
        ("a missing variable", |d| theorem(d, 3).1.truncate(4)),
        ("another theorem", |d| *theorem(d, 3).0 = "Theorem.pythagoras".into()),
        ("a step that cites itself", |d| theorem(d, 3).2[0] = 3),
        ("a number for a point", |d| theorem(d, 3).1[0] = Expr::numeral(1u8)),
        ("an unknown variable", |d| theorem(d, 3).1[0] = Expr::var(Var(9))),
        ("another assumption", |d| d.certificate.steps[0].reason = Reason::Assumption(1)),
        ("an unknown assumption", |d| d.certificate.steps[0].reason = Reason::Assumption(3)),
        ("a false claim", |d| d.certificate.steps[3].claim = d.claim("line M N ⟂ line B C")),
        ("another step for the first conclusion", |d| d.certificate.conclusions[0] = 4),
        ("an unknown step", |d| d.certificate.conclusions[0] = 7),
        ("a missing conclusion", |d| d.certificate.conclusions.truncate(1)),
    ])
    .await;
}

#[tokio::test]
async fn a_certificate_for_another_statement_is_rejected() {
    assert_each_is_rejected(&[
        ("another goal", |d| d.obligation.conclusions[1].claim = d.claim("∠ A M N = ∠ A C B")),
        ("another line", |d| {
            d.obligation.conclusions[0].claim = d.claim("dist M N = dist B C / 3")
        }),
        ("other points", |d| {
            d.obligation.conclusions[0].claim = d.claim("dist M N = dist A C / 2")
        }),
        ("another hypothesis", |d| d.obligation.assumptions[0].claim = d.claim("Between A M B")),
        ("a dropped hypothesis", |d| d.obligation.assumptions.truncate(2)),
        ("a number for a claim", |d| d.obligation.conclusions[0].claim = Expr::numeral(1u8)),
        ("an exponent that is no numeral", |d| {
            let power = Expr::apply(Word::Pow, [d.term("2"), d.term("π")]);
            d.assume("h", Expr::apply(Word::Eq, [power.clone(), power]));
        }),
        ("a point defined by itself", |d| d.obligation.variables[4].definition = Some(d.term("N"))),
    ])
    .await;
}

#[tokio::test]
async fn only_theorems_of_the_library_can_be_cited() {
    let pool = pool();
    let names = ["sorryAx", "_root_.sorryAx", "Classical.choice", "lcProof", "reals", "", "a\nb"];
    for name in names {
        let mut draft = Draft::new("(x : ℝ)");
        let claim = draft.claim("x < x");
        let step = draft.cite(claim.clone(), name, &[claim], &[]);
        draft.conclude("goal", step);
        let reason = format!("the library has no theorem {name:?}");
        assert_eq!(draft.judge(&pool).await, Judgement::Rejected(reason));
    }
}

#[tokio::test]
async fn work_is_limited_for_each_job_and_not_in_total() {
    let draft = midline("Point");
    let frugal = pool_with(Config { workers: 1, work: 100, ..Config::default() });
    assert_eq!(draft.judge(&frugal).await, Judgement::OverLimit);
    let modest = pool_with(Config { workers: 1, work: 20_000, ..Config::default() });
    for _ in 0..300 {
        assert_eq!(draft.judge(&modest).await, Judgement::Accepted);
    }
}

#[tokio::test]
async fn a_long_chain_of_steps_is_accepted_or_over_the_limit() {
    let pool = pool();
    for (length, expected) in [(2000, Judgement::Accepted), (10_000, Judgement::OverLimit)] {
        let mut draft = Draft::new("(x : ℝ) (h : 0 < x)");
        let (p, both) = (draft.claim("0 < x"), draft.claim("0 < x ∧ 0 < x"));
        let mut last = 0;
        for _ in 0..length {
            last = draft.cite(both.clone(), "Logic.and_intro", both.arguments(), &[last, last]);
            last = draft.cite(p.clone(), "Logic.and_left", both.arguments(), &[last]);
        }
        draft.conclude("goal", last);
        assert_eq!(draft.judge(&pool).await, expected);
    }
}
