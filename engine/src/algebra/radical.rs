//! Square roots of products of distinct small primes.

use dashu_int::UBig;
use dashu_int::ops::SquareRoot;
use dashu_ratio::RBig;

/// The first 64 primes. The root of a larger one is an unknown like any other.
const PRIMES: [u32; 64] = {
    let mut primes = [0; 64];
    let (mut count, mut n) = (0, 2);
    while count < 64 {
        let mut i = 0;
        while i < count && n % primes[i] != 0 {
            i += 1;
        }
        if i == count {
            primes[count] = n;
            count += 1;
        }
        n += 1;
    }
    primes
};

/// The root of the product of a set of [`PRIMES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Radical(u64);

impl Radical {
    pub const ONE: Radical = Radical(0);

    /// The root of `n`, if it is one of the small primes.
    pub fn of_prime(n: &UBig) -> Option<Radical> {
        let place = PRIMES.binary_search(&u32::try_from(n).ok()?).ok()?;
        Some(Radical(1 << place))
    }

    /// The root of a positive number, as a rational multiple of a radical.
    pub fn root(x: &RBig) -> Option<(RBig, Radical)> {
        let mut rest = UBig::try_from(x.numerator().clone()).ok().filter(|n| !n.is_zero())?;
        rest *= x.denominator();
        let (mut outside, mut inside) = (UBig::ONE, 0);
        for (place, prime) in PRIMES.into_iter().enumerate() {
            while &rest % prime == 0 {
                rest /= prime;
                inside ^= 1 << place;
                if inside >> place & 1 == 0 {
                    outside *= prime;
                }
            }
        }
        let root = rest.sqrt();
        (root.sqr() == rest).then(|| {
            (RBig::from_parts((outside * root).into(), x.denominator().clone()), Radical(inside))
        })
    }

    pub fn primes(self) -> impl Iterator<Item = u32> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let prime = PRIMES.get(rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(*prime)
        })
    }

    /// What is under the root.
    pub fn radicand(self) -> UBig {
        self.primes().map(UBig::from).product()
    }

    /// Multiplies two radicals. The product is the first result times the square of the second.
    pub fn times(self, other: Radical) -> (Radical, Radical) {
        (Radical(self.0 ^ other.0), Radical(self.0 & other.0))
    }

    /// The root of its least prime.
    pub fn least(self) -> Radical {
        Radical(self.0 & self.0.wrapping_neg())
    }

    /// A number just below it and one just above, with so many decimals, for a radical other than 1.
    pub fn bounds(self, decimals: usize) -> [RBig; 2] {
        let unit = UBig::from(10u8).pow(decimals);
        let below = (self.radicand() * unit.sqr()).sqrt();
        [below.clone(), below + UBig::ONE].map(|bound| RBig::from_parts(bound.into(), unit.clone()))
    }

    pub fn value(self) -> f64 {
        self.primes().map(f64::from).product::<f64>().sqrt()
    }
}
