//! A position on the page, with the construction that the source gives for it.

use std::rc::Rc;

use geoint_engine::figure::plane::{crossing, partway};
use geoint_engine::figure::vector::Vector;

use crate::error::{Result, unread};
use crate::tex::math::printed;

/// The longest chain of constructions that is remembered.
const DEEPEST: usize = 6;

#[derive(Clone, Debug, Default)]
pub(crate) struct Place {
    pub at: Vector,
    pub origin: Option<Rc<Origin>>,
}

/// A word of the proof language, and its arguments.
#[derive(Debug)]
pub(crate) struct Origin {
    pub word: &'static str,
    pub arguments: Vec<Argument>,
    depth: usize,
}

#[derive(Debug)]
pub(crate) enum Argument {
    Point(Place),
    Line(Place, Place),
    Degrees(f64),
    /// A multiple of the distance between the first two arguments.
    Share(f64),
}

impl From<Vector> for Place {
    fn from(at: Vector) -> Place {
        Place { at, origin: None }
    }
}

impl Place {
    /// The point at `at`, which is `word` of some points and then of the other arguments.
    pub(crate) fn made(
        at: Vector,
        word: &'static str,
        points: &[&Place],
        others: Vec<Argument>,
    ) -> Place {
        let points = points.iter().map(|&point| Argument::Point(point.clone()));
        let arguments: Vec<_> = points.chain(others).collect();
        let depths = arguments.iter().map(|argument| match argument {
            Argument::Point(point) => point.depth(),
            Argument::Line(a, b) => a.depth().max(b.depth()),
            _ => 0,
        });
        let depth = 1 + depths.max().unwrap_or(0);
        Place { at, origin: (depth <= DEEPEST).then(|| Rc::new(Origin { word, arguments, depth })) }
    }

    fn depth(&self) -> usize {
        self.origin.as_ref().map_or(0, |origin| origin.depth)
    }

    pub(crate) fn line(&self, other: &Place) -> Argument {
        Argument::Line(self.clone(), other.clone())
    }

    pub(crate) fn partway(&self, to: &Place, share: f64) -> Place {
        let at = partway([self.at, to.at], share);
        match printed(share).as_str() {
            "0" => self.clone(),
            "1" => to.clone(),
            "0.5" => Place::made(at, "midpoint", &[self, to], vec![]),
            "2" => Place::made(at, "reflect", &[self, to], vec![]),
            "-1" => Place::made(at, "reflect", &[to, self], vec![]),
            _ if share > 0.0 => Place::made(at, "along", &[self, to], vec![Argument::Share(share)]),
            _ => Place::made(at, "along", &[to, self], vec![Argument::Share(1.0 - share)]),
        }
    }

    pub(crate) fn translated(&self, from: &Place, to: &Place) -> Place {
        Place::made(self.at + to.at - from.at, "translate", &[self, from, to], vec![])
    }

    /// Where the lines AB and CD cross.
    pub(crate) fn inter([a, b]: [&Place; 2], [c, d]: [&Place; 2]) -> Result<Place> {
        let [share, _] = crossing([a.at, b.at], [c.at, d.at])
            .ok_or_else(|| unread!("the two lines do not cross"))?;
        Ok(Place::made(partway([a.at, b.at], share), "inter", &[], vec![a.line(b), c.line(d)]))
    }
}
