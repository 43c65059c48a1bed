//! Writes instructions in MLIR's generic form, which every version of StableHLO reads.

mod kernel;
mod manual;

use super::attributes::{Attributes, attributes};
use super::equivalents::equivalent;
use super::literals::{commas, identifier, string, tensor_type};
use super::{Checks, Exported};
use crate::error::Result;
use crate::hlo::sharding::{Hint, Parts, Sharding};
use crate::hlo::{
    Body, Channel, Computation, Instruction, ManualAxes, Op, Origin, Program, Role, UnaryOp, Value,
};
use crate::tensor::{Shape, Tensor};

const TOKEN: &str = "!stablehlo.token";

/// StableHLO's numbers for the directions of a channel.
const TO_HOST: u8 = 2;
const FROM_HOST: u8 = 3;

pub(super) fn print(program: &Program) -> Result<Exported> {
    let partitions = program.partitions().max(program.entry.partitions_in_regions());
    let mut printer = Printer { depth: 2, partitions, ..Printer::default() };
    let parameters = printer.declare(program.entry.parameter_shapes().map(tensor_type));
    printer.start_effects(&program.entry)?;
    let mut results = printer.computation(&program.entry, &parameters)?;
    results.extend(printer.effects.status.take());
    printer.origin = Origin::default();
    printer.op("func.return", &results, Vec::new(), Vec::new(), Vec::new());

    let Printer { text: body, functions, checks, .. } = printer;
    let functions = functions.concat();
    let (name, legend, replicas) = (identifier(&program.name), checks.legend(), program.replicas);
    let (parameters, results) = (signature(&parameters, program), result_list(&results, program));
    let text = format!(
        "{legend}module @{name} attributes {{mhlo.num_partitions = {partitions} : i32, mhlo.num_replicas = {replicas} : i32}} {{\n  \
           func.func public @main({parameters}) -> ({results}) {{\n{body}  }}\n{functions}}}\n"
    );
    Ok(Exported { name, text, checks })
}

/// Says which parameters give up their memory. A result can take the place of only one.
fn signature(parameters: &[Printed], program: &Program) -> String {
    let roles = &program.roles;
    commas(parameters.iter().zip(roles).enumerate().map(|(index, (parameter, role))| {
        let is_free = |result| roles[..index].iter().all(|it| it.aliased_result() != Some(result));
        let donation = match (role, role.aliased_result()) {
            (_, Some(result)) if is_free(result) => {
                Some(("tf.aliasing_output", format!("{result} : i32")))
            }
            (Role::Donated { .. }, _) => Some(("jax.buffer_donor", "true".into())),
            _ => None,
        };
        let sharding = program.partitioning.as_ref().map(|it| sharding(&it.parameters[index]));
        parameter.declaration() + &dictionary(donation.into_iter().chain(sharding).collect())
    }))
}

/// The status of the checks, which may come last, is on every partition.
fn result_list(results: &[Printed], program: &Program) -> String {
    let status = Sharding::replicated(1);
    commas(results.iter().enumerate().map(|(index, result)| {
        let given = program.partitioning.iter().map(|it| it.results.get(index).unwrap_or(&status));
        result.ty.clone() + &dictionary(given.map(sharding).collect())
    }))
}

fn sharding(sharding: &Sharding) -> (&'static str, String) {
    ("mhlo.sharding", string(&sharding.to_xla()))
}

/// With a space before it, unless it is empty and left out.
fn dictionary(attributes: Attributes) -> String {
    let entries = commas(attributes.iter().map(|(name, value)| format!("{name} = {value}")));
    if entries.is_empty() { entries } else { format!(" {{{entries}}}") }
}

#[derive(Default)]
struct Printer {
    text: String,
    /// Those that hold the bodies of manual regions.
    functions: Vec<String>,
    depth: usize,
    /// Names are unique in the whole module, since a region sees the values around it.
    names: usize,
    channels: usize,
    partitions: usize,
    origin: Origin,
    effects: Effects,
    checks: Checks,
    /// All that is manual here, if this is in a region.
    manual: Option<ManualAxes>,
}

#[derive(Clone)]
struct Printed {
    name: String,
    ty: String,
}

/// What `hlo` keeps by program order, StableHLO keeps by handing these from op to op.
#[derive(Clone, Default)]
struct Effects {
    token: Option<Printed>,
    status: Option<Printed>,
}

impl Printer {
    fn start_effects(&mut self, entry: &Computation) -> Result<()> {
        if entry.contains(&|op| matches!(op, Op::Send(_) | Op::Receive(_))) {
            self.effects.token = self
                .op("stablehlo.after_all", &[], Vec::new(), Vec::new(), vec![TOKEN.into()])
                .pop();
        }
        if entry.contains(&|op| matches!(op, Op::Assert { .. })) {
            let shape = Checks::status_shape();
            let zeros = Op::Constant(Tensor::zeros(shape.clone())?);
            self.effects.status = self.plain(&zeros, &[], &[], &[shape])?.pop();
        }
        Ok(())
    }

    /// Prints `computation`, applied to `arguments`, into the current block.
    fn computation(
        &mut self,
        computation: &Computation,
        arguments: &[Printed],
    ) -> Result<Vec<Printed>> {
        let mut printed = Vec::from_iter(arguments.iter().map(|argument| vec![argument.clone()]));
        let look_up = |printed: &[Vec<Printed>], values: &[Value]| {
            Vec::from_iter(
                values
                    .iter()
                    .map(|it| printed[it.instruction as usize][it.result as usize].clone()),
            )
        };
        let outer = self.origin.clone();
        for instruction in &computation.instructions[arguments.len()..] {
            let shapes = Vec::from_iter(
                instruction.operands.iter().map(|&it| computation.shape(it).clone()),
            );
            self.origin = instruction.origin.clone();
            printed.push(self.instruction(
                instruction,
                &look_up(&printed, &instruction.operands),
                &shapes,
            )?);
        }
        self.origin = outer;
        Ok(look_up(&printed, &computation.results))
    }

    fn instruction(
        &mut self,
        instruction: &Instruction,
        operands: &[Printed],
        shapes: &[Shape],
    ) -> Result<Vec<Printed>> {
        if let Some(equivalent) = equivalent(instruction, shapes)? {
            return self.computation(&equivalent, operands);
        }
        match &instruction.op {
            Op::While { condition, body } => self.while_loop(condition, body, operands),
            Op::Case { branches } => self.case(branches, operands, &instruction.shapes),
            Op::Assert { message } => {
                let update = self.checks.add(&instruction.origin, message, shapes)?;
                let arguments = [operands, self.effects.status.as_slice()].concat();
                self.effects.status = self.computation(&update, &arguments)?.pop();
                Ok(Vec::new())
            }
            Op::Manual(manual) => self.manual(manual, operands),
            Op::Kernel(call) => Ok(self.kernel(call, operands, shapes, &instruction.shapes)),
            Op::DeviceId => self.device_id(),
            Op::Hint(Hint::Constraint(wanted)) if self.partitions > 1 => {
                Ok(self.constraint(wanted, operands))
            }
            Op::Hint(_) => Ok(operands[..instruction.shapes.len()].to_vec()),
            Op::Send(channel) => Ok(self.send(channel, operands)),
            Op::Receive(channel) => Ok(self.receive(channel, &instruction.shapes)),
            op if operands.is_empty() => {
                let results = self.plain(op, operands, shapes, &instruction.shapes)?;
                Ok(vec![self.in_region(&results[0], &instruction.shapes[0])])
            }
            op => self.plain(op, operands, shapes, &instruction.shapes),
        }
    }

    /// An op whose operands, regions and results are StableHLO's as they are.
    fn plain(
        &mut self,
        op: &Op,
        operands: &[Printed],
        shapes: &[Shape],
        results: &[Shape],
    ) -> Result<Vec<Printed>> {
        // A body that is applied to elements is not partitioned.
        let manual = self.manual.take();
        let region = |body: &Body| {
            let parameters = self.declare(body.parameter_shapes().map(tensor_type));
            self.region(&parameters, |printer| printer.computation(body, &parameters))
        };
        let regions = op.bodies().into_iter().map(region).collect::<Result<_>>()?;
        self.manual = manual;
        let dialect = if *op == Op::Unary(UnaryOp::Erf) { "chlo" } else { "stablehlo" };
        let (name, types) =
            (format!("{dialect}.{}", op.name()), results.iter().map(tensor_type).collect());
        let (op, channel) = self.over_channel(op)?;
        let attributes = [attributes(&op, shapes, results), channel].concat();
        Ok(self.op(&name, operands, regions, attributes, types))
    }

    /// When to sum what is unreduced is left to the partitioner.
    fn constraint(&mut self, wanted: &Sharding, operand: &[Printed]) -> Vec<Printed> {
        let manual = match &self.manual {
            None => Parts::new(),
            Some(axes) if axes.mesh == wanted.mesh && !axes.are_all() => axes.parts.clone(),
            Some(_) => return operand.to_vec(),
        };
        let summed = Sharding { unreduced: Parts::new(), ..wanted.clone() };
        let open = (0..wanted.dims.len()).filter(|&axis| wanted.dims[axis].is_open);
        let config = match commas(open).replace(' ', "") {
            none if none.is_empty() => none,
            open => format!("unspecified_dims=[{open}]"),
        };
        let attributes = vec![
            ("backend_config", string(&config)),
            ("call_target_name", string("Sharding")),
            ("mhlo.sharding", string(&summed.to_xla_within(&manual))),
        ];
        self.op("stablehlo.custom_call", operand, Vec::new(), attributes, types(operand))
    }

    fn while_loop(
        &mut self,
        condition: &Body,
        body: &Body,
        initial: &[Printed],
    ) -> Result<Vec<Printed>> {
        let initial = self.effects.append_to(initial.to_vec());
        let mut region = |computation: &Body, returns_effects: bool| {
            let parameters = self.declare(types(&initial));
            self.region(&parameters, |printer| {
                let carried = printer.effects.take_from(parameters.clone());
                let results = printer.computation(computation, &carried)?;
                Ok(if returns_effects { printer.effects.append_to(results) } else { results })
            })
        };
        let regions = vec![region(condition, false)?, region(body, true)?];
        let last = self.op("stablehlo.while", &initial, regions, Vec::new(), types(&initial));
        Ok(self.effects.take_from(last))
    }

    /// StableHLO's branches have no parameters: they use the values around them.
    fn case(
        &mut self,
        branches: &[Body],
        operands: &[Printed],
        results: &[Shape],
    ) -> Result<Vec<Printed>> {
        let (index, arguments) = operands.split_at(1);
        let region = |branch: &Body| {
            self.region(&[], |printer| {
                let results = printer.computation(branch, arguments)?;
                let results = printer.effects.append_to(results);
                if printer.partitions == 1 || results.len() != 1 {
                    return Ok(results);
                }
                // XLA refuses branches whose last ops state different shardings.
                let name = "stablehlo.optimization_barrier";
                Ok(printer.op(name, &results, Vec::new(), Vec::new(), types(&results)))
            })
        };
        let regions = branches.iter().map(region).collect::<Result<_>>()?;
        let types =
            results.iter().map(tensor_type).chain(types(&self.effects.append_to(Vec::new())));
        let results = self.op("stablehlo.case", index, regions, Vec::new(), types.collect());
        Ok(self.effects.take_from(results))
    }

    fn send(&mut self, channel: &Channel, message: &[Printed]) -> Vec<Printed> {
        let Channel::Named(key) = channel else {
            return self.transfer("stablehlo.outfeed", message, Vec::new(), &[]);
        };
        let send = |(index, tensor): (usize, &[Printed])| {
            let attributes = self.rendezvous(&format!("{key}_dtoh_{index}"), TO_HOST);
            self.transfer("stablehlo.send", tensor, attributes, &[])
        };
        message.chunks(1).enumerate().flat_map(send).collect()
    }

    fn receive(&mut self, channel: &Channel, shapes: &[Shape]) -> Vec<Printed> {
        let Channel::Named(key) = channel else {
            return self.transfer("stablehlo.infeed", &[], Vec::new(), shapes);
        };
        let receive = |(index, shape): (usize, &[Shape])| {
            let attributes = self.rendezvous(&format!("{key}_htod_{index}"), FROM_HOST);
            self.transfer("stablehlo.recv", &[], attributes, shape)
        };
        shapes.chunks(1).enumerate().flat_map(receive).collect()
    }

    /// As in TensorFlow, each tensor of a message has a channel and a key of its own.
    fn rendezvous(&mut self, key: &str, direction: u8) -> Attributes {
        let handle = self.channel_handle(direction);
        let handler = r#"_xla_host_transfer_handler_name = "tf_rendezvous""#;
        let frontend = format!("{{{handler}, _xla_host_transfer_rendezvous = {}}}", string(key));
        vec![
            ("channel_handle", handle),
            ("is_host_transfer", "true".into()),
            ("mhlo.frontend_attributes", frontend),
        ]
    }

    fn channel_handle(&mut self, kind: u8) -> String {
        self.channels += 1;
        format!("#stablehlo.channel_handle<handle = {}, type = {kind}>", self.channels)
    }

    fn transfer(
        &mut self,
        name: &str,
        sent: &[Printed],
        mut attributes: Attributes,
        received: &[Shape],
    ) -> Vec<Printed> {
        let who = if self.manual.is_some() { "{manual}" } else { "{maximal device=0}" };
        attributes.extend((self.partitions > 1).then(|| ("mhlo.sharding", string(who))));
        let operands = [sent, self.effects.token.as_slice()].concat();
        let types = received.iter().map(tensor_type).chain([TOKEN.into()]).collect();
        let mut results = self.op(name, &operands, Vec::new(), attributes, types);
        self.effects.token = results.pop();
        results
    }

    /// The text of a region that returns what `fill` gives.
    fn region(
        &mut self,
        parameters: &[Printed],
        fill: impl FnOnce(&mut Self) -> Result<Vec<Printed>>,
    ) -> Result<String> {
        let (outer, effects) = (std::mem::take(&mut self.text), self.effects.clone());
        if !parameters.is_empty() {
            self.line(&format!("^bb0({}):", commas(parameters.iter().map(Printed::declaration))));
        }
        self.depth += 1;
        let results = fill(self)?;
        self.op("stablehlo.return", &results, Vec::new(), Vec::new(), Vec::new());
        self.depth -= 1;
        self.effects = effects;
        Ok(format!("{{\n{}{}}}", std::mem::replace(&mut self.text, outer), self.indent()))
    }

    fn op(
        &mut self,
        name: &str,
        operands: &[Printed],
        regions: Vec<String>,
        attributes: Attributes,
        results: Vec<String>,
    ) -> Vec<Printed> {
        let results = self.declare(results);
        let names = |values: &[Printed]| commas(values.iter().map(|value| &value.name));
        let mut line = if results.is_empty() { String::new() } else { names(&results) + " = " };
        line += &format!("\"{name}\"({})", names(operands));
        if !regions.is_empty() {
            line += &format!(" ({})", regions.join(", "));
        }
        line += &dictionary(attributes);
        line += &format!(" : ({}) -> ({})", commas(types(operands)), commas(types(&results)));
        line.extend(self.origin.0.iter().map(|node| format!(" loc({})", string(node))));
        self.line(&line);
        results
    }

    fn declare(&mut self, types: impl IntoIterator<Item = String>) -> Vec<Printed> {
        let named = |(number, ty)| Printed { name: format!("%{number}"), ty };
        let values = Vec::from_iter((self.names..).zip(types).map(named));
        self.names += values.len();
        values
    }

    fn line(&mut self, line: &str) {
        self.text.extend([&self.indent(), line, "\n"]);
    }

    fn indent(&self) -> String {
        "  ".repeat(self.depth)
    }
}

impl Printed {
    fn declaration(&self) -> String {
        format!("{}: {}", self.name, self.ty)
    }
}

impl Effects {
    fn append_to(&self, mut values: Vec<Printed>) -> Vec<Printed> {
        values.extend(self.token.iter().chain(&self.status).cloned());
        values
    }

    /// Undoes `append_to`, and goes on from the values that it finds.
    fn take_from(&mut self, mut values: Vec<Printed>) -> Vec<Printed> {
        for effect in [&mut self.status, &mut self.token] {
            *effect = effect.as_ref().and_then(|_| values.pop());
        }
        values
    }
}

fn types(values: &[Printed]) -> Vec<String> {
    values.iter().map(|value| value.ty.clone()).collect()
}
