//! The verdict of each line, assuming those before it.

use super::blocks::Ending;
use super::completion::Mending;
use super::{Attempt, Bookmark, Fault, Finding, Options, Steps, Uses, Verdict, faults};
use crate::certificate::{Named, Obligation};
use crate::deduce::{Allowed, Conditions, Draft, Search, Stop, Theorems, WIDTH};
use crate::diagnostic::Span;
use crate::figure::Truth;
use crate::language::{Action, Claim, Expr, FactRef, Line, Solution, Sort, Tactic, Var, Word};
use crate::rules::Rules;

/// The most faulty lines for which the search goes on to look for what is missing.
const MOST_EXPLAINED: usize = 10;

/// A check of one solution that is under way.
pub struct Checker<'a> {
    rules: &'static Rules,
    pub(super) solution: &'a Solution,
    pub(super) options: Options,
    /// Once this holds, nothing more is searched for.
    abandoned: &'a dyn Fn() -> bool,
    pub(super) search: Search,
    /// A search that reads the first figure alone, for lines whose proof depends on the
    /// configuration though their truth does not. The number is how many lines it has been given.
    fallback: Option<(Search, usize)>,
    pub(super) draft: Draft,
    pub(super) findings: Vec<Finding>,
    /// Present where a proof is completed, and not checked as it is written.
    pub(super) mending: Option<Mending<'a>>,
}

/// Whether a claim is an inequality, an order, a side or a non-degeneracy. Reading the figure for
/// such a goal would beg the question.
fn is_like_side_condition(claim: &Expr) -> bool {
    use Word::*;
    match claim.word() {
        Some(And | Or | Exists) => claim.arguments().iter().any(is_like_side_condition),
        word => matches!(
            word,
            Some(
                Lt | Le
                    | Forall
                    | ForallNumber
                    | OnSegment
                    | OnRay
                    | Not
                    | Between
                    | Triangle
                    | Convex
                    | SameTurn
                    | SameSide
                    | OppositeSides
                    | SameSideOfPlane
                    | OppositeSidesOfPlane
            )
        ),
    }
}

/// Whether a line *stands*, so that later lines may assume it: it is proved or unproved, but not
/// refuted or invalid.
fn stands(finding: &Finding) -> bool {
    finding.outcome.as_ref().err().is_none_or(|fault| fault.verdict == Verdict::Unproved)
}

impl<'a> Checker<'a> {
    pub fn new(
        from: Bookmark,
        solution: &'a Solution,
        options: Options,
        abandoned: &'a dyn Fn() -> bool,
    ) -> Self {
        let Bookmark { rules, search, fallback, draft, findings } = from;
        Checker {
            rules,
            solution,
            options,
            abandoned,
            search,
            fallback,
            draft,
            findings,
            mending: None,
        }
    }

    pub fn pause(self) -> Bookmark {
        let Checker { rules, search, fallback, draft, findings, .. } = self;
        Bookmark { rules, search, fallback, draft, findings }
    }

    pub fn run(mut self) -> Attempt {
        self.finish();
        self.into_attempt()
    }

    /// Judges the remaining lines, and gives the certificate's step for the goal if it has one.
    pub(super) fn finish(&mut self) -> Option<usize> {
        let Solution { statement, lines, .. } = self.solution;
        let Claim { expr: goal, span } = &statement.goal;
        let ending = self.block(self.findings.len()..lines.len(), goal);
        let fault = match ending {
            Ending::Proved(_) | Ending::Failed => self.answer_that_never_occurs(),
            Ending::Unfinished => Some(self.unfinished(goal, *span)),
        };
        let finding = |fault| Finding { at: "goal".to_owned(), span: *span, outcome: Err(fault) };
        self.findings.extend(fault.map(finding));
        // Whatever the blocks did, nothing is proved unless the kernel is asked for the goal.
        if self.unproved() == 0 && self.draft.conclusions.last().is_none_or(|c| c.claim != *goal) {
            self.findings.push(finding(faults::unfinished(*span)));
        }
        match ending {
            Ending::Proved(step) if self.findings.len() == lines.len() => Some(step),
            _ => None,
        }
    }

    pub(super) fn into_attempt(self) -> Attempt {
        let Draft { assumptions, conclusions, certificate, .. } = self.draft;
        let (space, variables) = (self.solution.statement.space, self.solution.variables.clone());
        let obligation = Obligation { space, variables, assumptions, conclusions };
        Attempt {
            findings: self.findings,
            obligation,
            certificate,
            figures: self.search.figures().to_vec(),
        }
    }

    pub(super) fn line(&mut self, place: usize, line: &Line, goal: &Expr) -> Result<Uses, Fault> {
        match &line.action {
            Action::Invalid(diagnostic) => Err(faults::fault(Verdict::Invalid, diagnostic.clone())),
            Action::Block(_) => Err(faults::unfinished(line.span)),
            Action::Let(value) => self.name(value, line.span),
            Action::Construct(var) => match self.search.construct(*var, self.definition(*var)) {
                Ok(()) => Ok(Uses::default()),
                Err(_) if self.search.is_blind() => Ok(Uses::default()),
                Err((why, figure)) => Err(faults::undefined(
                    self.solution,
                    line.span,
                    &why,
                    &self.search.figures()[figure],
                )),
            },
            Action::Connect(a, b) => {
                self.name(&Expr::apply(Word::Dist, [a.clone(), b.clone()]), line.span)
            }
            Action::Have(claim, tactic) => self.claim(place, line, claim, tactic),
            Action::Close(tactic) => {
                let goal = Claim { expr: goal.clone(), span: line.span };
                self.claim(place, line, &goal, tactic)
            }
        }
    }

    /// Takes notice of a point, a number or an object, if it exists in every figure.
    pub(super) fn name(&mut self, value: &Expr, span: Span) -> Result<Uses, Fault> {
        let is_object = |word: Word| matches!(word.sort(), Sort::Line | Sort::Plane | Sort::Circle);
        let parts = match value.word().is_some_and(is_object) {
            true => value.arguments(),
            false => std::slice::from_ref(value),
        };
        for figure in self.search.figures().iter().filter(|_| !self.search.is_blind()) {
            (parts.iter().try_for_each(|part| figure.value(part).map(drop)))
                .map_err(|why| faults::undefined(self.solution, span, &why, figure))?;
        }
        self.search.mention(value);
        Ok(Uses::default())
    }

    /// The fault of a goal that no line proves.
    pub(super) fn unfinished(&self, goal: &Expr, span: Span) -> Fault {
        self.test(goal, span).err().unwrap_or_else(|| faults::unfinished(span))
    }

    fn definition(&self, var: Var) -> &'a Expr {
        self.solution.variables[var.index()]
            .definition
            .as_ref()
            .expect("a constructed point has a definition")
    }

    /// Whether a claim exists and is true in every figure.
    pub(super) fn test(&self, claim: &Expr, span: Span) -> Result<(), Fault> {
        let mut refutation = None;
        for figure in self.search.figures().iter().filter(|_| !self.search.is_blind()) {
            match figure.truth(claim) {
                Err(why) => return Err(faults::undefined(self.solution, span, &why, figure)),
                Ok(Truth::Fails) => refutation = refutation.or(Some(figure)),
                Ok(_) => {}
            }
        }
        refutation.map_or(Ok(()), |figure| {
            Err(faults::refuted(self.solution, claim, span, figure, self.search.figures()))
        })
    }

    pub(super) fn claim(
        &mut self,
        place: usize,
        line: &Line,
        claim: &Claim,
        tactic: &Tactic,
    ) -> Result<Uses, Fault> {
        if let Some([forward, converse]) = claim.expr.as_both_ways() {
            return self.both_ways(place, line, claim, tactic, [forward, converse]);
        }
        let families = self.families(tactic);
        if self.mending.is_none() {
            families.as_ref().map_err(Fault::clone)?;
        }
        self.test(&claim.expr, claim.span)?;
        self.search.budget().begin_line();
        let origin = FactRef::Line(place);
        let first = self.draft.certificate.steps.len();
        let outcome = match self.mending {
            None => families.and_then(|names| self.justify(place, claim, tactic, &names)),
            Some(_) => self.mend(place, claim, tactic, families),
        };
        self.draft.made.push((place, first..self.draft.certificate.steps.len()));
        if outcome.is_err() && self.mending.is_some() {
            self.draft.disown(origin);
            return outcome;
        }
        // A goal with a quantifier has not been tested, and may be false.
        if outcome.is_err() && !claim.expr.has(Word::is_binding) {
            self.draft.assume(origin, self.named(place, claim));
        }
        if matches!(line.action, Action::Have(..)) && !self.search.budget().is_exhausted() {
            self.search.assume(&claim.expr, origin);
        }
        outcome
    }

    /// The families of the theorems that a tactic names, each once.
    fn families(&self, tactic: &Tactic) -> Result<Vec<&'static str>, Fault> {
        let mut families = Vec::new();
        for (name, span) in tactic.theorems() {
            let family = (self.rules.family(name))
                .ok_or_else(|| faults::unknown_theorem(self.rules, name, *span))?;
            families.extend((!families.contains(&family)).then_some(family));
        }
        Ok(families)
    }

    /// The name and claim of the line at a place.
    pub(super) fn named(&self, place: usize, claim: &Claim) -> Named {
        let name = self.solution.lines.get(place).map_or("goal", |line| &line.at);
        Named { name: name.to_owned(), claim: claim.expr.clone() }
    }

    /// Proves a claim by its tactic, which names these families.
    pub(super) fn justify(
        &mut self,
        place: usize,
        claim: &Claim,
        tactic: &Tactic,
        families: &[&str],
    ) -> Result<Uses, Fault> {
        let span = self.solution.lines.get(place).map_or(claim.span, |line| line.span);
        let named = self.named(place, claim);
        let must_name = self.options.steps == Steps::Named;
        let is_routine = *tactic == Tactic::Routine;
        if is_routine && let Some(uses) = self.excluded_middle(place, &named) {
            return Ok(uses);
        }
        match tactic {
            _ if (self.abandoned)() => Err(faults::admitted(span)),
            Tactic::Sorry => Err(faults::admitted(span)),
            Tactic::Missing => Err(faults::unfinished(span)),
            Tactic::Exact(fact) => {
                let (name, known) = self.solution.fact(*fact);
                if !self.search.same_claim(known, &claim.expr) {
                    return Err(faults::inexact(self.solution, span, name, known));
                }
                let uses = self.draft.repeat(FactRef::Line(place), named, *fact);
                uses.ok_or_else(|| faults::does_not_stand(span, name))
            }
            _ if claim.expr.has(Word::is_binding) => Err(faults::needs_block(claim)),
            _ if must_name && families.len() > WIDTH => Err(faults::too_many_names(span)),
            _ if self.search.budget().is_exhausted() => Err(faults::out_of_work(claim)),
            Tactic::Geo | Tactic::GeoWith { .. } | Tactic::Routine => {
                let allowed = match families {
                    [] if must_name || is_routine => {
                        Allowed { depth: 0, ..self.allowed(place, Theorems::Any) }
                    }
                    [] => self.allowed(place, Theorems::Any),
                    _ => self.allowed(place, Theorems::Only(families)),
                };
                let found = self.search_for(place, &named, allowed).or_else(|stop| {
                    let kin = self.rules.with_kin(families);
                    let is_the_same = families.is_empty() || must_name && kin == families;
                    if is_the_same || stop == Stop::OutOfWork {
                        return Err(stop);
                    }
                    let theorems =
                        if must_name { Theorems::Only(&kin) } else { Theorems::Including(&kin) };
                    self.search_for(place, &named, Allowed { theorems, ..allowed }).or(Err(stop))
                });
                found.map_err(|stop| {
                    let explain = self.options.explain && self.unproved() < MOST_EXPLAINED;
                    let explanation =
                        explain.then(|| self.search.explain(&claim.expr, allowed, &stop));
                    faults::unproved(
                        self.solution,
                        claim,
                        allowed,
                        stop,
                        explanation.unwrap_or_default(),
                    )
                })
            }
        }
    }

    /// What the step at a place may use beside these theorems.
    pub(super) fn allowed<'t>(&self, place: usize, theorems: Theorems<'t>) -> Allowed<'t> {
        let conditions = !is_like_side_condition(&self.solution.statement.goal.expr)
            && !self.search.is_blind()
            && self.mending.as_ref().is_none_or(|mending| mending.allows_conditions(place));
        Allowed {
            depth: self.options.step_depth,
            theorems,
            conditions: Conditions::allowed_if(conditions),
        }
    }

    fn unproved(&self) -> usize {
        self.findings.iter().filter(|finding| finding.outcome.is_err()).count()
    }

    /// Looks for a line's step in all the figures, and then in the first alone.
    fn search_for(&mut self, place: usize, line: &Named, allowed: Allowed) -> Result<Uses, Stop> {
        let (origin, result) = (FactRef::Line(place), self.search_once(place, line, allowed));
        let supposes = !self.solution.is_unsupposed(place);
        if result.is_ok()
            || !allowed.conditions.are_allowed()
            || supposes
            || !self.search.figures_differ()
        {
            return result;
        }
        let statement = &self.solution.statement;
        let (mut search, given) = self.fallback.take().unwrap_or_else(|| {
            let first = self.search.figures()[0].truncated(statement.variables.len());
            (Search::new(self.rules, statement, vec![first]), 0)
        });
        for (place, (line, finding)) in
            self.solution.lines.iter().zip(&self.findings).enumerate().skip(given)
        {
            let stands = |finding: &Finding| match self.mending {
                None => stands(finding),
                Some(_) => finding.outcome.is_ok(),
            };
            match &line.action {
                // A point that does not exist has had its verdict.
                Action::Construct(var) => drop(search.construct(*var, self.definition(*var))),
                _ if self.solution.is_nested(place) => {}
                Action::Connect(a, b) if stands(finding) => {
                    search.mention(&Expr::apply(Word::Dist, [a.clone(), b.clone()]))
                }
                Action::Let(value) if stands(finding) => search.mention(value),
                Action::Have(claim, _) if stands(finding) => {
                    search.assume(&claim.expr, FactRef::Line(place))
                }
                _ => {}
            }
        }
        // Both searches draw on the solution's one budget.
        *search.budget() = self.search.budget().clone();
        let second = search.prove_line(origin, line.clone(), allowed, &mut self.draft);
        *self.search.budget() = search.budget().clone();
        self.fallback = Some((search, place));
        second.or(result)
    }
}
