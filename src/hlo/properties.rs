//! Facts about ops that do not depend on their operands.

use super::*;
use crate::tensor::{DType, Dims, Scalar};

impl Op {
    pub fn name(&self) -> &'static str {
        match self {
            Op::Parameter(_) => "parameter",
            Op::Constant(_) => "constant",
            Op::Iota { .. } => "iota",
            Op::Unary(op) => op.name(),
            Op::Binary(op) => op.name(),
            Op::Compare { .. } => "compare",
            Op::Select => "select",
            Op::Convert => "convert",
            Op::Bitcast => "bitcast_convert",
            Op::ReducePrecision { .. } => "reduce_precision",
            Op::Reshape => "reshape",
            Op::Broadcast { .. } => "broadcast_in_dim",
            Op::Transpose { .. } => "transpose",
            Op::Slice { .. } => "slice",
            Op::Reverse { .. } => "reverse",
            Op::Concatenate { .. } => "concatenate",
            Op::Pad(_) => "pad",
            Op::DynamicSlice => "dynamic_slice",
            Op::DynamicUpdateSlice => "dynamic_update_slice",
            Op::Gather { .. } => "gather",
            Op::Scatter { .. } => "scatter",
            Op::Dot(_) => "dot_general",
            Op::Convolution(_) => "convolution",
            Op::Reduce { .. } => "reduce",
            Op::ReduceWindow { .. } => "reduce_window",
            Op::SelectAndScatter { .. } => "select_and_scatter",
            Op::Sort { .. } => "sort",
            Op::Fft { .. } => "fft",
            Op::Matrix(MatrixOp::Cholesky) => "cholesky",
            Op::Matrix(MatrixOp::TriangularSolve(_)) => "triangular_solve",
            Op::Matrix(MatrixOp::Householder) => "householder",
            Op::Matrix(MatrixOp::ReflectorProduct { .. }) => "reflector_product",
            Op::Matrix(MatrixOp::Lu) => "lu",
            Op::Matrix(MatrixOp::Eigh) => "eigh",
            Op::Matrix(MatrixOp::Svd) => "svd",
            Op::RandomBits(_) => "rng_bit_generator",
            Op::SetSize { .. } => "set_dimension_size",
            Op::GetSize { .. } => "get_dimension_size",
            Op::Hint(_) => "hint",
            Op::While { .. } => "while",
            Op::Case { .. } => "case",
            Op::Assert { .. } => "assert",
            Op::FreshSeed => "rng",
            Op::Parallel { .. } => "parallel",
            Op::Kernel(_) => "kernel",
            Op::Manual(_) => "manual",
            Op::Edge(_) => "edge",
            Op::ReplicaId => "replica_id",
            Op::DeviceId => "device_id",
            Op::Collective { kind: Collective::AllReduce { .. }, .. } => "all_reduce",
            Op::Collective { kind: Collective::AllGather { .. }, .. } => "all_gather",
            Op::Collective { kind: Collective::AllToAll { .. }, .. } => "all_to_all",
            Op::Collective { kind: Collective::Permute { .. }, .. } => "collective_permute",
            Op::Send(_) => "send",
            Op::Receive(_) => "recv",
            Op::Mail(_) => "mail",
            Op::Print { .. } => "print",
        }
    }

    /// The computations nested directly in this op.
    pub fn bodies(&self) -> Vec<&Body> {
        match self {
            Op::Scatter { combine, .. }
            | Op::Reduce { combine, .. }
            | Op::ReduceWindow { combine, .. }
            | Op::Collective { kind: Collective::AllReduce { combine }, .. } => vec![combine],
            Op::SelectAndScatter { select, combine, .. } => vec![select, combine],
            Op::Sort { precedes, .. } => vec![precedes],
            Op::While { condition, body } => vec![condition, body],
            Op::Case { branches } => branches.iter().collect(),
            Op::Parallel { body, .. } => vec![body],
            Op::Manual(manual) => vec![&manual.body],
            _ => Vec::new(),
        }
    }

    /// That of a product or a convolution.
    pub fn precision(&self) -> Option<Precision> {
        match self {
            Op::Dot(dot) => Some(dot.precision),
            Op::Convolution(convolution) => Some(convolution.precision),
            _ => None,
        }
    }

    pub fn with_precision(mut self, precision: Precision) -> Self {
        match &mut self {
            Op::Dot(dot) => dot.precision = precision,
            Op::Convolution(convolution) => convolution.precision = precision,
            _ => {}
        }
        self
    }

    /// Whether `test` holds for this op or for one nested in it at any depth.
    pub fn contains(&self, test: &dyn Fn(&Op) -> bool) -> bool {
        test(self) || self.bodies().iter().any(|body| body.contains(test))
    }

    /// Whether it must run, and in program order, even if nothing reads its results.
    pub fn has_effects(&self) -> bool {
        self.contains(&|op| {
            matches!(op, Op::Assert { .. } | Op::Collective { .. } | Op::Send(_) | Op::Receive(_))
                || matches!(op, Op::Mail(_) | Op::Print { .. })
                || matches!(op, Op::Kernel(call) if call.has_side_effect)
                || matches!(op, Op::FreshSeed | Op::Hint(sharding::Hint::Group(_)))
        })
    }

    /// Whether its results depend only on its operands, and are all that it gives.
    pub fn is_pure(&self) -> bool {
        !self.has_effects()
            && !self.contains(&|op| {
                matches!(op, Op::ReplicaId | Op::DeviceId | Op::Edge(_) | Op::Kernel(_))
            })
    }

    /// Whether each result element depends only on the operand elements at its own index.
    /// A bitcast does so only between types of one width, so it is left out.
    pub fn is_elementwise(&self) -> bool {
        use Op::*;
        matches!(
            self,
            Unary(_) | Binary(_) | Compare { .. } | Select | Convert | ReducePrecision { .. }
        )
    }
}

macro_rules! names {
    ($enumeration:ident { $($variant:ident $name:literal),+ $(,)? }) => {
        impl $enumeration {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// StableHLO's spelling.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }

            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|candidate| candidate.name() == name)
            }
        }
    };
}

names! { UnaryOp {
    Abs "abs", Negate "negate", Sign "sign", Not "not", PopulationCount "popcnt",
    CountLeadingZeros "count_leading_zeros", Floor "floor", Ceil "ceil",
    RoundHalfAway "round_nearest_afz", RoundHalfEven "round_nearest_even", IsFinite "is_finite",
    Sqrt "sqrt", Rsqrt "rsqrt", Cbrt "cbrt", Exp "exponential", Expm1 "exponential_minus_one",
    Log "log", Log1p "log_plus_one", Logistic "logistic", Tanh "tanh", Erf "erf", Sin "sine",
    Cos "cosine", Tan "tan", Real "real", Imag "imag",
}}

names! { BinaryOp {
    Add "add", Subtract "subtract", Multiply "multiply", Divide "divide", Remainder "remainder",
    Power "power", Atan2 "atan2", Maximum "maximum", Minimum "minimum", And "and", Or "or",
    Xor "xor", ShiftLeft "shift_left", ShiftRightArithmetic "shift_right_arithmetic",
    ShiftRightLogical "shift_right_logical", Complex "complex",
}}

names! { Direction { Eq "EQ", Ne "NE", Lt "LT", Le "LE", Gt "GT", Ge "GE" } }

names! {
    Precision { Default "DEFAULT", High "HIGH", Highest "HIGHEST", OnePass "BF16_BF16_F32",
    ThreePasses "BF16_BF16_F32_X3", Bf16 "BF16" }
}

impl Precision {
    /// Whether a TPU keeps fewer bits of `f32` operands than other devices do.
    pub fn may_round(self) -> bool {
        !matches!(self, Self::Highest | Self::Bf16)
    }
}

names! { FftKind { Forward "FFT", Inverse "IFFT", RealForward "RFFT", RealInverse "IRFFT" } }

impl BinaryOp {
    /// The value of `dtype` that this op leaves other values unchanged by.
    pub fn identity(self, dtype: DType) -> Scalar {
        match self {
            BinaryOp::Multiply => Scalar::from(1),
            BinaryOp::And => Scalar::from(-1),
            BinaryOp::Maximum => dtype.lowest(),
            BinaryOp::Minimum => dtype.highest(),
            _ => Scalar::from(0),
        }
    }

    pub fn is_commutative(self) -> bool {
        use BinaryOp::*;
        matches!(self, Add | Multiply | Maximum | Minimum | And | Or | Xor)
    }
}

impl Computation {
    /// Whether `test` holds for an op in it, at any depth.
    pub fn contains(&self, test: &dyn Fn(&Op) -> bool) -> bool {
        self.instructions.iter().any(|instruction| instruction.op.contains(test))
    }

    /// The direction and `total_order`, if this just compares its first parameter with its second.
    pub fn as_comparison(&self) -> Option<(Direction, bool)> {
        let &[result] = &self.results[..] else { return None };
        let comparison = self.definition(result);
        let Op::Compare { direction, total_order } = comparison.op else { return None };
        let operands = comparison.operands.iter().map(|&operand| &self.definition(operand).op);
        operands.eq(&[Op::Parameter(0), Op::Parameter(1)]).then_some((direction, total_order))
    }

    /// The op, if this computation is just `op(first parameter, second parameter)`.
    pub fn as_binary_op(&self) -> Option<BinaryOp> {
        let ([_, _, only], [result]) = (&self.instructions[..], &self.results[..]) else {
            return None;
        };
        let Op::Binary(op) = only.op else { return None };
        let order = (only.operands[0].instruction, only.operands[1].instruction);
        let is_in_order = order == (0, 1) || order == (1, 0) && op.is_commutative();
        let is_plain = result.instruction == 2 && self.parameter_shapes().count() == 2;
        (is_plain && is_in_order).then_some(op)
    }
}

impl WindowAxis {
    /// A window with no padding and no dilation.
    pub fn new(size: usize, stride: usize) -> Self {
        Self { size, stride, pad_low: 0, pad_high: 0, base_dilation: 1, window_dilation: 1 }
    }

    /// What makes an array into the one that the window slides over.
    pub fn padding(&self) -> Padding {
        Padding { low: self.pad_low, high: self.pad_high, interior: self.base_dilation - 1 }
    }

    pub fn padded(self, pad_low: i64, pad_high: i64) -> Self {
        Self { pad_low, pad_high, ..self }
    }
}

impl Padding {
    pub fn edges(low: i64, high: i64) -> Self {
        Self { low, high, interior: 0 }
    }
}

/// StableHLO's names for the lists, in the order of the fields.
impl Indexing {
    pub const GATHER_NAMES: [&str; 5] = [
        "offset_dims",
        "collapsed_slice_dims",
        "start_index_map",
        "operand_batching_dims",
        "start_indices_batching_dims",
    ];
    pub const SCATTER_NAMES: [&str; 5] = [
        "update_window_dims",
        "inserted_window_dims",
        "scatter_dims_to_operand_dims",
        "input_batching_dims",
        "scatter_indices_batching_dims",
    ];
}

impl ConvolutionLayout {
    /// Every axis: batch, spatial, feature.
    pub fn axes(&self) -> Dims {
        [self.batch].into_iter().chain(self.spatial.clone()).chain([self.feature]).collect()
    }
}

/// The axes below `rank` that are in none of `lists`, in order.
pub(crate) fn other_axes(rank: usize, lists: &[&[usize]]) -> Dims {
    (0..rank).filter(|axis| !lists.iter().any(|list| list.contains(axis))).collect()
}

/// The entries of `values` at each of `axes`.
pub(crate) fn pick(values: &[usize], axes: &[usize]) -> Dims {
    axes.iter().map(|&axis| values[axis]).collect()
}

/// The permutation that undoes `permutation`.
pub(crate) fn inverse_permutation(permutation: &[usize]) -> Dims {
    let mut inverse = Dims::from_slice(permutation);
    for (position, &axis) in permutation.iter().enumerate() {
        inverse[axis] = position;
    }
    inverse
}
