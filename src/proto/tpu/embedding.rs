//! `tensorflow.tpu.TPUEmbeddingConfiguration`, without the fields that only tune the hardware.

#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct TpuEmbeddingConfiguration {
    #[prost(message, repeated, tag = "1")]
    pub table_descriptor: Vec<TableDescriptor>,
    #[prost(int32, tag = "2")]
    pub mode: i32,
    #[prost(int32, tag = "6")]
    pub sharding_strategy: i32,
    #[prost(message, repeated, tag = "10")]
    pub feature_descriptor: Vec<FeatureDescriptor>,
    #[prost(message, optional, tag = "11")]
    pub spmd_sharding: Option<SpmdSharding>,
}

/// A value of `mode`.
pub(crate) const TRAINING: i32 = 2;
/// A value of `sharding_strategy`.
pub(crate) const MOD: i32 = 1;
/// A value of `gradient_accumulation_status`.
pub(crate) const DISABLED: i32 = 2;

#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct TableDescriptor {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(int64, tag = "2")]
    pub vocabulary_size: i64,
    #[prost(int32, tag = "3")]
    pub dimension: i32,
    #[prost(message, optional, tag = "5")]
    pub optimization_parameters: Option<OptimizationParameters>,
}

#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct FeatureDescriptor {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(int32, tag = "2")]
    pub table_id: i32,
    #[prost(int32, repeated, tag = "3")]
    pub input_shape: Vec<i32>,
}

#[derive(Clone, Copy, PartialEq, prost::Message)]
pub(crate) struct SpmdSharding {
    #[prost(bool, tag = "1")]
    pub enabled: bool,
    #[prost(int32, tag = "2")]
    pub num_cores_per_replica: i32,
}

#[derive(Clone, Copy, PartialEq, prost::Message)]
pub(crate) struct OptimizationParameters {
    #[prost(message, optional, tag = "13")]
    pub learning_rate: Option<LearningRate>,
    #[prost(message, optional, tag = "2")]
    pub clipping_limits: Option<ClippingLimits>,
    #[prost(message, optional, tag = "7")]
    pub gradient_clipping_limits: Option<ClippingLimits>,
    #[prost(float, tag = "16")]
    pub weight_decay_factor: f32,
    #[prost(message, optional, tag = "27")]
    pub simulated_quantization: Option<SimulatedQuantization>,
    #[prost(int32, tag = "17")]
    pub gradient_accumulation_status: i32,
    #[prost(
        oneof = "Algorithm",
        tags = "3, 4, 5, 6, 8, 9, 10, 11, 12, 14, 19, 20, 21, 23, 24, 25, 26, 29, 30"
    )]
    pub parameters: Option<Algorithm>,
}

/// The parameters of those that systole lacks are not read.
#[derive(Clone, Copy, PartialEq, prost::Oneof)]
pub(crate) enum Algorithm {
    #[prost(message, tag = "3")]
    Adagrad(()),
    #[prost(message, tag = "4")]
    StochasticGradientDescent(()),
    #[prost(message, tag = "5")]
    Ftrl(FtrlParameters),
    #[prost(message, tag = "6")]
    Adam(AdamParameters),
    #[prost(message, tag = "8")]
    Momentum(()),
    #[prost(message, tag = "9")]
    RmsProp(()),
    #[prost(message, tag = "10")]
    CenteredRmsProp(()),
    #[prost(message, tag = "11")]
    MdlAdagradLight(()),
    #[prost(message, tag = "12")]
    Adadelta(()),
    #[prost(message, tag = "14")]
    ProximalAdagrad(()),
    #[prost(message, tag = "19")]
    BoundedAdagrad(()),
    #[prost(message, tag = "20")]
    OnlineYogi(()),
    #[prost(message, tag = "21")]
    ProximalYogi(()),
    #[prost(message, tag = "23")]
    FrequencyEstimator(()),
    #[prost(message, tag = "24")]
    UserDefinedProgram(()),
    #[prost(message, tag = "25")]
    Assign(()),
    #[prost(message, tag = "26")]
    AdagradMomentum(AdagradMomentumParameters),
    #[prost(message, tag = "29")]
    Lion(()),
    #[prost(message, tag = "30")]
    FrequencyAwareAdagrad(()),
}

/// One of the two is given.
#[derive(Clone, Copy, PartialEq, prost::Message)]
pub(crate) struct LearningRate {
    #[prost(float, tag = "1")]
    pub constant: f32,
    #[prost(message, optional, tag = "2")]
    pub dynamic: Option<DynamicInput>,
}

#[derive(Clone, Copy, PartialEq, prost::Message)]
pub(crate) struct DynamicInput {
    #[prost(int32, tag = "1")]
    pub tag: i32,
}

#[derive(Clone, Copy, PartialEq, prost::Message)]
pub(crate) struct ClippingLimits {
    #[prost(message, optional, tag = "1")]
    pub lower: Option<f32>,
    #[prost(message, optional, tag = "2")]
    pub upper: Option<f32>,
}

#[derive(Clone, Copy, PartialEq, prost::Message)]
pub(crate) struct SimulatedQuantization {
    #[prost(bool, tag = "1")]
    pub enabled: bool,
    #[prost(message, optional, tag = "2")]
    pub clipping_limits: Option<ClippingLimits>,
    #[prost(int32, tag = "3")]
    pub num_buckets: i32,
}

#[derive(Clone, Copy, PartialEq, prost::Message)]
pub(crate) struct AdagradMomentumParameters {
    #[prost(float, tag = "1")]
    pub momentum: f32,
    #[prost(bool, tag = "2")]
    pub use_nesterov: bool,
    #[prost(float, tag = "3")]
    pub exponent: f32,
    #[prost(float, tag = "4")]
    pub beta2: f32,
    #[prost(float, tag = "5")]
    pub epsilon: f32,
}

#[derive(Clone, Copy, PartialEq, prost::Message)]
pub(crate) struct AdamParameters {
    #[prost(float, tag = "3")]
    pub beta1: f32,
    #[prost(float, tag = "4")]
    pub beta2: f32,
    #[prost(float, tag = "5")]
    pub epsilon: f32,
    #[prost(bool, tag = "8")]
    pub use_non_lazy_adam: bool,
    #[prost(bool, tag = "10")]
    pub use_sum_inside_sqrt: bool,
}

#[derive(Clone, Copy, PartialEq, prost::Message)]
pub(crate) struct FtrlParameters {
    #[prost(float, tag = "1")]
    pub l1: f32,
    #[prost(float, tag = "2")]
    pub l2: f32,
    #[prost(float, tag = "3")]
    pub lr_power: f32,
    #[prost(bool, tag = "6")]
    pub multiply_linear_by_lr: bool,
    #[prost(float, tag = "7")]
    pub beta: f32,
    #[prost(bool, tag = "8")]
    pub allow_zero_accumulator: bool,
}
