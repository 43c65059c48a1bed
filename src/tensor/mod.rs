//! Host tensors, their element types and their static shapes. Imports only `error`.

mod allowance;
mod annex;
mod budget;
#[cfg(test)]
pub(crate) mod counting;
mod display;
mod dtype;
mod element;
mod float;
mod scalar;
mod shape;
mod storage;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub(crate) use allowance::{afford, afford_bytes, room, with_allowance};
pub(crate) use budget::{Claim, Hoarder, has_spare_room, register_hoarder};
pub(crate) use dtype::Class;
pub use dtype::DType;
pub use element::Element;
pub(crate) use float::FloatFormat;
pub(crate) use scalar::Scalar;
pub(crate) use shape::{Dims, Shape};
pub(crate) use storage::{Recycler, Storage};

use crate::error::{Result, ensure, error};

/// As much as a protobuf message holds.
const MAX_STRING_BYTES: usize = 2 << 30;
/// A string's `Vec`, and what an allocator adds to its bytes.
const STRING_OVERHEAD: usize = 48;
/// What a tensor takes beside its elements.
const TENSOR_OVERHEAD: usize = 384;

/// An immutable array in row-major order. Clones share their memory.
///
/// ```
/// use systole::Tensor;
///
/// let matrix = Tensor::from_slice(&[2, 2], &[1.0f32, 2.0, 3.0, 4.0])?;
/// assert_eq!(matrix.dims(), [2, 2]);
/// assert_eq!(matrix.as_slice::<f32>()?[3], 4.0);
/// # Ok::<(), systole::Error>(())
/// ```
///
/// Two tensors are equal when their types, dimensions and bits are.
#[derive(Clone)]
pub struct Tensor {
    shape: Shape,
    data: Data,
}

#[derive(Clone)]
enum Data {
    /// The elements are `shape.byte_size()` bytes from `offset`.
    Bytes {
        storage: Arc<Storage>,
        offset: usize,
    },
    Strings(Arc<Strings>),
}

struct Strings {
    items: Vec<Vec<u8>>,
    claim: Claim,
}

impl Tensor {
    /// Copies `values` into a tensor with the given dimensions.
    pub fn from_slice<T: Element>(dims: &[usize], values: &[T]) -> Result<Self> {
        Self::from_bytes(T::DTYPE, dims, T::bytes(values))
    }

    /// Takes over a vector's memory. A launch that the tensor is donated to may write into it.
    ///
    /// A vector that does not start at a multiple of 16 bytes is copied.
    pub fn from_vec<T: Element>(dims: &[usize], values: Vec<T>) -> Result<Self> {
        let shape = shape_of_bytes(T::DTYPE, dims, T::bytes(&values))?;
        if !is_usable_in_place(T::DTYPE, T::bytes(&values)) {
            return Self::from_slice(dims, &values);
        }
        Ok(Self::from_storage(shape, Arc::new(Storage::adopted(values)?), 0))
    }

    /// Wraps the little-endian elements that `owner` holds, such as a mapped file or a request's
    /// body. They are never written, and `owner` is dropped with the last tensor that uses them.
    ///
    /// They are copied if they do not start at a multiple of 16 bytes, are booleans other than 0
    /// and 1, or are numbers narrower than a byte.
    pub fn from_owner(
        dtype: DType,
        dims: &[usize],
        owner: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Result<Self> {
        let storage = Storage::foreign(owner);
        let shape = shape_of_bytes(dtype, dims, storage.bytes())?;
        if !is_usable_in_place(dtype, storage.bytes()) {
            return Self::from_bytes(dtype, dims, storage.bytes());
        }
        Ok(Self::from_storage(shape, Arc::new(storage), 0))
    }

    /// Copies little-endian elements of any numeric type. Any non-zero byte is a true boolean, and
    /// a number narrower than a byte is its byte's low bits.
    pub fn from_bytes(dtype: DType, dims: &[usize], bytes: &[u8]) -> Result<Self> {
        let shape = shape_of_bytes(dtype, dims, bytes)?;
        Self::build(shape, |out: &mut [u8]| {
            out.copy_from_slice(bytes);
            dtype.normalize(out);
        })
    }

    /// Makes a tensor of byte strings. With their bookkeeping, they may take 2 GiB.
    pub fn from_strings<S: Into<Vec<u8>>>(
        dims: &[usize],
        strings: impl IntoIterator<Item = S>,
    ) -> Result<Self> {
        Self::try_from_strings(dims, strings.into_iter().map(|string| Ok(string.into())))
    }

    /// Stops taking from `source` at its first error, or once the strings are too large.
    pub(crate) fn try_from_strings(
        dims: &[usize],
        source: impl Iterator<Item = Result<Vec<u8>>>,
    ) -> Result<Self> {
        let shape = Shape::new(DType::String, dims).checked()?;
        let (count, mut claim) = (shape.element_count(), Claim::default());
        let mut charge = |bytes: usize| {
            let fits = bytes <= MAX_STRING_BYTES - claim.bytes();
            ensure!(fits, ResourceExhausted, "the strings of {shape} take over 2 GiB");
            claim.grow(bytes)
        };
        charge(count.saturating_mul(STRING_OVERHEAD))?;
        let mut strings = allowance::paid_room(count)?;
        for string in source {
            let mut string = string?;
            string.shrink_to_fit();
            charge(string.len())?;
            ensure!(strings.len() < count, InvalidArgument, "too many strings for {shape}");
            strings.push(string);
        }
        ensure!(
            strings.len() == count,
            InvalidArgument,
            "a tensor of shape {shape} takes {count} strings, but {} were given",
            strings.len()
        );
        Self { shape, data: Data::Strings(Arc::new(Strings { items: strings, claim })) }.paid()
    }

    /// Makes a tensor of rank 0.
    pub fn scalar<T: Element>(value: T) -> Self {
        let mut storage = Storage::zeroed(size_of::<T>()).expect("one element fits in memory");
        storage.bytes_mut().copy_from_slice(T::bytes(&[value]));
        Self::from_storage(Shape::scalar(T::DTYPE), Arc::new(storage), 0)
    }

    /// The type of the elements.
    pub fn dtype(&self) -> DType {
        self.shape.dtype
    }

    /// The size of each dimension.
    pub fn dims(&self) -> &[usize] {
        &self.shape.dims
    }

    /// The elements, if they have type `T`.
    pub fn as_slice<T: Element>(&self) -> Result<&[T]> {
        T::view(self.bytes())
            .filter(|_| T::DTYPE == self.dtype())
            .ok_or_else(|| error!(InvalidArgument, "expected {}, got {}", T::DTYPE, self.shape))
    }

    /// The elements of a string tensor.
    pub fn strings(&self) -> Result<&[Vec<u8>]> {
        match &self.data {
            Data::Strings(strings) => Ok(&strings.items),
            Data::Bytes { .. } => {
                Err(error!(InvalidArgument, "expected strings, got {}", self.shape))
            }
        }
    }

    /// The elements as little-endian bytes; empty for a string tensor.
    pub fn bytes(&self) -> &[u8] {
        match &self.data {
            Data::Bytes { storage, offset } => {
                &storage.bytes()[*offset..][..self.shape.byte_size()]
            }
            Data::Strings(_) => &[],
        }
    }

    /// The same elements under other dimensions, without a copy.
    pub fn reshape(&self, dims: &[usize]) -> Result<Self> {
        let shape = Shape::new(self.dtype(), dims).checked()?;
        ensure!(
            shape.element_count() == self.shape.element_count(),
            InvalidArgument,
            "cannot reshape {} to {shape}",
            self.shape
        );
        let data = self.data.clone();
        Ok(Self { shape, data })
    }

    /// Lets `fill` write a new numeric tensor, zeroed at first, as a slice of any plain type.
    pub(crate) fn build<T: bytemuck::Pod>(
        shape: Shape,
        fill: impl FnOnce(&mut [T]),
    ) -> Result<Self> {
        let shape = shape.checked()?;
        ensure!(
            shape.dtype != DType::String,
            InvalidArgument,
            "strings have no fixed-size representation"
        );
        let mut storage = Storage::zeroed(shape.byte_size())?;
        fill(bytemuck::cast_slice_mut(storage.bytes_mut()));
        Self::from_storage(shape, Arc::new(storage), 0).paid()
    }

    /// A kernel may make any number of tensors that are each too small to be counted.
    fn paid(self) -> Result<Self> {
        afford_bytes(self.uncounted_bytes()).map(|()| self)
    }

    /// The memory of its elements, be they numbers or strings.
    pub(crate) fn footprint(&self) -> usize {
        match &self.data {
            Data::Bytes { .. } => self.shape.byte_size(),
            Data::Strings(strings) => strings.claim.bytes(),
        }
    }

    /// The most that it holds unknown to the budget. Whatever collects tensors must claim this.
    pub(crate) fn uncounted_bytes(&self) -> usize {
        TENSOR_OVERHEAD + self.footprint().min(budget::SMALLEST_COUNTED)
    }

    /// Views `storage` from `offset`, which must suit the element type's alignment.
    pub(crate) fn from_storage(shape: Shape, storage: Arc<Storage>, offset: usize) -> Self {
        assert!(offset + shape.byte_size() <= storage.bytes().len());
        let data = Data::Bytes { storage, offset };
        Self { shape, data }
    }

    pub(crate) fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The elements as any plain type of the right width, whatever the dtype.
    pub(crate) fn raw<T: bytemuck::Pod>(&self) -> &[T] {
        bytemuck::cast_slice(self.bytes())
    }

    /// The memory that a numeric tensor shares with its clones and views.
    pub(crate) fn storage(&self) -> Option<&Arc<Storage>> {
        match &self.data {
            Data::Bytes { storage, .. } => Some(storage),
            Data::Strings(_) => None,
        }
    }

    /// The elements for writing in place, if no other tensor shares them.
    pub(crate) fn bytes_mut(&mut self) -> Option<&mut [u8]> {
        match &mut self.data {
            Data::Bytes { storage, offset } => {
                let storage = Arc::get_mut(storage).filter(|storage| storage.is_writable())?;
                Some(&mut storage.bytes_mut()[*offset..][..self.shape.byte_size()])
            }
            Data::Strings(_) => None,
        }
    }

    /// A numeric tensor's bytes from `byte_offset` on, seen as `shape`, without a copy.
    pub(crate) fn view(&self, shape: Shape, byte_offset: usize) -> Option<Self> {
        match &self.data {
            Data::Bytes { storage, offset }
                if byte_offset + shape.byte_size() <= self.shape.byte_size() =>
            {
                Some(Self::from_storage(shape, storage.clone(), offset + byte_offset))
            }
            _ => None,
        }
    }
}

fn shape_of_bytes(dtype: DType, dims: &[usize], bytes: &[u8]) -> Result<Shape> {
    let shape = Shape::new(dtype, dims).checked()?;
    ensure!(
        bytes.len() == shape.byte_size(),
        InvalidArgument,
        "a tensor of shape {shape} takes {} bytes, but {} were given",
        shape.byte_size(),
        bytes.len()
    );
    Ok(shape)
}

fn is_usable_in_place(dtype: DType, bytes: &[u8]) -> bool {
    bytes.as_ptr().addr().is_multiple_of(storage::LEAST_ALIGNMENT)
        && dtype != DType::String
        && (dtype.bits() >= 8 || dtype == DType::Bool && bytes.iter().all(|&byte| byte <= 1))
}

impl PartialEq for Tensor {
    fn eq(&self, other: &Self) -> bool {
        self.shape == other.shape
            && match (&self.data, &other.data) {
                (Data::Strings(ours), Data::Strings(theirs)) => ours.items == theirs.items,
                _ => std::ptr::eq(self.bytes(), other.bytes()) || self.bytes() == other.bytes(),
            }
    }
}

impl Eq for Tensor {}

impl Hash for Tensor {
    /// Reads only a prefix, so that hashing a weight matrix stays cheap.
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.shape.hash(state);
        match &self.data {
            Data::Strings(strings) => strings.items.first().hash(state),
            Data::Bytes { .. } => self.bytes().chunks(256).next().hash(state),
        }
    }
}

impl fmt::Debug for Tensor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tensor({})", self.shape)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Some bytes of a tensor, which starts on a cache line.
    struct Window(Tensor, std::ops::Range<usize>);

    impl AsRef<[u8]> for Window {
        fn as_ref(&self) -> &[u8] {
            &self.0.bytes()[self.1.clone()]
        }
    }

    #[test]
    fn a_vector_is_taken_over() {
        let values = vec![1.5f32; 1000];
        let address = values.as_ptr();
        let mut tensor = Tensor::from_vec(&[10, 100], values).unwrap();
        assert_eq!(tensor.as_slice::<f32>().unwrap().as_ptr(), address);
        assert!(tensor.bytes_mut().is_some());
        assert!(Tensor::from_vec(&[3], vec![1, 2]).is_err());
        assert_eq!(Tensor::from_vec::<u8>(&[0], Vec::new()).unwrap().dims(), [0]);
    }

    #[test]
    fn foreign_memory_is_wrapped_and_never_written() {
        let whole = Tensor::from_slice(&[6], &[0, 1, 2, 3, 4, 5]).unwrap();
        let mut wrapped = Tensor::from_owner(DType::I32, &[2], Window(whole.clone(), 16..24));
        let tensor = wrapped.as_mut().unwrap();
        assert_eq!(tensor.bytes().as_ptr(), whole.bytes()[16..].as_ptr());
        assert!(tensor.bytes_mut().is_none());
        drop(wrapped);
        assert_eq!(Arc::strong_count(whole.storage().unwrap()), 1);
    }

    #[test]
    fn foreign_memory_that_kernels_could_not_read_is_copied() {
        let whole = Tensor::from_slice(&[5], &[7u8, 0, 0, 0, 1]).unwrap();
        let wrap = |dtype, dims, range| {
            Tensor::from_owner(dtype, dims, Window(whole.clone(), range)).unwrap()
        };
        assert_eq!(wrap(DType::I32, &[], 1..5), Tensor::scalar(1 << 24));
        assert_eq!(wrap(DType::Bool, &[2], 0..2).as_slice::<bool>().unwrap(), [true, false]);
    }
}
