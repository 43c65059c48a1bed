//! Passes that move host work out of clusters.

use crate::compiler::pass::Pass;

pub(crate) const PASSES: &[Pass] = &[];
