//! The shapes that recur in `pjrt_c_api.h`.

use std::ffi::{c_int, c_void};
use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::ops::Deref;

/// How most structures begin. A caller may leave the list of extensions unset.
#[repr(C)]
#[derive(Clone, Copy)]
pub(crate) struct Header {
    /// It tells which fields the structure's writer knew.
    pub size: usize,
    extensions: Unread<1>,
}

/// Words that mean nothing to this plugin, and may be uninitialized.
pub(crate) type Unread<const WORDS: usize> = MaybeUninit<[usize; WORDS]>;

impl Header {
    pub const fn of<T>() -> Self {
        Self { size: size_of::<T>(), extensions: MaybeUninit::new([0]) }
    }
}

/// A pointer and then a length: `&[T]` as C passes it.
#[repr(C)]
pub(crate) struct Slice<'a, T> {
    start: *const T,
    length: usize,
    lender: PhantomData<&'a [T]>,
}

/// The same, with the length first.
#[repr(C)]
pub(crate) struct Counted<'a, T> {
    length: usize,
    start: *const T,
    lender: PhantomData<&'a [T]>,
}

/// A pointer to items whose number is given elsewhere.
#[repr(transparent)]
pub(crate) struct Items<'a, T>(*const T, PhantomData<&'a [T]>);

pub(crate) type Text<'a> = Slice<'a, u8>;

impl<'a, T> Items<'a, T> {
    /// # Safety
    /// There must be at least `count` items.
    pub unsafe fn take(self, count: usize) -> &'a [T] {
        // SAFETY: the caller vouches for the count, and only an empty list may be null.
        if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(self.0, count) } }
    }
}

impl<T> Clone for Items<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Items<'_, T> {}

impl<T> Slice<'_, T> {
    /// # Safety
    /// There must be that many items, for as long as the slice is used.
    pub unsafe fn from_parts(start: *const T, length: usize) -> Self {
        Self { start, length, lender: PhantomData }
    }
}

impl<T> Deref for Slice<'_, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: it was made of a Rust slice, or by a caller that keeps the C API's contract.
        unsafe { Items(self.start, PhantomData).take(self.length) }
    }
}

impl<'a, T> From<&'a [T]> for Slice<'a, T> {
    fn from(items: &'a [T]) -> Self {
        Self { start: items.as_ptr(), length: items.len(), lender: PhantomData }
    }
}

impl<'a, T> From<&'a [T]> for Counted<'a, T> {
    fn from(items: &'a [T]) -> Self {
        Self { start: items.as_ptr(), length: items.len(), lender: PhantomData }
    }
}

impl<'a, T> From<&'a [T]> for Items<'a, T> {
    fn from(items: &'a [T]) -> Self {
        Self(items.as_ptr(), PhantomData)
    }
}

impl<'a> From<&'a str> for Text<'a> {
    fn from(text: &'a str) -> Self {
        text.as_bytes().into()
    }
}

// SAFETY: it is a shared slice.
unsafe impl<T: Sync> Send for Slice<'_, T> {}
// SAFETY: likewise.
unsafe impl<T: Sync> Sync for Slice<'_, T> {}

/// Bytes that the caller frees.
#[repr(C)]
pub(crate) struct Serialized {
    start: *const u8,
    length: usize,
    owner: Box<Owner>,
    free: extern "C" fn(Box<Owner>),
}

/// C sees it through one pointer.
struct Owner(Vec<u8>);

impl From<Vec<u8>> for Serialized {
    fn from(bytes: Vec<u8>) -> Self {
        extern "C" fn free(_: Box<Owner>) {}
        let owner = Box::new(Owner(bytes));
        Self { start: owner.0.as_ptr(), length: owner.0.len(), owner, free }
    }
}

/// An attribute, an option or a statistic.
#[repr(C)]
pub(crate) struct NamedValue<'a> {
    header: Header,
    name: Text<'a>,
    kind: c_int,
    value: Value,
    length: usize,
}

#[repr(C)]
union Value {
    pointer: *const c_void,
    integer: i64,
    float: f32,
}

// SAFETY: all that it points to is shared and immutable.
unsafe impl Send for NamedValue<'_> {}
// SAFETY: likewise.
unsafe impl Sync for NamedValue<'_> {}

impl<'a> NamedValue<'a> {
    const INTEGER: c_int = 1;
    const INTEGERS: c_int = 2;
    const FLOAT: c_int = 3;

    pub fn integer(name: &'a str, integer: i64) -> Self {
        Self::new(name, Self::INTEGER, Value { integer }, 1)
    }

    pub fn integers(name: &'a str, integers: &'a [i64]) -> Self {
        Self::new(name, Self::INTEGERS, Value { pointer: integers.as_ptr().cast() }, integers.len())
    }

    pub fn float(name: &'a str, float: f32) -> Self {
        Self::new(name, Self::FLOAT, Value { float }, 1)
    }

    fn new(name: &'a str, kind: c_int, value: Value, length: usize) -> Self {
        Self { header: Header::of::<Self>(), name: name.into(), kind, value, length }
    }

    /// Its value, if it is an integer with this name.
    pub fn integer_named(&self, name: &str) -> Option<i64> {
        let is_match = *self.name == *name.as_bytes() && self.kind == Self::INTEGER;
        // SAFETY: the kind says which field is set.
        if is_match { Some(unsafe { self.value.integer }) } else { None }
    }
}
