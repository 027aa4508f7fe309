//! What may be typed at the cursor.

use geoint_engine::diagnostic::Span;
use geoint_engine::syntax::lexer::{self, TokenKind};
use geoint_engine::syntax::{layout, vocabulary};

use crate::document::{Document, Kind, Mark, Theorem};
use crate::hover::{self, Explanation};
use crate::words;

/// Each symbol, with what may follow a backslash to write it.
#[rustfmt::skip]
const SYMBOLS: &[(&str, &[&str])] = &[
    ("⟂", &["perp"]), ("∥", &["parallel", "par"]), ("∠", &["angle"]), ("△", &["triangle"]),
    ("≅", &["cong"]), ("∼", &["sim"]), ("°", &["deg", "circ"]), ("√", &["sqrt"]), ("π", &["pi"]),
    ("ℝ", &["R", "real"]), ("∈", &["in"]), ("∉", &["notin"]), ("≠", &["ne", "neq"]),
    ("≤", &["le", "leq"]), ("≥", &["ge", "geq"]), ("≈", &["approx"]), ("¬", &["not", "neg"]),
    ("∧", &["and"]), ("∨", &["or"]), ("∃", &["exists"]), ("⬝", &["dot"]), ("‖", &["norm"]),
    ("•", &["smul"]),
    ("α", &["alpha"]), ("β", &["beta"]), ("γ", &["gamma"]), ("θ", &["theta"]), ("φ", &["phi"]),
    ("₀", &["0"]), ("₁", &["1"]), ("₂", &["2"]), ("₃", &["3"]), ("₄", &["4"]), ("₅", &["5"]),
    ("₆", &["6"]), ("₇", &["7"]), ("₈", &["8"]), ("₉", &["9"]),
];

/// What sort of thing an offer is, which decides its icon in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// One of the theorem's own names.
    Name(Kind),
    /// A theorem of the library.
    Theorem,
    /// A word of the vocabulary, such as `midpoint`.
    Word,
    /// A keyword that starts a line, such as `have`.
    Keyword,
    /// A symbol that is typed after a backslash, such as `⟂`.
    Symbol,
}

/// One entry in the editor's list of completions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// What one types to choose it.
    pub label: String,
    /// What is inserted.
    pub text: String,
    /// What sort of thing it is.
    pub class: Class,
    /// A short description, shown beside the label.
    pub detail: String,
    /// A longer one, shown when the entry is selected.
    pub explanation: Option<Explanation>,
}

/// Offers, the likeliest first, to put in the place of what is typed of them. The editor filters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Completion {
    /// The text that a chosen offer replaces.
    pub typed: Span,
    /// The offers, the likeliest first.
    pub offers: Vec<Offer>,
}

/// What belongs at a place.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    /// A new name.
    Nothing,
    Line,
    Tactic,
    Citation,
    Fact,
    /// After the `:=` of a claim.
    Proof,
    /// After the `:` of a binder.
    Type,
    Term,
}

/// What may be typed at this byte of a document.
pub fn complete(document: &Document, offset: usize) -> Completion {
    let theorem = document.theorem_at(offset);
    let before = &document.text[..offset];
    let stem = before.trim_end_matches(|c: char| c.is_ascii_alphanumeric());
    if stem.ends_with('\\') && !stem.ends_with("/\\") && (theorem.is_some() || !document.is_mixed) {
        return Completion {
            typed: Span { start: stem.len() - 1, end: offset },
            offers: symbols(),
        };
    }
    let Some(theorem) = theorem else { return Completion::default() };
    if let Some(offers) = stem.strip_suffix('.').and_then(|owner| members(theorem, owner.len())) {
        return Completion { typed: Span { start: stem.len(), end: offset }, offers };
    }
    let marks = &theorem.names.marks;
    let mut marks = &marks[..marks.partition_point(|mark| mark.span.start < offset)];
    let mut typed = Span { start: offset, end: offset };
    if let [earlier @ .., last] = marks
        && last.kind == TokenKind::Name
        && offset <= last.span.end
    {
        (marks, typed.start) = (earlier, last.span.start);
    }
    let Some(previous) = marks.last().filter(|mark| mark.span.end <= typed.start) else {
        return Completion::default();
    };
    if !is_blank(&document.text[previous.span.end..typed.start]) {
        return Completion::default();
    }
    let slot = slot(theorem, marks, typed.start, document.text.starts_line(typed.start));
    // What a line introduces is not in scope within it.
    let step = theorem.names.step_before(previous.span.start);
    let start = step.map_or(typed.start, |place| theorem.names.steps[place].span.start);
    Completion { typed, offers: offers(theorem, slot, start) }
}

/// What may follow a dot, after the name of a point or a frame that ends at this byte.
fn members(theorem: &Theorem, end: usize) -> Option<Vec<Offer>> {
    let owner = &theorem.names.symbols[theorem.names.symbol_at(end)?];
    let members = match owner.kind {
        Kind::Point => ["x", "y"],
        Kind::Value if owner.detail.starts_with("frame") => ["coords", "vec"],
        _ => return Some(Vec::new()),
    };
    Some(members.map(|member| plain(member, Class::Word, String::new())).into())
}

/// Whether this text has no token, and does not end within a comment.
fn is_blank(text: &str) -> bool {
    matches!(lexer::tokens(&format!("{text} x"))[..], [only] if only.is("x"))
}

/// `marks` are the tokens before the place, of which there is one at least.
fn slot(theorem: &Theorem, marks: &[Mark], offset: usize, starts_line: bool) -> Slot {
    let texts = || marks.iter().rev().map(|mark| mark.text.as_str());
    let previous = texts().next().unwrap_or_default();
    if theorem.names.proof.is_none_or(|proof| offset < proof) {
        let is_name = |mark: &&Mark| mark.kind == TokenKind::Name;
        let mut rest = marks.iter().rev().skip_while(is_name).map(|mark| mark.text.as_str());
        let depth = |text: &str| {
            i32::from(matches!(text, "(" | "{")) - i32::from(matches!(text, ")" | "}"))
        };
        let in_binder = texts().map(depth).sum::<i32>() == 1;
        return match rest.next() {
            None => Slot::Nothing,
            Some("(" | "{") if in_binder && !has_goal(marks) => Slot::Nothing,
            _ if in_binder && previous == ":" => Slot::Type,
            _ => Slot::Term,
        };
    }
    let step = theorem.names.step_before(marks[marks.len() - 1].span.start);
    let head = step.and_then(|place| theorem.names.mark_at(theorem.names.steps[place].span.start));
    let head = head.map_or("", |mark| mark.text.as_str());
    let mut outside = marks.iter().rev().skip_while(|m| m.kind == TokenKind::Name || m.text == ",");
    let in_list = outside.next().is_some_and(|mark| mark.text == "[")
        && outside.next().is_some_and(|mark| mark.text == "geo");
    match previous {
        "[" | "," if in_list => Slot::Citation,
        "exact" | "cases" | "rcases" => Slot::Fact,
        "by" if head == "have" => Slot::Tactic,
        "by" | ";" | "=>" => Slot::Line,
        ":=" if matches!(head, "have" | "") => Slot::Proof,
        _ if starts_line && !continues(&marks[marks.len() - 1]) => Slot::Line,
        "have" | "construct" | "let" | "by_contra" | "bound" | "inl" | "inr" | "geo" | "sorry" => {
            Slot::Nothing
        }
        _ if in_list => Slot::Nothing,
        _ => Slot::Term,
    }
}

/// Whether a colon outside all brackets is among these tokens.
fn has_goal(marks: &[Mark]) -> bool {
    let mut depth = 0;
    marks.iter().any(|mark| {
        match mark.text.as_str() {
            "(" | "{" => depth += 1,
            ")" | "}" => depth -= 1,
            _ => {}
        }
        depth == 0 && mark.text == ":"
    })
}

/// Whether a line that ends with this token must go on.
fn continues(last: &Mark) -> bool {
    last.kind == TokenKind::Symbol && ![")", "]", "°", "|", "‖"].contains(&last.text.as_str())
}

fn offers(theorem: &Theorem, slot: Slot, offset: usize) -> Vec<Offer> {
    let names = |facts: bool| {
        let visible = theorem.names.visible(offset);
        visible.filter(move |symbol| (symbol.kind == Kind::Fact) == facts).map(|symbol| {
            plain(&symbol.name, Class::Name(symbol.kind), hover::declared(theorem, symbol))
        })
    };
    let keywords = |texts: &[&str]| -> Vec<Offer> {
        texts.iter().map(|text| plain(text, Class::Keyword, String::new())).collect()
    };
    let words = words::NAMES.iter().map(|name| {
        plain(name, Class::Word, words::usages(name).into_iter().next().unwrap_or_default())
    });
    match slot {
        Slot::Nothing => Vec::new(),
        Slot::Line => keywords(&[layout::STEPS, layout::TACTICS, layout::OPENINGS].concat()),
        Slot::Tactic => keywords(layout::TACTICS),
        Slot::Citation => names(true).chain(theorems()).collect(),
        Slot::Fact => names(true).collect(),
        Slot::Proof => {
            keywords(&["by", "by geo", "sorry"]).into_iter().chain(names(true)).collect()
        }
        Slot::Type => {
            keywords(vocabulary::TYPES).into_iter().chain(words).chain(names(false)).collect()
        }
        Slot::Term => names(false).chain(words).collect(),
    }
}

fn plain(text: &str, class: Class, detail: String) -> Offer {
    Offer { label: text.to_owned(), text: text.to_owned(), class, detail, explanation: None }
}

/// Routine reasoning needs no name, so only the theorems that take up a step are offered.
fn theorems() -> impl Iterator<Item = Offer> {
    words::FAMILIES.iter().filter(|family| !family.routine).flat_map(|family| {
        [family.name].into_iter().chain(family.aliases.iter().copied()).map(move |name| Offer {
            explanation: Some(hover::family(family)),
            ..plain(name, Class::Theorem, family.description.to_owned())
        })
    })
}

fn symbols() -> Vec<Offer> {
    let spelt = |&(symbol, names): &(&'static str, &'static [&str])| {
        names.iter().map(move |name| Offer {
            label: format!("\\{name}"),
            ..plain(symbol, Class::Symbol, symbol.to_owned())
        })
    };
    SYMBOLS.iter().flat_map(spelt).collect()
}
