//! Strings as Unicode code points.

use super::prelude::*;
use crate::ops::definition::Literal;

const REPLACING: &[(&str, Literal)] =
    &[("errors", Text("replace")), ("replacement_char", Int(0xFFFD))];

pub(super) const OPS: &[OpDef] = &[
    several("UnicodeDecode", decode).defaults(REPLACING).obeys(&["replace_control_characters"]),
    several("UnicodeDecodeWithOffsets", decode)
        .defaults(REPLACING)
        .obeys(&["replace_control_characters"]),
    single("UnicodeEncode", encode).defaults(REPLACING),
    single("UnicodeTranscode", transcode)
        .defaults(REPLACING)
        .like(0)
        .obeys(&["replace_control_characters"]),
];

/// The row splits, the code points, and the byte at which each starts.
fn decode(op: &Run) -> Result<Vec<Tensor>> {
    op.afford_dissecting(0)?;
    let mut all = Jagged::new();
    for string in op.tensor(0)?.strings()? {
        all.push_row(characters(op, string)?)?;
    }
    let (offsets, points): (Vec<usize>, Vec<i32>) =
        all.values.iter().map(|&(offset, character)| (offset, character as i32)).unzip();
    let dims = [points.len()];
    Ok(vec![
        op.positions(0, &all.splits)?,
        Tensor::from_slice(&dims, &points)?,
        int64s(&dims, &offsets)?,
    ])
}

fn encode(op: &Run) -> Result<Tensor> {
    let (points, mut strings) = (op.integers(0)?, Vec::new());
    for range in row_ranges(op.tensor(1)?, points.len())? {
        let mut text = String::new();
        for &point in &points[range] {
            match char::from_u32(point as u32) {
                Some(character) => text.push(character),
                None => text.extend(replacement(op)?),
            }
        }
        strings.push(to_bytes(op, text)?);
    }
    Tensor::from_strings(&[strings.len()], strings)
}

fn transcode(op: &Run) -> Result<Tensor> {
    op.afford_dissecting(0)?;
    op.map_strings(|string| {
        to_bytes(op, characters(op, string)?.iter().map(|(_, it)| it).collect())
    })
}

/// Each with the position of its first byte.
fn characters(op: &Run, string: &[u8]) -> Result<Vec<(usize, char)>> {
    let encoding = op.text("input_encoding")?;
    if !["utf-8", "utf8"].iter().any(|name| name.eq_ignore_ascii_case(encoding)) {
        bail!(Unsupported, "only UTF-8 can be decoded, not {encoding}");
    }
    let replaces_controls = op.flag("replace_control_characters")?;
    let (mut characters, mut offset) = (Vec::new(), 0);
    for chunk in string.utf8_chunks() {
        let valid = chunk.valid().chars().map(|it| (it.len_utf8(), Some(it)));
        let invalid = (!chunk.invalid().is_empty()).then_some((chunk.invalid().len(), None));
        for (length, character) in valid.chain(invalid) {
            let character = match character.filter(|&it| !replaces_controls || it >= ' ') {
                None => replacement(op)?,
                kept => kept,
            };
            characters.extend(character.map(|character| (offset, character)));
            offset += length;
        }
    }
    Ok(characters)
}

/// What takes the place of a character that is not valid.
fn replacement(op: &Run) -> Result<Option<char>> {
    match op.text("errors")? {
        "replace" => Ok(char::from_u32(op.int("replacement_char")? as u32)),
        "ignore" => Ok(None),
        _ => bail!(InvalidArgument, "the input is not valid Unicode"),
    }
}

fn to_bytes(op: &Run, text: String) -> Result<Vec<u8>> {
    Ok(match op.text("output_encoding")? {
        "UTF-8" => text.into(),
        "UTF-16-BE" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        "UTF-32-BE" => text.chars().flat_map(|it| u32::from(it).to_be_bytes()).collect(),
        other => bail!(InvalidProgram, "there is no encoding {other}"),
    })
}
