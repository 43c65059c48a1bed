//! A StableHLO portable artifact, alone or in a `jax.export` file.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| systole_fuzz::exercise("model.mlirbc", bytes));
