//! `geoint eval`

mod asking;
mod endless;

use serde_json::{Value, json};

use crate::endpoint::{Answer, Folder, Server};

const CHECKED: &str = "<think>\n```lean\ngeo\n```\n</think><answer>80°</answer>";
const GUESSED: &str = "<think>It looks so.</think><answer>80°</answer>";
const WRONG: &str = "<think>It looks so.</think><answer>81°</answer>";

/// `CHECKED` solves it.
fn answer_problem(id: &str) -> Value {
    let statement = "(A B C : Point) (t : Triangle A B C) (a : ∠ B A C = 40°) (b : ∠ A B C = 60°) \
        : ∠ A C B = answer(_)";
    json!({"id": id, "kind": "answer", "category": "Triangle", "text": format!("Question {id}."),
        "statement": statement, "constructions": "", "answer": "80°"})
}

/// `CHECKED` proves it.
fn proof_problem(id: &str) -> Value {
    let statement = "(A B C : Point) (t : Triangle A B C) : ∠ B A C + ∠ A B C + ∠ A C B = 180°";
    json!({"id": id, "kind": "proof", "category": "triangle", "statement": statement,
        "constructions": "construct D := reflect B C"})
}

fn rollouts(pairs: &[(&str, &str)]) -> Vec<Value> {
    pairs.iter().map(|(id, response)| json!({"id": id, "response": response})).collect()
}

/// The means for answers, proofs and the average, in per cent.
fn means(scores: &Value) -> [Option<f64>; 3] {
    ["answer", "proof", "average"]
        .map(|column| Some((scores[column]["mean"].as_f64()? * 1000.0).round() / 10.0))
}

#[test]
fn each_problem_counts_once_and_failures_do_not_count() {
    let problems = ["a", "b", "failed", "absent"].map(answer_problem);
    let folder = Folder::with_problems(&[&problems[..], &["p", "q"].map(proof_problem)].concat());
    let mut lines = rollouts(&[("a", CHECKED), ("a", GUESSED), ("a", WRONG), ("a", WRONG)]);
    lines.extend(rollouts(&[("b", GUESSED), ("p", CHECKED), ("q", GUESSED)]));
    lines.push(json!({"id": "failed", "response": null, "error": "timed out"}));
    folder.write_lines("first.jsonl", &lines);
    folder.write_lines("other.jsonl", &rollouts(&[("a", CHECKED)]));
    let command =
        "eval --problems problems.jsonl first.jsonl second=other.jsonl --json --pass-at 2,1";
    let ended = folder.run(&format!("{command} --out out")).with(0, "");
    let report = ended.json();

    let [first, second] = [0, 1].map(|place| &report["models"][place]);
    assert_eq!([&first["model"], &second["model"]], ["first", "second"]);
    assert_eq!(means(&first["overall"]["kernel"]), [Some(12.5), Some(50.0), Some(31.3)]);
    assert_eq!(means(&first["overall"]["paper"]), [Some(75.0), None, None]);
    assert_eq!(means(&second["overall"]["kernel"]), [Some(100.0), None, None]);
    let [with, without] = [0, 1].map(|place| &first["auxiliary_lines"][place]);
    assert_eq!(
        (&with["group"], means(&with["kernel"])),
        (&json!("with"), [None, Some(50.0), Some(50.0)])
    );
    assert_eq!(means(&without["kernel"]), [Some(12.5), None, Some(12.5)]);
    assert_eq!(first["categories"].as_array().unwrap().len(), 1);
    let at_two = &first["pass_at"][1];
    assert_eq!([&at_two["group"], &at_two["kernel"]["answer"]["problems"]], [2, 1]);
    assert_eq!([means(&at_two["kernel"])[0], means(&at_two["paper"])[0]], [Some(50.0), Some(83.3)]);
    let counts = ["responses", "wrong_answers", "failed_requests", "problems_without_response"];
    assert_eq!(counts.map(|name| &first["counts"][name]), [7, 2, 1, 2]);
    assert_eq!(first["counts"]["well_formed"], 7);

    assert_eq!(folder.read("out/report.json"), ended.stdout);
    let again =
        folder.run("eval --problems problems.jsonl out/scores.jsonl --json --pass-at 1,2 -j 1");
    assert_eq!(again.with(0, "").stdout, ended.stdout);
    assert_eq!(folder.run(&format!("{command} --common")).json()["problems"], 1);
}

#[test]
fn an_empty_proof_counts_only_where_there_is_nothing_to_write() {
    let mut isosceles = answer_problem("b");
    isosceles["statement"] = "(A B C : Point) (t : Triangle A B C) (e : dist A B = dist A C) \
        (a : ∠ B A C = 20°) : ∠ A C B = answer(_)"
        .into();
    let folder = Folder::with_problems(&[answer_problem("a"), isosceles]);
    folder.write_lines("model.jsonl", &rollouts(&[("a", CHECKED), ("b", CHECKED)]));
    let report = folder.run("eval --problems problems.jsonl model.jsonl --json").json();
    let scores = &report["models"][0]["overall"];
    assert_eq!(
        [means(&scores["kernel"])[0], means(&scores["paper"])[0]],
        [Some(50.0), Some(100.0)]
    );
}

#[test]
fn the_judge_stands_beside_the_kernel() {
    let folder = Folder::with_problems(&["terse", "glib", "agreed", "down"].map(proof_problem));
    let [terse, down] = ["Terse.", "Down."].map(|word| format!("{word}\n{CHECKED}"));
    let lines = [("terse", &terse[..]), ("glib", GUESSED), ("agreed", CHECKED), ("down", &down)];
    folder.write_lines("model.jsonl", &rollouts(&lines));
    let judge = Server::start(|seen| match seen.question() {
        question if question.contains("Terse.") => seen.marked(2),
        question if question.contains("Down.") => Answer::error(400, "too long"),
        _ => seen.marked(7),
    });
    let flags = format!("--judge-url {} --judge-model j --no-cache --out out", judge.url());
    let ended = folder.run(&format!("eval --problems problems.jsonl model.jsonl {flags}"));
    assert!(ended.with(3, "too long").stdout.contains("disagrees with the kernel on 2 response"));

    let report: Value = serde_json::from_str(&folder.read("out/report.json")).unwrap();
    let model = &report["models"][0];
    assert_eq!(means(&model["overall"]["kernel"])[1], Some(75.0));
    assert_eq!(means(&model["overall"]["paper"])[1], Some(53.3));
    assert_eq!(model["counts"]["scoring_failures"], 1);
    let listed = model["disagreements"].as_array().unwrap();
    let listed: Vec<_> = listed.iter().map(|one| json!([one["id"], one["verdict"]])).collect();
    assert_eq!(listed, [json!(["terse", "proved"]), json!(["glib", "unproved"])]);
}

#[test]
fn text_stays_text() {
    let name = "<b>|[x](y)\u{1b}[2J\n&";
    let mut problem = answer_problem("a");
    problem["category"] = "`c` http://example.invalid".into();
    let folder = Folder::with_problems(&[problem]);
    folder.write_lines("r.jsonl", &[json!({"id": "a", "response": WRONG, "model": name})]);
    let terminal =
        folder.run("eval --problems problems.jsonl r.jsonl --out out").with(0, "").stdout;
    let (markdown, chart) = (folder.read("out/report.md"), folder.read("out/chart.svg"));
    assert!(terminal.contains("<b>|[x](y)\u{fffd}[2J &"), "{terminal}");
    assert!(markdown.contains("| \\<b\\>\\|\\[x\\](y)\u{fffd}\\[2J \\& |"), "{markdown}");
    assert!(markdown.contains("\\`c\\` http\\://example"), "{markdown}");
    assert!(chart.contains("&lt;b&gt;|[x](y)\u{fffd}[2J &amp;"), "{chart}");
}

#[test]
fn bad_input_is_named_and_nothing_is_overwritten() {
    let mut broken = answer_problem("broken");
    broken["statement"] = "(A : Point) : nonsense".into();
    let folder = Folder::with_problems(&[answer_problem("a"), broken]);
    let mut lines = rollouts(&[("a", CHECKED), ("unknown", CHECKED), ("broken", CHECKED)]);
    lines.push(json!({"id": "a", "Response": CHECKED}));
    folder.write_lines("scores.jsonl", &lines);
    let command = "eval --problems problems.jsonl scores.jsonl";
    let ended = (folder.run(&format!("{command} --json")))
        .with(1, "scores.jsonl:2: no problem has the id \"unknown\"")
        .with(1, "scores.jsonl:4: `response` is missing")
        .with(1, "problems.jsonl:2: problem \"broken\": its statement is invalid");
    assert_eq!(means(&ended.json()["models"][0]["overall"]["kernel"])[0], Some(100.0));

    let before = folder.read("scores.jsonl");
    folder.run(&format!("{command} --out .")).with(2, "is also an input");
    assert!(folder.read("scores.jsonl") == before && !folder.has("report.json"));
    folder.write("empty.jsonl", "");
    folder.run("eval --problems problems.jsonl empty.jsonl").with(2, "has no response");
    folder.run("eval --problems problems.jsonl").with(2, "required");
    folder.run(&format!("{command} --model m")).with(2, "--url");
}
