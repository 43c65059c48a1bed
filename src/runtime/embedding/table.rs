//! An embedding table whose snapshots cost nothing, and whose updates cost by the row.

use std::sync::Arc;

use rpds::HashTrieMapSync;

use crate::error::{Result, ensure};
use crate::ops::embedding::{MOST_ARRAYS, TableConfig};
use crate::tensor::{DType, Shape, Tensor};

#[derive(Clone)]
pub(super) struct Table {
    /// The weights and each slot of the optimizer, as matrices.
    arrays: Vec<Tensor>,
    /// The rows that have changed since. Each holds its part of one array after another.
    changed: HashTrieMapSync<usize, Arc<[f32]>>,
}

impl Table {
    pub fn new(arrays: Vec<Tensor>) -> Result<Self> {
        let is_valid = arrays.first().is_some_and(|first| {
            let is_matrix = first.dtype() == DType::F32 && first.dims().len() == 2;
            is_matrix && arrays.iter().all(|other| other.shape() == first.shape())
        });
        ensure!(is_valid, InvalidArgument, "expected f32 matrices of one shape");
        Ok(Self { arrays, changed: HashTrieMapSync::default() })
    }

    pub fn zeros(config: &TableConfig) -> Result<Self> {
        let zeros = Tensor::zeros(Shape::new(DType::F32, &[config.rows, config.width]))?;
        Self::new(vec![zeros; config.optimizer.array_count()])
    }

    pub fn check(&self, config: &TableConfig) -> Result<()> {
        let own = (self.arrays.len(), self.arrays[0].dims());
        let wanted = (config.optimizer.array_count(), &[config.rows, config.width][..]);
        ensure!(
            own == wanted,
            InvalidArgument,
            "it has {} arrays of {:?}, but its configuration needs {} of {:?}",
            own.0,
            own.1,
            wanted.0,
            wanted.1
        );
        Ok(())
    }

    pub fn height(&self) -> usize {
        self.arrays[0].dims()[0]
    }

    fn width(&self) -> usize {
        self.arrays[0].dims()[1]
    }

    /// Array 0 has the weights.
    pub fn row(&self, array: usize, row: usize) -> &[f32] {
        let (elements, position) = match self.changed.get(&row) {
            Some(changed) => (&**changed, array),
            None => (self.arrays[array].as_slice().expect("a table holds f32"), row),
        };
        &elements[position * self.width()..][..self.width()]
    }

    /// These rows of each array.
    pub fn read(&self, rows: impl ExactSizeIterator<Item = usize> + Clone) -> Result<Vec<Tensor>> {
        if rows.len() == self.height() && self.changed.is_empty() {
            return Ok(self.arrays.clone());
        }
        let shape = Shape::new(DType::F32, &[rows.len(), self.width()]);
        let read = |array| {
            Tensor::build(shape.clone(), |out: &mut [f32]| {
                for (out, row) in out.chunks_exact_mut(self.width()).zip(rows.clone()) {
                    out.copy_from_slice(self.row(array, row));
                }
            })
        };
        (0..self.arrays.len()).map(read).collect()
    }

    /// Gives `rows` the contents of another table with as many arrays.
    pub fn write(&mut self, rows: impl Iterator<Item = usize>, source: &Self) -> Result<()> {
        for (position, row) in rows.enumerate() {
            self.changed.insert_mut(row, source.whole_row(position).into());
        }
        self.compact()
    }

    /// Takes one step of the optimizer on each row that has a gradient.
    pub fn update<'g>(
        &mut self,
        config: &TableConfig,
        rate: f32,
        gradients: impl Iterator<Item = (usize, &'g [f32])>,
    ) -> Result<()> {
        let (width, state) = (self.width(), &mut [0.0; MOST_ARRAYS][..self.arrays.len()]);
        for (row, gradient) in gradients {
            let mut whole = self.whole_row(row);
            for (column, &gradient) in gradient.iter().enumerate() {
                let elements = whole[column..].iter().step_by(width);
                state.iter_mut().zip(elements).for_each(|(state, &old)| *state = old);
                config.optimizer.step(state, config.gradient_limits.clip(gradient), rate);
                state[0] = config.weight_limits.clip(state[0]);
                let elements = whole[column..].iter_mut().step_by(width);
                elements.zip(&*state).for_each(|(element, &new)| *element = new);
            }
            self.changed.insert_mut(row, whole.into());
        }
        self.compact()
    }

    fn whole_row(&self, row: usize) -> Vec<f32> {
        (0..self.arrays.len()).flat_map(|array| self.row(array, row)).copied().collect()
    }

    /// Copies the table so seldom that each changed row pays for a few others.
    fn compact(&mut self) -> Result<()> {
        if self.changed.size() > self.height() / 4 {
            *self = Self::new(self.read(0..self.height())?)?;
        }
        Ok(())
    }
}
