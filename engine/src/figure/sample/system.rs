//! A statement's hypotheses as equations and inequalities in the solver's unknowns.

use super::constraints::Compiler;
use super::layout::Layout;
use super::tape::{Recorder, Tape};
use super::units::Units;
use super::wishes::wishes;
use crate::language::{Expr, Kind, Statement, Word};

/// The constraint on a row's value. Rows are scaled to be about 1 at most in a well-shaped figure.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Demand {
    Zero,
    Positive,
    NotNegative,
    /// It is zero only in a degenerate figure, so the solver prefers to keep it away from zero.
    Room,
}

/// One way to satisfy a disjunction.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub disjunction: usize,
    pub case: usize,
    /// The branch that the disjunction lies in.
    pub within: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Row {
    pub demand: Demand,
    /// The branch that it applies in, or `None` if it always applies.
    pub branch: Option<usize>,
    /// The fact that it comes from. The wishes are numbered after the facts.
    pub fact: usize,
}

/// A conjunct of a hypothesis.
pub(super) struct Fact<'s> {
    pub claim: &'s Expr,
    pub variables: Vec<usize>,
}

pub(super) struct System<'s> {
    pub statement: &'s Statement,
    pub facts: Vec<Fact<'s>>,
    /// Claims that apply only when asked for.
    pub wishes: Vec<Expr>,
    pub layout: Layout,
    pub units: Units,
    /// Whether the statement can hold in a figure and fail in its mirror image.
    pub handed: bool,
    /// A row for each output of the tape.
    pub rows: Vec<Row>,
    /// A branch comes after the one that it lies in.
    pub branches: Vec<Branch>,
    /// The number of cases of each disjunction.
    pub cases: Vec<usize>,
    /// For each variable, the other points that share a fact with it.
    pub neighbours: Vec<Vec<usize>>,
}

impl<'s> System<'s> {
    pub fn new(statement: &'s Statement) -> (Self, Tape) {
        let mut claims = Vec::new();
        for hypothesis in &statement.hypotheses {
            conjuncts(&hypothesis.claim.expr, &mut claims);
        }
        let (layout, units) = (Layout::new(statement, &claims), Units::of(statement));
        let recorder = Recorder::new(layout.unknowns);
        let mut compiler = Compiler::new(&recorder, &layout, &units, &claims);
        let wishes = wishes(statement, &claims);
        for (index, claim) in claims.iter().copied().chain(&wishes).enumerate() {
            compiler.fact(index, claim);
        }
        let Compiler { rows, branches, cases, .. } = compiler;
        let tape = recorder.finish(rows.iter().map(|&(slot, _)| slot));
        let rows = rows.into_iter().map(|(_, row)| row).collect();

        let fact = |claim| Fact { claim, variables: variables(claim) };
        let facts: Vec<_> = claims.into_iter().map(fact).collect();
        let mut neighbours = vec![Vec::new(); statement.variables.len()];
        for Fact { variables, .. } in &facts {
            for &point in variables.iter().filter(|v| layout.points.binary_search(v).is_ok()) {
                for &other in variables.iter().filter(|&&other| other != point) {
                    if !neighbours[other].contains(&point) {
                        neighbours[other].push(point);
                    }
                }
            }
        }
        let system = Self {
            handed: is_handed(statement),
            statement,
            facts,
            wishes,
            layout,
            units,
            rows,
            branches,
            cases,
            neighbours,
        };
        (system, tape)
    }
}

fn conjuncts<'s>(claim: &'s Expr, found: &mut Vec<&'s Expr>) {
    match claim.word() {
        Some(Word::And) => claim.arguments().iter().for_each(|part| conjuncts(part, found)),
        _ => found.push(claim),
    }
}

/// The variables of an expression, each once.
pub(super) fn variables(e: &Expr) -> Vec<usize> {
    let mut found = Vec::new();
    e.walk(&mut |part| match part.kind() {
        Kind::Var(var) if !found.contains(&var.index()) => found.push(var.index()),
        _ => {}
    });
    found
}

fn is_handed(statement: &Statement) -> bool {
    let mut handed = false;
    for claim in statement.hypotheses.iter().map(|h| &h.claim).chain([&statement.goal]) {
        claim.expr.walk(&mut |e| {
            handed |= matches!(
                e.word(),
                Some(Word::DirectedAngle | Word::Inclination | Word::Rotate | Word::Sweep)
            )
        });
    }
    handed
}
