//! Compile metadata in protobuf's text format, for people to read.

use std::fmt::Display;

use super::{Argument, ArgumentKind, OpSharding, StepMarkerLocation, TpuCompileMetadataProto};
use crate::proto::tensorflow::TensorShapeProto;

impl TpuCompileMetadataProto {
    /// The fields that the rewrite pass sets, the opaque compile options aside.
    pub(crate) fn to_text(&self) -> String {
        let mut text = Text::default();
        for argument in &self.args {
            text.message("args", |text| text.argument(argument));
        }
        for result in &self.retvals {
            text.message("retvals", |text| text.sharding("sharding", result.sharding.as_ref()));
        }
        text.field("num_replicas", self.num_replicas);
        text.field("num_cores_per_replica", self.num_cores_per_replica);
        if let Some(assignment) = &self.device_assignment {
            text.message("device_assignment", |text| {
                text.field("replica_count", assignment.replica_count);
                text.field("computation_count", assignment.computation_count);
                for core in &assignment.computation_devices {
                    text.message("computation_devices", |text| {
                        text.repeated("replica_device_ids", &core.replica_device_ids);
                    });
                }
            });
        }
        if self.step_marker_location() != StepMarkerLocation::Entry {
            text.field("step_marker_location", self.step_marker_location().name());
        }
        text.flag("use_spmd_for_xla_partitioning", self.use_spmd_for_xla_partitioning);
        text.flag("use_shardy_partitioner", self.use_shardy_partitioner);
        text.lines
    }
}

#[derive(Default)]
struct Text {
    lines: String,
    depth: usize,
}

impl Text {
    fn argument(&mut self, argument: &Argument) {
        self.field("dtype", argument.dtype().name());
        if let Some(shape) = &argument.shape {
            self.message("shape", |text| text.shape(shape));
        }
        match argument.kind() {
            ArgumentKind::Invalid => {}
            ArgumentKind::Parameter => self.field("kind", "PARAMETER"),
            ArgumentKind::Variable => self.field("kind", "VARIABLE"),
            ArgumentKind::GuaranteedConstant => self.field("kind", "GUARANTEED_CONSTANT"),
        }
        self.sharding("sharding", argument.sharding.as_ref());
        self.flag("is_same_data_across_replicas", argument.is_same_data_across_replicas);
        self.repeated("is_bounded_dynamic_dim", &argument.is_bounded_dynamic_dim);
    }

    fn shape(&mut self, shape: &TensorShapeProto) {
        for dimension in &shape.dim {
            self.message("dim", |text| text.field("size", dimension.size));
        }
        self.flag("unknown_rank", shape.unknown_rank);
    }

    fn sharding(&mut self, name: &str, sharding: Option<&OpSharding>) {
        let Some(sharding) = sharding else { return };
        self.message(name, |text| {
            if sharding.kind != 0 {
                text.field("type", sharding.kind().name());
            }
            text.repeated("tile_assignment_dimensions", &sharding.tile_assignment_dimensions);
            text.repeated("tile_assignment_devices", &sharding.tile_assignment_devices);
            for element in &sharding.tuple_shardings {
                text.sharding("tuple_shardings", Some(element));
            }
            text.flag("replicate_on_last_tile_dim", sharding.replicate_on_last_tile_dim);
            text.repeated("last_tile_dims", sharding.last_tile_dims().map(|kind| kind.name()));
            text.repeated("iota_reshape_dims", &sharding.iota_reshape_dims);
            text.repeated("iota_transpose_perm", &sharding.iota_transpose_perm);
        });
    }

    fn message(&mut self, name: &str, body: impl FnOnce(&mut Self)) {
        self.line(format_args!("{name} {{"));
        self.depth += 1;
        body(self);
        self.depth -= 1;
        self.line("}");
    }

    fn repeated(&mut self, name: &str, values: impl IntoIterator<Item: Display>) {
        values.into_iter().for_each(|value| self.field(name, value));
    }

    fn flag(&mut self, name: &str, is_set: bool) {
        self.repeated(name, is_set.then_some(true));
    }

    fn field(&mut self, name: &str, value: impl Display) {
        self.line(format_args!("{name}: {value}"));
    }

    fn line(&mut self, line: impl Display) {
        self.lines += &format!("{:indent$}{line}\n", "", indent = 2 * self.depth);
    }
}
