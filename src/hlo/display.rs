//! Computations as text for people.

use std::fmt::{self, Display, Formatter};

use super::sharding::Sharding;
use super::{Collective, Computation, Instruction, Op, Value};

/// Constants with more elements than this show only their shape.
const LARGEST_SHOWN_CONSTANT: usize = 16;

/// One instruction on each line, with bodies indented below it:
///
/// ```text
/// %0: f32[2,3] = parameter 0
/// %1: f32[] = constant 0.0
/// %2: f32[2] = reduce(%0, %1) axes=[1] by add  // model/Sum
/// return %2
/// ```
impl Display for Computation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write(f, 0)
    }
}

impl Computation {
    fn write(&self, f: &mut Formatter<'_>, indent: usize) -> fmt::Result {
        for (index, Instruction { op, operands, shapes, origin }) in
            self.instructions.iter().enumerate()
        {
            write!(f, "{:indent$}", "")?;
            if !shapes.is_empty() {
                let shapes: Vec<String> = shapes.iter().map(ToString::to_string).collect();
                write!(f, "%{index}: {} = ", shapes.join(", "))?;
            }
            f.write_str(op.name())?;
            if !operands.is_empty() {
                write!(f, "({})", self.list(operands))?;
            }
            write_attributes(f, op)?;
            let mut bodies = op.bodies();
            if let [only] = bodies[..]
                && !matches!(op, Op::Manual(_) | Op::Parallel { .. })
                && let Some(combiner) = only.as_binary_op()
            {
                write!(f, " by {}", combiner.name())?;
                bodies.clear();
            }
            origin.0.iter().try_for_each(|name| write!(f, "  // {}", name.escape_debug()))?;
            writeln!(f)?;
            bodies.iter().try_for_each(|body| body.write(f, indent + 4))?;
        }
        writeln!(f, "{:indent$}return {}", "", self.list(&self.results))
    }

    fn list(&self, values: &[Value]) -> String {
        let name = |&value: &Value| match self.definition(value).shapes.len() {
            1 => format!("%{}", value.instruction),
            _ => format!("%{}#{}", value.instruction, value.result),
        };
        values.iter().map(name).collect::<Vec<_>>().join(", ")
    }
}

fn write_attributes(f: &mut Formatter<'_>, op: &Op) -> fmt::Result {
    match op {
        Op::Parameter(index) => write!(f, " {index}"),
        Op::Constant(tensor) if tensor.shape().element_count() <= LARGEST_SHOWN_CONSTANT => {
            write!(f, " {tensor}")
        }
        Op::Iota { axis }
        | Op::SetSize { axis }
        | Op::GetSize { axis }
        | Op::Concatenate { axis }
        | Op::Sort { axis, .. } => {
            write!(f, " axis={axis}")
        }
        Op::Broadcast { axes } | Op::Reverse { axes } | Op::Reduce { axes, .. } => {
            write!(f, " axes={axes:?}")
        }
        Op::Compare { direction, total_order } => {
            write!(f, " {}{}", direction.name(), if *total_order { " total" } else { "" })
        }
        Op::ReducePrecision { exponent_bits, mantissa_bits } => {
            write!(f, " e{exponent_bits}m{mantissa_bits}")
        }
        Op::Transpose { permutation } => write!(f, " permutation={permutation:?}"),
        Op::Slice { starts, strides } => write!(f, " starts={starts:?} strides={strides:?}"),
        Op::Pad(padding) => write!(f, " {padding:?}"),
        Op::Gather { indexing, .. } | Op::Scatter { indexing, .. } => write!(f, " {indexing:?}"),
        Op::Dot(dot) => write!(f, " {dot:?}"),
        Op::Convolution(convolution) => write!(f, " {convolution:?}"),
        Op::ReduceWindow { window, .. } | Op::SelectAndScatter { window, .. } => {
            write!(f, " {window:?}")
        }
        Op::Fft { kind, lengths } => write!(f, " {} lengths={lengths:?}", kind.name()),
        Op::Matrix(super::MatrixOp::TriangularSolve(system)) => write!(f, " {system:?}"),
        Op::RandomBits(algorithm) => write!(f, " {algorithm:?}"),
        Op::Hint(hint) => write!(f, " {hint}"),
        Op::Assert { message } => write!(f, " {message:?}"),
        Op::Collective { kind: Collective::AllReduce { .. }, groups, among } => {
            write!(f, " {among:?}={groups:?}")
        }
        Op::Collective { kind, groups, among } => write!(f, " {kind:?} {among:?}={groups:?}"),
        Op::Manual(manual) => {
            let list = |all: &[_]| Vec::from_iter(all.iter().map(Sharding::to_string)).join("; ");
            let (inputs, outputs) = (list(&manual.inputs), list(&manual.outputs));
            write!(f, " along {} in=({inputs}) out=({outputs})", manual.axes)
        }
        Op::Edge(edge) => write!(f, " {:?} {} along {}", edge.crossing, edge.sharding, edge.inner),
        Op::Kernel(call) => write!(f, " {:?}", call.name),
        Op::Parallel { count, .. } => write!(f, " count={count}"),
        Op::Mail(mail) => write!(f, " {:?}", mail.errand),
        Op::Print { texts } => write!(f, " {texts:?}"),
        Op::Send(channel) | Op::Receive(channel) => write!(f, " {channel:?}"),
        _ => Ok(()),
    }
}
