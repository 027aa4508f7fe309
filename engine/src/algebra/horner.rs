//! Writes a polynomial with its common factors taken out, as in Horner's rule.
//!
//! The kernel's time on a product of polynomials goes by the sizes of their expressions. In this
//! form, that grows with the number of terms and hardly with their degree.

use dashu_int::ops::{Gcd, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use crate::language::{Expr, Word};

/// A whole coefficient, and the atoms that it multiplies.
type Term = (IBig, Vec<Expr>);

/// A sum of one or more terms, as a fraction times an expression with whole coefficients.
pub fn nested(terms: &[(RBig, Vec<Expr>)]) -> (RBig, Expr) {
    let denominator = terms.iter().fold(UBig::ONE, |d, (c, _)| lcm(&d, c.denominator()));
    let whole = |(c, atoms): &(RBig, Vec<Expr>)| {
        (c.numerator() * (&denominator / c.denominator()), atoms.clone())
    };
    let (is_negated, sum) = signed(terms.iter().map(whole).collect());
    (RBig::from_parts(if is_negated { IBig::NEG_ONE } else { IBig::ONE }, denominator), sum)
}

/// The least common multiple.
pub fn lcm(a: &UBig, b: &UBig) -> UBig {
    a / a.gcd(b) * b
}

/// An expression for the sum or for its negative, and whether it is the negative.
fn signed(mut terms: Vec<Term>) -> (bool, Expr) {
    let mut parts = Vec::new();
    while let Some(atom) = commonest(&terms) {
        let mut with = Vec::from_iter(terms.extract_if(.., |(_, atoms)| atoms.contains(&atom)));
        for (_, atoms) in &mut with {
            atoms.remove(atoms.iter().position(|own| *own == atom).expect("it has the atom"));
        }
        let (is_negated, rest) = signed(with);
        parts.push((is_negated, Expr::apply(Word::Mul, [atom, rest])));
    }
    parts.extend(terms.into_iter().map(|(c, atoms)| {
        let (is_negated, size) = (c < IBig::ZERO, c.unsigned_abs());
        let numeral = (!size.is_one() || atoms.is_empty()).then(|| Expr::numeral(size));
        let product = (!atoms.is_empty()).then(|| balanced(Word::Mul, &atoms));
        (is_negated, balanced(Word::Mul, &Vec::from_iter(numeral.into_iter().chain(product))))
    }));
    let [added, taken] = [false, true].map(|sign| {
        let parts = Vec::from_iter(parts.iter().filter(|part| part.0 == sign).map(|p| p.1.clone()));
        (!parts.is_empty()).then(|| balanced(Word::Add, &parts))
    });
    match (added, taken) {
        (Some(added), Some(taken)) => (false, Expr::apply(Word::Sub, [added, taken])),
        (None, Some(taken)) => (true, taken),
        (added, None) => (false, added.unwrap_or_else(|| Expr::numeral(0u8))),
    }
}

/// The first of the atoms that the most terms have, if any two share one.
fn commonest(terms: &[Term]) -> Option<Expr> {
    let mut counts: Vec<(&Expr, usize)> = Vec::new();
    for (_, atoms) in terms {
        for (_, atom) in atoms.iter().enumerate().filter(|(i, atom)| !atoms[..*i].contains(atom)) {
            match counts.iter_mut().find(|(known, _)| *known == atom) {
                Some((_, count)) => *count += 1,
                None => counts.push((atom, 1)),
            }
        }
    }
    let most = counts.into_iter().rev().max_by_key(|&(_, count)| count);
    most.filter(|&(_, count)| count > 1).map(|(atom, _)| atom.clone())
}

/// The sum or product of one or more operands, as shallow as it can be.
fn balanced(word: Word, operands: &[Expr]) -> Expr {
    if let [only] = operands {
        return only.clone();
    }
    let (first, second) = operands.split_at(operands.len().div_ceil(2));
    Expr::apply(word, [balanced(word, first), balanced(word, second)])
}
