//! How much work each part of a search may do.

use super::Reserve;

/// All that is done for one response: its check, and the completions of its proof. A core does about
/// this much in a second and a half, the kernel's time included.
pub const RESPONSE: u64 = 95_000_000;

/// All that is done in one check, shares and guarantees included.
pub const CHECK: u64 = 90_000_000;

/// One line.
pub const LINE: u64 = 12_000_000;

/// The first search for a line, and then one with only the facts that it seems to rest on.
pub const FIRST_TRY: u64 = LINE / 4;

/// What the steps of a solution have in common, beside their shares.
pub const SOLUTION: u64 = 5 * LINE;

/// A step's own share, which no earlier line can spend. What it leaves goes to those after it.
pub const STEP: u64 = 750_000;

/// How many steps have such a share. A school solution has fewer.
pub const STEPS_WITH_A_SHARE: u32 = 40;

/// The share of each step after those, which bounds the time of a very long response.
pub const LATE_STEP: u64 = 20_000;

/// The most that the kernel's check of an algebraic step may cost and count only towards [`CHECK`].
pub const SMALL: u64 = 200_000;

/// Finding the instances of one theorem, and again proving their premises.
pub const RULE: u64 = LINE / 20;

/// The same for a theorem that the line names.
pub const NAMED_RULE: u64 = LINE / 3;

/// Another proof of a line, without the side conditions that could not be proved, where they may
/// stay as conditions if none is found.
pub const SECOND_PROOF: u64 = LINE / 20;

/// The same where they may not stay.
pub const SECOND_PROOF_OUTRIGHT: u64 = LINE / 4;

/// The same where there is a frame, whose equations take more work to build again.
pub const SECOND_PROOF_IN_FRAME: u64 = LINE / 4;

/// A proof of a line that uses only the planes whose points are proved to be coplanar.
pub const PROOF_BY_PROVED_PLANES: u64 = LINE / 2;

/// A proof of a line without the side conditions that could be neither proved nor conceded.
pub const PROOF_BY_CONCEDED: u64 = LINE / 3;

/// Proving the side conditions of one proof, and again conceding those that are left.
pub const SIDE_CONDITIONS: u64 = 1_500_000;

/// Trying those that are left once more, in a state that does not read them.
pub const SIDE_CONDITIONS_AFRESH: u64 = SIDE_CONDITIONS / 10;

/// The side conditions of a directed step.
pub const DIRECTED_SIDE_CONDITIONS: u64 = 1_000_000;

/// The same, once some condition has been conceded. The verdict can then be no better than
/// `conditional`, so more work would only shorten its list of conditions.
pub const DIRECTED_SIDE_CONDITIONS_ONCE_CONCEDED: u64 = 30_000;

/// Putting one hypothesis or line into the table of equations.
pub const ASSUMING: u64 = 100_000;

/// Showing that a factor is not 0.
pub const NONZERO_FACTOR: u64 = 400_000;

/// One attempt at a claim by algebra and logic in general.
pub const REFUTATION: u64 = 3_000_000;

/// A further attempt at an inequality, from a few equations.
pub const NARROW_REFUTATION: u64 = REFUTATION / 12;

/// Showing, within an attempt, that one quotient or root exists.
pub const EXISTENCE: u64 = REFUTATION / 6;

/// Matching a line against the theorems that it names, once the search for it has run out of work.
pub const NAMED_INSTANCE: u64 = 1_000_000;

/// Trying their instances two at a time, and one such pair.
pub const NAMED_PAIRS: u64 = 2_000_000;
pub const NAMED_PAIR: u64 = 50_000;

/// A closer look at the routine instances that wait for an inequality, once a search has failed.
pub const WAITING: u64 = 600_000;

/// Applying the theorems that were found to fill a gap once more, to write the proof down.
pub const REPLAY: u64 = 2_000_000;

/// Showing that a range, a locus or an extreme is reached. It is done once for a problem and an answer.
pub const CONVERSE: u64 = 30_000_000;

/// One search for what an unproved line is missing.
pub const EXPLANATION: u64 = LINE / 4;

/// Finding where one theorem applies in the figure, for such an explanation.
pub const INSTANCES_IN_FIGURE: u64 = LINE / 50;

/// Filling gaps in a proof. The `have` lines share one such reserve, and the closing lines another.
pub const GAPS: Reserve = Reserve::new(3_000_000, 3);

/// Proving lines again so that they rest on the lines before them.
pub const LEANING: Reserve = Reserve::new(1_500_000, 8);

/// The same, from only the facts that the figure says a line rests on.
pub const NARROW_LEANING: Reserve = Reserve::new(1_000_000, 8);

/// The searches for lines without some of the facts before them that find nothing.
pub const SECOND_SEARCHES: Reserve = Reserve::new(LINE, 2);

/// One step's failures to show that a denominator is not 0.
pub const OPEN_QUOTIENTS: Reserve = Reserve::new(1_000_000, 2);

/// Each attempt at such a denominator, once that reserve is spent.
pub const QUOTIENT: u64 = 30_000;
