//! `tensorflow/core/example/example.proto`. Maps are lists of entries, of which the last counts.

use prost::{Message, Oneof};

use super::cost::{Fields, Holding, message};

pub(crate) const EXAMPLE_FIELDS: Fields = {
    const FEATURE: Holding = message::<Feature>(&[
        (1, message::<()>(&[])),
        (2, message::<()>(&[])),
        (3, message::<()>(&[(1, Holding::Varints)])),
    ]);
    const SEQUENCE: Holding = message::<()>(&[(1, FEATURE)]);
    &[
        (1, message::<()>(&[(1, message::<FeatureEntry>(&[(2, FEATURE)]))])),
        (2, message::<()>(&[(1, message::<SequenceEntry>(&[(2, SEQUENCE)]))])),
    ]
};

/// Also a `SequenceExample`, whose context has the number of an `Example`'s features.
#[derive(Clone, PartialEq, Message)]
pub(crate) struct Example {
    #[prost(message, required, tag = "1")]
    pub features: Features,
    #[prost(message, required, tag = "2")]
    pub sequences: Sequences,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct Features {
    #[prost(message, repeated, tag = "1")]
    pub entries: Vec<FeatureEntry>,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct FeatureEntry {
    #[prost(bytes = "vec", tag = "1")]
    pub key: Vec<u8>,
    #[prost(message, required, tag = "2")]
    pub feature: Feature,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct Sequences {
    #[prost(message, repeated, tag = "1")]
    pub entries: Vec<SequenceEntry>,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct SequenceEntry {
    #[prost(bytes = "vec", tag = "1")]
    pub key: Vec<u8>,
    #[prost(message, required, tag = "2")]
    pub sequence: Sequence,
}

/// A `FeatureList`.
#[derive(Clone, PartialEq, Message)]
pub(crate) struct Sequence {
    #[prost(message, repeated, tag = "1")]
    pub steps: Vec<Feature>,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct Feature {
    #[prost(oneof = "Values", tags = "1, 2, 3")]
    pub values: Option<Values>,
}

#[derive(Clone, PartialEq, Oneof)]
pub(crate) enum Values {
    #[prost(message, tag = "1")]
    Bytes(BytesList),
    #[prost(message, tag = "2")]
    Floats(FloatList),
    #[prost(message, tag = "3")]
    Integers(Int64List),
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct BytesList {
    #[prost(bytes = "vec", repeated, tag = "1")]
    pub values: Vec<Vec<u8>>,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct FloatList {
    #[prost(float, repeated, tag = "1")]
    pub values: Vec<f32>,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct Int64List {
    #[prost(int64, repeated, tag = "1")]
    pub values: Vec<i64>,
}
