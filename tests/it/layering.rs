//! Each top-level module imports only from those above it, and so does each of the emulator's.

use std::path::{Path, PathBuf};

const ORDER: &[&str] = &[
    "error",
    "encoding",
    "cancel",
    "tensor",
    "pool",
    "proto",
    "hlo",
    "tpu",
    "ir",
    "stablehlo",
    "mosaic",
    "ops",
    "import",
    "compiler",
    "device",
    "client",
    "runtime",
    "testing",
    "timeline",
    "serve",
    "cli",
];

/// What a module must not know, though it comes later in the order.
const HIDDEN: &[(&str, &[&str])] = &[
    ("hlo", &["proto"]),
    ("tpu", &["proto"]),
    ("device", &["ir", "stablehlo", "mosaic", "ops", "import", "compiler"]),
    ("client", &["ops", "compiler"]),
    (
        "serve",
        &[
            "hlo",
            "ir",
            "stablehlo",
            "mosaic",
            "ops",
            "import",
            "compiler",
            "device",
            "client",
            "runtime",
        ],
    ),
];

/// Data flows one way: a program is scheduled, its kernels are generated, and then it runs.
const EMULATOR_ORDER: &[&str] = &[
    "memory",
    "nest",
    "codegen",
    "call",
    "schedule",
    "run",
    "deferred_updates",
    "buffer",
    "executable",
    "partitioned",
];

#[test]
fn imports_point_one_way() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let rank = |module: &str| ORDER.iter().position(|known| *known == module);
    let mut wrong = Vec::new();
    for file in files_under(&root) {
        let top = file.strip_prefix(&root).unwrap().iter().next().unwrap().to_str().unwrap();
        let module = top.trim_end_matches(".rs");
        if matches!(module, "lib" | "main") {
            continue;
        }
        assert!(rank(module).is_some(), "'{module}' has no place in the order");
        let hidden = HIDDEN.iter().find(|(own, _)| *own == module).map_or(&[][..], |row| row.1);
        for path in code_of(&file).split("crate::").skip(1) {
            let used = path.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            if rank(used) > rank(module) || hidden.contains(&used) {
                wrong.push(format!("{} uses {used}", file.display()));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_emulators_imports_point_one_way() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/device/emulator");
    let rank = |module: &str| EMULATOR_ORDER.iter().position(|known| *known == module);
    let mut wrong = Vec::new();
    for file in files_under(&root) {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let parts = path.iter().map(|part| part.to_str().unwrap());
        let modules = Vec::from_iter(parts.filter(|&part| part != "mod"));
        let Some(&module) = modules.first().filter(|&&module| module != "tests") else { continue };
        assert!(rank(module).is_some(), "'{module}' has no place in the emulator's order");
        let code = code_of(&file).replace(&"super::".repeat(modules.len()), "emulator::");
        for path in code.split("emulator::").skip(1) {
            // What has no rank is an item of the root, which imports everything.
            let used = path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            if rank(used).is_none() || rank(used) > rank(module) {
                wrong.push(format!("{} uses {}", file.display(), path.lines().next().unwrap()));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// Without its tests, which may build their cases with anything.
fn code_of(file: &Path) -> String {
    if file.iter().any(|part| part == "tests" || part == "tests.rs") {
        return String::new();
    }
    let text = std::fs::read_to_string(file).unwrap();
    text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_string()
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}
