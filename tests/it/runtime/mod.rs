//! The runtime, through the public API.

mod batching;
mod compiling;
mod concurrency;
mod errors;
mod host;
mod replicas;
mod variables;
