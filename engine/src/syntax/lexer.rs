//! Text to tokens. It never fails: what it cannot read becomes a token that no parser accepts.

use rustc_hash::FxHashMap;

use crate::diagnostic::Span;

/// The lexical class of a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// An identifier. Keywords are names too, so that a fact may be called `perp`.
    Name,
    /// A whole or decimal numeral.
    Number,
    /// An operator, a bracket or a mark of punctuation.
    Symbol,
    /// A string, or a character with no meaning.
    Stray,
    /// The start of a comment that never ends.
    OpenComment,
}

/// A token, with what the layout rules need to know of its position.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// Its lexical class.
    pub kind: TokenKind,
    /// The text. A symbol has its usual spelling here, however it was written.
    pub text: &'a str,
    /// Where it is in the text.
    pub span: Span,
    /// Whether it is the first token of its line.
    pub starts_line: bool,
    /// Whether a space or a comment parts it from the token before.
    pub spaced: bool,
    /// The indentation of its line.
    pub indent: u32,
    /// How many characters come before it on its line.
    pub column: u32,
    /// Whether it is written as a dot, which is a bullet where a proof line starts.
    pub is_dot: bool,
}

impl Token<'_> {
    /// Whether it has this text. A symbol is compared in its usual spelling.
    pub fn is(&self, text: &str) -> bool {
        self.text == text
    }

    /// Whether it has one of these texts.
    pub fn is_one_of(&self, texts: &[&str]) -> bool {
        texts.contains(&self.text)
    }
}

/// The words that start a theorem.
pub const DECLARATIONS: &[&str] = &["theorem", "lemma", "example"];

/// Each symbol, followed by its other spellings. The longest match wins.
const SYMBOLS: &[&[&str]] = &[
    &["(", "（"],
    &[")", "）"],
    &[",", "，"],
    &[":", "："],
    &[":=", "≔"],
    &["["],
    &["]"],
    &["{"],
    &["}"],
    &[";"],
    &["|"],
    &["=>"],
    &["+"],
    &["-", "−"],
    &["*", "·", "⋅", "×"],
    &["/", "÷"],
    &["^", "**"],
    &["°", "º"],
    &["√"],
    &["∠"],
    &["∡"],
    &["≡", "==="],
    &["△", "∆"],
    &["="],
    &["≠", "!="],
    &["<"],
    &[">"],
    &["≤", "<=", "⩽"],
    &["≥", ">=", "⩾"],
    &["∈"],
    &["∉"],
    &["∥", "//"],
    &["⟂", "⊥", "_|_"],
    &["≅", "≌", "~="],
    &["∼", "∽", "~"],
    &["¬", "!"],
    &["∧", "/\\", "&&"],
    &["∨", "\\/"],
    &["→", "->"],
    &["↔", "<->"],
    &["∀"],
    &["∃"],
    &["≈", "~~"],
    &["⬝"],
    &["•"],
    &["‖"],
    &["⟨"],
    &["⟩"],
    &["<;>"],
    &["?_"],
];

const SUPERSCRIPTS: &[(char, &str)] = &[('²', "2"), ('³', "3"), ('⁴', "4")];

const TAB_WIDTH: u32 = 4;

/// Splits a text into tokens, leaving out white space and comments.
pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut lexer = Lexer {
        text,
        position: 0,
        tokens: Vec::new(),
        starts_line: true,
        indent: 0,
        comments: Comments::default(),
    };
    lexer.start_line();
    while let Some(first) = lexer.rest().chars().next() {
        lexer.step(first);
    }
    lexer.tokens
}

struct Lexer<'a> {
    text: &'a str,
    position: usize,
    tokens: Vec<Token<'a>>,
    starts_line: bool,
    indent: u32,
    comments: Comments,
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.position..]
    }

    fn step(&mut self, first: char) {
        let rest = self.rest();
        if is_line_end(first) {
            self.position += 1;
            self.start_line();
        } else if is_blank(first) {
            self.position += first.len_utf8();
        } else if rest.starts_with("--") {
            self.position += line_length(rest);
        } else if rest.starts_with("/-") {
            self.block_comment();
        } else if first.is_ascii_digit() {
            self.push_written(TokenKind::Number, number_length(rest));
        } else if starts_name(first) && !rest.starts_with("_|_") {
            self.push_written(TokenKind::Name, name_length(rest));
        } else if let Some((symbol, length)) = symbol(rest) {
            self.push(TokenKind::Symbol, symbol, length);
        } else if let Some((_, digit)) = SUPERSCRIPTS.iter().find(|(raised, _)| *raised == first) {
            self.push(TokenKind::Symbol, "^", 0);
            self.push(TokenKind::Number, digit, first.len_utf8());
        } else if first == '"' {
            self.push_written(TokenKind::Stray, string_length(rest));
        } else {
            self.push_written(TokenKind::Stray, first.len_utf8());
        }
    }

    fn start_line(&mut self) {
        let margin = self.rest().chars().take_while(|&c| is_blank(c));
        self.indent =
            margin.map(|c| if c == '\t' { TAB_WIDTH } else { c.is_whitespace().into() }).sum();
        self.starts_line = true;
    }

    fn block_comment(&mut self) {
        let rest = self.rest();
        let Some(end) = self.comments.end(self.text, self.position) else {
            let opening = if rest.starts_with("/--") { "/--" } else { "/-" };
            self.push(TokenKind::OpenComment, opening, opening.len());
            return self.skip_to_declaration();
        };
        if let Some(last_break) = self.text[self.position..end].rfind(is_line_end) {
            self.position += last_break + 1;
            self.start_line();
        }
        self.position = end;
    }

    /// Leaves out the rest of a comment that never ends, as far as the next theorem.
    fn skip_to_declaration(&mut self) {
        while let Some(line_end) = self.rest().find(is_line_end) {
            self.position += line_end + 1;
            let line = self.rest().trim_start_matches(is_blank);
            if DECLARATIONS.contains(&&line[..name_length(line)]) {
                return self.start_line();
            }
        }
        self.position = self.text.len();
    }

    fn push_written(&mut self, kind: TokenKind, length: usize) {
        self.push(kind, &self.rest()[..length], length);
    }

    fn push(&mut self, kind: TokenKind, text: &'a str, length: usize) {
        let span = Span { start: self.position, end: self.position + length };
        let spaced = self.tokens.last().is_none_or(|last| last.span.end < span.start);
        let starts_line = std::mem::take(&mut self.starts_line);
        let indent = self.indent;
        let column = self.tokens.last().filter(|_| !starts_line).map_or(indent, |last| {
            last.column + self.text[last.span.start..span.start].chars().count() as u32
        });
        let is_dot = ["·", ".", "•", "⋅"].contains(&&self.text[span.start..span.end]);
        self.tokens.push(Token { kind, text, span, starts_line, spaced, indent, column, is_dot });
        self.position = span.end;
    }
}

/// Where block comments end. No text is scanned twice, however many of them are left open.
#[derive(Default)]
struct Comments {
    ends: FxHashMap<usize, usize>,
    scanned: usize,
}

impl Comments {
    fn end(&mut self, text: &str, start: usize) -> Option<usize> {
        if start >= self.scanned {
            let mut open = vec![start];
            self.scanned = start + 2;
            while let (Some(&innermost), Some(pair)) =
                (open.last(), text.as_bytes().get(self.scanned..self.scanned + 2))
            {
                match pair {
                    b"/-" => open.push(self.scanned),
                    b"-/" => {
                        self.ends.insert(innermost, self.scanned + 2);
                        open.pop();
                    }
                    _ => {
                        self.scanned += 1;
                        continue;
                    }
                }
                self.scanned += 2;
            }
        }
        self.ends.get(&start).copied()
    }
}

fn symbol(text: &str) -> Option<(&'static str, usize)> {
    SYMBOLS
        .iter()
        .flat_map(|spellings| spellings.iter().map(|spelling| (spellings[0], spelling)))
        .filter(|(_, spelling)| spelling.as_bytes().first() == text.as_bytes().first())
        .filter(|(_, spelling)| text.starts_with(**spelling))
        .map(|(symbol, spelling)| (symbol, spelling.len()))
        .max_by_key(|&(_, length)| length)
}

fn line_length(text: &str) -> usize {
    text.find(is_line_end).unwrap_or(text.len())
}

fn string_length(text: &str) -> usize {
    match text[1..].find(|c| c == '"' || is_line_end(c)) {
        Some(inside) => 1 + inside + usize::from(text[1 + inside..].starts_with('"')),
        None => text.len(),
    }
}

fn number_length(text: &str) -> usize {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let whole = digits(text);
    match text[whole..].strip_prefix('.').map(digits) {
        Some(decimals @ 1..) => whole + 1 + decimals,
        _ => whole,
    }
}

fn name_length(text: &str) -> usize {
    let ends_name = |&(index, c): &(usize, char)| match c {
        '.' => !text[index + 1..].starts_with(continues_name),
        '_' => text[index..].starts_with("_|_"),
        _ => !continues_name(c),
    };
    text.char_indices().find(ends_name).map_or(text.len(), |(index, _)| index)
}

fn is_line_end(c: char) -> bool {
    c == '\n' || c == '\r'
}

/// A space of any width, or a byte-order mark.
fn is_blank(c: char) -> bool {
    (c.is_whitespace() && !is_line_end(c)) || c == '\u{feff}' || c == '\u{200b}'
}

/// The letters of Lean's identifiers.
fn starts_name(c: char) -> bool {
    !matches!(c, 'λ' | 'Π' | 'Σ' | '×' | '÷')
        && matches!(c, 'a'..='z' | 'A'..='Z' | '_' | 'À'..='ſ' | 'Α'..='Ω' | 'α'..='ϻ'
            | '\u{1f00}'..='\u{1ffe}' | '\u{2100}'..='\u{214f}' | '\u{1d49c}'..='\u{1d59f}')
}

fn continues_name(c: char) -> bool {
    starts_name(c) || matches!(c, '0'..='9' | '\'' | '₀'..='₉' | 'ₐ'..='ₜ' | 'ᵢ'..='ᵪ' | 'ⱼ')
}
