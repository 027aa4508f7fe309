//! Encloses a number between two fractions, to prove an inequality such as `9.55 ≤ 12 * cos 37°`.
//!
//! A number is enclosed by its parts, or else through what the facts say that it equals. Each
//! enclosure is a fact, from the theorems of `lean/Geoint/Certificate/Enclosure.lean`.

mod arithmetic;
mod circular;

use dashu_int::UBig;
use dashu_ratio::RBig;
use rustc_hash::FxHashMap;

use super::Search;
use super::budget::Task;
use super::facts::{FactId, relate, zero};
use super::routine::Effort;
use super::signs::Sign;
use crate::algebra::{Atom, Poly, Trail, fraction, root_of};
use crate::language::{Expr, Word};

/// The decimal places to try, in turn. The last is more than a numeral may have.
const PRECISIONS: [usize; 4] = [5, 10, 20, 48];

/// The most numbers that may wait for one another's enclosures.
const DEPTH: usize = 16;

/// The fact `low ≤ number ∧ number ≤ high`.
#[derive(Clone)]
struct Enclosure {
    number: Expr,
    low: RBig,
    high: RBig,
    fact: FactId,
}

struct Encloser<'a> {
    search: &'a mut Search,
    digits: usize,
    known: FxHashMap<Expr, Enclosure>,
    /// The atoms that are being enclosed, each with the route that is being tried.
    waiting: Vec<(Expr, Route)>,
}

/// How an atom is enclosed.
#[derive(Clone, Copy, PartialEq)]
enum Route {
    /// From the enclosures of its arguments.
    Parts,
    /// From something that the facts say it equals.
    Facts,
}

fn within(low: &RBig, number: &Expr, high: &RBig) -> [Expr; 2] {
    [relate(Word::Le, &fraction(low), number), relate(Word::Le, number, &fraction(high))]
}

fn is_function(number: &Expr) -> bool {
    use Word::*;
    matches!(number.word(), Some(Pi | Sqrt | Abs | Div | Sin | Cos | Tan))
}

impl Search {
    /// The trail of an inequality, if its gap has an enclosure of the right sign.
    pub(super) fn by_enclosure(&mut self, relation: Word, gap: &Poly) -> Option<Trail> {
        if relation == Word::Eq || !self.terms.poly_fits(relation, gap) {
            return None;
        }
        let number = self.terms.write(gap);
        for digits in PRECISIONS {
            let (known, waiting) = Default::default();
            let mut encloser = Encloser { search: self, digits, known, waiting };
            let enclosure = encloser.enclose(&number).filter(|e| e.high > RBig::ZERO)?;
            if enclosure.low > RBig::ZERO {
                return Some(encloser.sides(&enclosure)[0].trail());
            }
        }
        None
    }
}

impl Encloser<'_> {
    fn enclose(&mut self, number: &Expr) -> Option<Enclosure> {
        let poly = self.search.terms.read(number)?;
        self.sum(number, &poly, Trail::default()).or_else(|| {
            let (rest, trail) = self.search.reduce(&poly).filter(|(rest, _)| *rest != poly)?;
            self.sum(number, &rest, trail)
        })
    }

    /// Encloses a number that is a polynomial plus the sum of a trail of equations.
    fn sum(&mut self, number: &Expr, poly: &Poly, trail: Trail) -> Option<Enclosure> {
        // A measure that nothing fixes is the likeliest failure, and the cheapest.
        let mut atoms: Vec<Expr> = poly.atoms().map(|a| self.search.terms.atom_expr(a)).collect();
        atoms.sort_by_key(is_function);
        atoms.iter().try_for_each(|atom| self.atom(atom).map(drop))?;
        let (mut constant, mut parts) = (RBig::ZERO, Vec::new());
        for term in poly.terms() {
            let atoms = term.monomial.atoms.iter().map(|&atom| self.search.terms.atom_expr(atom));
            let factors: Vec<Expr> =
                term.monomial.radical.primes().map(root_of).chain(atoms).collect();
            let factors: Vec<_> = factors.iter().map(|x| self.atom(x)).collect::<Option<_>>()?;
            match factors.into_iter().reduce(|x, y| self.product(&x, &y)) {
                Some(product) => parts.push((term.coefficient.clone(), product)),
                None => constant += &term.coefficient,
            }
        }
        Some(self.linear(number, constant, &parts, trail))
    }

    fn atom(&mut self, atom: &Expr) -> Option<Enclosure> {
        if let Some(known) = self.known.get(atom) {
            return Some(known.clone());
        }
        let enclosure =
            self.attempt(atom, Route::Parts).or_else(|| self.attempt(atom, Route::Facts))?;
        self.known.insert(atom.clone(), enclosure.clone());
        Some(enclosure)
    }

    fn attempt(&mut self, atom: &Expr, route: Route) -> Option<Enclosure> {
        let key = (atom.clone(), route);
        self.search.budget.charge(Task::Enclose);
        if self.search.spent() || self.waiting.len() >= DEPTH || self.waiting.contains(&key) {
            return None;
        }
        self.waiting.push(key);
        let enclosure = match route {
            Route::Parts => self.by_parts(atom),
            Route::Facts => self.by_facts(atom),
        };
        self.waiting.pop();
        enclosure
    }

    fn by_parts(&mut self, atom: &Expr) -> Option<Enclosure> {
        let root_of_square = |x: &Expr| Expr::apply(Word::Sqrt, [relate(Word::Mul, x, x)]);
        let one = Expr::numeral(1u8);
        let (name, equal) = match (atom.word()?, atom.arguments()) {
            (Word::Pi, _) => return self.pi(),
            (Word::Sqrt, [x]) => return self.enclose(x).and_then(|x| self.root(&x)),
            (Word::Cos, [x]) => return self.enclose(x).and_then(|x| self.cosine(&x)),
            (Word::Div, [x, y]) if *x == one => {
                return self.enclose(y).and_then(|y| self.inverse(&y));
            }
            (Word::Div, [x, y]) => {
                ("Enclosure.div_eq", relate(Word::Mul, x, &relate(Word::Div, &one, y)))
            }
            (Word::Abs, [x]) => ("Enclosure.abs_eq", root_of_square(x)),
            (Word::Sin, [x]) => {
                let complement = relate(Word::Sub, &circular::right_angle(), x);
                ("Enclosure.sin_eq", Expr::apply(Word::Cos, [complement]))
            }
            (Word::Tan, [x]) => {
                let [sin, cos] = [Word::Sin, Word::Cos].map(|word| Expr::apply(word, [x.clone()]));
                ("Enclosure.tan_eq", relate(Word::Div, &sin, &cos))
            }
            _ => return None,
        };
        let arguments: Vec<&Expr> = atom.arguments().iter().collect();
        self.by_equation(name, &arguments, &[], atom, &equal)
    }

    /// Encloses a number by another, which a theorem says that it equals.
    fn by_equation(
        &mut self,
        name: &'static str,
        arguments: &[&Expr],
        premises: &[FactId],
        number: &Expr,
        equal: &Expr,
    ) -> Option<Enclosure> {
        let enclosure = self.enclose(equal)?;
        let fact = self.search.lemma(name, arguments, premises, relate(Word::Eq, number, equal));
        Some(self.linear(number, RBig::ZERO, &[(RBig::ONE, enclosure)], fact.trail().negated()))
    }

    fn by_facts(&mut self, number: &Expr) -> Option<Enclosure> {
        let atom = self.search.terms.atom_of(number);
        if self.search.state.table.solution(atom).is_some() {
            let (rest, trail) = self.search.reduce(&Poly::atom(atom))?;
            return self.sum(number, &rest, trail).or_else(|| self.angle(number));
        }
        (self.by_function(number, &[atom]))
            .or_else(|| self.by_square(number, atom))
            .or_else(|| self.angle(number))
            .or_else(|| self.by_division(number, atom))
    }

    /// Where the table has solved for `cos 37°` in terms of a length, solves for that power of it.
    fn by_function(&mut self, number: &Expr, power: &[Atom]) -> Option<Enclosure> {
        let solved =
            self.search.state.table.solutions().filter(|(_, x)| x.atoms().any(|a| a == power[0]));
        let functions = solved.map(|(function, _)| function);
        let mut functions: Vec<Atom> =
            functions.filter(|&f| is_function(&self.search.terms.atom_expr(f))).collect();
        functions.sort_unstable();
        functions.into_iter().find_map(|function| {
            let (value, trail) = self.search.reduce(&Poly::atom(function))?;
            let (slope, rest) = value.divide(power);
            let scale = slope.inverse()?;
            let poly = &(&Poly::atom(function) - &rest) * &scale;
            self.sum(number, &poly, trail.times(&-scale))
        })
    }

    fn by_square(&mut self, number: &Expr, atom: Atom) -> Option<Enclosure> {
        let square = relate(Word::Mul, number, number);
        let poly = &Poly::atom(atom) * &Poly::atom(atom);
        let known = self.search.reduce(&poly).filter(|(rest, _)| *rest != poly);
        let enclosure = (known.and_then(|(rest, trail)| self.sum(&square, &rest, trail)))
            .or_else(|| self.by_function(&square, &[atom, atom]))?;
        let root = self.root(&enclosure)?;
        let sign = self.search.positive(number, Sign::NonNegative, Effort::Full)?;
        let equal = root.number.clone();
        self.known.insert(equal.clone(), root);
        self.by_equation("Enclosure.root_eq", &[number], &[sign], number, &equal)
    }

    /// Solves an equation such as `x * sin 21° = 11`, or `∠ A B C = x°`, for its unknown.
    fn by_division(&mut self, number: &Expr, atom: Atom) -> Option<Enclosure> {
        let Search { state, terms, .. } = &*self.search;
        let solved = state.table.solutions().map(|(other, value)| &Poly::atom(other) - value);
        let is_fixed = |atom: Atom| terms.atom_expr(atom).variables().is_empty();
        let divides = |equation: &Poly| {
            let (factor, rest) = equation.divide(&[atom]);
            factor.degree() > 0 && factor.atoms().all(is_fixed) && rest.atoms().all(|a| a != atom)
        };
        let mut equations = Vec::from_iter(state.table.unsolved().chain(solved).filter(divides));
        equations.sort_by_cached_key(|equation| Vec::from_iter(equation.atoms()));
        equations.into_iter().find_map(|equation| {
            let (factor, rest) = equation.divide(&[atom]);
            let [above, below] = [&-rest, &factor].map(|poly| self.search.terms.write(poly));
            let quotient = relate(Word::Div, &above, &below);
            let enclosure = self.enclose(&quotient)?;
            let search = &mut *self.search;
            let nonzero = search.nonzero(&below)?;
            let product = relate(Word::Eq, &relate(Word::Mul, &quotient, &below), &above);
            let product = search.lemma("Arith.div_mul", &[&above, &below], &[nonzero], product);
            // The equation and that product add up to the factor times this difference.
            let difference = &Poly::atom(atom) - &search.terms.read(&quotient)?;
            let mut trail = search.vanishes(&equation, Effort::Quick)?;
            trail.add(&Poly::constant(1), &product.trail());
            let trail = search.cancel_nonzero(&below, nonzero, &difference, &trail);
            Some(self.linear(number, RBig::ZERO, &[(RBig::ONE, enclosure)], trail))
        })
    }

    /// The two halves of an enclosure.
    fn sides(&mut self, enclosure: &Enclosure) -> [FactId; 2] {
        let [p, q] = within(&enclosure.low, &enclosure.number, &enclosure.high);
        [("Logic.and_left", &p), ("Logic.and_right", &q)]
            .map(|(name, side)| self.search.lemma(name, &[&p, &q], &[enclosure.fact], side.clone()))
    }

    /// A comparison of fractions.
    fn evident(&mut self, relation: Word, left: &Expr, right: &Expr) -> FactId {
        self.search.by_algebra(relate(relation, left, right), Trail::default())
    }

    fn not_negative(&mut self, x: &RBig) -> FactId {
        self.evident(Word::Le, &zero(), &fraction(x))
    }

    /// The unit to which the ends of enclosures are rounded. Doubling an angle loses half its digits.
    fn grain(&self) -> UBig {
        UBig::from(10u8).pow(2 * self.digits + 2)
    }

    fn outwards(&self, low: RBig, high: RBig) -> [RBig; 2] {
        let grain = RBig::from(self.grain());
        [(low * &grain).floor(), (high * &grain).ceil()].map(|end| RBig::from(end) / &grain)
    }

    /// The enclosure that a theorem gives. Its last two variables are the ends.
    fn conclude(
        &mut self,
        name: &'static str,
        arguments: &[&Expr],
        premises: &[FactId],
        number: Expr,
        [low, high]: [RBig; 2],
    ) -> Enclosure {
        let ([p, q], ends) = (within(&low, &number, &high), [fraction(&low), fraction(&high)]);
        let arguments: Vec<&Expr> = arguments.iter().copied().chain(&ends).collect();
        self.search.budget.charge(Task::Enclose);
        let fact = self.search.lemma(name, &arguments, premises, relate(Word::And, &p, &q));
        Enclosure { number, low, high, fact }
    }
}
