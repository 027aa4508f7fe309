//! One self-contained HTML page, in which a reader steps through the proof, drags points and turns
//! solids. Its script draws the same sketch as a picture does, and knows no word of the language.

mod scene;
mod script;

use geoint_engine::check::{Finding, Verdict};
use geoint_engine::diagnostic::Span;
use geoint_engine::figure::Figure;
use geoint_engine::language::{Action, Block, Solution};
use geoint_engine::rules::misuse::Misuse;
use serde::Serialize;
use serde_json::json;

use crate::options::Options;
use crate::picture::{Ink, escaped};
use crate::wording::claim_text;
use scene::Scene;
pub use script::script;

/// The modules of the script, each after those whose constants it uses as it loads.
const MODULES: [&str; 10] = [
    include_str!("vector.js"),
    include_str!("linkage.js"),
    include_str!("freedom.js"),
    include_str!("lines.js"),
    include_str!("labels.js"),
    include_str!("marks.js"),
    include_str!("camera.js"),
    include_str!("figure.js"),
    include_str!("pointer.js"),
    include_str!("main.js"),
];
/// The most counterexamples in a page.
const COUNTEREXAMPLES: usize = 20;

/// What is known of a solution's lines.
#[derive(Clone, Copy)]
pub enum Findings<'a> {
    /// From a report of the checker, so Lean's kernel has accepted each line that stands.
    Checked(&'a [Finding]),
    /// From the engine alone. Faults are shown, and no line is called proved.
    Unchecked(&'a [Finding]),
    /// The problem's answer is not known, so its goal is blank and nothing is judged.
    WithoutGoal,
}

/// All that goes into the interactive page of one solution.
pub struct Page<'a> {
    /// The solution that is shown.
    pub solution: &'a Solution,
    /// The texts that the spans of its statement and of its lines are in, which may be one.
    pub statement: &'a str,
    /// The text that the spans of the solution's lines are in.
    pub proof: &'a str,
    /// The problem as it is put in words. It may be empty.
    pub words: &'a str,
    /// The figure with which the page opens.
    pub figure: &'a Figure,
    /// Their `lines` and `lit` say nothing to a page, which shows each line in turn.
    pub options: &'a Options,
    /// What is known of each line, and whether the kernel has checked it.
    pub findings: Findings<'a>,
}

#[derive(Serialize)]
struct Step {
    text: String,
    /// How many blocks it is within.
    depth: usize,
    /// None for a line that stands but that the kernel has not seen.
    verdict: Option<Verdict>,
    /// They have code in backticks.
    remarks: Vec<String>,
    /// The scene of its counterexample, or else 0.
    scene: usize,
}

impl Page<'_> {
    /// The whole page, with its script and its style.
    pub fn html(&self) -> String {
        let Page { solution, figure, options, .. } = *self;
        let mut scenes = vec![Scene::movable(solution, figure, options)];
        let mut goal = written(self.statement, solution.statement.goal.span);
        let findings = match self.findings {
            Findings::Checked(findings) | Findings::Unchecked(findings) => {
                // A problem has its answer apart from its statement.
                if goal.contains("answer(_") {
                    let answers =
                        solution.statement.answers.iter().map(|e| claim_text(solution, e));
                    goal +=
                        &format!(", with the answer {}", answers.collect::<Vec<_>>().join(", "));
                }
                findings
            }
            Findings::WithoutGoal => &[],
        };
        let places = 0..findings.len().max(solution.lines.len());
        let steps: Vec<_> =
            places.map(|place| self.step(place, findings.get(place), &mut scenes)).collect();
        let worst = steps.iter().filter_map(|step| step.verdict).min();
        let givens = solution
            .statement
            .hypotheses
            .iter()
            .map(|h| [h.name.clone(), written(self.statement, h.claim.span)]);
        let pen = |ink: Ink| {
            let pen = ink.pen();
            json!({ "ink": format!("{ink:?}"), "name": pen.name, "colour": pen.colour, "width": pen.width, "dashes": pen.dashes })
        };
        let data = json!({
            "verdict": worst,
            "words": self.words,
            "givens": givens.collect::<Vec<_>>(),
            "goal": goal,
            "steps": steps,
            "scenes": scenes,
            "pens": Ink::ALL.map(pen),
        });
        format!(
            include_str!("page.html"),
            title = escaped(&solution.name),
            style = include_str!("page.css"),
            data = data.to_string().replace('<', "\\u003c"),
            script = script(&MODULES),
        )
    }

    fn step(&self, place: usize, finding: Option<&Finding>, scenes: &mut Vec<Scene>) -> Step {
        let solution = self.solution;
        let text = solution
            .lines
            .get(place)
            .map_or("the goal".to_owned(), |line| written(self.proof, line.span));
        let mut step = Step {
            text,
            depth: depth(solution, place),
            verdict: None,
            remarks: Vec::new(),
            scene: 0,
        };
        match finding.map(|finding| (&finding.outcome, finding.verdict())) {
            Some((Ok(uses), verdict)) if matches!(self.findings, Findings::Checked(_)) => {
                step.verdict = Some(verdict);
                step.remarks.extend(uses.theorems.iter().map(|theorem| format!("by `{theorem}`")));
                let read = uses.conditions.iter().map(|condition| claim_text(solution, condition));
                step.remarks
                    .extend(read.map(|condition| format!("takes `{condition}` from the figure")));
            }
            Some((Err(fault), verdict)) => {
                let diagnostic = &fault.diagnostic;
                step.verdict = Some(verdict);
                let misuse = fault.figure.as_ref().and_then(|f| Misuse::of(solution, place, f));
                step.remarks.push(diagnostic.message.clone());
                step.remarks.extend(diagnostic.notes.iter().cloned());
                if let Some(misuse) = misuse {
                    // The last note of a false line lists the coordinates of its counterexample.
                    step.remarks.insert(diagnostic.notes.len(), misuse.text(&solution.variables));
                }
                step.remarks.extend(diagnostic.hints.iter().cloned());
                if let Some(figure) =
                    fault.figure.as_ref().filter(|_| scenes.len() <= COUNTEREXAMPLES)
                {
                    step.scene = scenes.len();
                    scenes.push(Scene::fixed(solution, figure, self.options, place));
                }
            }
            _ => {}
        }
        step
    }
}

/// What a text has at a span, on one line.
fn written(text: &str, span: Span) -> String {
    let part = text.get(span.start..span.end).or(text.get(span.start..)).unwrap_or_default();
    part.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// How far the line at this place is indented by the arms and nested proofs that it is in.
fn depth(solution: &Solution, place: usize) -> usize {
    let Some(line) = solution.lines.get(place) else { return 0 };
    let is_arm = |action: &Action| {
        matches!(action, Action::Block(Block::Case { .. } | Block::Bound(..) | Block::Attained(_)))
    };
    match line.action {
        Action::Block(Block::Case { cases, .. }) => depth(solution, cases),
        Action::Block(Block::Bound(..) | Block::Attained(_)) => 0,
        _ => (solution.lines_in_force(place).into_iter().map(|at| &solution.lines[at].action))
            .filter(|action| {
                is_arm(action) || matches!(action, Action::Block(Block::Nested { .. }))
            })
            .count(),
    }
}
