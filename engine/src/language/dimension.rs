//! What kind of quantity a number is.

use super::{Expr, Kind, Word};

/// A kind of quantity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dimension {
    /// An angle, in radians.
    Angle,
    /// A power of length: 0 for a ratio or a plain number, 2 for an area.
    Length(i32),
    /// It has an unknown number in it, which may be anything.
    Unknown,
}

impl Expr {
    /// The kind of quantity that this number is. In a sum, a plain number has the kind of the rest.
    pub fn dimension(&self) -> Dimension {
        use Dimension::{Length, Unknown};
        use Word::*;
        let of = |place: usize| self.arguments()[place].dimension();
        let Some(word) = self.word() else {
            return if matches!(self.kind(), Kind::Var(_)) { Unknown } else { Length(0) };
        };
        if let Some(quantity) = word.quantity() {
            return quantity;
        }
        match word {
            Neg | Abs => of(0),
            Add | Sub => match (of(0), of(1)) {
                (a, b) if a == b => a,
                (Length(0) | Unknown, other) | (other, Length(0) | Unknown)
                    if other != Length(0) =>
                {
                    other
                }
                _ => Unknown,
            },
            Mul | Div => match (of(0), of(1), word == Mul) {
                (Length(a), Length(b), is_product) => {
                    Length(if is_product { a + b } else { a - b })
                }
                // A count of degrees is written as a quotient by `1°`.
                (Dimension::Angle, Dimension::Angle, false) => Unknown,
                (Dimension::Angle, Length(0), _) | (Length(0), Dimension::Angle, true) => {
                    Dimension::Angle
                }
                // The length of an arc is its radius times its angle.
                (Dimension::Angle, length, true) | (length, Dimension::Angle, true) => length,
                _ => Unknown,
            },
            Pow => match (of(0), self.arguments()[1].kind()) {
                (Length(power), Kind::Numeral(times)) => {
                    i32::try_from(times).map_or(Unknown, |times| Length(power * times))
                }
                _ => Unknown,
            },
            Sqrt => match of(0) {
                Length(power) if power % 2 == 0 => Length(power / 2),
                _ => Unknown,
            },
            _ => Unknown,
        }
    }

    /// Whether this number is an angle, and so is best read in degrees.
    pub fn is_angle(&self) -> bool {
        self.dimension() == Dimension::Angle
    }
}

#[cfg(test)]
mod tests {
    use super::Dimension::*;
    use crate::syntax::parse_problem;

    #[test]
    fn a_number_has_the_kind_of_its_measures() {
        for (number, wanted) in [
            ("∠ A B C / 2 + 30°", Angle),
            ("π - ∠ A B C", Angle),
            ("measure (arc A B C)", Angle),
            ("length (arc A B C)", Length(1)),
            ("area (sector A B C) - area A B C", Length(2)),
            ("dist A B / dist B C", Length(0)),
            ("√(dist A B ^ 2 + 1) * sin (∠ A B C)", Length(1)),
            ("dist A B + x", Length(1)),
            ("2 * x + 1", Unknown),
        ] {
            let text = format!("(A B C : Point) (x : ℝ) : {number} = 1");
            let goal = parse_problem(&text, &[]).unwrap().goal.expr;
            assert_eq!(goal.arguments()[0].dimension(), wanted, "{number}");
        }
    }
}
