//! The device API. The contract holds on the emulator and on a PJRT plugin alike.

use std::time::{Duration, Instant};

use systole::{
    Array, CompileOptions, DType, Device, DeviceChoice, ErrorKind, Executable, Generation,
    HostChannel, MemoryKind, Options, Port, Runtime, Tensor,
};

use crate::programs::{expand, floats, matrix, options, refused, vector};

macro_rules! on_every_device {
    ($($test:ident),+ $(,)?) => {
        mod emulator {
            $(#[test] fn $test() { super::$test(&super::open(systole::DeviceChoice::Emulator)) })+
        }

        mod pjrt {
            $(#[test] #[ignore = "needs SYSTOLE_PJRT_PLUGIN"] fn $test() { super::$test(&super::plugin()) })+
        }
    };
}

on_every_device! {
    results_stay_on_the_core_and_feed_the_next_launch,
    a_donated_array_says_so_and_its_copy_lives_on,
    an_array_may_be_donated_and_read_by_one_launch,
    a_refused_launch_takes_nothing,
    replicas_run_on_the_cores_they_were_given,
    memory_is_counted_for_each_core,
    a_launch_can_be_awaited,
    open_sizes_are_given_when_compiling,
    each_core_has_its_shard,
    uneven_shards_are_padded,
}

fn open(choice: DeviceChoice) -> Device {
    Device::new(options(|it| (it.device, it.cores) = (choice, Some(4)))).unwrap()
}

fn plugin() -> Device {
    open(DeviceChoice::Pjrt(std::env::var_os("SYSTOLE_PJRT_PLUGIN").unwrap().into()))
}

fn emulator() -> Device {
    open(DeviceChoice::Emulator)
}

/// In `text`, `P` is a pair of floats.
fn pairs(text: &str) -> String {
    text.replace(": P", ": tensor<2xf32>")
        .replace("(P", "(tensor<2xf32>")
        .replace("> P", "> tensor<2xf32>")
}

const ACCUMULATE: &str = "func.func @main(%total: P {tf.aliasing_output = 0 : i32}, %x: P) -> P {
  %sum = stablehlo.add %total, %x : P
  return %sum : P
}";

fn accumulator(device: &Device) -> Executable {
    device.compile(pairs(ACCUMULATE)).unwrap()
}

fn put(device: &Device, values: [f32; 2], core: usize) -> Array {
    device.put(vector(&values), core).unwrap()
}

fn read(array: &Array) -> Vec<f32> {
    floats(&array.to_tensor().unwrap())
}

fn results_stay_on_the_core_and_feed_the_next_launch(device: &Device) {
    let (add, x) = (accumulator(device), put(device, [1.0, 2.0], 0));
    let mut total = put(device, [0.0, 0.0], 0);
    for _ in 0..3 {
        total = add.launch([&total, &x]).wait().unwrap().remove(0);
    }
    let statistics = device.statistics();
    assert_eq!(
        (statistics.launches, statistics.bytes_to_device, statistics.bytes_to_host),
        (3, 16, 0)
    );
    assert_eq!((read(&total), read(&x)), (vec![3.0, 6.0], vec![1.0, 2.0]));
}

fn a_donated_array_says_so_and_its_copy_lives_on(device: &Device) {
    let (add, x) = (accumulator(device), put(device, [1.0, 2.0], 0));
    let total = put(device, [10.0, 20.0], 0);
    let (clone, copy, tensor) =
        (total.clone(), total.copy_to(0).unwrap(), total.to_tensor().unwrap());
    assert_eq!(read(&add.launch([&total, &x]).wait().unwrap()[0]), [11.0, 22.0]);

    assert!(total.is_deleted() && !x.is_deleted());
    refused(clone.to_tensor(), &["donated", "'main'"]);
    refused(total.copy_to(1), &["donated"]);
    refused(add.launch([&x, &total]).wait(), &["argument 1", "donated"]);
    assert_eq!((read(&copy), floats(&tensor)), (vec![10.0, 20.0], vec![10.0, 20.0]));
    assert_eq!(read(&x), [1.0, 2.0]);
}

fn an_array_may_be_donated_and_read_by_one_launch(device: &Device) {
    let x = put(device, [1.0, 2.0], 0);
    assert_eq!(read(&accumulator(device).launch([&x, &x]).wait().unwrap()[0]), [2.0, 4.0]);
    assert!(x.is_deleted());
}

fn a_refused_launch_takes_nothing(device: &Device) {
    let (add, total) = (accumulator(device), put(device, [1.0, 2.0], 0));
    let deleted = put(device, [0.0; 2], 0);
    deleted.delete();
    for (other, words) in [
        (device.put(vector(&[1.0f32]), 0).unwrap(), &["argument 1", "f32[2]", "f32[1]"][..]),
        (put(device, [0.0; 2], 1), &["core 0", "core 1"]),
        (put(&emulator(), [0.0; 2], 0), &["another device"]),
        (deleted, &["deleted"]),
    ] {
        let error = refused(add.launch([&total, &other]).wait(), words);
        assert_eq!(error.kind(), ErrorKind::InvalidArgument);
    }
    refused(add.launch([&total]).wait(), &["2 arguments", "1"]);
    refused(add.launch([&total, &total]).with_deadline(Instant::now()).wait(), &["timed out"]);
    refused(device.put(Tensor::scalar(0), 4), &["core 4"]);
    assert_eq!(read(&total), [1.0, 2.0]);
}

fn replicas_run_on_the_cores_they_were_given(device: &Device) {
    let text = pairs(
        r#"module attributes {mhlo.num_replicas = 2 : i32} {
          func.func @main(%x: P) -> P {
            %y = "stablehlo.collective_permute"(%x)
              {source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (P) -> P
            return %y : P
          }
        }"#,
    );
    let mut placed = CompileOptions::default();
    placed.cores = Some(vec![3, 1]);
    let swap = device.compile_with(&text, &placed).unwrap();
    let moved = put(device, [1.0, 2.0], 0).copy_to(3).unwrap();
    let results = swap.launch([&moved, &put(device, [3.0, 4.0], 1)]).wait().unwrap();
    let results = Vec::from_iter(results.iter().map(|result| (result.core(), read(result))));
    assert_eq!(results, [(3, vec![3.0, 4.0]), (1, vec![1.0, 2.0])]);

    placed.cores = Some(vec![1, 1]);
    refused(device.compile_with(&text, &placed), &["core 1", "twice"]);
}

fn memory_is_counted_for_each_core(device: &Device) {
    let bytes = |core| device.memory_use(core).unwrap().bytes;
    let (total, x) = (put(device, [0.0; 2], 0), put(device, [1.0; 2], 0));
    let copy = x.copy_to(2).unwrap();
    let sum = accumulator(device).launch([&total, &x]).wait().unwrap();
    assert_eq!([0, 1, 2].map(bytes), [16, 0, 8]);
    copy.delete();
    drop(sum);
    assert_eq!([0, 1, 2].map(bytes), [8, 0, 0]);
    assert_eq!(device.memory_use(0).unwrap().peak_bytes, 16);
}

fn a_launch_can_be_awaited(device: &Device) {
    let (total, x) = (put(device, [1.0, 2.0], 0), put(device, [1.0; 2], 0));
    let launch = accumulator(device).launch([&total, &x]).into_future();
    let results = tokio::runtime::Runtime::new().unwrap().block_on(launch).unwrap();
    assert_eq!(read(&results[0]), [2.0, 3.0]);
}

fn open_sizes_are_given_when_compiling(device: &Device) {
    let text = ACCUMULATE.replace(" P", " tensor<?xf32>");
    refused(device.compile(&text), &["arg0", "input_dims"]);
    let mut sized = CompileOptions::default();
    sized.input_dims = Some(vec![vec![3], vec![3]]);
    let add = device.compile_with(&text, &sized).unwrap();
    assert_eq!(add.outputs()[0].dims(), Some(&[Some(3)][..]));
    let [total, x] = [[1.0f32; 3], [2.0; 3]].map(|values| device.put(vector(&values), 0).unwrap());
    assert_eq!(read(&add.launch([&total, &x]).wait().unwrap()[0]), [3.0; 3]);
}

/// Adds to each row of its first argument the sum of all rows, times a factor for each column.
fn spread_total(rows: usize) -> String {
    let split = r#"mhlo.sharding = "{devices=[2,2]<=[2,2]T(1,0)}""#;
    format!(
        r#"module attributes {{mhlo.num_partitions = 4 : i32}} {{
          func.func @main(%x: M {{{split}, tf.aliasing_output = 0 : i32}},
                          %factors: tensor<2xf32> {{mhlo.sharding = "{{replicated}}"}}) -> (M {{{split}}}) {{
            %zero = stablehlo.constant dense<0.0> : tensor<f32>
            %total = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0]
              : (M, tensor<f32>) -> tensor<2xf32>
            %scaled = stablehlo.multiply %total, %factors : tensor<2xf32>
            %rows = stablehlo.broadcast_in_dim %scaled, dims = [1] : (tensor<2xf32>) -> M
            %y = stablehlo.add %x, %rows : M
            return %y : M
          }}
        }}"#
    )
    .replace('M', &format!("tensor<{rows}x2xf32>"))
}

fn each_core_has_its_shard(device: &Device) {
    let step = device.compile(spread_total(4)).unwrap();
    assert_eq!(step.inputs()[0].dims(), Some(&[Some(2), Some(1)][..]));
    let x = step.split(0, matrix(4, &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0])).unwrap();
    assert_eq!(
        Vec::from_iter(x.iter().map(read)),
        [[1.0, 3.0], [5.0, 7.0], [2.0, 4.0], [6.0, 8.0]]
    );
    let factors = step.split(1, vector(&[1.0f32, 10.0])).unwrap();

    let y = step.launch(x.iter().chain(&factors)).wait().unwrap();
    assert_eq!(Vec::from_iter(y.iter().map(Array::core)), [0, 1, 2, 3]);
    assert_eq!(read(&y[1]), [21.0, 23.0]);
    let expected = [17.0, 202.0, 19.0, 204.0, 21.0, 206.0, 23.0, 208.0];
    assert_eq!(floats(&step.join(0, &y).unwrap()), expected);

    // Shards need not come from one array.
    let mut mixed = y;
    mixed[0] = device.put(matrix(2, &[0.0, 0.0]), 0).unwrap();
    let z = step.launch(mixed.iter().chain(&factors)).wait().unwrap();
    assert_eq!(read(&z[1]), [65.0, 67.0]);
}

fn uneven_shards_are_padded(device: &Device) {
    let step = device.compile(spread_total(3)).unwrap();
    let x = step.split(0, matrix(3, &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0])).unwrap();
    assert_eq!(read(&x[1]), [5.0, 0.0]);
    let y =
        step.launch(x.iter().chain(&step.split(1, vector(&[1.0f32; 2])).unwrap())).wait().unwrap();
    assert_eq!(floats(&step.join(0, &y).unwrap()), [10.0, 14.0, 12.0, 16.0, 14.0, 18.0]);
}

#[test]
fn the_emulator_neither_cuts_nor_joins_between_sharded_steps() {
    let step = emulator().compile(spread_total(4096)).unwrap();
    let whole = matrix(4096, &[0.0; 8192]);
    let address = whole.bytes().as_ptr();
    let (mut x, factors) =
        (step.split(0, whole).unwrap(), step.split(1, vector(&[1.0f32; 2])).unwrap());
    for _ in 0..2 {
        x = step.launch(x.iter().chain(&factors)).wait().unwrap();
        assert_eq!(step.join(0, &x).unwrap().bytes().as_ptr(), address);
    }
}

#[test]
fn a_sharded_function_takes_whole_arrays_on_all_its_cores_or_on_one() {
    for (cores, used) in [(4, [true; 4].as_slice()), (2, &[true, false])] {
        let runtime = Runtime::new(options(|it| it.cores = Some(cores))).unwrap();
        let step = runtime.load_text(&spread_total(2)).unwrap().default_function().unwrap();
        let y =
            step.call_positional([matrix(2, &[1.0, 2.0, 3.0, 4.0]), vector(&[1.0f32; 2])]).unwrap();
        assert_eq!(floats(&y[0]), [5.0, 8.0, 7.0, 10.0]);
        let was_used = |core| runtime.as_device().memory_use(core).unwrap().peak_bytes > 0;
        assert_eq!(Vec::from_iter((0..cores).map(was_used)), used);
    }
}

#[test]
fn the_emulator_updates_a_donated_cache_where_it_lies() {
    let device = emulator();
    let step = device.compile(include_str!("../../../examples/decode.mlir")).unwrap();
    let filled = |dims: [usize; 2]| {
        device.put(Tensor::from_vec(&dims, vec![0.5f32; dims[0] * dims[1]]).unwrap(), 0).unwrap()
    };
    let weights = [filled([64, 32]), filled([32, 96])];
    let scalar = || device.put(Tensor::scalar(0), 0).unwrap();
    let mut state = vec![filled([4096, 32]), filled([4096, 32]), scalar(), scalar()];
    let addresses =
        |state: &[Array]| [0, 1].map(|at| state[at].to_tensor().unwrap().bytes().as_ptr());
    let before = addresses(&state);
    for _ in 0..3 {
        state = step.launch(weights.iter().chain(&state)).wait().unwrap();
        assert_eq!(addresses(&state), before);
    }
    // Each projection is 32 products of halves.
    assert_eq!(read(&state[0])[3 * 32 - 1..][..2], [8.0, 0.5]);
}

/// Three times: sends its value on channel 1, and replaces it with what channel 2 gives.
const CONVERSATION: &str = r#"func.func @main(%start: P {jax.buffer_donor = true}) -> P {
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %last:2 = stablehlo.while(%turn = %zero, %x = %start) : tensor<i32>, tensor<2xf32>
  cond {
    %three = stablehlo.constant dense<3> : tensor<i32>
    %goes_on = stablehlo.compare LT, %turn, %three : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %goes_on : tensor<i1>
  } do {
    %token = stablehlo.after_all : !stablehlo.token
    %sent = "stablehlo.send"(%x, %token)
      {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true}
      : (P, !stablehlo.token) -> !stablehlo.token
    %reply:2 = "stablehlo.recv"(%sent)
      {channel_handle = #stablehlo.channel_handle<handle = 2, type = 3>, is_host_transfer = true}
      : (!stablehlo.token) -> (P, !stablehlo.token)
    %one = stablehlo.constant dense<1> : tensor<i32>
    %next = stablehlo.add %turn, %one : tensor<i32>
    stablehlo.return %next, %reply#0 : tensor<i32>, tensor<2xf32>
  }
  return %last#1 : P
}"#;

const QUESTION: HostChannel = HostChannel::Numbered(1);
const ANSWER: HostChannel = HostChannel::Numbered(2);

#[test]
fn callbacks_run_in_order_and_may_use_the_device() {
    let device = emulator();
    let (talk, add) = (device.compile(pairs(CONVERSATION)).unwrap(), accumulator(&device));
    let (question, heard) = std::sync::mpsc::channel();
    let (start, one) = (put(&device, [0.0, 10.0], 0), put(&device, [1.0; 2], 0));
    refused(talk.launch([&start]).wait(), &["channel 1", "on_send"]);

    let launch = talk.launch([&start]).on_send(QUESTION, |_, message| Ok(question.send(message)?));
    let device = &device;
    let launch = launch.on_receive(ANSWER, move |_| {
        let x = device.put(heard.try_recv()?.remove(0), 0)?;
        Ok(vec![add.launch([&x, &one]).wait()?[0].to_tensor()?])
    });
    assert_eq!(read(&launch.wait().unwrap()[0]), [3.0, 13.0]);
}

#[test]
fn a_callback_that_fails_or_answers_wrongly_fails_the_launch() {
    let device = emulator();
    let talk = device.compile(pairs(CONVERSATION)).unwrap();
    let launch = || talk.launch([&put(&device, [0.0; 2], 0)]).on_send(QUESTION, |_, _| Ok(()));
    let error =
        refused(launch().on_receive(ANSWER, |_| Err("no idea".into())).wait(), &["no idea"]);
    assert_eq!(error.kind(), ErrorKind::Callback);
    refused(launch().on_receive(ANSWER, |_| Ok(vec![Tensor::scalar(1)])).wait(), &["f32[2]"]);
}

#[test]
fn a_deadline_ends_an_endless_launch() {
    let device = emulator();
    let endless = CONVERSATION.replace("compare LT, %turn, %three", "compare EQ, %turn, %turn");
    let launch = device.compile(pairs(&endless)).unwrap().launch([&put(&device, [0.0; 2], 0)]);
    let launch = launch
        .on_send(QUESTION, |_, _| Ok(()))
        .on_receive(ANSWER, |_| Ok(vec![vector(&[0f32; 2])]));
    let outcome = launch.with_deadline(Instant::now() + Duration::from_millis(20)).wait();
    assert_eq!(outcome.unwrap_err().kind(), ErrorKind::DeadlineExceeded);
}

#[test]
fn arrays_must_fit_in_the_chips_memory() {
    let device = Device::new(options(|it| it.tpu = Some(Generation::V5e))).unwrap();
    // Every array shares the one tensor's memory.
    let row = Tensor::from_vec(&[1 << 18], vec![0f32; 1 << 18]).unwrap();
    let arrays = Vec::from_iter((0..20_000).map_while(|_| device.put(row.clone(), 0).ok()));
    let used = device.memory_use(0).unwrap();
    assert_eq!(arrays.len(), used.limit_bytes.unwrap() >> 20);
    let error = refused(device.put(row.clone(), 0), &["out of memory", "core 0", "of f32[262144]"]);
    assert_eq!(error.kind(), ErrorKind::ResourceExhausted);
    device.put(row, 1).unwrap();
    let never = |_: &mut [u8]| unreachable!("there is no room to fill");
    refused(device.put_with(DType::F32, &[1 << 18], 0, MemoryKind::Device, never), &["memory"]);
    let on_host = arrays[0].copy_into(0, MemoryKind::PinnedHost).unwrap();
    assert_eq!((on_host.memory(), device.memory_use(0).unwrap()), (MemoryKind::PinnedHost, used));
}

#[test]
fn a_narrow_integer_is_the_low_bits_of_its_byte() {
    let fill = |bytes: &mut [u8]| bytes.copy_from_slice(&[0x0f, 0xf7]);
    let array = emulator().put_with(DType::I4, &[2], 0, MemoryKind::Device, fill).unwrap();
    assert_eq!(array.to_tensor().unwrap().bytes(), [-1i8 as u8, 7]);
}

#[test]
fn ports_and_the_estimate_tell_of_tokens_and_the_hosts_memory() {
    let offload = r#"module @offload {
      func.func @main(%token: !stablehlo.token, %x: tensor<1024xf32>)
          -> (tensor<1024xf32> {mhlo.memory_kind = "pinned_host"}, !stablehlo.token) {
        %y = stablehlo.negate %x : tensor<1024xf32>
        return %y, %token : tensor<1024xf32>, !stablehlo.token
      }
    }"#;
    let device = Device::new(options(|it| it.tpu = Some(Generation::V5e))).unwrap();
    let executable = device.compile(offload).unwrap();
    assert_eq!(executable.name(), "offload");
    assert!(matches!(executable.input_ports(), [Port::Token, Port::Array { .. }]));
    assert!(matches!(
        executable.output_ports(),
        [Port::Array { memory: MemoryKind::PinnedHost, .. }, Port::Token]
    ));
    let estimate = executable.estimate().unwrap();
    let sizes = (estimate.argument_bytes, estimate.output_bytes, estimate.host_output_bytes);
    assert_eq!((sizes, estimate.peak_bytes), ((4096, 0, 4096), 4096));
    let x = device.put(vector(&[1f32; 1024]), 0).unwrap();
    let results = executable.launch([&x]).wait().unwrap();
    assert_eq!(
        (results[0].memory(), device.memory_use(0).unwrap().bytes),
        (MemoryKind::PinnedHost, 4096)
    );
}

#[test]
fn an_interruption_ends_an_endless_launch() {
    let device = Device::new(options(|it| it.is_interrupted = Some(|| true))).unwrap();
    let endless = CONVERSATION.replace("compare LT, %turn, %three", "compare EQ, %turn, %turn");
    let launch = device.compile(pairs(&endless)).unwrap().launch([&put(&device, [0.0; 2], 0)]);
    let launch = launch
        .on_send(QUESTION, |_, _| Ok(()))
        .on_receive(ANSWER, |_| Ok(vec![vector(&[0f32; 2])]));
    assert_eq!(refused(launch.wait(), &["interrupted"]).kind(), ErrorKind::Cancelled);
}

#[test]
fn rng_draws_new_numbers_in_each_launch() {
    let normal = "func.func @main() -> tensor<10000xf32> {
      %mean = stablehlo.constant dense<3.0> : tensor<f32>
      %deviation = stablehlo.constant dense<2.0> : tensor<f32>
      %dims = stablehlo.constant dense<10000> : tensor<1xi64>
      %x = stablehlo.rng %mean, %deviation, %dims, distribution = NORMAL
          : (tensor<f32>, tensor<f32>, tensor<1xi64>) -> tensor<10000xf32>
      return %x : tensor<10000xf32>
    }";
    let executable = emulator().compile(normal).unwrap();
    let draw = || floats(&executable.launch([]).wait().unwrap()[0].to_tensor().unwrap());
    let (first, second) = (draw(), draw());
    let moment = |power| first.iter().map(|x| (x - 3.0).powi(power)).sum::<f32>() / 1e4;
    // Each bound is six standard errors.
    assert!(moment(1).abs() < 0.12 && (moment(2) - 4.0).abs() < 0.34);
    assert_ne!(first, second);
}

#[test]
fn only_stablehlo_compiles() {
    let graph = r#"func.func @main(%x: T) -> T {
      %y = "tf.Neg"(%x) : (T) -> T
      return %y : T
    }"#;
    refused(emulator().compile(expand(graph)), &["StableHLO", "Runtime::load"]);
    let mismatched = ACCUMULATE.replace("= 0 : i32", "= 1 : i32");
    refused(emulator().compile(pairs(&mismatched)), &["tf.aliasing_output", "result 1"]);
}

#[test]
fn a_model_shares_its_runtimes_device() {
    let runtime = Runtime::new(Options::default()).unwrap();
    let add = runtime.load_text(&pairs(ACCUMULATE)).unwrap().default_function().unwrap();
    let total = vector(&[1.0f32, 2.0]);
    let results = add.call_positional([total.clone(), vector(&[5.0f32, 5.0])]).unwrap();
    // The caller still holds what the module would overwrite.
    assert_eq!((floats(&results[0]), floats(&total)), (vec![6.0, 7.0], vec![1.0, 2.0]));
    assert_eq!(runtime.as_device().statistics().launches, 1);
    refused(add.call_positional([total]), &["2 inputs", "1"]);
}
