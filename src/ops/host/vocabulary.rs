//! Ops that read a model's assets, which the importer has put in the module.

use super::prelude::*;
use super::strings::parse_element;
use super::tables::table;
use crate::ir::Attribute;

pub(super) const OPS: &[OpDef] = &[
    single("ReadFile", |op| Tensor::from_strings(&[], [asset(op, 0)?.1])).scalar(),
    action("InitializeTableFromTextFileV2", initialize).defaults(&[
        ("vocab_size", Int(-1)),
        ("delimiter", Text("\t")),
        ("offset", Int(0)),
    ]),
];

/// Column numbers that stand for something else.
const LINE_NUMBER: i64 = -1;
const WHOLE_LINE: i64 = -2;

/// The name that an operand gives, and the contents of that asset.
fn asset<'r>(op: &Run<'r>, operand: usize) -> Result<(String, &'r [u8])> {
    let name = String::from_utf8_lossy(op.string(operand)?).into_owned();
    let assets = op.module.attr(op.module.root(), "systole.assets");
    let Some(asset) = assets.and_then(|assets| assets.as_dictionary()?.get(&name)) else {
        bail!(
            Unsupported,
            "ops may not touch files, and {name:?} is not one of the model's assets"
        );
    };
    let Some(contents) = asset.as_bytes() else {
        let cause =
            asset.as_dictionary().and_then(|it| it.get("error")).and_then(Attribute::as_str);
        bail!(InvalidProgram, "asset '{name}': {}", cause.unwrap_or("it has no contents"));
    };
    Ok((name, contents))
}

fn initialize(op: &Run) -> Result<()> {
    let (table, (name, text)) = (table(op)?, asset(op, 1)?);
    let fill = || {
        let lines = lines(text, op.count("vocab_size").ok())?;
        let keys = column(op, &lines, op.int("key_index")?, table.key)?;
        table.fill(&keys, &column(op, &lines, op.int("value_index")?, table.value.dtype)?)
    };
    fill().within(|| &name)
}

/// The first `count` lines, or all. As in TensorFlow, a carriage return is dropped only where it ends
/// a line.
fn lines(text: &[u8], count: Option<usize>) -> Result<Vec<&[u8]>> {
    let mut lines: Vec<&[u8]> = text
        .split(|&byte| byte == b'\n')
        .map(|line| line.strip_suffix(b"\r").unwrap_or(line))
        .collect();
    lines.pop_if(|last| last.is_empty());
    lines.truncate(count.unwrap_or(usize::MAX));
    demand!(!lines.is_empty(), "it has no lines");
    if let Some(empty) = lines.iter().position(|line| line.is_empty()) {
        bail!(InvalidArgument, "line {} is empty", empty + 1);
    }
    let (found, wanted) = (lines.len(), count.unwrap_or(lines.len()));
    demand!(found == wanted, "it has {found} lines, but the vocabulary has {wanted}");
    Ok(lines)
}

fn column(op: &Run, lines: &[&[u8]], column: i64, dtype: DType) -> Result<Tensor> {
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

#[cfg(test)]
mod tests {
    use super::lines;

    // The expected values are what TensorFlow 2.22's TextFileInitializer makes of the same bytes.

    #[test]
    fn one_carriage_return_is_dropped_from_the_end_of_a_line() {
        let files: [(&str, &[&str]); 5] = [
            ("a\rb\rc\r", &["a\rb\rc"]),
            ("a\rb\nc\r\r\nd\r", &["a\rb", "c\r", "d"]),
            ("\ra\nb\n", &["\ra", "b"]),
            ("a\n\r", &["a"]),
            ("a\r\n\r\r", &["a", "\r"]),
        ];
        for (text, expected) in files {
            let expected: Vec<_> = expected.iter().map(|line| line.as_bytes()).collect();
            assert_eq!(lines(text.as_bytes(), None).unwrap(), expected, "{text:?}");
        }
    }

    #[test]
    fn empty_files_and_empty_lines_are_refused() {
        let files = [
            ("", "no lines"),
            ("\r", "no lines"),
            ("\n", "line 1 is empty"),
            ("a\n\r\nb\n", "line 2 is empty"),
        ];
        for (text, cause) in files {
            let error = lines(text.as_bytes(), None).unwrap_err().to_string();
            assert!(error.contains(cause), "{text:?}: {error}");
        }
    }
}
