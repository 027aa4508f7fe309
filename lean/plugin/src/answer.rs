//! Answers each kind of question.

use geoint_engine::certificate::{self, Certificate, Obligation, Reason};
use geoint_engine::check::{Attempt, Fault, Uses, Verdict};
use geoint_engine::language::{Action, Expr, FactRef, Tactic, Word};

use crate::names;
use crate::protocol::{Argument, Question, Reply, Request, fault, geo};
use crate::scene::{Local, Scene};
use crate::setting::Setting;
use crate::term;

pub fn to(request: &Request) -> Result<Reply, Fault> {
    let local = Local::read(request)?;
    let setting = Setting::new(&local)?;
    match request.question {
        Question::Prove => prove(request, &local, &setting).or_else(|fault| {
            setting.widened(&local).map_or(Err(fault), |wider| prove(request, &local, &wider))
        }),
        Question::Test => match step(&local, &setting, Tactic::Sorry) {
            Err(fault) if fault.verdict < Verdict::Unproved => Err(fault),
            _ => Ok(Reply::default()),
        },
        Question::Exist => {
            let is_heard =
                setting.scene.lines.last().map(|last| last + 1) == Some(local.entries.len());
            let last = setting.context.findings().last().filter(|_| is_heard);
            last.and_then(|finding| finding.outcome.clone().err()).map_or(Ok(Reply::default()), Err)
        }
        Question::Draw => {
            let svg = draw(&setting.widened(&local).unwrap_or(setting));
            Ok(Reply { svg: Some(svg), ..Reply::default() })
        }
    }
}

fn draw(Setting { scene, context, .. }: &Setting) -> String {
    let (solution, figures) = (&names::restored(&scene.solution), context.figures());
    // Tidying a figure keeps to the hypotheses, but not to what the proof supposes.
    let is_plain = solution.unsupposed() == solution.lines.len();
    let tidy = is_plain.then(|| geoint_drawing::best_figure(solution, figures)).flatten();
    geoint_drawing::svg(solution, tidy.as_ref().unwrap_or(&figures[0]))
}

fn step(
    local: &Local,
    Setting { scene, context, .. }: &Setting,
    tactic: Tactic,
) -> Result<(Uses, Attempt), Fault> {
    let goal = local.goal.as_ref().ok_or_else(|| fault(Verdict::Invalid, "there is no goal"))?;
    let attempt =
        context.clone().step(&scene.solution, &scene.translate(goal), tactic, local.options);
    Ok((attempt.findings[0].outcome.clone()?, attempt))
}

fn prove(request: &Request, local: &Local, setting: &Setting) -> Result<Reply, Fault> {
    let (uses, Attempt { mut obligation, mut certificate, .. }) =
        step(local, setting, geo(&request.theorems))?;
    let scene = &setting.scene;
    let variables = obligation.variables.iter().zip(&scene.variables);
    let mut arguments: Vec<Argument> = (variables.filter(|(v, _)| v.definition.is_none()))
        .map(|(_, &place)| Argument::Entry { place })
        .collect();
    arguments.extend(settle(scene, &uses, &mut obligation, &mut certificate));
    let job = match certificate::job(&obligation, &certificate, 0) {
        Ok(job) => job,
        Err(why @ certificate::Fault::TooLarge) => {
            return Err(fault(Verdict::Unproved, &why.to_string()));
        }
        Err(why) => return Ok(Reply::failure(&format!("{why}, which is a fault of Geoint"))),
    };
    Ok(Reply {
        job: Some(job),
        arguments,
        facts: uses.facts.iter().filter_map(|&fact| scene.entry_of(fact)).collect(),
        theorems: uses.theorems.into_iter().collect(),
        ..Reply::default()
    })
}

/// Says what proves each assumption, and drops the conditions of proofs that were given up.
fn settle(
    scene: &Scene,
    uses: &Uses,
    obligation: &mut Obligation,
    certificate: &mut Certificate,
) -> Vec<Argument> {
    let (mut arguments, mut places) = (Vec::new(), Vec::new());
    obligation.assumptions.retain(|assumption| {
        let entry = fact(scene, &assumption.claim).map(|place| Argument::Entry { place });
        let argument = entry.or_else(|| condition(scene, uses, &assumption.claim, 0));
        places.push(argument.as_ref().map_or(usize::MAX, |_| arguments.len()));
        argument.map(|argument| arguments.push(argument)).is_some()
    });
    for step in &mut certificate.steps {
        if let Reason::Assumption(place) = &mut step.reason {
            *place = places[*place];
        }
    }
    arguments
}

/// The entry that makes this claim.
fn fact(scene: &Scene, claim: &Expr) -> Option<usize> {
    let solution = &scene.solution;
    let lines = solution.lines.iter().enumerate();
    let lines =
        lines.filter(|(_, line)| matches!(line.action, Action::Have(..) | Action::Block(_)));
    let hypotheses = (0..scene.hypotheses.len()).map(FactRef::Hypothesis);
    let mut facts = hypotheses.chain(lines.map(|(place, _)| FactRef::Line(place)));
    scene.entry_of(facts.find(|&fact| solution.fact(fact).1 == claim)?)
}

fn condition(scene: &Scene, uses: &Uses, claim: &Expr, premises: usize) -> Option<Argument> {
    match claim.arguments() {
        _ if uses.conditions.contains(claim) => {
            let claim = term::write(claim, |var| scene.variables[var.index()]);
            Some(Argument::Condition { claim, premises })
        }
        [_, rest] if claim.word() == Some(Word::Implies) => {
            condition(scene, uses, rest, premises + 1)
        }
        _ => None,
    }
}
