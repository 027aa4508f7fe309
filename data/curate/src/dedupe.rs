//! Finds the records that repeat another.

use std::cmp::Reverse;
use std::collections::HashMap;

use geoint_verifier::answer;
use geoint_verifier::record::Record;

use crate::canonical::key_of_text;
use crate::set::{Entry, Set};
use crate::twins::{Evidence, twins};
use crate::{Key, Numbers, key_of_record, read_statement};

/// The most differing answers to one question that a record's is compared with.
const MOST_RIVALS: usize = 32;

/// A record, and the set that it is in.
#[derive(Clone, Copy)]
pub struct Member<'a> {
    /// The file that it comes from.
    pub set: &'a Set,
    /// The record.
    pub entry: &'a Entry,
}

/// What becomes of a record when repeats are dropped.
pub enum Fate<'a> {
    /// It stays.
    Kept,
    /// It is kept, since the same question has another answer there.
    Contradicts(Member<'a>),
    /// It is dropped as a repeat of this record, on this evidence.
    Repeats(Member<'a>, Evidence),
}

impl Member<'_> {
    fn is_stated(&self) -> bool {
        self.entry.record().statement.as_deref().is_some_and(|text| read_statement(text).is_ok())
    }

    fn picture(&self) -> Option<Key> {
        let file = self.set.folder.file(self.entry.record().image.as_deref()?);
        let bytes = file.is_file().then(|| std::fs::read(&file).ok()).flatten();
        Some(bytes.map_or_else(|| Key::of(file.as_os_str().as_encoded_bytes()), Key::of))
    }

    /// Without a statement, the data may be in the picture or the choices, so those count too.
    fn question(&self, numbers: Numbers) -> (Key, Option<Key>) {
        let record = self.entry.record();
        let rest = || {
            let mut choices = record.choices.clone();
            choices.retain(|_| numbers == Numbers::Kept);
            choices.sort();
            Key::of(format!("{:?} {choices:?}", self.picture()))
        };
        (key_of_record(record, numbers), (!self.is_stated()).then(rest))
    }

    /// Its text and its picture, by which a record without a statement is told in one that has it.
    fn looks(&self) -> Option<(Key, Key)> {
        Some((key_of_text(self.entry.record().text.as_deref()?), self.picture()?))
    }
}

/// How much of a reference it has.
fn fullness(record: &Record) -> usize {
    let Record { text, image, constructions, steps, solution, answer, .. } = record;
    [text, image, constructions, steps, solution, answer].into_iter().flatten().count()
}

/// The answer, with a choice in place of its letter.
fn meant(record: &Record) -> Option<&str> {
    let answer = record.answer.as_deref()?;
    let chosen =
        ('A'..).zip(&record.choices).find(|(letter, _)| answer.trim().parse() == Ok(*letter));
    Some(chosen.map_or(answer, |(_, choice)| choice))
}

fn agree(one: &Record, other: &Record) -> bool {
    let (Some(a), Some(b)) = (meant(one), meant(other)) else { return true };
    a == b || answer::same(a, b, &[]) || answer::same(b, a, &[])
}

fn members(set: &Set) -> impl Iterator<Item = Member<'_>> {
    set.entries.iter().map(move |entry| Member { set, entry })
}

/// The first of some records that has the same answer. Where numbers are ignored, so are answers.
fn first_agreeing<'a>(rivals: &[Member<'a>], own: Member, numbers: Numbers) -> Option<Member<'a>> {
    let is_same = |rival: &Member| {
        numbers == Numbers::Ignored || agree(rival.entry.record(), own.entry.record())
    };
    rivals.iter().take(MOST_RIVALS).copied().find(is_same)
}

/// For each record of a set, a record of the others that is the same problem. A statement is the
/// same whatever the answers, since a published answer may be rounded or wrong.
fn leaks<'a>(
    set: &Set,
    others: &'a [Set],
    numbers: Numbers,
) -> Vec<Option<(Member<'a>, Evidence)>> {
    let outside: Vec<Member> = others.iter().flat_map(members).collect();
    if outside.is_empty() {
        return vec![None; set.entries.len()];
    }
    let (mut by_question, mut by_looks) =
        (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
    for &member in &outside {
        by_question.entry(member.question(numbers)).or_default().push(member);
        member
            .looks()
            .into_iter()
            .for_each(|looks| by_looks.entry(looks).or_default().push(member));
    }
    let questions: Vec<_> = members(set).map(|member| member.question(numbers)).collect();
    let worded_alike = |(member, question): (Member, _)| {
        let asked = by_question.get(question).and_then(|rivals| match member.is_stated() {
            true => rivals.first().copied(),
            false => first_agreeing(rivals, member, numbers),
        });
        let shown = || first_agreeing(by_looks.get(&member.looks()?)?, member, numbers);
        Some((asked.or_else(shown)?, Evidence::Wording))
    };
    let mut leaks: Vec<_> = members(set).zip(&questions).map(worded_alike).collect();

    let records = outside.iter().map(|member| member.entry.record()).chain(set.records());
    let start = outside.len();
    let is_open =
        |one: usize, other: usize| one < start && other >= start && leaks[other - start].is_none();
    for (one, other, evidence) in twins(&records.collect::<Vec<_>>(), is_open) {
        leaks[other - start].get_or_insert((outside[one], evidence));
    }
    // A copy of a stated record goes with it, though the copy may name no source.
    let found = members(set).zip(&questions).zip(leaks.clone());
    let stated: HashMap<_, _> = found
        .filter_map(|((m, question), leak)| Some((question, leak.filter(|_| m.is_stated())?)))
        .collect();
    leaks.iter().zip(&questions).map(|(leak, q)| leak.or(stated.get(q).copied())).collect()
}

/// The fate of each record of a set. Of several that are the same, one in `others` stands, or else
/// the first of the fullest.
pub fn fates<'a>(set: &'a Set, others: &'a [Set], numbers: Numbers) -> Vec<Fate<'a>> {
    let fate =
        |leak: Option<_>| leak.map_or(Fate::Kept, |(of, evidence)| Fate::Repeats(of, evidence));
    let mut fates: Vec<Fate> = leaks(set, others, numbers).into_iter().map(fate).collect();
    let mut order: Vec<_> = members(set).enumerate().collect();
    order.retain(|(place, _)| matches!(fates[*place], Fate::Kept));
    order.sort_by_key(|(_, member)| Reverse(fullness(member.entry.record())));
    let mut standing = HashMap::<_, Vec<Member>>::new();
    for (place, member) in order {
        let rivals = standing.entry(member.question(numbers)).or_default();
        if let Some(original) = first_agreeing(rivals, member, numbers) {
            fates[place] = Fate::Repeats(original, Evidence::Wording);
        } else {
            fates[place] = rivals.first().map_or(Fate::Kept, |&rival| Fate::Contradicts(rival));
            rivals.push(member);
        }
    }
    fates
}
