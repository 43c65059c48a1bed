//! Assertions and printing.

use std::io::Write;
use std::time::SystemTime;

use super::formatting::{afford_showing, show};
use super::prelude::*;

pub(super) const OPS: &[OpDef] = &[
    single("Print", log)
        .defaults(&[("message", Text("")), ("summarize", Int(3))])
        .stateful()
        .like(0)
        .ignores(&["first_n"]),
    action("PrintV2", print)
        .defaults(&[("output_stream", Text("stderr")), ("end", Text("\n"))])
        .stateful(),
    single("Timestamp", timestamp).stateful().scalar(),
];

pub(in crate::ops) fn assert(op: &Run) -> Result<()> {
    demand!(
        op.tensor(0)?.to_scalar()?.is_nonzero(),
        "assertion failed: {}",
        summaries(op)?.join(" ")
    );
    Ok(())
}

/// The first few elements of each operand but the first.
fn summaries(op: &Run) -> Result<Vec<String>> {
    let limit = usize::try_from(op.int("summarize").unwrap_or(3)).unwrap_or(usize::MAX);
    let summary = |x: &Tensor| {
        afford_showing(x, length(x).min(limit))?;
        let shown: Vec<String> =
            (0..length(x).min(limit)).map(|index| show(x, index, "")).collect();
        Ok(format!("[{}{}]", shown.join(" "), if length(x) > limit { "..." } else { "" }))
    };
    op.rest(1)?.into_iter().map(summary).collect()
}

/// It logs on every run, whatever `first_n` says.
fn log(op: &Run) -> Result<Tensor> {
    writeln!(std::io::stderr(), "{}{}", op.text("message")?, summaries(op)?.concat())?;
    op.tensor(0).cloned()
}

fn print(op: &Run) -> Result<()> {
    let line = [op.string(0)?, op.bytes("end")?].concat();
    match op.text("output_stream")? {
        "stdout" => std::io::stdout().write_all(&line)?,
        file if file.starts_with("file://") => bail!(Unsupported, "ops may not touch files"),
        _ => std::io::stderr().write_all(&line)?,
    }
    Ok(())
}

fn timestamp(_: &Run) -> Result<Tensor> {
    Ok(Tensor::scalar(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64()))
}
