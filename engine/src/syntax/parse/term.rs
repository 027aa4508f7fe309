//! Terms, by precedence climbing with Lean's precedences.

mod chains;

use super::cursor::Cursor;
use crate::diagnostic::{Diagnostic, Span};
use crate::language::precedence::*;
use crate::syntax::lexer::{Token, TokenKind};
use crate::syntax::tree::{Name, Term, TermKind};
use crate::syntax::{limits, vocabulary};

type Parsed<'a> = Result<Term<'a>, Diagnostic>;

/// The way out for `dist(A, B)`.
pub const SPACED: &str = "write arguments with spaces between them, as in `dist A B`";

/// Reads as long a term as there is.
pub fn term<'a>(cursor: &mut Cursor<'_, 'a>) -> Parsed<'a> {
    Parser::new(cursor).term(0)
}

/// Reads a term that could be an argument: a name, a numeral or something in brackets.
pub fn argument<'a>(cursor: &mut Cursor<'_, 'a>) -> Parsed<'a> {
    Parser::new(cursor).argument()
}

/// Reads a term that is all of the text.
pub fn lone_term<'a>(tokens: &[Token<'a>]) -> Parsed<'a> {
    let mut cursor = Cursor::new(tokens);
    let term = term(&mut cursor)?;
    cursor.finish("expression")?;
    Ok(term)
}

/// An infix operator's precedence, and the least that its right operand may have.
fn binding(symbol: &str) -> Option<(u16, u16)> {
    match symbol {
        "^" => Some((POWER, POWER)),
        "•" => Some((SCALE, SCALE)),
        "⬝" => Some((DOT, DOT + 1)),
        "*" | "/" => Some((PRODUCT, PRODUCT + 1)),
        "+" | "-" => Some((SUM, SUM + 1)),
        "=" | "≡" | "≠" | "<" | "≤" | ">" | "≥" | "∈" | "∉" | "∥" | "⟂" | "≅" | "∼" | "≈" => {
            Some((RELATION, RELATION + 1))
        }
        "∧" => Some((AND, AND)),
        "∨" => Some((OR, OR)),
        "→" => Some((IMPLIES, IMPLIES)),
        _ => None,
    }
}

struct Parser<'c, 't, 'a> {
    cursor: &'c mut Cursor<'t, 'a>,
    /// Calls of `term` and `argument` in progress.
    calls: usize,
    nodes: usize,
    /// Absolute values that are open.
    bars: usize,
}

/// One level of an expression takes a call for its operand, one for a bracket, and one inside that.
const CALLS_PER_LEVEL: usize = 3;

impl<'c, 't, 'a> Parser<'c, 't, 'a> {
    fn new(cursor: &'c mut Cursor<'t, 'a>) -> Self {
        Self { cursor, calls: 0, nodes: 0, bars: 0 }
    }

    fn nested(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<'a>) -> Parsed<'a> {
        self.calls += 1;
        limits::DEPTH.check(self.calls / CALLS_PER_LEVEL, self.cursor.previous())?;
        let term = parse(self);
        self.calls -= 1;
        term
    }

    /// Makes a term that runs from `start` to the last token taken.
    fn node(&mut self, start: Span, kind: TermKind<'a>) -> Parsed<'a> {
        let span = start.to(self.cursor.previous());
        self.nodes += 1;
        limits::NODES.check(self.nodes, span)?;
        Ok(Term { kind, span })
    }

    /// Makes a term that starts with its head.
    fn prefixed(&mut self, text: &'a str, span: Span, arguments: Vec<Term<'a>>) -> Parsed<'a> {
        self.node(span, TermKind::Apply(Name { text, span }, arguments))
    }

    /// Reads a term whose operators have at least this precedence.
    fn term(&mut self, least: u16) -> Parsed<'a> {
        self.nested(|parser| {
            let mut left = parser.operand()?;
            let (mut after_relation, mut is_number) = (false, true);
            while let Some((operator, tokens)) = parser.operator()? {
                if operator.text == ":" && least <= RELATION && is_number {
                    let Some(proportion) = parser.proportion(&left)? else { break };
                    (left, after_relation, is_number) = (proportion, true, false);
                    continue;
                }
                let Some((level, right_least)) = binding(operator.text) else { break };
                if level < least {
                    break;
                }
                if level == RELATION && std::mem::replace(&mut after_relation, true) {
                    left = parser.chain(left, operator)?;
                    continue;
                }
                is_number &= level > RELATION;
                (0..tokens).for_each(|_| parser.cursor.advance());
                let (start, mut operands) = (left.span, vec![left]);
                if operator.text == "≈" {
                    operands.push(parser.unit()?);
                }
                operands.push(parser.term(right_least)?);
                left = parser.node(start, TermKind::Apply(operator, operands))?;
            }
            Ok(left)
        })
    }

    /// Reads the `[0.1]` of `≈[0.1]`.
    fn unit(&mut self) -> Parsed<'a> {
        let shape = |fault: Diagnostic| fault.hint("say how it is rounded, as in `x ≈[0.1] 9.6`");
        self.cursor.expect("[").map_err(shape)?;
        let unit = self.term(0)?;
        self.cursor.expect("]").map_err(shape).map(|()| unit)
    }

    /// Reads `∃ P ∈ s, …`, `∃ P, …` or `least P ∈ s, …`, whose first token is the next.
    fn quantified(&mut self, head: &Token<'a>) -> Parsed<'a> {
        self.cursor.advance();
        let point = self.cursor.name("a name for the point")?;
        let mut place = None;
        if self.cursor.eat("∈") || self.cursor.eat("in") {
            let sign = Name { text: "∈", span: self.cursor.previous() };
            let member = self.prefixed(point.text, point.span, Vec::new())?;
            let operands = vec![member, self.term(RELATION + 1)?];
            place = Some(Box::new(self.node(point.span, TermKind::Apply(sign, operands))?));
        } else if self.cursor.eat(":") && !(self.cursor.eat("Point") || self.cursor.eat("Point3")) {
            return Err(self.cursor.expected("`Point` or `Point3`"));
        }
        self.cursor.expect(",")?;
        let (keyword, body) = (Name { text: head.text, span: head.span }, self.term(0)?);
        self.node(head.span, TermKind::Quantified(keyword, point, place, Box::new(body)))
    }

    /// Reads `which [p, q, …]`, whose first token is the next.
    fn listed(&mut self, head: &Token<'a>) -> Parsed<'a> {
        self.cursor.advance();
        self.cursor.expect("[")?;
        let mut claims = Vec::new();
        while claims.is_empty() || self.cursor.eat(",") {
            claims.push(self.term(0)?);
            limits::CHOICES.check(claims.len(), self.cursor.previous())?;
        }
        self.cursor.expect("]")?;
        self.prefixed("[", head.span, claims)
    }

    /// What follows an operand, read as an operator, and the number of tokens that write it.
    fn operator(&self) -> Result<Option<(Name<'a>, usize)>, Diagnostic> {
        let pair = |text, first: &Token, second: &Token| {
            Ok(Some((Name { text, span: first.span.to(second.span) }, 2)))
        };
        match self.cursor.rest() {
            [first, second, ..] if self.at_parallel_bars() => pair("∥", first, second),
            [not, second, ..] if not.is_one_of(&["not", "¬"]) && second.is("in") => {
                pair("∉", not, second)
            }
            [token, ..] => {
                refuse_unsupported(token)?;
                let is_factor =
                    token.kind == TokenKind::Number || token.is_one_of(&["√", "π", "("]);
                let is_adjacent = token.kind == TokenKind::Name && !token.spaced;
                if (is_factor || is_adjacent) && self.at_argument() {
                    let hint = "write a product with `*`, as in `2 * √3`";
                    return Err(self.cursor.expected("an operator").hint(hint));
                }
                let text = vocabulary::operator(token.text).unwrap_or(token.text);
                Ok(Some((Name { text, span: token.span }, 1)))
            }
            [] => Ok(None),
        }
    }

    /// Whether `||` comes next and means `∥`. Within an absolute value it closes two of them.
    fn at_parallel_bars(&self) -> bool {
        matches!(self.cursor.rest(), [first, second, ..]
            if self.bars == 0 && first.is("|") && second.is("|") && !second.spaced)
    }

    /// Reads a negation, a name with its arguments, or an argument.
    fn operand(&mut self) -> Parsed<'a> {
        let Some(token) = self.cursor.peek() else { return self.argument() };
        let negation = match token.text {
            "∃" | "exists" | "least" | "greatest" => return self.quantified(token),
            "which" if self.cursor.rest().get(1).is_some_and(|next| next.is("[")) => {
                return self.listed(token);
            }
            "-" => Some(("-", NEGATIVE)),
            "¬" | "not" => Some(("¬", NOT)),
            _ => None,
        };
        if let Some((symbol, least)) = negation {
            self.cursor.advance();
            let operand = self.term(least)?;
            return self.prefixed(symbol, token.span, vec![operand]);
        }
        if token.kind == TokenKind::Name && !token.is("answer") {
            refuse_unsupported(token)?;
            if !vocabulary::is_keyword(token.text) {
                let application = self.application(token)?;
                return self.with_degrees(application);
            }
        }
        self.argument()
    }

    /// Reads `head`, which is the next token, and all the arguments that follow it.
    fn application(&mut self, head: &Token<'a>) -> Parsed<'a> {
        limits::NAME.check(head.text.chars().count(), head.span)?;
        self.cursor.advance();
        let mut arguments = Vec::new();
        while self.at_argument() {
            arguments.push(self.argument()?);
        }
        self.prefixed(head.text, head.span, arguments)
    }

    fn at_argument(&self) -> bool {
        match self.cursor.rest() {
            // As in Lean, a bar opens an absolute value when a space precedes it and none follows.
            [bar, next, ..] if bar.is("|") => {
                let opens = starts_argument(next) || next.is_one_of(&["-", "‖"]);
                bar.spaced && !next.spaced && opens
            }
            [token, ..] => starts_argument(token) && !self.cursor.at_binder(),
            [] => false,
        }
    }

    fn argument(&mut self) -> Parsed<'a> {
        let atom = self.nested(Self::atom)?;
        self.with_degrees(atom)
    }

    fn with_degrees(&mut self, mut term: Term<'a>) -> Parsed<'a> {
        while let Some(sign) = self.cursor.peek().filter(|token| is_degree_sign(token)) {
            self.cursor.advance();
            let (start, sign) = (term.span, Name { text: "°", span: sign.span });
            term = self.node(start, TermKind::Apply(sign, vec![term]))?;
        }
        Ok(term)
    }

    fn atom(&mut self) -> Parsed<'a> {
        let Some(token) = self.cursor.peek() else { return Err(self.cursor.expected("a term")) };
        refuse_unsupported(token)?;
        match token.text {
            "(" => self.bracketed(token),
            "|" => self.absolute_value(token),
            "‖" => self.norm(token),
            "answer" => self.answer(token),
            // Lean has these as notations, which take their points even in an argument.
            "∠" | "∡" | "△" | "area" | "volume" => self.application(token),
            "√" => {
                self.cursor.advance();
                let operand = self.argument()?;
                let is_word = operand.as_name().is_some_and(|name| vocabulary::is_word(name.text));
                if is_word && self.at_argument() {
                    let hint = "put what is under the root in brackets, as in `√(dist A B)`";
                    return Err(self.cursor.expected("an operator").hint(hint));
                }
                self.prefixed("√", token.span, vec![operand])
            }
            "{" => {
                Err(self.cursor.expected("a term").hint("a set is only for `∈ answer({7, 17})`"))
            }
            "-" => Err(self.cursor.expected("a term").hint("put a negative number in brackets")),
            digits if token.kind == TokenKind::Number => {
                let count = digits.bytes().filter(u8::is_ascii_digit).count();
                limits::DIGITS.check(count, token.span)?;
                self.cursor.advance();
                self.node(token.span, TermKind::Numeral(digits))
            }
            _ if starts_argument(token) => {
                let name = self.cursor.name("a term")?;
                self.prefixed(name.text, name.span, Vec::new())
            }
            _ => Err(self.cursor.expected("a term")),
        }
    }

    fn bracketed(&mut self, opening: &Token) -> Parsed<'a> {
        self.cursor.advance();
        let mut term = self.term(0)?;
        if self.cursor.at(",") {
            return self.triple(opening, term);
        }
        if self.cursor.eat(":") {
            if !(self.cursor.eat("ℝ") || self.cursor.eat("Real")) {
                return Err(self.cursor.expected("`ℝ`"));
            }
            term.kind = TermKind::Real(Box::new(Term { kind: term.kind, span: term.span }));
        }
        self.cursor.close(opening, ")")?;
        Ok(Term { kind: term.kind, span: opening.span.to(self.cursor.previous()) })
    }

    /// Reads the rest of `(x, y)` or `(x, y, z)`.
    fn triple(&mut self, opening: &Token, first: Term<'a>) -> Parsed<'a> {
        let comma = self.cursor.expected("`)`");
        let mut parts = vec![first];
        while self.cursor.eat(",") {
            parts.push(self.term(0)?);
        }
        // Only the numbers of a set of answers come in fours.
        if parts.len() > 4 {
            return Err(comma.hint(match opening.spaced {
                true => "coordinates come in twos in the plane, and in threes in a frame",
                false => SPACED,
            }));
        }
        self.cursor.close(opening, ")")?;
        self.prefixed(",", opening.span, parts)
    }

    fn norm(&mut self, opening: &Token) -> Parsed<'a> {
        self.cursor.advance();
        let inside = self.term(0)?;
        self.cursor.close(opening, "‖")?;
        self.prefixed("‖", opening.span, vec![inside])
    }

    fn absolute_value(&mut self, opening: &Token) -> Parsed<'a> {
        self.cursor.advance();
        self.bars += 1;
        let inside = self.term(0)?;
        self.bars -= 1;
        self.cursor.close(opening, "|")?;
        self.prefixed("abs", opening.span, vec![inside])
    }

    fn answer(&mut self, keyword: &Token) -> Parsed<'a> {
        self.cursor.advance();
        let Some(opening) = self.cursor.peek().filter(|token| token.is("(")) else {
            return Err(self.cursor.expected("`(`").hint("write it as in `answer(75°)`"));
        };
        self.cursor.advance();
        let kind = match self.cursor.peek().filter(|token| token.is("{")) {
            Some(brace) => self.members(brace)?,
            None => self.value()?,
        };
        self.cursor.close(opening, ")")?;
        Ok(Term { kind, span: keyword.span.to(self.cursor.previous()) })
    }

    fn value(&mut self) -> Result<TermKind<'a>, Diagnostic> {
        let value = if self.cursor.eat("_") { None } else { Some(Box::new(self.term(0)?)) };
        Ok(TermKind::Answer(value))
    }

    fn members(&mut self, brace: &Token) -> Result<TermKind<'a>, Diagnostic> {
        self.cursor.advance();
        let mut members = Vec::new();
        while members.is_empty() || self.cursor.eat(",") {
            let (start, value) = (self.cursor.previous(), self.value()?);
            members.push(self.node(start, value)?);
        }
        self.cursor.close(brace, "}").map(|()| TermKind::Answers(members))
    }
}

fn is_degree_sign(token: &Token) -> bool {
    token.is_one_of(&["°", "deg", "degrees"])
}

fn starts_argument(token: &Token) -> bool {
    match token.kind {
        TokenKind::Number => true,
        TokenKind::Name => {
            !vocabulary::is_keyword(token.text)
                && vocabulary::operator(token.text).is_none()
                && !is_degree_sign(token)
        }
        _ => token.is_one_of(&["(", "√", "∠", "∡"]),
    }
}

/// Names the form that this token starts, if the language lacks it.
fn refuse_unsupported(token: &Token) -> Result<(), Diagnostic> {
    let way_out = match token.text {
        "↔" => "state one theorem for each direction",
        "∀" | "forall" => "bind the variable before the colon, as in `(P : Point)`",
        _ => return Ok(()),
    };
    let message = format!("`{}` is not part of the language", token.text);
    Err(Diagnostic::new(token.span, message).hint(way_out))
}
