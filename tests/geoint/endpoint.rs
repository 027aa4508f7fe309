//! A scripted chat endpoint, and a folder in which to run commands against it.

#[allow(dead_code)]
#[path = "../../verifier/src/judge/tests/server.rs"]
mod server;

use std::fs;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Condvar, Mutex};

use serde_json::{Value, json};
pub(crate) use server::{Answer, Seen, Server};

use crate::common::geoint;

/// Enough of a file to be taken for an image, and its `data:` URL.
pub const PNG: (&[u8], &str) = (b"\x89PNG\r\n\x1a\n", "data:image/png;base64,iVBORw0KGgo=");

pub struct Folder(pub tempfile::TempDir);

pub struct Ended {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ended {
    pub fn of(command: &mut Command) -> Ended {
        let output = command.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|s| String::from_utf8(s).unwrap());
        Ended { status: output.status.code(), stdout, stderr }
    }

    /// Asserts the exit status, and a part of standard error.
    #[track_caller]
    pub fn with(self, status: i32, said: &str) -> Ended {
        assert!(
            self.status == Some(status) && self.stderr.contains(said),
            "{:?}: {}",
            self.status,
            self.stderr
        );
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

impl Folder {
    pub fn with_problems(problems: &[Value]) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        folder.write_lines("problems.jsonl", problems);
        folder
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    pub fn write_lines(&self, name: &str, lines: &[Value]) {
        self.write(name, lines.iter().map(|line| format!("{line}\n")).collect::<String>());
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.path().join(name).exists()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = geoint(arguments);
        command
            .current_dir(self.0.path())
            .env_remove("GEOINT_API_KEY")
            .env_remove("GEOINT_JUDGE_KEY");
        command
    }

    pub fn run(&self, arguments: &str) -> Ended {
        Ended::of(&mut self.command(arguments))
    }

    /// Scores a bare `geo` with each final answer to a problem. It is checked just where it is right.
    pub fn assert_answers(&self, cases: &[(u8, &str, bool)]) {
        let rollout = |(id, answer, _): &(u8, &str, bool)| {
            let response = format!("<think>\n```lean\ngeo\n```\n</think><answer>{answer}</answer>");
            json!({"id": id, "response": response})
        };
        self.write_lines("rollouts.jsonl", &Vec::from_iter(cases.iter().map(rollout)));
        let ended = self.run("reward --problems problems.jsonl rollouts.jsonl");
        assert_eq!(ended.stdout.lines().count(), cases.len());
        for (line, (_, answer, is_right)) in ended.stdout.lines().zip(cases) {
            let reward: Value = line.parse().unwrap();
            assert_eq!(reward["right_answer"], *is_right, "{answer}: {reward}");
            assert_eq!(reward["checked"], *is_right, "{answer}: {reward}");
        }
    }

    pub fn start(&self, arguments: &str) -> Child {
        self.command(arguments).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
    }
}

/// Holds back a server's answers until it is opened.
#[derive(Clone, Default)]
pub struct Gate(Arc<(Mutex<bool>, Condvar)>);

impl Gate {
    pub fn open(&self) {
        *self.0.0.lock().unwrap() = true;
        self.0.1.notify_all();
    }

    /// A server that answers `free` requests and holds the rest, with a channel that tells of each
    /// of those.
    pub fn server(&self, free: usize, script: fn(&Seen) -> Answer) -> (Server, Receiver<()>) {
        let (gate, (arrived, arrivals)) = (self.clone(), channel());
        let server = Server::start(move |seen| {
            if seen.index >= free {
                let _ = arrived.send(());
                drop(gate.0.1.wait_while(gate.0.0.lock().unwrap(), |is_open| !*is_open));
            }
            script(seen)
        });
        (server, arrivals)
    }
}

/// Waits for this many requests to be held. The limit only turns a hang into a failure.
pub fn await_held(arrivals: &Receiver<()>, count: usize) {
    (0..count).for_each(|_| arrivals.recv_timeout(std::time::Duration::from_secs(600)).unwrap());
}
