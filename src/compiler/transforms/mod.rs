//! Passes that know nothing of TPUs.

pub(crate) mod values;

use crate::compiler::pass::Pass;

pub(crate) const PASSES: &[Pass] = &[];
