//! Prints expressions in the proof language, so that the parser and Lean both read them back.

use std::fmt::{self, Display, Formatter};

use super::derived::operands_of;
use super::{Expr, Kind, Var, Variable, Word, Written};

/// How tightly each form binds. The numbers are Lean's.
pub(crate) mod precedence {
    pub const IMPLIES: u16 = 25;
    pub const OR: u16 = 30;
    pub const AND: u16 = 35;
    pub const NOT: u16 = 40;
    pub const RELATION: u16 = 50;
    pub const SUM: u16 = 65;
    pub const PRODUCT: u16 = 70;
    pub const DOT: u16 = 72;
    pub const SCALE: u16 = 73;
    pub const NEGATIVE: u16 = 75;
    pub const POWER: u16 = 80;
    pub const APPLICATION: u16 = 1022;
    pub const ARGUMENT: u16 = 1023;
    pub const ATOM: u16 = 1024;
}

use precedence::*;

impl Expr {
    /// This expression in the core words, as the parser and Lean read it in any context.
    pub fn display<'a>(&'a self, variables: &'a [Variable]) -> impl Display + 'a {
        let name = move |var: Var| variables[var.index()].name.clone();
        Printer { expr: self, name, keeps: |_: &Written| false, reader: Reader::Both }
    }

    /// Like [`display`](Self::display), with the variables named by a function.
    pub fn display_with<'a>(&'a self, name: &'a dyn Fn(Var) -> String) -> impl Display + 'a {
        Printer { expr: self, name, keeps: |_: &Written| false, reader: Reader::Both }
    }

    /// Like [`display_with`](Self::display_with), with the further types that Lean needs.
    pub(crate) fn exported<'a>(&'a self, name: &'a dyn Fn(Var) -> String) -> impl Display + 'a {
        Printer { expr: self, name, keeps: |_: &Written| false, reader: Reader::Lean }
    }

    /// This expression for a message, with the derived words that it was written with.
    pub fn as_written<'a>(&'a self, variables: &'a [Variable]) -> impl Display + 'a {
        let name = move |var: Var| variables[var.index()].name.clone();
        let keeps = move |written: &Written| {
            let mut used = written.operands.iter().flat_map(Expr::variables);
            used.all(|var| var.index() < variables.len())
        };
        Printer { expr: self, name, keeps, reader: Reader::Person }
    }
}

/// The shape in which an expression is written.
enum Form<'a> {
    Var(Var),
    Numeral(&'a dashu_int::UBig),
    /// The symbol, its own precedence, and each operand with the precedence that it must have.
    Infix(&'static str, u16, [(&'a Expr, u16); 2]),
    /// The symbol, its own precedence, and the operand with the precedence that it must have.
    Prefix(&'static str, u16, (&'a Expr, u16)),
    Degrees(&'a Expr),
    /// An absolute value or a norm, with its bar.
    Bars(&'static str, &'a Expr),
    Tuple(&'a [Expr]),
    /// A named point, and `.x` or `.y`.
    Coordinate(Var, &'static str),
    /// A directed angle whose lines start from one point.
    Corner([&'a Expr; 3]),
    Rounded(&'a [Expr]),
    /// `X ∈ segment A B`, or a ray.
    Member(&'static str, &'a [Expr]),
    /// The symbol, the word for what it binds, and the body.
    Quantified(&'static str, Word, &'a Expr),
    /// `∃` on one of the statement's own variables.
    Again(&'a Expr, &'a Expr),
    Triangles(&'static str, &'a [Expr]),
    Application(&'static str, &'a [Expr]),
    Derived(&'a Written),
}

impl<'a> Form<'a> {
    fn of(expr: &'a Expr) -> Self {
        let (word, arguments) = match expr.kind() {
            Kind::Var(var) => return Form::Var(*var),
            Kind::Numeral(value) => return Form::Numeral(value),
            Kind::Apply(word, arguments) => (*word, arguments.as_slice()),
        };
        let symbol = word.spelling();
        let infix = |level, left, right| {
            Form::Infix(symbol, level, [(&arguments[0], left), (&arguments[1], right)])
        };
        match word {
            Word::Add | Word::Sub | Word::VectorAdd | Word::VectorSub => infix(SUM, SUM, SUM + 1),
            Word::Dot => infix(DOT, DOT, DOT + 1),
            Word::Scale => infix(SCALE, SCALE + 1, SCALE),
            Word::Mul | Word::Div => infix(PRODUCT, PRODUCT, PRODUCT + 1),
            Word::Pow => infix(POWER, POWER + 1, POWER),
            Word::And => infix(AND, AND + 1, AND),
            Word::Or => infix(OR, OR + 1, OR),
            Word::Implies => infix(IMPLIES, IMPLIES + 1, IMPLIES),
            // A second minus sign goes in brackets, because `--` starts a comment.
            Word::Neg | Word::VectorNeg => {
                Form::Prefix(symbol, NEGATIVE, (&arguments[0], NEGATIVE + 1))
            }
            Word::Sqrt => Form::Prefix(symbol, ARGUMENT, (&arguments[0], ATOM)),
            Word::Not => Form::negation(&arguments[0]),
            Word::Degrees => Form::Degrees(&arguments[0]),
            Word::Abs if fits_between_bars(&arguments[0]) => Form::Bars("|", &arguments[0]),
            Word::Norm => Form::Bars(symbol, &arguments[0]),
            Word::Triple => Form::Tuple(arguments),
            Word::Abscissa | Word::Ordinate => match arguments[0].kind() {
                Kind::Var(var) => Form::Coordinate(*var, symbol.trim_start_matches("Point")),
                _ => Form::Application(symbol, arguments),
            },
            Word::DirectedAngle => match (arguments[0].arguments(), arguments[1].arguments()) {
                ([vertex, a], [same, b]) if vertex == same => Form::Corner([a, vertex, b]),
                _ => Form::Application(symbol, arguments),
            },
            Word::Rounds => Form::Rounded(arguments),
            Word::OnSegment => Form::Member("segment", arguments),
            Word::OnRay => Form::Member("ray", arguments),
            Word::Forall | Word::Exists => Form::Quantified(symbol, Word::Moving, &arguments[0]),
            Word::ForallNumber => Form::Quantified(symbol, Word::MovingNumber, &arguments[0]),
            Word::SomePoint | Word::SomeNumber => Form::Again(&arguments[0], &arguments[1]),
            Word::Congruent | Word::Similar => Form::Triangles(symbol, arguments),
            _ if ["=", "≡", "<", "≤", "∈", "∥", "⟂"].contains(&symbol) => {
                Form::relation(symbol, arguments)
            }
            _ => Form::Application(symbol, arguments),
        }
    }

    fn relation(symbol: &'static str, sides: &'a [Expr]) -> Self {
        Form::Infix(symbol, RELATION, [(&sides[0], RELATION + 1), (&sides[1], RELATION + 1)])
    }

    fn negation(denied: &'a Expr) -> Self {
        match denied.word().map(Word::spelling) {
            Some("=") => Form::relation("≠", denied.arguments()),
            Some("∈") => Form::relation("∉", denied.arguments()),
            _ => Form::Prefix("¬ ", NOT, (denied, NOT)),
        }
    }

    fn precedence(&self) -> u16 {
        match self {
            Form::Bars("‖", _) => APPLICATION,
            Form::Var(_) | Form::Numeral(_) | Form::Bars(..) | Form::Application(_, []) => ATOM,
            Form::Infix(_, level, _) | Form::Prefix(_, level, _) => *level,
            Form::Degrees(_) => ARGUMENT,
            Form::Coordinate(..) | Form::Tuple(_) => ATOM,
            Form::Quantified(..) | Form::Again(..) => 0,
            Form::Triangles(..) | Form::Rounded(_) | Form::Member(..) => RELATION,
            Form::Derived(written) if written.operands.is_empty() => ATOM,
            Form::Derived(written) if written.word.name == "∈" => RELATION,
            Form::Application(..) | Form::Corner(_) | Form::Derived(_) => APPLICATION,
        }
    }
}

/// Lean reads two adjacent bars as one symbol, and takes a bar after `area A B C` for the start of
/// another vertex. An expression that may cause either is written with `abs`.
fn fits_between_bars(expr: &Expr) -> bool {
    match expr.word().map(Word::spelling) {
        Some("abs" | "∡" | "area" | "volume") => false,
        _ => expr.arguments().iter().all(fits_between_bars),
    }
}

/// Whether Lean would take this for arithmetic on natural numbers, unless told otherwise.
fn is_plain_arithmetic(expr: &Expr) -> bool {
    use Word::*;
    match expr.kind() {
        Kind::Numeral(_) => true,
        Kind::Apply(Add | Sub | Mul | Div | Neg | Pow, operands) => {
            operands.iter().all(is_plain_arithmetic)
        }
        _ => false,
    }
}

/// Who is to read what is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reader {
    /// The parser and Lean.
    Both,
    Lean,
    Person,
}

struct Printer<'a, N, K> {
    expr: &'a Expr,
    name: N,
    /// Whether to print a derived word by its name, and not as its meaning.
    keeps: K,
    reader: Reader,
}

impl<N: Fn(Var) -> String, K: Fn(&Written) -> bool> Display for Printer<'_, N, K> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write(f, self.expr, 0)
    }
}

impl<N: Fn(Var) -> String, K: Fn(&Written) -> bool> Printer<'_, N, K> {
    /// Writes `expr`, in brackets if it binds less tightly than `least`.
    fn write(&self, f: &mut Formatter<'_>, expr: &Expr, least: u16) -> fmt::Result {
        if let Some(name) = super::objects::name_of(expr, &self.name) {
            return f.write_str(&name);
        }
        let written = expr.written().filter(|written| (self.keeps)(written));
        let is_pair = self.reader == Reader::Person
            && matches!(expr.word(), Some(Word::PointAt | Word::VectorOf));
        let plain = || if is_pair { Form::Tuple(expr.arguments()) } else { Form::of(expr) };
        let form = written.map_or_else(plain, Form::Derived);
        if form.precedence() < least {
            return self.enclose(f, "(", expr, ")");
        }
        match form {
            Form::Var(var) => f.write_str(&(self.name)(var)),
            Form::Numeral(value) => write!(f, "{value}"),
            Form::Infix(symbol, level, [(left, left_least), (right, right_least)]) => {
                if level == RELATION && is_plain_arithmetic(left) && is_plain_arithmetic(right) {
                    self.enclose(f, "(", left, " : ℝ)")?;
                } else {
                    self.write(f, left, left_least)?;
                }
                write!(f, " {symbol} ")?;
                self.write(f, right, right_least)
            }
            // Lean takes `-x ^ 2` for an integer before it has worked out the type of the power.
            Form::Prefix("-", _, (operand, _))
                if self.reader == Reader::Lean
                    && expr.word() == Some(Word::Neg)
                    && operand.has(|word| word == Word::Pow) =>
            {
                self.enclose(f, "-(", operand, " : ℝ)")
            }
            Form::Prefix(symbol, _, (operand, least)) => {
                f.write_str(symbol)?;
                self.write(f, operand, least)
            }
            Form::Degrees(operand) => {
                self.write(f, operand, ATOM)?;
                f.write_str("°")
            }
            Form::Bars(bar, operand) => self.enclose(f, bar, operand, bar),
            Form::Tuple(parts) => {
                self.enclose(f, "(", &parts[0], "")?;
                parts[1..].iter().try_for_each(|part| self.enclose(f, ", ", part, ""))?;
                f.write_str(")")
            }
            Form::Coordinate(var, axis) => write!(f, "{}{axis}", (self.name)(var)),
            Form::Corner(points) => self.apply(f, "∡", &points.map(Expr::clone)),
            Form::Rounded(parts) => {
                self.write(f, &parts[0], RELATION + 1)?;
                self.enclose(f, " ≈[", &parts[1], "] ")?;
                self.write(f, &parts[2], RELATION + 1)
            }
            Form::Member(name, points) => {
                self.write(f, &points[0], RELATION + 1)?;
                f.write_str(" ∈ ")?;
                self.apply(f, name, &points[1..])
            }
            Form::Quantified(symbol, bound, body) => {
                let sort = if bound == Word::MovingNumber { " : ℝ" } else { "" };
                write!(f, "{symbol} {}{sort}, ", bound.spelling())?;
                self.write(f, body, 0)
            }
            Form::Again(variable, body) => {
                self.enclose(f, "∃ ", variable, "")?;
                if self.reader != Reader::Person {
                    self.enclose(f, " : type_of% ", variable, "")?;
                }
                self.enclose(f, ", ", body, "")
            }
            Form::Triangles(symbol, vertices) => {
                self.apply(f, "△", &vertices[..3])?;
                write!(f, " {symbol} ")?;
                self.apply(f, "△", &vertices[3..])
            }
            Form::Application(name, arguments) => self.apply(f, name, arguments),
            Form::Derived(written) => self.derived(f, written),
        }
    }

    /// Writes the form of a derived word, with an operand for each of its letters.
    fn derived(&self, f: &mut Formatter<'_>, written: &Written) -> fmt::Result {
        let mut operands = written.operands.as_slice();
        for piece in written.word.form.split_inclusive([' ', '(', ')']) {
            let token = piece.trim_end_matches([' ', '(', ')']);
            let (own, rest) = operands.split_at(operands_of(token));
            match own {
                [] => f.write_str(token)?,
                [operand] => self.write(f, operand, ARGUMENT)?,
                circle => self.apply(f, "(circle", circle).and_then(|()| f.write_str(")"))?,
            }
            f.write_str(&piece[token.len()..])?;
            operands = rest;
        }
        Ok(())
    }

    fn enclose(&self, f: &mut Formatter<'_>, open: &str, expr: &Expr, close: &str) -> fmt::Result {
        f.write_str(open)?;
        self.write(f, expr, 0)?;
        f.write_str(close)
    }

    fn apply(&self, f: &mut Formatter<'_>, name: &str, arguments: &[Expr]) -> fmt::Result {
        f.write_str(name)?;
        arguments.iter().try_for_each(|argument| {
            f.write_str(" ")?;
            self.write(f, argument, ARGUMENT)
        })
    }
}
