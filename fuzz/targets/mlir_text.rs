//! MLIR text, in the TensorFlow dialect or StableHLO.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

const NUMBERS: &str = "0 1 2 3 4 7 -1 -2 255 65536 2147483647 -2147483648 4294967296 \
                       9223372036854775807 -9223372036854775808";
const TYPES: &str = "i1 i4 i8 ui8 i32 i64 ui64 bf16 f16 f32 f64 complex<f32> !tf_type.string";

fuzz_target!(|bytes: &[u8]| systole_fuzz::exercise("model.mlir", bytes));

// Changed bytes seldom get past the parser, so most mutations change words.
fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mut random = fastrand::Rng::with_seed(seed.into());
    let text = str::from_utf8(&data[..size]).ok().filter(|_| random.u8(..4) > 0);
    match text.and_then(|text| reword(text, &mut random)).filter(|new| new.len() <= max_size) {
        Some(new) => {
            data[..new.len()].copy_from_slice(new.as_bytes());
            new.len()
        }
        None => fuzzer_mutate(data, size, max_size),
    }
});

/// Replaces a number, a type or a value with another, in one place or in all.
fn reword(text: &str, random: &mut fastrand::Rng) -> Option<String> {
    let found = |pattern| {
        Vec::from_iter(
            regex_lite::Regex::new(pattern).unwrap().find_iter(text).map(|it| it.range()),
        )
    };
    let values = found(r"%\w+");
    let (places, choices) = match random.u8(..6) {
        0 => (found(r"[if]\d+>"), TYPES.split(' ').map(|it| format!("{it}>")).collect()),
        1 => (values.clone(), values.into_iter().map(|it| text[it].to_owned()).collect()),
        2 => (found(r"\d+x"), ["", "0x", "1x", "?x", "2x3x", "70x"].map(String::from).to_vec()),
        _ => (found(r"\b\d+\b"), NUMBERS.split(' ').map(String::from).collect::<Vec<_>>()),
    };
    let (place, word) = (random.choice(places)?, random.choice(choices)?);
    Some(match random.bool() {
        true => text.replace(&text[place], &word),
        false => [&text[..place.start], &word, &text[place.end..]].concat(),
    })
}
