//! The operators that give a point. Each becomes claims about a named point.
//!
//! Where one has several values and is used as one, as in the distance from a hyperbola's focus to
//! its asymptote, it is any of them.

use super::objects::{Object, bare};
use super::reader::Reader;
use crate::Reading;
use crate::term::Term;

/// The operators, each with a letter for a point that it gives and that the problem does not name.
const OPERATORS: [(&str, &str); 20] = [
    ("Focus", "F"),
    ("LeftFocus", "F"),
    ("RightFocus", "F"),
    ("UpperFocus", "F"),
    ("LowerFocus", "F"),
    ("Vertex", "V"),
    ("LeftVertex", "V"),
    ("RightVertex", "V"),
    ("UpperVertex", "V"),
    ("LowerVertex", "V"),
    ("Endpoint", "V"),
    ("Center", "M"),
    ("MidPoint", "M"),
    ("Incenter", "I"),
    ("Orthocenter", "H"),
    ("Projection", "H"),
    ("FootPoint", "H"),
    ("Intersection", "X"),
    ("TangentPoint", "T"),
    ("AnyPoint", "X"),
];

/// The term without a `OneOf` round it, and its letter, if it gives a point.
pub(super) fn giving_a_point(term: &Term) -> Option<(&Term, &'static str)> {
    match term.parts() {
        ("OneOf", [inner]) => giving_a_point(inner),
        (name, _) => Some((term, OPERATORS.iter().find(|operator| operator.0 == name)?.1)),
    }
}

impl Reader<'_> {
    /// The name of a point. A circle stands for its centre, after which it is often named.
    pub(super) fn point(&mut self, term: &Term) -> Reading<String> {
        match self.object(term)? {
            Object::Point(name) => Ok(name),
            Object::Circle(_) => self.point(&Term::call("Center", [term.clone()])),
            _ => Err(format!("`{}` is not a point", term.head())),
        }
    }

    /// The point that a term gives, if it gives one: the one that the facts name, or a new one.
    pub(super) fn as_point(&mut self, term: &Term) -> Reading<Option<String>> {
        let Some((inner, stem)) = giving_a_point(term) else { return Ok(None) };
        let is_point =
            |name: &Term| matches!(self.facts.concept(name.head()), Some("Point" | "Origin"));
        // `OneOf` may choose anew each time, so it is not the point of another fact.
        let named = self.facts.equations().find(|[left, right]| *left == inner && is_point(right));
        if let Some([_, name]) = named.filter(|_| inner == term) {
            return self.point(name).map(Some);
        }
        if let ("Center", [curve]) = inner.parts()
            && let Ok(circle) = self.circle(curve)
            && self.points.contains(&circle.centre)
        {
            return Ok(Some(circle.centre));
        }
        let point = self.once(term, |reader| {
            let name = reader.new_point(stem);
            reader.place(&name, inner).map(|()| Object::Point(name))
        })?;
        Ok(match point {
            Object::Point(name) => Some(name),
            _ => None,
        })
    }

    /// States that a point is what a term gives.
    pub(super) fn place(&mut self, point: &str, term: &Term) -> Reading<()> {
        let origin = format!("{point}.x = 0 ∧ {point}.y = 0");
        let claim = match term.parts() {
            ("Center", [curve]) => match self.object(curve)? {
                Object::Circle(circle) if circle.centre == point => return Ok(()),
                Object::Circle(circle) if circle.centre.starts_with("(centre") => {
                    format!("{point} = {}", bare(&circle.centre))
                }
                Object::Circle(circle) => format!("{point} = {}", circle.centre),
                _ => self.central(curve).map(|_| origin)?,
            },
            ("Endpoint" | "Vertex", [axis]) if axis.head().ends_with("Axis") => {
                let [curve] = axis.parts().1 else { return Err("an axis has no conic".to_owned()) };
                let word = match axis.head() {
                    "MajorAxis" | "RealAxis" => "MajorEnd",
                    _ => "MinorEnd",
                };
                format!("{word} {point} {}", self.central(curve)?.text())
            }
            (name, [curve]) if name.ends_with("Focus") || name.ends_with("Vertex") => {
                match (name, self.any_conic(curve)?) {
                    ("Focus", conic) if conic.is_parabola() => {
                        format!("{point} = {}", conic.measure("focus"))
                    }
                    ("Vertex", conic) if conic.is_parabola() => origin,
                    _ => format!("{name} {point} {}", self.central(curve)?.text()),
                }
            }
            ("MidPoint", [segment]) => {
                format!("Midpoint {point} {}", self.segment(segment)?.join(" "))
            }
            (name @ ("Incenter" | "Orthocenter"), [triangle]) => match self.object(triangle)? {
                Object::Triangle(corners) => {
                    format!("{point} = {} {}", name.to_lowercase(), corners.join(" "))
                }
                _ => return Err(format!("`{name}` is not of a triangle")),
            },
            ("Projection", [from, line]) => {
                format!("{point} = foot {} {}", self.point(from)?, self.line(line)?.text)
            }
            ("FootPoint", lines @ [_, _]) => {
                let lines = Vec::from_iter(
                    lines.iter().map(|l| Term::call("OverlappingLine", [l.clone()])),
                );
                lines.iter().try_for_each(|line| self.put(point, line))?;
                return self.fact(&Term::call("IsPerpendicular", term.parts().1));
            }
            ("TangentPoint", [first, second]) => {
                let is_cut = |curve: &Term| curve.head() == "LineSegmentOf";
                let whole = |c: &Term| {
                    if is_cut(c) { Term::call("OverlappingLine", [c.clone()]) } else { c.clone() }
                };
                [whole(first), whole(second)]
                    .iter()
                    .try_for_each(|curve| self.put(point, curve))?;
                return self.touch(point, first, second);
            }
            ("Intersection" | "AnyPoint", curves) => {
                return curves.iter().try_for_each(|curve| self.put(point, curve));
            }
            (name, arguments) => {
                return Err(format!("`{name}` of {} has no word", arguments.len()));
            }
        };
        self.state(claim);
        Ok(())
    }

    /// States that two curves touch at a point that is on both.
    pub(super) fn touch(&mut self, point: &str, first: &Term, second: &Term) -> Reading<()> {
        let (line, curve) =
            if self.line(first).is_ok() { (first, second) } else { (second, first) };
        let claim = match self.line(line) {
            Ok(line) => self.tangent_at(&line.text, point, curve)?,
            _ => self.claim(&Term::call("IsTangent", [first.clone(), second.clone()]))?,
        };
        self.state(claim);
        Ok(())
    }

    /// The claim that a line touches a conic or a circle at a point of it.
    pub(super) fn tangent_at(&mut self, line: &str, point: &str, curve: &Term) -> Reading<String> {
        match self.object(curve)? {
            Object::Conic(conic) => Ok(format!("TangentAt {line} {point} {}", conic.text())),
            Object::Circle(_) => {
                Ok(format!("Tangent {line} (circle {} {point})", self.point(curve)?))
            }
            _ => Err(format!("`{}` has no word for its tangents", curve.head())),
        }
    }

    /// States that two different points are on each of two curves.
    pub(super) fn meet(&mut self, ends: &[String; 2], first: &Term, second: &Term) -> Reading<()> {
        for end in ends {
            [first, second].into_iter().try_for_each(|curve| self.put(end, curve))?;
        }
        self.state(format!("{} ≠ {}", ends[0], ends[1]));
        Ok(())
    }

    /// States how many points a line has in common with a curve of the second degree.
    pub(super) fn count(&mut self, first: &Term, second: &Term, count: &str) -> Reading<()> {
        let (line, curve) =
            if self.line(first).is_ok() { (first, second) } else { (second, first) };
        let (text, object) = (self.line(line)?.text, self.object(curve)?);
        let claim = match (count, object) {
            ("2", Object::Conic(_) | Object::Circle(_) | Object::Branch(..)) => {
                let ends = ["A", "B"].map(|stem| self.new_point(stem));
                return self.meet(&ends, line, curve);
            }
            ("1", Object::Conic(conic)) => format!("MeetsOnce {text} {}", conic.text()),
            ("0", Object::Conic(conic)) => format!("Misses {text} {}", conic.text()),
            ("1", Object::Circle(circle)) => format!("Tangent {text} {}", circle.text),
            ("0", Object::Circle(circle)) => {
                format!("{} < dist {} {text}", circle.radius, circle.centre)
            }
            _ => return Err("that count of points has no word".to_owned()),
        };
        self.state(claim);
        Ok(())
    }

    /// States that a point is on a curve.
    pub(super) fn put(&mut self, point: &str, curve: &Term) -> Reading<()> {
        let claim = self.on(point, curve)?;
        claim.into_iter().for_each(|claim| self.state(claim));
        Ok(())
    }

    /// The claim that a point is on a curve, unless the curve is named by the point.
    pub(super) fn on(&mut self, point: &str, curve: &Term) -> Reading<Option<String>> {
        if let ("Asymptote", [conic]) = curve.parts() {
            return Ok(Some(format!("OnAsymptote {point} {}", self.central(conic)?.text())));
        }
        let equation = match self.object(curve)? {
            Object::Line(line) => {
                let ends = bare(&line.text).strip_prefix("line ").unwrap_or_default();
                return Ok(ends.split(' ').all(|end| end != point).then(|| line.has(point)));
            }
            Object::Segment(ends) => {
                let is_end = ends.iter().any(|end| end == point);
                return Ok((!is_end).then(|| format!("{point} ∈ segment {}", ends.join(" "))));
            }
            Object::Conic(conic) => return Ok(Some(format!("{point} ∈ {}", bare(&conic.text())))),
            Object::Branch(conic, word) => {
                return Ok(Some(format!("{word} {point} {}", conic.text())));
            }
            Object::Circle(circle) => match circle.equation {
                Some(equation) => equation,
                None => return Ok(Some(format!("{point} ∈ {}", bare(&circle.text)))),
            },
            Object::Curve(equation) => equation,
            _ => return Err(format!("`{}` is not a curve", curve.head())),
        };
        self.claim(&at(&equation, point)).map(Some)
    }
}

/// An equation in `x` and `y`, said of a point.
pub(super) fn at(term: &Term, point: &str) -> Term {
    match term {
        Term::Name(axis) if axis == "x" || axis == "y" => Term::Name(format!("{point}.{axis}")),
        Term::Call(name, parts) => {
            Term::call(name, Vec::from_iter(parts.iter().map(|p| at(p, point))))
        }
        _ => term.clone(),
    }
}
