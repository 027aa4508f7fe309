//! What the report shows of a rollout beside its audit: the response, and the two figures.

use std::sync::Arc;

use geoint_drawing::{Options, Picture, Viewpoint, best_figure};
use geoint_engine::check::Verdict;
use geoint_engine::figure::Figure;
use geoint_engine::language::{Action, Block, Solution, Sort};
use geoint_verifier::record::Record;
use geoint_verifier::reward::{Inspection, Work};

use crate::draft::Draft;
use crate::faults::number;
use crate::prover::{Memo, key};

/// The most characters of a response that are kept.
const MOST_CHARACTERS: usize = 50_000;
/// The most points within claims that are drawn.
const MOST_UNNAMED: usize = 16;
/// The most figures that are kept ready.
const KEPT: usize = 4_000;

#[derive(Clone, Debug)]
pub(crate) struct Exhibit {
    pub response: String,
    pub is_cut: bool,
    /// The number in the response of each claim and each faulty line, and its verdict.
    pub verdicts: Vec<(usize, Verdict)>,
    /// As SVG.
    pub reference: Option<Arc<str>>,
    pub figure: Option<Arc<str>>,
}

/// Draws each figure once. A figure shows what is constructed and not what is claimed, so that most
/// rollouts of a problem share one.
pub(crate) struct Gallery {
    bases: Memo<Option<(Figure, Viewpoint)>>,
    pictures: Memo<Option<Arc<str>>>,
}

/// The lines of a solution that draw, with a name for each point that is written within a claim.
fn constructions(solution: &Solution) -> Solution {
    let mut unnamed = Vec::new();
    for line in &solution.lines {
        if let Action::Have(claim, _) = &line.action {
            claim.expr.walk(&mut |part| {
                unnamed.extend(part.word().is_some_and(|w| w.sort() == Sort::Point).then_some(part))
            });
        }
    }
    let mut draft = Draft::before(solution, solution.lines.len());
    unnamed.into_iter().take(MOST_UNNAMED).for_each(|point| drop(draft.construct("X", point)));
    draft.solution.lines.retain(|line| {
        use Action::{Connect, Construct};
        matches!(line.action, Construct(_) | Connect(..) | Action::Block(Block::Bound(..)))
    });
    draft.solution
}

impl Gallery {
    pub(crate) fn new(keeps: bool) -> Gallery {
        Gallery { bases: Memo::new(KEPT, keeps), pictures: Memo::new(KEPT, keeps) }
    }

    pub(crate) fn exhibit(
        &self,
        record: &Record,
        response: &str,
        inspection: &Inspection,
    ) -> Exhibit {
        let end = response.char_indices().nth(MOST_CHARACTERS).map(|(end, _)| end);
        let work = inspection.work.as_ref();
        let verdicts = work.into_iter().flat_map(|work| {
            let claims = |place: usize| {
                let action = work.solution.lines.get(place).map(|line| &line.action);
                matches!(action, Some(Action::Have(..) | Action::Close(_)))
            };
            let findings = work.report.findings.iter().enumerate();
            let findings = findings.filter(move |(place, f)| f.outcome.is_err() || claims(*place));
            findings.filter_map(|(place, f)| Some((number(inspection, work, place)?, f.verdict())))
        });
        Exhibit {
            response: response[..end.unwrap_or(response.len())].to_owned(),
            is_cut: end.is_some(),
            verdicts: verdicts.collect(),
            reference: work.and_then(|work| self.picture(record, work, &work.reference)),
            figure: work.and_then(|work| self.picture(record, work, &work.solution)),
        }
    }

    /// A solution's constructions, in the figure and from the viewpoint that suit the reference.
    fn picture(&self, record: &Record, work: &Work, solution: &Solution) -> Option<Arc<str>> {
        let statement = &work.reference.statement;
        let shown = Solution { statement: statement.clone(), ..constructions(solution) };
        let points: Vec<_> = shown.variables.iter().map(|v| (&v.name, &v.definition)).collect();
        let segments = shown.lines.iter().filter_map(|line| match &line.action {
            Action::Connect(a, b) => Some([a, b]),
            _ => None,
        });
        self.pictures.get(key(work, (points, segments.collect::<Vec<_>>())), || {
            let segments = record.segments.clone().unwrap_or_default();
            let options = Options { segments, ..Options::default() };
            let (figure, viewpoint) = self.bases.get(key(work, ()), || {
                let figure = best_figure(&work.reference, work.problem.figures())?;
                let figure = figure.truncated(statement.variables.len());
                let viewpoint = Viewpoint::of(&constructions(&work.reference), &figure, &options);
                Some((figure, viewpoint))
            })?;
            Some(Picture::seen_from(Some(viewpoint), &shown, &figure, &options).svg().into())
        })
    }
}
