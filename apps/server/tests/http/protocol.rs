//! Routes, refusals, the token and the metrics.

use std::sync::Arc;

use geoint_server::{OPENAPI, Token, TokenError};
use serde_json::json;

use crate::client::{JSON, Running};
use crate::schema::{DOCUMENT, assert_reply};
use crate::stub::{Stub, serve, small};

#[test]
fn the_openapi_file_has_just_the_routes_that_are_served() {
    let (server, _) = serve(small());
    assert_eq!(server.get("/openapi.json").body, OPENAPI);
    assert_eq!(DOCUMENT["info"]["version"], env!("CARGO_PKG_VERSION"));
    let documented = DOCUMENT["paths"].as_object().unwrap();
    assert!(documented.keys().eq(geoint_server::paths()));
    for (path, operations) in documented {
        for method in ["get", "post", "put", "patch", "delete"] {
            let reply = server.send(&method.to_uppercase(), path, JSON, r#"{"items":[]}"#);
            if operations.get(method).is_some() {
                assert_eq!(reply.status, 200, "{method} {path}");
                assert_reply(method, path, &reply);
            } else {
                assert_eq!(reply.refusal(), "405 method_not_allowed", "{method} {path}");
                assert!(reply.headers.contains_key("allow"));
            }
        }
    }
}

#[test]
fn every_refusal_is_json() {
    let (server, stub) = serve(small());
    assert_eq!(server.get("/v2/check").refusal(), "404 not_found");
    let compressed = format!("{JSON}Content-Encoding: gzip\r\n");
    for headers in ["", "Content-Type: text/plain\r\n", &compressed] {
        let reply = server.send("POST", "/v1/check", headers, r#"{"items":[1]}"#);
        assert_eq!(reply.refusal(), "415 unsupported_media_type");
    }
    let deep = format!(r#"{{"items":{}"#, "[".repeat(900));
    for (body, refusal) in [
        ("", "400 malformed_json"),
        (r#"{"items":[1"#, "400 malformed_json"),
        (r#"{"items":[nan]}"#, "400 malformed_json"),
        (r#"{"items":[1]}{"items":[2]}"#, "400 malformed_json"),
        (&deep, "400 malformed_json"),
        ("[[1]]", "400 bad_request"),
        ("{}", "400 bad_request"),
        (r#"{"items":null}"#, "400 bad_request"),
        (r#"{"items":[1],"items":[2]}"#, "400 bad_request"),
        (r#"{"items":[1],"preset":"paper"}"#, "400 bad_request"),
    ] {
        assert_eq!(server.send("POST", "/v1/reward", JSON, body).refusal(), refusal, "{body}");
    }
    assert_eq!(stub.started(), json!([]));
}

#[test]
fn a_charset_and_a_byte_order_mark_make_no_difference() {
    let (server, _) = serve(small());
    let headers = "content-type: Application/JSON; charset=utf-8\r\n";
    let reply = server.send("POST", "/v1/check", headers, "\u{feff}{\"items\": [\"∠\"]}\r\n");
    assert_eq!(reply.results(), json!(["∠"]));
}

#[test]
fn what_python_writes_for_a_missing_number_is_null() {
    let (server, _) = serve(small());
    let body = r#"{"items": [{"score": NaN, "range": [-Infinity, Infinity]}, "NaN"]}"#;
    let results = server.send("POST", "/v1/reward", JSON, body).results();
    assert_eq!(results, json!([{ "score": null, "range": [null, null] }, "NaN"]));
}

#[test]
fn the_token_guards_the_routes_that_the_openapi_file_says() {
    let token = Token::new(b"sesame\r\n").unwrap();
    let server = Running::start(Arc::new(Stub::default()), small(), Some(token));
    let send = |method: &str, path, credentials: &str| {
        let headers = format!("{JSON}Authorization: {credentials}\r\n");
        server.send(&method.to_uppercase(), path, &headers, r#"{"items":[]}"#)
    };
    for (path, operations) in DOCUMENT["paths"].as_object().unwrap() {
        let (method, operation) = operations.as_object().unwrap().iter().next().unwrap();
        assert_eq!(send(method, path, "Bearer sesame").status, 200);
        assert_eq!(send(method, path, "bearer  sesame").status, 200);
        for wrong in ["", "Bearer", "Bearer sesam", "Bearer sesames", "Basic sesame", "sesame"] {
            let reply = send(method, path, wrong);
            assert_reply(method, path, &reply);
            assert_eq!(reply.status, if operation["security"] == json!([]) { 200 } else { 401 });
            assert!(!reply.body.contains("sesam"));
        }
    }
    assert_eq!(server.post("/v1/check", json!([1])).refusal(), "401 unauthorized");
}

#[test]
fn a_token_that_no_client_could_send_is_refused() {
    assert!(matches!(Token::new(b" \n"), Err(TokenError::Empty)));
    for text in ["two words", "two\nlines", "sésame", &"x".repeat(5000)] {
        assert!(matches!(Token::new(text.as_bytes()), Err(TokenError::Unsendable)));
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("token");
    assert!(matches!(Token::read(&path), Err(TokenError::Unreadable(..))));
    std::fs::write(&path, "\u{feff}sesame\r\n").unwrap();
    assert!(Token::read(&path).is_ok());
}

#[test]
fn a_client_cannot_add_a_series_to_the_metrics() {
    let (server, _) = serve(small());
    for n in 0..5 {
        server.send(&format!("ODD{n}"), &format!("/odd/{n}"), "", "");
        server.get(&format!("/health?odd={n}"));
    }
    assert!(!server.get("/metrics").body.to_lowercase().contains("odd"));
    assert_eq!(server.metric(r#"geoint_requests_total{route="other",status="404"}"#), 5.0);
    assert_eq!(server.metric(r#"geoint_requests_total{route="/health",status="200"}"#), 5.0);
}
