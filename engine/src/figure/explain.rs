//! Why a claim fails in a figure, in words.

mod shapes;
mod vectors;

use super::ball::{Ball, Number};
use super::evaluate::{Evaluator, Line, Plane, Result, WRONG_SORT, undefined};
use super::print::{angle, apart, length};
use super::{Figure, Truth};
use crate::language::{Expr, Kind, Var, Variable, Word, other_than};

impl Figure {
    /// Why a claim fails in this figure, a sentence a reason. Empty if it holds or is undefined.
    pub fn explain(&self, claim: &Expr, variables: &[Variable]) -> Vec<String> {
        let look_up = |var| self.look_up(var);
        let mut explainer = Explainer { at: Evaluator(&look_up), variables, notes: Vec::new() };
        match explainer.claim(claim, Truth::Holds) {
            Ok(()) => explainer.notes,
            Err(_) => Vec::new(),
        }
    }
}

struct Explainer<'a> {
    at: Evaluator<'a>,
    variables: &'a [Variable],
    notes: Vec<String>,
}

impl Explainer<'_> {
    /// Notes why a claim's truth is not the one wanted.
    fn claim(&mut self, e: &Expr, wanted: Truth) -> Result<()> {
        let (Kind::Apply(word, parts), false) = (e.kind(), self.at.truth(e)? == wanted) else {
            return Ok(());
        };
        let note = match word {
            Word::Not => return self.claim(&parts[0], !wanted),
            Word::And | Word::Or | Word::Implies => {
                self.claim(&parts[0], if *word == Word::Implies { !wanted } else { wanted })?;
                return self.claim(&parts[1], wanted);
            }
            _ if word.is_binding() => return Ok(()),
            Word::Rounds => return self.claim(&Expr::rounding(parts), wanted),
            Word::Eq | Word::Lt | Word::Le => self.comparison(*word, parts)?,
            _ => match self.degenerate_object(parts)? {
                Some(note) => note,
                None => self.relation(e, *word, parts, wanted)?,
            },
        };
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
        Ok(())
    }

    fn comparison(&self, word: Word, sides: &[Expr]) -> Result<String> {
        let (x, y) = (self.at.number(&sides[0])?, self.at.number(&sides[1])?);
        let (left, right) = apart(x, y, sides.iter().any(Expr::is_angle));
        Ok(if left == right {
            format!("both sides are {left}")
        } else if word == Word::Eq {
            format!("the left side is {left} and the right side is {right}")
        } else {
            // `a > b` is stored as `b < a`, so left and right are not known.
            let relation = if x.value < y.value { "less" } else { "greater" };
            format!("{left} is {relation} than {right}")
        })
    }

    /// A point's name, or the names of an object's points run together.
    fn name(&self, e: &Expr) -> String {
        let name = |var: Var| self.variables.get(var.index()).map_or("?", |v| &v.name).to_owned();
        match e.kind() {
            Kind::Var(var) => name(*var),
            Kind::Apply(Word::Line | Word::Plane, parts) => {
                parts.iter().map(|part| self.name(part)).collect()
            }
            _ if e.variables().iter().all(|var| var.index() < self.variables.len()) => {
                format!("({})", e.as_written(self.variables))
            }
            _ => format!("({})", e.display_with(&name)),
        }
    }

    /// The names of the arguments at these places, run together.
    fn names(&self, parts: &[Expr], places: &[usize]) -> String {
        places.iter().map(|&i| self.name(&parts[i])).collect()
    }

    fn degenerate_object(&self, parts: &[Expr]) -> Result<Option<String>> {
        for part in parts {
            let name = |i: usize| self.name(&part.arguments()[i]);
            match part.word() {
                Some(word @ (Word::Line | Word::Circle))
                    if self.at.line(part)?.direction.is_zero() == Truth::Holds =>
                {
                    let (a, b) = (name(0), name(1));
                    return Ok(Some(format!("{a} and {b} coincide, so give no {}", word.key())));
                }
                Some(Word::Plane) if self.at.plane(part)?.normal.is_zero() == Truth::Holds => {
                    let (a, b, c) = (name(0), name(1), name(2));
                    return Ok(Some(format!("{a}, {b} and {c} are collinear, so give no plane")));
                }
                _ => {}
            }
        }
        Ok(None)
    }

    /// The telling measure for a relation whose objects are not degenerate.
    fn relation(&self, e: &Expr, word: Word, parts: &[Expr], wanted: Truth) -> Result<String> {
        let name = |i: usize| self.name(&parts[i]);
        let names = |places: &[usize]| self.names(parts, places);
        let point = |i: usize| self.at.point(&parts[i]);
        let line = |i: usize| self.at.line(&parts[i]);
        let plane = |i: usize| self.at.plane(&parts[i]);
        let measure = |word, expected| {
            self.at.number(&Expr::apply(word, parts.iter().cloned())).map(|x| angle(x, expected))
        };
        let right = if word.key().ends_with("Perpendicular") { 90.0 } else { 0.0 };
        Ok(match word {
            Word::SamePoint => {
                let distance = (point(0)? - point(1)?).norm();
                match distance.is_zero() {
                    Truth::Holds => format!("{} and {} coincide", name(0), name(1)),
                    _ => format!("{} and {} are {} apart", name(0), name(1), length(distance)),
                }
            }
            Word::SameTriple | Word::SameVector => self.components(word, parts)?,
            Word::PerpendicularVectors | Word::NormalOfLine | Word::NormalOfPlane => {
                self.normal(word, parts)?
            }
            Word::Axis => format!(
                "{} and {} are {} apart",
                name(0),
                name(1),
                length((point(0)? - point(1)?).norm())
            ),
            Word::Congruous => {
                let reduced = |side| {
                    self.at
                        .turn(side)
                        .map(|x| Number { value: x.value.rem_euclid(std::f64::consts::PI), ..x })
                };
                let (left, right) = apart(reduced(&parts[0])?, reduced(&parts[1])?, true);
                format!("modulo 180°, the left side is {left} and the right side is {right}")
            }
            Word::SameTurn if wanted == Truth::Holds => {
                format!("{} and {} do not turn the same way", names(&[0, 1, 2]), names(&[3, 4, 5]))
            }
            Word::Orthogonal if wanted == Truth::Holds => "the axes are not perpendicular".into(),
            Word::Collinear | Word::Triangle | Word::Between => self.corner(parts, [0, 1, 2])?,
            Word::OnSegment | Word::OnRay => self.corner(parts, [1, 0, 2])?,
            Word::Midpoint => {
                let (m, a, b) = (point(0)?, point(1)?, point(2)?);
                match ((m - a).norm() - (m - b).norm()).is_zero() {
                    Truth::Holds => self.corner(parts, [1, 0, 2])?,
                    _ => self.lengths(parts, [1, 0], [0, 2])?,
                }
            }
            Word::Coplanar => match self.at.plane(e)? {
                flat if flat.normal.is_zero() == Truth::Holds => self.corner(parts, [0, 1, 2])?,
                base => place(&name(3), base.distance(point(3)?), "plane", &names(&[0, 1, 2])),
            },
            Word::OnLine => place(&name(0), line(1)?.distance(point(0)?), "line", &name(1)),
            Word::OnPlane => place(&name(0), plane(1)?.distance(point(0)?), "plane", &name(1)),
            Word::OnCircle => {
                let circle = line(1)?;
                from_centre(&name(0), (point(0)? - circle.point).norm(), circle)
            }
            Word::Tangent => {
                let circle = line(1)?;
                from_centre(&format!("line {}", name(0)), line(0)?.distance(circle.point), circle)
            }
            Word::Concyclic => {
                let [a, b, c, d] = self.at.points(e)?;
                let (x, y) = apart((a - c).angle(b - c), (a - d).angle(b - d), true);
                format!("∠{} is {x} and ∠{} is {y}", names(&[0, 2, 1]), names(&[0, 3, 1]))
            }
            Word::SameSide | Word::OppositeSides => {
                sides_of_line([&name(0), &name(1)], [point(0)?, point(1)?], line(2)?, &name(2))
            }
            Word::SameSideOfPlane | Word::OppositeSidesOfPlane => {
                let plane = plane(2)?;
                let heights = [plane.height(point(0)?), plane.height(point(1)?)];
                let object = format!("plane {}", name(2));
                sides([&name(0), &name(1)], heights, heights[0] * heights[1], &object)
            }
            Word::ParallelLines | Word::PerpendicularLines => {
                format!("the lines make an angle of {}", measure(Word::AngleOfLines, right)?)
            }
            Word::ParallelLinePlane if lies_in(line(0)?, plane(1)?) => {
                "the line lies in the plane".into()
            }
            Word::ParallelLinePlane | Word::PerpendicularLinePlane => format!(
                "the line and the plane make an angle of {}",
                measure(Word::AngleOfLinePlane, right)?
            ),
            Word::ParallelPlanes if coincide(plane(0)?, plane(1)?) => "the planes coincide".into(),
            Word::ParallelPlanes | Word::PerpendicularPlanes => {
                format!("the planes make an angle of {}", measure(Word::AngleOfPlanes, right)?)
            }
            _ if wanted == Truth::Fails => {
                let all: Vec<_> = (0..parts.len()).map(name).collect();
                format!("`{} {}` is true here", word.key(), all.join(" "))
            }
            Word::Congruent
            | Word::Similar
            | Word::Convex
            | Word::Parallelogram
            | Word::Rectangle
            | Word::Rhombus
            | Word::Square
            | Word::Cuboid
            | Word::Cube => self.shape(e, word, parts)?,
            // These are explained above, or by `claim`.
            Word::SameTurn
            | Word::Orthogonal
            | Word::Rounds
            | Word::Eq
            | Word::Lt
            | Word::Le
            | Word::Not
            | Word::And
            | Word::Or
            | Word::Implies
            | Word::Forall
            | Word::Exists
            | Word::ForallNumber
            | Word::SomePoint
            | Word::SomeNumber
            | other_than!(claims) => return undefined(e, WRONG_SORT),
        })
    }

    /// The angle at the second of three points.
    fn corner(&self, parts: &[Expr], places: [usize; 3]) -> Result<String> {
        let point = |i: usize| self.at.point(&parts[places[i]]);
        let name = |i: usize| self.name(&parts[places[i]]);
        for (i, j) in [(0, 1), (1, 2), (0, 2)] {
            if (point(i)? - point(j)?).is_zero() == Truth::Holds {
                return Ok(format!("{} and {} coincide", name(i), name(j)));
            }
        }
        let measure = angle((point(0)? - point(1)?).angle(point(2)? - point(1)?), 180.0);
        Ok(format!("∠{} is {measure}", self.names(parts, &places)))
    }

    fn lengths(&self, parts: &[Expr], first: [usize; 2], second: [usize; 2]) -> Result<String> {
        let length =
            |[i, j]: [usize; 2]| Ok((self.at.point(&parts[i])? - self.at.point(&parts[j])?).norm());
        let (x, y) = apart(length(first)?, length(second)?, false);
        Ok(format!(
            "{} is {x} and {} is {y}",
            self.names(parts, &first),
            self.names(parts, &second)
        ))
    }
}

fn lies_in(line: Line, plane: Plane) -> bool {
    line.direction.dot(plane.normal).is_zero() & plane.height(line.point).is_zero() == Truth::Holds
}

fn coincide(p: Plane, q: Plane) -> bool {
    p.normal.cross(q.normal).is_zero() & q.height(p.point).is_zero() == Truth::Holds
}

fn place(point: &str, distance: Number, kind: &str, object: &str) -> String {
    match distance.is_zero() {
        Truth::Holds => format!("{point} lies on {kind} {object}"),
        _ => format!("{point} is {} from {kind} {object}", length(distance)),
    }
}

fn from_centre(object: &str, distance: Number, circle: Line) -> String {
    let (distance, radius) = apart(distance, circle.direction.norm(), false);
    format!("{object} is {distance} from the centre, and the radius is {radius}")
}

fn sides_of_line(names: [&str; 2], [p, q]: [Ball; 2], line: Line, name: &str) -> String {
    let (u, v) = (line.normal_with(p), line.normal_with(q));
    if u.dot(q - line.point).is_zero() == Truth::Fails {
        return format!("{}, {} and line {name} are not in one plane", names[0], names[1]);
    }
    sides(names, [u.norm(), v.norm()], u.dot(v), &format!("line {name}"))
}

fn sides(names: [&str; 2], heights: [Number; 2], product: Number, object: &str) -> String {
    if let Some(i) = heights.iter().position(|height| height.is_zero() == Truth::Holds) {
        return format!("{} lies on {object}", names[i]);
    }
    let side = if product.value > 0.0 { "the same side" } else { "opposite sides" };
    format!("{} and {} are on {side} of {object}", names[0], names[1])
}
