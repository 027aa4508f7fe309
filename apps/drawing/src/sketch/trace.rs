//! Draws what each word of the language mentions.

use geoint_engine::language::{Expr, Word};

use super::Part;
use super::idioms::Idiom;
use super::pen::{Pen, apply, prism_faces};

impl Pen<'_> {
    /// Draws a derived word, and says whether that is all of it.
    fn derived(&mut self, e: &Expr, idiom: Idiom, parts: &[&Expr]) -> bool {
        use Idiom::*;
        match (idiom, parts) {
            (Polygon, _) => self.polygon(parts),
            (Prism, _) => prism_faces(parts).iter().for_each(|face| self.polygon(face)),
            (PrismVolume, _) => return !self.prisms.is_empty(),
            (OnCircle | OnSphere, &[o, r]) => self.circle(o, r),
            (CircleMeasure | SphereThrough, &[o, a]) => self.circle(o, &apply(Word::Dist, [o, a])),
            (TouchingCircles, _) => parts.chunks(2).for_each(|c| self.circle(c[0], c[1])),
            (TangentByRadius, &[a, b, o, r]) => {
                self.circle(o, r);
                self.tangent(&apply(Word::Line, [a, b]), o);
            }
            (OnArc | ArcLength, &[a, o, b]) => self.arc([a, o, b], false),
            (Sector, &[a, o, b]) => {
                self.arc([a, o, b], true);
                self.join(parts);
            }
            (SecondInter, &[a, b, o]) => {
                self.circle(o, &apply(Word::Dist, [o, a]));
                self.join(&[b, a, e]);
            }
            (Cone | Cylinder, &[o, p, r]) => {
                if let (Some(axis), Some(radius)) =
                    (self.nodes([o, p]), self.sketch.radius(r, self.figure))
                {
                    self.parts.push(Part::Round { axis, radius, is_cone: idiom == Cone });
                }
                self.join(&[o, p]);
            }
            _ => return false,
        }
        true
    }

    /// Draws what an expression mentions.
    pub fn trace(&mut self, e: &Expr) {
        use Word::*;
        let Some(word) = e.word() else { return };
        if self.idiom(e).is_some_and(|(idiom, parts)| self.derived(e, idiom, &parts)) {
            return;
        }
        if self.is_lighting {
            self.light_coordinates(e);
        }
        let parts: Vec<_> = e.arguments().iter().collect();
        match (word, &parts[..]) {
            (Between, [_, point, _])
            | (Coords, [_, point])
            | (
                Midpoint | SamePoint | OnLine | OnSegment | OnRay | OnPlane | OnCircle,
                [point, ..],
            ) => {
                self.point_out(point);
            }
            _ => {}
        }
        match (word, &parts[..]) {
            // These name a line or plane only to say where points are.
            (SameSide | OppositeSides | SameSideOfPlane | OppositeSidesOfPlane, _)
                if !self.is_lighting =>
            {
                return;
            }
            (Not, &[claim]) if claim.word() == Some(Collinear) => {
                self.polygon(&claim.arguments().iter().collect::<Vec<_>>());
            }
            (Line, _) => return self.stretch(e, None),
            (OnLine, &[point, line]) => {
                self.stretch(line, Some(point));
                return self.trace(point);
            }
            (FootOnLine, &[point, line]) => {
                self.join(&[point, e]);
                self.stretch(line, Some(e));
                self.farther(line, e).into_iter().for_each(|arm| self.right_angle([point, e, arm]));
                return self.trace(point);
            }
            (DistToLine, &[point, line]) => return self.trace(&apply(FootOnLine, [point, line])),
            (InterLines, _) => return parts.iter().for_each(|line| self.stretch(line, Some(e))),
            (InterLinePlane, &[line, plane]) => {
                self.stretch(line, Some(e));
                return self.trace(plane);
            }
            (Tangent, &[line, circle]) => {
                self.tangent(line, &circle.arguments()[0]);
                return self.trace(circle);
            }
            (Dist | Arrow | MidpointOf | Between | Collinear, _) => self.join(&parts),
            (Midpoint | OnSegment | OnRay, &[point, a, b]) => self.join(&[point, a, b]),
            (Angle, &[a, b, c]) => self.angle([a, b, c], false),
            (Sweep, &[o, a, b]) => {
                self.angle([a, o, b], true);
                self.arc([a, o, b], false);
            }
            (Triangle | TriangleArea | Circumcentre | Incentre | QuadrilateralArea, _) => {
                self.polygon(&parts)
            }
            (Convex | Parallelogram | Rectangle | Rhombus | Square, _) => self.polygon(&parts),
            (Congruent | Similar, _) => parts.chunks(3).for_each(|triangle| self.polygon(triangle)),
            (Cuboid | Cube, _) => prism_faces(&parts).iter().for_each(|face| self.polygon(face)),
            (Plane, &[a, b, c]) => self.plane([a, b, c]),
            (Dihedral, &[p, a, b, q]) => [p, q].into_iter().for_each(|p| self.plane([p, a, b])),
            (TetrahedronVolume | PyramidVolume, [apex, base @ ..]) => {
                self.polygon(base);
                base.iter().for_each(|vertex| self.join(&[apex, vertex]));
            }
            (Reflect | Translate | FootOnPlane, [point, ..]) => self.join(&[point, e]),
            (Rotate, &[point, centre, _]) => self.join(&[point, centre, e]),
            // The distance only places the point.
            (Along, &[start, through, _]) => return self.join(&[through, start, e]),
            (Circle, &[o, a]) => self.circle(o, &apply(Dist, [o, a])),
            (Concyclic, &[a, b, c, _]) => {
                let centre = apply(Circumcentre, [a, b, c]);
                self.circle(&centre, &apply(Dist, [&centre, a]));
            }
            _ => {}
        }
        parts.iter().for_each(|part| self.trace(part));
    }
}
