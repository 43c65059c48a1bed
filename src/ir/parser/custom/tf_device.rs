//! `tf_device.replicate`.

use std::iter::repeat_n;

use super::{attach_body, check_implied_results};
use crate::ir::parser::{Argument, Operand, ParseResult, Parser};
use crate::ir::tf_device::{MAX_REPLICAS, RETURN};
use crate::ir::{Attribute, NewOp};

/// `tf_device.replicate([%a, %b] as %replicated: type, %c as %packed: type) {n = 2 : i32} { ops }`
pub(super) fn replicate(parser: &mut Parser, new: &mut NewOp) -> ParseResult {
    let mut inputs = if parser.at("(") { parser.list("(", ")", input)? } else { Vec::new() };
    inputs.sort_by_key(|input| input.is_packed);
    parser.optional_attributes(&mut new.attributes)?;
    let replicas = replica_count(new)?;
    for (index, Input { operands, argument, is_packed }) in inputs.iter().enumerate() {
        if !is_packed && operands.len() != replicas {
            return Err(new.syntax_error(format_args!(
                "expects number of operands for replicated input {index} to be 'n' ({replicas}), got {}",
                operands.len()
            )));
        }
        for &operand in operands {
            new.operands.push(parser.resolve_one(operand, &argument.ty)?);
        }
    }
    let packed = inputs.iter().filter(|input| input.is_packed).count();
    let sizes = [(new.operands.len() - packed) as i32, packed as i32];
    new.attributes.set("operandSegmentSizes", Attribute::i32_array(&sizes));

    let arguments: Vec<Argument> = inputs.into_iter().map(|input| input.argument).collect();
    let region = parser.region(&arguments)?;
    let body = attach_body(parser, new, region, RETURN)?;
    let returned = parser.module.types(parser.module.yielded(body));
    check_implied_results(parser, new, returned.len() * replicas)?;
    new.results.extend(returned.into_iter().flat_map(|ty| repeat_n(ty, replicas)));
    Ok(())
}

struct Input<'a> {
    operands: Vec<Operand<'a>>,
    argument: Argument<'a>,
    is_packed: bool,
}

fn input<'a>(parser: &mut Parser<'a>) -> ParseResult<Input<'a>> {
    let is_packed = !parser.at("[");
    let operands =
        if is_packed { vec![parser.operand()?] } else { parser.list("[", "]", Parser::operand)? };
    parser.expect_keyword("as")?;
    Ok(Input { operands, argument: parser.argument()?, is_packed })
}

fn replica_count(new: &NewOp) -> ParseResult<usize> {
    let problem = match new.attributes.get("n").and_then(Attribute::as_int) {
        None => "expects an integer attribute 'n'".to_string(),
        Some(n @ ..2) => format!("expects 'n' to be at least 2, got {n}"),
        Some(n @ ..=MAX_REPLICAS) => return Ok(n as usize),
        Some(n) => format!("expects 'n' to be at most {MAX_REPLICAS}, got {n}"),
    };
    Err(new.syntax_error(problem))
}
