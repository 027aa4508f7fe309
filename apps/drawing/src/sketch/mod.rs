//! What to draw, in terms of the solution's points, so that it holds as they move.

mod body;
mod curves;
mod marks;
mod pen;
mod trace;
mod vectors;

use geoint_engine::figure::plane::{distance_to_segment, partway};
use geoint_engine::figure::vector::Vector;
use geoint_engine::figure::{Figure, Value};
use geoint_engine::language::{Action, Block, Expr, Solution, Space, Var, Word};
use serde::Serialize;

use crate::flat::bounds;
use crate::options::{Bare, Options};
use crate::text::Text;
use pen::Pen;

/// A point, by its place in [`Sketch::places`].
pub(crate) type PlaceId = usize;
/// A radius, by its place in [`Sketch::radii`].
pub(crate) type Radius = usize;

/// The region within an arc that is shaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Shade {
    /// As far as the centre.
    Sector,
    /// As far as the chord.
    Segment,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Part {
    Point {
        at: PlaceId,
        name: String,
        text: Text,
    },
    Segment {
        ends: [PlaceId; 2],
    },
    Circle {
        centre: PlaceId,
        radius: Radius,
    },
    /// Counterclockwise from the first arm of the corner to the last.
    Arc {
        corner: [PlaceId; 3],
        shade: Option<Shade>,
    },
    Region {
        corners: Vec<PlaceId>,
    },
    Sphere {
        centre: PlaceId,
        radius: Radius,
    },
    /// A cone, a cylinder or a frustum, from the centre of its base to its top.
    Round {
        axis: [PlaceId; 2],
        radius: Radius,
        /// The radius of the top. A cone has none.
        top: Option<Radius>,
    },
    /// A circle in space, about the first point of an axis.
    Rim {
        axis: [PlaceId; 2],
        radius: Radius,
    },
    RightAngle {
        corner: [PlaceId; 3],
    },
    Angle {
        corner: [PlaceId; 3],
        arcs: usize,
        is_counterclockwise: bool,
        text: Option<Text>,
    },
    Ticks {
        ends: [PlaceId; 2],
        count: usize,
    },
    Arrows {
        ends: [PlaceId; 2],
        count: usize,
    },
    Length {
        ends: [PlaceId; 2],
        text: Text,
    },
    /// A vector that is lit, from its tail to its tip.
    Arrow {
        ends: [PlaceId; 2],
    },
    /// A coordinate that is lit: the perpendicular from a point to the `x` axis (0) or the `y` axis (1).
    Drop {
        at: PlaceId,
        axis: usize,
    },
    /// The head and name of a frame's axis.
    Head {
        ends: [PlaceId; 2],
        text: Text,
    },
    /// The branches of a curve, in coordinates.
    Curve {
        branches: Vec<Vec<[f64; 2]>>,
        text: Option<Text>,
    },
    /// The axes across a box, from its lowest corner to its highest.
    Axes {
        window: [[f64; 2]; 2],
        names_origin: bool,
    },
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Item {
    #[serde(flatten)]
    pub part: Part,
    /// How many proof lines it takes to appear. What the problem gives takes none.
    pub stage: usize,
}

/// A part of a hypothesis, and the items that show it, if any do.
pub(crate) struct Evidence {
    pub hypothesis: usize,
    pub items: Option<Vec<usize>>,
}

#[derive(Default)]
pub(crate) struct Sketch {
    pub is_solid: bool,
    /// What each node stands for, and where it is.
    pub points: Vec<Expr>,
    pub places: Vec<Vector>,
    pub numbers: Vec<Expr>,
    pub radii: Vec<f64>,
    pub items: Vec<Item>,
    /// The polygons that the statement names.
    pub polygons: Vec<Vec<PlaceId>>,
    /// The convex polygons that hide what is behind them.
    pub faces: Vec<Vec<PlaceId>>,
    /// The face that a solid stands on.
    pub base: Vec<PlaceId>,
    /// The unknown numbers that its curves depend on.
    pub coefficients: Vec<Expr>,
    pub evidence: Vec<Evidence>,
    /// Places this near are the same.
    pub near: f64,
}

impl Sketch {
    /// The points, lines and solids of the whole solution, in a figure that has all its points.
    pub(crate) fn outline(
        solution: &Solution,
        figure: &Figure,
        segments: &[[String; 2]],
    ) -> Sketch {
        let statement = &solution.statement;
        let (low, high) = bounds(figure.values.iter().filter_map(|value| value.point()));
        let near = 1e-7 * (high - low).norm() + 30.0 * figure.error();
        let mut sketch =
            Sketch { is_solid: statement.space == Space::Solid, near, ..Sketch::default() };

        // The point that moves in a least or greatest value is the problem's own.
        let moving = solution.lines.iter().find_map(|line| match line.action {
            Action::Block(Block::Bound(var, _)) => Some(var),
            _ => None,
        });
        let goal = &statement.goal.expr;
        let goal = moving.map_or(goal.clone(), |var| goal.at(&Expr::var(var)));
        let claims: Vec<_> =
            statement.hypotheses.iter().map(|h| &h.claim.expr).chain([&goal]).collect();

        let mut pen = Pen::new(&mut sketch, solution, figure);
        (0..statement.variables.len() as u16).map(Var).chain(moving).for_each(|var| pen.name(var));
        claims.iter().for_each(|claim| pen.survey(claim));
        claims.iter().for_each(|claim| pen.trace(claim));
        let named = |name: &String| {
            let place = statement.variables.iter().position(|point| point.name == *name)?;
            Some(Expr::var(Var(place as u16)))
        };
        for [a, b] in segments.iter().filter_map(|[a, b]| Some([named(a)?, named(b)?])) {
            pen.join(&[&a, &b]);
        }
        pen.keep(0);
        if pen.sketch.is_solid {
            body::complete(&mut pen, &claims);
        }
        for (place, line) in solution.lines.iter().enumerate() {
            let is_frame = matches!(&line.action, Action::Let(e) if e.word() == Some(Word::Frame));
            if is_frame || matches!(line.action, Action::Construct(_) | Action::Connect(..)) {
                pen.line(place);
                pen.keep(place + 1);
            }
        }
        sketch
    }

    /// The outline, with marks, values and curves.
    pub(crate) fn of(solution: &Solution, figure: &Figure, options: &Options) -> Sketch {
        let mut sketch = Sketch::outline(solution, figure, &options.segments);
        let mut pen = Pen::new(&mut sketch, solution, figure);
        let plotted = curves::plot(&mut pen, options.values);
        marks::mark(&mut pen, options.values, &plotted);
        sketch
    }

    /// What the line at this place speaks of, or past the last line the goal.
    pub(crate) fn lit(&mut self, solution: &Solution, figure: &Figure, place: usize) -> Vec<Part> {
        let mut pen = Pen::new(self, solution, figure);
        pen.is_lighting = true;
        pen.line(place);
        let mut parts = Vec::new();
        for part in pen.parts {
            if !parts.contains(&part) {
                parts.push(part);
            }
        }
        parts
    }

    pub(crate) fn bare(bare: &Bare) -> Sketch {
        let mut sketch = Sketch::default();
        let node = |sketch: &mut Sketch, [x, y]: [f64; 2]| {
            let place = Some(Vector::new(x, y, 0.0)).filter(|place| place.is_finite())?;
            sketch.places.push(place);
            Some(sketch.places.len() - 1)
        };
        for (name, place) in &bare.points {
            if let Some(at) = node(&mut sketch, *place) {
                sketch.add(Part::Point { at, name: name.clone(), text: Text::name(name) }, 0);
            }
        }
        for (stage, segments) in [&bare.segments, &bare.auxiliary].into_iter().enumerate() {
            for ends in segments {
                if let [Some(a), Some(b)] = ends.map(|end| node(&mut sketch, end)) {
                    sketch.add(Part::Segment { ends: [a, b] }, stage);
                }
            }
        }
        for &(centre, radius) in
            bare.circles.iter().filter(|circle| (circle.1 * circle.1).is_normal())
        {
            if let Some(centre) = node(&mut sketch, centre) {
                sketch.radii.push(radius.abs());
                sketch.add(Part::Circle { centre, radius: sketch.radii.len() - 1 }, 0);
            }
        }
        let (low, high) = bounds(sketch.places.iter().copied());
        Sketch { near: 1e-6 * (high - low).norm(), ..sketch }
    }

    fn add(&mut self, part: Part, stage: usize) -> usize {
        self.items.push(Item { part, stage });
        self.items.len() - 1
    }

    /// The node of a point, if it exists.
    fn node(&mut self, point: &Expr, figure: &Figure) -> Option<PlaceId> {
        self.points.iter().position(|known| known == point).or_else(|| {
            self.places.push(figure.value(point).ok()?.point()?);
            self.points.push(point.clone());
            Some(self.points.len() - 1)
        })
    }

    fn radius(&mut self, number: &Expr, figure: &Figure) -> Option<Radius> {
        self.numbers.iter().position(|known| known == number).or_else(|| {
            let Ok(Value::Real(value)) = figure.value(number) else { return None };
            self.radii.push((value > self.near).then_some(value)?);
            self.numbers.push(number.clone());
            Some(self.numbers.len() - 1)
        })
    }

    pub(crate) fn at<const N: usize>(&self, nodes: [PlaceId; N]) -> [Vector; N] {
        nodes.map(|node| self.places[node])
    }

    /// The items that have appeared after this many proof lines.
    pub(crate) fn until(&self, stage: usize) -> impl Iterator<Item = &Part> {
        self.items.iter().filter(move |item| item.stage <= stage).map(|item| &item.part)
    }

    pub(crate) fn named(&self, stage: usize) -> impl Iterator<Item = PlaceId> {
        self.until(stage).filter_map(|part| match part {
            Part::Point { at, .. } => Some(*at),
            _ => None,
        })
    }

    pub(crate) fn segments(&self, stage: usize) -> impl Iterator<Item = [Vector; 2]> {
        self.until(stage).filter_map(|part| match part {
            Part::Segment { ends } => Some(self.at(*ends)),
            _ => None,
        })
    }

    /// The direction in which a solid stands.
    pub(crate) fn upwards(&self) -> Vector {
        let axis = self.until(0).find_map(|part| match part {
            Part::Round { axis, .. } => Some(self.at(*axis)),
            // A sphere's section may lie at any slant, and its centre has no name.
            Part::Rim { axis, .. } if self.named(0).any(|node| node == axis[0]) => {
                Some(self.at(*axis))
            }
            _ => None,
        });
        match (axis, &self.base[..]) {
            (Some([centre, top]), _) => (top - centre).unit(),
            (None, &[a, b, c, ..]) => {
                let [a, b, c] = self.at([a, b, c]);
                let normal = (b - a).cross(c - a).unit();
                let rise: f64 = self.named(0).map(|node| normal.dot(self.places[node] - a)).sum();
                normal * if rise < -self.near { -1.0 } else { 1.0 }
            }
            _ => Vector::AXES[2],
        }
    }

    /// Whether the problem's own segments cover this one.
    fn is_drawn(&self, ends: [Vector; 2]) -> bool {
        let covered = |point| self.segments(0).any(|s| distance_to_segment(point, s) <= self.near);
        [0.07, 0.47, 0.93].into_iter().all(|share| covered(partway(ends, share)))
    }

    /// Whether a point that has appeared by this stage lies inside a segment.
    pub(crate) fn is_divided(&self, ends: [Vector; 2], stage: usize) -> bool {
        self.named(stage).map(|node| self.places[node]).any(|point| {
            distance_to_segment(point, ends) <= self.near
                && ends.iter().all(|&end| (end - point).norm() > self.near)
        })
    }
}
