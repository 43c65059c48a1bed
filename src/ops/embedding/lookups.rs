//! From a dense, sparse or ragged feature to the rows that each sample sums.

use crate::error::{Result, bail, ensure};
use crate::tensor::{DType, Tensor};

/// How a sample's weighted sum is scaled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Combiner {
    Sum,
    Mean,
    SqrtN,
}

impl Combiner {
    pub fn named(name: &str) -> Result<Self> {
        Ok(match name {
            "sum" => Self::Sum,
            "mean" => Self::Mean,
            "sqrtn" => Self::SqrtN,
            _ => bail!(Unsupported, "the combiner '{name}' is none of sum, mean and sqrtn"),
        })
    }

    /// What the weights of one sample's lookups are multiplied by.
    fn scale(self, lookups: &[Lookup]) -> f32 {
        let weights = lookups.iter().map(|lookup| lookup.gain);
        let total = match self {
            Self::Sum => 1.0,
            Self::Mean => weights.sum(),
            Self::SqrtN => weights.map(|weight| weight * weight).sum::<f32>().sqrt(),
        };
        if total == 0.0 { 0.0 } else { 1.0 / total }
    }
}

/// One term of a sample's activation: `gain` times row `id`.
#[derive(Clone, Copy)]
pub(crate) struct Lookup {
    pub sample: usize,
    pub id: usize,
    pub gain: f32,
}

/// One feature of a batch, as the ops take it.
pub(crate) struct Feature<'a> {
    /// The indices of a sparse feature, the row splits of a ragged one, and empty for a dense one.
    pub places: &'a Tensor,
    pub ids: &'a Tensor,
    /// None, one for all ids, or one for each.
    pub weights: &'a Tensor,
}

impl Feature<'_> {
    /// In the order of the samples, which are an array with the dimensions `dims`.
    pub fn lookups(&self, dims: &[usize], combiner: Combiner) -> Result<Vec<Lookup>> {
        let (ids, weights) = (self.ids.to_i64s()?, self.weights.cast(DType::F32)?);
        let (count, weights) = (ids.len(), weights.as_slice::<f32>()?);
        ensure!(
            weights.len() <= 1 || weights.len() == count,
            InvalidArgument,
            "there are {} weights for {count} ids",
            weights.len()
        );
        let is_sparse = self.places.dims().len() == 2;
        let samples = match (&self.places.to_i64s()?[..], self.places.dims()) {
            ([], _) => dense(count, dims)?,
            (splits, [_]) => ragged(splits, count, dims)?,
            (indices, &[rows, rank]) if rows == count && rank == dims.len() + 1 => {
                indices.chunks(rank).map(|index| sparse(index, dims)).collect::<Result<_>>()?
            }
            (_, given) => {
                bail!(InvalidArgument, "indices {given:?} do not place {count} ids in {dims:?}")
            }
        };
        let weights = weights.iter().copied().cycle().chain(std::iter::repeat(1.0));
        let mut lookups = Vec::with_capacity(count);
        for ((sample, id), gain) in samples.into_iter().zip(ids).zip(weights) {
            match (sample, usize::try_from(id)) {
                (Some(sample), Ok(id)) => lookups.push(Lookup { sample, id, gain }),
                (Some(_), Err(_)) if !is_sparse => bail!(InvalidArgument, "id {id} is negative"),
                _ => {}
            }
        }
        lookups.sort_by_key(|lookup| lookup.sample);
        for terms in lookups.chunk_by_mut(|a, b| a.sample == b.sample) {
            let scale = combiner.scale(terms);
            terms.iter_mut().for_each(|term| term.gain *= scale);
        }
        Ok(lookups)
    }
}

/// For each id, its sample, or `None` if it lies past the end of its sequence.
type Samples = Vec<Option<usize>>;

fn dense(count: usize, dims: &[usize]) -> Result<Samples> {
    let fits = count <= dims.iter().product();
    ensure!(fits, InvalidArgument, "{count} ids are too many for samples of shape {dims:?}");
    Ok((0..count).map(Some).collect())
}

/// A row is one sample, or else a sequence of samples with an id each.
fn ragged(splits: &[i64], count: usize, dims: &[usize]) -> Result<Samples> {
    ensure!(
        splits[0] == 0 && splits.is_sorted() && splits.last() == Some(&(count as i64)),
        InvalidArgument,
        "the row splits must rise from 0 to the number of ids, {count}"
    );
    let (rows, samples) = (splits.len() - 1, dims.iter().product::<usize>());
    let is_sequence = dims.len() > 1 && rows != samples;
    let fits = match is_sequence {
        true => (1..dims.len()).any(|rank| dims[..rank].iter().product::<usize>() == rows),
        false => rows <= samples,
    };
    ensure!(fits, InvalidArgument, "{rows} rows do not fit samples of shape {dims:?}");
    let of_row = |(row, ends): (usize, &[i64])| {
        let length = samples / rows;
        (0..(ends[1] - ends[0]) as usize).map(move |position| match is_sequence {
            true => (position < length).then_some(row * length + position),
            false => Some(row),
        })
    };
    Ok(splits.windows(2).enumerate().flat_map(of_row).collect())
}

/// The last coordinate runs over the ids that are combined.
fn sparse(index: &[i64], dims: &[usize]) -> Result<Option<usize>> {
    let mut sample = 0;
    for (axis, (&coordinate, &size)) in index.iter().zip(dims).enumerate() {
        match usize::try_from(coordinate) {
            Ok(coordinate) if coordinate < size => sample = sample * size + coordinate,
            Ok(_) if axis > 0 && axis + 1 == dims.len() => return Ok(None),
            _ => bail!(InvalidArgument, "index {index:?} is outside samples of shape {dims:?}"),
        }
    }
    Ok(Some(sample))
}
