//! Proof lines.

use super::cursor::{Cursor, is_free_name, quoted};
use super::term::{argument, term};
use crate::diagnostic::Diagnostic;
use crate::syntax::layout::{self, OTHER_COMMANDS, SECTIONING, STEPS, TACTICS};
use crate::syntax::lexer::{DECLARATIONS, Token, TokenKind};
use crate::syntax::tree::{Name, Opening, Reason, Step, StepKind};
use crate::syntax::{limits, vocabulary};

/// Reads a proof. A line past the limit is the last that is read.
pub fn steps<'a>(tokens: &[Token<'a>]) -> Vec<Step<'a>> {
    let lines = layout::lines(tokens).take(limits::LINES.most + 1).enumerate();
    lines
        .map(|(index, line)| {
            let span = line[0].span.to(line[line.len() - 1].span);
            let kind = limits::LINES.check(index + 1, span).and_then(|()| step(line));
            Step { name: introduced_name(line), kind, span, indent: line[0].indent }
        })
        .collect()
}

fn introduced_name<'a>(line: &[Token<'a>]) -> Option<Name<'a>> {
    match line {
        [have, colon, ..] if have.is("have") && colon.is(":") => Some(anonymous(have)),
        [head, rest @ ..] if head.is_one_of(&["have", "construct", "let"]) => {
            Cursor::new(rest).name("a name").ok()
        }
        _ => None,
    }
}

/// The name of the fact that a `have` gives without naming it.
fn anonymous(have: &Token) -> Name<'static> {
    Name { text: "this", span: have.span }
}

fn step<'a>(line: &[Token<'a>]) -> Result<StepKind<'a>, Diagnostic> {
    let head = &line[0];
    let cursor = &mut Cursor::new(line);
    let kind = if cursor.eat("have") {
        have(head, cursor)?
    } else if cursor.eat("construct") {
        construct(cursor)?
    } else if cursor.eat("connect") {
        return connect(cursor).map_err(|fault| fault.hint("write it as in `connect A B`"));
    } else if head.is_one_of(TACTICS) {
        StepKind::Close(tactic(cursor)?)
    } else if cursor.eat("let") {
        naming(cursor).map_err(|fault| fault.hint("write it as in `let a := dist A B`"))?
    } else if layout::opens_block(line) {
        StepKind::Open(opening(head, cursor)?)
    } else {
        return Err(unknown_line(head, cursor));
    };
    cursor.finish("line")?;
    Ok(kind)
}

fn have<'a>(head: &Token, cursor: &mut Cursor<'_, 'a>) -> Result<StepKind<'a>, Diagnostic> {
    let shape = |fault: Diagnostic| fault.hint("write it as in `have h : dist A B = 3 := by geo`");
    let name =
        if cursor.at(":") { anonymous(head) } else { cursor.name("a name").map_err(shape)? };
    cursor.expect(":").map_err(shape)?;
    let claim = term(cursor)?;
    cursor.expect(":=").map_err(shape)?;
    let reason = if cursor.eat("by") { tactic(cursor)? } else { proof_term(cursor)? };
    Ok(StepKind::Have(name, claim, reason))
}

fn construct<'a>(cursor: &mut Cursor<'_, 'a>) -> Result<StepKind<'a>, Diagnostic> {
    let shape = |fault: Diagnostic| fault.hint("write it as in `construct M := midpoint A B`");
    let name = cursor.name("a name for the point").map_err(shape)?;
    cursor.expect(":=").map_err(shape)?;
    Ok(StepKind::Construct(name, term(cursor)?))
}

fn naming<'a>(cursor: &mut Cursor<'_, 'a>) -> Result<StepKind<'a>, Diagnostic> {
    let name = cursor.name("a name")?;
    if cursor.eat(":") && !vocabulary::TYPES.iter().any(|name| cursor.eat(name)) {
        return Err(cursor.expected("a type"));
    }
    cursor.expect(":=")?;
    Ok(StepKind::Let(name, term(cursor)?))
}

fn opening<'a>(head: &Token, cursor: &mut Cursor<'_, 'a>) -> Result<Opening<'a>, Diagnostic> {
    cursor.advance();
    let fact = "the name of a fact";
    let (opening, end) = match head.text {
        "cases" => (Opening::Cases(cursor.name(fact)?), "with"),
        "bound" => (Opening::Bound(cursor.name("a name for the point")?, cursor.name(fact)?), "=>"),
        "attained" => (Opening::Attained(term(cursor)?), "=>"),
        "use" => return Ok(Opening::Use(term(cursor)?)),
        "by_contra" if cursor.peek().is_none() => return Ok(Opening::ByContra(anonymous(head))),
        "by_contra" => return Ok(Opening::ByContra(cursor.name(fact)?)),
        _ => {
            (Opening::Case(cursor.name("`inl` or `inr`")?.text == "inr", cursor.name(fact)?), "=>")
        }
    };
    cursor.expect(end).map(|()| opening)
}

fn connect<'a>(cursor: &mut Cursor<'_, 'a>) -> Result<StepKind<'a>, Diagnostic> {
    let (from, to) = (argument(cursor)?, argument(cursor)?);
    cursor.finish("line")?;
    Ok(StepKind::Connect(from, to))
}

/// Reads what may follow `:=` without a `by`: a fact's name, or `sorry`.
pub fn proof_term<'a>(cursor: &mut Cursor<'_, 'a>) -> Result<Reason<'a>, Diagnostic> {
    if cursor.eat("sorry") {
        return Ok(Reason::Sorry);
    }
    let fact = cursor.name("`by` or the name of a fact");
    fact.map(Reason::Exact).map_err(|fault| fault.hint("write `:= by geo`"))
}

fn tactic<'a>(cursor: &mut Cursor<'_, 'a>) -> Result<Reason<'a>, Diagnostic> {
    if cursor.eat("geo") {
        if let Some(next) = cursor.peek().filter(|next| is_free_name(next)) {
            let hint = format!("cite names in brackets, as in `geo [{}]`", next.text);
            return Err(cursor.expected("the end of the line").hint(hint));
        }
        return citations(cursor).map(Reason::Geo);
    }
    if cursor.eat("exact") {
        return cursor.name("the name of a fact").map(Reason::Exact);
    }
    if cursor.eat("sorry") {
        return Ok(Reason::Sorry);
    }
    if let Some(token) = cursor.peek()
        && (token.is_one_of(STEPS) || token.is_one_of(layout::OPENINGS))
    {
        return Err(Diagnostic::new(token.span, "a claim cannot have a proof of several lines")
            .hint("move these lines before the claim"));
    }
    Err(cursor.expected("`geo`, `exact` or `sorry`"))
}

fn citations<'a>(cursor: &mut Cursor<'_, 'a>) -> Result<Option<Vec<Name<'a>>>, Diagnostic> {
    let Some(opening) = cursor.peek().filter(|token| token.is("[")) else { return Ok(None) };
    cursor.advance();
    let mut names = Vec::new();
    while cursor.peek().is_some_and(|token| !token.is("]")) {
        names.push(cursor.name("the name of a fact or a theorem")?);
        limits::CITATIONS.check(names.len(), cursor.previous())?;
        if !cursor.eat(",") {
            break;
        }
    }
    cursor.close(opening, "]")?;
    Ok(Some(names))
}

fn unknown_line(head: &Token, cursor: &Cursor) -> Diagnostic {
    let fault = match head.kind {
        TokenKind::OpenComment => return cursor.expected("a proof line"),
        TokenKind::Name => {
            let commands = [DECLARATIONS, SECTIONING, OTHER_COMMANDS];
            let problem = match commands.iter().any(|commands| head.is_one_of(commands)) {
                true => "cannot be used inside a proof",
                false => "is not a proof line",
            };
            Diagnostic::new(head.span, format!("{} {problem}", quoted(head)))
        }
        _ => cursor.expected("a proof line"),
    };
    if head.is_one_of(&["rcases", "by_cases", "obtain"]) {
        return fault.hint("prove a claim with `∨`, and split it with `cases h with`");
    }
    match vocabulary::closest(head.text, &[STEPS, TACTICS, layout::OPENINGS].concat()) {
        Some(keyword) => fault.hint(format!("did you mean `{keyword}`?")),
        None => fault.hint("a line is `construct`, `connect`, `have`, `geo`, `exact` or `sorry`"),
    }
}
