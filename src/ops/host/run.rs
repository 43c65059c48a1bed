//! What a kernel is given: its op's operands.

use std::any::Any;
use std::ops::{Deref, Range};

use super::prelude::*;
use crate::ops::Site;

/// One op being run. It dereferences to its [`Site`], which has the attributes.
pub(crate) struct Run<'r> {
    pub(super) site: Site<'r>,
    pub(super) values: &'r [HostValue],
}

impl<'r> Run<'r> {
    pub(super) fn value(&self, index: usize) -> Result<&'r HostValue> {
        self.values.get(index).ok_or_else(|| error!(InvalidProgram, "operand {index} is missing"))
    }

    pub(super) fn tensor(&self, index: usize) -> Result<&'r Tensor> {
        self.value(index)?.tensor()
    }

    /// The first `N` operands.
    pub(super) fn leading<const N: usize>(&self) -> Result<[&'r Tensor; N]> {
        let tensors = self.tensors(0..N)?;
        Ok(std::array::from_fn(|index| tensors[index]))
    }

    pub(super) fn tensors(&self, positions: Range<usize>) -> Result<Vec<&'r Tensor>> {
        positions.map(|index| self.tensor(index)).collect()
    }

    /// The operands from `first` on.
    pub(super) fn rest(&self, first: usize) -> Result<Vec<&'r Tensor>> {
        self.tensors(first..self.values.len())
    }

    /// `what` names the kind of object, with its article.
    pub(super) fn object<T: Any>(&self, index: usize, what: &str) -> Result<&'r T> {
        let object = self.value(index)?.object();
        object.ok_or_else(|| error!(InvalidProgram, "operand {index} must be {what}"))
    }

    pub(super) fn integers(&self, index: usize) -> Result<Vec<i64>> {
        self.tensor(index)?.to_i64s()
    }

    pub(super) fn integer(&self, index: usize) -> Result<i64> {
        match self.integers(index)?[..] {
            [value] => Ok(value),
            _ => bail!(InvalidArgument, "operand {index} must be one integer"),
        }
    }

    /// Integers that are not negative.
    pub(super) fn naturals(&self, index: usize) -> Result<Vec<usize>> {
        naturals(self.tensor(index)?).within(|| format!("operand {index}"))
    }

    pub(super) fn natural(&self, index: usize) -> Result<usize> {
        let value = self.integer(index)?;
        demand!(value >= 0, "operand {index} must not be negative, but is {value}");
        Ok(value as usize)
    }

    pub(super) fn string(&self, index: usize) -> Result<&'r [u8]> {
        match self.tensor(index)?.strings()? {
            [string] => Ok(string),
            _ => bail!(InvalidArgument, "operand {index} must be one string"),
        }
    }

    /// Pays for taking apart the strings of an operand, one at a time, into an item for each byte.
    pub(super) fn afford_dissecting(&self, index: usize) -> Result<()> {
        afford(self.tensor(index)?.strings()?.iter().map(Vec::len).max().unwrap_or(0))
    }

    /// A vector of positions or counts, with the type of the result at `index`.
    pub(super) fn positions(&self, index: usize, positions: &[usize]) -> Result<Tensor> {
        int64s(&[positions.len()], positions)?.cast(self.result_dtype(index)?)
    }

    /// The first result of an op that turns each string of its first operand into a string.
    pub(super) fn map_strings(
        &self,
        function: impl Fn(&[u8]) -> Result<Vec<u8>>,
    ) -> Result<Tensor> {
        let x = self.tensor(0)?;
        Tensor::try_from_strings(x.dims(), x.strings()?.iter().map(|string| function(string)))
    }

    /// The first result of an op that turns each string of its first operand into a number.
    pub(super) fn map_to_numbers<T: crate::tensor::Element>(
        &self,
        function: impl Fn(&[u8]) -> Result<T>,
    ) -> Result<Tensor> {
        let x = self.tensor(0)?;
        let numbers = x.strings()?.iter().map(|string| function(string));
        Tensor::from_slice(x.dims(), &numbers.collect::<Result<Vec<_>>>()?)
    }
}

impl<'r> Deref for Run<'r> {
    type Target = Site<'r>;

    fn deref(&self) -> &Site<'r> {
        &self.site
    }
}
