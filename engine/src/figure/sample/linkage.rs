//! Moves a figure while its hypotheses keep holding, as when a point is dragged.
//!
//! A [`Mover`] does so here. A [`Linkage`] is the same constraints as plain arithmetic, for a
//! program that knows no geometry, such as the interactive page.

use serde::Serialize;

use super::constraints::Compiler;
use super::search::Search;
use super::solver::{Solver, State};
use super::system::{Demand, System};
use super::tape::{Recorder, Slot};
use crate::figure::{Figure, Value};
use crate::language::{Expr, Statement};

/// The margin first asked of inequalities, which is small so that points stay near their starts.
const ROOM: f64 = 0.05;

/// Finds figures near given values.
pub struct Mover<'a>(Search<'a>);

impl Mover<'_> {
    /// Calls a function with a mover for the figures of a statement.
    pub fn with<T>(statement: &Statement, work: impl FnOnce(&mut Mover) -> T) -> T {
        let (system, tape) = System::new(statement);
        let mut search = Search::new(&system, tape, 0);
        search.straighten = false;
        work(&mut Mover(search))
    }

    /// A figure near these values of the statement's variables, and how ill-shaped it is, which
    /// counts near coincidences too. It may be shifted, but is not turned.
    pub fn settle(&mut self, values: &[Value]) -> Option<(Figure, f64)> {
        let state = state(self.0.system, &mut self.0.solver, values);
        let candidate = self.0.attempt(state, ROOM, true).ok()?;
        Some((candidate.figure, candidate.survey.ugliness))
    }

    /// The arithmetic operations so far, roughly.
    pub fn work(&self) -> usize {
        self.0.solver.work
    }
}

/// A statement's hypotheses and some expressions, as arithmetic on a list of numbers.
///
/// Each number of the list is known by its place. The unknowns are first, and then come the results
/// of the operations, in order.
#[derive(Clone, Debug, Serialize)]
pub struct Linkage {
    /// Their values in the figure.
    pub unknowns: Vec<f64>,
    /// A name, the places of two arguments, and for `constant` its value.
    pub operations: Vec<(&'static str, Slot, Slot, f64)>,
    /// The places that the hypotheses make zero.
    pub equations: Vec<Slot>,
    /// The places that they keep from being negative.
    pub inequalities: Vec<Slot>,
    /// The places of each point's coordinates.
    pub points: Vec<[Slot; 3]>,
    /// The place of each number that was asked for.
    pub numbers: Vec<Slot>,
}

impl Linkage {
    /// Compiles the hypotheses, and these points and numbers. Of each disjunction among the
    /// hypotheses, it keeps the case that holds in the figure.
    pub fn new(statement: &Statement, figure: &Figure, points: &[Expr], numbers: &[Expr]) -> Self {
        let (system, tape) = System::new(statement);
        let State { unknowns, cases, .. } =
            state(&system, &mut Solver::new(&system, tape), &figure.values);
        let claims: Vec<_> = system.facts.iter().map(|fact| fact.claim).collect();
        let recorder = Recorder::new(system.layout.unknowns);
        let mut compiler = Compiler::new(&recorder, &system.layout, &system.units, &claims);
        claims.iter().enumerate().for_each(|(index, claim)| compiler.fact(index, claim));

        let mut taken: Vec<bool> = Vec::new();
        for branch in &compiler.branches {
            let reached = branch.within.is_none_or(|within| taken[within]);
            taken.push(reached && cases[branch.disjunction] == branch.case);
        }
        let slots = |demands: &[Demand]| {
            let rows = compiler.rows.iter().filter(|(_, row)| {
                demands.contains(&row.demand) && row.branch.is_none_or(|branch| taken[branch])
            });
            rows.map(|&(slot, _)| slot).collect()
        };
        let equations = slots(&[Demand::Zero]);
        let inequalities = slots(&[Demand::Positive, Demand::NotNegative, Demand::Room]);
        let length = system.units.length();
        let points =
            points.iter().map(|e| (compiler.point(e) * length).0.map(|x| x.slot)).collect();
        let numbers = numbers.iter().map(|e| compiler.number(e).slot).collect();
        Self {
            unknowns,
            operations: recorder.operations(),
            equations,
            inequalities,
            points,
            numbers,
        }
    }
}

/// The state that has these values, and the cases that suit them best.
fn state(system: &System, solver: &mut Solver, values: &[Value]) -> State {
    let (layout, units) = (&system.layout, &system.units);
    let mut unknowns = vec![0.0; layout.unknowns];
    for (variable, value) in values.iter().enumerate().take(layout.sums.len()) {
        match (value.point(), value, &layout.sums[variable][..]) {
            (Some(point), _, [_]) => {
                layout.place(variable, point * units.length().recip(), &mut unknowns);
            }
            (_, Value::Real(x), [(unknown, _)]) => unknowns[*unknown] = x / units.number(variable),
            _ => {}
        }
    }
    let cases = vec![0; system.cases.len()];
    let mut state = State { unknowns, cases, held: Vec::new(), wish: None };
    for (disjunction, &count) in system.cases.iter().enumerate() {
        let costs = (0..count).map(|case| {
            state.cases[disjunction] = case;
            (solver.cost(&state), case)
        });
        let best = costs.min_by(|a, b| a.0.total_cmp(&b.0));
        state.cases[disjunction] = best.map_or(0, |(_, case)| case);
    }
    state
}
