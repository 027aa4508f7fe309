//! The replies that turn a whole request away.

use std::time::Duration;

use axum::http::header::{CONNECTION, CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::json;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("the body is not JSON: {0}")]
    Malformed(String),
    #[error("the body must be an object whose one field, `items`, is an array: {0}")]
    NoBatch(String),
    #[error("the body broke off before its end")]
    Broken,
    #[error("send the server's token in the header `Authorization: Bearer TOKEN`")]
    Unauthorized,
    #[error("there is no such route; GET /openapi.json lists them")]
    NotFound,
    #[error("this route does not take that method; the header `Allow` lists those that it does")]
    WrongMethod,
    #[error("the body did not arrive within {0:?}")]
    Slow(Duration),
    #[error("the body is over the limit of {0} bytes; split the batch, or raise --max-body")]
    BodyTooLarge(usize),
    #[error(
        "the batch has {items} items, and the whole queue holds {capacity}; split the batch, or raise --queue"
    )]
    BatchTooLarge { items: usize, capacity: usize },
    #[error("send the body uncompressed, with the header `Content-Type: application/json`")]
    NotJson,
    #[error("the server has no room for this batch; send it again in {seconds} s")]
    Busy { seconds: u64 },
}

impl Refusal {
    fn kind(&self) -> (StatusCode, &'static str) {
        match self {
            Refusal::Malformed(_) | Refusal::Broken => (StatusCode::BAD_REQUEST, "malformed_json"),
            Refusal::NoBatch(_) => (StatusCode::BAD_REQUEST, "bad_request"),
            Refusal::Unauthorized => (StatusCode::UNAUTHORIZED, "unauthorized"),
            Refusal::NotFound => (StatusCode::NOT_FOUND, "not_found"),
            Refusal::WrongMethod => (StatusCode::METHOD_NOT_ALLOWED, "method_not_allowed"),
            Refusal::Slow(_) => (StatusCode::REQUEST_TIMEOUT, "timeout"),
            Refusal::BodyTooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "body_too_large"),
            Refusal::BatchTooLarge { .. } => (StatusCode::PAYLOAD_TOO_LARGE, "batch_too_large"),
            Refusal::NotJson => (StatusCode::UNSUPPORTED_MEDIA_TYPE, "unsupported_media_type"),
            Refusal::Busy { .. } => (StatusCode::TOO_MANY_REQUESTS, "busy"),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, code) = self.kind();
        let body = json!({ "error": { "code": code, "message": self.to_string() } });
        let mut response = (status, json(format!("{body}\n"))).into_response();
        let headers = response.headers_mut();
        // The body may be unread, and a client must know not to send another request after it.
        headers.insert(CONNECTION, HeaderValue::from_static("close"));
        match self {
            Refusal::Unauthorized => {
                headers.insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
            }
            Refusal::Busy { seconds } => {
                headers.insert(RETRY_AFTER, seconds.into());
            }
            _ => {}
        }
        response
    }
}

/// A reply whose body is JSON already.
pub(crate) fn json(body: impl IntoResponse) -> Response {
    ([(CONTENT_TYPE, "application/json")], body).into_response()
}
