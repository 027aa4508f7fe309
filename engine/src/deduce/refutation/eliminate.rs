//! Takes unknowns out of a branch by pseudo-division.
//!
//! An equation is divided by for one of its unknowns, its *leader*. The coefficient of the leader's
//! highest power is its *initial*, which must be proved not to be 0. An equation that is linear in
//! its leader takes that unknown out of everything. The others are put in a triangular *chain*, in
//! which no equation has the leader of one before it.

use std::ops::ControlFlow::Continue;

use super::branch::{Branch, Row, differs};
use super::{Reach, Refuter, Until};
use crate::algebra::{Atom, Division, PI, Poly};
use crate::deduce::budget::Task;
use crate::deduce::facts::{FactId, relate, zero};
use crate::deduce::signs::Sign;
use crate::deduce::state::Inequality;
use crate::language::Word;

/// The most initials that one round tries to prove different from 0.
const MOST_DIVISORS: usize = 6;

/// An equation that may be divided by.
#[derive(Clone, Debug)]
pub struct Pivot {
    equation: Row,
    leader: Atom,
    /// Absent where the initial is a constant.
    initial: Option<Initial>,
}

#[derive(Clone, Debug)]
struct Initial {
    nonzero: Row,
    /// The fact `0 < initial`, if that is known too.
    positive: Option<FactId>,
}

impl Pivot {
    /// Its initial, unless that is a constant.
    pub fn divisor(&self) -> Option<&Row> {
        self.initial.as_ref().map(|initial| &initial.nonzero)
    }

    fn reduces(&self, poly: &Poly) -> bool {
        poly.degree_in(self.leader) >= self.equation.poly.degree_in(self.leader)
    }
}

/// A constant `c` and polynomials `f` and `g` with `c × poly = f × g`.
pub fn factors(poly: &Poly) -> Option<(Poly, [Poly; 2])> {
    let common = poly.unknowns().into_iter().find_map(|atom| {
        let (rest, remainder) = poly.divide(&[atom]);
        (remainder.is_zero() && rest.degree() > 0).then(|| [Poly::atom(atom), rest])
    });
    common.map(|factors| (Poly::constant(1), factors)).or_else(|| poly.quadratic_factors())
}

/// What a round has learnt of the initials that it has tried.
#[derive(Default)]
struct Divisors {
    doubtful: Vec<Poly>,
}

impl Refuter<'_> {
    fn divide(&mut self, poly: &Poly, divisor: &Poly, leader: Atom) -> Option<Division> {
        let mut terms = 0;
        let division =
            (!self.search.spent()).then(|| poly.pseudo_divide(divisor, leader, &mut terms));
        self.search.budget.charge(Task::Multiply { terms });
        division?
    }

    /// The division by a pivot, and the power of its initial that the polynomial is multiplied by.
    fn divide_by(&mut self, poly: &Poly, by: &Pivot) -> Option<(Division, Poly)> {
        let division = self.divide(poly, &by.equation.poly, by.leader)?;
        let initial = by.equation.poly.initial(by.leader);
        let scale = (0..division.power).fold(Poly::constant(1), |power, _| &power * &initial);
        Some((division, scale))
    }

    /// These three give nothing where the result would be unwieldy, and the fact is then forgotten.
    pub(super) fn reduce_equation(&mut self, row: &Row, by: &Pivot) -> Option<Row> {
        if !by.reduces(&row.poly) {
            return Some(row.clone());
        }
        let (Division { quotient, remainder, .. }, scale) = self.divide_by(&row.poly, by)?;
        let mut trail = row.fact.trail().times(&scale);
        trail.add(&-quotient, &by.equation.fact.trail());
        Some(Row { fact: self.state(Word::Eq, &remainder, trail), poly: remainder })
    }

    pub(super) fn reduce_nonzero(&mut self, row: &Row, by: &Pivot) -> Option<Row> {
        if !by.reduces(&row.poly) {
            return Some(row.clone());
        }
        let Division { power, quotient, remainder } = self.divide_by(&row.poly, by)?.0;
        let (mut x, mut fact) = (self.search.terms.write(&row.poly), row.fact);
        for _ in 0..power {
            let initial = by.divisor()?;
            let c = self.search.terms.write(&initial.poly);
            let product = relate(Word::Mul, &c, &x);
            fact = self.search.lemma(
                "Arith.mul_ne",
                &[&c, &x],
                &[initial.fact, fact],
                differs(&product),
            );
            x = product;
        }
        Some(self.nonzero_as(&x, fact, remainder, by.equation.fact.trail().times(&-quotient)))
    }

    pub(super) fn reduce_inequality(
        &mut self,
        known: &Inequality,
        by: &Pivot,
    ) -> Option<Inequality> {
        if !by.reduces(&known.gap) {
            return Some(known.clone());
        }
        let Division { power, mut quotient, mut remainder } = self.divide_by(&known.gap, by)?.0;
        let (relation, mut fact) = (known.sign.relation(), known.fact);
        if let Some(Initial { nonzero, positive }) = by.initial.as_ref().filter(|_| power > 0) {
            let c = self.search.terms.write(&nonzero.poly);
            // An initial of unknown sign may multiply an inequality only as a square.
            let (factor, times) = match positive {
                Some(positive) => ((c, *positive), power),
                None => (self.positive_square(nonzero), power.div_ceil(2)),
            };
            if positive.is_none() && power % 2 == 1 {
                (quotient, remainder) = (&quotient * &nonzero.poly, &remainder * &nonzero.poly);
            }
            let own = (
                self.search.terms.write(&known.gap),
                self.state(relation, &known.gap, fact.trail()),
            );
            let factor = self.as_signed(factor, known.sign);
            let factors = std::iter::repeat_n(factor, times).chain([own]).collect();
            fact = self.search.product_sign(factors, known.sign)?.1;
        }
        let mut trail = fact.trail();
        trail.add(&-quotient, &by.equation.fact.trail());
        let fact = (!remainder.is_unwieldy()).then(|| self.state(relation, &remainder, trail))?;
        Some(Inequality { gap: remainder, sign: known.sign, fact })
    }

    /// Takes out one unknown whose coefficient is a constant in one of the `wanted` equations, and
    /// says whether there was any.
    pub(super) fn eliminate_linear(
        &mut self,
        branch: &mut Branch,
        wanted: impl Fn(&Poly) -> bool,
    ) -> Until<bool> {
        let choice = choices(branch, &[]).into_iter().find(|&(place, leader)| {
            let poly = &branch.equations[place].poly;
            wanted(poly) && poly.degree_in(leader) == 1 && poly.initial(leader).inverse().is_some()
        });
        let Some((place, leader)) = choice.filter(|_| !self.search.spent()) else {
            return Continue(false);
        };
        let equation = branch.equations.remove(place);
        self.solve(branch, Pivot { equation, leader, initial: None })?;
        Continue(true)
    }

    /// Takes the leader of a linear pivot out of all the facts.
    fn solve(&mut self, branch: &mut Branch, by: Pivot) -> Until {
        branch.changes += 1;
        branch.solved.push(by.clone());
        for row in std::mem::take(&mut branch.nonzeros).iter().chain(by.divisor()) {
            self.reduce_nonzero(row, &by)
                .map_or(Continue(()), |row| self.push_nonzero(branch, row))?;
        }
        for known in std::mem::take(&mut branch.inequalities) {
            let known = self.reduce_inequality(&known, &by);
            known.map_or(Continue(()), |known| self.push_inequality(branch, known))?;
        }
        for row in std::mem::take(&mut branch.equations) {
            self.reduce_equation(&row, &by)
                .map_or(Continue(()), |row| self.push_equation(branch, row))?;
        }
        Continue(())
    }

    /// An equation as a pivot, if its initial can be proved not to be 0. Where the initial's sign can
    /// be proved too, the equation is turned so that this is positive.
    fn pivot(
        &mut self,
        branch: &Branch,
        row: &Row,
        leader: Atom,
        tried: &mut Divisors,
    ) -> Option<Pivot> {
        let (mut equation, mut initial) = (row.clone(), row.poly.initial(leader));
        if initial.inverse().is_some() {
            return Some(Pivot { equation, leader, initial: None });
        }
        if tried.doubtful.len() >= MOST_DIVISORS || tried.doubtful.contains(&initial) {
            return None;
        }
        if initial.value(&|atom| self.search.terms.value(atom)).0 < 0.0 {
            let (poly, trail) = (-equation.poly, equation.fact.trail().negated());
            (equation, initial) =
                (Row { fact: self.state(Word::Eq, &poly, trail), poly }, -initial);
        }
        let x = self.search.terms.write(&initial);
        let may_be_positive = !branch.inequalities.is_empty()
            && self.search.terms.fits_everywhere(Word::Lt, &initial);
        let sign = relate(Word::Lt, &zero(), &x);
        let positive = may_be_positive.then(|| self.prove(branch, &sign, Reach::Glance)).flatten();
        let fact = match positive {
            Some(sign) => Some(self.search.lemma("Arith.ne_of_pos", &[&x], &[sign], differs(&x))),
            None => self.prove(branch, &differs(&x), Reach::Glance),
        };
        let Some(fact) = fact else {
            tried.doubtful.push(row.poly.initial(leader));
            return None;
        };
        let initial = Some(Initial { nonzero: Row { poly: initial, fact }, positive });
        Some(Pivot { equation, leader, initial })
    }

    /// Makes one step of progress, if it can. Gives an initial that may be 0, if one was in the way.
    pub(super) fn eliminate(&mut self, branch: &mut Branch, splits: u8) -> Until<Option<Poly>> {
        let mut tried = Divisors::default();
        for (place, leader) in choices(branch, &[]) {
            let row = branch.equations[place].clone();
            if row.poly.degree_in(leader) == 1
                && let Some(pivot) = self.pivot(branch, &row, leader, &mut tried)
            {
                branch.equations.remove(place);
                return self.solve(branch, pivot).map_continue(|()| None);
            }
        }
        let Some(chain) = self.chain(branch, &mut tried)? else { return Continue(None) };
        let strict = branch.inequalities.iter().filter(|known| known.sign == Sign::Positive);
        let has_leader = |poly: &Poly| chain.iter().any(|pivot| poly.degree_in(pivot.leader) > 0);
        let strict = Vec::from_iter(strict.filter(|known| has_leader(&known.gap)).cloned());
        let mut nonzeros = Vec::from_iter(strict.iter().map(|known| self.nonzero_of(known)));
        nonzeros.extend(branch.nonzeros.iter().cloned());
        let mut reduced = Vec::new();
        for row in nonzeros.into_iter().rev() {
            match chain.iter().try_fold(row, |row, by| self.reduce_nonzero(&row, by)) {
                Some(row) if row.poly.is_zero() => self.push_nonzero(branch, row)?,
                row => reduced.extend(row),
            }
        }
        for row in &reduced {
            if let Some(cofactor) = self.cofactor(branch, &chain, row, splits) {
                return self.push_equation(branch, cofactor).map_continue(|()| None);
            }
        }
        if branch.is_about_order {
            self.square_supposed(branch, &chain)?;
        }
        Continue(tried.doubtful.into_iter().next())
    }

    /// Squares the latest inequality, where it is linear in an unknown of which the chain gives only
    /// the square, and puts that square in.
    fn square_supposed(&mut self, branch: &mut Branch, chain: &[Pivot]) -> Until {
        let Some(known) = branch.inequalities.last().cloned() else { return Continue(()) };
        let Some(Pivot { equation, leader, .. }) =
            chain.iter().find(|Pivot { equation, leader, .. }| {
                let (square, rest) = equation.poly.divide(&[*leader; 2]);
                known.gap.degree_in(*leader) == 1
                    && square.degree_in(*leader) + rest.degree_in(*leader) == 0
            })
        else {
            return Continue(());
        };
        let (pair, rest) =
            ([equation.poly.clone(), -known.gap.clone()], known.gap.divide(&[*leader]).1);
        if rest.is_zero() || branch.tried.contains(&pair) {
            return Continue(());
        }
        branch.tried.push(pair);
        let conjugate = &known.gap - &(&rest + &rest);
        let squared = [conjugate.clone(), -conjugate].into_iter().find_map(|conjugate| {
            let x = self.search.terms.write(&conjugate);
            let sign = self.prove(branch, &relate(Word::Lt, &zero(), &x), Reach::Glance)?;
            let factors = [(x, sign), (self.search.terms.write(&known.gap), known.fact)];
            let factors = factors.map(|factor| self.as_signed(factor, known.sign));
            let (_, fact) = self.search.product_sign(factors.into(), known.sign)?;
            let squared = Inequality { gap: &conjugate * &known.gap, sign: known.sign, fact };
            chain.iter().try_fold(squared, |known, by| self.reduce_inequality(&known, by))
        });
        branch.changes += usize::from(squared.is_some());
        squared.map_or(Continue(()), |squared| self.push_inequality(branch, squared))
    }

    /// The equations in a chain. If one reduces another on the way, the branch has changed instead.
    fn chain(&mut self, branch: &mut Branch, tried: &mut Divisors) -> Until<Option<Vec<Pivot>>> {
        let (mut chain, mut placed) = (Vec::<Pivot>::new(), Vec::new());
        loop {
            let mut open = choices(branch, &placed).into_iter();
            let next = open.find_map(|(place, leader)| {
                chain.iter().all(|earlier| earlier.leader != leader).then_some(())?;
                Some((place, self.pivot(branch, &branch.equations[place], leader, tried)?))
            });
            let Some((place, pivot)) = next else { return Continue(Some(chain)) };
            placed.push(place);
            let reducible = (0..branch.equations.len()).find(|other| {
                !placed.contains(other) && pivot.reduces(&branch.equations[*other].poly)
            });
            if let Some(other) = reducible {
                let row = branch.equations.remove(other);
                if !branch.leaders.contains(&pivot.leader) {
                    branch.leaders.push(pivot.leader);
                }
                branch.changes += 1;
                let reduced = self.reduce_equation(&row, &pivot);
                reduced.map_or(Continue(()), |row| self.push_equation(branch, row))?;
                return Continue(None);
            }
            chain.push(pivot);
        }
    }

    /// Where a polynomial that is not 0 divides an equation of the chain, given the others, the
    /// equation for the other factor. So two different roots have Vieta's sum, and a claim about one
    /// root of a quadratic leaves the other root to be ruled out.
    fn cofactor(
        &mut self,
        branch: &mut Branch,
        chain: &[Pivot],
        nonzero: &Row,
        splits: u8,
    ) -> Option<Row> {
        let Pivot { equation, leader, .. } =
            chain.iter().find(|pivot| nonzero.poly.degree_in(pivot.leader) > 0)?;
        let pair = [equation.poly.clone(), nonzero.poly.clone()];
        (!branch.tried.contains(&pair)).then(|| branch.tried.push(pair))?;
        let Division { power, quotient, remainder } =
            self.divide(&equation.poly, &nonzero.poly, *leader)?;
        let initial = nonzero.poly.initial(*leader);
        let scale = (0..power).fold(Poly::constant(1), |scale, _| &scale * &initial);
        let mut trail = equation.fact.trail().times(&scale);
        if !remainder.is_zero() {
            let left = chain.iter().try_fold(remainder.clone(), |poly, by| {
                Some(self.divide(&poly, &by.equation.poly, by.leader)?.remainder)
            });
            let terms = &self.search.terms;
            let reach = match left?.is_zero() {
                true => Reach::Full(0),
                false if !terms.is_blind() && terms.poly_fits(Word::Eq, &remainder) => {
                    Reach::Full(splits.checked_sub(1)?)
                }
                false => return None,
            };
            let claim = relate(Word::Eq, &zero(), &terms.write(&remainder));
            trail.subtract(self.prove(branch, &claim, reach)?.trail());
        }
        let x = self.search.terms.write(&nonzero.poly);
        let trail = self.search.cancel_nonzero(&x, nonzero.fact, &quotient, &trail);
        Some(Row { fact: self.state(Word::Eq, &quotient, trail), poly: quotient })
    }
}

/// The places of the equations that are not yet `placed`, each with each of its unknowns, the best
/// to divide by first.
fn choices(branch: &Branch, placed: &[usize]) -> Vec<(usize, Atom)> {
    let open = || branch.equations.iter().enumerate().filter(|(place, _)| !placed.contains(place));
    let pairs =
        open().flat_map(|(place, row)| row.poly.unknowns().into_iter().map(move |x| (place, x)));
    let mut choices = Vec::from_iter(pairs.filter(|&(_, leader)| leader != PI));
    choices.sort_by_cached_key(|&(place, leader)| {
        let poly = &branch.equations[place].poly;
        let earlier = branch.leaders.iter().position(|&known| known == leader);
        let sharing = open().filter(|(_, row)| row.poly.degree_in(leader) > 0).count();
        let (degree, initial) = (poly.degree_in(leader), poly.initial(leader));
        let size = (initial.degree(), initial.terms().len(), poly.terms().len());
        (earlier.unwrap_or(usize::MAX), sharing > 1, degree, size, std::cmp::Reverse(leader))
    });
    choices
}
