//! Tests of the library and the command, as one binary.

mod command;
mod filecheck;
mod layering;
mod meaning;
mod opt;
mod outside;
mod passes;
mod programs;
mod runtime;
mod stablehlo;
