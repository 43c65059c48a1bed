//! Kernels for what `hlo` cannot express: strings, parsing, tables and data-dependent shapes. They
//! give the answers and errors of TensorFlow's CPU kernels, and never open a file.
//!
//! A caller decides the sizes here, so memory is paid for before it is taken: see
//! [`with_allowance`].

mod arrays;
mod audio;
mod beam_search;
pub(super) mod bounded_normal;
pub(super) mod boxes;
mod buckets;
mod crosses;
pub(super) mod datasets;
mod decoding;
mod encodings;
mod examples;
mod fingerprint;
mod formatting;
mod hashing;
mod images;
pub(super) mod lists;
pub(super) mod logging;
mod optionals;
mod patterns;
mod ragged;
mod ragged_variants;
mod run;
mod scripts;
mod segments;
pub(super) mod selection;
pub(super) mod sparse;
mod sparse_arithmetic;
pub(super) mod sparse_core;
mod splitting;
pub(super) mod strings;
mod tables;
pub(super) mod tensor_arrays;
mod unicode;
mod vocabulary;

use std::any::Any;
use std::sync::Arc;

pub(crate) use self::arrays::{rows, stack};
pub(crate) use self::datasets::is_dataset_op;
use self::run::Run;
pub(crate) use self::tables::Table;
use super::{OpDef, Randomness, Site};
use crate::error::{Result, ensure, error};
use crate::tensor::{Claim, DType, Tensor, afford_bytes, with_allowance};

/// A kernel that is given strings may make this many copies of them.
const STRING_COPIES: usize = 4;

/// The rows of ops that only the host runs.
pub(super) const FAMILIES: &[&[OpDef]] = &[
    strings::OPS,
    splitting::OPS,
    patterns::OPS,
    formatting::OPS,
    encodings::OPS,
    unicode::OPS,
    scripts::OPS,
    images::OPS,
    audio::OPS,
    hashing::OPS,
    crosses::OPS,
    examples::OPS,
    tables::OPS,
    vocabulary::OPS,
    selection::OPS,
    boxes::OPS,
    decoding::OPS,
    segments::OPS,
    sparse::OPS,
    sparse_arithmetic::OPS,
    sparse_core::OPS,
    ragged::OPS,
    ragged_variants::OPS,
    lists::OPS,
    tensor_arrays::OPS,
    optionals::OPS,
    datasets::OPS,
    logging::OPS,
];

/// Computes an op's results from its attributes and operands.
#[derive(Clone, Copy)]
pub(crate) enum Kernel {
    Single(fn(&Run) -> Result<Tensor>),
    /// Results that the op does not declare are dropped.
    Several(fn(&Run) -> Result<Vec<Tensor>>),
    Action(fn(&Run) -> Result<()>),
    General(fn(&Run) -> Result<Vec<HostValue>>),
    /// It has one result, and draws random numbers.
    Drawing(fn(&Run, &dyn Randomness) -> Result<Tensor>),
    /// It is given its first operand to keep, and the `Run` lacks that one.
    Consuming(fn(&Run, HostValue) -> Result<Vec<HostValue>>),
}

impl Kernel {
    pub fn run(
        self,
        site: Site,
        values: Vec<HostValue>,
        randomness: &dyn Randomness,
    ) -> Result<Vec<HostValue>> {
        with_allowance(|| {
            for value in &values {
                if let HostValue::Tensor(strings) = value
                    && strings.dtype() == DType::String
                {
                    afford_bytes(STRING_COPIES * strings.footprint())?;
                }
            }
            self.apply(site, values, randomness)
        })
    }

    fn apply(
        self,
        site: Site,
        mut values: Vec<HostValue>,
        randomness: &dyn Randomness,
    ) -> Result<Vec<HostValue>> {
        let (run, count) = (Run { site, values: &values }, site.result_count());
        let results = match self {
            Self::Single(kernel) => vec![kernel(&run)?.into()],
            Self::Several(kernel) => {
                kernel(&run)?.into_iter().take(count).map(Into::into).collect()
            }
            Self::Action(kernel) => kernel(&run).map(|()| Vec::new())?,
            Self::General(kernel) => kernel(&run)?,
            Self::Drawing(kernel) => vec![kernel(&run, randomness)?.into()],
            Self::Consuming(kernel) => {
                run.value(0)?;
                let first = std::mem::replace(&mut values[0], HostValue::holding(()));
                kernel(&Run { site, values: &values }, first)?
            }
        };
        ensure!(results.len() == count, InvalidProgram, "expected {} results", results.len());
        // Attributes such as `out_type` reach a kernel only as the types of its results.
        for (index, result) in results.iter().enumerate() {
            if let (Some(declared), HostValue::Tensor(made)) =
                (site.result_type(index)?.dtype(), result)
            {
                let found = made.dtype();
                ensure!(
                    declared == found,
                    InvalidProgram,
                    "a result is declared as {declared}, but is {found}"
                );
            }
        }
        Ok(results)
    }
}

/// What flows between ops on the host.
#[derive(Clone)]
pub(crate) enum HostValue {
    Tensor(Tensor),
    /// A table, a list or whatever else a resource or variant stands for.
    Object(Arc<dyn Any + Send + Sync>),
}

impl HostValue {
    pub fn optional(values: Option<Vec<Self>>) -> Self {
        Self::holding(optionals::Optional(values))
    }

    fn holding(object: impl Any + Send + Sync) -> Self {
        Self::Object(Arc::new(object))
    }

    fn tensor(&self) -> Result<&Tensor> {
        match self {
            Self::Tensor(tensor) => Ok(tensor),
            Self::Object(_) => Err(error!(InvalidProgram, "expected a tensor, got a handle")),
        }
    }

    fn kept(self) -> Result<Kept<Self>> {
        let bytes = if let Self::Tensor(tensor) = &self { tensor.uncounted_bytes() } else { 0 };
        Kept::new(self, bytes)
    }

    fn object<T: Any>(&self) -> Option<&T> {
        if let Self::Object(object) = self { object.downcast_ref() } else { None }
    }
}

/// An item of a list, a stack or a table, with a claim on the memory of keeping it there.
#[derive(Clone)]
struct Kept<T> {
    item: T,
    _claim: Arc<Claim>,
}

impl<T> Kept<T> {
    /// `bytes` are those that the item holds and has not claimed.
    fn new(item: T, bytes: usize) -> Result<Self> {
        /// Its node in a persistent map.
        const OVERHEAD: usize = 256;
        Claim::new(OVERHEAD + bytes).map(|claim| Self { item, _claim: Arc::new(claim) })
    }
}

impl From<Tensor> for HostValue {
    fn from(tensor: Tensor) -> Self {
        Self::Tensor(tensor)
    }
}

/// Whether the op reads or writes a file that the program names, other than an asset.
pub(crate) fn touches_files(name: &str) -> bool {
    const NAMES: &[&str] = &[
        "WriteFile",
        "MatchingFiles",
        "ImmutableConst",
        "Save",
        "SaveV2",
        "SaveSlices",
        "Restore",
        "RestoreV2",
        "RestoreSlice",
        "MergeV2Checkpoints",
        "LoadAndRemapMatrix",
        "GenerateVocabRemapping",
        "CreateSummaryFileWriter",
        "ReaderReadV2",
        "ReaderReadUpToV2",
    ];
    name.strip_prefix("tf.").is_some_and(|name| NAMES.contains(&name))
}

/// What every family's file uses.
mod prelude {
    pub(super) use super::arrays::*;
    pub(super) use super::{HostValue, Kept, Kernel, Run};
    pub(super) use crate::error::{Result, Within, bail, error};
    pub(super) use crate::ops::OpDef;
    pub(super) use crate::ops::call::wrap_axis;
    pub(super) use crate::ops::definition::Literal::*;
    use crate::ops::definition::declared;
    pub(super) use crate::tensor::{DType, Shape, Tensor, afford, afford_bytes, room};

    pub(super) const fn single(name: &'static str, kernel: fn(&Run) -> Result<Tensor>) -> OpDef {
        declared(name).kernel(Kernel::Single(kernel))
    }

    pub(super) const fn several(
        name: &'static str,
        kernel: fn(&Run) -> Result<Vec<Tensor>>,
    ) -> OpDef {
        declared(name).kernel(Kernel::Several(kernel))
    }

    /// An op that has no results, and writes its resource operands.
    pub(super) const fn action(name: &'static str, kernel: fn(&Run) -> Result<()>) -> OpDef {
        declared(name).kernel(Kernel::Action(kernel)).writes()
    }

    pub(super) const fn general(
        name: &'static str,
        kernel: fn(&Run) -> Result<Vec<HostValue>>,
    ) -> OpDef {
        declared(name).kernel(Kernel::General(kernel))
    }

    /// Blames the op's operands unless the condition holds.
    macro_rules! demand {
        ($condition:expr, $($message:tt)+) => {
            $crate::error::ensure!($condition, InvalidArgument, $($message)+)
        };
    }

    pub(super) use demand;
}
