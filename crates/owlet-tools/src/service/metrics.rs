//! The figures behind `/metrics`. Labels come from the registry, never from a caller.

use std::time::Duration;

use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::{ConstCounter, Counter},
        family::Family,
        gauge::ConstGauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

use crate::{Caller, Service};

type Labels<const N: usize> = [(&'static str, &'static str); N];

pub(crate) struct Metrics {
    calls: Family<Labels<1>, Counter>,
    errors: Family<Labels<2>, Counter>,
    latency: Family<Labels<1>, Histogram>,
}

impl Default for Metrics {
    fn default() -> Self {
        let histogram: fn() -> Histogram = || Histogram::new(exponential_buckets(0.001, 2.5, 13));
        let latency = Family::new_with_constructor(histogram);
        Self { calls: Family::default(), errors: Family::default(), latency }
    }
}

impl Metrics {
    pub fn record(&self, tool: &'static str, status: &'static str, took: Duration) {
        self.calls.get_or_create(&[("tool", tool)]).inc();
        self.latency.get_or_create(&[("tool", tool)]).observe(took.as_secs_f64());
        if status != "ok" {
            self.errors.get_or_create(&[("tool", tool), ("status", status)]).inc();
        }
    }
}

impl Service {
    /// In the OpenMetrics text format.
    pub async fn metrics_text(&self) -> String {
        let memory = tokio::time::timeout(Duration::from_secs(2), self.browser.memory()).await;
        let memory = memory.ok().and_then(Result::ok).unwrap_or_default();
        let mut all = Registry::with_prefix("owlet");
        all.register("calls", "Calls that have ended", self.metrics.calls.clone());
        all.register("errors", "Calls that failed", self.metrics.errors.clone());
        all.register("call_duration_seconds", "Time to answer", self.metrics.latency.clone());
        let restarts = ConstCounter::new(self.browser.restarts());
        all.register("browser_restarts", "Times that the browser was started again", restarts);
        let (work, running) = (self.work.count(), self.browser.calls.count());
        let tasks = tokio::runtime::Handle::current().metrics().num_alive_tasks();
        for (name, help, value) in [
            ("contexts", "Open contexts", self.contexts.of(&Caller::Operator).len() as u64),
            ("contexts_limit", "OWL_MAX_CONTEXTS", self.config.max_contexts as u64),
            (
                "context_queue",
                "Calls that wait for room for a context",
                self.seats.waiting.count() as u64,
            ),
            ("calls_running", "Calls and jobs that are running", running as u64),
            (
                "calls_queued",
                "Calls and jobs behind others on their context",
                work.saturating_sub(running) as u64,
            ),
            ("tasks", "The server's asynchronous tasks", tasks as u64),
            ("server_memory_bytes", "The server's resident memory", memory.server),
            (
                "browser_memory_bytes",
                "The sum of the browser processes' resident memory",
                memory.browser,
            ),
        ] {
            all.register(name, help, ConstGauge::new(value));
        }
        let mut text = String::new();
        let _ = encode(&mut text, &all);
        text
    }
}
