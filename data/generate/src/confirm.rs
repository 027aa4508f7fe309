//! Puts a proposed problem before the checker, and draws it.

use geoint_drawing::{Options as View, Picture};
use geoint_engine::check::{Finding, Options, Problem, Verdict};
use geoint_engine::figure::Figure;
use geoint_engine::language::{Solution, Statement};
use geoint_engine::syntax::{parse_problem, parse_proof};
use geoint_verifier::record::Record;
use geoint_verifier::reward::Scorer;

use crate::Error;
use crate::words::problem::Written;

/// The work in which the solver must fail without new points: once on the segments that are
/// drawn, and once on all segments.
const WORK_WITHOUT_POINTS: u64 = 6_000_000;

/// The longer side of a diagram, in pixels.
const PIXELS: u32 = 512;

/// Why a proposal is not kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Refusal {
    /// The checker does not prove it outright.
    Unproved,
    /// The solver does without its auxiliary points.
    NeedlessPoint,
    /// Its own solution earns less than 1.
    Unrewarded,
    /// It has fewer than three reasons, and the set has its share of such problems.
    FewReasons,
}

/// A problem whose solution earns 1, with its diagram.
pub(crate) struct Confirmed {
    pub record: Record,
    pub png: Vec<u8>,
    pub tikz: String,
    /// Whether the text leaves the given lengths and angles to the diagram.
    pub data_in_diagram: bool,
    /// The reasons in the checked proof of its goal, or in that of a bare `geo` if it has fewer.
    pub reasons: usize,
}

/// The response that gives a record's own solution.
pub fn reference_response(record: &Record) -> String {
    let [constructions, steps, answer] = [&record.constructions, &record.steps, &record.answer]
        .map(|text| text.as_deref().unwrap_or_default());
    let answer = if answer.is_empty() { "Proved." } else { answer };
    format!("<think>\n```lean\n{constructions}\n{steps}\n```\n</think><answer>{answer}</answer>")
}

/// Whether one bare `geo` closes a problem.
pub(crate) fn is_one_step(written: &Written) -> bool {
    let record = &written.record;
    let closes = || {
        let statement =
            parse_problem(record.statement.as_deref()?, written.answer.as_slice()).ok()?;
        let problem = Problem::new(&statement, record.picture(&statement).as_deref()).ok()?;
        bare_reasons(problem, &statement)
    };
    closes().is_some()
}

/// The reasons in the proof that a bare `geo` finds, if it finds one.
fn bare_reasons(problem: Problem, statement: &Statement) -> Option<usize> {
    let (verdict, reasons) = argued(problem, &parse_proof(statement, "geo"));
    (verdict >= Verdict::Conditional).then_some(reasons)
}

/// The engine's verdict on a solution, which the kernel has not checked, and the number of reasons
/// in its proof of the goal. They are the reasons that the reward weighs.
pub(crate) fn argued(problem: Problem, solution: &Solution) -> (Verdict, usize) {
    let options = Options { explain: false, ..Options::default() };
    let (attempt, argument) = problem.argue(solution, options, None);
    let verdict = attempt.findings.iter().map(Finding::verdict).min();
    (verdict.unwrap_or(Verdict::Unproved), argument.reasons.len())
}

/// Checks, scores and draws a problem. The inner error refuses just this one. A bare `geo` is
/// tried only if the problem `may_be_one_step`.
pub(crate) fn confirm(
    scorer: &Scorer,
    written: &Written,
    may_be_one_step: bool,
) -> Result<Result<Confirmed, Refusal>, Error> {
    let mut record = written.record.clone();
    let text = record.statement.clone().unwrap_or_default();
    let statement = parse_problem(&text, written.answer.as_slice())
        .map_err(|fault| Error::Statement { text, why: fault.message })?;
    let Ok(problem) = scorer.checker().problem(&statement, record.picture(&statement).as_deref())
    else {
        return Ok(Err(Refusal::Unproved));
    };
    let goal = &statement.goal.expr;
    let is_chased = || statement.answers.is_empty() && problem.gives_by_directed_angles(goal);
    if written.has_point && (is_chased() || problem.gives_without_points(goal, WORK_WITHOUT_POINTS))
    {
        return Ok(Err(Refusal::NeedlessPoint));
    }
    let lines =
        [&record.constructions, &record.steps].map(|lines| lines.as_deref().unwrap_or_default());
    let solution = parse_proof(&statement, &lines.join("\n"));
    // Scoring a faulty proof is slow, since the scorer tries to fill its gaps. So search first.
    let (verdict, reasons) = argued((*problem).clone(), &solution);
    if verdict != Verdict::Proved {
        return Ok(Err(Refusal::Unproved));
    }
    let reward = scorer.score(&record, &reference_response(&record))?;
    if reward.reward < 1.0 || reward.verdict != Some(Verdict::Proved) {
        return Ok(Err(Refusal::Unrewarded));
    }
    let bare = may_be_one_step.then(|| bare_reasons((*problem).clone(), &statement)).flatten();
    let reasons = bare.map_or(reasons, |bare| bare.min(reasons));
    let view = View {
        values: written.is_labelled || written.terse.is_some(),
        segments: record.segments.clone().unwrap_or_default(),
        ..View::problem()
    };
    let picture = Picture::of(&solution, &Figure::new(written.values.clone()), &view);
    let shown = |(_, data): &(String, std::ops::Range<usize>)| {
        data.clone().all(|place| picture.shown_hypotheses().contains(&place))
    };
    let terse = written.terse.clone().filter(shown).map(|(text, _)| text);
    let data_in_diagram = terse.is_some();
    record.text = terse.or(record.text);
    let (png, tikz) = (picture.png(PIXELS)?, picture.tikz());
    Ok(Ok(Confirmed { record, png, tikz, data_in_diagram, reasons }))
}
