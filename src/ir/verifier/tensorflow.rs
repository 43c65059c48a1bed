//! The `tf` ops that hold or call code: what goes in and comes out has to add up.

use super::standard::callee;
use super::structure::check_terminators;
use super::{Verdict, require};
use crate::ir::{Attribute, Function, Module, OpId, SymbolTable};

pub(super) fn check<'a>(
    module: &Module,
    op: OpId,
    symbols: impl Fn() -> &'a SymbolTable,
) -> Verdict {
    let (operands, results) = (module.operands(op).len(), module.results(op).len());
    let calls = |attribute, inputs, results| {
        check_arity(module, op, callee(module, op, attribute, symbols())?, inputs, results)
    };
    match module.name(op) {
        "tf.Const" => {
            let value = module.attr(op, "value");
            require!(module, op, value.is_some(), "requires attribute 'value'");
            Ok(())
        }
        // A function in a nested module is only ever there between two passes.
        _ if matches!(module.attr(op, "f"), Some(Attribute::NestedSymbol(_))) => Ok(()),
        "tf.PartitionedCall" | "tf.StatefulPartitionedCall" => calls("f", operands, results),
        "tf.If" => ["then_branch", "else_branch"]
            .into_iter()
            .try_for_each(|branch| calls(branch, operands - 1, results)),
        "tf.While" => {
            check_loop_state(module, op)?;
            calls("cond", operands, 1).and(calls("body", operands, results))
        }
        "tf.Case" => case(module, op, symbols()),
        "tf.IfRegion" | "tf.CaseRegion" => branches(module, op),
        "tf.WhileRegion" => while_region(module, op),
        _ => Ok(()),
    }
}

fn check_arity(
    module: &Module,
    op: OpId,
    function: Function,
    inputs: usize,
    results: usize,
) -> Verdict {
    let name = function.name(module);
    let (takes, gives) = (function.input_types(module).len(), function.result_types(module).len());
    require!(module, op, takes == inputs, "passes {inputs} arguments, but @{name} takes {takes}");
    require!(module, op, gives == results, "expects {results} results, but @{name} has {gives}");
    Ok(())
}

fn case(module: &Module, op: OpId, symbols: &SymbolTable) -> Verdict {
    let branches = module.array_attr(op, "branches").unwrap_or_default();
    require!(module, op, !branches.is_empty(), "expects to have at least 1 branch");
    branches.iter().try_for_each(|branch| {
        let function = branch.as_symbol().and_then(|name| symbols.function(module, name));
        let undefined = || module.op_error(op, format_args!("has an undefined branch: {branch}"));
        let (inputs, results) = (module.operands(op).len() - 1, module.results(op).len());
        check_arity(module, op, function.ok_or_else(undefined)?, inputs, results)
    })
}

fn branches(module: &Module, op: OpId) -> Verdict {
    require!(module, op, !module.regions(op).is_empty(), "expects to have at least 1 region");
    check_terminators(module, op, "tf.Yield")?;
    let results = module.results(op).len();
    (0..module.regions(op).len())
        .try_for_each(|index| check_region(module, op, index, 0, &[results]))
}

fn while_region(module: &Module, op: OpId) -> Verdict {
    check_terminators(module, op, "tf.Yield")?;
    check_loop_state(module, op)?;
    let state = module.operands(op).len();
    // The condition may also pass the state on.
    check_region(module, op, 0, state, &[1, 1 + state])?;
    check_region(module, op, 1, state, &[state])
}

fn check_loop_state(module: &Module, op: OpId) -> Verdict {
    let (operands, results) = (module.operands(op).len(), module.results(op).len());
    require!(module, op, operands == results, "has {operands} inputs but {results} results");
    Ok(())
}

fn check_region(
    module: &Module,
    op: OpId,
    index: usize,
    arguments: usize,
    yields: &[usize],
) -> Verdict {
    let body = module.region_body(op, index);
    let (takes, gives) = (module.arguments(body).len(), module.yielded(body).len());
    require!(
        module,
        op,
        takes == arguments,
        "region #{index} has {takes} arguments, not {arguments}"
    );
    let expected = yields[0];
    require!(
        module,
        op,
        yields.contains(&gives),
        "region #{index} yields {gives} values, not {expected}"
    );
    Ok(())
}
