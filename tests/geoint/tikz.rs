//! `geoint data from-tikz`, with files and with records.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

const TRIANGLE: &str = "\\begin{tikzpicture}
\\draw (1,3) node[above]{$A$} -- (0,0) node[left]{$B$} -- (5,0) node[right]{$C_1$} -- cycle;
\\end{tikzpicture}";
const HEIGHT: &str = "\\draw[dashed] (1,3) -- (1,0) node[below]{$H$};";

fn with(line: &str) -> String {
    TRIANGLE.replace("\\end", &format!("{line}\n\\end"))
}

struct Ran {
    status: i32,
    lines: Vec<Value>,
    said: String,
    folder: TempDir,
}

fn run(files: &[(&str, &str)], arguments: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_geoint"));
    command.args(["data", "from-tikz"]).args(arguments.split(' ')).current_dir(&folder);
    let output = command.env("NO_COLOR", "1").env_remove("CLICOLOR_FORCE").output().unwrap();
    let lines =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap);
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    Ran { status: output.status.code().unwrap(), lines: lines.collect(), said, folder }
}

fn records(records: &[Value], options: &str) -> Ran {
    let whole = |(id, record): (usize, &Value)| {
        let mut record = record.clone();
        (record["id"], record["kind"], record["text"]) =
            (json!(id), json!("proof"), json!("Prove it."));
        format!("{record}\n")
    };
    let text: String = records.iter().enumerate().map(whole).collect();
    run(&[("set.jsonl", &text)], format!("--problems set.jsonl {options}").trim())
}

#[test]
fn each_panel_has_a_line_and_a_record_takes_the_first() {
    let copy = TRIANGLE.lines().nth(1).unwrap().replace("\\draw", "\\draw[xshift=7cm]");
    let ran = run(&[("p.tex", &with(&copy))], "p.tex");
    let found: Vec<_> = ran.lines.iter().map(|l| json!([l["panel"], l["figure"]["B"]])).collect();
    assert_eq!((ran.status, json!(found)), (0, json!([[1, [0.0, 0.0]], [2, [7.0, 0.0]]])));
    let ran = records(&[json!({"tikz": with(&copy)})], "");
    assert_eq!((ran.status, &ran.lines[0]["figure"]["B"]), (1, &json!([0.0, 0.0])));
    assert!(ran.said.contains("only the first is read"), "{}", ran.said);
}

#[test]
fn two_files_give_a_figure_and_constructions() {
    let ran = run(&[("p.tex", TRIANGLE), ("s.tex", &with(HEIGHT))], "p.tex --solution s.tex");
    let expected = json!({
        "file": "p.tex", "line": 1,
        "figure": {"A": [1.0, 3.0], "B": [0.0, 0.0], "C₁": [5.0, 0.0]},
        "segments": [["A", "B"], ["A", "C₁"], ["B", "C₁"]],
        "constructions": "construct H := foot A (line B C₁)\nconnect A H",
        "dashed": [], "circles": [], "angles": [],
    });
    assert_eq!((ran.status, ran.lines), (0, vec![expected]), "{}", ran.said);
}

#[test]
fn a_fault_has_its_file_and_line_after_a_preamble() {
    let picture = with("\\draw (0,0) -- (\\far,1) node[right]{$D$}; \\input{other}");
    let files = [("p.tex", picture.as_str()), ("own.sty", "% Lengths\n\\def\\far{7}\n")];
    let ran = run(&files, "p.tex --preamble own.sty");
    assert!(
        ran.status == 1 && ran.said.contains("p.tex:3: `\\input` is not followed"),
        "{}",
        ran.said
    );
    assert_eq!(ran.lines[0]["figure"]["D"], json!([7.0, 1.0]));
}

#[test]
fn a_record_keeps_its_fields_and_the_spelling_of_its_statement() {
    let statement = "(A B C1 : Point) (h : Triangle A B C1) : 0 < dist A B";
    let record = json!({"statement": statement, "tikz": TRIANGLE, "solution_tikz": with(HEIGHT), "segments": ["AB"], "mine": [1]});
    let ran = records(&[record.clone(), json!({"mine": 2})], "");
    assert_eq!(ran.status, 0, "{}", ran.said);
    assert_eq!(ran.lines[0]["constructions"], "construct H := foot A (line B C1)\nconnect A H");
    assert_eq!(ran.lines[0]["figure"]["C1"], json!([5.0, 0.0]));
    record
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(name, value)| assert_eq!(ran.lines[0][name], *value));
    assert_eq!(ran.lines[1], json!({"mine": 2, "id": 1, "kind": "proof", "text": "Prove it."}));
    assert_eq!(records(&[record], "--replace").lines[0]["segments"].as_array().unwrap().len(), 3);
}

#[test]
fn doubtful_constructions_are_no_reference() {
    let stray = with("\\draw (1,3) -- (4.4,2.3) node[right]{$Z$} -- (5,0);");
    let solid = "(A B C₁ P : Point3) (h : ¬ Coplanar P A B C₁) : 0 < dist A B";
    let ran = records(
        &[
            json!({"tikz": TRIANGLE, "solution_tikz": stray}),
            json!({"tikz": TRIANGLE, "solution_tikz": with(HEIGHT), "statement": "(A B : Point) : A = B"}),
            json!({"tikz": TRIANGLE, "solution_tikz": with(HEIGHT), "statement": solid}),
            json!({"tikz": 7}),
        ],
        "",
    );
    assert_eq!((ran.status, ran.lines.len()), (1, 4));
    assert!(ran.lines.iter().all(|line| line.get("constructions").is_none()));
    assert_eq!(ran.lines[0]["unexplained_points"], json!(["Z"]));
    assert!(ran.lines[2].get("figure").is_none());
    for message in [
        "set.jsonl:1: `solution_tikz`, line 1: no construction is found for the new point `Z`",
        "set.jsonl:2: `solution_tikz`, line 1: a construction does not fit the statement",
        "set.jsonl:3: `solution_tikz`, line 1: no construction is found for the new point `H`",
        "set.jsonl:4: `tikz` must be a string",
    ] {
        assert!(ran.said.contains(message), "{}", ran.said);
    }
}

#[test]
fn a_review_has_both_images_and_keeps_the_source_as_text() {
    let picture = with("\\node at (9,9) {</pre><script>};");
    let files =
        [("p.tex", picture.as_str()), ("p.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>")];
    let ran = run(&files, "p.tex --review r.html --image p.svg");
    let page = fs::read_to_string(ran.folder.path().join("r.html")).unwrap();
    assert_eq!(page.matches("src=\"data:image/svg+xml;base64,").count(), 2);
    assert!(page.contains("&lt;/pre&gt;&lt;script&gt;") && !page.contains("<script"));
}

#[test]
fn bad_usage_writes_nothing() {
    let twice = TRIANGLE.repeat(2);
    let files =
        [("p.tex", TRIANGLE), ("two.tex", &twice), ("prose.tex", "Hello."), ("set.jsonl", "{}")];
    for (arguments, message) in [
        ("p.tex -o p.tex", "is also an input"),
        ("p.tex --review p.tex -o out", "is also an input"),
        ("p.tex --review out -o out", "name one file"),
        ("p.tex --review r.html --image lost.png -o out", "cannot read lost.png"),
        ("p.tex --solution two.tex -o out", "paired in order"),
        ("prose.tex -o out", "prose.tex has no picture"),
        ("set.jsonl -o out", "`--problems`"),
    ] {
        let ran = run(&files, arguments);
        assert!(ran.status == 2 && ran.said.contains(message), "{arguments}: {}", ran.said);
        assert_eq!(ran.folder.path().read_dir().unwrap().count(), files.len());
        assert_eq!(fs::read_to_string(ran.folder.path().join("p.tex")).unwrap(), TRIANGLE);
    }
}
