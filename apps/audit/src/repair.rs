//! What a line lacks that is true but not proved.

use geoint_engine::check::Segments;
use geoint_engine::language::{Action, Expr, Sort, Var};
use geoint_verifier::matching::Shape;
use geoint_verifier::reward::Error;

use crate::draft::Draft;
use crate::findings::Without;
use crate::places::{coincide, is_small, points, speaks_of};
use crate::prover::{Accepted, Prover};

pub(crate) enum Repair {
    /// These steps lead to it, with no construction that the rollout lacks.
    Steps(Accepted),
    /// These do, with some of the reference's constructions, and none are found without them.
    Constructions(Accepted, Vec<String>, Without),
    None(Without),
}

/// A claim, and the lines before it.
pub(crate) struct Breach<'a> {
    pub prover: Prover<'a>,
    pub draft: &'a Draft,
    pub claim: &'a Expr,
}

impl Breach<'_> {
    /// Tries one step, the reference's steps, a search, and a search with the reference's points.
    pub(crate) fn repair(&self) -> Result<Repair, Error> {
        let Breach { prover, draft, claim } = *self;
        if let Some(accepted) = prover.accept(draft.clone(), claim, &[])? {
            return Ok(Repair::Steps(accepted));
        }
        let mut best = self.by_reference()?;
        if let Some(accepted) = best.take_if(|accepted| self.lacks(accepted).is_empty()) {
            return Ok(Repair::Steps(accepted));
        }
        let mut ending = Without::NothingFollows;
        for segments in Segments::IN_TURN {
            ending = ending.max(match prover.search(draft, claim, segments)? {
                Ok(accepted) if self.lacks(&accepted).is_empty() => {
                    return Ok(Repair::Steps(accepted));
                }
                Ok(accepted) => {
                    best = Some(accepted);
                    Without::OnlyWithIt
                }
                Err(without) => without,
            });
            if ending == Without::OnlyWithIt {
                break;
            }
        }
        let best = if best.is_some() { best } else { self.with_absent_points()? };
        Ok(match best.map(|accepted| (self.lacks(&accepted), accepted)) {
            Some((lacks, accepted)) if lacks.is_empty() => Repair::Steps(accepted),
            Some((lacks, accepted)) => Repair::Constructions(accepted, lacks, ending),
            None => Repair::None(ending),
        })
    }

    /// The reference's steps that lead to the claim, if they do.
    pub(crate) fn by_reference(&self) -> Result<Option<Accepted>, Error> {
        let mut draft = self.draft.clone();
        draft.borrow(&self.prover.work.reference, self.claim);
        match draft.solution.lines.len() > draft.given {
            true => self.prover.accept(draft, self.claim, &[]),
            false => Ok(None),
        }
    }

    fn absent(&self) -> impl Iterator<Item = &(String, Shape)> {
        self.prover.work.inventory.absent.iter().filter(|(_, shape)| is_small(shape))
    }

    fn with_absent_points(&self) -> Result<Option<Accepted>, Error> {
        let mut draft = self.draft.clone();
        for point in self.absent().flat_map(|(_, shape)| points(shape)) {
            draft.construct("X", point);
        }
        if draft.solution.lines.len() == draft.given {
            return Ok(None);
        }
        match self.prover.search(&draft, self.claim, Segments::Drawn)? {
            Ok(accepted) => Ok(Some(accepted)),
            Err(_) => Ok(self.prover.search(&draft, self.claim, Segments::All)?.ok()),
        }
    }

    /// The reference's absent constructions that a repair rests on.
    fn lacks(&self, repair: &Accepted) -> Vec<String> {
        let new = self.new_points(repair);
        let is_new = |point: &Expr| new.iter().any(|new| coincide(&repair.figures, new, point));
        let is_needed = |shape: &Shape| match shape {
            Shape::Point(point) => is_new(point),
            Shape::Segment(ends) => {
                repair.speaks_of(ends, self.claim) && !self.is_spoken_of(repair, ends)
            }
        };
        let labels = |keep: &dyn Fn(&Shape) -> bool| -> Vec<String> {
            self.absent().filter(|(_, shape)| keep(shape)).map(|(label, _)| label.clone()).collect()
        };
        // Under a symmetry of the statement, the absent points are not where the repair's are.
        let needed = labels(&is_needed);
        match needed.is_empty() && !new.is_empty() {
            true => labels(&|shape| matches!(shape, Shape::Point(_))),
            false => needed,
        }
    }

    /// The points in a repair that are where neither the statement nor the rollout has one.
    fn new_points(&self, repair: &Accepted) -> Vec<Expr> {
        let variables = self.draft.solution.variables.iter().enumerate();
        let named = variables.filter(|(_, variable)| variable.sort == Sort::Point);
        let present = self.prover.work.inventory.present.iter().map(|one| &one.shape);
        let old: Vec<Expr> = (named.map(|(place, _)| Expr::var(Var(place as u16))))
            .chain(present.filter(|shape| is_small(shape)).flat_map(points).cloned())
            .collect();
        let mut new = Vec::new();
        for (place, _) in &repair.lines {
            match &repair.solution.lines[*place].action {
                Action::Construct(var) => new.push(Expr::var(*var)),
                Action::Have(claim, _) => claim.expr.walk(&mut |part| {
                    new.extend(
                        part.word().filter(|w| w.sort() == Sort::Point).map(|_| part.clone()),
                    )
                }),
                _ => {}
            }
        }
        new.retain(|point| !old.iter().any(|old| coincide(&repair.figures, old, point)));
        new
    }

    /// Whether the statement or the rollout has the segment's line in a claim, drawn or not.
    fn is_spoken_of(&self, repair: &Accepted, ends: &[Expr; 2]) -> bool {
        let solution = &self.draft.solution;
        let hypotheses = solution.statement.hypotheses.iter().map(|h| &h.claim.expr);
        let claims = solution.lines.iter().filter_map(|line| match &line.action {
            Action::Have(claim, _) => Some(&claim.expr),
            _ => None,
        });
        let mut all = hypotheses.chain(claims).chain([self.claim, &solution.statement.goal.expr]);
        all.any(|claim| speaks_of(&repair.figures, claim, ends))
    }
}
