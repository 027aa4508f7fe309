//! Chooses frames as a pupil does: along edges that are known to be perpendicular, and with the
//! coordinates as simple as can be.
//!
//! Any four points that are not in one plane give a frame. The first two are its origin and its
//! x-axis. The y-axis has the direction of the perpendicular from the third point to that axis, and
//! the z-axis that of the perpendicular from the fourth to the plane of the others.

use crate::algebra::simple_fraction;
use crate::deduce::Search;
use crate::figure::vector::Vector;
use crate::language::{Expr, Word};
use crate::solve::{Solver, apply};

/// The most frames that are tried.
const MOST: usize = 3;

/// How many of the frames with the simplest axes have their coordinates compared.
const COMPARED: usize = 200;

/// The most points that frames are made from.
const MOST_POINTS: usize = 16;

/// Two places are the same within this share of the figure's size.
const NEAR: f64 = 1e-7;

/// What counts against a frame, in units of one coordinate that is not 0.
mod cost {
    /// An axis that passes through no point of the problem.
    pub const NEW_AXIS: usize = 3;
    /// A foot that is no point of the problem.
    /// One on a plane counts twice, since it leaves two coordinates to be found.
    pub const NEW_FOOT: usize = 2;
    /// A right angle that the figure shows, but that is still to be proved.
    pub const UNPROVED: usize = 6;
    /// A segment from the origin that the problem does not draw.
    pub const UNDRAWN: usize = 1;
    /// A segment from the origin whose length is not known yet.
    pub const UNMEASURED: usize = 1;
    /// A coordinate whose square is no simple fraction, or that differs between the figures.
    pub const AWKWARD: usize = 4;
}

/// The perpendicular from a point to a line or a plane, which gives an axis its direction.
#[derive(Clone)]
pub(super) struct Perpendicular {
    pub top: Expr,
    /// The line or the plane.
    pub base: Expr,
    /// The point of the problem that is its foot in the figures, if there is one.
    pub foot: Option<Expr>,
}

impl Perpendicular {
    /// The claim that it is perpendicular, where its foot is a point of the problem.
    pub fn claim(&self) -> Option<Expr> {
        let is_line = self.base.word() == Some(Word::Line);
        let word = if is_line { Word::PerpendicularLines } else { Word::PerpendicularLinePlane };
        Some(apply(word, [&apply(Word::Line, [&self.top, self.foot.as_ref()?]), &self.base]))
    }

    /// The construction of its foot.
    pub fn dropped(&self) -> Expr {
        let is_line = self.base.word() == Some(Word::Line);
        apply(if is_line { Word::FootOnLine } else { Word::FootOnPlane }, [&self.top, &self.base])
    }
}

/// A frame that is still to be constructed.
pub(super) struct Plan {
    pub origin: Expr,
    pub x: Expr,
    /// The directions of the y-axis and the z-axis.
    pub others: [Perpendicular; 2],
    /// The four points, by their places among all.
    corners: [usize; 4],
    cost: usize,
}

impl Plan {
    /// Whether some axis besides the first has the direction of a line of the problem.
    pub fn has_a_right_angle(&self) -> bool {
        self.others.iter().any(|axis| axis.foot.is_some())
    }
}

/// The points of a problem, their places in each figure, and what is known of them.
struct Survey {
    search: Search,
    points: Vec<Expr>,
    places: Vec<Vec<Vector>>,
    near: f64,
}

/// The unit vectors of the frame on four places, unless they are in one plane.
fn axes([origin, x, y, z]: [Vector; 4], near: f64) -> Option<[Vector; 3]> {
    let (along, normal) = ((x - origin).unit(), (x - origin).unit().cross(y - origin));
    let height = normal.unit().dot(z - origin);
    (normal.norm() > near && height.abs() > near)
        .then(|| [along, normal.unit().cross(along), normal.unit() * height.signum()])
}

impl Survey {
    fn axes(&self, corners: [usize; 4], figure: usize) -> Option<[Vector; 3]> {
        axes(corners.map(|corner| self.places[figure][corner]), self.near)
    }

    /// The perpendicular that gives the y-axis or the z-axis, and what counts against it.
    fn perpendicular(
        &mut self,
        corners: [usize; 4],
        axis: usize,
    ) -> Option<(Perpendicular, usize)> {
        let (origin, top) = (corners[0], corners[axis + 1]);
        let mut feet = Vec::new();
        for (figure, places) in self.places.iter().enumerate() {
            let unit = self.axes(corners, figure)?[axis];
            feet.push(places[top] - unit * unit.dot(places[top] - places[origin]));
        }
        let is_foot = |&point: &usize| {
            self.places.iter().zip(&feet).all(|(all, &foot)| (all[point] - foot).norm() < self.near)
        };
        let foot = (0..self.points.len()).find(is_foot);
        let base = corners[..=axis].iter().map(|&corner| self.points[corner].clone());
        let perpendicular = Perpendicular {
            top: self.points[top].clone(),
            base: Expr::apply([Word::Line, Word::Plane][axis - 1], base),
            foot: foot.map(|foot| self.points[foot].clone()),
        };
        let of_foot = match perpendicular.claim() {
            None => cost::NEW_FOOT * axis,
            Some(claim) => cost::UNPROVED * usize::from(!self.is_known(&claim)),
        };
        Some((perpendicular, of_foot + cost::NEW_AXIS * usize::from(foot != Some(origin))))
    }

    /// Whether the facts have a right angle, perhaps with its plane named in another way.
    fn is_known(&mut self, claim: &Expr) -> bool {
        let [line, base] = claim.arguments() else { return false };
        let (origin, ends) = (&base.arguments()[0], &base.arguments()[1..]);
        self.search.has_fact(claim)
            || ends.iter().all(|end| {
                let arm = apply(Word::Line, [origin, end]);
                self.search.has_fact(&apply(Word::PerpendicularLines, [line, &arm]))
            })
    }

    /// What counts against each segment as one from the origin.
    fn segment_costs(&mut self) -> Vec<Vec<usize>> {
        let drawn = self.search.segments();
        let mut cost = |a: &Expr, b: &Expr| {
            let is_drawn = drawn.iter().any(|ends| ends.contains(a) && ends.contains(b));
            let length = self.search.value_of(&apply(Word::Dist, [a, b]));
            cost::UNDRAWN * usize::from(!is_drawn)
                + cost::UNMEASURED * usize::from(length.is_none())
        };
        let points = &self.points;
        points.iter().map(|a| points.iter().map(|b| cost(a, b)).collect()).collect()
    }

    /// The coordinates of all the points in one figure, in units of the frame's first segment.
    fn coordinates(&self, corners: [usize; 4], figure: usize) -> Vec<f64> {
        let places = &self.places[figure];
        let (origin, axes) = (places[corners[0]], self.axes(corners, figure).unwrap_or_default());
        let unit = (places[corners[1]] - origin).norm();
        places.iter().flat_map(|&place| axes.map(|axis| axis.dot(place - origin) / unit)).collect()
    }

    fn awkward_coordinates(&self, corners: [usize; 4]) -> usize {
        let all =
            Vec::from_iter((0..self.places.len()).map(|figure| self.coordinates(corners, figure)));
        let is_awkward = |&(place, &x): &(usize, &f64)| {
            all.iter().any(|other| (other[place] - x).abs() > NEAR)
                || simple_fraction(x * x).is_none()
        };
        all[0].iter().enumerate().filter(is_awkward).count()
    }

    fn plans(&mut self) -> Vec<Plan> {
        let (count, segments) = (self.points.len(), self.segment_costs());
        let pairs = || (0..count).flat_map(|a| (0..count).map(move |b| [a, b]));
        let mut plans = Vec::new();
        for [origin, x] in pairs().filter(|[origin, x]| origin != x) {
            // The y-axis does not depend on the fourth point, so it is worked out once for all of them.
            let mut sideways = vec![None; count];
            for [y, z] in pairs() {
                let corners = [origin, x, y, z];
                if self.axes(corners, 0).is_none() {
                    continue;
                }
                if sideways[y].is_none() {
                    sideways[y] = self.perpendicular(corners, 1);
                }
                let Some(((across, first), (up, second))) =
                    sideways[y].clone().zip(self.perpendicular(corners, 2))
                else {
                    continue;
                };
                let reach = 2 * segments[origin][x] + segments[origin][y] + segments[origin][z];
                let others = self.coordinates(corners, 0).into_iter().filter(|x| x.abs() > NEAR);
                plans.push(Plan {
                    origin: self.points[origin].clone(),
                    x: self.points[x].clone(),
                    others: [across, up],
                    corners,
                    cost: first + second + reach + others.count(),
                });
            }
        }
        plans
    }
}

/// The frames to try, best first. No two have the same origin.
pub(super) fn best(solver: &Solver) -> Vec<Plan> {
    let (search, figures) = (solver.problem.search().clone(), solver.problem.figures());
    let named = search.points().into_iter().filter(|point| point.word().is_none());
    let points = Vec::from_iter(named.take(MOST_POINTS));
    let places = figures.iter().map(|figure| {
        points.iter().map(|point| figure.value(point).ok()?.point()).collect::<Option<Vec<_>>>()
    });
    let Some(places) = places.collect::<Option<Vec<_>>>() else { return Vec::new() };
    let mut survey = Survey { search, points, places, near: NEAR * figures[0].size() };
    let mut plans = survey.plans();
    let is_at_origin = |plan: &Plan, axis: &Perpendicular| axis.foot.as_ref() == Some(&plan.origin);
    plans.retain(|plan| {
        solver.constructions || plan.others.iter().all(|axis| is_at_origin(plan, axis))
    });
    plans.sort_by_key(|plan| plan.cost);
    plans.truncate(COMPARED);
    plans.sort_by_cached_key(|plan| {
        plan.cost + cost::AWKWARD * survey.awkward_coordinates(plan.corners)
    });
    let mut chosen: Vec<Plan> = Vec::new();
    for plan in plans {
        if chosen.len() < MOST && chosen.iter().all(|other| other.origin != plan.origin) {
            chosen.push(plan);
        }
    }
    chosen
}
