//! Turns the assessment of a response into its accuracy `acc` and its score for constructions
//! `F_aux`, under the preset `verified`. `docs/ladder.md` has the formulas.

/// The `acc` of a right answer alone.
const ANSWER: f64 = 0.25;

/// The most of the remaining `acc` that part of an argument can earn. It keeps any such response
/// below a whole proof with one blemish.
const PART: f64 = 0.75;

/// The most `F_aux` of an unfinished solution. It keeps a wrong answer below a right one.
pub(super) const UNFINISHED: f64 = 0.4;

/// Each blemish, such as a false line, multiplies by this the part of the reward that is above that
/// of a right answer alone.
const BLEMISH: f64 = 0.85;

/// With more blemishes than this, a response is taken to be guessing, and does not count as
/// `worked` even if its lines contain a proof.
pub(super) const MOST_BLEMISHES: usize = 4;

/// What a response has shown.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Standing {
    /// Whether it has a whole proof, and wrote enough of it for full credit.
    pub is_full: bool,
    /// The share of the proof that it wrote.
    pub shown: f64,
    /// How far its constructions are of use, from 0 to 1.
    pub useful: f64,
    pub blemishes: usize,
}

impl Standing {
    fn kept(self) -> f64 {
        BLEMISH.powi(i32::try_from(self.blemishes).unwrap_or(i32::MAX))
    }

    /// The accuracy. `right_answer` is `None` for a proof problem, which has no final answer.
    pub(super) fn acc(self, right_answer: Option<bool>) -> f64 {
        let least = match right_answer {
            Some(false) => return 0.0,
            Some(true) => ANSWER,
            None => 0.0,
        };
        least + (1.0 - least) * self.kept() * if self.is_full { 1.0 } else { PART * self.shown }
    }

    pub(super) fn aux(self) -> f64 {
        self.kept() * if self.is_full { 1.0 } else { UNFINISHED * self.shown.max(self.useful) }
    }
}
