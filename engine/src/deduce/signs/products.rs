//! The signs of radicals, products and squares, which a linear program cannot find for itself.

use super::{Known, Sign};
use crate::algebra::{Atom, Poly, Radical, Trail, fraction, root_of};
use crate::deduce::Search;
use crate::deduce::facts::{FactId, relate, zero};
use crate::deduce::routine::Effort;
use crate::language::{Expr, Word};

/// The most stated inequalities that are multiplied in pairs.
const FACTORS: usize = 6;

/// How closely a radical is enclosed.
const DECIMALS: usize = 12;

impl Search {
    /// Offers close rational bounds on each radical that stands alone.
    pub(super) fn offer_radicals(&mut self, known: &mut Vec<Known>, poly: &Poly) {
        let alone = poly
            .terms()
            .iter()
            .map(|term| &term.monomial)
            .filter(|m| m.atoms.is_empty() && !m.is_one());
        for radical in alone.map(|monomial| monomial.radical) {
            for fact in self.radical_bounds(radical, DECIMALS).into_iter().flatten() {
                self.offer_fact(known, fact);
            }
        }
    }

    /// The facts that a radical is above one fraction with so many decimals, and below the next.
    pub(in crate::deduce) fn radical_bounds(
        &mut self,
        radical: Radical,
        decimals: usize,
    ) -> Option<[FactId; 2]> {
        let (root, sign) = self.radical_sign(radical)?;
        let [low, high] = radical.bounds(decimals).map(|bound| fraction(&bound));
        let weak = self.weaken(&root, sign);
        let evident = self.by_algebra(relate(Word::Le, &zero(), &high), Trail::default());
        Some([(&low, &root, weak), (&root, &high, evident)].map(|(x, y, sign)| {
            let squares = relate(Word::Lt, &relate(Word::Mul, x, x), &relate(Word::Mul, y, y));
            let squares = self.by_algebra(squares, Trail::default());
            self.lemma("Arith.lt_of_squares", &[x, y], &[sign, squares], relate(Word::Lt, x, y))
        }))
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
        self.product_sign(factors, Sign::Positive)
    }

    pub(in crate::deduce) fn product_sign(
        &mut self,
        factors: Vec<(Expr, FactId)>,
        sign: Sign,
    ) -> Option<(Expr, FactId)> {
        let name = if sign == Sign::Positive { "Arith.mul_pos" } else { "Arith.mul_nonneg" };
        factors.into_iter().reduce(|(x, first), (y, second)| {
            let product = relate(Word::Mul, &x, &y);
            let fact = self.lemma(
                name,
                &[&x, &y],
                &[first, second],
                relate(sign.relation(), &zero(), &product),
            );
            (product, fact)
        })
    }

    /// Offers the sign of each product in a polynomial, with its constant where that has radicals.
    pub(super) fn offer_products(&mut self, known: &mut Vec<Known>, poly: &Poly, sign: Sign) {
        let mut products: Vec<&[Atom]> =
            poly.terms().iter().map(|term| &term.monomial.atoms[..]).collect();
        products.dedup();
        for atoms in products.into_iter().filter(|atoms| !atoms.is_empty()) {
            let constant = poly.coefficient(atoms);
            if (atoms.len() > 1 || constant.rational().is_none())
                && let Some(fact) = self.term_sign(constant, atoms, sign)
            {
                self.offer_fact(known, fact);
            }
        }
    }

    fn term_sign(&mut self, constant: Poly, mut atoms: &[Atom], sign: Sign) -> Option<FactId> {
        let mut factors = Vec::new();
        if constant.rational().is_none() {
            let size = if constant.value(&|_| 1.0).0 < 0.0 { -constant } else { constant };
            let size = self.terms.write(&size);
            factors.push((size.clone(), self.positive(&size, sign, Effort::Quick)?));
        }
        while let [atom, rest @ ..] = atoms {
            let x = self.terms.atom_expr(*atom);
            if sign == Sign::NonNegative && rest.first() == Some(atom) {
                factors.push(self.square_sign(&x));
                atoms = &rest[1..];
            } else {
                factors.push((x.clone(), self.atom_sign(*atom, &x, sign)?));
                atoms = rest;
            }
        }
        self.product_sign(factors, sign).map(|(_, fact)| fact)
    }

    /// The fact for an atom's sign. The library's bounds on the atom go first, since its value in
    /// the table might hide the sign.
    fn atom_sign(&mut self, atom: Atom, x: &Expr, sign: Sign) -> Option<FactId> {
        let (literal, claim) = (self.terms.atom_literal(atom), relate(sign.relation(), &zero(), x));
        let fixed = self.state.table.solution(atom).is_some_and(|value| value.degree() == 0);
        let rules = if fixed { &[] } else { self.rules.index(self.space).backward(literal.shape) };
        let bound = rules.iter().find_map(|&id| {
            let instance = self
                .instances_about(id, literal.tuple)
                .find(|instance| self.conclusion(instance) == claim)?;
            self.justify(&instance, Effort::Full)
        });
        bound.or_else(|| self.positive(x, sign, Effort::Quick))
    }

    /// Offers the squares that a quadratic completes to, and the products of two linear inequalities.
    pub(super) fn offer_quadratics(&mut self, known: &mut Vec<Known>, poly: &Poly) {
        if poly.degree() < 2 {
            return;
        }
        for bracket in poly.completed_squares() {
            let (_, fact) = self.square_sign(&self.terms.write(&bracket));
            self.offer_fact(known, fact);
        }
        let mut factors = Vec::new();
        for inequality in self.state.inequalities.clone().into_iter().rev() {
            let is_linear =
                self.reduce(&inequality.gap).is_some_and(|(rest, _)| rest.degree() == 1);
            if is_linear && factors.len() < FACTORS {
                factors.push((self.terms.write(&inequality.gap), inequality));
            }
        }
        for (place, first) in factors.iter().enumerate() {
            for second in &factors[place..] {
                let sign = first.1.sign.min(second.1.sign);
                let signs = [first, second].map(|(x, inequality)| {
                    (
                        x.clone(),
                        self.by_algebra(
                            relate(sign.relation(), &zero(), x),
                            inequality.fact.trail(),
                        ),
                    )
                });
                if let Some((_, fact)) = self.product_sign(signs.into(), sign) {
                    self.offer_fact(known, fact);
                }
            }
        }
    }

    /// A number's square, and the fact that it is not negative.
    pub(in crate::deduce) fn square_sign(&mut self, x: &Expr) -> (Expr, FactId) {
        let square = relate(Word::Mul, x, x);
        let claim = relate(Word::Le, &zero(), &square);
        (square, self.lemma("Arith.square_nonneg", &[x], &[], claim))
    }
}
