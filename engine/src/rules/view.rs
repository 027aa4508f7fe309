//! The library's rules as expressions, for programs that reason by themselves.

use super::rule::Rule;
use super::{Role, Rules};
use crate::language::{Expr, Space};

/// One theorem of the library. Its variables are numbered from 0.
#[derive(Clone, Copy, Debug)]
pub struct RuleView<'a>(&'a Rule);

impl Rules {
    /// Every rule but those of directed steps, in the library's order.
    pub fn views(&self) -> impl Iterator<Item = RuleView<'_>> {
        self.rules.iter().map(RuleView)
    }
}

impl<'a> RuleView<'a> {
    /// Its name in the Lean namespace `Geoint`, such as `Theorem.midline.length`.
    pub fn name(self) -> &'a str {
        &self.0.entry.name
    }

    /// The name that `geo [name]` knows it by, such as `midline`.
    pub fn family(self) -> &'a str {
        self.0.entry.family()
    }

    /// How the engine uses it.
    pub fn role(self) -> Role {
        self.0.entry.role
    }

    /// What it assumes, side conditions included.
    pub fn premises(self) -> &'a [Expr] {
        &self.0.entry.premises
    }

    /// What follows.
    pub fn conclusion(self) -> &'a Expr {
        &self.0.entry.conclusion
    }

    /// Whether the engine uses it on the points of this space.
    pub fn applies_in(self, space: Space) -> bool {
        self.0.applies_in(space)
    }
}
