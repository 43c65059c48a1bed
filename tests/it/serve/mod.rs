//! `systole serve`, as a child process on loopback. tests/serving has the real gRPC client.

mod bounds;
mod conformance;
mod requests;
mod versions;

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use systole::{DType, Options, Runtime, Tensor};
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(120);
const SESSION: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/serve/session");
const PREDICT: &str = "/tensorflow.serving.PredictionService/Predict";

/// Serves the model `m` from the folder `m`, unless its flags say otherwise.
struct Server {
    process: Child,
    folder: TempDir,
    log: crossbeam::channel::Receiver<String>,
    grpc: SocketAddr,
    rest: SocketAddr,
}

impl Server {
    /// With version 1, which doubles.
    fn new(flags: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        write_version(&folder.path().join("m/1"), 2.0);
        Self::start(folder, flags)
    }

    /// With the model of tools/serving_model.py as version 1.
    fn of_session(setting: &str, flags: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("m")).unwrap();
        std::os::unix::fs::symlink(SESSION, folder.path().join("m/1")).unwrap();
        Self::start_after(setting, folder, flags)
    }

    fn start(folder: TempDir, flags: &[&str]) -> Self {
        Self::start_after("true", folder, flags)
    }

    /// From a shell, after the shell's command `setting`.
    fn start_after(setting: &str, folder: TempDir, flags: &[&str]) -> Self {
        let mut process = Command::new("sh")
            .args(["-c", &format!(r#"{setting}; exec "$@""#), "sh", env!("CARGO_BIN_EXE_systole")])
            .args(["serve", "--model_name=m", "--model_base_path=m"])
            .args(["--port=any", "--rest_api_port=any"])
            .args(flags)
            .current_dir(folder.path())
            .env_remove("RUST_LOG")
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
        let (sender, log) = crossbeam::channel::unbounded();
        let lines = lines.inspect(|line| eprintln!("{line}"));
        std::thread::spawn(move || lines.for_each(|line| _ = sender.send(line)));
        let [grpc, rest] = ["serving gRPC at ", "serving REST at "].map(|label| {
            let address = log.iter().find_map(|line| line.split_once(label)?.1.parse().ok());
            address.expect("the server should start")
        });
        Self { process, folder, log, grpc, rest }
    }

    fn path(&self, relative: &str) -> PathBuf {
        self.folder.path().join(relative)
    }

    fn get(&self, path: &str) -> (u16, String) {
        receive(send(self.rest, "GET", path, b""))
    }

    /// `call` follows `/v1/models/`.
    fn post(&self, call: &str, body: &str) -> (u16, String) {
        receive(send(self.rest, "POST", &format!("/v1/models/{call}"), body.as_bytes()))
    }

    /// Calls a signature of `m` over REST.
    fn predict(&self, signature: &str, inputs: &str) -> (u16, String) {
        self.post(
            "m:predict",
            &format!(r#"{{"signature_name": "{signature}", "inputs": {inputs}}}"#),
        )
    }

    /// The `PredictResponse`, or else the head of the response. gRPC's framing needs no HTTP/2.
    fn grpc_predict(&self, request: &[u8]) -> Result<Vec<u8>, String> {
        let mut response = Vec::new();
        send(self.grpc, "POST", PREDICT, &framed(request)).read_to_end(&mut response).unwrap();
        let head = response.windows(4).position(|it| it == b"\r\n\r\n").unwrap() + 4;
        let message = response.get(head + 5..).map(<[u8]>::to_vec);
        message.ok_or_else(|| String::from_utf8(response).unwrap())
    }

    fn metric(&self, name: &str) -> usize {
        let page = self.get("/monitoring/prometheus/metrics").1;
        let value = page.lines().find_map(|line| line.strip_prefix(&format!("systole_{name} ")));
        value.unwrap().parse().unwrap()
    }

    fn terminate(&self) {
        let kill = format!("kill -TERM {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// What the version that `model` names multiplies by.
    fn scale(&self, model: &str) -> Option<f64> {
        let (_, body) = self.post(&format!("{model}:predict"), r#"{"instances": [1]}"#);
        json(&body)["predictions"][0].as_f64()
    }

    /// The state and error code of a version.
    fn state(&self, version: u32) -> String {
        let body = json(&self.get(&format!("/v1/models/m/versions/{version}")).1);
        let status = &body["model_version_status"][0];
        format!("{} {}", status["state"], status["status"]["error_code"]).replace('"', "")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// Writes the `endpoints` model, whose default signature multiplies by `scale`.
fn write_version(folder: &Path, scale: f32) {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/models/endpoints/saved_model");
    let model = Runtime::new(Options::default()).unwrap().load(&source).unwrap();
    model.set_variable(&model.variable_names()[0], Tensor::scalar(scale)).unwrap();
    fs::create_dir_all(folder.join("variables")).unwrap();
    fs::copy(source.join("saved_model.pb"), folder.join("saved_model.pb")).unwrap();
    model.save_variables(folder.join("variables/variables")).unwrap();
}

fn send(address: SocketAddr, method: &str, path: &str, body: &[u8]) -> TcpStream {
    let head = format!("{method} {path} HTTP/1.0\r\nContent-Length: {}\r\n\r\n", body.len());
    send_bytes(address, &[head.as_bytes(), body].concat())
}

fn send_bytes(address: SocketAddr, bytes: &[u8]) -> TcpStream {
    let mut connection = TcpStream::connect(address).unwrap();
    connection.set_read_timeout(Some(PATIENCE)).unwrap();
    connection.write_all(bytes).unwrap();
    connection
}

fn framed(message: &[u8]) -> Vec<u8> {
    [&[0], &(message.len() as u32).to_be_bytes()[..], message].concat()
}

/// A length-delimited field of a protocol buffer.
fn field(number: u8, contents: impl AsRef<[u8]>) -> Vec<u8> {
    let mut head = vec![number << 3 | 2];
    prost::encode_length_delimiter(contents.as_ref().len(), &mut head).unwrap();
    [&head, contents.as_ref()].concat()
}

/// A `PredictRequest` for `m`, whose one input is a vector of one element.
fn predict_request(signature: &str, input: &str, element: Tensor, filter: &[&str]) -> Vec<u8> {
    let (dtype, elements) = match element.dtype() {
        DType::F32 => (1, field(4, element.bytes())),
        DType::I64 => (9, field(4, element.bytes())),
        _ => (7, field(8, &element.strings().unwrap()[0])),
    };
    let tensor = [vec![8, dtype], field(2, field(2, [8, 1])), elements].concat();
    let spec = field(1, [field(1, "m"), field(3, signature)].concat());
    let entry = field(2, [field(1, input), field(2, tensor)].concat());
    [spec, entry, filter.iter().flat_map(|name| field(3, name)).collect()].concat()
}

/// The status and the body.
fn receive(connection: TcpStream) -> (u16, String) {
    let text = read_all(connection);
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    (head.split(' ').nth(1).unwrap().parse().unwrap(), body.to_owned())
}

fn read_all(mut connection: TcpStream) -> String {
    let mut bytes = Vec::new();
    connection.read_to_end(&mut bytes).unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[track_caller]
fn eventually(mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(50));
    }
}
