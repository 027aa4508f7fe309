//! The monomials of each step, in a perfect hash table of `lean/Geoint/Certificate/Monomial.lean`.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::form::MEMORY_LIMIT;
use super::residue::Monomial;
use crate::certificate::Fault;

/// The prime of `Polynomial.place`.
const PRIME: u64 = 1_000_000_007;

/// A table for each step of a group, all of one length.
pub struct Tables {
    /// The base in which exponents are digits. It is odd because Lean hashes a literal by its
    /// lowest bits.
    pub base: usize,
    /// The bits in an entry.
    pub width: usize,
    pub length: usize,
    /// The entries and the seeds of each.
    pub each: Vec<[UBig; 2]>,
}

impl Tables {
    /// `steps` has the monomials of each step, which are in so many atoms.
    pub fn new(steps: &[Vec<Monomial>], atoms: usize) -> Result<Self, Fault> {
        let base = (steps.iter().flatten().map(Monomial::len).max().unwrap_or(0) + 1) | 1;
        let powers = Vec::from_iter((0..=atoms + 1).map(|place| UBig::from(base).pow(place)));
        let (modulus, most) = (&powers[atoms + 1], steps.iter().map(Vec::len).max().unwrap_or(0));
        let width = modulus.bit_len();
        // Each look-up copies the table.
        let look_ups: usize = steps.iter().map(Vec::len).sum();
        if look_ups.saturating_mul(most).saturating_mul(width + 32) / 8 > MEMORY_LIMIT {
            return Err(Fault::TooLarge);
        }
        let code = |monomial: &Monomial| {
            let factors = monomial.iter().map(|&atom| &powers[atom as usize]);
            factors.fold(monomial.len() * &powers[atoms], |code, factor| code + factor)
        };
        let codes = Vec::from_iter(steps.iter().map(|step| Vec::from_iter(step.iter().map(code))));
        let table = |codes: &[UBig], length| {
            let (places, seeds) = arrange(codes, length)?;
            let entries = places.iter().map(|place| place.map_or(UBig::ZERO, |i| codes[i].clone()));
            let seeds = seeds.into_iter().rfold(UBig::ZERO, |packed, seed| (packed << 32) + seed);
            Some([pack(entries, width, modulus), seeds])
        };
        let is_prime = |n: &usize| (2..=n.isqrt()).all(|divisor| !n.is_multiple_of(divisor));
        let mut lengths = (3 + most + most / 8..).filter(is_prime).take(16);
        let tables = lengths.find_map(|length| {
            let each = codes.iter().map(|codes| table(codes, length)).collect::<Option<_>>()?;
            Some(Tables { base, width, length, each })
        });
        tables.ok_or(Fault::TooLarge)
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

/// A number whose bits from each multiple of `width` up leave one of the entries as their remainder.
fn pack(entries: impl DoubleEndedIterator<Item = UBig>, width: usize, modulus: &UBig) -> UBig {
    entries.rfold(UBig::ZERO, |packed, entry| {
        let above = packed << width;
        let field = (entry + modulus - &above % modulus) % modulus;
        above + field
    })
}
