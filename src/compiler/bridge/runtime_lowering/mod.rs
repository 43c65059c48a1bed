//! The bridge's second phase: turns outlined clusters into compile and execute ops on named devices.

pub(crate) mod devices;

use crate::compiler::pass::Pass;

pub(crate) const PASSES: &[Pass] = &[];
