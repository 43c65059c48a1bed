//! Who calls whom, and how values pass between an op and the functions it calls.

use rustc_hash::FxHashSet;

use crate::ir::{Attribute, Function, Module, OpId, SymbolTable, ValueId, tf_device};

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
        let (kind, attributes) = callee_attributes(module.name(op))?;
        let mut callees = Vec::new();
        for attribute in attributes {
            let value = module.attr(op, attribute)?;
            for symbol in value.as_array().unwrap_or(std::slice::from_ref(value)) {
                callees.push(symbols.function(module, symbol.as_symbol()?)?);
            }
        }
        if attributes.len() > 1 && callees.len() != attributes.len() {
            return None;
        }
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

    /// Makes the op name other functions, one for each of its callees.
    pub fn retarget(&self, module: &mut Module, callees: &[Function]) {
        let names: Vec<_> = callees.iter().map(|it| Attribute::symbol(it.name(module))).collect();
        let (_, attributes) = callee_attributes(module.name(self.op)).expect("the op is a call");
        if let [list] = attributes
            && module.array_attr(self.op, list).is_some()
        {
            module.set_attr(self.op, list, Attribute::array(names));
        } else {
            module.attrs_mut(self.op).extend(attributes.iter().copied().zip(names));
        }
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

/// How an op calls functions, and the attributes that name them.
fn callee_attributes(name: &str) -> Option<(CallKind, &'static [&'static str])> {
    Some(match name {
        "tf.PartitionedCall" | "tf.StatefulPartitionedCall" | "tf.LegacyCall" => {
            (CallKind::Call, &["f"])
        }
        "func.call" => (CallKind::Call, &["callee"]),
        tf_device::CLUSTER_FUNC | tf_device::LAUNCH_FUNC => (CallKind::Call, &["func"]),
        "tf.If" => (CallKind::Branch, &["then_branch", "else_branch"]),
        "tf.Case" => (CallKind::Branch, &["branches"]),
        "tf.While" => (CallKind::Loop, &["cond", "body"]),
        _ => return None,
    })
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
