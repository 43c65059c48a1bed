//! Who calls whom, and how values pass between an op and the functions it calls.

use rustc_hash::FxHashSet;

use crate::ir::{Function, Module, OpId, SymbolTable, ValueId, tf_device};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CallKind {
    /// One callee runs once.
    Call,
    /// The first operand chooses the callee that runs.
    Branch,
    /// The callees are a condition and a body.
    Loop,
}

/// An op that passes its operands to functions, whose signatures are known to fit it.
pub(crate) struct CallSite {
    pub op: OpId,
    pub kind: CallKind,
    pub callees: Vec<Function>,
}

impl CallSite {
    pub fn of(module: &Module, symbols: &SymbolTable, op: OpId) -> Option<Self> {
        let named = |attributes: &[&str]| -> Option<Vec<Function>> {
            attributes.iter().map(|attribute| symbols.callee(module, op, attribute)).collect()
        };
        let (kind, callees) = match module.name(op) {
            "tf.PartitionedCall" | "tf.StatefulPartitionedCall" | "tf.LegacyCall" => {
                (CallKind::Call, named(&["f"])?)
            }
            "func.call" => (CallKind::Call, named(&["callee"])?),
            tf_device::CLUSTER_FUNC | tf_device::LAUNCH_FUNC => (CallKind::Call, named(&["func"])?),
            "tf.If" => (CallKind::Branch, named(&["then_branch", "else_branch"])?),
            "tf.Case" => {
                let branches = module.array_attr(op, "branches")?.iter();
                let callees = branches.map(|branch| symbols.function(module, branch.as_symbol()?));
                (CallKind::Branch, callees.collect::<Option<_>>()?)
            }
            "tf.While" => (CallKind::Loop, named(&["cond", "body"])?),
            _ => return None,
        };
        Some(Self { op, kind, callees }).filter(|site| site.fits(module))
    }

    /// The position of the operand that becomes the callees' first argument.
    pub fn first_argument(&self) -> usize {
        usize::from(self.kind == CallKind::Branch)
    }

    /// The operands that become the arguments of each callee.
    pub fn arguments<'m>(&self, module: &'m Module) -> &'m [ValueId] {
        &module.operands(self.op)[self.first_argument()..]
    }

    /// The callees whose results become the op's: all but a loop's condition.
    pub fn producers(&self) -> &[Function] {
        &self.callees[usize::from(self.kind == CallKind::Loop)..]
    }

    fn fits(&self, module: &Module) -> bool {
        let Some(arguments) = module.operands(self.op).len().checked_sub(self.first_argument())
        else {
            return false;
        };
        let results = module.results(self.op).len();
        let takes_operands = |callee: &Function| {
            callee.single_block(module).is_some() && callee.arguments(module).len() == arguments
        };
        !self.callees.is_empty()
            && self.callees.iter().all(takes_operands)
            && self.producers().iter().all(|callee| callee.returned(module).len() == results)
            && (self.kind != CallKind::Loop || arguments == results)
    }
}

/// The functions that `roots` or the ops in them name, directly or not. Each comes after those
/// that it names itself, as far as recursion allows.
pub(crate) fn reachable_functions(
    module: &Module,
    symbols: &SymbolTable,
    roots: &[OpId],
) -> Vec<Function> {
    let named = roots.iter().flat_map(|&root| functions_named_in(module, symbols, root));
    post_order(module, symbols, named.collect())
}

/// Every function with a body, each after those that it names, as far as recursion allows.
pub(crate) fn callees_first(module: &Module, symbols: &SymbolTable) -> Vec<Function> {
    match module.functions() {
        only if only.len() == 1 => only,
        functions => post_order(module, symbols, functions),
    }
}

fn post_order(module: &Module, symbols: &SymbolTable, roots: Vec<Function>) -> Vec<Function> {
    let (mut order, mut seen) = (Vec::new(), FxHashSet::default());
    let mut stack = vec![(None, roots.into_iter())];
    while let Some((caller, callees)) = stack.last_mut() {
        if let Some(callee) = callees.find(|&callee| callee.has_body(module) && seen.insert(callee))
        {
            stack.push((Some(callee), functions_named_in(module, symbols, callee.0).into_iter()));
        } else {
            order.extend(*caller);
            stack.pop();
        }
    }
    order
}

fn functions_named_in(module: &Module, symbols: &SymbolTable, scope: OpId) -> Vec<Function> {
    module.walk(scope).into_iter().flat_map(|op| symbols.callees(module, op)).collect()
}
