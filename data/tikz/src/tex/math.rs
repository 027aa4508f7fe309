//! The expressions of pgfmath.

use std::f64::consts::{E, PI};

use super::macros::Key;
use super::scan::{Scanner, split};
use crate::error::{Result, quoted, unread};
use crate::reader::Reader;

/// TeX's points in a centimetre.
pub(crate) const CM: f64 = 72.27 / 2.54;
const UNITS: [(&str, f64); 8] = [
    ("cm", CM),
    ("mm", CM / 10.0),
    ("pt", 1.0),
    ("in", 72.27),
    ("bp", 72.27 / 72.0),
    ("pc", 12.0),
    ("em", 10.0),
    ("ex", 4.30554),
];

type Operator = (&'static str, u8, fn(f64, f64) -> f64);
/// With how tightly each binds. A sign comes before any that it starts with.
const OPERATORS: [Operator; 14] = [
    ("||", 1, |a, b| f64::from(a != 0.0 || b != 0.0)),
    ("&&", 2, |a, b| f64::from(a != 0.0 && b != 0.0)),
    ("==", 3, |a, b| f64::from(a == b)),
    ("!=", 3, |a, b| f64::from(a != b)),
    ("<=", 3, |a, b| f64::from(a <= b)),
    (">=", 3, |a, b| f64::from(a >= b)),
    ("<", 3, |a, b| f64::from(a < b)),
    (">", 3, |a, b| f64::from(a > b)),
    ("+", 4, |a, b| a + b),
    ("-", 4, |a, b| a - b),
    ("**", 8, f64::powf),
    ("*", 6, |a, b| a * b),
    ("/", 6, |a, b| a / b),
    ("^", 8, f64::powf),
];
/// How tightly the `r` of `sin(pi/2 r)` binds, and a leading minus.
const RADIANS: u8 = 5;
const SIGN: u8 = 7;

/// A number, which is in points if any part of its formula has a unit.
#[derive(Clone, Copy)]
pub(crate) struct Quantity {
    pub value: f64,
    pub has_unit: bool,
}

/// A number as a macro holds it. A whole number has no decimal point, so it can be part of a name.
pub(crate) fn printed(value: f64) -> String {
    ((value * 1e9).round() / 1e9 + 0.0).to_string()
}

struct Formula<'a> {
    reader: &'a Reader<'a>,
    /// The radians in the unit of angles.
    angle: f64,
    has_unit: bool,
}

impl Reader<'_> {
    /// The value of a formula whose macros are expanded.
    pub(crate) fn quantity(&self, text: &str) -> Result<Quantity> {
        self.evaluate(text, PI / 180.0)
    }

    pub(crate) fn number(&self, text: &str) -> Result<f64> {
        Ok(self.quantity(text)?.value)
    }

    /// In centimetres. A bare number is in points.
    pub(crate) fn length(&self, text: &str) -> Result<f64> {
        Ok(self.number(text)? / CM)
    }

    /// The value of a formula of xfp, whose angles are in radians.
    pub(crate) fn xfp(&self, text: &str) -> Result<f64> {
        Ok(self.evaluate(text, 1.0)?.value)
    }

    fn evaluate(&self, text: &str, angle: f64) -> Result<Quantity> {
        let mut formula = Formula { reader: self, angle, has_unit: false };
        match formula.whole(text)? {
            value if value.abs() < 1e9 => Ok(Quantity { value, has_unit: formula.has_unit }),
            _ => Err(unread!("{} has no value, or is too large", quoted(text))),
        }
    }
}

impl Formula<'_> {
    fn whole(&mut self, text: &str) -> Result<f64> {
        self.reader.budget.spend(text.len() + 5)?;
        let mut scanner = Scanner::new(text);
        let mut value = self.binary(&mut scanner, 0)?;
        if scanner.eat("?") {
            let yes = self.binary(&mut scanner, 0)?;
            scanner.expect(":")?;
            let no = self.binary(&mut scanner, 0)?;
            value = if value != 0.0 { yes } else { no };
        }
        if scanner.is_done() { Ok(value) } else { Err(unread!("{} is not a number", quoted(text))) }
    }

    fn binary(&mut self, scanner: &mut Scanner, least: u8) -> Result<f64> {
        self.reader.budget.descend()?;
        let value = self.chain(scanner, least);
        self.reader.budget.ascend(value)
    }

    fn chain(&mut self, scanner: &mut Scanner, least: u8) -> Result<f64> {
        let mut value = self.atom(scanner)?;
        loop {
            let mut ahead = *scanner;
            if let Some(&(_, level, apply)) = OPERATORS.iter().find(|sign| ahead.eat(sign.0)) {
                if level < least {
                    return Ok(value);
                }
                *scanner = ahead;
                value = apply(value, self.binary(scanner, level + 1)?);
            } else if let Some((_, points)) = UNITS.iter().find(|unit| scanner.eat(unit.0)) {
                (value, self.has_unit) = (value * points, true);
            } else if least <= RADIANS && scanner.eat("r") {
                value = value.to_degrees();
            } else {
                return Ok(value);
            }
        }
    }

    fn atom(&mut self, scanner: &mut Scanner) -> Result<f64> {
        if let Some(sign) = ["-", "−", "+"].into_iter().find(|sign| scanner.eat(sign)) {
            return Ok(self.binary(scanner, SIGN)? * if sign == "+" { 1.0 } else { -1.0 });
        }
        if let Some(inside) = scanner.group('(')? {
            return self.whole(inside);
        }
        if let Some(inside) = scanner.group('{')? {
            let Some(index) = scanner.group('[')? else { return self.whole(inside) };
            let item = split(inside, ",").get(self.whole(index)? as usize).copied();
            return self.whole(item.ok_or_else(|| unread!("{} is too short", quoted(inside)))?);
        }
        match scanner.command() {
            Some("fpeval") => return self.reader.xfp(scanner.argument()?),
            Some(name) => return Err(unread!("`\\{name}` is not defined")),
            None => {}
        }
        if scanner.peek().is_some_and(|c| c.is_ascii_alphabetic()) {
            return self.function(scanner);
        }
        let mut digits = scanner.take_while(|c| c.is_ascii_digit() || c == '.').to_owned();
        let power = scanner.rest.strip_prefix(['e', 'E']).map(|rest| rest.trim_start_matches('-'));
        if power.is_some_and(|power| power.starts_with(|c: char| c.is_ascii_digit())) {
            digits.extend([scanner.character(), scanner.character()]);
            digits.push_str(scanner.take_while(|c| c.is_ascii_digit()));
        }
        let value: f64 = digits.parse().map_err(|_| scanner.lacks("a number"))?;
        // A length register may follow its factor.
        scanner.group('(')?.map_or(Ok(value), |length| Ok(value * self.whole(length)?))
    }

    fn function(&mut self, scanner: &mut Scanner) -> Result<f64> {
        let name = scanner.take_while(|c| c.is_ascii_alphanumeric() || c == '_');
        let written = scanner.group('(')?.map_or(Vec::new(), |list| split(list, ","));
        let arguments = written.iter().map(|text| self.whole(text)).collect::<Result<Vec<_>>>()?;
        if let Some(declared) = self.reader.macros.get(&Key::Function(name.to_owned())) {
            let values: Vec<_> = arguments.iter().map(|&value| printed(value)).collect();
            let values: Vec<_> = values.iter().map(String::as_str).collect();
            return self.whole(&self.reader.filled(&declared.body, &values)?);
        }
        self.has_unit &= name != "scalar";
        let in_degrees = name.strip_suffix('d').filter(|_| name != "round");
        let circular = in_degrees.and_then(|name| circular(name, &arguments, PI / 180.0));
        let value = circular.or_else(|| self::circular(name, &arguments, self.angle));
        value.or_else(|| plain(name, &arguments)).ok_or_else(|| match name {
            "rand" | "rnd" | "random" => unread!("`{name}` has no fixed value"),
            _ => unread!("{} is not a known number or function", quoted(name)),
        })
    }
}

fn circular(name: &str, arguments: &[f64], unit: f64) -> Option<f64> {
    Some(match (name, arguments) {
        ("sin", [x]) => (x * unit).sin(),
        ("cos", [x]) => (x * unit).cos(),
        ("tan", [x]) => (x * unit).tan(),
        ("cot", [x]) => (x * unit).tan().recip(),
        ("sec", [x]) => (x * unit).cos().recip(),
        ("cosec" | "csc", [x]) => (x * unit).sin().recip(),
        ("asin", [x]) => x.asin() / unit,
        ("acos", [x]) => x.acos() / unit,
        ("atan", [x]) => x.atan() / unit,
        ("atan2" | "atan", [y, x]) => y.atan2(*x) / unit,
        _ => return None,
    })
}

fn plain(name: &str, arguments: &[f64]) -> Option<f64> {
    Some(match (name, arguments) {
        ("pi", []) => PI,
        ("e", []) => E,
        ("true", []) => 1.0,
        ("false", []) => 0.0,
        ("scalar", [x]) => *x,
        ("sqrt", [x]) => x.sqrt(),
        ("abs", [x]) => x.abs(),
        ("exp", [x]) => x.exp(),
        ("ln", [x]) => x.ln(),
        ("log10", [x]) => x.log10(),
        ("log2", [x]) => x.log2(),
        ("sinh", [x]) => x.sinh(),
        ("cosh", [x]) => x.cosh(),
        ("tanh", [x]) => x.tanh(),
        ("deg", [x]) => x.to_degrees(),
        ("rad", [x]) => x.to_radians(),
        ("int", [x]) => (x * (1.0 + 1e-12)).trunc(),
        ("round", [x]) => x.round(),
        ("floor", [x]) => x.floor(),
        ("ceil", [x]) => x.ceil(),
        ("sign", [x]) => f64::from(*x > 0.0) - f64::from(*x < 0.0),
        ("isodd", [x]) => f64::from(x.trunc() % 2.0 != 0.0),
        ("iseven", [x]) => f64::from(x.trunc() % 2.0 == 0.0),
        ("pow", [x, y]) => x.powf(*y),
        ("mod", [x, y]) => x % y,
        ("Mod", [x, y]) => x.rem_euclid(*y),
        ("div", [x, y]) => (x / y).trunc(),
        ("veclen", [x, y]) => x.hypot(*y),
        ("ifthenelse", [test, yes, no]) => *if *test != 0.0 { yes } else { no },
        ("min", _) => arguments.iter().copied().reduce(f64::min)?,
        ("max", _) => arguments.iter().copied().reduce(f64::max)?,
        _ => return None,
    })
}
