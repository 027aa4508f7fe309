//! The normal equations of least squares, built from sparse rows and solved in place.

/// `JᵀJ` and `Jᵀr`. Only the lower triangle is kept, from each row's first entry on.
pub(super) struct NormalEquations {
    size: usize,
    matrix: Vec<f64>,
    first: Vec<usize>,
    right: Vec<f64>,
    /// The Cholesky factor, with the inverses of its diagonal entries.
    factor: Vec<f64>,
}

impl NormalEquations {
    pub fn new(size: usize) -> Self {
        let matrix = vec![0.0; size * size];
        let (first, right) = ((0..size).collect(), vec![0.0; size]);
        Self { size, factor: matrix.clone(), matrix, first, right }
    }

    pub fn clear(&mut self) {
        self.matrix.fill(0.0);
        self.right.fill(0.0);
        self.first.iter_mut().enumerate().for_each(|(i, first)| *first = i);
    }

    /// Adds a row of `J`, in order of its columns, and returns the number of operations.
    pub fn add(&mut self, row: &[(usize, f64)], residual: f64) -> usize {
        for (count, &(i, a)) in row.iter().enumerate() {
            self.right[i] += a * residual;
            self.first[i] = self.first[i].min(row[0].0);
            let entries = &mut self.matrix[i * self.size..][..=i];
            for &(j, b) in &row[..=count] {
                entries[j] += a * b;
            }
        }
        row.len() * row.len() / 4
    }

    /// Solves `(JᵀJ + damping) step = Jᵀr`, and returns the number of operations.
    pub fn solve(&mut self, damping: f64, step: &mut [f64]) -> usize {
        let n = self.size;
        // Less damping than this would be lost in the rounding of the matrix.
        let largest = (0..n).map(|i| self.matrix[i * n + i]).fold(1e-6, f64::max);
        let damping = damping.max(2e-15 * largest);
        let mut work = 0;
        for i in 0..n {
            let (above, row) = self.factor.split_at_mut(i * n);
            let first = self.first[i];
            for j in first..i {
                let (from, other) = (first.max(self.first[j]), &above[j * n..][..=j]);
                row[j] = (self.matrix[i * n + j] - dot(&row[from..j], &other[from..j])) * other[j];
                work += 2 + (j - from) / 8;
            }
            let pivot = self.matrix[i * n + i] - dot(&row[first..i], &row[first..i]);
            row[i] = (pivot.max(0.0) + damping).sqrt().recip();
            step[i] = (self.right[i] - dot(&row[first..i], &step[first..i])) * row[i];
        }
        for i in (0..n).rev() {
            let (row, first) = (&self.factor[i * n..][..=i], self.first[i]);
            let value = step[i] * row[i];
            step[i] = value;
            step[first..i].iter_mut().zip(&row[first..i]).for_each(|(s, l)| *s -= l * value);
        }
        work + n * n / 8
    }
}

/// In four independent sums, which run side by side.
fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a_fours, a_rest), (b_fours, b_rest)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
    let mut sums = [0.0; 4];
    for (a, b) in a_fours.iter().zip(b_fours) {
        sums = [0, 1, 2, 3].map(|i| sums[i] + a[i] * b[i]);
    }
    let total = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    a_rest.iter().zip(b_rest).fold(total, |total, (a, b)| total + a * b)
}
