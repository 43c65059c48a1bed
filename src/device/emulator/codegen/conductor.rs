//! A function that takes the steps of a loop: it runs kernels, copies and branches by itself.

use super::KernelId;

/// Like a kernel, it takes an array of words. The steps name them by their indices.
pub(crate) struct Conductor {
    pub steps: Vec<ConductorStep>,
}

impl Conductor {
    /// The word that says at which step to start, and then at which it stopped.
    pub const POSITION: usize = 0;
    /// The word that counts down the jumps backward. It stops at the one that leaves zero.
    pub const TURNS: usize = 1;
    pub const FIRST_FREE_WORD: usize = 2;
}

pub(crate) enum ConductorStep {
    Kernels(Vec<KernelUse>),
    /// Stops, so that the caller can take this step and then start at the next.
    Yield,
    /// From the address in a word to that in the next.
    Copy {
        word: usize,
        bytes: usize,
    },
    Jump(usize),
    /// Jumps to the target that the scalar at a word's address selects, or else to the last.
    Branch {
        word: usize,
        is_bool: bool,
        targets: Vec<usize>,
    },
}

pub(crate) struct KernelUse {
    pub kernel: KernelId,
    /// Holds its entry. Its arguments follow.
    pub word: usize,
    /// Whether it has so few points that calling it would cost more than wider vectors gain.
    pub is_inlined: bool,
}
