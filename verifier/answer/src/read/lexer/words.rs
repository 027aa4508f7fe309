//! Runs of letters: words and phrases of the vocabulary, or names with their subscripts.

use super::{Group, Lexer};
use crate::read::token::{Kind, Role};
use crate::read::vocabulary::{self, LONGEST};

/// The most characters in the braces of a subscript.
const LONGEST_SUBSCRIPT: usize = 200;

impl Lexer<'_> {
    pub(super) fn letters(&mut self) {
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

    pub(super) fn chinese(&mut self) {
        let longest =
            self.all[self.at..].iter().take(LONGEST).take_while(|c| !c.is_ascii()).count();
        let entry = (1..=longest).rev().find_map(|length| {
            let phrase: String = self.all[self.at..self.at + length].iter().collect();
            Some((vocabulary::meaning(&phrase)?, length))
        });
        let (kind, length) = entry.unwrap_or((Kind::Word, 1));
        let text = self.take(length);
        self.push(kind, text);
    }

    /// Pushes a letter, with the subscript and primes that follow it.
    pub(super) fn letter(&mut self, letter: impl Into<String>) {
        let mut name: String = letter.into();
        if name != "m"
            && self.sees(0, char::is_ascii_digit)
            && !self.sees(1, |c| *c == '.' && self.sees(2, char::is_ascii_digit))
        {
            name = format!("{name}_{}", self.take(self.count(0, char::is_ascii_digit)));
        }
        // The marks of `\mathrm{V}_1` and `\mathrm{A}'` belong to the letter inside.
        if self.groups.last() == Some(&Group::Wrapper)
            && ["}_", "}'", r"}^\prime", r"}^{\prime}"].iter().any(|mark| self.is_at(mark))
        {
            self.at += 1;
            self.close();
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

    pub(super) fn subscript(&mut self) -> String {
        let mut length = match self.peek(0) {
            Some('\\') => 1 + self.count(1, char::is_ascii_alphabetic),
            Some('0'..='9') => self.count(0, char::is_ascii_digit),
            Some('{') | None => 0,
            Some(_) => self.count(0, |c| c.is_alphabetic() || *c == '△'),
        };
        if self.peek(length) == Some('{') {
            let mut depth = 0;
            let end = self.all[self.at + length..].iter().take(LONGEST_SUBSCRIPT).position(|c| {
                depth += i32::from(*c == '{') - i32::from(*c == '}');
                depth == 0
            });
            length += end.map_or(0, |end| end + 1);
        }
        self.take(length).replace(['{', '}', ' '], "").replace(r"\triangle", "△")
    }
}
