//! Decides whether a final answer, as a chat model writes it, is the same as a reference.
//!
//! ```
//! use geoint_answer::same;
//!
//! assert!(same(r"2\sqrt{3}", r"The answer is $\boxed{\sqrt{12}}$ cm.", &[]));
//! assert!(!same("14", "14 or 4", &[]));
//! ```
//!
//! Any text may be given, and gets its result in bounded work. Whatever is not understood is not
//! accepted. `docs/answers.md` has the rules.

mod claim;
mod denial;
mod error;
mod item;
mod label;
mod list;
mod number;
mod quantity;
mod read;
mod reference;
mod region;
mod scalar;

pub use denial::denies;
pub use error::Unreadable;
pub use quantity::{Parameters, Quantity, Unit};
pub use reference::Reference;

use geoint_engine::language::Expr;
use item::Value;
use list::{Joint, List};
use number::{Term, Work};
use read::{Commas, Wording};
use reference::Choices;
use scalar::{Measure, Scalar};

/// A digest of this crate's source, which is part of a reward's version.
pub const SOURCE_DIGEST: &str = env!("GEOINT_SOURCE_DIGEST");

/// The length of the longest answer that is read, with its working.
pub const MOST_BYTES: usize = 1 << 16;

/// Whether `given` is a right answer. A choice letter stands for its entry in `choices`.
///
/// It is false if either text is [`Unreadable`]; [`Reference::new`] says why a reference is.
pub fn same(reference: &str, given: &str, choices: &[String]) -> bool {
    Reference::new(reference, choices).is_ok_and(|reference| reference.accepts(given))
}

/// The closed numbers that `given` states, in the order written: one, or those of a tuple, of
/// parts, or of a set of solutions.
///
/// "75° or 105°" gives two, so a caller that wants one must count them. It is `None` for words,
/// variables, intervals and equations, and for numbers that the proof language cannot write.
pub fn values(given: &str, choices: &[String]) -> Option<Vec<Quantity>> {
    values_in(given, choices, &[])
}

/// [`values`], where the numbers may be in terms of these parameters.
pub fn values_in(given: &str, choices: &[String], parameters: Parameters) -> Option<Vec<Quantity>> {
    with_list(given, choices, |list, work| quantity::quantities(list, parameters, work))
}

/// What `given` says, as a claim of the proof language: a union of intervals says it of the one
/// number in `traced`, and an equation in x and y, with any conditions, of its two coordinates.
pub fn claim(given: &str, choices: &[String], traced: &[Expr]) -> Option<Expr> {
    with_list(given, choices, |list, work| claim::about(list, traced, work))
}

/// Reads the values of an answer, or of the choice that it names.
fn with_list<T>(
    given: &str,
    choices: &[String],
    read: impl FnOnce(&List, &mut Work) -> Option<T>,
) -> Option<T> {
    let (answer, work) = (Answer::read(given).ok()?, &mut Work::new());
    let choices = Choices::read(if answer.letters.is_empty() { &[] } else { choices });
    choices.check(&answer, work).ok()?;
    read(&choices.meaning(&answer)?.list, work)
}

/// A final answer: choice letters, values, a letter with its value, or words.
#[derive(Clone, Debug)]
pub struct Answer {
    /// Sorted, without repeats.
    letters: Vec<char>,
    /// Empty if it is not mathematics.
    list: List,
    /// All that it says beside a leading letter.
    wording: Option<Wording>,
    /// Whether what it says beside its letter may deny that letter or offer another.
    retracts: bool,
}

impl Answer {
    /// Reads LaTeX, Unicode or plain text. What is not mathematics is kept as words.
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        read::answer(text, Commas::Thousands)
    }

    /// A lone letter as the name of a thing, such as a face of a cube, and not as a choice.
    fn as_name(&self) -> Option<Self> {
        let ([letter], false) = (&self.letters[..], self.has_body()) else { return None };
        let name = Scalar::new(Term::variable(*letter), Measure::None, &mut Work::new()).ok()?;
        let list = List::new(vec![Value::Scalar(name).into()], Joint::Plain);
        Some(Self { letters: Vec::new(), list, ..self.clone() })
    }

    /// Whether it says more than choice letters.
    fn has_body(&self) -> bool {
        self.wording.is_some() || !self.list.items.is_empty()
    }

    /// Compares what the two say beside their letters, with this one as the reference.
    fn accepts_body(&self, given: &Self, work: &mut Work) -> Result<bool, Unreadable> {
        if self.list.items.is_empty() {
            Ok(matches!((&self.wording, &given.wording), (Some(a), Some(b)) if a.matches(b)))
        } else {
            Ok(!given.list.items.is_empty() && self.list.accepts(&given.list, work)?)
        }
    }

    /// The name of the variable that is the whole answer, if one is.
    fn lone_name(&self) -> Option<&str> {
        match &self.list.items[..] {
            [item] if item.label.is_none() && self.letters.is_empty() => {
                item.as_term().and_then(Term::as_variable)
            }
            _ => None,
        }
    }

    /// The choice that a lone `b` may mean.
    fn lower_case_letter(&self) -> Option<char> {
        let letter: char = self.lone_name()?.parse().ok()?;
        letter.is_ascii_lowercase().then(|| letter.to_ascii_uppercase())
    }

    /// The letters of an answer that selects several, whether as `A, C` or as `AC`.
    fn selection(&self) -> Vec<char> {
        let mut letters =
            self.lone_name().map_or(self.letters.clone(), |name| name.chars().collect());
        letters.sort_unstable();
        letters
    }
}
