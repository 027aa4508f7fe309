//! Algebra and logic in general: a claim is proved by refuting its denial.
//!
//! The table of equations and the linear program answer most questions at once, and run all the time.
//! This is for a line that they leave. It takes the facts that bear on the claim ([`select`]) into a
//! [`Branch`], and looks for a contradiction by three means:
//!
//! - [`eliminate`] takes unknowns out by pseudo-division, as in Wu's method. It divides only by what
//!   is proved not to be 0, and cancels such factors, which is how it chooses among roots.
//! - [`products`] adds up products of inequalities, squares and multiples of equations.
//! - A quadratic that has a root has a [`discriminant`] that is not negative.
//! - Where none of these is enough, it splits into cases.
//!
//! The figure only chooses the facts and the order of attempts. Every move is a fact with its proof.

mod branch;
mod discriminant;
mod eliminate;
mod products;
mod select;

use std::ops::ControlFlow::{self, Break, Continue};

use super::Search;
use super::budget::allowance;
use super::facts::{Fact, FactId, relate, zero};
use super::layer::Ready;
use super::logic::dichotomy;
use super::signs::Sign;
use crate::algebra::Poly;
use crate::language::{Expr, Word};
use branch::Branch;
use products::Products;
pub use select::Selection;

/// Stops with the fact `0 < 0` as soon as that is found.
type Until<T = ()> = ControlFlow<FactId, T>;

/// The most splits within one another, apart from those on a claim with `∨`.
const DEEPEST_SPLIT: u8 = 3;

/// The most times that a branch is simplified before it is split.
const ROUNDS: usize = 12;

/// The most quotients and roots that one attempt tries to show to exist.
const MOST_DOUBTFUL: usize = 4;

/// The most equations from which an inequality is tried again, where all those near it fail.
const MOST_NEAREST: usize = 3;

/// How hard a branch is worked on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reach {
    /// Substitution and the signs of terms. This is for showing that a divisor is not 0.
    Glance,
    /// Every means, with so many more splits.
    Full(u8),
}

/// Borrows the search for its facts, its terms and its budget.
struct Refuter<'a> {
    search: &'a mut Search,
}

impl Search {
    /// Proves a claim by algebra and logic, from the state and perhaps the equations of some `ready`
    /// instances of theorems. It has an allowance of its own.
    pub(super) fn by_refutation(
        &mut self,
        claim: &Expr,
        ready: &[Ready],
        selection: Selection,
    ) -> Option<FactId> {
        let outer = self.budget().begin_extra(allowance::REFUTATION);
        self.define_by_refutation();
        let whole = (selection == Selection::Fewest).then(|| self.state.clone());
        if whole.is_some() {
            self.keep_linear_equations();
        }
        let fact = self.refute_each_part(claim, ready, selection);
        if let Some(whole) = whole {
            self.state = whole;
        }
        self.budget().end_extra(outer);
        fact
    }

    /// Proves an inequality from a few equations, where all those that are near it are too many.
    pub(super) fn by_few_equations(&mut self, claim: &Expr) -> Option<FactId> {
        let mut parts = claim.joined_by(Word::And).into_iter();
        parts.any(|part| matches!(part.word(), Some(Word::Lt | Word::Le))).then_some(())?;
        (0..=MOST_NEAREST).find_map(|count| {
            let outer = self.budget().begin_extra(allowance::NARROW_REFUTATION);
            let fact = self.refute_each_part(claim, &[], Selection::Nearest(count));
            self.budget().end_extra(outer);
            fact
        })
    }

    fn refute_each_part(
        &mut self,
        claim: &Expr,
        ready: &[Ready],
        selection: Selection,
    ) -> Option<FactId> {
        if let (Some(Word::And), [p, q]) = (claim.word(), claim.arguments()) {
            let mut part = |p| self.refute_each_part(p, ready, selection);
            let premises = [part(p)?, part(q)?];
            return Some(self.lemma("Logic.and_intro", &[p, q], &premises, claim.clone()));
        }
        if let Some(fact) = self.prove(claim).or_else(|| self.by_signs_of_factors(claim)) {
            return Some(fact);
        }
        let mut refuter = Refuter { search: self };
        let branch = refuter.select(claim, ready, selection)?;
        match branch {
            Break(absurd) => Some(refuter.anything(claim, absurd)),
            Continue(branch) => (refuter.prove(&branch, claim, Reach::Full(DEEPEST_SPLIT)))
                .or_else(|| refuter.prove_strict(branch, claim)),
        }
    }

    /// The sign of a product as it is written, from those of its factors. Multiplying it out would
    /// hide them.
    fn by_signs_of_factors(&mut self, claim: &Expr) -> Option<FactId> {
        let (relation @ (Word::Lt | Word::Le), [low, high]) = (claim.word()?, claim.arguments())
        else {
            return None;
        };
        let product =
            [(low, high), (high, low)].into_iter().find(|(other, _)| **other == zero())?.1;
        let mut factors = Vec::new();
        for factor in product.joined_by(Word::Mul) {
            let is_square =
                factor.word() == Some(Word::Pow) && factor.arguments()[1] == Expr::numeral(2u8);
            factors.push(if is_square && relation == Word::Le {
                self.square_sign(&factor.arguments()[0])
            } else {
                (factor != product).then_some(())?;
                [factor.clone(), Expr::apply(Word::Neg, [factor.clone()])].into_iter().find_map(
                    |x| {
                        let sign = relate(relation, &zero(), &x);
                        let gap = self.terms.gap(&sign)?;
                        self.terms.fits_everywhere(relation, &gap).then_some(())?;
                        Some((x, self.refute_each_part(&sign, &[], Selection::Near)?))
                    },
                )?
            });
        }
        let (whole, fact) = self.product_sign(factors, Sign::of(relation))?;
        (self.terms.read(&whole)? == self.terms.gap(claim)?)
            .then(|| self.by_algebra(claim.clone(), fact.trail()))
    }

    /// The quotients and roots that are not yet known to exist, each with the claim that it does.
    fn doubtful_numbers(&self) -> Vec<(Expr, Expr)> {
        let quotients = self.state.open_quotients.iter().map(|quotient| {
            (quotient.clone(), relate(Word::Eq, &quotient.arguments()[1], &zero()).denial())
        });
        let is_root = |instance: &&_| self.family(instance) == "square_root";
        let roots = self.state.waiting.iter().filter(is_root).map(|instance| {
            let exists = self.premise(instance, 0);
            (Expr::apply(Word::Sqrt, [exists.arguments()[1].clone()]), exists)
        });
        quotients.chain(roots).collect()
    }

    /// The fact that such a number either does not exist, and so is 0 in the library, or means what
    /// it should.
    fn either_meaning(&mut self, number: &Expr, exists: &Expr) -> FactId {
        let x = &number.arguments()[0];
        let (name, other) = match number.word() {
            Some(Word::Sqrt) => ("Refutation.root", number),
            _ => ("Refutation.quotient", &number.arguments()[1]),
        };
        let junk = relate(Word::And, &exists.denial(), &relate(Word::Eq, number, &zero()));
        let meant =
            relate(Word::And, exists, &relate(Word::Eq, &relate(Word::Mul, number, other), x));
        self.lemma(name, &Vec::from_iter(number.arguments()), &[], relate(Word::Or, &junk, &meant))
    }

    /// Says what each quotient and root means, where only a refutation shows that it exists.
    fn define_by_refutation(&mut self) {
        for (_, exists) in self.doubtful_numbers().into_iter().take(MOST_DOUBTFUL) {
            let outer = self.budget().begin_part(allowance::EXISTENCE);
            let fact = self.refute_each_part(&exists, &[], Selection::Near);
            self.budget().end_part(outer);
            if let Some(fact) = fact {
                let outer = self.budget().begin_guaranteed(allowance::EXISTENCE);
                self.assert(&exists, fact);
                self.close();
                self.budget().end_extra(outer);
            }
        }
    }
}

impl Refuter<'_> {
    fn anything(&mut self, claim: &Expr, absurd: FactId) -> FactId {
        match *claim == Expr::absurdity() {
            true => absurd,
            false => self.search.lemma("Cases.absurd", &[claim], &[absurd], claim.clone()),
        }
    }

    /// The fact for a claim, by a contradiction between the branch and its denial.
    fn prove(&mut self, branch: &Branch, claim: &Expr, reach: Reach) -> Option<FactId> {
        if *claim == Expr::absurdity() {
            return self.refute(branch.clone(), reach);
        }
        let denial = claim.denial();
        let refutation = match self.supposing(branch, &denial, reach)? {
            Continue(implication) => implication,
            Break(absurd) => return Some(self.anything(claim, absurd)),
        };
        let (name, arguments) = dichotomy(claim);
        let either = relate(Word::Or, claim, &denial);
        let either = self.search.lemma(name, &Vec::from_iter(&arguments), &[], either);
        let premises = [either, refutation];
        Some(self.search.lemma("Cases.other", &[claim, &denial], &premises, claim.clone()))
    }

    /// The fact for `x < y`, by way of `x ≤ y` and `x ≠ y`. Elimination can use the denial of the second.
    fn prove_strict(&mut self, branch: Branch, claim: &Expr) -> Option<FactId> {
        let (Some(Word::Lt), [x, y]) = (claim.word(), claim.arguments()) else { return None };
        let (weak, apart) = (relate(Word::Le, x, y), relate(Word::Eq, x, y).denial());
        let facts =
            [&weak, &apart].into_iter().map(|half| self.prove(&branch, half, Reach::Full(2)));
        let facts = facts.collect::<Option<Vec<_>>>()?;
        let mut branch = Branch::default();
        let assumed = self.assume(&mut branch, &weak, facts[0]);
        match (assumed, self.assume(&mut branch, &apart, facts[1])) {
            (Break(absurd), _) | (_, Break(absurd)) => Some(self.anything(claim, absurd)),
            _ => self.prove(&branch, claim, Reach::Full(1)),
        }
    }

    /// The fact that a claim implies an absurdity, or the absurdity if the claim has no part in it.
    fn supposing(&mut self, branch: &Branch, claim: &Expr, reach: Reach) -> Option<Until<FactId>> {
        let supposed = self.search.record(Fact::Supposed(claim.clone()));
        let mut branch = branch.clone();
        let absurd = match self.assume(&mut branch, claim, supposed) {
            Break(absurd) => Some(absurd),
            Continue(()) => self.refute(branch, reach),
        };
        let proved = absurd?;
        Some(match self.search.support(&[proved])?.contains(&supposed) {
            true => Continue(self.search.record(Fact::Discharge { supposed, proved })),
            false => Break(proved),
        })
    }

    /// The absurdity, from a fact `p ∨ q` of which each side leads to one.
    fn split(&mut self, branch: &Branch, either: FactId, reach: Reach) -> Option<FactId> {
        let claim = self.search.claim(either);
        let [p, q] = claim.arguments() else { return None };
        let mut premises = vec![either];
        for case in [p, q] {
            match self.supposing(branch, case, reach)? {
                Continue(implication) => premises.push(implication),
                Break(absurd) => return Some(absurd),
            }
        }
        Some(self.search.lemma("Refutation.split", &[p, q], &premises, Expr::absurdity()))
    }

    fn refute(&mut self, mut branch: Branch, reach: Reach) -> Option<FactId> {
        if self.search.spent() {
            return None;
        }
        if let Break(absurd) = self.glance(&mut branch) {
            return Some(absurd);
        }
        if let Some(either) = branch.alternatives.pop() {
            return self.split(&branch, either, reach);
        }
        let Reach::Full(splits) = reach else {
            return self.substitute_all(&mut branch).break_value();
        };
        let doubtful = match self.simplify(&mut branch, splits) {
            Break(absurd) => return Some(absurd),
            Continue(doubtful) => doubtful,
        };
        let further = Reach::Full(splits.checked_sub(1)?);
        let either = self.cases(&mut branch, doubtful)?;
        self.split(&branch, either, further)
    }

    /// Puts in what the linear equations give, and adds up the inequalities as they stand.
    fn glance(&mut self, branch: &mut Branch) -> Until {
        while self.eliminate_linear(branch, |equation| equation.degree() == 1)? {}
        self.add_up(branch, Products::OfAtoms)
    }

    /// Puts in every value that needs no division.
    fn substitute_all(&mut self, branch: &mut Branch) -> Until {
        let before = branch.equations.len();
        while self.eliminate_linear(branch, |_| true)? {}
        match branch.equations.len() < before {
            true => self.add_up(branch, Products::OfAtoms),
            false => Continue(()),
        }
    }

    /// Eliminates and adds up in turn. Gives a divisor that could not be shown to differ from 0.
    fn simplify(&mut self, branch: &mut Branch, splits: u8) -> Until<Option<Poly>> {
        // Elimination raises degrees, which can hide the product that an inequality needs.
        if branch.is_about_order {
            self.add_up(branch, Products::OfFacts)?;
            self.by_discriminants(branch)?;
        }
        let (before, mut doubtful) = (branch.changes, None);
        for _ in 0..ROUNDS {
            let changes = branch.changes;
            self.substitute_all(branch)?;
            doubtful = self.eliminate(branch, splits)?;
            if branch.changes == changes || self.search.spent() {
                break;
            }
            self.glance(branch)?;
        }
        if branch.changes > before || !branch.is_about_order {
            self.add_up(branch, Products::OfFacts)?;
            self.by_discriminants(branch)?;
        }
        Continue(doubtful)
    }

    /// A fact with `∨` to split on: the factors of an equation, whether a divisor is 0, or the sign
    /// of what is not 0.
    fn cases(&mut self, branch: &mut Branch, doubtful: Option<Poly>) -> Option<FactId> {
        let is_zero = |x: &Expr| relate(Word::Eq, x, &zero());
        let factored = branch
            .equations
            .iter()
            .enumerate()
            .find_map(|(place, equation)| Some((place, eliminate::factors(&equation.poly)?)));
        if let Some((place, (scale, factors))) = factored {
            let [x, y] = factors.map(|factor| self.search.terms.write(&factor));
            let trail = branch.equations.remove(place).fact.trail().times(&-scale);
            let product = self.search.by_algebra(is_zero(&relate(Word::Mul, &x, &y)), trail);
            let claim = relate(Word::Or, &is_zero(&x), &is_zero(&y));
            return Some(self.search.lemma("Refutation.factors", &[&x, &y], &[product], claim));
        }
        if let Some(divisor) = doubtful {
            let vanishes = is_zero(&self.search.terms.write(&divisor));
            let claim = relate(Word::Or, &vanishes, &vanishes.denial());
            return Some(self.search.lemma("Cases.or_not", &[&vanishes], &[], claim));
        }
        let nonzero = branch.nonzeros.pop().filter(|_| !branch.inequalities.is_empty())?;
        let x = self.search.terms.write(&nonzero.poly);
        let signs = [relate(Word::Lt, &x, &zero()), relate(Word::Lt, &zero(), &x)];
        Some(self.search.lemma(
            "Refutation.signs",
            &[&x],
            &[nonzero.fact],
            Expr::apply(Word::Or, signs),
        ))
    }
}
