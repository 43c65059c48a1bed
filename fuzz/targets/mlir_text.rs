//! MLIR text, in the TensorFlow dialect or StableHLO.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| systole_fuzz::exercise("model.mlir", bytes));
