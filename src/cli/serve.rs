//! `systole serve`, whose flags are spelled as TensorFlow Serving's.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::ArgAction;
use clap::builder::BoolishValueParser;

use super::session::RuntimeFlags;
use crate::error::{Result, ensure};
use crate::serve::config::{self, ModelConfig, Source};
use crate::serve::{self, Settings};

/// These tune TensorFlow, or ask for what this server does anyway.
const IGNORED: [&str; 14] = [
    "allow_version_labels_for_unavailable_models",
    "enable_signature_method_name_check",
    "flush_filesystem_caches",
    "grpc_channel_arguments",
    "grpc_max_threads",
    "load_retry_interval_micros",
    "max_num_load_retries",
    "num_load_threads",
    "num_unload_threads",
    "per_process_gpu_memory_fraction",
    "rest_api_num_threads",
    "saved_model_tags",
    "tensorflow_inter_op_parallelism",
    "tensorflow_intra_op_parallelism",
];

#[derive(clap::Args)]
#[command(rename_all = "snake_case", args_override_self = true)]
pub(super) struct Arguments {
    /// The name that requests know the model by
    #[arg(long, value_name = "NAME", default_value = "default")]
    model_name: String,
    /// A folder of SavedModels, each in a folder named by its version number
    #[arg(long, value_name = "DIR", required_unless_present = "model_config_file")]
    model_base_path: Option<String>,
    /// Models, version policies and labels, in place of the two flags above
    #[arg(long, value_name = "FILE")]
    model_config_file: Option<PathBuf>,
    /// How often to read that file again; 0 for never
    #[arg(long, value_name = "N", default_value_t = 0)]
    model_config_file_poll_wait_seconds: u32,
    /// How often to look for new versions; 0 or less for never
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    file_system_poll_wait_seconds: i32,

    /// The address to listen at; 0.0.0.0 for all
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    bind: IpAddr,
    /// The port for gRPC; 0 for none, `any` for a free one
    #[arg(long, default_value = "8500", value_parser = parse_port)]
    port: Port,
    /// The port for REST, probes and metrics; 0 for none, `any` for a free one
    #[arg(long, value_name = "PORT", default_value = "0", value_parser = parse_port)]
    rest_api_port: Port,
    /// The deadline of a REST request
    #[arg(long, value_name = "N", default_value_t = 30_000)]
    rest_api_timeout_in_ms: u32,
    /// The size limit of a request
    #[arg(long, value_name = "N", default_value_t = 64 << 20)]
    max_request_bytes: u32,

    /// Joins concurrent requests into batches
    #[arg(long, default_value_t = false, switch = ())]
    enable_batching: bool,
    /// The sizes and the timeout of batches
    #[arg(long, value_name = "FILE")]
    batching_parameters_file: Option<PathBuf>,
    /// Replays assets.extra/tf_serving_warmup_requests before a version serves
    #[arg(long, default_value_t = true, switch = ())]
    enable_model_warmup: bool,
    /// Puts gRPC outputs in tensor_content, and not in float_val and the like
    #[arg(long, default_value_t = false, switch = ())]
    enable_serialization_as_tensor_content: bool,
    /// Another path for the metrics than /monitoring/prometheus/metrics
    #[arg(long, value_name = "FILE")]
    monitoring_config_file: Option<PathBuf>,

    #[arg(long = "tensorflow_session_parallelism", aliases = IGNORED, hide = true)]
    #[arg(num_args = 0..=1, default_missing_value = "true")]
    ignored: Vec<String>,
    #[command(flatten)]
    runtime: RuntimeFlags,
}

pub(super) fn main(arguments: Arguments) -> Result<ExitCode> {
    if !arguments.ignored.is_empty() {
        say!("note: flags that tune TensorFlow have no effect; see --threads");
    }
    serve::run(arguments.runtime.start()?, arguments.settings()?)?;
    Ok(ExitCode::SUCCESS)
}

impl Arguments {
    fn settings(&self) -> Result<Settings> {
        let every = |seconds: u32| (seconds > 0).then(|| Duration::from_secs(seconds.into()));
        let address = |Port(port)| port.map(|port| SocketAddr::new(self.bind, port));
        let models = match self.model_config_file.clone() {
            Some(path) => {
                Source::File { path, poll: every(self.model_config_file_poll_wait_seconds) }
            }
            None => Source::Flags(ModelConfig {
                name: self.model_name.clone(),
                base_path: self.model_base_path.clone().unwrap_or_default(),
                ..ModelConfig::default()
            }),
        };
        let batching = config::batching(self.batching_parameters_file.as_deref())?;
        ensure!(
            self.enable_batching || self.batching_parameters_file.is_none(),
            InvalidArgument,
            "--batching_parameters_file needs --enable_batching"
        );
        ensure!(
            self.port.0.or(self.rest_api_port.0).is_some(),
            InvalidArgument,
            "--port and --rest_api_port cannot both be 0"
        );
        Ok(Settings {
            models,
            version_poll: self.file_system_poll_wait_seconds.try_into().ok().and_then(every),
            batching: self.enable_batching.then_some(batching),
            warms_up: self.enable_model_warmup,
            grpc_address: address(self.port),
            rest_address: address(self.rest_api_port),
            metrics_path: config::metrics_path(self.monitoring_config_file.as_deref())?,
            timeout: self.runtime.timeout,
            rest_timeout: Duration::from_millis(self.rest_api_timeout_in_ms.into()),
            max_request_bytes: self.max_request_bytes as usize,
            packs_outputs: self.enable_serialization_as_tensor_content,
        })
    }
}

/// The port to bind, if any.
#[derive(Clone, Copy)]
struct Port(Option<u16>);

fn parse_port(text: &str) -> Result<Port, std::num::ParseIntError> {
    Ok(Port(if text == "any" { Some(0) } else { Some(text.parse()?).filter(|&port| port > 0) }))
}

/// A flag that is either bare or has a value, as in `--enable_batching=false`.
trait Switch {
    fn switch(self, _: ()) -> Self;
}

impl Switch for clap::Arg {
    fn switch(self, (): ()) -> Self {
        let optional = self.action(ArgAction::Set).num_args(0..=1).default_missing_value("true");
        optional.value_name("BOOL").value_parser(BoolishValueParser::new())
    }
}
