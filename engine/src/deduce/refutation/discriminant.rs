//! Where `a x² + b x + c = 0`, the discriminant `b² − 4ac` is the square of `2ax + b`.

use std::ops::ControlFlow::Continue;

use super::branch::{Branch, Row};
use super::products::Products;
use super::{Refuter, Until};
use crate::algebra::{Atom, Poly};
use crate::deduce::budget::Task;
use crate::deduce::signs::Sign;
use crate::deduce::state::Inequality;
use crate::language::Word;

/// The most discriminants that are added to a branch.
const MOST: usize = 3;

impl Refuter<'_> {
    /// Adds up again with the discriminants for the unknowns that the latest inequality lacks.
    pub(super) fn by_discriminants(&mut self, branch: &Branch) -> Until {
        let is_wanted = branch.is_about_order && branch.is_narrow;
        let Some(supposed) = branch.inequalities.last().filter(|_| is_wanted) else {
            return Continue(());
        };
        let asked = supposed.gap.unknowns();
        let bears = |row: &&Row| asked.iter().any(|&atom| row.poly.degree_in(atom) > 0);
        let quadratics = branch.equations.iter().filter(bears).flat_map(|row| {
            let is_root = |x: &Atom| {
                let is_pure = row.poly.divide(&[*x; 2]).1.degree_in(*x) == 0;
                row.poly.degree_in(*x) == 2 && !is_pure && !asked.contains(x)
            };
            row.poly.unknowns().into_iter().filter(is_root).map(move |x| (row, x))
        });
        let known = Vec::from_iter(quadratics.take(MOST).filter_map(|(row, x)| self.of(row, x)));
        if known.is_empty() {
            return Continue(());
        }
        let mut wider = branch.clone();
        known
            .into_iter()
            .chain([supposed.clone()])
            .try_for_each(|k| self.push_inequality(&mut wider, k))?;
        self.add_up(&wider, Products::OfFacts)
    }

    fn of(&mut self, equation: &Row, x: Atom) -> Option<Inequality> {
        self.search
            .budget
            .charge(Task::Multiply { terms: equation.poly.terms().len().pow(2) as u64 });
        let (a, rest) = equation.poly.divide(&[x; 2]);
        let (twice, b) = (&a + &a, rest.divide(&[x]).0);
        let (slope, times) = (&(&twice * &Poly::atom(x)) + &b, &twice + &twice);
        let gap = Some(&(&slope * &slope) - &(&times * &equation.poly))
            .filter(|gap| !gap.is_unwieldy())?;
        let mut trail = self.search.square_sign(&self.search.terms.write(&slope)).1.trail();
        trail.add(&-times, &equation.fact.trail());
        Some(Inequality { fact: self.state(Word::Le, &gap, trail), gap, sign: Sign::NonNegative })
    }
}
