//! Which planes a search with a frame reads from the figures.
//!
//! A frame is chosen so that many points lie in its planes, often for a reason that only their
//! coordinates will show. A coordinate that was read off such a plane would have a proof that cannot
//! be completed, and only the first proof of a fact is kept. So once there is a frame, four points
//! count as coplanar only if that is proved. A line that cannot do with those gets a second search.

use crate::deduce::Search;
use crate::deduce::budget::allowance;
use crate::language::Word;
use crate::rules::shape::{Literal, Reading};

impl Search {
    pub(in crate::deduce) fn reads_only_proved_planes(&self) -> bool {
        !self.side_conditions.trusts_planes
            && self.state.topics.contains(Word::Frame)
            && !self.is_blind()
    }

    /// Runs a search in a state that takes every plane from the figures, and then puts the state back.
    pub(in crate::deduce) fn reading_all_planes<T>(
        &mut self,
        search: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = std::mem::replace(&mut self.side_conditions.trusts_planes, true);
        let found = self.on_a_copy(|own| {
            own.budget().allow(allowance::LINE);
            own.rebuild(&[]);
            search(own)
        });
        self.side_conditions.trusts_planes = outer;
        found
    }

    /// Proves what it can of the planes in the figures, at the time when a frame is brought in.
    pub(in crate::deduce) fn prove_planes(&mut self) {
        self.side_conditions.trusts_planes = true;
        self.budget().allow(allowance::LINE);
        self.close();
        self.side_prover().unproved_planes();
        self.side_conditions.trusts_planes = false;
    }

    /// Whether a side condition says or implies that four points are in a plane, and may not be read
    /// until that is proved.
    pub(in crate::deduce) fn rests_on_unproved_plane(&self, literal: Literal) -> bool {
        if !self.reads_only_proved_planes()
            || self.side_conditions.evidence == super::Evidence::Settled
        {
            return false;
        }
        let (shapes, plane) = (&self.rules.shapes, self.incidence_of(literal).unwrap_or(literal));
        let points = &plane.tuple.0[..4];
        shapes.info(plane.shape).reading == Reading::Provisional
            && (1..4).all(|place| !points[..place].contains(&points[place]))
            && !self.state.has(shapes.settled(plane))
            && !self.side_conditions.settled.contains_key(&shapes.canonical(plane))
    }
}
