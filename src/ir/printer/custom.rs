//! Custom syntax. Each function writes what follows the op's name.

use std::fmt::{self, Write};

use super::attribute::{Dictionary, Identifier, Quoted};
use super::{EntryLabel, Printer};
use crate::ir::definition::ARITHMETIC;
use crate::ir::tf_device::Replicate;
use crate::ir::tf_executor::{DEFAULT_PARALLEL_ITERATIONS, Island};
use crate::ir::types::List;
use crate::ir::{Attributes, Function, Location, Module, OpId, Type, ValueId};
use crate::tensor::DType;

pub(super) fn syntax_of(
    module: &Module,
    op: OpId,
) -> Option<fn(&mut Printer, OpId) -> fmt::Result> {
    if module.dialect(op) == "tf" {
        return None;
    }
    Some(match module.name(op) {
        "tf_executor.island" => island,
        "tf_executor.graph" => graph,
        "tf_executor.Switch" => switch,
        "tf_executor._SwitchN" if is_uniform_switch_n(module, op) => switch_n,
        "tf_executor.Merge" => merge,
        "tf_executor.Enter" => enter,
        "tf_executor.Exit" | "tf_executor.LoopCond" => forwarder,
        "tf_executor.NextIteration.Source" => next_iteration_source,
        "tf_executor.NextIteration.Sink" => next_iteration_sink,
        "tf_executor.ControlTrigger" => control_trigger,
        "tf_executor.fetch" | "tf_executor.yield" => executor_terminator,
        "tf_device.return" | "func.return" => terminator,
        "tf_device.replicate" => replicate,
        "builtin.module" => module_op,
        "builtin.unrealized_conversion_cast" | "tensor.cast" => cast,
        "func.func" => function,
        "func.call" | "func.call_indirect" => call,
        "func.constant" | "arith.constant" => constant,
        "cf.br" | "cf.cond_br" => branch,
        name if ARITHMETIC.contains(&name) => arithmetic,
        _ => return None,
    })
}

/// Directly in a module or a function, an op of that dialect drops its prefix.
pub(super) fn short_name(module: &Module, op: OpId) -> &str {
    let prefix = match module.parent_op(op).map(|parent| module.name(parent)) {
        None | Some("builtin.module") => "builtin.",
        Some("func.func") => "func.",
        Some(_) => "",
    };
    module.name(op).strip_prefix(prefix).unwrap_or(module.name(op))
}

fn module_op(printer: &mut Printer, op: OpId) -> fmt::Result {
    if let Some(name) = printer.module.symbol_name(op) {
        write!(printer.out, " @{}", Identifier(name))?;
    }
    printer.attributes(" attributes ", op, &["sym_name"])?;
    body(printer, op)
}

fn function(printer: &mut Printer, op: OpId) -> fmt::Result {
    let (module, function) = (printer.module, Function(op));
    if let Some(visibility) = module.str_attr(op, "sym_visibility") {
        write!(printer.out, " {visibility}")?;
    }
    write!(printer.out, " @{}(", Identifier(function.name(module)))?;
    printer.separated(
        function.input_types(module).iter().enumerate(),
        |printer, (index, ty)| {
            if let Some(&argument) = function.arguments(module).get(index) {
                printer.value(argument)?;
                printer.out.write_str(": ")?;
            }
            parameter(printer, ty, function.arg_attrs(module, index))
        },
    )?;
    printer.out.write_char(')')?;
    match function.result_types(module) {
        [] => {}
        [only] if only.signature().is_none() && function.result_attrs(module, 0).is_empty() => {
            write!(printer.out, " -> {only}")?;
        }
        results => {
            printer.out.write_str(" -> (")?;
            printer.separated(results.iter().enumerate(), |printer, (index, ty)| {
                parameter(printer, ty, function.result_attrs(module, index))
            })?;
            printer.out.write_char(')')?;
        }
    }
    let in_syntax = ["arg_attrs", "function_type", "res_attrs", "sym_name", "sym_visibility"];
    printer.attributes(" attributes ", op, &in_syntax)?;
    if function.has_body(module) { body(printer, op) } else { Ok(()) }
}

fn parameter(printer: &mut Printer, ty: &Type, attributes: &Attributes) -> fmt::Result {
    if attributes.is_empty() {
        return write!(printer.out, "{ty}");
    }
    write!(printer.out, "{ty} {}", Dictionary(attributes.iter()))
}

fn call(printer: &mut Printer, op: OpId) -> fmt::Result {
    let module = printer.module;
    let (indirect, operands) =
        module.operands(op).split_at(module.is(op, "func.call_indirect").into());
    match module.attr(op, "callee") {
        Some(callee) if indirect.is_empty() => write!(printer.out, " {callee}")?,
        _ => spaced_values(printer, indirect)?,
    }
    parenthesized(printer, operands)?;
    printer.attributes(" ", op, &["callee"])?;
    printer.signature(operands, module.results(op))
}

fn constant(printer: &mut Printer, op: OpId) -> fmt::Result {
    printer.attributes(" ", op, &["value"])?;
    let value = printer.module.attr(op, "value").ok_or(fmt::Error)?;
    write!(printer.out, " {value}")?;
    if value.ty().is_some() { Ok(()) } else { result_type(printer, op) }
}

fn arithmetic(printer: &mut Printer, op: OpId) -> fmt::Result {
    spaced_values(printer, printer.module.operands(op))?;
    printer.attributes(" ", op, &[])?;
    result_type(printer, op)
}

fn cast(printer: &mut Printer, op: OpId) -> fmt::Result {
    typed_values(printer, " ", printer.module.operands(op))?;
    write!(printer.out, " to {}", List(&printer.module.result_types(op)))?;
    printer.attributes(" ", op, &[])
}

fn branch(printer: &mut Printer, op: OpId) -> fmt::Result {
    let module = printer.module;
    let (condition, mut rest) = module.operands(op).split_at(module.is(op, "cf.cond_br").into());
    spaced_values(printer, condition)?;
    printer.out.write_str(if condition.is_empty() { " " } else { ", " })?;
    printer.separated(module.successors(op), |printer, &block| {
        let passed;
        (passed, rest) = rest.split_at(module.arguments(block).len().min(rest.len()));
        printer.block_name(block)?;
        typed_values(printer, "(", passed)?;
        printer.out.write_str(if passed.is_empty() { "" } else { ")" })
    })?;
    printer.attributes(" ", op, &["operandSegmentSizes"])
}

fn terminator(printer: &mut Printer, op: OpId) -> fmt::Result {
    printer.attributes(" ", op, &[])?;
    typed_values(printer, " ", printer.module.operands(op))
}

fn replicate(printer: &mut Printer, op: OpId) -> fmt::Result {
    let (module, replicate) = (printer.module, Replicate(op));
    let arguments = module.arguments(replicate.body(module));
    if !arguments.is_empty() {
        printer.out.write_char('(')?;
        printer.separated(arguments, |printer, &argument| {
            let is_packed = replicate.is_packed(module, argument);
            printer.out.write_str(if is_packed { "" } else { "[" })?;
            printer.values(replicate.inputs(module, argument))?;
            printer.out.write_str(if is_packed { " as " } else { "] as " })?;
            printer.argument(argument)
        })?;
        printer.out.write_char(')')?;
    }
    printer.attributes(" ", op, &["operandSegmentSizes"])?;
    body(printer, op)
}

fn graph(printer: &mut Printer, op: OpId) -> fmt::Result {
    body(printer, op)?;
    printer.attributes(" ", op, &[])
}

fn executor_terminator(printer: &mut Printer, op: OpId) -> fmt::Result {
    typed_values(printer, " ", printer.module.operands(op))?;
    printer.attributes(" ", op, &[])
}

fn island(printer: &mut Printer, op: OpId) -> fmt::Result {
    let (module, island) = (printer.module, Island(op));
    if !module.operands(op).is_empty() {
        parenthesized(printer, module.operands(op))?;
    }
    // The short form has one location for all three ops, and no place for more attributes.
    let is_implied = |inner| same_origin(module.location(inner), module.location(op));
    match island.wrapped_op(module).map(|wrapped| (wrapped, island.yield_op(module))) {
        Some((wrapped, end))
            if module.attrs(op).is_empty() && is_implied(wrapped) && is_implied(end) =>
        {
            printer.out.write_str(" wraps ")?;
            printer.generic(wrapped)
        }
        _ => graph(printer, op),
    }
}

/// To MLIR, a `loc(…)` that names a node replaces the place in the text.
fn same_origin(ours: Location, theirs: Location) -> bool {
    if ours.node.is_some() { ours.node == theirs.node } else { ours == theirs }
}

fn switch(printer: &mut Printer, op: OpId) -> fmt::Result {
    let (inputs, results) = (printer.module.operand_types(op), printer.module.result_types(op));
    let is_short = results[..2].iter().all(|ty| *ty == inputs[0])
        && inputs[1] == Type::tensor(&[], DType::Bool);
    spaced_values(printer, printer.module.operands(op))?;
    either_form(printer, op, is_short, &[])
}

/// It has no long form, so one with mixed types is written generically.
fn is_uniform_switch_n(module: &Module, op: OpId) -> bool {
    let inputs = module.operand_types(op);
    module.result_types(op).iter().all(|ty| ty.is_control() || *ty == inputs[0])
        && inputs[1] == Type::tensor(&[], DType::I32)
}

fn switch_n(printer: &mut Printer, op: OpId) -> fmt::Result {
    let (data, controls) = printer.module.operands(op).split_at(2);
    spaced_values(printer, data)?;
    write!(printer.out, " of {}", printer.module.results(op).len() - 1)?;
    if !controls.is_empty() {
        printer.out.write_char(' ')?;
        parenthesized(printer, controls)?;
    }
    either_form(printer, op, true, &["num_outs"])
}

fn merge(printer: &mut Printer, op: OpId) -> fmt::Result {
    let (mut data, results) = (printer.module.operand_types(op), printer.module.result_types(op));
    data.retain(|ty| !ty.is_control());
    let is_short = data.len() == 2
        && data.iter().all(|ty| *ty == results[0])
        && results[1] == Type::tensor(&[], DType::I32);
    spaced_values(printer, printer.module.operands(op))?;
    either_form(printer, op, is_short, &[])
}

fn enter(printer: &mut Printer, op: OpId) -> fmt::Result {
    let module = printer.module;
    spaced_values(printer, module.operands(op))?;
    write!(printer.out, " frame {}", Quoted(module.bytes_attr(op, "frame_name").unwrap_or(b"")))?;
    let iterations = module.int_attr(op, "parallel_iterations");
    if let Some(iterations) = iterations.filter(|&count| count != DEFAULT_PARALLEL_ITERATIONS) {
        write!(printer.out, " parallel_iterations {iterations}")?;
    }
    if module.bool_attr(op, "is_constant") == Some(true) {
        printer.out.write_str(" constant")?;
    }
    let in_syntax = ["frame_name", "is_constant", "parallel_iterations"];
    either_form(printer, op, keeps_type(module, op), &in_syntax)
}

fn forwarder(printer: &mut Printer, op: OpId) -> fmt::Result {
    spaced_values(printer, printer.module.operands(op))?;
    either_form(printer, op, keeps_type(printer.module, op), &[])
}

fn keeps_type(module: &Module, op: OpId) -> bool {
    module.ty(module.operand(op, 0)) == module.ty(module.result(op, 0))
}

fn next_iteration_source(printer: &mut Printer, op: OpId) -> fmt::Result {
    either_form(printer, op, true, &[])
}

fn next_iteration_sink(printer: &mut Printer, op: OpId) -> fmt::Result {
    let (token, inputs) = printer.module.operands(op).split_at(1);
    printer.out.write_char('[')?;
    printer.values(token)?;
    printer.out.write_char(']')?;
    spaced_values(printer, inputs)?;
    write!(printer.out, " : {}", printer.module.ty(inputs[0]))?;
    printer.attributes(" ", op, &[])
}

fn control_trigger(printer: &mut Printer, op: OpId) -> fmt::Result {
    spaced_values(printer, printer.module.operands(op))?;
    printer.attributes(" ", op, &[])
}

/// The data type alone or the whole function type, then the attributes.
fn either_form(printer: &mut Printer, op: OpId, is_short: bool, elided: &[&str]) -> fmt::Result {
    if is_short {
        result_type(printer, op)?;
    } else {
        printer.signature(printer.module.operands(op), printer.module.results(op))?;
    }
    printer.attributes(" ", op, elided)
}

fn body(printer: &mut Printer, op: OpId) -> fmt::Result {
    printer.out.write_char(' ')?;
    printer.region(printer.module.regions(op)[0], EntryLabel::Hidden)
}

fn result_type(printer: &mut Printer, op: OpId) -> fmt::Result {
    write!(printer.out, " : {}", printer.module.ty(printer.module.result(op, 0)))
}

fn parenthesized(printer: &mut Printer, values: &[ValueId]) -> fmt::Result {
    printer.out.write_char('(')?;
    printer.values(values)?;
    printer.out.write_char(')')
}

fn spaced_values(printer: &mut Printer, values: &[ValueId]) -> fmt::Result {
    printer.out.write_str(if values.is_empty() { "" } else { " " })?;
    printer.values(values)
}

/// `%a, %b : type, type` after `prefix`, or nothing.
fn typed_values(printer: &mut Printer, prefix: &str, values: &[ValueId]) -> fmt::Result {
    if values.is_empty() {
        return Ok(());
    }
    printer.out.write_str(prefix)?;
    printer.values(values)?;
    write!(printer.out, " : {}", List(&printer.module.types(values)))
}
