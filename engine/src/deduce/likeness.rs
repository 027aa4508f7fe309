//! Whether a line says what a theorem concludes, or only what the goal says.

use super::Search;
use crate::algebra::{Atom, PI, Poly};
use crate::language::{Expr, Word};

/// How often values are put for measures. Twice turns `AB = 2 * x` and `x = 3` into 6.
const ROUNDS: usize = 2;

/// Measures and unknowns, each with what some stated equation gives as its value.
type Values = Vec<(Atom, Poly)>;

fn is_constant(poly: &Poly) -> bool {
    poly.atoms().all(|atom| atom == PI)
}

/// An expression with the ends of each angle in one order, so that its sines can be compared.
fn oriented(expr: &Expr) -> Expr {
    let Some(word) = expr.word() else { return expr.clone() };
    let mut arguments = Vec::from_iter(expr.arguments().iter().map(oriented));
    if word == Word::Angle && arguments[0].variables() > arguments[2].variables() {
        arguments.swap(0, 2);
    }
    Expr::apply(word, arguments)
}

fn substituted(poly: &Poly, values: &Values) -> Option<Poly> {
    poly.terms().iter().try_fold(Poly::default(), |sum, term| {
        let atoms = &term.monomial.atoms;
        let product =
            atoms.iter().try_fold(Poly::from(term.without(atoms)?), |product, atom| {
                let value = values.iter().find(|(known, _)| known == atom);
                let factor = value.map_or_else(|| Poly::atom(*atom), |(_, value)| value.clone());
                Some(&product * &factor).filter(|product| !product.is_unwieldy())
            })?;
        Some(&sum + &product)
    })
}

impl Search {
    /// Whether a claim is this conclusion, as it stands or with values from the `known` equations
    /// put into its sides, and is not just one of the `goals` again.
    pub fn states(
        &mut self,
        claim: &Expr,
        conclusion: &Expr,
        goals: &[Expr],
        known: &[&Expr],
    ) -> bool {
        if goals.iter().any(|goal| self.is_rewording(claim, goal)) {
            return false;
        }
        if self.is_rewording(claim, conclusion) {
            return true;
        }
        let values = self.values(known);
        self.has_same_sides(claim, conclusion, &values)
            && !goals.iter().any(|goal| self.has_same_sides(claim, goal, &values))
    }

    /// A number's numerator and denominator. Only a quotient by something that varies has two parts.
    fn fraction(&mut self, number: &Expr) -> Option<[Poly; 2]> {
        match (number.word(), number.arguments()) {
            (Some(Word::Div), [above, below]) if !below.variables().is_empty() => {
                Some([self.terms.read(above)?, self.terms.read(below)?])
            }
            _ => Some([self.terms.read(number)?, Poly::constant(1)]),
        }
    }

    /// The sides of an equation or inequality, cleared of fractions.
    fn sides(&mut self, relation: &Expr) -> Option<[Poly; 2]> {
        let relation = oriented(&self.terms.plain(relation));
        match (relation.word()?, relation.arguments()) {
            (Word::Eq | Word::Lt | Word::Le, [left, right]) => {
                let ([a, b], [c, d]) = (self.fraction(left)?, self.fraction(right)?);
                Some([&a * &d, &c * &b])
            }
            _ => None,
        }
    }

    /// A polynomial without its constant term. Two true equations that agree in the other terms
    /// have the same constant, however differently it is written.
    fn varying(&self, poly: &Poly) -> Poly {
        let varies = |atom: &Atom| !self.terms.atom_expr(*atom).variables().is_empty();
        poly.terms().iter().filter(|term| term.monomial.atoms.iter().any(varies)).cloned().collect()
    }

    /// Whether two true claims differ only in the order of their points, or as `2 * x = 8` and `x = 4`
    /// do. An equation that is still to be solved, such as `3 * x = x + 8`, says more than those.
    pub fn is_rewording(&mut self, claim: &Expr, other: &Expr) -> bool {
        if let (Some(own), Some(others)) = (self.sides(claim), self.sides(other)) {
            let [own, others] = [own, others].map(|sides| sides.map(|side| self.varying(&side)));
            let gives_value = |sides: &[Poly; 2]| sides.iter().any(Poly::is_zero);
            let gap = |[left, right]: &[Poly; 2]| right - left;
            return gap(&own).over(&gap(&others)).is_some()
                && (gives_value(&own) || !gives_value(&others));
        }
        let [claim, other] = [claim, other].map(|expr| self.terms.plain(expr));
        let [own, others] = [&claim, &other].map(|expr| {
            self.terms.literal(expr).map(|literal| self.rules.shapes.canonical(literal))
        });
        claim == other || own.is_some() && own == others
    }

    /// For each measure, the last value that an equation gives it, unless one is a number.
    fn values(&mut self, equations: &[&Expr]) -> Values {
        let mut values = Values::new();
        for equation in equations.iter().rev().filter(|claim| claim.word() == Some(Word::Eq)) {
            let Some([left, right]) = self.sides(equation) else { continue };
            let lone = |(side, value): (&Poly, &Poly)| {
                let atom = side.atoms().next().filter(|&atom| *side == Poly::atom(atom))?;
                (atom != PI && value.atoms().all(|other| other != atom))
                    .then(|| (atom, value.clone()))
            };
            values.extend([(&left, &right), (&right, &left)].into_iter().find_map(lone));
        }
        values.sort_by_key(|(_, value)| !is_constant(value));
        values
    }

    fn has_same_sides(&mut self, claim: &Expr, other: &Expr, values: &Values) -> bool {
        let filled = |side: Poly| (0..ROUNDS).try_fold(side, |side, _| substituted(&side, values));
        match [claim, other].map(|relation| Some(self.sides(relation)?.map(filled))) {
            [Some([Some(a), Some(b)]), Some([Some(c), Some(d)])] => {
                (&a, &b) == (&c, &d) || (&a, &b) == (&d, &c)
            }
            _ => false,
        }
    }
}
