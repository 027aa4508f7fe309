//! A figure that is put together from pieces.

use fastrand::Rng;
use geoint_engine::figure::vector::Vector;
use geoint_engine::figure::{Figure, Truth, Value};
use geoint_engine::language::{Expr, Var, Word};

use super::geometry::{Geometry, MOST, Points, Segments, members, pair, set};
use super::looks::roundness;
use super::matching::Matcher;
use super::piece::{AUXILIARY, BASES, CONSTRUCTIONS, Family, Layout, Piece, Position};
use crate::pattern::{Atom, Binding, CAPITALS, LETTERS, bound, conjuncts, identity, slot};

/// How many layouts of a piece are tried, of which the roundest is kept.
const TRIES: usize = 10;

/// What each letter of a piece stands for.
pub(crate) type Values = [Value; LETTERS];

/// A piece in its place.
#[derive(Clone)]
pub(crate) struct Placed {
    pub piece: &'static Piece,
    pub binding: Binding,
    pub values: Values,
    /// The points and unknown numbers that it adds.
    pub new: Points,
    /// The earlier points that it speaks of.
    pub upon: Points,
    pub is_auxiliary: bool,
}

impl Placed {
    pub(crate) fn segments(&self, sides: &[(usize, usize)]) -> Segments {
        let point = |letter: usize| usize::from(self.binding[letter]);
        sides.iter().fold(0, |all, &(a, b)| all | pair(point(a), point(b)))
    }

    /// Whether it puts a point on a segment, and none of the `segments` leaves the line from there.
    /// Such a point only disguises a length.
    pub(crate) fn has_idle_point(&self, geometry: &Geometry, segments: Segments) -> bool {
        self.claims().any(|claim| {
            let (middle, a, b) = match (claim.word(), Atom::of(&claim).points(&identity())) {
                (Some(Word::Midpoint), [middle, a, b, ..])
                | (Some(Word::Between), [a, middle, b, ..]) => (middle, a, b),
                _ => return false,
            };
            let idle = geometry.circles.iter().fold(self.new, |idle, circle| idle & !circle);
            let mut others = members(geometry.points & !geometry.line(a, b));
            idle & 1 << middle != 0 && others.all(|other| segments & pair(middle, other) == 0)
        })
    }

    /// Its hypotheses without numbers, and what it gives, in the figure's points.
    fn claims(&self) -> impl Iterator<Item = Expr> {
        let stated = self.piece.hypotheses.iter().filter_map(|given| given.expr.as_ref());
        stated
            .chain(&self.piece.gives)
            .flat_map(conjuncts)
            .map(|claim| bound(&claim, &self.binding))
    }
}

/// Some pieces in their places, and the figure that they make.
pub(crate) struct Scene {
    pub family: Family,
    pub placed: Vec<Placed>,
    pub geometry: Geometry,
    /// The point through which the circle is named. The letter L stands for it.
    through: u8,
}

/// The value of a number of the tables.
pub(crate) fn real(expr: &Expr, values: &Values) -> Option<f64> {
    match Figure::new(Vec::new()).value_with(expr, &|var: Var| values[var.index()]) {
        Ok(Value::Real(x)) => Some(x),
        _ => None,
    }
}

/// A random piece of a family, by the tables' weights.
fn weighted(
    table: impl Iterator<Item = &'static Piece>,
    family: Family,
    rng: &mut Rng,
) -> Option<&'static Piece> {
    let suited = table.filter(|piece| piece.families.contains(&family));
    let lots: Vec<_> = suited.flat_map(|piece| std::iter::repeat_n(piece, piece.weight)).collect();
    pick(&lots, rng).copied()
}

/// A random item, the same whatever the width of `usize`.
pub(crate) fn pick<'a, T>(items: &'a [T], rng: &mut Rng) -> Option<&'a T> {
    (!items.is_empty()).then(|| &items[rng.u32(..items.len() as u32) as usize])
}

impl Layout {
    /// Picks numbers and puts the points down, unless something that the piece asks is false.
    fn fill(&self, piece: &Piece, mut values: Values, rng: &mut Rng) -> Option<Values> {
        let figure = Figure::new(vec![Value::Point([10.0, 0.0, 0.0])]);
        for (letter, range) in &self.picks {
            values[*letter] = Value::Real(rng.i32(range.clone()).into());
        }
        for (letter, position) in &self.positions {
            values[*letter] = match position {
                Position::Construction(expr) => {
                    figure.value_with(expr, &|var: Var| values[var.index()]).ok()?
                }
                Position::Coordinates(list) => {
                    let axis = |axis: usize| list.get(axis).map_or(Some(0.0), |x| real(x, &values));
                    Value::Point([axis(0)?, axis(1)?, axis(2)?])
                }
            };
        }
        let stated = piece.hypotheses.iter().filter_map(|given| given.expr.as_ref());
        let holds =
            |claim| figure.truth_with(claim, &|var: Var| values[var.index()]) == Ok(Truth::Holds);
        piece.checks.iter().chain(stated).all(holds).then_some(values)
    }
}

impl Scene {
    pub(crate) fn empty(family: Family) -> Scene {
        Scene { family, placed: Vec::new(), geometry: Geometry::new(Vec::new(), 0, 0), through: 0 }
    }

    /// A base, and up to this many constructions upon it.
    pub(crate) fn random(family: Family, constructions: u32, rng: &mut Rng) -> Option<Scene> {
        let (mut scene, base) = (Scene::empty(family), weighted(BASES.iter(), family, rng)?);
        (0..4).find_map(|_| scene.add(base, None, false, rng))?;
        scene.extend(constructions, rng);
        Some(scene)
    }

    /// A figure with a piece that invites auxiliary points, and with those points.
    pub(crate) fn inviting(family: Family, rng: &mut Rng) -> Option<Scene> {
        let hosts =
            BASES.iter().chain(CONSTRUCTIONS.iter()).filter(|piece| !piece.invitations.is_empty());
        let host = weighted(hosts, family, rng)?;
        let mut scene = (0..6).find_map(|_| {
            let mut scene = match host.upon {
                Some(_) => Scene::random(family, u32::from(rng.u8(..4) == 0), rng)?,
                None => Scene::empty(family),
            };
            scene.add(host, None, false, rng).map(|()| scene)
        })?;
        let binding = scene.placed.last()?.binding;
        scene.extend(u32::from(rng.u8(..3) > u8::from(host.upon.is_some())), rng);
        for invitation in pick(&host.invitations, rng)? {
            let guest = AUXILIARY.iter().find(|piece| piece.name == invitation.name)?;
            let mut site = [0; LETTERS];
            guest
                .old()
                .into_iter()
                .zip(&invitation.letters)
                .for_each(|(own, &letter)| site[own] = binding[letter]);
            scene.add(guest, Some(&site), true, rng)?;
        }
        Some(scene)
    }

    /// Adds up to this many constructions, and then scales the figure to round numbers.
    pub(crate) fn extend(&mut self, constructions: u32, rng: &mut Rng) {
        for _ in 0..constructions {
            let _ = (0..8).find_map(|_| {
                self.add(weighted(CONSTRUCTIONS.iter(), self.family, rng)?, None, false, rng)
            });
        }
        if self.family != Family::Graph {
            let scale = self.geometry.best_scale();
            let at = self.geometry.at.iter().map(|&point| point * scale).collect();
            self.geometry = survey(&self.placed, at, self.geometry.points);
        }
    }

    /// Adds a point that only the solution may have.
    pub(crate) fn add_auxiliary(&mut self, rng: &mut Rng) -> Option<()> {
        (0..12)
            .find_map(|_| self.add(weighted(AUXILIARY.iter(), self.family, rng)?, None, true, rng))
    }

    /// The points that only the solution may have.
    pub(crate) fn auxiliary(&self) -> Points {
        self.placed
            .iter()
            .filter(|placed| placed.is_auxiliary)
            .fold(0, |all, placed| all | placed.new)
    }

    /// A place where a piece fits, which is the `wanted` one if there is one, and its points.
    fn site(
        &self,
        piece: &Piece,
        wanted: Option<&Binding>,
        rng: &mut Rng,
    ) -> Option<(Binding, Points)> {
        let Some(query) = &piece.upon else { return Some(([0; LETTERS], 0)) };
        let mut binding = match wanted.filter(|_| piece.hypotheses.is_empty()) {
            Some(site) => *site,
            None => {
                let (mut sites, old) = (Vec::new(), piece.old());
                Matcher::new(&self.geometry, self.geometry.drawn)
                    .each(query, &mut |site| sites.push(*site));
                sites.retain(|site| {
                    wanted.is_none_or(|wanted| old.iter().all(|&at| site[at] == wanted[at]))
                });
                *pick(&sites, rng)?
            }
        };
        binding[slot('L')] = self.through;
        Some((
            binding,
            query.patterns.iter().fold(0, |all, pattern| all | pattern.points(&binding)),
        ))
    }

    /// Puts a piece at a site, or anywhere that it fits.
    pub(crate) fn add(
        &mut self,
        piece: &'static Piece,
        site: Option<&Binding>,
        is_auxiliary: bool,
        rng: &mut Rng,
    ) -> Option<()> {
        let first = self.geometry.at.len();
        let (mut binding, upon) =
            self.site(piece, site, rng).filter(|_| first + piece.new.len() <= MOST)?;
        let old = |letter: usize| self.geometry.at.get(usize::from(binding[letter])).copied();
        let start: Values =
            std::array::from_fn(|letter| Value::Point(old(letter).unwrap_or_default().into()));
        let (mut new, mut points) = (0, self.geometry.points);
        for (place, &letter) in piece.new.iter().enumerate() {
            binding[letter] = (first + place) as u8;
            new |= 1 << (first + place);
            points |= Points::from(letter < CAPITALS) << (first + place);
        }
        let positions = |values: &Values| -> Vec<Vector> {
            let added = piece.new.iter().map(|&letter| match values[letter] {
                Value::Point(point) => point.into(),
                Value::Real(x) => Vector::new(x, 0.0, 0.0),
            });
            self.geometry.at.iter().copied().chain(added).collect()
        };
        // Layouts of a base are not compared, or one way of measuring it would always win.
        let only = pick(&piece.layouts, rng).filter(|_| first == 0);
        let tries = if piece.layouts[0].picks.is_empty() { 1 } else { TRIES };
        let mut layouts: Vec<Values> = (0..tries)
            .filter_map(|_| only.or_else(|| pick(&piece.layouts, rng))?.fill(piece, start, rng))
            .collect();
        layouts.sort_by_cached_key(|values| {
            std::cmp::Reverse(roundness(&positions(values), points, new))
        });
        let (placed, geometry) = layouts.iter().take(4).find_map(|values| {
            let added = Placed { piece, binding, values: *values, new, upon, is_auxiliary };
            let placed = [&self.placed[..], &[added]].concat();
            let geometry = survey(&placed, positions(values), points);
            self.is_fit(&geometry, placed.last()?).then_some((placed, geometry))
        })?;
        let circle = placed[0].claims().find(|claim| claim.word() == Some(Word::OnCircle));
        self.through = circle.map_or(0, |claim| Atom::of(&claim).slots()[2]);
        (self.placed, self.geometry) = (placed, geometry);
        Some(())
    }

    /// Whether the figure is still easy to read, and free of accidents, with a piece added.
    fn is_fit(&self, geometry: &Geometry, added: &Placed) -> bool {
        let reads_well = match added.is_auxiliary {
            true => {
                geometry.is_spread(0.05) && geometry.diameter() < 2.1 * self.geometry.diameter()
            }
            false => geometry.is_spread(0.13) && (!self.family.is_plane() || geometry.is_clear()),
        };
        reads_well
            && (added.upon == 0
                || self.family == Family::Graph
                || is_on_stated_lines(geometry, added) && extends_only_ends(geometry, added))
    }
}

/// Whether the new points are collinear with others only where the piece says so.
fn is_on_stated_lines(geometry: &Geometry, added: &Placed) -> bool {
    let is_line = |claim: &Expr| {
        matches!(claim.word(), Some(Word::Between | Word::Midpoint | Word::Collinear))
    };
    let points =
        |claim: Expr| -> Vec<usize> { claim.variables().iter().map(|var| var.index()).collect() };
    let stated: Vec<Points> =
        added.claims().filter(is_line).map(|claim| set(&points(claim))).collect();
    members(added.new).all(|new| {
        let mut lines = members(geometry.points).map(|other| geometry.line(new, other));
        lines.all(|line| line.count_ones() < 3 || stated.iter().any(|some| some & !line == 0))
    })
}

/// Whether each segment that a piece extends had nothing beyond its end already.
fn extends_only_ends(geometry: &Geometry, added: &Placed) -> bool {
    added.claims().filter(|claim| claim.word() == Some(Word::Between)).all(|claim| {
        let [from, end, new, ..] = Atom::of(&claim).points(&identity());
        let mut old = members(geometry.points & !added.new);
        added.new & 1 << new == 0 || old.all(|other| !geometry.between(from, end, other))
    })
}

/// The geometry of some pieces whose points are at these places.
fn survey(placed: &[Placed], at: Vec<Vector>, points: Points) -> Geometry {
    let strokes = |one: &Placed| one.segments(&one.piece.draws) | one.segments(&one.piece.joins);
    let mut geometry =
        Geometry::new(at, points, placed.iter().fold(0, |all, one| all | strokes(one)));
    for claim in placed.iter().flat_map(Placed::claims) {
        if let (Some(Word::OnCircle), [point, centre, _]) = (claim.word(), &claim.variables()[..]) {
            geometry.circles[centre.index()] |= 1 << point.index();
        }
    }
    geometry
}
