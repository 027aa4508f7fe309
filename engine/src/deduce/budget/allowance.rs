//! How much work each part of a search may do.

use super::Reserve;

/// One line.
pub const LINE: u64 = 12_000_000;

/// A whole solution, before its steps add to it.
pub const SOLUTION: u64 = 6 * LINE;

/// What each step adds to the solution's total.
pub const STEP: u64 = 100_000;

/// Another proof of a line, without the side conditions that could not be proved, where they may
/// stay as conditions if none is found. Where they may not, it gets as much as a [`LINE`].
pub const SECOND_PROOF: u64 = LINE / 20;

/// A proof of a line that uses only the planes whose points are proved to be coplanar.
pub const PROOF_BY_PROVED_PLANES: u64 = LINE / 2;

/// Proving the side conditions of one proof, and again conceding those that are left.
pub const SIDE_CONDITIONS: u64 = 1_500_000;

/// The side conditions of a directed step.
pub const DIRECTED_SIDE_CONDITIONS: u64 = 1_000_000;

/// The same, once some condition has been conceded. The verdict can then be no better than
/// `conditional`, so more work would only shorten its list of conditions.
pub const DIRECTED_SIDE_CONDITIONS_ONCE_CONCEDED: u64 = 30_000;

/// Showing that a factor is not 0.
pub const NONZERO_FACTOR: u64 = 400_000;

/// Applying the theorems that were found to fill a gap once more, to write the proof down.
pub const REPLAY: u64 = 2_000_000;

/// One search for what an unproved line is missing.
pub const EXPLANATION: u64 = LINE / 4;

/// Finding where one theorem applies in the figure, for such an explanation.
pub const INSTANCES_IN_FIGURE: u64 = LINE / 50;

/// Filling gaps in a proof. The `have` lines share one such reserve, and the closing lines another.
pub const GAPS: Reserve = Reserve::new(3_000_000, 3);

/// Proving lines again so that they rest on the lines before them.
pub const LEANING: Reserve = Reserve::new(1_500_000, 8);
