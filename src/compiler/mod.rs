//! Passes over `ir`, and the lowering of clusters to `hlo`.
//! It never imports `device` or `runtime`: topology arrives as plain data.

pub(crate) mod analysis;
pub(crate) mod bridge;
pub(crate) mod lower;
pub(crate) mod pass;
pub(crate) mod transforms;
