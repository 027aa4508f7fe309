//! Turns text into tokens, and drops what is only markup.

mod latex;
mod numerals;
mod words;

use super::characters::fold;
use super::token::{Kind, Role, Token};

/// How to read `60,120`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Commas {
    Thousands,
    List,
}

/// What an open brace belongs to.
#[derive(PartialEq, Eq)]
enum Group {
    Plain,
    Wrapper,
    Box,
}

pub(super) fn tokens(text: &str, commas: Commas) -> Vec<Token> {
    let emphasised = text.strip_prefix('*').and_then(|text| text.strip_suffix('*'));
    let text = emphasised.filter(|text| !text.contains('*')).unwrap_or(text);
    let characters = fold(text);
    let mut lexer = Lexer {
        all: &characters,
        at: 0,
        commas,
        tokens: Vec::new(),
        groups: Vec::new(),
        boxes: 0,
        brackets: 0,
        rows: None,
        spaced: false,
        bold: false,
    };
    while let Some(character) = lexer.peek(0) {
        lexer.step(character);
    }
    if !lexer.groups.is_empty() {
        lexer.push(Kind::Unknown, "{");
    }
    lexer.tokens
}

struct Lexer<'a> {
    all: &'a [char],
    at: usize,
    commas: Commas,
    tokens: Vec<Token>,
    groups: Vec<Group>,
    boxes: usize,
    /// The depth of brackets in this sentence.
    brackets: isize,
    /// Within an environment whose rows are a list: whether it is a column vector.
    rows: Option<bool>,
    spaced: bool,
    bold: bool,
}

impl Lexer<'_> {
    fn peek(&self, ahead: usize) -> Option<char> {
        self.all.get(self.at + ahead).copied()
    }

    fn sees(&self, ahead: usize, test: impl Fn(&char) -> bool) -> bool {
        self.all.get(self.at + ahead).is_some_and(test)
    }

    fn count(&self, ahead: usize, test: impl Fn(&char) -> bool) -> usize {
        self.all.iter().skip(self.at + ahead).take_while(|c| test(c)).count()
    }

    fn is_at(&self, text: &str) -> bool {
        text.chars().enumerate().all(|(ahead, c)| self.peek(ahead) == Some(c))
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = self.is_at(text);
        self.at += if found { text.chars().count() } else { 0 };
        found
    }

    fn take(&mut self, count: usize) -> String {
        self.at += count;
        self.all[self.at - count..self.at].iter().collect()
    }

    fn skip_spaces(&mut self) {
        self.at += self.count(0, |c| *c == ' ');
    }

    fn last_is(&self, test: impl Fn(&Token) -> bool) -> bool {
        self.tokens.last().is_some_and(test)
    }

    fn push(&mut self, kind: Kind, text: impl Into<String>) {
        let spaced = std::mem::take(&mut self.spaced);
        let token = Token { kind, text: text.into(), spaced, boxed: self.boxes > 0 };
        self.brackets += if token.is_any("{}") { 0 } else { token.nesting() };
        if token.has(&[Role::Stop]) {
            self.brackets = 0;
        }
        self.tokens.push(token);
    }

    fn symbol(&mut self, symbol: char) {
        self.push(Kind::Symbol(symbol), symbol);
    }

    fn step(&mut self, character: char) {
        const PAIRS: [(&str, char); 10] = [
            ("<=", '≤'),
            (">=", '≥'),
            ("!=", '≠'),
            ("==", '='),
            ("+/-", '±'),
            ("pm*", '±'),
            ("//", '∥'),
            ("''", '″'),
            ("...", '…'),
            (r"\mathbb{R}", 'ℝ'),
        ];
        if let Some((_, symbol)) = PAIRS.into_iter().find(|(pair, _)| self.eat(pair)) {
            return self.symbol(symbol);
        }
        if self.eat("i.e.") || self.eat("=>") {
            return self.push(Kind::Role(Role::Therefore), "so");
        }
        if self.eat("[asy]") || self.eat("[/asy]") {
            return self.push(Kind::Word, "[asy]");
        }
        let starts_number = self.sees(1, char::is_ascii_digit)
            && !self.last_is(|last| !self.spaced && (last.is_prose() || last.is_name()));
        match character {
            '0'..='9' => self.number(),
            '.' if starts_number => self.number(),
            'a'..='z' | 'A'..='Z' => self.letters(),
            '\\' => self.command(),
            '*' if self.eat("**") => self.double_star(),
            '\u{3400}'..='\u{9fff}' => self.chinese(),
            _ => {
                self.at += 1;
                self.mark(character);
            }
        }
    }

    fn mark(&mut self, character: char) {
        let after_number = self.last_is(|last| last.kind == Kind::Number);
        let unfinished = self.last_is(|last| last.is_relation() || last.is_any("+-*/"));
        let role = match character {
            '\n' if self.groups.is_empty() && self.rows.is_none() && !unfinished => Role::Stop,
            '!' if after_number => return self.symbol('!'),
            '.' | '!' => Role::Stop,
            ',' => Role::Comma,
            ';' => Role::Semicolon,
            '?' => Role::Doubt,
            '&' if self.rows == Some(true) => return self.push(Kind::Unknown, "&"),
            '&' if self.rows.is_none() && self.spaced && self.peek(0) == Some(' ') => Role::And,
            '&' if self.rows.is_none() && self.last_is(|last| last.is_any(")]")) => Role::And,
            '"' if after_number && self.tokens.iter().rev().take(3).any(|t| t.is('′')) => {
                return self.symbol('″');
            }
            '\'' => return self.symbol('′'),
            '$' => return,
            '~' | '`' | '#' | '"' | '&' => return self.spaced = true,
            '{' => return self.open(),
            '}' => return self.close(),
            'π' | 'ℝ' => return self.symbol(character),
            'α'..='ω' => return self.letter(character),
            _ if character.is_whitespace() => return self.spaced = true,
            _ if character.is_control() => return self.push(Kind::Unknown, character),
            _ if character.is_alphabetic() => return self.push(Kind::Word, character),
            _ => return self.symbol(character),
        };
        self.push(Kind::Role(role), character);
    }

    fn open(&mut self) {
        if self.eat(r"\rm") || self.eat(r"\bf") {
            self.groups.push(Group::Wrapper);
        } else if !self.eat("}") {
            self.groups.push(Group::Plain);
            self.symbol('{');
        }
    }

    fn close(&mut self) {
        match self.groups.pop() {
            Some(Group::Plain) => self.symbol('}'),
            Some(Group::Wrapper) => {}
            Some(Group::Box) => self.boxes -= 1,
            None => self.push(Kind::Unknown, "}"),
        }
    }

    /// `**` is a power between two operands, and otherwise Markdown's bold.
    fn double_star(&mut self) {
        let gap = usize::from(self.spaced);
        let after_operand =
            self.last_is(|last| last.kind == Kind::Number || last.is_name() || last.is_any(")π"));
        let before_operand = self.count(0, |c| *c == ' ') == gap
            && self.sees(gap, |c| c.is_ascii_alphanumeric() || "(-".contains(*c));
        if !self.bold && after_operand && before_operand {
            self.symbol('^');
        } else {
            self.bold = !self.bold;
        }
    }
}
