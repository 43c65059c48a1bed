//! The library's spans, in the JSON format of Chrome's traces, which Perfetto opens.
//!
//! A span with a `core` goes on that core's track, and any other on the host's. Its slice is named
//! after its first field.

use std::collections::BTreeSet;
use std::fmt;
use std::io::{Write, stderr};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use parking_lot::Mutex;
use serde_json::{Map, Value, json};
use tracing::field::{Field, Visit};
use tracing::{Subscriber, span};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use tracing_subscriber::registry::LookupSpan;

use crate::error::{Result, error};
use crate::import::atomic_file;

/// A long run would otherwise fill the memory.
const MOST_SLICES: usize = 500_000;

/// A record of compiles, transfers, kernels and waits, with a track for each core.
#[derive(Clone)]
pub struct Timeline {
    path: PathBuf,
    start: Instant,
    slices: Arc<Mutex<Vec<Slice>>>,
}

struct Slice {
    kind: &'static str,
    fields: Fields,
    /// In microseconds.
    start: f64,
    end: f64,
}

#[derive(Default)]
struct Fields {
    core: Option<u64>,
    /// Host ops are compiled for an emulated core of their own, which is no core of the TPU.
    is_on_host: bool,
    others: Vec<(&'static str, String)>,
}

impl Timeline {
    /// Starts recording for a file that Perfetto opens. It becomes the process's `tracing`
    /// subscriber, so it fails if there is one already.
    pub fn start(path: impl AsRef<Path>) -> Result<Self> {
        let timeline = Self::new(path.as_ref())?;
        let subscriber = tracing_subscriber::registry().with(timeline.layer());
        tracing::subscriber::set_global_default(subscriber)
            .map_err(|_| error!(InvalidArgument, "this process's spans are already recorded"))?;
        Ok(timeline)
    }

    pub(crate) fn new(path: &Path) -> Result<Self> {
        atomic_file::check_writable(path)?;
        Ok(Self { path: std::path::absolute(path)?, start: Instant::now(), slices: Arc::default() })
    }

    pub(crate) fn layer<S: Subscriber + for<'a> LookupSpan<'a>>(&self) -> impl Layer<S> + use<S> {
        Recorder(self.clone()).with_filter(filter_fn(|metadata| {
            metadata.is_span() && metadata.target().starts_with("systole")
        }))
    }

    /// Writes the file, with all that has ended so far.
    pub fn write(&self) -> Result<()> {
        let slices = self.slices.lock();
        if slices.len() == MOST_SLICES {
            _ = writeln!(stderr(), "warning: the trace holds only the first {MOST_SLICES} slices");
        }
        let cores: BTreeSet<_> = slices.iter().map(|slice| slice.fields.core).collect();
        let events = cores.into_iter().map(track_name).chain(slices.iter().map(Slice::event));
        atomic_file::replace(&self.path, |file| {
            write!(file, r#"{{"traceEvents":["#)?;
            for (index, event) in events.enumerate() {
                write!(file, "{}\n{event}", if index == 0 { "" } else { "," })?;
            }
            Ok(writeln!(file, "\n]}}")?)
        })
    }

    fn now(&self) -> f64 {
        self.start.elapsed().as_nanos() as f64 / 1e3
    }
}

/// Keeps `tracing`'s traits out of the public API.
struct Recorder(Timeline);

impl<S: Subscriber + for<'a> LookupSpan<'a>> Layer<S> for Recorder {
    fn on_new_span(&self, attributes: &span::Attributes, id: &span::Id, context: Context<S>) {
        let Some(span) = context.span(id) else { return };
        let mut fields = Fields::default();
        attributes.record(&mut fields);
        fields.is_on_host |= span.parent().is_some_and(|parent| {
            parent.extensions().get::<Slice>().is_some_and(|slice| slice.fields.is_on_host)
        });
        fields.core = fields.core.filter(|_| !fields.is_on_host);
        span.extensions_mut().insert(Slice {
            kind: span.name(),
            fields,
            start: self.0.now(),
            end: 0.0,
        });
    }

    fn on_close(&self, id: span::Id, context: Context<S>) {
        let end = self.0.now();
        let slice = context.span(&id).and_then(|span| span.extensions_mut().remove::<Slice>());
        let mut slices = self.0.slices.lock();
        if slices.len() < MOST_SLICES {
            slices.extend(slice.map(|slice| Slice { end, ..slice }));
        }
    }
}

impl Slice {
    fn event(&self) -> Value {
        let Self { kind, fields, start, end } = self;
        let name = match fields.others.first() {
            Some(("node", place)) if *kind == "kernel" => node_name(place).to_owned(),
            Some((_, subject)) => format!("{kind} {}", node_name(subject)),
            None => kind.to_string(),
        };
        let others = fields.others.iter().map(|(key, value)| (key.to_string(), json!(value)));
        json!({
            "name": name, "cat": kind, "ph": "X", "ts": start, "dur": end - start,
            "pid": 1, "tid": track(fields.core), "args": Map::from_iter(others),
        })
    }
}

/// A place without the file and line that lead it.
fn node_name(place: &str) -> &str {
    let named = place.split_once("node '").and_then(|(_, rest)| rest.rsplit_once('\''));
    let op = || place.strip_suffix(')')?.rsplit_once('(');
    named.map(|(node, _)| node).or_else(|| op().map(|(_, op)| op)).unwrap_or(place)
}

fn track(core: Option<u64>) -> u64 {
    core.map_or(1, |core| core + 2)
}

fn track_name(core: Option<u64>) -> Value {
    let name = core.map_or("host".into(), |core| format!("TPU core {core}"));
    json!({"name": "thread_name", "ph": "M", "pid": 1, "tid": track(core), "args": {"name": name}})
}

impl Visit for Fields {
    fn record_u64(&mut self, field: &Field, value: u64) {
        match field.name() {
            "core" => self.core = Some(value),
            _ => self.record_debug(field, &value),
        }
    }

    fn record_bool(&mut self, field: &Field, value: bool) {
        match field.name() {
            "is_on_host" => self.is_on_host = value,
            _ => self.record_debug(field, &value),
        }
    }

    fn record_str(&mut self, field: &Field, value: &str) {
        self.others.push((field.name(), value.to_owned()));
    }

    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        self.others.push((field.name(), format!("{value:?}")));
    }
}
