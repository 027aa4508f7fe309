//! Macros and styles, which last to the end of their group, and their expansion.

use std::collections::HashMap;
use std::rc::Rc;

use super::scan::{Scanner, unbraced};
use crate::error::Result;
use crate::reader::Reader;

/// What is put after the value of a style that has a pattern, to end its last argument.
pub(crate) const END_OF_VALUE: &str = "\u{1}";

#[derive(Clone, Default)]
pub(crate) struct Macro {
    /// What must follow the name, before any argument.
    pub prefix: String,
    /// What ends each argument. With nothing, the argument is one group or token.
    pub delimiters: Vec<String>,
    /// The value of an optional first argument.
    pub default: Option<String>,
    pub body: String,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Key {
    Command(String),
    Style(String),
    Pic(String),
    Function(String),
    /// What `let` binds, such as `\x1`.
    Register(String, String),
}

#[derive(Default)]
pub(crate) struct Macros {
    table: HashMap<Key, Rc<Macro>>,
    /// What each definition in an open group replaced.
    replaced: Vec<(Key, Option<Rc<Macro>>)>,
}

impl Macro {
    pub(crate) fn text(body: impl Into<String>) -> Macro {
        Macro { body: body.into(), ..Macro::default() }
    }

    /// A macro whose parameters are written like `(#1,#2)`.
    pub(crate) fn with_pattern(pattern: &str, body: impl Into<String>) -> Macro {
        let mut pattern = pattern.split('#');
        let prefix = pattern.next().unwrap_or_default().trim().to_owned();
        let delimiters = pattern.map(|part| part.get(1..).unwrap_or("").trim().into()).collect();
        Macro { prefix, delimiters, ..Macro::text(body) }
    }

    /// Takes the arguments that the prefix and the delimiters mark off.
    pub(crate) fn arguments<'a>(&self, scanner: &mut Scanner<'a>) -> Result<Vec<&'a str>> {
        if !self.prefix.is_empty() {
            scanner.expect(&self.prefix)?;
        }
        let argument = |end: &String| match end.as_str() {
            "" => scanner.argument(),
            _ => scanner.until(end).map(unbraced).ok_or_else(|| scanner.lacks(end)),
        };
        self.delimiters.iter().map(argument).collect()
    }
}

impl Macros {
    pub(crate) fn get(&self, key: &Key) -> Option<Rc<Macro>> {
        self.table.get(key).cloned()
    }

    pub(crate) fn command(&self, name: &str) -> Option<Rc<Macro>> {
        self.get(&Key::Command(name.to_owned()))
    }

    pub(crate) fn define(&mut self, key: Key, meaning: Macro) {
        let old = self.table.insert(key.clone(), Rc::new(meaning));
        self.replaced.push((key, old));
    }

    /// Defines a command with no arguments. Its name may have its backslash.
    pub(crate) fn set(&mut self, name: &str, body: impl Into<String>) {
        self.define(Key::Command(name.trim().trim_start_matches('\\').into()), Macro::text(body));
    }

    /// Makes the latest definition outlast every group.
    pub(crate) fn make_global(&mut self) {
        if let Some((key, _)) = self.replaced.pop() {
            self.replaced.iter_mut().filter(|entry| entry.0 == key).for_each(|entry| {
                entry.1 = self.table.get(&key).cloned();
            });
        }
    }

    pub(crate) fn mark(&self) -> usize {
        self.replaced.len()
    }

    pub(crate) fn restore(&mut self, mark: usize) {
        for (key, old) in self.replaced.drain(mark.min(self.replaced.len())..).rev() {
            match old {
                Some(old) => self.table.insert(key, old),
                None => self.table.remove(&key),
            };
        }
    }
}

impl Reader<'_> {
    /// A body with its arguments in place of `#1`, `#2` and so on.
    pub(crate) fn filled(&self, body: &str, arguments: &[&str]) -> Result<String> {
        self.budget.spend(body.len() + 20)?;
        let (mut filled, mut characters) = (String::new(), body.chars());
        while let Some(c) = characters.next() {
            let next = if c == '#' { characters.next() } else { Some(c) };
            let number = next.and_then(|next| next.to_digit(10)).filter(|_| c == '#');
            match number.and_then(|n| arguments.get((n as usize).checked_sub(1)?)) {
                Some(argument) => {
                    self.budget.spend(argument.len())?;
                    filled.push_str(argument);
                }
                None => filled.extend(next),
            }
        }
        Ok(filled)
    }

    /// What a command stands for, if the source defines it. Its arguments are taken.
    pub(crate) fn call(&self, name: &str, scanner: &mut Scanner) -> Result<Option<String>> {
        if matches!(name, "p" | "x" | "y" | "n") {
            let mut ahead = *scanner;
            let key = |which: &str| Key::Register(name.to_owned(), which.trim().to_owned());
            if let Some(register) = ahead.argument().ok().and_then(|a| self.macros.get(&key(a))) {
                *scanner = ahead;
                return Ok(Some(register.body.clone()));
            }
        }
        let Some(meaning) = self.macros.command(name) else { return Ok(None) };
        let mut arguments = Vec::new();
        if let Some(default) = &meaning.default {
            arguments.push(scanner.group('[')?.unwrap_or(default));
        }
        arguments.extend(meaning.arguments(scanner)?);
        self.filled(&meaning.body, &arguments).map(Some)
    }

    /// The text with every macro that the source defines replaced. Other commands stay.
    pub(crate) fn expand(&self, text: &str) -> Result<String> {
        self.budget.spend(text.len() + 5)?;
        let (mut expanded, mut scanner) = (String::new(), Scanner::new(text));
        loop {
            expanded.push_str(scanner.take_while(|c| c != '\\'));
            let Some(name) = scanner.command() else { return Ok(expanded) };
            match self.call(name, &mut scanner)? {
                Some(body) => {
                    self.budget.descend()?;
                    expanded.push_str(&self.budget.ascend(self.expand(&body))?);
                }
                None => expanded.extend(["\\", name]),
            }
        }
    }
}
