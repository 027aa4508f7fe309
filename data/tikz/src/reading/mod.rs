//! A picture as geometry: its named points, and the lines and circles among them.

mod doubts;
mod joins;
pub(crate) mod name;
pub(crate) mod panels;
mod points;
pub(crate) mod runs;

use geoint_drawing::{Bare, Picture};
use geoint_engine::figure::plane::{distance, distance_to_segment};
use geoint_engine::figure::vector::Vector;
use geoint_engine::figure::vector::centroid_and_radius;
use serde_json::{Map, Value, json};

use crate::canvas::{Canvas, Piece};
use crate::error::Fault;
use crate::geometry::Affine;
use crate::place::Place;
use joins::{Allowance, Joins};
use runs::Ends;

/// How far apart two places may be and still be one, as a share of the picture's size. It allows
/// for coordinates that are rounded to two decimal places.
const ROUNDING: f64 = 0.003;

/// The radius of the largest arc that may be the mark of an angle, in centimetres.
const MARK: f64 = 0.9;

/// A named point of a picture.
#[derive(Clone, Debug)]
pub struct Point {
    /// Its name in the proof language.
    pub name: String,
    /// Its coordinates in the picture's own units: two, or three for a solid.
    pub coordinates: Vec<f64>,
    pub(crate) place: Place,
}

/// The geometry that was read from one picture, or from one panel of it.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The lines on which the picture begins and ends.
    pub lines: [usize; 2],
    /// Its number from 1, if it is one of several panels of a picture.
    pub panel: Option<usize>,
    /// The named points, in the order in which the source defines them.
    pub points: Vec<Point>,
    /// The parts of the source that were not read.
    pub faults: Vec<Fault>,
    /// Whether it is drawn with three coordinates.
    pub is_solid: bool,
    /// From the picture's own coordinates to the page.
    pub(crate) frame: Affine,
    /// All straight lines, and those that are not dashed.
    pub(crate) runs: Vec<Ends>,
    solid_runs: Vec<Ends>,
    curves: Vec<Vec<Vector>>,
    pub(crate) circles: Vec<(Vector, f64)>,
    angles: Vec<([Vector; 3], bool)>,
    /// How far apart two places on the page may be and still be one.
    pub(crate) near: f64,
    allowance: Allowance,
}

impl Point {
    fn at(&self) -> Vector {
        self.place.at
    }

    /// Whether its coordinates seem typed with at most so many decimal places, and not computed.
    fn is_typed_to(&self, places: i32) -> bool {
        let is_whole = |value: f64| (value.round() - value).abs() < 1e-4;
        let is_short = |value: &f64| is_whole(value * 10f64.powi(places));
        self.place.origin.is_none() && self.coordinates.iter().all(is_short)
    }

    /// Where it is on the page, in centimetres.
    pub fn on_page(&self) -> [f64; 2] {
        [self.place.at.x, self.place.at.y]
    }
}

fn rounded(value: f64) -> f64 {
    (value * 1e6).round() / 1e6 + 0.0
}

impl Reading {
    pub(crate) fn of(canvas: Canvas) -> Reading {
        let (named, label_faults) = points::of(&canvas);
        let faults = [canvas.faults, label_faults].concat();
        let space = canvas.frame.filter(|frame| frame.undo(Vector::AXES[0]).is_finite());
        let is_solid = space.is_some() && named.iter().any(|point| point.place.at.z.abs() > 1e-9);
        let page =
            Affine { columns: Vector::AXES.map(|axis| axis * canvas.unit), ..Affine::IDENTITY };
        let frame = space.filter(|_| is_solid).unwrap_or(page);
        let point = |points::Named { name, place, .. }| {
            let all = <[f64; 3]>::from(frame.undo(place.at)).map(rounded);
            Point { name, coordinates: all[..2 + usize::from(is_solid)].to_vec(), place }
        };
        let points: Vec<_> = named.into_iter().map(point).collect();

        let (mut all, mut solid, mut curves) = (Vec::new(), Vec::new(), Vec::new());
        for stroke in canvas.strokes {
            match stroke.piece {
                Piece::Curved(points) => curves.push(points),
                Piece::Straight([a, b]) => {
                    all.push([a.at, b.at]);
                    solid.extend((!stroke.is_dashed).then_some([a.at, b.at]));
                }
            }
        }
        let places: Vec<_> = points.iter().map(|point| point.place.at).collect();
        let radius = centroid_and_radius(&places).1;
        let near = (2.0 * ROUNDING * radius).max(1e-3);
        let (runs, allowance) =
            (runs::merged(all, near), Allowance::new(near, radius, canvas.unit));
        let mut reading = Reading {
            panel: canvas.panel,
            allowance,
            lines: [canvas.line, canvas.last_line.max(canvas.line)],
            points,
            faults,
            is_solid,
            frame,
            runs,
            solid_runs: runs::merged(solid, near),
            curves,
            circles: canvas.circles.iter().map(|(centre, radius)| (centre.at, *radius)).collect(),
            angles: canvas.angles.iter().map(|mark| (mark.points, mark.is_right)).collect(),
            near,
        };
        let warnings =
            reading.joins(&reading.runs).warnings.into_iter().chain(reading.off_circles());
        let warnings: Vec<_> =
            warnings.take(10).map(|message| Fault { line: canvas.line, message }).collect();
        reading.faults.extend(warnings);
        reading.faults.sort_by_key(|fault| fault.line);
        reading
    }

    /// The point with this name.
    pub fn point(&self, name: &str) -> Option<&Point> {
        self.points.iter().find(|point| point.name == name)
    }

    /// Spells each point as one of these names does, where they differ as `A1`, `A_1` and `A₁` do.
    pub fn spell_like(&mut self, names: &[&str]) {
        for index in 0..self.points.len() {
            let key = name::key(&self.points[index].name);
            if let Some(name) = names.iter().find(|name| name::key(name) == key)
                && self.point(name).is_none()
            {
                self.points[index].name = (*name).to_owned();
            }
        }
    }

    /// A record's `figure`.
    pub fn figure(&self) -> Map<String, Value> {
        self.points.iter().map(|point| (point.name.clone(), json!(point.coordinates))).collect()
    }

    /// Every pair of points that lie on one drawn line.
    pub fn segments(&self) -> Vec<[&str; 2]> {
        self.joins(&self.runs).pairs.iter().map(|pair| self.names(pair)).collect()
    }

    /// The segments that are dashed or dotted, in whole or in part.
    pub fn dashed(&self) -> Vec<[&str; 2]> {
        let solid = self.joins(&self.solid_runs).pairs;
        self.joins(&self.runs).pairs.difference(&solid).map(|pair| self.names(pair)).collect()
    }

    fn joins(&self, runs: &[Ends]) -> Joins {
        Joins::of(&self.points, runs, self.allowance)
    }

    fn names(&self, pair: &[usize; 2]) -> [&str; 2] {
        pair.map(|index| self.points[index].name.as_str())
    }

    /// The points on a circle, each with how far off it is.
    fn on_circle(&self, (centre, radius): (Vector, f64)) -> impl Iterator<Item = (&Point, f64)> {
        let missed = move |point| (point, (distance(Point::at(point), centre) - radius).abs());
        self.points.iter().map(missed).filter(move |&(point, miss)| {
            let is_beside = |ends: &[Vector]| {
                self.allowance.admits(point, distance_to_segment(point.at(), [ends[0], ends[1]]))
            };
            let is_by_eye = radius > MARK && self.allowance.admits(point, miss);
            miss <= self.near
                || is_by_eye && self.curves.iter().take(400).any(|c| c.windows(2).any(is_beside))
        })
    }

    fn flat_circles(&self) -> impl Iterator<Item = (Vector, f64)> {
        self.circles.iter().copied().filter(|_| !self.is_solid).take(1000)
    }

    /// A warning for each point that only nearly lies on a circle.
    fn off_circles(&self) -> impl Iterator<Item = String> {
        let on = self.flat_circles().flat_map(|circle| self.on_circle(circle));
        on.filter_map(|(point, miss)| self.allowance.warning(point, miss, "a circle"))
    }

    fn name_at(&self, at: Vector) -> Option<&str> {
        let point = self.points.iter().find(|point| distance(point.place.at, at) <= self.near);
        point.map(|point| point.name.as_str())
    }

    /// The marked angles whose three points have names, each with whether it is marked as right.
    pub fn angles(&self) -> Vec<([&str; 3], bool)> {
        let named = |&([a, b, c], is_right): &([Vector; 3], bool)| {
            Some(([self.name_at(a)?, self.name_at(b)?, self.name_at(c)?], is_right))
        };
        self.angles.iter().filter_map(named).collect()
    }

    /// The circles of circles and arcs that pass through a point: the name of the centre, if it has
    /// one, and the names of the points on it.
    pub fn circles(&self) -> Vec<(Option<&str>, Vec<&str>)> {
        let mut circles = Vec::new();
        for (centre, radius) in self.flat_circles() {
            let on = self.on_circle((centre, radius)).map(|(point, _)| point.name.as_str());
            let circle = (self.name_at(centre), on.collect::<Vec<_>>());
            if !circle.1.is_empty() && !circles.contains(&circle) {
                circles.push(circle);
            }
        }
        circles
    }

    /// What is read, drawn again.
    pub fn picture(&self) -> Picture {
        let page = |v: Vector| [v.x, v.y];
        let chords = self.curves.iter().take(400).flat_map(|curve| {
            let step = if curve.len() > 40 { 8 } else { 1 };
            let kept: Vec<_> = curve.iter().step_by(step).chain(curve.last()).copied().collect();
            kept.windows(2).map(|ends| [ends[0], ends[1]]).collect::<Vec<_>>()
        });
        let dashed =
            self.runs.iter().filter(|&&run| !runs::covers(&self.solid_runs, run, self.near));
        Picture::bare(&Bare {
            points: self.points.iter().map(|point| (point.name.clone(), point.on_page())).collect(),
            segments: self
                .solid_runs
                .iter()
                .copied()
                .chain(chords)
                .map(|ends| ends.map(page))
                .collect(),
            auxiliary: dashed.map(|ends| ends.map(page)).collect(),
            ..Bare::default()
        })
    }
}
