//! A reference answer with its choices, read once and compared with many answers.

use super::Answer;
use super::error::{Result, Unreadable};
use super::item::Item;
use super::number::Work;
use super::read::{self, Commas};

/// The right answer to a problem.
#[derive(Clone, Debug)]
pub struct Reference {
    answer: Answer,
    choices: Choices,
}

impl Reference {
    /// Reads a reference. It is an error for it to name a choice that is missing, or to give a
    /// letter with a value that is not that letter's.
    pub fn new(reference: &str, choices: &[String]) -> Result<Self> {
        let (answer, choices) = (Answer::read(reference)?, Choices::read(choices));
        let answer = choices.as_entry(&answer).unwrap_or(answer);
        choices.check(&answer, &mut Work::new())?;
        Ok(Self { answer, choices })
    }

    /// Whether it can only be compared as text: it is read neither as mathematics nor as a choice
    /// letter, and is not the entry of a choice, whose letter would match it.
    pub fn is_text(&self) -> bool {
        let answer = &self.answer;
        let is_entry = |entry: &Answer| answer.accepts_body(entry, &mut Work::new()) == Ok(true);
        answer.letters.is_empty()
            && answer.list.items.is_empty()
            && !self.choices.0.iter().flatten().any(is_entry)
    }

    /// Whether `given` is a right answer. Text that cannot be read is not.
    pub fn accepts(&self, given: &str) -> bool {
        let accepts =
            |commas| read::answer(given, commas).is_ok_and(|given| self.accepts_answer(&given));
        // `60,120` is two numbers where the reference has several.
        let several =
            self.choices.meaning(&self.answer).is_some_and(|answer| answer.list.items.len() > 1);
        accepts(Commas::Thousands) || (several && accepts(Commas::List))
    }

    /// The same for an answer that is already read.
    pub fn accepts_answer(&self, given: &Answer) -> bool {
        self.compare(given, &mut Work::new()).unwrap_or(false)
    }

    fn compare(&self, given: &Answer, work: &mut Work) -> Result<bool> {
        let reference = &self.answer;
        if reference.letters.len() > 1 || given.letters.len() > 1 {
            return Ok(reference.selection() == given.selection());
        }
        let entry = self.choices.as_entry(given);
        let given = entry.as_ref().unwrap_or(given);
        self.choices.check(given, work)?;
        let lower_case = given.lower_case_letter().filter(|_| !self.choices.have_variables());
        if let (Some(&own), Some(letter)) =
            (reference.letters.first(), given.letters.first().copied().or(lower_case))
        {
            if !self.choices.0.is_empty() && own == letter {
                return Ok(true);
            } else if self.choices.0.is_empty() {
                let both_say_more =
                    reference.has_body() && given.has_body() && lower_case.is_none();
                let holds = if both_say_more {
                    reference.accepts_body(given, work)?
                } else {
                    !given.retracts
                };
                return Ok(own == letter && holds);
            }
        }
        match (self.choices.meaning(reference), self.choices.meaning(given)) {
            (Some(reference), Some(given)) => reference.accepts_body(given, work),
            _ => Ok(false),
        }
    }
}

/// The entries of a problem's choices. One that cannot be read is known by its letter alone.
#[derive(Clone, Debug)]
pub(super) struct Choices(Vec<Option<Answer>>);

impl Choices {
    pub(crate) fn read(choices: &[String]) -> Self {
        Self(
            choices
                .iter()
                .take(('A'..='H').count())
                .map(|entry| Answer::read(entry).ok().map(|entry| entry.as_name().unwrap_or(entry)))
                .collect(),
        )
    }

    fn entry(&self, letter: char) -> Option<&Option<Answer>> {
        self.0.get(('A'..letter).count())
    }

    /// A lone letter as an entry, if it is one and labels no choice: `G` of `C`, `G` and `W`.
    fn as_entry(&self, answer: &Answer) -> Option<Answer> {
        let name = answer.as_name().filter(|_| self.entry(answer.letters[0]).is_none())?;
        self.0.iter().flatten().any(|entry| entry.lone_name() == name.lone_name()).then_some(name)
    }

    /// What an answer stands for: the entry of its letter, or else itself.
    pub(crate) fn meaning<'a>(&'a self, answer: &'a Answer) -> Option<&'a Answer> {
        match answer.letters[..] {
            [letter] if !self.0.is_empty() => self.entry(letter)?.as_ref(),
            _ => Some(answer),
        }
    }

    /// Refuses a letter that has no entry, or that comes with something other than its entry.
    pub(crate) fn check(&self, answer: &Answer, work: &mut Work) -> Result<()> {
        for &letter in answer.letters.iter().filter(|_| !self.0.is_empty()) {
            let entry = self.entry(letter).ok_or(Unreadable::NoSuchChoice(letter))?;
            if answer.has_body()
                && !entry.as_ref().map_or(Ok(false), |e| e.accepts_body(answer, work))?
            {
                return Err(Unreadable::Hedge);
            }
        }
        Ok(())
    }

    /// Whether a small letter may be an entry's variable.
    fn have_variables(&self) -> bool {
        let items = self.0.iter().flatten().flat_map(|entry| &entry.list.items);
        let mut names = items.filter_map(Item::as_scalar).flat_map(|s| s.number.variables());
        names.any(|name| name.starts_with(char::is_lowercase))
    }
}
