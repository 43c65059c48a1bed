//! Turns bounded dynamic sizes into static shapes and masks.

use super::Lowered;
use crate::error::{Result, bail};

pub(super) fn make_static(_: Lowered) -> Result<Lowered> {
    bail!(Unsupported, "dynamic sizes are not supported")
}
