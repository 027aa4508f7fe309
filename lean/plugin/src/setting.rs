//! Finds the figures for a local context, and takes its facts as given.
//!
//! As in `geoint check`, figures come from the theorem's hypotheses, and what a proof supposes picks
//! among them. Lean has more ways to suppose, such as `intro` with an equation. So a fact that none of
//! the figures satisfies is promoted to a hypothesis, if that gives a figure.

use std::collections::BTreeSet;

use geoint_engine::check::{Context, Fault, Options, Problem, Verdict};
use geoint_engine::figure::{self, Figure};
use geoint_engine::language::{Solution, Statement};
use geoint_engine::rules::Rules;

use crate::protocol::{Role, fault};
use crate::recent::Recent;
use crate::scene::{Local, Scene};

static FIGURES: Recent<Statement, Vec<Figure>> = Recent::new();
static WITHOUT_FIGURE: Recent<Statement, Fault> = Recent::new();
static CONTEXTS: Recent<(Statement, Solution, Options), Context> = Recent::new();

pub struct Setting {
    promoted: BTreeSet<usize>,
    pub scene: Scene,
    pub context: Context,
}

impl Setting {
    pub fn new(local: &Local) -> Result<Setting, Fault> {
        // The figures know nothing of a point that the proof has brought in.
        if local.latecomers().any(|place| local.moving() != Some(place)) {
            let supposed = local.places(|entry| entry.role == Role::Supposed && !entry.stated);
            if let Some(setting) = Setting::with(local, supposed.collect())? {
                return Ok(setting);
            }
        }
        match Setting::with(local, BTreeSet::new())? {
            Some(setting) => Ok(setting),
            None => Err(without_figure(&Scene::new(local, &BTreeSet::new())?.sampled)),
        }
    }

    /// The setting with each fact promoted that has a figure only so, if there is such a fact.
    pub fn widened(&self, local: &Local) -> Option<Setting> {
        let mut promoted = self.promoted.clone();
        promoted.insert(self.scene.lines[self.context.blind_from()?]);
        let wider = Setting::with(local, promoted).ok()??;
        wider.widened(local).or(Some(wider))
    }

    fn with(local: &Local, promoted: BTreeSet<usize>) -> Result<Option<Setting>, Fault> {
        let scene = Scene::new(local, &promoted)?;
        Ok(context(&scene, local.options).map(|context| Setting { promoted, scene, context }))
    }
}

/// Goes on from the longest beginning of the solution that has been heard.
fn context(Scene { solution, sampled, .. }: &Scene, options: Options) -> Option<Context> {
    let heard = CONTEXTS.best(|(statement, start, bounds)| {
        let is_start = *bounds == options
            && statement == sampled
            && start.statement == solution.statement
            && solution.variables.starts_with(&start.variables)
            && solution.lines.starts_with(&start.lines);
        is_start.then_some(start.lines.len())
    });
    let known = heard.as_ref().map(|context| context.findings().len());
    let mut context = heard.or_else(|| {
        let question = sampled.unanswered();
        let figures = FIGURES.get_or(&question, || figure::sample(&question, None));
        let figures = Some(figures).filter(|figures| !figures.is_empty())?;
        Problem::with(Rules::library(), &solution.statement, figures).ok().map(Context::new)
    })?;
    while context.findings().len() < solution.lines.len() {
        context = context.take_line(solution, options);
    }
    if known != Some(solution.lines.len()) {
        CONTEXTS.keep((sampled.clone(), solution.clone(), options), context.clone());
    }
    Some(context)
}

/// Blames a hypothesis, which takes several searches for figures.
fn without_figure(statement: &Statement) -> Fault {
    WITHOUT_FIGURE.get_or(statement, || {
        let finding = Problem::with(Rules::library(), statement, Vec::new()).err();
        let blame = finding.and_then(|finding| finding.outcome.err());
        blame.unwrap_or_else(|| fault(Verdict::NoFigure, "no figure satisfies the hypotheses"))
    })
}
