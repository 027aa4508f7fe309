//! The random choices with which the search for a problem begins: a figure, the topics and segments
//! with which it is studied, and its data.

use fastrand::Rng;
use geoint_engine::language::Word;
use geoint_verifier::record::Kind;

use crate::deduce::derivation::Derivation;
use crate::deduce::quantity::QuantityId;
use crate::deduce::rule::{SOLID_MEASURES, Topic};
use crate::figure::family::Family;
use crate::figure::geometry::{Segments, pair, pairs};
use crate::figure::scene::{Scene, pick};
use crate::mix::Wish;

/// The topics with which a figure is studied. Areas and trigonometry come only now and then, or
/// they would be the way to nearly every length.
pub(crate) fn topics(scene: &Scene, wish: Wish, rng: &mut Rng) -> Vec<Topic> {
    let family = scene.family;
    let of_triangles = vec![Topic::Angles, Topic::AngleChasing, Topic::Areas, Topic::Trigonometry];
    let mut topics = match family {
        Family::Graph | Family::Analytic => return vec![Topic::Coordinates, Topic::Areas],
        Family::Components => return vec![Topic::Coordinates],
        Family::Conic if rng.bool() => {
            return vec![Topic::Coordinates, Topic::Areas, Topic::Trigonometry];
        }
        Family::Vectors => return vec![Topic::Angles, Topic::AngleChasing, Topic::Trigonometry],
        // A cuboid with its diagonals has too many angles to study.
        Family::Round if scene.geometry.points.count_ones() > 8 => return Vec::new(),
        Family::Conic | Family::Trigonometry | Family::Centres | Family::Round => {
            return of_triangles;
        }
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
pub(crate) fn allowed(scene: &Scene, rng: &mut Rng) -> Segments {
    let (geometry, auxiliary) = (&scene.geometry, scene.auxiliary());
    let tenths = match scene.family {
        Family::Graph => 10,
        family if family.is_algebraic() => 0,
        _ => *pick(&[0, 3, 6], rng).unwrap_or(&0),
    };
    let mut is_allowed = |&(a, b): &(usize, usize)| {
        let is_radius = geometry.circles[a] & 1 << b != 0 || geometry.circles[b] & 1 << a != 0;
        is_radius || auxiliary & 1 << b != 0 || rng.u8(..10) < tenths
    };
    let extra = pairs(geometry.points).filter(&mut is_allowed);
    geometry.covered(extra.fold(geometry.drawn, |all, (a, b)| all | pair(a, b)))
}

/// A figure that may grant a wish.
pub(crate) fn random_scene(wish: Wish, rng: &mut Rng) -> Option<Scene> {
    let family = *pick(wish.families, rng)?;
    if wish.needs_point && rng.u8(..5) > 0 {
        return Scene::inviting(family, rng);
    }
    let counts: &[u32] = match family {
        _ if wish.needs_point => &[0, 1, 1, 1, 2, 2],
        // Its base is only a curve.
        Family::Conic => &[2, 2, 3, 3, 4],
        Family::Components | Family::Trigonometry | Family::Centres => &[0, 0, 1, 1, 2],
        _ => &[1, 1, 2, 2, 2, 3],
    };
    let mut scene = Scene::random(family, *pick(counts, rng)?, rng)?;
    if wish.needs_point {
        scene.add_auxiliary(rng)?;
        if rng.u8(..4) == 0 {
            scene.add_auxiliary(rng);
        }
    }
    Some(scene)
}

/// A few round measures of the diagram, none of which follows from those before it.
pub(crate) fn data(scene: &Scene, mut derivation: Derivation, rng: &mut Rng) -> Vec<QuantityId> {
    let ground = derivation.ground;
    let (lengths, angles) =
        *pick(&[(true, false), (true, false), (false, true), (true, true)], rng)
            .unwrap_or(&(true, true));
    let (roots, others) = (rng.u8(..6) == 0, rng.u8(..4) == 0);
    let measures = scene.measures(|measure| measure.role.may_be_given);
    let suits = |&q: &QuantityId| {
        let quantity = &ground.quantities[q];
        let is_drawn =
            quantity.segments & !ground.geometry.drawn == 0 && quantity.points & ground.hidden == 0;
        let number = || quantity.exact().filter(|number| number.awkwardness() <= 1);
        is_drawn
            && match (quantity.atom.outer, quantity.atom.word) {
                // A length would leave two places for a point with an unknown coordinate.
                (None, Some(_)) if scene.family == Family::Components => false,
                (None, Some(Word::Dist)) => {
                    lengths && number().is_some_and(|n| n.is_whole() || roots && !n.is_rational())
                }
                (None, Some(Word::Angle)) => angles && number().is_some_and(|n| n.is_whole()),
                (None, Some(Word::TriangleArea | Word::QuadrilateralArea)) => {
                    others && number().is_some_and(|n| n.is_whole())
                }
                // A sine alone leaves the angle in doubt, and no picture settles these problems.
                (Some(Word::Sin | Word::Tan), _) if scene.family.is_algebraic() => false,
                (Some(_), Some(Word::Angle)) => {
                    others && number().is_some_and(|n| n.is_rational() && !n.is_whole())
                }
                (None, Some(Word::Abscissa)) => {
                    others
                        && scene.family == Family::Conic
                        && number().is_some_and(|n| n.is_whole())
                }
                // The statement would not bind an unknown whose value it gives.
                (None, None) => {
                    quantity.points & measures != 0
                        && quantity.exact().is_some_and(|n| n.awkwardness() <= 2 && !n.is_sum())
                }
                _ => false,
            }
    };
    let mut pool: Vec<QuantityId> = (0..ground.quantities.len()).filter(suits).collect();
    let mut givens = Vec::new();
    let counts = match scene.family {
        Family::Components => 1..=1,
        Family::Trigonometry => 2..=2,
        family if family.is_algebraic() => 2..=3,
        _ => 2..=4,
    };
    for _ in 0..rng.u8(counts) {
        pool.retain(|&q| derivation.algebra.values[q].is_none());
        let Some(&given) = pick(&pool, rng) else { break };
        derivation.give(given);
        givens.push(given);
    }
    givens
}
