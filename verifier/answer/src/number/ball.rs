//! Interval arithmetic in fixed point. Every result encloses the true value.

use std::cmp::Ordering;
use std::sync::LazyLock;

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, Sign, UBig};
use dashu_ratio::RBig;

/// The finest precision, in binary places.
pub(super) const MOST_BITS: usize = 10_000;

/// The numbers within `radius` of `middle`, both in units of 2^-`bits`.
#[derive(Clone, Debug)]
pub(super) struct Ball {
    middle: IBig,
    radius: UBig,
    bits: usize,
}

impl Ball {
    pub(super) fn rational(value: &RBig, bits: usize) -> Self {
        let radius = UBig::from(!value.is_int());
        Self { middle: (value.numerator() << bits) / value.denominator(), radius, bits }
    }

    pub(super) fn whole(value: i32, bits: usize) -> Self {
        Self { middle: IBig::from(value) << bits, radius: UBig::ZERO, bits }
    }

    pub(super) fn pi(bits: usize) -> Self {
        const GUARD: usize = 32;
        // Machin's formula. Its rounding errors stay far below the guard bits.
        static PI: LazyLock<IBig> = LazyLock::new(|| {
            let arccot = |n: u32| {
                let first = (UBig::ONE << (MOST_BITS + GUARD)) / n;
                arctan_series(first, |power| power / (n * n)).0
            };
            arccot(5) * 16 - arccot(239) * 4
        });
        Self { middle: &*PI >> (MOST_BITS + GUARD - bits), radius: 2_u8.into(), bits }
    }

    fn with(&self, middle: IBig, radius: UBig) -> Self {
        Self { middle, radius, bits: self.bits }
    }

    fn size(&self) -> UBig {
        (&self.middle).unsigned_abs()
    }

    pub(super) fn middle(&self) -> RBig {
        RBig::from_parts(self.middle.clone(), UBig::ONE << self.bits)
    }

    /// The sign that all its numbers share, unless it holds zero.
    pub(super) fn sign(&self) -> Option<Ordering> {
        (self.size() > self.radius).then(|| self.middle.cmp(&IBig::ZERO))
    }

    /// An `n` for which all its numbers are smaller than 2^n.
    pub(super) fn magnitude(&self) -> isize {
        (self.size() + &self.radius).bit_len() as isize - self.bits as isize
    }

    pub(super) fn neg(&self) -> Self {
        self.with(-&self.middle, self.radius.clone())
    }

    pub(super) fn abs(&self) -> Self {
        self.with(self.size().into(), self.radius.clone())
    }

    pub(super) fn add(&self, other: &Self) -> Self {
        self.with(&self.middle + &other.middle, &self.radius + &other.radius)
    }

    pub(super) fn mul(&self, other: &Self) -> Self {
        let error = self.size() * &other.radius + (other.size() + &other.radius) * &self.radius;
        self.with((&self.middle * &other.middle) >> self.bits, (error >> self.bits) + 2_u8)
    }

    fn times(&self, factor: u8) -> Self {
        self.with(&self.middle * factor, &self.radius * factor)
    }

    /// The quotient, unless the divisor holds zero.
    pub(super) fn div(&self, other: &Self) -> Option<Self> {
        other.sign()?;
        let divisor = other.size();
        let error = (&self.radius * &divisor + self.size() * &other.radius) << self.bits;
        let radius = error / (&divisor * (&divisor - &other.radius)) + 2_u8;
        Some(self.with((&self.middle << self.bits) / &other.middle, radius))
    }

    /// The root of a number that is known not to be negative.
    pub(super) fn root(&self, index: usize) -> Self {
        let root = |end: IBig| match UBig::try_from(end) {
            Ok(end) if !end.is_zero() => (end << (self.bits * (index - 1))).nth_root(index),
            _ => UBig::ZERO,
        };
        let low = root(&self.middle - &self.radius);
        let high = root(&self.middle + &self.radius) + 1_u8;
        self.with(((&low + &high) >> 1).into(), ((high - low) >> 1) + 1_u8)
    }

    pub(super) fn sin_cos(&self) -> (Self, Self) {
        let turn = Self::pi(self.bits).times(2);
        let turns = &self.middle / &turn.middle;
        let (sign, angle) = (&self.middle - &turns * &turn.middle).into_parts();
        let (mut sin, mut cos) = (IBig::ZERO, IBig::ZERO);
        let (mut term, mut n) = (UBig::ONE << self.bits, 0_usize);
        while !term.is_zero() {
            match n % 4 {
                0 => cos += &term,
                1 => sin += &term,
                2 => cos -= &term,
                _ => sin -= &term,
            }
            n += 1;
            term = ((term * &angle) >> self.bits) / n;
        }
        // Below a full turn, each rounding grows to less than e^2π < 1024 in the later terms.
        let radius = &self.radius + turns.unsigned_abs() * turn.radius + 2048 * (n + 1);
        (self.with(sin * sign, radius.clone()), self.with(cos, radius))
    }

    pub(super) fn arctan(&self) -> Option<Self> {
        let one = Self::whole(1, self.bits);
        let mut tangent = self.with(self.middle.clone(), UBig::ZERO);
        for _ in 0..3 {
            tangent = tangent.div(&one.add(&one.add(&tangent.mul(&tangent)).root(2)))?;
        }
        // This is the tangent of an eighth of the angle, so it is below 1/5.
        let (sign, first): (Sign, _) = tangent.middle.into_parts();
        let square = first.sqr() >> self.bits;
        let (sum, terms) = arctan_series(first, |power| (power * &square) >> self.bits);
        let radius = (tangent.radius + 4 * (terms + 1)) * 8_u8 + &self.radius;
        Some(self.with(sum * sign * 8, radius))
    }

    /// The inverse sine of a number that is known to lie in [-1, 1].
    pub(super) fn arcsin(&self) -> Option<Self> {
        let one = Self::whole(1, self.bits);
        let cosine = one.add(&self.mul(self).neg()).root(2);
        Some(self.div(&one.add(&cosine))?.arctan()?.times(2))
    }
}

/// Sums x − x³/3 + x⁵/5 − …, where `next` multiplies by x², and counts the terms.
fn arctan_series(mut power: UBig, next: impl Fn(UBig) -> UBig) -> (IBig, usize) {
    let (mut sum, mut terms) = (IBig::ZERO, 0_usize);
    while !power.is_zero() {
        let term = &power / (2 * terms + 1);
        sum = if terms % 2 == 0 { sum + term } else { sum - term };
        power = next(power);
        terms += 1;
    }
    (sum, terms)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A coarse ball must hold the middle of a far finer one, and both must agree with floats.
    #[test]
    fn results_enclose_the_true_value() {
        type Operation = (fn(&Ball) -> Option<Ball>, fn(f64) -> f64);
        let operations: [Operation; 8] = [
            (|x| Some(x.mul(x).mul(x)), |x| x.powi(3)),
            (|x| Ball::pi(x.bits).div(x), |x| std::f64::consts::PI / x),
            (|x| Some(x.abs().root(2)), |x| x.abs().sqrt()),
            (|x| Some(x.abs().root(3)), |x| x.abs().cbrt()),
            (|x| Some(x.sin_cos().0), f64::sin),
            (|x| Some(x.sin_cos().1), f64::cos),
            (Ball::arctan, f64::atan),
            (|x| x.sin_cos().0.arcsin(), |x| x.sin().asin()),
        ];
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let x =
                RBig::from_parts((random.i32(-9000..9000) | 1).into(), random.u32(1..999).into());
            for (operation, float) in operations {
                let [coarse, fine] = [64, 400].map(|n| operation(&Ball::rational(&x, n)).unwrap());
                let gap = (&coarse.middle - (&fine.middle >> 336)).unsigned_abs();
                assert!(gap <= coarse.radius, "{x}");
                let expected = float(x.to_f64().value());
                let error = fine.middle().to_f64().value() - expected;
                assert!(error.abs() < 1e-8 * (1.0 + expected.abs()), "{x}");
            }
        }
    }
}
