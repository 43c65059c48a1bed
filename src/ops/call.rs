//! What a lowering is given: its op's operands, and the program around it.

use std::ops::{Deref, RangeBounds};

use super::{Effect, Lowering, Site, Value};
use crate::error::{Result, bail, error};
use crate::hlo::{Builder, Direction, Node, require};
use crate::tensor::{DType, Dims, Shape, Tensor};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Options {
    pub replicas: usize,
    /// The cores of each replica.
    pub partitions: usize,
    pub semantics: Semantics,
}

/// Whose rules hold where XLA and TensorFlow's CPU kernels differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Semantics {
    /// Indices are clamped, division never fails and assertions are dropped.
    Xla,
    /// What a CPU kernel refuses fails the launch, and random numbers are the CPU's.
    Host,
}

/// The program that an op is being lowered into.
pub(crate) trait Context<'b> {
    fn builder(&self) -> &'b Builder;

    fn options(&self) -> Options;

    /// A node's value at compile time, with each dynamic size taken at its bound. The program is
    /// specialized on the arguments that it depends on.
    fn resolve(&self, node: Node<'b>) -> Result<Tensor>;

    /// `None` if the variable has no value yet.
    fn read(&self, variable: usize) -> Option<Node<'b>>;

    fn write(&self, variable: usize, value: Node<'b>);

    /// `u64` scalars: the launch's entropy, the number of earlier launches, and the number of
    /// earlier draws in this launch.
    fn draw(&self) -> Result<[Node<'b>; 3]>;

    /// A `u64` scalar: where the counter of the seeded op with this number stands, before this
    /// launch moves it on by `steps`.
    fn position(&self, op: usize, steps: u64) -> Node<'b>;

    fn call(&'b self, function: &str, arguments: &[Value<'b>]) -> Result<Vec<Value<'b>>>;

    /// The shapes of what the host makes of `inputs`, given the text of its `host_mlir_module`.
    fn host_shapes(&self, host_module: &[u8], inputs: &[Node<'b>]) -> Result<Vec<Shape>>;
}

/// One op being lowered. It dereferences to its [`Site`], which has the attributes.
pub(crate) struct Call<'b> {
    pub site: Site<'b>,
    pub values: Vec<Value<'b>>,
    pub context: &'b dyn Context<'b>,
}

impl<'b> Call<'b> {
    /// Adds the op to the program, and gives its results.
    pub fn lower(&self) -> Result<Vec<Value<'b>>> {
        crate::tensor::with_allowance(|| self.under_size_rule(Self::apply_lowering))
    }

    fn apply_lowering(&self) -> Result<Vec<Value<'b>>> {
        let nodes = match self.row.lowering {
            Some(Lowering::Unary(lower)) => self.operands().map(|[x]| vec![lower(x)])?,
            Some(Lowering::Binary(lower)) => self.operands().map(|[x, y]| vec![lower(x, y)])?,
            Some(Lowering::Single(lower)) => vec![lower(self)?],
            Some(Lowering::Several(lower)) => lower(self)?,
            Some(Lowering::Action(lower)) => lower(self).map(|()| Vec::new())?,
            Some(Lowering::General(lower)) => return lower(self),
            Some(Lowering::Control(_)) | None => bail!(Unsupported, "no device can run this op"),
        };
        Ok(nodes.into_iter().take(self.result_count()).map(Value::Tensor).collect())
    }
}

/// Operands.
impl<'b> Call<'b> {
    /// All operands, which must be exactly `N` tensors.
    pub(super) fn operands<const N: usize>(&self) -> Result<[Node<'b>; N]> {
        let count = self.values.len();
        require!(count == N, "expected {N} operands, got {count}");
        self.leading()
    }

    /// The first `N` operands.
    pub(super) fn leading<const N: usize>(&self) -> Result<[Node<'b>; N]> {
        let nodes = (0..N).map(|index| self.operand(index)).collect::<Result<Vec<_>>>()?;
        Ok(std::array::from_fn(|index| nodes[index]))
    }

    /// The operands in a range of positions, as far as there are any.
    pub(super) fn tensors(&self, range: impl RangeBounds<usize>) -> Result<Vec<Node<'b>>> {
        let positions = (0..self.values.len()).filter(|index| range.contains(index));
        positions.map(|index| self.operand(index)).collect()
    }

    /// A tensor, or the current value of a variable that the op is known to read.
    pub(super) fn operand(&self, index: usize) -> Result<Node<'b>> {
        match self.value(index)? {
            Value::Variable(variable) if self.row.effect != Effect::Pure => {
                let value = self.context.read(variable);
                value.ok_or_else(|| error!(InvalidArgument, "the variable has no value yet"))
            }
            value => value.tensor(),
        }
    }

    pub(super) fn value(&self, index: usize) -> Result<Value<'b>> {
        let value = self.values.get(index).copied();
        value.ok_or_else(|| error!(InvalidProgram, "operand {index} is missing"))
    }

    /// Gives a new value, of its present shape, to the variable that is operand `index`.
    pub(super) fn update(&self, index: usize, value: Node<'b>) -> Result<()> {
        let (old, new) = (self.operand(index)?.shape(), value.shape());
        require!(old == new, "cannot update a variable of shape {old} with {new}");
        self.context.write(self.value(index)?.variable()?, value);
        Ok(())
    }
}

/// Values that must be known at compile time.
impl<'b> Call<'b> {
    pub(super) fn constant(&self, node: Node<'b>) -> Result<Tensor> {
        let value = self.context.resolve(node)?;
        if node.may_depend_on_sizes() {
            // The check folds away unless the value came from a size that is really dynamic.
            let (node, assumed) =
                (node.require_full(&node.axes())?, self.builder().constant(value.clone()));
            let is_exact = node.compare_totally(Direction::Eq, assumed).all(&node.axes())?;
            let message = "an operand that must be constant depends on a dynamic size";
            self.builder().assert(is_exact, message, &[])?;
        }
        Ok(value)
    }

    /// The elements of an integer tensor of any rank.
    pub(super) fn integers(&self, node: Node<'b>) -> Result<Vec<i64>> {
        self.constant(node)?.to_i64s()
    }

    pub(super) fn integer(&self, node: Node<'b>) -> Result<i64> {
        match self.integers(node)?[..] {
            [value] => Ok(value),
            _ => bail!(InvalidProgram, "expected one integer, got {}", node.shape()),
        }
    }

    /// Integers that are not negative.
    pub(super) fn naturals(&self, node: Node<'b>) -> Result<Dims> {
        naturals(&self.integers(node)?)
    }

    pub(super) fn natural(&self, node: Node<'b>) -> Result<usize> {
        Ok(naturals(&[self.integer(node)?])?[0])
    }

    pub(super) fn axis(&self, node: Node<'b>, rank: usize) -> Result<usize> {
        wrap_axis(self.integer(node)?, rank)
    }

    pub(super) fn axes(&self, node: Node<'b>, rank: usize) -> Result<Dims> {
        self.integers(node)?.into_iter().map(|axis| wrap_axis(axis, rank)).collect()
    }
}

/// The program around the op.
impl<'b> Call<'b> {
    pub(super) fn builder(&self) -> &'b Builder {
        self.context.builder()
    }

    pub(super) fn is_on_host(&self) -> bool {
        self.context.options().semantics == Semantics::Host
    }

    /// On the host, fails the launch unless `holds` is true everywhere. In `message`, `{}` stands
    /// for an element of `culprits` where it is not.
    pub(super) fn check(&self, holds: Node<'b>, culprits: Node<'b>, message: &str) -> Result<()> {
        if !self.is_on_host() {
            return Ok(());
        }
        let axes = holds.axes();
        let mut details = Vec::new();
        if message.contains("{}") {
            details.push(holds.select(culprits.dtype().lowest(), culprits).max(&axes)?);
        }
        self.builder().assert(holds.all(&axes)?, message, &details)
    }

    /// Where `indices` are in `0..limit`. On the host, one that is not fails the launch.
    pub(super) fn check_indices(
        &self,
        indices: Node<'b>,
        limit: usize,
        what: &str,
    ) -> Result<Node<'b>> {
        let is_narrow = limit as i128 > indices.dtype().highest().to_i128();
        let indices = if is_narrow { indices.convert(DType::I64) } else { indices };
        let is_valid = indices.ge(0) & indices.lt(limit);
        self.check(is_valid, indices, &format!("{what} {{}} is not in [0, {limit})"))?;
        Ok(is_valid)
    }

    /// Applies the function that an attribute names to tensors.
    pub(super) fn apply(&self, attribute: &str, arguments: &[Node<'b>]) -> Result<Vec<Node<'b>>> {
        let arguments: Vec<Value> = arguments.iter().copied().map(Value::Tensor).collect();
        let results = self.context.call(self.symbol(attribute)?, &arguments)?;
        results.into_iter().map(Value::tensor).collect()
    }
}

impl<'b> Deref for Call<'b> {
    type Target = Site<'b>;

    fn deref(&self) -> &Site<'b> {
        &self.site
    }
}

/// An axis as TensorFlow writes it, where -1 is the last.
pub(super) fn wrap_axis(axis: i64, rank: usize) -> Result<usize> {
    let rank = rank as i64;
    require!((-rank..rank).contains(&axis), "axis {axis} is out of range for rank {rank}");
    Ok(axis.rem_euclid(rank) as usize)
}

pub(super) fn naturals(values: &[i64]) -> Result<Dims> {
    require!(values.iter().all(|&value| value >= 0), "{values:?} must not be negative");
    Ok(values.iter().map(|&value| value as usize).collect())
}
