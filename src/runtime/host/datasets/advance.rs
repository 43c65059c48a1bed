//! The state of a pass over a dataset, and how each kind gives its next element.

use std::collections::VecDeque;
use std::ops::Range;
use std::pin::Pin;
use std::sync::Arc;

use super::batches::Batching;
use crate::error::{Result, bail, ensure};
use crate::ops;
use crate::runtime::host::plan::Block;
use crate::runtime::host::{Call, Purpose, Replica, Value};
use crate::tensor::{Claim, DType, Shape, Tensor};

/// A loop could otherwise nest datasets deeper than the stack, or double one at every turn.
const MAX_STAGES: usize = 128;

/// Its components: tensors, or datasets.
pub(super) type Element = Vec<Value>;

/// Once it has ended, it stays so.
#[derive(Clone)]
pub(super) struct Dataset {
    sources: Vec<Dataset>,
    pub stage: Stage,
}

/// A function, and the values that follow its own arguments.
#[derive(Clone)]
pub(super) struct Closure {
    pub body: Arc<Block>,
    pub captured: Vec<Value>,
}

#[derive(Clone)]
pub(super) enum Stage {
    Listed(VecDeque<Element>),
    Slices {
        tensors: Vec<Tensor>,
        left: Range<usize>,
    },
    Range {
        next: i64,
        end: i64,
        step: i64,
        dtype: DType,
    },
    Zip,
    Concatenate,
    /// It stops early if a whole pass has given nothing.
    Repeat {
        passes: usize,
        current: Option<Box<Dataset>>,
        is_fruitful: bool,
    },
    /// Passes over `skipped` elements before the next, and over `gap` before each later one.
    Stride {
        skipped: usize,
        gap: usize,
        left: usize,
    },
    Batch(Batching),
    Unbatch(Option<Box<Dataset>>),
    Window {
        size: usize,
        shift: usize,
        stride: usize,
        drops_remainder: bool,
        held: VecDeque<Element>,
    },
    /// The function takes and gives the state before an element. A map has no state.
    Scan {
        state: Vec<Value>,
        function: Closure,
    },
    Filter(Closure),
    TakeWhile(Closure),
    /// The function makes a dataset of each element.
    Interleave {
        function: Closure,
        turns: Turns,
    },
}

impl Dataset {
    pub fn new(sources: Vec<Self>, stage: Stage) -> Result<Self> {
        let dataset = Self { sources, stage };
        let is_modest = dataset.stage_count() <= MAX_STAGES;
        ensure!(is_modest, ResourceExhausted, "a dataset has over {MAX_STAGES} stages");
        Ok(dataset)
    }

    fn source(stage: Stage) -> Self {
        Self { sources: Vec::new(), stage }
    }

    /// It includes the datasets that functions have captured, or that are its elements.
    fn stage_count(&self) -> usize {
        let held: Vec<&Value> = match &self.stage {
            Stage::Listed(elements) => elements.front().into_iter().flatten().collect(),
            Stage::Scan { state, function } => state.iter().chain(&function.captured).collect(),
            Stage::Filter(function)
            | Stage::TakeWhile(function)
            | Stage::Interleave { function, .. } => function.captured.iter().collect(),
            _ => Vec::new(),
        };
        let held = held.into_iter().filter_map(|value| value.object::<Self>("").ok());
        1 + held
            .map(|it| it.stage_count())
            .chain(self.sources.iter().map(Self::stage_count))
            .sum::<usize>()
    }
}

impl Call<'_> {
    pub(super) fn advance<'c>(
        &'c self,
        dataset: &'c mut Dataset,
        replica: Replica,
    ) -> Pin<Box<dyn Future<Output = Result<Option<Element>>> + 'c>> {
        Box::pin(async move {
            loop {
                self.cancellation.check()?;
                match self.attempt(dataset, replica).await? {
                    Attempt::Gave(element) => return Ok(Some(element)),
                    Attempt::Again => {}
                    Attempt::Ended => {
                        *dataset = Dataset::source(Stage::Listed(VecDeque::new()));
                        return Ok(None);
                    }
                }
            }
        })
    }

    async fn attempt(&self, dataset: &mut Dataset, replica: Replica) -> Result<Attempt> {
        let Dataset { sources, stage } = dataset;
        let next = |dataset| self.advance(dataset, replica);
        Ok(match stage {
            Stage::Listed(elements) => elements.pop_front().into(),
            Stage::Slices { tensors, left } => {
                let Some(row) = left.next() else { return Ok(Attempt::Ended) };
                let slice =
                    |x| ops::rows(x, row..row + 1)?.reshape(&x.dims()[1..]).map(Value::from);
                Attempt::Gave(tensors.iter().map(slice).collect::<Result<_>>()?)
            }
            Stage::Range { next, end, step, dtype } if (*end).cmp(next) == (*step).cmp(&0) => {
                let number = std::mem::replace(next, next.checked_add(*step).unwrap_or(*end));
                Attempt::Gave(vec![Tensor::full(Shape::scalar(*dtype), number)?.into()])
            }
            Stage::Range { .. } | Stage::Stride { left: 0, .. } => Attempt::Ended,
            Stage::Zip => {
                let mut zipped = Vec::new();
                for source in sources {
                    let Some(element) = next(source).await? else { return Ok(Attempt::Ended) };
                    zipped.extend(element);
                }
                Attempt::Gave(zipped)
            }
            Stage::Concatenate => {
                for source in sources {
                    if let Some(element) = next(source).await? {
                        return Ok(Attempt::Gave(element));
                    }
                }
                Attempt::Ended
            }
            Stage::Repeat { passes, current, is_fruitful } => {
                if let Some(element) = self.advance_if_any(current, replica).await? {
                    *is_fruitful = true;
                    return Ok(Attempt::Gave(element));
                }
                if *passes == 0 || !std::mem::take(is_fruitful) {
                    return Ok(Attempt::Ended);
                }
                (*passes, *current) = (*passes - 1, Some(Box::new(sources[0].clone())));
                Attempt::Again
            }
            Stage::Stride { skipped, gap, left } => match next(&mut sources[0]).await? {
                Some(_) if *skipped > 0 => {
                    *skipped -= 1;
                    Attempt::Again
                }
                element => {
                    (*skipped, *left) = (*gap, *left - 1);
                    element.into()
                }
            },
            Stage::Batch(batching) => self.batch(&mut sources[0], batching, replica).await?.into(),
            Stage::Unbatch(current) => {
                if let Some(element) = self.advance_if_any(current, replica).await? {
                    return Ok(Attempt::Gave(element));
                }
                let Some(batch) = next(&mut sources[0]).await? else { return Ok(Attempt::Ended) };
                *current = Some(Box::new(Dataset::source(Stage::slices(self.tensors(&batch)?)?)));
                Attempt::Again
            }
            Stage::Window { size, shift, stride, drops_remainder, held } => {
                let (span, mut claim) =
                    ((*size - 1).saturating_mul(*stride).saturating_add(1), Claim::default());
                while held.len() < span.max(*shift)
                    && let Some(element) = self.advance(&mut sources[0], replica).await?
                {
                    claim
                        .grow(self.tensors(&element)?.iter().map(Tensor::uncounted_bytes).sum())?;
                    held.push_back(element);
                }
                if held.is_empty() || *drops_remainder && held.len() < span {
                    return Ok(Attempt::Ended);
                }
                let window = |component: usize| {
                    let members = held.iter().take(span).step_by(*stride);
                    let members = members.map(|it| Vec::from_iter(it.get(component).cloned()));
                    Value::Object(Arc::new(Dataset::source(Stage::Listed(members.collect()))))
                };
                let windows = (0..held[0].len()).map(window).collect();
                held.drain(..held.len().min(*shift));
                Attempt::Gave(windows)
            }
            Stage::Scan { state, function } => {
                let Some(element) = next(&mut sources[0]).await? else { return Ok(Attempt::Ended) };
                let (count, mut arguments) = (state.len(), std::mem::take(state));
                arguments.extend(element);
                *state = self.apply(function, arguments, replica).await?;
                Attempt::Gave(state.split_off(count.min(state.len())))
            }
            Stage::Filter(test) => match next(&mut sources[0]).await? {
                Some(element) if !self.holds(test, &element, replica).await? => Attempt::Again,
                element => element.into(),
            },
            Stage::TakeWhile(test) => match next(&mut sources[0]).await? {
                Some(element) if !self.holds(test, &element, replica).await? => Attempt::Ended,
                element => element.into(),
            },
            Stage::Interleave { function, turns } => {
                let Some(place) = turns.current() else { return Ok(Attempt::Ended) };
                if place.is_none() {
                    let Some(element) = next(&mut sources[0]).await? else {
                        turns.close_current();
                        return Ok(Attempt::Again);
                    };
                    let [made] = &self.apply(function, element, replica).await?[..] else {
                        bail!(InvalidProgram, "the function must give one dataset");
                    };
                    *place = Some(Box::new(Arc::unwrap_or_clone(made.object("a dataset")?)));
                }
                let element = self.advance_if_any(place, replica).await?;
                turns.note(element.is_some());
                element.map_or(Attempt::Again, Attempt::Gave)
            }
        })
    }

    async fn advance_if_any(
        &self,
        dataset: &mut Option<Box<Dataset>>,
        replica: Replica,
    ) -> Result<Option<Element>> {
        let Some(dataset) = dataset else { return Ok(None) };
        self.advance(dataset, replica).await
    }

    pub(super) async fn apply(
        &self,
        function: &Closure,
        mut arguments: Vec<Value>,
        replica: Replica,
    ) -> Result<Vec<Value>> {
        arguments.extend_from_slice(&function.captured);
        self.block(&function.body, arguments, replica).await
    }

    /// A dry run makes up its values, so it lets every element through.
    async fn holds(&self, test: &Closure, element: &Element, replica: Replica) -> Result<bool> {
        let [verdict] = &self.apply(test, element.clone(), replica).await?[..] else {
            bail!(InvalidProgram, "the predicate must give one result");
        };
        Ok(self.tensor(verdict)?.to_scalar()?.is_nonzero() || self.purpose == Purpose::DryRun)
    }
}

enum Attempt {
    Gave(Element),
    /// It has moved on, but has no element yet.
    Again,
    Ended,
}

impl From<Option<Element>> for Attempt {
    fn from(element: Option<Element>) -> Self {
        element.map_or(Self::Ended, Self::Gave)
    }
}

/// A cycle of places, each of which gives a block of elements in its turn. A place whose dataset
/// has ended takes a new one at its next turn.
#[derive(Clone)]
pub(super) struct Turns {
    /// The first has its turn. Places are added as the first round reaches them.
    places: VecDeque<Option<Box<Dataset>>>,
    unopened: usize,
    block: usize,
    taken: usize,
}

impl Turns {
    pub fn new([cycle, block]: [usize; 2]) -> Self {
        Self { places: [None].into(), unopened: cycle - 1, block, taken: 0 }
    }

    fn current(&mut self) -> Option<&mut Option<Box<Dataset>>> {
        self.places.front_mut()
    }

    /// There are no more datasets for it, or for any other place.
    fn close_current(&mut self) {
        self.places.pop_front();
        self.unopened = 0;
    }

    fn note(&mut self, has_given: bool) {
        self.taken += 1;
        if has_given && self.taken < self.block {
            return;
        }
        let current = self.places.pop_front().flatten();
        self.places.push_back(current.filter(|_| has_given));
        self.taken = 0;
        if self.unopened > 0 {
            self.unopened -= 1;
            self.places.push_front(None);
        }
    }
}
