//! The shapes of what a device receives from its host, where the types do not give them.

use super::Values;
use crate::compiler::analysis::attributes::HOST_CALLBACK;
use crate::compiler::pass::PassManager;
use crate::compiler::transforms::values::new_constant;
use crate::error::{Result, ensure, error};
use crate::ir::{self, At, DYNAMIC, Function, Module, OpId, SymbolTable, Type, ValueId};
use crate::tensor::Shape;

/// An input that may hold sizes or axes has at most this many elements.
const LARGEST_SHAPE_OPERAND: usize = 64;

/// Infers the results of `@host_func` in the module `text` from the shapes of its `inputs`. Only if
/// that fails does it ask for `values`, since the program is then specialized on them.
pub(super) fn infer(text: &[u8], inputs: &[Shape], values: Values) -> Result<Vec<Shape>> {
    const SOURCE: &str = "host_mlir_module";
    let mut module = ir::parse(text, SOURCE, &[]).map_err(|error| error.into_error(SOURCE))?;
    let function = (SymbolTable::new(&module).function(&module, "host_func"))
        .filter(|function| function.single_block(&module).is_some())
        .ok_or_else(|| error!(InvalidProgram, "{SOURCE} has no function 'host_func'"))?;
    let arguments = function.arguments(&module).to_vec();
    ensure!(
        arguments.len() == inputs.len(),
        InvalidProgram,
        "'host_func' does not take the op's operands"
    );
    arguments
        .iter()
        .zip(inputs)
        .for_each(|(&argument, shape)| module.set_type(argument, shape.into()));
    function.update_type(&mut module);

    result_shapes(&mut module, function).or_else(|_| {
        for (position, (&argument, shape)) in arguments.iter().zip(inputs).enumerate() {
            let may_be_sizes =
                shape.dtype.is_integer() && shape.element_count() <= LARGEST_SHAPE_OPERAND;
            if let Some(value) = may_be_sizes.then(|| values(position)).flatten() {
                let new = new_constant(module.location(function.0), value, shape.into());
                let constant = module.create_value(At::Start(function.body(&module)), new);
                module.replace_all_uses(argument, constant);
            }
        }
        result_shapes(&mut module, function)
    })
}

fn result_shapes(module: &mut Module, function: Function) -> Result<Vec<Shape>> {
    let inference = PassManager::new(["tf-shape-inference"])?;
    inference.run(module)?;
    while guess_callback_size(module, function) {
        inference.run(module)?;
    }
    let shape = |ty: &Type| {
        ty.to_shape().ok_or_else(|| {
            error!(
                InvalidProgram,
                "the host sends a {ty}, but a device needs to know the shape beforehand"
            )
        })
    };
    module.types(function.returned(module)).iter().map(shape).collect()
}

/// Takes the sizes that one callback leaves open, such as a batch's, to be those of its operands,
/// and says whether there was one. A wrong guess fails the transfer.
fn guess_callback_size(module: &mut Module, function: Function) -> bool {
    let guess = |op: OpId, result: ValueId| {
        let (ty, operands) = (module.ty(result), module.operand_types(op));
        let size = |(axis, &size): (usize, &i64)| match size {
            DYNAMIC => operands.iter().filter_map(|it| it.dims()?.get(axis).copied()).max(),
            known => Some(known),
        };
        let dims: Vec<i64> = ty.dims()?.iter().enumerate().map(size).collect::<Option<_>>()?;
        Some((result, ty.with_dims(Some(&dims)))).filter(|(_, guess)| guess != ty)
    };
    let ops = module.walk(function.0).into_iter();
    let found = ops
        .filter(|&op| module.has_attr(op, HOST_CALLBACK))
        .find_map(|op| module.results(op).iter().find_map(|&result| guess(op, result)));
    found.map(|(result, ty)| module.set_type(result, ty)).is_some()
}
