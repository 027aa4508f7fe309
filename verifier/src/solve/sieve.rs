//! Lets through the solutions that the kernel accepts, whoever found their points.

use std::collections::BTreeSet;

use geoint_engine::check::{Ground, Options, Problem, Steps, Verdict};
use geoint_engine::language::{Expr, Solution, Word};
use geoint_engine::solve::{Answer, End, Found, Solver};
use geoint_engine::syntax::{parse_number, parse_problem, parse_proof};

use super::Error;
use super::proposals::{self, Proposal, Proposer};
use crate::chat::Exchange;
use crate::check::{Checker, Report};
use crate::record::Record;

/// The most sets of constructions that are listed.
const MOST_LISTED: usize = 50;

const OPTIONS: Options = Options { steps: Steps::Any, step_depth: 1, explain: false };

/// The new points of a solution, whatever their names and order.
fn new_points(found: &Found) -> BTreeSet<&str> {
    found.constructions.iter().filter_map(|line| Some(line.split_once(":=")?.1)).collect()
}

/// A solution that the kernel has accepted.
pub(super) struct Taken {
    pub found: Found,
    pub report: Report,
    pub proposed_by: Option<String>,
}

/// Checks what is found against the record's own statement, and keeps what stands.
pub(super) struct Sieve<'a> {
    pub checker: &'a Checker,
    pub text: &'a str,
    pub problem: &'a Problem,
    pub all: bool,
    pub taken: Vec<Taken>,
}

impl Sieve<'_> {
    fn solution(&self, found: &Found) -> Option<Solution> {
        // The answers go through their text too, so that what is printed is what was checked.
        let read = |Answer { expr, .. }: &Answer| match expr.variables().is_empty() {
            true => parse_number(&expr.display(&[]).to_string()),
            false => Ok(expr.clone()),
        };
        let answers: Result<Vec<Expr>, _> = found.answers.iter().map(read).collect();
        let statement = answers.and_then(|answers| parse_problem(self.text, &answers)).ok()?;
        Some(parse_proof(&statement, &[&found.constructions[..], &found.steps].concat().join("\n")))
    }

    fn check(&self, found: &Found) -> Result<Option<Report>, Error> {
        let Some(solution) = self.solution(found) else { return Ok(None) };
        let report =
            self.checker.judge(&solution, self.problem.clone().attempt(&solution, OPTIONS))?;
        Ok((report.verdict >= Verdict::Conditional).then_some(report))
    }

    /// Keeps a checked solution, with its last step spelt out if that is checked as well.
    fn take(&mut self, taken: Taken) -> Result<(), Error> {
        let longer = self.spelt_out(&taken.found);
        let report = longer.as_ref().map(|longer| self.check(longer)).transpose()?.flatten();
        self.taken.push(match longer.zip(report.filter(|r| r.verdict >= taken.report.verdict)) {
            Some((found, report)) => Taken { found, report, ..taken },
            None => taken,
        });
        Ok(())
    }

    /// The solution with a line for each routine fact that its last step leaves a reader to find, such
    /// as an angle sum. Without them it would not count as worked.
    fn spelt_out(&self, found: &Found) -> Option<Found> {
        let solution = self.solution(found)?;
        let (_, argument) = self.problem.clone().argue(&solution, OPTIONS, None);
        let last = solution.lines.len().checked_sub(1);
        let left = Vec::from_iter(argument.reasons.iter().filter(|reason| reason.line == last));
        let is_taken = |name: &String| {
            solution.lines.iter().any(|line| line.at == *name)
                || solution.variables.iter().any(|variable| variable.name == *name)
                || solution.statement.hypotheses.iter().any(|given| given.name == *name)
        };
        let names = (1..).map(|n| format!("step{n}")).filter(|name| !is_taken(name));
        // A formula in a frame's components is the checker's working, and no line for a reader.
        let is_working =
            |claim: &Expr| claim.has(|word| matches!(word, Word::Frame | Word::Component));
        let routine = (left.iter()).filter(|reason| {
            matches!(reason.ground, Ground::Routine(_)) && !is_working(&reason.claim)
        });
        let closing = found.steps.last()?;
        let margin = &closing[..closing.len() - closing.trim_start().len()];
        let lines = routine.zip(names).map(|(reason, name)| {
            format!("{margin}have {name} : {} := by geo", reason.claim.display(&solution.variables))
        });
        let (mut longer, end) = (found.clone(), found.steps.len().checked_sub(1)?);
        longer.steps.splice(end..end, lines);
        (left.len() > 1 && longer.steps.len() > found.steps.len()).then_some(longer)
    }

    fn is_new(&self, found: &Found) -> bool {
        self.taken.iter().all(|other| new_points(&other.found) != new_points(found))
    }

    /// Whether no further solution is wanted.
    pub(super) fn is_full(&self) -> bool {
        let is_last = |last: &Taken| !self.all || new_points(&last.found).is_empty();
        self.taken.last().is_some_and(is_last) || self.taken.len() == MOST_LISTED
    }

    /// Runs a search until no further solution is wanted.
    pub(super) fn sift(&mut self, solver: &Solver) -> Result<End, Error> {
        until(solver, |found| {
            if let Some(report) = if self.is_new(&found) { self.check(&found)? } else { None } {
                self.take(Taken { found, report, proposed_by: None })?;
            }
            Ok(self.is_full())
        })
    }

    /// Takes a solution that was found with a model's points, less each that it can do without.
    fn adopt(&mut self, mut found: Found, points: &[String], model: &str) -> Result<bool, Error> {
        found.constructions.splice(..0, points.iter().cloned());
        let Some(mut report) = self.check(&found)? else { return Ok(false) };
        for place in (0..points.len()).rev() {
            let mut fewer = found.clone();
            fewer.constructions.remove(place);
            // The search failed with no point. Steps that name none have one written inside them.
            if new_points(&fewer).is_empty() {
                break;
            }
            if let Some(other) = self.check(&fewer)?.filter(|r| r.verdict >= report.verdict) {
                (found, report) = (fewer, other);
            }
        }
        if self.is_new(&found) {
            self.take(Taken { found, report, proposed_by: Some(model.to_owned()) })?;
        }
        Ok(true)
    }

    /// Asks a model for points, and gives each proposal a search like `plain`.
    pub(super) fn consult(
        &mut self,
        model: Proposer,
        record: &Record,
        plain: &Solver,
    ) -> Result<(), Error> {
        let mut request = proposals::request(record);
        for _ in 0..model.rounds {
            if self.is_full() || (plain.out_of_time)() {
                break;
            }
            let reply = (model.respond)(&request).map_err(Error::Model)?;
            let proposal = Proposal::read(&reply, plain.statement, self.problem);
            let mut outcome = "";
            if let Some(problem) = &proposal.problem() {
                let solver = Solver { statement: &proposal.statement, problem, ..*plain };
                outcome = match until(&solver, |f| self.adopt(f, &proposal.lines, model.name))? {
                    End::Solved => "Those points give a proof, and another is wanted.\n",
                    _ => "No proof was found with those points.\n",
                };
            }
            let feedback = outcome.to_owned() + &proposal.feedback();
            request.exchanges.push(Exchange { reply, feedback });
        }
        Ok(())
    }
}

/// Runs a search until `take` is content, or fails.
fn until(
    solver: &Solver,
    mut take: impl FnMut(Found) -> Result<bool, Error>,
) -> Result<End, Error> {
    let mut last = Ok(false);
    let end = solver.run(&mut |found| {
        last = take(found);
        !matches!(last, Ok(false))
    });
    last.map(|_| end)
}
