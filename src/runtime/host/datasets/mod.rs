//! Runs `tf.data` pipelines within a call.
//!
//! A dataset is a value: the state of a pass over it that has not begun. To read it is to advance a
//! copy. This file makes datasets and reads them out, and `advance` takes one a step further.

mod advance;
mod batches;

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;

use self::advance::{Closure, Dataset, Element, Stage, Turns};
use self::batches::{Batching, Padding};
use super::plan::Block;
use super::{Call, Purpose, Replica, Value};
use crate::error::{Result, bail, ensure, error};
use crate::ops::{HostValue, Site, Table};
use crate::tensor::{DType, Tensor};

/// What an iterator's handle stands for. It is empty until it is given a dataset.
type Cursor = Mutex<Option<Dataset>>;

/// The operands of one op, which its arm takes from either end.
struct Given<'g, 'c> {
    call: &'g Call<'c>,
    values: VecDeque<Value>,
}

impl Call<'_> {
    /// `function` is the one that the op names, if any.
    pub(super) async fn dataset_op(
        &self,
        site: Site<'_>,
        function: Option<&Arc<Block>>,
        operands: Vec<Value>,
        replica: Replica,
    ) -> Result<Vec<Value>> {
        let mut given = Given { call: self, values: operands.into() };
        let object = |object: Arc<dyn std::any::Any + Send + Sync>| Ok(vec![Value::Object(object)]);
        match site.row.name {
            "AnonymousIteratorV3" => object(Arc::new(Cursor::default())),
            "DummyMemoryCache" => object(Arc::new(())),
            "MakeIterator" => {
                let dataset = given.dataset()?;
                *given.object::<Cursor>("an iterator")?.lock() = Some(dataset);
                Ok(Vec::new())
            }
            "IteratorGetNext" | "IteratorGetNextSync" => {
                let next = self.iterate(&mut given, replica).await?;
                next.ok_or_else(|| error!(InvalidArgument, "the dataset has no more elements"))
            }
            "IteratorGetNextAsOptional" => {
                let next = self.iterate(&mut given, replica).await?;
                let next = next.map(|element| self.host_values(element)).transpose()?;
                Ok(vec![HostValue::optional(next).into()])
            }
            "ReduceDataset" => {
                let (mut dataset, mut state) = (given.dataset()?, given.take(site.result_count())?);
                let function = given.closure(function)?;
                while let Some(element) = self.advance(&mut dataset, replica).await? {
                    state.extend(element);
                    state = self.apply(&function, state, replica).await?;
                    if self.purpose == Purpose::DryRun {
                        break;
                    }
                }
                Ok(state)
            }
            "DatasetToSingleElement" => {
                let mut dataset = given.dataset()?;
                let first = self.advance(&mut dataset, replica).await?;
                let is_last = self.advance(&mut dataset, replica).await?.is_none();
                let only = first.filter(|_| is_last || self.purpose == Purpose::DryRun);
                only.ok_or_else(|| error!(InvalidArgument, "the dataset must have one element"))
            }
            "InitializeTableFromDataset" => {
                let table = given.object::<Table>("a table")?;
                let all =
                    Batching { size: usize::MAX, drops_remainder: false, padding: Vec::new() };
                let entries = self.batch(&mut given.dataset()?, &all, replica).await?;
                match &self.tensors(&entries.unwrap_or_default())?[..] {
                    [keys, values] => table.fill(keys, values).map(|()| Vec::new()),
                    _ => bail!(InvalidArgument, "the dataset must have keys and their values"),
                }
            }
            _ => object(Arc::new(given.described(site, function)?)),
        }
    }

    async fn iterate(
        &self,
        given: &mut Given<'_, '_>,
        replica: Replica,
    ) -> Result<Option<Element>> {
        let iterator = given.object::<Cursor>("an iterator")?;
        let Some(mut dataset) = iterator.lock().take() else {
            bail!(InvalidArgument, "the iterator has no dataset");
        };
        let next = self.advance(&mut dataset, replica).await;
        *iterator.lock() = Some(dataset);
        next
    }
}

impl Given<'_, '_> {
    /// The dataset that an op makes.
    fn described(mut self, site: Site, function: Option<&Arc<Block>>) -> Result<Dataset> {
        let name = site.row.name;
        let source_count = match name {
            "TensorDataset" | "TensorSliceDataset" | "RangeDataset" => 0,
            "ZipDataset" | "ConcatenateDataset" => self.values.len(),
            _ => 1,
        };
        let mut sources = (0..source_count).map(|_| self.dataset()).collect::<Result<Vec<_>>>()?;
        let stage = match name {
            "TensorDataset" => Stage::Listed([self.values.into()].into()),
            "TensorSliceDataset" => {
                Stage::slices(self.call.tensors(self.values.make_contiguous())?)?
            }
            "RangeDataset" => {
                let [next, end, step] = self.last_integers()?;
                let types = site.list("output_types")?;
                let dtype =
                    types.first().and_then(|ty| ty.as_type()?.dtype()).unwrap_or(DType::I64);
                ensure!(step != 0, InvalidArgument, "the step must not be zero");
                Stage::Range { next, end, step, dtype }
            }
            "ZipDataset" => Stage::Zip,
            "ConcatenateDataset" => Stage::Concatenate,
            "RepeatDataset" => {
                Stage::Repeat { passes: self.last_count()?, current: None, is_fruitful: true }
            }
            "TakeDataset" => Stage::Stride { skipped: 0, gap: 0, left: self.last_count()? },
            "SkipDataset" => {
                Stage::Stride { skipped: self.last_count()?, gap: 0, left: usize::MAX }
            }
            "ShardDataset" => {
                let [count, index] = self.last_integers()?;
                ensure!((0..count).contains(&index), InvalidArgument, "there is no shard {index}");
                Stage::Stride { skipped: index as usize, gap: count as usize - 1, left: usize::MAX }
            }
            "BatchDatasetV2" | "PaddedBatchDatasetV2" => {
                let drops_remainder = self.last_integers()? != [0];
                let parts = self.values.split_off(self.values.len().min(1));
                let padding = Padding::list(self.call.tensors(&Vec::from(parts))?)?;
                let [size] = self.last_sizes()?;
                Stage::Batch(Batching { size, drops_remainder, padding })
            }
            "UnbatchDataset" => Stage::Unbatch(None),
            "WindowDataset" => {
                let drops_remainder = self.last_integers()? != [0];
                let [size, shift, stride] = self.last_sizes()?;
                Stage::Window { size, shift, stride, drops_remainder, held: VecDeque::new() }
            }
            "MapDataset" | "ParallelMapDataset" | "ParallelMapDatasetV2" | "ScanDataset" => {
                if name.starts_with("Parallel") {
                    self.values.pop_back();
                }
                let state = self.take(site.list("Tstate")?.len())?;
                Stage::Scan { state, function: self.closure(function)? }
            }
            "FilterDataset" => Stage::Filter(self.closure(function)?),
            "TakeWhileDataset" => Stage::TakeWhile(self.closure(function)?),
            "FlatMapDataset" => {
                Stage::Interleave { function: self.closure(function)?, turns: Turns::new([1, 1]) }
            }
            "InterleaveDataset" | "ParallelInterleaveDatasetV4" => {
                if name.starts_with("Parallel") {
                    self.last_integers::<3>()?;
                }
                let lengths =
                    self.last_sizes().map_err(|it| it.within("cycle and block length"))?;
                Stage::Interleave { function: self.closure(function)?, turns: Turns::new(lengths) }
            }
            "CacheDataset" | "CacheDatasetV2" | "PrefetchDataset" | "OptionsDataset"
            | "RewriteDataset" => {
                if name.starts_with("Cache") {
                    let file = self.call.tensor(&self.first()?)?;
                    ensure!(file.strings()? == [b""], Unsupported, "ops may not touch files");
                }
                return Ok(sources.remove(0));
            }
            _ => bail!(Internal, "{name} has a row, but makes no dataset"),
        };
        Dataset::new(sources, stage)
    }

    fn take(&mut self, count: usize) -> Result<Vec<Value>> {
        ensure!(count <= self.values.len(), InvalidProgram, "an operand is missing");
        Ok(self.values.drain(..count).collect())
    }

    fn first(&mut self) -> Result<Value> {
        Ok(self.take(1)?.remove(0))
    }

    fn object<T: Send + Sync + 'static>(&mut self, what: &str) -> Result<Arc<T>> {
        self.first()?.object(what)
    }

    fn dataset(&mut self) -> Result<Dataset> {
        self.object("a dataset").map(Arc::unwrap_or_clone)
    }

    /// The function, with all the operands that are left.
    fn closure(self, function: Option<&Arc<Block>>) -> Result<Closure> {
        let body = function.ok_or_else(|| error!(InvalidProgram, "it names no function"))?.clone();
        Ok(Closure { body, captured: self.values.into() })
    }

    fn last_integers<const N: usize>(&mut self) -> Result<[i64; N]> {
        let mut integers = [0; N];
        for integer in integers.iter_mut().rev() {
            let last = self.values.pop_back();
            let last = last.ok_or_else(|| error!(InvalidProgram, "an operand is missing"))?;
            *integer = self.call.tensor(&last)?.to_scalar()?.to_i64();
        }
        Ok(integers)
    }

    /// A negative count has no end.
    fn last_count(&mut self) -> Result<usize> {
        self.last_integers().map(|[count]| count.try_into().unwrap_or(usize::MAX))
    }

    fn last_sizes<const N: usize>(&mut self) -> Result<[usize; N]> {
        let sizes = self.last_integers::<N>()?;
        ensure!(sizes.iter().all(|&it| it > 0), InvalidArgument, "{sizes:?} must be positive");
        Ok(sizes.map(|size| size as usize))
    }
}

impl Stage {
    fn slices(tensors: Vec<Tensor>) -> Result<Self> {
        let counts = Vec::from_iter(tensors.iter().map(|tensor| tensor.dims().first().copied()));
        match counts[..] {
            [Some(count), ..] if counts.iter().all(|&other| other == Some(count)) => {
                Ok(Self::Slices { tensors, left: 0..count })
            }
            _ => bail!(InvalidArgument, "the tensors must have first axes of one size"),
        }
    }
}
