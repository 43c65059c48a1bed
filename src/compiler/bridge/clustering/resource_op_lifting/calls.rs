//! Lifts accesses out of the ops that hold their code in functions, which then take values in
//! place of handles.

use rustc_hash::FxHashMap;

use super::accesses::{Values, Variables, promote};
use super::regions::{assign_after, check_condition};
use crate::compiler::analysis::{CallKind, CallSite};
use crate::compiler::bridge::variables::Read;
use crate::compiler::pass::PassResult;
use crate::compiler::transforms::values::cast;
use crate::ir::{At, Function, Module, SymbolTable, Type, ValueId};

/// The functions that compiled code calls.
pub(super) struct Callees {
    pub symbols: SymbolTable,
    references: FxHashMap<String, usize>,
    /// The lifted copy of each function that is called plainly. Its callers share it.
    lifted: FxHashMap<Function, Function>,
}

/// What becomes of an argument.
#[derive(Clone, PartialEq)]
enum Fate {
    /// It is no handle, or one that is needed as such.
    Kept,
    /// It is a handle that nothing uses.
    Dropped,
    Lifted {
        ty: Type,
        is_written: bool,
    },
}

impl Callees {
    pub fn new(module: &Module, symbols: SymbolTable) -> Self {
        let users = module.symbol_users(module.root()).into_iter();
        let references = users.map(|(name, users)| (name, users.len())).collect();
        Self { symbols, references, lifted: FxHashMap::default() }
    }

    /// The callees must have had their own code lifted, and the op's resource results be unused.
    pub fn lift(&mut self, module: &mut Module, site: CallSite) -> PassResult {
        if site.kind == CallKind::Loop {
            check_condition(module, site.op, site.callees[0].body(module))?;
        }
        let fates = fates(module, &site);
        if fates.iter().all(|fate| *fate == Fate::Kept) {
            return Ok(());
        }
        check_distinct(module, &site, &fates)?;
        let kept_results: Vec<bool> = match site.kind {
            CallKind::Loop => fates.iter().map(|fate| *fate != Fate::Dropped).collect(),
            _ => module.result_types(site.op).iter().map(|ty| !ty.is_resource()).collect(),
        };
        let mut callees = Vec::new();
        for (index, &original) in site.callees.iter().enumerate() {
            let shared =
                self.lifted.get(&original).filter(|_| site.kind == CallKind::Call).copied();
            callees.push(shared.unwrap_or_else(|| {
                let callee = self.own_copy(module, site.kind, original);
                let is_condition = site.kind == CallKind::Loop && index == 0;
                let results = (!is_condition).then_some((site.kind, &kept_results[..]));
                rewrite_callee(module, callee, &fates, results);
                callee
            }));
        }
        rewrite_site(module, &site, &fates, &kept_results);
        site.retarget(module, &callees);
        Ok(())
    }

    /// A function like `original` that may be changed.
    fn own_copy(&mut self, module: &mut Module, kind: CallKind, original: Function) -> Function {
        let name = original.name(module).to_string();
        if kind != CallKind::Call && self.references.get(&name) == Some(&1) {
            return original;
        }
        let copy = original.duplicate(module);
        module.set_attr(copy.0, "sym_name", format!("{name}_resource_lifted"));
        self.symbols.insert(module, copy.0);
        if kind == CallKind::Call {
            self.lifted.insert(original, copy);
        }
        copy
    }
}

/// The fate of each argument, judged over all callees. It depends on the callees alone.
fn fates(module: &Module, site: &CallSite) -> Vec<Fate> {
    let arguments = site.callees[0].arguments(module).to_vec();
    let first_of = |callee: &Function| callee.arguments(module).iter().zip(&arguments);
    let names: FxHashMap<&ValueId, &ValueId> = site.callees.iter().flat_map(first_of).collect();
    let bodies: Vec<_> = site.callees.iter().map(|callee| callee.body(module)).collect();
    let variables =
        Variables::used_in(module, &bodies, |handle| **names.get(&handle).unwrap_or(&&handle));
    let fate = |&argument: &ValueId| match variables.get(argument) {
        _ if !module.ty(argument).is_resource() => Fate::Kept,
        None => Fate::Dropped,
        Some(variable) => variable.lifted_type().map_or(Fate::Kept, |ty| Fate::Lifted {
            ty: ty.clone(),
            is_written: variable.writers > 0,
        }),
    };
    arguments.iter().map(fate).collect()
}

/// The callee takes its arguments for different variables, which is wrong if one is written.
fn check_distinct(module: &Module, site: &CallSite, fates: &[Fate]) -> PassResult {
    let mut may_change = FxHashMap::default();
    for (&handle, fate) in site.arguments(module).iter().zip(fates) {
        let changes = match fate {
            Fate::Lifted { is_written, .. } => *is_written,
            Fate::Kept if module.ty(handle).is_resource() => true,
            _ => continue,
        };
        if may_change.insert(handle, changes).is_some_and(|other| other || changes) {
            let message =
                "passes one variable twice to a function that writes it and is not inlined";
            return Err(module.op_error(site.op, message));
        }
    }
    Ok(())
}

/// `results` is the kind of the call and which results stay, unless the callee is a condition. A
/// loop's body returns each variable in its place; other callees return the written ones last.
fn rewrite_callee(
    module: &mut Module,
    callee: Function,
    fates: &[Fate],
    results: Option<(CallKind, &[bool])>,
) {
    let (body, handles) = (callee.body(module), callee.arguments(module).to_vec());
    let (mut arguments, mut values) = (handles.clone(), Values::default());
    for (argument, fate) in arguments.iter_mut().zip(fates) {
        if let Fate::Lifted { ty, .. } = fate {
            let value = module.add_argument(body, ty.clone());
            values.insert(std::mem::replace(argument, value), Some(value));
        }
    }
    promote(module, body, &mut values);
    if let Some((kind, kept)) = results
        && let Some(end) = callee.return_op(module)
    {
        let mut returned = callee.returned(module).to_vec();
        for (index, fate) in fates.iter().enumerate() {
            let Fate::Lifted { ty, is_written } = fate else { continue };
            let value = values[&handles[index]].expect("it had a value on entry");
            if kind == CallKind::Loop {
                returned[index] = cast(module, end, value, ty);
            } else if *is_written {
                returned.push(cast(module, end, value, ty));
            }
        }
        module.set_operands(end, &returned);
        callee.retain_results(module, |index| kept.get(index) != Some(&false));
    }
    module.set_arguments(body, &arguments);
    callee.retain_arguments(module, |index| fates[index] != Fate::Dropped);
}

fn rewrite_site(module: &mut Module, site: &CallSite, fates: &[Fate], kept_results: &[bool]) {
    let (op, first) = (site.op, site.first_argument());
    let mut stores = Vec::new();
    for (index, fate) in fates.iter().enumerate() {
        let Fate::Lifted { ty, is_written } = fate else { continue };
        let handle = module.operand(op, first + index);
        let read = Read::new_op(module.location(op), handle, ty.clone());
        let value = module.create_value(At::Before(op), read);
        module.set_operand(op, first + index, value);
        if site.kind == CallKind::Loop {
            module.set_type(module.result(op, index), ty.clone());
            stores.extend(is_written.then_some((handle, module.result(op, index))));
        } else if *is_written {
            stores.push((handle, module.add_result(op, ty.clone())));
        }
    }
    module.retain_operands(op, |index| index < first || fates[index - first] != Fate::Dropped);
    module.retain_results(op, |index| kept_results.get(index) != Some(&false));
    module.remove_attr(op, "output_shapes");
    module.remove_attr(op, "_read_only_resource_inputs");
    assign_after(module, op, &stores);
}
