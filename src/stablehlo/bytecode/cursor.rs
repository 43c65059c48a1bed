//! The primitives of the format.

use crate::error::{Result, error};

#[derive(Clone, Copy, Default)]
pub(super) struct Cursor<'a> {
    pub rest: &'a [u8],
    /// From the start of the file, which is what alignment refers to.
    offset: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(file: &'a [u8]) -> Self {
        Self { rest: file, offset: 0 }
    }

    /// The next `length` bytes, as a cursor of their own.
    pub fn take(&mut self, length: usize) -> Result<Self> {
        let offset = self.offset;
        let rest = self.rest.split_off(..length);
        let rest =
            rest.ok_or_else(|| error!(InvalidProgram, "the data ends early, after byte {offset}"))?;
        self.offset += length;
        Ok(Self { rest, offset })
    }

    pub fn byte(&mut self) -> Result<u8> {
        Ok(self.take(1)?.rest[0])
    }

    /// The first byte's trailing zeros count the bytes that follow it.
    pub fn unsigned(&mut self) -> Result<u64> {
        let first = self.byte()?;
        let extra = first.trailing_zeros();
        let high = self.take(extra as usize)?.rest.iter().rev();
        let bits =
            high.fold(0, |bits, &byte| bits << 8 | u128::from(byte)) << 8 | u128::from(first);
        Ok((bits >> (extra + 1).min(8)) as u64)
    }

    pub fn signed(&mut self) -> Result<i64> {
        self.unsigned().map(|zigzag| (zigzag >> 1) as i64 ^ -((zigzag & 1) as i64))
    }

    /// A count or an index.
    pub fn size(&mut self) -> Result<usize> {
        self.unsigned().map(|value| usize::try_from(value).unwrap_or(usize::MAX))
    }

    /// A count or an index, with a flag in its lowest bit.
    pub fn flagged(&mut self) -> Result<(usize, bool)> {
        self.size().map(|value| (value >> 1, value & 1 == 1))
    }

    /// The bits of an integer or a float of the given width.
    pub fn bits(&mut self, width: u32) -> Result<u64> {
        if width <= 8 { self.byte().map(u64::from) } else { self.signed().map(|bits| bits as u64) }
    }

    pub fn blob(&mut self) -> Result<Self> {
        self.size().and_then(|length| self.take(length))
    }

    /// A count, and that many items. Each item takes a byte at least, which bounds the memory.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        (0..self.size()?).map(|_| item(self)).collect()
    }

    /// A section's number and contents.
    pub fn section(&mut self) -> Result<(usize, Self)> {
        const IS_ALIGNED: u8 = 0x80;
        let (tag, length) = (self.byte()?, self.size()?);
        if tag & IS_ALIGNED != 0 {
            let alignment = self.size()?.max(1);
            self.take((alignment - self.offset % alignment) % alignment)?;
        }
        Ok((usize::from(tag & !IS_ALIGNED), self.take(length)?))
    }
}
