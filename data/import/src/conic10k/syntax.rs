//! Parses the assertions of Conic10K.
//!
//! A relation is a call of `Eq`, `Lt` or `Le`, a pair in brackets one of `Tuple`, and a list in braces
//! one of `Set`. Arithmetic is as in [`Term`].

use crate::Reading;
use crate::term::{DEEPEST, LONGEST, Term};

/// The binary operators, loosest first. Each has its call, and whether its sides are exchanged.
const LEVELS: [&[(&str, &str, bool)]; 4] = [
    &[
        ("=", "Eq", false),
        ("<", "Lt", false),
        ("<=", "Le", false),
        (">", "Lt", true),
        (">=", "Le", true),
    ],
    &[("&", "And", false)],
    &[("+", "Add", false), ("-", "Sub", false)],
    &[("*", "Mul", false), ("/", "Div", false)],
];

/// An assertion or a query, without a closing `= True`.
pub(super) fn parse(text: &str) -> Reading<Term> {
    if text.chars().count() > LONGEST {
        return Err(format!("it is longer than {LONGEST} characters"));
    }
    let mut parser = Parser { rest: text.trim_start(), depth: 0 };
    let term = parser.binary(0)?;
    match (parser.peek(), term.parts()) {
        ("", ("Eq", [claim, truth])) if truth.head() == "True" => Ok(claim.clone()),
        ("", _) => Ok(term),
        (token, _) => Err(format!("`{token}` is out of place")),
    }
}

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> &'a str {
        let rest = self.rest;
        let is_word = |c: char| c.is_ascii_alphanumeric() || "_.".contains(c);
        let length = match rest.find(|c| !is_word(c)).unwrap_or(rest.len()) {
            0 if ["<=", ">=", "**"].iter().any(|pair| rest.starts_with(pair)) => 2,
            0 => rest.chars().next().map_or(0, char::len_utf8),
            length => length,
        };
        &rest[..length]
    }

    fn take(&mut self) -> &'a str {
        let token = self.peek();
        self.rest = self.rest[token.len()..].trim_start();
        token
    }

    fn eat(&mut self, token: &str) -> bool {
        self.peek() == token && !self.take().is_empty()
    }

    fn binary(&mut self, level: usize) -> Reading<Term> {
        let Some(operators) = LEVELS.get(level) else { return self.nested(Parser::power) };
        let mut left = self.binary(level + 1)?;
        while let Some(&(_, name, is_turned)) = operators.iter().find(|(sign, ..)| self.eat(sign)) {
            let right = self.binary(level + 1)?;
            left = Term::call(name, if is_turned { [right, left] } else { [left, right] });
        }
        Ok(left)
    }

    fn nested(&mut self, read: fn(&mut Self) -> Reading<Term>) -> Reading<Term> {
        if self.depth == DEEPEST {
            return Err(format!("it nests more than {DEEPEST} levels deep"));
        }
        self.depth += 1;
        let term = read(self);
        self.depth -= 1;
        term
    }

    fn power(&mut self) -> Reading<Term> {
        if self.eat("-") {
            return Ok(Term::call("Neg", [self.nested(Parser::power)?]));
        }
        self.eat("+");
        let base = self.operand()?;
        Ok(match self.eat("^") || self.eat("**") {
            true => Term::call("Pow", [base, self.nested(Parser::power)?]),
            false => base,
        })
    }

    fn operand(&mut self) -> Reading<Term> {
        let token = self.take();
        let is_made_of = |test: fn(char) -> bool| token.chars().all(test);
        match token {
            "" => Err("it ends too soon".to_owned()),
            "(" => Ok(match <[Term; 1]>::try_from(self.list(")")?) {
                Ok([only]) => only,
                Err(several) => Term::call("Tuple", several),
            }),
            "{" => Ok(Term::call("Set", self.list("}")?)),
            _ if is_made_of(|c| c.is_ascii_digit() || c == '.') && token.parse::<f64>().is_ok() => {
                Ok(Term::Number(token.to_owned()))
            }
            _ if !is_name(token) => Err(format!("`{token}` is out of place")),
            _ if self.eat("(") => Ok(Term::call(token, self.list(")")?)),
            _ => Ok(Term::Name(token.to_owned())),
        }
    }

    fn list(&mut self, bracket: &str) -> Reading<Vec<Term>> {
        let mut members = vec![self.binary(0)?];
        while self.eat(",") {
            members.push(self.binary(0)?);
        }
        match self.take() {
            token if token == bracket => Ok(members),
            "" => Err(format!("a `{bracket}` is missing")),
            token => Err(format!("`{token}` is out of place")),
        }
    }
}

/// Whether the handbook allows this as a name.
pub(super) fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}
