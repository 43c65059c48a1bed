//! Writes docs/ops.md from the table. `UPDATE_DOCS=1 cargo test --lib documentation` refreshes it.

use std::collections::BTreeSet;

use super::families::FAMILIES;
use super::{OpDef, SizeRule, all};

const INTRODUCTION: &str = "\
# Supported ops

This page is generated from the table in `src/ops`. Each op below is compiled for a core, and also
runs on the host, unless it is listed under *Host only*. Inside a cluster, such an op needs outside
compilation or soft placement.

- `Reshape` (1) means that operand 1, counted from 0, must be known at compile time: a constant, a
  shape, or an input. A cluster is compiled again for each new value of such an input.
- An op marked † has a result whose size depends on data. Compiled, the result has room for the most
  elements that there could be.
- An op marked ‡ has no rule for such [dynamic sizes](fidelity.md#dynamic-sizes). It fails, naming
  the node, unless every axis of its operands is full.
- On a core, XLA's rules hold: indices are clamped, integer division by zero gives -1, and assertions
  are dropped. On the host, these are errors, as in TensorFlow.
";

#[test]
fn the_page_of_ops_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/ops.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, page()).unwrap();
    }
    let is_current = std::fs::read_to_string(path).is_ok_and(|text| text == page());
    assert!(is_current, "run `UPDATE_DOCS=1 cargo test --lib documentation`");
}

#[test]
fn no_op_has_two_rows() {
    let mut seen = BTreeSet::new();
    let repeated: Vec<&str> =
        all().map(|row| row.name).filter(|name| !seen.insert(*name)).collect();
    assert_eq!(repeated, [""; 0]);
}

fn page() -> String {
    let mut page = INTRODUCTION.to_string();
    for family in FAMILIES {
        page += &section(family.title, family.ops.iter().filter(|row| row.lowering.is_some()));
    }
    page + &section("Host only", all().filter(|row| row.lowering.is_none() && row.kernel.is_some()))
        + &section("Datasets, on the host", super::host::datasets::OPS.iter())
}

fn section<'t>(title: &str, rows: impl Iterator<Item = &'t OpDef>) -> String {
    let entries: BTreeSet<String> = rows.filter(|row| !row.name.contains('.')).map(entry).collect();
    let mut lines: Vec<String> = Vec::new();
    for entry in entries {
        match lines.last_mut() {
            Some(line) if line.len() + entry.len() < 98 => *line += &format!(", {entry}"),
            _ => lines.push(entry),
        }
    }
    if lines.is_empty() {
        String::new()
    } else {
        format!("\n## {title}\n\n{}\n", lines.join(",\n"))
    }
}

fn entry(row: &OpDef) -> String {
    const MANY: usize = 100;
    let positions: Vec<usize> = row.required_constants(MANY).collect();
    let constants = match positions[..] {
        [] => String::new(),
        [last] if last == MANY - 1 => " (last)".into(),
        _ if positions.len() == MANY / 2 => " (first half)".into(),
        _ => format!(" ({})", Vec::from_iter(positions.iter().map(usize::to_string)).join(", ")),
    };
    let result = if row.has_dynamic_result { "†" } else { "" };
    let rule = if row.lowering.is_some() && row.size_rule == SizeRule::None { "‡" } else { "" };
    format!("`{}`{constants}{result}{rule}", row.name)
}
