use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use super::{Server, eventually, json, receive};
use crate::command::{assert_fails, systole};

#[test]
fn rest_answers_in_the_format_of_the_request() {
    let server = Server::new(&[]);
    assert!(server.grpc.ip().is_loopback() && server.rest.ip().is_loopback());
    for (call, request, response) in [
        ("m:predict", r#"{"instances": [1, 2.25]}"#, r#"{"predictions": [2.0, 4.5]}"#),
        ("m:predict", r#"{"instances": [{"x": 1}, {"x": 0.1}]}"#, r#"{"predictions": [2.0, 0.2]}"#),
        ("m/versions/1:predict", r#"{"inputs": {"x": [-1e3]}}"#, r#"{"outputs": [-2000.0]}"#),
        ("m:predict", r#"{"inputs": []}"#, r#"{"outputs": []}"#),
        (
            "m:predict",
            r#"{"inputs": [NaN, Infinity, -Infinity]}"#,
            r#"{"outputs": [NaN, Infinity, -Infinity]}"#,
        ),
        (
            "m:regress",
            r#"{"signature_name": "regress", "context": {"x": 5.0}, "examples": [{"x": [1.5]}, {}]}"#,
            r#"{"results": [4.5, 15.0]}"#,
        ),
        (
            "m:classify",
            r#"{"signature_name": "classify", "examples": [{"x": 1.0, "y": "unused"}]}"#,
            r#"{"results": [[["a", 1.0], ["b", -1.0]]]}"#,
        ),
    ] {
        assert_eq!(server.post(call, request), (200, response.to_owned()), "{request}");
    }
}

#[test]
fn every_json_type_survives_a_round_trip() {
    let server = Server::new(&["--enable_batching"]);
    let rows = json!([
        {"text": "né \"\n", "raw_bytes": {"b64": "YQ=="}, "big": u64::MAX, "flag": true, "small": -128, "half": 0.5},
        {"text": {"b64": "/wA="}, "raw_bytes": {"b64": ""}, "big": 0, "flag": false, "small": 127, "half": -2.0},
    ]);
    let request = json!({"signature_name": "echo", "instances": rows}).to_string();
    assert_eq!(json(&server.post("m:predict", &request).1), json!({"predictions": rows}));
    let (status, body) = server.post("m:predict", &request.replace("127", "128"));
    assert!(status == 400 && body.contains("input 'small'") && body.contains("128"), "{body}");
}

#[test]
fn a_malformed_request_is_refused_and_the_next_one_works() {
    let server = Server::new(&["--max_request_bytes=20000"]);
    let (deep, long) = ("[".repeat(10_000), " ".repeat(20_001));
    for (call, request, status, words) in [
        ("m:predict", "", 400, "JSON Parse error"),
        ("m:predict", &deep, 400, "JSON Parse error"),
        ("m:predict", &long, 413, "20000"),
        ("m:predict", "[1]", 400, "a JSON object"),
        ("m:predict", r#"{"instances": [1], "inputs": [1]}"#, 400, "either"),
        ("m:predict", r#"{"instances": []}"#, 400, "a list of instances"),
        ("m:predict", r#"{"instances": ["one"]}"#, 400, "f32, got a string"),
        ("m:predict", r#"{"instances": [[1, 2], [3]]}"#, 400, "a list of 2"),
        ("m:predict", r#"{"inputs": {"z": [1]}}"#, 400, "input 'x': it is missing"),
        ("m:predict", r#"{"instances": [{"x": 1, "z": 1}]}"#, 400, "no input 'z'"),
        ("m:predict", r#"{"signature_name": "s", "inputs": [1]}"#, 400, "no signature 's'"),
        ("m:regress", r#"{"signature_name": "regress", "examples": []}"#, 400, "no examples"),
        ("m:regress", r#"{"signature_name": "regress", "examples": [{}]}"#, 400, "x"),
        ("m:regress", r#"{"examples": [{"x": {"b64": "!"}}]}"#, 400, "Base64"),
        ("m:dance", "{}", 400, "Malformed request"),
        ("%ff:predict", "{}", 400, "Malformed request"),
        ("half:predict", "{}", 404, "Servable not found for request: Latest(half)"),
        ("m/versions/7:predict", "{}", 404, "Specific(m, 7)"),
        ("m/labels/new:predict", "{}", 400, "label: new"),
    ] {
        let (got, body) = server.post(call, request);
        let message = json(&body)["error"].as_str().unwrap().to_owned();
        assert!(got == status && message.contains(words), "{call} {request:.60}: {got} {body}");
        assert_eq!(server.scale("m"), Some(2.0));
    }

    // The message is a field that ends too soon.
    let response = server.grpc_predict(b"\x0a\x09").unwrap_err();
    assert!(response.contains("grpc-status: 3\r\n"), "{response}");
    assert_eq!(server.scale("m"), Some(2.0));
}

#[test]
fn a_deadline_ends_a_loop() {
    let server = Server::new(&["--rest_api_timeout_in_ms=200"]);
    let endless = r#"{"signature_name": "count", "inputs": [9000000000000000000]}"#;
    assert_eq!(server.post("m:predict", endless).0, 504);
}

#[test]
fn metadata_and_metrics_describe_the_model() {
    let server = Server::new(&[r#"--model_name=a"b\"#, "--enable_batching=false"]);
    let model = "a%22b%5C";
    let metadata = json(&server.get(&format!("/v1/models/{model}/metadata")).1);
    assert_eq!(metadata["model_spec"]["version"], "1");
    let signature = &metadata["metadata"]["signature_def"]["signature_def"]["serving_default"];
    assert_eq!(signature["method_name"], "tensorflow/serving/predict");
    assert_eq!(signature["inputs"]["x"]["dtype"], "DT_FLOAT");
    assert_eq!(signature["inputs"]["x"]["tensor_shape"]["dim"][0]["size"], "-1");

    assert_eq!((server.scale(model), server.scale("stranger")), (Some(2.0), None));
    let page = server.get("/monitoring/prometheus/metrics").1;
    for line in [
        r#":tensorflow:serving:request_count{model_name="a\"b\\",status="OK"} 1"#,
        r#":tensorflow:serving:request_count{model_name="",status="NOT_FOUND"} 1"#,
        "systole_batches_total 0",
    ] {
        assert!(page.lines().any(|own| own == line), "{line} is not in:\n{page}");
    }
}

#[test]
fn sigterm_answers_the_request_in_progress_and_exits_0() {
    let mut server = Server::new(&[]);
    let (mut connection, body) = (TcpStream::connect(server.rest).unwrap(), r#"{"inputs": [4]}"#);
    let head = "POST /v1/models/m:predict HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue";
    write!(connection, "{head}\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
    connection.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

    server.terminate();
    eventually(|| server.log.try_iter().any(|line| line.ends_with("draining")));
    connection.write_all(body.as_bytes()).unwrap();
    assert_eq!(receive(connection), (200, r#"{"outputs": [8.0]}"#.to_owned()));
    assert_eq!(server.process.wait().unwrap().code(), Some(0));
}

#[test]
fn bad_settings_stop_it_from_starting() {
    let folder = tempfile::tempdir().unwrap();
    let serve = |flag| systole(folder.path(), &["serve", "--port=any", flag]);
    std::fs::write(folder.path().join("typo"), "model_config_list {\n config { nam: 'm' } }")
        .unwrap();
    assert_fails(serve("--model_config_file=typo"), 1, &["typo", "line 2", "'nam'"]);
    assert_fails(serve("--model_base_path=absent"), 1, &["absent"]);
    assert_fails(serve("--model_config_file="), 1, &["--model_base_path"]);
    for flag in ["--ssl_config_file=tls", "--use_alts_credentials"] {
        let words = ["serve", "--port=any", "--model_base_path=.", flag];
        assert_fails(systole(folder.path(), &words), 1, &["encryption"]);
    }
}
