//! Where TensorFlow Serving's source, and not its documentation, says what a server does.

use std::fs;
use std::io::Write;
use std::os::unix::net::UnixStream;

use systole::{ErrorKind, Options, Runtime, Tensor};

use super::{
    SESSION, Server, eventually, field, framed, json, predict_request, read_all, send,
    write_version,
};
use crate::command::{assert_fails, systole};

#[test]
fn a_request_is_not_held_to_the_declared_shape() {
    for batching in ["--enable_batching=false", "--enable_batching=true"] {
        let server = Server::of_session("true", &[batching]);
        let predictions = server.post("m:predict", r#"{"instances": [1.0, 2.0, 5.0]}"#).1;
        assert_eq!(predictions, r#"{"predictions": [2.5, 3.0, 4.5]}"#);
        assert_eq!(server.predict("", "4").1, r#"{"outputs": 4.0}"#);
        // The declared shape must not have been folded into the answer.
        assert_eq!(server.predict("size", "[7]").1, r#"{"outputs": 1}"#);
        assert_eq!(server.predict("size", "[[1, 2], [3, 4]]").1, r#"{"outputs": 4}"#);
    }
}

#[test]
fn a_filtered_output_neither_writes_nor_fails() {
    let server = Server::of_session("true", &[]);
    let ask = |filter: &[&str]| {
        let text = Tensor::from_strings(&[], ["abc"]).unwrap();
        server.grpc_predict(&predict_request("counted", "text", text, filter))
    };
    let spec = field(2, [field(1, "m"), field(2, [8, 1]), field(3, "counted")].concat());
    let only = |name, shape: Vec<u8>, value: u8| {
        let tensor = [vec![8, 3], field(2, shape), field(7, [value])].concat();
        Ok([field(1, [field(1, name), field(2, tensor)].concat()), spec.clone()].concat())
    };
    assert_eq!(ask(&["length"]), only("length", field(2, [8, 1]), 3));
    assert_eq!(ask(&["calls"]), only("calls", Vec::new(), 1));
    assert_eq!(ask(&["calls"]), only("calls", Vec::new(), 2));
    for (filter, words) in [
        (&[][..], "abc"),
        (&["length", "number"], "abc"),
        (&["length", "length"], "twice"),
        (&["width"], "width"),
    ] {
        let head = ask(filter).unwrap_err();
        assert!(head.contains("grpc-status: 3\r\n") && head.contains(words), "{filter:?}: {head}");
    }
}

#[test]
fn an_input_that_is_left_out_has_the_signatures_default() {
    let request = predict_request("shifted", "x", Tensor::scalar(1f32), &[]);
    let response = Server::of_session("true", &[]).grpc_predict(&request).unwrap();
    let eleven = field(5, 11f32.to_le_bytes());
    assert!(response.windows(eleven.len()).any(|bytes| bytes == eleven), "{response:?}");
}

#[test]
fn json_is_read_as_leniently() {
    let server = Server::of_session("true", &[]);
    assert_eq!(server.predict("", r#"{"x": [2], "id": "extra"}"#).1, r#"{"outputs": [3.0]}"#);
    assert_eq!(server.post("m:predict", "{\"inputs\": [2]}\0").1, r#"{"outputs": [3.0]}"#);
    // This signature also declares the wrong type for its input.
    let flags = r#"{"signature_name": "flag", "examples": [{"flag": true}, {"flag": [false]}]}"#;
    assert_eq!(server.post("m:regress", flags).1, r#"{"results": [1.0, 0.0]}"#);
    let wrapped = json(&server.predict("counted", r#"[{"b64": "MTIz\r\nNA==\n"}]"#).1);
    assert_eq!(wrapped["outputs"]["number"][0], 1234.0);
}

#[test]
fn tags_choose_the_graph() {
    for (tags, answer) in [("", 2.5), ("serve", 2.5), ("gpu,serve", -1.0)] {
        let server = Server::of_session("true", &[&format!("--saved_model_tags={tags}")]);
        assert_eq!(server.scale("m"), Some(answer), "{tags}");
        let metadata = server.get("/v1/models/m/metadata").1;
        assert_eq!(metadata.contains("counted"), answer > 0.0);
    }
    let server = Server::of_session("true", &["--saved_model_tags=gpu"]);
    assert_eq!((server.state(1).as_str(), server.scale("m")), ("END NOT_FOUND", None));

    let adapter = "[type.googleapis.com/tensorflow.serving.SavedModelBundleSourceAdapterConfig]";
    let platform = format!(
        "platform_configs {{ key: 'tensorflow' value {{ source_adapter_config {{ {adapter} {{
           legacy_config {{ saved_model_tags: ['serve', 'gpu'] session_config {{}} }} }} }} }} }}"
    );
    fs::write(server.path("platform"), platform).unwrap();
    let flag = format!("--platform_config_file={}", server.path("platform").display());
    assert_eq!(Server::of_session("true", &[&flag]).scale("m"), Some(-1.0));
}

#[test]
fn the_library_and_the_command_have_tags_and_variants_too() {
    let runtime = Runtime::new(Options::default()).unwrap();
    let x = || [("x", Tensor::from_slice(&[2], &[1f32, 2.0]).unwrap())];
    let negate = runtime.load_tagged(SESSION, &["gpu", "serve"]).unwrap().default_function();
    assert_eq!(negate.unwrap().call(x()).unwrap()["y"].as_slice::<f32>().unwrap(), [-1.0, -2.0]);

    let model = runtime.load(SESSION).unwrap();
    let refusal = model.default_function().unwrap().call(x()).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::InvalidArgument);
    let size = model.variant("size", &[], true).unwrap().call(x()).unwrap();
    assert_eq!(size["size"], Tensor::scalar(2));

    let folder = tempfile::tempdir().unwrap();
    systole::write_arrays(folder.path().join("x.npz"), &x().map(|(name, x)| (name.into(), x)))
        .unwrap();
    let run = |tags| systole(folder.path(), &["run", SESSION, "--inputs=x.npz", "--tags", tags]);
    assert!(String::from_utf8(run("serve,gpu").stdout).unwrap().contains("-2"));
    assert_fails(run("tpu"), 1, &[r#"{"tpu"}"#, r#"{"gpu", "serve"}"#]);
}

/// Those of `main.cc` that no other test gives. An empty file flag means none.
const FLAGS: &str = "--allow_version_labels_for_unavailable_models --batching_parameters_file=
    --enable_grpc_healthcheck_service=true --enable_model_warmup=false --enable_profiler=0
    --enable_signature_method_name_check --file_system_poll_wait_seconds=-1
    --flush_filesystem_caches=false --grpc_channel_arguments=grpc.max_connection_age_ms=2000
    --grpc_max_threads=8 --grpc_socket_path= --load_retry_interval_micros=-1
    --max_num_load_retries=0 --mixed_precision=bfloat16 --model_config_file=
    --model_config_file_poll_wait_seconds=-1 --monitoring_config_file= --num_load_threads=2
    --num_request_iterations_for_warmup=2 --num_tflite_interpreters_per_pool=1 --num_tflite_pools=1
    --num_unload_threads=2 --per_process_gpu_memory_fraction=0.5 --platform_config_file=
    --prefer_tflite_model --remove_unused_fields_from_bundle_metagraph=true
    --rest_api_num_threads=4 --skip_initialize_tpu --ssl_config_file=
    --tensorflow_inter_op_parallelism=1 --tensorflow_session_config_file=
    --tensorflow_session_parallelism=0 --thread_pool_factory_config_file=
    --use_alts_credentials=false --version=false --xla_cpu_compilation_enabled
    --xla_gpu_compilation_enabled=true";

#[test]
fn every_flag_is_accepted() {
    let server = Server::new(&Vec::from_iter(FLAGS.split_whitespace()));
    assert_eq!(server.scale("m"), Some(2.0));
    assert!(systole(server.folder.path(), &["serve", "--version"]).stdout.starts_with(b"systole "));
}

#[test]
fn flags_add_a_unix_socket_and_cors() {
    let preflight = |server: &Server| read_all(send(server.rest, "OPTIONS", "/v1/models/m", b""));
    assert!(!preflight(&Server::new(&[])).contains("access-control"));
    let server = Server::new(&["--grpc_socket_path=socket", "--rest_api_enable_cors_support"]);
    assert!(preflight(&server).contains("200 OK\r\n"));
    assert!(preflight(&server).contains("access-control-allow-origin: *\r\n"));

    eventually(|| server.log.try_iter().any(|line| line.ends_with("unix:socket")));
    let mut socket = UnixStream::connect(server.path("socket")).unwrap();
    write!(socket, "POST /grpc.health.v1.Health/Check HTTP/1.0\r\nContent-Length: 5\r\n\r\n")
        .unwrap();
    socket.write_all(&framed(b"")).unwrap();
    assert!(std::io::read_to_string(socket).unwrap().as_bytes().ends_with(&framed(&[8, 1])));
}

#[test]
fn each_model_may_have_its_own_batching() {
    let folder = tempfile::tempdir().unwrap();
    write_version(&folder.path().join("m/1"), 2.0);
    let server =
        Server::start(folder, &["--enable_batching", "--enable_per_model_batching_parameters"]);
    assert_eq!((server.scale("m"), server.metric("batches_total")), (Some(2.0), 0));
    fs::write(server.path("m/1/batching_params.pbtxt"), "max_batch_size { value: 4 }").unwrap();
    eventually(|| server.scale("m") == Some(2.0) && server.metric("batches_total") > 0);
}
