//! A report as a chart: a panel for each column of scores, and a pair of bars for each model.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::text::plain;
use super::{ModelReport, Report, Results};
use crate::statistics::Estimate;

type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

const PANELS: [&str; 3] = ["Answer problems", "Proof problems", "Average"];
const KERNEL: RGBColor = RGBColor(0, 114, 178);
const PAPER: RGBColor = RGBColor(230, 159, 0);
const GRID: RGBColor = RGBColor(221, 221, 221);
const INK: RGBColor = RGBColor(34, 34, 34);

const MARGIN: i32 = 16;
/// The room for names, left of the panels.
const NAMES: i32 = 250;
const LONGEST_NAME: usize = 30;
/// The length of a full bar, and of a panel with the room for its figures.
const SCALE: i32 = 200;
const PANEL: i32 = 260;
const BAR: i32 = 14;
const ROW: i32 = 2 * BAR + 12;
const HEADING: i32 = 30;
const TOP: i32 = 70;
const BOTTOM: i32 = 36;

/// Some problems, with each model's results on them.
struct Section<'a> {
    title: &'static str,
    rows: Vec<(&'a str, Results)>,
}

impl Report {
    fn sections(&self) -> Vec<Section<'_>> {
        let section = |title, group: Option<&str>| {
            let results = |model: &ModelReport| match group {
                Some(group) => {
                    Some(model.auxiliary_lines.iter().find(|g| g.group == group)?.results)
                }
                None => Some(model.overall),
            };
            let rows =
                self.models.iter().filter_map(|model| Some((&model.model[..], results(model)?)));
            Section { title, rows: rows.collect() }
        };
        let sections = [
            section("All problems", None),
            section("With auxiliary lines", Some("with")),
            section("Without auxiliary lines", Some("without")),
        ];
        sections.into_iter().filter(|section| !section.rows.is_empty()).collect()
    }

    /// The scores as a bar chart, in SVG.
    pub fn chart(&self) -> String {
        let sections = self.sections();
        let height: i32 = sections.iter().map(|s| HEADING + ROW * s.rows.len() as i32).sum();
        let size = ((NAMES + 3 * PANEL) as u32, (TOP + height + BOTTOM) as u32);
        let mut svg = String::new();
        let canvas = Canvas(SVGBackend::with_string(&mut svg, size).into_drawing_area());
        canvas.draw(&sections, TOP + height).expect("a string accepts any drawing");
        drop(canvas);
        svg
    }
}

/// Long names often differ only at their ends.
fn shortened(name: &str) -> String {
    let characters: Vec<char> = plain(name).chars().collect();
    if characters.len() <= LONGEST_NAME {
        return String::from_iter(characters);
    }
    let (start, end) = (&characters[..LONGEST_NAME / 3], characters.len() - LONGEST_NAME * 2 / 3);
    start.iter().chain(&['…']).chain(&characters[end + 1..]).collect()
}

struct Canvas<'a>(DrawingArea<SVGBackend<'a>, Shift>);

impl Canvas<'_> {
    fn draw(&self, sections: &[Section], bottom: i32) -> Drawn {
        self.0.fill(&WHITE)?;
        self.legend()?;
        for (left, title) in (0..).map(|place| NAMES + place * PANEL).zip(PANELS) {
            self.heading(title, (left, TOP - 14))?;
            for percent in (0..=100).step_by(25) {
                let x = left + SCALE * percent / 100;
                self.line([(x, TOP), (x, bottom)], GRID)?;
                self.text(&format!("{percent}%"), (x, bottom + 14), HPos::Center)?;
            }
        }
        let mut top = TOP;
        for Section { title, rows } in sections {
            self.heading(title, (MARGIN, top + HEADING / 2))?;
            top += HEADING;
            for (name, results) in rows {
                self.row(name, results, top)?;
                top += ROW;
            }
        }
        self.0.present()
    }

    fn legend(&self) -> Drawn {
        let entries = [
            (MARGIN, KERNEL, "Kernel: checked solutions"),
            (NAMES, PAPER, "Paper: right final answers, and the judge's score of proofs"),
        ];
        for (left, colour, meaning) in entries {
            self.0.draw(&Rectangle::new([(left, 14), (left + BAR, 14 + BAR)], colour.filled()))?;
            self.text(meaning, (left + BAR + 6, 21), HPos::Left)?;
        }
        let left = NAMES + 2 * PANEL;
        self.whisker(left, left + 24, 21)?;
        self.text("95% bootstrap interval", (left + 30, 21), HPos::Left)
    }

    fn row(&self, name: &str, results: &Results, top: i32) -> Drawn {
        self.text(&shortened(name), (NAMES - 12, top + BAR), HPos::Right)?;
        for (scores, colour, top) in
            [(results.kernel, KERNEL, top), (results.paper, PAPER, top + BAR)]
        {
            for (place, estimate) in (0..).zip(scores.columns()) {
                self.bar(estimate, (NAMES + place * PANEL, top), colour)?;
            }
        }
        Ok(())
    }

    fn bar(&self, estimate: Option<Estimate>, (left, top): (i32, i32), colour: RGBColor) -> Drawn {
        let middle = top + BAR / 2;
        let Some(Estimate { mean, interval, .. }) = estimate else {
            return self.text("no score", (left + 6, middle), HPos::Left);
        };
        let x = |share: f64| left + (share * f64::from(SCALE)).round() as i32;
        let end = x(mean).max(left + 1);
        self.0.draw(&Rectangle::new([(left, top + 1), (end, top + BAR - 1)], colour.filled()))?;
        let [low, high] = interval.unwrap_or([mean; 2]).map(x);
        if low < high {
            self.whisker(low, high, middle)?;
        }
        self.text(&format!("{:.1}", 100.0 * mean), (high.max(end) + 6, middle), HPos::Left)
    }

    fn whisker(&self, low: i32, high: i32, y: i32) -> Drawn {
        self.line([(low, y), (high, y)], INK)?;
        [low, high].into_iter().try_for_each(|x| self.line([(x, y - 3), (x, y + 3)], INK))
    }

    fn line(&self, ends: [(i32, i32); 2], colour: RGBColor) -> Drawn {
        self.0.draw(&PathElement::new(ends, colour))
    }

    fn text(&self, text: &str, at: (i32, i32), side: HPos) -> Drawn {
        let style = ("sans-serif", 15).into_font().color(&INK);
        self.0.draw_text(text, &style.pos(Pos::new(side, VPos::Center)), at)
    }

    fn heading(&self, text: &str, at: (i32, i32)) -> Drawn {
        let style = ("sans-serif", 17, FontStyle::Bold).into_font().color(&INK);
        self.0.draw_text(text, &style.pos(Pos::new(HPos::Left, VPos::Center)), at)
    }
}
