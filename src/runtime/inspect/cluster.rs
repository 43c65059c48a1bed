//! What is known of one launch.

use std::cmp::Reverse;

use crate::hlo::sharding::Sharding;
use crate::hlo::{Channel, Op};
use crate::mosaic::{self, KernelSummary};
use crate::runtime::host::{Recorded, VariableUse};
use crate::tensor::Shape;
use crate::tpu::{self, Allocation, Cost, Footprint, Generation, Holder};

/// Buffers that a report lists.
const LISTED: usize = 5;

#[derive(Debug)]
pub(super) struct Cluster {
    pub name: String,
    /// The first core of each replica.
    pub cores: Vec<usize>,
    pub cores_per_replica: usize,
    pub arguments: Vec<ClusterArray>,
    pub results: Vec<ClusterArray>,
    /// Those on which it talks to the host.
    pub channels: Vec<Channel>,
    pub kernels: Vec<KernelSummary>,
    /// Of one replica.
    pub cost: Cost,
    footprint: Footprint,
}

#[derive(Debug)]
pub(super) struct ClusterArray {
    pub shape: Shape,
    /// Both are of what one core holds.
    pub bytes: usize,
    pub padded_bytes: usize,
    /// Unless a replica is one partition.
    pub sharding: Option<Sharding>,
    pub variable: Option<VariableUse>,
}

impl Cluster {
    pub fn of(launch: Recorded, generation: Generation) -> Self {
        let Recorded { program, places, cores_per_replica, variables, .. } = launch;
        let array = |shape: &Shape, sharding: Option<&Sharding>, variable| ClusterArray {
            sharding: sharding.cloned(),
            shape: shape.clone(),
            padded_bytes: tpu::padded_bytes(&shard(shape, sharding), generation),
            bytes: shard(shape, sharding).byte_size(),
            variable,
        };
        let partitioning = program.partitioning.as_ref();
        let argument = |(at, (shape, variable)): (usize, _)| {
            array(shape, partitioning.map(|it| &it.parameters[at]), variable)
        };
        let result =
            |(at, shape): (usize, _)| array(shape, partitioning.map(|it| &it.results[at]), None);
        let arguments = program.entry.parameter_shapes().zip(variables);
        let footprint = Footprint::of(&program, generation);
        let mut channels = Vec::new();
        program.entry.for_each_instruction(&mut |_, instruction| {
            if let Op::Send(channel) | Op::Receive(channel) = &instruction.op {
                channels.push(channel.clone());
            }
        });
        Self {
            cores: places.iter().map(|place| place.core()).collect(),
            cores_per_replica,
            arguments: arguments.enumerate().map(argument).collect(),
            results: program.entry.result_shapes().enumerate().map(result).collect(),
            channels,
            kernels: mosaic::summaries(&program.entry, generation),
            cost: Cost::of(&program, &footprint, generation),
            footprint,
            name: program.name,
        }
    }

    /// At its peak, on each core.
    pub fn hbm_bytes(&self) -> usize {
        self.footprint.peak_bytes
    }

    /// The roofline of a launch.
    pub fn seconds(&self) -> f64 {
        self.cost.seconds()
    }

    pub fn collective_bytes(&self) -> usize {
        self.footprint.collective_bytes
    }

    pub fn bound(&self) -> &'static str {
        if self.cost.compute_seconds > self.cost.memory_seconds { "compute" } else { "memory" }
    }

    /// Of those that are alive at the peak, each with where it comes from.
    pub fn largest_buffers(&self) -> impl Iterator<Item = (&Allocation, String)> {
        self.with_sources(&self.footprint.at_peak)
    }

    /// The largest arrays of which every partition holds all.
    pub fn replicated_buffers(&self) -> impl Iterator<Item = (&Allocation, String)> {
        self.with_sources(&self.footprint.replicated)
    }

    fn with_sources<'a>(
        &'a self,
        buffers: &'a [Allocation],
    ) -> impl Iterator<Item = (&'a Allocation, String)> {
        buffers.iter().take(LISTED).map(|buffer| match &buffer.holder {
            Holder::Node(origin) => (buffer, origin.as_str().to_owned()),
            Holder::Argument(index) => {
                let variable = self.arguments.get(*index).and_then(|it| it.variable.as_ref());
                let name = variable.map(|variable| format!("variable '{}'", variable.label));
                (buffer, name.unwrap_or_else(|| format!("argument {index}")))
            }
        })
    }

    /// The largest first.
    pub fn variables(&self) -> impl Iterator<Item = &VariableUse> {
        let mut arguments = Vec::from_iter(&self.arguments);
        arguments.sort_by_key(|argument| Reverse(argument.padded_bytes));
        arguments.into_iter().filter_map(|argument| argument.variable.as_ref())
    }
}

fn shard(whole: &Shape, sharding: Option<&Sharding>) -> Shape {
    sharding.map_or_else(|| whole.clone(), |sharding| sharding.shard_shape(whole))
}
