//! Choosing a device, and whole programs on a PJRT plugin.

use parking_lot::{Mutex, MutexGuard};
use systole::{DeviceChoice, ErrorKind, Tensor};

use crate::command::{assert_fails, folder_with, systole};
use crate::programs::{Loaded, accumulate, matrix, options, refused, replicated, vector};

#[test]
fn a_plugin_that_cannot_be_used_is_an_error() {
    let folder = folder_with("func.func @main() { return }", &[]);
    for file in ["absent.so", "model.mlir"] {
        let output =
            systole(folder.path(), &["run", "model.mlir", "--device", &format!("pjrt:{file}")]);
        assert_fails(output, 1, &["cannot use the PJRT plugin", file]);
    }
}

/// One test runs at a time, so that the one that measures memory measures only its own.
fn on_plugin(cores: usize, text: &str) -> (Loaded, MutexGuard<'static, ()>) {
    static TURN: Mutex<()> = Mutex::new(());
    let (turn, path) = (TURN.lock(), std::env::var_os("SYSTOLE_PJRT_PLUGIN").unwrap());
    let options =
        options(|it| (it.device, it.cores) = (DeviceChoice::Pjrt(path.into()), Some(cores)));
    (Loaded::with(options, text).unwrap(), turn)
}

#[test]
#[ignore = "needs SYSTOLE_PJRT_PLUGIN"]
fn pjrt_keeps_variables_on_the_cores_it_was_asked_for() {
    let (loaded, _turn) = on_plugin(7, &accumulate(7));
    let (loaded, x) = (loaded.holding(&[0.0]), [matrix(7, &[1.0; 7])]);
    assert!(loaded.runtime.device().starts_with("7 cpu cores through PJRT"));
    loaded.run(&x);
    let transfers = loaded.runtime.statistics().variable_transfers;
    loaded.function.warm_up([("x", x[0].clone())]).unwrap();
    assert_eq!(loaded.run(&x), [-1.0; 7]);
    assert_eq!(loaded.runtime.statistics().variable_transfers, transfers);
    assert_eq!(loaded.held(), [14.0]);
}

#[test]
#[ignore = "needs SYSTOLE_PJRT_PLUGIN"]
fn pjrt_says_that_a_variable_was_lost_to_a_failed_call() {
    let checked = r#"%checked = "tf.CheckNumerics"(%joined) {message = "bad"} : (T) -> T
                     return %checked"#;
    let (loaded, _turn) = on_plugin(2, &accumulate(2).replace("return %joined", checked));
    let (loaded, good) = (loaded.holding(&[0.0]), [matrix(2, &[1.0, 2.0])]);
    loaded.run(&good);
    refused(loaded.call(&[matrix(2, &[1.0, f32::NAN])]), &["bad"]);
    assert_eq!(refused(loaded.call(&good), &["'arg1' was lost"]).kind(), ErrorKind::Device);
    refused(loaded.model.variable("arg1"), &["'arg1' was lost"]);
    loaded.model.set_variable("arg1", vector(&[1.0_f32])).unwrap();
    loaded.run(&good);
    assert_eq!(loaded.held(), [4.0]);
}

#[test]
#[ignore = "needs SYSTOLE_PJRT_PLUGIN"]
fn pjrt_refuses_host_transfers_by_name() {
    let body = r#""tf.OutfeedEnqueueTuple"(%x) : (T) -> () loc("report")
                  %y = "tf.Neg"(%x) : (T) -> T"#;
    let (loaded, _turn) = on_plugin(1, &replicated(1, body));
    let error = refused(loaded.holding(&[0.0]).call(&[matrix(1, &[1.0])]), &["report", "outfeed"]);
    assert_eq!(error.kind(), ErrorKind::Unsupported);
}

#[test]
#[ignore = "needs SYSTOLE_PJRT_PLUGIN"]
#[cfg(target_env = "gnu")]
fn pjrt_does_not_grow_in_ten_thousand_steps() {
    unsafe extern "C" {
        safe fn mallinfo2() -> Heap;
    }
    #[repr(C)]
    struct Heap {
        before: [usize; 4],
        mapped: usize,
        between: [usize; 2],
        in_use: usize,
        after: [usize; 2],
    }

    let (loaded, _turn) = on_plugin(2, &accumulate(2));
    let (loaded, x): (_, [Tensor; 1]) = (loaded.holding(&[0.0; 64]), [matrix(2, &[1.0; 128])]);
    let [before, after] = [500, 10_000].map(|steps| {
        (0..steps).for_each(|_| drop(loaded.run(&x)));
        let heap = mallinfo2();
        heap.mapped + heap.in_use
    });
    // Less than the smallest allocation on each step.
    assert!(after < before + 10_000 * 16, "the heap grew from {before} to {after} bytes");
    assert_eq!(loaded.held(), [21_000.0; 64]);
}
