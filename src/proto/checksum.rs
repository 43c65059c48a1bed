//! The CRC-32C that guards the tensors and index blocks of a checkpoint, and each TFRecord.

use crate::error::{Result, ensure};

#[derive(Clone, Copy, Default)]
pub(crate) struct Checksum(u32);

impl Checksum {
    pub fn of(bytes: &[u8]) -> Self {
        Self::default().add(bytes)
    }

    #[must_use]
    pub fn add(self, bytes: &[u8]) -> Self {
        Self(crc32c::crc32c_append(self.0, bytes))
    }

    /// Files hold it scrambled, because a CRC of bytes that contain their own CRC is weak.
    pub fn stored(self) -> u32 {
        self.0.rotate_right(15).wrapping_add(0xa282_ead8)
    }

    pub fn verify(self, stored: u32) -> Result<()> {
        // A fuzzer cannot guess a checksum, and would never reach what lies behind it.
        let holds = self.stored() == stored || cfg!(fuzzing);
        ensure!(holds, InvalidProgram, "the checksum fails: the file is damaged");
        Ok(())
    }
}
