//! `tf.data` pipelines over tensors in memory. They call functions, so the runtime carries them out,
//! and their rows say only what passes need to know.

use super::prelude::*;
use crate::ops::Effect;
use crate::ops::definition::declared;

pub(in crate::ops) const OPS: &[OpDef] = &[
    stage("TensorDataset"),
    stage("TensorSliceDataset"),
    stage("RangeDataset"),
    stage("ZipDataset"),
    stage("ConcatenateDataset"),
    stage("RepeatDataset"),
    stage("TakeDataset"),
    stage("SkipDataset"),
    stage("ShardDataset"),
    stage("BatchDatasetV2"),
    stage("PaddedBatchDatasetV2"),
    stage("UnbatchDataset"),
    stage("WindowDataset"),
    stage("MapDataset"),
    stage("ParallelMapDataset"),
    stage("ParallelMapDatasetV2"),
    stage("ScanDataset"),
    stage("FilterDataset"),
    stage("TakeWhileDataset"),
    stage("FlatMapDataset"),
    stage("InterleaveDataset"),
    stage("ParallelInterleaveDatasetV4"),
    stage("CacheDataset"),
    stage("CacheDatasetV2"),
    stage("DummyMemoryCache"),
    stage("PrefetchDataset"),
    stage("OptionsDataset"),
    stage("RewriteDataset"),
    stage("AnonymousIteratorV3").stateful(),
    stage("MakeIterator").stateful(),
    reader("IteratorGetNext"),
    reader("IteratorGetNextSync"),
    reader("IteratorGetNextAsOptional"),
    reader("ReduceDataset"),
    reader("DatasetToSingleElement"),
    stage("InitializeTableFromDataset").writes(),
];

/// Elements are made one at a time and in order, and carry their own types and shapes.
const HINTS: &[&str] = &[
    "buffer_size_min",
    "deterministic",
    "force_synchronous",
    "is_files",
    "legacy_autotune",
    "metadata",
    "output_shapes",
    "output_types",
    "parallel_copy",
    "preserve_cardinality",
    "replicate_on_split",
    "serialized_options",
    "slack_period",
    "sloppy",
    "use_default_device",
    "use_inter_op_parallelism",
    "use_unbounded_threadpool",
];

/// Describes a dataset, and does nothing until that is read.
const fn stage(name: &'static str) -> OpDef {
    declared(name).ignores(HINTS)
}

/// Does whatever the functions of its dataset do.
const fn reader(name: &'static str) -> OpDef {
    stage(name).effect(Effect::Unknown)
}

pub(crate) fn is_dataset_op(name: &str) -> bool {
    name.strip_prefix("tf.").is_some_and(|name| OPS.iter().any(|row| row.name == name))
}
