//! What an answer says its value is the value of: the `x` of `x = 5`.

use super::number::{Term, TermKind};

#[derive(Clone, Debug)]
pub(crate) struct Label {
    /// A variable, or an expression in variables, such as `sin A`.
    pub term: Term,
    /// Whether it is picked out of a sentence, and so may not be what the value measures.
    pub from_prose: bool,
    /// Whether the value is given another name too, as in `AB = CD = 5`.
    pub has_alias: bool,
}

impl Label {
    pub(crate) fn new(term: Term) -> Self {
        Self { term, from_prose: false, has_alias: false }
    }

    pub(crate) fn name(&self) -> Option<&str> {
        self.term.as_variable()
    }

    /// The name, if it is surely the value's only one and is that of a segment, an angle or a
    /// variable. Subscripts are written `₁` and primes `'`.
    pub(crate) fn plain_name(&self) -> Option<String> {
        let name = self.name().filter(|_| !self.from_prose && !self.has_alias)?;
        let (sign, rest) = name.strip_prefix('∠').map_or(("", name), |rest| ("∠", rest));
        let points = points(rest);
        let fits = if sign.is_empty() { points.len() <= 2 } else { matches!(points.len(), 1 | 3) };
        let spelt: Option<String> = points.into_iter().map(plain_letter).collect();
        spelt.filter(|_| fits).map(|spelt| format!("{sign}{spelt}"))
    }

    /// The name without its subscript.
    pub(crate) fn stem(&self) -> Option<&str> {
        self.name()?.split('_').next()
    }

    /// Whether `label = value` only relates two things, so that neither side is the value of the
    /// other: `p² + q² = r²`, `m + n = 0`, `AB = 2CD`.
    pub(crate) fn only_relates(&self, value: &Term) -> bool {
        let has_figure = |term: &Term| term.variables().into_iter().any(is_figure);
        match self.term.kind() {
            TermKind::Variable(name) => is_figure(name) && has_figure(value),
            TermKind::Apply(..) => false,
            TermKind::Add(..) if *value == Term::whole(0) => true,
            _ => !value.is_closed(),
        }
    }

    /// Whether `label = value`, as a reference, asks for the whole equation: `a + b = 5`, `xy = 6`,
    /// `a = b`.
    pub(crate) fn asks_for_equation(&self, value: Option<&Term>) -> bool {
        let is_unknown = |name: &str| name.starts_with(char::is_lowercase);
        match self.term.kind() {
            TermKind::Add(..) => true,
            TermKind::Mul(..) => has_coordinate(&self.term),
            TermKind::Variable(name) => value
                .and_then(Term::as_variable)
                .is_some_and(|other| !self.from_prose && is_unknown(name) == is_unknown(other)),
            _ => false,
        }
    }

    /// Whether the two surely name different things. `r` and `OA` may well be one length.
    pub(crate) fn conflicts(&self, other: &Self) -> bool {
        if self.term == other.term || self.from_prose || other.from_prose {
            return false;
        }
        let (Some(a), Some(b)) = (self.name(), other.name()) else {
            return !self.term.variables().is_disjoint(&other.term.variables());
        };
        if let (Some(a), Some(b)) = (a.strip_prefix('∠'), b.strip_prefix('∠')) {
            let numbered = |name: &str| name.starts_with(|c: char| c.is_ascii_digit());
            return match (points(a).as_slice(), points(b).as_slice()) {
                ([_, vertex, _], [other]) | ([other], [_, vertex, _]) => {
                    vertex != other && !numbered(other)
                }
                _ => numbered(a) == numbered(b),
            };
        }
        let is_segment =
            |name: &str| points(name).len() == 2 && name.starts_with(char::is_uppercase);
        let is_unknown = |name: &str| name.starts_with(|c: char| c.is_ascii_lowercase());
        let is_numbered = |name: &str| name.ends_with(|c: char| c.is_ascii_digit());
        if self.stem() == other.stem() {
            is_numbered(a) && is_numbered(b)
        } else {
            (is_segment(a) && is_segment(b)) || (is_unknown(a) && is_unknown(b))
        }
    }
}

/// Whether a variable is a segment, an angle or an arc that is named by its points.
fn is_figure(name: &str) -> bool {
    name.starts_with(['∠', '⌒'])
        || (name.starts_with(char::is_uppercase) && points(name).len() == 2)
}

/// A letter with its primes and a subscript of digits, in Unicode: `A₁'` for `A_1'`.
fn plain_letter(name: &str) -> Option<String> {
    let mut characters = name.chars();
    let letter = characters.next().filter(|letter| letter.is_alphabetic())?;
    let marks = characters.filter(|&mark| mark != '_').map(|mark| match mark.to_digit(10) {
        Some(digit) => char::from_u32(u32::from('₀') + digit),
        None => (mark == '\'').then_some(mark),
    });
    [Some(letter)].into_iter().chain(marks).collect()
}

pub(crate) fn has_coordinate(term: &Term) -> bool {
    term.variables().iter().any(|name| matches!(*name, "x" | "y" | "z"))
}

/// One spelling for `AB` and `BA`, and for `ABC` and `CBA`.
pub(crate) fn undirected(name: &str) -> String {
    let reversed: String = points(name).into_iter().rev().collect();
    reversed.min(name.to_owned())
}

fn points(name: &str) -> Vec<&str> {
    let mut starts: Vec<_> = name.match_indices(char::is_uppercase).map(|(at, _)| at).collect();
    starts.retain(|&at| at > 0);
    let mut start = 0;
    let ends = starts.into_iter().chain([name.len()]);
    ends.map(|end| &name[std::mem::replace(&mut start, end)..end]).collect()
}
