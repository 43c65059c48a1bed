//! Holds each row against TensorFlow's definition of its op. An attribute that the row obeys, or
//! that the op cannot go without, must be seen to be read by each piece of code that runs the op.

use super::clustering::{OP_BY_OP, models, run_model, runtime};
use super::{Case, cases};
use crate::compiler::lower::Semantics;
use crate::error::Result;
use crate::import::claims::{definition, is_default, unclaimed_attributes};
use crate::ir::{Reads, reads_of};
use crate::ops::{self, OpDef};

#[test]
fn every_attribute_is_read_or_ignored_or_refused() {
    let Seen { lowerings, kernels, passes } = Seen::in_all_cases();
    let mut faults = Vec::new();
    for row in ops::all() {
        let has_kernel = row.kernel.or(row.fallback).is_some();
        let has_code = has_kernel || row.lowering.is_some();
        // The planner runs the kernel that makes a shared table, once for the model.
        let is_shared = attributes(row).any(|(name, _)| name == "shared_name");
        let readers = [
            ("its lowering", &lowerings, row.lowering.is_some()),
            ("its kernel", if is_shared { &passes } else { &kernels }, has_kernel),
            ("any pass", &passes, !has_code),
        ];
        for (name, is_required) in attributes(row) {
            let (is_obeyed, is_ignored) = (row.obeys_attribute(name), row.ignores_attribute(name));
            for (reader, reads, _) in readers.iter().filter(|(.., runs)| *runs) {
                let must_read = match is_ignored {
                    true => is_obeyed && *reader == "its kernel",
                    false => is_obeyed || is_required,
                };
                let fault = match is_among(reads, row, name) {
                    false if must_read => "is not read by",
                    true if has_code && !(is_obeyed || is_ignored || is_required) => {
                        "is missing from the row, but read by"
                    }
                    _ => continue,
                };
                faults.push(format!("{}: '{name}' {fault} {reader}", row.name));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_docs_list_every_attribute_that_is_refused() {
    let page = include_str!("../../../docs/models.md");
    let mut unlisted = Vec::new();
    for row in ops::all() {
        let line = page.lines().find(|line| line.starts_with(&format!("| `{}` |", row.name)));
        for (name, is_required) in attributes(row) {
            let is_claimed =
                is_required || row.obeys_attribute(name) || row.ignores_attribute(name);
            if is_claimed == line.is_some_and(|line| line.contains(&format!("`{name}`"))) {
                unlisted.push((row.name, name));
            }
        }
    }
    assert!(unlisted.is_empty(), "the rows and docs/models.md disagree about {unlisted:?}");
}

#[test]
fn rows_have_tensorflows_defaults() {
    let mut faults = Vec::new();
    for row in ops::all() {
        for declared in definition(row.name).map_or(&[][..], |definition| &definition.attr) {
            let (name, Some(default)) = (&declared.name, &declared.default_value) else { continue };
            let is_right = match row.default_of(name) {
                Some(own) => is_default(&own, default),
                // Without a default in its row, a flag reads as false.
                None => !(row.obeys_attribute(name) && is_default(&true.into(), default)),
            };
            faults.extend((!is_right).then(|| format!("{}: '{name}'", row.name)));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_case_has_an_attribute_that_a_call_would_refuse() {
    let refusals = Vec::from_iter(cases("").iter().flat_map(|case| {
        unclaimed_attributes(&case.module).into_iter().map(|it| format!("{}: {it}", case.title))
    }));
    assert!(refusals.is_empty(), "{}", refusals.join("\n"));
}

/// Those of the op's attributes that its operands and results do not already tell, and whether
/// it cannot go without each. Where TensorFlow defines no such op, they are the row's own.
fn attributes(row: &'static OpDef) -> impl Iterator<Item = (&'static str, bool)> {
    let definition = definition(row.name);
    let defined = definition.into_iter().flat_map(|definition| {
        let own = definition.attr.iter().filter(|attr| !definition.describes_argument(&attr.name));
        let own = own.map(|attr| (&*attr.name, attr.default_value.is_none()));
        // Regions stand in for the attributes that name functions.
        own.filter(|&(_, is_required)| !is_required || definition.name == row.name)
    });
    defined
        .chain(row.obeyed_attributes().filter(move |_| definition.is_none()).map(|it| (it, false)))
}

fn is_among(reads: &Reads, row: &OpDef, attribute: &str) -> bool {
    let mut ops = vec![format!("tf.{}", row.name), row.name.to_owned()];
    if row.name == "TPUReplicateMetadata" {
        // Its cluster takes over its attributes.
        ops.extend(["tf_device.cluster", "tf_device.cluster_func"].map(String::from));
    }
    ops.into_iter().any(|op| reads.contains(&(op, attribute.to_owned())))
}

/// The reads of each kind of code, kept apart so that one cannot stand in for another.
#[derive(Default)]
struct Seen {
    lowerings: Reads,
    kernels: Reads,
    /// Also of the planner, which carries out the ops that have no code in their rows.
    passes: Reads,
}

impl Seen {
    fn in_all_cases() -> Self {
        let mut seen = Self::default();
        for case in cases("") {
            for semantics in [Semantics::Host, Semantics::Xla] {
                seen.lowerings.extend(reads_of(|| case.lower_on(&case.inputs()[0], semantics)));
            }
            if case.attribute("on_kernels").is_some()
                || case.sites().any(|site| site.kernel().is_some())
            {
                // Some cases are meant to fail, and have read their attributes by then.
                drop(seen.watch_kernels(&case));
            }
        }
        models().for_each(|folder| seen.passes.extend(reads_of(|| run_model(&folder, OP_BY_OP))));
        for program in include_str!("system.mlir").split("// -----") {
            let model = runtime(OP_BY_OP).unwrap().load_text(program).unwrap();
            seen.passes.extend(reads_of(|| model.function("main")));
        }
        seen
    }

    fn watch_kernels(&mut self, case: &Case) -> Result<()> {
        let model = runtime(OP_BY_OP)?.load_text(&case.text)?;
        self.passes.extend(reads_of(|| model.function("main")));
        let inputs = case.inputs().concat();
        self.kernels.extend(reads_of(|| super::clustering::call(&model, &inputs)));
        Ok(())
    }
}
