//! Writes the construction that the source gives for a point in the proof language.

use geoint_engine::figure::plane::distance;

use super::scene::Scene;
use crate::place::{Argument, Origin, Place};

/// A number as a fraction with a small denominator, if it is one.
fn fraction(value: f64) -> Option<String> {
    let fits = |below: &f64| (value * below - (value * below).round()).abs() < 1e-6;
    let below = (1..=12).chain([20, 25, 100]).map(f64::from).find(fits)?;
    let above = (value * below).round();
    Some(if below == 1.0 { above.to_string() } else { format!("{above} / {below}") })
}

impl Scene<'_> {
    /// What the source says of a point, unless that is only a ratio along a line.
    pub(super) fn stated(&self, place: &Place) -> Option<String> {
        self.term(place.origin.as_deref().filter(|origin| origin.word != "along")?)
    }

    /// A ratio is often a writer's way to put a point near where some construction has it, so
    /// this comes after what the drawn lines show.
    pub(super) fn stated_ratio(&self, place: &Place) -> Option<String> {
        let is_extension =
            self.runs_through(place.at).len() == 1 && self.extension(place).is_some();
        self.term(place.origin.as_deref().filter(|_| !is_extension)?)
    }

    fn term(&self, origin: &Origin) -> Option<String> {
        // The page shows a solid's right angles and turns askew.
        if !self.is_plane
            && !["midpoint", "reflect", "translate", "along", "inter", "centroid"]
                .contains(&origin.word)
        {
            return None;
        }
        let mut parts: Vec<String> = Vec::new();
        for argument in &origin.arguments {
            parts.push(match argument {
                Argument::Point(point) => self.operand(point)?,
                Argument::Line(a, b) => format!("({})", self.stated_line(a, b)?),
                Argument::Degrees(angle) => {
                    format!("({}°)", fraction(*angle).filter(|text| !text.contains('/'))?)
                }
                Argument::Share(share) => {
                    format!("({} * dist {})", fraction(*share)?, parts.join(" "))
                }
            });
        }
        let term = format!("{} {}", origin.word, parts.join(" "));
        (term.len() <= 200).then_some(term)
    }

    fn name_of(&self, place: &Place) -> Option<&str> {
        let is_here = |at| distance(at, place.at) <= 0.1 * self.picture.near;
        self.exact_points().find(|point| is_here(point.at)).map(|point| point.name.as_str())
    }

    /// A point by its name, or else by its construction. One that will have a name waits for it.
    fn operand(&self, place: &Place) -> Option<String> {
        let will_be_named = self.waiting.iter().any(|&at| self.is_same(at, place.at));
        let nested = || {
            Some(format!("({})", self.term(place.origin.as_deref().filter(|_| !will_be_named)?)?))
        };
        self.name_of(place).map(str::to_owned).or_else(nested)
    }

    fn stated_line(&self, a: &Place, b: &Place) -> Option<String> {
        let direct = || Some(format!("line {} {}", self.operand(a)?, self.operand(b)?));
        match self.name_of(a).and(self.name_of(b)) {
            _ if self.is_same(a.at, b.at) => None,
            Some(_) => direct(),
            None => self.line([a.at, b.at]).or_else(direct),
        }
    }
}
