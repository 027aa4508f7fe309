//! What an expression remembers of the derived word that it was written with.
//!
//! A derived word, such as `perimeter A B C`, abbreviates others, and the engine and the kernel
//! see only its meaning. The name is kept beside that, for messages, diagrams and comparisons of
//! problems. It makes no difference to equality.

use std::str::FromStr;

use smallvec::SmallVec;

use super::Expr;
use super::orders::{Order, generated};

/// One form of a derived word, from the tables in `syntax/derived`.
#[derive(Debug)]
pub struct DerivedWord {
    /// Its name or symbol.
    pub name: &'static str,
    /// How it is written, with a letter for each argument, as in `P ∈ circle O r`. The letters `c`
    /// and `d` are circles, and each stands for two operands: a centre, and a point or a radius.
    pub form: &'static str,
    /// What a diagram shows for it, and the places of the operands that this is drawn from. A word
    /// without one is drawn as its meaning.
    pub drawing: Option<(DerivedDrawing, Vec<usize>)>,
    /// The orders of its operands that say the same, where its meaning does not show that.
    pub orders: Option<Vec<Order>>,
}

/// A derived word, as it was applied.
#[derive(Clone, Debug)]
pub struct Written {
    /// The word.
    pub word: &'static DerivedWord,
    /// The points and numbers that stand for the letters of its form, in order.
    pub operands: SmallVec<[Expr; 4]>,
}

impl Written {
    /// What a diagram shows for it, and the points and numbers that this is drawn from.
    pub fn drawing(&self) -> Option<(DerivedDrawing, Vec<&Expr>)> {
        let (drawing, places) = self.word.drawing.as_ref()?;
        Some((*drawing, places.iter().map(|&place| &self.operands[place]).collect()))
    }
}

/// What a diagram shows for a derived word. A size is a radius, or a point of the circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DerivedDrawing {
    /// The sides of a polygon.
    Polygon,
    /// A base, then the vertex above each.
    Prism,
    /// Nothing, since the word needs a hypothesis that draws its solid.
    Nothing,
    /// A centre and a size, for each circle or sphere.
    Circles,
    /// Two points of a line, then the centre and size of the circle that it touches.
    Tangent,
    /// Two points of a line, of which the first is on a circle, then that circle.
    Secant,
    /// The start, the centre and the end of an arc.
    Arc,
    /// The same, with its two radii.
    Sector,
    /// An arc with its chord.
    CircularSegment,
    /// The line through a point, then two points of the line that it is parallel to.
    Parallel,
    /// The line through a point, then two points of the line that it is perpendicular to.
    Perpendicular,
    /// The ends of the segment that a line bisects at right angles.
    PerpendicularBisector,
    /// The arms and the vertex of the angle that a line bisects.
    Bisector,
    /// The centre of the base, the centre of the top, and the radius. The centre and radius of a
    /// sphere may follow, as they may for a cone or a frustum.
    Cylinder,
    /// The centre of the base, the apex, and the radius.
    Cone,
    /// The centres of the base and the top of a cone's frustum, then their radii.
    Frustum,
    /// The centre of a circle in space, another point of its axis, and its radius.
    Rim,
    /// The centre and radius of a sphere, then three points of a plane that cuts it.
    Section,
    /// Two points of each of some lines.
    Lines,
    /// An axis of the coordinates, which the diagram has already.
    Axis,
    /// A line that is given by numbers, across the whole diagram.
    Graph,
    /// The numbers in the equation of a conic.
    Conic,
}

impl FromStr for DerivedDrawing {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        Ok(match name {
            "polygon" => Self::Polygon,
            "prism" => Self::Prism,
            "nothing" => Self::Nothing,
            "circles" => Self::Circles,
            "tangent" => Self::Tangent,
            "secant" => Self::Secant,
            "arc" => Self::Arc,
            "sector" => Self::Sector,
            "circular_segment" => Self::CircularSegment,
            "parallel" => Self::Parallel,
            "perpendicular" => Self::Perpendicular,
            "perpendicular_bisector" => Self::PerpendicularBisector,
            "bisector" => Self::Bisector,
            "cylinder" => Self::Cylinder,
            "cone" => Self::Cone,
            "frustum" => Self::Frustum,
            "rim" => Self::Rim,
            "section" => Self::Section,
            "lines" => Self::Lines,
            "axis" => Self::Axis,
            "graph" => Self::Graph,
            "conic" => Self::Conic,
            _ => return Err(()),
        })
    }
}

/// How many operands a token of a [form](DerivedWord::form) stands for.
pub(crate) fn operands_of(token: &str) -> usize {
    match token.as_bytes() {
        b"c" | b"d" => 2,
        [letter] if letter.is_ascii_alphabetic() => 1,
        _ => 0,
    }
}

/// The orders in which a polygon can be named, if `ends` is 1, or a prism, if it is 2.
pub(crate) fn namings(vertices: usize, ends: usize) -> Vec<Order> {
    let sides = vertices / ends;
    let within_each_end = |moved: &dyn Fn(usize) -> usize| {
        (0..vertices).map(|i| i / sides * sides + moved(i % sides)).collect()
    };
    let turn = within_each_end(&|i| (i + 1) % sides);
    let flip = within_each_end(&|i| sides - 1 - i);
    let other_end_first = (0..vertices).map(|i| (i + sides) % vertices).collect();
    generated(vertices, &[turn, flip, other_end_first])
}
