//! Which runs, calls and replicas draw the same random numbers.

use systole::{Options, Tensor};

use crate::command::{folder_with, stdout, systole};
use crate::programs::{Loaded, options, replicated, vector};

const SEEDS: &str = "{seed = 3 : i64, seed2 = 7 : i64}";

/// Defines `%y`: `%x` plus noise.
fn noisy(seeds: &str) -> String {
    format!(
        r#"%shape = "tf.Shape"(%x) : (T) -> tensor<?xi32>
           %noise = "tf.RandomUniform"(%shape) {seeds} : (tensor<?xi32>) -> T
           %y = "tf.AddV2"(%x, %noise) : (T, T) -> T"#
    )
}

/// It fails after it has drawn, if `%x` has a NaN.
fn on_host(seeds: &str) -> String {
    format!(
        r#"func.func @main(%x: T) -> T {{
             {}
             %z = "tf.CheckNumerics"(%y) {{message = ""}} : (T) -> T
             return %z : T
           }}"#,
        noisy(seeds)
    )
}

/// Two numbers from each of two calls.
fn two_calls(options: Options, text: &str) -> Vec<f32> {
    let loaded = Loaded::with(options, text).unwrap();
    let loaded =
        if loaded.function.variables().is_empty() { loaded } else { loaded.holding(&[0.]) };
    [(); 2].iter().flat_map(|()| loaded.run(&[vector(&[0f32; 2])])).collect()
}

fn are_distinct(numbers: &[f32]) -> bool {
    (0..numbers.len()).all(|at| !numbers[..at].contains(&numbers[at]))
}

#[test]
fn seeds_or_the_option_repeat_a_run_but_no_call_or_replica() {
    let in_cluster = |seeds: &str| replicated(2, &noisy(seeds));
    for program in [on_host as fn(&str) -> String, in_cluster] {
        let run = |seeds, seed| two_calls(options(|o| o.seed = seed), &program(seeds));
        let (seeded, fixed) = (run(SEEDS, None), run("", Some(1)));
        assert_eq!(seeded, run(SEEDS, None));
        assert_eq!(seeded, run(SEEDS, Some(1)));
        assert_eq!(fixed, run("", Some(1)));
        let other_seeds = run("{seed = 3 : i64, seed2 = 8 : i64}", None);
        let all = [seeded, fixed, other_seeds, run("", Some(2))].concat();
        assert!(are_distinct(&all), "{all:?}");
        assert_ne!(run("", None), run("", None));
    }
}

#[test]
fn a_resumed_run_draws_what_an_unbroken_one_would() {
    let folder = tempfile::tempdir().unwrap();
    let (prefix, zeros) = (folder.path().join("state"), [vector(&[0f32; 2])]);
    for text in [SEEDS, ""].map(|seeds| [on_host(seeds), replicated(2, &noisy(seeds))]).concat() {
        let load = || {
            let loaded = Loaded::with(options(|o| o.seed = Some(1)), &text).unwrap();
            if loaded.function.variables().is_empty() { loaded } else { loaded.holding(&[0.]) }
        };
        let (unbroken, resumed) = (load(), load());
        unbroken.run(&zeros);
        unbroken.model.save_variables(&prefix).unwrap();
        resumed.model.restore_variables(&prefix).unwrap();
        assert_eq!(resumed.run(&zeros), unbroken.run(&zeros));
    }
}

#[test]
fn a_seeded_op_follows_tensorflow_from_call_to_call() {
    // Of two calls of tf.raw_ops.RandomUniform(shape=[2], seed=3, seed2=7).
    assert_eq!(
        two_calls(Options::default(), &on_host(SEEDS)),
        [0.7300215, 0.5961578, 0.756536, 0.9552729]
    );
}

#[test]
fn a_warm_up_or_a_failed_call_shifts_nothing() {
    for seeds in [SEEDS, ""] {
        let (text, options) = (on_host(seeds), options(|o| o.seed = Some(1)));
        let (loaded, zeros) = (Loaded::with(options.clone(), &text).unwrap(), vector(&[0f32; 2]));
        let mut numbers = loaded.run(std::slice::from_ref(&zeros));
        loaded.function.warm_up([("arg0", zeros.clone())]).unwrap();
        loaded.call(&[vector(&[f32::NAN; 5])]).unwrap_err();
        numbers.extend(loaded.run(&[zeros]));
        assert_eq!(numbers, two_calls(options, &text));
    }
}

#[test]
fn calls_side_by_side_share_out_one_sequence() {
    let draw =
        |loaded: &Loaded| Vec::from_iter((0..50).map(|_| loaded.run(&[Tensor::scalar(0f32)])[0]));
    let (shared, alone) = (Loaded::new(&on_host(SEEDS)), Loaded::new(&on_host(SEEDS)));
    let together = std::thread::scope(|scope| {
        [(); 2].map(|()| scope.spawn(|| draw(&shared))).map(|thread| thread.join().unwrap())
    });
    let [mut together, mut in_turn] = [together.concat(), [draw(&alone), draw(&alone)].concat()];
    together.sort_by(f32::total_cmp);
    in_turn.sort_by(f32::total_cmp);
    assert_eq!(together, in_turn);
}

#[test]
fn the_command_takes_a_seed_and_compares_with_one_stream() {
    let folder = folder_with(&on_host(""), &[("arg0", vector(&[0f32; 8]))]);
    let command = |name, flags: &[&str]| {
        stdout(systole(
            folder.path(),
            &[&[name, "model.mlir", "--inputs", "in.npz"], flags].concat(),
        ))
    };
    assert_eq!(command("run", &["--seed", "5"]), command("run", &["--seed", "5"]));
    assert_ne!(command("run", &[]), command("run", &[]));
    assert!(command("compare", &["--steps", "2"]).contains("0 of 8"));
}
