//! TensorFlow Serving's configuration files, which are protocol buffers in the text format.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::Batching;
use crate::error::{Result, Within, bail, ensure};
use crate::proto::text::{self, Field, Message, Reader, text_fields};

/// Declares messages that refuse unknown fields, since those are typing mistakes.
macro_rules! messages {
    ($(
        $(#[$doc:meta])*
        $name:ident { $($field:ident: $type:ty,)* } $(, ignoring $($ignored:ident)+)?;
    )+) => {$(
        $(#[$doc])*
        #[derive(Clone, Default)]
        pub(crate) struct $name {
            $(pub $field: $type,)*
        }

        impl Message for $name {
            fn read_field(&mut self, name: &str, reader: &mut Reader) -> Result<()> {
                match name {
                    $(stringify!($field) => Field::merge(&mut self.$field, reader),)*
                    $($(stringify!($ignored))|+ => reader.skip(),)?
                    _ => {
                        reader.skip()?;
                        bail!(InvalidArgument, "{} has no field '{name}'", stringify!($name))
                    }
                }
            }
        }
    )+};
}

messages! {
    ModelServerConfig { model_config_list: Option<ModelConfigList>, };
    ModelConfigList { config: Vec<ModelConfig>, };
    ModelConfig {
        name: String,
        base_path: String,
        model_version_policy: VersionPolicy,
        version_labels: BTreeMap<String, i64>,
    }, ignoring model_platform model_type logging_config;
    /// With none of these, it means the latest version.
    VersionPolicy { latest: Latest, all: Option<All>, specific: Option<Specific>, };
    Latest { num_versions: u32, };
    All {};
    Specific { versions: Vec<i64>, };

    BatchingParameters {
        max_batch_size: Option<Count>,
        max_execution_batch_size: Option<Count>,
        batch_timeout_micros: Count,
        max_enqueued_batches: Option<Count>,
        num_batch_threads: Option<Count>,
        allowed_batch_sizes: Vec<u64>,
    }, ignoring thread_pool_name enable_large_batch_splitting pad_variable_length_inputs;
    Count { value: u64, };

    MonitoringConfig { prometheus_config: PrometheusConfig, };
    PrometheusConfig { path: String, }, ignoring enable;
}

/// Of a `PlatformConfigMap`, only what changes a model's answers or how it is served.
#[derive(Default)]
struct PlatformConfigMap {
    platform_configs: BTreeMap<String, PlatformConfig>,
}

#[derive(Default)]
struct PlatformConfig {
    source_adapter_config: AnyAdapter,
}

#[derive(Default)]
struct AnyAdapter(AdapterConfig);

#[derive(Default)]
struct AdapterConfig {
    legacy_config: SessionBundleConfig,
}

#[derive(Default)]
struct SessionBundleConfig {
    saved_model_tags: Vec<String>,
    batching_parameters: Option<BatchingParameters>,
    enable_per_model_batching_params: bool,
    enable_model_warmup: bool,
}

text_fields! {
    PlatformConfigMap { platform_configs }
    PlatformConfig { source_adapter_config }
    AdapterConfig { legacy_config }
    SessionBundleConfig {
        saved_model_tags, batching_parameters, enable_per_model_batching_params, enable_model_warmup
    }
}

impl Message for AnyAdapter {
    fn read_field(&mut self, name: &str, reader: &mut Reader) -> Result<()> {
        const KNOWN: &str =
            "type.googleapis.com/tensorflow.serving.SavedModelBundleSourceAdapterConfig";
        ensure!(name == KNOWN, Unsupported, "an adapter must be written out as [{KNOWN}]");
        self.0.merge(reader)
    }
}

/// How models are loaded, by flags or by a platform file.
pub(crate) struct Platform {
    /// Of the graph to serve. With none, the library chooses.
    pub tags: Vec<String>,
    pub batching: BatchingSource,
    pub warms_up: bool,
}

pub(crate) enum BatchingSource {
    None,
    Shared(Batching),
    /// From a file in each version's folder. A version without one is not batched.
    EachModel,
}

/// Where the list of models comes from.
pub(crate) enum Source {
    Flags(ModelConfig),
    File { path: PathBuf, poll: Option<Duration> },
}

impl Source {
    pub(super) fn read(&self) -> Result<Vec<ModelConfig>> {
        match self {
            Self::Flags(model) => Ok(vec![model.clone()]),
            Self::File { path, .. } => read(path, models),
        }
    }

    /// How often to read it again, if at all.
    pub(super) fn poll(&self) -> Option<Duration> {
        if let Self::File { poll, .. } = self { *poll } else { None }
    }
}

impl VersionPolicy {
    pub(super) fn admits(&self, version: i64) -> bool {
        self.specific.as_ref().is_none_or(|specific| specific.versions.contains(&version))
    }

    /// How many of the admitted versions to serve, from the latest down.
    pub(super) fn count(&self) -> usize {
        let is_limited = self.all.is_none() && self.specific.is_none();
        if is_limited { self.latest.num_versions.max(1) as usize } else { usize::MAX }
    }
}

impl BatchingParameters {
    /// What they leave out is as in TensorFlow Serving.
    fn into_batching(self) -> Result<Batching> {
        let or = |count: Option<Count>, default| count.map_or(default, |it| it.value as usize);
        let batching = Batching {
            max_batch_size: or(self.max_execution_batch_size.or(self.max_batch_size), 1000),
            timeout: Duration::from_micros(self.batch_timeout_micros.value),
            allowed_batch_sizes: self.allowed_batch_sizes.iter().map(|&it| it as usize).collect(),
            max_enqueued_batches: or(self.max_enqueued_batches, 10),
            threads: or(self.num_batch_threads, usize::MAX),
        };
        batching.check().map(|()| batching)
    }
}

/// What a batching parameters file, if there is one, says.
pub(crate) fn batching(path: Option<&Path>) -> Result<Batching> {
    let convert = BatchingParameters::into_batching;
    path.map_or_else(|| convert(BatchingParameters::default()), |path| read(path, convert))
}

pub(super) fn model_batching(folder: &Path) -> Result<Option<Batching>> {
    let path = folder.join("batching_params.pbtxt");
    path.exists().then(|| batching(Some(&path))).transpose()
}

pub(crate) fn platform(path: &Path) -> Result<Platform> {
    read(path, |mut file: PlatformConfigMap| {
        let Some(platform) = file.platform_configs.remove("tensorflow") else {
            bail!(InvalidArgument, "there is no platform 'tensorflow'");
        };
        let given = platform.source_adapter_config.0.legacy_config;
        let batching = match given.batching_parameters {
            None => BatchingSource::None,
            Some(_) if given.enable_per_model_batching_params => BatchingSource::EachModel,
            Some(parameters) => BatchingSource::Shared(parameters.into_batching()?),
        };
        Ok(Platform { tags: given.saved_model_tags, batching, warms_up: given.enable_model_warmup })
    })
}

/// Where a monitoring file, if there is one, puts the metrics.
pub(crate) fn metrics_path(path: Option<&Path>) -> Result<String> {
    let given = path.map(|path| read(path, |it: MonitoringConfig| Ok(it.prometheus_config.path)));
    let given = given.transpose()?.filter(|path| !path.is_empty());
    Ok(given.unwrap_or_else(|| "/monitoring/prometheus/metrics".to_owned()))
}

fn models(file: ModelServerConfig) -> Result<Vec<ModelConfig>> {
    // A file that is being rewritten is empty for a moment, and must not unload everything.
    let Some(ModelConfigList { config: models }) = file.model_config_list else {
        bail!(InvalidArgument, "there is no model_config_list");
    };
    let mut names = BTreeSet::new();
    for ModelConfig { name, base_path, .. } in &models {
        let is_whole = !name.is_empty() && !base_path.is_empty();
        ensure!(is_whole, InvalidArgument, "each config needs a name and a base_path");
        ensure!(names.insert(name), InvalidArgument, "the model '{name}' is listed twice");
    }
    Ok(models)
}

fn read<M: Message, T>(path: &Path, convert: impl FnOnce(M) -> Result<T>) -> Result<T> {
    let parsed = std::fs::read(path).map_err(Into::into).and_then(|text| text::parse(&text));
    parsed.and_then(convert).within(|| path.display())
}
