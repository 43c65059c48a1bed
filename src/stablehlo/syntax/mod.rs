//! The pretty syntax. Nearly every op reads `operands, key = value, … {attributes} : types`, so
//! one routine serves them all. It stores attributes as [`Fields`](super::fields) reads them.

mod clauses;
mod regions;

pub(super) use clauses::{convolution_layouts, structure};

use crate::ir::{Attribute, NewOp, OpSyntax, Operand, ParseResult, Parser, Type, TypeKind};

pub(crate) const SYNTAX: &[OpSyntax] = &[
    OpSyntax { name: "stablehlo.constant", parse: constant },
    OpSyntax { name: "chlo.constant", parse: constant },
    OpSyntax { name: "stablehlo.reduce", parse: regions::reduce },
    OpSyntax { name: "stablehlo.while", parse: regions::while_loop },
    OpSyntax { name: "mhlo.constant", parse: constant },
    OpSyntax { name: "mhlo.reduce", parse: regions::reduce },
    OpSyntax { name: "mhlo.while", parse: regions::while_loop },
    OpSyntax { name: "mhlo.scan", parse: regions::scan },
    OpSyntax { name: "chlo.scan", parse: regions::scan },
    OpSyntax { name: "sdy.manual_computation", parse: regions::sharded_call },
    OpSyntax { name: "sdy.named_computation", parse: regions::sharded_call },
    OpSyntax { name: "sdy.mesh", parse: mesh },
    OpSyntax { name: "stablehlo.", parse: regular },
    OpSyntax { name: "chlo.", parse: regular },
    OpSyntax { name: "mhlo.", parse: regular },
    OpSyntax { name: "check.", parse: regular },
    OpSyntax { name: "sdy.", parse: regular },
];

fn regular(parser: &mut Parser, new: &mut NewOp) -> ParseResult {
    let name = new.name.clone();
    let name = name.rsplit('.').next().unwrap_or_default();
    prefix(parser, name, new)?;
    let is_bracketed = parser.eat("(");
    let operands = parser.operands()?;
    if name == "return" && operands.is_empty() {
        return Ok(());
    }
    if is_bracketed {
        clauses::all(parser, name, &mut new.attributes)?;
        parser.expect(")")?;
    }
    suffix(parser, name, new)?;
    if name.ends_with("_const") {
        parser.expect(",")?;
        let ty = value(parser, new)?;
        new.operands.extend(parser.resolve(&operands, &[ty])?);
        clauses::all(parser, name, &mut new.attributes)?;
        return parser.optional_attributes(&mut new.attributes);
    }
    clauses::all(parser, name, &mut new.attributes)?;
    parser.optional_attributes(&mut new.attributes)?;
    if operands.is_empty() && name == "optimization_barrier" {
        return Ok(());
    }
    types(parser, name, new, &operands)?;
    if new.name.starts_with("check.") {
        new.results.clear();
        parser.optional_attributes(&mut new.attributes)?;
    }
    Ok(())
}

/// What comes before the operands.
fn prefix(parser: &mut Parser, name: &str, new: &mut NewOp) -> ParseResult {
    match name {
        "compare" => {
            new.attributes.set("comparison_direction", parser.identifier()?);
            parser.expect(",")?;
        }
        "custom_call" => new.attributes.set("call_target_name", &*parser.symbol()?),
        "composite" => new.attributes.set("name", &*parser.string()?),
        "optimization_barrier" => parser.optional_attributes(&mut new.attributes)?,
        _ => {}
    }
    Ok(())
}

/// What comes after the operands without a key.
fn suffix(parser: &mut Parser, name: &str, new: &mut NewOp) -> ParseResult {
    match name {
        "compare" if parser.eat(",") => new.attributes.set("compare_type", parser.identifier()?),
        "get_tuple_element" => {
            parser.expect("[")?;
            new.attributes.set("index", parser.integer()?);
            parser.expect("]")?;
        }
        "slice" => {
            let ranges = parser.list("[", "]", range)?;
            for (part, key) in ["start_indices", "limit_indices", "strides"].iter().enumerate() {
                new.attributes.set(key, Attribute::array(ranges.iter().map(|range| range[part])));
            }
        }
        "sharding_constraint" | "reshard" => {
            new.attributes.set("sharding", shardy_attribute(parser, "#sdy.sharding", "")?);
        }
        _ => {}
    }
    Ok(())
}

/// `start:limit` or `start:limit:stride`
fn range(parser: &mut Parser) -> ParseResult<[i64; 3]> {
    let start = parser.integer()?;
    parser.expect(":")?;
    Ok([start, parser.integer()?, if parser.eat(":") { parser.integer()? } else { 1 }])
}

/// A function type, or a list from which the op's own rule gives the rest.
fn types<'a>(
    parser: &mut Parser<'a>,
    name: &str,
    new: &mut NewOp,
    operands: &[Operand<'a>],
) -> ParseResult {
    parser.expect(":")?;
    let (inputs, results) = if parser.at("(") {
        parser.function_type()?
    } else {
        let written = parser.types()?;
        if !parser.eat("->") {
            implied_types(name, written, operands.len())
        } else if parser.at("(") {
            (written, parser.list("(", ")", Parser::ty)?)
        } else {
            (written, vec![parser.ty()?])
        }
    };
    new.operands.extend(parser.resolve(operands, &inputs)?);
    new.results.extend(results);
    Ok(())
}

fn implied_types(name: &str, written: Vec<Type>, operand_count: usize) -> (Vec<Type>, Vec<Type>) {
    let inputs = match (name, &written[..]) {
        ("return" | "sharding_group", _) => return (written, Vec::new()),
        ("select", [predicate, ty]) => {
            return (vec![predicate.clone(), ty.clone(), ty.clone()], vec![ty.clone()]);
        }
        ("complex", [ty]) => {
            vec![ty.dtype().map_or(ty.clone(), |it| ty.with_element(it.real())); 2]
        }
        ("tuple", [ty]) if let TypeKind::Tuple(members) = ty.kind() => members.clone(),
        (_, [ty]) => vec![ty.clone(); operand_count],
        _ => written.clone(),
    };
    (inputs, written)
}

/// `dense<…> : type`, or the generic form where the result's type is not the value's.
fn constant(parser: &mut Parser, new: &mut NewOp) -> ParseResult {
    if parser.eat("(") {
        parser.expect(")")?;
        if parser.eat("<") {
            parser.optional_attributes(&mut new.attributes)?;
            parser.expect(">")?;
        }
        parser.optional_attributes(&mut new.attributes)?;
        return parser.signature(new, &[]);
    }
    parser.optional_attributes(&mut new.attributes)?;
    value(parser, new).map(|ty| new.results.push(ty))
}

/// Reads the attribute `value`, and gives its type.
fn value(parser: &mut Parser, new: &mut NewOp) -> ParseResult<Type> {
    let value = parser.attribute()?;
    let ty = match &value {
        Attribute::Dense(elements) => elements.ty().clone(),
        Attribute::Opaque(_, Some(ty)) => ty.clone(),
        _ => return Err(new.syntax_error("expects a dense tensor")),
    };
    new.attributes.set("value", value);
    Ok(ty)
}

/// `@name = <["x"=2]>`
fn mesh(parser: &mut Parser, new: &mut NewOp) -> ParseResult {
    new.attributes.set("sym_name", &*parser.symbol()?);
    parser.expect("=")?;
    new.attributes.set("mesh", shardy_attribute(parser, "#sdy.mesh", "")?);
    parser.optional_attributes(&mut new.attributes)
}

/// The bracketed group that comes next, with what the generic syntax has around it.
fn shardy_attribute(parser: &mut Parser, before: &str, after: &str) -> ParseResult<Attribute> {
    let group = String::from_utf8_lossy(parser.group()?);
    Ok(Attribute::Opaque(format!("{before}{group}{after}").into(), None))
}
