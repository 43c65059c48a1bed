//! Ragged tensors as the elements of another tensor, which is how `map_fn` and datasets take them
//! apart. Such a variant is a string here, so every op that moves strings can move it: the row
//! splits and then the values, each a `TensorProto` with its length in front.

use prost::Message;

use super::prelude::*;
use super::ragged::check_nesting;
use crate::proto::tensorflow::TensorProto;

pub(super) const OPS: &[OpDef] = &[
    single("RaggedTensorToVariant", to_variants),
    // The ranks are those of the encoded tensors and of the results.
    several("RaggedTensorFromVariant", from_variants).ignores(&["input_ragged_rank"]),
];

struct Ragged {
    splits: Vec<Vec<usize>>,
    values: Tensor,
}

fn to_variants(op: &Run) -> Result<Tensor> {
    let whole = Ragged::of(&op.rest(0)?)?;
    if !op.flag("batched_input")? {
        return Tensor::from_strings(&[], [whole.encode()?]);
    }
    let count = whole.row_count()?;
    Tensor::try_from_strings(&[count], (0..count).map(|row| whole.row(row)?.encode()))
}

/// Each axis of the variants becomes a ragged axis. If no result is left for one, they are stacked.
fn from_variants(op: &Run) -> Result<Vec<Tensor>> {
    let (variants, rank) = (op.tensor(0)?, op.result_count().saturating_sub(1));
    let (dims, dtype) = (variants.dims(), op.result_dtype(rank)?);
    afford(4 * length(variants))?;
    let parts = variants.strings()?.iter().map(|variant| Ragged::decode(variant));
    let parts = parts.collect::<Result<Vec<_>>>()?;
    let own_rank = rank.saturating_sub(dims.len());
    let fits = parts.iter().all(|it| it.splits.len() == own_rank && it.values.dtype() == dtype);
    demand!(fits, "each variant must have {own_rank} ragged axes, and values of {dtype}");

    let values = Vec::from_iter(parts.iter().map(|part| part.values.clone()));
    let first = values.first().map_or(&[0][..], Tensor::dims);
    if rank < dims.len() {
        demand!(dims.len() == 1, "{} variants cannot have {rank} ragged axes", variants.shape());
        return Ok(vec![stack(&values, &Shape::new(dtype, first))?]);
    }
    let mut levels = Vec::new();
    for axis in 1..dims.len() {
        let rows = dims[..axis].iter().product();
        levels.push(running_totals(std::iter::repeat_n(dims[axis], rows))?);
    }
    if !dims.is_empty() {
        let counts = parts.iter().map(Ragged::row_count).collect::<Result<Vec<_>>>()?;
        levels.push(running_totals(counts.into_iter())?);
    }
    for level in 0..own_rank {
        let rows = parts.iter().flat_map(|part| part.splits[level].windows(2));
        levels.push(running_totals(rows.map(|ends| ends[1] - ends[0]))?);
    }
    let values = match &values[..] {
        [only] => only.clone(),
        _ => concatenate(&values, &Shape::new(dtype, first.get(1..).unwrap_or_default()))?,
    };
    levels.iter().map(|splits| op.positions(0, splits)).chain([Ok(values)]).collect()
}

fn running_totals(lengths: impl Iterator<Item = usize>) -> Result<Vec<usize>> {
    let mut totals = vec![0];
    let sums = lengths.scan(0, |total, length| {
        *total += length;
        Some(*total)
    });
    extend(&mut totals, sums).map(|()| totals)
}

impl Ragged {
    /// From row splits, and then values.
    fn of(tensors: &[&Tensor]) -> Result<Self> {
        let Some((&values, splits)) = tensors.split_last() else {
            bail!(InvalidArgument, "the variant holds no ragged tensor");
        };
        if !splits.is_empty() {
            let levels = splits.iter().map(|splits| row_ranges(splits, usize::MAX));
            check_nesting(&levels.collect::<Result<Vec<_>>>()?, split_rows(values)?.0)?;
        }
        let splits = splits.iter().map(|splits| naturals(splits)).collect::<Result<_>>()?;
        Ok(Self { splits, values: values.clone() })
    }

    fn row_count(&self) -> Result<usize> {
        self.splits.first().map_or_else(|| Ok(split_rows(&self.values)?.0), |it| Ok(it.len() - 1))
    }

    fn row(&self, row: usize) -> Result<Self> {
        let Some((outer, inner)) = self.splits.split_first() else {
            let values = take(&self.values, &[row])?.reshape(&self.values.dims()[1..])?;
            return Ok(Self { splits: Vec::new(), values });
        };
        let (mut start, mut end, mut splits) = (outer[row], outer[row + 1], Vec::new());
        for level in inner {
            splits.push(level[start..=end].iter().map(|split| split - level[start]).collect());
            (start, end) = (level[start], level[end]);
        }
        Ok(Self { splits, values: rows(&self.values, start..end)? })
    }

    fn encode(&self) -> Result<Vec<u8>> {
        let (mut encoded, splits) = (Vec::new(), self.splits.iter());
        for tensor in splits.map(|it| int64s(&[it.len()], it)).chain([Ok(self.values.clone())]) {
            let tensor = tensor?;
            afford_bytes(3 * tensor.footprint())?;
            encoded.extend(TensorProto::of(&tensor)?.encode_length_delimited_to_vec());
        }
        Ok(encoded)
    }

    fn decode(mut encoded: &[u8]) -> Result<Self> {
        let mut tensors = Vec::new();
        // A string of one byte takes three here, and a vector once it is decoded.
        afford_bytes(24 * encoded.len())?;
        while !encoded.is_empty() {
            let proto = TensorProto::decode_length_delimited(&mut encoded);
            let proto = proto.map_err(|_| error!(InvalidArgument, "the variant is not ragged"))?;
            tensors.push(proto.to_tensor()?);
        }
        Self::of(&Vec::from_iter(&tensors))
    }
}
