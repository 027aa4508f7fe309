//! Chooses a problem in a random figure, and keeps only what its solution needs.

use fastrand::Rng;
use geoint_engine::language::{Expr, Space, Word};
use geoint_verifier::record::Kind;

use crate::deduce::derivation::{Aid, Derivation, Needs, Premises};
use crate::deduce::ground::{Ground, Source};
use crate::deduce::quantity::QuantityId;
use crate::deduce::rule::RULES;
use crate::figure::family::Family;
use crate::figure::geometry::{Segments, pair};
use crate::figure::placed::Placed;
use crate::figure::scene::Scene;
use crate::goal::{Goal, Question};
use crate::mix::Wish;
use crate::outline::Outline;
use crate::pattern::{Atom, identity, places};
use crate::setup::{allowed, data, topics};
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

/// Offers the best problems of a figure to `take`, until it makes something of one.
pub(crate) fn attempt<T>(
    scene: &Scene,
    wish: Wish,
    rng: &mut Rng,
    take: &dyn Fn(&Draft, &mut Rng) -> Option<T>,
) -> Option<T> {
    let family = scene.family;
    let space = if family.is_solid() { Space::Solid } else { Space::Plane };
    let topics = topics(scene, wish, rng);
    let rules: Vec<_> = RULES
        .iter()
        .filter(|rule| {
            rule.suits(space, &topics) && !(family.is_algebraic() && rule.bounds_an_angle())
        })
        .collect();
    let ground = Ground::new(scene, &rules, allowed(scene, rng))?;
    let has_data = wish.kind == Kind::Answer && family != Family::Graph;
    let bare = Derivation::new(&ground, 0, &[]);
    (0..if has_data { DATA_SETS } else { 1 }).find_map(|_| {
        let givens = if has_data { data(scene, bare.clone(), rng) } else { Vec::new() };
        let mut derivation =
            if givens.is_empty() { bare.clone() } else { Derivation::new(&ground, 0, &givens) };
        let study = Study { scene, wish, givens };
        let best = study.ranked(&mut derivation, rng);
        let mut minimal =
            best.iter().take(3).filter(|(goal, draft)| study.is_minimal(&derivation, goal, draft));
        minimal.find_map(|(_, draft)| take(draft, rng))
    })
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
        let ground = derivation.ground;
        let mut drafts: Vec<_> = (reached.into_iter())
            .filter_map(|(goal, steps, needs)| {
                let draft = self.draft(derivation, &goal, &steps, needs)?;
                let merit = match goal {
                    Goal::Perimeter(_) => 0,
                    Goal::Ratio(..) => 3,
                    Goal::Value(q) if ground.quantities[q].atom.word.is_none() => 10,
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
        let mut kept: Vec<&Placed> = Vec::new();
        let sources = ground.sources.iter().enumerate();
        let used: Vec<_> =
            sources.filter(|(at, _)| needs.sources & 1 << at != 0).map(|(_, s)| s).collect();
        for (place, placed) in self.scene.placed.iter().enumerate().rev() {
            let is_needed = place == 0
                || placed.piece.is_last
                || placed.new & needs.points != 0
                || used.iter().any(|source| source.piece == place)
                || kept.iter().any(|guest| guest.host == Some(place));
            if !is_needed {
                continue;
            }
            let is_used = |hypothesis: usize| {
                let is_own = |s: &Source| (s.piece, s.hypothesis) == (place, Some(hypothesis));
                !ground.sources.iter().any(is_own) || used.iter().copied().any(is_own)
            };
            let mut hypotheses = placed.piece.hypotheses.iter().enumerate();
            needs.points |= placed.behind(needs.points);
            let is_whole = place == 0 || placed.new & ground.geometry.points & !needs.points == 0;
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
        let named = places(&claim);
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
        let mentioned = givens.clone().fold(named, |all, given| all | given.points);
        let misses_its_subject = |placed: &&Placed| {
            let subjects = placed.measures(|measure| measure.role.is_subject);
            subjects != 0 && subjects & mentioned == 0
        };
        if pieces.iter().any(misses_its_subject) {
            return None;
        }
        if !self.scene.family.is_algebraic()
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
        let (sizes, most_joined) = match self.scene.family {
            _ if self.wish.needs_point => (2..=12, 4),
            // The lines of these are small steps of algebra, and few of them are reasons.
            family if family.is_algebraic() && family != Family::Analytic => (4..=10, 2),
            _ => (3..=9, 2),
        };
        if !sizes.contains(&lines.len()) || strokes == 0 || joined.len() > most_joined {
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
