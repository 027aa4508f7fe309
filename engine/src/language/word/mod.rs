//! The vocabulary. Each word is one definition of the Lean library, and one row of [`table`].

mod declaration;
mod set;
mod table;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{Dimension, Drawing, Entry, Space};
pub(crate) use set::Words;
pub use table::Word;
pub(crate) use table::groups::*;

/// What an expression stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Sort {
    /// A point of the plane or of space.
    Point,
    /// A line, by two of its points.
    Line,
    /// A plane, by three of its points.
    Plane,
    /// A circle, by its centre and one of its points.
    Circle,
    /// A free vector.
    Vector,
    /// An origin with three perpendicular axes.
    Frame,
    /// Three coordinates.
    Triple,
    /// A real number.
    Real,
    /// A claim.
    Prop,
}

/// A pattern for every word outside one group of the table. A `match` that ends with it must have
/// an arm for each word of the group, so the compiler points to the code that a new word needs.
macro_rules! other_than {
    (points) => {
        other_than!(@ objects measures operations claims vectors vector_measures)
    };
    (measures) => {
        other_than!(@ objects points operations claims vectors vector_measures)
    };
    (operations) => {
        other_than!(@ objects points measures claims vectors vector_measures)
    };
    (claims) => {
        other_than!(@ objects points measures operations vectors vector_measures)
    };
    (vectors) => {
        other_than!(@ objects points measures operations claims vector_measures)
    };
    (vector_measures) => {
        other_than!(@ objects points measures operations claims vectors)
    };
    (@ $($group:ident)*) => { $($crate::language::word::$group!())|* };
}
pub(crate) use other_than;

impl Word {
    /// The word's name in the rule table and to the worker. Apart from arithmetic and logic, it is
    /// the name of its definition in the Lean namespace `Geoint`.
    pub fn key(self) -> &'static str {
        self.declaration().key
    }

    /// The word with this [`key`](Self::key).
    pub fn from_key(key: &str) -> Option<Word> {
        static BY_KEY: LazyLock<FxHashMap<&str, Word>> =
            LazyLock::new(|| Word::ALL.iter().map(|&word| (word.key(), word)).collect());
        BY_KEY.get(key).copied()
    }

    /// The name or symbol that it is printed with. Words that share one differ in their arguments.
    pub fn spelling(self) -> &'static str {
        self.declaration().spellings.first().copied().unwrap_or(self.key())
    }

    /// Every name and symbol that it is read from, starting with its [`spelling`](Self::spelling).
    pub fn spellings(self) -> impl Iterator<Item = &'static str> {
        [self.spelling()].into_iter().chain(self.declaration().spellings.iter().skip(1).copied())
    }

    /// The sorts of its arguments.
    pub fn arguments(self) -> &'static [Sort] {
        self.declaration().arguments
    }

    /// The sort of its result.
    pub fn sort(self) -> Sort {
        self.declaration().sort
    }

    /// The kind of quantity that it gives, if it gives a number and its arguments do not matter to
    /// that. [`Expr::dimension`](super::Expr::dimension) covers sums and products too.
    pub fn quantity(self) -> Option<Dimension> {
        self.declaration().quantity
    }

    /// The only space in which it has a meaning, if it does not have one in both.
    pub fn only_in(self) -> Option<Space> {
        self.declaration().only_in
    }

    /// What a diagram shows for it.
    pub fn drawing(self) -> Drawing {
        self.declaration().drawing
    }

    /// The place of the point that it says something of, as `P` in `P ∈ l`.
    pub fn subject(self) -> Option<usize> {
        self.declaration().subject
    }

    /// Whether its two arguments may be written either way round though their sorts differ, as in
    /// `plane A B C ∥ line P Q`.
    pub(crate) fn is_reversible(self) -> bool {
        self.declaration().is_reversible
    }

    /// Whether its arguments have no order by the nature of the notation, as in a sum or in the
    /// name of a line. A symmetry of any other kind is a theorem of the library.
    pub(crate) fn is_unordered(self) -> bool {
        self.declaration().is_unordered
    }

    /// Its line in the docs and the prompt. Only a word that no solution can write has none.
    pub fn entry(self) -> Option<Entry> {
        let (section, usage, meaning) = self.declaration().line?;
        Some(Entry { section, usage, meaning, only_in: self.only_in() })
    }

    /// Whether the word is an operation of a ring, or a quotient.
    pub fn is_arithmetic(self) -> bool {
        use Word::*;
        matches!(self, Add | Sub | Mul | Div | Neg | Pow | Degrees)
    }

    /// Whether the word is a quantifier, or what one binds.
    pub fn is_binding(self) -> bool {
        use Word::*;
        matches!(
            self,
            Moving | MovingNumber | Forall | ForallNumber | Exists | SomePoint | SomeNumber
        )
    }

    /// Whether the word measures the figure, as a length, an angle or a dot product does.
    pub fn is_measure(self) -> bool {
        matches!(self, measures!() | vector_measures!())
    }

    /// Whether the word is a length, an area or a volume that is never negative.
    pub fn is_extent(self) -> bool {
        matches!(self.quantity(), Some(Dimension::Length(1..))) && !self.declaration().is_signed
    }
}
