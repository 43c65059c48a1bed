//! Turns a compiled reduction over a dataset into a loop on the host.
//!
//! Needs canonical attributes. Leaves an iterator and a loop in the place of each such
//! `tf.ReduceDataset`, in which only the call of the reducing function is compiled.

use crate::compiler::analysis::attributes::{COMPILE_DEVICE_TYPE, DEVICE};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::compiler::transforms::values::{cluster_marks, new_constant};
use crate::ir::{At, Attribute, Attributes, BlockId, Location, Module, NewOp, OpId};
use crate::ir::{SymbolTable, Type, ValueId};
use crate::tensor::{DType, Tensor};

pub(super) const PASS: Pass = Pass {
    name: "tf-decompose-reduce-dataset",
    summary: "Turn a compiled reduction over a dataset into a loop on the host",
    run,
};

struct Reduction {
    op: OpId,
    location: Location,
    /// The types of the reduced values, and of the components of one element.
    state: Vec<Type>,
    element: Vec<Type>,
}

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let symbols = SymbolTable::new(module);
    for op in module.find(module.root(), "tf.ReduceDataset") {
        if module.has_attr(op, COMPILE_DEVICE_TYPE) {
            let reduction = Reduction::of(module, &symbols, op).ok_or_else(|| {
                module.op_error(
                    op,
                    "needs a function of its state, an element and its other operands",
                )
            })?;
            reduction.decompose(module);
        }
    }
    Ok(())
}

impl Reduction {
    fn of(module: &Module, symbols: &SymbolTable, op: OpId) -> Option<Self> {
        let (inputs, state) =
            (symbols.callee(module, op, "f")?.input_types(module), module.result_types(op));
        let captured = module.operands(op).len().checked_sub(1 + state.len())?;
        let element = inputs.get(state.len()..inputs.len().checked_sub(captured)?)?.to_vec();
        Some(Self { op, location: module.location(op), state, element })
    }

    /// The loop carries whether there was an element, the state, and the function's other operands.
    fn decompose(&self, module: &mut Module) {
        let (at, mut carried) = (At::Before(self.op), module.operands(self.op).to_vec());
        let handle = Type::tensor(&[], Type::resource([]));
        let iterator = self.new_op("tf.AnonymousIteratorV3").attrs(self.element_attributes());
        let iterator = module.create_value(at, iterator.result(handle));
        module.create(at, self.new_op("tf.MakeIterator").operands([carried[0], iterator]));
        let start = new_constant(self.location.clone(), Tensor::scalar(true), flag_type());
        carried[0] = module.create_value(at, start);

        let types = module.types(&carried);
        let new = self.new_op("tf.WhileRegion").operands(&carried).results(types.clone());
        let new = new.attr("is_stateless", false).attr("parallel_iterations", 10i64);
        let looped = module.create(at, new.body(types.clone()).body(types));
        let condition = module.region_body(looped, 0);
        self.end_block(module, condition, &[module.arguments(condition)[0]]);
        self.fill_body(module, module.region_body(looped, 1), iterator);
        let reduced = module.results(looped)[1..].to_vec();
        module.replace_op(self.op, &reduced);
    }

    fn fill_body(&self, module: &mut Module, body: BlockId, iterator: ValueId) {
        let (at, arguments) = (At::End(body), module.arguments(body)[1..].to_vec());
        let (state, captured) = arguments.split_at(self.state.len());
        let next = self.new_op("tf.IteratorGetNextAsOptional").attrs(self.element_attributes());
        let optional = Type::tensor(&[], Type::variant([]));
        let next = module.create_value(at, next.operand(iterator).result(optional));
        let found = self.new_op("tf.OptionalHasValue").operand(next).result(flag_type());
        let found = module.create_value(at, found);
        let choice = self.new_op("tf.IfRegion").operand(found).results(self.state.clone());
        let choice = module.create(at, choice.attr("is_stateless", false).body([]).body([]));
        self.end_block(module, body, &[&[found], module.results(choice), captured].concat());
        self.end_block(module, module.region_body(choice, 1), state);

        let then = module.region_body(choice, 0);
        let element =
            self.new_op("tf.OptionalGetValue").operand(next).results(self.element.clone());
        let element = module.create(At::End(then), element);
        let mut call = self.new_op("func.call").attrs(cluster_marks(module, self.op));
        call.attributes.extend(module.attr(self.op, DEVICE).map(|device| (DEVICE, device)));
        let callee = Attribute::symbol(module.symbol_attr(self.op, "f").unwrap_or_default());
        let call = call
            .attr("callee", callee)
            .operands([state, module.results(element), captured].concat());
        let call = module.create(At::End(then), call.results(self.state.clone()));
        let reduced = module.results(call).to_vec();
        self.end_block(module, then, &reduced);
    }

    fn element_attributes(&self) -> Attributes {
        let shapes = Attribute::array(self.element.iter().map(|ty| Attribute::shape(ty.dims())));
        let types = Attribute::array(self.element.iter().map(|ty| ty.element().clone()));
        Attributes::from_iter([("output_shapes", shapes), ("output_types", types)])
    }

    fn end_block(&self, module: &mut Module, block: BlockId, values: &[ValueId]) {
        module.create(At::End(block), self.new_op("tf.Yield").operands(values));
    }

    fn new_op(&self, name: &str) -> NewOp {
        NewOp::new(name, self.location.clone())
    }
}

fn flag_type() -> Type {
    Type::tensor(&[], DType::Bool)
}
