//! Clients that send too much, or are slow.

use std::io::BufRead;
use std::time::Duration;

use geoint_server::Limits;
use serde_json::json;

use crate::client::{JSON, head, request, until};
use crate::stub::{LARGE, serve, size, small};

fn impatient() -> Limits {
    Limits { patience: Duration::from_secs(1), ..small() }
}

/// A batch of one item, in so many bytes.
fn padded(bytes: usize) -> String {
    let batch = r#"{"items":[1]}"#;
    batch.to_owned() + &" ".repeat(bytes - batch.len())
}

#[test]
fn a_body_may_reach_the_limit_and_not_pass_it() {
    let (server, _) = serve(small());
    assert_eq!(server.send("POST", "/v1/check", JSON, &padded(1000)).results(), json!([1]));
    let promised = server.open(&head("POST", "/v1/check", JSON, 1001)).reply();
    assert_eq!(promised.refusal(), "413 body_too_large");

    let chunk = format!("258\r\n{}\r\n", " ".repeat(0x258));
    let opening = format!("POST /v1/check HTTP/1.1\r\n{JSON}Transfer-Encoding: chunked\r\n\r\n");
    let endless = server.open(&(opening + &chunk + &chunk)).reply();
    assert_eq!(endless.refusal(), "413 body_too_large");
}

#[test]
fn a_client_that_sends_everything_before_it_reads_still_gets_its_refusal() {
    let (server, _) = serve(small());
    let reply = server.send("POST", "/v1/check", JSON, &padded(LARGE));
    assert_eq!(reply.refusal(), "413 body_too_large");
}

#[test]
fn bodies_share_a_bounded_memory() {
    let (server, stub) = serve(Limits { queue: size(100), ..small() });
    let body = format!("{:1000}", r#"{"items":["wait"]}"#);
    let mut held: Vec<_> =
        (0..8).map(|_| server.open(&request("POST", "/v1/check", JSON, &body))).collect();
    server.until_queued(8);
    assert_eq!(server.post("/v1/check", json!([1])).refusal(), "429 busy");
    stub.release();
    held.iter_mut().for_each(|connection| assert_eq!(connection.reply().status, 200));
    assert_eq!(server.post("/v1/check", json!([1])).results(), json!([1]));
}

#[test]
fn a_request_that_never_ends_is_cut_off() {
    let (server, _) = serve(impatient());
    let mut silent = server.open("");
    let mut in_headers = server.open("POST /v1/check HTTP/1.1\r\nHost: te");
    let mut in_body = server.open(&(head("POST", "/v1/check", JSON, 100) + "{"));
    assert_eq!(in_body.reply().refusal(), "408 timeout");
    assert!(silent.rest().is_empty() && in_headers.rest().is_empty());
}

#[test]
fn grading_may_outlast_the_patience_for_clients() {
    let (server, stub) = serve(impatient());
    let mut waiting = server.submit("/v1/check", json!(["wait"]));
    stub.until_started(1);
    assert!(server.open("").rest().is_empty());
    stub.release();
    assert_eq!(waiting.reply().results(), json!(["wait"]));
}

#[test]
fn a_client_that_does_not_read_cannot_keep_the_server_from_stopping() {
    let (server, _) = serve(impatient());
    let mut deaf = server.submit("/v1/check", json!(["large"]));
    assert!(deaf.0.fill_buf().unwrap().starts_with(b"HTTP/1.1 200"));
    server.finish();
    assert!(deaf.rest().len() < LARGE);
}

#[test]
fn connections_over_the_limit_wait_their_turn() {
    let (server, stub) = serve(Limits { connections: size(1), ..small() });
    let mut first = server.submit("/v1/check", json!([1]));
    first.reply();
    let mut second = server.submit("/v1/check", json!([3]));
    first.write(&request("POST", "/v1/check", JSON, r#"{"items":[2]}"#));
    first.reply();
    assert_eq!(stub.started(), json!([1, 2]));
    drop(first);
    until("the second is served", || stub.started() == json!([1, 2, 3]));
    assert_eq!(second.reply().results(), json!([3]));
}
