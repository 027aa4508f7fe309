//! When two relations or measures of a figure are one.

use geoint_engine::language::{Order, Sort, Word};

use super::geometry::{Geometry, Points};
use crate::outline::{Outline, PLACES};
use crate::pattern::{Atom, Binding};

/// The same for all ways of writing one relation or measure: by the library's symmetries, and by
/// any names for its lines, planes, circles and rays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Key(Option<Word>, Option<Word>, u128);

impl Geometry {
    pub(crate) fn key(&self, atom: &Atom, binding: &Binding) -> Key {
        let p = self.standard_points(atom, binding);
        let Some(outline) = atom.word.map(Outline::of) else {
            return Key(atom.outer, None, p[0] as u128);
        };
        // A line or a plane is known by all its points, and a circle by its centre.
        let mut arguments: [Points; PLACES] = [0; PLACES];
        for (argument, &(sort, at)) in arguments.iter_mut().zip(&outline.arguments) {
            *argument = match sort {
                Sort::Line => self.line(p[at], p[at + 1]),
                Sort::Plane => self.plane(p[at], p[at + 1], p[at + 2]),
                _ => 1 << p[at],
            };
        }
        let packed = |order: &Order| {
            order.iter().fold(0, |bits, &from| bits << Points::BITS | u128::from(arguments[from]))
        };
        let least = outline.orders.iter().map(packed).min();
        Key(atom.outer, atom.word, least.unwrap_or_default())
    }

    /// An atom's points, with each arm of an angle named by the [one point](Self::ray) of its ray.
    pub(crate) fn standard_points(&self, atom: &Atom, binding: &Binding) -> [usize; PLACES] {
        let mut p = atom.points(binding);
        if atom.word == Some(Word::Angle) {
            (p[0], p[2]) = (self.ray(p[1], p[0]), self.ray(p[1], p[2]));
        }
        p
    }
}
