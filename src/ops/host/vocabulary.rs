//! Filling a table from a vocabulary file. The importer has read the model's assets already.

use super::prelude::*;
use super::strings::parse_element;
use super::tables::table;

pub(super) const OPS: &[OpDef] = &[action("InitializeTableFromTextFileV2", initialize)
    .defaults(&[("vocab_size", Int(-1)), ("delimiter", Text("\t")), ("offset", Int(0))])];

/// Column numbers that stand for something else.
const LINE_NUMBER: i64 = -1;
const WHOLE_LINE: i64 = -2;

fn initialize(op: &Run) -> Result<()> {
    let (table, name) = (table(op)?, String::from_utf8_lossy(op.string(1)?));
    let assets = op.module.attr(op.module.root(), "systole.assets");
    let Some(text) = assets.and_then(|assets| assets.as_dictionary()?.get(&name)?.as_bytes())
    else {
        bail!(
            Unsupported,
            "ops may not touch files, and {name:?} is not one of the model's assets"
        );
    };
    let fill = || {
        let lines = lines(text, op.count("vocab_size").ok())?;
        let keys = column(op, &lines, op.int("key_index")?, table.key)?;
        table.fill(&keys, &column(op, &lines, op.int("value_index")?, table.value.dtype)?)
    };
    fill().within(|| &name)
}

/// The first `count` lines, or all. Like TensorFlow, it drops every carriage return.
fn lines(text: &[u8], count: Option<usize>) -> Result<Vec<Vec<u8>>> {
    let lines = text.split_inclusive(|&byte| byte == b'\n').take(count.unwrap_or(usize::MAX));
    let content =
        |line: &[u8]| line.iter().copied().filter(|byte| !b"\r\n".contains(byte)).collect();
    let lines: Vec<Vec<u8>> = lines.map(content).collect();
    if let Some(empty) = lines.iter().position(Vec::is_empty) {
        bail!(InvalidArgument, "line {} is empty", empty + 1);
    }
    let (found, wanted) = (lines.len(), count.unwrap_or(lines.len()));
    demand!(found == wanted, "it has {found} lines, but the vocabulary has {wanted}");
    Ok(lines)
}

fn column(op: &Run, lines: &[Vec<u8>], column: i64, dtype: DType) -> Result<Tensor> {
    let (delimiter, offset) = (op.bytes("delimiter")?, op.int("offset")?);
    // TensorFlow also shifts the `i32`s that the file spells out, though not the `i64`s.
    let shifted =
        |number: i64| parse_element(number.wrapping_add(offset).to_string().as_bytes(), dtype);
    let value = |number: usize, line: &[u8]| match column {
        LINE_NUMBER => shifted(number as i64),
        WHOLE_LINE => parse_element(line, dtype),
        _ => match line.split(|byte| delimiter.contains(byte)).nth(column as usize) {
            Some(field) if dtype == DType::I32 => shifted(super::strings::parse(field)?),
            Some(field) => parse_element(field, dtype),
            None => bail!(InvalidArgument, "it has no column {column}"),
        },
    };
    let values = lines.iter().enumerate();
    let values =
        values.map(|(number, line)| value(number, line).within(|| format!("line {}", number + 1)));
    collect(dtype, &[lines.len()], values.collect::<Result<Vec<_>>>()?.iter().map(Vec::as_slice))
}
