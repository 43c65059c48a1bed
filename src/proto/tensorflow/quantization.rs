//! `tensorflow/core/util/quantization/uniform_quant_ops_attr.proto`

/// `UniformQuantizedConvolutionDimensionNumbersAttr`
#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct QuantizedConvolutionDimensions {
    #[prost(int64, tag = "1")]
    pub input_batch: i64,
    #[prost(int64, tag = "2")]
    pub input_feature: i64,
    #[prost(int64, repeated, tag = "3")]
    pub input_spatial: Vec<i64>,
    #[prost(int64, tag = "4")]
    pub kernel_input_feature: i64,
    #[prost(int64, tag = "5")]
    pub kernel_output_feature: i64,
    #[prost(int64, repeated, tag = "6")]
    pub kernel_spatial: Vec<i64>,
    #[prost(int64, tag = "7")]
    pub output_batch: i64,
    #[prost(int64, tag = "8")]
    pub output_feature: i64,
    #[prost(int64, repeated, tag = "9")]
    pub output_spatial: Vec<i64>,
}
