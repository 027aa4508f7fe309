//! The macros of tkz-euclide that draw, label and mark.

use geoint_engine::figure::plane::distance;

use super::Call;
use crate::canvas::AngleMark;
use crate::error::Result;
use crate::geometry::{bearing, sweep};
use crate::paths::{Ellipse, Path};
use crate::place::Place;
use crate::reader::Reader;
use crate::tex::scan::{cut, split};

/// The lists of `A,B C,D`, which spaces separate.
fn lists(text: &str) -> Vec<String> {
    split(text, ",").join(",").split_whitespace().map(str::to_owned).collect()
}

impl Reader<'_> {
    pub(super) fn tkz_draw(&mut self, call: &Call) -> Result {
        let is_drawing = call.name.starts_with("Draw");
        if is_drawing {
            let is_line = call.name.starts_with("DrawLine");
            self.set_options("add=0.2 and 0.2, line style")?;
            self.set_options(if is_line { "" } else { "add=0 and 0" })?;
            // Alone, `rotate` says how an arc is given, and turns nothing.
            let options = split(call.options, ",").into_iter().filter(|&option| option != "rotate");
            self.set_options(&options.collect::<Vec<_>>().join(","))?;
        }
        self.style.is_drawn = true;
        if is_drawing && let Some(path) = self.older_shape(call)? {
            self.put(path);
            return Ok(());
        }
        match call.name {
            "LabelRegPolygon" => {
                let prefix = self.expand("\\tkz@polygon")?;
                for (number, text) in (1..).zip(self.items(call.curly(0)?)?) {
                    let place = self.coordinate(&format!("{prefix}{number}"))?;
                    self.label(&text, &place, true);
                }
            }
            "LabelPoints" | "AutoLabelPoints" => {
                for name in self.items(call.round(0)?)? {
                    let result =
                        self.coordinate(&name).map(|place| self.label(&name, &place, true));
                    self.tolerate(result)?;
                }
            }
            "LabelPoint" | "Text" => {
                let place = self.coordinate(call.round(0)?)?;
                self.label(call.curly(0)?, &place, call.name != "Text");
            }
            "DrawX" | "DrawY" | "DrawXY" => {}
            "MarkAngle" | "MarkAngles" | "MarkRightAngle" | "MarkRightAngles" => {
                for list in lists(call.round(0)?) {
                    let points = self.exactly(&list)?.map(|place| place.at);
                    let is_right = call.name.contains("Right");
                    self.canvas().angles.push(AngleMark { points, is_right });
                }
            }
            _ if is_drawing => {
                let several = call.name.ends_with('s') && call.name != "DrawPoints";
                let whole = call.round(0)?;
                for list in if several { lists(whole) } else { vec![whole.to_owned()] } {
                    let result = self.tkz_shape(call, &list).map(|path| self.put(path));
                    self.tolerate(result)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn tkz_shape(&mut self, call: &Call, list: &str) -> Result<Path> {
        let mut path = Path::default();
        self.budget.spend(500)?;
        match call.name.trim_end_matches('s') {
            "DrawPoint" => {
                path.dots =
                    self.places(list).or_else(|_| self.coordinate(list).map(|at| vec![at]))?
            }
            "DrawPolySeg" => path.lines(&self.places(list)?),
            "DrawPolygon" => {
                let mut corners = self.places(list)?;
                corners.extend(corners.first().cloned());
                path.lines(&corners);
            }
            "DrawSegment" | "DrawVector" | "DrawLine" => {
                let [a, b] = self.exactly(list)?;
                path.lines(&self.extended(&a, &b)?);
            }
            "DrawCircle" => {
                let [centre, on] = self.centre_and_point(call, list)?;
                // Before version 4.2 this macro constructs the circle too, and gives its centre.
                if ["circum", "in", "ex", "euler", "nine", "diameter"]
                    .iter()
                    .any(|kind| call.has(kind))
                {
                    self.set_results(&[centre.clone(), on.clone()])?;
                }
                self.tkz_arc(&mut path, centre, &on, 360.0);
            }
            "DrawSemiCircle" => {
                let [centre, on] = self.centre_and_point(call, list)?;
                self.tkz_arc(&mut path, centre, &on, if call.has("swap") { -180.0 } else { 180.0 });
            }
            kind @ ("DrawArc" | "DrawSector") => {
                let ([centre, start], turn) = self.arc_ends(call, list)?;
                self.tkz_arc(&mut path, centre.clone(), &start, turn);
                if kind == "DrawSector" {
                    path.lines(&[
                        start.clone(),
                        centre.clone(),
                        self.rotated(&start, &centre, turn),
                    ]);
                }
            }
            _ => return Err(call.unknown()),
        }
        Ok(path)
    }

    /// An arc's centre and start, and how far it turns.
    fn arc_ends(&mut self, call: &Call, list: &str) -> Result<([Place; 2], f64)> {
        let ([centre, on], second) = (self.centre_and_point(call, list)?, call.round(1)?);
        if call.has("rotate") {
            return Ok(([centre, on], self.number(second)?));
        }
        let (middle, start) = (self.local(&centre), self.local(&on));
        if call.has("R with nodes") {
            let [from, to] = self.exactly(second)?;
            let turn = sweep(self.local(&from), middle, self.local(&to));
            let start = self.reach(&centre, &from, distance(middle, start));
            return Ok(([centre, start], turn));
        }
        if let (true, Some((from, to))) = (call.has("R") || call.has("angles"), cut(second, ",")) {
            let (from, to) = (self.number(from)?, self.number(to)?);
            let start = self.rotated(&on, &centre, from - bearing(start - middle));
            return Ok(([centre, start], to - from));
        }
        let [towards] = self.exactly(second)?;
        Ok(([centre, on], sweep(start, middle, self.local(&towards))))
    }

    fn tkz_arc(&self, path: &mut Path, centre: Place, start: &Place, turn: f64) {
        let (middle, start) = (self.local(&centre), self.local(start));
        let Ellipse { centre, radii } = Ellipse::circle(centre, distance(middle, start));
        let radii = radii.map(|radius| self.style.transform.linear(radius));
        path.arc(
            &Ellipse { centre, radii },
            bearing(start - middle),
            bearing(start - middle) + turn,
        );
    }
}
