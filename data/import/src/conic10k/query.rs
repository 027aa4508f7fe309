//! Turns what a problem asks into numbers to find, and the form in which they make its answer.

use super::objects::{Line, LineForm, Object, coordinates};
use super::reader::Reader;
use crate::Reading;
use crate::quantity::Quantity;
use crate::term::Term;

/// The queries that no goal can state beside another, each with the kind of answer that it has.
const UNSTATABLE: [(&str, &str); 6] = [
    ("Range", "a range beside something else"),
    ("Min", "a least value beside something else"),
    ("Max", "a greatest value beside something else"),
    ("Locus", "the kind of a locus"),
    ("LocusEquation", "a locus beside something else"),
    ("NumIntersection", "a count of points"),
];

/// One way to state a query.
#[derive(Clone)]
pub(super) struct Asked {
    pub numbers: Vec<Quantity>,
    /// The answer, with `_` for each number.
    pub form: String,
}

impl Asked {
    fn new<const N: usize>(form: &str, numbers: [Quantity; N]) -> Asked {
        Asked { numbers: numbers.into(), form: form.to_owned() }
    }

    /// Both of two queries.
    pub(super) fn and(&self, other: &Asked) -> Asked {
        let form = format!("{}; {}", self.form, other.form);
        Asked { numbers: [&self.numbers[..], &other.numbers].concat(), form }
    }
}

fn size(number: &Quantity) -> Quantity {
    Quantity::word(format!("abs {}", number.argument()))
}

impl Reader<'_> {
    /// The left side of the goal, if a query is for a range, a locus or an extreme. It reads the facts.
    pub(super) fn ask_of_all_figures(&mut self, query: &Term) -> Reading<Option<String>> {
        let subject = match query.parts() {
            ("Min", [number]) => format!("minimum {}", self.number(number)?.argument()),
            ("Max", [number]) => format!("maximum {}", self.number(number)?.argument()),
            ("LocusEquation", [point]) => format!("locus {}", self.point(point)?),
            ("Range", [number]) => {
                let mut number = self.number(number)?;
                self.read_all()?;
                if !self.numbers.contains(&number.to_string()) {
                    let unknown = self.new_number("t");
                    self.state(format!("{unknown} = {number}"));
                    number = unknown;
                }
                return Ok(Some(format!("range {number}")));
            }
            _ => return Ok(None),
        };
        self.read_all().map(|()| Some(subject))
    }

    /// The ways to state a query. The first whose numbers exist in the figures is the right one.
    pub(super) fn ask(&mut self, query: &Term) -> Reading<Vec<Asked>> {
        if let Some((_, kind)) = UNSTATABLE.iter().find(|(name, _)| query.calls(name)) {
            return Err(format!("it asks for {kind}, which cannot be an answer"));
        }
        Ok(match query.parts() {
            ("Coordinate", [point]) => {
                let [x, y] = coordinates(&self.point(point)?);
                let is_pair =
                    matches!(point.parts(), ("Focus" | "Vertex", [c]) if self.central(c).is_ok());
                vec![match is_pair {
                    true => Asked::new("(±_, ±_)", [size(&x), size(&y)]),
                    false => Asked::new("(_, _)", [x, y]),
                }]
            }
            ("Expression", [curve]) => self.equation_of(curve)?,
            _ => vec![Asked::new("_", [self.number(query)?])],
        })
    }

    fn equation_of(&mut self, curve: &Term) -> Reading<Vec<Asked>> {
        let is_pair =
            matches!(curve.parts(), ("Directrix", [conic]) if self.central(conic).is_ok());
        Ok(match self.object(curve)? {
            Object::Conic(conic) => {
                let form = match conic.kind {
                    "parabola" => "y^2 = _*x",
                    "upright_parabola" => "x^2 = _*y",
                    "hyperbola" => "x^2/_ - y^2/_ = 1",
                    "upright_hyperbola" => "y^2/_ - x^2/_ = 1",
                    _ => "x^2/_ + y^2/_ = 1",
                };
                vec![Asked { numbers: conic.numbers, form: form.to_owned() }]
            }
            Object::Circle(circle) => {
                let [x, y] = coordinates(&circle.centre);
                vec![Asked::new("(x - _)^2 + (y - _)^2 = _", [x, y, circle.radius.squared()])]
            }
            _ if curve.calls("Asymptote") => {
                vec![Asked::new("y = ±_*x", [size(&self.slope(curve)?)])]
            }
            _ => match self.line(curve)? {
                Line { form: LineForm::Sloped(k, b), .. } => {
                    vec![Asked::new("y = _*x + _", [k, b])]
                }
                Line { text, .. } => {
                    let meeting = |axis: &str| coordinates(&format!("(inter {text} {axis})"));
                    let ([x, _], [_, y]) = (meeting("x_axis"), meeting("y_axis"));
                    let sloped = Asked::new("y = _*x + _", [self.slope(curve)?, y]);
                    vec![sloped, Asked::new(if is_pair { "x = ±_" } else { "x = _" }, [x])]
                }
            },
        })
    }
}
