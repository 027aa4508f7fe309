//! The table of constructions: what each states, how it reads and where it puts its points.

mod circles;
mod lines;
mod measures;
mod quadrilaterals;
mod triangles;

use geoint_engine::figure::vector::Vector;

use super::dice::Dice;
use super::fact::{Fact, Id};
use super::locus::Locus;
use crate::fraction::Fraction;

/// The tables, each with its category. A problem has the first category that it draws on.
pub(super) const TABLES: [(&str, &[Construction]); 5] = [
    ("circle", circles::TABLE),
    ("quadrilateral", quadrilaterals::TABLE),
    ("triangle", triangles::TABLE),
    ("intersecting_parallel_lines", lines::TABLE),
    ("intersecting_parallel_lines", measures::TABLE),
];

/// The constructions that Newclid defines, and AlphaGeometry does not.
const NEWCLIDS: &str = "aconst acute_triangle between between_bound cc_itangent contri contrir \
    eqratio eqratio6 iso_trapezoid iso_trapezoid2 iso_triangle0 iso_triangle_vertex \
    iso_triangle_vertex_angle l2const lconst on_aline0 on_pline0 r2const rconst rconst2 simtri \
    simtrir test_r20 test_r25";

pub(super) struct Construction {
    pub name: &'static str,
    /// A letter for each point that it takes: a capital for a new one.
    pub parameters: &'static str,
    /// Predicates, each with the letters of its points. One that takes a number has the given one.
    facts: &'static str,
    /// A clause of English, with `$` before each letter of a point and `#` for the number.
    english: &'static str,
    pub place: Place,
}

/// Where the new points may be, given the known ones in the order of the parameters.
#[derive(Clone, Copy)]
pub(super) enum Place {
    /// One point, on a locus that another construction may cut.
    On(fn(&[Vector]) -> Branches<Locus>),
    /// The same, for an angle that follows the points. The function has it in radians.
    AtAngle(fn(&[Vector], f64) -> Locus),
    /// The same, for a length or a ratio that follows the points.
    AtSize(fn(&[Vector], f64) -> Locus),
    /// Several points.
    Together(fn(&[Vector], &Dice) -> Branches<Vec<Vector>>),
}

/// All the ways to satisfy a construction's facts, which say nothing of orientation or of order.
pub(super) struct Branches<T> {
    pub all: Vec<T>,
    /// How many of the first are what its name means: an incentre, say, and not an excentre.
    pub meant: usize,
}

impl<T> Branches<T> {
    pub(super) fn any(all: impl IntoIterator<Item: Into<T>>) -> Self {
        Self::first(usize::MAX, all)
    }

    pub(super) fn only(branch: impl Into<T>) -> Self {
        Self::any([branch])
    }

    fn first(meant: usize, all: impl IntoIterator<Item: Into<T>>) -> Self {
        Branches { all: all.into_iter().map(Into::into).collect(), meant }
    }
}

impl Construction {
    pub(super) fn named(name: &str) -> Option<&'static Construction> {
        TABLES.iter().flat_map(|(_, table)| *table).find(|construction| construction.name == name)
    }

    pub(super) fn is_newclids(&self) -> bool {
        NEWCLIDS.split(' ').any(|name| name == self.name)
    }

    /// For each parameter, whether it is a new point.
    pub(super) fn news(&self) -> impl Iterator<Item = bool> {
        self.parameters.chars().map(|letter| letter.is_ascii_uppercase())
    }
}

/// A construction with its arguments.
pub(super) struct Applied {
    pub construction: &'static Construction,
    pub points: Vec<Id>,
    /// An angle is in degrees.
    pub number: Option<Fraction>,
}

impl Applied {
    /// The new points, or else the known ones.
    pub(super) fn arguments(&self, new: bool) -> impl Iterator<Item = Id> {
        let points = self.points.iter().zip(self.construction.news());
        points.filter(move |&(_, is_new)| is_new == new).map(|(&point, _)| point)
    }

    fn point(&self, letter: char) -> Id {
        let is_letter = |parameter: char| parameter.eq_ignore_ascii_case(&letter);
        self.points[self.construction.parameters.find(is_letter).expect("a parameter")]
    }

    pub(super) fn facts(&self) -> Vec<Fact> {
        let fact = |text: &str| {
            let (predicate, letters) = text.trim().split_once(' ')?;
            let points: Vec<_> = letters.chars().map(|letter| self.point(letter)).collect();
            let with_number = || Fact::with_number(predicate, &points, self.number?);
            Some(
                Fact::new(predicate, &points)
                    .or_else(with_number)
                    .expect("a predicate's arguments"),
            )
        };
        self.construction.facts.split(',').filter_map(fact).collect()
    }

    pub(super) fn english(&self, names: &[String]) -> String {
        let mut letters = self.construction.english.chars();
        let mut text = String::new();
        while let Some(letter) = letters.next() {
            match letter {
                '$' => text.extend(letters.next().map(|letter| &*names[self.point(letter)])),
                '#' => text.extend(self.number.map(|number| number.to_string())),
                _ => text.push(letter),
            }
        }
        text
    }
}
