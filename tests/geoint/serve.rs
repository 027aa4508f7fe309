//! `geoint serve` as a process: its flags, its output and its signals.

#![cfg(unix)]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::endpoint;
use crate::scoring::{REFUSED, fussy_judge, judged_by};

const SECRET: &str = "open-sesame";
const BATCH: &str = r#"{"items": [{"id": "chord", "response": "<answer>√13</answer>"}]}"#;

fn serve(arguments: &[&str], token: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_geoint"));
    command.current_dir(env!("CARGO_MANIFEST_DIR")).env("GEOINT_SERVER_TOKEN", token);
    command.arg("serve").args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start() -> Server {
        let flags = ["--port=0", "-j1", "--problems=examples/rewards/problems.jsonl"];
        Server::of(&mut serve(&flags, SECRET))
    }

    fn of(command: &mut Command) -> Server {
        let mut server = Server { process: command.spawn().unwrap(), address: String::new() };
        let mut line = String::new();
        BufReader::new(server.process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let port = line.trim().strip_prefix("http://127.0.0.1:").expect("the address comes first");
        server.address = format!("127.0.0.1:{port}");
        server
    }

    /// Sends the headers of a batch, and reads the status with which the server asks for the body.
    fn begin(&self, token: &str) -> (BufReader<TcpStream>, String) {
        let mut stream = BufReader::new(TcpStream::connect(&self.address).unwrap());
        let headers = format!(
            "POST /v1/reward HTTP/1.1\r\nAuthorization: Bearer {token}\r\nExpect: 100-continue\r\n\
             Content-Type: application/json\r\nContent-Length: {}\r\n\r\n",
            BATCH.len()
        );
        stream.get_mut().write_all(headers.as_bytes()).unwrap();
        let mut status = String::new();
        stream.read_line(&mut status).unwrap();
        (stream, status)
    }

    /// Gives the log up to the line that answers the signal.
    fn signal(&mut self, name: &str, answer: &str) -> String {
        let kill = format!("kill -{name} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let (mut reader, mut log) =
            (BufReader::new(self.process.stderr.as_mut().unwrap()), String::new());
        while !log.contains(answer) {
            assert_ne!(reader.read_line(&mut log).unwrap(), 0, "{log}");
        }
        log
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        drop(self.process.kill());
        drop(self.process.wait());
    }
}

#[test]
fn a_signal_stops_it_once_the_request_in_hand_is_answered() {
    let mut server = Server::start();
    assert!(server.begin("wrong").1.contains("401"));
    let (mut stream, status) = server.begin(SECRET);
    assert!(status.contains("100"));
    let log = server.signal("TERM", "finishing");
    assert!(!log.contains(SECRET) && !log.contains("warning"), "{log}");

    stream.get_mut().write_all(BATCH.as_bytes()).unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    assert!(reply.contains("200 OK") && reply.contains(r#""right_answer":true"#), "{reply}");
    assert_eq!(server.process.wait().unwrap().code(), Some(0));
}

#[test]
fn a_second_signal_stops_it_at_once() {
    let mut server = Server::start();
    let _unfinished = server.begin(SECRET);
    server.signal("INT", "finishing");
    server.signal("INT", "unfinished");
    assert_eq!(server.process.wait().unwrap().code(), Some(3));
}

#[test]
fn a_slip_in_its_settings_keeps_it_from_starting() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = format!("--port={}", taken.local_addr().unwrap().port());
    for (flag, token, message) in [
        ("-j1", "", "GEOINT_SERVER_TOKEN: the token is empty"),
        ("-j1", "open sesame", "no spaces"),
        ("--token-file=no-such-file", SECRET, "cannot read no-such-file"),
        ("--problems=no-such-file", SECRET, "cannot read no-such-file"),
        ("--queue=0", SECRET, "--queue"),
        ("-j1", SECRET, "cannot listen on 127.0.0.1"),
    ] {
        let output = serve(&[&port, flag], token).output().unwrap();
        let log = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{log}");
        assert!(log.contains(message) && !log.contains("sesame"), "{log}");
    }
}

#[test]
fn a_refusal_of_the_judge_is_the_error_of_one_item() {
    let judge = endpoint::Server::start(fussy_judge);
    let folder = judged_by(&judge);
    let flags = ["--port=0", "-j1", "--problems=problems.jsonl", "--config=judge.toml"];
    let server = Server::of(serve(&flags, SECRET).arg("--think-opened").current_dir(&folder.0));
    let responses = REFUSED.iter().chain(&["Outage.", "<think>So.</think><answer>QED</answer>"]);
    let items = Vec::from_iter(responses.map(|text| json!({"id": "prose", "response": text})));
    let (body, mut reply) = (json!({ "items": items }).to_string(), String::new());
    let request = format!(
        "POST /v1/reward HTTP/1.1\r\nAuthorization: Bearer {SECRET}\r\nConnection: close\r\n\
         Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    );
    let mut stream = TcpStream::connect(&server.address).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    stream.read_to_string(&mut reply).unwrap();
    let reply: Value = reply.split_once("\r\n\r\n").unwrap().1.parse().unwrap();
    let results = reply["results"].as_array().unwrap();
    let codes = Vec::from_iter(results[..5].iter().map(|result| &result["error"]["code"]));
    assert_eq!(codes, [&["judge_refused"; 4][..], &["machinery"]].concat());
    assert_eq!([&results[5]["acc"], &results[5]["format"]], [1.0, 0.0]);
}
