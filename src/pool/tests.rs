use std::hint::black_box;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Barrier;

use super::*;

#[test]
fn nested_calls_from_many_threads_run_each_task_once() {
    for threads in [1, 2, 5] {
        let pool = Pool::new(threads);
        let runs: Vec<AtomicUsize> = (0..3 * 20 * 7).map(|_| AtomicUsize::new(0)).collect();
        let call = |caller: usize| {
            pool.for_each(20, &|outer| {
                pool.for_each(7, &|inner| {
                    runs[(caller * 20 + outer) * 7 + inner].fetch_add(1, Ordering::Relaxed);
                });
            });
        };
        thread::scope(|scope| (0..3).for_each(|caller| drop(scope.spawn(move || call(caller)))));
        assert!(runs.iter().all(|count| count.load(Ordering::Relaxed) == 1));
    }
}

#[test]
fn threads_that_keep_pace_each_take_the_same_run_of_tasks() {
    let (pool, both, caller) = (Pool::new(2), Barrier::new(2), thread::current().id());
    for _ in 0..10 {
        let taken_by_caller = Mutex::new(Vec::new());
        pool.for_each(8, &|task| {
            both.wait();
            if thread::current().id() == caller {
                taken_by_caller.lock().push(task);
            }
        });
        assert_eq!(taken_by_caller.into_inner(), [0, 1, 2, 3]);
    }
}

#[test]
fn a_waiting_caller_helps_with_nested_jobs() {
    let (pool, both, caller) = (Pool::new(2), Barrier::new(2), thread::current().id());
    let helped = AtomicUsize::new(0);
    pool.for_each(2, &|_| {
        both.wait();
        if thread::current().id() != caller {
            pool.for_each(2, &|_| {
                both.wait();
                helped.fetch_add(usize::from(thread::current().id() == caller), Ordering::Relaxed);
            });
        }
    });
    assert_eq!(helped.into_inner(), 1);
}

#[test]
fn a_panic_on_a_worker_reaches_the_caller_and_spares_the_pool() {
    let (pool, both, caller) = (Pool::new(2), Barrier::new(2), thread::current().id());
    for _ in 0..2 {
        let fail_on_worker = |_| {
            both.wait();
            assert!(thread::current().id() == caller, "on a worker");
        };
        let panic = catch_unwind(AssertUnwindSafe(|| pool.for_each(2, &fail_on_worker)));
        assert_eq!(panic.unwrap_err().downcast_ref(), Some(&"on a worker"));
    }
}

#[test]
fn workers_start_late_and_end_with_the_pool() {
    let pool = Pool::new(3);
    let shared = Arc::downgrade(&pool.shared);
    pool.for_each(1, &|_| ());
    assert_eq!(shared.strong_count(), 1);
    pool.for_each(2, &|_| ());
    assert_eq!(shared.strong_count(), 3);
    drop(pool);
    assert_eq!(shared.strong_count(), 0);
}

#[test]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn workers_treat_subnormals_as_the_caller_does() {
    let (pool, both) = (Pool::new(2), Barrier::new(2));
    let expect_flushed = |expected: bool| {
        pool.for_each(2, &|_| {
            both.wait();
            assert_eq!(black_box(black_box(f32::MIN_POSITIVE) / 2.0).to_bits() == 0, expected);
        });
    };
    let guard = FlushSubnormals::set(true);
    expect_flushed(true);
    drop(guard);
    expect_flushed(false);
}
