//! What a solution's picture adds to its problem's, as lines of the proof language.

mod align;
mod recognise;
mod scene;
mod spell;

use std::fmt;

use geoint_engine::figure::plane::distance;
use geoint_engine::figure::vector::Vector;
use geoint_engine::language::Space;

use crate::place::Place;
use crate::reading::runs::{Ends, covers, stops};
use crate::reading::{Point, Reading};
use scene::Scene;

/// The most points that a theorem may have.
const MOST_POINTS: usize = 64;

/// Why a point is taken to be a construction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The source constructs it so.
    Source,
    /// It stands where the construction puts it.
    Coordinates,
    /// It only fixes a line, and the construction is another point of that line.
    Line,
}

/// A new point of the solution's picture, as a `construct` line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Construction {
    /// The point's name.
    pub name: String,
    /// What follows `:=`, in the proof language.
    pub definition: String,
    /// How the definition was found.
    pub basis: Basis,
}

/// The auxiliary points and segments of a solution's picture.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Difference {
    /// Each depends only on the problem's points and those before it.
    pub points: Vec<Construction>,
    /// The new segments, by the names of their ends.
    pub segments: Vec<[String; 2]>,
    /// The new points that no construction gives. Segments to them are left out.
    pub unexplained: Vec<String>,
    /// A sentence for each thing that keeps the constructions from being complete.
    pub faults: Vec<String>,
}

/// The `construct` and `connect` lines.
impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let points =
            self.points.iter().map(|p| format!("construct {} := {}", p.name, p.definition));
        let segments = self.segments.iter().map(|[a, b]| format!("connect {a} {b}"));
        f.write_str(&points.chain(segments).collect::<Vec<_>>().join("\n"))
    }
}

type Explain = fn(&Scene, &Place) -> Option<String>;
/// The ways to explain a point, from the most trusted.
const WAYS: [(Explain, Basis); 5] = [
    (|scene, place| scene.stated(place), Basis::Source),
    (|scene, place| scene.drawn(place), Basis::Coordinates),
    (|scene, place| scene.stated_ratio(place), Basis::Source),
    (|scene, place| scene.exact(place), Basis::Coordinates),
    (|scene, place| scene.on_new_line(place), Basis::Line),
];

impl Difference {
    /// Compares two pictures, which may differ in place, size and bearing. Where the problem is in
    /// space and the pictures have two coordinates, only what a projection keeps is recognised.
    pub fn between(problem: &Reading, solution: &Reading, space: Option<Space>) -> Difference {
        let mut difference = Difference::default();
        let mut waiting: Vec<&Point> = solution.points.iter().collect();
        waiting.retain(|point| problem.point(&point.name).is_none());
        if problem.points.len() + waiting.len() > MOST_POINTS {
            difference.faults.push(format!("the pictures have over {MOST_POINTS} points"));
            return difference;
        }
        let (known, old) = align::problem_in_solution(problem, solution);
        if !known.iter().any(|(name, _)| solution.point(name).is_some()) {
            difference.faults.push("the two pictures have no point's name in common".to_owned());
            return difference;
        }
        let mut scene = Scene::new(solution, known, old, space);
        loop {
            scene.waiting = waiting.iter().map(|point| point.place.at).collect();
            let Some((index, definition, basis)) = WAYS.iter().find_map(|&(explain, basis)| {
                let explained =
                    |(i, point): (usize, &&Point)| Some((i, explain(&scene, &point.place)?, basis));
                waiting.iter().enumerate().find_map(explained)
            }) else {
                break;
            };
            let Point { name, place, .. } = waiting.remove(index);
            scene.learn(name, place.at, basis != Basis::Line);
            difference.points.push(Construction { name: name.clone(), definition, basis });
        }
        for Point { name, .. } in waiting {
            difference.faults.push(format!("no construction is found for the new point `{name}`"));
            difference.unexplained.push(name.clone());
        }
        solution.runs.iter().for_each(|&run| difference.connect(&scene, run));
        difference.segments.sort();
        difference
    }

    /// Adds the segments for what is new of a run.
    fn connect(&mut self, scene: &Scene, run: Ends) {
        let near = scene.picture.near;
        let places: Vec<Vector> = scene.known.iter().map(|point| point.at).collect();
        let mut stops = stops(run, &places, near);
        stops.dedup_by(|&mut a, &mut b| distance(places[a], places[b]) <= near);
        let is_new =
            |pair: &[usize]| !covers(&scene.old, [places[pair[0]], places[pair[1]]], 2.0 * near);
        let steps: Vec<_> = stops.windows(2).collect();
        for stretch in steps.chunk_by(|a, b| is_new(a) == is_new(b)).filter(|s| is_new(s[0])) {
            let mut ends = [stretch[0][0], stretch[stretch.len() - 1][1]];
            ends.sort_unstable();
            self.segments.push(ends.map(|index| scene.known[index].name.clone()));
        }
        if let [only] = stops[..] {
            self.line_through(scene, only, run);
        }
    }

    /// Adds a new line that has one known point, by naming a second.
    fn line_through(&mut self, scene: &Scene, through: usize, run: Ends) {
        let (near, point) = (scene.picture.near, &scene.known[through]);
        let is_mark = distance(run[0], run[1]) < 60.0 * near;
        if is_mark || scene.is_old(run) || !stops(run, &scene.waiting, near).is_empty() {
            return;
        }
        let far = run[usize::from(distance(run[1], point.at) > distance(run[0], point.at))];
        let is_free = |name: &String| {
            scene.picture.point(name).is_none()
                && scene.known.iter().all(|point| point.name != *name)
                && self.points.iter().all(|point| point.name != *name)
        };
        let name = (0..).map(|primes| format!("X{}", "'".repeat(primes))).find(is_free);
        match name.zip(scene.towards(point, far)) {
            Some((name, definition)) => {
                self.segments.push([point.name.clone(), name.clone()]);
                self.points.push(Construction { name, definition, basis: Basis::Line });
            }
            None => self
                .faults
                .push(format!("no construction is found for a new line through `{}`", point.name)),
        }
    }
}
