//! Numerals: separators of thousands, repeating decimals and exponents.

use super::{Commas, Lexer};
use crate::read::token::Kind;

impl Lexer<'_> {
    pub(super) fn number(&mut self) {
        let mut digits = self.take(self.count(0, char::is_ascii_digit));
        if (1..=3).contains(&digits.len()) && !digits.starts_with('0') {
            while let Some(group) = self.thousands() {
                digits += &group;
            }
        }
        let repeats = |lexer: &Self| {
            [r".\overline", r".\bar", r".\dot{"].iter().any(|mark| lexer.is_at(mark))
        };
        if self.peek(0) == Some('.') && (self.sees(1, char::is_ascii_digit) || repeats(self)) {
            digits += &self.take(1 + self.count(1, char::is_ascii_digit));
            if let Some(period) = self.period(&digits) {
                digits = format!("{digits}~{period}");
            }
        }
        self.push(Kind::Number, digits);
        let sign = usize::from(self.sees(1, |c| "+-".contains(*c)));
        if self.sees(1 + sign, char::is_ascii_digit) && self.eat("e") {
            self.symbol('*');
            self.push(Kind::Number, "10");
            self.symbol('^');
        }
    }

    /// The next three digits, if a separator of thousands leads to them.
    fn thousands(&mut self) -> Option<String> {
        let start = self.at;
        let comma = self.commas == Commas::Thousands && self.brackets <= 0;
        let marks = ["{,} ", "{,}", r",\! ", r",\!", r"\,"];
        let separated = marks.iter().any(|mark| self.eat(mark)) || (comma && self.eat(","));
        if separated && self.count(0, char::is_ascii_digit) == 3 {
            return Some(self.take(3));
        }
        self.at = start;
        None
    }

    /// The digits that repeat after a decimal: `0.1\overline{6}`, `0.\dot{3}` or `0.333…`.
    fn period(&mut self, digits: &str) -> Option<String> {
        if ["...", "…", r"\ldots", r"\dots", r"\cdots"].iter().any(|mark| self.eat(mark)) {
            let last = &digits[digits.len() - 1..];
            return digits.ends_with(&last.repeat(3)).then(|| last.to_owned());
        }
        let start = self.at;
        let mut period = String::new();
        while [r"\overline{", r"\bar{", r"\dot{"].iter().any(|mark| self.eat(mark)) {
            period += &self.take(self.count(0, char::is_ascii_digit));
            if !self.eat("}") {
                self.at = start;
                return None;
            }
            period += &self.take(self.count(0, char::is_ascii_digit));
        }
        (!period.is_empty()).then_some(period)
    }
}
