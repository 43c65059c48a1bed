//! Narrows the types of values to what their producers imply, and folds what thereby becomes
//! constant. It makes one sweep and assumes nothing: a loop's values are narrowed only if they
//! never change, and a function's arguments only if it has one caller. Exact shapes come at
//! lowering, when the inputs are known.

use rustc_hash::FxHashSet;

use super::call_graph::CallGraph;
use super::canonicalize::fold;
use super::values::{bodies, cast_all, constant, origin, shape_cast_operand, small_constant};
use crate::compiler::analysis::attributes::HOST_CALLBACK_SHAPES;
use crate::compiler::analysis::{CallKind, CallSite, reachable_functions};
use crate::compiler::lower;
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::tf_device::{self, Replicate};
use crate::ir::{Attribute, BlockId, DYNAMIC, Function, Module, OpId, Type, ValueId, tf_executor};

pub(super) const PASS: Pass =
    Pass { name: "tf-shape-inference", summary: "Narrow types to what is known of shapes", run };

enum Chore {
    Enter(OpId),
    /// All that the op holds or calls has been narrowed.
    Leave(OpId),
}

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let calls = CallGraph::new(module);
    let settled = fixed_functions(module, &calls);
    let mut steps: Vec<Chore> =
        calls.callers_first.iter().rev().map(|f| Chore::Enter(f.0)).collect();
    let mut inference = Inference { module, calls, settled };
    while let Some(step) = steps.pop() {
        match step {
            Chore::Enter(op) => inference.enter(op, &mut steps),
            Chore::Leave(op) => inference.leave(op),
        }
    }
    Ok(())
}

/// The functions that recurse or hold ops which may insist on their types, and all that they name.
fn fixed_functions(module: &Module, calls: &CallGraph) -> FxHashSet<Function> {
    let follows_operands = |op| {
        use tf_executor::{FETCH, GRAPH, ISLAND, YIELD};
        matches!(module.dialect(op), "tf" | "tf_device" | "func")
            || matches!(module.name(op), GRAPH | ISLAND | YIELD | FETCH | "arith.constant")
    };
    let is_fixed = |function: &Function| {
        calls.recursive.contains(function)
            || !module.walk(function.0).into_iter().all(follows_operands)
    };
    let roots: Vec<OpId> =
        calls.callers_first.iter().copied().filter(is_fixed).map(|f| f.0).collect();
    let named = reachable_functions(module, &calls.symbols, &roots);
    roots.into_iter().map(Function).chain(named).collect()
}

struct Inference<'m> {
    module: &'m mut Module,
    calls: CallGraph,
    /// The functions that are not to be entered, or not again.
    settled: FxHashSet<Function>,
}

impl Inference<'_> {
    fn enter(&mut self, op: OpId, steps: &mut Vec<Chore>) {
        let module = &mut *self.module;
        if Function::of(module, op).is_some_and(|function| !self.settled.insert(function)) {
            return;
        }
        let inner: Vec<OpId> = if let Some(site) = CallSite::of(module, &self.calls.symbols, op) {
            self.enter_call(&site);
            site.callees.iter().map(|callee| callee.0).collect()
        } else if module.regions(op).is_empty() {
            return infer_op(module, op);
        } else {
            enter_regions(module, op);
            bodies(module, op).into_iter().flat_map(|block| module.iter_ops(block)).collect()
        };
        steps.push(Chore::Leave(op));
        steps.extend(inner.into_iter().rev().map(Chore::Enter));
    }

    fn enter_call(&mut self, site: &CallSite) {
        let module = &mut *self.module;
        let operands = site.arguments(module).to_vec();
        let repeated = (site.kind == CallKind::Loop).then(|| site.producers()[0].body(module));
        for &callee in &site.callees {
            if self.calls.has_one_use(module, callee) && !self.settled.contains(&callee) {
                pass_arguments(module, &operands, callee.body(module), repeated);
            }
        }
    }

    fn leave(&mut self, op: OpId) {
        let module = &mut *self.module;
        if let Some(function) = Function::of(module, op) {
            return function.update_type(module);
        }
        let Some(site) = CallSite::of(module, &self.calls.symbols, op) else {
            return leave_regions(module, op);
        };
        if module.dialect(op) == "tf" {
            let blocks: Vec<BlockId> = site.producers().iter().map(|f| f.body(module)).collect();
            return take_results(module, op, &blocks, site.kind == CallKind::Loop);
        }
        // Calls of the other dialects have exactly their callee's signature.
        let (callee, operands) = (site.callees[0], module.operands(op).to_vec());
        let inputs = callee.input_types(module).to_vec();
        let operands = cast_all(module, op, &operands, &inputs);
        module.set_operands(op, &operands);
        set_result_types(module, op, callee.result_types(module).to_vec());
    }
}

fn infer_op(module: &mut Module, op: OpId) {
    let is_complete = |&result: &ValueId| {
        let ty = module.ty(result);
        ty.has_static_shape() && !ty.is_resource()
    };
    if module.dialect(op) != "tf" {
        return;
    }
    if !module.results(op).iter().all(is_complete) {
        for types in [promised_types(module, op), implied_types(module, op)] {
            for (result, ty) in module.results(op).to_vec().into_iter().zip(types) {
                narrow(module, result, &ty);
            }
        }
    }
    fold(module, op);
}

/// What the caller says of the results of an op that it runs itself.
fn promised_types(module: &Module, op: OpId) -> Vec<Type> {
    let shapes = module.attr(op, HOST_CALLBACK_SHAPES).and_then(Attribute::as_array);
    let shaped = |(&result, shape): (&ValueId, &Attribute)| {
        module.ty(result).with_dims(shape.as_shape().flatten())
    };
    module.results(op).iter().zip(shapes.unwrap_or_default()).map(shaped).collect()
}

/// A type for each of the first results of an op without regions.
fn implied_types(module: &Module, op: OpId) -> Vec<Type> {
    let (operands, results) = (module.operands(op), module.results(op));
    let common = || common_type(module, operands.iter().copied());
    match module.name(op) {
        "tf.Const" => Vec::from_iter(constant(module, results[0]).map(|value| value.ty().clone())),
        "tf.Identity" | "tf.IdentityN" => module.operand_types(op),
        "tf.Cast" if shape_cast_operand(module, op).is_some() => module.operand_types(op),
        "tf.ReadVariableOp" => common().map_or(Vec::new(), |handle| handle.subtypes().to_vec()),
        "tf.TPUReplicatedInput" | "tf.TPUReplicatedOutput" => {
            common().map_or(Vec::new(), |ty| vec![ty; results.len()])
        }
        _ => {
            let dims = lower::infer_dims(module, op, &|value| small_constant(module, value));
            results
                .iter()
                .zip(dims)
                .map(|(&r, dims)| module.ty(r).with_dims(dims.as_deref()))
                .collect()
        }
    }
}

fn enter_regions(module: &mut Module, op: OpId) {
    if let Some(replicate) = Replicate::of(module, op) {
        for argument in module.arguments(replicate.body(module)).to_vec() {
            if let Some(ty) =
                common_type(module, replicate.inputs(module, argument).iter().copied())
            {
                narrow(module, argument, &ty);
            }
        }
    } else if let ("tf.WhileRegion", &[condition, body]) =
        (module.name(op), &bodies(module, op)[..])
    {
        let operands = module.operands(op).to_vec();
        pass_arguments(module, &operands, condition, Some(body));
        pass_arguments(module, &operands, body, Some(body));
    }
}

fn leave_regions(module: &mut Module, op: OpId) {
    let blocks = bodies(module, op);
    let yielded = blocks.iter().flat_map(|&block| module.types(module.yielded(block)));
    let types = match module.name(op) {
        "tf.IfRegion" | "tf.CaseRegion" => return take_results(module, op, &blocks, false),
        "tf.WhileRegion" if blocks.len() == 2 => {
            return take_results(module, op, &blocks[1..], true);
        }
        tf_device::REPLICATE => {
            let replicas = Replicate(op).replicas(module);
            yielded.flat_map(|ty| std::iter::repeat_n(ty, replicas)).collect()
        }
        _ if module.dialect(op) == "tf" => return,
        _ => yielded.collect(),
    };
    set_result_types(module, op, types);
}

/// Narrows the arguments of `block` to `operands`. If the operands go round a `loop_body`, only
/// those that it hands on unchanged.
fn pass_arguments(
    module: &mut Module,
    operands: &[ValueId],
    block: BlockId,
    loop_body: Option<BlockId>,
) {
    for (index, (argument, &operand)) in
        module.arguments(block).to_vec().into_iter().zip(operands).enumerate()
    {
        let is_invariant = |body| {
            let next = module.yielded(body).get(index).map(|&next| origin(module, next));
            next.is_some() && next.as_ref() == module.arguments(body).get(index)
        };
        if loop_body.is_none_or(is_invariant) {
            narrow(module, argument, &module.ty(operand).clone());
        }
    }
}

/// Narrows each result to what any of `blocks` may yield. A loop may also give back its operand.
fn take_results(module: &mut Module, op: OpId, blocks: &[BlockId], is_loop: bool) {
    for (index, result) in module.results(op).to_vec().into_iter().enumerate() {
        let yielded = blocks.iter().filter_map(|&block| module.yielded(block).get(index));
        let initial = module.operands(op).get(index).filter(|_| is_loop);
        if let Some(ty) = common_type(module, yielded.chain(initial).copied()) {
            narrow(module, result, &ty);
        }
    }
}

fn set_result_types(module: &mut Module, op: OpId, types: Vec<Type>) {
    for (result, ty) in module.results(op).to_vec().into_iter().zip(types) {
        module.set_type(result, ty);
    }
}

fn narrow(module: &mut Module, value: ValueId, implied: &Type) {
    let current = module.ty(value);
    if current != implied && current.is_compatible_with(implied) {
        module.set_type(value, narrowed(current, implied));
    }
}

/// `ty`, with whatever else the compatible type `other` knows.
pub(super) fn narrowed(ty: &Type, other: &Type) -> Type {
    if !ty.is_tensor() {
        return ty.clone();
    }
    let dims = match (ty.dims(), other.dims()) {
        (Some(ours), Some(theirs)) => {
            Some(ours.iter().zip(theirs).map(|(&a, &b)| a.max(b)).collect())
        }
        (ours, theirs) => ours.or(theirs).map(<[i64]>::to_vec),
    };
    let learns_contents = ty.is_resource() && ty.subtypes().is_empty();
    Type::shaped(dims.as_deref(), if learns_contents { other } else { ty }.element().clone())
}

/// The narrowest type that all `values` have.
fn common_type(module: &Module, values: impl Iterator<Item = ValueId>) -> Option<Type> {
    values.map(|value| module.ty(value).clone()).reduce(|first, second| {
        if first == second {
            return first;
        }
        let ranked = first.dims().zip(second.dims()).filter(|(a, b)| a.len() == b.len());
        let shared = |(&a, &b): (&i64, &i64)| if a == b { a } else { DYNAMIC };
        let dims: Option<Vec<i64>> = ranked.map(|(a, b)| a.iter().zip(b).map(shared).collect());
        let contents_differ = first.is_resource() && first.element() != second.element();
        let element = if contents_differ { Type::resource([]) } else { first.element().clone() };
        Type::shaped(dims.as_deref(), element)
    })
}
