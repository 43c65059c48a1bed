//! Passes that know nothing of TPUs.

use crate::compiler::pass::Pass;

pub(crate) const PASSES: &[Pass] = &[];
