//! Numbers in the proof language, written with the brackets and degree signs that they need.

use std::fmt;
use std::ops::{Add, Div, Mul, Sub};

use crate::Reading;

/// How tightly a quantity holds together, the loosest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    Sum,
    Product,
    Power,
    Word,
    Atom,
}

/// The sets count angles in degrees and the language in radians, so a plain number gets a `°`
/// wherever it meets an angle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Quantity {
    text: String,
    binding: Binding,
    pub is_angle: bool,
}

impl Quantity {
    /// A numeral or a name.
    pub(crate) fn atom(text: impl ToString) -> Quantity {
        Quantity { text: text.to_string(), binding: Binding::Atom, is_angle: false }
    }

    /// A word with its arguments, such as `dist A B`.
    pub(crate) fn word(text: String) -> Quantity {
        Quantity { text, binding: Binding::Word, is_angle: false }
    }

    pub(crate) fn angle(text: String) -> Quantity {
        Quantity { is_angle: true, ..Quantity::word(text) }
    }

    /// This angle, or the angle of this many degrees.
    pub(crate) fn degrees(self) -> Quantity {
        match self.is_angle {
            true => self,
            false => Quantity::angle(format!("{}°", self.within(Binding::Atom))),
        }
    }

    /// An angle as its number of radians.
    pub(crate) fn radians(self) -> Quantity {
        Quantity { is_angle: false, ..self }
    }

    pub(crate) fn squared(self) -> Quantity {
        self.power(&Quantity::atom(2))
    }

    /// Both as angles, if either is one.
    pub(crate) fn alike(self, other: Quantity) -> (Quantity, Quantity) {
        match self.is_angle || other.is_angle {
            true => (self.degrees(), other.degrees()),
            false => (self, other),
        }
    }

    pub(crate) fn total(parts: impl IntoIterator<Item = Quantity>) -> Quantity {
        parts.into_iter().reduce(Add::add).unwrap_or_else(|| Quantity::atom(0))
    }

    /// Applies an operation of arithmetic, by the name that either set gives it.
    pub(crate) fn operate(name: &str, arguments: Vec<Quantity>) -> Reading<Quantity> {
        let count = arguments.len();
        let function = |word: &str, x: &Quantity| {
            Quantity::word(format!("{word} {}", x.clone().degrees().within(Binding::Atom)))
        };
        Ok(match (name, &arguments[..]) {
            ("Add" | "SumOf", [_, ..]) => Quantity::total(arguments),
            ("AverageOf", [_, ..]) => Quantity::total(arguments) / Quantity::atom(count),
            ("Mul", [x, rest @ ..]) => rest.iter().cloned().fold(x.clone(), Mul::mul),
            ("Sub", [x, y]) => x.clone() - y.clone(),
            ("Div" | "RatioOf", [x, y]) => x.clone() / y.clone(),
            ("RatioOf", [x]) => x.clone(),
            ("HalfOf", [x]) => x.clone() / Quantity::atom(2),
            ("Pow", [x, y]) => x.power(y),
            ("SquareOf", [x]) => x.clone().squared(),
            ("Neg", [x]) => Quantity {
                text: format!("-{}", x.within(Binding::Power)),
                binding: Binding::Sum,
                is_angle: x.is_angle,
            },
            ("sqrt" | "Sqrt" | "SqrtOf", [x]) => {
                Quantity::word(format!("√{}", x.within(Binding::Atom)))
            }
            ("Sin" | "SinOf", [x]) => function("sin", x),
            ("Cos" | "CosOf", [x]) => function("cos", x),
            ("Tan" | "TanOf", [x]) => function("tan", x),
            ("CotOf", [x]) => function("cos", x) / function("sin", x),
            _ => return Err(format!("`{name}` of {count} is not a known quantity")),
        })
    }

    /// The same on arguments as they are read. A fault in one says which operation it is in.
    pub(crate) fn operate_on(
        name: &str,
        arguments: impl Iterator<Item = Reading<Quantity>>,
    ) -> Reading<Quantity> {
        let arguments = arguments.collect::<Reading<_>>();
        Quantity::operate(name, arguments.map_err(|why| format!("in `{name}`, {why}"))?)
    }

    fn power(&self, exponent: &Quantity) -> Quantity {
        let text = format!("{} ^ {}", self.within(Binding::Word), exponent.within(Binding::Atom));
        Quantity { text, binding: Binding::Power, is_angle: false }
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.text == "0"
    }

    /// The text as an argument of a word.
    pub(crate) fn argument(&self) -> String {
        self.within(Binding::Atom)
    }

    /// The text, where nothing looser than `binding` may stand bare.
    fn within(&self, binding: Binding) -> String {
        if self.binding >= binding { self.text.clone() } else { format!("({})", self.text) }
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn sum(x: Quantity, sign: char, y: Quantity) -> Quantity {
    let (x, y) = x.alike(y);
    let text = format!("{x} {sign} {}", y.within(Binding::Product));
    Quantity { text, binding: Binding::Sum, is_angle: x.is_angle }
}

fn product(x: &Quantity, sign: char, y: &Quantity) -> Quantity {
    let text = format!("{} {sign} {}", x.within(Binding::Product), y.within(Binding::Power));
    Quantity { text, binding: Binding::Product, is_angle: x.is_angle != y.is_angle }
}

impl Add for Quantity {
    type Output = Quantity;
    fn add(self, other: Quantity) -> Quantity {
        sum(self, '+', other)
    }
}

impl Sub for Quantity {
    type Output = Quantity;
    fn sub(self, other: Quantity) -> Quantity {
        sum(self, '-', other)
    }
}

impl Mul for Quantity {
    type Output = Quantity;
    fn mul(self, other: Quantity) -> Quantity {
        product(&self, '*', &other)
    }
}

impl Div for Quantity {
    type Output = Quantity;
    fn div(self, other: Quantity) -> Quantity {
        product(&if other.is_angle { self.degrees() } else { self }, '/', &other)
    }
}
