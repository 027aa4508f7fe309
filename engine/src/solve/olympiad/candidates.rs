//! New points, ranked by their coincidences: one that lands on further lines and circles than those
//! that define it is likely to be the one that a proof needs.

use crate::directed::{Circle, Closure, Places, Point};
use crate::figure::plane::{
    self, circumcentre, foot, intersection, midpoint, orthocentre, reflection, wedge,
};
use crate::figure::vector::Vector;
use crate::language::{Expr, Var, Word};

/// How far from the figure a point may be, and how near to another, as shares of the figure's size.
const REACH: f64 = 12.0;
const ROOM: f64 = 2e-3;

/// The weight of all the phantoms of one point together.
const PHANTOMS: f64 = 10.0;

/// The most definitions that are kept for one place.
const DEFINITIONS: usize = 12;

#[derive(Clone, Debug)]
pub struct Candidate {
    pub definition: Expr,
    pub place: Vector,
    pub coincidences: usize,
    /// Its chance of being picked, relative to the others.
    pub weight: f64,
    /// Whether the figure has a point in its place already.
    pub is_phantom: bool,
}

type Line = [Point; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Recipe {
    Midpoint(Point, Point),
    Foot(Point, Line),
    /// The first point reflected in the second.
    Opposite(Point, Point),
    Centre([Point; 3]),
    /// Where a line from a point of a circle meets the circle again: the line, and the centre.
    Second(Line, Point),
    /// The same, with two more points of the circle.
    SecondThrough(Line, [Point; 2]),
    Mirror(Point, Line),
    Crossing(Line, Line),
    Orthocentre([Point; 3]),
    /// The first point, moved as the second is to the third.
    Moved([Point; 3]),
}

impl Recipe {
    fn definition(self) -> Expr {
        let point = |point: Point| Expr::var(Var(point.into()));
        let line = |ends: Line| Expr::apply(Word::Line, ends.map(point));
        let foot = |from: Expr, to: Line| Expr::apply(Word::FootOnLine, [from, line(to)]);
        let reflect = |p: Point, centre: Expr| Expr::apply(Word::Reflect, [point(p), centre]);
        let altitude = |a, b, c| Expr::apply(Word::Line, [point(a), foot(point(a), [b, c])]);
        match self {
            Recipe::Midpoint(a, b) => Expr::apply(Word::MidpointOf, [a, b].map(point)),
            Recipe::Foot(p, to) => foot(point(p), to),
            Recipe::Opposite(p, centre) => reflect(p, point(centre)),
            Recipe::Centre(vertices) => Expr::apply(Word::Circumcentre, vertices.map(point)),
            Recipe::Second(chord, centre) => reflect(chord[0], foot(point(centre), chord)),
            Recipe::SecondThrough(chord, [c, d]) => {
                reflect(chord[0], foot(Recipe::Centre([chord[0], c, d]).definition(), chord))
            }
            Recipe::Mirror(p, mirror) => reflect(p, foot(point(p), mirror)),
            Recipe::Crossing(l, m) => Expr::apply(Word::InterLines, [line(l), line(m)]),
            Recipe::Orthocentre([a, b, c]) => {
                Expr::apply(Word::InterLines, [altitude(a, b, c), altitude(b, c, a)])
            }
            Recipe::Moved(points) => Expr::apply(Word::Translate, points.map(point)),
        }
    }

    fn place(self, places: &Places) -> Vector {
        let at = |point| places.at(point);
        let second = |chord: Line, centre| foot(centre, chord.map(at)) * 2.0 - at(chord[0]);
        match self {
            Recipe::Midpoint(a, b) => midpoint(at(a), at(b)),
            Recipe::Foot(p, to) => foot(at(p), to.map(at)),
            Recipe::Opposite(p, centre) => at(centre) * 2.0 - at(p),
            Recipe::Centre(vertices) => circumcentre(vertices.map(at)),
            Recipe::Second(chord, centre) => second(chord, at(centre)),
            Recipe::SecondThrough(chord, [c, d]) => {
                second(chord, circumcentre([chord[0], c, d].map(at)))
            }
            Recipe::Mirror(p, mirror) => reflection(at(p), mirror.map(at)),
            Recipe::Crossing(l, m) => intersection(l.map(at), m.map(at)),
            Recipe::Orthocentre(vertices) => orthocentre(vertices.map(at)),
            Recipe::Moved([p, a, b]) => at(p) + at(b) - at(a),
        }
    }

    /// How many lines through two points it lies on by definition, and how usual it is in proofs.
    fn nature(self) -> (usize, f64) {
        match self {
            Recipe::Midpoint(..) => (1, 1.0),
            Recipe::Foot(..) | Recipe::Second(..) | Recipe::SecondThrough(..) => (1, 0.4),
            Recipe::Opposite(..) => (1, 0.3),
            Recipe::Crossing(..) => (2, 0.05),
            Recipe::Centre(_) | Recipe::Mirror(..) => (0, 0.1),
            Recipe::Orthocentre(_) | Recipe::Moved(_) => (0, 0.02),
        }
    }
}

/// The points that are at a place, or too near to it to be told from it.
pub fn occupants(places: &Places, place: Vector) -> impl Iterator<Item = Point> {
    places.points().filter(move |&point| (places.at(point) - place).norm() < ROOM * places.size())
}

/// *Phantom points*: other constructions that land on the figure's own points. A converse is often
/// proved by showing that a point and its phantom coincide.
fn phantoms(places: &Places, found: &[(Vector, Recipe)], near: f64) -> Vec<Candidate> {
    let mut phantoms = Vec::new();
    for point in places.points() {
        let at_point = found.iter().filter(|(place, _)| (*place - places.at(point)).norm() <= near);
        let definitions = at_point.map(|(place, recipe)| (*place, recipe.definition()));
        let others: Vec<_> = definitions
            .filter(|(_, definition)| !definition.variables().contains(&Var(point.into())))
            .collect();
        let weight = PHANTOMS / others.len() as f64;
        phantoms.extend(others.into_iter().map(|(place, definition)| Candidate {
            definition,
            place,
            coincidences: 0,
            weight,
            is_phantom: true,
        }));
    }
    phantoms
}

/// Every line through two points, once.
fn lines(closure: &Closure) -> Vec<Line> {
    let points: Vec<Point> = closure.places().points().collect();
    let joins = points
        .iter()
        .flat_map(|&b| points.iter().take_while(move |&&a| a < b).map(move |&a| [a, b]));
    let is_first = |ends: &Line| {
        closure
            .objects()
            .lines
            .iter()
            .all(|line| line[..2] == *ends || !ends.iter().all(|end| line.contains(end)))
    };
    joins.filter(is_first).collect()
}

fn recipes(closure: &Closure, lines: &[Line]) -> Vec<Recipe> {
    let places = closure.places();
    let mut recipes = Vec::new();
    for a in places.points() {
        for b in places.points().filter(|&b| b != a) {
            recipes.push(Recipe::Opposite(a, b));
            recipes.extend((a < b).then_some(Recipe::Midpoint(a, b)));
            for c in places.points().filter(|&c| b < c && places.is_bent(places.angle(b, a, c))) {
                recipes.push(Recipe::Moved([b, a, c]));
                recipes.extend(
                    [Recipe::Centre([a, b, c]), Recipe::Orthocentre([a, b, c])]
                        .into_iter()
                        .filter(|_| a < b),
                );
            }
        }
        for &line in lines.iter().filter(|&&[b, c]| places.is_bent(places.angle(b, a, c))) {
            recipes.extend([Recipe::Foot(a, line), Recipe::Mirror(a, line)]);
        }
    }
    for (place, &l) in lines.iter().enumerate() {
        let crosses = |&&[c, d]: &&Line| {
            places.is_bent(places.inclination(l[0], l[1]) - places.inclination(c, d))
        };
        recipes.extend(lines[..place].iter().filter(crosses).map(|&m| Recipe::Crossing(m, l)));
    }
    for Circle { centre, points } in &closure.objects().circles {
        for &a in points {
            let mut others = points.iter().copied().filter(|&other| other != a);
            let through = others.next().zip(others.next());
            let chords = places.points().filter(|b| !points.contains(b)).map(|b| [a, b]);
            recipes.extend(chords.filter_map(|chord| match centre {
                Some(centre) => Some(Recipe::Second(chord, *centre)),
                None => through.map(|(c, d)| Recipe::SecondThrough(chord, [c, d])),
            }));
        }
    }
    recipes
}

/// The points that could be constructed, the likeliest first.
pub fn ranked(closure: &Closure) -> Vec<Candidate> {
    let (places, lines) = (closure.places(), lines(closure));
    let near = 1e2 * places.tolerance * places.size();
    let circles: Vec<plane::Circle> = (closure.objects().circles.iter())
        .filter(|circle| circle.points.len() > 2)
        .map(|circle| plane::Circle::through([0, 1, 2].map(|i| places.at(circle.points[i]))))
        .collect();
    let mut found: Vec<(Vector, Recipe)> =
        recipes(closure, &lines).into_iter().map(|recipe| (recipe.place(places), recipe)).collect();
    let mut candidates = phantoms(places, &found, near);
    found.retain(|(place, _)| {
        place.norm() < REACH * places.size() && occupants(places, *place).next().is_none()
    });
    let key = |place: Vector| place.x + 0.618 * place.y;
    found.sort_by(|a, b| key(a.0).total_cmp(&key(b.0)));

    for spot in found.chunk_by_mut(|a, b| (a.0 - b.0).norm() <= near) {
        spot.sort_by_key(|(_, recipe)| *recipe);
        let place = spot[0].0;
        let on_line = |&&[a, b]: &&Line| {
            wedge(places.at(b) - places.at(a), place - places.at(a)).abs()
                <= near * places.length(a, b)
        };
        // A point with only one recipe is on no further line: if it were, the crossing with that
        // line would be a second recipe.
        let on_lines = if spot.len() > 1 { lines.iter().filter(on_line).count() } else { 0 };
        let on_circles = circles.iter().filter(|circle| circle.offset(place).abs() <= near).count();
        let is_centre =
            spot.iter().filter(|(_, recipe)| matches!(recipe, Recipe::Centre(_))).count() > 1;
        let kinds =
            spot.chunk_by(|a, b| std::mem::discriminant(&a.1) == std::mem::discriminant(&b.1));
        let kept: Vec<Recipe> = kinds
            .flat_map(|kind| kind.iter().take(3))
            .take(DEFINITIONS)
            .map(|(_, recipe)| *recipe)
            .collect();
        for &recipe in &kept {
            let (own_lines, usual) = recipe.nature();
            let own_circles =
                usize::from(matches!(recipe, Recipe::Second(..) | Recipe::SecondThrough(..)));
            let coincidences = on_lines.saturating_sub(own_lines)
                + on_circles.saturating_sub(own_circles)
                + usize::from(is_centre);
            let weight = match coincidences {
                0 => usual,
                more => (3.0 + usual * 20.0) * more.min(4) as f64 / (kept.len() as f64).sqrt(),
            };
            candidates.push(Candidate {
                definition: recipe.definition(),
                place,
                coincidences,
                weight,
                is_phantom: false,
            });
        }
    }
    candidates.sort_by(|a, b| {
        (b.coincidences > 0).cmp(&(a.coincidences > 0)).then(b.weight.total_cmp(&a.weight))
    });
    candidates
}

/// One of the candidates, each with a chance in proportion to its weight.
pub fn draw<'a>(pool: &[&'a Candidate], random: &mut fastrand::Rng) -> Option<&'a Candidate> {
    let mut left = random.f64() * pool.iter().map(|candidate| candidate.weight).sum::<f64>();
    pool.iter().copied().find(|candidate| {
        left -= candidate.weight;
        left <= 0.0
    })
}
