use systole::{ErrorKind, Options, Tensor};

use crate::programs::{Loaded, floats, matrix, refused, replicated, vector};

const ONE_CORE: &str =
    r#""tf.TPUReplicateMetadata"() {_tpu_replicate = "c", num_replicas = 1 : i64} : () -> ()"#;
const DEQUEUE: &str = r#"%y = "tf.OutfeedDequeue"() {device_ordinal = 0 : i64, dtype = f32, shape = #tf_type.shape<2>} : () -> tensor<2xf32>"#;

#[test]
fn feeds_may_be_written_in_any_order() {
    let loaded = Loaded::new(&format!(
        r#"func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {{
             {DEQUEUE}
             {ONE_CORE}
             %fed = "tf.InfeedDequeue"() {{_tpu_replicate = "c", shape = #tf_type.shape<2>}} : () -> tensor<2xf32>
             %negated = "tf.Neg"(%fed) {{_tpu_replicate = "c"}} : (tensor<2xf32>) -> tensor<2xf32>
             "tf.OutfeedEnqueue"(%negated) {{_tpu_replicate = "c"}} : (tensor<2xf32>) -> ()
             "tf.InfeedEnqueue"(%x) {{device_ordinal = 0 : i64, shape = #tf_type.shape<2>}} : (tensor<2xf32>) -> ()
             return %y : tensor<2xf32>
           }}"#
    ));
    assert_eq!(loaded.run(&[vector(&[1.0f32, 2.0])]), [-1.0, -2.0]);
}

#[test]
fn waiting_for_what_nobody_sends_is_an_error() {
    let loaded = Loaded::new(&format!(
        "func.func @main() -> tensor<2xf32> {{ {DEQUEUE}\nreturn %y : tensor<2xf32> }}"
    ));
    refused(loaded.call(&[]), &["nothing can proceed", "OutfeedDequeue", "outfeed"]);
}

#[test]
fn each_replica_has_its_own_round_trip_to_the_host() {
    let body = r#"%doubled = "tf.AddV2"(%x, %x) : (T, T) -> T
                  %sized = "tf.EnsureShape"(%doubled) {shape = #tf_type.shape<1>} : (T) -> tensor<1xf32>
                  %squared = "tf.Square"(%sized) {_xla_outside_compilation = "host"} : (tensor<1xf32>) -> tensor<1xf32>
                  %y = "tf.Sub"(%squared, %x) : (tensor<1xf32>, T) -> T"#;
    let loaded = Loaded::new(&replicated(3, body)).holding(&[0.0]);
    assert_eq!(loaded.run(&[matrix(3, &[1.0, 2.0, 3.0])]), [3.0, 14.0, 33.0]);
}

#[test]
fn a_host_loop_may_change_shapes() {
    let loaded = Loaded::new(
        r#"func.func @main(%x: T, %limit: I) -> T {
             %axis = "tf.Const"() {value = dense<0> : I} : () -> I
             %grown = "tf.WhileRegion"(%x) ({
             ^bb0(%now: T):
               %size = "tf.Size"(%now) : (T) -> I
               %again = "tf.Less"(%size, %limit) : (I, I) -> B
               "tf.Yield"(%again) : (B) -> ()
             }, {
             ^bb0(%now: T):
               %negated = "tf.Neg"(%now) : (T) -> T
               %next = "tf.ConcatV2"(%now, %negated, %axis) : (T, T, I) -> T
               "tf.Yield"(%next) : (T) -> ()
             }) {is_stateless = true} : (T) -> T
             return %grown : T
           }"#,
    );
    assert_eq!(loaded.run(&[vector(&[1.0f32]), Tensor::scalar(3)]), [1.0, -1.0, -1.0, 1.0]);
}

#[test]
fn the_host_refuses_an_index_that_a_core_clamps() {
    let program = |metadata: &str, mark: &str| {
        Loaded::new(&format!(
            r#"func.func @main(%x: T, %index: I) -> T {{
                 {metadata}
                 %y = "tf.Gather"(%x, %index) {{{mark}}} : (T, I) -> T
                 return %y : T
               }}"#
        ))
    };
    let inputs = [vector(&[1.0f32, 2.0]), Tensor::scalar(5)];
    assert_eq!(program(ONE_CORE, r#"_tpu_replicate = "c""#).run(&inputs), [2.0]);
    refused(program("", "").call(&inputs), &["Gather"]);
}

/// Adds up the rows that `x[i : i + 2]` holds, for each even `i` below `end`, then adds `x[last]`.
const CHUNKS: &str = r#"func.func @main(%x: T, %end: I, %last: I) -> T {
  %zero = "tf.Const"() {value = dense<0> : I} : () -> I
  %two = "tf.Const"() {value = dense<2> : I} : () -> I
  %step = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %start = "tf.Gather"(%x, %last) : (T, I) -> T
  %sum:2 = "tf.WhileRegion"(%zero, %start) ({
  ^bb0(%i: I, %total: T):
    %again = "tf.Less"(%i, %end) : (I, I) -> B
    "tf.Yield"(%again) : (B) -> ()
  }, {
  ^bb0(%i: I, %total: T):
    %j = "tf.AddV2"(%i, %two) : (I, I) -> I
    %from = "tf.Pack"(%i) : (I) -> tensor<1xi32>
    %to = "tf.Pack"(%j) : (I) -> tensor<1xi32>
    %chunk = "tf.StridedSlice"(%x, %from, %to, %step) : (T, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> T
    %part = "tf.Sum"(%chunk, %zero) : (T, I) -> T
    %next = "tf.AddV2"(%total, %part) : (T, T) -> T
    "tf.Yield"(%j, %next) : (I, T) -> ()
  }) {is_stateless = true} : (I, T) -> (I, T)
  return %sum#1 : T
}"#;

fn chunks(end: i32, last: i32) -> [Tensor; 3] {
    [vector(&[1.0f32, 2.0, 4.0]), Tensor::scalar(end), Tensor::scalar(last)]
}

#[test]
fn a_launch_that_failed_is_not_tried_again_unless_the_call_was_at_fault() {
    let loaded = Loaded::new(CHUNKS);
    let launches_of = |end, expected: f32| {
        let before = loaded.runtime.statistics().host_launches;
        assert_eq!(loaded.run(&chunks(end, 0)), [expected]);
        loaded.runtime.statistics().host_launches - before
    };
    assert_eq!(launches_of(2, 4.0), 1);
    refused(loaded.call(&chunks(2, 9)), &["Gather", "9"]);
    assert_eq!(launches_of(2, 4.0), 1);

    let (first, second) = (launches_of(3, 8.0), launches_of(3, 8.0));
    assert!(second > 1, "the loop's body is still compiled");
    assert_eq!(first, second + 1);
}

#[test]
fn a_fallback_needs_no_warm_up() {
    let loaded = Loaded::new(CHUNKS);
    assert_eq!(loaded.run(&chunks(2, 0)), [4.0]);
    loaded.model.forbid_compiling();
    assert_eq!(refused(loaded.call(&chunks(2, 9)), &["Gather"]).kind(), ErrorKind::InvalidArgument);
    assert_eq!(loaded.run(&chunks(3, 0)), [8.0]);
}

#[test]
fn a_write_is_seen_through_another_handle() {
    let loaded = Loaded::new(
        r#"func.func @main(%x: T) -> T {
             %a = "tf.VarHandleOp"() {shared_name = "v"} : () -> tensor<!tf_type.resource<T>>
             %b = "tf.VarHandleOp"() {shared_name = "v", debug_name = "again"} : () -> tensor<!tf_type.resource<T>>
             %y = "tf.Neg"(%x) : (T) -> T
             "tf.AssignVariableOp"(%a, %y) : (tensor<!tf_type.resource<T>>, T) -> ()
             %z = "tf.ReadVariableOp"(%b) : (tensor<!tf_type.resource<T>>) -> T
             %sum = "tf.AddV2"(%z, %y) : (T, T) -> T
             return %sum : T
           }"#,
    );
    for x in [1.0f32, 2.0] {
        assert_eq!(loaded.run(&[vector(&[x])]), [-2.0 * x]);
    }
}

#[test]
fn a_branch_that_is_not_taken_gives_no_variable_a_value() {
    let loaded = Loaded::new(
        r#"func.func @main(%flag: B, %v: V, %x: T) {
             "tf.IfRegion"(%flag) ({
               "tf.AssignVariableOp"(%v, %x) : (V, T) -> ()
               "tf.Yield"() : () -> ()
             }, {
               "tf.Yield"() : () -> ()
             }) {is_stateless = false} : (B) -> ()
             return
           }"#,
    );
    loaded.call(&[Tensor::scalar(false), vector(&[3.0f32])]).unwrap();
    refused(loaded.model.variable("arg1"), &["before it has a value"]);
    loaded.call(&[Tensor::scalar(true), vector(&[3.0f32])]).unwrap();
    assert_eq!(floats(&loaded.model.variable("arg1").unwrap()), [3.0]);
}

#[test]
fn an_unclaimed_attribute_is_refused_though_its_op_could_be_folded() {
    let with = |mark: &str, attribute: &str| {
        let metadata = if mark.is_empty() { "" } else { ONE_CORE };
        let text = format!(
            r#"func.func @main() -> T {{
                 {metadata}
                 %x = "tf.Const"() {{value = dense<[1.0, 2.0]> : tensor<2xf32>}} : () -> tensor<2xf32>
                 %top:2 = "tf.ApproxTopK"(%x) {{{mark} k = 1 : i64, {attribute}}}
                   : (tensor<2xf32>) -> (T, tensor<*xi32>)
                 return %top#0 : T
               }}"#
        );
        Loaded::with(Options::default(), &text)
    };
    for mark in ["", r#"_tpu_replicate = "c","#] {
        for harmless in ["aggregate_to_topk = true", "recall_target = 0.5 : f32"] {
            assert_eq!(with(mark, harmless).unwrap().run(&[]), [2.0]);
        }
        refused(with(mark, "aggregate_to_topk = false"), &["ApproxTopK", "'aggregate_to_topk'"]);
        refused(with(mark, "backwards = false"), &["ApproxTopK", "'backwards'"]);
    }
}

/// Keeps the first `%x[0]` elements of each replica's row as `%real`.
const UNEVEN: &str = r#"%zero = "tf.Const"() {value = dense<0> : I} : () -> I
    %first = "tf.GatherV2"(%x, %zero, %zero) : (T, I, I) -> T
    %count = "tf.Cast"(%first) : (T) -> I
    %real = "tf.XlaSetDynamicDimensionSize"(%x, %zero, %count) : (T, I, I) -> T
"#;

#[test]
fn the_host_sees_and_gives_only_the_real_elements_of_a_dynamic_size() {
    let body = r#"%sums = "tf.Cumsum"(%real, %zero) {reverse = true, _xla_outside_compilation = "host"} : (T, I) -> T
                  %y = "tf.Mean"(%sums, %zero) {keep_dims = true} : (T, I) -> T"#;
    let loaded = Loaded::new(&replicated(2, &(UNEVEN.to_owned() + body))).holding(&[0.0]);
    assert_eq!(loaded.run(&[matrix(2, &[2.0, 5.0, 100.0, 3.0, 6.0, 9.0])]), [6.0, 14.0]);
}

#[test]
fn a_caller_lends_its_variables_and_runs_the_ops_that_are_marked() {
    let loaded = Loaded::new(
        r#"func.func @main(%x: T, %total: V, %table: V) -> T {
             %y = "tf.Anything"(%table, %x) {_host_callback = 7 : i64} : (V, T) -> T
             "tf.AssignAddVariableOp"(%total, %y) : (V, T) -> ()
             return %y : T
           }"#,
    )
    .holding(&[100.0]);
    let mut variables = [Some(vector(&[1f32])), None];
    let answer = |number, operands: Vec<Tensor>| {
        assert_eq!((number, &operands[0]), (7, &Tensor::scalar(1i64)));
        Ok(vec![vector(&[floats(&operands[1])[0] * 2.0])])
    };
    let results = loaded.function.call_hosted([vector(&[3f32])], &mut variables, answer);
    assert_eq!(results.unwrap(), [vector(&[6f32])]);
    assert_eq!(variables, [Some(vector(&[7f32])), None]);

    let fail = |_, _| Err("no answer".into());
    let error = loaded.function.call_hosted([vector(&[3f32])], &mut variables, fail).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Callback);
    assert_eq!(variables, [Some(vector(&[7f32])), None]);
    assert_eq!(loaded.held(), [100.0]);
    refused(loaded.call(&[vector(&[3f32])]), &["tf.Anything", "only the program that traced"]);
}
