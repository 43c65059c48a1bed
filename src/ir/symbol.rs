//! Named ops, and references to them.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{At, Attribute, Attributes, BlockId, Function, Module, OpId};

/// The symbols directly in one `builtin.module` op. It borrows nothing: edit through it to keep
/// it current.
#[derive(Clone)]
pub(crate) struct SymbolTable {
    block: BlockId,
    symbols: FxHashMap<Arc<str>, OpId>,
    next_suffix: usize,
}

impl SymbolTable {
    /// The table of the outermost module.
    pub fn new(module: &Module) -> Self {
        Self::of(module, module.root())
    }

    pub fn of(module: &Module, module_op: OpId) -> Self {
        let block = module.body(module_op);
        let named = |op| Some((module.symbol_name(op)?.into(), op));
        Self { block, symbols: module.iter_ops(block).filter_map(named).collect(), next_suffix: 0 }
    }

    pub fn lookup(&self, name: &str) -> Option<OpId> {
        self.symbols.get(name).copied()
    }

    pub fn function(&self, module: &Module, name: &str) -> Option<Function> {
        Function::of(module, self.lookup(name)?)
    }

    /// The function that attribute `attribute` of `op` names.
    pub fn callee(&self, module: &Module, op: OpId, attribute: &str) -> Option<Function> {
        self.function(module, module.symbol_attr(op, attribute)?)
    }

    /// Every function that the attributes of `op` name.
    pub fn callees(&self, module: &Module, op: OpId) -> Vec<Function> {
        module.symbol_references(op).iter().filter_map(|name| self.function(module, name)).collect()
    }

    /// Adds a symbol, at the module's end unless it already is in the module. A taken name gets a
    /// suffix `_N`. Returns the final name.
    pub fn insert(&mut self, module: &mut Module, op: OpId) -> String {
        if module.parent_block(op) != Some(self.block) {
            module.move_op(op, At::End(self.block));
        }
        let wanted = module.symbol_name(op).unwrap_or_default();
        let mut name = wanted.to_string();
        while self.lookup(&name).is_some_and(|holder| holder != op) {
            name = format!("{wanted}_{}", self.next_suffix);
            self.next_suffix += 1;
        }
        module.set_attr(op, "sym_name", &name);
        self.symbols.insert(name.as_str().into(), op);
        name
    }

    pub fn erase(&mut self, module: &mut Module, op: OpId) {
        self.symbols.remove(module.symbol_name(op).unwrap_or_default());
        module.erase(op);
    }
}

impl Module {
    pub fn symbol_name(&self, op: OpId) -> Option<&str> {
        self.str_attr(op, "sym_name")
    }

    /// The symbols that the attributes of `op` name; for `@outer::@inner`, the outer one.
    pub fn symbol_references(&self, op: OpId) -> Vec<&str> {
        let mut names = Vec::new();
        self.attrs(op).iter().for_each(|(_, value)| collect_references(value, &mut names));
        names
    }

    /// For each symbol, the ops in `scope` that name it, in the order of the text. An op comes
    /// once for each reference.
    pub fn symbol_users(&self, scope: OpId) -> FxHashMap<String, Vec<OpId>> {
        let mut users: FxHashMap<String, Vec<OpId>> = FxHashMap::default();
        for op in self.walk(scope) {
            for name in self.symbol_references(op) {
                users.entry(name.to_string()).or_default().push(op);
            }
        }
        users
    }

    /// Makes the attributes of `op` that name `old` name `new`.
    pub fn replace_symbol_references(&mut self, op: OpId, old: &str, new: &str) {
        if self.symbol_references(op).contains(&old) {
            *self.attrs_mut(op) = rename_all(self.attrs(op), old, new);
        }
    }
}

fn collect_references<'a>(attribute: &'a Attribute, names: &mut Vec<&'a str>) {
    match attribute {
        Attribute::Symbol(name) => names.push(name),
        Attribute::NestedSymbol(path) => names.extend(path.first().map(|name| &**name)),
        Attribute::Array(items) => items.iter().for_each(|item| collect_references(item, names)),
        Attribute::Dictionary(entries) | Attribute::Func(_, entries) => {
            names.extend(attribute.as_symbol());
            entries.iter().for_each(|(_, value)| collect_references(value, names));
        }
        _ => {}
    }
}

fn rename_all(attributes: &Attributes, old: &str, new: &str) -> Attributes {
    attributes.iter().map(|(name, value)| (name, rename(value, old, new))).collect()
}

fn rename(attribute: &Attribute, old: &str, new: &str) -> Attribute {
    let renamed = |name: &Arc<str>| if &**name == old { new.into() } else { name.clone() };
    match attribute {
        Attribute::Symbol(name) => Attribute::Symbol(renamed(name)),
        Attribute::Array(items) => {
            Attribute::array(items.iter().map(|item| rename(item, old, new)))
        }
        Attribute::Dictionary(entries) => rename_all(entries, old, new).into(),
        Attribute::Func(name, entries) => {
            Attribute::Func(renamed(name), Arc::new(rename_all(entries, old, new)))
        }
        other => other.clone(),
    }
}
