//! `systole serve`, whose flags are spelled as TensorFlow Serving's.

use std::ffi::OsString;
use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::ArgAction;
use clap::builder::BoolishValueParser;

use super::session::RuntimeFlags;
use crate::Options;
use crate::error::{Result, ensure};
use crate::serve::config::{self, BatchingSource, ModelConfig, Platform, Source};
use crate::serve::{self, Settings};

/// These tune TensorFlow, or ask for what this server does anyway.
const IGNORED: &[&str] = &[
    "allow_version_labels_for_unavailable_models",
    "enable_grpc_healthcheck_service",
    "enable_profiler",
    "enable_signature_method_name_check",
    "flush_filesystem_caches",
    "grpc_channel_arguments",
    "grpc_max_threads",
    "load_retry_interval_micros",
    "max_num_load_retries",
    "mixed_precision",
    "num_load_threads",
    "num_request_iterations_for_warmup",
    "num_tflite_interpreters_per_pool",
    "num_tflite_pools",
    "num_unload_threads",
    "per_process_gpu_memory_fraction",
    "prefer_tflite_model",
    "remove_unused_fields_from_bundle_metagraph",
    "rest_api_num_threads",
    "skip_initialize_tpu",
    "tensorflow_inter_op_parallelism",
    "tensorflow_intra_op_parallelism",
    "tensorflow_session_config_file",
    "thread_pool_factory_config_file",
    "xla_cpu_compilation_enabled",
    "xla_gpu_compilation_enabled",
];

#[derive(clap::Args)]
#[command(rename_all = "snake_case", args_override_self = true)]
pub(super) struct Arguments {
    /// The name that requests know the model by
    #[arg(long, value_name = "NAME", default_value = "default")]
    model_name: String,
    /// A folder of SavedModels, each in a folder named by its version number
    #[arg(long, value_name = "DIR", required_unless_present_any = ["model_config_file", "version"])]
    model_base_path: Option<String>,
    /// Models, version policies and labels, in place of the two flags above
    #[arg(long, file = ())]
    model_config_file: File,
    /// How often to read that file again; 0 or less for never
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    model_config_file_poll_wait_seconds: i32,
    /// How often to look for new versions; 0 or less for never
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    file_system_poll_wait_seconds: i32,
    /// The tags of the graph to serve, with commas between [default: serve,tpu or else serve]
    #[arg(long, value_name = "TAGS")]
    saved_model_tags: Option<String>,

    /// The address to listen at; 0.0.0.0 for all
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    bind: IpAddr,
    /// The port for gRPC; 0 for none, `any` for a free one
    #[arg(long, default_value = "8500", value_parser = parse_port)]
    port: Port,
    /// A Unix socket for gRPC
    #[arg(long, file = ())]
    grpc_socket_path: File,
    /// The port for REST, probes and metrics; 0 for none, `any` for a free one
    #[arg(long, value_name = "PORT", default_value = "0", value_parser = parse_port)]
    rest_api_port: Port,
    /// The deadline of a REST request
    #[arg(long, value_name = "N", default_value_t = 30_000)]
    rest_api_timeout_in_ms: u32,
    /// Lets web pages of any origin call the REST API
    #[arg(long, default_value_t = false, switch = ())]
    rest_api_enable_cors_support: bool,
    /// How long a client may take to send headers or a gRPC message, or to go on reading a reply
    #[arg(long, value_name = "N", default_value_t = 30_000, value_parser = clap::value_parser!(u32).range(1..))]
    client_timeout_in_ms: u32,
    /// The size limit of a request
    #[arg(long, value_name = "N", default_value_t = 64 << 20)]
    max_request_bytes: u32,
    /// The size limit of a reply
    #[arg(long, value_name = "N", default_value_t = 1 << 30)]
    max_response_bytes: u32,
    /// How much compiled code to keep, and as much scratch space again
    #[arg(long, value_name = "N", default_value_t = Options::default().compile_cache_bytes)]
    compile_cache_bytes: usize,

    /// Joins concurrent requests into batches
    #[arg(long, default_value_t = false, switch = ())]
    enable_batching: bool,
    /// The sizes and the timeout of batches
    #[arg(long, file = ())]
    batching_parameters_file: File,
    /// Takes them from batching_params.pbtxt in each version's folder instead
    #[arg(long, default_value_t = false, switch = ())]
    enable_per_model_batching_parameters: bool,
    /// Replays assets.extra/tf_serving_warmup_requests before a version serves
    #[arg(long, default_value_t = true, switch = ())]
    enable_model_warmup: bool,
    /// Tags, batching and warm-up, in place of their flags
    #[arg(long, file = ())]
    platform_config_file: File,
    /// Puts gRPC outputs in tensor_content, and not in float_val and the like
    #[arg(long, default_value_t = false, switch = ())]
    enable_serialization_as_tensor_content: bool,
    /// Another path for the metrics than /monitoring/prometheus/metrics
    #[arg(long, file = ())]
    monitoring_config_file: File,
    /// Prints the version, and exits
    #[arg(long, default_value_t = false, switch = ())]
    version: bool,

    #[arg(long, file = (), hide = true)]
    ssl_config_file: File,
    #[arg(long, default_value_t = false, switch = (), hide = true)]
    use_alts_credentials: bool,
    #[arg(long = "tensorflow_session_parallelism", aliases = IGNORED.iter().copied(), hide = true)]
    #[arg(num_args = 0..=1, default_missing_value = "true", allow_negative_numbers = true)]
    ignored: Vec<String>,
    #[command(flatten)]
    runtime: RuntimeFlags,
}

pub(super) fn main(arguments: Arguments) -> Result<ExitCode> {
    if arguments.version {
        writeln!(std::io::stdout(), "systole {}", env!("CARGO_PKG_VERSION"))?;
        return Ok(ExitCode::SUCCESS);
    }
    if !arguments.ignored.is_empty() {
        say!("note: flags that tune TensorFlow have no effect; see --threads");
    }
    let options =
        Options { compile_cache_bytes: arguments.compile_cache_bytes, ..Options::default() };
    serve::run(arguments.runtime.start_with(options)?, arguments.settings()?)?;
    Ok(ExitCode::SUCCESS)
}

impl Arguments {
    fn settings(&self) -> Result<Settings> {
        ensure!(
            self.ssl_config_file.path().is_none() && !self.use_alts_credentials,
            Unsupported,
            "--ssl_config_file and --use_alts_credentials ask for encryption, which this server \
             lacks: put a proxy in front of it"
        );
        let (grpc_socket, ports) =
            (self.grpc_socket_path.0.clone(), [self.port, self.rest_api_port]);
        let [grpc_address, rest_address] =
            ports.map(|Port(port)| Some(SocketAddr::new(self.bind, port?)));
        ensure!(
            grpc_address.or(rest_address).is_some() || grpc_socket.is_some(),
            InvalidArgument,
            "--port and --rest_api_port cannot both be 0"
        );
        Ok(Settings {
            models: self.models()?,
            version_poll: every(self.file_system_poll_wait_seconds),
            platform: self
                .platform_config_file
                .path()
                .map_or_else(|| self.platform(), config::platform)?,
            grpc_address,
            grpc_socket,
            rest_address,
            allows_any_origin: self.rest_api_enable_cors_support,
            metrics_path: config::metrics_path(self.monitoring_config_file.path())?,
            timeout: self.runtime.timeout,
            rest_timeout: Duration::from_millis(self.rest_api_timeout_in_ms.into()),
            client_timeout: Duration::from_millis(self.client_timeout_in_ms.into()),
            max_request_bytes: self.max_request_bytes as usize,
            max_response_bytes: self.max_response_bytes as usize,
            packs_outputs: self.enable_serialization_as_tensor_content,
        })
    }

    fn models(&self) -> Result<Source> {
        if let Some(path) = self.model_config_file.0.clone() {
            return Ok(Source::File {
                path,
                poll: every(self.model_config_file_poll_wait_seconds),
            });
        }
        let (name, base_path) =
            (self.model_name.clone(), self.model_base_path.clone().unwrap_or_default());
        ensure!(
            !base_path.is_empty(),
            InvalidArgument,
            "give --model_base_path or --model_config_file"
        );
        Ok(Source::Flags(ModelConfig { name, base_path, ..ModelConfig::default() }))
    }

    fn platform(&self) -> Result<Platform> {
        let file = self.batching_parameters_file.path();
        let shared = config::batching(file)?;
        ensure!(
            self.enable_batching || file.is_none(),
            InvalidArgument,
            "--batching_parameters_file needs --enable_batching"
        );
        let batching = match (self.enable_batching, self.enable_per_model_batching_parameters) {
            (false, _) => BatchingSource::None,
            (true, false) => BatchingSource::Shared(shared),
            (true, true) => BatchingSource::EachModel,
        };
        let tags = self.saved_model_tags.iter().flat_map(|tags| tags.split_terminator(','));
        Ok(Platform {
            tags: tags.map(Into::into).collect(),
            batching,
            warms_up: self.enable_model_warmup,
        })
    }
}

fn every(seconds: i32) -> Option<Duration> {
    (seconds > 0).then(|| Duration::from_secs(seconds as u64))
}

/// A path, unless its flag is absent or empty.
#[derive(Clone)]
struct File(Option<PathBuf>);

impl From<OsString> for File {
    fn from(path: OsString) -> Self {
        Self((!path.is_empty()).then(|| path.into()))
    }
}

impl File {
    fn path(&self) -> Option<&Path> {
        self.0.as_deref()
    }
}

/// The port to bind, if any.
#[derive(Clone, Copy)]
struct Port(Option<u16>);

fn parse_port(text: &str) -> Result<Port, std::num::ParseIntError> {
    Ok(Port(if text == "any" { Some(0) } else { Some(text.parse()?).filter(|&port| port > 0) }))
}

/// The kinds of flag that TensorFlow has.
trait Kinds {
    /// It is either bare or has a value, as in `--enable_batching=false`.
    fn switch(self, _: ()) -> Self;
    fn file(self, _: ()) -> Self;
}

impl Kinds for clap::Arg {
    fn switch(self, (): ()) -> Self {
        let optional = self.action(ArgAction::Set).num_args(0..=1).default_missing_value("true");
        optional.value_name("BOOL").value_parser(BoolishValueParser::new())
    }

    fn file(self, (): ()) -> Self {
        self.value_name("FILE").required(false).default_value("").hide_default_value(true)
    }
}
