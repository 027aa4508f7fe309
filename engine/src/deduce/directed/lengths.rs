//! A sum or a product of equations between lengths, as facts that the kernel can check.

use dashu_ratio::RBig;

use super::Derivation;
use crate::algebra::{Atom, Monomial, Poly, Trail, fraction};
use crate::deduce::facts::{FactId, relate, zero};
use crate::deduce::signs::Sign;
use crate::language::{Expr, Word};

/// The degree past which a product is cancelled before it is multiplied further.
const DEGREE: usize = 6;

/// An equation of two terms.
#[derive(Clone)]
struct Products {
    left: Poly,
    right: Poly,
    /// The trail of `left − right`.
    trail: Trail,
}

fn atoms(term: &Poly) -> &[Atom] {
    term.terms().first().map_or(&[], |term| &term.monomial.atoms)
}

/// The atoms that two terms share, each as often as both have it.
fn common(one: &Poly, other: &Poly) -> Vec<Atom> {
    let mut rest = atoms(other).to_vec();
    let mut is_shared = |atom: &Atom| {
        rest.iter().position(|other| other == atom).map(|place| rest.remove(place)).is_some()
    };
    atoms(one).iter().copied().filter(|atom| is_shared(atom)).collect()
}

impl Products {
    fn times(&self, other: &Products) -> Products {
        let mut trail = self.trail.times(&other.left);
        trail.add(&self.right, &other.trail);
        Products { left: &self.left * &other.left, right: &self.right * &other.right, trail }
    }

    fn degree_once_cancelled(&self) -> usize {
        self.left.degree().max(self.right.degree()) - common(&self.left, &self.right).len()
    }
}

impl Derivation<'_> {
    pub(super) fn by_sum(
        &mut self,
        claim: &Expr,
        multiple: i64,
        parts: &[(i64, FactId)],
    ) -> Option<FactId> {
        let mut trail = Trail::default();
        for &(n, fact) in parts {
            trail.add(&Poly::constant(RBig::from(n) / RBig::from(multiple)), &fact.trail());
        }
        Some(self.search.by_algebra(claim.clone(), trail))
    }

    pub(super) fn by_ratios(
        &mut self,
        claim: &Expr,
        multiple: i64,
        parts: &[(i64, FactId)],
    ) -> Option<FactId> {
        let mut factors = Vec::new();
        for &(n, fact) in parts {
            let (low, high) = self.search.terms.gap(&self.search.claim(fact))?.sides();
            let factor = match n > 0 {
                true => Products { left: high, right: low, trail: fact.trail() },
                false => Products { left: low, right: high, trail: fact.trail().negated() },
            };
            factors.extend(std::iter::repeat_n(
                factor,
                usize::try_from(n.abs()).ok().filter(|n| *n <= 8)?,
            ));
        }
        let mut product =
            Products { left: Poly::constant(1), right: Poly::constant(1), trail: Trail::default() };
        while let Some(next) = (0..factors.len())
            .min_by_key(|&place| product.times(&factors[place]).degree_once_cancelled())
        {
            product = product.times(&factors.remove(next));
            if product.left.degree() > DEGREE || factors.is_empty() {
                product = self.cancelled(product)?;
            }
        }
        let gap = self.search.terms.gap(claim)?;
        let (low, high) = gap.sides();
        let shared = common(&low, &high);
        let [low, high] = [low, high].map(|side| side.divide(&shared).0);
        let trail = self.root(product, &high, &low, multiple)?;
        Some(self.search.by_algebra(claim.clone(), trail.times(&Monomial::of(shared).into())))
    }

    /// The trail of `x − y`, from an equation that is a constant multiple of `x ^ power = y ^
    /// power`.
    fn root(&mut self, product: Products, x: &Poly, y: &Poly, power: i64) -> Option<Trail> {
        if power == 1 {
            let (gap, known) = (x - y, &product.left - &product.right);
            return if gap.is_zero() {
                Some(Trail::default())
            } else {
                Some(product.trail.times(&gap.over(&known)?))
            };
        }
        let trail =
            (power % 2 == 0).then(|| self.root(product, &(x * x), &(y * y), power / 2))??;
        let [(y, y_sign), (x, x_sign)] =
            [self.sign(y, Sign::NonNegative)?, self.sign(x, Sign::NonNegative)?];
        let squares = relate(Word::Eq, &relate(Word::Mul, &y, &y), &relate(Word::Mul, &x, &x));
        let squares = self.search.by_algebra(squares, trail);
        let claim = relate(Word::Eq, &y, &x);
        Some(
            self.search
                .lemma("Arith.eq_of_squares", &[&y, &x], &[y_sign, x_sign, squares], claim)
                .trail(),
        )
    }

    fn cancelled(&mut self, product: Products) -> Option<Products> {
        let shared = common(&product.left, &product.right);
        if shared.is_empty() {
            return Some(product);
        }
        let [left, right] = [product.left, product.right].map(|side| side.divide(&shared).0);
        let (x, sign) = self.sign(&Monomial::of(shared).into(), Sign::Positive)?;
        let nonzero = self.search.lemma(
            "Arith.ne_of_pos",
            &[&x],
            &[sign],
            relate(Word::Eq, &x, &zero()).denial(),
        );
        let trail = self.search.cancel_nonzero(&x, nonzero, &(&left - &right), &product.trail);
        Some(Products { left, right, trail })
    }

    /// A product of lengths and a positive number, and the fact that it is positive or not negative.
    fn sign(&mut self, term: &Poly, sign: Sign) -> Option<(Expr, FactId)> {
        let above_zero = |x: &Expr| relate(sign.relation(), &zero(), x);
        let number = fraction(&term.terms().first()?.coefficient);
        let mut factors =
            vec![(number.clone(), self.search.by_algebra(above_zero(&number), Trail::default()))];
        for &atom in atoms(term) {
            let length = self.search.terms.atom_expr(atom);
            let (name, premises) = match sign {
                Sign::Positive => ("Bound.dist_pos", vec![self.distinct(length.arguments())?]),
                Sign::NonNegative => ("Bound.dist_nonneg", Vec::new()),
            };
            let ends: Vec<&Expr> = length.arguments().iter().collect();
            factors.push((
                length.clone(),
                self.search.lemma(name, &ends, &premises, above_zero(&length)),
            ));
        }
        self.search.product_sign(factors, sign)
    }
}
