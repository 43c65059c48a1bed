//! Cutting strings into tokens, and joining tokens into n-grams.

use std::iter::repeat_n;

use super::prelude::*;
use super::strings::is_space;

pub(super) const OPS: &[OpDef] = &[
    several("StringSplit", split_at_bytes).defaults(&[("skip_empty", True)]),
    several("StringSplitV2", split_as_python).defaults(&[("maxsplit", Int(-1))]),
    several("StringNGrams", n_grams),
];

fn split_each<'r>(op: &Run<'r>, split: impl Fn(&'r [u8]) -> Vec<&'r [u8]>) -> Result<Vec<Tensor>> {
    let (x, mut tokens) = (op.tensor(0)?, Jagged::new());
    demand!(x.dims().len() == 1, "expected a vector, got {}", x.shape());
    op.afford_dissecting(0)?;
    x.strings()?.iter().try_for_each(|string| tokens.push_row(split(string)))?;
    tokens.sparse(DType::String)
}

/// Each byte of the delimiter separates. Without any, each byte is a token.
fn split_at_bytes(op: &Run) -> Result<Vec<Tensor>> {
    let (delimiters, skips_empty) = (op.string(1)?, op.flag("skip_empty")?);
    split_each(op, |string| {
        if delimiters.is_empty() || string.is_empty() {
            return string.chunks(1).collect();
        }
        let tokens = string.split(|byte| delimiters.contains(byte));
        tokens.filter(|token| !(skips_empty && token.is_empty())).collect()
    })
}

/// Python's `str.split`, except that a limit of 0 keeps all whitespace, and that the rest after
/// the last word allowed is a token even if it is empty.
fn split_as_python(op: &Run) -> Result<Vec<Tensor>> {
    let separator = op.string(1)?;
    let limit = op.count("maxsplit").unwrap_or(usize::MAX);
    split_each(op, |string| match separator {
        _ if limit == 0 => vec![string],
        [] => words(string, limit),
        _ => fields(string, separator, limit),
    })
}

fn words(mut rest: &[u8], limit: usize) -> Vec<&[u8]> {
    let mut words = Vec::new();
    while let Some(start) = rest.iter().position(|byte| !is_space(byte)) {
        rest = &rest[start..];
        let end = rest.iter().position(is_space).filter(|_| words.len() < limit);
        let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
        words.push(word);
        rest = after;
    }
    if words.len() == limit {
        words.push(&[]);
    }
    words
}

fn fields<'s>(mut rest: &'s [u8], separator: &[u8], limit: usize) -> Vec<&'s [u8]> {
    let mut fields = Vec::new();
    while fields.len() < limit
        && let Some(end) = rest.windows(separator.len()).position(|window| window == separator)
    {
        fields.push(&rest[..end]);
        rest = &rest[end + separator.len()..];
    }
    fields.push(rest);
    fields
}

fn n_grams(op: &Run) -> Result<Vec<Tensor>> {
    let (tokens, separator) = (op.tensor(0)?.strings()?, op.bytes("separator")?);
    let (left, right) = (op.bytes("left_pad")?, op.bytes("right_pad")?);
    let (widths, padding) = (op.ints("ngram_widths")?, op.int("pad_width")?);
    demand!(widths.iter().all(|&width| width > 0), "the widths must be positive");
    let of_width = |row: &[Vec<u8>], width: usize, grams: &mut Vec<Vec<u8>>| {
        // A negative padding, as an unsigned number, is more than any n-gram can take.
        let padding = (padding as usize).min(width - 1);
        let mut padded = filled(&[padding], left)?;
        extend(&mut padded, row.iter().map(Vec::as_slice).chain(repeat_n(right, padding)))?;
        padded.windows(width).try_for_each(|gram| extend(grams, [joined(gram, separator)?]))
    };
    let mut grams = Jagged::new();
    for range in row_ranges(op.tensor(1)?, tokens.len())? {
        let (row, before) = (&tokens[range], grams.values.len());
        for &width in &widths {
            of_width(row, width as usize, &mut grams.values)?;
        }
        if op.flag("preserve_short_sequences")? && grams.values.len() == before && !row.is_empty() {
            demand!(padding >= 0, "short sequences need a padding that is not negative");
            of_width(row, row.len().saturating_add(2 * padding as usize), &mut grams.values)?;
        }
        grams.end_row();
    }
    Ok(vec![grams.flat(DType::String)?, op.positions(1, &grams.splits)?])
}
