//! Assesses a response's proof lines: finds the best proof that follows them, the share of it that
//! the response wrote, and its blemishes, such as false lines and needless points.

use std::collections::BTreeSet;

use geoint_engine::check::{Repair, Verdict};
use geoint_engine::graph::Node;
use geoint_engine::language::{Action, Block, Expr, Solution, Var, Word};

use super::completion::Effort;
use super::ladder::{MOST_BLEMISHES, Standing};
use super::progress::Work;
use super::reading::{Examined, Judged, Reading};
use super::share::{self, Padding, Share};
use super::{Error, Progress, Scorer};
use crate::matching::{Likeness, Shape};
use crate::record::Record;

/// The factor on the share of a proof that rests on a gap which could not be filled. It is a
/// discount because that gap may hide the whole difficulty of the problem.
const OPEN: f64 = 0.5;

#[derive(Debug, Default)]
pub(super) struct Assessment {
    pub standing: Standing,
    /// Whether the goal rests on the response's own accepted lines, with nothing filled in.
    pub checked: bool,
    /// For each line, whether the goal needs it, and its part of what is shown.
    pub credits: Vec<(bool, f64)>,
    pub filled: Vec<String>,
    pub progress: Option<Progress>,
    /// The indices of the lines that construct a point which nothing uses.
    pub needless: Vec<usize>,
}

impl Assessment {
    /// Whether it is checked, and the response wrote the proof.
    pub(super) fn is_worked(&self) -> bool {
        self.checked && self.standing.is_full && self.standing.blemishes <= MOST_BLEMISHES
    }

    /// Divides `shown` among the lines in proportion to their weights. Each item says whether the
    /// goal needs the line, and what the line weighs.
    fn credit(&mut self, shown: f64, lines: impl Iterator<Item = (bool, usize)> + Clone) {
        let all = lines.clone().map(|(_, weight)| weight).sum::<usize>().max(1) as f64;
        self.credits = lines.map(|(used, weight)| (used, shown * weight as f64 / all)).collect();
        self.standing.shown = shown;
    }
}

impl Scorer {
    /// Finds the proof along a response's lines, and the share of it that the response wrote. Where
    /// the record has no answer and the kernel proves the response's, it also marks that answer as
    /// right.
    pub(super) fn assess(
        &self,
        record: &Record,
        reading: &mut Reading,
    ) -> Result<Assessment, Error> {
        let mut found = Assessment::default();
        let Reading { prepared, proof, examined, right_answer, may_be_proved, notes, .. } = reading;
        let Some(examined) = examined else { return Ok(found) };
        let formal = examined.formal;
        let aims_right = examined.is_claimed && (*right_answer != Some(false) || *may_be_proved);
        let solution = match aims_right {
            true => Some(examined.written.solution.clone()),
            false => (formal.has_goal && examined.has_work())
                .then(|| prepared.solution(&formal.reference.statement, &proof.text)),
        };
        let completed = match solution {
            Some(solution) => self.best_proof(examined, solution, aims_right)?,
            None => None,
        };
        if aims_right && completed.is_some() {
            *right_answer = right_answer.map(|_| true);
        }
        let written = &examined.written;
        if !written.allows(&written.argument.conditions) && completed.is_none() {
            notes.push(match self.config.strict {
                true => "`strict` allows no conditions".to_owned(),
                false => "a condition does not hold in every figure".to_owned(),
            });
        }

        // A wrong answer is already penalized as such, so the closing line, which is false only
        // because of that answer, is not counted as a blemish too.
        let may_blemish = |place: usize| aims_right || !claims_goal(&written.solution, place);
        let is_faulty = |&place: &usize| {
            proof.source(written.solution.lines[place].span).is_some()
                && written.report.findings[place].verdict() < Verdict::Unproved
                && may_blemish(place)
        };
        let mut blemished: BTreeSet<usize> =
            (0..written.solution.lines.len()).filter(is_faulty).collect();
        match &completed {
            Some(completed) => {
                let parts = &completed.argument.parts;
                let mended =
                    (0..parts.len()).filter(|&p| parts[p].repair == Some(Repair::OtherReason));
                let mended = Vec::from_iter(mended.filter(|&p| may_blemish(p)));
                found.filled = completed.filled();
                let is_whole = aims_right && found.filled.is_empty();
                found.checked = is_whole && mended.iter().all(|&place| !parts[place].is_used);
                blemished.extend(mended);
                self.share(examined, completed, is_whole, &mut found);
            }
            None => self.part_marks(record, examined, aims_right, &mut found),
        }
        self.weigh_constructions(record, examined, completed.as_ref(), &mut found);
        // A line of text is one blemish, however many steps it stands for.
        let start =
            |place: usize| written.solution.lines[blamed(&written.solution, place)].span.start;
        let blemished: BTreeSet<usize> = blemished.into_iter().map(start).collect();
        found.standing.blemishes += blemished.len() + found.needless.len();
        Ok(found)
    }

    /// The proof along a response's lines that leaves the engine least to supply.
    fn best_proof(
        &self,
        examined: &mut Examined,
        solution: Solution,
        aims_right: bool,
    ) -> Result<Option<Judged>, Error> {
        let worth = |examined: &Examined, proof: &Judged| {
            let mut found = Assessment::default();
            self.share(examined, proof, proof.filled().is_empty(), &mut found);
            found.standing.acc(None)
        };
        let written = &examined.written;
        let first = match aims_right {
            true if written.is_whole() => Some(written.clone()),
            // The goal does not depend on the faulty lines, so the same proof should work without
            // them.
            true if written.argument.reaches_goal && !written.argument.has_gap() => {
                self.complete(examined, &solution, Effort::Dropping)?
            }
            _ => None,
        };
        let least = first.as_ref().map_or(-1.0, |proof| worth(examined, proof));
        if least == 1.0 || !(examined.has_work() || first.is_none() && examined.may_close()) {
            return Ok(first);
        }
        let second = self.complete(examined, &solution, Effort::Full)?;
        Ok(second.filter(|proof| worth(examined, proof) > least).or(first))
    }

    /// The share of a proof that the kernel has accepted. `is_whole` says that nothing was filled in.
    fn share(&self, examined: &Examined, proof: &Judged, is_whole: bool, found: &mut Assessment) {
        let Judged { solution, argument, .. } = proof;
        let bare = || examined.formal.bare(self.config.options());
        let (mut share, padding) = (Share::of(solution, argument, bare), Padding::of(argument));
        let is_enough = || {
            share.is_enough()
                || share::is_immediate(argument) && !share::is_sheet(argument)
                || examined.formal.is_immediate(self.config.options(), self.config.strict)
        };
        found.standing.is_full = is_whole && padding.hits.is_none() && is_enough();
        found.standing.blemishes += padding.excess;
        let shown = match found.standing.is_full {
            true => 1.0,
            false => share.value() * padding.hits.unwrap_or(1.0).powi(2),
        };
        if found.standing.is_full && share.value() == 0.0 {
            let closings =
                solution.lines.iter().map(|line| matches!(line.action, Action::Close(_)));
            share.earned = closings.map(usize::from).collect();
        }
        found.credit(shown, argument.parts.iter().map(|p| p.is_used).zip(share.earned));
    }

    /// Gives part marks where the goal is not proved. They are the better of two measures: the
    /// share that the response wrote of a proof with gaps, and how many of the reference's steps it
    /// establishes.
    fn part_marks(
        &self,
        record: &Record,
        examined: &Examined,
        aims_right: bool,
        found: &mut Assessment,
    ) {
        let Examined { formal, written, drawing, .. } = examined;
        let Judged { solution, report, argument, standard } = written;
        let stands = Vec::from_iter(report.findings.iter().map(|finding| finding.outcome.is_ok()));
        let mut share = Share::of(solution, argument, || formal.bare(self.config.options()));
        // A line earns nothing if its verdict was withdrawn, as when the proof is over the kernel's
        // limit. Nor do the lines count if the goal is false where one of their conditions fails.
        share.earned.iter_mut().zip(&stands).filter(|(_, ok)| !**ok).for_each(|(own, _)| *own = 0);
        let is_unclosed = solution
            .lines
            .iter()
            .zip(&stands)
            .any(|(line, stands)| !stands && matches!(line.action, Action::Close(_)));
        let is_tenable =
            aims_right && !is_unclosed && !standard.refutes_goal(report, &argument.conditions);
        let hits = Padding::of(argument).hits.filter(|_| !argument.has_gap()).unwrap_or(1.0);
        let open = if is_tenable { OPEN * share.value() * hits.powi(2) } else { 0.0 };
        found.credit(open, argument.parts.iter().map(|p| p.is_used).zip(share.earned));

        found.progress = Work { solution, report, drawing, standard }.progress(formal, record);
        let Some(progress) = &found.progress else { return };
        let takes = argument.parts.iter().zip(&stands).map(|(part, ok)| part.takes_theorem && *ok);
        let (tried, hit) =
            (takes.clone().filter(|&takes| takes).count(), progress.established.len());
        let formulas: usize =
            argument.parts.iter().map(|p| p.needed_formulas + p.spare_formulas).sum();
        let hits = share::hits(hit, tried.max(formulas).saturating_sub(hit)).map_or(1.0, |h| h * h);
        let made = progress.share() * hits;
        if made > open {
            found.credit(made, takes.map(|takes| (takes, usize::from(takes))));
        }
    }

    /// Finds the needless points, and how useful the constructions of an unfinished solution are.
    fn weigh_constructions(
        &self,
        record: &Record,
        examined: &Examined,
        completed: Option<&Judged>,
        found: &mut Assessment,
    ) {
        let Examined { formal, written, drawing, .. } = examined;
        let judged = completed.unwrap_or(written);
        found.needless = needless(judged);
        let is_reference = || formal.target.compare(drawing).found.is_same();
        if !found.needless.is_empty() && record.constructions.is_some() && is_reference() {
            found.needless.clear();
        }
        if found.standing.is_full {
            return;
        }
        let is_used = |place: usize| completed.is_some_and(|c| c.argument.parts[place].is_used);
        let used = (0..judged.solution.lines.len()).filter(|&p| is_used(p)).map(Node::Line);
        let inventory = formal.target.inventory(drawing, &used.collect());
        // Segments are free, so they are judged only where the reference constructs nothing else.
        let is_point = |shape: &Shape| matches!(shape, Shape::Point(_));
        let by_points = drawing.has_points() || inventory.reference.iter().any(is_point);
        let own = inventory.present.iter().filter(|one| is_point(&one.shape) == by_points);
        let lacks = inventory.absent.iter().filter(|(_, shape)| is_point(shape) == by_points);
        let (mut good, mut bad) = (0, 0);
        for one in own.filter(|one| one.likeness != Likeness::Given) {
            let matches = record.constructions.is_some() && one.likeness != Likeness::Different;
            let helps = || by_points && one.is_used && !formal.is_in_reach(self.config.options());
            if one.exists && (matches || helps()) {
                good += 1;
                found.needless.retain(|&place| place != one.line);
            } else {
                bad += 1;
            }
        }
        let lacking = if completed.is_some() && by_points { 0 } else { lacks.count() };
        // Each miss cancels a hit, so that a list of guesses earns nothing.
        found.standing.useful =
            (good - bad).max(0) as f64 / (good + bad + lacking as i32).max(1) as f64;
    }
}

/// Whether a line closes the goal, or one of the parts into which `constructor` or `show` has turned it.
fn claims_goal(Solution { statement, lines, .. }: &Solution, place: usize) -> bool {
    match &lines[place].action {
        Action::Have(claim, _) if lines[place].at == "goal" => {
            let parts = statement.goal.expr.joined_by(Word::And);
            claim.expr.joined_by(Word::And).iter().all(|part| parts.contains(part))
        }
        action => matches!(action, Action::Close(_)),
    }
}

/// The line that a fault counts against. A false claim is one fault, though each case of its nested
/// proof ends in it, or in a contradiction.
fn blamed(Solution { lines, .. }: &Solution, place: usize) -> usize {
    let claim = |place: usize| match &lines[place].action {
        Action::Have(claim, _) => Some(&claim.expr),
        _ => None,
    };
    let mut ends = lines[..place].iter().filter_map(|line| match line.action {
        Action::Block(Block::Nested { end }) if place < end => Some(end),
        _ => None,
    });
    let is_absurd = claim(place) == Some(&Expr::absurdity());
    ends.find(|&end| is_absurd || claim(end) == claim(place)).unwrap_or(place)
}

/// The indices of the `construct` lines whose points are used neither by the proof nor by any line
/// that is not false or invalid.
fn needless(Judged { solution, report, argument, .. }: &Judged) -> Vec<usize> {
    let (mut spoken, mut needless) = (BTreeSet::<Var>::new(), Vec::new());
    for (place, line) in solution.lines.iter().enumerate().rev() {
        let said: Option<&Expr> = match &line.action {
            _ if report.findings[place].verdict() < Verdict::Unproved => None,
            Action::Have(claim, _) => Some(&claim.expr),
            Action::Block(Block::Use(point) | Block::Attained(point)) => Some(point),
            Action::Construct(var) if spoken.contains(var) || argument.parts[place].is_used => {
                solution.variables[var.index()].definition.as_ref()
            }
            Action::Construct(_) => {
                needless.push(place);
                None
            }
            _ => None,
        };
        spoken.extend(said.into_iter().flat_map(Expr::variables));
    }
    needless
}
