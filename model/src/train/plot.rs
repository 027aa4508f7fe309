//! The curves of a run.

use super::Metrics;

const COLUMNS: usize = 3;
/// The width and height of a panel, and of the frame within it.
const PANEL: [usize; 2] = [320, 190];
const FRAME: [f64; 2] = [235.0, 130.0];
/// A longer run is drawn as the means of this many stretches.
const POINTS: usize = 200;

/// An SVG document with a panel for each metric.
pub fn curves(history: &[Metrics]) -> String {
    let names = Vec::from_iter(history.last().into_iter().flat_map(|metrics| metrics.keys()));
    let (width, height) = (COLUMNS * PANEL[0], names.len().div_ceil(COLUMNS) * PANEL[1]);
    let panels = names.iter().enumerate().map(|(place, name)| {
        let values =
            Vec::from_iter(history.iter().filter_map(|metrics| metrics.get(*name).copied()));
        let (x, y) = (place % COLUMNS * PANEL[0] + 70, place / COLUMNS * PANEL[1] + 30);
        format!("<g transform=\"translate({x} {y})\">\n{}</g>\n", panel(name, &values))
    });
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"sans-serif\" font-size=\"11\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"white\"/>\n{}</svg>\n",
        String::from_iter(panels)
    )
}

fn panel(name: &str, values: &[f64]) -> String {
    let stretches = values.chunks(values.len().div_ceil(POINTS));
    let means = Vec::from_iter(stretches.map(|part| part.iter().sum::<f64>() / part.len() as f64));
    let [least, most] = [f64::min, f64::max].map(|pick| means.iter().copied().fold(means[0], pick));
    let [width, height] = FRAME;
    let points = means.iter().enumerate().map(|(place, mean)| {
        let up = if most > least { (mean - least) / (most - least) } else { 0.5 };
        let across = place as f64 / (means.len() - 1).max(1) as f64;
        format!("{:.1},{:.1} ", across * width, (1.0 - up) * height)
    });
    let label = |x: f64, y: f64, text: String| {
        format!("<text x=\"{x}\" y=\"{y}\" text-anchor=\"end\">{text}</text>\n")
    };
    [
        format!("<text y=\"-8\" font-weight=\"bold\">{}</text>\n", name.replace('_', " ")),
        format!("<rect width=\"{width}\" height=\"{height}\" fill=\"none\" stroke=\"#bbb\"/>\n"),
        format!(
            "<polyline points=\"{}\" fill=\"none\" stroke=\"#1f5fa8\"/>\n",
            String::from_iter(points)
        ),
        label(-5.0, 8.0, brief(most)),
        label(-5.0, height, brief(least)),
        label(width, height + 14.0, format!("step {}", values.len())),
    ]
    .concat()
}

/// Writes a metric in a few characters, such as `0.125`, `340` or `1.0e-5`.
pub fn brief(value: f64) -> String {
    match value.abs() {
        0.0 | 100.0..1e6 => format!("{value:.0}"),
        0.01..100.0 => format!("{value:.3}"),
        _ => format!("{value:.1e}"),
    }
}
