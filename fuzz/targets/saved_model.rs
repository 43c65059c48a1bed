//! A `saved_model.pb`, beside the checkpoint of a model with tables.

#![no_main]

use std::sync::Once;

use systole_fuzz::{exercise, file, fixture};

static SET_UP: Once = Once::new();

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    SET_UP.call_once(|| {
        let shard = "variables/variables.data-00000-of-00001";
        for name in ["assets/vocabulary.txt", "variables/variables.index", shard] {
            file(name, &std::fs::read(fixture("tables").join(name)).unwrap());
        }
    });
    exercise("saved_model.pb", bytes);
});
