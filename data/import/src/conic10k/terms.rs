//! Reads a term as an object: a number, a vector, a line or a curve.

use super::objects::{Circle, Conic, Line, LineForm, Object, bare, coordinates};
use super::reader::Reader;
use crate::Reading;
use crate::quantity::Quantity;
use crate::term::Term;

/// The operators for a length of a conic, each with its word.
const AXES: [(&str, &str); 5] = [
    ("MajorAxis", "major_axis"),
    ("RealAxis", "major_axis"),
    ("MinorAxis", "minor_axis"),
    ("ImageinaryAxis", "minor_axis"),
    ("FocalLength", "focal_length"),
];

fn word(text: String) -> Object {
    Object::Number(Quantity::word(text))
}

impl Reader<'_> {
    pub(super) fn object(&mut self, term: &Term) -> Reading<Object> {
        let zero = || Quantity::atom(0);
        match (term, term.head()) {
            (Term::Number(digits), _) => Ok(Object::Number(Quantity::atom(digits))),
            (Term::Call(..), _) => self.call(term),
            (_, name) if self.facts.concept(name).is_some() => {
                self.once(term, |r| r.declared(term))
            }
            (_, "pi") => Ok(Object::Number(Quantity::atom("π"))),
            (_, "xAxis") => Ok(Object::Line(Line::of(LineForm::Sloped(zero(), zero())))),
            (_, "yAxis") => Ok(Object::Line(Line::of(LineForm::Vertical(zero())))),
            // `on` puts the coordinates of a point in place of `x` and `y`.
            (_, name) if name.contains('.') => {
                let point = name.split('.').next().unwrap_or(name);
                if self.facts.concept(point) == Some("Point") {
                    self.point(&Term::Name(point.to_owned()))?;
                }
                Ok(Object::Number(Quantity::atom(name)))
            }
            (_, name @ ("x" | "y" | "pm" | "oo" | "axis")) => {
                Err(format!("`{name}` has no one value"))
            }
            (_, name) if name.starts_with(char::is_lowercase) => {
                self.once(term, |r| r.declared(term))
            }
            (_, name) => Err(format!("`{name}` is not declared")),
        }
    }

    fn call(&mut self, term: &Term) -> Reading<Object> {
        if let Some(point) = self.as_point(term)? {
            return Ok(Object::Point(point));
        }
        let (name, arguments) = term.parts();
        if let (Some((_, word)), [conic]) = (AXES.iter().find(|axis| axis.0 == name), arguments) {
            return Ok(Object::Number(self.central(conic)?.measure(word)));
        }
        Ok(match (name, arguments) {
            ("Add" | "Sub" | "Mul" | "Div" | "Pow" | "Neg" | "sqrt", _) => self.arithmetic(term)?,
            ("Sin" | "Cos" | "Tan", [x]) => {
                word(format!("{} {}", name.to_lowercase(), self.number(x)?.argument()))
            }
            ("ApplyUnit", [x, unit]) if unit.head() == "degree" => {
                Object::Number(self.number(x)?.degrees().radians())
            }
            ("Abs" | "Length", [x]) => match self.object(x)? {
                Object::Vector(v) => word(format!("‖{v}‖")),
                Object::Number(x) if name == "Abs" => word(format!("abs {}", x.argument())),
                _ => Object::Number(self.number(x)?),
            },
            ("LineSegmentOf", [a, b]) => Object::Segment([self.point(a)?, self.point(b)?]),
            ("LineOf", [a, b]) => {
                Object::Line(Line::named(format!("line {} {}", self.point(a)?, self.point(b)?)))
            }
            ("PerpendicularBisector", [x]) => {
                let [a, b] = self.segment(x)?;
                Object::Line(Line::named(format!("perp_bisector {a} {b}")))
            }
            ("OverlappingLine", [x]) => Object::Line(self.line(x)?),
            ("VectorOf", [a, b]) => {
                Object::Vector(Quantity::word(format!("vec {} {}", self.point(a)?, self.point(b)?)))
            }
            ("TriangleOf", [a, b, c]) => {
                let vertices = [self.point(a)?, self.point(b)?, self.point(c)?];
                self.state(format!("Triangle {}", vertices.join(" ")));
                Object::Triangle(vertices)
            }
            ("AngleOf", [a, b, c]) => {
                word(format!("∠ {} {} {}", self.point(a)?, self.point(b)?, self.point(c)?))
            }
            ("DotProduct", [u, v]) => {
                let [u, v] = [self.vector(u)?, self.vector(v)?].map(|v| v.argument());
                Object::Number(Quantity::atom(format!("({u} ⬝ {v})")))
            }
            ("Distance", [a, b]) => self.distance(a, b)?,
            ("Area" | "Perimeter", [x]) => match (name, self.object(x)?) {
                (_, Object::Triangle(corners)) => {
                    word(format!("{} {}", name.to_lowercase(), corners.join(" ")))
                }
                ("Area", Object::Circle(circle)) => word(format!("area {}", circle.text)),
                (_, Object::Circle(circle)) => word(format!("circumference {}", circle.text)),
                _ => return Err(format!("`{name}` is not of a triangle or a circle")),
            },
            ("InscribedCircle" | "CircumCircle", [x]) => {
                let Object::Triangle(corners) = self.object(x)? else {
                    return Err(format!("`{name}` is not of a triangle"));
                };
                let kind = if name == "CircumCircle" { "circumcircle" } else { "incircle" };
                Object::Circle(Circle::named(format!("({kind} {})", corners.join(" "))))
            }
            ("Radius", [x]) => Object::Number(self.circle(x)?.radius),
            ("Diameter", [x]) => Object::Number(Quantity::atom(2) * self.circle(x)?.radius),
            ("XCoordinate" | "YCoordinate", [x]) => Object::Number(
                coordinates(&self.point(x)?)[usize::from(name == "YCoordinate")].clone(),
            ),
            ("Slope", [x]) => Object::Number(self.slope(x)?),
            ("Inclination", [x]) => word(format!("inclination {}", self.line(x)?.text)),
            ("Intercept", [line, axis]) => {
                let meeting =
                    self.point(&Term::call("Intersection", [line.clone(), axis.clone()]))?;
                Object::Number(coordinates(&meeting)[usize::from(axis.head() == "yAxis")].clone())
            }
            ("Eccentricity", [x]) => Object::Number(self.central(x)?.measure("eccentricity")),
            ("HalfFocalLength", [x]) => {
                Object::Number(self.central(x)?.measure("focal_length") / Quantity::atom(2))
            }
            ("LeftPart", [x]) => Object::Branch(self.central(x)?, "OnLeftBranch"),
            ("RightPart", [x]) => Object::Branch(self.central(x)?, "OnRightBranch"),
            ("OneOf", [x]) => self.object(x)?,
            ("Directrix" | "LeftDirectrix" | "RightDirectrix", [x]) => {
                let conic = self.any_conic(x)?;
                // Where no side is named, either will do, since the two are mirror images.
                let side = match name {
                    _ if conic.is_parabola() => "",
                    "LeftDirectrix" => "left_",
                    _ => "right_",
                };
                Object::Line(Line::named(format!("{side}directrix {}", conic.text())))
            }
            ("Asymptote", [x]) => self.once(term, |reader| {
                let conic = reader.central(x)?;
                let line = Line::of(LineForm::Sloped(reader.new_number("k"), Quantity::atom(0)));
                reader.state(format!("Asymptote {} {}", line.text, conic.text()));
                Ok(Object::Line(line))
            })?,
            // A tangent from a point that is on the curve touches it there.
            (name @ ("TangentOnPoint" | "TangentOfPoint"), [from, curve]) => {
                self.once(term, |reader| {
                    let (start, end) = (reader.point(from)?, reader.new_point("T"));
                    let is_on = name == "TangentOnPoint" || reader.facts.is_on(from, curve);
                    let contact = if is_on { &start } else { &end };
                    let line = format!("(line {start} {end})");
                    reader.put(contact, curve)?;
                    reader.state(format!("{start} ≠ {end}"));
                    let claim = reader.tangent_at(&line, contact, curve)?;
                    reader.state(claim);
                    Ok(match is_on {
                        true => Object::Line(Line::named(bare(&line).to_owned())),
                        false => Object::Segment([start, end]),
                    })
                })?
            }
            ("InterceptChord", [line, curve]) => self.once(term, |reader| {
                let ends = ["A", "B"].map(|stem| reader.new_point(stem));
                reader.meet(&ends, line, curve).map(|()| Object::Segment(ends))
            })?,
            _ => return Err(format!("`{name}` of {} has no word", arguments.len())),
        })
    }

    fn arithmetic(&mut self, term: &Term) -> Reading<Object> {
        let (name, arguments) = term.parts();
        let objects = arguments.iter().map(|x| self.object(x)).collect::<Reading<Vec<_>>>()?;
        let scaled = |k: Quantity, v: &Quantity| {
            Object::Vector(Quantity::atom(format!("({} • {})", k.argument(), v.argument())))
        };
        Ok(match (name, &objects[..]) {
            ("Add" | "Sub", [Object::Vector(u), Object::Vector(v)]) => {
                Object::Vector(Quantity::operate(name, vec![u.clone(), v.clone()])?)
            }
            ("Neg", [Object::Vector(v)]) => {
                Object::Vector(Quantity::operate(name, vec![v.clone()])?)
            }
            (
                "Mul",
                [Object::Number(k), Object::Vector(v)] | [Object::Vector(v), Object::Number(k)],
            ) => scaled(k.clone(), v),
            ("Div", [Object::Vector(v), Object::Number(k)]) => {
                scaled(Quantity::atom(1) / k.clone(), v)
            }
            _ => Object::Number(Quantity::operate_on(
                name,
                arguments.iter().map(|x| self.number(x)),
            )?),
        })
    }

    fn distance(&mut self, a: &Term, b: &Term) -> Reading<Object> {
        let (from, to) = match (self.object(a)?, self.object(b)?) {
            (Object::Point(a), Object::Point(b)) => (a, b),
            (Object::Point(point), _) => (point, self.line(b)?.text),
            (_, Object::Point(point)) => (point, self.line(a)?.text),
            _ => {
                let lines = [self.line(a)?, self.line(b)?];
                let point = self.point(&Term::call("AnyPoint", [a.clone()]))?;
                self.state(format!("{} ∥ {}", bare(&lines[0].text), bare(&lines[1].text)));
                (point, lines[1].text.clone())
            }
        };
        Ok(word(format!("dist {from} {to}")))
    }

    pub(super) fn slope(&mut self, line: &Term) -> Reading<Quantity> {
        Ok(match self.line(line)? {
            Line { form: LineForm::Sloped(k, _), .. } => k,
            Line { text, .. } => Quantity::word(format!("slope {text}")),
        })
    }

    /// A number. A segment stands for its length, and a triangle for its area.
    pub(super) fn number(&mut self, term: &Term) -> Reading<Quantity> {
        match self.object(term)? {
            Object::Number(number) => Ok(number),
            Object::Segment([a, b]) => Ok(Quantity::word(format!("dist {a} {b}"))),
            Object::Triangle(corners) => Ok(Quantity::word(format!("area {}", corners.join(" ")))),
            _ => Err(format!("`{}` is not a number", term.head())),
        }
    }

    pub(super) fn vector(&mut self, term: &Term) -> Reading<Quantity> {
        match self.object(term)? {
            Object::Vector(vector) => Ok(vector),
            _ => Err(format!("`{}` is not a vector", term.head())),
        }
    }

    /// A line. A segment stands for the line that holds it.
    pub(super) fn line(&mut self, term: &Term) -> Reading<Line> {
        match self.object(term)? {
            Object::Line(line) => Ok(line),
            Object::Segment([a, b]) => Ok(Line::named(format!("line {a} {b}"))),
            _ => Err(format!("`{}` is not a line", term.head())),
        }
    }

    pub(super) fn segment(&mut self, term: &Term) -> Reading<[String; 2]> {
        match self.object(term)? {
            Object::Segment(ends) => Ok(ends),
            _ => Err(format!("`{}` is not a segment", term.head())),
        }
    }

    pub(super) fn circle(&mut self, term: &Term) -> Reading<Circle> {
        match self.object(term)? {
            Object::Circle(circle) => Ok(circle),
            _ => Err(format!("`{}` is not a circle", term.head())),
        }
    }

    pub(super) fn any_conic(&mut self, term: &Term) -> Reading<Conic> {
        match self.object(term)? {
            Object::Conic(conic) => Ok(conic),
            _ => Err(format!("`{}` is not a conic in standard position", term.head())),
        }
    }

    pub(super) fn central(&mut self, term: &Term) -> Reading<Conic> {
        let conic = Some(self.any_conic(term)?).filter(|conic| !conic.is_parabola());
        conic.ok_or(format!("`{}` is not an ellipse or a hyperbola", term.head()))
    }
}
