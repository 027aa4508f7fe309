//! Input at and past the limits gets a verdict or a refusal, and never breaks the machinery.

use serde_json::Value;

use crate::common::fed;

const SYMMETRY: &str = "dist P0 P1 = dist P1 P0";

fn each(range: std::ops::Range<usize>, part: impl Fn(usize) -> String) -> String {
    range.map(part).collect()
}

fn theorem(points: usize, hypotheses: &str, goal: &str, lines: &str) -> String {
    let points = each(0..points, |i| format!("P{i} "));
    format!("theorem t ({points}: Point) {hypotheses} : {goal} := by\n{lines}  geo\n")
}

/// The exit status, and the first theorem's line of JSON.
fn check(text: &str) -> (i32, Value) {
    let output = fed("check --json -", text);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let first = output.stdout.split(|&byte| byte == b'\n').next().unwrap();
    (output.status.code().unwrap(), serde_json::from_slice(first).unwrap())
}

#[test]
fn a_theorem_at_a_limit_is_proved_and_one_past_it_is_refused() {
    type Text = fn(usize) -> String;
    let limits: [(usize, Text); 7] = [
        (64, |n| theorem(n, "", SYMMETRY, "")),
        (64, |n| {
            let chain =
                each(3..n, |i| format!("  construct P{i} := midpoint P{} P{}\n", i - 3, i - 2));
            theorem(3, "", SYMMETRY, &chain)
        }),
        (256, |n| {
            theorem(2, &each(0..n, |i| format!("(h{i} : dist P0 P1 < {i} + 1) ")), SYMMETRY, "")
        }),
        (1000, |n| {
            let line = |i| format!("  have h{i} : dist P0 P1 + {i} = {i} + dist P1 P0 := by geo\n");
            theorem(2, "", SYMMETRY, &each(1..n, line))
        }),
        (40, |n| format!("theorem t : √{0} * √{0} = {0} := by geo", "9".repeat(n))),
        (16, |n| format!("theorem t (a b : ℝ) : (a + b) ^ {n} = (b + a) ^ {n} := by geo")),
        (1 << 20, |n| format!("{:-<28}{}", "theorem t : 1 = 1 := by geo ", "-".repeat(n - 28))),
    ];
    for (most, text) in limits {
        let (status, report) = check(&text(most));
        assert_eq!((status, &report["verdict"]), (0, &"proved".into()), "at {most}");
        let (status, report) = check(&text(most + 1));
        assert_eq!((status, &report["verdict"]), (1, &"invalid".into()), "past {most}");
        assert!(report.to_string().contains(&format!("over the limit of {most} ")), "past {most}");
    }
}

#[test]
fn crowded_and_degenerate_figures_get_a_verdict() {
    let crowd = |claim: fn(usize) -> String| each(2..24, |i| format!("(h{i} : {}) ", claim(i)));
    let texts = [
        theorem(24, &crowd(|i| format!("P{i} ∈ line P0 P1")), "Collinear P2 P3 P23", ""),
        theorem(24, &crowd(|i| format!("P{i} ∈ circle P0 P1")), "dist P0 P2 = dist P0 P23", ""),
        theorem(24, &crowd(|i| format!("P{i} = P{}", i - 1)), "P1 = P23", ""),
        theorem(1, "", "∠ P0 P0 P0 = 0", ""),
        theorem(
            2,
            "",
            &format!("Collinear P0 P1 {}P1{}", "(midpoint P0 ".repeat(45), ")".repeat(45)),
            "",
        ),
        "theorem t (a b c d e f : ℝ) : 0 ≤ (a + b + c + d + e + f) ^ 16 := by geo".to_owned(),
    ];
    for text in texts {
        let (status, report) = check(&text);
        let verdict = report["verdict"].as_str().unwrap();
        assert!(
            status <= 1 && ["unproved", "conditional", "proved"].contains(&verdict),
            "{report}"
        );
    }
}

#[test]
fn junk_is_refused_briefly() {
    let mut rng = fastrand::Rng::with_seed(1);
    let inputs: [(i32, Vec<u8>); 6] = [
        (2, (0..5000).map(|_| rng.u8(..)).collect()),
        (1, (0..5000).map(|_| rng.u8(..128)).collect()),
        (1, "x ".repeat(500_000).into()),
        (1, "é".repeat(3_000_000).into()),
        (1, "/- ".repeat(100_000).into()),
        (1, format!("theorem t : {}1 = 1 := by geo", "(".repeat(100_000)).into()),
    ];
    for (status, input) in inputs {
        let output = fed("check -", input);
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status), "{said}");
        assert!(said.starts_with("error") && said.len() < 2000, "{said}");
        assert!(!said.contains(|c: char| c.is_control() && c != '\n'), "{said:?}");
    }
}

#[test]
fn each_of_many_faulty_theorems_is_shown_on_its_own_line() {
    let output = fed("check -", "theorem t : 1 = := by geo\n".repeat(5000));
    let said = String::from_utf8(output.stderr).unwrap();
    let places = said.lines().filter_map(|line| line.trim_start().strip_prefix("--> -:"));
    assert!(places.map(|place| place.split(':').next().unwrap().parse()).eq((1..=5000).map(Ok)));
}
