//! Blocks: cases, contradiction, a witness, and the two halves of an extreme value.
//!
//! A block is searched in the figures that satisfy what it supposes. If there is none, the search
//! is *blind*: it keeps the figures from outside the block as a guide, and nothing in the block is
//! refuted by them or conceded from them.

use std::ops::Range;

use super::lines::Checker;
use super::{Fault, Finding, Uses, faults};
use crate::certificate::Named;
use crate::deduce::{Search, Sight, Supposition, dichotomy};
use crate::figure::{Figure, Truth, Value};
use crate::language::{Action, Block, Expr, FactRef, Var, Word};

/// Where the moving point is put, as shares of its set, one for each figure in turn.
const PLACES: [f64; 6] = [0.37, 0.83, 0.11, 0.61, 0.94, 0.23];

/// At how many places a bound is tested.
const SCAN: u32 = 400;

/// How the lines of a block leave its goal.
#[derive(Clone, Copy)]
pub(super) enum Ending {
    /// By this step of the certificate, which may rest on lines that are not proved.
    Proved(usize),
    /// Some line has the fault.
    Failed,
    /// No line aims at it.
    Unfinished,
}

impl Checker<'_> {
    /// Judges these lines, which aim at `goal`.
    pub(super) fn block(&mut self, lines: Range<usize>, goal: &Expr) -> Ending {
        let mut ending = Ending::Unfinished;
        // A nested proof judges its own lines, so the next line is the first with no finding.
        while self.findings.len() < lines.end {
            let mut place = self.findings.len();
            let line = &self.solution.lines[place];
            if let Action::Block(Block::Nested { end }) = line.action
                && end < lines.end
            {
                self.nested(place..end, goal);
                place = end;
            } else if let Action::Block(block) = &line.action {
                let Some(step) = self.open(block, place..lines.end, goal) else {
                    return Ending::Failed;
                };
                self.draft.submit(Named { name: "goal".to_owned(), claim: goal.clone() }, step);
                return Ending::Proved(step);
            } else {
                let outcome = self.line(place, line, goal);
                self.find(place, outcome);
            }
            let closes = match &self.solution.lines[place].action {
                Action::Have(claim, _) => claim.expr == *goal && self.solution.is_nested(place),
                action => matches!(action, Action::Close(_)),
            };
            if closes {
                ending =
                    self.draft.step_of(FactRef::Line(place)).map_or(Ending::Failed, Ending::Proved);
            }
        }
        ending
    }

    /// Judges the blocks of a nested proof, and then the `have` that follows them. If they do not
    /// prove its claim, that line is judged by itself.
    fn nested(&mut self, lines: Range<usize>, goal: &Expr) {
        let (place, line) = (lines.end, &self.solution.lines[lines.end]);
        let (origin, first) = (FactRef::Line(place), lines.start + 1);
        let (_, claim) = self.solution.fact(origin);
        self.find(lines.start, Ok(Uses::default()));
        let step = match &self.solution.lines[first].action {
            Action::Block(block) => self.open(block, first..place, claim),
            _ => None,
        };
        let outcome = match step {
            // With a gap in them, the blocks may lead to a claim that is false.
            Some(step) if self.test(claim, line.span).is_ok() => {
                let (uses, made) = (self.draft.uses(step), self.draft.certificate.steps.len());
                self.draft.made.push((place, made..made));
                let named = Named { name: line.at.clone(), claim: claim.clone() };
                self.draft.conclude(origin, named, step);
                self.search.assume(claim, origin);
                Ok(uses)
            }
            _ => {
                step.into_iter().for_each(|step| self.draft.submit_unused(step));
                self.line(place, line, goal)
            }
        };
        self.find(place, outcome);
    }

    /// Proves the line at a place, if it claims no more than that something holds or does not.
    pub(super) fn excluded_middle(&mut self, place: usize, line: &Named) -> Option<Uses> {
        let (Some(Word::Or), [first, second]) = (line.claim.word(), line.claim.arguments()) else {
            return None;
        };
        (first.denial() == *second).then(|| {
            let (name, arguments) = dichotomy(first);
            let step = self.draft.infer(name, arguments, vec![], &line.claim);
            self.draft.conclude(FactRef::Line(place), line.clone(), step);
            Uses::default()
        })
    }

    fn find(&mut self, place: usize, outcome: Result<Uses, Fault>) {
        let line = &self.solution.lines[place];
        let drawn = matches!(line.action, Action::Connect(..)) && outcome.is_ok();
        let at = if drawn { "connect" } else { &line.at }.to_owned();
        self.findings.push(Finding { at, span: line.span, outcome });
    }

    /// Adds a fault to the finding of an earlier line, unless it has a worse one.
    fn blame(&mut self, place: usize, fault: Fault) {
        if fault.verdict < self.findings[place].verdict() {
            self.findings[place].outcome = Err(fault);
        }
    }

    /// Judges lines of which the first opens a block, and gives the step that proves the goal.
    fn open(&mut self, block: &Block, lines: Range<usize>, goal: &Expr) -> Option<usize> {
        let (place, span) = (lines.start, self.solution.lines[lines.start].span);
        match block {
            Block::Cases(fact) => self.cases(*fact, lines, goal),
            Block::ByContra(supposed) => {
                self.find(place, self.test(goal, span).map(|()| Uses::default()));
                let denial = &supposed.claim.expr;
                let refutation = self.supposing(FactRef::Line(place), denial, |checker| {
                    checker.rest(lines, &Expr::absurdity())
                })?;
                Some(self.denied(goal, denial.clone(), refutation))
            }
            Block::Intro(supposed) => {
                self.find(place, self.test(goal, span).map(|()| Uses::default()));
                let (premise, conclusion) = (&supposed.claim.expr, goal.arguments().get(1)?);
                let step = self.supposing(FactRef::Line(place), premise, |checker| {
                    checker.rest(lines, conclusion)
                })?;
                Some(self.draft.restate(step, goal))
            }
            Block::Use(point) => self.witness(point, lines, goal),
            Block::Bound(..) | Block::Attained(_) => self.extreme(lines, goal),
            // The parser puts an arm only under its `cases`, and ends a nested proof within its block.
            Block::Case { .. } | Block::Nested { .. } => None,
        }
    }

    /// The step that proves a claim by contradiction. `refutation` is the step that says that its
    /// denial implies an absurdity.
    pub(super) fn denied(&mut self, claim: &Expr, denial: Expr, refutation: usize) -> usize {
        let (name, arguments) = dichotomy(claim);
        let parts = vec![claim.clone(), denial];
        let either =
            self.draft.infer(name, arguments, vec![], &Expr::apply(Word::Or, parts.clone()));
        self.draft.infer("Cases.other", parts, vec![either, refutation], claim)
    }

    /// Judges the lines after the first, which has had its finding.
    fn rest(&mut self, lines: Range<usize>, goal: &Expr) -> Option<usize> {
        match self.block(lines.start + 1..lines.end, goal) {
            Ending::Proved(step) => return Some(self.draft.restate(step, goal)),
            Ending::Failed => {}
            Ending::Unfinished => {
                self.blame(
                    lines.start,
                    self.unfinished(goal, self.solution.lines[lines.start].span),
                );
            }
        }
        None
    }

    /// Runs `work` with another search, and goes back to this one.
    fn within<T>(&mut self, search: Search, work: impl FnOnce(&mut Self) -> T) -> T {
        let outside = std::mem::replace(&mut self.search, search);
        let result = work(self);
        let inside = std::mem::replace(&mut self.search, outside);
        let [before, after] = [&self.search, &inside].map(|s| s.figures()[0].values.len());
        let added = self.solution.variables[before..after].iter();
        self.search.resume(&inside, added.filter_map(|variable| variable.definition.as_ref()));
        result
    }

    /// The search in the figures that satisfy a claim.
    pub(super) fn narrowed(&self, claim: &Expr) -> Search {
        let all = self.search.figures();
        let holds = |figure: &&Figure| figure.truth(claim) == Ok(Truth::Holds);
        let figures: Vec<Figure> = all.iter().filter(holds).cloned().collect();
        match self.sight_in(&figures) {
            Sight::Clear => self.search.in_figures(figures, Sight::Clear),
            Sight::Blind => self.search.in_figures(all.to_vec(), Sight::Blind),
        }
    }

    /// The sight of a block whose supposition holds in just these figures.
    fn sight_in(&self, figures: &[Figure]) -> Sight {
        if self.search.is_blind() || figures.is_empty() { Sight::Blind } else { Sight::Clear }
    }

    /// Runs `work` in a block that supposes a claim. If that gives a step, gives the step which
    /// says that the claim implies it.
    pub(super) fn supposing(
        &mut self,
        origin: FactRef,
        claim: &Expr,
        work: impl FnOnce(&mut Self) -> Option<usize>,
    ) -> Option<usize> {
        let mut search = self.narrowed(claim);
        search.suppose(claim, origin);
        self.draft.suppose(origin, claim, Supposition::Particular);
        let step = self.within(search, work);
        self.draft.discharge(step)
    }

    /// Applies a theorem if all its premises are there. If not, the kernel still checks the others.
    pub(super) fn joined<const N: usize>(
        &mut self,
        name: &str,
        arguments: Vec<Expr>,
        premises: [Option<usize>; N],
        claim: &Expr,
    ) -> Option<usize> {
        let present: Vec<usize> = premises.into_iter().flatten().collect();
        if present.len() < N {
            present.into_iter().for_each(|step| self.draft.submit_unused(step));
            return None;
        }
        Some(self.draft.infer(name, arguments, present, claim))
    }

    /// The lines of each arm. An arm starts at each line that `is_arm`.
    fn arms(&self, lines: Range<usize>, is_arm: impl Fn(&Block) -> bool) -> Vec<Range<usize>> {
        let starts_arm = |place: &usize| matches!(&self.solution.lines[*place].action, Action::Block(b) if is_arm(b));
        let cuts: Vec<usize> = lines.clone().filter(starts_arm).chain([lines.end]).collect();
        cuts.windows(2).map(|cut| cut[0]..cut[1]).collect()
    }

    fn cases(&mut self, fact: FactRef, lines: Range<usize>, goal: &Expr) -> Option<usize> {
        let (place, span) = (lines.start, self.solution.lines[lines.start].span);
        let (name, either) = self.solution.fact(fact);
        let source = self.draft.step_of(fact);
        let uses = source.map(|_| Uses { facts: [fact].into(), ..Uses::default() });
        self.find(place, uses.ok_or_else(|| faults::does_not_stand(span, name)));
        let arms =
            self.arms(lines.clone(), |b| matches!(b, Block::Case { cases, .. } if *cases == place));
        self.block(place + 1..arms.first().map_or(lines.end, |arm| arm.start), goal);
        let mut steps = [None; 2];
        for arm in arms {
            let Action::Block(Block::Case { second, supposed, .. }) =
                &self.solution.lines[arm.start].action
            else {
                continue;
            };
            self.find(arm.start, Ok(Uses::default()));
            let (origin, claim) = (FactRef::Line(arm.start), &supposed.claim.expr);
            steps[usize::from(*second)] =
                Some(self.supposing(origin, claim, |c| c.rest(arm, goal)));
        }
        let [first, second] = self.both_arms(place, steps, ["| inl", "| inr"]);
        let arguments = either.arguments().iter().chain([goal]).cloned().collect();
        self.joined("Cases.both", arguments, [source, first, second], goal)
    }

    /// The steps of two arms. One that is not there at all is the fault of the line at `place`.
    fn both_arms(
        &mut self,
        place: usize,
        steps: [Option<Option<usize>>; 2],
        names: [&str; 2],
    ) -> [Option<usize>; 2] {
        if let Some((_, name)) = steps.iter().zip(names).find(|(step, _)| step.is_none()) {
            self.blame(place, faults::missing_arm(self.solution.lines[place].span, name));
        }
        steps.map(Option::flatten)
    }

    fn witness(&mut self, point: &Expr, lines: Range<usize>, goal: &Expr) -> Option<usize> {
        let outcome = self.name(point, self.solution.lines[lines.start].span);
        self.find(lines.start, outcome);
        let step = self.rest(lines, &goal.witnessed_by(point)?)?;
        Some(self.draft.witness(goal, point, step))
    }

    fn extreme(&mut self, lines: Range<usize>, goal: &Expr) -> Option<usize> {
        let mut steps = [None; 2];
        for arm in self.arms(lines.clone(), |b| matches!(b, Block::Bound(..) | Block::Attained(_)))
        {
            match &self.solution.lines[arm.start].action {
                Action::Block(Block::Bound(var, _)) => steps[0] = Some(self.bound(*var, arm, goal)),
                Action::Block(Block::Attained(point)) => {
                    let attained = |c: &mut Self| c.witness(point, arm, &goal.arguments()[1]);
                    steps[1] = Some(self.within(self.search.clone(), attained));
                }
                _ => {}
            }
        }
        let steps = self.both_arms(lines.start, steps, ["bound", "attained"]);
        self.joined("Logic.and_intro", goal.arguments().to_vec(), steps, goal)
    }

    fn bound(&mut self, var: Var, lines: Range<usize>, goal: &Expr) -> Option<usize> {
        let ([place, bound, _], point) = (goal.as_extreme()?, Expr::var(var));
        let (place, bound, origin) =
            (place.at(&point), bound.at(&point), FactRef::Line(lines.start));
        let mut search = self.moving(var, &place, &bound);
        search.assume(&place, origin);
        self.find(lines.start, Ok(Uses::default()));
        self.draft.suppose(origin, &place, Supposition::General);
        let step = self.within(search, |checker| checker.rest(lines, &bound));
        let step = self.draft.discharge(step)?;
        Some(self.draft.restate(step, &goal.arguments()[0]))
    }

    /// The search with one more point, which is anywhere in its `place`.
    pub(super) fn moving(&self, var: Var, place: &Expr, bound: &Expr) -> Search {
        let mut figures = self.moved(place, bound);
        let sight = self.sight_in(&figures);
        if figures.is_empty() {
            figures = self.search.figures().to_vec();
            figures
                .iter_mut()
                .for_each(|figure| _ = figure.construct(&Expr::apply(Word::Moving, [])));
        }
        let mut search = self.search.in_figures(figures, sight);
        search.add_free_point(var);
        search
    }

    /// Figures with the moving point spread over its set, and where it breaks the bound if it does.
    fn moved(&self, place: &Expr, bound: &Expr) -> Vec<Figure> {
        let all = self.search.figures();
        let at = |figure: &Figure, share: f64| {
            figure.with_point_in(place, share).filter(|f| f.truth(place) == Ok(Truth::Holds))
        };
        let pairs = all.iter().cycle().zip(PLACES.into_iter().cycle());
        let mut figures: Vec<Figure> =
            pairs.take(all.len().max(PLACES.len())).filter_map(|(f, share)| at(f, share)).collect();
        let gap = Expr::apply(Word::Sub, bound.arguments().iter().rev().cloned());
        let size = |figure: &Figure| match figure.value(&gap) {
            Ok(Value::Real(size)) => size,
            _ => f64::INFINITY,
        };
        let scan =
            (0..=SCAN).flat_map(|i| all.iter().map(move |f| (f, f64::from(i) / f64::from(SCAN))));
        let tightest =
            scan.filter_map(|(f, share)| at(f, share)).min_by(|a, b| size(a).total_cmp(&size(b)));
        figures.extend(tightest.filter(|figure| figure.truth(bound) == Ok(Truth::Fails)));
        figures
    }
}
