//! Chooses a problem in a random figure, and keeps only what its solution needs.

use fastrand::Rng;
use geoint_engine::language::{Expr, Space, Word};
use geoint_verifier::record::Kind;

use crate::deduce::derivation::{Aid, Derivation, Needs, Premises};
use crate::deduce::ground::Ground;
use crate::deduce::quantity::QuantityId;
use crate::deduce::rule::{RULES, SOLID_MEASURES, Topic};
use crate::figure::geometry::{Points, Segments, pair, pairs};
use crate::figure::piece::Family;
use crate::figure::scene::{Placed, Scene, pick};
use crate::goal::{Goal, Question};
use crate::mix::Wish;
use crate::outline::Outline;
use crate::pattern::{Atom, identity};
use crate::words::proof::{self, Line};

/// How many sets of data are tried in one figure, and how many goals for each.
const DATA_SETS: usize = 5;
const GOALS: usize = 60;

/// A problem and its solution, in the points of a figure.
pub(crate) struct Draft<'a> {
    pub scene: &'a Scene,
    /// The pieces that are needed, the auxiliary ones last.
    pub pieces: Vec<&'a Placed>,
    /// The given lengths and angles. Each says that a measure has a value.
    pub data: Vec<Expr>,
    pub question: Question,
    /// The diagram's segments, and those that the solution adds.
    pub drawn: Vec<(usize, usize)>,
    pub joined: Vec<(usize, usize)>,
    pub lines: Vec<Line>,
}

/// The topics with which a figure is studied. Areas and trigonometry come only now and then, or
/// they would be the way to nearly every length.
fn topics(family: Family, wish: Wish, rng: &mut Rng) -> Vec<Topic> {
    let mut topics = match family {
        Family::Graph => return vec![Topic::Coordinates, Topic::Areas],
        Family::Solid => vec![Topic::Angles],
        _ => vec![Topic::Angles, Topic::AngleChasing, Topic::Likeness],
    };
    if wish.kind == Kind::Answer && family == Family::Solid {
        // A problem asks for only one such measure, and each has many instances.
        topics.extend(pick(&SOLID_MEASURES, rng));
        topics.extend((rng.u8(..3) == 0).then_some(Topic::AngleChasing));
    }
    if wish.kind == Kind::Answer && family != Family::Lines {
        let often = family == Family::Solid || wish.needs_point;
        topics.extend((rng.u8(..if often { 3 } else { 5 }) == 0).then_some(Topic::Areas));
        topics.extend(
            (rng.u8(..if family == Family::Solid { 2 } else { 5 }) == 0)
                .then_some(Topic::Trigonometry),
        );
    }
    topics
}

/// The segments that a solution may speak of: those drawn, those to its own points, and some more.
fn allowed(scene: &Scene, rng: &mut Rng) -> Segments {
    let (geometry, auxiliary) = (&scene.geometry, scene.auxiliary());
    let tenths =
        if scene.family == Family::Graph { 10 } else { *pick(&[0, 3, 6], rng).unwrap_or(&0) };
    let mut is_allowed = |&(a, b): &(usize, usize)| {
        let is_radius = geometry.circles[a] & 1 << b != 0 || geometry.circles[b] & 1 << a != 0;
        is_radius || auxiliary & 1 << b != 0 || rng.u8(..10) < tenths
    };
    let extra = pairs(geometry.points).filter(&mut is_allowed);
    geometry.covered(extra.fold(geometry.drawn, |all, (a, b)| all | pair(a, b)))
}

/// A figure that may grant a wish.
pub(crate) fn random_scene(wish: Wish, rng: &mut Rng) -> Option<Scene> {
    if wish.needs_point && rng.u8(..5) > 0 {
        return Scene::inviting(*pick(wish.families(), rng)?, rng);
    }
    let counts: &[u32] = if wish.needs_point { &[0, 1, 1, 1, 2, 2] } else { &[1, 1, 2, 2, 2, 3] };
    let mut scene = Scene::random(*pick(wish.families(), rng)?, *pick(counts, rng)?, rng)?;
    if wish.needs_point {
        scene.add_auxiliary(rng)?;
        if rng.u8(..4) == 0 {
            scene.add_auxiliary(rng);
        }
    }
    Some(scene)
}

/// Offers the best problems of a figure to `take`, until it makes something of one.
pub(crate) fn attempt<T>(
    scene: &Scene,
    wish: Wish,
    rng: &mut Rng,
    take: &dyn Fn(&Draft, &mut Rng) -> Option<T>,
) -> Option<T> {
    let family = scene.family;
    let space = if family == Family::Solid { Space::Solid } else { Space::Plane };
    let topics = topics(family, wish, rng);
    let rules: Vec<_> = RULES.iter().filter(|rule| rule.suits(space, &topics)).collect();
    let ground = Ground::new(scene, &rules, allowed(scene, rng))?;
    let has_data = wish.kind == Kind::Answer && family != Family::Graph;
    let bare = Derivation::new(&ground, 0, &[]);
    (0..if has_data { DATA_SETS } else { 1 }).find_map(|_| {
        let givens = if has_data { data(bare.clone(), rng) } else { Vec::new() };
        let mut derivation =
            if givens.is_empty() { bare.clone() } else { Derivation::new(&ground, 0, &givens) };
        let study = Study { scene, wish, givens };
        let best = study.ranked(&mut derivation, rng);
        let mut minimal =
            best.iter().take(3).filter(|(goal, draft)| study.is_minimal(&derivation, goal, draft));
        minimal.find_map(|(_, draft)| take(draft, rng))
    })
}

/// A few round measures of the diagram, none of which follows from those before it.
fn data(mut derivation: Derivation, rng: &mut Rng) -> Vec<QuantityId> {
    let ground = derivation.ground;
    let (lengths, angles) =
        *pick(&[(true, false), (true, false), (false, true), (true, true)], rng)
            .unwrap_or(&(true, true));
    let (roots, others) = (rng.u8(..6) == 0, rng.u8(..4) == 0);
    let suits = |&q: &QuantityId| {
        let quantity = &ground.quantities[q];
        let is_drawn = quantity.segments & !ground.geometry.drawn == 0
            && quantity.points & ground.auxiliary == 0;
        let number = || quantity.exact().filter(|number| number.awkwardness() <= 1);
        is_drawn
            && match (quantity.atom.outer, quantity.atom.word) {
                (None, Some(Word::Dist)) => {
                    lengths && number().is_some_and(|n| n.is_whole() || roots && !n.is_rational())
                }
                (None, Some(Word::Angle)) => angles && number().is_some_and(|n| n.is_whole()),
                (None, Some(Word::TriangleArea | Word::QuadrilateralArea)) => {
                    others && number().is_some_and(|n| n.is_whole())
                }
                (Some(_), Some(Word::Angle)) => {
                    others && number().is_some_and(|n| n.is_rational() && !n.is_whole())
                }
                _ => false,
            }
    };
    let mut pool: Vec<QuantityId> = (0..ground.quantities.len()).filter(suits).collect();
    let mut givens = Vec::new();
    for _ in 0..rng.u8(2..=4) {
        pool.retain(|&q| derivation.algebra.values[q].is_none());
        let Some(&given) = pick(&pool, rng) else { break };
        derivation.give(given);
        givens.push(given);
    }
    givens
}

/// The search for a goal in one figure, with one set of data.
struct Study<'a> {
    scene: &'a Scene,
    wish: Wish,
    givens: Vec<QuantityId>,
}

impl<'a> Study<'a> {
    /// The goals that suit the wish, each with its draft. Deep, short solutions come first.
    fn ranked(&self, derivation: &mut Derivation, rng: &mut Rng) -> Vec<(Goal, Draft<'a>)> {
        let mut goals = match self.wish.kind {
            Kind::Answer => Goal::numbers(derivation),
            Kind::Proof => Goal::claims(derivation, rng),
        };
        goals.sort_by_cached_key(|_| rng.u32(..));
        let layers = if self.wish.is_routine() || self.wish.needs_point { 0 } else { 2 };
        let reached = goals.into_iter().filter_map(|goal| {
            let steps = goal.reach(derivation)?;
            let needs = derivation.needs(&steps);
            let suits =
                (needs.aid == Aid::Points) == self.wish.needs_point && needs.layers >= layers;
            suits.then_some((goal, steps, needs))
        });
        let reached: Vec<_> = reached.take(GOALS).collect();
        let mut drafts: Vec<_> = (reached.into_iter())
            .filter_map(|(goal, steps, needs)| {
                let draft = self.draft(derivation, &goal, &steps, needs)?;
                let merit = match goal {
                    Goal::Perimeter(_) => 0,
                    Goal::Ratio(..) => 3,
                    _ => 6,
                };
                let size = draft.lines.len() as u32;
                let merit = merit + 2 * size.min(5) + 3 * needs.layers.min(4) + rng.u32(..6);
                Some((
                    size.saturating_sub(6) + 3 * draft.joined.len() as u32 + 40 - merit,
                    goal,
                    draft,
                ))
            })
            .collect();
        drafts.sort_by_key(|(demerit, ..)| *demerit);
        drafts.into_iter().map(|(_, goal, draft)| (goal, draft)).collect()
    }

    /// The pieces that a solution needs, provided that it uses all that they state.
    fn pieces(&self, ground: &Ground, mut needs: Needs) -> Option<Vec<&'a Placed>> {
        let mut kept = Vec::new();
        for (place, placed) in self.scene.placed.iter().enumerate().rev() {
            if placed.new & needs.points == 0 && place > 0 {
                continue;
            }
            let is_used = |hypothesis: usize| {
                let sources = ground.sources.iter().enumerate();
                let mut own = sources
                    .filter(|(_, s)| (s.piece, s.hypothesis) == (place, Some(hypothesis)))
                    .peekable();
                own.peek().is_none() || own.any(|(source, _)| needs.sources & 1 << source != 0)
            };
            let mut hypotheses = placed.piece.hypotheses.iter().enumerate();
            let is_whole = place == 0 || placed.new & !needs.points == 0;
            if !is_whole || hypotheses.any(|(at, given)| given.is_essential && !is_used(at)) {
                return None;
            }
            needs.points |= placed.upon;
            kept.insert(0, placed);
        }
        Some(kept)
    }

    /// The problem that asks for a goal, unless it would be a poor one.
    fn draft(
        &self,
        derivation: &Derivation,
        goal: &Goal,
        steps: &Premises,
        mut needs: Needs,
    ) -> Option<Draft<'a>> {
        let (ground, geometry) = (derivation.ground, &self.scene.geometry);
        let question = goal.question(derivation)?;
        let claim = question.claim();
        let named: Points = claim.variables().iter().fold(0, |all, var| all | 1 << var.0);
        let asked = self.segments_of(&claim);
        let most_new = if self.scene.family.is_plane() { 1 } else { 3 };
        if named & ground.auxiliary != 0
            || (asked & !geometry.drawn).count_ones() > most_new
            || !self.wish.may_ask(&question)
            || self.is_along_an_axis(&question)
        {
            return None;
        }
        needs.points |= named;
        if self.scene.family == Family::Solid && geometry.is_flat(needs.points) {
            return None;
        }
        let pieces = self.pieces(ground, needs)?;
        let trace = derivation.trace(steps);
        let lines = proof::lines(derivation, &trace, &claim)?;
        let used = proof::givens(derivation, &trace);
        let givens =
            self.givens.iter().filter(|given| used.contains(given)).map(|&q| &ground.quantities[q]);
        let stated = givens.clone().fold(asked, |all, given| all | given.segments);
        let wanted = geometry.covered(needs.segments | stated);
        if self.scene.family != Family::Graph
            && pieces[1..].iter().any(|placed| placed.has_idle_point(geometry, wanted))
        {
            return None;
        }
        let strokes = pieces.iter().fold(stated, |all, placed| {
            let joins = placed.piece.joins.iter().map(|&side| placed.segments(&[side]));
            let used = joins.filter(|&side| geometry.covered(side) & wanted != 0);
            used.fold(all | placed.segments(&placed.piece.draws), |all, side| all | side)
        });
        let points = pieces.iter().fold(0, |all, placed| all | placed.new) & geometry.points;
        let joined = geometry.strokes(points, needs.segments, geometry.covered(strokes));
        let (sizes, most_joined) = if self.wish.needs_point { (2..=12, 4) } else { (3..=9, 2) };
        if !sizes.contains(&lines.len()) || joined.len() > most_joined {
            return None;
        }
        let data = givens.map(|q| Some(Expr::apply(Word::Eq, [q.expr(), q.amount(q.value)?])));
        let data: Vec<Expr> = data.collect::<Option<_>>()?;
        // An answer that is one of the data could be guessed.
        if matches!(&question, Question::Find(_, answer) if data.iter().any(|d| d.arguments()[1] == *answer))
        {
            return None;
        }
        let drawn = geometry.strokes(points & !ground.auxiliary, strokes, 0);
        Some(Draft { scene: self.scene, pieces, data, question, drawn, joined, lines })
    }

    /// Whether a question on a graph is about a segment parallel to an axis, which is too easy.
    fn is_along_an_axis(&self, question: &Question) -> bool {
        let claim = match (question, self.scene.family) {
            (Question::Find(number, _), Family::Graph) if number.word() == Some(Word::Dist) => {
                number
            }
            (Question::Prove(claim), Family::Graph) => claim,
            _ => return false,
        };
        let ends = claim.variables();
        let arrow = self.scene.geometry.arrow(ends[0].index(), ends[ends.len().min(2) - 1].index());
        (arrow.x * arrow.y).abs() < 1e-9
    }

    /// The segments that a diagram needs in order to show a claim.
    fn segments_of(&self, claim: &Expr) -> Segments {
        if claim.word().is_some_and(|word| word.is_arithmetic() || word == Word::Eq) {
            return claim.arguments().iter().fold(0, |all, part| all | self.segments_of(part));
        }
        let (atom, geometry) = (Atom::of(claim), &self.scene.geometry);
        let p = atom.points(&identity());
        let outline = |first: usize| {
            let [a, b, c] = [p[first], p[first + 1], p[first + 2]];
            let sides = pair(a, b) | pair(b, c) | pair(c, a);
            let is_face = (geometry.plane(a, b, c) & self.scene.placed[0].new).count_ones() > 3
                && (sides & !geometry.drawn).count_ones() < 2;
            if is_face { 0 } else { sides }
        };
        let sides = atom.sides().iter().map(|&(a, b)| pair(p[a], p[b]));
        let planes = atom.word.into_iter().flat_map(|word| Outline::of(word).planes());
        sides.chain(planes.map(outline)).fold(0, |all, side| all | side)
    }

    /// Whether the goal is out of reach without any one datum or hypothesis.
    fn is_minimal(&self, derivation: &Derivation, goal: &Goal, draft: &Draft) -> bool {
        let ground = derivation.ground;
        let measure = |datum: &Expr| ground.find(&datum.arguments()[0]);
        let givens: Vec<QuantityId> = draft.data.iter().filter_map(measure).collect();
        let follows = |without: u128, givens: &[QuantityId]| {
            goal.reach(&mut Derivation::new(ground, without, givens)).is_some()
        };
        let but = |place: usize| [&givens[..place], &givens[place + 1..]].concat();
        let kept = |piece: usize| {
            draft.pieces.iter().any(|placed| std::ptr::eq(*placed, &self.scene.placed[piece]))
        };
        let mut hypotheses: Vec<_> =
            ground.sources.iter().filter_map(|s| Some((s.piece, s.hypothesis?))).collect();
        hypotheses.dedup();
        hypotheses.retain(|&(piece, at)| {
            kept(piece) && self.scene.placed[piece].piece.hypotheses[at].is_essential
        });
        let sources = |(piece, hypothesis): (usize, usize)| {
            let own = ground
                .sources
                .iter()
                .enumerate()
                .filter(|(_, s)| (s.piece, s.hypothesis) == (piece, Some(hypothesis)));
            own.fold(0, |all, (place, _)| all | 1 << place)
        };
        (0..givens.len()).all(|place| !follows(0, &but(place)))
            && hypotheses.into_iter().all(|hypothesis| !follows(sources(hypothesis), &givens))
    }
}
