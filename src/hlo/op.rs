//! The closed set of operations. Unless a comment says otherwise, each means what the StableHLO
//! op of that name means, with XLA's answer wherever the specification leaves one open.

use std::sync::Arc;

use super::sharding::Hint;
use super::{Computation, Edge, KernelCall, Mail, Manual};
use crate::tensor::{Dims, Tensor};

/// A nested computation. It is closed: all that it reads comes through its parameters.
pub(crate) type Body = Arc<Computation>;

/// What an instruction computes. Whatever its result shapes already say is not repeated here.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Op {
    Parameter(usize),
    Constant(Tensor),
    Iota {
        axis: usize,
    },

    // Elementwise: all operands have the result's dimensions.
    Unary(UnaryOp),
    Binary(BinaryOp),
    /// With `total_order`, floats compare as in IEEE 754's `totalOrder`.
    Compare {
        direction: Direction,
        total_order: bool,
    },
    /// Operands: predicate, value if true, value if false.
    Select,
    Convert,
    /// Between types of different widths, this adds or removes the last dimension.
    Bitcast,
    ReducePrecision {
        exponent_bits: u32,
        mantissa_bits: u32,
    },

    // Data movement.
    Reshape,
    /// Operand axis `i` becomes result axis `axes[i]`.
    Broadcast {
        axes: Dims,
    },
    Transpose {
        permutation: Dims,
    },
    Slice {
        starts: Dims,
        strides: Dims,
    },
    Reverse {
        axes: Dims,
    },
    Concatenate {
        axis: usize,
    },
    /// Operands: the array and a scalar to pad with.
    Pad(Vec<Padding>),
    /// Operands: the array and a scalar start for each axis.
    DynamicSlice,
    /// Operands: the array, the update and a scalar start for each axis.
    DynamicUpdateSlice,
    Gather {
        indexing: Box<Indexing>,
        slice_sizes: Dims,
    },
    /// Operands: N arrays, the indices, N updates.
    Scatter {
        indexing: Box<Indexing>,
        combine: Body,
    },

    // Contractions and reductions.
    Dot(Box<Dot>),
    Convolution(Box<Convolution>),
    /// Operands: N arrays, N scalar initial values.
    Reduce {
        axes: Dims,
        combine: Body,
    },
    /// Operands: N arrays, N scalar initial values.
    ReduceWindow {
        window: Vec<WindowAxis>,
        combine: Body,
    },
    /// Operands: the array, the source, a scalar initial value.
    SelectAndScatter {
        window: Vec<WindowAxis>,
        select: Body,
        combine: Body,
    },
    /// Always stable.
    Sort {
        axis: usize,
        precedes: Body,
    },
    Fft {
        kind: FftKind,
        lengths: Dims,
    },
    /// On the matrices in the last two axes, none of which is empty.
    Matrix(MatrixOp),
    /// Operand: a `u64` state. Results: the next state and the bits.
    RandomBits(RandomAlgorithm),

    // Sizes known only at run time. Lowering turns these markers into masks, so no device sees
    // them; until then, each array counts as filling its static shape.
    /// Operands: the array, and an `i32` scalar saying how many positions along `axis` are real.
    SetSize {
        axis: usize,
    },
    /// How many positions along `axis` are real, as an `i32` scalar.
    GetSize {
        axis: usize,
    },

    /// Says how its operand is to be partitioned. The emulator never sees one.
    Hint(Hint),

    // Control flow.
    While {
        condition: Body,
        body: Body,
    },
    /// Operands: an `i32` index, then the arguments that every branch takes. An index out of
    /// range selects the last branch.
    Case {
        branches: Vec<Body>,
    },
    /// Runs a body that does not communicate `count` times, in any order. It takes its `i32` number
    /// and then the operands, and its results are stacked along a new first axis.
    Parallel {
        count: usize,
        body: Body,
    },
    /// A Pallas kernel. Only a TPU's compiler takes one, so for the emulator `mosaic` replaces it.
    Kernel(Arc<KernelCall>),
    /// Runs a body once for each device, on its shards of the operands.
    Manual(Arc<Manual>),
    /// Takes its operand into or out of a manual region that is not enclosed yet. No device sees it.
    Edge(Box<Edge>),
    /// Fails the launch with `message` unless its scalar operand is true. Further operands are
    /// scalars that replace each `{}` in the message. It has no results, and is never dead.
    Assert {
        message: Arc<str>,
    },
    /// A `u64[2]` state for [`Op::RandomBits`] that no earlier run in this process has had.
    FreshSeed,

    // Communication. Instructions of this group run in program order and are never dead.
    /// A `u32` scalar.
    ReplicaId,
    /// A `u32` scalar, in a manual region: `replica * partitions + partition`.
    DeviceId,
    /// Each member is in at most one of `groups`, and a member's place in its group is its rank.
    Collective {
        kind: Collective,
        groups: Vec<Vec<usize>>,
        among: Among,
    },
    /// Hands its operands to the host, without waiting.
    Send(Channel),
    /// Waits for its results from the host.
    Receive(Channel),
    Mail(Mail),
    /// Writes a line to standard error, in which each operand follows the text at its position.
    Print {
        texts: Arc<[String]>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum UnaryOp {
    Abs,
    Negate,
    Sign,
    Not,
    PopulationCount,
    CountLeadingZeros,
    Floor,
    Ceil,
    RoundHalfAway,
    RoundHalfEven,
    IsFinite,
    Sqrt,
    Rsqrt,
    Cbrt,
    Exp,
    Expm1,
    Log,
    Log1p,
    Logistic,
    Tanh,
    Erf,
    Sin,
    Cos,
    Tan,
    Real,
    Imag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BinaryOp {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Atan2,
    Maximum,
    Minimum,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRightArithmetic,
    ShiftRightLogical,
    Complex,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Direction {
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
}

/// Padding of one axis. Negative edges cut elements off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Padding {
    pub low: i64,
    pub high: i64,
    pub interior: usize,
}

/// How a window slides along one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WindowAxis {
    pub size: usize,
    pub stride: usize,
    pub pad_low: i64,
    pub pad_high: i64,
    pub base_dilation: usize,
    pub window_dilation: usize,
}

/// How indices address an array. A gather's result has the layout of a scatter's updates, so
/// one description serves both.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Indexing {
    /// `offset_dims` or `update_window_dims`.
    pub window_axes: Dims,
    /// `collapsed_slice_dims` or `inserted_window_dims`.
    pub collapsed_axes: Dims,
    /// `start_index_map` or `scatter_dims_to_operand_dims`.
    pub indexed_axes: Dims,
    pub operand_batch_axes: Dims,
    pub indices_batch_axes: Dims,
    pub index_vector_axis: usize,
}

/// `dot_general`. The operands share one type; the result's may be wider.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Dot {
    pub lhs_batch: Dims,
    pub rhs_batch: Dims,
    pub lhs_contracting: Dims,
    pub rhs_contracting: Dims,
    pub precision: Precision,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Convolution {
    /// One entry for each spatial axis.
    pub window: Vec<WindowAxis>,
    pub input: ConvolutionLayout,
    /// Here `batch` is the output feature axis and `feature` the input feature axis.
    pub kernel: ConvolutionLayout,
    pub output: ConvolutionLayout,
    pub feature_groups: usize,
    pub batch_groups: usize,
    pub precision: Precision,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ConvolutionLayout {
    pub batch: usize,
    pub feature: usize,
    pub spatial: Dims,
}

/// How many bf16 passes a TPU spends on an f32 product: one, three or six.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Precision {
    #[default]
    Default,
    High,
    Highest,
    /// A dot's algorithm names these passes, so a TPU makes them even for a vector.
    OnePass,
    ThreePasses,
    /// Not a wish but a rule: on any device, the operands are first rounded to `bf16`.
    Bf16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FftKind {
    Forward,
    Inverse,
    RealForward,
    RealInverse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MatrixOp {
    /// The lower factor, from the lower triangle. It has NaNs unless that is positive definite.
    Cholesky,
    /// Operands: the triangle `a`, and `b`.
    TriangularSolve(Triangle),
    /// LAPACK's `geqrf`: `r` with the reflectors below its diagonal, and the reflectors' scales.
    Householder,
    /// LAPACK's `orgqr`: the first columns of the product of such reflectors.
    ReflectorProduct { columns: usize },
    /// Elimination with partial pivoting. Gives both factors in one matrix, without the lower one's
    /// unit diagonal; the row swapped in at each step; and the row that each row came from.
    Lu,
    /// From the lower triangle: the real eigenvalues, ascending, and the eigenvectors as columns.
    Eigh,
    /// `(s, u, v)` with `a = u diag(s) v*`, where `s` is real, descends, and is as long as the
    /// shorter side of `a`.
    Svd,
}

/// Which triangular system to solve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Triangle {
    /// `a x = b` rather than `x a = b`.
    pub left_side: bool,
    /// The triangle of `a` that is read, before any transposing.
    pub lower: bool,
    pub unit_diagonal: bool,
    pub transpose: bool,
    pub conjugate: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum RandomAlgorithm {
    Philox,
    ThreeFry,
}

/// What the numbers in a collective count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Among {
    /// In a manual region, each partition meets the same partition of other replicas.
    Replicas,
    /// Only in a manual region. All devices are listed, whether or not its axes tell them apart.
    Devices,
}

/// Each takes one operand and gives one result.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Collective {
    /// Combines in rank order.
    AllReduce {
        combine: Body,
    },
    AllGather {
        axis: usize,
    },
    AllToAll {
        split_axis: usize,
        concat_axis: usize,
    },
    /// Pairs of source and target, each within a group. Non-targets get zeros.
    Permute {
        pairs: Vec<(usize, usize)>,
    },
}

/// A queue of messages between one replica and its host.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Channel {
    Infeed,
    Outfeed,
    Named(Arc<str>),
}

impl Channel {
    /// StableHLO's channel with this handle.
    pub fn numbered(handle: u64) -> Self {
        Self::Named(format!("channel {handle}").into())
    }
}

impl std::fmt::Display for Channel {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Infeed => f.write_str("the infeed"),
            Self::Outfeed => f.write_str("the outfeed"),
            Self::Named(key) => write!(f, "channel '{key}'"),
        }
    }
}
