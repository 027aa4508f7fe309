//! What the solver reads from a search while it works in coordinates. None of this proves anything.

use crate::algebra::{Atom, Poly};
use crate::deduce::Search;
use crate::deduce::budget::allowance;
use crate::language::Expr;

impl Search {
    /// Takes notice of an expression, and does the routine reasoning that this allows.
    pub(crate) fn look_at(&mut self, expr: &Expr) {
        self.budget().guarantee(allowance::LINE);
        self.mention(expr);
        self.close();
    }

    /// A number, with the equations so far put into it.
    pub(crate) fn simplified(&mut self, number: &Expr) -> Option<Poly> {
        let poly = self.terms.read(&self.terms.plain(number))?;
        self.reduce(&poly).map(|(rest, _)| rest)
    }

    /// A number as it is written.
    pub(crate) fn unsimplified(&mut self, number: &Expr) -> Option<Poly> {
        self.terms.read(&self.terms.plain(number))
    }

    /// The measure or unknown that an atom stands for.
    pub(crate) fn meaning_of(&self, atom: Atom) -> Expr {
        self.terms.atom_expr(atom)
    }

    /// Whether a claim that is no equation is among the facts so far.
    pub(crate) fn has_fact(&mut self, claim: &Expr) -> bool {
        let literal = self.terms.literal(&self.terms.plain(claim));
        literal.is_some_and(|literal| self.state.has(literal))
    }
}
