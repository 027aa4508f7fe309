//! The areas to which a picture is clipped, as far as they hide a label.

use std::rc::Rc;

use geoint_engine::figure::plane::{crossing, distance_to_segment};
use geoint_engine::figure::vector::Vector;

use super::Path;
use crate::error::Result;
use crate::geometry::{flat, heading};
use crate::reader::Reader;

/// How far from its place some of a label's text may stand, in centimetres.
const TEXT: f64 = 0.75;
/// The most areas at once, and the most sides of one, that are followed.
const MOST_AREAS: usize = 8;
const MOST_SIDES: usize = 1000;

/// The sides of a closed outline on the page.
#[derive(Clone)]
pub(crate) struct Clip(Rc<[[Vector; 2]]>);

impl Clip {
    pub(crate) fn of(path: &Path) -> Option<Clip> {
        let mut sides = Vec::new();
        for points in path.pieces.iter().map(|piece| piece.points()) {
            sides.extend(points.windows(2).map(|ends| [flat(ends[0]), flat(ends[1])]));
        }
        sides.push([sides.last()?[1], sides[0][0]]);
        (sides.len() <= MOST_SIDES).then(|| Clip(sides.into()))
    }

    pub(crate) fn hides(&self, place: Vector) -> bool {
        let at = flat(place);
        // The ray is askew, so that it passes through no corner of a typed outline.
        let meets = |side: &&[Vector; 2]| {
            crossing([at, at + heading(10.1)], **side)
                .is_some_and(|[far, share]| far > 0.0 && (0.0..1.0).contains(&share))
        };
        self.0.iter().filter(meets).count() % 2 == 0
            && self.0.iter().all(|&side| distance_to_segment(at, side) > TEXT)
    }
}

impl Reader<'_> {
    /// Runs a path's work in a group. If the path clips, that outlasts the group.
    pub(crate) fn keeping_clip(&mut self, work: impl FnOnce(&mut Self) -> Result) -> Result {
        let (clip, result) = self.grouped(|reader| {
            reader.style.own_clip = None;
            let result = work(reader);
            Ok((reader.style.own_clip.take(), result))
        })?;
        self.style.clips.extend(clip.filter(|_| self.style.clips.len() < MOST_AREAS));
        result
    }
}
