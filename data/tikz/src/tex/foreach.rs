//! `\foreach`, with its ranges, several variables and options.

use super::math::printed;
use super::scan::{Scanner, cut, keys, split, unbraced};
use crate::error::{Error, Result, quoted, unread};
use crate::reader::Reader;

const MOST_TURNS: f64 = 10_000.0;

pub(super) struct Loop<'a> {
    variables: Vec<&'a str>,
    options: Vec<(String, &'a str)>,
    list: &'a str,
    body: &'a str,
}

impl<'a> Loop<'a> {
    /// Reads the variables and the list.
    fn head(scanner: &mut Scanner<'a>) -> Result<Loop<'a>> {
        let (mut variables, mut options) = (Vec::new(), Vec::new());
        while !scanner.eat("in") {
            if let Some(list) = scanner.group('[')? {
                options.extend(keys(list));
            } else if !scanner.eat("/") {
                variables.push(scanner.command().ok_or_else(|| scanner.lacks("`in`"))?);
            }
        }
        Ok(Loop { variables, options, list: scanner.argument()?, body: "" })
    }

    /// Reads a loop whose body is a group, another loop, or a command up to its `;`.
    fn read(scanner: &mut Scanner<'a>) -> Result<Loop<'a>> {
        let head = Loop::head(scanner)?;
        if let Some(body) = scanner.group('{')? {
            return Ok(Loop { body, ..head });
        }
        let start = scanner.rest;
        while scanner.eat("\\foreach") || scanner.eat("foreach") {
            Loop::head(scanner)?;
        }
        if scanner.group('{')?.is_none() {
            scanner.until(";").ok_or_else(|| scanner.lacks("the body of `\\foreach`"))?;
        }
        Ok(Loop { body: &start[..start.len() - scanner.rest.len()], ..head })
    }
}

fn letter(text: &str) -> Option<f64> {
    matches!(text.as_bytes(), [c] if c.is_ascii_alphabetic()).then(|| f64::from(text.as_bytes()[0]))
}

impl Reader<'_> {
    /// Reads a loop, and gives its body to `each` once for each item, in a group of its own.
    pub(crate) fn foreach(
        &mut self,
        scanner: &mut Scanner,
        each: &mut dyn FnMut(&mut Self, &str) -> Result,
    ) -> Result {
        let looped = Loop::read(scanner)?;
        let mut remembered: Vec<(&str, String)> = Vec::new();
        for (index, item) in self.items(&self.expand(looped.list)?)?.iter().enumerate() {
            self.budget.spend(looped.body.len() + 50)?;
            self.grouped(|reader| {
                let values = split(item, "/");
                for (place, variable) in looped.variables.iter().enumerate() {
                    let value = match looped.variables.len() {
                        1 => item,
                        _ => values[place.min(values.len() - 1)],
                    };
                    reader.macros.set(variable, unbraced(value));
                }
                let memories = reader.loop_options(&looped, index)?;
                remembered.iter().for_each(|(name, value)| reader.macros.set(name, value));
                each(reader, looped.body)?;
                let memories =
                    memories.into_iter().map(|(of, name)| Ok((name, reader.expand(of)?)));
                remembered = memories.collect::<Result<_>>()?;
                Ok(())
            })?;
            if std::mem::take(&mut self.is_breaking) {
                break;
            }
        }
        Ok(())
    }

    /// Binds what the options define, and gives each variable to remember with its second name.
    fn loop_options<'a>(
        &mut self,
        looped: &Loop<'a>,
        index: usize,
    ) -> Result<Vec<(&'a str, &'a str)>> {
        let mut memories = Vec::new();
        for (key, value) in &looped.options {
            let mut scanner = Scanner::new(value);
            let variable = scanner.argument()?;
            let name = if scanner.eat("as") { scanner.argument()? } else { variable };
            match key.as_str() {
                "count" => {
                    let from = if scanner.eat("from") { scanner.rest } else { "1" };
                    self.assign(name, &format!("{index}+({from})"))?;
                }
                "evaluate" => {
                    let has_formula = scanner.eat("using") || scanner.eat("=");
                    self.assign(name, if has_formula { scanner.rest } else { variable })?;
                }
                "remember" => {
                    let first = scanner.group('(')?.and_then(|text| cut(text, "initially"));
                    if index == 0 {
                        self.macros.set(name, self.expand(first.map_or("0", |parts| parts.1))?);
                    }
                    memories.push((variable, name));
                }
                "parse" | "expand list" => {}
                _ => return Err(unread!("the option {} of `\\foreach` is not read", quoted(key))),
            }
        }
        Ok(memories)
    }

    /// The items of a list, with its dots filled in.
    pub(crate) fn items(&self, list: &str) -> Result<Vec<String>> {
        let written: Vec<_> = split(list, ",").into_iter().filter(|i| !i.is_empty()).collect();
        let (mut items, mut run) = (Vec::<String>::new(), 0);
        let mut written = written.into_iter();
        while let Some(item) = written.next() {
            let Some(context) = item.split_once("...") else {
                items.push(item.to_owned());
                run += 1;
                continue;
            };
            let end = written.next().filter(|_| run > 0);
            let end = end.ok_or_else(|| unread!("the dots of {} lack an end", quoted(list)))?;
            let filled = self.range(&items[items.len() - run.min(2)..], context, end)?;
            items.extend(filled);
            run = 1;
        }
        Ok(items)
    }

    /// What follows one or two items up to an end, each between the same two texts.
    fn range(
        &self,
        before: &[String],
        (head, tail): (&str, &str),
        end: &str,
    ) -> Result<Vec<String>> {
        let core = |item: &str| {
            let item = item.strip_prefix(head).unwrap_or(item);
            item.strip_suffix(tail).unwrap_or(item).to_owned()
        };
        let value = |item: &str| letter(&core(item)).map_or_else(|| self.number(&core(item)), Ok);
        let (first, last, stop) =
            (value(&before[0])?, value(&before[before.len() - 1])?, value(end)?);
        let step = if before.len() == 2 { last - first } else { 1f64.copysign(stop - last) };
        let turns = ((stop - last) / step + 1e-9).floor();
        if turns > MOST_TURNS || step == 0.0 {
            return Err(Error::Limit("a loop has over 10,000 turns"));
        }
        self.budget.spend(turns as usize * (20 + head.len() + tail.len()))?;
        let spell = |value: f64| match letter(&core(end)) {
            Some(_) => format!("{head}{}{tail}", char::from(value as u8)),
            None => format!("{head}{}{tail}", printed(value)),
        };
        Ok((1..=turns as u32).map(|turn| spell(last + step * f64::from(turn))).collect())
    }
}
