//! Inequalities, as sums of known ones with weights that a linear program finds.

use dashu_ratio::RBig;
use rustc_hash::FxHashSet;

use super::Search;
use super::facts::{FactId, relate, zero};
use super::routine::Effort;
use crate::algebra::{Atom, Poly, Radical, Trail, fraction, nonnegative_combination, root_of};
use crate::language::{Expr, Word};
use crate::rules::pattern::Part;

/// A polynomial in free atoms that is positive or not negative, and the trail that it is.
struct Known {
    rest: Poly,
    trail: Trail,
    strict: bool,
}

fn order(strict: bool) -> Word {
    if strict { Word::Lt } else { Word::Le }
}

impl Search {
    /// The fact `0 < x`, or `0 ≤ x`.
    pub(super) fn positive(&mut self, x: &Expr, strict: bool, effort: Effort) -> Option<FactId> {
        self.compare(&zero(), x, strict, effort)
    }

    fn compare(&mut self, x: &Expr, y: &Expr, strict: bool, effort: Effort) -> Option<FactId> {
        let claim = relate(order(strict), x, y);
        let gap = self.terms.gap(&claim)?;
        let trail = self.is_signed(&gap, strict, effort)?;
        Some(self.by_algebra(claim, trail))
    }

    /// The fact `x ≠ 0`.
    pub(super) fn nonzero(&mut self, x: &Expr) -> Option<FactId> {
        let differs = |x: &Expr| Expr::apply(Word::Not, [relate(Word::Eq, x, &zero())]);
        let (rest, trail) = self.terms.read(x).and_then(|poly| self.reduce(&poly))?;
        for (y, fact) in self.state.nonzero.clone() {
            let Some((known, taken)) = self.terms.read(&y).and_then(|poly| self.reduce(&poly))
            else {
                continue;
            };
            let Some(scale) = rest.over(&known).filter(|_| known.degree() > 0) else { continue };
            let c = self.terms.write(&scale);
            let (multiple, constant) = (relate(Word::Mul, &c, &y), self.nonzero(&c)?);
            let product =
                self.lemma("Arith.mul_ne", &[&c, &y], &[constant, fact], differs(&multiple));
            let mut trail = trail;
            trail.subtract(taken.times(&scale));
            let equal = self.by_algebra(relate(Word::Eq, &multiple, x), trail);
            return Some(self.lemma(
                "Arith.ne_of_eq",
                &[&multiple, x],
                &[equal, product],
                differs(x),
            ));
        }
        let (name, sign) = match self.positive(x, true, Effort::Full) {
            Some(sign) => ("Arith.ne_of_pos", sign),
            None => ("Arith.ne_of_neg", self.compare(x, &zero(), true, Effort::Full)?),
        };
        Some(self.lemma(name, &[x], &[sign], differs(x)))
    }

    /// A trail that a gap exceeds by a constant, or equals.
    pub(super) fn is_signed(&mut self, gap: &Poly, strict: bool, effort: Effort) -> Option<Trail> {
        let (rest, mut trail) = self.reduce(gap)?;
        if let Some(constant) = rest.rational() {
            return (constant > RBig::ZERO || !strict && constant.is_zero()).then_some(trail);
        }
        let unknowns = rest.terms().iter().filter(|term| !term.monomial.atoms.is_empty()).count();
        let plain = rest.degree() == 0
            || unknowns == rest.terms().len() && unknowns == 1
            || !self.state.inequalities.is_empty();
        if effort == Effort::Glance && !plain || !self.terms.poly_fits(order(strict), gap) {
            return None;
        }
        self.nested(|search| match search.combine(gap, &rest, strict, effort) {
            Some(sum) => {
                trail.add(&Poly::constant(1), &sum);
                Some(trail)
            }
            None if effort == Effort::Full && search.nesting <= 2 => search
                .signed_by_clearing(gap, strict)
                .or_else(|| search.signed_by_squares(gap, &rest, strict)),
            None => None,
        })
    }

    /// Tries ever more inequalities: those that need no condition come first.
    fn combine(&mut self, gap: &Poly, rest: &Poly, strict: bool, effort: Effort) -> Option<Trail> {
        let mut known =
            vec![Known { rest: Poly::constant(1), trail: Trail::default(), strict: true }];
        let mut atoms: Vec<Atom> = rest.atoms().collect();
        if rest.atoms().any(|atom| atom != crate::algebra::PI) {
            for inequality in self.state.inequalities.clone() {
                self.offer(&mut known, &inequality.gap, inequality.strict, inequality.fact);
            }
        }
        let stated: Vec<Poly> = known.iter().map(|known| known.rest.clone()).collect();
        let mut bounded: Vec<Atom> =
            gap.atoms().chain(rest.atoms()).chain(stated.iter().flat_map(Poly::atoms)).collect();
        bounded.sort_unstable();
        bounded.dedup();
        let mut tried = 0;
        for round in 0..3 {
            match round {
                0 => {
                    bounded.iter().for_each(|&atom| self.offer_bounds(&mut known, atom, false));
                    stated
                        .iter()
                        .chain([rest])
                        .for_each(|poly| self.offer_radicals(&mut known, poly));
                    self.offer_products(&mut known, rest, false);
                }
                1 => {
                    bounded.iter().for_each(|&atom| self.offer_bounds(&mut known, atom, true));
                    self.offer_products(&mut known, rest, true);
                    self.offer_products(&mut known, gap, true);
                }
                _ if effort != Effort::Full || self.nesting > 3 => break,
                _ => {
                    atoms.extend(stated.iter().flat_map(Poly::atoms));
                    for atom in self.neighbours(&atoms) {
                        self.offer_bounds(&mut known, atom, true);
                        self.offer_bounds(&mut known, atom, false);
                    }
                }
            }
            if known.len() > std::mem::replace(&mut tried, known.len())
                && let Some(trail) = self.weigh(&known, rest, strict)
            {
                return Some(trail);
            }
        }
        None
    }

    /// The solved measures that share a free atom with these, one for each value, nearest first.
    fn neighbours(&mut self, atoms: &[Atom]) -> Vec<Atom> {
        let shared = |atom: Atom| atom != crate::algebra::PI && atoms.contains(&atom);
        let mut seen = FxHashSet::default();
        let mut near: Vec<(usize, Atom)> = (self.state.table.solutions())
            .filter(|(_, value)| value.atoms().any(shared) && seen.insert(*value))
            .map(|(atom, value)| {
                (value.atoms().filter(|&a| a != crate::algebra::PI && !shared(a)).count(), atom)
            })
            .collect();
        self.work += 2000;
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

    fn weigh(&mut self, known: &[Known], target: &Poly, strict: bool) -> Option<Trail> {
        let polys: Vec<&Poly> = known.iter().map(|known| &known.rest).collect();
        let marks: Vec<bool> = known.iter().map(|known| known.strict).collect();
        self.work += 100 * polys.len() as u64;
        let weights =
            nonnegative_combination(&polys, target, strict.then_some(&marks), &mut self.work)?;
        let mut trail = Trail::default();
        for (weight, known) in weights.into_iter().zip(known) {
            trail.add(&Poly::constant(weight), &known.trail);
        }
        Some(trail)
    }

    fn offer(&mut self, known: &mut Vec<Known>, gap: &Poly, strict: bool, fact: FactId) {
        let Some((rest, taken)) = self.reduce(gap).filter(|(rest, _)| rest.rational().is_none())
        else {
            return;
        };
        if known.len() < 120
            && !known.iter().any(|other| other.rest == rest && other.strict >= strict)
        {
            let mut trail = fact.trail();
            trail.subtract(taken);
            known.push(Known { rest, trail, strict });
        }
    }

    fn offer_fact(&mut self, known: &mut Vec<Known>, fact: FactId) {
        let claim = self.claim(fact);
        if let Some(gap) = self.terms.gap(&claim) {
            self.offer(known, &gap, claim.word() == Some(Word::Lt), fact);
        }
    }

    /// Offers the library's bounds on an atom: those with premises, or those without.
    fn offer_bounds(&mut self, known: &mut Vec<Known>, atom: Atom, with_premises: bool) {
        let literal = self.terms.atom_literal(atom);
        for &id in self.rules.index(self.space).backward(literal.shape) {
            let rule = self.rules.get(id);
            let Part::Relation(form) = &rule.conclusion else { continue };
            if rule.premises.is_empty() == with_premises {
                continue;
            }
            for instance in self.instances_about(id, literal.tuple) {
                if let (Some(fact), Some(gap)) =
                    (self.justify(&instance, Effort::Full), self.gap(form, &instance.binding))
                {
                    self.offer(known, &gap, form.relation == Word::Lt, fact);
                }
            }
        }
    }

    /// Offers close rational bounds on each radical that stands alone.
    fn offer_radicals(&mut self, known: &mut Vec<Known>, poly: &Poly) {
        let alone = poly
            .terms()
            .iter()
            .map(|term| &term.monomial)
            .filter(|m| m.atoms.is_empty() && !m.is_one());
        for radical in alone.map(|monomial| monomial.radical) {
            let Some((root, sign)) = self.radical_sign(radical) else { continue };
            let [low, high] = radical.bounds().map(|bound| fraction(&bound));
            let signs = [
                self.weaken(&root, sign),
                self.by_algebra(relate(Word::Le, &zero(), &high), Trail::default()),
            ];
            for ((x, y), sign) in [(&low, &root), (&root, &high)].into_iter().zip(signs) {
                let squares = relate(Word::Lt, &relate(Word::Mul, x, x), &relate(Word::Mul, y, y));
                let squares = self.by_algebra(squares, Trail::default());
                let fact = self.lemma(
                    "Arith.lt_of_squares",
                    &[x, y],
                    &[sign, squares],
                    relate(Word::Lt, x, y),
                );
                self.offer_fact(known, fact);
            }
        }
    }

    fn weaken(&mut self, x: &Expr, positive: FactId) -> FactId {
        self.by_algebra(relate(Word::Le, &zero(), x), positive.trail())
    }

    /// A radical, and the fact that it is positive.
    fn radical_sign(&mut self, radical: Radical) -> Option<(Expr, FactId)> {
        let factors = radical.primes().map(|prime| {
            let (n, root) = (Expr::numeral(prime), root_of(prime));
            let premise = self.by_algebra(relate(Word::Lt, &zero(), &n), Trail::default());
            let fact =
                self.lemma("Arith.sqrt_pos", &[&n], &[premise], relate(Word::Lt, &zero(), &root));
            (root, fact)
        });
        let factors = factors.collect();
        self.product_sign(factors, true)
    }

    fn product_sign(
        &mut self,
        factors: Vec<(Expr, FactId)>,
        strict: bool,
    ) -> Option<(Expr, FactId)> {
        let name = if strict { "Arith.mul_pos" } else { "Arith.mul_nonneg" };
        factors.into_iter().reduce(|(x, first), (y, second)| {
            let product = relate(Word::Mul, &x, &y);
            let fact = self.lemma(
                name,
                &[&x, &y],
                &[first, second],
                relate(order(strict), &zero(), &product),
            );
            (product, fact)
        })
    }

    /// Offers the sign of each product in a polynomial, with its constant where that has radicals.
    fn offer_products(&mut self, known: &mut Vec<Known>, poly: &Poly, strict: bool) {
        let mut products: Vec<&[Atom]> =
            poly.terms().iter().map(|term| &term.monomial.atoms[..]).collect();
        products.dedup();
        for atoms in products.into_iter().filter(|atoms| !atoms.is_empty()) {
            let constant = poly.coefficient(atoms);
            if (atoms.len() > 1 || constant.rational().is_none())
                && let Some(fact) = self.term_sign(constant, atoms, strict)
            {
                self.offer_fact(known, fact);
            }
        }
    }

    fn term_sign(&mut self, constant: Poly, mut atoms: &[Atom], strict: bool) -> Option<FactId> {
        let mut factors = Vec::new();
        if constant.rational().is_none() {
            let size = if constant.value(&|_| 1.0).0 < 0.0 { -constant } else { constant };
            let size = self.terms.write(&size);
            factors.push((size.clone(), self.positive(&size, strict, Effort::Quick)?));
        }
        while let [atom, rest @ ..] = atoms {
            let x = self.terms.atom_expr(*atom);
            if !strict && rest.first() == Some(atom) {
                let square = relate(Word::Mul, &x, &x);
                factors.push((
                    square.clone(),
                    self.lemma(
                        "Arith.square_nonneg",
                        &[&x],
                        &[],
                        relate(Word::Le, &zero(), &square),
                    ),
                ));
                atoms = &rest[1..];
            } else {
                factors.push((x.clone(), self.atom_sign(*atom, &x, strict)?));
                atoms = rest;
            }
        }
        self.product_sign(factors, strict).map(|(_, fact)| fact)
    }

    /// An atom's sign by its own bounds, which its value in the table might hide, or else by that.
    fn atom_sign(&mut self, atom: Atom, x: &Expr, strict: bool) -> Option<FactId> {
        let (literal, claim) = (self.terms.atom_literal(atom), relate(order(strict), &zero(), x));
        let fixed = self.state.table.solution(atom).is_some_and(|value| value.degree() == 0);
        let rules = if fixed { &[] } else { self.rules.index(self.space).backward(literal.shape) };
        let bound = rules.iter().find_map(|&id| {
            let instance = self
                .instances_about(id, literal.tuple)
                .find(|instance| self.conclusion(instance) == claim)?;
            self.justify(&instance, Effort::Full)
        });
        bound.or_else(|| self.positive(x, strict, Effort::Quick))
    }

    fn signed_by_clearing(&mut self, gap: &Poly, strict: bool) -> Option<Trail> {
        let (denominator, cleared, mut trail) = self.clear(gap)?;
        let (x, y) = (self.terms.write(&denominator), self.terms.write(gap));
        let sign = self.positive(&x, true, Effort::Full)?;
        trail.add(&Poly::constant(1), &self.is_signed(&cleared, strict, Effort::Full)?);
        let product =
            self.by_algebra(relate(order(strict), &zero(), &relate(Word::Mul, &x, &y)), trail);
        let name = if strict { "Arith.pos_of_mul" } else { "Arith.nonneg_of_mul" };
        Some(
            self.lemma(name, &[&x, &y], &[sign, product], relate(order(strict), &zero(), &y))
                .trail(),
        )
    }

    fn signed_by_squares(&mut self, gap: &Poly, rest: &Poly, strict: bool) -> Option<Trail> {
        if gap.degree() > 1 || !rest.atoms().any(|atom| self.state.table.is_curved(atom)) {
            return None;
        }
        let (left, right) = gap.sides();
        let (x, y) = (self.terms.write(&left), self.terms.write(&right));
        let squares = self.compare(
            &relate(Word::Mul, &x, &x),
            &relate(Word::Mul, &y, &y),
            strict,
            Effort::Quick,
        )?;
        let sign = self.positive(&y, false, Effort::Quick)?;
        let name = if strict { "Arith.lt_of_squares" } else { "Arith.le_of_squares" };
        Some(self.lemma(name, &[&x, &y], &[sign, squares], relate(order(strict), &x, &y)).trail())
    }
}
