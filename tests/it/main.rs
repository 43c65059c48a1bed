//! Tests of the library and the command, as one binary.

mod arrays;
mod checkpoints;
mod command;
mod compile;
mod decoding;
mod devices;
mod embedding;
mod embedding_engine;
mod exports;
mod faults;
mod fidelity;
mod filecheck;
mod inspect;
mod layering;
#[cfg(target_os = "linux")]
mod limits;
mod manual;
mod meaning;
mod models;
mod numerics;
mod opt;
mod optimizers;
mod outside;
mod pallas;
mod passes;
mod programs;
mod reports;
mod runtime;
#[cfg(feature = "serve")]
mod serve;
mod stablehlo;
