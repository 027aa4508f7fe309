//! A figure that is put together from pieces.

use fastrand::Rng;
use geoint_engine::figure::vector::Vector;
use geoint_engine::figure::{Figure, Truth, Value};
use geoint_engine::language::{Expr, Var, Word};

use super::family::Family;
use super::geometry::{Geometry, MOST, Points, members, set};
use super::looks::roundness;
use super::matching::Matcher;
use super::piece::{Layout, Measure, Piece, Position};
use super::placed::{Placed, Values, real};
use super::tables::{AUXILIARY, PIECES};
use crate::pattern::{Atom, Binding, CAPITALS, LETTERS, identity, slot};

/// How many layouts of a piece are tried, of which the roundest is kept.
const TRIES: usize = 10;

/// Some pieces in their places, and the figure that they make.
pub(crate) struct Scene {
    pub family: Family,
    pub placed: Vec<Placed>,
    pub geometry: Geometry,
    /// The point through which the circle is named. The letter L stands for it.
    through: u8,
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

    /// A random base.
    pub(crate) fn begun(family: Family, rng: &mut Rng) -> Option<Scene> {
        let mut scene = Scene::empty(family);
        let base = weighted(PIECES.iter().filter(|piece| piece.is_base()), family, rng)?;
        (0..4).find_map(|_| scene.add(base, None, false, rng)).map(|()| scene)
    }

    /// A base, up to this many constructions upon it, and then those that come last.
    pub(crate) fn random(family: Family, constructions: u32, rng: &mut Rng) -> Option<Scene> {
        let mut scene = Scene::begun(family, rng)?;
        scene.extend(constructions, rng);
        while scene.offered(true).next().is_some() {
            scene.add_any(true, rng)?;
        }
        Some(scene)
    }

    /// The place of the latest piece that may be the host of another, if that is not there already.
    fn host(&self, piece: &Piece) -> Option<usize> {
        let is_there = self.placed.iter().any(|placed| std::ptr::eq(placed.piece, piece));
        let hosts = |placed: &Placed| piece.hosts.contains(&placed.piece.name);
        self.placed.iter().rposition(hosts).filter(|_| !is_there)
    }

    /// The constructions that may be added now: either those that come last, or the others. After one
    /// that comes last, only its own guests may follow.
    fn offered(&self, is_last: bool) -> impl Iterator<Item = &'static Piece> {
        let closing = self.placed.last().map(|placed| placed.piece).filter(|piece| piece.is_last);
        PIECES.iter().filter(move |piece| {
            piece.is_last == is_last
                && piece.families.contains(&self.family)
                && !piece.is_base()
                && closing.is_none_or(|closing| piece.hosts.contains(&closing.name))
                && (piece.hosts.is_empty() || self.host(piece).is_some())
        })
    }

    /// Adds one of the [offered](Self::offered) constructions.
    fn add_any(&mut self, is_last: bool, rng: &mut Rng) -> Option<()> {
        (0..8).find_map(|_| {
            let piece = weighted(self.offered(is_last), self.family, rng)?;
            self.add(piece, None, false, rng)
        })
    }

    /// A figure with a piece that invites auxiliary points, and with those points.
    pub(crate) fn inviting(family: Family, rng: &mut Rng) -> Option<Scene> {
        let inviters = PIECES.iter().filter(|piece| !piece.invitations.is_empty());
        let inviter = weighted(inviters, family, rng)?;
        let mut scene = (0..6).find_map(|_| {
            let mut scene = match inviter.upon {
                Some(_) => Scene::random(family, u32::from(rng.u8(..4) == 0), rng)?,
                None => Scene::empty(family),
            };
            if let Some(host) = pick(&inviter.hosts, rng) {
                scene.add(PIECES.iter().find(|piece| piece.name == *host)?, None, false, rng)?;
            }
            scene.add(inviter, None, false, rng).map(|()| scene)
        })?;
        let binding = scene.placed.last()?.binding;
        scene.extend(u32::from(rng.u8(..3) > u8::from(!inviter.is_base())), rng);
        for invitation in pick(&inviter.invitations, rng)? {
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
            let _ = self.add_any(false, rng);
        }
        if !self.family.is_algebraic() {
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

    /// The places of those of the pieces' measures that pass a test.
    pub(crate) fn measures(&self, test: fn(&Measure) -> bool) -> Points {
        self.placed.iter().fold(0, |all, placed| all | placed.measures(test))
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

    /// A piece at a site, with what it takes from its host and with places for what it adds. Its
    /// own points and numbers have no values yet.
    fn prepared(
        &self,
        piece: &'static Piece,
        site: Option<&Binding>,
        is_auxiliary: bool,
        rng: &mut Rng,
    ) -> Option<Placed> {
        let first = self.geometry.at.len();
        let (site, upon) =
            self.site(piece, site, rng).filter(|_| first + piece.new.len() <= MOST)?;
        let host = if piece.hosts.is_empty() { None } else { Some(self.host(piece)?) };
        let (mut binding, mut values) = (site, [Value::Real(0.0); LETTERS]);
        let (mut variables, mut words) = (Vec::new(), Vec::new());
        if let Some(host) = host.map(|place| &self.placed[place]) {
            (binding, values) = (host.binding, host.values);
            (variables, words) = (host.variables.clone(), host.words.clone());
            piece.old().into_iter().for_each(|letter| binding[letter] = site[letter]);
        }
        for (value, &place) in values.iter_mut().zip(&binding[..CAPITALS]) {
            let point = self.geometry.at.get(usize::from(place)).copied();
            *value = Value::Point(point.unwrap_or_default().into());
        }
        let mut new = 0;
        for (&letter, place) in piece.new.iter().zip(first..) {
            binding[letter] = place as u8;
            new |= 1 << place;
        }
        variables.extend(piece.new.iter().filter(|&&letter| letter >= CAPITALS));
        words.extend(&piece.words);
        let definitions = Vec::new();
        Some(Placed {
            piece,
            binding,
            values,
            new,
            upon,
            host,
            variables,
            words,
            definitions,
            is_auxiliary,
        })
    }

    /// Puts a piece at a site, or anywhere that it fits.
    pub(crate) fn add(
        &mut self,
        piece: &'static Piece,
        site: Option<&Binding>,
        is_auxiliary: bool,
        rng: &mut Rng,
    ) -> Option<()> {
        let blank = self.prepared(piece, site, is_auxiliary, rng)?;
        let capitals = piece.new.iter().filter(|&&letter| letter < CAPITALS);
        let points =
            capitals.fold(self.geometry.points, |all, &letter| all | 1 << blank.binding[letter]);
        let positions = |values: &Values| -> Vec<Vector> {
            let added = piece.new.iter().map(|&letter| match values[letter] {
                Value::Point(point) => point.into(),
                Value::Real(x) => Vector::new(x, 0.0, 0.0),
            });
            self.geometry.at.iter().copied().chain(added).collect()
        };
        // Layouts of a base are not compared, or one way of measuring it would always win.
        let only = pick(&piece.layouts, rng).filter(|_| piece.is_base());
        let is_fixed = matches!(&piece.layouts[..], [layout] if layout.picks.is_empty());
        let mut layouts: Vec<Values> = (0..if is_fixed { 1 } else { TRIES })
            .filter_map(|_| {
                only.or_else(|| pick(&piece.layouts, rng))?.fill(piece, blank.values, rng)
            })
            .collect();
        layouts.sort_by_cached_key(|values| {
            std::cmp::Reverse(roundness(&positions(values), points, blank.new))
        });
        let (placed, geometry) = layouts.iter().take(4).find_map(|&values| {
            let added = Placed { values, ..blank.clone() }.measured()?;
            let at = positions(&added.values);
            let placed = [&self.placed[..], &[added]].concat();
            let geometry = survey(&placed, at, points);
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
                || self.family.has_axes()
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
