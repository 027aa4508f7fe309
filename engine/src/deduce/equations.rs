//! Algebra on equations: substitution, cancelling, roots of quadratics and quotients.

use super::Search;
use super::budget::{Task, allowance};
use super::facts::{FactId, relate, zero};
use super::routine::Effort;
use super::signs::Sign;
use super::state::Quotient;
use crate::algebra::{Atom, Monomial, Poly, Table, Trail};
use crate::language::{Expr, Kind, Word, Words};
use crate::rules::rule::COORDINATES;

/// By how many bits the numbers of a row that is not linear may be longer than those of any fact.
const SWELLING: usize = 10;

const FRAMES: Words = Words::of(&[Word::Frame]);
const MEASURES: Words = Words::of(&[Word::Dist, Word::Norm, Word::Sqrt]);

impl Search {
    pub(super) fn assert_equation(&mut self, gap: Poly, fact: FactId) {
        if gap.terms().len() == 2 && gap.degree() > 1 {
            self.state.proportions.push((gap.clone(), fact));
        }
        if gap.degree() > 1 { &mut self.state.non_linear } else { &mut self.state.linear }
            .push(fact);
        if gap.degree() > 1
            && let Some((known, _)) = self.state.table.substitute_linear(gap.clone())
        {
            self.state.height = self.state.height.max(known.height());
        }
        self.add_equation(gap.clone(), fact.trail());
        if !self.state.quotients.is_empty() {
            self.nested(|search| search.assert_cleared(gap, fact));
        }
    }

    /// Builds the table again from the linear equations alone. Once others are solved into it, it no
    /// longer shows which few facts a claim rests on.
    pub(super) fn keep_linear_equations(&mut self) {
        self.state.table = Table::default();
        for fact in self.state.linear.clone() {
            if let Some(gap) = self.terms.gap(&self.claim(fact)) {
                self.add_equation(gap, fact.trail());
            }
        }
    }

    /// Adds `poly = 0`, where the polynomial is the sum of the trail.
    pub(super) fn add_equation(&mut self, poly: Poly, trail: Trail) {
        let mut queue = vec![(poly, trail)];
        while let Some((poly, mut trail)) = queue.pop().filter(|_| !self.spent()) {
            let Some((rest, taken)) = self.reduce(&poly).filter(|(rest, _)| !rest.is_zero()) else {
                continue;
            };
            trail.subtract(taken);
            if self.is_blind() && self.note_absurd(&rest, &trail) {
                continue;
            }
            // Where equations fix several unknowns, putting each into the others makes their numbers
            // swell without end. A refutation still has the equations as they were.
            if rest.degree() > 1
                && rest.unknowns().len() > 1
                && rest.height() > self.state.height + SWELLING
            {
                continue;
            }
            if rest.degree() > 1
                && let Some(simpler) = self.factor(&rest, &trail)
            {
                queue.push(simpler);
                continue;
            }
            self.budget.charge(Task::AddEquation { rows: self.state.table.rows() });
            self.state.version += 1;
            let kept = self.kept_unknowns(&rest);
            queue.extend(self.state.table.insert(&rest, &trail, &mut self.trails, &kept));
        }
    }

    /// The unknowns that an equation is not to be solved for. If a coordinate were replaced by a
    /// product of lengths, the equations of circles and conics would get degree 4. In a frame,
    /// lengths serve as coordinates.
    fn kept_unknowns(&self, poly: &Poly) -> Vec<Atom> {
        if poly.degree() < 2 || !self.state.topics.meets(COORDINATES.and(FRAMES)) {
            return Vec::new();
        }
        let is = |words: Words, atom: Atom| {
            self.terms.word(atom).is_some_and(|word| words.contains(word))
        };
        let mut in_products = poly
            .terms()
            .iter()
            .map(|term| &term.monomial.atoms)
            .filter(|atoms| atoms.len() > 1)
            .flatten();
        if in_products.all(|&atom| !is(MEASURES, atom)) {
            return Vec::new();
        }
        let in_frame = self.state.topics.meets(FRAMES);
        poly.atoms()
            .filter(|&atom| is(COORDINATES, atom) || in_frame && is(Words::of(&[Word::Dist]), atom))
            .collect()
    }

    pub(super) fn reduce(&mut self, poly: &Poly) -> Option<(Poly, Trail)> {
        let reduced = self.state.table.reduce(poly.clone());
        self.budget.charge(match &reduced {
            Some((rest, trail)) => Task::Substitute { size: rest.terms().len() + trail.len() + 1 },
            None => Task::AbandonSubstitution,
        });
        reduced
    }

    /// Factors a polynomial that is 0, and gives a factor that must be 0 because the other cannot
    /// be.
    fn factor(&mut self, poly: &Poly, trail: &Trail) -> Option<(Poly, Trail)> {
        for &atom in &poly.terms()[0].monomial.atoms {
            let (rest, remainder) = poly.divide(&[atom]);
            if remainder.is_zero()
                && let Some(trail) = self.cancel(&Poly::atom(atom), &rest, trail)
            {
                return Some((rest, trail));
            }
        }
        self.budget.charge(Task::Factor);
        let (scale, [f, g]) = poly.quadratic_factors()?;
        let trail = trail.times(&scale);
        if f == g {
            let x = self.terms.write(&f);
            let square = self
                .by_algebra(relate(Word::Eq, &relate(Word::Mul, &x, &x), &zero()), trail.negated());
            let fact =
                self.lemma("Arith.zero_of_square", &[&x], &[square], relate(Word::Eq, &x, &zero()));
            return Some((f, fact.trail().negated()));
        }
        let (root, other) = if self.terms.poly_fits(Word::Eq, &f) { (f, g) } else { (g, f) };
        let cancelled = self.cancel(&other, &root, &trail);
        if cancelled.is_none() {
            self.keep_quadratic([root.clone(), other], trail);
        }
        Some((root, cancelled?))
    }

    /// The trail of `rest`, from that of `factor × rest`.
    pub(super) fn cancel(&mut self, factor: &Poly, rest: &Poly, trail: &Trail) -> Option<Trail> {
        let x = self.terms.write(factor);
        let outer = self.budget().begin_part(allowance::NONZERO_FACTOR);
        let nonzero = self.nonzero(&x);
        self.budget().end_part(outer);
        Some(self.cancel_nonzero(&x, nonzero?, rest, trail))
    }

    /// The same, given the fact that the factor is not 0.
    pub(super) fn cancel_nonzero(
        &mut self,
        x: &Expr,
        nonzero: FactId,
        rest: &Poly,
        trail: &Trail,
    ) -> Trail {
        let y = self.terms.write(rest);
        let product =
            self.by_algebra(relate(Word::Eq, &relate(Word::Mul, x, &y), &zero()), trail.negated());
        let claim = relate(Word::Eq, &y, &zero());
        self.lemma("Arith.cancel", &[x, &y], &[nonzero, product], claim).trail().negated()
    }

    /// The trail of a polynomial that the facts show to be 0.
    pub(super) fn vanishes(&mut self, poly: &Poly, effort: Effort) -> Option<Trail> {
        let (rest, trail) = self.reduce(poly)?;
        if rest.is_zero() {
            return Some(trail);
        }
        if effort != Effort::Full || !self.terms.poly_fits(Word::Eq, poly) {
            return None;
        }
        self.nested(|search| {
            let in_unsolved = rest.atoms().any(|atom| search.state.table.is_in_unsolved(atom));
            (search.by_clearing(poly))
                .or_else(|| in_unsolved.then(|| search.by_squares(poly))?)
                .or_else(|| search.by_proportions(poly))
        })
    }

    /// Two sides that are not negative are equal if their squares are.
    fn by_squares(&mut self, poly: &Poly) -> Option<Trail> {
        let (left, right) = poly.sides();
        let (rest, trail) = self.reduce(&(&(&right * &right) - &(&left * &left)))?;
        if !rest.is_zero() {
            return None;
        }
        let (x, y) = (self.terms.write(&left), self.terms.write(&right));
        let signs = [
            self.positive(&x, Sign::NonNegative, Effort::Full)?,
            self.positive(&y, Sign::NonNegative, Effort::Full)?,
        ];
        let squares = self.by_algebra(
            relate(Word::Eq, &relate(Word::Mul, &x, &x), &relate(Word::Mul, &y, &y)),
            trail,
        );
        let claim = relate(Word::Eq, &x, &y);
        Some(
            self.lemma("Arith.eq_of_squares", &[&x, &y], &[signs[0], signs[1], squares], claim)
                .trail(),
        )
    }

    fn by_clearing(&mut self, poly: &Poly) -> Option<Trail> {
        let (denominator, cleared, mut trail) = self.clear(poly)?;
        trail.add(&Poly::constant(1), &self.vanishes(&cleared, Effort::Full)?);
        self.cancel(&denominator, poly, &trail)
    }

    /// Multiplies out one quotient: `denominator × poly` is the cleared polynomial plus the trail.
    pub(super) fn clear(&self, poly: &Poly) -> Option<(Poly, Poly, Trail)> {
        let quotient = self
            .state
            .quotients
            .iter()
            .find(|quotient| poly.atoms().any(|atom| atom == quotient.atom))?;
        let (multiple, rest) = poly.divide(&[quotient.atom]);
        let cleared = &(&multiple * &quotient.numerator) + &(&rest * &quotient.denominator);
        let trail = quotient.fact.trail().times(&-multiple);
        (!cleared.is_unwieldy()).then(|| (quotient.denominator.clone(), cleared, trail))
    }

    pub(super) fn mention_quotient(&mut self, quotient: &Expr) {
        if matches!(quotient.arguments()[1].kind(), Kind::Numeral(n) if !n.is_zero()) {
            return;
        }
        let atom = self.terms.atom_of(quotient);
        if self.state.quotients.iter().all(|known| known.atom != atom)
            && !self.state.open_quotients.contains(quotient)
        {
            self.state.open_quotients.insert(0, quotient.clone());
            self.state.version += 1;
        }
    }

    /// Says what each quotient means, once its denominator is known not to be 0.
    pub(super) fn define_quotients(&mut self) {
        let before = self.state.quotients.len();
        for quotient in std::mem::take(&mut self.state.open_quotients) {
            // It is tried again after every change, so failures must not use up a line's work.
            let work = self.open_quotients.next_allowance().unwrap_or(0).max(allowance::QUOTIENT);
            let (before, outer) = (self.budget().used(), self.budget().begin_part(work));
            if self.define_quotient(&quotient).is_none() {
                self.state.open_quotients.push(quotient);
                let spent = self.budget().used() - before;
                self.open_quotients.charge(spent);
            }
            self.budget().end_part(outer);
        }
        if self.state.quotients.len() > before {
            self.clear_stated(before);
        }
    }

    fn define_quotient(&mut self, quotient: &Expr) -> Option<()> {
        if let Some(point) = self.markers.nearest_with(quotient) {
            return self.place_nearest(&point);
        }
        let [x, y] = quotient.arguments() else { return None };
        let (numerator, denominator) = (self.terms.read(x)?, self.terms.read(y)?);
        let nonzero = self.nonzero(y)?;
        let claim = relate(Word::Eq, &relate(Word::Mul, quotient, y), x);
        let fact = self.lemma("Arith.div_mul", &[x, y], &[nonzero], claim);
        let atom = self.terms.atom_of(quotient);
        let gap = &numerator - &(&Poly::from(Monomial::of([atom])) * &denominator);
        self.state.quotients.push(Quotient { atom, numerator, denominator, fact });
        self.state.non_linear.push(fact);
        self.add_equation(gap, fact.trail());
        Some(())
    }

    /// Multiplies out the stated equations that have one of the quotients from this place on.
    fn clear_stated(&mut self, first: usize) {
        for (claim, fact) in self.state.stated.clone() {
            let gap = (claim.word() == Some(Word::Eq)).then(|| self.terms.gap(&claim)).flatten();
            let has_new = |gap: &Poly| {
                gap.atoms().any(|a| self.state.quotients[first..].iter().any(|q| q.atom == a))
            };
            if let Some(gap) = gap.filter(has_new) {
                self.assert_cleared(gap, fact);
            }
        }
    }

    /// Adds an equation with its quotients multiplied out, if it has any.
    fn assert_cleared(&mut self, mut gap: Poly, fact: FactId) -> Option<()> {
        let mut trail = None;
        for _ in 0..6 {
            let Some((denominator, cleared, taken)) = self.clear(&gap) else { break };
            let mut product = trail.unwrap_or_else(|| fact.trail()).times(&denominator);
            product.subtract(taken);
            (gap, trail) = (cleared, Some(product));
        }
        let trail = trail.filter(|_| !gap.is_zero())?;
        let fact = self.by_algebra(relate(Word::Eq, &zero(), &self.terms.write(&gap)), trail);
        self.assert_equation(gap, fact);
        Some(())
    }
}
