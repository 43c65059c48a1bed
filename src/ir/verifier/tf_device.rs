//! The `tf_device` dialect.

use super::standard::callee;
use super::structure::check_terminators;
use super::{Verdict, require};
use crate::ir::tf_device::{
    CLUSTER, CLUSTER_FUNC, LAUNCH, MAX_REPLICAS, PARALLEL_EXECUTE, REPLICATE, RETURN, Replicate,
};
use crate::ir::{Attribute, Module, OpId, SymbolTable};

pub(super) fn check<'a>(
    module: &Module,
    op: OpId,
    symbols: impl Fn() -> &'a SymbolTable,
) -> Verdict {
    match module.name(op) {
        CLUSTER => cluster(module, op),
        LAUNCH => {
            require!(
                module,
                op,
                module.bytes_attr(op, "device").is_some(),
                "requires attribute 'device'"
            );
            check_terminators(module, op, RETURN)
        }
        CLUSTER_FUNC => callee(module, op, "func", symbols()).map(drop),
        PARALLEL_EXECUTE => parallel_execute(module, op),
        REPLICATE => replicate(module, Replicate(op)),
        _ => Ok(()),
    }
}

fn cluster(module: &Module, op: OpId) -> Verdict {
    check_terminators(module, op, RETURN)?;
    let (results, returned) = (module.results(op).len(), module.yielded(module.body(op)).len());
    // TensorFlow lets a launch declare more results than it returns, if nothing uses them.
    let surplus = module.results(op).get(returned..).filter(|_| module.is(op, LAUNCH));
    let is_harmless =
        surplus.is_some_and(|surplus| !surplus.iter().any(|&one| module.is_used(one)));
    require!(
        module,
        op,
        results == returned || is_harmless,
        "has {results} results, but returns {returned} values"
    );
    Ok(())
}

fn parallel_execute(module: &Module, op: OpId) -> Verdict {
    require!(module, op, !module.regions(op).is_empty(), "must have at least one region.");
    check_terminators(module, op, RETURN)?;
    let regions = 0..module.regions(op).len();
    let returned =
        regions.flat_map(|index| module.types(module.yielded(module.region_body(op, index))));
    let (returned, results): (Vec<_>, _) = (returned.collect(), module.result_types(op));
    require!(
        module,
        op,
        returned.len() == results.len(),
        "number of output types ({}) must match the total number of outputs from all regions ({}).",
        results.len(),
        returned.len()
    );
    require!(
        module,
        op,
        returned == results,
        "output types must be a concatenated list of output types for each regions."
    );
    Ok(())
}

fn replicate(module: &Module, replicate: Replicate) -> Verdict {
    let op = replicate.0;
    let n = module.int_attr(op, "n").unwrap_or(0);
    require!(
        module,
        op,
        n >= 2,
        "attribute 'n' failed to satisfy constraint: 32-bit signless integer attribute whose \
         minimum value is 2"
    );
    require!(module, op, n <= MAX_REPLICAS, "expects 'n' to be at most {MAX_REPLICAS}, got {n}");
    check_terminators(module, op, RETURN)?;
    replicate_devices(module, replicate)?;
    replicate_inputs(module, replicate)?;
    replicate_results(module, replicate)
}

fn replicate_devices(module: &Module, replicate: Replicate) -> Verdict {
    let (op, n) = (replicate.0, replicate.replicas(module));
    for (_, devices) in replicate.devices(module).into_iter().flat_map(|aliases| aliases.iter()) {
        let not_strings = || module.op_error(op, "expects devices to be a map of StrArrayAttr");
        let count = Attribute::as_strs(devices).ok_or_else(not_strings)?.len();
        require!(
            module,
            op,
            count == n,
            "expects number of devices ({count}) to be equal to 'n' ({n})"
        );
    }
    Ok(())
}

fn replicate_inputs(module: &Module, replicate: Replicate) -> Verdict {
    let (op, n) = (replicate.0, replicate.replicas(module));
    let packed = replicate.packed_count(module);
    let Some(replicated) = module.operands(op).len().checked_sub(packed) else {
        return Err(module.op_error(op, "has fewer operands than 'operandSegmentSizes' says"));
    };
    require!(
        module,
        op,
        replicated.is_multiple_of(n),
        "expects number of replicated inputs ({replicated}) to be evenly divisible by 'n' ({n})"
    );
    let arguments = module.arguments(replicate.body(module));
    require!(
        module,
        op,
        arguments.len() == replicated / n + packed,
        "expects number of block arguments ({}) to be equal to number of replicated inputs \
         ({replicated}) / 'n' ({n}) + number of packed inputs ({packed})",
        arguments.len()
    );
    let pairs = arguments.iter().flat_map(|&argument| {
        replicate.inputs(module, argument).iter().map(move |&input| (input, argument))
    });
    for (index, (input, argument)) in pairs.enumerate() {
        require!(
            module,
            op,
            module.ty(input).is_compatible_with(module.ty(argument)),
            "expects operand {index} ('{}') and block argument {} ('{}') to have compatible types",
            module.ty(input),
            module.position(argument),
            module.ty(argument)
        );
    }
    Ok(())
}

fn replicate_results(module: &Module, replicate: Replicate) -> Verdict {
    let (op, n) = (replicate.0, replicate.replicas(module));
    let (results, returned) = (module.results(op), module.yielded(replicate.body(module)));
    require!(
        module,
        op,
        results.len() == n * returned.len(),
        "expects number of results ({}) to be equal to 'n' * number of terminator operands ({n} * {})",
        results.len(),
        returned.len()
    );
    for (index, &result) in results.iter().enumerate() {
        require!(
            module,
            op,
            module.ty(result).is_compatible_with(module.ty(returned[index / n])),
            "incompatible types for result {index} and terminator operand {}",
            index / n
        );
    }
    Ok(())
}
