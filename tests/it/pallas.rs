//! Pallas kernels. `tools/pallas_cases` recorded them with each JAX release, and NumPy's answers.

use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use systole::testing::assert_close;
use systole::{Generation, Model, Options, Precision, Result, Runtime, Tensor, read_arrays};

use crate::programs::options;

const RELEASES: [&str; 2] = ["0.10.2", "0.12.2"];

type Arrays = Vec<(String, Tensor)>;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pallas")
}

fn load(options: Options, release: &str, name: &str) -> Model {
    let path = folder().join(release).join(name).with_extension("mlirbc");
    Runtime::new(options).unwrap().load(path).unwrap()
}

/// The arguments and the results.
fn arrays(name: &str) -> (Arrays, Arrays) {
    let arrays = read_arrays(folder().join(name).with_extension("npz")).unwrap();
    arrays.into_iter().partition(|(name, _)| name.starts_with("arg"))
}

fn first_result(model: &Model, inputs: Arrays) -> Result<Tensor> {
    Ok(model.function("main")?.call(inputs)?["result0"].clone())
}

fn errors(release: &str) -> serde_json::Map<String, serde_json::Value> {
    serde_json::from_slice(&std::fs::read(folder().join(format!("{release}.json"))).unwrap())
        .unwrap()
}

fn check_sound_kernels(release: &str, options: Options) {
    let files = folder().join(release).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut names = Vec::from_iter(files.map(|it| it.file_stem().unwrap().display().to_string()));
    names.retain(|name| !errors(release).contains_key(name));
    assert!(names.len() > 10);
    for name in names {
        println!("{name}");
        let (inputs, expected) = arrays(&name);
        let function = load(options.clone(), release, &name).function("main").unwrap();
        let outputs = function.call(inputs).unwrap();
        expected.iter().for_each(|(name, it)| assert_close(&outputs[name.as_str()], it, 0.0, 0.0));
    }
}

/// A kernel as the text of a module, as a plugin would be given it.
fn exported(name: &str) -> String {
    let function = load(Options::default(), RELEASES[0], name).function("main").unwrap();
    function.to_stablehlo(arrays(name).0).unwrap().remove(0).1
}

/// The same text, with other bytes for the kernel's module.
fn with_body(text: &str, edit: impl FnOnce(Vec<u8>) -> Vec<u8>) -> String {
    let body = text.split(r"\22").find(|piece| piece.starts_with("TUzvUg")).unwrap();
    text.replace(body, &STANDARD.encode(edit(STANDARD.decode(body).unwrap())))
}

fn run_text(text: &str, name: &str) -> Result<Tensor> {
    first_result(&Runtime::new(Options::default())?.load_text(text)?, arrays(name).0)
}

#[test]
fn sound_kernels_give_numpys_answers() {
    RELEASES.iter().for_each(|release| check_sound_kernels(release, Options::default()));
}

#[test]
fn strict_mode_finds_nothing_in_sound_kernels() {
    check_sound_kernels(RELEASES[1], options(|it| it.strict = true));
}

#[test]
fn each_bug_is_named_with_its_line_and_its_step() {
    let cases = RELEASES.map(|release| errors(release).into_iter().map(move |it| (release, it)));
    assert!(cases.iter().all(|cases| cases.len() > 10));
    for (release, (name, error)) in cases.into_iter().flatten() {
        let model = load(options(|it| it.strict = error["strict"] == true), release, &name);
        let message = first_result(&model, arrays(&name).0).expect_err(&name).to_string();
        assert!(message.contains(error["text"].as_str().unwrap()), "{release} {name}: {message}");
    }
}

#[test]
fn memory_that_was_never_written_holds_nans() {
    let name = "sum_never_started";
    let sums = first_result(&load(Options::default(), RELEASES[0], name), arrays(name).0).unwrap();
    assert!(sums.as_slice::<f32>().unwrap().iter().all(|sum| sum.is_nan()));
}

#[test]
fn the_limit_on_vmem_is_the_generations() {
    let report = |generation| {
        let model = load(Options::default(), RELEASES[0], "too_much_vmem");
        model.inspect("main", Arrays::new(), generation).unwrap()
    };
    assert!(report(Generation::V4).refusals()[0].contains("but a v4 core has 16.00 MiB"));
    assert!(report(Generation::V5p).refusals()[0].contains("but a v5p core has 64.00 MiB"));
}

#[test]
fn inspect_shows_the_grid_and_the_memories() {
    let report = |name| {
        let model = load(Options::default(), RELEASES[1], name);
        model.inspect("main", Arrays::new(), Generation::V5e).unwrap()
    };
    // Two copies of blocks of 4, 64 and 4 KiB, and 4 KiB of scratch.
    let product = report("blocked_product");
    assert!(product.would_run(), "{product}");
    assert!(
        product.to_string().contains("kernel: grid (3, 2, 2), VMEM 148.00 KiB of 128.00 MiB"),
        "{product}"
    );
    let json: serde_json::Value =
        serde_json::from_str(&report("prefetched_blocks_in_place").to_json()).unwrap();
    let kernel = &json["clusters"][0]["kernels"][0];
    assert_eq!((&kernel["grid"], &kernel["smem_bytes"]), (&serde_json::json!([null]), &12.into()));
}

#[test]
fn products_round_as_the_precision_says() {
    let first = |precision| {
        let just_over_one = Tensor::from_vec(&[20, 256], vec![1.0 + 1.0 / 1024.0_f32; 20 * 256]);
        let ones = Tensor::from_vec(&[256, 130], vec![1.0_f32; 256 * 130]);
        let inputs = vec![("arg0".into(), just_over_one.unwrap()), ("arg1".into(), ones.unwrap())];
        let model = load(options(|it| it.precision = precision), RELEASES[0], "blocked_product");
        first_result(&model, inputs).unwrap().as_slice::<f32>().unwrap()[0]
    };
    assert_eq!((first(Precision::Tpu), first(Precision::default())), (256.0, 256.25));
}

#[test]
fn an_exported_module_holds_the_kernel_as_it_was_written() {
    let name = "copies_of_dynamic_size";
    let (text, file) =
        (exported(name), folder().join(RELEASES[0]).join(name).with_extension("mlirbc"));
    with_body(&text, |body| {
        let original = String::from_utf8_lossy(&std::fs::read(file).unwrap()).into_owned();
        assert!(original.contains(&format!("\"{}\"", STANDARD.encode(&body))));
        body
    });
    assert_eq!(run_text(&text, name).unwrap(), arrays(name).1[0].1);
}

#[test]
fn what_is_unknown_is_refused_by_name() {
    let name = "inner_pipeline";
    let text = exported(name);
    let refusal = |text: &str| run_text(text, name).unwrap_err().to_string();
    let renamed = |old: &[u8], new: &[u8]| {
        refusal(&with_body(&text, |mut body| {
            let at = body.windows(old.len()).position(|window| window == old).unwrap();
            body[at..at + new.len()].copy_from_slice(new);
            body
        }))
    };
    assert!(renamed(b"arith.mulf", b"arith.mule").contains("arith.mule: this op is not supported"));
    assert!(
        renamed(b"fastmath\0", b"slowmath").contains("the attribute 'slowmath' is not supported")
    );
    // The bytecode spells an integer attribute as 0x11, its type, and `4 * value + 1`.
    let newer = with_body(&text, |mut body| {
        let at = body.windows(3).position(|it| (it[0], it[2]) == (0x11, 4 * 11 + 1)).unwrap();
        body[at + 2] = 4 * 24 + 1;
        body
    });
    assert!(refusal(&newer).contains("Mosaic 24 is too new"));
    let sparse = text.replace(
        r"{\22custom_call",
        r"{\22device_type\22: \22DEVICE_TYPE_SPARSECORE\22, \22custom_call",
    );
    assert!(refusal(&sparse).contains("SparseCore kernels are not supported"));
}

#[test]
fn a_damaged_kernel_never_panics() {
    let name = "copies_of_dynamic_size";
    let (text, mut random) = (exported(name), fastrand::Rng::with_seed(1));
    for _ in 0..200 {
        let damaged = with_body(&text, |mut body| {
            let at = random.usize(..body.len());
            body[at] ^= 1 << random.u8(..8);
            body
        });
        let model = Runtime::new(Options::default()).unwrap().load_text(&damaged).unwrap();
        if let Err(error) = model.inspect("main", Arrays::new(), Generation::V5e) {
            assert_ne!(error.kind(), systole::ErrorKind::Internal, "{error}");
        }
    }
}
