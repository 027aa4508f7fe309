//! `geoint lsp`, through its protocol.

mod client;
mod editors;

use std::fs;
use std::process::Command;

use client::{Client, position};
use serde_json::{Value, json};

use crate::common::{CHECKER, geoint, root};

const URI: &str = "file:///proofs/a%20b.lean";

fn pyramid() -> String {
    fs::read_to_string(root().join("examples/solid/pyramid.lean")).unwrap()
}

fn start(command: &mut Command) -> Client {
    let capabilities = json!({
        "window": {"workDoneProgress": true},
        "textDocument": {"hover": {"contentFormat": ["markdown"]}},
    });
    Client::start(command, capabilities, URI)
}

fn stop(client: Client) {
    assert_eq!(client.shut_down(), (Some(0), String::new()));
}

/// The range of the first `part` of a text.
fn range(text: &str, part: &str) -> Value {
    let start = text.find(part).unwrap();
    json!({"start": position(&text[..start]), "end": position(&text[..start + part.len()])})
}

fn at(text: &str, part: &str) -> Value {
    json!({"textDocument": {"uri": URI}, "position": range(text, part)["start"]})
}

#[test]
fn diagnostics_follow_the_edits_in_utf16() {
    let right = pyramid().replace("hO", "𝒽𝒪").replace('\n', "\r\n");
    let wrong = right.replace("Midpoint O A C", "/- 😀 -/ Midpoint A O C");
    let mut client = start(&mut geoint("lsp --stdio"));
    client.open(&right);
    assert_eq!((client.checked(), client.published()), (vec![json!("proved")], vec![]));
    client.change(&right, &wrong);
    assert_eq!(client.checked(), ["refuted"]);
    let fault = client.published().remove(0);
    assert_eq!(
        (&fault["range"], &fault["code"]),
        (&range(&wrong, "Midpoint A O C"), &json!("refuted"))
    );
    assert!(fault["message"].as_str().unwrap().contains("note: the figure: P = ("), "{fault}");
    let view = client.request("geoint/figure", at(&wrong, "Midpoint A O C")).unwrap();
    assert_eq!(view["counterexample"], true);

    let mut rename = at(&wrong, "𝒽𝒪,");
    rename["newName"] = "h".into();
    let edits = client.request("textDocument/rename", rename.clone()).unwrap();
    assert_eq!(edits["changes"][URI][0], json!({"range": range(&wrong, "𝒽𝒪"), "newText": "h"}));
    rename["newName"] = "hE".into();
    assert_eq!(client.request("textDocument/rename", rename).unwrap_err()["code"], -32803);

    client.notify("textDocument/didClose", json!({"textDocument": {"uri": URI}}));
    let cleared = client.wait(|message| message["method"] == "textDocument/publishDiagnostics");
    assert_eq!(cleared["params"]["diagnostics"], json!([]));
    assert_eq!(client.request("textDocument/hover", at(&wrong, "midline")), Ok(Value::Null));
    stop(client);
}

#[test]
fn the_figure_shows_the_proof_as_far_as_the_cursor() {
    let (text, mut client) = (pyramid(), start(&mut geoint("lsp")));
    client.open(&text);
    let mut figure = |part| client.request("geoint/figure", at(&text, part)).unwrap();
    let has_point = |view: &Value| view["svg"].as_str().unwrap().contains(">O<");
    assert!(!has_point(&figure("(apex")) && has_point(&figure("  construct O")));
    assert_eq!(figure("connect")["caption"], "connect O E");
    assert_eq!(figure("import"), Value::Null);
    stop(client);
}

#[test]
fn flags_and_bad_requests_are_heeded() {
    let text = format!("axiom a : False\n{}", pyramid().replace("geo [midline, hO, hE]", "geo"));
    let mut client = start(&mut geoint("lsp --steps=named --step-depth=1 --trust-figure --closed"));
    client.open(&text);
    assert_eq!(client.checked(), ["unproved"]);
    assert_eq!(client.published()[0]["code"], "invalid");
    let far = json!({"textDocument": {"uri": URI}, "position": {"line": 9999, "character": 9999}});
    assert_eq!(client.request("textDocument/hover", far), Ok(Value::Null));
    assert_eq!(client.request("geoint/figure", json!({})).unwrap_err()["code"], -32602);
    assert_eq!(client.request("geoint/nothing", json!({})).unwrap_err()["code"], -32601);
    assert_eq!(client.exit(), (Some(1), String::new()), "the status without `shutdown`");
}

/// The cache is empty, and the test holds the lock that a build takes, as another run would.
#[test]
fn the_server_answers_while_lean_is_set_up_and_a_failure_is_no_verdict() {
    let cache = tempfile::tempdir().unwrap();
    let build = CHECKER.toolchain().sources.ancestors().nth(2).unwrap().file_name().unwrap();
    let build = cache.path().join("builds").join(build);
    fs::create_dir(cache.path().join("builds")).unwrap();
    let lock = fs::File::create(build.with_extension("lock")).unwrap();
    lock.lock().unwrap();
    fs::write(&build, "a file where the build's folder belongs").unwrap();
    let mut command = geoint("lsp");
    command.env("GEOINT_CACHE", cache.path()).env("GEOINT_LEAN", &CHECKER.toolchain().lean);

    let (text, mut client) = (pyramid(), start(&mut command));
    client.open(&text);
    let begun = client.wait(|message| message["params"]["value"]["kind"] == "begin");
    assert_eq!(begun["params"]["value"]["message"], "Waiting for another run's set-up");
    assert_eq!(client.checked(), [Value::Null]);
    assert_eq!(client.published()[0]["code"], "unchecked");
    let hover = client.request("textDocument/hover", at(&text, "mid :")).unwrap();
    assert!(hover["contents"]["value"].as_str().unwrap().ends_with("Lean is being set up."));

    lock.unlock().unwrap();
    client.wait(|message| message["params"]["value"]["kind"] == "end");
    assert_eq!(client.wait(|m| m["method"] == "window/showMessage")["params"]["type"], 1);
    assert_eq!(client.checked(), [Value::Null]);
    let [failure] = &client.published()[..] else { panic!("not one diagnostic") };
    assert_eq!((&failure["code"], &failure["severity"]), (&json!("unchecked"), &json!(2)));

    // Saving tries again, and this time the build is there.
    fs::remove_file(&build).unwrap();
    std::os::unix::fs::symlink(CHECKER.toolchain().sources.join("../.."), &build).unwrap();
    client.notify("textDocument/didSave", json!({"textDocument": {"uri": URI}}));
    assert_eq!(client.checked(), ["proved"]);
    stop(client);
}

/// A seeded few of the examples, or all under `GEOINT_TYPE_ALL=1`. No keystroke waits for the check
/// of the one before, but for some at the ends of lines.
#[test]
fn typing_an_example_one_character_at_a_time_ends_with_its_verdict() {
    let list = |folder: std::path::PathBuf| {
        fs::read_dir(folder).into_iter().flatten().map(|e| e.unwrap().path())
    };
    let mut paths: Vec<_> = list(root().join("examples")).flat_map(list).collect();
    paths.retain(|path| path.extension().is_some_and(|kind| kind == "lean"));
    paths.sort();
    let mut random = fastrand::Rng::with_seed(5);
    if std::env::var_os("GEOINT_TYPE_ALL").is_none_or(|all| all != "1") {
        random.shuffle(&mut paths);
        paths.truncate(6);
    }
    let mut client = start(&mut geoint("lsp --closed"));
    for path in paths {
        let text = fs::read_to_string(&path).unwrap();
        client.open("");
        for (start, key) in text.char_indices() {
            let typed = &text[..start + key.len_utf8()];
            client.change(&text[..start], typed);
            let place = json!({"textDocument": {"uri": URI}, "position": position(typed)});
            let methods =
                ["textDocument/hover", "textDocument/completion", "textDocument/documentSymbol"];
            client.request(methods[random.usize(..methods.len())], place.clone()).unwrap();
            if key == '\n' && typed.len() < text.len() && random.bool() {
                client.checked();
                client.request("geoint/figure", place).unwrap();
            }
        }
        let expected =
            text.strip_prefix("-- expect: ").and_then(|rest| rest.split_whitespace().next());
        assert_eq!(client.checked(), [expected.unwrap()], "{}", path.display());
        client.published();
    }
    stop(client);
}

#[test]
fn a_request_that_is_not_known_gets_an_error() {
    let (text, mut client) = (pyramid(), start(&mut geoint("lsp")));
    client.open(&text);
    client.notify("$/lean/rpc/keepAlive", json!({}));
    for method in ["$/lean/plainGoal", "$/lean/rpc/connect", "$/unheard", "textDocument/unheard"] {
        assert_eq!(client.request(method, at(&text, "geo")).unwrap_err()["code"], -32601);
    }
    assert!(client.request("$/cancelRequest", json!({"id": 99})).is_err());
    stop(client);
}
