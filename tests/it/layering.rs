//! Each top-level module imports only from those above it.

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
    "ops",
    "import",
    "compiler",
    "device",
    "runtime",
    "testing",
    "serve",
    "cli",
];

/// What a module must not know, though it comes later in the order.
const HIDDEN: &[(&str, &[&str])] = &[
    ("hlo", &["proto"]),
    ("tpu", &["proto"]),
    ("device", &["ir", "stablehlo", "ops", "import", "compiler"]),
    ("serve", &["hlo", "ir", "stablehlo", "ops", "import", "compiler", "device", "runtime"]),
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
        let text = std::fs::read_to_string(&file).unwrap();
        // Tests may build their cases with anything.
        let is_test = file.iter().any(|part| part == "tests" || part == "tests.rs");
        let code =
            if is_test { "" } else { text.split("#[cfg(test)]\nmod tests {").next().unwrap() };
        for path in code.split("crate::").skip(1) {
            let used = path.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            if rank(used) > rank(module) || hidden.contains(&used) {
                wrong.push(format!("{} uses {used}", file.display()));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}
