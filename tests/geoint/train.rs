//! `geoint train`, `geoint infer` and `geoint eval --local`, with a model that learns three
//! problems by heart.

mod hub;
mod mock_hub;
mod released;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::common::geoint;
use crate::endpoint::{Answer, Server};

const SETTINGS: &str = r#"
checkpoint_every = 5
tiny = { hidden = 32, inner = 64, layers = 1, heads = 2 }
data.rename = 0.0
sft = { steps = 150, batch = 2, optimizer.learning_rate = 0.01 }
sampling = { max_tokens = 40, temperature = 1.5 }
curate.samples = 16
grpo = { steps = 2, questions = 2, group = 4 }
"#;

fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = geoint(arguments);
    command.current_dir(folder);
    command
}

fn succeeds(folder: &Path, arguments: &str) -> String {
    let Output { status, stdout, stderr } = command(folder, arguments).output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

fn fails(command: &mut Command, status: i32, part: &str) {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(status) && said.contains(part), "{said}");
}

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| line.parse().unwrap()).collect()
}

fn sft(out: &str) -> String {
    format!("train sft --preset tiny --config small.toml --problems problems.jsonl --out {out}")
}

/// A folder with the problems, the settings and the model `sft`.
static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("train");
    drop(fs::remove_dir_all(&folder));
    fs::create_dir_all(&folder).unwrap();
    fs::copy(crate::common::root().join("model/tests/reference/diagram.png"), folder.join("a.png"))
        .unwrap();
    let problems = [
        json!({
            "id": "base/angles", "kind": "proof", "image": "a.png", "steps": "geo [isosceles_base_angles]",
            "statement": "(A B C : Point) (t : Triangle A B C) (h : dist A B = dist A C) : ∠ A B C = ∠ A C B",
        }),
        json!({
            "id": "half", "kind": "answer", "image": "a.png", "answer": "4", "steps": "geo",
            "statement": "(A B M : Point) (m : Midpoint M A B) (h : dist A B = 8) : dist A M = answer(_)",
        }),
        json!({
            "id": "mistaught", "kind": "proof", "steps": "have s : dist A B = 1 := by geo\ngeo",
            "statement": "(A B C M N : Point) (m : Midpoint M A B) (n : Midpoint N A C) : dist B C = 2 * dist M N",
        }),
    ];
    fs::write(folder.join("problems.jsonl"), problems.map(|one| format!("{one}\n")).concat())
        .unwrap();
    fs::write(folder.join("small.toml"), SETTINGS).unwrap();
    assert_eq!(succeeds(&folder, &sft("sft")), "");
    folder
});

#[test]
fn infer_gives_rollouts_with_their_verdicts_and_figures() {
    let printed =
        succeeds(&FOLDER, "infer --json --model sft --problems problems.jsonl --figures figures");
    let found = lines(&printed);
    assert_eq!(
        Vec::from_iter(found.iter().map(|line| &line["verdict"])),
        ["proved", "proved", "refuted"]
    );
    assert_eq!(found[1]["response"], "<think>\n```lean\ngeo\n```\n</think><answer> 4</answer>");
    assert!(fs::read_to_string(FOLDER.join("figures/base%2Fangles.svg")).unwrap().contains("<svg"));
    fs::write(FOLDER.join("rollouts.jsonl"), printed).unwrap();
    let rewards = lines(&succeeds(&FOLDER, "reward --problems problems.jsonl rollouts.jsonl"));
    assert!(rewards.iter().zip(&found).all(|(a, b)| a["reward"] == b["reward"]));
}

#[test]
fn infer_replaces_only_its_own_figures() {
    let arguments = "infer --model sft --problems problems.jsonl --figures drawn";
    succeeds(&FOLDER, arguments);
    succeeds(&FOLDER, arguments);
    let figure = FOLDER.join("drawn/base%2Fangles.svg");
    fs::write(&figure, "mine").unwrap();
    let output = geoint(arguments).current_dir(&*FOLDER).output().unwrap();
    assert_eq!((output.status.code(), fs::read(&figure).unwrap()), (Some(2), b"mine".into()));
}

#[test]
fn infer_tries_again_only_while_nothing_is_checked() {
    let arguments = "infer --json --model sft --problems problems.jsonl --samples 3 --temperature 0 --retries 1 --max-tokens 40";
    let found = lines(&succeeds(&FOLDER, arguments));
    assert_eq!(Vec::from_iter(found.iter().map(|line| &line["tries"])), [1, 1, 4]);
}

#[test]
fn eval_asks_a_local_model() {
    succeeds(
        &FOLDER,
        "eval --problems problems.jsonl --local sft --temperature 0 --max-tokens 40 --out results",
    );
    let journal = fs::read_to_string(FOLDER.join("results/journal.jsonl")).unwrap();
    assert!(journal.contains("<answer> 4</answer>"), "{journal}");
}

#[test]
fn curation_feeds_grpo() {
    let settings = "--preset tiny --config small.toml --model sft";
    succeeds(
        &FOLDER,
        &format!("train curate {settings} --problems problems.jsonl --out kept/easy.jsonl"),
    );
    let kept = lines(&fs::read_to_string(FOLDER.join("kept/easy.jsonl")).unwrap());
    assert!(kept.is_sorted_by_key(|record| record["sampled_difficulty"].as_f64().unwrap()));
    assert_eq!(kept[0]["image"], "../a.png");
    succeeds(&FOLDER, &format!("train grpo {settings} --problems kept/easy.jsonl --out grpo"));
    let metrics = lines(&fs::read_to_string(FOLDER.join("grpo/metrics.jsonl")).unwrap());
    assert!(metrics.len() == 2 && metrics[0]["reward"].as_f64().unwrap() > 0.0);
}

#[test]
fn grpo_leaves_out_bad_records_and_refused_responses() {
    let sound = fs::read_to_string(FOLDER.join("problems.jsonl")).unwrap();
    let bad = json!({"id": "bad", "kind": "proof", "statement": "(A : Point) : A = Z"});
    let prose = json!({"id": "prose", "kind": "proof", "text": "Prove it."});
    fs::write(FOLDER.join("mixed.jsonl"), format!("{bad}\n{prose}\n{sound}")).unwrap();
    fs::write(FOLDER.join("bad.jsonl"), format!("{bad}\n")).unwrap();
    let judge = Server::always(Answer::error(400, "too long"));
    let grpo = |name: &str| {
        let settings = "--preset tiny --config small.toml --model sft --set grpo.questions=1";
        let mut command = command(
            &FOLDER,
            &format!("train grpo {settings} --problems {name}.jsonl --out {name}"),
        );
        let judge = format!("reward.judge={{url='{}',model='j',cache=false}}", judge.url());
        command.args(["--set", &judge, "--set", "reward.think_opened=false"]);
        command
    };
    fails(&mut grpo("bad"), 2, "1 of 1 problems cannot be scored");
    let Output { status, stderr, .. } = grpo("mixed").output().unwrap();
    let said = String::from_utf8_lossy(&stderr);
    assert!(status.success() && said.contains("left out: problem \"bad\""), "{said}");
    let metrics = lines(&fs::read_to_string(FOLDER.join("mixed/metrics.jsonl")).unwrap());
    assert_eq!((&metrics[0]["errors"], metrics[0].get("reward")), (&json!(4.0), None));
    assert!(metrics[1]["reward"].is_number());
}

#[test]
fn a_killed_run_resumes_to_the_same_weights() {
    let mut child = command(&FOLDER, &sft("killed")).stderr(Stdio::null()).spawn().unwrap();
    while !FOLDER.join("killed/checkpoint.safetensors").exists()
        && child.try_wait().unwrap().is_none()
    {
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    succeeds(&FOLDER, &sft("killed"));
    let [whole, resumed] = ["sft", "killed"]
        .map(|name| fs::read(FOLDER.join(name).join("model.safetensors")).unwrap());
    assert!(whole == resumed);
}

#[test]
fn what_cannot_work_is_refused_with_the_reason() {
    let with = |more: &str| command(&FOLDER, &format!("{} {more}", sft("refused")));
    fails(&mut with("--set sft.epoks=2"), 2, "--set sft.epoks=2: unknown field `epoks`");
    fails(&mut with("--set sft.batch=0"), 2, "[sft]");
    fails(&mut with("--set sft.length=5"), 2, "no example fits");
    fails(&mut with("--set tiny.heads=64"), 2, "head_dim");
    fails(&mut with("--model nowhere"), 2, "neither a folder nor");
    fails(with("").env("GEOINT_MEMORY_GIB", "0.00001"), 3, "GiB of memory");
    fails(&mut with("--set sft.optimizer.learning_rate=1e30"), 3, "not a finite number");
    fails(&mut command(&FOLDER, "train run --preset tiny --out sft"), 2, "holds other files");
}

#[test]
fn printed_settings_are_read_back_the_same() {
    for preset in ["paper", "smolvlm", "tiny"] {
        let folder = tempfile::tempdir().unwrap();
        let text = succeeds(folder.path(), &format!("train settings --preset {preset}"));
        fs::write(folder.path().join("all.toml"), &text).unwrap();
        assert_eq!(succeeds(folder.path(), "train settings --config all.toml"), text);
    }
}

#[test]
fn a_run_goes_through_every_stage_and_scores_unseen_problems() {
    let problem = |number: usize| {
        let idle = "(h : 0 = 0) ".repeat(number % 2);
        let sum = vec!["dist A M"; 1 + number / 2].join(" + ");
        let statement = format!(
            "(A B M : Point) (m : Midpoint M A B) {idle}: {sum} = {}",
            sum.replace("A M", "M B")
        );
        let problem =
            json!({"id": number, "kind": "proof", "steps": "geo", "statement": statement});
        format!("{problem}\n")
    };
    fs::write(FOLDER.join("ten.jsonl"), String::from_iter((0..10).map(problem))).unwrap();
    let run = "train run --preset tiny --config small.toml --problems ten.jsonl --out run";
    succeeds(&FOLDER, &format!("{run} --set sampling.temperature=2.0"));
    let ids = |name: &str| {
        let records = lines(&fs::read_to_string(FOLDER.join("run").join(name)).unwrap());
        Vec::from_iter(records.iter().map(|record| record["id"].clone()))
    };
    let train = ids("train.jsonl");
    assert!(ids("curated.jsonl").iter().all(|id| train.contains(id)));
    assert!(ids("test.jsonl").iter().all(|id| !train.contains(id)));
    let report: Value =
        fs::read_to_string(FOLDER.join("run/report.json")).unwrap().parse().unwrap();
    assert_eq!(report["grpo"]["test"]["all"]["of"], ids("test.jsonl").len());
}
