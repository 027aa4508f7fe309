//! A few rows times a weight, as in sampling. `gemm` would spend most of its time in copying the
//! weight into its own layout.

use std::array::from_fn;

use pulp::{Arch, Simd, WithSimd};
use rayon::prelude::*;

use super::matrix::{Matrix, has_threads};
use crate::ops::CHUNK;

/// Beyond this many rows, the copy pays for itself.
pub const MOST_ROWS: usize = 32;

/// Rows of `x` and of the weight whose products stay in 16 vector registers.
const TILE: [usize; 2] = [4, 3];

/// `x · weightᵀ`
pub fn product(x: Matrix, weight: Matrix) -> Vec<f32> {
    assert!(x.rows > 0 && x.columns == weight.columns);
    let mut transposed = vec![0.0; weight.rows * x.rows];
    let rows = CHUNK.div_ceil(x.columns).next_multiple_of(TILE[1]);
    let work = |(part, out): (usize, &mut [f32])| {
        Arch::new().dispatch(Part { x, weight, first: part * rows, out })
    };
    if has_threads() && weight.rows >= 2 * rows {
        transposed.par_chunks_mut(rows * x.rows).enumerate().for_each(work);
    } else {
        work((0, &mut transposed));
    }
    let mut out = Vec::with_capacity(transposed.len());
    (0..x.rows).for_each(|row| out.extend(transposed.iter().skip(row).step_by(x.rows)));
    out
}

/// The products with the weight's rows from `first` on, each of which fills a row of `out`.
struct Part<'a> {
    x: Matrix<'a>,
    weight: Matrix<'a>,
    first: usize,
    out: &'a mut [f32],
}

impl WithSimd for Part<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Part { x, weight, first, out } = self;
        for (out, top) in out.chunks_mut(TILE[1] * x.rows).zip((first..).step_by(TILE[1])) {
            for left in (0..x.rows).step_by(TILE[0]) {
                let sums = tile(simd, rows(x, left), rows(weight, top));
                for (out, sums) in out.chunks_exact_mut(x.rows).zip(sums) {
                    out[left..].iter_mut().zip(sums).for_each(|(out, sum)| *out = sum);
                }
            }
        }
    }
}

/// Past the edge, the last row is repeated.
#[inline(always)]
fn rows<'a, const N: usize>(of: Matrix<'a>, first: usize) -> [&'a [f32]; N] {
    from_fn(|row| of.row((first + row).min(of.rows - 1)))
}

#[inline(always)]
fn tile<S: Simd>(
    simd: S,
    x: [&[f32]; TILE[0]],
    weight: [&[f32]; TILE[1]],
) -> [[f32; TILE[0]]; TILE[1]] {
    let (x, weight) = (x.map(S::as_simd_f32s), weight.map(S::as_simd_f32s));
    let mut lanes = [[simd.splat_f32s(0.0); TILE[0]]; TILE[1]];
    for place in 0..x[0].0.len() {
        for (lanes, weight) in lanes.iter_mut().zip(&weight) {
            for (lanes, x) in lanes.iter_mut().zip(&x) {
                *lanes = simd.mul_add_e_f32s(weight.0[place], x.0[place], *lanes);
            }
        }
    }
    let mut sums = [[0.0; TILE[0]]; TILE[1]];
    for ((sums, lanes), weight) in sums.iter_mut().zip(lanes).zip(&weight) {
        for ((sum, lanes), x) in sums.iter_mut().zip(lanes).zip(&x) {
            let rest: f32 = weight.1.iter().zip(x.1).map(|(a, b)| a * b).sum();
            *sum = simd.reduce_sum_f32s(lanes) + rest;
        }
    }
    sums
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_gemm_at_every_edge() {
        let mut random = fastrand::Rng::with_seed(1);
        // Small whole numbers add exactly, in any order.
        let mut values = |count| Vec::from_iter((0..count).map(|_| f32::from(random.i8(-4..5))));
        for [rows, inner, columns] in [[1, 1, 1], [4, 16, 3], [5, 37, 7], [7, 130, 1100]] {
            let (x, weight) = (values(rows * inner), values(columns * inner));
            let [x, weight] = [&x, &weight].map(|values| Matrix::new(values, inner));
            assert_eq!(product(x, weight), x.times(weight.transposed()));
        }
    }
}
