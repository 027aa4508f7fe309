//! Finds what each name stands for from the tokens alone, so that a half-typed theorem has names.

mod habits;

use std::collections::HashMap;

use geoint_engine::diagnostic::Span;
use geoint_engine::syntax::layout::{self, Node};
use geoint_engine::syntax::lexer::{Token, TokenKind};
use geoint_engine::syntax::limits;

use super::names::{Kind, Mark, Names, Sense, Step, Symbol};
use super::span;

type Tokens<'t, 'a> = &'t [Token<'a>];

/// A goal that is proved in two arms.
struct Split {
    is_cases: bool,
    indent: u32,
    seen: [bool; 2],
    /// How many symbols were in scope before it.
    outside: usize,
}

#[derive(Default)]
struct Resolver<'a> {
    names: Names,
    /// The symbols in scope, in order.
    scope: Vec<(&'a str, usize)>,
    /// The symbols in scope with each name, of which the last hides the others.
    meanings: HashMap<&'a str, Vec<usize>>,
    splits: Vec<Split>,
    line: Option<usize>,
    /// The number of lines that the present one is under.
    depth: usize,
    /// The names that the coming bullets give to their cases, the next last.
    cases: Vec<habits::Case<'a>>,
}

/// The names of a theorem whose binders start at the token `first`.
pub(super) fn names(theorem: Tokens, first: usize) -> Names {
    let mut resolver = Resolver::default();
    let mark = |token: &Token| Mark {
        span: token.span,
        kind: token.kind,
        text: token.text.to_owned(),
        sense: Sense::Other,
    };
    resolver.names.marks = theorem.iter().map(mark).collect();
    let (statement, proof) = split(&theorem[first..], ":=");
    resolver.statement(statement);
    resolver.names.proof = theorem.get(first + statement.len()).map(|token| token.span.end);
    match proof {
        [] => {}
        [by, lines @ ..] if by.is("by") => {
            resolver.steps(&layout::outline(layout::lines(lines).take(limits::LINES.most + 1)));
        }
        lines @ [calc, _, ..] if calc.is("calc") => {
            resolver.steps(&layout::outline(layout::lines(lines).take(limits::LINES.most + 1)));
        }
        term => {
            resolver.cite(term);
            let span = span(term);
            resolver.names.steps.push(Step {
                reason: Some(span),
                lacks_by: true,
                ..Step::at(span)
            });
        }
    }
    resolver.names
}

/// The tokens before the first with this text, and those after it.
fn split<'t, 'a>(tokens: Tokens<'t, 'a>, text: &str) -> (Tokens<'t, 'a>, Tokens<'t, 'a>) {
    match tokens.iter().position(|token| token.is(text)) {
        Some(place) => (&tokens[..place], &tokens[place + 1..]),
        None => (tokens, &[]),
    }
}

/// Tokens on one line, cut short if they are very many.
fn written(tokens: Tokens) -> String {
    const MOST: usize = 200;
    let spaced =
        |token: &Token<'_>| format!("{}{}", if token.spaced { " " } else { "" }, token.text);
    let text: String = tokens.iter().take(MOST).map(spaced).collect();
    format!("{}{}", text.trim_start(), if tokens.len() > MOST { " …" } else { "" })
}

/// The names of the binder that these tokens start with, and the tokens after its colon.
fn binder<'t, 'a>(tokens: Tokens<'t, 'a>) -> Option<(Tokens<'t, 'a>, Tokens<'t, 'a>)> {
    let inside = tokens.split_first().filter(|(open, _)| open.is_one_of(&["(", "{"]))?.1;
    let count = inside.iter().take_while(|token| token.kind == TokenKind::Name).count();
    (count > 0 && inside.get(count)?.is(":")).then(|| (&inside[..count], &inside[count + 1..]))
}

/// The number of tokens in a binder's type. One that is not closed ends at the next binder.
fn type_length(tokens: Tokens) -> usize {
    let mut depth = 0;
    let ends = |&place: &usize| {
        let is_ascription =
            |rest: Tokens| rest.first().is_some_and(|t| t.is_one_of(&["ℝ", "Real"]));
        match tokens[place].text {
            "(" | "{" => depth += 1,
            ")" | "}" => depth -= 1,
            _ => {}
        }
        depth < 0 || binder(&tokens[place..]).is_some_and(|(_, rest)| !is_ascription(rest))
    };
    (0..tokens.len()).find(ends).unwrap_or(tokens.len())
}

impl<'a> Resolver<'a> {
    fn statement(&mut self, mut tokens: Tokens<'_, 'a>) {
        while let Some((names, rest)) = binder(tokens) {
            let (of_type, after) = rest.split_at(type_length(rest));
            let closed = after.first().is_some_and(|token| token.is_one_of(&[")", "}"]));
            let (whole, after) = tokens.split_at(tokens.len() - after.len() + usize::from(closed));
            let kind = match of_type.first().map(|token| token.text) {
                Some("Point" | "Point3") => Kind::Point,
                Some("ℝ" | "Real") => Kind::Number,
                Some("Vec" | "Line" | "Plane" | "Circle") => Kind::Value,
                _ => Kind::Fact,
            };
            self.term(of_type);
            names.iter().for_each(|name| self.introduce(name, kind, span(whole), of_type));
            tokens = after;
        }
        let outside = self.scope.len();
        let binds = |pair: &[Token]| pair[0].is_one_of(&["∃", "exists", "least", "greatest"]);
        let (before, bound) =
            tokens.split_at(tokens.windows(2).position(binds).unwrap_or(tokens.len()));
        self.term(before);
        if let [quantifier, point, body @ ..] = bound {
            self.introduce(point, Kind::Point, quantifier.span.to(point.span), &[]);
            self.term(body);
            self.leave(outside, span(bound).end + 1);
        }
    }

    /// Reads the lines of one proof.
    fn steps(&mut self, nodes: &[Node<'_, 'a>]) {
        nodes.iter().for_each(|node| self.step(node, false));
    }

    /// Reads the lines under a line. What they name ends with them.
    fn body(&mut self, Node { line, body }: &Node<'_, 'a>) {
        let outside = self.scope.len();
        let case = line[0].is_dot.then(|| self.cases.pop()).flatten();
        let outer = (std::mem::take(&mut self.splits), std::mem::take(&mut self.cases), self.line);
        case.into_iter().for_each(|case| self.enter(case, line[0].span));
        self.depth += 1;
        body.iter().for_each(|node| self.step(node, line[0].is("calc")));
        self.depth -= 1;
        let last = self.names.steps.last().map_or(0, |step| step.span.end);
        self.leave(outside, last + 1);
        (self.splits, self.cases, self.line) = outer;
    }

    fn step(&mut self, node: &Node<'_, 'a>, is_link: bool) {
        let (line, place) = (node.line, self.names.steps.len());
        let (head, rest, whole) = (&line[0], &line[1..], span(line));
        self.line = Some(place);
        self.names.steps.push(Step { is_nested: self.depth > 0, ..Step::at(whole) });
        match (head.text, rest) {
            _ if is_link || head.is_one_of(&["have", "obtain"]) => {
                let (stated, reason) = split(if is_link { line } else { rest }, ":=");
                let (names, claim) = if is_link { (&[][..], stated) } else { split(stated, ":") };
                let lacks_by = reason.first().is_some_and(|token| !token.is("by"));
                let reason = reason.get(usize::from(!lacks_by)..).unwrap_or_default();
                let step = &mut self.names.steps[place];
                (step.lacks_by, step.reason) =
                    (lacks_by, (!reason.is_empty()).then(|| span(reason)));
                self.term(claim);
                self.cite(reason);
                self.body(node);
                let last = self.names.steps.last().map_or(whole, |step| step.span);
                if !is_link {
                    self.pattern(head, names, whole.to(last), claim);
                }
                return;
            }
            ("construct" | "let", [name, rest @ ..]) => {
                let kind = if head.is("let") { Kind::Value } else { Kind::Point };
                self.term(rest);
                self.introduce(name, kind, whole, split(rest, ":=").1);
            }
            ("cases", _) => {
                self.cite(rest);
                self.split(head, true);
            }
            ("|", [arm, name @ ..]) if layout::opens_block(line) => {
                self.arm(head, true, arm.is("inr"));
                self.fact(head, split(name, "=>").0, whole, &[]);
            }
            ("by_contra", [bang, name @ ..]) if bang.is("¬") => self.fact(head, name, whole, &[]),
            ("by_contra", name) => self.fact(head, name, whole, &[]),
            ("bound", names) => {
                self.arm(head, false, false);
                for (name, kind) in names.iter().zip([Kind::Point, Kind::Fact]) {
                    self.introduce(name, kind, whole, &[]);
                }
            }
            ("attained", point) => {
                self.arm(head, false, true);
                self.term(point);
            }
            _ if head.is_one_of(layout::TACTICS) || layout::is_algebra(head) => {
                self.names.steps[place].reason = Some(whole);
                self.cite(line);
            }
            _ => self.habit(line),
        }
        self.body(node);
    }

    fn split(&mut self, head: &Token, is_cases: bool) {
        let outside = self.scope.len();
        self.splits.push(Split { is_cases, indent: head.indent, seen: [false; 2], outside });
    }

    /// Enters an arm of the innermost split that lacks it. The names of the arm before it end.
    fn arm(&mut self, head: &Token, is_cases: bool, second: bool) {
        if !is_cases && self.splits.iter().all(|split| split.is_cases) {
            self.split(head, false);
        }
        let awaits = |split: &Split| {
            split.is_cases == is_cases
                && !split.seen[usize::from(second)]
                && (!is_cases || split.indent <= head.indent)
        };
        if let Some(found) = self.splits.iter().rposition(awaits) {
            self.splits.truncate(found + 1);
            self.splits[found].seen[usize::from(second)] = true;
            self.leave(self.splits[found].outside, head.span.start);
        }
    }

    /// Ends the scope of all but the first symbols at this byte.
    fn leave(&mut self, kept: usize, end: usize) {
        for (name, symbol) in self.scope.drain(kept..) {
            self.names.symbols[symbol].scope.end = end;
            self.meanings.entry(name).or_default().pop();
        }
    }

    /// Introduces a fact, which is `this` if it has no name.
    fn fact(&mut self, head: &Token, name: Tokens<'_, 'a>, declaration: Span, claim: Tokens) {
        match name.first() {
            Some(name) => self.introduce(name, Kind::Fact, declaration, claim),
            None => self.add("this", head.span, Kind::Fact, declaration, claim),
        }
    }

    fn introduce(&mut self, name: &Token<'a>, kind: Kind, declaration: Span, detail: Tokens) {
        if name.kind == TokenKind::Name {
            self.mark(name).sense = Sense::Symbol(self.names.symbols.len());
            self.add(name.text, name.span, kind, declaration, detail);
        }
    }

    fn add(&mut self, name: &'a str, span: Span, kind: Kind, declaration: Span, detail: Tokens) {
        let symbol = self.names.symbols.len();
        self.scope.push((name, symbol));
        self.meanings.entry(name).or_default().push(symbol);
        let (name, detail, line) = (name.to_owned(), written(detail), self.line);
        let scope = declaration.end..usize::MAX;
        self.names.symbols.push(Symbol { name, kind, span, declaration, detail, line, scope });
    }

    fn mark(&mut self, token: &Token) -> &mut Mark {
        let place = self.names.marks.partition_point(|mark| mark.span.end < token.span.end);
        &mut self.names.marks[place]
    }

    fn meaning(&self, name: &str, is_fact: bool) -> Option<usize> {
        let symbol = *self.meanings.get(name)?.last()?;
        (is_fact == (self.names.symbols[symbol].kind == Kind::Fact)).then_some(symbol)
    }

    /// A term has no facts, so a fact may be named like a word.
    fn term(&mut self, tokens: Tokens) {
        for token in tokens.iter().filter(|token| token.span.start < token.span.end) {
            let owner = token.text.split('.').next().unwrap_or_default();
            let symbol = self.meaning(owner, false);
            let mark = self.mark(token);
            mark.sense = symbol.map_or(Sense::Word, Sense::Symbol);
            if symbol.is_some() {
                (mark.span.end, mark.text) = (token.span.start + owner.len(), owner.to_owned());
            }
        }
    }

    /// A list after `geo` has facts and theorems. Other reasons may have points and numbers too, and
    /// names from Mathlib.
    fn cite(&mut self, tokens: Tokens) {
        let is_name = |token: &&Token| {
            token.kind == TokenKind::Name && !token.is_one_of(&["geo", "exact", "sorry", "with"])
        };
        let is_plain = tokens.len() <= 2 && !tokens.first().is_some_and(layout::is_algebra);
        let cites = is_plain || tokens.iter().any(|token| token.is("geo"));
        for token in tokens.iter().filter(is_name) {
            let owner = token.text.split('.').next().unwrap_or_default();
            let named = [token.text, owner]
                .into_iter()
                .find_map(|name| Some((name, *self.meanings.get(name)?.last()?)));
            let mark = self.mark(token);
            match named {
                Some((name, symbol)) => {
                    mark.sense = Sense::Symbol(symbol);
                    (mark.span.end, mark.text) = (token.span.start + name.len(), name.to_owned());
                }
                None if cites => mark.sense = Sense::Cited,
                None => {}
            }
        }
    }
}
