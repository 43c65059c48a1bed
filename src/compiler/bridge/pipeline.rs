//! The bridge, as flat lists of passes. It has two phases: clustering, which needs no devices, and
//! lowering to the runtime's ops. Replicated programs take one pair of lists, and calls of
//! `jit_compile` functions the other.

use crate::compiler::pass::Pipeline;

pub(crate) const PIPELINES: &[Pipeline] =
    &[REPLICATED_CLUSTERING, TPU_LOWERING, NON_REPLICATED_CLUSTERING, NON_TPU_LOWERING];

/// These ops describe a cluster, though nothing may use them.
pub(crate) const PRUNING: &str = "tf-executor-graph-pruning=ops-to-preserve=\
    tf.TPUReplicateMetadata,tf.TPUCompilationResult,tf.TPUReplicatedOutput";

pub(crate) const REPLICATED_CLUSTERING: Pipeline = Pipeline {
    name: "tf-replicated-clustering-bridge-v2",
    summary: "Make a function of each replicated TPU computation",
    passes: &[
        PRUNING,
        // After pruning, since what no output needs is never an error.
        "tf-tpu-validate-inputs",
        "tf-canonicalize-compile-and-replicate-attributes",
        "systole-functionalize-control-flow",
        "systole-enqueue-embeddings-first",
        "tf-executor-to-functional-conversion",
        // Shapes flow only into a function that has one caller.
        "tf-guarantee-all-funcs-one-use",
        "tf-shape-inference",
        "tf-tpu-partitioned-op-conversion",
        "tf-tpu-reorder-replicate-partitioned-inputs",
        "tf-decompose-reduce-dataset",
        // Sequencing takes the loops that pipelining leaves.
        "tf-embedding-pipelining=unpacked-variables",
        "tf-embedding-sequencing=unpacked-variables",
        "tf-tpu-cluster-formation",
        "tf-tpu-cleanup-cluster-attributes",
        // Not before this: the marks that folding drops are what clusters are made from.
        "canonicalize",
        "tf-device-decompose-resource-ops-in-cluster",
        "tf-tpu-host-computation-expansion",
        "tf-tpu-update-embedding-enqueue-op-inputs",
        // From here on, all of a cluster's code is in its region.
        "tf-functional-control-flow-to-regions",
        "inline",
        "tf-drop-while-shape-invariant-in-device-cluster",
        "tf-shape-inference",
        "canonicalize",
        "tf-tpu-cleanup-cluster-attributes",
        "tf-resource-op-lifting",
        // Values now carry shapes where handles hid them.
        "tf-shape-inference",
        "cse",
        "tf-merge-control-flow",
        "tf-mark-ops-for-outside-compilation",
        "tf-extract-head-tail-outside-compilation",
        "tf-extract-outside-compilation",
        // Only once the host's ops have left, since they use constants too.
        "tf-device-constant-sinking",
        "tf-resource-device-inference",
        "tf-hoist-broadcast-read",
        "tf-device-cluster-outlining",
        "tf-tpu-resource-read-for-write",
        "tf-device-mark-input-output-aliases",
        "tf-tpu-annotate-dynamic-shape-inputs",
        // It reads the sharding of partitioned handles, which the next pass erases.
        "tf-tpu-sharding-identification",
        "tf-tpu-resource-partition",
        "tf-annotate-parameter-replication",
        "tf-rewrite-tpu-embedding-ops",
        "tf-hoist-replicate-invariant-resource-writes",
        "verify-clustering-pass",
    ],
};

pub(crate) const TPU_LOWERING: Pipeline = Pipeline {
    name: "tfrt-lower-cluster-to-runtime-ops-tpu",
    summary: "Turn outlined TPU clusters into compile and execute ops",
    passes: &[
        "tf-tpu-rewrite",
        "symbol-dce",
        "tf-replicate-invariant-op-hoisting",
        // Only now has the compile op its final place.
        "tf-embedding-program-key",
        "tf-tpu-merge-variables-with-execute",
        "tf-extract-tpu-copy-with-dynamic-shape-op",
        // These two look at the variables that an execute op takes.
        "tf-tpu-colocate-composite-resource-ops",
        "tf-tpu-variable-runtime-reformatting",
    ],
};

pub(crate) const NON_REPLICATED_CLUSTERING: Pipeline = Pipeline {
    name: "tf-non-replicated-clustering-bridge",
    summary: "Make a function of each outermost call of a jit_compile function",
    passes: &[
        "tf-canonicalize-compile-and-replicate-attributes",
        "tf-xla-validate-inputs",
        "tf-executor-graph-pruning",
        "systole-functionalize-control-flow",
        "tf-executor-to-functional-conversion",
        "tf-guarantee-all-funcs-one-use",
        "tf-shape-inference",
        "tf-xla-cluster-formation",
        "tf-device-decompose-resource-ops-in-cluster",
        "tf-functional-control-flow-to-regions",
        "inline",
        "tf-drop-while-shape-invariant-in-device-cluster",
        "tf-tpu-cleanup-cluster-attributes",
        "tf-resource-op-lifting",
        "tf-shape-inference",
        "canonicalize",
        "tf-device-constant-sinking",
        "tf-device-cluster-outlining",
        "verify-clustering-pass",
    ],
};

pub(crate) const NON_TPU_LOWERING: Pipeline = Pipeline {
    name: "tfrt-lower-cluster-to-runtime-ops-non-tpu",
    summary: "Turn outlined clusters into XlaLaunch ops",
    passes: &["tf-xla-rewrite", "canonicalize", "cse", "symbol-dce"],
};
