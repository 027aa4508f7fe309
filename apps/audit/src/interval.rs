//! Intervals for a rate whose trials come in clusters, as the rollouts of a problem do.

/// The 97.5% point of the normal distribution.
const Z: f64 = 1.959_964;

/// The 97.5% point of Student's t: from a table, and then by its expansion in 1 / freedom.
fn student(freedom: usize) -> f64 {
    const FIRST: [f64; 6] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447];
    let inverse = 1.0 / freedom as f64;
    let expansion = Z + inverse * (2.372 + inverse * (2.822 + inverse * 2.556));
    FIRST.get(freedom - 1).copied().unwrap_or(expansion)
}

/// A 95% interval for the rate of all hits among all trials, given each cluster's hits and trials.
/// It is Wilson's, on as many independent trials as would vary as much as the clusters do. There is
/// none for fewer than two clusters.
pub fn interval(clusters: &[[u64; 2]]) -> Option<[f64; 2]> {
    let clusters: Vec<[f64; 2]> =
        clusters.iter().filter(|[_, trials]| *trials > 0).map(|c| c.map(|n| n as f64)).collect();
    let freedom = clusters.len().checked_sub(1).filter(|&freedom| freedom > 0)?;
    let sum =
        |term: &dyn Fn(f64, f64) -> f64| clusters.iter().map(|&[y, n]| term(y, n)).sum::<f64>();
    let trials = sum(&|_, n| n);
    let rate = sum(&|y, _| y) / trials;
    let spread = sum(&|y, n| (y - rate * n).powi(2)) * clusters.len() as f64 / freedom as f64;
    // With no hit or no miss, nothing shows that the trials of a cluster are more than one.
    let effective = match rate * (1.0 - rate) {
        0.0 => trials * trials / sum(&|_, n| n * n),
        variance => (variance * trials * trials / spread).min(trials),
    };
    let weight = student(freedom).powi(2) / effective;
    let centre = rate + weight / 2.0;
    let reach = (weight * (rate * (1.0 - rate) + weight / 4.0)).sqrt();
    Some([centre - reach, centre + reach].map(|end| (end / (1.0 + weight)).clamp(0.0, 1.0)))
}
