//! Sets of words.

use super::Word;

const BLOCKS: usize = Word::ALL.len().div_ceil(64);

/// A set of words, with a bit for each word of the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Words([u64; BLOCKS]);

impl Words {
    pub const fn of(mut words: &[Word]) -> Words {
        let mut set = Words([0; BLOCKS]);
        while let [first, rest @ ..] = words {
            set.insert(*first);
            words = rest;
        }
        set
    }

    pub const fn insert(&mut self, word: Word) {
        self.0[word as usize / 64] |= 1 << (word as usize % 64);
    }

    #[must_use]
    pub fn and(self, other: Words) -> Words {
        Words(std::array::from_fn(|block| self.0[block] | other.0[block]))
    }

    pub fn meets(self, other: Words) -> bool {
        self.0.iter().zip(other.0).any(|(own, other)| own & other != 0)
    }

    pub fn contains(self, word: Word) -> bool {
        self.0[word as usize / 64] & 1 << (word as usize % 64) != 0
    }
}

impl FromIterator<Word> for Words {
    fn from_iter<I: IntoIterator<Item = Word>>(words: I) -> Words {
        let mut set = Words::default();
        words.into_iter().for_each(|word| set.insert(word));
        set
    }
}
