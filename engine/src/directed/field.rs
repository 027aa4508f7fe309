//! Arithmetic modulo a large prime, in which the tables are solved without fractions.

use std::ops::{Add, Mul, Neg};

const PRIME: u64 = (1 << 61) - 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Residue(u64);

impl Residue {
    pub const ZERO: Residue = Residue(0);
    pub const ONE: Residue = Residue(1);

    pub fn of(n: i64) -> Residue {
        Residue(if n < 0 { PRIME - n.unsigned_abs() } else { n.unsigned_abs() })
    }

    /// A pseudo-random residue. Those of different seeds satisfy no equation with small
    /// coefficients.
    pub fn scattered(seed: u64) -> Residue {
        Residue(fastrand::Rng::with_seed(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15)).u64(1..PRIME))
    }

    /// The whole number that it is, if that is small.
    pub fn small(self) -> Option<i64> {
        const SMALL: u64 = 1 << 24;
        match self.0 {
            n if n < SMALL => Some(n as i64),
            n => (PRIME - n < SMALL).then(|| -((PRIME - n) as i64)),
        }
    }

    /// Its inverse, or 0 for 0.
    pub fn inverse(self) -> Residue {
        if self == Residue::ONE || self == -Residue::ONE {
            return self;
        }
        let (mut old, mut new) = ((PRIME as i64, 0i64), (self.0 as i64, 1i64));
        while new.0 != 0 {
            let quotient = old.0 / new.0;
            (old, new) = (new, (old.0 - quotient * new.0, old.1 - quotient * new.1));
        }
        Residue::of(old.1)
    }

    fn reduced(n: u64) -> Residue {
        Residue(if n >= PRIME { n - PRIME } else { n })
    }
}

impl Add for Residue {
    type Output = Residue;

    fn add(self, other: Residue) -> Residue {
        Residue::reduced(self.0 + other.0)
    }
}

impl Neg for Residue {
    type Output = Residue;

    fn neg(self) -> Residue {
        Residue::reduced(PRIME - self.0)
    }
}

impl Mul for Residue {
    type Output = Residue;

    fn mul(self, other: Residue) -> Residue {
        let product = u128::from(self.0) * u128::from(other.0);
        Residue::reduced((product as u64 & PRIME) + (product >> 61) as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inverse_undoes_a_product() {
        for x in (1..200).map(Residue::scattered).chain([-7, -1, 1, 2].map(Residue::of)) {
            assert_eq!(x * x.inverse(), Residue::ONE);
            assert_eq!((x * Residue::of(-5) * x.inverse()).small(), Some(-5));
        }
    }
}
