//! Hand-declared protobuf messages. Imports only `error` and `tensor`.

pub(crate) mod checksum;
pub(crate) mod cost;
pub(crate) mod example;
#[cfg(feature = "serve")]
pub(crate) mod serving;
pub(crate) mod tensorflow;
pub(crate) mod text;
pub(crate) mod tpu;
pub(crate) mod xla;
