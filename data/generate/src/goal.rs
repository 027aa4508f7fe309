//! What a problem may ask.

use fastrand::Rng;
use geoint_engine::language::{Expr, Word};

use crate::deduce::algebra::Outcome;
use crate::deduce::derivation::{Derivation, Premises, Step};
use crate::deduce::ground::{FactId, Ground};
use crate::deduce::quantity::{Equation, Quantity, QuantityId};
use crate::figure::geometry::triples;
use crate::figure::scene::pick;
use crate::number::{Number, same};
use crate::words::equations::{related, replaced, tidy};

/// Something that a derivation reaches, and that a problem could ask for.
#[derive(Clone, Debug)]
pub(crate) enum Goal {
    /// The value of a quantity.
    Value(QuantityId),
    /// The first divided by the second.
    Ratio(QuantityId, QuantityId),
    /// The perimeter of the triangle with these sides.
    Perimeter([QuantityId; 3]),
    /// A relation of lines, planes or polygons.
    Fact(FactId),
    /// That one is equal to the other, twice it, or the like.
    Relation(QuantityId, QuantityId),
    /// An equation, with some of its lengths put as others that are equal to them.
    Restated(FactId, Vec<(QuantityId, QuantityId)>),
}

/// A goal in the proof language.
#[derive(Clone, Debug)]
pub(crate) enum Question {
    /// A number, and the answer.
    Find(Expr, Expr),
    Prove(Expr),
}

impl Question {
    pub(crate) fn claim(&self) -> Expr {
        match self {
            Question::Find(number, answer) => {
                Expr::apply(Word::Eq, [number.clone(), answer.clone()])
            }
            Question::Prove(claim) => claim.clone(),
        }
    }
}

fn is_length(quantity: &Quantity) -> bool {
    quantity.atom.word == Some(Word::Dist)
}

/// The quantities that a problem may name.
fn visible<'a>(ground: &'a Ground) -> impl Iterator<Item = QuantityId> + Clone + 'a {
    (0..ground.quantities.len()).filter(|&q| ground.quantities[q].points & ground.hidden == 0)
}

/// Each two quantities that are drawn, unknown and linearly related, with the `k` and `c` of
/// `second = k · first + c`.
fn related_pairs(derivation: &Derivation) -> Vec<(QuantityId, QuantityId, f64, f64)> {
    let Derivation { ground, algebra, .. } = derivation;
    let drawn = |&q: &QuantityId| {
        let Quantity { atom, segments, .. } = &ground.quantities[q];
        let is_plain = atom.outer.is_none()
            && matches!(atom.word, Some(Word::Dist | Word::Angle | Word::TriangleArea));
        is_plain && segments & !ground.geometry.drawn == 0 && !algebra.links[q].is_empty()
    };
    let linked: Vec<QuantityId> = visible(ground).filter(drawn).collect();
    let pairs = linked
        .iter()
        .enumerate()
        .flat_map(|(place, &b)| linked[..place].iter().map(move |&a| (a, b)));
    pairs.filter_map(|(a, b)| algebra.relation(a, b).map(|(k, c)| (a, b, k, c))).collect()
}

impl Goal {
    /// The goals that ask for a number.
    pub(crate) fn numbers(derivation: &Derivation) -> Vec<Goal> {
        let ground = derivation.ground;
        let is_round = |&q: &QuantityId| {
            let quantity = &ground.quantities[q];
            let round = |n: Number| n.awkwardness() <= 3 && (n.is_whole() || !quantity.is_angle());
            // The angle between lines that meet is better asked for by its three points.
            let is_disguised = quantity.atom.word == Some(Word::AngleOfLines)
                && ground.geometry.is_flat(quantity.points);
            derivation.algebra.values[q].is_some()
                && !is_disguised
                && quantity.exact().is_some_and(round)
        };
        let mut goals: Vec<Goal> = visible(ground).filter(is_round).map(Goal::Value).collect();
        let is_ratio = |&(a, _, k, c): &(QuantityId, QuantityId, f64, f64)| {
            let measure = ground.quantities[a].atom.word;
            matches!(measure, Some(Word::Dist | Word::TriangleArea))
                && same(c, 0.0)
                && !same(k, 1.0)
        };
        let ratios = related_pairs(derivation).into_iter().filter(is_ratio);
        goals.extend(ratios.map(|(a, b, ..)| Goal::Ratio(b, a)));
        let geometry = ground.geometry;
        goals.extend(triples(geometry.points & !ground.hidden).filter_map(|[a, b, c]| {
            let side = |a, b| ground.length(a, b).filter(|_| geometry.is_drawn(a, b));
            let sides = [side(a, b)?, side(b, c)?, side(c, a)?];
            (!geometry.collinear(a, b, c)).then_some(Goal::Perimeter(sides))
        }));
        goals
    }

    /// The goals that ask for a proof.
    pub(crate) fn claims(derivation: &Derivation, rng: &mut Rng) -> Vec<Goal> {
        let ground = derivation.ground;
        let pairs = related_pairs(derivation);
        let is_plain = |&&(a, _, k, c): &&(QuantityId, QuantityId, f64, f64)| {
            let is = |rates: &[f64]| rates.iter().any(|&rate| same(k, rate));
            same(c, 0.0) && is(&[1.0, 2.0, 0.5, 3.0, 1.0 / 3.0])
                || ground.quantities[a].is_angle() && is(&[-1.0]) && same(c, 180.0)
        };
        let mut goals: Vec<Goal> =
            pairs.iter().filter(is_plain).map(|&(a, b, ..)| Goal::Relation(a, b)).collect();
        let mut twin = |q: QuantityId| {
            let equal = pairs.iter().filter(|&&(.., k, c)| same(k, 1.0) && same(c, 0.0));
            let twins: Vec<_> = equal
                .filter(|(a, b, ..)| [a, b].contains(&&q))
                .map(|(a, b, ..)| a + b - q)
                .collect();
            pick(&twins, rng).map(|&twin| (q, twin)).filter(|_| rng.u8(..4) > 0)
        };
        for (fact, step) in derivation.facts.iter().enumerate() {
            if !step.is_some_and(|step| matches!(derivation.inferences[step].step, Step::Clause(_)))
            {
                continue;
            }
            let Some(Equation { quantities, terms }) = &ground.facts[fact].equation else {
                goals.push(Goal::Fact(fact));
                continue;
            };
            let apart = |&a: &QuantityId| {
                quantities.iter().all(|&b| a == b || derivation.algebra.relation(a, b).is_none())
            };
            let of_lengths = quantities.iter().all(|&q| is_length(&ground.quantities[q]));
            if quantities.len() > 2 && terms.len() < 4 && of_lengths && quantities.iter().all(apart)
            {
                goals.push(Goal::Restated(
                    fact,
                    quantities.iter().filter_map(|&q| twin(q)).collect(),
                ));
            }
        }
        goals
    }

    /// The steps from which it follows at once.
    pub(crate) fn reach(&self, derivation: &mut Derivation) -> Option<Premises> {
        let quantities = &derivation.ground.quantities;
        let facts = |fact: FactId| derivation.facts[fact].map(|step| Premises::from_slice(&[step]));
        let (mut steps, sums): (Premises, Vec<Vec<(f64, QuantityId)>>) = match self {
            Goal::Value(q) => (Premises::from_slice(&[derivation.algebra.values[*q]?]), Vec::new()),
            Goal::Fact(fact) => (facts(*fact)?, Vec::new()),
            Goal::Ratio(a, b) | Goal::Relation(a, b) => {
                let (rate, _) = derivation.algebra.relation(*a, *b)?;
                (Premises::new(), vec![vec![(rate, *a), (-1.0, *b)]])
            }
            Goal::Perimeter(sides) => {
                (Premises::new(), vec![sides.map(|side| (1.0, side)).to_vec()])
            }
            Goal::Restated(fact, swaps) => {
                (facts(*fact)?, swaps.iter().map(|&(a, b)| vec![(1.0, a), (-1.0, b)]).collect())
            }
        };
        for sum in sums {
            let total: f64 = sum.iter().map(|&(factor, q)| factor * quantities[q].value).sum();
            let terms = sum.iter().map(|&(factor, q)| (factor, [q].into_iter().collect()));
            let equation = Equation::new(terms.chain([(-total, Default::default())]))?;
            if derivation.algebra.outcome(&equation) != Outcome::Nothing {
                return None;
            }
            steps.extend(derivation.support(&equation));
        }
        Some(steps)
    }

    /// Its wording, unless its answer is awkward.
    pub(crate) fn question(&self, derivation: &Derivation) -> Option<Question> {
        let ground = derivation.ground;
        let of = |q: &QuantityId| &ground.quantities[*q];
        let round =
            |x: f64| Number::recognise(x).filter(|n| n.awkwardness() <= 3).map(Number::expr);
        let concluded = |fact: &FactId| {
            let Step::Clause(place) = derivation.inferences[derivation.facts[*fact]?].step else {
                return None;
            };
            Some(ground.conclusion(&ground.clauses[place]))
        };
        Some(match self {
            Goal::Value(q) => Question::Find(of(q).expr(), of(q).amount(of(q).value)?),
            Goal::Ratio(a, b) => Question::Find(
                Expr::apply(Word::Div, [of(a).expr(), of(b).expr()]),
                round(of(a).value / of(b).value)?,
            ),
            Goal::Perimeter(sides) => Question::Find(
                sides
                    .iter()
                    .map(|side| of(side).expr())
                    .reduce(|x, y| Expr::apply(Word::Add, [x, y]))?,
                round(sides.iter().map(|side| of(side).value).sum())?,
            ),
            Goal::Fact(fact) => Question::Prove(tidy(&concluded(fact)?)),
            Goal::Relation(a, b) => Question::Prove(related(derivation, *a, *b)?),
            Goal::Restated(fact, swaps) => {
                let twin =
                    |q| swaps.iter().find(|(from, _)| *from == q).map(|(_, to)| of(to).expr());
                Question::Prove(tidy(&replaced(ground, &concluded(fact)?, &twin)))
            }
        })
    }
}
