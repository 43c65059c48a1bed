//! Collectives between replicas, and transfers between a replica and its host.

use super::prelude::*;
use crate::hlo::{Among, Channel, Collective};
use crate::ir::Attribute;
use crate::tensor::Tensor;

pub(super) const OPS: &[OpDef] = &[
    single("CrossReplicaSum", |op| all_reduce(op, BinaryOp::Add, 1))
        .constants(&[1])
        .like(0)
        .collective(),
    single("XlaAllReduce", reduce_in_mode).constants(&[1]).like(0).collective(),
    single("XlaReduceScatter", reduce_scatter).constants(&[1, 2]).collective(),
    single("AllToAll", all_to_all).constants(&[1]).collective(),
    single("CollectivePermute", permute).constants(&[1]).like(0).collective(),
    single("XlaReplicaId", |op| Ok(op.builder().replica_id().convert(DType::I32)))
        .scalar()
        .collective(),
    several("InfeedDequeue", |op| receive(op, Channel::Infeed, "shape")).stateful(),
    several("InfeedDequeueTuple", |op| receive(op, Channel::Infeed, "shapes"))
        .stateful()
        .ignores(&["layouts"]),
    action("OutfeedEnqueue", |op| send(op, Channel::Outfeed)).stateful(),
    action("OutfeedEnqueueTuple", |op| send(op, Channel::Outfeed)).stateful(),
    action("XlaSendToHost", |op| send(op, named(op, "key")?)).stateful(),
    several("XlaRecvFromHost", |op| receive(op, named(op, "key")?, "shape")).stateful(),
    several("XlaHostCompute", compute_on_host)
        .stateful()
        .obeys(&["send_key", "recv_key"])
        .ignores(&["ancestors", "shape_inference_graph", "cost_estimate_ns", "tpu_core"]),
    several("_XlaHostComputeMlir", compute_on_host)
        .stateful()
        .follows_sizes()
        .obeys(&["host_mlir_module"])
        .ignores(&["manual_sharding"]),
];

/// The groups in operand 1, a matrix with a row for each. An empty one means all replicas.
fn groups(op: &Call) -> Result<Vec<Vec<usize>>> {
    let (matrix, replicas) = (op.operand(1)?, op.context.options().replicas);
    let members = op.naturals(matrix)?;
    if members.is_empty() {
        return Ok(vec![(0..replicas).collect()]);
    }
    require!(matrix.rank() == 2, "the group assignment must be a matrix");
    let groups: Vec<Vec<usize>> = members.chunks(matrix.size(1)?).map(<[usize]>::to_vec).collect();
    let mut sorted = members;
    sorted.sort_unstable();
    require!(
        sorted.into_iter().eq(0..replicas),
        "the group assignment {groups:?} must name each of the {replicas} replicas once"
    );
    Ok(groups)
}

/// With several `partitions`, a group has all of them of each of its replicas.
fn all_reduce<'b>(op: &Call<'b>, combine: BinaryOp, partitions: usize) -> Result<Node<'b>> {
    let (x, groups) = (op.operand(0)?, groups(op)?);
    if partitions == 1 {
        return if groups[0].len() == 1 { Ok(x) } else { x.all_reduce(combine, &groups) };
    }
    let devices = |&replica: &usize| replica * partitions..(replica + 1) * partitions;
    let groups = Vec::from_iter(groups.iter().map(|it| it.iter().flat_map(devices).collect()));
    let combine = op.builder().combiner(combine, x.dtype())?;
    x.collective_among(Among::Devices, Collective::AllReduce { combine }, &groups)
}

fn reduce_in_mode<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let modes =
        [("CrossReplica", 1), ("CrossReplicaAndPartition", op.context.options().partitions)];
    reduce_as_named(op, op.choice("mode", &modes)?)
}

/// As in TensorFlow, a mean divides by the replicas in a group, whatever their partitions.
fn reduce_as_named<'b>(op: &Call<'b>, partitions: usize) -> Result<Node<'b>> {
    use BinaryOp::{Add, Maximum, Minimum, Multiply};
    let choices =
        [("Add", Add), ("Mean", Add), ("Mul", Multiply), ("Min", Minimum), ("Max", Maximum)];
    let total = all_reduce(op, op.choice("reduce_op", &choices)?, partitions)?;
    Ok(if op.text("reduce_op")? == "Mean" { total / groups(op)?[0].len() } else { total })
}

fn reduce_scatter<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x, _, axis] = op.operands()?;
    reduce_as_named(op, 1)?.own_part(Among::Replicas, op.axis(axis, x.rank())?, &groups(op)?)
}

fn all_to_all<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let (x, groups) = (op.operand(0)?, groups(op)?);
    require!(
        op.count("split_count")? == groups[0].len(),
        "split_count must be the size of a group"
    );
    let split_axis = wrap_axis(op.int("split_dimension")?, x.rank())?;
    let concat_axis = wrap_axis(op.int("concat_dimension")?, x.rank())?;
    x.collective(Collective::AllToAll { split_axis, concat_axis }, &groups)
}

fn permute<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let ([x, pairs], replicas) = (op.operands()?, op.context.options().replicas);
    let pairs = super::slicing::edges(op, pairs, pairs.size(0)?)?;
    require!(
        pairs.as_flattened().iter().all(|&replica| replica < replicas),
        "{pairs:?} names a replica beyond the {replicas} there are"
    );
    let pairs = pairs.into_iter().map(|[source, target]| (source, target)).collect();
    x.collective(Collective::Permute { pairs }, &[(0..replicas).collect()])
}

fn named(op: &Call, attribute: &str) -> Result<Channel> {
    Ok(Channel::Named(op.text(attribute)?.into()))
}

fn send(op: &Call, channel: Channel) -> Result<()> {
    op.builder().send(channel, &op.tensors(..)?)
}

fn receive<'b>(op: &Call<'b>, channel: Channel, shapes: &str) -> Result<Vec<Node<'b>>> {
    op.builder().receive(channel, &op.result_shapes(shapes)?)
}

impl Channel {
    /// Carries the dimensions of each array of a message on this channel, from the device and ahead
    /// of that message: the real sizes of what it sends, or the bounds of what it waits for.
    pub fn extents(&self) -> Self {
        Self::Named(format!("extents of {self}").into())
    }
}

/// Sends the operands, then waits for the results if there are any.
fn compute_on_host<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let channel = |own: &str| {
        named(op, if op.text(own).is_ok_and(|key| !key.is_empty()) { own } else { "key" })
    };
    let (builder, operands) = (op.builder(), op.tensors(..)?);
    let shapes = op.result_shapes("shapes").or_else(|not_static| {
        match op.attribute("host_mlir_module").and_then(Attribute::as_bytes) {
            None | Some([]) => Err(not_static),
            Some(host_module) => op.context.host_shapes(host_module, &operands),
        }
    })?;
    let is_padded = operands.iter().any(|it| it.rank() > 0 && it.may_be_padded());
    if is_padded {
        let sizes = |x: &Node<'b>| if x.rank() == 0 { extents(op, &[]) } else { x.size_vector() };
        let sizes = operands.iter().map(sizes).collect::<Result<Vec<_>>>()?;
        builder.send(channel("send_key")?.extents(), &sizes)?;
    }
    if is_padded && !shapes.is_empty() {
        let bounds = shapes.iter().map(|it| extents(op, &it.dims)).collect::<Result<Vec<_>>>()?;
        builder.send(channel("recv_key")?.extents(), &bounds)?;
    }
    let whole = operands.iter().map(|operand| operand.whole()).collect::<Result<Vec<_>>>()?;
    builder.send(channel("send_key")?, &whole)?;
    match (shapes.is_empty(), is_padded) {
        (true, _) => Ok(Vec::new()),
        (false, false) => builder.receive(channel("recv_key")?, &shapes),
        (false, true) => receive_padded(op, channel("recv_key")?, &shapes),
    }
}

fn extents<'b>(op: &Call<'b>, dims: &[usize]) -> Result<Node<'b>> {
    let sizes = Vec::from_iter(dims.iter().map(|&size| size as i32));
    Ok(op.builder().constant(Tensor::from_vec(&[dims.len()], sizes)?))
}

/// The message has the arrays at their bounds, and then the sizes of each.
fn receive_padded<'b>(op: &Call<'b>, channel: Channel, bounds: &[Shape]) -> Result<Vec<Node<'b>>> {
    let sizes = bounds.iter().map(|bound| Shape::new(DType::I32, &[bound.dims.len()]));
    let shapes = Vec::from_iter(bounds.iter().cloned().chain(sizes));
    let message = op.builder().receive(channel, &shapes)?;
    let (arrays, sizes) = message.split_at(bounds.len());
    let sized = |(index, (array, sizes)): (usize, (&Node<'b>, &Node<'b>))| {
        let declared = op.result_type(index)?.dims();
        let mut fixed = array.axes();
        fixed.retain(|&mut axis| declared.is_some_and(|dims| dims[axis] >= 0));
        let sizes = Vec::from_iter(sizes.unstack(0)?.into_iter().map(Some));
        array.with_sizes(&sizes)?.require_full(&fixed)
    };
    arrays.iter().zip(sizes).enumerate().map(sized).collect()
}
