//! What sets a dense hash table apart. Its keys may be vectors, and two of them are reserved. It is
//! exported as its array of buckets, which TensorFlow takes back without hashing them again.

use prost::Message;

use super::hashing::murmur;
use super::prelude::*;
use crate::proto::tensorflow::TensorProto;

#[derive(Clone, PartialEq)]
pub(super) struct Buckets {
    /// The key of an empty bucket, then that of one whose entry was removed.
    reserved: Vec<Tensor>,
    least_count: usize,
    most_load: f64,
}

impl Buckets {
    pub fn of(op: &Run) -> Result<Self> {
        let reserved = Vec::from_iter(op.rest(0)?.into_iter().cloned());
        let is_valid = match &reserved[..] {
            [empty, deleted] => empty.shape() == deleted.shape() && empty != deleted,
            others => others.len() == 1,
        };
        demand!(is_valid, "the empty and the deleted key must differ, and have one shape");
        let (least_count, most_load) =
            (op.count("initial_num_buckets")?, op.float("max_load_factor")?);
        demand!(least_count.is_power_of_two(), "the number of buckets must be a power of two");
        demand!(0.0 < most_load && most_load < 1.0, "the load factor must be between 0 and 1");
        Ok(Self { reserved, least_count, most_load })
    }

    fn key(&self) -> &Shape {
        self.reserved[0].shape()
    }

    /// The type of a key's one element, or `string` for a vector, which is kept as a message.
    pub fn packed_dtype(&self) -> DType {
        if self.key().rank() == 0 { self.key().dtype } else { DType::String }
    }

    /// One element for each key.
    pub fn pack(&self, keys: &Tensor) -> Result<Tensor> {
        let key = self.key();
        let outer = keys.dims().strip_suffix(&key.dims[..]).filter(|_| keys.dtype() == key.dtype);
        let Some(outer) = outer else {
            bail!(InvalidArgument, "each key must be {key}, but they are {}", keys.shape());
        };
        let count = outer.iter().product();
        let is_reserved = (0..count).any(|row| self.is_reserved(keys, row));
        demand!(!is_reserved, "the empty and the deleted key cannot be used");
        if key.rank() == 0 {
            return Ok(keys.clone());
        }
        let keys = unstack(&keys.reshape(&[count, key.element_count()])?)?;
        Tensor::try_from_strings(
            outer,
            keys.iter().map(|it| Ok(TensorProto::of(it)?.encode_to_vec())),
        )
    }

    fn is_reserved(&self, keys: &Tensor, row: usize) -> bool {
        let width = self.key().element_count();
        let key = (row * width..(row + 1) * width).map(|index| element(keys, index));
        self.reserved.iter().any(|reserved| elements(reserved).eq(key.clone()))
    }

    /// The packed keys and the values, of the shape `value`, of the buckets that are in use.
    pub fn entries(&self, keys: &Tensor, values: &Tensor, value: &Shape) -> Result<[Tensor; 2]> {
        let count = split_rows(keys)?.0;
        let [keys, values] = [(keys, self.key()), (values, value)]
            .map(|(all, one)| all.reshape(&[&[count], &one.dims[..]].concat()));
        let (keys, mut used) = (keys?, Vec::new());
        extend(&mut used, (0..count).filter(|&row| !self.is_reserved(&keys, row)))?;
        Ok([self.pack(&take(&keys, &used)?)?, take(&values?, &used)?])
    }

    /// The reverse: a row of each result for each bucket. A collision moves on by 1, 2, 3 and so on.
    pub fn arrange(&self, [keys, values]: [Tensor; 2]) -> Result<[Tensor; 2]> {
        let (keys, used) = (self.unpack(&keys)?, length(&keys));
        let needed = (used as f64 / self.most_load).ceil().min(2f64.powi(50)) as usize;
        let count = needed.next_power_of_two().max(self.least_count);
        let mut rows = filled(&[count], used)?;
        for row in 0..used {
            let (mut bucket, mut probes) = (hash(&take(&keys, &[row])?) as usize % count, 0);
            while rows[bucket] != used {
                probes += 1;
                bucket = (bucket + probes) % count;
            }
            rows[bucket] = row;
        }
        let no_value = Tensor::zeros(Shape::new(values.dtype(), split_rows(&values)?.1))?;
        let spread = |entries: &Tensor, vacant: &Tensor| {
            let dims = [used + 1, length(vacant)];
            take(&collect(vacant.dtype(), &dims, elements(entries).chain(elements(vacant)))?, &rows)
        };
        Ok([spread(&keys, &self.reserved[0])?, spread(&values, &no_value)?])
    }

    fn unpack(&self, keys: &Tensor) -> Result<Tensor> {
        if self.key().rank() == 0 {
            return Ok(keys.clone());
        }
        let decode = |key: &Vec<u8>| {
            TensorProto::decode(&key[..]).map_err(|cause| error!(Internal, "{cause}"))?.to_tensor()
        };
        let keys = keys.strings()?.iter().map(decode).collect::<Result<Vec<_>>>()?;
        stack(&keys, &Shape::new(self.key().dtype, &[self.key().element_count()]))
    }
}

/// An integer is its own hash.
fn hash(key: &Tensor) -> u64 {
    let own = |at| key.strings().map_or_else(|_| key.get(at).to_i64() as u64, |it| murmur(&it[at]));
    let combine = |all: u64, next: u64| {
        all ^ next
            .wrapping_add(0x9e37_79b9_7f4a_7800)
            .wrapping_add(all << 10)
            .wrapping_add(all >> 4)
    };
    if length(key) == 1 { own(0) } else { (0..length(key)).map(own).fold(0, combine) }
}
