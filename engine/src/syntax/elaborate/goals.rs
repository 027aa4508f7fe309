//! The lines that reach an aim by way of other claims: `constructor`, `calc`, `left` and their like.
//!
//! Each of those claims becomes a fact, from which the aim then follows by a routine step.

use super::proof::{Aim, Ending, Outcome, Reader, Role, Steps};
use super::term::claim;
use crate::diagnostic::{Diagnostic, Span};
use crate::language::{Claim, Expr, Tactic, Word};
use crate::syntax::tree::{Member, Proof, Reason, Step, StepKind, Term, TermKind, Turn};

/// Whether a proof is only a term or algebra, so that it needs no line apart from that of its tuple.
fn is_routine(reason: Option<&Reason>) -> bool {
    match reason {
        Some(Reason::Exact(_) | Reason::Routine(_)) => true,
        Some(Reason::Tuple(members)) => members.iter().all(|one| is_routine(one.reason.as_ref())),
        Some(Reason::Geo(_) | Reason::Sorry) | None => false,
    }
}

impl<'a> Aim<'a> {
    /// A claim on the way to this aim.
    fn by_way_of(&self, claim: Expr, stated: Option<Span>) -> Aim<'a> {
        Aim { claim, role: Role::Fact, at: self.at, stated }
    }
}

impl<'a> Reader<'a> {
    /// Closes an aim for a reason. The proofs for the holes of a tuple are taken from `steps`.
    pub fn close(
        &mut self,
        reason: Reason<'a>,
        span: Span,
        steps: &mut Steps<'a>,
        aim: &Aim<'a>,
    ) -> Result<Ending, Diagnostic> {
        match reason {
            Reason::Tuple(members) if aim.claim.word() == Some(Word::Exists) => {
                let [Member { term: Some(point), .. }, rest @ ..] = &members[..] else {
                    return Err(Diagnostic::new(span, "this goal needs its point first")
                        .hint("give it with `use F`"));
                };
                let aim = &self.witness(point, span, aim)?;
                let ending = match rest {
                    [] | [Member { reason: None, .. }] => Ok(self.subgoal(steps, aim)),
                    [Member { reason: Some(only), .. }] => {
                        self.close(only.clone(), span, steps, aim)
                    }
                    _ => self.close(Reason::Tuple(rest.to_vec()), span, steps, aim),
                };
                // The point has changed the goal for good, so any later lines aim at the new one.
                Ok(ending.unwrap_or_else(|fault| {
                    self.push_invalid(None, aim, span, fault);
                    self.prove(steps, aim)
                }))
            }
            Reason::Tuple(members)
                if !members.iter().all(|one| is_routine(one.reason.as_ref())) =>
            {
                self.parts(members, span, steps, aim)
            }
            reason => {
                let tactic = self.tactic(&reason, aim.stated.map(|_| aim.at))?;
                Ok(self.push_closing(aim, span, tactic))
            }
        }
    }

    /// Proves a conjunction by a proof for each part.
    fn parts(
        &mut self,
        members: Vec<Member<'a>>,
        span: Span,
        steps: &mut Steps<'a>,
        aim: &Aim<'a>,
    ) -> Result<Ending, Diagnostic> {
        if aim.claim.has(Word::is_binding) {
            return Err(Diagnostic::new(
                span,
                "a least or greatest value is not split in this way",
            )
            .hint("prove it in two blocks: `bound P hP =>` and `attained Q =>`"));
        }
        let (mut claims, mut rest) = (Vec::new(), &aim.claim);
        while claims.len() + 1 < members.len() {
            let (Some(Word::And), [first, others]) = (rest.word(), rest.arguments()) else {
                let message = format!("the goal is not {} claims joined by `∧`", members.len());
                let shown = aim.claim.as_written(&self.scope.variables);
                return Err(Diagnostic::new(span, message).note(format!("it is `{shown}`")));
            };
            claims.push(first);
            rest = others;
        }
        let mut is_whole = true;
        for (member, claim) in members.into_iter().zip(claims.into_iter().chain([rest])) {
            let part = &aim.by_way_of(claim.clone(), None);
            let ending = match member.reason {
                None => self.subgoal(steps, part),
                Some(reason) if is_routine(Some(&reason)) => {
                    self.tactic(&reason, None)?;
                    continue;
                }
                Some(reason) => self.close(reason, member.span, steps, part)?,
            };
            is_whole &= self.settle(ending, part, span).is_some();
        }
        Ok(self.conclude(is_whole, span, aim))
    }

    /// Closes an aim from the facts before it, unless one of those has an error.
    fn conclude(&mut self, is_whole: bool, span: Span, aim: &Aim) -> Ending {
        if is_whole { self.push_closing(aim, span, Tactic::Routine) } else { Ending::Broken }
    }

    /// Reads the proof of one of several goals: a bullet, a tactic for them all, or the next lines.
    pub fn subgoal(&mut self, steps: &mut Steps<'a>, aim: &Aim<'a>) -> Ending {
        // A tactic for all the goals only rewrites them, if each then has a bullet.
        if steps.get(1).is_some_and(|step| matches!(step.kind, Ok(StepKind::Bullet)))
            && matches!(steps[0].kind, Ok(StepKind::Each(Reason::Routine(_))))
        {
            steps.pop_front();
        }
        let shared = match (steps.front(), self.run) {
            (Some(Step { kind: Ok(StepKind::Each(reason)), span, .. }), _) => {
                Step::lone(Ok(StepKind::Close(reason.clone())), *span)
            }
            // It is not known which of several algebra tactics closed the goal before this one.
            (None, Some(span)) => Step::lone(Ok(StepKind::Close(Reason::Routine(vec![]))), span),
            _ => return self.scoped(|this| this.prove(steps, aim)),
        };
        let run = self.run;
        let ending = self.whole(vec![shared], aim);
        self.run = run;
        ending
    }

    pub fn turn(
        &mut self,
        turn: Turn<'a>,
        body: Vec<Step<'a>>,
        span: Span,
        steps: &mut Steps<'a>,
        aim: &Aim<'a>,
    ) -> Outcome {
        let (enough, proof) = match turn {
            Turn::Side(second) if aim.claim.word() == Some(Word::Or) => {
                (aim.by_way_of(aim.claim.arguments()[usize::from(second)].clone(), None), None)
            }
            Turn::Side(_) => {
                return Err(Diagnostic::new(
                    span,
                    "`left` and `right` are only for a goal with `∨`",
                ));
            }
            Turn::Exfalso => (aim.by_way_of(Expr::absurdity(), None), None),
            Turn::Show(stated, proof) => {
                let Claim { expr, span } = claim(&self.scope, &stated)?;
                (aim.by_way_of(expr, Some(span)), proof)
            }
        };
        let is_same = enough.claim == aim.claim;
        let target = if is_same { aim } else { &enough };
        let ending = match proof {
            None if is_same => return Ok(None),
            None => self.subgoal(steps, target),
            Some(Proof::Step(reason)) => self.close(reason, span, steps, target)?,
            Some(Proof::Lines) => self.whole(body, target),
        };
        if is_same {
            return Ok(Some(ending));
        }
        let is_whole = self.settle(ending, target, span).is_some();
        Ok(Some(self.conclude(is_whole, span, aim)))
    }

    /// Reads the steps of a `calc`. Each is a fact, with the side before it in place of its `_`.
    pub fn calc(&mut self, links: Vec<Step<'a>>, span: Span, aim: &Aim<'a>) -> Ending {
        let (mut previous, mut is_whole) = (None, true);
        for link in links {
            let span = link.span;
            let is_proved = self.link(link, &mut previous, aim).unwrap_or_else(|fault| {
                self.push_invalid(None, aim, span, fault);
                false
            });
            is_whole &= is_proved;
            // The later steps have nothing to start from.
            if previous.is_none() {
                break;
            }
        }
        self.conclude(is_whole, span, aim)
    }

    /// Reads a step of a `calc`, and says whether it is free of errors. `previous` is the side that it
    /// starts from, and becomes the side that it reaches.
    fn link(
        &mut self,
        Step { kind, span, body, .. }: Step<'a>,
        previous: &mut Option<Term<'a>>,
        aim: &Aim<'a>,
    ) -> Result<bool, Diagnostic> {
        let start = previous.take();
        let StepKind::Link(mut stated, proof) = kind? else { return Ok(false) };
        let is_relation =
            |sign: &str| ["=", "≠", "<", "≤", ">", "≥", "∥", "⟂", "≅", "∼", "≡"].contains(&sign);
        let sides = match &mut stated.kind {
            TermKind::Apply(sign, sides) if is_relation(sign.text) => sides,
            _ if start.is_none() && proof.is_none() => {
                *previous = Some(stated);
                return Ok(true);
            }
            _ => {
                return Err(Diagnostic::new(stated.span, "a step of `calc` must be one relation")
                    .hint("write it as in `_ = 2 * x := by geo`"));
            }
        };
        if sides[0].as_name().is_some_and(|name| name.text == "_") {
            let unknown =
                || Diagnostic::new(sides[0].span, "the first step must write its left side");
            sides[0] = start.ok_or_else(unknown)?;
        }
        let end = sides[1].clone();
        let Claim { expr, span: stated } = claim(&self.scope, &stated)?;
        *previous = Some(end);
        let proof = proof.ok_or_else(|| {
            Diagnostic::new(span, "this step has no proof").hint("end it with `:= by geo`")
        })?;
        Ok(self.fact(proof, body, &aim.by_way_of(expr, Some(stated)), span)?.is_some())
    }
}
