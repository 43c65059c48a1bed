//! Replaces calls by the bodies of their functions, then canonicalizes the callers unless the
//! option `default-pipeline` is empty. Inlined ops keep their locations, and take the call's
//! device and cluster where they have none.
//!
//! A call stays if its function is recursive, has several blocks or asks not to be inlined; if it
//! is a unit of compilation; if it is nested deeper than [`MAX_NESTING`]; or if it would copy
//! ops that keep state of their own, or take the module past [`MAX_COPIED_OPS`].

use super::call_graph::{CallGraph, MAX_COPIED_OPS};
use super::{MAX_NESTING, canonicalize, effects, values};
use crate::compiler::analysis::attributes::MUST_COMPILE;
use crate::compiler::analysis::{CallKind, CallSite};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{At, Function, Module, OpId, tf_device};

pub(super) const PASS: Pass = Pass { name: "inline", summary: "Inline function calls", run };

fn run(module: &mut Module, context: &mut Context) -> PassResult {
    let simplify = context.option("default-pipeline").is_none_or(|passes| !passes.is_empty());
    let graph = CallGraph::new(module);
    let functions = graph.callers_first.clone();
    let may_copy = graph.growth_if_unshared() <= MAX_COPIED_OPS;
    let mut inliner = Inliner { graph, may_copy };
    // From the top down, each op is moved or copied once, straight to its final place.
    for function in functions {
        if module.is_erased(function.0) || inliner.graph.callees(function).is_empty() {
            continue;
        }
        if inliner.inline_calls(module, function) && simplify {
            canonicalize::canonicalize_function(module, function);
        }
    }
    Ok(())
}

struct Inliner {
    graph: CallGraph,
    may_copy: bool,
}

impl Inliner {
    fn inline_calls(&mut self, module: &mut Module, caller: Function) -> bool {
        let (mut pending, mut changed) = (module.walk(caller.0), false);
        while let Some(op) = pending.pop() {
            let site = CallSite::of(module, &self.graph.symbols, op);
            let is_plain =
                |site: &CallSite| site.kind == CallKind::Call && module.dialect(op) != "tf_device";
            let callee = site.filter(is_plain).map(|site| site.callees[0]);
            if let Some(callee) = callee.filter(|&callee| self.may_inline(module, op, callee)) {
                pending.extend(self.inline(module, op, callee));
                changed = true;
            }
        }
        changed
    }

    fn may_inline(&self, module: &Module, call: OpId, callee: Function) -> bool {
        let is_copyable = || {
            let mut ops = module.walk_region(callee.region(module)).into_iter();
            self.may_copy && ops.all(|op| effects::can_duplicate(module, op))
        };
        !self.graph.recursive.contains(&callee)
            && !is_opaque_call(module, call, callee)
            && module.ancestors(call).count() <= MAX_NESTING
            && (self.graph.has_one_use(module, callee) || is_copyable())
    }

    /// Returns the ops that took the place of `call`, nested ones included.
    fn inline(&mut self, module: &mut Module, call: OpId, callee: Function) -> Vec<OpId> {
        let (operands, types) =
            (module.operands(call).to_vec(), callee.input_types(module).to_vec());
        let arguments = values::cast_all(module, call, &operands, &types);
        let (previous, moved) = (module.previous_op(call), self.graph.has_one_use(module, callee));
        let results = if moved {
            let results = module.inline_block(callee.body(module), At::Before(call), &arguments);
            self.graph.symbols.erase(module, callee.0);
            results
        } else {
            self.graph.record_copy(callee);
            module.clone_block(callee.body(module), At::Before(call), &arguments)
        };
        let mut inlined = Vec::new();
        let mut cursor = module.previous_op(call);
        while let Some(op) = cursor.filter(|_| cursor != previous) {
            values::inherit_placement(module, call, op);
            inlined.extend(module.walk(op));
            cursor = module.previous_op(op);
        }
        values::replace_with_casts(module, call, &results);
        inlined
    }
}

/// A `jit_compile` function is kept whole until a cluster has taken over that role.
fn is_opaque_call(module: &Module, call: OpId, callee: Function) -> bool {
    let is_set = |op, name| module.bool_attr(op, name) == Some(true);
    if is_set(call, MUST_COMPILE) || is_set(callee.0, "tf._XlaMustCompile") {
        return !values::has_cluster_marks(module, call)
            && module.enclosing(call, tf_device::CLUSTER).is_none();
    }
    is_set(callee.0, "tf._noinline")
}
