//! The facts of one case of a refutation, as polynomials.

use std::ops::ControlFlow::{Break, Continue};

use dashu_ratio::RBig;

use super::eliminate::Pivot;
use super::{Refuter, Until};
use crate::algebra::{Atom, Poly, Trail};
use crate::deduce::facts::{FactId, relate, zero};
use crate::deduce::signs::Sign;
use crate::deduce::state::Inequality;
use crate::language::{Expr, Word};

/// A polynomial, and a fact about it. For an equation it is the fact's gap, and otherwise the fact
/// says `poly ≠ 0`, with the polynomial as [`Terms::write`](crate::deduce::terms::Terms::write) has it.
#[derive(Clone, Debug)]
pub struct Row {
    pub poly: Poly,
    pub fact: FactId,
}

#[derive(Clone, Debug, Default)]
pub struct Branch {
    pub equations: Vec<Row>,
    /// The most relevant are last.
    pub inequalities: Vec<Inequality>,
    pub nonzeros: Vec<Row>,
    /// Facts with `∨` that have not been split on. The most relevant are last.
    pub alternatives: Vec<FactId>,
    /// Claims that are not about numbers, and their denials.
    others: Vec<(Expr, FactId)>,
    /// The equations that have taken an unknown out of all the other facts, in order.
    pub solved: Vec<Pivot>,
    /// The unknowns that have been divided for, which go first when the equations are ordered again.
    pub leaders: Vec<Atom>,
    /// Each equation, with a polynomial that has been tried as its factor.
    pub tried: Vec<[Poly; 2]>,
    /// Whether an inequality is supposed, so that products of inequalities are tried early.
    pub is_about_order: bool,
    /// Whether it has only a few equations, so that there is work to spare for their discriminants.
    pub is_narrow: bool,
    /// How often its equations have changed.
    pub changes: usize,
}

impl Branch {
    /// The gaps of its equations and inequalities.
    pub fn polys(&self) -> impl Iterator<Item = &Poly> {
        let equations = self.equations.iter().map(|row| &row.poly);
        equations.chain(self.inequalities.iter().map(|known| &known.gap))
    }
}

pub fn differs(x: &Expr) -> Expr {
    relate(Word::Eq, x, &zero()).denial()
}

impl Refuter<'_> {
    /// Adds a claim in any form.
    pub(super) fn assume(&mut self, branch: &mut Branch, claim: &Expr, fact: FactId) -> Until {
        if let Some(parts) = self.search.simpler_facts(claim, fact) {
            return parts.iter().try_for_each(|(part, fact)| self.assume(branch, part, *fact));
        }
        let denied = claim.arguments().first().filter(|_| claim.word() == Some(Word::Not));
        match (claim.word(), denied.map(|denied| (denied.word(), denied.arguments()))) {
            (Some(Word::Or), _) => branch.alternatives.push(fact),
            (Some(relation @ (Word::Eq | Word::Lt | Word::Le)), _) => {
                branch.is_about_order |= relation != Word::Eq;
                if let Some(gap) = self.search.terms.gap(claim) {
                    self.add_relation(branch, relation, gap, fact.trail())?;
                }
            }
            (_, Some((Some(Word::Eq), [x, y]))) => {
                let gap = relate(Word::Sub, y, x);
                let fact = self.search.lemma("Arith.gap_ne", &[x, y], &[fact], differs(&gap));
                self.add_nonzero_expr(branch, &gap, fact)?;
            }
            (_, Some((Some(Word::SamePoint), [a, b]))) if self.search.has_coordinates() => {
                let differ = |axis| {
                    let [x, y] = [a, b].map(|point| Expr::apply(axis, [point.clone()]));
                    relate(Word::Eq, &x, &y).denial()
                };
                let either = Expr::apply(Word::Or, [Word::Abscissa, Word::Ordinate].map(differ));
                branch.alternatives.push(self.search.lemma(
                    "Refutation.apart",
                    &[a, b],
                    &[fact],
                    either,
                ));
                self.add_other(branch, claim, fact)?;
            }
            _ => self.add_other(branch, claim, fact)?,
        }
        Continue(())
    }

    /// Adds a claim of geometry, which can only clash with its own denial.
    fn add_other(&mut self, branch: &mut Branch, claim: &Expr, fact: FactId) -> Until {
        let search = &mut *self.search;
        let denial = search.terms.plain(&claim.denial());
        let mut literal =
            |e: &Expr| search.terms.literal(e).map(|l| search.rules.shapes.canonical(l));
        let wanted = literal(&denial);
        let supposed = (branch.others.iter())
            .find(|(other, _)| *other == denial || wanted.is_some() && literal(other) == wanted);
        let Some(denied) = supposed.map(|(_, fact)| *fact).or_else(|| search.prove(&denial)) else {
            branch.others.push((claim.clone(), fact));
            return Continue(());
        };
        // This puts the points in the order that the claim has them.
        let denied = search.lemma("Logic.restate", &[&denial], &[denied], denial.clone());
        let (affirmed, premises) = match claim.word() {
            Some(Word::Not) => (&denial, [denied, fact]),
            _ => (claim, [fact, denied]),
        };
        Break(search.lemma("Refutation.clash", &[affirmed], &premises, Expr::absurdity()))
    }

    /// Adds an equation or inequality whose gap is the sum of the trail, in the branch's unknowns.
    pub(super) fn add_relation(
        &mut self,
        branch: &mut Branch,
        relation: Word,
        gap: Poly,
        mut trail: Trail,
    ) -> Until {
        let Some((poly, taken)) = self.search.state.table.substitute_linear(gap) else {
            return Continue(());
        };
        trail.subtract(taken);
        let fact = self.state(relation, &poly, trail);
        let solved = branch.solved.clone();
        if relation == Word::Eq {
            let row = solved
                .iter()
                .try_fold(Row { poly, fact }, |row, by| self.reduce_equation(&row, by));
            return row.map_or(Continue(()), |row| self.push_equation(branch, row));
        }
        let known = Inequality { gap: poly, sign: Sign::of(relation), fact };
        let known = solved.iter().try_fold(known, |known, by| self.reduce_inequality(&known, by));
        known.map_or(Continue(()), |known| self.push_inequality(branch, known))
    }

    /// Adds the fact `x ≠ 0`, in the branch's unknowns.
    pub(super) fn add_nonzero_expr(
        &mut self,
        branch: &mut Branch,
        x: &Expr,
        fact: FactId,
    ) -> Until {
        let search = &mut *self.search;
        let reduced = search.terms.read(x).and_then(|x| search.state.table.substitute_linear(x));
        let Some((poly, taken)) = reduced else { return Continue(()) };
        let row = self.nonzero_as(x, fact, poly, taken.negated());
        let row =
            branch.solved.clone().iter().try_fold(row, |row, by| self.reduce_nonzero(&row, by));
        row.map_or(Continue(()), |row| self.push_nonzero(branch, row))
    }

    /// The fact that 0 is so related to a polynomial, which is the sum of the trail.
    pub(super) fn state(&mut self, relation: Word, poly: &Poly, trail: Trail) -> FactId {
        let claim = relate(relation, &zero(), &self.search.terms.write(poly));
        self.search.by_algebra(claim, trail)
    }

    /// From the fact `x ≠ 0`, that a polynomial is not 0. It exceeds `x` by the sum of the trail.
    pub(super) fn nonzero_as(&mut self, x: &Expr, fact: FactId, poly: Poly, trail: Trail) -> Row {
        let y = self.search.terms.write(&poly);
        if y == *x {
            return Row { poly, fact };
        }
        let equal = self.search.by_algebra(relate(Word::Eq, x, &y), trail);
        Row {
            poly,
            fact: self.search.lemma("Arith.ne_of_eq", &[x, &y], &[equal, fact], differs(&y)),
        }
    }

    /// A strict inequality, as the fact that its gap is not 0.
    pub(super) fn nonzero_of(&mut self, known: &Inequality) -> Row {
        let positive = self.state(Word::Lt, &known.gap, known.fact.trail());
        let x = self.search.terms.write(&known.gap);
        let fact = self.search.lemma("Arith.ne_of_pos", &[&x], &[positive], differs(&x));
        Row { poly: known.gap.clone(), fact }
    }

    /// Adds an equation in the branch's unknowns, without its factors that are known not to be 0.
    pub(super) fn push_equation(&mut self, branch: &mut Branch, mut row: Row) -> Until {
        while let Some((divisor, rest)) = self.known_factor(branch, &row.poly) {
            let x = self.search.terms.write(&divisor.poly);
            let trail = self.search.cancel_nonzero(&x, divisor.fact, &rest, &row.fact.trail());
            row = Row { fact: self.state(Word::Eq, &rest, trail), poly: rest };
        }
        if let Some(inverse) = row.poly.inverse() {
            let minus_one = row.fact.trail().times(&-inverse);
            return Break(self.search.by_algebra(Expr::absurdity(), minus_one));
        }
        if !row.poly.is_zero() && branch.equations.iter().all(|e| e.poly.over(&row.poly).is_none())
        {
            branch.equations.push(row);
            branch.changes += 1;
        }
        Continue(())
    }

    /// A factor of a polynomial that the branch knows not to be 0, and the other factor.
    fn known_factor(&mut self, branch: &Branch, poly: &Poly) -> Option<(Row, Poly)> {
        let unknowns = poly.unknowns();
        let quotient = |factor: &Poly| {
            let may_divide = (1..=poly.degree()).contains(&factor.degree())
                && factor.unknowns().iter().all(|atom| unknowns.contains(atom));
            may_divide.then(|| poly.exact_quotient(factor))?
        };
        let divisors = branch.solved.iter().filter_map(Pivot::divisor);
        let mut nonzeros = branch.nonzeros.iter().chain(divisors);
        nonzeros.find_map(|row| Some((row.clone(), quotient(&row.poly)?))).or_else(|| {
            let mut strict =
                branch.inequalities.iter().filter(|known| known.sign == Sign::Positive);
            let (known, rest) = strict.find_map(|known| Some((known, quotient(&known.gap)?)))?;
            Some((self.nonzero_of(known), rest))
        })
    }

    pub(super) fn push_inequality(&mut self, branch: &mut Branch, known: Inequality) -> Until {
        match known.gap.rational() {
            Some(x) if x < RBig::ZERO || x.is_zero() && known.sign == Sign::Positive => {
                return Break(self.search.by_algebra(Expr::absurdity(), known.fact.trail()));
            }
            Some(_) => {}
            None => {
                let same = branch.inequalities.iter().position(|other| other.gap == known.gap);
                let earlier = same.map(|place| branch.inequalities.remove(place));
                let stronger = earlier.filter(|earlier| earlier.sign >= known.sign);
                branch.inequalities.push(stronger.unwrap_or(known));
            }
        }
        Continue(())
    }

    pub(super) fn push_nonzero(&mut self, branch: &mut Branch, row: Row) -> Until {
        if row.poly.is_zero() {
            let absurd = Expr::absurdity();
            return Break(self.search.lemma("Refutation.zero", &[], &[row.fact], absurd));
        }
        if row.poly.degree() > 0 && branch.nonzeros.iter().all(|other| other.poly != row.poly) {
            branch.nonzeros.push(row);
        }
        Continue(())
    }
}
