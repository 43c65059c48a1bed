//! The table of a checkpoint, beside the shards of a partitioned model.

#![no_main]

use std::sync::LazyLock;

use systole::Model;
use systole_fuzz::{accept, file, fixture, load};

static MODEL: LazyLock<Model> = LazyLock::new(|| {
    let folder = fixture("v1_partitioned");
    for shard in ["variables.data-00000-of-00002", "variables.data-00001-of-00002"] {
        file(shard, &std::fs::read(folder.join("variables").join(shard)).unwrap());
    }
    load(&folder).unwrap()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    accept(MODEL.restore_variables(file("variables.index", bytes).with_extension("")));
});
