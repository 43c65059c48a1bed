//! Rebuilds a computation so that its loops carry only what they must.

use crate::error::Result;
use crate::hlo::{Body, Builder, Computation, Instruction, Node, Op, Value};

/// The same computation, whose loops carry no value that nothing reads, and whose loops and
/// branches have their constant arguments folded in.
pub(crate) fn simplify(computation: &Computation) -> Result<Computation> {
    let builder = Builder::new();
    let parameter = |instruction: &Instruction| {
        builder.set_origin(instruction.origin.clone());
        builder.parameter(instruction.shapes[0].clone())
    };
    let count = computation.parameter_shapes().count();
    let arguments: Vec<Node> = computation.instructions[..count].iter().map(parameter).collect();
    builder.finish(&rebuild(&builder, computation, &arguments, &computation.results)?)
}

/// Adds what the `wanted` values and the side effects of `computation` need.
fn rebuild<'b>(
    builder: &'b Builder,
    computation: &Computation,
    arguments: &[Node<'b>],
    wanted: &[Value],
) -> Result<Vec<Node<'b>>> {
    let needed = needed_values(computation, wanted);
    let mut nodes: Vec<Vec<Node>> = arguments.iter().map(|&argument| vec![argument]).collect();
    let look_up = |nodes: &[Vec<Node<'b>>], values: &[Value]| -> Vec<Node<'b>> {
        values.iter().map(|it| nodes[it.instruction as usize][it.result as usize]).collect()
    };
    for (instruction, needed) in computation.instructions.iter().zip(needed).skip(arguments.len()) {
        if !is_live(instruction, &needed) {
            nodes.push(Vec::new());
            continue;
        }
        builder.set_origin(instruction.origin.clone());
        let operands = look_up(&nodes, &instruction.operands);
        nodes.push(match &instruction.op {
            Op::While { condition, body } => {
                rebuild_loop(builder, condition, body, &operands, needed)?
            }
            Op::Case { branches } => builder.case(operands[0], branches.len(), |number| {
                rebuild(builder, &branches[number], &operands[1..], &branches[number].results)
            })?,
            Op::Constant(tensor) => vec![builder.constant(tensor.clone())],
            op => builder.instruction(op.clone(), &operands, &instruction.shapes)?,
        });
    }
    Ok(look_up(&nodes, wanted))
}

/// Values that are not carried stand at their initial value: they never change, or nothing cares.
fn rebuild_loop<'b>(
    builder: &'b Builder,
    condition: &Body,
    body: &Body,
    initial: &[Node<'b>],
    needed: Vec<bool>,
) -> Result<Vec<Node<'b>>> {
    let carried = carried_positions(condition, body, needed);
    let complete = |values: &[Node<'b>]| {
        let mut all = initial.to_vec();
        carried.iter().zip(values).for_each(|(&position, &value)| all[position] = value);
        all
    };
    let next: Vec<Value> = carried.iter().map(|&position| body.results[position]).collect();
    let last = builder.while_loop(
        &Vec::from_iter(carried.iter().map(|&position| initial[position])),
        |values| Ok(rebuild(builder, condition, &complete(values), &condition.results)?[0]),
        |values| rebuild(builder, body, &complete(values), &next),
    )?;
    Ok(complete(&last))
}

/// The loop's values that change, and that are read after it, by it, or by another such value.
fn carried_positions(condition: &Body, body: &Body, mut needed: Vec<bool>) -> Vec<usize> {
    let mut read = needed_values(condition, &condition.results);
    let mut has_seen_body = false;
    loop {
        let before = needed.clone();
        needed.iter_mut().zip(&read).for_each(|(needed, parameter)| *needed |= parameter[0]);
        let positions = (0..needed.len()).filter(|&position| needed[position]);
        if has_seen_body && needed == before {
            return positions.filter(|&at| body.results[at].instruction as usize != at).collect();
        }
        read = needed_values(body, &Vec::from_iter(positions.map(|at| body.results[at])));
        has_seen_body = true;
    }
}

/// For each result of each instruction, whether `wanted` or a side effect depends on it.
fn needed_values(computation: &Computation, wanted: &[Value]) -> Vec<Vec<bool>> {
    let instructions = &computation.instructions;
    let mut needed = Vec::from_iter(instructions.iter().map(|it| vec![false; it.shapes.len()]));
    let mark = |needed: &mut [Vec<bool>], values: &[Value]| {
        values.iter().for_each(|it| needed[it.instruction as usize][it.result as usize] = true);
    };
    mark(&mut needed, wanted);
    for (index, instruction) in instructions.iter().enumerate().rev() {
        if is_live(instruction, &needed[index]) {
            mark(&mut needed, &instruction.operands);
        }
    }
    needed
}

fn is_live(instruction: &Instruction, needed: &[bool]) -> bool {
    needed.contains(&true) || instruction.op.has_effects()
}
