//! Products, convolutions, Fourier transforms and random bits.

use smallvec::smallvec;

use super::{Node, broadcast_dims};
use crate::error::{Result, Within};
use crate::hlo::infer::require;
use crate::hlo::{Convolution, Dot, FftKind, Op, Precision, RandomAlgorithm};
use crate::tensor::{DType, Dims, Shape};

impl Node<'_> {
    /// The result's axes are the batch axes, then this node's others, then those of `other`.
    pub fn dot(self, other: Self, dot: Dot) -> Result<Self> {
        self.dot_as(other, dot, self.dtype())
    }

    pub fn dot_as(self, other: Self, dot: Dot, dtype: DType) -> Result<Self> {
        self.builder.single(Op::Dot(Box::new(dot)), &[self, other], Some(Shape::scalar(dtype)))
    }

    #[cfg(test)]
    pub fn matmul(self, other: Self) -> Result<Self> {
        self.matmul_with(other, Precision::Default)
    }

    /// Multiplies the matrices in the last two axes; the other axes broadcast as in NumPy.
    pub fn matmul_with(self, other: Self, precision: Precision) -> Result<Self> {
        let (x, y) = (self.shape(), other.shape());
        require!(x.rank() >= 2 && y.rank() >= 2, "expected matrices, got {x} and {y}");
        let (x_batch, x_matrix) = x.dims.split_at(x.rank() - 2);
        let (y_batch, y_matrix) = y.dims.split_at(y.rank() - 2);
        let batch = broadcast_dims(x_batch, y_batch).within(|| format!("matmul({x}, {y})"))?;
        // One right-hand matrix serves the whole batch without being copied.
        let shared = if y_batch.is_empty() { 0 } else { batch.len() };
        let dot = Dot {
            lhs_batch: (0..shared).collect(),
            rhs_batch: (0..shared).collect(),
            lhs_contracting: smallvec![batch.len() + 1],
            rhs_contracting: smallvec![shared],
            precision,
        };
        let left = self.broadcast_to(&[&batch[..], x_matrix].concat())?;
        left.dot(other.broadcast_to(&[&batch[..shared], y_matrix].concat())?, dot)
    }

    pub fn convolve(self, kernel: Self, convolution: Convolution) -> Result<Self> {
        self.convolve_as(kernel, convolution, self.dtype())
    }

    pub fn convolve_as(self, kernel: Self, convolution: Convolution, dtype: DType) -> Result<Self> {
        let op = Op::Convolution(Box::new(convolution));
        self.builder.single(op, &[self, kernel], Some(Shape::scalar(dtype)))
    }

    pub fn fft(self, kind: FftKind, lengths: &[usize]) -> Result<Self> {
        self.builder.single(Op::Fft { kind, lengths: Dims::from_slice(lengths) }, &[self], None)
    }

    /// Advances this generator state. Gives the next state and the bits.
    pub fn random_bits(self, algorithm: RandomAlgorithm, shape: &Shape) -> Result<(Self, Self)> {
        let declared = [self.shape(), shape.clone()];
        let results = self.builder.instruction(Op::RandomBits(algorithm), &[self], &declared)?;
        Ok((results[0], results[1]))
    }
}
