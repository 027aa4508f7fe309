//! How each polynomial follows from the facts.
//!
//! Each known equation says that some polynomial, its *gap*, is 0. A *trail* is a sum of multiples
//! of such gaps, so it shows that its own sum is 0 too. It becomes the multipliers of a step in the
//! certificate.

use std::collections::BTreeMap;

use dashu_ratio::RBig;

use super::{Poly, Term};

/// Something whose polynomial a [`Trail`] takes a multiple of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    /// The gap of a fact, by the caller's number for it.
    Fact(u32),
    /// The sum of a trail kept in [`Trails`].
    Kept(u32),
}

/// A sum of multiples of sources.
#[derive(Clone, Debug, Default)]
pub struct Trail(Vec<(Term, Source)>);

impl Trail {
    pub fn of(source: Source) -> Self {
        Trail(vec![(Term::constant(RBig::ONE), source)])
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[must_use]
    pub fn negated(&self) -> Trail {
        Trail(self.0.iter().map(|(term, source)| (-term.clone(), *source)).collect())
    }

    pub fn push(&mut self, multiplier: Term, source: Source) {
        self.0.push((multiplier, source));
    }

    /// Adds a multiple of another trail.
    pub fn add(&mut self, multiplier: &Poly, other: &Trail) {
        for factor in multiplier.terms() {
            self.0.extend(other.0.iter().map(|(term, source)| (factor * term, *source)));
        }
    }

    /// Takes away another trail.
    pub fn subtract(&mut self, other: Trail) {
        self.0.extend(other.0.into_iter().map(|(term, source)| (-term, source)));
    }

    #[must_use]
    pub fn times(&self, multiplier: &Poly) -> Trail {
        let mut product = Trail::default();
        product.add(multiplier, self);
        product
    }
}

/// Trails that later ones refer to.
#[derive(Clone, Debug, Default)]
pub struct Trails(Vec<Trail>);

impl Trails {
    pub fn keep(&mut self, trail: Trail) -> Source {
        if let [(term, source)] = &trail.0[..]
            && term.coefficient.is_one()
            && term.monomial.is_one()
        {
            return *source;
        }
        self.0.push(trail);
        Source::Kept(self.0.len() as u32 - 1)
    }

    /// The trail that is kept at a place.
    pub fn kept(&self, place: u32) -> &Trail {
        &self.0[place as usize]
    }

    /// The multiple of each source in a trail, unless that is unwieldy. Those that cancel are gone.
    /// A kept trail is opened up into its own sources if `opens` its multiplier.
    pub fn flatten(
        &self,
        trail: &Trail,
        opens: impl Fn(&Poly) -> bool,
    ) -> Option<Vec<(Poly, Source)>> {
        let mut owed: BTreeMap<Source, Vec<Term>> = BTreeMap::new();
        for (term, source) in &trail.0 {
            owed.entry(*source).or_default().push(term.clone());
        }
        let mut facts = Vec::new();
        // A kept trail refers only to earlier ones, so the last has its whole multiplier.
        while let Some((source, terms)) = owed.pop_last() {
            let multiplier: Poly = terms.into_iter().collect();
            match source {
                _ if multiplier.is_unwieldy() => return None,
                _ if multiplier.is_zero() => {}
                Source::Kept(place) if opens(&multiplier) => {
                    for (term, inner) in &self.0[place as usize].0 {
                        owed.entry(*inner)
                            .or_default()
                            .extend(multiplier.terms().iter().map(|m| m * term));
                    }
                }
                _ => facts.push((multiplier, source)),
            }
        }
        facts.reverse();
        Some(facts)
    }
}
