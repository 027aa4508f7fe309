//! Takes commands, words and bracketed groups from the front of TeX source.

use crate::error::{Result, quoted, unread};

#[derive(Clone, Copy)]
pub(crate) struct Scanner<'a> {
    pub rest: &'a str,
}

/// The text without comments. Every line keeps its number.
pub(crate) fn without_comments(source: &str) -> String {
    let source = source.replace("\r\n", "\n").replace('\r', "\n");
    let mut kept = String::with_capacity(source.len());
    let (mut is_escaped, mut is_comment) = (false, false);
    for c in source.chars().filter(|&c| c != '\u{feff}') {
        is_comment = c != '\n' && (is_comment || c == '%' && !is_escaped);
        is_escaped = c == '\\' && !is_escaped;
        if !is_comment {
            kept.push(if c != '\n' && c.is_whitespace() { ' ' } else { c });
        }
    }
    kept
}

/// Where `wanted` first stands outside braces, and outside each further pair of `brackets`.
fn find(text: &str, wanted: &str, brackets: &[[u8; 2]]) -> Option<usize> {
    let (mut braces, mut others, mut is_escaped) = (0usize, 0usize, false);
    let bytes = text.as_bytes();
    for (at, &byte) in bytes.iter().enumerate() {
        if std::mem::take(&mut is_escaped) {
            continue;
        }
        if braces + others == 0 && bytes[at..].starts_with(wanted.as_bytes()) {
            return Some(at);
        }
        match byte {
            b'\\' => is_escaped = true,
            b'{' => braces += 1,
            b'}' => braces = braces.saturating_sub(1),
            _ if braces > 0 => {}
            _ if brackets.iter().any(|pair| pair[0] == byte) => others += 1,
            _ if brackets.iter().any(|pair| pair[1] == byte) => others = others.saturating_sub(1),
            _ => {}
        }
    }
    None
}

/// The trimmed text on each side of the first separator that is in no bracket.
pub(crate) fn cut<'a>(text: &'a str, separator: &str) -> Option<(&'a str, &'a str)> {
    let at = find(text, separator, &[*b"()", *b"[]"])?;
    Some((text[..at].trim(), text[at + separator.len()..].trim()))
}

/// The trimmed parts between the separators that are in no bracket.
pub(crate) fn split<'a>(mut text: &'a str, separator: &str) -> Vec<&'a str> {
    let mut parts = Vec::new();
    while let Some((part, rest)) = cut(text, separator) {
        parts.push(part);
        text = rest;
    }
    parts.push(text.trim());
    parts
}

/// The text without a pair of braces around all of it.
pub(crate) fn unbraced(text: &str) -> &str {
    let mut scanner = Scanner::new(text);
    match scanner.group('{') {
        Ok(Some(inside)) if scanner.is_done() => inside.trim(),
        _ => text.trim(),
    }
}

/// The keys and values of a list of options. A key's words are one space apart.
pub(crate) fn keys(options: &str) -> Vec<(String, &str)> {
    let items = split(options, ",").into_iter().filter(|item| !item.is_empty());
    let pairs = items.map(|item| cut(item, "=").unwrap_or((item, "")));
    let tidy = |key: &str| key.split_whitespace().collect::<Vec<_>>().join(" ");
    pairs.map(|(key, value)| (tidy(key), unbraced(value))).collect()
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Scanner { rest: text }
    }

    /// The next character after any spaces, which are passed.
    pub(crate) fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next()
    }

    pub(crate) fn is_done(&mut self) -> bool {
        self.peek().is_none()
    }

    pub(crate) fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }

    pub(crate) fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len()))
    }

    pub(crate) fn character(&mut self) -> &'a str {
        self.take(self.rest.chars().next().map_or(0, char::len_utf8))
    }

    pub(crate) fn eat(&mut self, wanted: &str) -> bool {
        self.peek();
        self.rest.strip_prefix(wanted).map(|rest| self.rest = rest).is_some()
    }

    pub(crate) fn expect(&mut self, wanted: &str) -> Result {
        if self.eat(wanted) { Ok(()) } else { Err(self.lacks(&format!("`{wanted}`"))) }
    }

    pub(crate) fn lacks(&self, what: &str) -> crate::error::Error {
        match self.rest.trim() {
            "" => unread!("{what} is missing at the end"),
            rest => unread!("expected {what} at {}", quoted(rest)),
        }
    }

    pub(crate) fn word(&mut self) -> &'a str {
        self.peek();
        self.take_while(|c| c.is_ascii_alphabetic())
    }

    /// The name of a control sequence, without its backslash.
    pub(crate) fn command(&mut self) -> Option<&'a str> {
        self.eat("\\").then(|| match self.take_while(|c| c.is_ascii_alphabetic() || c == '@') {
            "" => self.character(),
            name => name,
        })
    }

    /// What is inside the bracket `open`, if that comes next.
    pub(crate) fn group(&mut self, open: char) -> Result<Option<&'a str>> {
        if self.peek() != Some(open) {
            return Ok(None);
        }
        let (close, brackets): (_, &[_]) = match open {
            '(' => (")", &[*b"()"]),
            '[' => ("]", &[*b"[]"]),
            _ => ("}", &[]),
        };
        let inside = &self.rest[1..];
        let end = find(inside, close, brackets)
            .ok_or_else(|| unread!("{} has no closing `{close}`", quoted(self.rest)))?;
        self.rest = &inside[end + 1..];
        Ok(Some(&inside[..end]))
    }

    pub(crate) fn required(&mut self, open: char) -> Result<&'a str> {
        self.group(open)?.ok_or_else(|| self.lacks(&format!("`{open}`")))
    }

    /// The options in square brackets, if any.
    pub(crate) fn options(&mut self) -> Result<&'a str> {
        Ok(self.group('[')?.unwrap_or_default())
    }

    /// A macro's argument: a group, a command or a character.
    pub(crate) fn argument(&mut self) -> Result<&'a str> {
        if let Some(inside) = self.group('{')? {
            return Ok(inside);
        }
        let start = self.rest;
        if self.command().is_none() && self.character().is_empty() {
            return Err(self.lacks("an argument"));
        }
        Ok(&start[..start.len() - self.rest.len()])
    }

    /// The text before `end`, outside braces. The end is passed too.
    pub(crate) fn until(&mut self, end: &str) -> Option<&'a str> {
        let before = self.take(find(self.rest, end, &[])?);
        self.take(end.len());
        Some(before)
    }
}
