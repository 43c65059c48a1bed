//! The body of a REST or gRPC request, to each signature of a model.

#![no_main]

use std::sync::LazyLock;
use std::time::Instant;

use systole::Model;
use systole_fuzz::{TIME_TO_RUN, accept, fixture, load};

static MODEL: LazyLock<Model> = LazyLock::new(|| load(&fixture("endpoints")).unwrap());

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    for name in MODEL.function_names() {
        let function = MODEL.function(name).unwrap().with_deadline(Instant::now() + TIME_TO_RUN);
        for outcome in systole::fuzzing::answer(&function, body) {
            accept(outcome);
        }
    }
});
