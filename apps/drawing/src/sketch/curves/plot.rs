//! Follows the curve of an equation in one point's coordinates.

use geoint_engine::figure::plane::{distance_to_segment, left, partway};
use geoint_engine::figure::vector::Vector;
use geoint_engine::figure::{Figure, Value};
use geoint_engine::language::{Expr, Var, Word};

use crate::flat::clip;

/// The steps across a window, and the lines across it on which branches are looked for.
const STEPS: u32 = 240;
const SCANS: u32 = 30;
const MOST_BRANCHES: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Window {
    pub low: Vector,
    pub high: Vector,
}

impl Window {
    /// A box with a margin of this share of its longer side, and not too narrow.
    pub(super) fn around((low, high): (Vector, Vector), margin: f64) -> Window {
        let size = Some((high - low).largest()).filter(|size| size.is_normal()).unwrap_or(4.0);
        let pad = |side: f64| margin * size + (0.25 * size - 0.5 * side).max(0.0);
        let pad = Vector::new(pad(high.x - low.x), pad(high.y - low.y), 0.0);
        Window { low: low - pad, high: high + pad }
    }

    pub(super) fn size(self) -> f64 {
        (self.high - self.low).largest()
    }

    /// How far inside each side a point is.
    fn insets(self, p: Vector) -> [f64; 4] {
        [p.x - self.low.x, self.high.x - p.x, p.y - self.low.y, self.high.y - p.y]
    }

    fn has(self, point: Vector) -> bool {
        self.insets(point).iter().all(|&inset| inset >= 0.0)
    }

    fn at(self, x: f64, y: f64) -> Vector {
        self.low + Vector::new((self.high.x - self.low.x) * x, (self.high.y - self.low.y) * y, 0.0)
    }

    /// The runs of a path that are inside. A step from outside to outside may leap a pole, and is left out.
    fn clipped(self, path: &[Option<Vector>]) -> Vec<Vec<Vector>> {
        let mut runs: Vec<Vec<Vector>> = Vec::new();
        for pair in path.windows(2) {
            let [Some(a), Some(b)] = *pair else { continue };
            let insets = self.insets(a).into_iter().zip(self.insets(b)).map(Into::into);
            let Some(shares) = clip(insets).filter(|_| self.has(a) || self.has(b)) else {
                continue;
            };
            let [from, to] = [
                if shares[0] == 0.0 { a } else { partway([a, b], shares[0]) },
                if shares[1] == 1.0 { b } else { partway([a, b], shares[1]) },
            ];
            match runs.last_mut().filter(|run| run.last() == Some(&from)) {
                Some(run) => run.push(to),
                None => runs.push(vec![from, to]),
            }
        }
        runs
    }
}

pub(super) struct Equation<'a> {
    sides: &'a [Expr],
    point: Var,
    figure: &'a Figure,
}

impl<'a> Equation<'a> {
    pub(super) fn new(claim: &'a Expr, point: Var, figure: &'a Figure) -> Self {
        Equation { sides: claim.arguments(), point, figure }
    }

    fn value(&self, number: &Expr, at: Vector) -> Option<f64> {
        let value = |var: Var| {
            if var == self.point {
                Value::Point(at.into())
            } else {
                self.figure.values[var.index()]
            }
        };
        match self.figure.value_with(number, &value) {
            Ok(Value::Real(value)) => Some(value),
            _ => None,
        }
    }

    /// Where its own point is, or the origin if it has none in the figure.
    pub(super) fn own(&self) -> Vector {
        self.figure.values.get(self.point.index()).and_then(|own| own.point()).unwrap_or_default()
    }

    fn gap(&self, at: Vector) -> Option<f64> {
        Some(self.value(&self.sides[0], at)? - self.value(&self.sides[1], at)?)
    }

    /// The pieces of the curve in a window. A closed one ends where it starts.
    pub(super) fn branches(&self, window: Window) -> Vec<Vec<Vector>> {
        let mut branches = self.graph(window).unwrap_or_else(|| self.level_set(window));
        branches.truncate(MOST_BRANCHES);
        branches.into_iter().map(|branch| straightened(branch, 1e-7 * window.size())).collect()
    }

    /// Where one coordinate is given in terms of the other.
    fn graph(&self, window: Window) -> Option<Vec<Vec<Vector>>> {
        let (axis, formula) = [0, 1].into_iter().find_map(|side| {
            let (alone, formula) = (&self.sides[side], &self.sides[1 - side]);
            let axis =
                alone.word().filter(|word| matches!(word, Word::Abscissa | Word::Ordinate))?;
            let is_explicit = alone.arguments()[0].word().is_none()
                && formula.variables().iter().filter(|&&var| var == self.point).count()
                    == count(formula, axis == Word::Abscissa);
            is_explicit.then_some((axis, formula))
        })?;
        let point = |step: u32| {
            let share = f64::from(step) / f64::from(STEPS);
            let at = window.at(share, share);
            let value = self.value(formula, at)?;
            Some(if axis == Word::Ordinate {
                Vector { y: value, ..at }
            } else {
                Vector { x: value, ..at }
            })
        };
        Some(window.clipped(&(0..=STEPS).map(point).collect::<Vec<_>>()))
    }

    fn level_set(&self, window: Window) -> Vec<Vec<Vector>> {
        let step = window.size() / f64::from(STEPS);
        let cell = |i: u32| (f64::from(i) + 0.43) / f64::from(SCANS);
        let grid =
            (0..SCANS).flat_map(|i| (1..SCANS).map(move |j| (cell(i), cell(j - 1), cell(j))));
        let edges = grid.flat_map(|(t, a, b)| {
            [[window.at(t, a), window.at(t, b)], [window.at(a, t), window.at(b, t)]]
        });
        let crossed =
            edges.filter(|&[a, b]| self.gap(a).zip(self.gap(b)).is_some_and(|(a, b)| a * b < 0.0));
        let mut branches: Vec<Vec<Vector>> = Vec::new();
        for rough in [self.own()].into_iter().chain(crossed.map(|edge| partway(edge, 0.5))) {
            let Some((seed, _)) = self.settle(rough, step).filter(|seed| window.has(seed.0)) else {
                continue;
            };
            if branches.len() >= MOST_BRANCHES
                || branches.iter().flatten().any(|&p| (p - seed).norm() < 2.0 * step)
            {
                continue;
            }
            let mut path = self.follow(seed, step, window);
            if path.len() < 3 || path.last() != Some(&Some(seed)) {
                path.reverse();
                path.extend(&self.follow(seed, -step, window)[1..]);
            }
            branches.extend(window.clipped(&path));
        }
        branches
    }

    /// The point of the curve near a rough one, and the curve's direction there, by Newton's method.
    fn settle(&self, mut point: Vector, step: f64) -> Option<(Vector, Vector)> {
        let tiny = 1e-4 * step.abs();
        for _ in 0..12 {
            let gap = self.gap(point)?;
            let [x, y] = [0, 1].map(|axis| self.gap(point + Vector::AXES[axis] * tiny));
            let slope = Vector::new(x? - gap, y? - gap, 0.0) * tiny.recip();
            let shift = slope * (gap / slope.dot(slope));
            point = point - shift;
            if shift.norm() < 1e-2 * step.abs() {
                return Some((point, left(slope).unit()));
            }
        }
        None
    }

    /// Walks along the curve until it leaves the window, closes or breaks.
    fn follow(&self, seed: Vector, step: f64, window: Window) -> Vec<Option<Vector>> {
        let (mut path, mut here) = (vec![Some(seed)], self.settle(seed, step));
        while let Some((point, direction)) =
            here.filter(|here| window.has(here.0) && path.len() < 6 * STEPS as usize)
        {
            here = self
                .settle(point + direction * step, step)
                .filter(|next| next.1.dot(direction) > 0.0);
            if path.len() > 3 && (point - seed).norm() < step.abs() {
                path.push(Some(seed));
                break;
            }
            path.extend(here.map(|next| Some(next.0)));
        }
        path
    }
}

/// How often a formula has the ordinate, or else the abscissa, of a named point.
fn count(formula: &Expr, ordinate: bool) -> usize {
    let (axis, mut count) = (if ordinate { Word::Ordinate } else { Word::Abscissa }, 0);
    formula.walk(&mut |e| {
        count += usize::from(e.word() == Some(axis) && e.arguments()[0].word().is_none())
    });
    count
}

/// A straight path is just its ends.
fn straightened(path: Vec<Vector>, near: f64) -> Vec<Vector> {
    let ends = [path[0], path[path.len() - 1]];
    let is_straight = path.iter().all(|&point| distance_to_segment(point, ends) <= near);
    if is_straight { ends.to_vec() } else { path }
}
