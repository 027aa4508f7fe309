//! The patterns that name the parts of a fact, such as `⟨a, b⟩ | c`.

use super::cursor::Cursor;
use crate::diagnostic::Diagnostic;
use crate::syntax::limits;
use crate::syntax::tree::{Name, Pattern};

type Parsed<'a> = Result<Pattern<'a>, Diagnostic>;

pub fn pattern<'a>(cursor: &mut Cursor<'_, 'a>) -> Parsed<'a> {
    Parser { cursor, parts: 0 }.alternatives()
}

struct Parser<'c, 't, 'a> {
    cursor: &'c mut Cursor<'t, 'a>,
    /// The names and brackets so far.
    parts: usize,
}

impl<'a> Parser<'_, '_, 'a> {
    fn alternatives(&mut self) -> Parsed<'a> {
        let first = self.part()?;
        match self.cursor.eat("|") {
            true => Ok(Pattern::Either(Box::new([first, self.alternatives()?]))),
            false => Ok(first),
        }
    }

    fn members(&mut self) -> Parsed<'a> {
        let first = self.alternatives()?;
        match self.cursor.eat(",") {
            true => Ok(Pattern::Both(Box::new([first, self.members()?]))),
            false => Ok(first),
        }
    }

    fn part(&mut self) -> Parsed<'a> {
        self.parts += 1;
        limits::PARTS.check(self.parts, self.cursor.previous())?;
        let Some(opening) = self.cursor.peek().filter(|token| token.is_one_of(&["⟨", "(", "-"]))
        else {
            return self.cursor.name("a name").map(Pattern::Name);
        };
        self.cursor.advance();
        let (inside, closing) = match opening.text {
            "⟨" => (self.members()?, "⟩"),
            "(" => (self.alternatives()?, ")"),
            _ => return Ok(Pattern::Name(Name { text: "_", span: opening.span })),
        };
        self.cursor.close(opening, closing).map(|()| inside)
    }
}
