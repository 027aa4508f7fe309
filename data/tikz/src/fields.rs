//! What a problem's picture, and its solution's, give to its record.

use geoint_engine::figure::sample;
use geoint_engine::language::{Action, Space, Statement};
use geoint_engine::syntax::parse_proof;
use serde_json::{Map, Value, json};

use crate::{Basis, Difference, Reading};

/// The pictures of one problem.
pub struct Pictures {
    /// The problem's own picture.
    pub problem: Reading,
    /// The solution's picture, and what it adds to the problem's.
    pub solution: Option<(Reading, Difference)>,
    /// Whether the problem is in space, and its picture has only two coordinates.
    is_projected: bool,
}

/// Why some lines are no constructions for a statement.
fn misfits(statement: &Statement, lines: &str) -> Vec<String> {
    let solution = parse_proof(statement, lines);
    let invalid = solution.lines.iter().filter_map(|line| match &line.action {
        Action::Invalid(fault) => {
            Some(format!("a construction does not fit the statement: {}", fault.message))
        }
        _ => None,
    });
    let mut misfits: Vec<_> = invalid.collect();
    let points = &solution.variables[statement.variables.len()..];
    if misfits.is_empty() && !points.is_empty() {
        // Two lines of space may cross on the page alone.
        let mut figure = sample(&statement.unanswered(), None).into_iter().next();
        misfits.extend(points.iter().filter_map(|point| {
            let missing = figure.as_mut()?.construct(point.definition.as_ref()?).err()?;
            Some(format!("`{}` is not in the statement's figure: {}", point.name, missing.why))
        }));
    }
    misfits
}

impl Pictures {
    /// A statement gives the spelling of names and the space, and tests the constructions.
    pub fn new(
        mut problem: Reading,
        solution: Option<Reading>,
        statement: Option<&Statement>,
    ) -> Self {
        let variables = statement.iter().flat_map(|statement| &statement.variables);
        let names: Vec<_> = variables.map(|variable| variable.name.as_str()).collect();
        let space = statement.map(|statement| statement.space);
        problem.spell_like(&names);
        let solution = solution.map(|mut solution| {
            solution.spell_like(&names);
            let mut difference = Difference::between(&problem, &solution, space);
            let lines = difference.to_string();
            difference.faults.extend(statement.iter().flat_map(|s| misfits(s, &lines)));
            (solution, difference)
        });
        Pictures {
            is_projected: space == Some(Space::Solid) && !problem.is_solid,
            problem,
            solution,
        }
    }

    /// `figure`, `segments` and `constructions`, as far as they are known. Constructions that may
    /// lack something would be a wrong reference, so they are `partial_constructions`.
    pub fn fields(&self) -> Map<String, Value> {
        let mut fields = Map::new();
        let mut add = |name: &str, value| fields.insert(name.to_owned(), value);
        if let Some(panel) = self.problem.panel {
            add("panel", json!(panel));
        }
        if !self.problem.points.is_empty() {
            if !self.is_projected {
                add("figure", self.problem.figure().into());
            }
            add("segments", json!(self.problem.segments()));
        }
        if let Some((solution, difference)) = &self.solution {
            let is_read = self.problem.faults.is_empty() && solution.faults.is_empty();
            let is_whole = is_read && difference.faults.is_empty();
            let name = if is_whole { "constructions" } else { "partial_constructions" };
            add(name, difference.to_string().into());
            if !difference.unexplained.is_empty() {
                add("unexplained_points", json!(difference.unexplained));
            }
        }
        fields
    }

    /// The constructions, with a comment on each that the source does not give.
    pub fn commented(&self) -> Option<String> {
        let (_, difference) = self.solution.as_ref()?;
        let mut comments = difference.points.iter().map(|point| match point.basis {
            Basis::Source => "",
            Basis::Coordinates => "  -- from its place",
            Basis::Line => "  -- another point of the same line",
        });
        let lines = difference.to_string();
        Some(lines.lines().flat_map(|line| [line, comments.next().unwrap_or(""), "\n"]).collect())
    }
}
