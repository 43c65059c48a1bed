//! Passes that gather annotated ops into clusters and free them of resources.

use crate::compiler::pass::Pass;

pub(crate) const PASSES: &[Pass] = &[];
