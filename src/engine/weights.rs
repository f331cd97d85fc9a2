//! Fitted numbers as `assets/weights` holds them, and the arithmetic that the networks share.
//!
//! The networks only add and multiply, which gives the same result on every platform.

/// A file is a list of little-endian `i16`s, in which this stands for 1.
const ONE: f32 = 4096.0;

pub fn decode(file: &[u8]) -> Vec<f32> {
    file.as_chunks().0.iter().map(|&bytes| f32::from(i16::from_le_bytes(bytes)) / ONE).collect()
}

#[cfg(any(test, feature = "tuner"))]
pub fn encode(weights: &[f32]) -> Vec<u8> {
    weights.iter().flat_map(|&weight| fixed(weight, ONE).to_le_bytes()).collect()
}

/// A weight in fixed point, where `one` stands for 1.
pub fn fixed(weight: f32, one: f32) -> i16 {
    (weight * one).round() as i16
}

/// A fully connected layer. Its weights are a row of biases, and then a row for each input.
#[inline(always)]
pub fn layer<const OUTPUTS: usize>(weights: &[f32], inputs: &[f32]) -> [f32; OUTPUTS] {
    let rows = weights.as_chunks::<OUTPUTS>().0;
    let mut outputs = rows[0];
    for (row, &input) in rows[1..].iter().zip(inputs) {
        add(&mut outputs, row, input);
    }
    outputs
}

/// Adds a multiple of `terms` to `sums`.
#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
}

/// In runs of 32, which is what compiles to the widest vector instructions.
#[inline(always)]
pub fn dot<const N: usize>(one: &[i16; N], other: &[i16; N]) -> i32 {
    const RUN: usize = 32;
    const { assert!(N.is_multiple_of(RUN)) };
    let mut total = 0_i32;
    for (one, other) in one.as_chunks::<RUN>().0.iter().zip(other.as_chunks::<RUN>().0) {
        let mut sum = 0_i32;
        for at in 0..RUN {
            sum = sum.wrapping_add(i32::from(one[at]) * i32::from(other[at]));
        }
        total = total.wrapping_add(sum);
    }
    total
}
