//! Seeded pseudo-random numbers, the same on every machine.

use crate::figure::vector::Vector;
use crate::language::Space;

pub(super) struct Random(fastrand::Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.0.f64()
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.0.f64() < probability
    }

    /// A number below `count`, which is not 0.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.u64(..count as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }

    /// A bell-shaped number with mean 0 and variance 1.
    pub fn bell(&mut self) -> f64 {
        2.0 * (self.0.f64() + self.0.f64() + self.0.f64() - 1.5)
    }

    /// A positive factor whose logarithm has this deviation.
    pub fn factor(&mut self, deviation: f64) -> f64 {
        libm::exp(deviation * self.bell())
    }

    /// A vector whose mean squared length is 1.
    pub fn vector(&mut self, space: Space) -> Vector {
        match space {
            Space::Plane => Vector::new(self.bell(), self.bell(), 0.0) * 0.5f64.sqrt(),
            Space::Solid => {
                Vector::new(self.bell(), self.bell(), self.bell()) * 3f64.recip().sqrt()
            }
        }
    }
}
