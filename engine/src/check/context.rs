//! One step at a time, for a caller that has its own proofs of the lines before it.

use super::lines::Checker;
use super::{Attempt, Bookmark, Fault, Finding, Options, Problem, Uses, Verdict, faults};
use crate::certificate::{Named, Obligation};
use crate::figure::Figure;
use crate::language::{Action, Block, Expr, FactRef, Line, Solution, Tactic, Word};

/// A problem, and the first lines of a solution taken as given. It depends on those lines alone, so
/// it serves any solution that starts with them.
///
/// The caller keeps track of blocks, so none ends here. What a block supposes is a fact like any
/// other, except that the figures which do not satisfy it are dropped.
#[derive(Clone, Debug)]
pub struct Context {
    problem: Problem,
    findings: Vec<Finding>,
    blind_from: Option<usize>,
}

impl Context {
    /// A context with the problem's hypotheses, and no lines yet.
    pub fn new(problem: Problem) -> Context {
        Context { problem, findings: Vec::new(), blind_from: None }
    }

    /// One for each line so far. A line with a fault has been passed over.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The present figures, with the points constructed so far.
    pub fn figures(&self) -> &[Figure] {
        self.problem.figures()
    }

    /// The place of the first line that no figure satisfies. From there on the search is blind: the
    /// figures guide it, but refute nothing.
    pub fn blind_from(&self) -> Option<usize> {
        self.blind_from
    }

    /// Takes the solution's next line as given. A claim by `sorry` is passed over if a figure
    /// refutes it. Any other is known to hold, so the figures that refute it are dropped.
    #[must_use]
    pub fn take_line(self, solution: &Solution, options: Options) -> Context {
        let (rules, place, blind_from) = (self.problem.rules, self.findings.len(), self.blind_from);
        let line = &solution.lines[place];
        let mut checker = self.checker(solution, Options { explain: false, ..options });
        let outcome = checker.take_line(place, line);
        let Checker { search, mut findings, .. } = checker;
        findings.push(Finding { at: line.at.clone(), span: line.span, outcome });
        let blind_from = blind_from.or(search.is_blind().then_some(place));
        Context { problem: Problem { rules, search }, findings, blind_from }
    }

    /// Aims a tactic at a goal. The attempt has one finding. It assumes the hypotheses, the facts of
    /// the lines that stand, and any conditions, and quantifies the point of a `bound`.
    pub fn step(
        self,
        solution: &Solution,
        goal: &Expr,
        tactic: Tactic,
        options: Options,
    ) -> Attempt {
        let mut checker = self.checker(solution, options);
        let span = solution.statement.goal.span;
        let line = Line { at: "goal".to_owned(), span, action: Action::Close(tactic) };
        let mut outcome = checker.line(checker.findings.len(), &line, goal);
        if outcome.is_ok() && *goal == solution.statement.goal.expr {
            outcome = checker.answer_that_never_occurs().map_or(outcome, Err);
        }
        let mut variables = solution.variables.clone();
        for variable in &mut variables {
            variable.definition.take_if(|definition| definition.word() == Some(Word::Moving));
        }
        let (space, draft) = (solution.statement.space, checker.draft);
        let (assumptions, conclusions) = (draft.assumptions, draft.conclusions);
        Attempt {
            findings: vec![Finding { at: line.at, span, outcome }],
            obligation: Obligation { space, variables, assumptions, conclusions },
            certificate: draft.certificate,
            figures: checker.search.figures().to_vec(),
        }
    }

    fn checker(self, solution: &Solution, options: Options) -> Checker<'_> {
        let start = Bookmark::new(self.problem, solution);
        let mut checker = Checker::new(start, solution, options, &|| false);
        for (place, (line, finding)) in solution.lines.iter().zip(&self.findings).enumerate() {
            let is_fact = matches!(line.action, Action::Have(..) | Action::Block(_));
            if is_fact && finding.outcome.is_ok() {
                let (name, claim) = solution.fact(FactRef::Line(place));
                let named = Named { name: name.to_owned(), claim: claim.clone() };
                checker.draft.assume(FactRef::Line(place), named);
            }
        }
        checker.findings = self.findings;
        checker
    }
}

impl Checker<'_> {
    fn take_line(&mut self, place: usize, line: &Line) -> Result<Uses, Fault> {
        let (origin, goal) = (FactRef::Line(place), &self.solution.statement.goal.expr);
        let (_, claim) = self.solution.fact(origin);
        match &line.action {
            Action::Have(_, tactic) => match self.test(claim, line.span) {
                Ok(()) if self.retraces(place, line) => return Ok(Uses::default()),
                Ok(()) => self.search.pass_over_step(claim),
                Err(fault) if fault.verdict == Verdict::Refuted && *tactic != Tactic::Sorry => {
                    self.search = self.narrowed(claim);
                }
                Err(fault) => return Err(fault),
            },
            Action::Block(Block::Case { .. } | Block::ByContra(_) | Block::Intro(_)) => {
                self.search = self.narrowed(claim);
            }
            Action::Block(Block::Bound(var, _)) => {
                let [_, bound, _] =
                    goal.as_extreme().ok_or_else(|| faults::unfinished(line.span))?;
                self.search = self.moving(*var, claim, &bound.at(&Expr::var(*var)));
            }
            _ => return self.line(place, line, goal),
        }
        self.search.assume(claim, origin);
        Ok(Uses::default())
    }

    /// Proves a line again, since later steps build on the side conditions that its proof settles.
    /// If the proof fails or concedes any, the search is left as it was and the result is false.
    fn retraces(&mut self, place: usize, line: &Line) -> bool {
        let before = self.search.clone();
        let outcome = self.line(place, line, &self.solution.statement.goal.expr);
        let is_proved = outcome.is_ok_and(|uses| uses.conditions.is_empty());
        if !is_proved {
            self.search = before;
        }
        is_proved
    }
}
