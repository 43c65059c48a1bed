//! Moves a block's host ops to the host, with the ops that carry values each way.

use rustc_hash::FxHashMap;

use super::super::{is_transferable, runs_on_host};
use super::groups::{self, Group, is_device_work};
use super::{per_core, shape_function};
use crate::compiler::analysis::attributes::COMPILE_DEVICE_TYPE;
use crate::compiler::pass::PassResult;
use crate::ir::tf_device::Replicate;
use crate::ir::{At, BlockId, Location, Module, NewOp, OpId, Type, ValueId};
use crate::tensor::DType;

pub(super) const ORDINAL_PLACEHOLDER: &str = "tf._TPUDeviceOrdinalPlaceholder";

/// The host's side of one cluster.
pub(super) struct Host<'a> {
    cluster: OpId,
    /// Stands for the key of the compiled program until there is a compile op.
    program: ValueId,
    ordinal: Ordinal,
    channels: &'a mut usize,
}

/// Which of the host's cores it talks to.
#[derive(Clone, Copy)]
enum Ordinal {
    Fixed(i64),
    PerReplica(ValueId),
}

/// The copy that each value has on the other side, within one block.
#[derive(Default)]
struct Copies {
    on_host: FxHashMap<ValueId, ValueId>,
    on_device: FxHashMap<ValueId, ValueId>,
}

impl<'a> Host<'a> {
    pub fn new(
        module: &mut Module,
        cluster: OpId,
        launch: OpId,
        core: i64,
        channels: &'a mut usize,
    ) -> Self {
        let (at, location) =
            (module.before_terminator(module.body(launch)), module.location(cluster));
        let program = NewOp::new("tf._XlaCompileMlirPlaceholderProgramKey", location.clone());
        let program = module.create_value(at, program.result(Type::tensor(&[3], DType::String)));
        let mut ordinal = Ordinal::Fixed(core);
        if Replicate::enclosing(module, cluster).is_some() {
            let new = NewOp::new(ORDINAL_PLACEHOLDER, location).attr("logical_core", 0);
            ordinal = Ordinal::PerReplica(
                module.create_value(at, new.result(Type::tensor(&[], DType::I64))),
            );
        }
        Self { cluster, program, ordinal, channels }
    }

    /// Erases the placeholders if nothing is exchanged after all.
    pub fn finish(self, module: &mut Module) {
        if !module.is_used(self.program) {
            let placeholders =
                self.address().into_iter().filter_map(|value| module.defining_op(value));
            placeholders.collect::<Vec<_>>().into_iter().for_each(|op| module.erase(op));
        }
    }

    pub fn new_channel(&mut self) -> usize {
        std::mem::replace(self.channels, *self.channels + 1)
    }

    /// Moves the marked ops of the device's block `source` to the end of the host's block `target`.
    pub fn take_ops(
        &mut self,
        module: &mut Module,
        source: BlockId,
        target: BlockId,
    ) -> PassResult {
        let mut copies = Copies::default();
        for group in groups::plan(module, source)? {
            let sent = self.inputs_to_send(module, &group, &copies);
            let location = module.location(group.ops[0]);
            let is_silent = sent.is_empty() && group.outputs.is_empty();
            let keys = (!is_silent).then(|| self.new_keys(module, &group, &sent));
            if let Some(keys) = &keys {
                self.exchange_on_device(module, &group, &sent, keys, &mut copies)?;
                let received = self.receive(module, target, location.clone(), &keys.to_host, &sent);
                copies.on_host.extend(sent.into_iter().zip(received));
            }
            module.move_ops(&group.ops, module.before_terminator(target));
            use_copies(module, &group.ops, &copies.on_host);
            if let Some(keys) = keys.filter(|_| !group.outputs.is_empty()) {
                let send = self.transfer(
                    module,
                    "tf._XlaSendFromHost",
                    location,
                    &keys.to_device,
                    &group.outputs,
                );
                module.create(module.before_terminator(target), send);
            }
        }
        Ok(())
    }

    /// Receives, at the end of `block`, the values that the device knows as `sent`.
    pub fn receive(
        &self,
        module: &mut Module,
        block: BlockId,
        location: Location,
        key: &str,
        sent: &[ValueId],
    ) -> Vec<ValueId> {
        if sent.is_empty() {
            return Vec::new();
        }
        let new = self.transfer(module, "tf._XlaRecvAtHost", location, key, &[]);
        let op = module.create(module.before_terminator(block), new.results(module.types(sent)));
        module.results(op).to_vec()
    }

    fn inputs_to_send(&self, module: &Module, group: &Group, copies: &Copies) -> Vec<ValueId> {
        let is_only_on_device = |value| {
            module.is_defined_in(value, module.regions(self.cluster)[0])
                && !module.defining_op(value).is_some_and(|source| runs_on_host(module, source))
                && !copies.on_host.contains_key(&value)
        };
        let is_sent = |&input: &ValueId| {
            is_only_on_device(input)
                || group.needs_shape_function && is_transferable(module.ty(input))
        };
        group.inputs.iter().copied().filter(is_sent).collect()
    }

    fn new_keys(&mut self, module: &Module, group: &Group, sent: &[ValueId]) -> Keys {
        let channel = self.new_channel();
        let to_host = match group.ops[..] {
            [only] if module.is(only, "tf.IfRegion") && module.operands(only) == sent => {
                format!("if_predicate_channel_{channel}")
            }
            _ => format!("host_compute_channel_{channel}_args"),
        };
        Keys { to_host, to_device: format!("host_compute_channel_{channel}_retvals") }
    }

    /// Puts the op that stands for the group on the device where the group ends.
    fn exchange_on_device(
        &self,
        module: &mut Module,
        group: &Group,
        sent: &[ValueId],
        keys: &Keys,
        copies: &mut Copies,
    ) -> PassResult {
        let last = group.ops[group.ops.len() - 1];
        if let Some(ty) = module.types(sent).into_iter().find(|ty| !is_transferable(ty)) {
            return Err(module.op_error(last, format!("needs a '{ty}' that a device cannot send")));
        }
        let shapes = match group.needs_shape_function {
            true => format!("{:#}", shape_function::build(module, group, sent)),
            false => String::new(),
        };
        let new = NewOp::new("tf._XlaHostComputeMlir", module.location(last))
            .operands(sent.iter().map(|value| copies.on_device.get(value).unwrap_or(value)))
            .results(module.types(&group.outputs))
            .attr("host_mlir_module", shapes)
            .attr("manual_sharding", false)
            .attr("recv_key", &keys.to_device)
            .attr("send_key", &keys.to_host);
        let exchange = module.create(At::Before(last), new);
        for (&output, copy) in group.outputs.iter().zip(module.results(exchange).to_vec()) {
            module.replace_uses_if(output, copy, |module, operand| {
                is_device_work(module, operand.op)
            });
            copies.on_device.insert(output, copy);
        }
        per_core::split_exchange(module, self.cluster, last, exchange)
    }

    fn transfer(
        &self,
        module: &Module,
        name: &str,
        location: Location,
        key: &str,
        values: &[ValueId],
    ) -> NewOp {
        let new = match self.ordinal {
            Ordinal::Fixed(core) => NewOp::new(name, location).attr("device_ordinal", core),
            Ordinal::PerReplica(_) => NewOp::new(format!("{name}V2"), location),
        };
        new.operands(values)
            .operands(self.address())
            .attr("key", key)
            .attr(
                "device_type",
                module.str_attr(self.cluster, COMPILE_DEVICE_TYPE).unwrap_or("TPU"),
            )
            .attr("_xla_has_host_transfer", true)
    }

    /// The operands that say which program and core a transfer belongs to.
    fn address(&self) -> Vec<ValueId> {
        match self.ordinal {
            Ordinal::Fixed(_) => vec![self.program],
            Ordinal::PerReplica(ordinal) => vec![self.program, ordinal],
        }
    }
}

struct Keys {
    to_host: String,
    to_device: String,
}

fn use_copies(module: &mut Module, ops: &[OpId], copies: &FxHashMap<ValueId, ValueId>) {
    for op in ops.iter().flat_map(|&op| module.walk(op)).collect::<Vec<_>>() {
        for index in 0..module.operands(op).len() {
            if let Some(&copy) = copies.get(&module.operand(op, index)) {
                module.set_operand(op, index, copy);
            }
        }
    }
}
