//! The things that a problem speaks of, as the proof language writes them.

use crate::quantity::Quantity;
use crate::term::Term;

/// What a term of the set stands for.
#[derive(Clone, Debug)]
pub(super) enum Object {
    Number(Quantity),
    /// By its name.
    Point(String),
    Vector(Quantity),
    Line(Line),
    Segment([String; 2]),
    Triangle([String; 3]),
    Circle(Circle),
    Conic(Conic),
    /// Half of a hyperbola, with the word for a point on it.
    Branch(Conic, &'static str),
    /// Any other curve, by what it says of `x` and `y`.
    Curve(Term),
}

#[derive(Clone, Debug)]
pub(super) struct Line {
    /// As an argument of a word.
    pub text: String,
    pub form: LineForm,
}

#[derive(Clone, Debug)]
pub(super) enum LineForm {
    /// Its slope, and where it meets the y axis.
    Sloped(Quantity, Quantity),
    Vertical(Quantity),
    /// The coefficients of `x` and `y`, and the constant, which add up to 0.
    General([Quantity; 3]),
    /// It is known only by its text.
    Named,
}

impl Line {
    pub(super) fn named(text: String) -> Line {
        Line { text: format!("({text})"), form: LineForm::Named }
    }

    pub(super) fn of(form: LineForm) -> Line {
        let text = match &form {
            LineForm::Sloped(k, b) if k.is_zero() && b.is_zero() => "x_axis".to_owned(),
            LineForm::Vertical(a) if a.is_zero() => "y_axis".to_owned(),
            LineForm::Sloped(k, b) if k.is_zero() => applied("horizontal", [b]),
            LineForm::Sloped(k, b) => applied("slope_line", [k, b]),
            LineForm::Vertical(a) => applied("vertical", [a]),
            LineForm::General(parts) => applied("general_line", parts),
            LineForm::Named => unreachable!("such a line is made from its text"),
        };
        Line { text, form }
    }

    /// The claim that a point is on it: its equation, where it is given by one.
    pub(super) fn has(&self, point: &str) -> String {
        let [x, y] = coordinates(point);
        let times = |k: &Quantity, x| if k.to_string() == "1" { x } else { k.clone() * x };
        match &self.form {
            LineForm::Sloped(k, b) if k.is_zero() => format!("{y} = {b}"),
            LineForm::Sloped(k, b) if b.is_zero() => format!("{y} = {}", times(k, x)),
            LineForm::Sloped(k, b) => format!("{y} = {}", times(k, x) + b.clone()),
            LineForm::Vertical(a) => format!("{x} = {a}"),
            LineForm::General([a, b, c]) => {
                format!("{} = 0", times(a, x) + times(b, y) + c.clone())
            }
            LineForm::Named => format!("{point} ∈ {}", bare(&self.text)),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Circle {
    /// As an argument of a word.
    pub text: String,
    /// The same of its centre.
    pub centre: String,
    pub radius: Quantity,
    /// The equation that it was given by.
    pub equation: Option<Term>,
}

impl Circle {
    pub(super) fn about(centre: String, radius: Quantity) -> Circle {
        Circle {
            text: format!("(circle {centre} {})", radius.argument()),
            centre,
            radius,
            equation: None,
        }
    }

    /// One whose centre and radius the solver must find.
    pub(super) fn named(text: String) -> Circle {
        let radius = Quantity::word(format!("radius {text}"));
        Circle { centre: format!("(centre {text})"), text, radius, equation: None }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Conic {
    /// The word for its kind, such as `upright_hyperbola`.
    pub kind: &'static str,
    /// The numbers in its equation.
    pub numbers: Vec<Quantity>,
}

impl Conic {
    /// As an argument of a word.
    pub(super) fn text(&self) -> String {
        applied(self.kind, &self.numbers)
    }

    pub(super) fn is_parabola(&self) -> bool {
        self.kind.ends_with("parabola")
    }

    /// A word of the language, applied to it.
    pub(super) fn measure(&self, word: &str) -> Quantity {
        Quantity::word(format!("{word} {}", self.text()))
    }
}

pub(super) fn coordinates(point: &str) -> [Quantity; 2] {
    ["x", "y"].map(|axis| match point.starts_with('(') {
        true => Quantity::word(format!("Point.{axis} {point}")),
        false => Quantity::atom(format!("{point}.{axis}")),
    })
}

/// A word with some numbers, in brackets.
pub(super) fn applied<'a>(word: &str, numbers: impl IntoIterator<Item = &'a Quantity>) -> String {
    let numbers = Vec::from_iter(numbers.into_iter().map(Quantity::argument));
    format!("({word} {})", numbers.join(" "))
}

/// An argument without the brackets round it.
pub(super) fn bare(argument: &str) -> &str {
    argument.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(argument)
}
