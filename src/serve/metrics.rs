//! Counts of requests and of the runtime's work, in Prometheus's text format. Those of requests
//! have TensorFlow Serving's names, so that its dashboards keep working.

use std::collections::BTreeMap;
use std::time::Duration;

use parking_lot::Mutex;
use tonic::Code;

use super::Server;
use super::failure::spelling;
use crate::tensor::Claim;

const COUNT: &str = ":tensorflow:serving:request_count";
const LATENCY: &str = ":tensorflow:serving:request_latency";

/// The upper bounds of the latency buckets, in microseconds, double from this one.
const FIRST_BOUND: u64 = 25;
const BUCKETS: usize = 22;

#[derive(Default)]
pub(super) struct Metrics(Mutex<BTreeMap<String, Requests>>);

/// Those for one model.
#[derive(Default)]
struct Requests {
    by_status: BTreeMap<&'static str, u64>,
    /// Of those that succeeded, by method and protocol.
    latencies: BTreeMap<(&'static str, &'static str), Histogram>,
}

#[derive(Default)]
struct Histogram {
    /// How many samples were at most each bound.
    within: [u64; BUCKETS],
    count: u64,
    sum: u64,
}

impl Metrics {
    pub fn record(
        &self,
        model: String,
        api: &'static str,
        entrypoint: &'static str,
        code: Code,
        latency: Duration,
    ) {
        let mut models = self.0.lock();
        let requests = models.entry(model).or_default();
        *requests.by_status.entry(spelling(code).0).or_default() += 1;
        if code == Code::Ok {
            let histogram = requests.latencies.entry((api, entrypoint)).or_default();
            histogram.add(latency.as_micros() as u64);
        }
    }

    pub fn page(&self, server: &Server) -> String {
        let mut counts = format!("# TYPE {COUNT} counter\n");
        let mut latencies = format!("# TYPE {LATENCY} histogram\n");
        for (model, requests) in self.0.lock().iter() {
            let model = model.replace('\\', r"\\").replace('"', r#"\""#).replace('\n', r"\n");
            for (status, count) in &requests.by_status {
                counts +=
                    &format!("{COUNT}{{model_name=\"{model}\",status=\"{status}\"}} {count}\n");
            }
            for ((api, entrypoint), histogram) in &requests.latencies {
                let labels =
                    format!(r#"model_name="{model}",API="{api}",entrypoint="{entrypoint}""#);
                latencies += &histogram.lines(&labels);
            }
        }
        counts + &latencies + &own_lines(server)
    }
}

impl Histogram {
    fn add(&mut self, sample: u64) {
        for (bucket, within) in self.within.iter_mut().enumerate() {
            *within += u64::from(sample <= FIRST_BOUND << bucket);
        }
        self.count += 1;
        self.sum += sample;
    }

    fn lines(&self, labels: &str) -> String {
        let Self { within, count, sum } = self;
        let bounds = (0..BUCKETS).map(|bucket| (FIRST_BOUND << bucket).to_string());
        let buckets = bounds.zip(within).chain([("+Inf".to_owned(), count)]);
        let line =
            |(bound, count)| format!("{LATENCY}_bucket{{{labels},le=\"{bound}\"}} {count}\n");
        buckets.map(line).collect::<String>()
            + &format!("{LATENCY}_sum{{{labels}}} {sum}\n{LATENCY}_count{{{labels}}} {count}\n")
    }
}

fn own_lines(server: &Server) -> String {
    let statistics = server.runtime.statistics();
    let values = [
        ("connections", server.connections.count() as f64),
        ("request_bytes", server.room.bytes_held() as f64),
        ("claimed_bytes", Claim::total() as f64),
        ("calls_total", statistics.calls as f64),
        ("failed_calls_total", statistics.failed_calls as f64),
        ("rejected_calls_total", statistics.rejected_calls as f64),
        ("queue_seconds_total", statistics.queue_time.as_secs_f64()),
        ("batches_total", statistics.batches as f64),
        ("batched_calls_total", statistics.batched_calls as f64),
        ("launches_total", statistics.launches as f64),
        ("compilations_total", statistics.compilations as f64),
        ("compile_seconds_total", statistics.compile_time.as_secs_f64()),
        ("compile_cache_bytes", statistics.compile_cache_bytes as f64),
        ("compile_cache_evictions_total", statistics.compile_cache_evictions as f64),
        ("to_device_bytes_total", statistics.bytes_to_device as f64),
        ("to_host_bytes_total", statistics.bytes_to_host as f64),
    ];
    let lines = values.map(|(name, value)| {
        let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
        format!("# TYPE systole_{name} {kind}\nsystole_{name} {value}\n")
    });
    lines.concat()
}
