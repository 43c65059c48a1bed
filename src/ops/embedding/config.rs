//! The embedding engine's configuration, checked. What the engine does not do is refused here.

use prost::Message;

use super::{Limits, Optimizer, Quantization};
use crate::error::{Result, Within, bail, ensure, error};
use crate::proto::tpu::embedding::{
    Algorithm, ClippingLimits, DISABLED, FeatureDescriptor, MOD, TRAINING, TableDescriptor,
    TpuEmbeddingConfiguration,
};
use crate::tensor::{DType, Shape};

pub(crate) struct Config {
    pub tables: Vec<TableConfig>,
    pub features: Vec<FeatureConfig>,
    /// Of a batch that does not say.
    pub is_training: bool,
    /// Whether a table's rows are dealt to its shards in turn, and not in runs.
    pub deals_rows: bool,
}

#[derive(Clone)]
pub(crate) struct TableConfig {
    pub name: String,
    pub rows: usize,
    pub width: usize,
    pub optimizer: Optimizer,
    pub rate: LearningRate,
    pub gradient_limits: Limits,
    pub weight_limits: Limits,
    pub quantization: Option<Quantization>,
}

#[derive(Clone, Copy)]
pub(crate) enum LearningRate {
    Constant(f32),
    /// Its position among those that come with the gradients.
    Dynamic(usize),
}

pub(crate) struct FeatureConfig {
    pub name: String,
    pub table: usize,
    /// Of one core's activations: the samples' dimensions, then the table's width.
    pub shape: Shape,
}

impl Config {
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let proto = TpuEmbeddingConfiguration::decode(bytes).map_err(|why| {
            error!(InvalidProgram, "'config' is no embedding configuration: {why}")
        })?;
        ensure!(
            proto.spmd_sharding.is_none_or(|it| !it.enabled || it.num_cores_per_replica <= 1),
            Unsupported,
            "embeddings with several cores for a replica (spmd_sharding) are not supported"
        );
        ensure!(
            !proto.feature_descriptor.is_empty(),
            Unsupported,
            "an embedding configuration needs a feature_descriptor for each feature"
        );
        let table = |it: &TableDescriptor| table(it).within(|| format!("table '{}'", it.name));
        let tables = proto.table_descriptor.iter().map(table).collect::<Result<Vec<_>>>()?;
        let features = proto.feature_descriptor.iter().enumerate().map(|(position, it)| {
            let name = if it.name.is_empty() { position.to_string() } else { it.name.clone() };
            feature(it, &name, &tables).within(|| format!("feature '{name}'"))
        });
        Ok(Self {
            features: features.collect::<Result<_>>()?,
            tables,
            is_training: proto.mode == TRAINING,
            deals_rows: proto.sharding_strategy == MOD,
        })
    }
}

impl FeatureConfig {
    pub fn sample_dims(&self) -> &[usize] {
        &self.shape.dims[..self.shape.rank() - 1]
    }
}

fn table(table: &TableDescriptor) -> Result<TableConfig> {
    let options = table.optimization_parameters.unwrap_or_default();
    let optimizer = match options.parameters {
        Some(Algorithm::StochasticGradientDescent(())) => Optimizer::Sgd,
        Some(Algorithm::Adagrad(())) => Optimizer::Adagrad,
        Some(Algorithm::AdagradMomentum(parameters)) => Optimizer::AdagradMomentum(parameters),
        Some(Algorithm::Adam(parameters)) => Optimizer::Adam(parameters),
        Some(Algorithm::Ftrl(parameters)) => Optimizer::Ftrl(parameters),
        Some(other) => {
            let name = format!("{other:?}").replace("(())", "");
            bail!(Unsupported, "the optimizer {name} is not supported")
        }
        None => bail!(Unsupported, "it has no optimizer that TensorFlow 2.22 knows"),
    };
    let (gradient_limits, weight_limits) =
        (limits(options.gradient_clipping_limits), limits(options.clipping_limits));
    // TensorFlow does not say what the hardware computes for either.
    ensure!(
        options.weight_decay_factor == 0.0,
        Unsupported,
        "weight_decay_factor is not supported"
    );
    let is_linear = matches!(optimizer, Optimizer::Sgd)
        && [gradient_limits, weight_limits] == [Limits::NONE; 2];
    ensure!(
        options.gradient_accumulation_status != DISABLED || is_linear,
        Unsupported,
        "use_gradient_accumulation=False is supported only for SGD without clipping"
    );
    let rate = options.learning_rate.unwrap_or_default();
    let quantization = options.simulated_quantization.filter(|it| it.enabled);
    let quantization =
        quantization.map(|it| Quantization::new(limits(it.clipping_limits), it.num_buckets.into()));
    let (rows, width) = (positive(table.vocabulary_size)?, positive(table.dimension.into())?);
    Shape::new(DType::F32, &[rows, width]).checked()?;
    Ok(TableConfig {
        name: table.name.clone(),
        rows,
        width,
        optimizer,
        rate: rate.dynamic.map_or(LearningRate::Constant(rate.constant), |input| {
            LearningRate::Dynamic(input.tag as usize)
        }),
        gradient_limits,
        weight_limits,
        quantization: quantization.transpose()?,
    })
}

fn feature(it: &FeatureDescriptor, name: &str, tables: &[TableConfig]) -> Result<FeatureConfig> {
    let table = it.table_id as usize;
    ensure!(table < tables.len(), InvalidProgram, "there is no table {}", it.table_id);
    let samples = it.input_shape.iter().map(|&size| positive(size.into()));
    let dims = samples.chain([Ok(tables[table].width)]).collect::<Result<Vec<_>>>()?;
    Ok(FeatureConfig { name: name.into(), table, shape: Shape::new(DType::F32, &dims).checked()? })
}

fn limits(limits: Option<ClippingLimits>) -> Limits {
    let ClippingLimits { lower, upper } = limits.unwrap_or_default();
    Limits { lower: lower.unwrap_or(f32::NEG_INFINITY), upper: upper.unwrap_or(f32::INFINITY) }
}

fn positive(size: i64) -> Result<usize> {
    ensure!(size > 0, InvalidProgram, "a size must be positive, not {size}");
    Ok(size as usize)
}
