//! Prometheus metrics. Every label's value comes from a fixed set, never from a request.

use std::time::Duration;

use axum::http::StatusCode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use crate::Limits;
use crate::grader::{Cause, Fault, Graded, Task};

pub(crate) const MEDIA_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

type Labels<const N: usize> = [(&'static str, String); N];
type Times = Family<Labels<1>, Histogram, fn() -> Histogram>;

pub(crate) struct Metrics {
    registry: Registry,
    requests: Family<Labels<2>, Counter>,
    request_times: Times,
    items: Family<Labels<2>, Counter>,
    item_times: Times,
    verdicts: Family<Labels<2>, Counter>,
    rewards: Histogram,
    unfinished: Gauge,
    workers: Gauge,
}

impl Metrics {
    pub(crate) fn new(limits: &Limits) -> Metrics {
        let times =
            || Times::new_with_constructor(|| Histogram::new(exponential_buckets(0.001, 4.0, 10)));
        let mut metrics = Metrics {
            registry: Registry::with_prefix("geoint"),
            requests: Family::default(),
            request_times: times(),
            items: Family::default(),
            item_times: times(),
            verdicts: Family::default(),
            rewards: Histogram::new((0..=10).map(|tenths| f64::from(tenths) / 10.0)),
            unfinished: Gauge::default(),
            workers: Gauge::default(),
        };
        metrics.register(limits);
        // A counter that appears only with its first event hides that event from `rate()`.
        for task in [Task::Check, Task::Reward] {
            for outcome in Cause::ALL.map(Into::into).into_iter().chain(["ok", "abandoned"]) {
                metrics.count(task, outcome, 0);
            }
        }
        metrics
    }

    fn register(&mut self, limits: &Limits) {
        let fixed = |value: usize| {
            let gauge: Gauge = Gauge::default();
            gauge.set(value as i64);
            gauge
        };
        let all = &mut self.registry;
        all.register("requests", "Requests answered", self.requests.clone());
        all.register("request_seconds", "The time to answer", self.request_times.clone());
        all.register("items", "Items accepted, by how they ended", self.items.clone());
        all.register("item_seconds", "The time to grade an item", self.item_times.clone());
        all.register("verdicts", "Verdicts given", self.verdicts.clone());
        all.register("reward", "Rewards given", self.rewards.clone());
        all.register("queue_items", "Items waiting or being graded", self.unfinished.clone());
        all.register("queue_capacity", "The items that the queue holds", fixed(limits.queue.get()));
        all.register("jobs", "The items graded at once", fixed(limits.jobs.get()));
        all.register("lean_workers", "Lean's workers that are running", self.workers.clone());
    }

    /// `route` is one of the server's own paths, or `other`.
    pub(crate) fn answered(&self, route: &str, status: StatusCode, time: Duration) {
        let route = ("route", route.to_owned());
        self.requests.get_or_create(&[route.clone(), ("status", status.as_str().to_owned())]).inc();
        self.request_times.get_or_create(&[route]).observe(time.as_secs_f64());
    }

    pub(crate) fn graded(&self, task: Task, graded: &Result<Graded, Fault>, time: Duration) {
        self.count(task, graded.as_ref().map_or_else(|fault| fault.cause.into(), |_| "ok"), 1);
        self.item_times.get_or_create(&[label(task)]).observe(time.as_secs_f64());
        let Ok(graded) = graded else { return };
        for verdict in &graded.verdicts {
            self.verdicts.get_or_create(&[label(task), ("verdict", verdict.to_string())]).inc();
        }
        if let Some(reward) = graded.reward {
            self.rewards.observe(reward);
        }
    }

    pub(crate) fn abandoned(&self, task: Task, items: usize) {
        self.count(task, "abandoned", items);
    }

    fn count(&self, task: Task, outcome: &'static str, items: usize) {
        let labels = [label(task), ("outcome", outcome.to_owned())];
        self.items.get_or_create(&labels).inc_by(items as u64);
    }

    pub(crate) fn text(&self, unfinished: usize, workers: usize) -> String {
        self.unfinished.set(unfinished as i64);
        self.workers.set(workers as i64);
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("a string takes any text");
        text
    }
}

fn label(task: Task) -> (&'static str, String) {
    ("task", task.name().to_owned())
}
