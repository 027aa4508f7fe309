//! The kernels that treat each row by itself.

use super::lanes::{dot, exp, softmax, wide};
use super::{Gradients, Kernel, Matrix, thin};

/// `x · weightᵀ`, with the inputs `x` and `weight`. No gradient is computed for a frozen weight.
pub struct Linear;

impl Kernel for Linear {
    fn forward(&self, inputs: &[Matrix]) -> Vec<f32> {
        match inputs[0].rows {
            1..=thin::MOST_ROWS => thin::product(inputs[0], inputs[1]),
            _ => inputs[0].times(inputs[1].transposed()),
        }
    }

    fn backward(&self, inputs: &[Matrix], above: Matrix, wanted: &[bool]) -> Gradients {
        vec![
            wanted[0].then(|| above.times(inputs[1])),
            wanted[1].then(|| above.transposed().times(inputs[0])),
        ]
    }
}

/// The RMS norm, with the inputs `x` and `weight`.
pub struct RmsNorm {
    pub epsilon: f32,
}

impl RmsNorm {
    #[inline(always)]
    fn scale(&self, row: &[f32]) -> f32 {
        1.0 / (dot(row, row) / row.len() as f32 + self.epsilon).sqrt()
    }
}

impl Kernel for RmsNorm {
    fn forward(&self, inputs: &[Matrix]) -> Vec<f32> {
        let (x, weight) = (inputs[0], inputs[1].values);
        let mut out = x.zeros();
        wide!({
            for (place, out) in out.chunks_exact_mut(x.columns).enumerate() {
                let scale = self.scale(x.row(place));
                for ((out, x), weight) in out.iter_mut().zip(x.row(place)).zip(weight) {
                    *out = x * scale * weight;
                }
            }
        });
        out
    }

    fn backward(&self, inputs: &[Matrix], above: Matrix, _: &[bool]) -> Gradients {
        let (x, weight) = (inputs[0], inputs[1].values);
        let (mut of_x, mut of_weight) = (x.zeros(), inputs[1].zeros());
        wide!({
            for (place, out) in of_x.chunks_exact_mut(x.columns).enumerate() {
                let (row, above) = (x.row(place), above.row(place));
                let scale = self.scale(row);
                for ((out, above), weight) in out.iter_mut().zip(above).zip(weight) {
                    *out = above * weight * scale;
                }
                let along = dot(out, row) * scale * scale / row.len() as f32;
                for (out, x) in out.iter_mut().zip(row) {
                    *out -= along * x;
                }
                for ((sum, above), x) in of_weight.iter_mut().zip(above).zip(row) {
                    *sum += above * x * scale;
                }
            }
        });
        vec![Some(of_x), Some(of_weight)]
    }
}

/// `silu(gate) · up`, with the inputs `gate` and `up`.
pub struct SwiGlu;

impl Kernel for SwiGlu {
    fn forward(&self, inputs: &[Matrix]) -> Vec<f32> {
        let mut out = inputs[0].values.to_vec();
        wide!({
            for (gate, up) in out.iter_mut().zip(inputs[1].values) {
                *gate = *gate * up / (1.0 + exp(-*gate));
            }
        });
        out
    }

    fn backward(&self, inputs: &[Matrix], above: Matrix, _: &[bool]) -> Gradients {
        let [mut of_gate, mut of_up] = [0, 1].map(|input| inputs[input].values.to_vec());
        wide!({
            for ((gate, up), above) in of_gate.iter_mut().zip(&mut of_up).zip(above.values) {
                let sigmoid = 1.0 / (1.0 + exp(-*gate));
                let slope = sigmoid * (1.0 + *gate * (1.0 - sigmoid));
                (*gate, *up) = (above * *up * slope, above * *gate * sigmoid);
            }
        });
        vec![Some(of_gate), Some(of_up)]
    }
}

/// Rotary positions, with the inputs `x`, the cosines and the sines.
pub struct Rotate;

fn turned(x: Matrix, cos: Matrix, sin: Matrix, sense: f32) -> Vec<f32> {
    let mut out = x.values.to_vec();
    wide!({
        for (place, row) in out.chunks_exact_mut(x.columns).enumerate() {
            for head in row.chunks_exact_mut(2 * cos.columns) {
                let (first, second) = head.split_at_mut(cos.columns);
                let angles = cos.row(place).iter().zip(sin.row(place));
                for ((a, b), (cos, sin)) in first.iter_mut().zip(second).zip(angles) {
                    (*a, *b) = (*a * cos - *b * sin * sense, *b * cos + *a * sin * sense);
                }
            }
        }
    });
    out
}

impl Kernel for Rotate {
    fn forward(&self, inputs: &[Matrix]) -> Vec<f32> {
        turned(inputs[0], inputs[1], inputs[2], 1.0)
    }

    fn backward(&self, inputs: &[Matrix], above: Matrix, _: &[bool]) -> Gradients {
        vec![Some(turned(above, inputs[1], inputs[2], -1.0))]
    }
}

/// The log-probability of each row's target, with the logits as its input.
pub struct LogProbability {
    pub targets: Vec<u32>,
    pub temperature: f32,
}

impl LogProbability {
    /// Fills `out` with the probabilities, and gives the logarithm of their divisor.
    #[inline(always)]
    fn spread(&self, logits: &[f32], out: &mut [f32]) -> f32 {
        for (out, logit) in out.iter_mut().zip(logits) {
            *out = logit / self.temperature;
        }
        softmax(out)
    }
}

impl Kernel for LogProbability {
    fn forward(&self, inputs: &[Matrix]) -> Vec<f32> {
        let logits = inputs[0];
        let (mut out, mut scratch) = (vec![0.0; logits.rows], vec![0.0; logits.columns]);
        wide!({
            for (place, out) in out.iter_mut().enumerate() {
                let row = logits.row(place);
                let chosen = row[self.targets[place] as usize] / self.temperature;
                *out = chosen - self.spread(row, &mut scratch);
            }
        });
        out
    }

    fn backward(&self, inputs: &[Matrix], above: Matrix, _: &[bool]) -> Gradients {
        let mut out = inputs[0].zeros();
        wide!({
            for (place, row) in out.chunks_exact_mut(inputs[0].columns).enumerate() {
                self.spread(inputs[0].row(place), row);
                row[self.targets[place] as usize] -= 1.0;
                let scale = -above.values[place] / self.temperature;
                for x in row {
                    *x *= scale;
                }
            }
        });
        vec![Some(out)]
    }
}
