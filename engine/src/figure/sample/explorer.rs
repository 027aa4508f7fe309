//! Moves about among a statement's figures: to an extreme of some number, or with some coordinates held.
//!
//! Each move disturbs the unknowns of a figure and solves the hypotheses again from there, so it
//! stays on one connected family of figures.

use super::placing::Placing;
use super::search::Search;
use super::solver::{Outcome, Pin, State};
use super::system::System;
use crate::figure::{Figure, Value};
use crate::language::{Expr, Sort, Space, Statement, Var, Word};

/// The most figures from which searches start.
const STARTS: usize = 6;

/// The most rounds of a climb.
const ROUNDS: usize = 500;

/// The longest and the shortest step of a climb, relative to each unknown.
const STEPS: (f64, f64) = (0.15, 1e-9);

/// An unknown beyond this has gone off to infinity.
const FAR: f64 = 1e6;

/// An unknown number, or one coordinate of a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scalar {
    pub var: Var,
    /// Absent for a number.
    pub axis: Option<usize>,
}

impl Scalar {
    /// Those of one variable of a statement.
    pub fn of(statement: &Statement, var: Var) -> Vec<Scalar> {
        let axes: &[_] = match (statement.variables[var.index()].sort, statement.space) {
            (Sort::Point, Space::Plane) => &[Some(0), Some(1)],
            (Sort::Point, Space::Solid) => &[Some(0), Some(1), Some(2)],
            _ => &[None],
        };
        axes.iter().map(|&axis| Scalar { var, axis }).collect()
    }

    /// Those of a statement, the numbers first.
    pub fn all(statement: &Statement) -> Vec<Scalar> {
        let variables = (0..statement.variables.len() as u16).map(Var);
        let mut all = Vec::from_iter(variables.flat_map(|var| Scalar::of(statement, var)));
        all.sort_by_key(|scalar| scalar.axis.is_some());
        all
    }

    pub fn expr(self) -> Expr {
        let (own, [origin, .., upward]) = (Expr::var(self.var), standard_frame());
        match self.axis {
            None => own,
            Some(2) => Expr::apply(Word::Coordinate, [origin, upward, own]),
            Some(axis) => Expr::apply([Word::Abscissa, Word::Ordinate][axis], [own]),
        }
    }

    pub fn value(self, figure: &Figure) -> f64 {
        match figure.values[self.var.index()] {
            Value::Real(value) => value,
            Value::Point(point) => point[self.axis.unwrap_or(0)],
        }
    }

    pub fn set(self, values: &mut [Value], to: f64) {
        match &mut values[self.var.index()] {
            Value::Real(value) => *value = to,
            Value::Point(point) => point[self.axis.unwrap_or(0)] = to,
        }
    }
}

/// The origin of space, and the point at distance 1 along each axis.
pub fn standard_frame() -> [Expr; 4] {
    let point = |on| {
        Expr::apply(Word::PointInSpace, [1, 2, 3].map(|axis| Expr::numeral(u8::from(axis == on))))
    };
    [0, 1, 2, 3].map(point)
}

/// A figure that can be moved from.
#[derive(Clone)]
pub struct Spot {
    state: State,
    pub figure: Figure,
}

pub struct Explorer<'a> {
    search: Search<'a>,
    /// Figures that differ as much as possible, the best-shaped first. They ignore what is held.
    pub starts: Vec<Spot>,
    /// The scalars that every move keeps at a value.
    pub held: Vec<(Scalar, f64)>,
    /// Those that keep a figure with no coordinates of its own in one place.
    placed: Vec<(Scalar, f64)>,
    /// The solver's count of operations at which every move fails.
    pub most_work: usize,
}

/// Runs some work with an explorer of a statement's figures, if it has any.
pub fn explore<T>(
    statement: &Statement,
    work: impl FnOnce(&mut Explorer) -> Option<T>,
) -> Option<T> {
    let (mut system, tape) = System::new(statement);
    // Coordinates are compared between figures, so none may be moved or scaled afterwards.
    (system.units.anchored, system.units.scale_free) = (true, false);
    let mut search = Search::new(&system, tape, 0);
    search.begin(1);
    search.explore(1);
    let mut found = std::mem::take(&mut search.found);
    found.sort_by(|a, b| a.survey.ugliness.total_cmp(&b.survey.ugliness));
    let mut found =
        Vec::from_iter(found.into_iter().map(|c| Spot { state: c.state, figure: c.figure }));
    let mut starts = vec![found.first()?.clone()];
    let apart = |a: &Spot, b: &Spot| -> f64 {
        let pairs = a.state.unknowns.iter().zip(&b.state.unknowns);
        pairs.map(|(x, y)| (libm::tanh(2.0 * x) - libm::tanh(2.0 * y)).abs()).sum()
    };
    while starts.len() < STARTS {
        let nearest = |spot: &Spot| starts.iter().map(|s| apart(s, spot)).fold(f64::MAX, f64::min);
        found.retain(|spot| nearest(spot) > 1e-3);
        let Some(next) = found.iter().max_by(|a, b| nearest(a).total_cmp(&nearest(b))) else {
            break;
        };
        starts.push(next.clone());
    }
    let (held, placed) = Default::default();
    let mut explorer = Explorer { search, starts, held, placed, most_work: usize::MAX };
    if !statement.has_coordinates() && !system.handed {
        explorer.place();
    }
    work(&mut explorer)
}

impl Explorer<'_> {
    /// Moves the starts to one [place](Placing), and keeps every later figure there.
    fn place(&mut self) -> Option<()> {
        let layout = &self.search.system.layout;
        let positions =
            Vec::from_iter(self.starts.iter().map(|s| layout.positions(&s.state.unknowns)));
        let placing = Placing::best(&positions)?;
        let zeros = |(first, &point): (usize, &usize)| {
            let var = Var(layout.points[point] as u16);
            (first..layout.dimensions()).map(move |axis| (Scalar { var, axis: Some(axis) }, 0.0))
        };
        self.placed = placing.0.iter().enumerate().flat_map(zeros).collect();
        for (place, points) in positions.iter().enumerate() {
            let (mut state, motion) = (self.starts[place].state.clone(), placing.motion(points)?);
            layout.transform(&mut state.unknowns, |point| motion(&point));
            self.starts[place] = self.solved(state, &[]).unwrap_or(self.starts[place].clone());
        }
        Some(())
    }

    /// The figure nearest to some unknowns, with each of these scalars at its value.
    fn solved(&mut self, mut state: State, held: &[(Scalar, f64)]) -> Option<Spot> {
        (self.search.solver.work < self.most_work).then_some(())?;
        let System { layout, units, .. } = self.search.system;
        let pin = |&(Scalar { var, axis }, value): &(Scalar, f64)| {
            let unit = if axis.is_some() { units.length() } else { units.number(var.index()) };
            let scale = (value / unit).abs().max(1.0);
            let terms = layout.sums[var.index()].iter();
            let terms = terms.map(|&(first, weight)| (first + axis.unwrap_or(0), weight / scale));
            Pin { terms: terms.collect(), value: value / unit / scale }
        };
        self.search.solver.pins = held.iter().chain(&self.placed).map(pin).collect();
        let outcome = self.search.solver.project(&mut state, &mut self.search.random);
        let Outcome::Solved { error, .. } = outcome else { return None };
        let figure = self.search.tested(&state, error).ok()?;
        Some(Spot { state, figure })
    }

    fn shifted(&mut self, spot: &Spot, shift: &[f64], times: f64) -> Option<Spot> {
        let mut state = spot.state.clone();
        state.unknowns.iter_mut().zip(shift).for_each(|(unknown, by)| *unknown += times * by);
        self.solved(state, &self.held.clone())
    }

    fn direction(&mut self, spot: &Spot) -> Vec<f64> {
        spot.state.unknowns.iter().map(|x| (x.abs() + 0.3) * self.search.random.bell()).collect()
    }

    /// A random figure about `step` away.
    fn near(&mut self, spot: &Spot, step: f64) -> Option<Spot> {
        let direction = self.direction(spot);
        self.shifted(spot, &direction, step)
    }

    /// Those of some scalars that can still vary from a figure.
    pub fn loose(&mut self, spot: &Spot, scalars: &[Scalar]) -> Vec<Scalar> {
        let others = Vec::from_iter((0..8).filter_map(|_| self.near(spot, 0.02)));
        let varies = |scalar: &&Scalar| {
            let own = scalar.value(&spot.figure);
            others
                .iter()
                .any(|other| (scalar.value(&other.figure) - own).abs() > 1e-4 * (1.0 + own.abs()))
        };
        scalars.iter().filter(varies).copied().collect()
    }

    /// Exact figures along a random path from one, which keeps to a moderate size.
    pub fn walk(&mut self, start: &Spot, count: usize) -> Vec<Figure> {
        let size = |spot: &Spot| spot.state.unknowns.iter().fold(1.0, |most, x| x.abs().max(most));
        let (mut spot, mut figures) = (start.clone(), Vec::new());
        let mut direction = self.direction(start);
        for round in 0..4 * count {
            let next =
                self.shifted(&spot, &direction, 0.25).filter(|next| size(next) < 6.0 * size(start));
            if next.is_none() || round % 3 == 0 {
                direction = self.direction(&spot);
            }
            let Some(next) = next else { continue };
            figures.extend(
                (next.figure.error() < 1e-10 * next.figure.size()).then(|| next.figure.clone()),
            );
            spot = next;
            if figures.len() == count {
                break;
            }
        }
        figures
    }

    /// Brings the held scalars to their values little by little, from a figure that may not have them.
    pub fn led(&mut self, start: &Spot) -> Option<Spot> {
        let (mut spot, mut done, mut step) = (start.clone(), 0.0, 1.0_f64);
        for _ in 0..40 {
            let share = (done + step).min(1.0);
            let on_the_way = |&(scalar, value): &(Scalar, f64)| {
                (scalar, value + (1.0 - share) * (scalar.value(&start.figure) - value))
            };
            let held = Vec::from_iter(self.held.iter().map(on_the_way));
            match self.solved(spot.state.clone(), &held) {
                Some(next) if share == 1.0 => return Some(next),
                Some(next) => (spot, done, step) = (next, share, 1.5 * step),
                None if step < 5e-3 => break,
                None => step = (share - done) / 3.0,
            }
        }
        None
    }

    /// A figure that has what is held and passes a test, from the nearest of the starts that gives one.
    pub fn reach(&mut self, is_wanted: &dyn Fn(&Figure) -> bool) -> Option<Spot> {
        let miss = |spot: &Spot| -> f64 {
            self.held.iter().map(|(scalar, value)| (scalar.value(&spot.figure) - value).abs()).sum()
        };
        let mut starts = self.starts.clone();
        starts.sort_by(|a, b| miss(a).total_cmp(&miss(b)));
        starts
            .iter()
            .take(2 * STARTS)
            .find_map(|start| self.led(start).filter(|s| is_wanted(&s.figure)))
    }

    /// Descends to a figure where a cost is least among its neighbours, or as far towards one as it can.
    /// It tries random directions both ways, and now and then goes on the way that it has been going.
    pub fn climb(&mut self, mut best: Spot, cost: &dyn Fn(&Figure) -> f64) -> Spot {
        let (mut least, mut step) = (cost(&best.figure), STEPS.0 / 2.0);
        let mut before = best.state.unknowns.clone();
        let mut improve = |this: &mut Self, best: &mut Spot, shift: &[f64], times| {
            let Some(next) = this.shifted(best, shift, times) else { return false };
            let own = cost(&next.figure);
            let is_better =
                own < least - 4.0 * f64::EPSILON * least.abs().min(f64::MAX) || least.is_nan();
            if is_better {
                (*best, least) = (next, own);
            }
            is_better
        };
        for round in 1..=ROUNDS {
            if step < STEPS.1 || best.state.unknowns.iter().any(|x| x.abs() > FAR) {
                break;
            }
            let direction = self.direction(&best);
            let has_moved =
                [step, -step].into_iter().any(|by| improve(self, &mut best, &direction, by));
            step = (step * if has_moved { 1.3 } else { 0.65 }).min(STEPS.0);
            if round % 4 == 0 {
                let way =
                    Vec::from_iter(best.state.unknowns.iter().zip(&before).map(|(x, y)| x - y));
                let is_short = way.iter().zip(&before).all(|(by, x)| by.abs() < x.abs() + 0.3);
                let times = if is_short { [0.5, 1.0, 1.0].as_slice() } else { &[] };
                times.iter().all(|&times| improve(self, &mut best, &way, times));
                before.clone_from(&best.state.unknowns);
            }
        }
        best
    }
}
