//! Patterns, which name the parts of a fact and split on its alternatives.

use super::facts::Known;
use super::proof::{Aim, Ending, Outcome, Reader, Steps, first_name};
use super::term::claim;
use crate::diagnostic::{Diagnostic, Span};
use crate::language::{Action, Block, Claim, Expr, FactRef, Tactic, Word};
use crate::syntax::limits;
use crate::syntax::tree::{Name, Pattern, StepKind, Term};

impl<'a> Reader<'a> {
    /// Reads `rcases`, or an `obtain` or `have` that states no claim.
    pub fn take(
        &mut self,
        names: &Pattern<'a>,
        source: &Term<'a>,
        span: Span,
        steps: &mut Steps<'a>,
        aim: &Aim<'a>,
    ) -> Outcome {
        let known = self.source(names, source, span).inspect_err(|_| self.break_names(names))?;
        Ok(self.bind(vec![(names, known)], span, steps, aim))
    }

    /// The fact that a term gives, if it fits the pattern. An instance of a lemma gets a line.
    fn source(
        &mut self,
        names: &Pattern<'a>,
        source: &Term<'a>,
        span: Span,
    ) -> Result<Known, Diagnostic> {
        if let Some(name) = source.as_name() {
            let known = self.known(name, None)?;
            return self.check_pattern(names, known.claim.as_ref(), span).map(|_| known);
        }
        let claim = Claim { expr: self.instance(source)?, span: source.span };
        self.check_pattern(names, Some(&claim.expr), span)?;
        let place = self.push_claim(first_name(names).text, span, claim, Tactic::Routine);
        Ok(self.facts.whole(FactRef::Line(place)))
    }

    pub fn by_cases(
        &mut self,
        name: Name<'a>,
        stated: &Term,
        span: Span,
        steps: &mut Steps<'a>,
        aim: &Aim<'a>,
    ) -> Outcome {
        let first = claim(&self.scope, stated)?.expr;
        let expr = Expr::apply(Word::Or, [first.clone(), first.denial()]);
        limits::check_expression(&expr, span)?;
        let names = Pattern::Either(Box::new([name, name].map(Pattern::Name)));
        self.check_pattern(&names, Some(&expr), span)?;
        let claim = Claim { expr, span: stated.span };
        let place = self.push_claim(name.text, span, claim, Tactic::Routine);
        let known = self.facts.whole(FactRef::Line(place));
        Ok(self.bind(vec![(&names, known)], span, steps, aim))
    }

    /// Refuses a pattern that does not fit a claim. It gives the number of blocks, one within
    /// another, that its alternatives open.
    pub fn check_pattern(
        &self,
        pattern: &Pattern,
        claim: Option<&Expr>,
        span: Span,
    ) -> Result<usize, Diagnostic> {
        let whole = Known::loose(claim.cloned());
        let misfit = |sign: &str| {
            let message = format!("the pattern has more parts with `{sign}` than the fact has");
            let shown = claim.map(|claim| claim.as_written(&self.scope.variables));
            let fault = Diagnostic::new(span, message);
            shown.into_iter().fold(fault, |fault, shown| fault.note(format!("`{shown}` is left")))
        };
        let blocks = match pattern {
            Pattern::Name(name) => self.scope.check_unused(*name).map(|()| 0)?,
            Pattern::Both(parts) => {
                let [left, right] = whole.halves().ok_or_else(|| misfit("∧"))?;
                self.check_pattern(&parts[0], left.claim.as_ref(), span)?
                    + self.check_pattern(&parts[1], right.claim.as_ref(), span)?
            }
            Pattern::Either(parts) => {
                let [left, right] = whole.sides(Word::Or).ok_or_else(|| misfit("∨"))?;
                let left = self.check_pattern(&parts[0], Some(&left), span)?;
                1 + left.max(self.check_pattern(&parts[1], Some(&right), span)?)
            }
        };
        limits::BLOCKS.check(self.blocks + blocks, span).map(|()| blocks)
    }

    /// Records that the line with this pattern has an error.
    pub fn break_names(&mut self, pattern: &Pattern<'a>) {
        match pattern {
            Pattern::Name(name) => self.scope.add_broken(*name),
            Pattern::Both(parts) | Pattern::Either(parts) => {
                parts.iter().for_each(|part| self.break_names(part));
            }
        }
    }

    /// Names the parts of facts by patterns that fit them, the last first. If one has alternatives,
    /// it reads the proof of each case, and gives the ending of the aim.
    pub fn bind(
        &mut self,
        mut pending: Vec<(&Pattern<'a>, Known)>,
        span: Span,
        steps: &mut Steps<'a>,
        aim: &Aim<'a>,
    ) -> Option<Ending> {
        let (parts, known) = loop {
            match pending.pop()? {
                (Pattern::Name(name), known) => self.name_fact(*name, known).ok()?,
                (Pattern::Both(parts), known) => {
                    pending.extend(parts.iter().zip(known.halves()?).rev());
                }
                (Pattern::Either(parts), known) => break (parts, known),
            }
        };
        let sides = known.sides(Word::Or)?;
        let fact = self.disjunction(&known, &sides, span, aim);
        Some(self.in_block(aim, span, |this, aim| {
            let cases = this.push(aim.at, span, Action::Block(Block::Cases(fact)));
            for ((part, expr), second) in parts.iter().zip(sides).zip([false, true]) {
                let bullet = steps.front().filter(|step| matches!(step.kind, Ok(StepKind::Bullet)));
                let claim = Claim { expr, span: bullet.map_or(span, |bullet| bullet.span) };
                this.scoped(|this| {
                    let case = |supposed| Block::Case { cases, second, supposed };
                    let known = this.suppose(first_name(part).text, claim, aim, case);
                    let pending = pending.iter().cloned().chain([(part, known)]).collect();
                    if !this.is_full() && this.bind(pending, span, steps, aim).is_none() {
                        this.subgoal(steps, aim);
                    }
                });
            }
        }))
    }

    /// The fact that is just `p ∨ q`, for these sides of something known. It may need a line.
    pub fn disjunction(
        &mut self,
        known: &Known,
        sides: &[Expr; 2],
        span: Span,
        aim: &Aim,
    ) -> FactRef {
        let expr = Expr::apply(Word::Or, sides.clone());
        known.exactly().filter(|_| known.claim.as_ref() == Some(&expr)).unwrap_or_else(|| {
            FactRef::Line(self.push_claim(aim.at, span, Claim { expr, span }, Tactic::Routine))
        })
    }
}
