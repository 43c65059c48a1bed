//! Turns `If`, `Case`, `While` and `GeneratorDataset` into their region forms. Each region is a
//! call of the function it stands for, left for the inliner. With `allow-passthrough-args`, a
//! loop's condition also yields its arguments.

use super::{GENERATOR_FUNCTIONS, YIELD, shared_attributes};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::compiler::transforms::values::{cast_all, cluster_marks};
use crate::ir::{
    At, Attribute, BlockId, Function, Module, NewOp, OpId, SymbolTable, Type, ValueId,
};
use crate::tensor::DType;

pub(in super::super) const PASS: Pass = Pass {
    name: "tf-functional-control-flow-to-regions",
    summary: "Give conditionals and loops regions in place of functions",
    run,
};

fn run(module: &mut Module, context: &mut Context) -> PassResult {
    let passthrough = context.option_or("allow-passthrough-args", false)?;
    let symbols = SymbolTable::new(module);
    let ops = module.functions().into_iter().flat_map(|function| module.walk(function.0));
    for op in ops.collect::<Vec<_>>() {
        let converted = match module.name(op) {
            "tf.If" => conditional(module, &symbols, op, "tf.IfRegion"),
            "tf.Case" => conditional(module, &symbols, op, "tf.CaseRegion"),
            "tf.While" => while_loop(module, &symbols, op, passthrough),
            "tf.GeneratorDataset" => generator(module, &symbols, op),
            _ => continue,
        };
        let converted =
            converted.ok_or_else(|| module.op_error(op, "failed to convert to region form"))?;
        let results = module.results(converted).to_vec();
        module.replace_op(op, &results);
    }
    Ok(())
}

fn region_form(module: &Module, op: OpId, name: &str) -> NewOp {
    NewOp::new(name, module.location(op))
        .results(module.result_types(op))
        .attr("is_stateless", false)
        .attrs(shared_attributes(module, op))
}

fn conditional(module: &mut Module, symbols: &SymbolTable, op: OpId, name: &str) -> Option<OpId> {
    let names = match module.array_attr(op, "branches") {
        Some(branches) if name == "tf.CaseRegion" => {
            branches.iter().map(Attribute::as_symbol).collect()
        }
        _ => vec![module.symbol_attr(op, "then_branch"), module.symbol_attr(op, "else_branch")],
    };
    let operands = module.operands(op).to_vec();
    let signature = (operands.len().checked_sub(1)?, module.results(op).len());
    let branches = names.into_iter().map(|name| function(module, symbols, name?, signature));
    let branches: Vec<Function> = branches.collect::<Option<_>>()?;
    let (mut new, mut selector) = (region_form(module, op, name), operands[0]);
    if name == "tf.IfRegion" {
        new = new.attr("_then_func_name", branches[0].name(module));
        new = new.attr("_else_func_name", branches[1].name(module));
        selector = to_bool(module, op, selector);
    }
    let converted = module.create(At::Before(op), new.operand(selector));
    for branch in branches {
        let (_, terminator) = add_block(module, converted, Vec::new());
        yield_call(module, terminator, branch, &operands[1..]);
    }
    Some(converted)
}

fn while_loop(
    module: &mut Module,
    symbols: &SymbolTable,
    op: OpId,
    passthrough: bool,
) -> Option<OpId> {
    let carried = module.operands(op).len();
    let named = |attribute, results| {
        function(module, symbols, module.symbol_attr(op, attribute)?, (carried, results))
    };
    let functions = [named("cond", 1)?, named("body", carried)?];
    let mut new = region_form(module, op, "tf.WhileRegion").operands(module.operands(op));
    if !module.has_attr(op, "parallel_iterations") {
        new = new.attr("parallel_iterations", 10i64);
    }
    let converted = module.create(At::Before(op), new);
    let [condition, _] = functions.map(|function| add_calling_region(module, converted, function));
    let terminator = module.terminator(condition)?;
    let mut yielded = vec![to_bool(module, terminator, module.operand(terminator, 0))];
    if passthrough {
        yielded.extend(module.arguments(condition));
    }
    module.set_operands(terminator, &yielded);
    Some(converted)
}

fn generator(module: &mut Module, symbols: &SymbolTable, op: OpId) -> Option<OpId> {
    let functions = GENERATOR_FUNCTIONS.iter().map(|name| symbols.callee(module, op, name));
    let functions: Vec<Function> = functions.collect::<Option<_>>()?;
    let mut new = NewOp::new("tf.GeneratorDatasetRegion", module.location(op))
        .operands(module.operands(op))
        .results(module.result_types(op))
        .attrs(module.attrs(op));
    new.attributes.retain(|name, _| !GENERATOR_FUNCTIONS.contains(&name));
    let converted = module.create(At::Before(op), new);
    for function in functions {
        add_calling_region(module, converted, function);
    }
    Some(converted)
}

/// The function of that name, with or without a body, if it has so many inputs and results.
fn function(
    module: &Module,
    symbols: &SymbolTable,
    name: &str,
    signature: (usize, usize),
) -> Option<Function> {
    let counts = |f: &Function| (f.input_types(module).len(), f.result_types(module).len());
    symbols.function(module, name).filter(|function| counts(function) == signature)
}

/// Adds a region that passes its arguments to `callee`.
fn add_calling_region(module: &mut Module, op: OpId, callee: Function) -> BlockId {
    let (block, terminator) = add_block(module, op, callee.input_types(module).to_vec());
    let arguments = module.arguments(block).to_vec();
    yield_call(module, terminator, callee, &arguments);
    block
}

/// Adds a region that yields nothing yet. Gives its block and its terminator.
pub(in super::super) fn add_block(
    module: &mut Module,
    op: OpId,
    arguments: Vec<Type>,
) -> (BlockId, OpId) {
    let region = module.add_region(op);
    let block = module.add_block(region, arguments);
    (block, module.create(At::End(block), NewOp::new(YIELD, module.location(op))))
}

fn yield_call(module: &mut Module, terminator: OpId, callee: Function, arguments: &[ValueId]) {
    let types = callee.input_types(module).to_vec();
    let arguments = cast_all(module, terminator, arguments, &types);
    let call = NewOp::new("func.call", module.location(terminator))
        .operands(arguments)
        .results(callee.result_types(module).to_vec())
        .attr("callee", Attribute::symbol(callee.name(module)));
    let call = module.create(At::Before(terminator), call);
    let results = module.results(call).to_vec();
    module.set_operands(terminator, &results);
}

/// Region forms take only a scalar boolean, where functional forms take any tensor.
pub(in super::super) fn to_bool(module: &mut Module, user: OpId, condition: ValueId) -> ValueId {
    let ty = Type::tensor(&[], DType::Bool);
    if *module.ty(condition) == ty {
        return condition;
    }
    let mut new = NewOp::new("tf.ToBool", module.location(user)).attrs(cluster_marks(module, user));
    new.attributes.extend(module.attr(user, "device").map(|device| ("device", device)));
    module.create_value(At::Before(user), new.operand(condition).result(ty))
}
