//! Proof lines.

use super::cursor::{Cursor, quoted};
use super::pattern::pattern;
use super::reason::{self, proof_term, tactic};
use super::term::{argument, term};
use crate::diagnostic::Diagnostic;
use crate::syntax::layout::{self, Node, OTHER_COMMANDS, SECTIONING, STEPS, TACTICS};
use crate::syntax::lexer::{DECLARATIONS, Token, TokenKind};
use crate::syntax::tree::{Member, Name, Opening, Pattern, Proof, Reason, Step, StepKind, Turn};
use crate::syntax::{limits, vocabulary};

/// Reads a proof. A line past the limit is the last that is read.
pub fn steps<'a>(tokens: &[Token<'a>]) -> Vec<Step<'a>> {
    let mut lines = layout::lines(tokens);
    let nodes = layout::outline(lines.by_ref().take(limits::LINES.most));
    let mut steps = Vec::from_iter(nodes.iter().map(|node| read(node, false, 0)));
    if let Some(line) = lines.next() {
        let span = line[0].span.to(line[line.len() - 1].span);
        let refusal = limits::LINES.check(usize::MAX, span).err();
        steps.extend(refusal.map(|fault| Step::lone(Err(fault), span)));
    }
    steps
}

/// Reads a line and those under it. `depth` is the number of lines that it is under.
fn read<'a>(Node { line, body }: &Node<'_, 'a>, is_link: bool, depth: usize) -> Step<'a> {
    let (head, cursor) = (&line[0], &mut Cursor::new(line));
    let span = head.span.to(line[line.len() - 1].span);
    let kind = limits::NESTING.check(depth, span).and_then(|()| {
        let kind = if is_link { link(cursor)? } else { step(head, cursor)? };
        cursor.finish("line")?;
        if body.is_empty() && layout::ends_in_proof(line) {
            return Err(cursor.expected(if head.is("calc") { "a step" } else { "a tactic" }));
        }
        Ok(kind)
    });
    let body = body.iter().map(|node| read(node, head.is("calc"), depth + 1)).collect();
    Step { name: introduced_name(line), kind, span, indent: head.indent, body }
}

fn introduced_name<'a>(line: &[Token<'a>]) -> Option<Name<'a>> {
    match line {
        [have, sign, ..] if have.is("have") && sign.is_one_of(&[":", ":="]) => {
            Some(anonymous(have))
        }
        [head, rest @ ..] if head.is_one_of(&["have", "construct", "let", "set"]) => {
            Cursor::new(rest).name("a name").ok()
        }
        _ => None,
    }
}

/// The name of the fact that a line gives without naming it.
fn anonymous(head: &Token) -> Name<'static> {
    Name { text: "this", span: head.span }
}

fn step<'a>(head: &Token, cursor: &mut Cursor<'_, 'a>) -> Result<StepKind<'a>, Diagnostic> {
    let written_as = |form: &'static str| {
        move |fault: Diagnostic| fault.hint(format!("write it as in `{form}`"))
    };
    if layout::opens_block(cursor.rest()) {
        return opening(head, cursor).map(StepKind::Open);
    }
    if head.is_one_of(TACTICS) || layout::is_algebra(head) {
        let is_final = reason::is_final(cursor.rest());
        return Ok(match tactic(cursor)? {
            Reason::Routine(names) if !is_final => StepKind::Rewrite(names),
            reason => StepKind::Close(reason),
        });
    }
    if !head.is_one_of(STEPS) && !layout::is_habit(head) {
        return Err(unknown_line(head, cursor));
    }
    cursor.advance();
    match head.text {
        "have" | "obtain" => have(head, cursor),
        "construct" => construct(cursor),
        "connect" => connect(cursor).map_err(written_as("connect A B")),
        "let" => naming(head, cursor).map_err(written_as("let a := dist A B")),
        "set" => naming(head, cursor).map_err(written_as("set a := dist A B with ha")),
        "rcases" => rcases(cursor).map_err(written_as("rcases h with a | b")),
        "cases'" => two_cases(cursor).map_err(written_as("cases' h with a b")),
        "by_cases" => by_cases(head, cursor).map_err(written_as("by_cases h : x = 0")),
        "intro" | "rintro" if cursor.peek().is_none() => {
            Ok(StepKind::Intro(vec![Pattern::Name(anonymous(head))]))
        }
        "intro" | "rintro" => {
            let patterns = std::iter::from_fn(|| cursor.peek().map(|_| pattern(cursor)));
            patterns.collect::<Result<_, _>>().map(StepKind::Intro)
        }
        "constructor" => {
            let hole = Member { reason: None, term: None, span: head.span };
            Ok(StepKind::Close(Reason::Tuple(vec![hole; 2])))
        }
        "refine" => proof_term(cursor).map(StepKind::Close),
        "left" | "right" => Ok(StepKind::Turn(Turn::Side(head.is("right")))),
        "exfalso" => Ok(StepKind::Turn(Turn::Exfalso)),
        "show" | "change" => show(cursor),
        "all_goals" | "<;>" => reason::for_each_goal(cursor).map(StepKind::Each),
        "calc" => Ok(StepKind::Calc),
        _ => Ok(StepKind::Bullet),
    }
}

fn have<'a>(head: &Token, cursor: &mut Cursor<'_, 'a>) -> Result<StepKind<'a>, Diagnostic> {
    let shape = |fault: Diagnostic| fault.hint("write it as in `have h : dist A B = 3 := by geo`");
    let names = match cursor.at(":") || cursor.at(":=") {
        true => Pattern::Name(anonymous(head)),
        false => pattern(cursor).map_err(shape)?,
    };
    if cursor.eat(":=") {
        let unstated = Diagnostic::new(cursor.previous(), "expected `:` and the claim before this");
        let source = term(cursor).ok().filter(|_| cursor.peek().is_none());
        return Ok(StepKind::Take(names, source.ok_or_else(|| shape(unstated))?));
    }
    cursor.expect(":").map_err(shape)?;
    let claim = term(cursor)?;
    cursor.expect(":=").map_err(shape)?;
    Ok(StepKind::Have(names, claim, proof(cursor)?))
}

/// Reads what follows `:=`. The layout has ended the line there if its proof is the lines under it.
fn proof<'a>(cursor: &mut Cursor<'_, 'a>) -> Result<Proof<'a>, Diagnostic> {
    let has_by = cursor.eat("by");
    match cursor.peek() {
        None => Ok(Proof::Lines),
        Some(_) if has_by => tactic(cursor).map(Proof::Step),
        Some(_) => proof_term(cursor).map(Proof::Step),
    }
}

fn link<'a>(cursor: &mut Cursor<'_, 'a>) -> Result<StepKind<'a>, Diagnostic> {
    let claim = term(cursor)?;
    Ok(StepKind::Link(claim, cursor.eat(":=").then(|| proof(cursor)).transpose()?))
}

fn show<'a>(cursor: &mut Cursor<'_, 'a>) -> Result<StepKind<'a>, Diagnostic> {
    let claim = term(cursor)?;
    let has_proof = cursor.at("by") || cursor.eat("from") || cursor.eat(":=");
    Ok(StepKind::Turn(Turn::Show(claim, has_proof.then(|| proof(cursor)).transpose()?)))
}

fn rcases<'a>(cursor: &mut Cursor<'_, 'a>) -> Result<StepKind<'a>, Diagnostic> {
    let source = term(cursor)?;
    cursor.expect("with")?;
    Ok(StepKind::Take(pattern(cursor)?, source))
}

fn two_cases<'a>(cursor: &mut Cursor<'_, 'a>) -> Result<StepKind<'a>, Diagnostic> {
    let source = term(cursor)?;
    cursor.expect("with")?;
    let names = [cursor.name("a name")?, cursor.name("a second name")?];
    Ok(StepKind::Take(Pattern::Either(Box::new(names.map(Pattern::Name))), source))
}

fn by_cases<'a>(head: &Token, cursor: &mut Cursor<'_, 'a>) -> Result<StepKind<'a>, Diagnostic> {
    let mut name = Name { text: "h", span: head.span };
    if matches!(cursor.rest(), [_, colon, ..] if colon.is(":")) {
        name = cursor.name("a name")?;
        cursor.advance();
    }
    Ok(StepKind::ByCases(name, term(cursor)?))
}

fn construct<'a>(cursor: &mut Cursor<'_, 'a>) -> Result<StepKind<'a>, Diagnostic> {
    let shape = |fault: Diagnostic| fault.hint("write it as in `construct M := midpoint A B`");
    let name = cursor.name("a name for the point").map_err(shape)?;
    cursor.expect(":=").map_err(shape)?;
    Ok(StepKind::Construct(name, term(cursor)?))
}

fn naming<'a>(head: &Token, cursor: &mut Cursor<'_, 'a>) -> Result<StepKind<'a>, Diagnostic> {
    let name = cursor.name("a name")?;
    if cursor.eat(":") && !vocabulary::TYPES.iter().any(|name| cursor.eat(name)) {
        return Err(cursor.expected("a type"));
    }
    cursor.expect(":=")?;
    let value = term(cursor)?;
    let equation = (head.is("set") && cursor.eat("with")).then(|| cursor.name("a name"));
    Ok(StepKind::Let(name, value, equation.transpose()?))
}

fn opening<'a>(head: &Token, cursor: &mut Cursor<'_, 'a>) -> Result<Opening<'a>, Diagnostic> {
    cursor.advance();
    // Mathlib's `by_contra!` is the same here, and its `!` is read as `¬`.
    if head.is("by_contra") {
        cursor.eat("¬");
    }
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

fn unknown_line(head: &Token, cursor: &Cursor) -> Diagnostic {
    let fault = match head.kind {
        TokenKind::OpenComment => return cursor.expected("a proof line"),
        TokenKind::Name if head.is("_") => {
            return Diagnostic::new(head.span, "no `calc` awaits this step");
        }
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
    let words = [STEPS, TACTICS, layout::OPENINGS, layout::STRUCTURING, layout::FINISHING];
    match vocabulary::closest(head.text, &words.concat()) {
        Some(keyword) => fault.hint(format!("did you mean `{keyword}`?")),
        None => fault.hint("a line is `construct`, `connect`, `have`, `geo`, `exact` or `sorry`"),
    }
}
