//! A view of `func.func`.

use super::edit::retained;
use super::{
    At, Attribute, Attributes, BlockId, Location, Mapping, Module, NewOp, OpId, RegionId, Type,
    ValueId,
};

const ARGUMENT_ATTRIBUTES: &str = "arg_attrs";
const RESULT_ATTRIBUTES: &str = "res_attrs";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Function(pub OpId);

impl Module {
    /// The functions directly in the outermost module that have a body.
    pub fn functions(&self) -> Vec<Function> {
        self.functions_in(self.root())
    }

    /// The functions directly in a `builtin.module` op that have a body.
    pub fn functions_in(&self, module_op: OpId) -> Vec<Function> {
        let functions = self.iter_ops(self.body(module_op)).filter_map(|op| Function::of(self, op));
        functions.filter(|function| function.has_body(self)).collect()
    }

    pub fn enclosing_function(&self, op: OpId) -> Option<Function> {
        self.enclosing(op, Function::NAME).map(Function)
    }
}

impl Function {
    pub const NAME: &str = "func.func";
    pub const RETURN: &str = "func.return";

    pub fn of(module: &Module, op: OpId) -> Option<Self> {
        module.is(op, Self::NAME).then_some(Self(op))
    }

    /// A public function with an empty entry block, which still needs its return.
    /// To keep names unique, create it [`At::Nowhere`] and insert it in a `SymbolTable`.
    pub fn create(
        module: &mut Module,
        at: At,
        location: Location,
        name: &str,
        inputs: Vec<Type>,
        results: Vec<Type>,
    ) -> Self {
        let new = NewOp::new(Self::NAME, location).attr("sym_name", name).body(inputs.clone());
        Self(module.create(at, new.attr("function_type", Type::function(inputs, results))))
    }

    /// A private copy under the same name, in no block until a `SymbolTable` inserts it.
    pub fn duplicate(self, module: &mut Module) -> Self {
        let copy = Self(module.clone_op(self.0, At::Nowhere, &mut Mapping::default()));
        copy.set_private(module);
        copy
    }

    pub fn name(self, module: &Module) -> &str {
        module.symbol_name(self.0).unwrap_or_default()
    }

    pub fn is_public(self, module: &Module) -> bool {
        module.str_attr(self.0, "sym_visibility").is_none_or(|visibility| visibility == "public")
    }

    pub fn set_private(self, module: &mut Module) {
        module.set_attr(self.0, "sym_visibility", "private");
    }

    pub fn set_public(self, module: &mut Module) {
        module.remove_attr(self.0, "sym_visibility");
    }

    pub fn region(self, module: &Module) -> RegionId {
        module.regions(self.0)[0]
    }

    pub fn has_body(self, module: &Module) -> bool {
        !module.blocks(self.region(module)).is_empty()
    }

    /// The entry block. Panics for a declaration.
    pub fn body(self, module: &Module) -> BlockId {
        module.body(self.0)
    }

    /// The body, if it is exactly one block.
    pub fn single_block(self, module: &Module) -> Option<BlockId> {
        if let [only] = module.blocks(self.region(module)) { Some(*only) } else { None }
    }

    /// None for a declaration.
    pub fn arguments(self, module: &Module) -> &[ValueId] {
        module.entry_block(self.region(module)).map_or(&[], |block| module.arguments(block))
    }

    /// The `func.return` that ends the last block.
    pub fn return_op(self, module: &Module) -> Option<OpId> {
        let last = module.terminator(*module.blocks(self.region(module)).last()?)?;
        module.is(last, Self::RETURN).then_some(last)
    }

    pub fn returned(self, module: &Module) -> &[ValueId] {
        self.return_op(module).map_or(&[], |op| module.operands(op))
    }

    /// Ends the body with a return of `values`, or changes the one there, and updates the type.
    pub fn set_returned(self, module: &mut Module, values: &[ValueId]) {
        let op = self.return_op(module).unwrap_or_else(|| {
            let new = NewOp::new(Self::RETURN, module.location(self.0));
            module.create(At::End(self.body(module)), new)
        });
        module.set_operands(op, values);
        self.update_type(module);
    }

    pub fn input_types(self, module: &Module) -> &[Type] {
        self.signature(module).0
    }

    pub fn result_types(self, module: &Module) -> &[Type] {
        self.signature(module).1
    }

    fn signature(self, module: &Module) -> (&[Type], &[Type]) {
        let ty = module.attr(self.0, "function_type").and_then(Attribute::as_type);
        ty.and_then(Type::signature).unwrap_or_default()
    }

    pub fn set_type(self, module: &mut Module, inputs: Vec<Type>, results: Vec<Type>) {
        module.set_attr(self.0, "function_type", Type::function(inputs, results));
    }

    /// Makes the declared type that of the body's arguments and returned values.
    pub fn update_type(self, module: &mut Module) {
        if !self.has_body(module) {
            return;
        }
        let results = match self.return_op(module) {
            Some(op) => module.operand_types(op),
            None => self.result_types(module).to_vec(),
        };
        self.set_type(module, module.types(self.arguments(module)), results);
    }

    /// Keeps the arguments whose positions pass `keep`, with their attributes, and updates the type.
    pub fn retain_arguments(self, module: &mut Module, keep: impl Fn(usize) -> bool) {
        module.retain_arguments(self.body(module), &keep);
        self.retain_dictionaries(module, ARGUMENT_ATTRIBUTES, keep);
        self.update_type(module);
    }

    /// Keeps the results whose positions pass `keep`, with their attributes, and updates the type.
    pub fn retain_results(self, module: &mut Module, keep: impl Fn(usize) -> bool) {
        self.retain_dictionaries(module, RESULT_ATTRIBUTES, &keep);
        self.set_returned(module, &retained(self.returned(module), keep));
    }

    pub fn arg_attrs(self, module: &Module, index: usize) -> &Attributes {
        self.dictionary(module, ARGUMENT_ATTRIBUTES, index)
    }

    pub fn result_attrs(self, module: &Module, index: usize) -> &Attributes {
        self.dictionary(module, RESULT_ATTRIBUTES, index)
    }

    pub fn arg_attr<'m>(
        self,
        module: &'m Module,
        index: usize,
        name: &str,
    ) -> Option<&'m Attribute> {
        self.arg_attrs(module, index).get(name)
    }

    pub fn set_arg_attr(
        self,
        module: &mut Module,
        index: usize,
        name: &str,
        value: impl Into<Attribute>,
    ) {
        self.edit_arg_attrs(module, index, |attributes| attributes.set(name, value));
    }

    pub fn set_result_attr(
        self,
        module: &mut Module,
        index: usize,
        name: &str,
        value: impl Into<Attribute>,
    ) {
        self.edit_result_attrs(module, index, |attributes| attributes.set(name, value));
    }

    pub fn edit_arg_attrs(
        self,
        module: &mut Module,
        index: usize,
        edit: impl FnOnce(&mut Attributes),
    ) {
        let count = self.input_types(module).len();
        self.edit_dictionary(module, ARGUMENT_ATTRIBUTES, count, index, edit);
    }

    pub fn edit_result_attrs(
        self,
        module: &mut Module,
        index: usize,
        edit: impl FnOnce(&mut Attributes),
    ) {
        let count = self.result_types(module).len();
        self.edit_dictionary(module, RESULT_ATTRIBUTES, count, index, edit);
    }

    /// The list may be shorter than the signature: missing entries are empty.
    fn dictionary<'m>(self, module: &'m Module, list: &str, index: usize) -> &'m Attributes {
        static EMPTY: Attributes = Attributes::new();
        let entry = module.array_attr(self.0, list).and_then(|entries| entries.get(index));
        entry.and_then(Attribute::as_dictionary).unwrap_or(&EMPTY)
    }

    fn edit_dictionary(
        self,
        module: &mut Module,
        list: &str,
        count: usize,
        index: usize,
        edit: impl FnOnce(&mut Attributes),
    ) {
        let mut attributes = self.dictionary(module, list, index).clone();
        edit(&mut attributes);
        let mut entries = match module.remove_attr(self.0, list) {
            Some(Attribute::Array(entries)) => entries,
            _ => Default::default(),
        };
        if entries.len() <= index {
            let padding = std::iter::repeat(Attributes::new().into());
            entries = entries.iter().cloned().chain(padding).take(count.max(index + 1)).collect();
        }
        std::sync::Arc::make_mut(&mut entries)[index] = attributes.into();
        module.set_attr(self.0, list, Attribute::Array(entries));
    }

    fn retain_dictionaries(self, module: &mut Module, list: &str, keep: impl Fn(usize) -> bool) {
        if let Some(entries) = module.array_attr(self.0, list) {
            module.set_attr(self.0, list, Attribute::array(retained(entries, keep)));
        }
    }
}
