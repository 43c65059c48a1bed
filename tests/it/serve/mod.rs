//! `systole serve`, as a child process on loopback. tests/serving has the real gRPC client.

mod requests;
mod versions;

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use systole::{Options, Runtime, Tensor};
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(120);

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

    fn start(folder: TempDir, flags: &[&str]) -> Self {
        let mut process = Command::new(env!("CARGO_BIN_EXE_systole"))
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
    let mut connection = TcpStream::connect(address).unwrap();
    connection.set_read_timeout(Some(PATIENCE)).unwrap();
    let head = format!("{method} {path} HTTP/1.0\r\nContent-Length: {}\r\n\r\n", body.len());
    connection.write_all(&[head.as_bytes(), body].concat()).unwrap();
    connection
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
