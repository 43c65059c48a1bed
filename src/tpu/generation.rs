//! The chips.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result, error};

/// A generation of TPU. It parses from, and prints as, its name in lower case.
///
/// ```
/// let generation: systole::Generation = "v5e".parse()?;
/// assert_eq!(generation.hbm_bytes() >> 30, 15);
/// # Ok::<(), systole::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Generation {
    /// A chip is two cores.
    V2,
    /// A chip is two cores.
    V3,
    /// A chip's two TensorCores count as one core.
    V4,
    /// A chip is one core.
    #[default]
    V5e,
    /// A chip's two TensorCores count as one core.
    V5p,
    /// A chip is one core.
    V6e,
}

struct Chip {
    name: &'static str,
    cores: f64,
    /// For each core, as the TPU's compiler reports it. That is less than the nominal size.
    hbm_bytes: usize,
    /// The published peak, in bf16.
    teraflops: f64,
    hbm_gigabytes_per_second: f64,
}

impl Generation {
    pub(crate) const ALL: [Self; 6] =
        [Self::V2, Self::V3, Self::V4, Self::V5e, Self::V5p, Self::V6e];

    /// The memory that the programs of one core may use.
    pub fn hbm_bytes(self) -> usize {
        self.chip().hbm_bytes
    }

    /// The vector memory of a TensorCore, as JAX 0.10.2 lists it.
    pub(crate) fn vmem_bytes(self) -> usize {
        match self {
            Self::V2 | Self::V3 | Self::V4 => 16 << 20,
            Self::V5p => 64 << 20,
            Self::V5e | Self::V6e => 128 << 20,
        }
    }

    /// Its scalar memory, likewise.
    pub(crate) fn smem_bytes(self) -> usize {
        if matches!(self, Self::V2 | Self::V3) { 16 << 10 } else { 1 << 20 }
    }

    /// Of one core.
    pub(super) fn flops_per_second(self) -> f64 {
        self.chip().teraflops * 1e12 / self.chip().cores
    }

    /// Of one core.
    pub(super) fn bytes_per_second(self) -> f64 {
        self.chip().hbm_gigabytes_per_second * 1e9 / self.chip().cores
    }

    fn chip(self) -> Chip {
        let (name, cores, hbm_bytes, teraflops, hbm_gigabytes_per_second) = match self {
            Self::V2 => ("v2", 2.0, 8_034_172_928, 46.0, 716.0),
            Self::V3 => ("v3", 2.0, 16_624_107_520, 123.0, 900.0),
            Self::V4 => ("v4", 1.0, 32_745_971_712, 275.0, 1200.0),
            Self::V5e => ("v5e", 1.0, 16_909_334_528, 197.0, 819.0),
            Self::V5p => ("v5p", 1.0, 102_803_437_568, 459.0, 2765.0),
            Self::V6e => ("v6e", 1.0, 33_550_235_648, 918.0, 1638.0),
        };
        Chip { name, cores, hbm_bytes, teraflops, hbm_gigabytes_per_second }
    }
}

impl fmt::Display for Generation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.chip().name)
    }
}

impl FromStr for Generation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let found = Self::ALL.into_iter().find(|generation| generation.chip().name == text);
        let names = || Self::ALL.map(|generation| generation.chip().name).join(", ");
        found.ok_or_else(|| error!(InvalidArgument, "expected one of {}, got '{text}'", names()))
    }
}
