//! Every instance of a rule that is true in a figure, as a clause over numbered facts.

use std::cell::OnceCell;
use std::collections::hash_map::Entry;

use geoint_engine::language::{Expr, Var, Word};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::rule::{RULES, Rule, Topic};
use crate::figure::Key;
use crate::figure::geometry::{Geometry, Points, Segments, pair, set};
use crate::figure::matching::Matcher;
use crate::figure::scene::Scene;
use crate::number::Number;
use crate::pattern::{self, Atom, Binding, Form, Pattern, Term, bound, conjuncts, identity};
use crate::words::template::with_numbers;

/// A figure with more instances than this is too symmetrical to be worth the time.
const MOST_CLAUSES: usize = 9000;

pub type QuantityId = usize;
pub type FactId = usize;

/// A length, an angle or another measure of the figure.
pub struct Quantity {
    /// In the figure's points, with each ray under its own name.
    pub atom: Atom,
    pub value: f64,
    pub points: Points,
    pub segments: Segments,
    /// The equations that it is in.
    pub equations: Vec<FactId>,
    exact: OnceCell<Option<Number>>,
}

impl Quantity {
    pub fn is_angle(&self) -> bool {
        use Word::*;
        self.atom.outer.is_none()
            && matches!(self.atom.word, Some(Angle | AngleOfLines | AngleOfLinePlane | Dihedral))
    }

    /// Its value, if that is fit to write down.
    pub fn exact(&self) -> Option<Number> {
        *self.exact.get_or_init(|| self.recognise(self.value))
    }

    fn recognise(&self, value: f64) -> Option<Number> {
        let number =
            if self.is_angle() { Number::rational(value, 2) } else { Number::recognise(value) };
        number.filter(|number| number.awkwardness() <= 4)
    }

    /// A number in its unit.
    pub fn amount(&self, value: f64) -> Option<Expr> {
        let number = self.recognise(value)?.expr();
        Some(if self.is_angle() { Expr::apply(Word::Degrees, [number]) } else { number })
    }

    pub fn expr(&self) -> Expr {
        use geoint_engine::language::Sort;
        fn build(word: Word, points: &mut dyn Iterator<Item = Expr>) -> Option<Expr> {
            let argument = |sort: &Sort| match sort {
                Sort::Line => build(Word::Line, points),
                Sort::Plane => build(Word::Plane, points),
                _ => points.next(),
            };
            let arguments: Option<Vec<Expr>> = word.arguments().iter().map(argument).collect();
            Some(Expr::apply(word, arguments?))
        }
        let mut points = self.atom.slots.iter().map(|&point| Expr::var(Var(point.into())));
        let measure = match self.atom.word {
            Some(word) => build(word, &mut points),
            None => points.next(),
        };
        let measure = measure.expect("an atom has the points of its word");
        self.atom.outer.map_or(measure.clone(), |function| Expr::apply(function, [measure]))
    }
}

/// Terms that add up to 0.
#[derive(Clone, Default)]
pub struct Equation {
    pub terms: SmallVec<[Term<QuantityId>; 4]>,
    pub quantities: SmallVec<[QuantityId; 4]>,
}

#[derive(Default)]
pub struct Fact {
    pub equation: Option<Equation>,
    /// The clauses that have it as a premise.
    pub uses: Vec<usize>,
}

pub struct Clause {
    pub rule: &'static Rule,
    pub binding: Binding,
    /// One for each of the rule's. A common side or angle needs no fact.
    pub premises: SmallVec<[Option<FactId>; 4]>,
    pub conclusion: FactId,
    pub points: Points,
    pub segments: Segments,
}

/// A fact that a piece of the figure brings with it.
pub struct Source {
    pub claim: Pattern,
    pub fact: FactId,
    /// The place of the piece, and that of its hypothesis if this is part of one.
    pub piece: usize,
    pub hypothesis: Option<usize>,
}

#[derive(PartialEq, Eq, Hash)]
enum FactKey {
    Relation(Key),
    Equation(SmallVec<[i64; 12]>),
}

pub struct Ground<'a> {
    pub geometry: &'a Geometry,
    pub auxiliary: Points,
    pub quantities: Vec<Quantity>,
    pub facts: Vec<Fact>,
    pub clauses: Vec<Clause>,
    pub sources: Vec<Source>,
    quantity_ids: FxHashMap<Key, QuantityId>,
    fact_ids: FxHashMap<FactKey, FactId>,
}

impl<'a> Ground<'a> {
    /// The rules may speak of the `allowed` segments only.
    pub fn new(scene: &'a Scene, topics: &[Topic], allowed: Segments) -> Option<Self> {
        let mut ground = Ground {
            geometry: &scene.geometry,
            auxiliary: scene.auxiliary(),
            quantities: Vec::new(),
            facts: Vec::new(),
            clauses: Vec::new(),
            sources: Vec::new(),
            quantity_ids: FxHashMap::default(),
            fact_ids: FxHashMap::default(),
        };
        ground.add_sources(scene);
        let matcher = Matcher::new(&scene.geometry, allowed);
        for rule in RULES.iter().filter(|rule| topics.contains(&rule.topic)) {
            let mut places = FxHashMap::default();
            matcher.each(&rule.query, &mut |binding| ground.add_clause(rule, binding, &mut places));
            if ground.clauses.len() > MOST_CLAUSES {
                return None;
            }
        }
        for (place, clause) in ground.clauses.iter().enumerate() {
            clause.premises.iter().flatten().for_each(|&fact| ground.facts[fact].uses.push(place));
        }
        Some(ground)
    }

    fn add_sources(&mut self, scene: &Scene) {
        for (piece, placed) in scene.placed.iter().enumerate() {
            let stated = placed.piece.hypotheses.iter().enumerate().map(|(place, given)| {
                let read = || pattern::claim(&with_numbers(given.text, &placed.values));
                (Some(place), given.expr.clone().unwrap_or_else(read))
            });
            let implied = placed.piece.gives.iter().map(|claim| (None, claim.clone()));
            for (hypothesis, whole) in stated.chain(implied) {
                for claim in conjuncts(&bound(&whole, &placed.binding)).into_iter().map(Pattern::of)
                {
                    if let Some(fact) =
                        (!claim.is_seen()).then(|| self.fact(&claim, &identity())).flatten()
                    {
                        self.sources.push(Source { claim, fact, piece, hypothesis });
                    }
                }
            }
        }
    }

    /// Of instances with the same facts, keeps the one with the fewest new lines and earliest points.
    fn add_clause(
        &mut self,
        rule: &'static Rule,
        binding: &Binding,
        places: &mut FxHashMap<SmallVec<[Option<FactId>; 5]>, usize>,
    ) {
        let Some(conclusion) = self.fact(rule.conclusion(), binding) else { return };
        let premises: SmallVec<_> =
            rule.premises().map(|premise| self.fact(premise, binding)).collect();
        if premises.contains(&Some(conclusion)) {
            return;
        }
        let patterns = rule.query.patterns.iter();
        let points = patterns.clone().fold(0, |all, pattern| all | pattern.points(binding));
        let segments = patterns.fold(0, |all, pattern| all | pattern.segments(binding));
        let mut key: SmallVec<[_; 5]> = premises.iter().copied().collect();
        key.sort_unstable();
        key.push(Some(conclusion));
        let clause = Clause { rule, binding: *binding, premises, conclusion, points, segments };
        let rank = |c: &Clause| {
            (c.points & self.auxiliary, (c.segments & !self.geometry.drawn).count_ones(), c.points)
        };
        match places.entry(key) {
            Entry::Occupied(place) if rank(&clause) < rank(&self.clauses[*place.get()]) => {
                self.clauses[*place.get()] = clause;
            }
            Entry::Occupied(_) => {}
            Entry::Vacant(place) => {
                place.insert(self.clauses.len());
                self.clauses.push(clause);
            }
        }
    }

    /// The quantity that an expression in the figure's points is, if any rule speaks of it.
    pub fn find(&self, expr: &Expr) -> Option<QuantityId> {
        let is_arithmetic =
            expr.word().is_some_and(|word| word.is_arithmetic() || word == Word::Eq);
        let atom =
            (!is_arithmetic).then(|| Atom::of(expr)).filter(|atom| !atom.slots.is_empty())?;
        self.quantity_ids.get(&self.geometry.key(&atom, &identity())).copied()
    }

    pub fn length(&self, a: usize, b: usize) -> Option<QuantityId> {
        self.find(&Expr::apply(Word::Dist, [a, b].map(|point| Expr::var(Var(point as u16)))))
    }

    fn quantity(&mut self, atom: &Atom, binding: &Binding) -> QuantityId {
        let geometry = self.geometry;
        *self.quantity_ids.entry(geometry.key(atom, binding)).or_insert_with(|| {
            let mut p = atom.points(binding);
            match atom.word {
                Some(Word::Angle) => {
                    let (one, other) = (geometry.ray(p[1], p[0]), geometry.ray(p[1], p[2]));
                    (p[0], p[2]) = (one.min(other), one.max(other));
                }
                Some(Word::Dist | Word::TriangleArea) => p[..atom.slots.len()].sort_unstable(),
                _ => {}
            }
            let points = &p[..atom.slots.len()];
            self.quantities.push(Quantity {
                atom: Atom { slots: points.iter().map(|&point| point as u8).collect(), ..*atom },
                value: geometry.value(atom, binding),
                points: set(points),
                segments: atom.sides().iter().fold(0, |all, &(a, b)| all | pair(p[a], p[b])),
                equations: Vec::new(),
                exact: OnceCell::new(),
            });
            self.quantities.len() - 1
        })
    }

    /// An equation whose sides are the same is no fact.
    fn fact(&mut self, pattern: &Pattern, binding: &Binding) -> Option<FactId> {
        let (key, equation) = match &pattern.form {
            Form::Relation(atom) => (FactKey::Relation(self.geometry.key(atom, binding)), None),
            Form::Equation(terms) => {
                let mut term = |(coefficient, factors): &Term<Atom>| {
                    (
                        *coefficient,
                        factors.iter().map(|atom| self.quantity(atom, binding)).collect(),
                    )
                };
                let equation = Equation::new(terms.iter().map(&mut term))?;
                (FactKey::Equation(equation.key()), Some(equation))
            }
        };
        Some(*self.fact_ids.entry(key).or_insert_with(|| {
            for &quantity in equation.iter().flat_map(|equation| &equation.quantities) {
                self.quantities[quantity].equations.push(self.facts.len());
            }
            self.facts.push(Fact { equation, uses: Vec::new() });
            self.facts.len() - 1
        }))
    }
}

impl Equation {
    /// Collects like terms, unless all cancel.
    pub fn new(terms: impl Iterator<Item = Term<QuantityId>>) -> Option<Equation> {
        let mut equation = Equation::default();
        for (coefficient, mut factors) in terms {
            factors.sort_unstable();
            match equation.terms.iter_mut().find(|(_, like)| *like == factors) {
                Some((sum, _)) => *sum += coefficient,
                None => equation.terms.push((coefficient, factors)),
            }
        }
        equation.terms.retain(|(coefficient, _)| coefficient.abs() > 1e-12);
        equation.terms.sort_by(|(_, one), (_, other)| other.cmp(one));
        for &quantity in equation.terms.iter().flat_map(|(_, factors)| factors) {
            if !equation.quantities.contains(&quantity) {
                equation.quantities.push(quantity);
            }
        }
        (!equation.quantities.is_empty()).then_some(equation)
    }

    pub fn is_linear(&self) -> bool {
        self.terms.iter().all(|(_, factors)| factors.len() <= 1)
    }

    fn key(&self) -> SmallVec<[i64; 12]> {
        let mut key = SmallVec::new();
        for (coefficient, factors) in &self.terms {
            key.push((coefficient / self.terms[0].0 * 1e6).round() as i64);
            key.extend(factors.iter().map(|&factor| factor as i64));
        }
        key
    }
}
