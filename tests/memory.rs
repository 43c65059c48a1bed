//! A long-lived process does not grow. This is a binary of its own, with one test, because it
//! measures the whole process.
#![cfg(target_os = "linux")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use systole::{Options, Runtime, Statistics, Tensor};

#[test]
fn memory_stays_flat() {
    let runtime = Runtime::new(Options::default()).unwrap();
    assert_flat("loads and unloads", 200, 32 << 10, |_| load_and_call(&runtime));
    assert_eq!(runtime.statistics().compile_cache_bytes, 0);
    assert_flat("runtimes", 40, 8 << 10, |_| {
        load_and_call(&Runtime::new(Options::default()).unwrap());
    });

    let dims = |turn| vec![turn % 20 + 1, turn / 20 % 16 + 1, turn / 320 + 1];
    let statistics = negate_shapes(5_000, 200_000, dims);
    assert!(statistics.compile_cache_evictions > 0);
    // These all stay compiled, but must not each keep room for their results.
    let statistics = negate_shapes(400, 8 << 20, |turn| vec![1, 100_000 + turn]);
    assert_eq!(statistics.compile_cache_evictions, 0);
}

fn negate_shapes(count: usize, cache_bytes: usize, dims: fn(usize) -> Vec<usize>) -> Statistics {
    let mut options = Options::default();
    options.compile_cache_bytes = cache_bytes;
    let runtime = Runtime::new(options).unwrap();
    let negate = runtime.load_text(NEGATE).unwrap().default_function().unwrap();
    assert_flat("shapes", count, cache_bytes + (1 << 20), |turn| {
        let dims = dims(turn);
        let ones = Tensor::from_slice(&dims, &[1.0f32].repeat(dims.iter().product())).unwrap();
        let outputs = negate.call([("arg0", ones)]).unwrap();
        assert_eq!(outputs["result0"].as_slice::<f32>().unwrap().last(), Some(&-1.0));
    });
    assert_eq!(runtime.statistics().compilations, count as u64);
    runtime.statistics()
}

const NEGATE: &str = r#"func.func @main(%x: tensor<*xf32>) -> tensor<*xf32> {
  "tf.TPUReplicateMetadata"() {_tpu_replicate = "c", num_replicas = 1 : i64} : () -> ()
  %y = "tf.Neg"(%x) {_tpu_replicate = "c"} : (tensor<*xf32>) -> tensor<*xf32>
  return %y : tensor<*xf32>
}"#;

/// The model has variables, a cluster, and a `BatchFunction` with a thread of its own.
fn load_and_call(runtime: &Runtime) {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/models/tpu_call/saved_model");
    let function = runtime.load(path).unwrap().default_function().unwrap();
    function.call([("x", Tensor::from_slice(&[1, 3], &[1.0f32; 3]).unwrap())]).unwrap();
}

/// Compares the process after a tenth of the turns and after all. The heap may differ by `slack`.
fn assert_flat(what: &str, turns: usize, slack: usize, mut turn: impl FnMut(usize)) {
    (0..turns / 10).for_each(&mut turn);
    let before = Usage::now();
    (turns / 10..turns).for_each(&mut turn);
    let is_flat = |after: Usage| {
        after.heap <= before.heap + slack
            && after.code <= before.code + slack
            && after.threads <= before.threads
    };
    // Threads end a little after whatever owned them is dropped.
    let pause = |_: &_| std::thread::sleep(Duration::from_millis(50));
    let settles = (0..200).inspect(pause).any(|_| is_flat(Usage::now()));
    println!("{turns} {what}: {before:?} to {:?}", Usage::now());
    assert!(settles, "the process grew");
}

#[derive(Debug)]
struct Usage {
    heap: usize,
    /// Bytes mapped as executable, which generated code is.
    code: usize,
    threads: usize,
}

impl Usage {
    fn now() -> Self {
        let heap = HEAP.load(Ordering::Relaxed);
        let maps = std::fs::read_to_string("/proc/self/maps").unwrap();
        let size = |line: &str| {
            let mut ends =
                line.split(['-', ' ']).map(|end| usize::from_str_radix(end, 16).unwrap());
            ends.next().unwrap().abs_diff(ends.next().unwrap())
        };
        let code = maps.lines().filter(|line| line.contains("xp ")).map(size).sum();
        Self { heap, code, threads: std::fs::read_dir("/proc/self/task").unwrap().count() }
    }
}

static HEAP: AtomicUsize = AtomicUsize::new(0);

#[global_allocator]
static COUNTING: Counting = Counting;

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HEAP.fetch_add(layout.size(), Ordering::Relaxed);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HEAP.fetch_sub(layout.size(), Ordering::Relaxed);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}
