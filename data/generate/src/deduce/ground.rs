//! Every instance of a rule that is true in a figure, as a clause over numbered facts.
//!
//! As in logic, an instance is *ground* because it has no variables left.

use std::collections::BTreeSet;
use std::collections::hash_map::Entry;

use geoint_engine::language::{Expr, Var, Word};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::quantity::{Equation, Quantity, QuantityId};
use super::rule::{Rule, Subject};
use crate::figure::geometry::{Geometry, Points, Segments};
use crate::figure::key::Key;
use crate::figure::matching::Matcher;
use crate::figure::piece::Support;
use crate::figure::placed::Placed;
use crate::figure::scene::Scene;
use crate::pattern::{self, Atom, Binding, Form, Pattern, Term, bound, conjuncts, identity};
use crate::words::reasons::{Reason, Warrant};

/// A figure with more instances than this is too symmetrical to be worth the time.
const MOST_CLAUSES: usize = 9000;

/// That of a step from a conjunction to one of its parts.
static PART: Warrant = Warrant { theorem: None, reason: Reason::Unsaid };

pub(crate) type FactId = usize;

/// A relation or an equation that is true in the figure, whether or not it follows.
#[derive(Default)]
pub(crate) struct Fact {
    pub equation: Option<Equation>,
    /// The clauses that have it as a premise.
    pub uses: Vec<usize>,
}

/// What the variables of a rule stand for in one instance.
#[derive(Clone)]
pub(crate) enum Filling {
    Points(Binding),
    Angles(Angles),
}

type Angles = SmallVec<[QuantityId; 2]>;

/// Where a clause comes from.
pub(crate) enum Origin {
    Rule(&'static Rule, Filling),
    /// A lemma of the piece at this place in the scene, with its claim in the figure's points.
    Lemma(usize, Expr),
}

/// An instance of a rule or a lemma: some facts, and the fact that follows from them.
pub(crate) struct Clause {
    pub origin: Origin,
    pub warrant: &'static Warrant,
    /// One for each of a rule's [premises](Rule::premises). A common side or angle needs no fact.
    pub premises: SmallVec<[Option<FactId>; 4]>,
    pub conclusion: FactId,
    pub points: Points,
    pub segments: Segments,
}

/// A fact that is known from the start, because a piece of the figure states or implies it.
pub(crate) struct Source {
    /// What it says. There is nothing to cite where only lemmas read it.
    pub claim: Option<Pattern>,
    pub fact: FactId,
    /// The place of the piece, and that of its hypothesis if this is part of one.
    pub piece: usize,
    pub hypothesis: Option<usize>,
}

#[derive(PartialEq, Eq, Hash)]
enum FactKey {
    Relation(Key),
    Equation(SmallVec<[i64; 12]>),
    /// A claim that no rule can match, such as an equation of vectors.
    Opaque(Expr),
    /// A piece or one of its hypotheses, as lemmas read it.
    Stated(usize, Option<usize>),
}

/// The place of each of a rule's clauses, by its premises and its conclusion.
type Places = FxHashMap<SmallVec<[Option<FactId>; 5]>, usize>;

/// All that a solution might say about one figure.
pub(crate) struct Ground<'a> {
    pub geometry: &'a Geometry,
    pub auxiliary: Points,
    /// The points and the measures that neither the question nor the data may name.
    pub hidden: Points,
    /// The inequalities that the pieces state or give. The terms of each add up to less than 0.
    pub limits: Vec<Equation>,
    pub quantities: Vec<Quantity>,
    pub facts: Vec<Fact>,
    pub clauses: Vec<Clause>,
    pub sources: Vec<Source>,
    quantity_ids: FxHashMap<Key, QuantityId>,
    fact_ids: FxHashMap<FactKey, FactId>,
}

impl<'a> Ground<'a> {
    /// The rules may speak of the `allowed` segments only.
    pub(crate) fn new(
        scene: &'a Scene,
        rules: &[&'static Rule],
        allowed: Segments,
    ) -> Option<Self> {
        let hidden = |placed: &Placed| {
            let is_hidden = placed.is_auxiliary || placed.piece.is_private;
            let points = if is_hidden { placed.new & scene.geometry.points } else { 0 };
            points | placed.measures(|measure| !measure.role.may_be_asked)
        };
        let mut ground = Ground {
            geometry: &scene.geometry,
            auxiliary: scene.auxiliary(),
            hidden: scene.placed.iter().fold(0, |all, placed| all | hidden(placed)),
            limits: Vec::new(),
            quantities: Vec::new(),
            facts: Vec::new(),
            clauses: Vec::new(),
            sources: Vec::new(),
            quantity_ids: FxHashMap::default(),
            fact_ids: FxHashMap::default(),
        };
        for (piece, placed) in scene.placed.iter().enumerate() {
            ground.add_sources(piece, placed);
            ground.add_lemmas(piece, placed);
        }
        let matcher = Matcher::new(&scene.geometry, allowed);
        for &rule in rules {
            if let Subject::Points(query) = &rule.subject {
                let mut places = Places::default();
                matcher.each(query, &mut |binding| {
                    ground.add_clause(rule, Filling::Points(*binding), &mut places);
                });
            }
            if ground.clauses.len() > MOST_CLAUSES {
                return None;
            }
        }
        ground.add_trigonometry(rules);
        for (place, clause) in ground.clauses.iter().enumerate() {
            clause.premises.iter().flatten().for_each(|&fact| ground.facts[fact].uses.push(place));
        }
        Some(ground)
    }

    fn add_sources(&mut self, piece: usize, placed: &Placed) {
        let plain = placed.piece.hypotheses.iter().enumerate().filter(|(_, one)| !one.has_lemmas);
        let stated = plain.map(|(place, given)| {
            let read = || pattern::claim(&placed.text(given.text));
            (Some(place), bound(&given.expr.clone().unwrap_or_else(read), &placed.binding))
        });
        let implied =
            placed.piece.gives.iter().filter_map(|claim| Some((None, placed.filled(claim)?)));
        let own = Filling::Points(identity());
        for (hypothesis, whole) in stated.chain(implied) {
            for claim in conjuncts(&whole).into_iter().filter_map(Pattern::of) {
                if let (Some(Word::Lt), Form::Equation(terms)) = (claim.expr.word(), &claim.form) {
                    let limit = self.equation(terms, &own);
                    self.limits.extend(limit);
                } else if !claim.is_condition()
                    && let Some(fact) = self.fact(&claim, &own)
                {
                    self.sources.push(Source { claim: Some(claim), fact, piece, hypothesis });
                }
            }
        }
    }

    /// Adds each of a piece's lemmas whose numbers can be written down, unless it rests on one that
    /// is left out.
    fn add_lemmas(&mut self, piece: usize, placed: &Placed) {
        let mut facts: Vec<Option<FactId>> = Vec::new();
        for lemma in &placed.piece.lemmas {
            let premise = match &lemma.support {
                Support::Piece(hypothesis) => Some(self.stated(piece, *hypothesis)),
                Support::Lemma(earlier) => facts[*earlier],
                Support::Claim(claim) => self.fact(claim, &Filling::Points(placed.binding)),
            };
            facts.push(premise.zip(placed.filled(&lemma.claim)).and_then(|(premise, claim)| {
                let whole = self.add_lemma(piece, &claim, &lemma.warrant, premise)?;
                for part in conjuncts(&claim).iter().filter(|&part| *part != claim) {
                    self.add_lemma(piece, part, &PART, whole);
                }
                Some(whole)
            }));
        }
    }

    /// The fact from which lemmas follow, which is made a source the first time.
    fn stated(&mut self, piece: usize, hypothesis: Option<usize>) -> FactId {
        let count = self.facts.len();
        let fact = self.numbered(FactKey::Stated(piece, hypothesis), None);
        self.sources.extend((fact == count).then_some(Source {
            claim: None,
            fact,
            piece,
            hypothesis,
        }));
        fact
    }

    /// Adds a clause for a claim, and gives its fact. A claim that a figure can test is left out
    /// unless it holds, since a formula has no value at a right angle or a flat triangle.
    fn add_lemma(
        &mut self,
        piece: usize,
        claim: &Expr,
        warrant: &'static Warrant,
        premise: FactId,
    ) -> Option<FactId> {
        let (conclusion, segments) = match Pattern::of(claim.clone()).filter(Pattern::is_testable) {
            Some(pattern) if !self.geometry.holds(&pattern, &identity()) => return None,
            Some(pattern) => {
                (self.fact(&pattern, &Filling::Points(identity()))?, pattern.segments(&identity()))
            }
            None => (self.numbered(FactKey::Opaque(claim.clone()), None), 0),
        };
        let (origin, premises) = (Origin::Lemma(piece, claim.clone()), smallvec![Some(premise)]);
        // The points of a conjunction are needed only as far as its parts are.
        let points = if claim.word() == Some(Word::And) { 0 } else { pattern::places(claim) };
        self.clauses.push(Clause { origin, warrant, premises, conclusion, points, segments });
        Some(conclusion)
    }

    /// Applies the rules about numbers to each angle, and to each two that some rule relates.
    fn add_trigonometry(&mut self, rules: &[&'static Rule]) {
        if rules.iter().all(|rule| matches!(rule.subject, Subject::Points(_))) {
            return;
        }
        let (choices, known) = (self.related_angles(), self.quantities.len());
        for &rule in rules {
            let Subject::Angles(count, patterns) = &rule.subject else { continue };
            let mut places = Places::default();
            for angles in choices.iter().filter(|angles| angles.len() == *count) {
                let angle = |atom: &Atom| &self.quantities[angles[usize::from(atom.slots()[0])]];
                let value = |atom: &Atom| atom.value_from(angle(atom).value);
                // A sine that no other rule has is of use only as an answer, and a problem asks
                // for one only where it is of an angle between whole lines or planes.
                let is_of_use = |atom: &Atom| {
                    let whole = angle(atom).atom.within(atom.outer);
                    let id = self.quantity_ids.get(&self.geometry.key(&whole, &identity()));
                    id.is_some_and(|&id| id < known)
                        || angles.len() > 1 && whole.word != Some(Word::Angle)
                };
                if patterns.iter().all(|pattern| pattern.is_satisfied_by(value))
                    && patterns.iter().flat_map(Pattern::atoms).all(is_of_use)
                {
                    self.add_clause(rule, Filling::Angles(angles.clone()), &mut places);
                }
            }
        }
    }

    /// Each angle alone, and in both orders each two that a source or a clause gives an equation of.
    fn related_angles(&self) -> BTreeSet<Angles> {
        let is_angle = |&q: &QuantityId| self.quantities[q].is_angle();
        let mut choices: BTreeSet<Angles> =
            (0..self.quantities.len()).filter(is_angle).map(|angle| smallvec![angle]).collect();
        let stated = self.sources.iter().map(|source| source.fact);
        let facts = stated.chain(self.clauses.iter().map(|clause| clause.conclusion));
        for equation in facts.filter_map(|fact| self.facts[fact].equation.as_ref()) {
            if let [a, b] = equation.quantities[..]
                && is_angle(&a)
                && is_angle(&b)
            {
                choices.extend([smallvec![a, b], smallvec![b, a]]);
            }
        }
        choices
    }

    /// Of instances with the same facts, keeps the one with the fewest new lines and earliest points.
    fn add_clause(&mut self, rule: &'static Rule, filling: Filling, places: &mut Places) {
        let (points, segments) = self.extent(rule, &filling);
        if rule.is_flat && !self.geometry.is_flat(points) {
            return;
        }
        let Some(conclusion) = self.fact(rule.conclusion(), &filling) else { return };
        let premises: SmallVec<_> =
            rule.premises().map(|premise| self.fact(premise, &filling)).collect();
        if premises.contains(&Some(conclusion)) {
            return;
        }
        let mut key: SmallVec<[_; 5]> = premises.iter().copied().collect();
        key.sort_unstable();
        key.push(Some(conclusion));
        let (origin, warrant) = (Origin::Rule(rule, filling), &rule.warrant);
        let clause = Clause { origin, warrant, premises, conclusion, points, segments };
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

    /// The points that an instance names, and the segments that a diagram needs to show it.
    fn extent(&self, rule: &Rule, filling: &Filling) -> (Points, Segments) {
        let both = |(p, s): (Points, Segments), (q, t): (Points, Segments)| (p | q, s | t);
        match filling {
            Filling::Points(binding) => {
                let of = |pattern: &Pattern| {
                    let shown = if pattern.is_condition() { 0 } else { pattern.segments(binding) };
                    (pattern.points(binding), shown)
                };
                rule.patterns().iter().map(of).fold((0, 0), both)
            }
            Filling::Angles(angles) => {
                let angles = angles.iter().map(|&angle| &self.quantities[angle]);
                angles.map(|angle| (angle.points, angle.segments)).fold((0, 0), both)
            }
        }
    }

    /// A premise or the conclusion of a rule, in the figure's points.
    pub(crate) fn filled(&self, filling: &Filling, pattern: &Pattern) -> Expr {
        match filling {
            Filling::Points(binding) => bound(&pattern.expr, binding),
            Filling::Angles(angles) => {
                pattern.expr.substitute(&|var| self.quantities[angles[var.index()]].expr())
            }
        }
    }

    /// What a clause concludes, in the figure's points.
    pub(crate) fn conclusion(&self, clause: &Clause) -> Expr {
        match &clause.origin {
            Origin::Rule(rule, filling) => self.filled(filling, rule.conclusion()),
            Origin::Lemma(_, claim) => claim.clone(),
        }
    }

    /// The quantity that an expression in the figure's points is, if any rule speaks of it.
    pub(crate) fn find(&self, expr: &Expr) -> Option<QuantityId> {
        let is_arithmetic =
            expr.word().is_some_and(|word| word.is_arithmetic() || word == Word::Eq);
        let atom =
            (!is_arithmetic).then(|| Atom::of(expr)).filter(|atom| !atom.slots().is_empty())?;
        self.quantity_ids.get(&self.geometry.key(&atom, &identity())).copied()
    }

    pub(crate) fn length(&self, a: usize, b: usize) -> Option<QuantityId> {
        self.find(&Expr::apply(Word::Dist, [a, b].map(|point| Expr::var(Var(point as u16)))))
    }

    fn quantity(&mut self, atom: &Atom, filling: &Filling) -> QuantityId {
        let binding = match filling {
            Filling::Points(binding) => binding,
            Filling::Angles(angles) => {
                let angle = &self.quantities[angles[usize::from(atom.slots()[0])]];
                let atom = angle.atom.within(atom.outer);
                return self.quantity(&atom, &Filling::Points(identity()));
            }
        };
        *self.quantity_ids.entry(self.geometry.key(atom, binding)).or_insert_with(|| {
            self.quantities.push(Quantity::new(self.geometry, atom, binding));
            self.quantities.len() - 1
        })
    }

    /// The number of a fact, which is made if it is new. An equation whose sides are the same is
    /// no fact.
    fn fact(&mut self, pattern: &Pattern, filling: &Filling) -> Option<FactId> {
        let (key, equation) = match (&pattern.form, filling) {
            (Form::Relation(atom), Filling::Points(binding)) => {
                (FactKey::Relation(self.geometry.key(atom, binding)), None)
            }
            (Form::Relation(_), Filling::Angles(_)) => return None,
            (Form::Equation(terms), _) => {
                let equation = self.equation(terms, filling)?;
                (FactKey::Equation(equation.key()), Some(equation))
            }
        };
        Some(self.numbered(key, equation))
    }

    fn equation(&mut self, terms: &[Term<Atom>], filling: &Filling) -> Option<Equation> {
        let term = |(coefficient, atoms): &Term<Atom>| {
            (*coefficient, atoms.iter().map(|atom| self.quantity(atom, filling)).collect())
        };
        Equation::new(terms.iter().map(term))
    }

    fn numbered(&mut self, key: FactKey, equation: Option<Equation>) -> FactId {
        *self.fact_ids.entry(key).or_insert_with(|| {
            for &quantity in equation.iter().flat_map(|equation| &equation.quantities) {
                self.quantities[quantity].equations.push(self.facts.len());
            }
            self.facts.push(Fact { equation, uses: Vec::new() });
            self.facts.len() - 1
        })
    }
}
