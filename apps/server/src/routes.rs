//! The routes, and what every request passes through on the way to them.

use std::io;
use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::extract::{self, MatchedPath, Request};
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use serde_json::json;

use crate::body::{Batch, Memory};
use crate::grader::{About, Grader, Task};
use crate::metrics::{self, Metrics};
use crate::queue::Queue;
use crate::refusal::{Refusal, json};
use crate::{Limits, Token};

/// The protocol, as an OpenAPI 3.1 document.
pub const OPENAPI: &str = include_str!("../openapi.json");

/// The routes that need no token. They tell nothing of anyone's work.
const OPEN: [&str; 2] = ["/health", "/openapi.json"];

pub(crate) struct State {
    pub limits: Limits,
    token: Option<Token>,
    grader: Arc<dyn Grader>,
    queue: Queue,
    memory: Memory,
    metrics: Arc<Metrics>,
}

type Shared = extract::State<Arc<State>>;

impl State {
    pub(crate) fn new(
        grader: Arc<dyn Grader>,
        limits: Limits,
        token: Option<Token>,
    ) -> io::Result<State> {
        let metrics = Arc::new(Metrics::new(&limits));
        let queue = Queue::new(grader.clone(), metrics.clone(), limits)?;
        Ok(State { limits, token, grader, queue, memory: Memory::new(&limits), metrics })
    }
}

fn table() -> [(&'static str, MethodRouter<Arc<State>>); 5] {
    [
        ("/v1/check", post(|state: Shared, request: Request| batch(state, Task::Check, request))),
        ("/v1/reward", post(|state: Shared, request: Request| batch(state, Task::Reward, request))),
        ("/health", get(health)),
        ("/metrics", get(scrape)),
        ("/openapi.json", get(async || json(OPENAPI))),
    ]
}

/// Every path that the server answers.
pub fn paths() -> impl Iterator<Item = &'static str> {
    table().into_iter().map(|(path, _)| path)
}

pub(crate) fn router(state: Arc<State>) -> Router {
    let routes = table().into_iter().fold(Router::new(), |all, (path, to)| all.route(path, to));
    routes
        .fallback(async || Refusal::NotFound)
        .method_not_allowed_fallback(async || Refusal::WrongMethod)
        .layer(middleware::from_fn_with_state(state.clone(), admit_and_count))
        .with_state(state)
}

async fn admit_and_count(state: Shared, request: Request, next: Next) -> Response {
    let start = Instant::now();
    let matched = request.extensions().get::<MatchedPath>().cloned();
    let route = matched.as_ref().map_or("other", MatchedPath::as_str);
    let given = request.headers().get(AUTHORIZATION).map_or(&[][..], |value| value.as_bytes());
    let admitted = OPEN.contains(&route) || state.token.as_ref().is_none_or(|t| t.admits(given));
    let response = match admitted {
        true => next.run(request).await,
        false => Refusal::Unauthorized.into_response(),
    };
    state.metrics.answered(route, response.status(), start.elapsed());
    response
}

async fn batch(state: Shared, task: Task, request: Request) -> Result<Response, Refusal> {
    let Batch { items, share: _share } = state.memory.read(request, &state.limits).await?;
    let outcomes = state.queue.grade(task, items).await?;
    let errors = outcomes.iter().filter(|outcome| outcome.is_err()).count();
    let results: Vec<String> = outcomes.into_iter().map(|(Ok(json) | Err(json))| json).collect();
    Ok(json(format!("{{\"errors\":{errors},\"results\":[{}]}}\n", results.join(","))))
}

async fn health(state: Shared) -> Response {
    let About { lean, problems, .. } = state.grader.about();
    let Limits { jobs, queue, body, .. } = state.limits;
    let health = json!({
        "status": "ok",
        "version": env!("CARGO_PKG_VERSION"),
        "lean": lean,
        "problems": problems,
        "queued": state.queue.unfinished(),
        "limits": { "jobs": jobs, "queue": queue, "body": body },
    });
    json(format!("{health}\n"))
}

async fn scrape(state: Shared) -> Response {
    let text = state.metrics.text(state.queue.unfinished(), state.grader.about().workers);
    ([(CONTENT_TYPE, metrics::MEDIA_TYPE)], text).into_response()
}
