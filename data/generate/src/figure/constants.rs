//! Puts numbers into a formula of the tables, and tidies it as a pupil would.
//!
//! With k = 1 and m = −3, `k * x + m` becomes `x - 3`, and not `1 * x + -3`.

use geoint_engine::language::{Expr, Kind, Sort, Var, Word};

use super::placed::{Values, real};
use crate::number::{Number, is_whole, same};

/// A coefficient, and what it multiplies unless it stands alone.
type Term = (f64, Option<Expr>);

struct Folder<'a> {
    is_constant: &'a dyn Fn(Var) -> bool,
    values: &'a Values,
}

/// An expression with the values of its constant letters put in, unless one is too awkward to write.
pub(super) fn folded(
    expr: &Expr,
    is_constant: &dyn Fn(Var) -> bool,
    values: &Values,
) -> Option<Expr> {
    Folder { is_constant, values }.whole(expr)
}

fn divisor(a: f64, b: f64) -> f64 {
    if b == 0.0 { a } else { divisor(b, a % b) }
}

/// Whole coefficients with their common factor taken out, and the first made positive.
fn reduced(mut terms: Vec<Term>) -> Vec<Term> {
    if terms.iter().all(|(coefficient, _)| is_whole(*coefficient)) {
        let common = terms.iter().fold(0.0, |common, (x, _)| divisor(x.abs().round(), common));
        let factor = common.copysign(terms.first().map_or(1.0, |(first, _)| *first));
        terms.iter_mut().for_each(|(coefficient, _)| *coefficient /= factor);
    }
    terms
}

/// The sum of some numbers, or of some vectors.
fn sum(terms: Vec<Term>, sort: Sort) -> Option<Expr> {
    use Word::*;
    let [add, subtract, negate, times] = match sort {
        Sort::Vector => [VectorAdd, VectorSub, VectorNeg, Scale],
        _ => [Add, Sub, Neg, Mul],
    };
    let mut total = None;
    for (coefficient, rest) in terms {
        // The first term carries its own sign, and the others are added or subtracted.
        let own = if total.is_none() { coefficient } else { coefficient.abs() };
        let term = match rest {
            Some(rest) if same(own, 1.0) => rest,
            Some(rest) if same(own, -1.0) => Expr::apply(negate, [rest]),
            Some(rest) => Expr::apply(times, [Number::recognise(own)?.expr(), rest]),
            None => Number::recognise(own)?.expr(),
        };
        let sign = if coefficient < 0.0 { subtract } else { add };
        total = Some(total.map_or(term.clone(), |total| Expr::apply(sign, [total, term])));
    }
    total.or_else(|| (sort == Sort::Real).then(|| Expr::numeral(0_u8)))
}

impl Folder<'_> {
    fn whole(&self, expr: &Expr) -> Option<Expr> {
        if !expr.variables().into_iter().any(self.is_constant) {
            return Some(expr.clone());
        }
        let zero = Expr::numeral(0_u8);
        match (expr.word(), expr.arguments()) {
            (Some(Word::Eq), [left, right]) if *right == zero => {
                Some(Expr::apply(Word::Eq, [sum(reduced(self.terms(left)?), Sort::Real)?, zero]))
            }
            (Some(word), _) if !matches!(word.sort(), Sort::Real | Sort::Vector) => {
                self.within(expr)
            }
            (word, _) => sum(self.terms(expr)?, word.map_or(Sort::Real, Word::sort)),
        }
    }

    /// An expression with the same word at its top.
    fn within(&self, expr: &Expr) -> Option<Expr> {
        let Kind::Apply(word, parts) = expr.kind() else { return Some(expr.clone()) };
        let parts: Option<Vec<Expr>> = parts.iter().map(|part| self.whole(part)).collect();
        Some(Expr::apply(*word, parts?))
    }

    /// The terms of a sum that are not 0.
    fn terms(&self, expr: &Expr) -> Option<Vec<Term>> {
        use Word::*;
        let negated = |terms: Vec<Term>| terms.into_iter().map(|(x, rest)| (-x, rest)).collect();
        let mut terms = match (expr.word(), expr.arguments()) {
            _ if self.is_number(expr) => vec![self.term(expr)?],
            (Some(Add | VectorAdd), [x, y]) => [self.terms(x)?, self.terms(y)?].concat(),
            (Some(Sub | VectorSub), [x, y]) => [self.terms(x)?, negated(self.terms(y)?)].concat(),
            (Some(Neg | VectorNeg), [x]) => negated(self.terms(x)?),
            _ => vec![self.term(expr)?],
        };
        terms.retain(|(coefficient, _)| !same(*coefficient, 0.0));
        Some(terms)
    }

    /// Whether an expression comes to one number. An angle keeps its degree sign.
    fn is_number(&self, expr: &Expr) -> bool {
        expr.word() != Some(Word::Degrees) && expr.variables().into_iter().all(self.is_constant)
    }

    /// A product, with its constant factors gathered.
    fn term(&self, expr: &Expr) -> Option<Term> {
        match (expr.word(), expr.arguments()) {
            _ if self.is_number(expr) => Some((real(expr, self.values)?, None)),
            (Some(word @ (Word::Mul | Word::Scale)), [left, right]) => {
                let ((x, left), (y, right)) = (self.term(left)?, self.term(right)?);
                let rest = [left, right].into_iter().flatten();
                Some((x * y, rest.reduce(|left, right| Expr::apply(word, [left, right]))))
            }
            (Some(Word::Add | Word::Sub | Word::Neg), _) => Some((1.0, Some(self.whole(expr)?))),
            _ => Some((1.0, Some(self.within(expr)?))),
        }
    }
}

#[cfg(test)]
mod tests {
    use geoint_engine::figure::Value;

    use super::*;
    use crate::pattern::{LETTERS, claim, slot};

    #[test]
    fn ones_zeros_signs_and_common_factors_are_tidied_away() {
        let mut values = [Value::Real(0.0); LETTERS];
        (values[slot('k')], values[slot('m')]) = (Value::Real(1.0), Value::Real(-3.0));
        let is_constant = |var: Var| ['k', 'm', 'z'].map(slot).contains(&var.index());
        for (formula, wanted) in [
            ("y = k * x + m", "y = x - 3"),
            ("y = z * x - m * (x + k)", "y = 3 * (x + 1)"),
            ("2 * m * x ^ 2 + m * m * x + m = 0", "2 * x ^ 2 - 3 * x + 1 = 0"),
            ("x = k / m ∧ y = z", "x = -1 / 3 ∧ y = 0"),
            ("vec A D = z • vec A B - k • vec A C", "vec A D = -vec A C"),
        ] {
            assert_eq!(folded(&claim(formula), &is_constant, &values), Some(claim(wanted)));
        }
    }
}
