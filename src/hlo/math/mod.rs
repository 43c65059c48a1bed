//! Functions that are compositions of primitive ops, shared by TensorFlow's ops and CHLO's.

mod random;

pub(crate) use random::*;
