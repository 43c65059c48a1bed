//! The `tf_executor` dialect. Most of its ops have a short form that gives one data type, and a
//! long form that gives a function type. Operands beyond those typed are control inputs.

use std::iter::repeat_n;

use super::{attach_body, check_implied_results};
use crate::ir::parser::{Operand, ParseResult, Parser};
use crate::ir::tf_executor::{DEFAULT_PARALLEL_ITERATIONS, FETCH, TOKEN, YIELD};
use crate::ir::{At, NewOp, Type};
use crate::tensor::DType;

/// `tf_executor.graph { ops } {…}`
pub(super) fn graph(parser: &mut Parser, new: &mut NewOp) -> ParseResult {
    let region = parser.region(&[])?;
    let body = attach_body(parser, new, region, FETCH)?;
    let fetched = parser.module.types(parser.module.yielded(body));
    new.results.extend(fetched.into_iter().take_while(|ty| !ty.is_control()));
    parser.optional_attributes(&mut new.attributes)
}

/// `tf_executor.island(%control) { ops } {…}` or `tf_executor.island(%control) wraps "op"…`
pub(super) fn island(parser: &mut Parser, new: &mut NewOp) -> ParseResult {
    if parser.at("(") {
        let controls = parser.list("(", ")", Parser::operand)?;
        add_operands(parser, new, &controls, &[])?;
    }
    let body = if parser.eat_keyword("wraps") {
        let region = parser.module.new_region();
        let body = parser.module.add_block(region, []);
        let op = parser.nested(|parser| parser.generic_op(At::End(body)))?;
        new.location = parser.module.location(op);
        let end = NewOp::new(parser.intern(YIELD), new.location.clone());
        parser.module.create(At::End(body), end.operands(parser.module.results(op)));
        new.push_region(region);
        body
    } else {
        let region = parser.region(&[])?;
        attach_body(parser, new, region, YIELD)?
    };
    let module = &parser.module;
    new.results.extend(module.yielded(body).iter().map(|&value| module.ty(value).clone()));
    finish(parser, new)
}

/// `tf_executor.Switch %data, %predicate : type`
pub(super) fn switch(parser: &mut Parser, new: &mut NewOp) -> ParseResult {
    let operands = parser.operands()?;
    let data = single_type(parser, new)?;
    if data.signature().is_none() && operands.len() < 2 {
        return Err(new.syntax_error(" expects a single data type and a predicate"));
    }
    let inputs = [data.clone(), Type::tensor(&[], DType::Bool)];
    either_form(parser, new, &operands, &inputs, [data.clone(), data])
}

/// `tf_executor._SwitchN %data, %index of 3 (%control) : type`
pub(super) fn switch_n(parser: &mut Parser, new: &mut NewOp) -> ParseResult {
    let mut operands = parser.operands()?;
    parser.expect_keyword("of")?;
    let outputs = parser.integer()?;
    if outputs < 1 {
        return Err(new.syntax_error("expects at least one output"));
    }
    check_implied_results(parser, new, outputs as usize)?;
    new.attributes.set("num_outs", outputs);
    if parser.at("(") {
        operands.extend(parser.list("(", ")", Parser::operand)?);
    }
    let data = single_type(parser, new)?;
    let inputs = [data.clone(), Type::tensor(&[], DType::I32)];
    either_form(parser, new, &operands, &inputs, repeat_n(data, outputs as usize))
}

/// `tf_executor.Merge %a, %b : type`
pub(super) fn merge(parser: &mut Parser, new: &mut NewOp) -> ParseResult {
    let operands = parser.operands()?;
    let data = single_type(parser, new)?;
    let inputs = [data.clone(), data.clone()];
    either_form(parser, new, &operands, &inputs, [data, Type::tensor(&[], DType::I32)])
}

/// `tf_executor.Enter %data frame "name" parallel_iterations 4 constant : type`
pub(super) fn enter(parser: &mut Parser, new: &mut NewOp) -> ParseResult {
    let operands = parser.operands()?;
    parser.expect_keyword("frame")?;
    new.attributes.set("frame_name", &*parser.string()?);
    let is_given = parser.eat_keyword("parallel_iterations");
    let iterations = if is_given { parser.integer()? } else { DEFAULT_PARALLEL_ITERATIONS };
    new.attributes.set("parallel_iterations", iterations);
    new.attributes.set("is_constant", parser.eat_keyword("constant"));
    forward(parser, new, &operands)
}

/// `tf_executor.Exit %data : type`, and likewise `LoopCond`
pub(super) fn forwarder(parser: &mut Parser, new: &mut NewOp) -> ParseResult {
    let operands = parser.operands()?;
    forward(parser, new, &operands)
}

/// `tf_executor.NextIteration.Source : type`
pub(super) fn next_iteration_source(parser: &mut Parser, new: &mut NewOp) -> ParseResult {
    new.results.extend([parser.colon_type()?, Type::opaque(TOKEN)]);
    finish(parser, new)
}

/// `tf_executor.NextIteration.Sink[%token] %data : type`
pub(super) fn next_iteration_sink(parser: &mut Parser, new: &mut NewOp) -> ParseResult {
    let mut operands = parser.list("[", "]", Parser::operand)?;
    operands.extend(parser.operands()?);
    let types = [Type::opaque(TOKEN), parser.colon_type()?];
    add_operands(parser, new, &operands, &types)?;
    parser.optional_attributes(&mut new.attributes)
}

/// `tf_executor.ControlTrigger %a, %b`
pub(super) fn control_trigger(parser: &mut Parser, new: &mut NewOp) -> ParseResult {
    let start = parser.position();
    let mut controls = parser.operands()?;
    // With no operands of its own, it has just read the next op's results.
    if parser.at("=") || parser.at(":") {
        parser.rewind(start);
        controls.clear();
    }
    add_operands(parser, new, &controls, &[])?;
    finish(parser, new)
}

fn forward<'a>(parser: &mut Parser<'a>, new: &mut NewOp, operands: &[Operand<'a>]) -> ParseResult {
    let data = [single_type(parser, new)?];
    either_form(parser, new, operands, &data, data.clone())
}

fn single_type(parser: &mut Parser, new: &NewOp) -> ParseResult<Type> {
    let ty = parser.colon_type()?;
    if parser.at(",") { Err(new.syntax_error(" expects only a single data type")) } else { Ok(ty) }
}

/// `inputs` and `results` are what the short form implies. The first input is the type as
/// written, so a function type there means the long form.
fn either_form<'a>(
    parser: &mut Parser<'a>,
    new: &mut NewOp,
    operands: &[Operand<'a>],
    inputs: &[Type],
    results: impl IntoIterator<Item = Type>,
) -> ParseResult {
    if let Some((inputs, results)) = inputs[0].signature() {
        add_operands(parser, new, operands, inputs)?;
        new.results.extend(results.iter().cloned());
        return parser.optional_attributes(&mut new.attributes);
    }
    add_operands(parser, new, operands, inputs)?;
    new.results.extend(results);
    finish(parser, new)
}

fn add_operands<'a>(
    parser: &mut Parser<'a>,
    new: &mut NewOp,
    operands: &[Operand<'a>],
    data_types: &[Type],
) -> ParseResult {
    let (data, controls) = operands.split_at(data_types.len().min(operands.len()));
    new.operands.extend(parser.resolve(data, data_types)?);
    for &control in controls {
        new.operands.push(parser.resolve_one(control, &Type::control())?);
    }
    Ok(())
}

/// Adds the control result, and reads the attributes.
fn finish(parser: &mut Parser, new: &mut NewOp) -> ParseResult {
    new.results.push(Type::control());
    parser.optional_attributes(&mut new.attributes)
}
