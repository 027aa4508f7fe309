//! Text at each limit is accepted, and text past it is refused by name.

use geoint_engine::language::{Expr, Word};
use geoint_engine::syntax::limits::{self, Limit};
use geoint_engine::syntax::{parse_file, parse_problem};

use crate::faults;

fn messages(text: &str) -> Vec<String> {
    faults(&parse_file(text)).iter().map(|(_, fault)| fault.message.clone()).collect()
}

/// `text` makes a file that has the given number of what the limit counts.
#[track_caller]
fn assert_limit(limit: Limit, text: impl Fn(usize) -> String) {
    assert_eq!(messages(&text(limit.most)), [""; 0]);
    let refusal = limit.check(usize::MAX, Default::default()).unwrap_err();
    assert_eq!(messages(&text(limit.most + 1)), [refusal.message]);
}

fn goal(claim: String) -> String {
    format!("example (x : ℝ) : {claim} := by geo")
}

fn proof(lines: String) -> String {
    format!("example (A : Point) (h : A = A) : A = A := by\n{lines}")
}

/// A balanced sum with this many nodes.
fn sum(nodes: usize) -> String {
    match nodes {
        1 => "x".to_owned(),
        2 => "x°".to_owned(),
        _ => format!("({} + {})", sum((nodes - 1) / 2), sum(nodes / 2)),
    }
}

#[test]
fn expressions_are_bounded() {
    assert_limit(limits::DEPTH, |n| goal(format!("x = x{}", " + x".repeat(n - 2))));
    assert_limit(limits::DEPTH, |n| goal(format!("x = 0.5{}", "°".repeat(n - 3))));
    assert_limit(limits::DEPTH, |n| {
        goal(format!("x = {}x{}", "x - (".repeat(n - 2), ")".repeat(n - 2)))
    });
    assert_limit(limits::NODES, |n| goal(format!("x = {}", sum(n - 2))));
    assert_limit(limits::DIGITS, |n| goal(format!("x = 1.{}", "7".repeat(n - 1))));
    assert_limit(limits::EXPONENT, |n| goal(format!("x ^ {n} = 1")));
    assert_eq!(messages(&goal("(√(x ^ 4) + 1) ^ 4 = 1".into())), [""; 0]);
    for power in ["(√(x ^ 4) + 1) ^ 5", "(x ^ 17) ^ 0", "x ^ 99999999999999999999999999"] {
        assert!(messages(&goal(format!("{power} = 1")))[0].contains("16 for an exponent"));
    }
}

#[test]
fn theorems_are_bounded() {
    let numbered = |n, line: fn(usize) -> String| (0..n).map(line).collect::<String>();
    assert_limit(limits::VARIABLES, |n| {
        format!("example ({}: Point) : P0 = P0 := by geo", numbered(n, |i| format!("P{i} ")))
    });
    assert_limit(limits::VARIABLES, |n| {
        proof(numbered(n - 1, |i| format!("construct P{i} := A\n")))
    });
    assert_limit(limits::HYPOTHESES, |n| {
        format!("example {} : 1 = 1 := by geo", "(h : 1 = 1)".repeat(n))
    });
    assert_limit(limits::LINES, |n| proof("connect A A\n".repeat(n)));
    assert_limit(limits::CITATIONS, |n| proof(format!("geo [{}]", "h, ".repeat(n))));
    assert_limit(limits::NAME, |n| proof(format!("have {} : A = A := h", "α".repeat(n))));
    assert_limit(limits::TEXT, |n| {
        let theorem = proof("geo".into());
        " ".repeat(n - theorem.len()) + &theorem
    });
}

#[test]
fn nested_proofs_are_bounded() {
    let nested = |n: usize, line: &str| {
        let lines = (0..n).map(|depth| format!("{}{line}\n", " ".repeat(depth)));
        proof(format!("{}{}rfl", lines.collect::<String>(), " ".repeat(n)))
    };
    assert_limit(limits::NESTING, |n| nested(n, "·"));
    assert_limit(limits::PARTS, |n| proof(format!("exact ⟨{}h⟩", "h, ".repeat(n - 1))));
    assert_limit(limits::BLOCKS, |n| {
        let (cases, names) = (" ∨ x = 1".repeat(n), " | a".repeat(n));
        format!("example (x : ℝ) (h : x = 1{cases}) : x = 1 := by rcases h with a{names} <;> rfl")
    });
    let turns = "exfalso\nshow A = A\n".repeat(400);
    let splits = "have k : A = A := by rcases h with ⟨a | a, a | a, a | a, a | a⟩ <;> rfl\n";
    for text in [
        nested(900, "have k : A = A := by"),
        proof("· ".repeat(50_000)),
        proof("calc ".repeat(50_000)),
        proof(turns),
        proof(format!("exact {}h{}", "⟨".repeat(50_000), "⟩".repeat(50_000))),
        proof(format!("obtain {}h := h", "⟨".repeat(50_000))),
        proof(format!("linarith {}", "[".repeat(50_000))),
        goal(format!("x{}", " = x".repeat(50_000))),
        goal(format!("x{0} = x{0}", " : x".repeat(100))),
        proof(splits.repeat(100))
            .replace("(h : A = A)", &format!("(h : {})", ["(A = A ∨ A = A)"; 4].join("∧"))),
    ] {
        let messages = messages(&text);
        assert!(messages.iter().any(|message| message.contains("over the limit")), "{messages:?}");
    }
}

#[test]
fn long_runs_name_a_limit() {
    for run in ["(", "√", "- ", "¬", "|", "∠ ", "x + ", "x ^ ", "x = x ∧ ", "answer(", "sin x "]
    {
        let messages = messages(&goal(format!("{}x", run.repeat(50_000))));
        assert!(matches!(&messages[..], [only] if only.contains("over the limit")), "{messages:?}");
    }
}

#[test]
fn each_open_comment_costs_only_its_own_theorem() {
    assert_eq!(messages(&"example /- :\n".repeat(50_000)).len(), 50_000);
}

#[test]
fn a_supplied_answer_is_bounded() {
    let doubled = (0..80).fold(Expr::numeral(1_u8), |x, _| Expr::apply(Word::Add, [x.clone(), x]));
    let fault = parse_problem("(x : ℝ) : x = answer(_)", &[doubled]).unwrap_err();
    assert!(fault.message.contains("over the limit of 1000"));
}
