//! Handles on values under construction, and Rust's operators on them.

use std::{fmt, ops};

use super::Builder;
use crate::hlo::{BinaryOp, Op, UnaryOp, Value};
use crate::tensor::{DType, Dims, Scalar, Shape, Tensor};

/// A value in a [`Builder`].
#[derive(Clone, Copy)]
pub(crate) struct Node<'b> {
    pub(super) builder: &'b Builder,
    pub(super) value: Value,
}

impl<'b> Node<'b> {
    pub fn builder(self) -> &'b Builder {
        self.builder
    }

    pub fn shape(self) -> Shape {
        self.builder.graph.borrow().shape(self.value).clone()
    }

    pub fn dtype(self) -> DType {
        self.builder.graph.borrow().shape(self.value).dtype
    }

    pub fn dims(self) -> Dims {
        self.shape().dims
    }

    pub fn rank(self) -> usize {
        self.builder.graph.borrow().shape(self.value).rank()
    }

    pub fn element_count(self) -> usize {
        self.builder.graph.borrow().shape(self.value).element_count()
    }

    /// Whether both are the same result of the same instruction.
    pub fn is(self, other: Node<'b>) -> bool {
        self.value == other.value
    }

    /// A scalar of this node's type.
    pub fn scalar_like(self, value: impl Into<Scalar>) -> Self {
        self.builder.scalar(self.dtype(), value)
    }

    pub fn full_like(self, value: impl Into<Scalar>) -> Self {
        self.builder.splat(&self.shape(), value)
    }

    pub fn zeros_like(self) -> Self {
        self.builder.zeros(&self.shape())
    }

    /// The one value of all elements, if this is a constant that has only one.
    pub fn as_splat(self) -> Option<Scalar> {
        self.splat_element()?.to_scalar().ok()
    }

    pub(super) fn splat_element(self) -> Option<Tensor> {
        let graph = self.builder.graph.borrow();
        let mut definition = graph.definition(self.value);
        if let Op::Broadcast { .. } = definition.op {
            definition = graph.definition(definition.operands[0]);
        }
        match &definition.op {
            Op::Constant(tensor) if tensor.shape().element_count() == 1 => tensor.reshape(&[]).ok(),
            _ => None,
        }
    }

    /// The op that gives this value, and its operands.
    pub fn definition(self) -> (Op, Vec<Node<'b>>) {
        let graph = self.builder.graph.borrow();
        let definition = graph.definition(self.value);
        (definition.op.clone(), self.builder.nodes(&definition.operands))
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "%{}: {}", self.value.instruction, self.shape())
    }
}

/// A node, or a literal that takes the type of the node it meets.
pub(crate) trait Operand<'b>: Copy {
    fn as_node(self) -> Option<Node<'b>>;

    fn beside(self, other: Node<'b>) -> Node<'b>;
}

impl<'b> Operand<'b> for Node<'b> {
    fn as_node(self) -> Option<Node<'b>> {
        Some(self)
    }

    fn beside(self, _: Node<'b>) -> Node<'b> {
        self
    }
}

impl<'b, T: Copy + Into<Scalar>> Operand<'b> for T {
    fn as_node(self) -> Option<Node<'b>> {
        None
    }

    fn beside(self, other: Node<'b>) -> Node<'b> {
        other.scalar_like(self)
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $op:ident $(, $literal:ty)*;)+) => {$(
        impl<'b, T: Operand<'b>> ops::$operator<T> for Node<'b> {
            type Output = Node<'b>;

            fn $method(self, other: T) -> Node<'b> {
                self.binary(BinaryOp::$op, other.beside(self))
            }
        }

        $(impl<'b> ops::$operator<Node<'b>> for $literal {
            type Output = Node<'b>;

            fn $method(self, other: Node<'b>) -> Node<'b> {
                self.beside(other).binary(BinaryOp::$op, other)
            }
        })*
    )+};
}

// `%` takes the dividend's sign, as in Rust. `>>` is left out, as there are two kinds.
operators! {
    Add add Add, f64, i64;
    Sub sub Subtract, f64, i64;
    Mul mul Multiply, f64, i64;
    Div div Divide, f64, i64;
    Rem rem Remainder;
    BitAnd bitand And;
    BitOr bitor Or;
    BitXor bitxor Xor;
    Shl shl ShiftLeft;
}

impl ops::Neg for Node<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        self.unary(UnaryOp::Negate)
    }
}

impl ops::Not for Node<'_> {
    type Output = Self;

    fn not(self) -> Self {
        self.unary(UnaryOp::Not)
    }
}
