//! The kinds of figure.

/// The kind of figure that a base begins. It decides which pieces may be added, and how the figure
/// is studied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Family {
    Triangle,
    Quadrilateral,
    Circle,
    Lines,
    Composite,
    Solid,
    /// Graphs of functions.
    Graph,
    Conic,
    /// Lines and circles in coordinates.
    Analytic,
    /// Vectors in coordinates.
    Components,
    /// Vectors in terms of two sides of a triangle or a parallelogram.
    Vectors,
    /// Triangles to be solved by the laws of sines and cosines.
    Trigonometry,
    /// Triangles with their incircles and circumcircles.
    Centres,
    /// Spheres, cylinders and cones.
    Round,
}

use Family::*;

/// What the tables and the records call each family.
const NAMES: [(Family, &str); 14] = [
    (Triangle, "triangle"),
    (Quadrilateral, "quadrilateral"),
    (Circle, "circle"),
    (Lines, "lines"),
    (Composite, "composite"),
    (Solid, "solid"),
    (Graph, "graph"),
    (Conic, "conic"),
    (Analytic, "analytic"),
    (Components, "components"),
    (Vectors, "vectors"),
    (Trigonometry, "trigonometry"),
    (Centres, "centres"),
    (Round, "round"),
];

impl Family {
    pub(crate) fn name(self) -> &'static str {
        NAMES.iter().find(|(family, _)| *family == self).expect("each family has a name").1
    }

    /// The families that a word of the tables stands for.
    pub(crate) fn named(name: &str) -> Vec<Family> {
        match (name, NAMES.iter().find(|(_, own)| *own == name)) {
            (_, Some(&(family, _))) => vec![family],
            ("polygon", _) => vec![Triangle, Quadrilateral, Composite],
            ("plane", _) => vec![Triangle, Quadrilateral, Circle, Lines, Composite],
            _ => panic!("the generator's tables name an unknown family `{name}`"),
        }
    }

    pub(crate) fn has_axes(self) -> bool {
        matches!(self, Graph | Conic | Analytic | Components)
    }

    pub(crate) fn is_solid(self) -> bool {
        matches!(self, Solid | Round)
    }

    /// Whether it is drawn in the plane, with no axes.
    pub(crate) fn is_plane(self) -> bool {
        !self.has_axes() && !self.is_solid()
    }

    /// Whether its problems are solved mostly by formulas and algebra. The sizes of its figures are
    /// then written into its pieces, so a figure cannot be scaled.
    pub(crate) fn is_algebraic(self) -> bool {
        !matches!(self, Triangle | Quadrilateral | Circle | Lines | Composite | Solid)
    }
}
