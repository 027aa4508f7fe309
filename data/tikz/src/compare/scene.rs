//! The points that a construction may use, and the lines that they fix.

use geoint_engine::figure::plane::{distance, distance_to_line, distance_to_segment, partway};
use geoint_engine::figure::vector::Vector;
use geoint_engine::language::Space;

use crate::reading::Reading;
use crate::reading::runs::{Ends, covers, stops};

pub(super) struct Known {
    pub name: String,
    pub at: Vector,
    /// Whether its construction puts it just here, and not elsewhere on its line.
    pub is_exact: bool,
}

pub(super) struct Scene<'a> {
    pub picture: &'a Reading,
    pub known: Vec<Known>,
    /// The new points that are not explained yet.
    pub waiting: Vec<Vector>,
    /// The problem's own lines.
    pub old: Vec<Ends>,
    /// Whether lengths and angles in the picture are those of the figure.
    pub is_to_scale: bool,
    pub is_plane: bool,
    /// Two known points of each drawn line, with the earliest points first.
    lines: Vec<[usize; 2]>,
}

impl<'a> Scene<'a> {
    pub(super) fn new(
        picture: &'a Reading,
        points: Vec<(String, Vector)>,
        old: Vec<Ends>,
        space: Option<Space>,
    ) -> Self {
        let is_plane = !picture.is_solid && space != Some(Space::Solid);
        let known =
            points.into_iter().map(|(name, at)| Known { name, at, is_exact: true }).collect();
        let is_to_scale = is_plane || picture.is_solid;
        let mut scene = Scene {
            picture,
            known,
            waiting: Vec::new(),
            old,
            is_to_scale,
            is_plane,
            lines: Vec::new(),
        };
        scene.find_lines();
        scene
    }

    pub(super) fn learn(&mut self, name: &str, at: Vector, is_exact: bool) {
        self.known.push(Known { name: name.to_owned(), at, is_exact });
        self.find_lines();
    }

    fn find_lines(&mut self) {
        let places: Vec<_> = self.known.iter().map(|point| point.at).collect();
        for &run in self.old.iter().chain(&self.picture.runs) {
            let mut stops = stops(run, &places, self.picture.near);
            // The earliest two points name a line best.
            stops.sort_unstable();
            let Some(&first) = stops.first() else { continue };
            let second =
                stops.into_iter().find(|&other| !self.is_same(places[first], places[other]));
            let line = second.map(|second| [first, second]);
            if self.lines.len() < 100 {
                self.lines.extend(line.filter(|line| !self.lines.contains(line)));
            }
        }
        self.lines.sort_unstable_by_key(|&[first, second]| (second, first));
    }

    pub(super) fn is_same(&self, a: Vector, b: Vector) -> bool {
        distance(a, b) <= self.picture.near
    }

    pub(super) fn is_drawn(&self, a: Vector, b: Vector) -> bool {
        let near = self.picture.near;
        !self.is_same(a, b)
            && (covers(&self.picture.runs, [a, b], near) || covers(&self.old, [a, b], near))
    }

    pub(super) fn is_old(&self, run: Ends) -> bool {
        covers(&self.old, run, 2.0 * self.picture.near)
    }

    /// The drawn runs that pass through a place, other than small marks.
    pub(super) fn runs_through(&self, at: Vector) -> Vec<Ends> {
        let runs = self
            .picture
            .runs
            .iter()
            .filter(|&&run| distance_to_segment(at, run) <= self.picture.near);
        runs.filter(|run| distance(run[0], run[1]) > 25.0 * self.picture.near)
            .take(12)
            .copied()
            .collect()
    }

    pub(super) fn exact_points(&self) -> impl Iterator<Item = &Known> + Clone {
        self.known.iter().filter(|point| point.is_exact)
    }

    /// Each two different known points, the earlier first.
    pub(super) fn pairs(&self) -> impl Iterator<Item = [&Known; 2]> + Clone {
        let later = self.exact_points().enumerate();
        let pairs =
            later.flat_map(|(index, b)| self.exact_points().take(index).map(move |a| [a, b]));
        pairs.filter(|[a, b]| !self.is_same(a.at, b.at))
    }

    pub(super) fn drawn_lines(&self) -> impl Iterator<Item = [&Known; 2]> + Clone {
        self.lines.iter().map(|line| line.map(|index| &self.known[index]))
    }

    /// A place in the picture's own coordinates, where lengths and angles are true.
    pub(super) fn true_place(&self, at: Vector) -> Vector {
        self.picture.frame.undo(at)
    }

    /// Whether a run is parallel to a direction, as far as the picture can show.
    pub(super) fn is_along(&self, run: Ends, direction: Vector) -> bool {
        distance_to_line(run[1], [run[0], run[0] + direction]) <= self.picture.near
    }

    /// The line of a run in the proof language: by two known points, or by one and its direction.
    pub(super) fn line(&self, run: Ends) -> Option<String> {
        let near = self.picture.near;
        let mut on = self.known.iter().filter(|point| distance_to_line(point.at, run) <= near);
        let first = on.next();
        if let (Some(a), Some(b)) =
            (first, on.find(|b| first.is_some_and(|a| !self.is_same(a.at, b.at))))
        {
            return Some(line([a, b]));
        }
        let is_across = |[a, b]: [&Known; 2]| {
            self.is_plane && self.is_along(run, (b.at - a.at).cross(Vector::AXES[2]))
        };
        let by_point = first.and_then(|point| {
            let parallel = self.drawn_lines().find(|[a, b]| self.is_along(run, b.at - a.at));
            let parallel =
                parallel.map(|other| format!("parallel {} ({})", point.name, line(other)));
            let across = || {
                Some(format!(
                    "perp {} ({})",
                    point.name,
                    line(self.drawn_lines().find(|&l| is_across(l))?)
                ))
            };
            parallel.or_else(across).or_else(|| self.bisector(point, run))
        });
        by_point.or_else(|| {
            let is_halved =
                |[a, b]: [&Known; 2]| distance_to_line(partway([a.at, b.at], 0.5), run) <= near;
            let [a, b] = self.pairs().find(|&pair| is_across(pair) && is_halved(pair))?;
            Some(format!("perp_bisector {} {}", a.name, b.name))
        })
    }

    fn bisector(&self, vertex: &Known, run: Ends) -> Option<String> {
        let arm = |point: &Known| (point.at - vertex.at).unit();
        let halves = |[a, c]: &[&Known; 2]| {
            arm(a).cross(arm(c)).norm() > 0.05
                && self.is_along(run, arm(a) + arm(c))
                && [a, c].iter().all(|end| self.is_drawn(vertex.at, end.at))
        };
        let [a, c] = self.pairs().find(halves).filter(|_| self.is_plane)?;
        Some(format!("bisector {} {} {}", a.name, vertex.name, c.name))
    }
}

pub(super) fn line([a, b]: [&Known; 2]) -> String {
    format!("line {} {}", a.name, b.name)
}
