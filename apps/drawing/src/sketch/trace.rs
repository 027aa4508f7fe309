//! Draws what each word of the language mentions. The tables of words say which drawing that is.

use geoint_engine::language::{DerivedDrawing, Drawing, Expr, Kind, Sort, Word};

use super::pen::{Pen, apply, derived, prism_faces};
use super::{Part, Shade};

impl Pen<'_> {
    /// Draws a circle by its centre and a size, which is its radius or one of its points.
    fn sized_circle(&mut self, centre: &Expr, size: &Expr) {
        let sort = match size.kind() {
            Kind::Var(var) => self.solution.variables[var.index()].sort,
            Kind::Numeral(_) => Sort::Real,
            Kind::Apply(word, _) => word.sort(),
        };
        match sort {
            Sort::Point => self.circle(centre, &apply(Word::Dist, [centre, size])),
            _ => self.circle(centre, size),
        }
    }

    /// Draws a round solid from the ends of its axis and the radius of its base, with the radius of
    /// its `top` if it has one, and the centre and radius of a `sphere` if it has one.
    fn round(&mut self, parts: &[&Expr], top: Option<&Expr>, sphere: &[&Expr]) {
        if let (Some(axis), Some(radius)) =
            (self.nodes([parts[0], parts[1]]), self.sketch.radius(parts[2], self.figure))
        {
            let top = top.and_then(|top| self.sketch.radius(top, self.figure));
            self.parts.push(Part::Round { axis, radius, top });
        }
        self.join(&parts[..2]);
        sphere.chunks(2).for_each(|sphere| self.circle(sphere[0], sphere[1]));
    }

    fn rim(&mut self, centre: &Expr, towards: &Expr, radius: &Expr) {
        let rim = self.nodes([centre, towards]).zip(self.sketch.radius(radius, self.figure));
        self.parts.extend(rim.map(|(axis, radius)| Part::Rim { axis, radius }));
    }

    /// Draws a plane, and the circle in which it cuts a sphere unless that is a great circle.
    fn section(&mut self, centre: &Expr, radius: &Expr, points: [&Expr; 3]) {
        self.plane(points);
        let foot = apply(Word::FootOnPlane, [centre, &apply(Word::Plane, points)]);
        let [outer, inner] =
            [radius, &apply(Word::Dist, [centre, &foot])].map(|x| apply(Word::Mul, [x, x]));
        if self.nodes([centre, &foot]).is_some_and(|[centre, foot]| {
            (self.sketch.places[centre] - self.sketch.places[foot]).norm() > self.sketch.near
        }) {
            self.rim(&foot, centre, &apply(Word::Sqrt, [&apply(Word::Sub, [&outer, &inner])]));
        }
    }

    /// Draws a derived word, and says whether that is all of it.
    fn trace_derived(&mut self, e: &Expr, drawing: DerivedDrawing, parts: &[&Expr]) -> bool {
        use DerivedDrawing::*;
        match drawing {
            Polygon => self.polygon(parts),
            Prism => prism_faces(parts).iter().for_each(|face| self.polygon(face)),
            Nothing => return !self.prisms.is_empty(),
            Circles => parts.chunks(2).for_each(|circle| self.sized_circle(circle[0], circle[1])),
            Tangent => {
                self.sized_circle(parts[2], parts[3]);
                self.tangent(&apply(Word::Line, [parts[0], parts[1]]), parts[2]);
            }
            Secant => {
                self.sized_circle(parts[2], parts[0]);
                self.join(&[parts[1], parts[0], e]);
            }
            Arc => self.arc([parts[0], parts[1], parts[2]], None),
            Sector => {
                self.arc([parts[0], parts[1], parts[2]], Some(Shade::Sector));
                self.join(parts);
            }
            CircularSegment => {
                self.arc([parts[0], parts[1], parts[2]], Some(Shade::Segment));
                self.join(&[parts[0], parts[2]]);
            }
            Cone => self.round(parts, None, &parts[3..]),
            Cylinder => self.round(parts, Some(parts[2]), &parts[3..]),
            Frustum => self.round(parts, Some(parts[3]), &parts[4..]),
            Rim => {
                self.rim(parts[0], parts[1], parts[2]);
                self.join(&parts[..2]);
            }
            Section => {
                self.circle(parts[0], parts[1]);
                self.section(parts[0], parts[1], [parts[2], parts[3], parts[4]]);
            }
            Lines => parts.chunks(2).for_each(|ends| self.join(ends)),
            // These are plotted with the other curves.
            Axis | Graph | Conic => {}
            // These are lines, which `stretch` draws as far as they are needed.
            Parallel | Perpendicular | PerpendicularBisector | Bisector => return false,
        }
        true
    }

    /// Draws what an expression mentions.
    pub(super) fn trace(&mut self, e: &Expr) {
        let Some(word) = e.word() else { return };
        if derived(e).is_some_and(|(drawing, parts)| self.trace_derived(e, drawing, &parts)) {
            return;
        }
        if self.is_lighting {
            self.light_coordinates(e);
        }
        let parts: Vec<_> = e.arguments().iter().collect();
        if let Some(place) = word.subject() {
            self.point_out(parts[place]);
        }
        if word == Word::Not && parts[0].word() == Some(Word::Collinear) {
            self.polygon(&Vec::from_iter(parts[0].arguments()));
        }
        match word.drawing() {
            Drawing::Sides if !self.is_lighting => return,
            // A frame is drawn where a line names it.
            Drawing::Nothing | Drawing::Sides | Drawing::Axes => {}
            Drawing::Line => return self.stretch(e, None),
            Drawing::OnLine => {
                self.stretch(parts[1], Some(parts[0]));
                return self.trace(parts[0]);
            }
            Drawing::Foot => {
                let (point, line) = (parts[0], parts[1]);
                self.join(&[point, e]);
                self.stretch(line, Some(e));
                self.farther(line, e).into_iter().for_each(|arm| self.right_angle([point, e, arm]));
                return self.trace(point);
            }
            Drawing::Height => return self.trace(&apply(Word::FootOnLine, [parts[0], parts[1]])),
            Drawing::Crossing => return parts.iter().for_each(|line| self.stretch(line, Some(e))),
            Drawing::Piercing => {
                self.stretch(parts[0], Some(e));
                return self.trace(parts[1]);
            }
            Drawing::Tangent => {
                self.tangent(parts[0], &parts[1].arguments()[0]);
                return self.trace(parts[1]);
            }
            Drawing::Segment | Drawing::Run | Drawing::OnSegment => self.join(&parts),
            Drawing::Angle => self.angle([parts[0], parts[1], parts[2]], false),
            Drawing::Arc => {
                let corner = [parts[1], parts[0], parts[2]];
                self.angle(corner, true);
                self.arc(corner, None);
            }
            Drawing::Polygon => self.polygon(&parts),
            Drawing::Triangles => parts.chunks(3).for_each(|triangle| self.polygon(triangle)),
            Drawing::Cuboid => prism_faces(&parts).iter().for_each(|face| self.polygon(face)),
            Drawing::Plane => self.plane([parts[0], parts[1], parts[2]]),
            Drawing::Wedge => {
                [0, 3].into_iter().for_each(|face| self.plane([parts[face], parts[1], parts[2]]));
            }
            Drawing::Pyramid => {
                self.polygon(&parts[1..]);
                parts[1..].iter().for_each(|vertex| self.join(&[parts[0], vertex]));
            }
            Drawing::Image => self.join(&[parts[0], e]),
            Drawing::Rotation => self.join(&[parts[0], parts[1], e]),
            // The distance only places the point.
            Drawing::Along => return self.join(&[parts[1], parts[0], e]),
            Drawing::Circle => self.sized_circle(parts[0], parts[1]),
            Drawing::Circumcircle => {
                let centre = apply(Word::Circumcentre, [parts[0], parts[1], parts[2]]);
                self.sized_circle(&centre, parts[0]);
            }
        }
        parts.iter().for_each(|part| self.trace(part));
    }
}
