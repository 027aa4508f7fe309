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

/// What a page says of the theorem in a false proof of one line.
fn misuse(statement: &str, theorem: &str) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("false.lean");
    fs::write(&path, format!("theorem t {statement} := by geo [{theorem}]")).unwrap();
    let page = text(geoint("draw --format html --no-lean").arg(&path).output().unwrap());
    let step = &data(&page)["steps"][0];
    assert_eq!(step["verdict"], "refuted");
    let mut remarks = step["remarks"].as_array().unwrap().iter().filter_map(Value::as_str);
    remarks.find(|remark| remark.contains(theorem)).map(str::to_owned)
}

#[test]
fn a_page_names_the_premise_that_is_false() {
    for (statement, theorem, premise) in [
        (
            "(A B C M N : Point) (t : Triangle A B C) (m : Midpoint M A B) (n : Between A N C) \
             : line M N ∥ line C B",
            "midline",
            "Midpoint N A C",
        ),
        (
            "(A B C : Point) (a : dist C A = 3) (b : dist C B = 4) (c : ∠ A C B = 80°) \
             : 2 * dist B A = 10",
            "pythagoras",
            "line C B ⟂ line C A",
        ),
        (
            "(A B C : Point) (a : dist A B = 8) (b : dist B C = 9) (c : dist C A = 12) \
             : ∠ A B C = 90°",
            "pythagoras_converse",
            "dist A C ^ 2 = dist B A ^ 2 + dist B C ^ 2",
        ),
        (
            "(A B C D : Point) (q : Convex A B C D) (s : dist A B = dist A D) \
             : dist B C = dist D C",
            "sas",
            "∠ B A C = ∠ D A C",
        ),
    ] {
        let said = format!("`{theorem}` needs `{premise}`, which is false in the counterexample");
        assert_eq!(misuse(statement, theorem), Some(said));
    }
}

#[test]
fn a_page_blames_no_premise_for_a_wrong_conclusion_or_a_theorem_about_other_things() {
    let statement = "(A B C M N : Point) (t : Triangle A B C) (m : Midpoint M A B) \
                     (n : Midpoint N A C) : dist M N = dist B C / 3";
    let gives = "the premises of `midline` hold, but it gives `dist B C = 2 * dist M N`";
    assert_eq!(misuse(statement, "midline").as_deref(), Some(gives));
    assert_eq!(misuse(statement, "line_parallel_plane"), None);
    assert_eq!(misuse(statement, "law_of_cosines"), None);
}

#[test]
fn the_caption_of_an_editors_counterexample_names_the_premise_in_plain_text() {
    use geoint_lsp::{Checks, Document, checks::Kernel, text::Text};
    let source = include_str!("../../examples/wrong/midline_misapplied.lean");
    let document = Document::new(Text::new(source), false);
    let settings = geoint_verifier::toolchain::Settings::from_env();
    let checks = Checks::new(Default::default(), Kernel::new(settings, |_| {}));
    checks.check(document.theorems[0].solution.as_ref().unwrap(), &|| false).unwrap();
    let view = geoint_lsp::figure::view(&document, &checks, source.find("bad :").unwrap()).unwrap();
    assert_eq!(
        view.caption,
        "line E F ∥ line B D is false in a figure that satisfies the hypotheses; \
         midline needs Midpoint F A D, which is false in the counterexample"
    );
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
