//! The runtime, through the public API.

mod compiling;
mod errors;
mod host;
mod replicas;
mod variables;
