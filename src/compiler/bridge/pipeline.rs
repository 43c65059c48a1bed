//! The bridge, as flat lists of passes.

use crate::compiler::pass::Pipeline;

pub(crate) const PIPELINES: &[Pipeline] = &[];
