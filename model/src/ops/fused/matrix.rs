//! Views of matrices, and their products.

use std::ops::Range;

use gemm::Parallelism;

#[derive(Clone, Copy)]
pub struct Matrix<'a> {
    pub values: &'a [f32],
    pub rows: usize,
    pub columns: usize,
    /// The strides from one row to the next, and from one column to the next.
    steps: [usize; 2],
}

impl<'a> Matrix<'a> {
    pub fn new(values: &'a [f32], columns: usize) -> Matrix<'a> {
        Matrix { values, rows: values.len() / columns.max(1), columns, steps: [columns, 1] }
    }

    pub fn transposed(self) -> Matrix<'a> {
        let Matrix { values, rows, columns, steps: [down, across] } = self;
        Matrix { values, rows: columns, columns: rows, steps: [across, down] }
    }

    pub fn block(self, rows: &Range<usize>, columns: &Range<usize>) -> Matrix<'a> {
        let values = &self.values[rows.start * self.steps[0] + columns.start * self.steps[1]..];
        Matrix { values, rows: rows.len(), columns: columns.len(), steps: self.steps }
    }

    /// One row of a matrix that is neither transposed nor a block of another.
    #[inline(always)]
    pub fn row(self, row: usize) -> &'a [f32] {
        &self.values[row * self.columns..][..self.columns]
    }

    pub fn zeros(self) -> Vec<f32> {
        vec![0.0; self.rows * self.columns]
    }

    pub fn times(self, other: Matrix) -> Vec<f32> {
        let mut product = vec![0.0; self.rows * other.columns];
        multiply(&mut product, other.columns, false, [self, other], 1.0);
        product
    }

    fn is_within_its_values(self) -> bool {
        (self.rows - 1) * self.steps[0] + (self.columns - 1) * self.steps[1] < self.values.len()
    }
}

/// Whether it pays to share work among threads. It does not on a thread of the pool, since the
/// other cores then have work of their own.
pub fn has_threads() -> bool {
    rayon::current_thread_index().is_none() && rayon::current_num_threads() > 1
}

/// Writes or adds `scale · a · b` to the block that begins `out`, whose rows are `step` apart.
pub fn multiply(out: &mut [f32], step: usize, adds: bool, [a, b]: [Matrix; 2], scale: f32) {
    if a.rows * a.columns * b.columns == 0 {
        return;
    }
    assert!(a.columns == b.rows && a.is_within_its_values() && b.is_within_its_values());
    assert!(b.columns <= step && (a.rows - 1) * step + b.columns <= out.len());
    let threads = if has_threads() { Parallelism::Rayon(0) } else { Parallelism::None };
    let [[a_down, a_across], [b_down, b_across]] = [a, b].map(|m| m.steps.map(|s| s as isize));
    // SAFETY: the assertions keep all three matrices within their slices, and `out` is borrowed
    // mutably, so it overlaps neither of the others.
    unsafe {
        gemm::gemm(
            a.rows,
            b.columns,
            a.columns,
            out.as_mut_ptr(),
            1,
            step as isize,
            adds,
            a.values.as_ptr(),
            a_across,
            a_down,
            b.values.as_ptr(),
            b_across,
            b_down,
            1.0,
            scale,
            false,
            false,
            false,
            threads,
        );
    }
}
