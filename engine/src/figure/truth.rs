//! Logic with three values.

use std::ops::{BitAnd, BitOr, Not};

use super::Figure;
use crate::language::Expr;

/// What a figure says of a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Truth {
    /// An equality is true to within the figure's error; an inequality, by a clear margin.
    Holds,
    /// An equality is false by a clear margin; an inequality is false or degenerate.
    Fails,
    /// The figure is not accurate enough to tell.
    Unclear,
}

/// Whether a claim exists in every figure, and none refutes it.
pub fn is_plausible(claim: &Expr, figures: &[Figure]) -> bool {
    figures.iter().all(|figure| figure.truth(claim).is_ok_and(|truth| truth != Truth::Fails))
}

/// Whether some figure shows that a claim holds.
pub fn occurs(claim: &Expr, figures: &[Figure]) -> bool {
    figures.iter().any(|figure| figure.truth(claim) == Ok(Truth::Holds))
}

impl Not for Truth {
    type Output = Self;
    fn not(self) -> Self {
        match self {
            Self::Holds => Self::Fails,
            Self::Fails => Self::Holds,
            Self::Unclear => Self::Unclear,
        }
    }
}

impl BitAnd for Truth {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        match (self, other) {
            (Self::Fails, _) | (_, Self::Fails) => Self::Fails,
            (Self::Holds, Self::Holds) => Self::Holds,
            _ => Self::Unclear,
        }
    }
}

impl BitOr for Truth {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        !(!self & !other)
    }
}
