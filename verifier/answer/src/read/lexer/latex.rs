//! LaTeX's commands and environments.

use super::{Group, Lexer};
use crate::read::token::{Kind, OPEN_SET, Role};
use crate::read::vocabulary::{self, BOXES, LAYOUT, WRAPPERS, lists};

impl Lexer<'_> {
    pub(super) fn command(&mut self) {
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
                "$" | "(" | ")" | "[" | "]" | "overset" | "stackrel" => {}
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
            "cases" | "aligned" | "align" | "array" | "eqnarray" | "split" | "gather" => {
                if begins && name == "array" {
                    self.subscript();
                }
                if begins && self.last_is(|last| last.is(OPEN_SET)) {
                    self.tokens.pop();
                }
                self.rows = begins.then_some(false);
            }
            "equation" => {}
            _ => self.push(Kind::Unknown, name),
        }
    }
}
