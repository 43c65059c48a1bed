//! Hand-declared protobuf messages. Imports only `error` and `tensor`.

pub(crate) mod example;
pub(crate) mod tensorflow;
pub(crate) mod text;
pub(crate) mod tpu;
pub(crate) mod xla;
