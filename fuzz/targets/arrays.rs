//! An npz, npy or safetensors file.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in ["x.npz", "x.npy", "x.safetensors"] {
        systole_fuzz::accept(systole::read_arrays(systole_fuzz::file(name, bytes)));
    }
});
