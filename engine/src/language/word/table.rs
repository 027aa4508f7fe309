//! The table of words. `docs/architecture.md` has the steps to add one.
//!
//! In a line for the docs, `l` and `m` are lines, `p` and `q` planes, `c` a circle, `u` and `v`
//! vectors, `F` a frame, and `x`, `y`, `z`, `t` and `θ` numbers.

use super::Sort::{self, Point, Prop, Real, Vector};
use super::declaration::{Declaration, number, word};
use crate::language::Section::{
    Arcs, Claims, Constructions, Directed, Frames, Numbers, Objects, Points, Vectors,
};
use crate::language::manual::AS_ABOVE;
use crate::language::{Dimension, Drawing, Space};

const LINE: Sort = Sort::Line;
const PLANE: Sort = Sort::Plane;
const CIRCLE: Sort = Sort::Circle;
const FRAME: Sort = Sort::Frame;
const TRIPLE: Sort = Sort::Triple;

const RATIO: Dimension = Dimension::Length(0);
const LENGTH: Dimension = Dimension::Length(1);
const AREA: Dimension = Dimension::Length(2);
const VOLUME: Dimension = Dimension::Length(3);
const ANGLE: Dimension = Dimension::Angle;

/// Makes the enum, the rows, and for each group a macro that is a pattern for all of its words.
macro_rules! words {
    ($($group:ident { $($(#[$doc:meta])* $word:ident = $declaration:expr;)* })*) => {
        /// One meaning of a written word: `∥` is three of these. [`Word::entry`] describes each.
        ///
        /// `a ≠ b` and `X ∉ l` are [`Word::Not`] of their opposites, and `a > b` is `b < a`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[expect(missing_docs, reason = "each row has its own line for the docs")]
        pub enum Word {
            $($($(#[$doc])* $word,)*)*
        }

        static TABLE: [Declaration; Word::ALL.len()] = [$($($declaration,)*)*];

        impl Word {
            /// Every word, in the order of the table.
            pub const ALL: &[Word] = &[$($(Word::$word,)*)*];

            pub(super) fn declaration(self) -> &'static Declaration {
                &TABLE[self as usize]
            }
        }

        pub mod groups {
            $(
                macro_rules! $group { () => { $($crate::language::Word::$word)|* } }
                pub(crate) use $group;
            )*
        }
    };
}

words! {
    objects {
        Line = word("line", &[Point; 2], LINE).unordered().draws(Drawing::Line)
            .line(Objects, "`line A B`", "the line through A and B");
        Plane = word("plane", &[Point; 3], PLANE).unordered().only_in(Space::Solid)
            .draws(Drawing::Plane)
            .line(Objects, "`plane A B C`", "the plane through A, B and C");
        Circle = word("circle", &[Point; 2], CIRCLE).only_in(Space::Plane).draws(Drawing::Circle)
            .line(Objects, "`circle O A`", "the circle with centre O through A");
    }

    points {
        MidpointOf = word("midpoint", &[Point; 2], Point).draws(Drawing::Run)
            .line(Points, "`midpoint A B`", "the midpoint of AB");
        FootOnLine = word("Line.foot", &[Point, LINE], Point).written(&["foot"])
            .draws(Drawing::Foot)
            .line(Points, "`foot P l`", "the foot of the perpendicular from P");
        FootOnPlane = word("Plane.foot", &[Point, PLANE], Point).written(&["foot"])
            .draws(Drawing::Image)
            .line(Points, "`foot P p`", AS_ABOVE);
        InterLines = word("Line.inter", &[LINE; 2], Point).written(&["inter"])
            .draws(Drawing::Crossing)
            .line(Points, "`inter l m`", "where they meet");
        InterLinePlane = word("Plane.inter", &[LINE, PLANE], Point).written(&["inter"]).reversible()
            .draws(Drawing::Piercing)
            .line(Points, "`inter l p`", AS_ABOVE);
        InterCircles = word("Circle.inter", &[CIRCLE; 2], Point).written(&["inter"]).only_in(Space::Plane)
            .line(Constructions, "`inter c d`", "where two circles through named points meet, to the left of the ray from c's centre to d's. `inter d c` is the other place");
        PointAt = word("Point.mk", &[Real; 2], Point).only_in(Space::Plane)
            .line(Points, "`(x, y)`", "the point with these coordinates. It is also written `Point.mk x y`");
        /// Occurs only in the figures that a certificate writes down; a solution cannot write it.
        PointInSpace = word("Point3.mk", &[Real; 3], Point).only_in(Space::Solid);
        Reflect = word("reflect", &[Point; 2], Point).draws(Drawing::Image)
            .line(Points, "`reflect P O`", "P reflected in the point O: 2O − P");
        Translate = word("translate", &[Point; 3], Point).draws(Drawing::Image)
            .line(Points, "`translate P A B`", "P + (B − A), on the parallel to AB through P");
        Along = word("along", &[Point, Point, Real], Point).draws(Drawing::Along)
            .line(Points, "`along A B x`", "the point of ray AB at distance x from A");
        Rotate = word("rotate", &[Point, Point, Real], Point).only_in(Space::Plane)
            .draws(Drawing::Rotation)
            .line(Constructions, "`rotate P O θ`", "P turned counterclockwise about O, or clockwise if θ is negative");
        Circumcentre = word("circumcentre", &[Point; 3], Point).draws(Drawing::Polygon)
            .line(Constructions, "`circumcentre A B C`", "the centre of the circle through the vertices");
        Incentre = word("incentre", &[Point; 3], Point).draws(Drawing::Polygon)
            .line(Constructions, "`incentre A B C`", "where the bisectors of the angles meet");
        Excentre = word("excentre", &[Point; 3], Point).draws(Drawing::Polygon)
            .line(Constructions, "`excentre A B C`", "the centre of the excircle opposite A, which touches side BC");
        /// The point that a quantifier binds. Quantifiers do not nest, so there is only one.
        Moving = word("moving", &[], Point);
    }

    measures {
        Dist = number("Points.dist", &[Point; 2], LENGTH).written(&["dist"]).draws(Drawing::Segment)
            .line(Numbers, "`dist A B`", "the distance");
        DistToLine = number("Line.dist", &[Point, LINE], LENGTH).written(&["dist"]).reversible()
            .draws(Drawing::Height)
            .line(Numbers, "`dist P l`", AS_ABOVE);
        DistToPlane = number("Plane.dist", &[Point, PLANE], LENGTH).written(&["dist"]).reversible()
            .line(Numbers, "`dist P p`", AS_ABOVE);
        Angle = number("angleAt", &[Point; 3], ANGLE).written(&["∠", "angle"]).draws(Drawing::Angle)
            .line(Numbers, "`∠ A B C`", "the angle at B, in [0, π]. It is 0 if an arm has no length");
        Sweep = number("sweep", &[Point; 3], ANGLE).only_in(Space::Plane).draws(Drawing::Arc)
            .line(Arcs, "`sweep O A B`", "the counterclockwise angle from ray OA to ray OB, in [0, 2π)");
        AngleOfLines = number("Line.angle", &[LINE; 2], ANGLE).written(&["angle"])
            .line(Numbers, "`angle l m`", "the angle between lines or planes, in [0, π/2]");
        AngleOfLinePlane = number("LinePlane.angle", &[LINE, PLANE], ANGLE).written(&["angle"])
            .reversible()
            .line(Numbers, "`angle l p`", AS_ABOVE);
        AngleOfPlanes = number("Plane.angle", &[PLANE; 2], ANGLE).written(&["angle"])
            .line(Numbers, "`angle p q`", AS_ABOVE);
        Dihedral = number("dihedral", &[Point; 4], ANGLE).only_in(Space::Solid).draws(Drawing::Wedge)
            .line(Numbers, "`dihedral P A B Q`", "the angle along the edge AB, in [0, π]");
        TriangleArea = number("triangleArea", &[Point; 3], AREA).written(&["area"])
            .draws(Drawing::Polygon)
            .line(Numbers, "`area A B C`", "of a triangle, or a flat quadrilateral whose sides do not cross");
        QuadrilateralArea = number("quadrilateralArea", &[Point; 4], AREA).written(&["area"])
            .draws(Drawing::Polygon)
            .line(Numbers, "`area A B C D`", AS_ABOVE);
        TetrahedronVolume = number("tetrahedronVolume", &[Point; 4], VOLUME).written(&["volume"])
            .only_in(Space::Solid).draws(Drawing::Pyramid)
            .line(Numbers, "`volume P A B C`", "of the pyramid with apex P");
        PyramidVolume = number("pyramidVolume", &[Point; 5], VOLUME).written(&["volume"])
            .only_in(Space::Solid).draws(Drawing::Pyramid)
            .line(Numbers, "`volume P A B C D`", AS_ABOVE);
        Abscissa = number("Point.x", &[Point], LENGTH).signed().only_in(Space::Plane)
            .line(Numbers, "`A.x`", "coordinates. Of a construction: `Point.x (midpoint A B)`");
        Ordinate = number("Point.y", &[Point], LENGTH).signed().only_in(Space::Plane)
            .line(Numbers, "`A.y`", AS_ABOVE);
        DirectedAngle = number("directedAngle", &[LINE; 2], ANGLE).written(&["∡", "directed_angle"])
            .only_in(Space::Plane)
            .line(Directed, "`∡ l m`", "the angle in [0, 180°) through which l turns counterclockwise to be parallel to m");
        Inclination = number("inclination", &[LINE], ANGLE).only_in(Space::Plane)
            .line(Directed, "`inclination l`", "the directed angle from the x axis to l");
    }

    operations {
        Pi = number("pi", &[], RATIO).written(&["π", "pi", "Real.pi"])
            .line(Numbers, "`π`", "the number");
        /// The number that [`Word::ForallNumber`] binds.
        MovingNumber = word("moving_number", &[], Real);
        Degrees = number("degrees", &[Real], ANGLE).written(&["°", "deg", "degrees"])
            .line(Numbers, "`x°`", "x · π / 180. Angles are in radians");
        Add = word("+", &[Real; 2], Real).unordered()
            .line(Numbers, "`x + y`", "as usual. An exponent is a whole numeral");
        Sub = word("-", &[Real; 2], Real).line(Numbers, "`x - y`", AS_ABOVE);
        Mul = word("*", &[Real; 2], Real).unordered().line(Numbers, "`x * y`", AS_ABOVE);
        Div = word("/", &[Real; 2], Real).line(Numbers, "`x / y`", AS_ABOVE);
        Neg = word("neg", &[Real], Real).written(&["-"]).line(Numbers, "`-x`", AS_ABOVE);
        /// The exponent is always a numeral.
        Pow = word("^", &[Real; 2], Real).line(Numbers, "`x ^ 2`", AS_ABOVE);
        Sqrt = word("sqrt", &[Real], Real).written(&["√", "sqrt", "Real.sqrt"])
            .line(Numbers, "`√x`", AS_ABOVE);
        Abs = word("abs", &[Real], Real).line(Numbers, "`|x|`", AS_ABOVE);
        Sin = number("sin", &[Real], RATIO).written(&["sin", "Real.sin"])
            .line(Numbers, "`sin x`", AS_ABOVE);
        Cos = number("cos", &[Real], RATIO).written(&["cos", "Real.cos"])
            .line(Numbers, "`cos x`", AS_ABOVE);
        Tan = number("tan", &[Real], RATIO).written(&["tan", "Real.tan"])
            .line(Numbers, "`tan x`", AS_ABOVE);
        Arcsin = number("arcsin", &[Real], ANGLE).written(&["arcsin", "Real.arcsin"])
            .line(Arcs, "`arcsin x`", "in [−π/2, π/2] and [0, π]. They exist for −1 ≤ x ≤ 1");
        Arccos = number("arccos", &[Real], ANGLE).written(&["arccos", "Real.arccos"])
            .line(Arcs, "`arccos x`", AS_ABOVE);
        Arctan = number("arctan", &[Real], ANGLE).written(&["arctan", "Real.arctan"])
            .line(Arcs, "`arctan x`", "in (−π/2, π/2)");
    }

    claims {
        Eq = word("=", &[Real; 2], Prop).unordered()
            .line(Claims, "`x = y`", "as usual, with `≠`, `>` and `≥` too");
        Lt = word("<", &[Real; 2], Prop).line(Claims, "`x < y`", AS_ABOVE);
        Le = word("<=", &[Real; 2], Prop).written(&["≤"]).line(Claims, "`x ≤ y`", AS_ABOVE);
        SamePoint = word("same", &[Point; 2], Prop).written(&["="]).subject(0)
            .line(Claims, "`A = B`", AS_ABOVE);
        Not = word("not", &[Prop], Prop).written(&["¬"]).line(Claims, "`¬`", "not, and, or");
        And = word("and", &[Prop; 2], Prop).written(&["∧"]).unordered().line(Claims, "`∧`", AS_ABOVE);
        Or = word("or", &[Prop; 2], Prop).written(&["∨"]).unordered().line(Claims, "`∨`", AS_ABOVE);
        Implies = word("implies", &[Prop; 2], Prop).written(&["→"])
            .line(Claims, "`→`", "if the first claim holds, so does the second");
        /// For every place of [`Word::Moving`].
        Forall = word("forall", &[Prop], Prop).written(&["∀"]);
        /// For some place of [`Word::Moving`].
        Exists = word("exists", &[Prop], Prop).written(&["∃"]);
        /// For every value of [`Word::MovingNumber`].
        ForallNumber = word("forall_number", &[Prop], Prop).written(&["∀"]);
        /// Binds one of the statement's own points again: the claim holds for some place of it.
        SomePoint = word("some_point", &[Point, Prop], Prop).written(&["∃"]);
        /// The same for one of its numbers.
        SomeNumber = word("some_number", &[Real, Prop], Prop).written(&["∃"]);
        /// A number, a unit and the value that it rounds to.
        Rounds = word("Rounds", &[Real; 3], Prop).written(&["≈"])
            .line(Claims, "`x ≈[t] y`", "x is within t / 2 of y");
        OnLine = word("OnLine", &[Point, LINE], Prop).written(&["∈"]).subject(0)
            .draws(Drawing::OnLine)
            .line(Claims, "`P ∈ l`", "P lies on it. `∉` denies that");
        OnPlane = word("OnPlane", &[Point, PLANE], Prop).written(&["∈"]).subject(0)
            .line(Claims, "`P ∈ p`", AS_ABOVE);
        OnCircle = word("OnCircle", &[Point, CIRCLE], Prop).written(&["∈"]).subject(0)
            .line(Claims, "`P ∈ c`", AS_ABOVE);
        /// The point, then the ends of the segment.
        OnSegment = word("OnSegment", &[Point; 3], Prop).subject(0).draws(Drawing::OnSegment)
            .line(Claims, "`P ∈ segment A B`", "the ends are included");
        /// The point, the start of the ray, and another of its points.
        OnRay = word("OnRay", &[Point; 3], Prop).subject(0).draws(Drawing::OnSegment)
            .line(Claims, "`P ∈ ray A B`", AS_ABOVE);
        Between = word("Between", &[Point; 3], Prop).subject(1).draws(Drawing::Run)
            .line(Claims, "`Between A M B`", "M is strictly between A and B");
        Midpoint = word("Midpoint", &[Point; 3], Prop).subject(0).draws(Drawing::Run)
            .line(Claims, "`Midpoint M A B`", "M is the midpoint of AB");
        Collinear = word("Collinear", &[Point; 3], Prop).draws(Drawing::Run)
            .line(Claims, "`Collinear A B C`", "one line holds them. They may coincide");
        Coplanar = word("Coplanar", &[Point; 4], Prop).only_in(Space::Solid)
            .line(Claims, "`Coplanar A B C D`", "one plane holds them. They may coincide");
        Concyclic = word("Concyclic", &[Point; 4], Prop).only_in(Space::Plane)
            .draws(Drawing::Circumcircle)
            .line(Claims, "`Concyclic A B C D`", "one circle passes through them");
        Tangent = word("Tangent", &[LINE, CIRCLE], Prop).reversible().only_in(Space::Plane)
            .draws(Drawing::Tangent)
            .line(Claims, "`Tangent l c`", "they meet in exactly one point");
        SameSide = word("Line.SameSide", &[Point, Point, LINE], Prop).written(&["SameSide"])
            .draws(Drawing::Sides)
            .line(Claims, "`SameSide P Q l`", "strictly");
        SameSideOfPlane = word("Plane.SameSide", &[Point, Point, PLANE], Prop)
            .written(&["SameSide"]).draws(Drawing::Sides)
            .line(Claims, "`SameSide P Q p`", AS_ABOVE);
        OppositeSides = word("Line.OppositeSides", &[Point, Point, LINE], Prop)
            .written(&["OppositeSides"]).draws(Drawing::Sides)
            .line(Claims, "`OppositeSides P Q l`", AS_ABOVE);
        OppositeSidesOfPlane = word("Plane.OppositeSides", &[Point, Point, PLANE], Prop)
            .written(&["OppositeSides"]).draws(Drawing::Sides)
            .line(Claims, "`OppositeSides P Q p`", AS_ABOVE);
        ParallelLines = word("Line.Parallel", &[LINE; 2], Prop).written(&["∥", "Parallel"])
            .line(Claims, "`l ∥ m`", "two lines may coincide; a line or plane parallel to a plane does not meet it");
        ParallelLinePlane = word("LinePlane.Parallel", &[LINE, PLANE], Prop)
            .written(&["∥", "Parallel"]).reversible()
            .line(Claims, "`l ∥ p`", AS_ABOVE);
        ParallelPlanes = word("Plane.Parallel", &[PLANE; 2], Prop).written(&["∥", "Parallel"])
            .line(Claims, "`p ∥ q`", AS_ABOVE);
        PerpendicularLines = word("Line.Perpendicular", &[LINE; 2], Prop)
            .written(&["⟂", "Perpendicular"])
            .line(Claims, "`l ⟂ m`", "of directions, so skew lines can be perpendicular");
        PerpendicularLinePlane = word("LinePlane.Perpendicular", &[LINE, PLANE], Prop)
            .written(&["⟂", "Perpendicular"]).reversible()
            .line(Claims, "`l ⟂ p`", AS_ABOVE);
        PerpendicularPlanes = word("Plane.Perpendicular", &[PLANE; 2], Prop)
            .written(&["⟂", "Perpendicular"])
            .line(Claims, "`p ⟂ q`", AS_ABOVE);
        Congruent = word("Congruent", &[Point; 6], Prop).written(&["≅", "Congruent"])
            .draws(Drawing::Triangles)
            .line(Claims, "`△ A B C ≅ △ D E F`", "congruent, similar; vertices correspond in order");
        Similar = word("Similar", &[Point; 6], Prop).written(&["∼", "Similar"])
            .draws(Drawing::Triangles)
            .line(Claims, "`△ A B C ∼ △ D E F`", AS_ABOVE);
        Triangle = word("Triangle", &[Point; 3], Prop).draws(Drawing::Polygon)
            .line(Claims, "`Triangle A B C`", "not collinear");
        Convex = word("Convex", &[Point; 4], Prop).draws(Drawing::Polygon)
            .line(Claims, "`Convex`", "of four vertices in order, never degenerate");
        Parallelogram = word("Parallelogram", &[Point; 4], Prop).draws(Drawing::Polygon)
            .line(Claims, "`Parallelogram`", AS_ABOVE);
        Rectangle = word("Rectangle", &[Point; 4], Prop).draws(Drawing::Polygon)
            .line(Claims, "`Rectangle`", AS_ABOVE);
        Rhombus = word("Rhombus", &[Point; 4], Prop).draws(Drawing::Polygon)
            .line(Claims, "`Rhombus`", AS_ABOVE);
        Square = word("Square", &[Point; 4], Prop).draws(Drawing::Polygon)
            .line(Claims, "`Square`", AS_ABOVE);
        Cuboid = word("Cuboid", &[Point; 8], Prop).only_in(Space::Solid).draws(Drawing::Cuboid)
            .line(Claims, "`Cuboid`", "the base in order, then the vertex above each");
        Cube = word("Cube", &[Point; 8], Prop).only_in(Space::Solid).draws(Drawing::Cuboid)
            .line(Claims, "`Cube`", AS_ABOVE);
        Congruous = word("Congruous", &[Real; 2], Prop).written(&["≡"])
            .line(Directed, "`x ≡ y`", "x and y differ by a multiple of 180°");
        SameTurn = word("SameTurn", &[Point; 6], Prop).only_in(Space::Plane)
            .line(Directed, "`SameTurn A B C D E F`", "the two triangles are both counterclockwise, or both clockwise");
        SameVector = word("vector=", &[Vector; 2], Prop).written(&["="]).unordered()
            .line(Vectors, "`u = v`", "as usual");
        PerpendicularVectors = word("Vec.Perpendicular", &[Vector; 2], Prop)
            .written(&["⟂", "Perpendicular"])
            .line(Vectors, "`u ⟂ v`", "at right angles. No vector in these is zero");
        NormalOfLine = word("Line.Normal", &[Vector, LINE], Prop)
            .written(&["⟂", "Perpendicular"]).reversible()
            .line(Vectors, "`v ⟂ l`", AS_ABOVE);
        NormalOfPlane = word("Plane.Normal", &[Vector, PLANE], Prop)
            .written(&["⟂", "Perpendicular"]).reversible()
            .line(Vectors, "`v ⟂ p`", AS_ABOVE);
        SameTriple = word("triple=", &[TRIPLE; 2], Prop).written(&["="]).unordered()
            .line(Frames, "`F.coords P = (x, y, z)`", "P has these coordinates");
        Orthogonal = word("Orthogonal", &[FRAME], Prop).only_in(Space::Solid)
            .line(Frames, "`Orthogonal F`", "the axes are perpendicular; O and X differ. The theorems are stated with these");
        Axis = word("Axis", &[Point; 2], Prop).only_in(Space::Solid)
            .line(Frames, "`Axis O X`", AS_ABOVE);
    }

    vectors {
        Arrow = word("vec", &[Point; 2], Vector).draws(Drawing::Segment)
            .line(Vectors, "`vec A B`", "the vector from A to B");
        VectorOf = word("Vec.of", &[Real; 2], Vector).only_in(Space::Plane)
            .line(Vectors, "`Vec.of x y`", "the vector with these components. Where only a vector can stand, it is also written `(x, y)`");
        VectorAdd = word("vector+", &[Vector; 2], Vector).written(&["+"]).unordered()
            .line(Vectors, "`u + v`", "as usual. `t * v` is the same as the last");
        VectorSub = word("vector-", &[Vector; 2], Vector).written(&["-"])
            .line(Vectors, "`u - v`", AS_ABOVE);
        VectorNeg = word("vectorneg", &[Vector], Vector).written(&["-"])
            .line(Vectors, "`-v`", AS_ABOVE);
        Scale = word("scale", &[Real, Vector], Vector).written(&["•", "*"])
            .line(Vectors, "`t • v`", AS_ABOVE);
        Frame = word("frame", &[Point; 4], FRAME).only_in(Space::Solid).draws(Drawing::Axes)
            .line(Frames, "`frame O X Y Z`", "the origin, then a point on each positive axis. The unit is the unit of length. Axes that are not perpendicular are `invalid`");
        Triple = word("triple", &[Real; 3], TRIPLE).written(&[","])
            .line(Frames, "`(x, y, z)`", "three coordinates or components");
        Coords = word("Frame.coords", &[FRAME, Point], TRIPLE).only_in(Space::Solid).subject(1)
            .line(Frames, "`F.coords P`", "the coordinates of a point. Without a `let`: `Frame.coords (frame O X Y Z) P`");
        FrameVector = word("Frame.vec", &[FRAME, TRIPLE], Vector).only_in(Space::Solid)
            .line(Frames, "`F.vec (x, y, z)`", "the vector with these components");
    }

    vector_measures {
        Dot = number("Vec.dot", &[Vector; 2], AREA).signed().written(&["⬝", "*"])
            .line(Vectors, "`u ⬝ v`", "the dot product, also written `u * v` or `u · v`");
        Norm = number("Vec.norm", &[Vector], LENGTH).written(&["‖", "abs"])
            .line(Vectors, "`‖v‖`", "the length, also written `|v|` or `abs v`");
        AngleOfVectors = number("Vec.angle", &[Vector; 2], ANGLE).written(&["angle"])
            .line(Vectors, "`angle u v`", "in [0, π]. It is 0 if either is zero");
        Coordinate = number("coordinate", &[Point; 3], LENGTH).signed().only_in(Space::Solid)
            .line(Frames, "`coordinate O X P`", "one coordinate or component, along the axis OX");
        Component = number("component", &[Point, Point, Vector], LENGTH).signed().only_in(Space::Solid)
            .line(Frames, "`component O X v`", AS_ABOVE);
    }
}
