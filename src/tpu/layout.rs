//! How much memory an array takes once it is padded to whole tiles.
//!
//! A tile is 128 lanes wide and up to 8 rows tall. Small arrays get shorter tiles, and the compiler
//! lays whichever two axes across the tiles waste least.

use super::Generation;
use crate::tensor::Shape;

const LANES: usize = 128;
const TALLEST_TILE: usize = 8;
const WORD_BYTES: usize = 4;

pub(crate) fn padded_bytes(shape: &Shape, generation: Generation) -> usize {
    let shortest = shortest_tile(shape.dtype.size(), generation);
    let elements = match shape.element_count() {
        0 => 0,
        count if shape.rank() < 2 => pad(count, LANES * shortest, LANES * TALLEST_TILE),
        _ => best_tiling(shape, shortest),
    };
    elements * shape.dtype.size()
}

/// In a core's vector memory, the last two axes lie across the tiles, and narrow types are packed.
pub(crate) fn vmem_bytes(shape: &Shape, generation: Generation) -> usize {
    let (stack, matrix) = shape.dims.split_at(shape.rank().saturating_sub(2));
    let elements = match *matrix {
        [rows, lanes] => {
            let shortest = shortest_tile(shape.dtype.size(), generation);
            pad(rows, shortest, TALLEST_TILE) * lanes.next_multiple_of(LANES)
        }
        _ => shape.element_count().next_multiple_of(LANES),
    };
    stack.iter().product::<usize>() * elements * shape.dtype.bits() as usize / 8
}

/// Narrow elements of neighbouring rows share a word, and a tile holds whole words. Before v4 it
/// holds at least two rows of them.
fn shortest_tile(element_bytes: usize, generation: Generation) -> usize {
    let rows_in_a_word = WORD_BYTES / element_bytes.clamp(1, WORD_BYTES);
    let words = if matches!(generation, Generation::V2 | Generation::V3) { 2 } else { 1 };
    rows_in_a_word * words
}

/// The fewest elements, over every choice of an axis for the rows and another for the lanes.
fn best_tiling(shape: &Shape, shortest: usize) -> usize {
    let (dims, count) = (&shape.dims, shape.element_count());
    let choices =
        (0..dims.len()).flat_map(|down| (0..dims.len()).map(move |across| (down, across)));
    let elements = choices.filter(|(down, across)| down != across).map(|(down, across)| {
        let (rows, lanes) = (dims[down], dims[across]);
        count / (rows * lanes) * pad(rows, shortest, TALLEST_TILE) * lanes.next_multiple_of(LANES)
    });
    elements.min().unwrap_or(count)
}

/// Rounds up to whole tiles, of the least power of two within the bounds that covers `size`.
fn pad(size: usize, least: usize, most: usize) -> usize {
    size.next_multiple_of(size.next_power_of_two().clamp(least, most))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tensor::DType;

    #[test]
    fn sizes_are_those_of_the_tpu_compiler() {
        check(include_str!("../../tests/tpu/layouts.tsv"));
    }

    #[test]
    #[ignore = "needs a table of layouts, named by TPU_LAYOUTS"]
    fn sizes_are_those_of_a_whole_table() {
        check(&std::fs::read_to_string(std::env::var("TPU_LAYOUTS").unwrap()).unwrap());
    }

    #[test]
    fn an_empty_array_takes_no_memory() {
        assert_eq!(padded_bytes(&Shape::new(DType::F32, &[3, 0]), Generation::V4), 0);
    }

    fn check(table: &str) {
        let rows = Vec::from_iter(table.lines().filter(|line| !line.starts_with('#')).skip(1));
        assert!(rows.len() >= 50);
        let wrong = Vec::from_iter(rows.into_iter().filter(|row| !agrees(row)));
        assert!(wrong.is_empty(), "{wrong:#?}");
    }

    fn agrees(row: &str) -> bool {
        let [generation, dtype, dims, _, bytes] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("malformed: {row}")
        };
        let name = dtype.replace("pred", "bool").replace('s', "i");
        let dtype = *DType::ALL.iter().find(|dtype| dtype.name() == name).unwrap();
        let dims = dims.split_terminator('x').map(|size| size.parse().unwrap()).collect();
        padded_bytes(&Shape { dtype, dims }, generation.parse().unwrap()).to_string() == bytes
    }
}
