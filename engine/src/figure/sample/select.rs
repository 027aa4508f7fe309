//! Chooses, from the many figures found, a few that between them show every configuration.
//!
//! It is a greedy set cover, of the figures' traits and of the values that `readings` measures.

use super::readings::Reading;
use super::search::Candidate;
use super::survey::Traits;
use crate::figure::Figure;

/// The fewest figures to return, if as many were found.
const FEWEST: usize = 3;

/// The best-shaped figure, then up to `most` in all, each adding the most to those before it.
pub(super) fn select(mut candidates: Vec<Candidate>, most: usize) -> Vec<Figure> {
    // In a figure that is all but degenerate, a true inequality may look false.
    let roomiest = candidates.iter().map(|candidate| candidate.clearance).fold(0.0, f64::max);
    candidates.retain(|candidate| candidate.clearance >= (0.02 * roomiest).min(1e-4));
    let cramped = |candidate: &Candidate| candidate.clearance < (0.05 * roomiest).min(1e-2);
    candidates.sort_by(|a, b| a.survey.ugliness.total_cmp(&b.survey.ugliness));

    let (shown, mut worths) = branches(&candidates);
    let mut seen = Traits::default();
    // What a figure would add only falls as others are chosen, so its last gain is an upper bound,
    // and most need not be computed again.
    let mut bounds = vec![usize::MAX; candidates.len()];
    let mut chosen: Vec<usize> = Vec::new();
    while chosen.len() < most.min(candidates.len()) {
        let mut best: Option<(usize, usize)> = None;
        for (i, candidate) in candidates.iter().enumerate() {
            if chosen.contains(&i) || best.is_some_and(|(_, gain)| bounds[i] <= gain) {
                continue;
            }
            let traits = if cramped(candidate) { 0 } else { candidate.survey.traits.beyond(&seen) };
            bounds[i] = traits + shown[i].iter().map(|&branch| worths[branch]).sum::<usize>();
            if best.is_none_or(|(_, gain)| bounds[i] > gain && !chosen.is_empty()) {
                best = Some((i, bounds[i]));
            }
        }
        let Some((i, _)) = best.filter(|&(_, gain)| gain > 0 || chosen.len() < FEWEST) else {
            break;
        };
        seen.include(&candidates[i].survey.traits);
        shown[i].iter().for_each(|&branch| worths[branch] = 0);
        chosen.push(i);
    }
    chosen.into_iter().map(|i| candidates[i].figure.clone()).collect()
}

/// The branches that each figure shows, and the worth of each branch.
///
/// A *branch* is here one of the separate solutions of the hypotheses, such as `x = 2` and `x = 5`.
/// If a quantity has the same value in two figures but not in all, it is taken to be constant on
/// each branch, and each of its values stands for one.
fn branches(candidates: &[Candidate]) -> (Vec<Vec<usize>>, Vec<usize>) {
    let (mut shown, mut worths) = (vec![Vec::new(); candidates.len()], Vec::new());
    let mut readings = Vec::new();
    for quantity in 0..candidates.first().map_or(0, |first| first.readings.len()) {
        readings.clear();
        readings.extend(candidates.iter().map(|candidate| candidate.readings[quantity]).zip(0..));
        readings.sort_unstable_by(|a, b| a.0.value.total_cmp(&b.0.value));
        let same = |a: &(Reading, usize), b: &(Reading, usize)| {
            b.0.value - a.0.value <= a.0.error + b.0.error
        };
        if (2..candidates.len()).contains(&readings.chunk_by(same).count()) {
            for branch in readings.chunk_by(same) {
                branch.iter().for_each(|&(_, i)| shown[i].push(worths.len()));
                worths.push(branch[0].0.worth);
            }
        }
    }
    (shown, worths)
}
