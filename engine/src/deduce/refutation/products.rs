//! A contradiction as a sum of things that are positive or not negative: inequalities, their
//! products, squares, and multiples of equations. A linear program finds the weights.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::PI as PI_VALUE;
use std::ops::ControlFlow::{Break, Continue};

use dashu_ratio::RBig;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};

use super::branch::{Branch, Row};
use super::{Refuter, Until};
use crate::algebra::{Atom, Monomial, PI, Poly, Radical, Trail};
use crate::deduce::budget::Task;
use crate::deduce::facts::{FactId, relate, zero};
use crate::deduce::signs::Sign;
use crate::deduce::state::Inequality;
use crate::language::{Expr, Word};

/// The most inequalities that are multiplied in pairs.
const MOST_FACTORS: usize = 12;
/// The most linear ones that are multiplied in threes.
const MOST_CUBED: usize = 5;
/// The most unknowns whose sums and differences are squared.
const MOST_PAIRED: usize = 6;
/// The most summands that a linear program chooses from.
const MOST_SUMMANDS: usize = 400;
/// How closely a radical is enclosed. The program's first pass is in floating point.
const DECIMALS: usize = 5;

/// Which products a sum may have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Products {
    /// Only the terms that the facts have already, signed by the signs of their atoms.
    OfAtoms,
    /// Also two inequalities, squares, and an equation times an atom.
    OfFacts,
}

/// Something that is not negative. Its fact is made only if the sum uses it.
#[derive(Clone)]
enum Factor {
    Known(Inequality),
    Square(Poly),
    /// The square of what is not 0, which is positive.
    NonzeroSquare(Row),
}

enum Origin {
    /// By their places among the factors. The empty product is 1.
    Product(SmallVec<[usize; 4]>),
    /// An equation, and what it is multiplied by.
    Multiple(FactId, Poly),
}

struct Summand {
    poly: Poly,
    sign: Sign,
    origin: Origin,
}

#[derive(Default)]
struct Sum {
    factors: Vec<(Factor, Poly, Sign)>,
    summands: Vec<Summand>,
    seen: FxHashSet<(Poly, bool)>,
    /// The terms multiplied so far.
    work: u64,
}

impl Sum {
    /// Adds a factor, which is a summand by itself too, and gives its place.
    fn factor(&mut self, factor: Factor) -> usize {
        let (poly, sign) = match &factor {
            Factor::Known(known) => (known.gap.clone(), known.sign),
            Factor::Square(poly) => (poly * poly, Sign::NonNegative),
            Factor::NonzeroSquare(row) => (&row.poly * &row.poly, Sign::Positive),
        };
        self.factors.push((factor, poly, sign));
        self.product(smallvec![self.factors.len() - 1]);
        self.factors.len() - 1
    }

    fn product(&mut self, places: SmallVec<[usize; 4]>) -> Poly {
        let (mut poly, mut sign) = (Poly::constant(1), Sign::Positive);
        for &place in &places {
            let (_, factor, own) = &self.factors[place];
            self.work += (poly.terms().len() * factor.terms().len()) as u64;
            (poly, sign) = (&poly * factor, sign.min(*own));
        }
        self.push(Summand { poly: poly.clone(), sign, origin: Origin::Product(places) });
        poly
    }

    fn multiple(&mut self, equation: &Row, multiplier: &Poly) {
        for multiplier in [multiplier.clone(), -multiplier.clone()] {
            self.work += equation.poly.terms().len() as u64;
            let (poly, sign) = (&equation.poly * &multiplier, Sign::NonNegative);
            self.push(Summand { poly, sign, origin: Origin::Multiple(equation.fact, multiplier) });
        }
    }

    fn push(&mut self, summand: Summand) {
        let key = (summand.poly.clone(), summand.sign == Sign::Positive);
        if !summand.poly.is_zero() && !summand.poly.is_unwieldy() && self.seen.insert(key) {
            self.summands.push(summand);
        }
    }

    /// Drops each summand that has a term which no other could cancel.
    fn prune(&mut self) {
        loop {
            let terms = self.summands.iter().flat_map(|summand| summand.poly.terms());
            let signs: FxHashSet<_> =
                terms.map(|term| (term.monomial.clone(), term.coefficient > RBig::ZERO)).collect();
            let before = self.summands.len();
            self.work += signs.len() as u64;
            self.summands.retain(|summand| {
                let mut terms = summand.poly.terms().iter();
                terms.all(|t| signs.contains(&(t.monomial.clone(), t.coefficient < RBig::ZERO)))
            });
            if self.summands.len() == before {
                return self.summands.truncate(MOST_SUMMANDS);
            }
        }
    }
}

impl Refuter<'_> {
    pub(super) fn add_up(&mut self, branch: &Branch, products: Products) -> Until {
        if self.search.spent() {
            return Continue(());
        }
        let mut sum = Sum::default();
        sum.product(SmallVec::new());
        // The bounds on π only crowd the program, unless some other fact has π.
        let is_bound = |poly: &Poly| {
            poly.degree() == 1 && poly.unknowns().is_empty() && poly.value(&|_| PI_VALUE).0 > 0.0
        };
        let has_pi = branch.polys().any(|poly| !is_bound(poly) && poly.degree_in(PI) > 0)
            || branch.equations.iter().any(|row| row.poly.degree_in(PI) > 0);
        let known = branch.inequalities.iter().rev();
        let known = known.filter(|known| has_pi || !is_bound(&known.gap)).cloned();
        let known = Vec::from_iter(known.map(|known| sum.factor(Factor::Known(known))));
        branch.equations.iter().for_each(|equation| sum.multiple(equation, &Poly::constant(1)));
        // The square of an unknown that is not 0 is the sign of a term.
        for row in &branch.nonzeros {
            if products == Products::OfFacts || row.poly.terms().len() == 1 {
                sum.factor(Factor::NonzeroSquare(row.clone()));
            }
        }
        let radicals = self.sign_terms(&mut sum, branch);
        if products == Products::OfFacts {
            let known = known.into_iter().take(MOST_FACTORS).chain(radicals);
            multiply(&mut sum, branch, &Vec::from_iter(known));
        }
        sum.prune();
        self.search.budget.charge(Task::Multiply { terms: sum.work });
        self.weigh(&sum).map_or(Continue(()), Break)
    }

    /// Adds each term of the branch whose sign follows from those of its atoms, and for a term with a
    /// radical, its products with the radical's bounds. Gives the places of the lower bounds.
    fn sign_terms(&mut self, sum: &mut Sum, branch: &Branch) -> Vec<usize> {
        let monomials: BTreeSet<&Monomial> =
            branch.polys().flat_map(Poly::terms).map(|t| &t.monomial).collect();
        let mut signs: FxHashMap<Atom, Option<usize>> = FxHashMap::default();
        let mut radicals: BTreeMap<Radical, Vec<usize>> = BTreeMap::new();
        for Monomial { atoms, radical } in monomials {
            if atoms.len() < 2 && *radical == Radical::ONE {
                continue;
            }
            let bounds = radicals.entry(*radical).or_insert_with(|| {
                let bounds = (*radical != Radical::ONE)
                    .then(|| self.search.radical_bounds(*radical, DECIMALS));
                let bounds = bounds.flatten().into_iter().flatten().filter_map(|fact| {
                    let gap = self.search.terms.gap(&self.search.claim(fact))?;
                    Some(sum.factor(Factor::Known(Inequality { gap, sign: Sign::Positive, fact })))
                });
                bounds.collect()
            });
            let mut places = Some(SmallVec::<[usize; 4]>::new());
            for run in atoms.chunk_by(PartialEq::eq) {
                let x = Poly::atom(run[0]);
                let sign = *signs.entry(run[0]).or_insert_with(|| {
                    self.atom_sign(branch, run[0]).map(|known| sum.factor(Factor::Known(known)))
                });
                let is_strict = sign.is_some_and(|place| sum.factors[place].2 == Sign::Positive);
                let squares = if is_strict { 0 } else { run.len() / 2 };
                let square =
                    (squares > 0).then(|| match branch.nonzeros.iter().find(|row| row.poly == x) {
                        Some(row) => sum.factor(Factor::NonzeroSquare(row.clone())),
                        None => sum.factor(Factor::Square(x)),
                    });
                let own = std::iter::repeat_n(square, squares);
                let own = own.chain(std::iter::repeat_n(sign, run.len() - 2 * squares));
                places =
                    places.and_then(|places| places.into_iter().map(Some).chain(own).collect());
            }
            let Some(places) = places else { continue };
            for &bound in bounds.iter() {
                sum.product(places.iter().copied().chain([bound]).collect());
            }
            sum.product(places);
        }
        radicals.into_values().filter_map(|bounds| bounds.first().copied()).collect()
    }

    /// That an atom or its negative is positive, or not negative, by the linear inequalities.
    fn atom_sign(&mut self, branch: &Branch, atom: Atom) -> Option<Inequality> {
        let linear =
            Vec::from_iter(branch.inequalities.iter().filter(|known| known.gap.degree() == 1));
        linear.iter().any(|known| known.gap.degree_in(atom) > 0).then_some(())?;
        let one = Poly::constant(1);
        let polys = Vec::from_iter(linear.iter().map(|known| &known.gap).chain([&one]));
        let marks = linear.iter().map(|known| known.sign == Sign::Positive).chain([true]);
        let (marks, x) = (Vec::from_iter(marks), Poly::atom(atom));
        let attempts = [Sign::Positive, Sign::NonNegative].into_iter();
        let mut attempts = attempts.flat_map(|sign| [(x.clone(), sign), (-x.clone(), sign)]);
        attempts.find_map(|(gap, sign)| {
            self.search.budget.charge(Task::LinearProgram { inequalities: polys.len() });
            let needed = (sign == Sign::Positive).then_some(&marks[..]);
            let weights = self.search.solve_linear_program(&polys, &gap, needed)?;
            let mut trail = Trail::default();
            for (weight, known) in weights.into_iter().zip(&linear) {
                trail.add(&Poly::constant(weight), &known.fact.trail());
            }
            Some(Inequality { fact: self.state(sign.relation(), &gap, trail), gap, sign })
        })
    }

    /// The absurdity, if some summands add up to 0 though one of them is positive.
    fn weigh(&mut self, sum: &Sum) -> Option<FactId> {
        let polys = Vec::from_iter(sum.summands.iter().map(|summand| &summand.poly));
        let marks = Vec::from_iter(sum.summands.iter().map(|s| s.sign == Sign::Positive));
        marks.contains(&true).then_some(())?;
        self.search.budget.charge(Task::LinearProgram { inequalities: polys.len() });
        let weights = self.search.solve_linear_program(&polys, &Poly::default(), Some(&marks))?;
        let mut trail = Trail::default();
        for (weight, summand) in
            weights.into_iter().zip(&sum.summands).filter(|(w, _)| !w.is_zero())
        {
            let weight = Poly::constant(weight);
            match &summand.origin {
                Origin::Multiple(fact, multiplier) => {
                    trail.add(&(&weight * multiplier), &fact.trail())
                }
                Origin::Product(places) => {
                    let factors = places.iter().map(|&place| {
                        let signed = self.signed(&sum.factors[place].0);
                        self.as_signed(signed, summand.sign)
                    });
                    let factors = factors.collect();
                    if let Some((_, fact)) = self.search.product_sign(factors, summand.sign) {
                        trail.add(&weight, &fact.trail());
                    }
                }
            }
        }
        Some(self.search.by_algebra(Expr::absurdity(), trail))
    }

    /// A factor as an expression, and the fact for its sign.
    fn signed(&mut self, factor: &Factor) -> (Expr, FactId) {
        match factor {
            Factor::Known(known) => (self.search.terms.write(&known.gap), known.fact),
            Factor::Square(poly) => self.search.square_sign(&self.search.terms.write(poly)),
            Factor::NonzeroSquare(row) => self.positive_square(row),
        }
    }

    /// The square of what is not 0, and the fact that it is positive.
    pub(super) fn positive_square(&mut self, row: &Row) -> (Expr, FactId) {
        let x = self.search.terms.write(&row.poly);
        let square = relate(Word::Mul, &x, &x);
        let claim = relate(Word::Lt, &zero(), &square);
        (square, self.search.lemma("Refutation.square_pos", &[&x], &[row.fact], claim))
    }

    /// The same number, with a fact that says just `0 < x` or `0 ≤ x`.
    pub(super) fn as_signed(&mut self, (x, fact): (Expr, FactId), sign: Sign) -> (Expr, FactId) {
        let claim = relate(sign.relation(), &zero(), &x);
        let is_same = self.search.claim(fact) == claim;
        (x, if is_same { fact } else { self.search.by_algebra(claim, fact.trail()) })
    }
}

/// A quadratic, after each equation has taken out a square that both have, if any does. So the square of
/// a distance to a point of a curve becomes a quadratic in one coordinate.
fn without_known_squares(mut quadratic: Poly, mut equations: Vec<&Poly>) -> Option<Poly> {
    let count = equations.len();
    let multiple = |quadratic: &Poly, equation: &Poly| {
        equation.unknowns().into_iter().rev().find_map(|atom| {
            let [own, other] = [quadratic, equation].map(|poly| poly.coefficient(&[atom, atom]));
            (quadratic.degree() == 2 && equation.degree() == 2 && !own.is_zero()).then_some(())?;
            Some(&(&own * &other.inverse()?) * equation)
        })
    };
    while let Some((place, taken)) =
        equations.iter().enumerate().find_map(|(place, e)| Some((place, multiple(&quadratic, e)?)))
    {
        equations.remove(place);
        quadratic = &quadratic - &taken;
    }
    (equations.len() < count).then_some(quadratic)
}

/// A gap of degree 1 or 2, less the multiple of a circle's or an ellipse's equation that leaves squares
/// where the gap's line touches the curve. The multiple is found from their values at the centre.
fn about_centre(gap: &Poly, curve: &Poly) -> Option<Poly> {
    let (own, brackets) = (curve.unknowns(), curve.completed_squares());
    let is_within = gap.degree() <= 2 && gap.unknowns().iter().all(|atom| own.contains(atom));
    (is_within && brackets.len() == own.len()).then_some(())?;
    let at_centre = |poly: &Poly| {
        brackets.iter().try_fold(poly.clone(), |poly, bracket| {
            let [x] = bracket.unknowns()[..] else { return None };
            Some(poly.pseudo_divide(bracket, x, &mut 0)?.remainder)
        })
    };
    let below = &at_centre(curve)? * &Poly::constant(if gap.degree() == 1 { 2 } else { 1 });
    Some(gap - &(&(&at_centre(gap)? * &below.inverse()?) * curve))
}

/// Adds the products of facts. `known` has the places of the inequalities, the most relevant first.
fn multiply(sum: &mut Sum, branch: &Branch, known: &[usize]) {
    let equations = || branch.equations.iter().map(|row| &row.poly);
    let polys = || branch.polys();
    let degree = polys().map(Poly::degree).max().unwrap_or(0).max(2) + 1;
    let atoms: BTreeSet<Atom> = polys().flat_map(Poly::unknowns).collect();
    let radicals: BTreeSet<_> = polys().flat_map(Poly::terms).map(|t| t.monomial.radical).collect();
    // What is to be made up of squares: each inequality that is not linear, and what is supposed
    // times each fact.
    let mut targets = Vec::from_iter(polys().filter(|poly| poly.degree() > 1).cloned());
    for (place, &first) in known.iter().enumerate() {
        for &second in &known[place..] {
            // The product of two close bounds on a radical is too small for floating point.
            let own = sum.factors[first].1.degree() + sum.factors[second].1.degree();
            if (1..=degree).contains(&own) {
                let product = sum.product(smallvec![first, second]);
                targets.extend((place == 0 && first != second).then_some(product));
            }
        }
    }
    // A cubic, such as `b³ − a³`, takes a product of three linear facts.
    let linear =
        Vec::from_iter(known.iter().copied().filter(|&place| sum.factors[place].1.degree() == 1));
    for (place, &first) in
        linear.iter().enumerate().filter(|_| degree > 3 && linear.len() <= MOST_CUBED)
    {
        for (place, &second) in linear.iter().enumerate().skip(place) {
            linear[place..]
                .iter()
                .for_each(|&third| drop(sum.product(smallvec![first, second, third])));
        }
    }
    // A bound `c < x` is squared by multiplying it by `x + c`.
    let supposed = known.first().map(|&place| sum.factors[place].1.clone());
    if let Some(mut gap) = supposed {
        if gap.degree() == 1 {
            let constant = gap.coefficient(&[]);
            gap = &gap * &(&gap - &(&constant + &constant));
            targets.push(gap.clone());
        }
        targets.extend(without_known_squares(gap, equations().collect()));
    }
    for equation in &branch.equations {
        let by_radicals =
            radicals.iter().map(|&radical| Monomial { radical, ..Monomial::default() });
        let by_atoms = atoms.iter().map(|&atom| Monomial::of([atom]));
        let by_atoms = by_atoms.filter(|_| equation.poly.degree() < degree);
        by_radicals.chain(by_atoms).for_each(|monomial| sum.multiple(equation, &monomial.into()));
    }
    // An equation can take the constant out of a target, and leave a form that is a sum of squares.
    let mut homogeneous = Vec::new();
    for (target, equation) in targets.iter().flat_map(|t| equations().map(move |e| (t, e))) {
        let scale =
            equation.coefficient(&[]).inverse().filter(|_| target.degree() == equation.degree());
        homogeneous
            .extend(scale.map(|scale| target - &(&(&scale * &target.coefficient(&[])) * equation)));
    }
    let supposed = known.first().map(|&place| &sum.factors[place].1);
    homogeneous.extend(equations().filter_map(|equation| about_centre(supposed?, equation)));
    let mut brackets =
        Vec::from_iter(targets.iter().chain(&homogeneous).flat_map(Poly::squares_within));
    let atoms = Vec::from_iter(atoms.into_iter().map(Poly::atom));
    for (place, x) in atoms.iter().enumerate().filter(|_| atoms.len() <= MOST_PAIRED) {
        brackets.push(x.clone());
        brackets.extend(atoms[..place].iter().flat_map(|y| [x - y, x + y]));
    }
    // Where a polynomial in one unknown just touches 0, it is a square times something simpler.
    for bracket in
        polys().filter_map(|poly| poly.repeated_factor(&mut sum.work)).collect::<Vec<_>>()
    {
        let square = sum.factor(Factor::Square(bracket));
        known.iter().for_each(|&other| drop(sum.product(smallvec![square, other])));
    }
    let mut seen = FxHashSet::default();
    for bracket in brackets.into_iter().filter(|bracket| seen.insert(bracket.clone())) {
        sum.work += bracket.terms().len().pow(2) as u64;
        sum.factor(Factor::Square(bracket));
    }
}
