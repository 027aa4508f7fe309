//! Proof lines to a solution. A faulty line is kept as invalid, and the others are still read.
//!
//! A nested proof is laid out flat: its lines come first, and its closing line is the `have` of its
//! claim. So it is checked and credited just as the same lines would be, one after another.

use std::collections::VecDeque;

use super::blocks::{Split, Surplus};
use super::facts::{Facts, Known};
use super::scope::Scope;
use super::term::{claim, expression, named_value};
use crate::diagnostic::{Diagnostic, Span};
use crate::language::{
    Action, Claim, Expr, FactRef, Line, Solution, Sort, Statement, Tactic, Word,
};
use crate::syntax::limits;
use crate::syntax::tree::{Name, Opening, Pattern, Proof, Reason, Step, StepKind};

/// The lines of one proof that are still to be read.
pub type Steps<'a> = VecDeque<Step<'a>>;

/// What some lines are to prove.
#[derive(Clone)]
pub struct Aim<'a> {
    pub claim: Expr,
    pub role: Role,
    /// The name under which its lines are reported, unless they have their own.
    pub at: &'a str,
    /// Where the claim is written, if it is.
    pub stated: Option<Span>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The theorem's goal, as blocks have changed it.
    Goal,
    /// A claim that later lines use.
    Fact,
    /// The goal of a block in the proof of such a claim.
    WithinFact,
}

/// How some lines leave their aim.
#[derive(Clone, Copy)]
pub enum Ending {
    /// The line at this place is the last of its proof. For a [`Role::Fact`], it is the fact.
    Closed(usize),
    /// No line aims at it.
    Open,
    /// The line that should have closed it has an error.
    Broken,
}

/// What became of a line: `None` if its aim is still to be proved.
pub type Outcome = Result<Option<Ending>, Diagnostic>;

pub struct Reader<'a> {
    pub scope: Scope<'a>,
    pub facts: Facts<'a>,
    pub lines: Vec<Line>,
    /// The splits whose arms may follow in the present proof, outermost first.
    pub splits: Vec<Split>,
    /// The number of blocks that are open.
    pub blocks: usize,
    /// The number of proofs that are under way.
    depth: usize,
    /// Whether a tactic has rewritten the goal or a fact, so that `exact` cannot go by their wording.
    pub is_rewritten: bool,
    /// Where the algebra tactics are that the last line was made from, if there were several.
    pub run: Option<Span>,
}

pub fn solution(name: Name, statement: Statement, steps: Vec<Step>) -> Solution {
    let mut reader = Reader {
        scope: Scope::of(&statement),
        facts: Facts::of(&statement),
        lines: Vec::with_capacity(steps.len()),
        splits: Vec::new(),
        blocks: 0,
        depth: 0,
        is_rewritten: false,
        run: None,
    };
    let claim = statement.goal.expr.clone();
    reader.whole(steps, &Aim { claim, role: Role::Goal, at: "goal", stated: None });
    let (lines, variables) = (reader.lines, reader.scope.variables);
    let (name, span) = (name.text.to_owned(), name.span);
    within_limit(Solution { name, span, statement, variables, lines })
}

/// Cuts short a solution with too many lines, as one line of text can stand for many.
fn within_limit(mut solution: Solution) -> Solution {
    let most = limits::LINES.most;
    let count = solution.lines.len();
    if let Some(line) = solution.lines.get_mut(most)
        && let Err(fault) = limits::LINES.check(count, line.span)
    {
        line.action = Action::Invalid(fault);
        solution.cut_short(most);
    }
    solution
}

impl<'a> Reader<'a> {
    /// Adds a line, and gives its place.
    pub fn push(&mut self, at: &str, span: Span, action: Action) -> usize {
        self.run = None;
        self.lines.push(Line { at: at.to_owned(), span, action });
        self.lines.len() - 1
    }

    /// Adds a line that claims something.
    pub fn push_claim(&mut self, at: &str, span: Span, claim: Claim, tactic: Tactic) -> usize {
        self.facts.record(FactRef::Line(self.lines.len()), &claim.expr);
        self.push(at, span, Action::Have(claim, tactic))
    }

    /// Adds the line that closes an aim.
    pub fn push_closing(&mut self, aim: &Aim, span: Span, tactic: Tactic) -> Ending {
        let claim = Claim { expr: aim.claim.clone(), span: aim.stated.unwrap_or(span) };
        Ending::Closed(match aim.role {
            Role::Goal => self.push(aim.at, span, Action::Close(tactic)),
            Role::Fact | Role::WithinFact => self.push_claim(aim.at, span, claim, tactic),
        })
    }

    /// Adds a line that has an error, and that was to introduce `name`.
    pub fn push_invalid(&mut self, name: Option<Name<'a>>, aim: &Aim, span: Span, why: Diagnostic) {
        name.into_iter().for_each(|name| self.scope.add_broken(name));
        self.push(name.map_or(aim.at, |name| name.text), span, Action::Invalid(why));
    }

    /// Whether there are too many lines already, so that no more need be read.
    pub fn is_full(&self) -> bool {
        self.lines.len() > limits::LINES.most
    }

    /// Runs `work`, and ends the names that it introduces.
    pub fn scoped<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let outside = (self.scope.meanings.clone(), self.is_rewritten);
        let result = work(self);
        (self.scope.meanings, self.is_rewritten) = outside;
        result
    }

    /// Takes the next line, unless it starts another arm of a split.
    pub fn next(&self, steps: &mut Steps<'a>) -> Option<Step<'a>> {
        let is_own = !self.is_full() && self.awaiting(steps.front()?).is_none();
        is_own.then(|| steps.pop_front())?
    }

    /// Reads lines that are all one proof.
    pub fn whole(&mut self, steps: Vec<Step<'a>>, aim: &Aim<'a>) -> Ending {
        let (steps, outer) = (&mut Steps::from(steps), std::mem::take(&mut self.splits));
        let ending = self.scoped(|this| {
            let ending = this.prove(steps, aim);
            this.refuse_rest(steps, aim, Surplus::Closed);
            ending
        });
        (self.splits, self.run) = (outer, None);
        ending
    }

    /// Reads lines until one closes the aim.
    pub fn prove(&mut self, steps: &mut Steps<'a>, aim: &Aim<'a>) -> Ending {
        self.depth += 1;
        let ending = self.read_lines(steps, aim);
        self.depth -= 1;
        ending
    }

    fn read_lines(&mut self, steps: &mut Steps<'a>, aim: &Aim<'a>) -> Ending {
        // Rewriting tactics are one step with the tactic that follows them, or else by themselves.
        let (mut rewriting, mut ending): (Option<Span>, _) = (None, Ending::Open);
        let mut is_run = false;
        while let Some(mut step) = self.next(steps) {
            let joins = match &step.kind {
                Ok(StepKind::Close(Reason::Tuple(_))) => false,
                kind => matches!(kind, Ok(StepKind::Rewrite(_) | StepKind::Close(_))),
            };
            let first = rewriting.take().filter(|_| joins);
            step.span = first.map_or(step.span, |first| first.to(step.span));
            is_run = first.is_some();
            let (name, span) = (step.name, step.span);
            let rewrites = matches!(step.kind, Ok(StepKind::Rewrite(_)));
            let opens = matches!(step.kind, Ok(StepKind::Open(_)));
            let outcome = limits::NESTING.check(self.depth - 1, span);
            match outcome.and_then(|()| self.line(step, steps, aim)) {
                Ok(Some(ending)) => {
                    self.run = self.run.or(is_run.then_some(span));
                    return ending;
                }
                Ok(None) => (rewriting, ending) = (rewrites.then_some(span), Ending::Open),
                Err(fault) => {
                    self.push_invalid(name, aim, span, fault);
                    ending = Ending::Broken;
                    // The goals that the line would have left are unknown, and so their proofs
                    // cannot be judged.
                    while name.is_none() && steps.front().is_some_and(is_for_subgoal) {
                        steps.pop_front();
                    }
                    if opens {
                        self.refuse_rest(steps, aim, Surplus::Broken);
                    }
                }
            }
        }
        let Some(span) = rewriting else { return ending };
        let ending = self.push_closing(aim, span, Tactic::Routine);
        self.run = is_run.then_some(span);
        ending
    }

    /// Reads a line, and takes from `steps` the proofs of any goals that it leaves.
    pub fn line(&mut self, step: Step<'a>, steps: &mut Steps<'a>, aim: &Aim<'a>) -> Outcome {
        let Step { name, kind, span, indent, body } = step;
        let action = match kind? {
            StepKind::Connect(from, to) => Action::Connect(
                expression(&self.scope, &from, Sort::Point)?,
                expression(&self.scope, &to, Sort::Point)?,
            ),
            StepKind::Construct(name, definition) => {
                let definition = expression(&self.scope, &definition, Sort::Point)?;
                Action::Construct(self.scope.add_variable(name, Sort::Point, Some(definition))?)
            }
            StepKind::Let(name, value, equation) => {
                let (value, sort) = named_value(&self.scope, &value)?;
                self.scope.add_value(name, value.clone(), sort)?;
                if let Some(equation) = equation {
                    // The name is replaced by its value, so the equation has that on both sides.
                    let sides = [value.clone(), value.clone()];
                    let claim = (sort == Sort::Real).then(|| Expr::apply(Word::Eq, sides));
                    self.name_fact(equation, Known::loose(claim))?;
                }
                Action::Let(value)
            }
            StepKind::Have(names, stated, proof) => {
                let Claim { expr, span: stated } = claim(&self.scope, &stated)?;
                self.check_pattern(&names, Some(&expr), span)?;
                let at = first_name(&names).text;
                let own = Aim { claim: expr, role: Role::Fact, at, stated: Some(stated) };
                let Some(place) = self.fact(proof, body, &own, span)? else {
                    self.break_names(&names);
                    return Ok(None);
                };
                let known = self.facts.whole(FactRef::Line(place));
                return Ok(self.bind(vec![(&names, known)], span, steps, aim));
            }
            StepKind::Take(names, source) => return self.take(&names, &source, span, steps, aim),
            StepKind::Rewrite(names) => {
                self.check_mentions(&names)?;
                self.is_rewritten = true;
                return Ok(None);
            }
            StepKind::Close(reason) | StepKind::Each(reason) => {
                return self.close(reason, span, steps, aim).map(Some);
            }
            StepKind::Open(opening) => {
                return self.open(opening, span, indent, steps, aim).map(Some);
            }
            StepKind::Bullet => return Ok(Some(self.whole(body, aim))),
            StepKind::Calc => return Ok(Some(self.calc(body, span, aim))),
            StepKind::Link(..) => return Err(Diagnostic::new(span, "no `calc` awaits this step")),
            StepKind::ByCases(name, claim) => return self.by_cases(name, &claim, span, steps, aim),
            StepKind::Intro(names) => return self.intro(&names, span, steps, aim).map(Some),
            StepKind::Turn(turn) => return self.turn(turn, body, span, steps, aim),
        };
        self.push(name.map_or("goal", |name| name.text), span, action);
        Ok(None)
    }

    /// Reads the proof of a claim that the line at `span` states. It gives the place of the fact,
    /// unless the line that should prove it has an error.
    pub fn fact(
        &mut self,
        proof: Proof<'a>,
        body: Vec<Step<'a>>,
        aim: &Aim<'a>,
        span: Span,
    ) -> Result<Option<usize>, Diagnostic> {
        let start = self.lines.len();
        let ending = match proof {
            Proof::Step(reason) => self.close(reason, span, &mut Steps::new(), aim)?,
            Proof::Lines => self.whole(body, aim),
        };
        let place = self.settle(ending, aim, span);
        // A proof of one step is one line with its claim.
        if let [only] = &mut self.lines[start..] {
            only.span = Span { start: span.start, end: span.end.max(only.span.end) };
        }
        Ok(place)
    }

    /// The place of the fact that some lines were to prove. If they stop short, the fault goes to
    /// the line at `span`, which asked for them.
    pub fn settle(&mut self, ending: Ending, aim: &Aim, span: Span) -> Option<usize> {
        match ending {
            Ending::Closed(place) => Some(place),
            Ending::Open => {
                let ending = self.push_closing(aim, span, Tactic::Missing);
                self.settle(ending, aim, span)
            }
            Ending::Broken => None,
        }
    }
}

/// Whether a line is the proof of a goal that the line before it has left.
pub fn is_for_subgoal(step: &Step) -> bool {
    matches!(step.kind, Ok(StepKind::Bullet | StepKind::Each(_)))
}

/// Whether a line opens an arm that is named, and which: whether of `cases`, and whether the second.
pub fn arm_of(step: &Step) -> Option<(bool, bool)> {
    match step.kind {
        Ok(StepKind::Open(Opening::Case(second, _))) => Some((true, second)),
        Ok(StepKind::Open(Opening::Bound(..))) => Some((false, false)),
        Ok(StepKind::Open(Opening::Attained(_))) => Some((false, true)),
        _ => None,
    }
}

pub fn first_name<'a>(pattern: &Pattern<'a>) -> Name<'a> {
    match pattern {
        Pattern::Name(name) => *name,
        Pattern::Both(parts) | Pattern::Either(parts) => first_name(&parts[0]),
    }
}
