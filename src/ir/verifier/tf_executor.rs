//! The `tf_executor` dialect.

use super::structure::check_terminators;
use super::{Verdict, require};
use crate::ir::tf_executor::{FETCH, GRAPH, Graph, ISLAND, Island, YIELD};
use crate::ir::{DYNAMIC, Module, OpDefinition, OpId, Type};

const SOURCE: &str = "tf_executor.NextIteration.Source";
const SINK: &str = "tf_executor.NextIteration.Sink";

pub(super) fn check(module: &Module, op: OpId) -> Verdict {
    let name = module.name(op);
    require!(module, op, OpDefinition::of(name).is_some(), "is not part of its dialect");
    match name {
        GRAPH => graph(module, Graph(op)),
        ISLAND => island(module, Island(op)),
        SOURCE => next_iteration_source(module, op),
        SINK => next_iteration_sink(module, op),
        "tf_executor.Switch" => {
            forwards(module, op, 0, "true result").and(forwards(module, op, 1, "false result"))
        }
        "tf_executor._SwitchN" => switch_n(module, op),
        "tf_executor.Merge" => merge(module, op),
        "tf_executor.Enter" | "tf_executor.Exit" => forwards(module, op, 0, "result"),
        _ => Ok(()),
    }
}

/// Control operands follow the data, and the last result is a control value.
pub(super) fn check_controls(module: &Module, op: OpId) -> Verdict {
    let is_control = |value| module.ty(value).is_control();
    let data = match module.name(op) {
        ISLAND | "tf_executor.ControlTrigger" => 0,
        FETCH | "tf_executor.Merge" => usize::MAX,
        SINK | "tf_executor.Switch" | "tf_executor._SwitchN" => 2,
        _ => 1,
    };
    let mut follows_control = false;
    for (index, &operand) in module.operands(op).iter().enumerate() {
        let (ty, fits) = (module.ty(operand), index < data || is_control(operand));
        require!(module, op, fits, "operand #{index} must be variadic of control, but got '{ty}'");
        if follows_control && !is_control(operand) {
            let rule =
                "failed to verify that all control inputs must appear after any non-control input";
            let mut error = module.op_error(op, rule);
            let detail = format!("found non-control operand #{index} after control operand");
            error.notes.push(module.op_error(op, detail));
            return Err(error);
        }
        follows_control = is_control(operand);
    }
    let ends_in_control = module.results(op).last().is_none_or(|&last| is_control(last));
    require!(module, op, ends_in_control, "expects its last result to be a control value");
    Ok(())
}

fn graph(module: &Module, graph: Graph) -> Verdict {
    for node in module.iter_ops(graph.body(module)) {
        let is_node = module.dialect(node) == "tf_executor";
        require!(module, node, is_node, "unallowed inside a tf_executor.graph region");
        require!(
            module,
            node,
            !module.is(node, GRAPH),
            "unallowed directly inside another {GRAPH}"
        );
    }
    check_body(module, graph.0, FETCH)?;
    let fetch = graph.fetch(module);
    let (fetched, results) = (module.operand_types(fetch), module.result_types(graph.0));
    let covers = fetched.len() >= results.len();
    require!(
        module,
        fetch,
        covers,
        "does not have enough operands to cover the graph returned values"
    );
    for (index, ty) in fetched.iter().enumerate() {
        let problem = match (ty.is_control(), results.get(index)) {
            (true, None) => continue,
            (false, Some(result)) if result == ty => continue,
            (true, Some(_)) => "is a control type, can't be bound to a graph result".to_string(),
            (false, None) => "does not have a graph results to bind".to_string(),
            (false, Some(result)) => format!("type mismatch graph results ('{result}' != '{ty}')"),
        };
        return Err(module.op_error(fetch, format_args!("operand #{index} {problem}")));
    }
    Ok(())
}

fn island(module: &Module, island: Island) -> Verdict {
    check_body(module, island.0, YIELD)?;
    let end = island.yield_op(module);
    let (yielded, outputs) = (module.operands(end), island.outputs(module));
    let (found, expected) = (yielded.len(), outputs.len());
    require!(module, end, found == expected, "has {found} operand, but island returns {expected}");
    for (index, (&value, &output)) in yielded.iter().zip(outputs).enumerate() {
        let ty = module.ty(value);
        require!(
            module,
            end,
            ty == module.ty(output),
            "operand #{index} type mismatch island results"
        );
        require!(module, end, !ty.is_control(), "unexpected control type for operand #{index}");
    }
    Ok(())
}

fn check_body(module: &Module, op: OpId, terminator: &str) -> Verdict {
    let arguments = module.arguments(module.body(op));
    require!(module, op, arguments.is_empty(), "expects body without any arguments");
    check_terminators(module, op, terminator)
}

fn forwards(module: &Module, op: OpId, index: usize, result: &str) -> Verdict {
    let fits = broadcasts(module.ty(module.operand(op, 0)), module.ty(module.result(op, index)));
    require!(
        module,
        op,
        fits,
        "failed to verify that data operand must be broadcastable to {result}"
    );
    Ok(())
}

fn switch_n(module: &Module, op: OpId) -> Verdict {
    let mut outputs = module.result_types(op);
    outputs.pop();
    let (declared, found) = (module.int_attr(op, "num_outs").unwrap_or(0), outputs.len());
    let matches = declared == found as i64 && found > 0;
    require!(module, op, matches, "expect `num_outs` ({declared}) results but got {found}");
    let data = module.ty(module.operand(op, 0));
    require!(
        module,
        op,
        data.is_tensor(),
        "expects data operand to have tensor type but got '{data}'"
    );
    for output in &outputs {
        require!(
            module,
            op,
            output.is_tensor(),
            "expects outputs to have tensor type but got '{output}'"
        );
        check_flow(
            module,
            op,
            data,
            output,
            "data operand to be broadcastable with all output types",
        )?;
    }
    Ok(())
}

fn merge(module: &Module, op: OpId) -> Verdict {
    let output = module.ty(module.result(op, 0));
    require!(
        module,
        op,
        output.is_tensor(),
        "result #0 must be tensor of any type values, but got '{output}'"
    );
    let mut inputs = module.operand_types(op);
    require!(module, op, !inputs.is_empty(), "expects at least one operand");
    inputs.retain(|ty| !ty.is_control());
    require!(module, op, !inputs.is_empty(), "expects a non-control input");
    for input in &inputs {
        require!(
            module,
            op,
            input.is_tensor(),
            "expects data operands to have tensor type but got '{input}'"
        );
        check_flow(module, op, input, output, "all operands to be broadcastable with output type")?;
    }
    Ok(())
}

/// A reference may become a value on its way, but never the reverse.
fn check_flow(module: &Module, op: OpId, input: &Type, output: &Type, rule: &str) -> Verdict {
    let fits = !output.is_ref() || input.element() == output.element();
    require!(
        module,
        op,
        fits,
        "expects same operand and output element type but got '{input}' vs '{output}'"
    );
    require!(
        module,
        op,
        broadcasts(input, output),
        "expects {rule} but got '{input}' vs '{output}'"
    );
    Ok(())
}

fn broadcasts(ours: &Type, theirs: &Type) -> bool {
    let element = |ty: &Type| ty.element().without_ref();
    let same_elements = element(ours) == element(theirs)
        || ours.is_resource() && theirs.is_resource()
        || ours.is_variant() && theirs.is_variant();
    let fits =
        |(&a, &b): (&i64, &i64)| a == b || [a, b].iter().any(|size| [1, DYNAMIC].contains(size));
    let shapes = ours.dims().zip(theirs.dims());
    same_elements && shapes.is_none_or(|(a, b)| a.iter().rev().zip(b.iter().rev()).all(fits))
}

fn next_iteration_source(module: &Module, op: OpId) -> Verdict {
    let user = module.only_user(module.result(op, 1));
    require!(module, op, user.is_some(), "expects a single user for produced token");
    let is_sink = user.is_some_and(|user| module.is(user, SINK));
    require!(module, op, is_sink, "token should be consumed by a sink op");
    Ok(())
}

fn next_iteration_sink(module: &Module, op: OpId) -> Verdict {
    let Some(source) = module.defined_by(module.operand(op, 0), SOURCE) else {
        return Err(module.op_error(op, format_args!("expects a token produced by a {SOURCE} op")));
    };
    let (input, output) = (module.ty(module.operand(op, 1)), module.ty(module.result(source, 0)));
    require!(
        module,
        op,
        input == output,
        "input type '{input}' mismatch the {SOURCE} output type: '{output}'"
    );
    Ok(())
}
