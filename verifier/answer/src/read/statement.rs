//! Reads the values and choice letters in sentences. Every token must be accounted for.

use super::equations::label;
use super::formula::formula;
use super::token::{Kind, Role, Token, is_free_number, outermost};
use super::{Fault, MOST_VALUES, Parsed};
use crate::error::Unreadable;
use crate::item::{Item, Value};
use crate::label::Label;
use crate::list::{Joint, List, same_label};
use crate::number::{Term, Work};

/// All that a text states.
#[derive(Clone, Debug, Default)]
pub(super) struct Statement {
    pub letters: Vec<char>,
    pub list: List,
}

enum Piece {
    Letter(char),
    Values(List),
}

pub(super) fn statement(tokens: &[Token], work: &mut Work) -> Parsed<Statement> {
    let mut reader = Reader::default();
    let boxed = tokens.iter().any(|token| token.boxed);
    let (mut rest, mut links) = (tokens, Vec::new());
    while let [first, after @ ..] = rest {
        if first.is_separator() {
            links.push(first);
            rest = after;
            continue;
        }
        let linked = |roles: &[Role]| links.iter().any(|link| link.has(roles));
        let padding = padding(rest);
        let announces = rest[..padding].iter().any(|token| token.has(&[Role::Marker]));
        let follows_box = boxed && linked(&[Role::Stop]) && !announces;
        if rest.get(padding).is_none_or(Token::is_separator) {
            rest = &rest[padding..];
        } else if let Some(length) = remark(&rest[padding..], follows_box, &reader) {
            rest = &rest[padding + length..];
        } else {
            let (piece, length) = piece(&rest[padding..], work)?;
            reader.add(piece, linked, work)?;
            rest = &rest[padding + length..];
            links.clear();
        }
    }
    if links.iter().any(|link| link.has(&[Role::Or])) {
        return Err(Unreadable::Hedge.into());
    }
    // Bare values on lines of their own fill the blanks of a question.
    let fills_blanks = tokens.iter().any(|token| token.text == "\n")
        && reader.list.joint == Joint::Plain
        && reader.list.items.len() > 1
        && reader.list.items.iter().all(|item| item.label.is_none());
    reader.finish(fills_blanks || tokens.iter().any(|token| token.has(&[Role::Respectively])), work)
}

pub(super) fn padding(tokens: &[Token]) -> usize {
    tokens.iter().take_while(|token| token.is_padding() || token.is(':')).count()
}

/// The length of a reason that follows a value, or of a sentence of plain words after a box.
fn remark(tokens: &[Token], follows_box: bool, reader: &Reader) -> Option<usize> {
    use Role::*;
    let length = tokens.iter().position(|token| token.has(&[Stop])).unwrap_or(tokens.len());
    let sentence = &tokens[..length];
    let answers = |token: &Token| {
        token.boxed
            || matches!(token.kind, Kind::Choice(_))
            || token.has(&[Or, Negation, Marker, Choose, Therefore])
    };
    let has_value = !reader.list.items.is_empty();
    let allowed = if tokens[0].has(&[Because]) {
        let bare_number = matches!(sentence, [_, only] if only.kind == Kind::Number);
        (has_value || !reader.letters.is_empty()) && !bare_number
    } else {
        has_value && follows_box && sentence.iter().all(Token::is_prose)
    };
    (allowed && !sentence.iter().any(answers)).then_some(length)
}

/// Reads one letter or formula, with the words that lead to it, and gives their length.
fn piece(tokens: &[Token], work: &mut Work) -> Parsed<(Piece, usize)> {
    use Role::*;
    // "The length of AB is 5": the subject ends at a copula, and states no value itself.
    let mut has_word = false;
    for (place, token) in tokens.iter().enumerate() {
        work.spend(10)?;
        let before = &tokens[..place];
        let ends_subject = token.has(&[Copula])
            || (token.is(':') && is_heading(before, &tokens[place + 1..]))
            || (token.is_any("=≈") && before.last().is_some_and(Token::is_prose));
        if ends_subject {
            let mut start = place + usize::from(!token.is_relation());
            start += tokens[start..].iter().take_while(|t| t.is(':') || t.has(&[Stop])).count();
            start += padding(&tokens[start..]);
            match value(&tokens[start..], work) {
                Ok((mut piece, length)) => {
                    if let Piece::Values(list) = &mut piece {
                        let subject = subject(before, work);
                        list.items
                            .iter_mut()
                            .for_each(|i| i.label = i.label.take().or(subject.clone()));
                    }
                    return Ok((piece, start + length));
                }
                Err(Fault::Syntax) => {}
                Err(fault) => return Err(fault),
            }
        }
        has_word |= token.kind == Kind::Word;
        if is_free_number(tokens, place)
            || token.is_relation()
            || matches!(token.kind, Kind::Choice(_) | Kind::Unknown)
            || token.has(&[Stop, Semicolon, Or, Therefore, Because, Negation])
            || (token.has(&[Comma]) && !has_word)
        {
            break;
        }
    }
    value(tokens, work)
}

/// Whether a colon ends a heading, as in `Area: 5`, `AB: 5` and `l: y = x`, and is no ratio.
fn is_heading(before: &[Token], after: &[Token]) -> bool {
    let (Some(last), Some(next)) = (before.last(), after.first()) else { return false };
    let names_segment = last.kind == Kind::Name && next.spaced && next.kind != Kind::Name;
    let names_line =
        last.text.starts_with('l') && after.iter().any(|token| matches!(&*token.text, "x" | "y"));
    last.is_prose() || names_line || names_segment
}

/// The one name in a subject, as a label.
fn subject(tokens: &[Token], work: &mut Work) -> Option<Label> {
    let mut names = tokens.split(Token::is_prose).filter(|run| run.iter().any(Token::is_name));
    let (name, None) = (names.next()?, names.next()) else { return None };
    Some(Label { from_prose: name.len() < tokens.len(), ..label(name, work)? })
}

/// Reads a letter or a formula, up to the next separator.
fn value(tokens: &[Token], work: &mut Work) -> Parsed<(Piece, usize)> {
    let is_word = |token: &&Token| token.kind == Kind::Word || token.is_padding();
    let start = tokens.iter().take_while(is_word).count();
    let rest = &tokens[start..];
    if let Some(Kind::Choice(letter)) = rest.first().map(|token| token.kind) {
        return Ok((Piece::Letter(letter), start + 1));
    }
    let ends =
        |&place: &usize| rest[place].is_prose() || matches!(rest[place].kind, Kind::Choice(_));
    let length = outermost(rest).find(ends).unwrap_or(rest.len());
    let end = length + rest[length..].iter().take_while(|token| token.is_padding()).count();
    let finished = rest.get(end).is_none_or(|next| {
        next.is_separator() || next.has(&[Role::Because]) || matches!(next.kind, Kind::Choice(_))
    });
    if !finished {
        return Err(Fault::Syntax);
    }
    let list = formula(&rest[..length], work)?;
    // An unknown word may change a bare number, as "twice" does, but not "the line y = 2x".
    let bare = |item: &Item| item.label.is_none() && item.as_scalar().is_some();
    if start > 0 && list.items.iter().any(bare) {
        return Err(Fault::Syntax);
    }
    Ok((Piece::Values(list), start + end))
}

/// Collects the pieces of a statement.
#[derive(Default)]
struct Reader {
    letters: Vec<char>,
    list: List,
    /// The places of the items that follow an "or".
    alternatives: Vec<usize>,
    last_was_letter: bool,
}

impl Reader {
    fn add(
        &mut self,
        piece: Piece,
        linked: impl Fn(&[Role]) -> bool,
        work: &mut Work,
    ) -> Parsed<()> {
        let either = linked(&[Role::Or]);
        let is_letter = matches!(piece, Piece::Letter(_));
        if either && (is_letter || self.last_was_letter || self.list.items.is_empty()) {
            return Err(Unreadable::Hedge.into());
        }
        self.last_was_letter = is_letter;
        let values = match piece {
            Piece::Letter(letter) => {
                self.letters.push(letter);
                return Ok(());
            }
            Piece::Values(values) => values,
        };
        let several = values.items.len() > 1;
        if several && values.joint == Joint::Solutions {
            self.list.joint = Joint::Solutions;
        } else if linked(&[Role::Semicolon]) && self.list.joint == Joint::Plain {
            self.list.joint = Joint::Parts;
        } else if values.joint == Joint::Selection && self.list.joint == Joint::Plain {
            self.list.joint = Joint::Selection;
        }
        if linked(&[Role::Semicolon]) && !self.list.items.is_empty() {
            self.list.breaks.push(self.list.items.len());
        }
        // After a bare comma or "and", an equal value is a second value: the sides 5, 5, 6.
        let may_restate =
            linked(&[Role::Or, Role::Stop, Role::Therefore]) && !linked(&[Role::Semicolon]);
        for item in values.items {
            let about = item.as_scalar().is_some_and(|scalar| scalar.about);
            if (may_restate || about) && self.restate(&item, !either, work)? {
                continue;
            }
            if either {
                self.alternatives.push(self.list.items.len());
            }
            self.list.items.push(item);
        }
        if self.list.items.len() > MOST_VALUES {
            Err(Unreadable::TooComplex.into())
        } else {
            Ok(())
        }
    }

    /// Joins `item` to an earlier one that says the same, if there is one.
    fn restate(&mut self, item: &Item, loosely: bool, work: &mut Work) -> Parsed<bool> {
        // In `x = 1, y = 2 or x = 1, y = 3` the second `x = 1` is needed.
        if self.list.has_named_parts() && !loosely {
            return Ok(false);
        }
        for earlier in &mut self.list.items {
            if let Some(joined) = earlier.restated(item, loosely, work)? {
                *earlier = joined;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn finish(mut self, in_order: bool, work: &mut Work) -> Parsed<Statement> {
        self.letters.sort_unstable();
        self.letters.dedup();
        match (self.letters.len(), self.list.items.len()) {
            (0, 0) => return Err(Fault::Syntax),
            (2.., 1..) => return Err(Unreadable::Hedge.into()),
            _ => {}
        }
        if !self.alternatives.is_empty() {
            match self.tuples() {
                Some(tuples) => self.list = List::new(tuples, Joint::Solutions),
                None => self.list.joint = Joint::Solutions,
            }
        } else if self.list.items.len() > 1 && self.is_one_unknown() {
            let items = std::mem::take(&mut self.list).items;
            self.list.joint = Joint::Solutions;
            for mut item in items {
                item.label = item
                    .label
                    .as_ref()
                    .and_then(Label::stem)
                    .map(|s| Label::new(Term::variable(s)));
                if !self.restate(&item, false, work)? {
                    self.list.items.push(item);
                }
            }
        } else if in_order {
            self.list.joint = Joint::Parts;
        }
        Ok(Statement { letters: self.letters, list: self.list })
    }

    /// The alternatives as tuples, if each names several parts: `x = 1, y = 2 or x = 3, y = 4`.
    fn tuples(&self) -> Option<Vec<Item>> {
        let mut start = 0;
        let ends = self.alternatives.iter().copied().chain([self.list.items.len()]);
        ends.map(|end| {
            let items = self.list.items[std::mem::replace(&mut start, end)..end].to_vec();
            List::new(items, Joint::Plain).tuple()
        })
        .collect()
    }

    /// Whether the items are solutions for one unknown, as `x₁` and `x₂` are. The areas `S₁` and
    /// `S₂` and the radii `r₁` and `r₂` are different things.
    fn is_one_unknown(&self) -> bool {
        let items = &self.list.items;
        let stem = |item: &Item| item.label.as_ref().and_then(Label::stem).map(str::to_owned);
        let numbered = |item: &Item| {
            let name = item.label.as_ref().and_then(Label::name).unwrap_or("");
            let unknown = name.starts_with(['x', 'y', 'z', 't', 'k', 'm', 'n', 'a', 'b']);
            name.ends_with(|c: char| c.is_ascii_digit())
                && (unknown || matches!(item.value, Value::Tuple(_)))
        };
        self.list.joint != Joint::Parts
            && items.iter().all(|item| {
                !matches!(item.value, Value::Region(_))
                    && stem(item).is_some_and(|own| Some(own) == stem(&items[0]))
                    && (numbered(item)
                        || (same_label(item, &items[0])
                            && !item
                                .label
                                .as_ref()
                                .is_some_and(|l| l.from_prose || l.name() != l.stem())))
            })
    }
}
