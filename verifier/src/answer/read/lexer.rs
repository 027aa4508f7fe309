//! Turns text into tokens, and drops what is only markup.

use super::characters::fold;
use super::token::{Kind, Role, Token};
use super::vocabulary::{self, BOXES, LAYOUT, LONGEST, WRAPPERS, lists};

/// How to read `60,120`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Commas {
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

pub fn tokens(text: &str, commas: Commas) -> Vec<Token> {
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

    fn eat(&mut self, text: &str) -> bool {
        let found = text.chars().enumerate().all(|(ahead, c)| self.peek(ahead) == Some(c));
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
        self.tokens.push(token);
    }

    fn symbol(&mut self, symbol: char) {
        self.push(Kind::Symbol(symbol), symbol);
    }

    fn step(&mut self, character: char) {
        const PAIRS: [(&str, char); 9] = [
            ("<=", '≤'),
            (">=", '≥'),
            ("!=", '≠'),
            ("==", '='),
            ("+/-", '±'),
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

    fn number(&mut self) {
        let mut digits = self.take(self.count(0, char::is_ascii_digit));
        if (1..=3).contains(&digits.len()) && !digits.starts_with('0') {
            while let Some(group) = self.thousands() {
                digits += &group;
            }
        }
        let repeats = |lexer: &Self| {
            [r".\overline", r".\bar", r".\dot{"]
                .iter()
                .any(|mark| mark.chars().enumerate().all(|(ahead, c)| lexer.peek(ahead) == Some(c)))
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
        let separated =
            ["{,}", r",\!", r"\,"].iter().any(|mark| self.eat(mark)) || (comma && self.eat(","));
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

    fn letters(&mut self) {
        let length = self.count(0, char::is_ascii_alphabetic);
        let run: String = self.all[self.at..self.at + length].iter().collect();
        let lower = run.to_ascii_lowercase();
        let in_formula = self.last_is(|last| last.is_any("+-*/={^"))
            || self.all[self.at + length..]
                .iter()
                .find(|c| **c != ' ')
                .is_some_and(|c| "+^=".contains(*c));
        // Points are capitals and do not repeat, so `CM` and `BE` are segments.
        let capitals = run.bytes().all(|letter| letter.is_ascii_uppercase());
        let repeats = length > 4 && run.char_indices().any(|(at, c)| run[..at].contains(c));
        let shouted = repeats
            || self.all == ['N', 'O']
            || (run == "OR" && self.spaced && self.last_is(|last| last.kind == Kind::Number))
            || (length > 2
                && matches!(vocabulary::meaning(&lower), Some(Kind::Role(_) | Kind::Word)));
        if (!capitals || shouted || run == "I") && !(run == "by" && in_formula) && self.phrase() {
            return;
        }
        if let Some(mut value) = vocabulary::number(&lower).filter(|_| !capitals) {
            self.at += length;
            // The hyphen of "forty-five" is no minus sign.
            if self.sees(1, char::is_ascii_alphabetic) && self.eat("-") {
                let word = self.take(self.count(0, char::is_ascii_alphabetic));
                match vocabulary::number(&word) {
                    Some(ones @ 1..=9) if value >= 20 => value += ones,
                    _ => return self.push(Kind::Word, format!("{lower}{word}")),
                }
            }
            return self.push(Kind::Number, value.to_string());
        }
        if let Some(letter) = vocabulary::greek(&run) {
            self.at += length;
            return self.letter(letter);
        }
        // A function run together with its argument: `sinA`, `pir`.
        for end in (2..length.min(7)).rev() {
            let (name, rest) = run.split_at(end);
            if let Some(kind @ (Kind::Function(_) | Kind::Symbol('√' | 'π'))) =
                vocabulary::meaning(name)
                && (rest.len() == 1 || rest.bytes().all(|letter| letter.is_ascii_uppercase()))
            {
                self.at += end;
                return self.push(kind, name);
            }
        }
        let after_number = self.last_is(|last| last.kind == Kind::Number) && !self.spaced;
        let product = length <= 4
            && !lower.contains(['e', 'i', 'o', 'u'])
            && (in_formula || after_number || run == "abc");
        if (capitals && !shouted) || length <= 2 || product {
            for letter in self.take(length - 1).chars() {
                self.push(Kind::Letter, letter);
            }
            let last = self.take(1);
            return self.letter(last);
        }
        self.at += length;
        let denied = lower.ends_with('n') && self.eat("'t");
        self.push(if denied { Kind::Role(Role::Negation) } else { Kind::Word }, lower);
    }

    /// Reads the longest phrase of the vocabulary that starts here.
    fn phrase(&mut self) -> bool {
        let (mut phrase, mut found) = (String::new(), None);
        for _ in 0..LONGEST {
            let length = self.count(phrase.len(), char::is_ascii_alphabetic);
            let word = &self.all[self.at + phrase.len()..][..length];
            phrase.extend(word.iter().map(char::to_ascii_lowercase));
            found = vocabulary::meaning(&phrase).map(|kind| (kind, phrase.len())).or(found);
            if length == 0 || self.peek(phrase.len()) != Some(' ') {
                break;
            }
            phrase.push(' ');
        }
        let Some((kind, length)) = found else { return false };
        self.at += length;
        if matches!(&phrase[..length], "sq" | "cu" | "approx") {
            self.eat(".");
        }
        self.push(kind, &phrase[..length]);
        if self.eat("'s") {
            self.push(Kind::Role(Role::Copula), "is");
        }
        true
    }

    fn chinese(&mut self) {
        let longest = self.count(0, |c| !c.is_ascii()).min(LONGEST);
        let entry = (1..=longest).rev().find_map(|length| {
            let phrase: String = self.all[self.at..self.at + length].iter().collect();
            Some((vocabulary::meaning(&phrase)?, length))
        });
        let (kind, length) = entry.unwrap_or((Kind::Word, 1));
        let text = self.take(length);
        self.push(kind, text);
    }

    /// Pushes a letter, with the subscript and primes that follow it.
    fn letter(&mut self, letter: impl Into<String>) {
        let mut name: String = letter.into();
        if name != "m"
            && self.sees(0, char::is_ascii_digit)
            && !self.sees(1, |c| *c == '.' && self.sees(2, char::is_ascii_digit))
        {
            name = format!("{name}_{}", self.take(self.count(0, char::is_ascii_digit)));
        }
        let gap = self.count(0, |c| *c == ' ');
        if self.peek(gap) == Some('_') {
            self.at += gap + 1;
            self.skip_spaces();
            name = format!("{name}_{}", self.subscript());
        }
        while ["'", r"^\prime", r"^{\prime}"].iter().any(|prime| self.eat(prime)) {
            name.push('\'');
        }
        self.push(Kind::Letter, name);
    }

    fn subscript(&mut self) -> String {
        let mut length = match self.peek(0) {
            Some('\\') => 1 + self.count(1, char::is_ascii_alphabetic),
            Some('0'..='9') => self.count(0, char::is_ascii_digit),
            Some('{') | None => 0,
            Some(_) => self.count(0, |c| c.is_alphabetic() || *c == '△'),
        };
        if self.peek(length) == Some('{') {
            let mut depth = 0;
            let end = self.all[self.at + length..].iter().position(|c| {
                depth += i32::from(*c == '{') - i32::from(*c == '}');
                depth == 0
            });
            length += end.map_or(0, |end| end + 1);
        }
        self.take(length).replace(['{', '}', ' '], "").replace(r"\triangle", "△")
    }

    fn command(&mut self) {
        let length =
            self.count(1, char::is_ascii_alphabetic).max(usize::from(self.peek(1).is_some()));
        let command = self.take(1 + length);
        let name = &command[1..];
        if let Some(kind) = vocabulary::meaning(&command) {
            self.push(kind, command);
        } else if let Some(letter) = vocabulary::greek(name) {
            self.letter(letter);
        } else if lists(LAYOUT, name) || matches!(name, "," | ";" | ":" | "!" | " " | "\n") {
            let _ = matches!(name, "left" | "right") && self.eat(".");
            self.spaced |= !matches!(name, "left" | "right" | "!");
        } else if lists(WRAPPERS, name) || lists(BOXES, name) {
            self.wrapper(lists(BOXES, name));
        } else {
            match name {
                "(" | ")" | "[" | "]" | "overset" | "stackrel" => {}
                "hspace" | "color" | "textcolor" => {
                    self.subscript();
                    self.spaced = true;
                }
                "|" => self.symbol('|'),
                "\\" if self.rows.is_some() => self.push(Kind::Role(Role::Comma), ","),
                "\\" => self.push(Kind::Role(Role::Stop), "."),
                "begin" | "end" => self.environment(name == "begin"),
                _ => self.push(Kind::Unknown, command),
            }
        }
    }

    fn wrapper(&mut self, is_box: bool) {
        self.skip_spaces();
        if !self.eat("{") {
            return;
        }
        // Two boxes side by side are two answers, not a product.
        if is_box && self.boxes == 0 && self.last_is(|last| last.boxed) {
            self.push(Kind::Role(Role::Stop), ".");
        }
        self.boxes += usize::from(is_box);
        self.groups.push(if is_box { Group::Box } else { Group::Wrapper });
    }

    fn environment(&mut self, begins: bool) {
        let name = self.subscript();
        match name.trim_end_matches('*') {
            "pmatrix" | "bmatrix" => {
                self.symbol(if begins { '(' } else { ')' });
                self.rows = begins.then_some(true);
            }
            "cases" | "aligned" | "align" | "array" => {
                if begins && name == "array" {
                    self.subscript();
                }
                if begins && self.last_is(|last| last.is(super::token::OPEN_SET)) {
                    self.tokens.pop();
                }
                self.rows = begins.then_some(false);
            }
            "equation" => {}
            _ => self.push(Kind::Unknown, name),
        }
    }
}
