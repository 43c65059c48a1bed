//! Ops that describe, compile, launch and feed TPU programs. The bridge rewrites them or the runtime
//! carries them out, so their rows say only what other passes need to know.

use super::prelude::*;

pub(super) const OPS: &[OpDef] = &[
    declared("TPUReplicateMetadata").stateful(),
    declared("TPUCompilationResult").stateful(),
    declared("TPUReplicatedInput"),
    declared("TPUReplicatedOutput").shape(ShapeRule::Custom(|known| known.dims(0))),
    declared("TPUPartitionedInput"),
    declared("TPUPartitionedInputV2"),
    declared("TPUPartitionedOutput"),
    declared("TPUPartitionedOutputV2"),
    declared("_TPUCompileMlir").stateful(),
    declared("_XlaCompileMlirPlaceholderProgramKey"),
    declared("TPUCompileSucceededAssert").stateful(),
    declared("TPUExecute").stateful(),
    declared("TPUExecuteAndUpdateVariables").stateful(),
    declared("TPUReshardVariables").stateful(),
    declared("TPUGetLayoutOp"),
    declared("TPUCopyWithLayout").like(0),
    declared("_TPUDeviceOrdinalPlaceholder").scalar(),
    declared("TPUOrdinalSelector").stateful(),
    declared("XlaLaunch").stateful(),
    declared("_XlaRecvAtHost").stateful(),
    declared("_XlaRecvAtHostV2").stateful(),
    declared("_XlaSendFromHost").stateful(),
    declared("_XlaSendFromHostV2").stateful(),
    declared("InfeedEnqueue").stateful(),
    declared("InfeedEnqueueTuple").stateful(),
    declared("OutfeedDequeue").stateful(),
    declared("OutfeedDequeueV2").stateful(),
    declared("OutfeedDequeueTuple").stateful(),
    declared("OutfeedDequeueTupleV2").stateful(),
];
