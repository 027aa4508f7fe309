//! Parses arithmetic.

use dashu_int::UBig;
use dashu_ratio::RBig;

use super::token::{FRACTION, Kind, Token, UnitWord};
use super::{Fault, Parsed};
use crate::error::Unreadable;
use crate::label;
use crate::number::{Function, Term, TermKind, Work};

const MOST_NESTING: usize = 40;
const MOST_DIGITS: usize = 200;

/// Reads all of `tokens` as one expression.
pub(super) fn expression(tokens: &[Token], work: &mut Work) -> Parsed<Term> {
    work.spend(20 * tokens.len())?;
    let mut parser = Parser { rest: tokens, work, depth: 0, in_bars: false, after_power: false };
    let term = parser.sum()?;
    if parser.rest.is_empty() { Ok(term) } else { Err(Fault::Syntax) }
}

/// The value of a [`Kind::Number`].
fn numeral(text: &str) -> Parsed<Term> {
    if text.len() > MOST_DIGITS {
        return Err(Unreadable::TooComplex.into());
    }
    let (finite, period) = text.split_once('~').unwrap_or((text, ""));
    let (whole, decimals) = finite.split_once('.').unwrap_or((finite, ""));
    let value =
        |digits: &str| digits.bytes().fold(UBig::ZERO, |n, digit| n * 10_u8 + (digit - b'0'));
    let scale = |digits: &str| UBig::from(10_u8).pow(digits.len());
    let mut total = RBig::from(value(whole) * scale(decimals) + value(decimals));
    if !period.is_empty() {
        total += RBig::from_parts(value(period).into(), scale(period) - 1_u8);
    }
    Ok(Term::rational(total / RBig::from(scale(decimals)))?)
}

struct Parser<'a> {
    rest: &'a [Token],
    work: &'a mut Work,
    depth: usize,
    /// Whether the next `|` closes an absolute value.
    in_bars: bool,
    /// Whether the last factor has an exponent.
    after_power: bool,
}

impl<'a> Parser<'a> {
    fn next(&mut self) -> Parsed<&'a Token> {
        self.rest.split_off_first().ok_or(Fault::Syntax)
    }

    fn sees(&self, symbols: &str) -> bool {
        self.rest.first().is_some_and(|token| token.is_any(symbols))
    }

    fn eat(&mut self, symbol: char) -> bool {
        self.rest.first().is_some_and(|token| token.is(symbol)) && self.next().is_ok()
    }

    fn sum(&mut self) -> Parsed<Term> {
        let mut sum = self.product()?;
        while self.sees("+-") {
            sum = sum.add(&self.product()?)?;
        }
        Ok(sum)
    }

    /// Factors are taken from left to right, with or without a sign between them: `4/3π` is 4π/3.
    fn product(&mut self) -> Parsed<Term> {
        let mut product = self.signed(Self::mixed_number)?;
        loop {
            if self.eat('*') {
                product = product.mul(&self.signed(Self::power)?)?;
            } else if self.eat('/') {
                let divisor = self.signed(Self::power)?;
                product = match divisor.kind() {
                    // The degree sign of `45/2°` belongs to the whole fraction.
                    TermKind::Apply(Function::Degrees, number) if product.is_algebraic() => {
                        product.div(number, self.work)?.apply(Function::Degrees, self.work)?
                    }
                    _ => product.div(&divisor, self.work)?,
                };
            } else if self.sees_factor() {
                product = product.mul(&self.power()?)?;
            } else {
                return Ok(product);
            }
        }
    }

    /// Whether a factor follows with no sign before it. A numeral does only in a product of
    /// powers, such as `2^4 3^2`: `2 3` is not 6.
    fn sees_factor(&self) -> bool {
        self.rest.first().is_some_and(|token| match token.kind {
            Kind::Letter | Kind::Name | Kind::Function(_) | Kind::Reciprocal(_) => true,
            Kind::Symbol('|') => !self.in_bars,
            Kind::Number => self.after_power && self.rest.get(1).is_some_and(|next| next.is('^')),
            _ => token.is_any("([{√∛∜⁄π∠△→⌒"),
        })
    }

    fn signed(&mut self, operand: fn(&mut Self) -> Parsed<Term>) -> Parsed<Term> {
        let mut negative = false;
        for _ in 0..2 {
            negative ^= !self.eat('+') && self.eat('-');
        }
        let term = operand(self)?;
        Ok(if negative { term.neg()? } else { term })
    }

    /// A whole number and a proper fraction of numerals are a sum: `2\frac{1}{2}`, `2 1/2`.
    fn mixed_number(&mut self) -> Parsed<Term> {
        let start = self.rest;
        let is_whole = |token: &Token| token.kind == Kind::Number && !token.text.contains('.');
        let fraction = match start {
            [whole, top, slash, bottom, rest @ ..]
                if [whole, top, bottom].into_iter().all(is_whole) && slash.is('/') =>
            {
                self.rest = rest;
                Some((numeral(&top.text)?, numeral(&bottom.text)?))
            }
            [whole, fraction, rest @ ..] if is_whole(whole) && fraction.is(FRACTION) => {
                let plain = rest.iter().take_while(|t| is_whole(t) || t.is_any("{}")).count();
                self.rest = &rest[..plain];
                let fraction = self.fraction().ok();
                self.rest = &rest[plain - self.rest.len()..];
                fraction
            }
            _ => None,
        };
        match fraction {
            Some((top, bottom)) if top.as_rational() < bottom.as_rational() => {
                let value = numeral(&start[0].text)?.add(&top.div(&bottom, self.work)?)?;
                self.suffixes(value)
            }
            _ => {
                self.rest = start;
                self.power()
            }
        }
    }

    fn power(&mut self) -> Parsed<Term> {
        let base = self.atom()?;
        self.suffixes(base)
    }

    fn suffixes(&mut self, mut term: Term) -> Parsed<Term> {
        let is_power = self.eat('^');
        if is_power {
            term = term.pow(&self.exponent()?, self.work)?;
        } else if let [Token { kind: Kind::Unit(UnitWord::After(times)), .. }, rest @ ..] =
            self.rest
        {
            self.rest = rest;
            term = term.pow(&Term::whole((*times).into()), self.work)?;
        }
        self.after_power = is_power;
        if self.eat('°') {
            for (mark, seconds) in [('′', 60), ('″', 1)] {
                if let [number, unit, rest @ ..] = self.rest
                    && number.kind == Kind::Number
                    && (unit.is(mark) || unit.kind == Kind::Unit(UnitWord::Time(seconds)))
                {
                    self.rest = rest;
                    let parts = Term::whole(3600 / seconds as i32);
                    term = term.add(&numeral(&number.text)?.div(&parts, self.work)?)?;
                }
            }
            term = term.apply(Function::Degrees, self.work)?;
        }
        Ok(term)
    }

    fn exponent(&mut self) -> Parsed<Term> {
        self.nested(|parser| {
            parser.signed(|parser| {
                let base = parser.atom()?;
                if parser.eat('^') {
                    Ok(base.pow(&parser.exponent()?, parser.work)?)
                } else {
                    Ok(base)
                }
            })
        })
    }

    fn nested(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<Term>) -> Parsed<Term> {
        if self.depth == MOST_NESTING {
            return Err(Unreadable::TooComplex.into());
        }
        self.depth += 1;
        let term = parse(self);
        self.depth -= 1;
        term
    }

    fn atom(&mut self) -> Parsed<Term> {
        let token = self.next()?;
        self.nested(|parser| match token.kind {
            Kind::Number => numeral(&token.text),
            Kind::Letter => Ok(Term::variable(&token.text)),
            Kind::Name => Ok(Term::variable(label::undirected(&token.text))),
            Kind::Function(function) => parser.application(function),
            Kind::Reciprocal(function) => parser.reciprocal(function),
            Kind::Symbol(symbol) => parser.after_symbol(symbol),
            _ => Err(Fault::Syntax),
        })
    }

    fn after_symbol(&mut self, symbol: char) -> Parsed<Term> {
        Ok(match symbol {
            'π' => Term::pi(),
            '(' => self.until(')')?,
            '[' => self.until(']')?,
            '{' => self.until('}')?,
            '|' => self.until('|')?.apply(Function::Abs, self.work)?,
            FRACTION => {
                let (top, bottom) = self.fraction()?;
                top.div(&bottom, self.work)?
            }
            '√' if self.eat('[') => {
                let exponent = Term::whole(1).div(&self.until(']')?, self.work)?;
                self.atom()?.pow(&exponent, self.work)?
            }
            '√' => self.signed(Self::atom)?.root(2, self.work)?,
            '∛' => self.signed(Self::atom)?.root(3, self.work)?,
            '∜' => self.signed(Self::atom)?.root(4, self.work)?,
            '∠' | '△' | '→' | '⌒' => self.figure(symbol)?,
            _ => return Err(Fault::Syntax),
        })
    }

    fn until(&mut self, close: char) -> Parsed<Term> {
        let outer = std::mem::replace(&mut self.in_bars, close == '|');
        let term = self.sum();
        self.in_bars = outer;
        term.and_then(|term| if self.eat(close) { Ok(term) } else { Err(Fault::Syntax) })
    }

    /// The arguments of `\frac`. One without braces is a single digit: `\frac12`.
    fn fraction(&mut self) -> Parsed<(Term, Term)> {
        let digits = |parser: &Self| match parser.rest.first() {
            Some(token) if token.kind == Kind::Number => token.text.len(),
            _ => 0,
        };
        if digits(self) == 2 && !self.rest[0].text.contains('.') {
            let (top, bottom) = self.next()?.text.split_at(1);
            return Ok((numeral(top)?, numeral(bottom)?));
        }
        let mut argument = || if digits(self) > 1 { Err(Fault::Syntax) } else { self.atom() };
        Ok((argument()?, argument()?))
    }

    /// An angle, triangle, arc or vector is a variable.
    fn figure(&mut self, symbol: char) -> Parsed<Term> {
        let braced = self.eat('{');
        let name = self.next()?;
        if !(name.is_name() || name.kind == Kind::Number && symbol == '∠')
            || braced && !self.eat('}')
        {
            return Err(Fault::Syntax);
        }
        let undirected = label::undirected(&name.text);
        let variable = Term::variable(format!("{symbol}{undirected}"));
        Ok(match symbol {
            '→' if name.kind == Kind::Letter => Term::variable(undirected),
            '→' if undirected != name.text => variable.neg()?,
            _ => variable,
        })
    }

    fn application(&mut self, mut function: Function) -> Parsed<Term> {
        let mut exponent = if self.eat('^') { self.exponent()? } else { Term::whole(1) };
        if exponent == Term::whole(-1) {
            exponent = Term::whole(1);
            function = match function {
                Function::Sin => Function::Arcsin,
                Function::Cos => Function::Arccos,
                Function::Tan => Function::Arctan,
                _ => return Err(Fault::Syntax),
            };
        }
        let value = self.argument(function.is_inverse())?.apply(function, self.work)?;
        Ok(value.pow(&exponent, self.work)?)
    }

    /// The cosecant, secant or cotangent, perhaps to a power. Their inverses are not read.
    fn reciprocal(&mut self, function: Function) -> Parsed<Term> {
        let exponent = if self.eat('^') { self.exponent()? } else { Term::whole(1) };
        if exponent == Term::whole(-1) {
            return Err(Fault::Syntax);
        }
        let angle = self.argument(false)?;
        let (top, bottom) = match function {
            Function::Tan => (angle.apply(Function::Cos, self.work)?, Function::Sin),
            _ => (Term::whole(1), function),
        };
        Ok(top.div(&angle.apply(bottom, self.work)?, self.work)?.pow(&exponent, self.work)?)
    }

    /// Without brackets an argument runs over plain factors, as in `sin 2x`. It takes in a divisor
    /// where it would make no sense without: `sin π/6`, `arctan 3/4`.
    fn argument(&mut self, inverse: bool) -> Parsed<Term> {
        if self.sees("({") {
            return self.atom();
        }
        let mut argument = self.signed(Self::power)?;
        let in_degrees =
            |term: &Term| term.any(&|kind| matches!(kind, TermKind::Apply(Function::Degrees, _)));
        while !in_degrees(&argument)
            && self.rest.first().is_some_and(|t| t.kind == Kind::Letter || t.is_any("π√∠"))
        {
            argument = argument.mul(&self.power()?)?;
        }
        if (inverse || argument.any(&|kind| *kind == TermKind::Pi)) && self.eat('/') {
            argument = argument.div(&self.power()?, self.work)?;
        }
        Ok(argument)
    }
}
