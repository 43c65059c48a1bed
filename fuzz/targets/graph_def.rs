//! A frozen `GraphDef`, binary or text.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    systole_fuzz::exercise("graph.pb", bytes);
    systole_fuzz::exercise("graph.pbtxt", bytes);
});
