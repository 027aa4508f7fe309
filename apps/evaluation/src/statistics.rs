//! Means over problems with their intervals, and pass@k.

use fastrand::Rng;
use serde::Serialize;

/// The share of the resampled means that lies outside an interval, on each side.
const TAIL: f64 = 0.025;

/// The chance that at least one of `k` samples passes, given that `passed` of `tried` did:
/// 1 − C(tried − passed, k) / C(tried, k). It is unbiased, and undefined for too few samples.
pub fn pass_at(k: usize, tried: usize, passed: usize) -> Option<f64> {
    let fails = |drawn| (tried - passed).saturating_sub(drawn) as f64 / (tried - drawn) as f64;
    (k <= tried).then(|| 1.0 - (0..k).map(fails).product::<f64>())
}

pub(crate) fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

/// A mean score, with its confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// The mean over problems.
    pub mean: f64,
    /// The 95% confidence interval. There is none where a part of the mean rests on one problem.
    pub interval: Option<[f64; 2]>,
    /// The number of problems behind it.
    pub problems: usize,
}

/// The percentile bootstrap.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Bootstrap {
    /// The seed of the resampling, so that the same scores give the same interval.
    pub seed: u64,
    /// How many times the problems are resampled.
    pub resamples: u32,
}

impl Bootstrap {
    /// The mean of the strata's means, where each value is one problem's and each stratum is
    /// resampled by itself. There is none if a stratum is empty.
    pub fn estimate(&self, strata: &[&[f64]]) -> Option<Estimate> {
        let means: Vec<f64> = strata.iter().map(|values| mean(values)).collect::<Option<_>>()?;
        let can_vary = self.resamples > 0 && strata.iter().all(|values| values.len() > 1);
        Some(Estimate {
            mean: mean(&means)?,
            interval: can_vary.then(|| self.interval(strata)),
            problems: strata.iter().map(|values| values.len()).sum(),
        })
    }

    fn interval(&self, strata: &[&[f64]]) -> [f64; 2] {
        // Sorted, so that the order of the problems makes no difference.
        let mut strata: Vec<Vec<f64>> = strata.iter().map(|values| values.to_vec()).collect();
        strata.iter_mut().for_each(|values| values.sort_by(f64::total_cmp));
        let mut rng = Rng::with_seed(self.seed);
        let mut resample = |values: &Vec<f64>| {
            let count = values.len() as u32;
            (0..count).map(|_| values[rng.u32(..count) as usize]).sum::<f64>() / f64::from(count)
        };
        let mut means: Vec<f64> = (0..self.resamples)
            .map(|_| strata.iter().map(&mut resample).sum::<f64>() / strata.len() as f64)
            .collect();
        means.sort_by(f64::total_cmp);
        let outside = (TAIL * means.len() as f64) as usize;
        [means[outside], means[means.len() - 1 - outside]]
    }
}
