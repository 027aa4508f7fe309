//! The queue: order, failures, overload, abandoned work and stopping.

use std::net::TcpStream;

use geoint_server::Limits;
use serde_json::json;

use crate::client::until;
use crate::stub::{serve, size, small};

#[test]
fn results_keep_their_order_when_the_first_ends_last() {
    let (server, stub) = serve(Limits { jobs: size(3), ..small() });
    let mut connection = server.submit("/v1/check", json!(["wait", 1, 2, 3]));
    stub.until_started(4);
    server.until_queued(1);
    stub.release();
    assert_eq!(connection.reply().results(), json!(["wait", 1, 2, 3]));
}

#[test]
fn a_panic_or_a_failure_is_an_error_for_its_item_alone() {
    let (server, _) = serve(small());
    let expected = json!({ "errors": 2, "results": [
        1,
        { "error": { "code": "panic", "message": "a fault of Geoint: as asked" } },
        { "error": { "code": "machinery", "message": "the worker died" } },
        2,
    ]});
    // The second batch needs the only thread and the whole queue.
    for _ in 0..2 {
        assert_eq!(server.post("/v1/reward", json!([1, "panic", "fail", 2])).json(), expected);
    }
    assert_eq!(server.metric(r#"geoint_items_total{task="reward",outcome="panic"}"#), 2.0);
    assert_eq!(server.metric("geoint_reward_count"), 0.0);
}

#[test]
fn a_full_queue_says_when_to_come_back() {
    let (server, stub) = serve(small());
    let mut first = server.submit("/v1/check", json!(["wait", 1, 2]));
    server.until_queued(3);
    let refused = server.post("/v1/reward", json!([3, 4]));
    assert_eq!(refused.refusal(), "429 busy");
    assert!(refused.headers["retry-after"].parse::<u32>().unwrap() >= 1);
    assert_eq!(server.metric("geoint_queue_items"), 3.0);

    stub.release();
    assert_eq!(first.reply().results(), json!(["wait", 1, 2]));
    assert_eq!(server.post("/v1/reward", json!([3, 4])).results(), json!([3, 4]));
    assert_eq!(stub.started(), json!(["wait", 1, 2, 3, 4]));
}

#[test]
fn a_batch_that_could_never_fit_is_not_told_to_come_back() {
    let (server, stub) = serve(small());
    let refused = server.post("/v1/check", json!([1, 2, 3, 4, 5, 6]));
    assert_eq!(refused.refusal(), "413 batch_too_large");
    assert!(refused.body.contains("has 6 items, and the whole queue holds 4"));
    assert!(!refused.headers.contains_key("retry-after"));
    assert_eq!(stub.started(), json!([]));
}

#[test]
fn requests_take_turns() {
    let (server, stub) = serve(Limits { queue: size(8), ..small() });
    let mut large = server.submit("/v1/check", json!(["wait", 1, 2, 3]));
    stub.until_started(1);
    let mut little = server.submit("/v1/check", json!(["little"]));
    server.until_queued(5);
    stub.release();
    assert_eq!((large.reply().status, little.reply().status), (200, 200));
    assert_eq!(stub.started(), json!(["wait", 1, "little", 2, 3]));
}

#[test]
fn the_work_of_a_client_that_has_gone_is_abandoned() {
    let (server, stub) = serve(small());
    let connection = server.submit("/v1/check", json!(["wait", 1, 2]));
    stub.until_started(1);
    let mut other = server.submit("/v1/check", json!([3]));
    server.until_queued(4);
    drop(connection);
    assert_eq!(other.reply().results(), json!([3]));
    server.until_queued(0);
    assert_eq!(stub.started(), json!(["wait", 3]));
    assert_eq!(server.metric(r#"geoint_items_total{task="check",outcome="abandoned"}"#), 3.0);
}

#[test]
fn a_stop_finishes_accepted_work_and_takes_no_more() {
    let (server, stub) = serve(small());
    let mut idle = server.submit("/v1/check", json!([]));
    assert_eq!(idle.reply().results(), json!([]));
    let mut busy = server.submit("/v1/check", json!(["wait", 1, 2]));
    stub.until_started(1);

    server.stopper.stop();
    assert!(idle.rest().is_empty());
    until("the port is closed", || TcpStream::connect(server.address).is_err());
    assert!(!server.thread.as_ref().unwrap().is_finished());
    stub.release();
    assert_eq!(busy.reply().results(), json!(["wait", 1, 2]));
    server.finish();
}
