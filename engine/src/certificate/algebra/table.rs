//! The monomials of a step, in the perfect hash table of `lean/Geoint/Certificate/Monomial.lean`.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::form::MEMORY_LIMIT;
use super::residue::{Monomial, Residue};
use crate::certificate::Fault;

/// The prime of `Polynomial.place`.
const PRIME: u64 = 1_000_000_007;

pub struct Table {
    /// The base in which exponents are digits.
    pub base: UBig,
    /// The bits in an entry.
    pub width: usize,
    pub length: usize,
    pub entries: UBig,
    pub seeds: UBig,
}

impl Table {
    pub fn new(residue: &Residue) -> Result<Self, Fault> {
        let degree = residue.terms.keys().map(Monomial::len).max().unwrap_or(0);
        let digit = UBig::from(degree).bit_len().max(1);
        let top = digit * residue.atoms.len();
        let width = top + digit;
        // Each look-up copies the table.
        if residue.terms.len().saturating_pow(2).saturating_mul(width + 32) / 8 > MEMORY_LIMIT {
            return Err(Fault::TooLarge);
        }
        let code = |monomial: &Monomial| {
            let exponents = monomial.iter().map(|&atom| UBig::ONE << (digit * atom as usize));
            exponents.fold(UBig::from(monomial.len()) << top, |code, factor| code + factor)
        };
        let codes: Vec<_> = residue.terms.keys().map(code).collect();

        let is_prime = |n: &usize| (2..=n.isqrt()).all(|divisor| !n.is_multiple_of(divisor));
        let lengths = (3 + codes.len() + codes.len() / 8..).filter(is_prime);
        let (places, seeds) =
            lengths.take(16).find_map(|length| arrange(&codes, length)).ok_or(Fault::TooLarge)?;
        let entry = |place: &Option<usize>| place.map_or(UBig::ZERO, |code| codes[code].clone());
        Ok(Self {
            base: UBig::ONE << digit,
            width,
            length: places.len(),
            entries: pack(places.iter().map(entry), width),
            seeds: pack(seeds.into_iter().map(UBig::from), 32),
        })
    }
}

/// Which code goes to each of `length` places, and the seed for each residue that sends it there.
fn arrange(codes: &[UBig], length: usize) -> Option<(Vec<Option<usize>>, Vec<u32>)> {
    let mut buckets = vec![Vec::new(); length];
    for (index, code) in codes.iter().enumerate() {
        buckets[code % length].push((index, code % PRIME + 1));
    }
    let mut fullest_first: Vec<_> = (0..length).collect();
    fullest_first.sort_by_key(|&residue| std::cmp::Reverse(buckets[residue].len()));

    let (mut places, mut seeds) = (vec![None; length], vec![0; length]);
    for residue in fullest_first {
        let bucket = &buckets[residue];
        let place = |seed: u32, key: u64| (key * u64::from(seed) % PRIME) as usize % length;
        let fits = |&seed: &u32| {
            bucket.iter().enumerate().all(|(before, &(_, key))| {
                places[place(seed, key)].is_none()
                    && bucket[..before]
                        .iter()
                        .all(|&(_, other)| place(seed, other) != place(seed, key))
            })
        };
        // Multiples of the golden ratio are spread evenly.
        let seed = (0..1024u32).map(|attempt| attempt.wrapping_mul(0x9E37_79B9)).find(fits)?;
        seeds[residue] = seed;
        bucket.iter().for_each(|&(index, key)| places[place(seed, key)] = Some(index));
    }
    Some((places, seeds))
}

fn pack(fields: impl DoubleEndedIterator<Item = UBig>, width: usize) -> UBig {
    fields.rfold(UBig::ZERO, |packed, field| (packed << width) + field)
}
