//! Clients that ask for too much, send too much or stop halfway. No test here measures time: each
//! timeout is either far too long to matter, or is waited for.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;

use systole::{Options, Runtime, Tensor};

use super::{
    PREDICT, SESSION, Server, eventually, field, framed, predict_request, read_all, send,
    send_bytes,
};

const MIB: usize = 1 << 20;
const NO_TIMEOUTS: [&str; 2] =
    ["--client_timeout_in_ms=3600000", "--rest_api_timeout_in_ms=3600000"];
const HALF_A_HEAD: &[u8] = b"POST /v1/models/m:predict HTTP/1.1\r\nHost: loc";

fn fill(size: usize) -> Vec<u8> {
    predict_request("fill", "sizes", Tensor::scalar(size as i64), &[])
}

/// A request with all but the last byte of its body.
fn unfinished(path: &str, length: usize) -> Vec<u8> {
    let head = format!("POST {path} HTTP/1.0\r\nContent-Length: {length}\r\n\r\n");
    [head.into_bytes(), vec![b' '; length - 1]].concat()
}

#[test]
fn what_is_too_large_is_refused_under_a_cap_of_4_gb() {
    let flags = [NO_TIMEOUTS[0], NO_TIMEOUTS[1], "--threads=2", "--max_response_bytes=4000000000"];
    let server = Server::of_session("ulimit -v 4000000; export TOKIO_WORKER_THREADS=2", &flags);
    for (signature, sizes) in [
        ("fill", "[4000000000]"),
        ("fill_rows", "[200000000]"),
        ("range", "[400000000]"),
        // The request is small beside the values that it would be parsed into.
        ("fill", &format!("[{}0]", "0,".repeat(25 * MIB))),
    ] {
        let (status, body) = server.predict(signature, sizes);
        assert!(status == 429 && body.contains("cannot allocate"), "{signature}: {status} {body}");
        assert_eq!(server.scale("m"), Some(2.5));
    }
    // The first has room for its tensor, but not for its reply too. The second has empty inputs.
    for request in [fill(400_000_000), field(2, "").repeat(3 * MIB)] {
        let head = server.grpc_predict(&request).unwrap_err();
        assert!(head.contains("grpc-status: 8\r\n") && head.contains("allocate"), "{head}");
        assert_eq!(server.scale("m"), Some(2.5));
    }
}

#[test]
fn a_reply_has_a_size_limit_and_a_deadline() {
    let server = Server::of_session("true", &["--max_response_bytes=1000000"]);
    assert_eq!(server.predict("fill", "[190000]").1.len(), r#"{"outputs": }"#.len() + 5 * 190_000);
    assert!(server.grpc_predict(&fill(240_000)).unwrap().len() > 4 * 240_000);
    for sizes in ["[210000]", "[1000000000000, 0]"] {
        let (status, body) = server.predict("fill", sizes);
        assert!(status == 429 && body.contains("more than 1000000 bytes"), "{status} {body}");
    }
    assert!(server.grpc_predict(&fill(260_000)).unwrap_err().contains("grpc-status: 8\r\n"));

    // This takes no time to compute, and a gigabyte of brackets to write.
    let server = Server::of_session("true", &["--rest_api_timeout_in_ms=300"]);
    assert_eq!(server.predict("fill", "[250000000, 0]").0, 504);
}

#[test]
fn unfinished_uploads_count_against_the_room_for_input() {
    let limit = format!("--max_request_bytes={MIB}");
    let server = Server::new(&[NO_TIMEOUTS[0], NO_TIMEOUTS[1], &limit]);
    for (address, path, refusal) in [
        (server.rest, "/v1/models/m:predict", " 503 "),
        (server.grpc, PREDICT, "grpc-status: 14\r\n"),
    ] {
        let upload = |_| send_bytes(address, &unfinished(path, MIB));
        let mut uploads = Vec::from_iter((0..40).map(upload));
        eventually(|| {
            for refused in uploads.extract_if(.., |upload| has_answer(upload)) {
                let response = read_all(refused);
                assert!(response.contains(refusal), "{response}");
            }
            uploads.len() <= 16
        });
        assert!(server.metric("request_bytes") <= 16 * MIB);
        drop(uploads);
        eventually(|| server.metric("request_bytes") == 0);
        assert_eq!(server.scale("m"), Some(2.0));
    }

    let mut zipper = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zipper.write_all(&vec![0; 2 * MIB]).unwrap();
    let mut body = framed(&zipper.finish().unwrap());
    body[0] = 1;
    let head =
        format!("POST {PREDICT} HTTP/1.0\r\ngrpc-encoding: gzip\r\nContent-Length: {}", body.len());
    let response =
        read_all(send_bytes(server.grpc, &[head.as_bytes(), b"\r\n\r\n", &body].concat()));
    assert!(response.contains("grpc-status: 11\r\n"), "{response}");
}

fn has_answer(connection: &TcpStream) -> bool {
    connection.set_nonblocking(true).unwrap();
    let has_answer = connection.peek(&mut [0]).is_ok();
    connection.set_nonblocking(false).unwrap();
    has_answer
}

#[test]
fn stalled_clients_give_up_their_descriptors() {
    let server = Server::of_session("ulimit -n 64", &NO_TIMEOUTS);
    for stall in [HALF_A_HEAD, b"", &unfinished("/v1/models/m:predict", 10)] {
        let _stalled = Vec::from_iter((0..70).map(|_| send_bytes(server.rest, stall)));
        assert_eq!((server.get("/healthz").0, server.scale("m")), (200, Some(2.5)));
        assert!(server.metric("connections") <= 48);
    }
}

#[test]
fn a_client_that_stalls_is_timed_out() {
    let server = Server::of_session("true", &["--client_timeout_in_ms=1000"]);
    let mut kept_alive =
        send_bytes(server.rest, b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n");
    kept_alive.read_exact(&mut [0]).unwrap();
    kept_alive.write_all(HALF_A_HEAD).unwrap();
    let heads = [send_bytes(server.rest, HALF_A_HEAD), send_bytes(server.grpc, b"")];
    let message = send_bytes(server.grpc, &unfinished(PREDICT, 10));
    assert_eq!(heads.map(read_all), ["", ""]);
    assert!(read_all(kept_alive).ends_with("ok\n"));
    assert!(read_all(message).contains("grpc-status: 4\r\n"));

    // Its tensor's memory stays for the next call, but the reply's must not wait for the reader.
    let mut reader = send(server.grpc, "POST", PREDICT, &framed(&fill(16 * MIB)));
    reader.read_exact(&mut [0]).unwrap();
    eventually(|| server.metric("claimed_bytes") < 70 * MIB);
    let mut taken = Vec::new();
    _ = reader.read_to_end(&mut taken);
    assert!(taken.len() < 64 * MIB);
}

#[test]
fn an_http2_stream_that_is_never_read_is_timed_out() {
    let server = Server::of_session("true", &["--client_timeout_in_ms=1000"]);
    let frame = |kind: u8, flags: u8, stream: u8, payload: &[u8]| {
        [&[0, 0, payload.len() as u8, kind, flags, 0, 0, 0, stream], payload].concat()
    };
    // The method and scheme by their numbers in HPACK's table, then the path in full.
    let headers = [&[0x83, 0x86, 0x04, PREDICT.len() as u8], PREDICT.as_bytes()].concat();
    let (preface, settings) = (b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n".to_vec(), frame(4, 0, 0, b""));
    // The reply is one piece, but larger than the window, which this client never opens.
    let call = [frame(1, 4, 1, &headers), frame(0, 1, 1, &framed(&fill(50_000)))].concat();
    let mut received = Vec::new();
    send_bytes(server.grpc, &[preface, settings, call].concat())
        .read_to_end(&mut received)
        .unwrap();
    assert!((60_000..200_000).contains(&received.len()), "{}", received.len());
}

#[test]
fn sigterm_does_not_wait_for_stalled_clients() {
    let mut server = Server::new(&NO_TIMEOUTS);
    let stalls = [HALF_A_HEAD, b"", &unfinished("/v1/models/m:predict", 10)];
    let _stalled = stalls.map(|stall| send_bytes(server.rest, stall));
    eventually(|| server.metric("connections") > stalls.len());
    server.terminate();
    assert_eq!(server.process.wait().unwrap().code(), Some(0));
    assert!(server.log.iter().all(|line| !line.contains("still open")));
}

#[test]
#[cfg(target_os = "linux")]
fn unloading_gives_memory_back() {
    let server = Server::of_session("true", &[]);
    let resident = || -> usize {
        let status = fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
        line.trim_end_matches("kB").trim().parse::<usize>().unwrap() << 10
    };
    let weigh = || server.predict("weigh", "[1]").1;
    assert_eq!(weigh(), r#"{"outputs": [0.0]}"#);
    let before = resident();

    let model = Runtime::new(Options::default()).unwrap().load(SESSION).unwrap();
    let (staged, weights) = (server.path("2"), Tensor::from_vec(&[12 * MIB], vec![1f32; 12 * MIB]));
    model.set_variable("weights", weights.unwrap()).unwrap();
    fs::create_dir_all(staged.join("variables")).unwrap();
    fs::copy(format!("{SESSION}/saved_model.pb"), staged.join("saved_model.pb")).unwrap();
    model.save_variables(staged.join("variables/variables")).unwrap();
    fs::rename(&staged, server.path("m/2")).unwrap();
    eventually(|| server.state(2) == "AVAILABLE OK");
    assert_eq!(weigh(), r#"{"outputs": [12582912.0]}"#);
    assert!(resident() > before + 40 * MIB);

    // No request may come after this, since its allocations could be what returns the memory.
    fs::rename(server.path("m/2"), &staged).unwrap();
    eventually(|| resident() < before + 20 * MIB);
}

#[test]
fn a_flag_bounds_the_compile_cache() {
    let server = Server::of_session("true", &["--compile_cache_bytes=50000"]);
    for size in 1..100 {
        assert_eq!(server.predict("", &format!("{:?}", vec![1; size])).0, 200);
    }
    assert!(server.metric("compile_cache_evictions_total") > 0);
    assert!(server.metric("compile_cache_bytes") <= 50_000);
}

#[test]
fn errors_do_not_show_where_files_lie() {
    let server = Server::of_session("true", &[]);
    fs::create_dir(server.path("m/2")).unwrap();
    fs::create_dir(server.path("3")).unwrap();
    fs::copy(format!("{SESSION}/saved_model.pb"), server.path("3/saved_model.pb")).unwrap();
    fs::rename(server.path("3"), server.path("m/3")).unwrap();
    eventually(|| [2, 3].iter().all(|&version| server.state(version).starts_with("END")));
    let text = Tensor::from_strings(&[], ["abc"]).unwrap();
    for (error, named) in [
        (server.get("/v1/models/m").1, "variables/variables"),
        (server.predict("counted", r#"["abc"]"#).1, "StringToNumber"),
        (server.grpc_predict(&predict_request("counted", "text", text, &[])).unwrap_err(), "abc"),
    ] {
        let folder = server.folder.path().file_name().unwrap().to_str().unwrap();
        assert!(error.contains(named), "{error}");
        assert!(["m/1", "m/2", "m/3", folder].iter().all(|it| !error.contains(it)), "{error}");
    }
}
