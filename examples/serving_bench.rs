//! Times one-row requests to the library, unbatched and batched, and then overloads it.
//!
//! `cargo run --release --example serving_bench -- CASES/recsys_open [SECONDS]`, with a case from
//! `tools/workloads`. Each measurement lasts `SECONDS`, by default 3.

use std::collections::BTreeMap;
use std::io::{Write, stdout};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use systole::{Batching, ErrorKind, Function, Options, Runtime, Tensor};
use tokio::task::JoinSet;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;
type Request = Vec<(Arc<str>, Tensor)>;

const OVERLOAD: f64 = 10.0;
/// Short bursts, so that the tasks that wait to start are not what is measured.
const MAX_IN_FLIGHT: usize = 4096;

#[tokio::main]
async fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let folder = arguments.next().ok_or("usage: serving_bench CASE_FOLDER [SECONDS]")?;
    let seconds = arguments.next().map_or(Ok(3.0), |seconds| seconds.parse())?;
    let period = Duration::try_from_secs_f64(seconds)?;
    let (plain, requests) = load(Path::new(&folder))?;

    let mut batching = Batching::default();
    batching.allowed_batch_sizes = vec![1, 2, 4, 8, 16, 32, 64, 128];
    batching.threads = 2;
    let batched = plain.batched(batching)?;
    batched.warm_up(requests[0].clone())?;
    check(&batched, &requests, Path::new(&folder)).await?;

    writeln!(
        stdout(),
        "{:9} {:>7} {:>12} {:>9} {:>9}",
        "",
        "clients",
        "requests/s",
        "p50 ms",
        "p99 ms"
    )?;
    let mut capacities = Vec::new();
    for (name, function) in [("unbatched", &plain), ("batched", &batched)] {
        let mut capacity = 0.0f64;
        for clients in [1, 16, 256] {
            let start = Instant::now();
            let mut latencies = take_turns(function, &requests, clients, start + period).await?;
            let rate = latencies.len() as f64 / start.elapsed().as_secs_f64();
            let [p50, p99] = percentiles(&mut latencies);
            writeln!(stdout(), "{name:9} {clients:7} {rate:12.0} {p50:9.3} {p99:9.3}")?;
            capacity = capacity.max(rate);
        }
        capacities.push((name, function, capacity));
    }
    for (name, function, capacity) in capacities {
        writeln!(stdout(), "\n{name}, overloaded")?;
        overload(function, &requests, OVERLOAD * capacity, period).await?;
    }
    Ok(())
}

/// The case's function with its variables set, and a request for each row of its inputs.
fn load(folder: &Path) -> Result<(Function, Arc<[Request]>)> {
    let mut options = Options::default();
    options.max_waiting_calls = MAX_IN_FLIGHT / 4;
    let model = Runtime::new(options)?.load(folder.join("model.mlir"))?;
    let function = model.default_function()?;
    let arrays: BTreeMap<_, _> =
        systole::read_arrays(folder.join("inputs.npz"))?.into_iter().collect();
    for variable in function.variables() {
        model.set_variable(variable.name(), arrays[variable.name()].clone())?;
    }
    let request = |index: usize| -> Result<Request> {
        let names = function.inputs().iter().map(|input| input.name());
        names.map(|name| Ok((name.into(), row(&arrays[name], index)?))).collect()
    };
    let rows = arrays[function.inputs()[0].name()].dims()[0];
    let requests = (0..rows).map(request).collect::<Result<_>>()?;
    Ok((function, requests))
}

fn row(tensor: &Tensor, index: usize) -> systole::Result<Tensor> {
    let size = tensor.bytes().len() / tensor.dims()[0];
    let dims = [&[1], &tensor.dims()[1..]].concat();
    Tensor::from_bytes(tensor.dtype(), &dims, &tensor.bytes()[index * size..][..size])
}

/// Requests that share batches must each get TensorFlow's answer.
async fn check(function: &Function, requests: &[Request], folder: &Path) -> Result<()> {
    let expected: BTreeMap<_, _> =
        systole::read_arrays(folder.join("expected.npz"))?.into_iter().collect();
    let calls = requests.iter().map(|request| tokio::spawn(function.call_async(request.clone())));
    for (index, call) in calls.collect::<Vec<_>>().into_iter().enumerate() {
        let (got, want) = (&call.await??["result0"], row(&expected["result0"], index)?);
        let mut pairs = got.as_slice::<f32>()?.iter().zip(want.as_slice::<f32>()?);
        if !pairs.all(|(got, want)| (got - want).abs() < 1e-4) {
            return Err(format!("row {index} has the wrong answer").into());
        }
    }
    Ok(())
}

/// Each client sends its next request when the last is answered. Gives every latency.
async fn take_turns(
    function: &Function,
    requests: &Arc<[Request]>,
    clients: usize,
    end: Instant,
) -> Result<Vec<Duration>> {
    let client = |first: usize| {
        let (function, requests) = (function.clone(), requests.clone());
        async move {
            let mut latencies = Vec::new();
            while Instant::now() < end {
                let request = &requests[(first + latencies.len()) % requests.len()];
                let start = Instant::now();
                function.call_async(request.clone()).await?;
                latencies.push(start.elapsed());
            }
            Ok(latencies)
        }
    };
    let clients: JoinSet<Result<_>> = (0..clients).map(client).collect();
    Ok(clients.join_all().await.into_iter().collect::<Result<Vec<_>>>()?.concat())
}

/// Sends `rate` requests a second, or as many as it can, whether or not they are answered.
async fn overload(
    function: &Function,
    requests: &[Request],
    rate: f64,
    period: Duration,
) -> Result<()> {
    let (before, start) = (peak_memory(), Instant::now());
    let (mut calls, mut offered, mut latencies) = (JoinSet::new(), 0, Vec::new());
    while start.elapsed() < period || !calls.is_empty() {
        let due = if start.elapsed() < period { rate * start.elapsed().as_secs_f64() } else { 0.0 };
        let burst = (due as usize).saturating_sub(offered).min(MAX_IN_FLIGHT - calls.len());
        for request in requests.iter().cycle().take(burst) {
            let (sent, call) = (Instant::now(), function.call_async(request.clone()));
            calls.spawn(async move { call.await.map(|_| sent.elapsed()) });
        }
        offered += burst;
        while let Some(outcome) = calls.try_join_next() {
            match outcome? {
                Err(error) if error.kind() == ErrorKind::Overloaded => {}
                served => latencies.push(served?),
            }
        }
        if burst == 0 {
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
    }
    let shed = 100.0 * (1.0 - latencies.len() as f64 / offered as f64);
    let served = latencies.len() as f64 / start.elapsed().as_secs_f64();
    let offered = offered as f64 / period.as_secs_f64();
    let [p50, p99] = percentiles(&mut latencies);
    writeln!(
        stdout(),
        "offered {offered:.0} requests/s (aiming at {rate:.0}) and served {served:.0}"
    )?;
    writeln!(stdout(), "shed {shed:.1}%; p50 {p50:.3} ms, p99 {p99:.3} ms")?;
    writeln!(stdout(), "peak memory {before} before, {} after", peak_memory())?;
    Ok(())
}

/// The median and the 99th percentile, in milliseconds.
fn percentiles(latencies: &mut [Duration]) -> [f64; 2] {
    latencies.sort_unstable();
    [50, 99].map(|percent| latencies[latencies.len() * percent / 100].as_secs_f64() * 1e3)
}

fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim().into()
}
