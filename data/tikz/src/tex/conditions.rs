//! Conditions: `\ifnum`, `\ifdim`, `\ifodd`, `\ifthenelse` and those of `\newif`.

use super::scan::Scanner;
use crate::error::{Result, quoted, unread};
use crate::reader::Reader;

/// The text up to the matching `\fi`, in its two branches.
fn branches<'a>(scanner: &mut Scanner<'a>) -> Result<[&'a str; 2]> {
    let (mut ahead, mut start, mut first, mut depth) = (*scanner, scanner.rest, None, 0);
    loop {
        ahead.take_while(|c| c != '\\');
        let before = &start[..start.len() - ahead.rest.len()];
        match ahead.command().ok_or_else(|| unread!("a condition has no `\\fi`"))? {
            "fi" if depth == 0 => {
                *scanner = ahead;
                return Ok(first.map_or([before, ""], |first| [first, before]));
            }
            "fi" => depth -= 1,
            "else" if depth == 0 => (first, start) = (Some(before), ahead.rest),
            "ifthenelse" | "iff" => {}
            name if name.starts_with("if") => depth += 1,
            _ => {}
        }
    }
}

impl Reader<'_> {
    /// Defines a switch such as `\ifsolved`, with `\solvedtrue` and `\solvedfalse`.
    pub(crate) fn newif(&mut self, name: &str) {
        let stem = name.strip_prefix("if").unwrap_or(name);
        self.macros.set(&format!("{name}@value"), "iffalse");
        for value in ["true", "false"] {
            self.macros.set(&format!("{stem}{value}"), format!("\\def\\{name}@value{{if{value}}}"));
        }
    }

    /// The branch that a command chooses, if it is a condition.
    pub(crate) fn branch<'a>(
        &self,
        command: &str,
        scanner: &mut Scanner<'a>,
    ) -> Result<Option<&'a str>> {
        let switch = self.macros.command(&format!("{command}@value"));
        let command = switch.as_ref().map_or(command, |switch| &switch.body);
        if command == "ifthenelse" {
            let [test, yes, no] = [scanner.argument()?, scanner.argument()?, scanner.argument()?];
            let holds = self.number(&self.expand(test)?.replace('=', "=="))? != 0.0;
            return Ok(Some(if holds { yes } else { no }));
        }
        if !matches!(command, "ifnum" | "ifdim" | "ifodd" | "iftrue" | "iffalse") {
            return Ok(None);
        }
        let [yes, no] = branches(scanner)?;
        let mut yes = Scanner::new(yes);
        let holds = match command {
            "ifodd" => self.operand(&mut yes)? % 2.0 != 0.0,
            "ifnum" | "ifdim" => {
                let left = self.operand(&mut yes)?;
                let (sign, right) = (yes.argument()?, self.operand(&mut yes)?);
                match sign {
                    "<" => left < right,
                    ">" => left > right,
                    "=" => left == right,
                    _ => return Err(unread!("{} is not `<`, `=` or `>`", quoted(sign))),
                }
            }
            _ => command == "iftrue",
        };
        Ok(Some(if holds { yes.rest } else { no }))
    }

    fn operand(&self, scanner: &mut Scanner) -> Result<f64> {
        let number = match scanner.peek() {
            Some('\\') => self.expand(scanner.argument()?)?,
            _ => scanner.take_while(|c| c.is_ascii_digit() || "+-.".contains(c)).to_owned(),
        };
        let unit = ["pt", "cm", "mm"].into_iter().find(|unit| scanner.eat(unit));
        self.number(&(number + unit.unwrap_or_default()))
    }
}
