use systole::ErrorKind;

use crate::programs::{Loaded, matrix, options, refused, replicated, sum_over, vector};

#[test]
fn many_replicas_all_reduce_on_one_thread() {
    let text = replicated(256, &(sum_over(256) + r#"%y = "tf.Sub"(%sum, %x) : (T, T) -> T"#));
    let loaded = Loaded::with(options(|o| o.threads = Some(1)), &text).unwrap().holding(&[0.0]);
    let own: Vec<f32> = (0..256u16).map(f32::from).collect();
    let others: Vec<f32> = own.iter().map(|own| 255.0 * 128.0 - own).collect();
    assert_eq!(loaded.run(&[vector(&own)]), others);
    assert_eq!(loaded.runtime.statistics().launches, 1);
}

#[test]
fn results_do_not_depend_on_the_thread_count() {
    let body = sum_over(4)
        + r#"%product = "tf.MatMul"(%sum, %x) {transpose_b = true} : (T, T) -> T
             %shares = "tf.Softmax"(%product) : (T) -> T
             %total = "tf.L2Loss"(%x) : (T) -> T
             %y = "tf.Mul"(%shares, %total) : (T, T) -> T"#;
    let mut random = fastrand::Rng::with_seed(1);
    let values: Vec<f32> = (0..4 * 150 * 700).map(|_| random.f32() * 0.1).collect();
    let input = [matrix(4, &values).reshape(&[4, 150, 700]).unwrap()];
    let [one, others @ ..] = [1, 2, 3, 8].map(|threads| {
        let loaded = Loaded::with(options(|o| o.threads = Some(threads)), &replicated(4, &body));
        loaded.unwrap().holding(&[0.0]).call(&input).unwrap()["result0"].clone()
    });
    assert!(others.iter().all(|other| *other == one));
}

#[test]
fn a_replica_that_skips_a_collective_is_named() {
    let body = format!(
        r#"%zero = "tf.Const"() {{value = dense<0.0> : tensor<f32>}} : () -> tensor<f32>
           %joins = "tf.Greater"(%x, %zero) : (T, tensor<f32>) -> B
           %y = "tf.IfRegion"(%joins) ({{
             {}
             "tf.Yield"(%sum) : (T) -> ()
           }}, {{
             "tf.Yield"(%x) : (T) -> ()
           }}) {{is_stateless = false}} : (B) -> T"#,
        sum_over(3)
    );
    let loaded = Loaded::new(&replicated(3, &body)).holding(&[0.0]);
    refused(loaded.call(&[vector(&[1.0f32, 2.0, -3.0])]), &["replica 2", "CrossReplicaSum"]);
    assert_eq!(loaded.run(&[vector(&[1.0f32, 2.0, 3.0])]), [6.0; 3]);
}

#[test]
fn too_few_cores_are_refused_and_spare_ones_are_not() {
    let text = replicated(4, r#"%y = "tf.Neg"(%x) : (T) -> T"#);
    let error =
        refused(Loaded::with(options(|o| o.cores = Some(3)), &text), &["4 replicas", "has 3"]);
    assert_eq!(error.kind(), ErrorKind::ResourceExhausted);
    let loaded = Loaded::with(options(|o| o.cores = Some(7)), &text).unwrap().holding(&[0.0]);
    assert_eq!(loaded.run(&[vector(&[1.0f32, 2.0, 3.0, 4.0])]), [-1.0, -2.0, -3.0, -4.0]);
}

#[test]
fn each_replica_keeps_its_own_copy_of_a_packed_variable() {
    let body = r#""tf.AssignAddVariableOp"(%v, %x) : (V, T) -> ()
                  %y = "tf.ReadVariableOp"(%v) : (V) -> T"#;
    let loaded = Loaded::new(&replicated(2, body)).holding(&[10.0]);
    let input = [matrix(2, &[1.0, 2.0])];
    assert_eq!(loaded.run(&input), [11.0, 12.0]);
    assert_eq!(loaded.run(&input), [12.0, 14.0]);
    assert_eq!(loaded.held(), [12.0]);
    assert_eq!(loaded.holding(&[0.0]).run(&input), [1.0, 2.0]);
}
