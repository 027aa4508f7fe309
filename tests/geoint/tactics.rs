//! The tactics: in a user's Lake project, on every example, and in the infoview.
//!
//! The package is built once, in the cache, and all tests here and in `full` use that build.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use geoint_engine::check::Verdict;
use geoint_full::{Declaration, Project, Server, bundle};
use serde_json::{Value, json};

use crate::common::{CHECKER, EXAMPLES, Example, geoint, root};

pub static PACKAGE: LazyLock<Project> = LazyLock::new(|| {
    Project::bundled(CHECKER.toolchain(), true, &|| {}).unwrap_or_else(|error| panic!("{error}"))
});

#[track_caller]
fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(output.status.success(), "{command:?}\n{said}");
    said
}

/// Makes a git repository of the package's sources.
fn publish(repository: &Path) {
    for (path, contents) in bundle::FILES {
        let path = repository.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    let identity =
        ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
    for arguments in
        [&["init", "-q", "-b", "main"][..], &["add", "."], &["commit", "-qm", "Geoint"]]
    {
        succeed(Command::new("git").args(identity).args(arguments).current_dir(repository));
    }
}

#[test]
fn a_new_project_requires_the_package_by_its_git_url() {
    let folder = tempfile::tempdir().unwrap();
    let (repository, home) = (folder.path().join("geoint"), folder.path().join("my proofs"));
    publish(&repository);
    fs::create_dir(&home).unwrap();
    let lakefile = format!(
        "name = 'mine'\ndefaultTargets = ['Mixed']\n\n[[lean_lib]]\nname = 'Mixed'\n\n\
         [[require]]\nname = 'geoint'\ngit = 'file://{}'\nrev = 'main'\n",
        repository.display()
    );
    fs::write(home.join("lakefile.toml"), lakefile).unwrap();
    fs::copy(root().join("lean-toolchain"), home.join("lean-toolchain")).unwrap();
    fs::copy(root().join("tests/geoint/tactics/Mixed.lean"), home.join("Mixed.lean")).unwrap();

    let project = Project::at(&home, CHECKER.toolchain());
    succeed(project.lake().arg("update"));
    // Lake keeps of these products only what it would have built from the clone.
    let products = home.join(".lake/packages/geoint/.lake/build");
    bundle::copy_folder(&PACKAGE.folder.join(".lake/build"), &products).unwrap();
    succeed(project.lake().args(["build", "--wfail"]));

    let user = home.join("Uses.lean");
    fs::write(&user, "import Mixed\ntheorem six : 2 * triangular 2 = 6 := triangular_closed 2\n")
        .unwrap();
    let said = succeed(geoint("check --full").arg(&user));
    assert_eq!(said, format!("{}: six: proved\n", user.display()));
}

/// Whether the tactics blame a line within the one that `check` blames. Lean has its own places for
/// a `sorry`, a `let`, what is wrong with the statement, and a goal that is left open.
fn blames_the_same_line(example: &Example, offset: usize, found: &Declaration) -> bool {
    let report = &example.report;
    let finding = report.findings.iter().find(|finding| finding.verdict() == report.verdict);
    let start = report.findings.first().map_or(0, |first| offset + first.span.line(&example.text));
    let mut errors = found.errors.iter().filter(|error| error.line >= start);
    let error = errors.find(|error| error.verdict == found.verdict);
    let is_line =
        report.at.as_deref().is_some_and(|at| at != "goal") && report.verdict != Verdict::NoFigure;
    let finding = finding.filter(|finding| !example.text[finding.span.start..].starts_with("let "));
    finding.zip(error).filter(|_| is_line).is_none_or(|(finding, error)| {
        let last = 1 + example.text[..finding.span.end].matches('\n').count();
        (finding.span.line(&example.text)..=last).contains(&(error.line - offset))
    })
}

#[test]
fn tactics_and_check_give_each_example_the_same_verdict() {
    let (mut text, mut offsets) = ("import Geoint\n".to_owned(), Vec::new());
    let examples = Vec::from_iter(EXAMPLES.iter().filter(|example| !example.has_habits));
    for (number, example) in examples.iter().enumerate() {
        text += &format!("namespace Example{number}\n");
        offsets.push(text.matches('\n').count());
        text += &example.text.replacen("import Geoint\n", "\n", 1);
        text += &format!("\nend Example{number}\n");
    }
    let found = geoint_full::check(&PACKAGE, &PACKAGE.folder.join("Examples.lean"), &text).unwrap();
    assert_eq!(found.len(), examples.len(), "{found:#?}");
    let differences: Vec<String> = (examples.into_iter().zip(offsets).zip(&found))
        .filter(|((example, offset), found)| {
            found.verdict != example.report.verdict
                || !blames_the_same_line(example, *offset, found)
        })
        .map(|((example, _), found)| {
            format!("{} is {}: {found:#?}", example.name, example.expectation())
        })
        .collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

const DRAWN: &str = "import Geoint
open Geoint
example (A B C : Point) (tri : Triangle A B C) : dist A B = dist B A := by
  construct Mid := midpoint B C
  connect A Mid
  geo
example : 1 + 1 = 2 := by
  rfl
";

/// Calls a procedure of the server, as the infoview does.
async fn rpc(server: &mut Server, session: &Value, method: &str, params: Value) -> Value {
    let mut call = session.clone();
    (call["method"], call["params"]) = (json!(method), params);
    server.call("$/lean/rpc/call", call).await.unwrap()
}

#[tokio::test]
async fn the_infoview_gets_the_figure_at_the_cursor() {
    let mut server = Server::start(&PACKAGE).await.unwrap();
    let uri = server.open(&PACKAGE.folder.join("Drawn.lean"), DRAWN).await.unwrap();
    assert_eq!(server.diagnostics(&uri).await.unwrap(), []);
    let at = |line: u32, character: u32| json!({ "line": line, "character": character });
    let mut session = server.call("$/lean/rpc/connect", json!({ "uri": uri })).await.unwrap();
    (session["textDocument"], session["position"]) = (json!({ "uri": uri }), at(4, 2));

    let panels = rpc(&mut server, &session, "Lean.Widget.getWidgets", at(4, 2)).await;
    assert_eq!(panels["widgets"][0]["id"], "Geoint.Tactic.figurePanel");
    let wanted = json!({ "hash": panels["widgets"][0]["javascriptHash"], "pos": at(4, 2) });
    let source = rpc(&mut server, &session, "Lean.Widget.getWidgetSource", wanted).await;
    let method = "Geoint.Tactic.figureAt";
    assert!(source["sourcetext"].as_str().unwrap().contains(&format!("call('{method}'")));

    let mut pictures = Vec::new();
    for position in [at(3, 2), at(4, 2), at(5, 2), at(5, 5), at(7, 2)] {
        pictures
            .push(rpc(&mut server, &session, method, position).await.as_str().map(str::to_owned));
    }
    server.stop().await;
    let [Some(given), Some(constructed), Some(joined), Some(closed), None] = &pictures[..] else {
        panic!("{pictures:#?}");
    };
    assert!(given.starts_with("<svg") && !given.contains("Mid"), "{given}");
    assert!(constructed.contains("Mid"), "{constructed}");
    assert_ne!(constructed, joined);
    assert_eq!(joined, closed);
}
