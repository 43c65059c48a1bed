//! Tests of the library and the command, as one binary.

mod filecheck;
mod passes;
