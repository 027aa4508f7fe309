//! Equations among lengths, and among directed angles, with any number of terms.

use super::fact::Id;
use crate::fraction::Fraction;

/// A sum of multiples of terms, and the number that it equals.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Equation<Term> {
    pub terms: Vec<(Fraction, Term)>,
    pub total: Fraction,
}

/// A product of lengths, by the ends of each.
pub(super) type Product = Vec<[Id; 2]>;

impl<Term> Equation<Term> {
    /// Its two sides, with the negative terms moved to the right. `unit` follows the number.
    pub(super) fn sides(&self, write: impl Fn(&Term) -> String, unit: &str) -> [String; 2] {
        let mut sides = [Vec::new(), Vec::new()];
        for (factor, term) in &self.terms {
            let is_negative = factor.above < 0;
            let size = if is_negative { factor.negated() } else { *factor };
            let times =
                if size == Fraction::whole(1) { String::new() } else { format!("{size} * ") };
            sides[usize::from(is_negative)].push(times + &write(term));
        }
        match self.total.above {
            0 => {}
            1.. => sides[1].push(format!("{}{unit}", self.total)),
            _ => sides[0].push(format!("{}{unit}", self.total.negated())),
        }
        sides.map(|side| if side.is_empty() { format!("0{unit}") } else { side.join(" + ") })
    }

    /// The values of the terms and of the negated total, whose sum is zero where it holds.
    pub(super) fn summands(&self, measure: impl Fn(&Term) -> f64) -> impl Iterator<Item = f64> {
        let terms = self.terms.iter().map(move |(factor, term)| factor.value() * measure(term));
        terms.chain([-self.total.value()])
    }
}

/// A product with each run of equal lengths as a power.
pub(super) fn with_powers(product: &Product, write: impl Fn([Id; 2]) -> String) -> String {
    let power = |run: &[[Id; 2]]| match run.len() {
        1 => write(run[0]),
        exponent => format!("{} ^ {exponent}", write(run[0])),
    };
    product.chunk_by(|a, b| a == b).map(power).collect::<Vec<_>>().join(" * ")
}
