//! Inequalities, as sums of known ones with weights that a linear program finds.

mod products;

use std::collections::BTreeSet;

use dashu_ratio::RBig;
use rustc_hash::FxHashSet;

use super::Search;
use super::budget::Task;
use super::facts::{FactId, relate, zero};
use super::routine::Effort;
use super::state::Inequality;
use crate::algebra::{Atom, PI, Poly, Trail, nonnegative_combination};
use crate::language::{Expr, Word};
use crate::rules::pattern::Part;

/// An inequality that the linear program may use: its gap in the free atoms, and the trail whose
/// sum that is.
struct Known {
    rest: Poly,
    trail: Trail,
    sign: Sign,
}

/// What is claimed of a number or a gap. The stronger claim is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    NonNegative,
    Positive,
}

impl Sign {
    /// That of the gap of `<` or `≤`.
    pub fn of(relation: Word) -> Sign {
        if relation == Word::Lt { Sign::Positive } else { Sign::NonNegative }
    }

    /// `<` or `≤`, as 0 is related to a number of this sign.
    pub fn relation(self) -> Word {
        match self {
            Sign::Positive => Word::Lt,
            Sign::NonNegative => Word::Le,
        }
    }
}

/// Which of the library's bounds on an atom are offered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bounds {
    /// Those such as `0 ≤ dist A B`.
    WithoutPremises,
    /// Those such as `0 < dist A B`, which may bring in side conditions.
    WithPremises,
}

/// Takes out the inequalities that share an unknown with a polynomial, or with each other in a chain
/// that leads to it. Gives all their atoms too.
fn connected(inequalities: &mut Vec<Known>, poly: &Poly) -> (Vec<Known>, Vec<Atom>) {
    let (mut taken, mut atoms): (Vec<Known>, Vec<Atom>) = (Vec::new(), poly.atoms().collect());
    while let Some(place) = inequalities
        .iter()
        .position(|known| known.rest.atoms().any(|a| a != PI && atoms.contains(&a)))
    {
        let known = inequalities.remove(place);
        atoms.extend(known.rest.atoms());
        taken.push(known);
    }
    (taken, atoms)
}

impl Search {
    /// The fact `0 < x`, or `0 ≤ x`.
    pub(super) fn positive(&mut self, x: &Expr, sign: Sign, effort: Effort) -> Option<FactId> {
        self.compare(&zero(), x, sign, effort)
    }

    /// The fact `x < y`, or `x ≤ y`.
    pub(super) fn compare(
        &mut self,
        x: &Expr,
        y: &Expr,
        sign: Sign,
        effort: Effort,
    ) -> Option<FactId> {
        let claim = relate(sign.relation(), x, y);
        let gap = self.terms.gap(&claim)?;
        let trail = self.is_signed(&gap, sign, effort)?;
        Some(self.by_algebra(claim, trail))
    }

    /// Shows that a gap has a sign. It gives a sum of known equations and inequalities that the gap
    /// equals, or exceeds by a constant.
    pub(super) fn is_signed(&mut self, gap: &Poly, sign: Sign, effort: Effort) -> Option<Trail> {
        let (rest, mut trail) = self.reduce(gap)?;
        if let Some(constant) = rest.rational() {
            return (constant > RBig::ZERO || sign == Sign::NonNegative && constant.is_zero())
                .then_some(trail);
        }
        if effort != Effort::Glance
            && rest != *gap
            && let Some(trail) = self.signed_by_form(gap, sign)
        {
            return Some(trail);
        }
        let unknowns = rest.terms().iter().filter(|term| !term.monomial.atoms.is_empty()).count();
        let plain = rest.degree() == 0
            || unknowns == rest.terms().len() && unknowns == 1
            || !self.state.inequalities.is_empty();
        if effort == Effort::Glance && !plain || !self.terms.fits_everywhere(sign.relation(), gap) {
            return None;
        }
        self.nested(|search| match search.combine(gap, &rest, sign, effort) {
            Some(sum) => {
                trail.add(&Poly::constant(1), &sum);
                Some(trail)
            }
            None if effort == Effort::Full && search.nesting <= 2 => search
                .signed_by_clearing(gap, sign)
                .or_else(|| search.signed_by_squares(gap, &rest, sign)),
            None => None,
        })
    }

    /// Tries ever more inequalities: those that bear on the same unknowns, and those that need no
    /// condition, come first.
    fn combine(&mut self, gap: &Poly, rest: &Poly, sign: Sign, effort: Effort) -> Option<Trail> {
        let mut remote = Vec::new();
        if rest.atoms().any(|atom| atom != PI) {
            for inequality in self.state.inequalities.clone() {
                self.offer(&mut remote, &inequality.gap, inequality.sign, inequality.fact);
            }
        }
        let (mut known, mut atoms) = connected(&mut remote, rest);
        let stated: Vec<Poly> = known.iter().map(|known| known.rest.clone()).collect();
        known.insert(
            0,
            Known { rest: Poly::constant(1), trail: Trail::default(), sign: Sign::Positive },
        );
        let mut tried = 0;
        for round in 0..4 {
            match round {
                0 => {
                    self.offer_all_bounds(&mut known, gap, &atoms, Bounds::WithoutPremises);
                    stated
                        .iter()
                        .chain([rest])
                        .for_each(|poly| self.offer_radicals(&mut known, poly));
                    self.offer_products(&mut known, rest, Sign::NonNegative);
                }
                1 => {
                    self.offer_all_bounds(&mut known, gap, &atoms, Bounds::WithPremises);
                    self.offer_products(&mut known, rest, Sign::Positive);
                    self.offer_products(&mut known, gap, Sign::Positive);
                }
                _ if effort != Effort::Full || self.nesting > 3 => break,
                2 => {
                    for other in remote.drain(..) {
                        atoms.extend(other.rest.atoms());
                        self.offer_radicals(&mut known, &other.rest);
                        known.push(other);
                    }
                    atoms.extend(self.neighbours(&atoms));
                    self.offer_all_bounds(&mut known, gap, &atoms, Bounds::WithPremises);
                    self.offer_all_bounds(&mut known, gap, &atoms, Bounds::WithoutPremises);
                }
                _ => self.offer_quadratics(&mut known, rest),
            }
            if known.len() > std::mem::replace(&mut tried, known.len())
                && let Some(trail) = self.weigh(&known, rest, sign)
            {
                return Some(trail);
            }
        }
        None
    }

    /// Offers the bounds on a gap's atoms and on others. The sign of a coordinate is read from the
    /// figure, so it is offered only for a gap that speaks of it.
    fn offer_all_bounds(
        &mut self,
        known: &mut Vec<Known>,
        gap: &Poly,
        others: &[Atom],
        bounds: Bounds,
    ) {
        let others =
            others.iter().copied().filter(|&atom| self.terms.word(atom) != Some(Word::Coordinate));
        for atom in gap.atoms().chain(others).collect::<BTreeSet<_>>() {
            for Inequality { gap, sign, fact } in self.bounds_on(atom, bounds) {
                self.offer(known, &gap, sign, fact);
            }
        }
    }

    /// The solved measures that share a free atom with these, one for each value, nearest first.
    fn neighbours(&mut self, atoms: &[Atom]) -> Vec<Atom> {
        let shared = |atom: Atom| atom != PI && atoms.contains(&atom);
        let mut seen = FxHashSet::default();
        let mut near: Vec<(usize, Atom)> = (self.state.table.solutions())
            .filter(|(_, value)| value.atoms().any(shared) && seen.insert(*value))
            .map(|(atom, value)| (value.atoms().filter(|&a| a != PI && !shared(a)).count(), atom))
            .collect();
        self.budget.charge(Task::FindNeighbours);
        near.sort_unstable();
        near.truncate(24);
        let others = near
            .iter()
            .filter_map(|(_, atom)| self.state.table.solution(*atom))
            .flat_map(Poly::atoms);
        let mut all: Vec<Atom> = others.chain(near.iter().map(|(_, atom)| *atom)).collect();
        all.sort_unstable();
        all.dedup();
        all
    }

    /// Finds weights with which the known inequalities add up to the target.
    fn weigh(&mut self, known: &[Known], target: &Poly, sign: Sign) -> Option<Trail> {
        let polys: Vec<&Poly> = known.iter().map(|known| &known.rest).collect();
        let marks: Vec<bool> = known.iter().map(|known| known.sign == Sign::Positive).collect();
        self.budget.charge(Task::LinearProgram { inequalities: polys.len() });
        let weights =
            self.solve_linear_program(&polys, target, (sign == Sign::Positive).then_some(&marks))?;
        let mut trail = Trail::default();
        for (weight, known) in weights.into_iter().zip(known) {
            trail.add(&Poly::constant(weight), &known.trail);
        }
        Some(trail)
    }

    /// [`nonnegative_combination`], with its work counted.
    pub(super) fn solve_linear_program(
        &mut self,
        polys: &[&Poly],
        target: &Poly,
        needed: Option<&[bool]>,
    ) -> Option<Vec<RBig>> {
        let mut work = 0;
        let weights = nonnegative_combination(polys, target, needed, &mut work);
        self.budget.charge(Task::Pivoting { work });
        weights
    }

    /// Adds the inequality with this gap to those that the linear program may use.
    fn offer(&mut self, known: &mut Vec<Known>, gap: &Poly, sign: Sign, fact: FactId) {
        let Some((rest, taken)) = self.reduce(gap).filter(|(rest, _)| rest.rational().is_none())
        else {
            return;
        };
        if known.len() < 120 && !known.iter().any(|other| other.rest == rest && other.sign >= sign)
        {
            let mut trail = fact.trail();
            trail.subtract(taken);
            known.push(Known { rest, trail, sign });
        }
    }

    fn offer_fact(&mut self, known: &mut Vec<Known>, fact: FactId) {
        let claim = self.claim(fact);
        if let Some(gap) = self.terms.gap(&claim) {
            self.offer(known, &gap, claim.word().map_or(Sign::NonNegative, Sign::of), fact);
        }
    }

    /// The library's bounds on an atom.
    pub(super) fn bounds_on(&mut self, atom: Atom, bounds: Bounds) -> Vec<Inequality> {
        let (literal, mut found) = (self.terms.atom_literal(atom), Vec::new());
        // The premise of a bound must not be sought from the same bound.
        if bounds == Bounds::WithPremises && self.bounding.contains(&atom) {
            return found;
        }
        self.bounding.push(atom);
        for &id in self.rules.index(self.space).backward(literal.shape) {
            let rule = self.rules.get(id);
            let Part::Relation(form) = &rule.conclusion else { continue };
            if rule.premises.is_empty() == (bounds == Bounds::WithPremises) {
                continue;
            }
            for instance in self.instances_about(id, literal.tuple) {
                if let (Some(fact), Some(gap)) =
                    (self.justify(&instance, Effort::Full), self.gap(form, &instance.binding))
                {
                    found.push(Inequality { gap, sign: Sign::of(form.relation), fact });
                }
            }
        }
        self.bounding.pop();
        found
    }

    /// The sign of a quadratic that is a sum of squares as it stands, which its value in the table
    /// may hide.
    fn signed_by_form(&mut self, gap: &Poly, sign: Sign) -> Option<Trail> {
        (gap.degree() == 2 && gap.terms().len() > 2).then_some(())?;
        self.budget.charge(Task::Factor);
        let brackets = gap.completed_squares();
        let mut known =
            vec![Known { rest: Poly::constant(1), trail: Trail::default(), sign: Sign::Positive }];
        for bracket in brackets {
            let (_, fact) = self.square_sign(&self.terms.write(&bracket));
            known.push(Known {
                rest: &bracket * &bracket,
                trail: fact.trail(),
                sign: Sign::NonNegative,
            });
        }
        (known.len() > 1).then(|| self.weigh(&known, gap, sign))?
    }

    fn signed_by_clearing(&mut self, gap: &Poly, sign: Sign) -> Option<Trail> {
        let (denominator, cleared, mut trail) = self.clear(gap)?;
        let (x, y) = (self.terms.write(&denominator), self.terms.write(gap));
        let positive = self.positive(&x, Sign::Positive, Effort::Full)?;
        trail.add(&Poly::constant(1), &self.is_signed(&cleared, sign, Effort::Full)?);
        let product =
            self.by_algebra(relate(sign.relation(), &zero(), &relate(Word::Mul, &x, &y)), trail);
        let name = if sign == Sign::Positive { "Arith.pos_of_mul" } else { "Arith.nonneg_of_mul" };
        Some(
            self.lemma(name, &[&x, &y], &[positive, product], relate(sign.relation(), &zero(), &y))
                .trail(),
        )
    }

    fn signed_by_squares(&mut self, gap: &Poly, rest: &Poly, sign: Sign) -> Option<Trail> {
        if gap.degree() > 1 || !rest.atoms().any(|atom| self.state.table.is_in_unsolved(atom)) {
            return None;
        }
        let (left, right) = gap.sides();
        let (x, y) = (self.terms.write(&left), self.terms.write(&right));
        let squares = self.compare(
            &relate(Word::Mul, &x, &x),
            &relate(Word::Mul, &y, &y),
            sign,
            Effort::Quick,
        )?;
        let nonnegative = self.positive(&y, Sign::NonNegative, Effort::Quick)?;
        let name =
            if sign == Sign::Positive { "Arith.lt_of_squares" } else { "Arith.le_of_squares" };
        Some(
            self.lemma(name, &[&x, &y], &[nonnegative, squares], relate(sign.relation(), &x, &y))
                .trail(),
        )
    }
}
