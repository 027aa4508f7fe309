//! The lines that open blocks. A name that a block introduces ends with it.

use super::facts::Known;
use super::proof::{Aim, Ending, Reader, Role, Steps, arm_of, first_name};
use super::term::expression;
use crate::diagnostic::{Diagnostic, Span};
use crate::language::{Action, Block, Claim, Expr, FactRef, Hypothesis, Sort, Tactic, Word};
use crate::syntax::limits;
use crate::syntax::tree::{Name, Opening, Pattern, Reason, Step, StepKind, Term};

/// A goal that is proved in two named arms, which may come in either order.
pub struct Split {
    /// Whether it is by `cases`, and not of an extreme value.
    is_cases: bool,
    /// The least indentation of its arms.
    indent: u32,
    seen: [bool; 2],
}

/// Why some lines have nothing to prove.
#[derive(Clone, Copy)]
pub enum Surplus {
    Closed,
    BeforeCases,
    /// The line that opens their block has an error, so that its goal is unknown.
    Broken,
}

impl Surplus {
    fn fault(self, span: Span) -> Diagnostic {
        let (message, hint) = match self {
            Surplus::Closed => (
                "an earlier line has closed the goal",
                "remove this line, or move it before that one",
            ),
            Surplus::BeforeCases => ("expected a case", "begin it with `| inl h =>`"),
            Surplus::Broken => {
                ("the first line of this block has an error", "correct that line first")
            }
        };
        Diagnostic::new(span, message).hint(hint)
    }
}

fn unawaited(is_case: bool, span: Span) -> Diagnostic {
    match is_case {
        true => Diagnostic::new(span, "no `cases` awaits this case")
            .hint("`cases h with` takes one `| inl` and one `| inr`, not indented less"),
        false => Diagnostic::new(span, "no least or greatest value awaits this block")
            .hint("such a goal takes one `bound` and one `attained`"),
    }
}

/// Takes out the constructions that stand between the two halves of an extreme value, and are indented
/// as neither half's lines are. They are for the second half, and so must come before both.
fn between_halves<'a>(steps: &mut Steps<'a>, indent: u32) -> Vec<Step<'a>> {
    let is_half = |step: &Step| arm_of(step).is_some_and(|(is_case, _)| !is_case);
    let mut end = steps.iter().position(is_half).unwrap_or(0);
    let mut taken = Vec::new();
    while end > 1 && steps[0].indent > indent {
        end -= 1;
        if steps[end].indent <= indent && matches!(steps[end].kind, Ok(StepKind::Construct(..))) {
            taken.splice(..0, steps.remove(end));
        }
    }
    taken
}

impl<'a> Reader<'a> {
    /// The place among the splits of the innermost one that lacks the arm which this line opens.
    pub fn awaiting(&self, step: &Step) -> Option<usize> {
        let (is_case, second) = arm_of(step)?;
        self.splits.iter().rposition(|split| {
            split.is_cases == is_case
                && !split.seen[usize::from(second)]
                && split.indent <= step.indent
        })
    }

    /// Refuses the lines before the next arm, apart from those that only draw.
    pub fn refuse_rest(&mut self, steps: &mut Steps<'a>, aim: &Aim<'a>, mut why: Surplus) {
        while let Some(step) = self.next(steps) {
            let (name, span) = (step.name, step.span);
            let follows_algebra =
                self.lines.last().and_then(|line| line.action.tactic()) == Some(&Tactic::Routine);
            let fault = match (arm_of(&step), &step.kind) {
                (Some((is_case, _)), _) => {
                    why = Surplus::Broken;
                    Some(unawaited(is_case, span))
                }
                (_, Ok(StepKind::Connect(..)) | Err(_)) => self.line(step, steps, aim).err(),
                (_, Ok(StepKind::Each(_))) => None,
                // Algebra tactics in a row are one step, whichever of them would finish it in Lean.
                (_, Ok(StepKind::Rewrite(_) | StepKind::Close(Reason::Routine(_))))
                    if follows_algebra =>
                {
                    None
                }
                _ => Some(why.fault(span)),
            };
            fault.into_iter().for_each(|fault| self.push_invalid(name, aim, span, fault));
        }
    }

    /// Runs `work`, whose first line opens a block. Where the aim is a fact, the block ends with
    /// `work`, and the line that states the fact follows it.
    pub fn in_block(
        &mut self,
        aim: &Aim<'a>,
        span: Span,
        work: impl FnOnce(&mut Self, &Aim<'a>),
    ) -> Ending {
        let start = self.lines.len();
        let role = if aim.role == Role::Goal { Role::Goal } else { Role::WithinFact };
        if aim.role == Role::Fact {
            self.push(aim.at, span, Action::Block(Block::Nested { end: start }));
        }
        self.blocks += 1;
        self.scoped(|this| work(this, &Aim { role, stated: None, ..aim.clone() }));
        self.blocks -= 1;
        if aim.role != Role::Fact {
            return Ending::Closed(self.lines.len() - 1);
        }
        self.lines[start].action = Action::Block(Block::Nested { end: self.lines.len() });
        self.push_closing(aim, span, Tactic::Routine)
    }

    /// Adds a line that supposes a claim, and gives that fact. `block` makes it from the supposition.
    pub fn suppose(
        &mut self,
        name: &str,
        claim: Claim,
        aim: &Aim,
        block: impl FnOnce(Hypothesis) -> Block,
    ) -> Known {
        let (fact, span) = (FactRef::Line(self.lines.len()), claim.span);
        self.facts.record(fact, &claim.expr);
        self.push(aim.at, span, Action::Block(block(Hypothesis { name: name.to_owned(), claim })));
        self.facts.whole(fact)
    }

    pub fn open(
        &mut self,
        opening: Opening<'a>,
        span: Span,
        indent: u32,
        steps: &mut Steps<'a>,
        aim: &Aim<'a>,
    ) -> Result<Ending, Diagnostic> {
        match opening {
            Opening::Cases(name) => self.cases(name, span, indent, steps, aim),
            Opening::ByContra(name) => self.by_contra(&Pattern::Name(name), span, steps, aim),
            Opening::Use(point) => {
                let aim = self.witness(&point, span, aim)?;
                Ok(self.prove(steps, &aim))
            }
            Opening::Bound(..) | Opening::Attained(_) if aim.claim.as_extreme().is_some() => {
                limits::BLOCKS.check(self.blocks + 1, span)?;
                for step in between_halves(steps, indent) {
                    let (name, span) = (step.name, step.span);
                    let fault = self.line(step, steps, aim).err();
                    fault.into_iter().for_each(|fault| self.push_invalid(name, aim, span, fault));
                }
                steps.push_front(Step::lone(Ok(StepKind::Open(opening)), span));
                let split = Split { is_cases: false, indent: 0, seen: [false; 2] };
                Ok(self.in_block(aim, span, |this, aim| {
                    this.arms(split, steps, aim, |this, arm, span| this.half(arm, span, aim));
                }))
            }
            _ => Err(unawaited(matches!(opening, Opening::Case(..)), span)),
        }
    }

    /// Adds the line that gives the point of an `∃`, and gives what is then to be proved.
    pub fn witness(
        &mut self,
        point: &Term,
        span: Span,
        aim: &Aim<'a>,
    ) -> Result<Aim<'a>, Diagnostic> {
        let point = expression(&self.scope, point, Sort::Point)?;
        let claim = (aim.claim.witnessed_by(&point))
            .ok_or_else(|| Diagnostic::new(span, "`use` is only for a goal with `∃`"))?;
        limits::check_expression(&claim, span)?;
        self.push(aim.at, span, Action::Block(Block::Use(point)));
        Ok(Aim { claim, ..aim.clone() })
    }

    pub fn intro(
        &mut self,
        patterns: &[Pattern<'a>],
        span: Span,
        steps: &mut Steps<'a>,
        aim: &Aim<'a>,
    ) -> Result<Ending, Diagnostic> {
        let (premises, conclusion) = aim.claim.as_implication();
        let most = premises.len() + usize::from(conclusion.word() == Some(Word::Not));
        let Some((names, rest)) = patterns.split_first().filter(|_| patterns.len() <= most) else {
            let message = "`intro` takes one name for each `→` of the goal, and one for `¬` or `≠`";
            return Err(Diagnostic::new(span, message)
                .hint("`by_contra h` supposes that any goal is false"));
        };
        let (Some(Word::Implies), [premise, conclusion]) =
            (aim.claim.word(), aim.claim.arguments())
        else {
            return self.by_contra(names, span, steps, aim);
        };
        if !rest.is_empty() {
            steps.push_front(Step::lone(Ok(StepKind::Intro(rest.to_vec())), span));
        }
        self.supposing(names, (premise.clone(), conclusion.clone()), Block::Intro, span, steps, aim)
    }

    fn by_contra(
        &mut self,
        names: &Pattern<'a>,
        span: Span,
        steps: &mut Steps<'a>,
        aim: &Aim<'a>,
    ) -> Result<Ending, Diagnostic> {
        if aim.claim.has(Word::is_binding) {
            return Err(Diagnostic::new(span, "this goal cannot be proved by contradiction")
                .hint("give its point with `use` or `attained`"));
        }
        let claims = (aim.claim.denial(), Expr::absurdity());
        self.supposing(names, claims, Block::ByContra, span, steps, aim)
    }

    /// Reads a block that supposes one claim, and aims at another.
    fn supposing(
        &mut self,
        names: &Pattern<'a>,
        (supposed, claim): (Expr, Expr),
        block: fn(Hypothesis) -> Block,
        span: Span,
        steps: &mut Steps<'a>,
        aim: &Aim<'a>,
    ) -> Result<Ending, Diagnostic> {
        let splits = self.check_pattern(names, Some(&supposed), span)?;
        limits::BLOCKS.check(self.blocks + 1 + splits, span)?;
        Ok(self.in_block(aim, span, |this, aim| {
            let known =
                this.suppose(first_name(names).text, Claim { expr: supposed, span }, aim, block);
            let aim = &Aim { claim, ..aim.clone() };
            if this.bind(vec![(names, known)], span, steps, aim).is_none() {
                this.prove(steps, aim);
            }
        }))
    }

    fn cases(
        &mut self,
        name: Name<'a>,
        span: Span,
        indent: u32,
        steps: &mut Steps<'a>,
        aim: &Aim<'a>,
    ) -> Result<Ending, Diagnostic> {
        let known = self.known(name, None)?;
        let Some(sides) = known.sides(Word::Or) else {
            return Err(Diagnostic::new(span, format!("`{}` is not a claim with `∨`", name.text)));
        };
        limits::BLOCKS.check(self.blocks + 1, span)?;
        let fact = self.disjunction(&known, &sides, span, aim);
        // The first split of a nested proof may be on the line of its claim, to the right of its arms.
        let indent = if aim.role == Role::Fact && self.splits.is_empty() { 0 } else { indent };
        let split = Split { is_cases: true, indent, seen: [false; 2] };
        Ok(self.in_block(aim, span, |this, aim| {
            let cases = this.push(aim.at, span, Action::Block(Block::Cases(fact)));
            this.arms(split, steps, aim, |this, arm, span| {
                let Opening::Case(second, name) = arm else { return Err(unawaited(true, span)) };
                this.scope.check_unused(name)?;
                let claim = Claim { expr: sides[usize::from(second)].clone(), span };
                let case = |supposed| Block::Case { cases, second, supposed };
                let known = this.suppose(name.text, claim, aim, case);
                this.name_fact(name, known).map(|()| aim.claim.clone())
            });
        }))
    }

    /// Reads the arms of a split. `enter` adds the line that opens one, and gives its goal.
    fn arms(
        &mut self,
        split: Split,
        steps: &mut Steps<'a>,
        aim: &Aim<'a>,
        enter: impl Fn(&mut Self, Opening<'a>, Span) -> Result<Expr, Diagnostic>,
    ) {
        let own = self.splits.len();
        self.splits.push(split);
        self.refuse_rest(steps, aim, Surplus::BeforeCases);
        while let Some((_, second)) =
            steps.front().filter(|step| self.awaiting(step) == Some(own)).and_then(arm_of)
            && let Some(Step { kind: Ok(StepKind::Open(arm)), span, .. }) = steps.pop_front()
        {
            self.splits[own].seen[usize::from(second)] = true;
            self.scoped(|this| match enter(this, arm, span) {
                Ok(claim) => {
                    this.prove(steps, &Aim { claim, ..aim.clone() });
                    this.refuse_rest(steps, aim, Surplus::Closed);
                }
                Err(fault) => {
                    this.push_invalid(None, aim, span, fault);
                    this.refuse_rest(steps, aim, Surplus::Broken);
                }
            });
        }
        self.splits.pop();
    }

    /// Adds the line that opens one half of an extreme value, and gives the goal of that half.
    fn half(&mut self, arm: Opening<'a>, span: Span, aim: &Aim) -> Result<Expr, Diagnostic> {
        match (arm, aim.claim.as_extreme()) {
            (Opening::Bound(name, fact), Some([place, bound, _])) => {
                if fact.text == name.text || self.scope.value(fact.text).is_some() {
                    let message = format!("`{}` cannot be the name of this fact", fact.text);
                    return Err(Diagnostic::new(span, message));
                }
                let moving = Expr::apply(Word::Moving, []);
                let var = self.scope.add_variable(name, Sort::Point, Some(moving))?;
                let claim = Claim { expr: place.at(&Expr::var(var)), span };
                let known = self.suppose(fact.text, claim, aim, |set| Block::Bound(var, set));
                self.name_fact(fact, known).map(|()| bound.at(&Expr::var(var)))
            }
            (Opening::Attained(point), Some([.., attained])) => {
                let point = expression(&self.scope, &point, Sort::Point)?;
                let goal = attained.arguments()[0].at(&point);
                limits::check_expression(&goal, span)?;
                self.push(aim.at, span, Action::Block(Block::Attained(point)));
                Ok(goal)
            }
            _ => Err(unawaited(false, span)),
        }
    }
}
