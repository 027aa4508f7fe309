//! `geoint draw` and `geoint graph`.

use std::fs;
use std::process::Output;

use serde_json::Value;

use crate::common::{fed, geoint};

const PYRAMID: &str = "examples/solid/pyramid.lean";
const PROBLEMS: &str = "examples/rewards/problems.jsonl";

fn text(output: Output) -> String {
    assert_eq!(
        (output.status.code(), String::from_utf8_lossy(&output.stderr)),
        (Some(0), "".into())
    );
    String::from_utf8(output.stdout).unwrap()
}

fn run(arguments: &str) -> String {
    text(geoint(arguments).output().unwrap())
}

#[track_caller]
fn refused(output: Output, status: i32, message: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(status) && said.contains(message), "{output:?}");
}

/// The data of a page.
fn data(page: &str) -> Value {
    let json = page.split("application/json\">").nth(1).unwrap().split("</script>").next().unwrap();
    serde_json::from_str(json).unwrap()
}

#[test]
fn the_extension_or_the_flag_chooses_the_format() {
    let folder = tempfile::tempdir().unwrap();
    for (command, name, start) in [
        ("draw", "a.svg", &b"<svg"[..]),
        ("draw", "new/a.PNG", b"\x89PNG"),
        ("draw", "a.tikz", b"\\begin{tikzpicture}"),
        ("draw", "a.tex", b"\\documentclass"),
        ("draw", "a.html", b"<!doctype html>"),
        ("draw --format tikz", "b.tex", b"\\begin{tikzpicture}"),
        ("graph", "a.gv", b"digraph \"pyramid\""),
        ("graph", "a.json", b"{\"version\":1"),
        ("graph", "b.svg", b"<svg"),
    ] {
        let path = folder.path().join(name);
        assert_eq!(
            text(geoint(&format!("{command} {PYRAMID} -o")).arg(&path).output().unwrap()),
            ""
        );
        assert!(fs::read(path).unwrap().starts_with(start), "{name}");
    }
}

#[test]
fn flags_choose_what_is_shown() {
    let has = |flags: &str| {
        let svg = run(&format!("draw {PROBLEMS} --id zigzag {flags}"));
        ["class=\"auxiliary\"", ">30°<", "class=\"lit\""].map(|part| svg.contains(part))
    };
    assert_eq!(has(""), [true, true, false]);
    assert_eq!(has("--lines 0 --no-values"), [false, false, false]);
    assert_eq!(has("--light upper"), [true, true, true]);
}

#[test]
fn only_the_kernel_makes_a_page_say_proved() {
    let page = data(&run(&format!("draw {PROBLEMS} --id chord --format html")));
    assert_eq!(page["goal"], "dist O A = answer(_), with the answer √13");
    assert_eq!(page["verdict"], "proved");

    let mut without = geoint(&format!("draw {PYRAMID} --format html --no-lean"));
    let page = data(&text(without.env("GEOINT_LEAN", "no/such/lean").output().unwrap()));
    assert!(page["verdict"].is_null() && !page.to_string().contains("proved"));
    let mut with = geoint(&format!("draw {PYRAMID} --format html"));
    refused(with.env("GEOINT_LEAN", "no/such/lean").output().unwrap(), 3, "GEOINT_LEAN");
}

#[test]
fn a_problem_with_no_answer_is_drawn_but_not_judged() {
    let record = r#"{"id": 1, "kind": "answer", "statement": "(A B C : Point) (h : dist A B = 2) : dist A B = answer(_)", "steps": "geo", "segments": [["A", "C"]]}"#;
    assert_eq!(text(fed("draw - --id 1", record)).matches("<line").count(), 2);
    assert!(data(&text(fed("draw - --id 1 --format html", record)))["verdict"].is_null());
    refused(fed("graph - --id 1", record), 2, "give the record an `answer`");
}

#[test]
fn bad_usage_says_the_way_out() {
    for (arguments, message) in [
        (format!("draw {PYRAMID} -o figure.jpg"), "end the name in one of `.svg`, `.png`"),
        (format!("draw {PYRAMID} --light nothing"), "the proof has `O`, `hO`, `mid`, `goal`"),
        (format!("draw {PYRAMID} --size 100"), "only for PNG"),
        (format!("draw {PYRAMID} --format html --lines 1"), "leave out `--lines`"),
        (format!("draw {PROBLEMS}"), "choose one with `--id`"),
        (format!("graph {PROBLEMS} --id nothing"), "nothing"),
    ] {
        refused(geoint(&arguments).output().unwrap(), 2, message);
    }
    refused(
        fed("draw - --id a", r#"{"id": "a", "kind": "proof", "text": "Prove it."}"#),
        2,
        "`statement`",
    );
}

#[test]
fn an_input_is_never_overwritten() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "kept").unwrap();
    let output = geoint("draw --format svg").arg(file.path()).arg("-o").arg(file.path()).output();
    refused(output.unwrap(), 2, "also an input");
    assert_eq!(fs::read(&file).unwrap(), b"kept");
}

#[test]
fn what_cannot_be_drawn_is_a_fault() {
    let output = geoint("draw examples/wrong/parallels_meet.lean").output().unwrap();
    assert!(output.stdout.starts_with(b"<svg"));
    refused(output, 1, "is left out: the lines are parallel");
    for command in ["draw", "graph"] {
        let output = geoint(&format!("{command} examples/wrong/impossible_triangle.lean")).output();
        refused(output.unwrap(), 1, "no figure satisfies");
    }
    refused(
        fed("draw - --id a", r#"{"id": "a", "kind": "proof", "statement": "(A : Point) : A = B"}"#),
        1,
        "the statement of `a`",
    );
}

#[test]
fn a_statement_without_points_has_no_picture() {
    for format in ["svg", "png", "tikz", "html"] {
        let theorem = "theorem sum (x : ℝ) (h : x + 1 = 3) : x = 2 := by geo";
        let output = fed(&format!("draw - --format {format}"), theorem);
        assert!(output.stdout.is_empty());
        refused(output, 1, "the statement has no points");
    }
}
