//! The counter-based generators of Salmon et al., "Parallel Random Numbers: As Easy as 1, 2, 3",
//! on `u32` nodes that broadcast together.

use crate::hlo::Node;
use crate::tensor::DType;

pub(in crate::hlo) const PHILOX_ROUNDS: usize = 10;
pub(in crate::hlo) const PHILOX_MULTIPLIERS: [u32; 2] = [0xD251_1F53, 0xCD9E_8D57];
pub(in crate::hlo) const PHILOX_KEY_STEPS: [u32; 2] = [0x9E37_79B9, 0xBB67_AE85];
pub(in crate::hlo) const THREEFRY_PARITY: u32 = 0x1BD1_1BDA;
pub(in crate::hlo) const THREEFRY_ROTATIONS: [[u32; 4]; 5] = {
    let (odd, even) = ([13, 15, 26, 6], [17, 29, 16, 24]);
    [odd, even, odd, even, odd]
};

/// Philox-4x32-10.
pub(crate) fn philox<'b>(mut key: [Node<'b>; 2], mut words: [Node<'b>; 4]) -> [Node<'b>; 4] {
    for _ in 0..PHILOX_ROUNDS {
        let [[low0, high0], [low1, high1]] = [0, 1].map(|it| {
            let product = words[2 * it].convert(DType::U64) * PHILOX_MULTIPLIERS[it];
            [product, product.shift_right_logical(32)].map(|half| half.convert(DType::U32))
        });
        words = [high1 ^ words[1] ^ key[0], low1, high0 ^ words[3] ^ key[1], low0];
        key = [0, 1].map(|it| key[it] + PHILOX_KEY_STEPS[it]);
    }
    words
}

/// Threefry-2x32-20.
pub(crate) fn threefry<'b>(key: [Node<'b>; 2], counter: [Node<'b>; 2]) -> [Node<'b>; 2] {
    let keys = [key[0], key[1], key[0] ^ key[1] ^ THREEFRY_PARITY];
    let [mut x, mut y] = [0, 1].map(|it| counter[it] + key[it]);
    for (group, rotations) in (1usize..).zip(THREEFRY_ROTATIONS) {
        for rotation in rotations {
            x = x + y;
            y = (y << rotation | y.shift_right_logical(32 - rotation)) ^ x;
        }
        x = x + keys[group % 3];
        y = y + (keys[(group + 1) % 3] + group);
    }
    [x, y]
}

/// Floats in [0, 1) whose mantissas are the low bits of unsigned integers, as in TensorFlow.
pub(crate) fn uniform_from_bits(bits: Node<'_>, dtype: DType) -> Node<'_> {
    let mantissa_bits = dtype.float_format().map_or(0, |format| format.mantissa_bits);
    let one = bits.builder().scalar(dtype, 1).bitcast(dtype.same_width_unsigned());
    ((bits.convert(one.dtype()) & ((1u64 << mantissa_bits) - 1)) | one).bitcast(dtype) - 1
}
