//! Shares constant ratios between the tables of ratios, lengths and squared lengths.
//!
//! Once one table gives `AB = 2·CD`, the others can use it too, each in its own form.

use rustc_hash::FxHashMap;

use super::{Closure, DirectedFact, DirectedFactId, NAMED};
use crate::directed::claim::{Chase, factors};
use crate::directed::field::Residue;
use crate::directed::places::{Point, segment};
use crate::language::{Expr, Var, Word};

/// The greatest denominator of the square of a ratio that is recognised.
const DENOMINATOR: u32 = 144;

type Segment = [Point; 2];

impl Closure {
    pub(super) fn share_proportions(&mut self) {
        for chase in [Chase::Lengths, Chase::Squares, Chase::Ratios] {
            self.tables.iter_mut().for_each(|table| table.refresh());
            let rank = self.tables[chase as usize].rank();
            if std::mem::replace(&mut self.compared[chase as usize], rank) < rank {
                for (one, other) in self.proportional(chase) {
                    self.share(chase, one, other);
                }
            }
        }
    }

    /// Each segment that a table makes a constant multiple of an earlier one, with the first such.
    fn proportional(&self, chase: Chase) -> Vec<(Segment, Segment)> {
        let (table, mut firsts) = (&self.tables[chase as usize], FxHashMap::default());
        let segments = self
            .places
            .points()
            .flat_map(|b| self.places.points().take_while(move |&a| a < b).map(move |a| [a, b]));
        let segments: Vec<Segment> =
            segments.filter(|&[a, b]| self.places.length(a, b) > 0.0).collect();
        let probes: Vec<[Residue; 2]> =
            segments.iter().map(|&ends| table.probes(segment(ends))).collect();
        let keys = match chase {
            Chase::Ratios => {
                probes.iter().map(|[_, without_constants]| *without_constants).collect()
            }
            _ => quotients(&probes),
        };
        let with_first =
            |(ends, key): (Segment, Residue)| (ends, *firsts.entry(key).or_insert(ends));
        segments
            .into_iter()
            .zip(keys)
            .map(with_first)
            .filter(|(ends, first)| ends != first)
            .collect()
    }

    fn share(&mut self, from: Chase, one: Segment, other: Segment) -> Option<()> {
        let ratio = self.places.length(one[0], one[1]) / self.places.length(other[0], other[1]);
        let is_whole = |x: f64| (x - x.round()).abs() < 1e2 * self.places.tolerance * x;
        let below = (1..=DENOMINATOR).find(|&below| is_whole(f64::from(below) * ratio * ratio))?;
        let above = (f64::from(below) * ratio * ratio).round() as u32;
        let roots = [above, below].map(u32::isqrt);
        let is_rational = roots.map(|root| root * root) == [above, below];
        let (one_variable, other_variable) = (segment(one), segment(other));
        let knows = |chase: Chase, [above, below]: [u32; 2]| {
            let row = [(i64::from(below), one_variable), (-i64::from(above), other_variable)];
            self.tables[chase as usize].gives(row.into_iter())
        };
        let primes =
            factors(above)?.map(|prime| (-1, prime)).chain(factors(below)?.map(|prime| (1, prime)));
        let is_ratio = self.tables[Chase::Ratios as usize]
            .gives(primes.chain([(2, one_variable), (-2, other_variable)]));
        let (linear, square) = match from {
            Chase::Ratios => (
                is_rational && !knows(Chase::Lengths, roots),
                !knows(Chase::Squares, [above, below]),
            ),
            Chase::Lengths => (!is_ratio, false),
            _ => (false, !is_ratio),
        };
        for (is_wanted, [above, below], power) in [(linear, roots, 1), (square, [above, below], 2)]
        {
            if is_wanted {
                let equation = Expr::apply(
                    Word::Eq,
                    [multiple(below, one, power), multiple(above, other, power)],
                );
                let id = DirectedFactId(self.facts.len() as u32);
                if self.enter(&self.read(&equation)?, &NAMED, id) {
                    self.facts.push(DirectedFact::Proportion(equation));
                }
            }
        }
        Some(())
    }
}

/// The quotient of each pair, with one inversion for all.
fn quotients(pairs: &[[Residue; 2]]) -> Vec<Residue> {
    let mut product = Residue::ONE;
    let before = pairs.iter().map(|&[_, divisor]| {
        let before = product;
        product = before * divisor;
        before
    });
    let mut quotients: Vec<Residue> = before.collect();
    let mut inverse = product.inverse();
    for (quotient, &[dividend, divisor]) in quotients.iter_mut().zip(pairs).rev() {
        (*quotient, inverse) = (dividend * *quotient * inverse, inverse * divisor);
    }
    quotients
}

fn multiple(times: u32, ends: Segment, power: u8) -> Expr {
    let mut term = Expr::apply(Word::Dist, ends.map(|end| Expr::var(Var(end.into()))));
    if power > 1 {
        term = Expr::apply(Word::Pow, [term, Expr::numeral(power)]);
    }
    if times == 1 { term } else { Expr::apply(Word::Mul, [Expr::numeral(times), term]) }
}
