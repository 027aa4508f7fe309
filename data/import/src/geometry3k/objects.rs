//! The shapes that Geometry3K's forms speak of. Naming one states what its name says of it.

use std::f64::consts::{FRAC_PI_2, PI};

use super::Forms;
use super::picture::least;
use crate::Reading;
use crate::draft::Draft;
use crate::point::{Point, all_differ, around, exactly, pairs};
use crate::term::Term;

/// The polygons, with their numbers of vertices.
const POLYGONS: [(&str, usize); 12] = [
    ("Triangle", 3),
    ("Quadrilateral", 4),
    ("Parallelogram", 4),
    ("Rectangle", 4),
    ("Rhombus", 4),
    ("Square", 4),
    ("Trapezoid", 4),
    ("Kite", 4),
    ("Pentagon", 5),
    ("Hexagon", 6),
    ("Heptagon", 7),
    ("Octagon", 8),
];

pub(super) const UNSEEN: &str = "the diagram does not show its points";

pub(super) enum Shape {
    Point(Point),
    Line([Point; 2]),
    Angle([Point; 3]),
    Polygon(Vec<Point>),
    /// By its centre.
    Circle(Point),
    /// The centre, then the ends counterclockwise.
    Arc([Point; 3]),
    Sector([Point; 3]),
}

/// The points that the arguments of a call name.
pub(super) fn run(arguments: &[Term]) -> Reading<Vec<Point>> {
    let points = |term: &Term| match term.parts() {
        ("Point", inner) => run(inner),
        _ => Point::run(term.head()),
    };
    Ok(arguments.iter().map(points).collect::<Reading<Vec<_>>>()?.concat())
}

/// Whether the text leaves the shape to be found in the diagram.
pub(super) fn is_blank(arguments: &[Term]) -> bool {
    arguments.iter().all(|argument| argument.head().starts_with('$'))
}

impl Forms {
    pub(super) fn shape(&self, draft: &mut Draft, term: &Term) -> Reading<Shape> {
        let picture = &self.picture;
        Ok(match term.parts() {
            ("" | "Point", _) => Shape::Point(self.point(term)?),
            ("Line", ends) => Shape::Line(exactly(&run(ends)?)?),
            ("Angle", arguments) => Shape::Angle(self.angle(arguments)?),
            ("Circle", arguments) if is_blank(arguments) => match picture.circles[..] {
                [(centre, _)] => Shape::Circle(centre),
                _ => return Err("the diagram does not show which circle is meant".to_owned()),
            },
            ("Circle", [centre, radius @ ..]) => {
                let centre = self.point(centre)?;
                if let [radius @ Term::Number(_)] = radius {
                    let (measure, radius) = (draft.radius(centre), self.quantity(draft, radius)?);
                    draft.equal(measure, radius);
                }
                Shape::Circle(centre)
            }
            ("Arc", points) => Shape::Arc(self.arc(draft, &run(points)?)?),
            ("Sector", points) => Shape::Sector(self.sector(draft, exactly(&run(points)?)?)),
            ("Shaded" | "Red" | "Blue" | "Green", [inner]) if is_blank(inner.parts().1) => {
                return Err("only the diagram's colours show which region is meant".to_owned());
            }
            ("Shaded" | "Red" | "Blue" | "Green", [inner]) => self.shape(draft, inner)?,
            ("Shape", arguments) if is_blank(arguments) && !picture.circles.is_empty() => {
                match (&picture.circles[..], picture.outline()) {
                    (&[(centre, _)], Err(_)) => Shape::Circle(centre),
                    _ => return Err("the diagram does not show which shape is meant".to_owned()),
                }
            }
            (word @ ("Regular" | "Equilateral" | "Isosceles" | "Right"), [inner]) => {
                let shape = self.shape(draft, inner)?;
                self.qualify(draft, word, &shape)?;
                shape
            }
            ("HypotenuseOf", [triangle]) => {
                let triangle = self.polygon(draft, triangle)?;
                let longest = least(around(&triangle), |&side| -picture.length(side));
                Shape::Line(longest.ok_or(UNSEEN)?)
            }
            ("BaseOf" | "WidthOf", [polygon]) => {
                let polygon = self.polygon(draft, polygon)?;
                Shape::Line(self.base(&polygon)?)
            }
            ("SideOf" | "LegOf", [polygon]) => {
                let polygon = self.polygon(draft, polygon)?;
                Shape::Line(self.repeated_side(&polygon)?)
            }
            ("IntersectionOf", [l, m]) => {
                let (l, m) = (self.line(draft, l)?, self.line(draft, m)?);
                Shape::Point(crossing(draft, l, m).ok_or("the lines meet in no named point")?)
            }
            (word, arguments) => Shape::Polygon(self.named_polygon(draft, word, arguments)?),
        })
    }

    pub(super) fn point(&self, term: &Term) -> Reading<Point> {
        exactly(&run(std::slice::from_ref(term))?).map(|[point]| point)
    }

    pub(super) fn line(&self, draft: &mut Draft, term: &Term) -> Reading<[Point; 2]> {
        let Shape::Line(ends) = self.shape(draft, term)? else {
            return Err(format!("`{}` is not a line", term.head()));
        };
        Ok(ends)
    }

    pub(super) fn polygon(&self, draft: &mut Draft, term: &Term) -> Reading<Vec<Point>> {
        let Shape::Polygon(vertices) = self.shape(draft, term)? else {
            return Err(format!("`{}` is not a polygon", term.head()));
        };
        Ok(vertices)
    }

    pub(super) fn circle(&self, draft: &mut Draft, term: &Term) -> Reading<Point> {
        let Shape::Circle(centre) = self.shape(draft, term)? else {
            return Err(format!("`{}` is not a circle", term.head()));
        };
        Ok(centre)
    }

    /// By three points, by its number, or by its vertex: the widest corner of a shape there.
    fn angle(&self, arguments: &[Term]) -> Reading<[Point; 3]> {
        if let [Term::Number(label)] = arguments {
            let angle = self.numbered.get(label).copied();
            return angle.ok_or_else(|| format!("no angle of the diagram is labelled {label}"));
        }
        let (points, picture) = (run(arguments)?, &self.picture);
        let [vertex] = points[..] else { return exactly(&points) };
        let ends = picture.neighbours(vertex);
        let corners = pairs(&ends).map(|[a, c]| [a, vertex, c]);
        let loose_ends = |[a, _, c]: [Point; 3]| [a, c].map(|p| f64::from(!picture.is_corner(p)));
        let misfit = |&corner: &[Point; 3]| {
            let arms = picture.length([corner[0], vertex]) + picture.length([corner[2], vertex]);
            PI * loose_ends(corner).iter().sum::<f64>() - picture.angle(corner) - 1e-3 * arms
        };
        least(corners.filter(|&corner| picture.angle(corner).sin() > 0.05), misfit)
            .ok_or_else(|| format!("the diagram has no angle at {vertex}"))
    }

    /// The minor arc of two points, or the arc through three or more.
    fn arc(&self, draft: &mut Draft, points: &[Point]) -> Reading<[Point; 3]> {
        if let &[first, middle, last] = points
            && self.picture.circles.len() == 1
            && draft.is_centre(middle)
        {
            return self.arc(draft, &[first, last]);
        }
        let (&[first, .., last], true) = (points, all_differ(points)) else {
            return Err("an arc has two different ends".to_owned());
        };
        let missing = |on: &[Point]| points.iter().filter(|point| !on.contains(point)).count();
        let circles = self.picture.circles.iter().filter(|circle| !points.contains(&circle.0));
        let circle = circles.min_by_key(|circle| missing(&circle.1));
        let centre = circle.ok_or("the diagram has no circle for the arc")?.0;
        let turn = if points.len() == 2 { [centre, first, last] } else { [first, points[1], last] };
        self.picture.note_turn(draft, [first, centre, last]);
        let is_forward = self.picture.is_counterclockwise(turn);
        Ok(if is_forward { [centre, first, last] } else { [centre, last, first] })
    }

    /// The minor sector, unless its angle is given as reflex.
    fn sector(&self, draft: &mut Draft, mut points: [Point; 3]) -> [Point; 3] {
        let place = points.iter().position(|&point| draft.is_centre(point));
        points.swap(0, place.unwrap_or(0));
        let [centre, a, b] = points;
        self.picture.note_turn(draft, [a, centre, b]);
        let is_major = self.reflex.contains(&[a, centre, b]);
        if self.picture.is_counterclockwise(points) == is_major { [centre, b, a] } else { points }
    }

    fn named_polygon(&self, draft: &mut Draft, word: &str, named: &[Term]) -> Reading<Vec<Point>> {
        let picture = &self.picture;
        let size = POLYGONS.iter().find(|polygon| polygon.0 == word).map(|polygon| polygon.1);
        if size.is_none() && word != "Polygon" && word != "Shape" {
            return Err(format!("`{word}` with these arguments is not a known predicate"));
        }
        let mut vertices = if is_blank(named) { picture.outline()? } else { run(named)? };
        if vertices.len() != size.unwrap_or(vertices.len().max(3)) || !all_differ(&vertices) {
            return Err(format!("the points are not those of a {}", word.to_lowercase()));
        }
        // Vertices are sometimes listed out of order, so that the sides would cross.
        let winding = around(&vertices).map(|[a, b, c]| picture.rotation([a, b], [b, c]));
        if (winding.sum::<f64>().abs() - 2.0 * PI).abs() > 1.0 && vertices.len() > 3 {
            vertices = picture.round(picture.middle(&vertices), vertices.clone());
        }
        for corner in around(&vertices) {
            picture.note_turn(draft, corner);
        }
        match word {
            "Triangle" | "Parallelogram" | "Rectangle" | "Rhombus" | "Square" => {
                draft.shape(word, &vertices);
            }
            "Trapezoid" => draft.trapezoid(self.by_parallels(&vertices)?),
            "Kite" => {
                let skew = |&[a, b, _, d]: &[Point; 4]| self.inequality([a, b], [a, d]);
                draft.kite(least(around(&vertices), skew).ok_or(UNSEEN)?);
            }
            _ => draft.polygon(&vertices),
        }
        Ok(vertices)
    }

    fn qualify(&self, draft: &mut Draft, word: &str, shape: &Shape) -> Reading<()> {
        match (word, shape) {
            ("Regular", Shape::Polygon(vertices)) => {
                draft.regular(vertices);
                if let Some(centre) = self.picture.centre(vertices) {
                    draft.suppose(|draft| draft.circumcentre(centre, vertices));
                }
            }
            ("Equilateral", Shape::Polygon(vertices)) => draft.equilateral(vertices),
            ("Isosceles", Shape::Polygon(vertices)) if vertices.len() == 4 => {
                draft.isosceles_trapezoid(self.by_parallels(vertices)?);
            }
            ("Isosceles", Shape::Polygon(vertices)) => {
                let apex = least(around(vertices), |&[a, b, c]| self.inequality([a, b], [b, c]));
                let [a, b, c] = apex.ok_or(UNSEEN)?;
                draft.suppose(|draft| draft.equal_lengths([a, b], [b, c]));
            }
            ("Right", Shape::Polygon(vertices)) => {
                let miss = |&corner: &[Point; 3]| (self.picture.angle(corner) - FRAC_PI_2).abs();
                let [a, b, c] = least(around(vertices), miss).ok_or(UNSEEN)?;
                draft.suppose(|draft| draft.perpendicular([a, b], [c, b]));
            }
            ("Right", &Shape::Angle([a, b, c])) => draft.perpendicular([a, b], [c, b]),
            _ => return Err(format!("this shape cannot be `{word}`")),
        }
        Ok(())
    }

    /// A trapezoid's vertices ABCD, such that AD and BC are the sides drawn parallel.
    pub(super) fn by_parallels(&self, vertices: &[Point]) -> Reading<[Point; 4]> {
        let slant = |&[a, b, c, d]: &[Point; 4]| self.picture.rotation([a, d], [b, c]).abs();
        Ok(least(around(vertices), slant).ok_or(UNSEEN)?)
    }

    /// The side that a polygon stands on. That of a quadrilateral is parallel to another, if any is.
    pub(super) fn base(&self, vertices: &[Point]) -> Reading<[Point; 2]> {
        let picture = &self.picture;
        let misfit = |&[a, b, c, d]: &[Point; 4]| {
            let slant =
                if vertices.len() == 4 { picture.rotation([a, d], [b, c]).abs() } else { 0.0 };
            picture.middle(&[b, c])[1] + 1e4 * f64::from(slant > 0.1)
        };
        Ok(least(around(vertices), misfit).map(|[_, b, c, _]| [b, c]).ok_or(UNSEEN)?)
    }

    /// The side that is most nearly as long as another, which is what "the side" or "the leg" means.
    fn repeated_side(&self, vertices: &[Point]) -> Reading<[Point; 2]> {
        let sides = || around::<2>(vertices);
        let twins = sides().flat_map(|a| sides().filter(move |&b| a != b).map(move |b| (a, b)));
        Ok(least(twins, |&(a, b)| self.inequality(a, b)).ok_or(UNSEEN)?.0)
    }

    fn inequality(&self, first: [Point; 2], second: [Point; 2]) -> f64 {
        (self.picture.length(first) / self.picture.length(second)).ln().abs()
    }
}

/// The named point in which two lines meet.
pub(super) fn crossing(draft: &Draft, l: [Point; 2], m: [Point; 2]) -> Option<Point> {
    draft.layout.line_through(l).intersection(&draft.layout.line_through(m)).next().copied()
}
