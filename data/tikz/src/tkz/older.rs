//! The macros of tkz-euclide before version 4.2 that define points as they draw.

use super::Call;
use crate::error::Result;
use crate::paths::Path;
use crate::place::Place;
use crate::reader::Reader;

/// The commands that version 4 lacks, and which therefore show that a source is older.
const SIGNS: [&str; 5] =
    ["\\usetkzobj", "\\tkzTangent", "\\tkzDrawBisector", "\\tkzDrawMedian", "\\tkzDrawAltitude"];
const CEVIANS: [&str; 3] = ["bisector", "median", "altitude"];
const TRIANGLES: &str = "equilateral,half,pythagore,school,golden,sublime,euclide,gold,cheops,\
    two angles,isosceles right";

pub(crate) fn is_old(source: &str) -> bool {
    SIGNS.iter().any(|sign| source.contains(sign))
}

impl Reader<'_> {
    /// The path of such a macro, if this is one. Its new points become the results.
    pub(super) fn older_shape(&mut self, call: &Call) -> Result<Option<Path>> {
        let mut path = Path::default();
        let name = call.name.trim_start_matches("Draw");
        let is_cevian =
            |kind: &&str| name.eq_ignore_ascii_case(kind) || name == "Line" && call.has(kind);
        if let Some(kind) = CEVIANS.into_iter().find(is_cevian) {
            let corners = self.cevian_corners(call)?;
            let foot = self.for_vertex(kind, &corners).ok_or_else(|| call.unknown())??;
            path.lines(&self.extended(&corners[0], &foot)?);
            self.set_results(&[foot])?;
            return Ok(Some(path));
        }
        let made = match name {
            "Triangle" | "Equilateral" => {
                let mut keys = call.keys.iter().map(|(key, value)| (key.as_str(), *value));
                let kind = keys.find(|(key, _)| TRIANGLES.split(',').any(|kind| kind == *key));
                vec![self.apex(call, kind.unwrap_or_default())?]
            }
            "Square" | "GoldRectangle" | "Rectangle" => {
                self.tkz_make(&Call { name: &format!("Def{name}"), ..call.clone() })?
            }
            _ => return Ok(None),
        };
        let [a, b] = self.exactly(call.round(0)?)?;
        let mut corners = [&[a.clone(), b], &made[..made.len().min(2)], &[a]].concat();
        if name == "Rectangle" {
            // Its two given points are opposite corners.
            corners.swap(1, 2);
        }
        path.lines(&corners);
        self.set_results(&made)?;
        Ok(Some(path))
    }

    /// A triangle with the vertex of a cevian first, from `(B,A,C)` or from `(B,C)(A)`.
    fn cevian_corners(&mut self, call: &Call) -> Result<[Place; 3]> {
        if let Ok(vertex) = call.round(1) {
            return self.exactly(&format!("{vertex},{}", call.round(0)?));
        }
        let [b, a, c] = self.exactly(call.round(0)?)?;
        Ok([a, b, c])
    }
}
