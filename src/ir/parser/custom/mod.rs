//! The custom syntax of the dialects that TensorFlow's modules use.

mod standard;
mod tf_device;
mod tf_executor;

use super::{ParseResult, Parser};
use crate::ir::definition::{ARITHMETIC, is_terminator};
use crate::ir::{At, BlockId, NewOp, RegionId};

pub(super) fn syntax_of(name: &str) -> Option<fn(&mut Parser, &mut NewOp) -> ParseResult> {
    Some(match name {
        "tf_executor.island" => tf_executor::island,
        "tf_executor.graph" => tf_executor::graph,
        "tf_executor.Switch" => tf_executor::switch,
        "tf_executor._SwitchN" => tf_executor::switch_n,
        "tf_executor.Merge" => tf_executor::merge,
        "tf_executor.Enter" => tf_executor::enter,
        "tf_executor.Exit" | "tf_executor.LoopCond" => tf_executor::forwarder,
        "tf_executor.NextIteration.Source" => tf_executor::next_iteration_source,
        "tf_executor.NextIteration.Sink" => tf_executor::next_iteration_sink,
        "tf_executor.ControlTrigger" => tf_executor::control_trigger,
        "tf_executor.fetch" | "tf_executor.yield" | "tf_device.return" | "func.return" => {
            terminator
        }
        "tf_device.replicate" => tf_device::replicate,
        "builtin.module" => standard::module,
        "builtin.unrealized_conversion_cast" | "tensor.cast" => standard::cast,
        "func.func" => standard::function,
        "func.call" => standard::call,
        "func.call_indirect" => standard::call_indirect,
        "func.constant" => standard::function_constant,
        "arith.constant" => standard::constant,
        "cf.br" => standard::branch,
        "cf.cond_br" => standard::conditional_branch,
        _ if ARITHMETIC.contains(&name) => standard::arithmetic,
        _ => return None,
    })
}

/// Ops of the `builtin` and `func` dialects may be written without their prefix.
pub(super) fn full_name(written: &str) -> &str {
    match written {
        "module" => "builtin.module",
        "unrealized_conversion_cast" => "builtin.unrealized_conversion_cast",
        "return" => "func.return",
        "call" => "func.call",
        "call_indirect" => "func.call_indirect",
        "constant" => "func.constant",
        other => other,
    }
}

/// `%a, %b : type, type`, with attributes before or after.
fn terminator(parser: &mut Parser, new: &mut NewOp) -> ParseResult {
    parser.optional_attributes(&mut new.attributes)?;
    typed_operands(parser, new)?;
    parser.optional_attributes(&mut new.attributes)
}

/// `%a, %b : type, type`, or nothing. Gives their number.
fn typed_operands(parser: &mut Parser, new: &mut NewOp) -> ParseResult<usize> {
    let operands = parser.operands()?;
    if !operands.is_empty() {
        parser.expect(":")?;
        let types = parser.types()?;
        new.operands.extend(parser.resolve(&operands, &types)?);
    }
    Ok(operands.len())
}

/// Refuses a count of results that a few bytes of text ask for, if it could exhaust memory.
fn check_implied_results(parser: &Parser, new: &NewOp, count: usize) -> ParseResult {
    const ALLOWANCE: usize = 1 << 22;
    let room = (parser.text.len() + ALLOWANCE).saturating_sub(parser.module.value_capacity());
    if count > room { Err(new.syntax_error("has too many results")) } else { Ok(()) }
}

/// Makes `region` the op's body: one block, whose `terminator` may have been left out.
fn attach_body(
    parser: &mut Parser,
    new: &mut NewOp,
    region: RegionId,
    terminator: &str,
) -> ParseResult<BlockId> {
    let module = &mut parser.module;
    let body = match *module.blocks(region) {
        [] => module.add_block(region, []),
        [only] => only,
        _ => return Err(new.syntax_error("expects a single block region")),
    };
    match module.terminator(body).map(|last| module.name(last)) {
        Some(last) if last == terminator => {}
        Some(last) if is_terminator(last) => {
            return Err(new.syntax_error(format_args!("expects a {terminator} terminator")));
        }
        _ => _ = module.create(At::End(body), NewOp::new(terminator, new.location.clone())),
    }
    new.push_region(region);
    Ok(body)
}
