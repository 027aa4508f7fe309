//! Solves a problem on solids, by theorems where a few will do and otherwise by coordinates.
//!
//! The figure suggests some [`frames`]. In each, a [`Worksheet`] finds the coordinates of the points
//! and then what is asked. Every line is put to the checker as it is written.

mod frames;
mod given;
mod measures;
mod moving;
mod triples;
mod worksheet;
mod writing;

use std::cell::Cell;

use super::answers::Question;
use super::{End, Found, Solver};
use crate::language::Word;
use frames::Plan;
use worksheet::Worksheet;

/// The work of each attempt by theorems that comes before coordinates.
const SHORT_WORK: u64 = 2_000_000;

/// How many such attempts a problem with an answer gets. They are on the segments that are drawn,
/// and then on all.
const ATTEMPTS_AT_AN_ANSWER: usize = 1;

/// How many a proof gets, whose figure is often too free for coordinates. The later ones each have a
/// new point.
const ATTEMPTS_AT_A_PROOF: usize = 12;

impl Solver<'_> {
    pub(in crate::solve) fn in_space(&self, take: &mut dyn FnMut(Found) -> bool) -> End {
        if self.statement.goal.expr.word() == Some(Word::Exists) {
            return self.by_a_witness(take).unwrap_or_else(|| self.by_theorems(take));
        }
        if self.statement.goal.expr.as_extreme().is_some() {
            return self.by_a_bound_in_space(take).unwrap_or(End::OutOfIdeas);
        }
        let questions = match Question::all(&self.statement.goal.expr, self.problem.figures()) {
            Ok(questions) => questions,
            Err(end) => return end,
        };
        let most = if questions.is_empty() { ATTEMPTS_AT_A_PROOF } else { ATTEMPTS_AT_AN_ANSWER };
        let attempts = Cell::new(0);
        let out_of_time = &|| attempts.replace(attempts.get() + 1) >= most || (self.out_of_time)();
        let brief = Solver { work: self.work.min(SHORT_WORK), out_of_time, ..*self };
        if brief.by_theorems(take) == End::Solved {
            return End::Solved;
        }
        let frames = frames::best(self);
        let in_frame = |frame: &Plan| Worksheet::in_frame(self, frame)?.solve(&questions);
        if questions.is_empty() && !frames.iter().any(Plan::has_a_right_angle) {
            // Such a proof reads badly in coordinates, so it is kept for when the theorems fail.
            let kept = frames.iter().find_map(in_frame);
            let end = self.by_theorems(take);
            let is_solved = end == End::Solved || kept.into_iter().flatten().any(take);
            return if is_solved { End::Solved } else { end };
        }
        if frames.iter().filter_map(in_frame).flatten().any(&mut *take) {
            return End::Solved;
        }
        self.by_theorems(take)
    }
}
