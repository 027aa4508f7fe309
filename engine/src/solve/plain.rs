//! Whether a problem can do without new points.

use super::olympiad::Olympiad;
use crate::check::Problem;
use crate::deduce::Segments;
use crate::language::Expr;

impl Problem {
    /// Whether deduction with directed angles gives a claim with no new point. The kernel does not
    /// see the proof.
    pub fn gives_by_directed_angles(&self, claim: &Expr) -> bool {
        Olympiad::new(self.search().chase(), claim).is_some_and(|olympiad| olympiad.is_solved())
    }

    /// Whether layer upon layer of theorems gives a claim with no new point: first on the segments
    /// that are drawn, then on all of them, each within `work`. The kernel does not see the proof.
    pub fn gives_without_points(&self, claim: &Expr, work: u64) -> bool {
        let aim = |_: &mut _| Some(claim.clone());
        Segments::IN_TURN
            .into_iter()
            .any(|segments| self.search().clone().saturate(claim, &aim, segments, work).is_ok())
    }
}
