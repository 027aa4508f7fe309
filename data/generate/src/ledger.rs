//! What has been made so far, and so what is wanted next.

use std::collections::BTreeMap;

use fastrand::Rng;
use geoint_curation::{Category, Key, identity, read_statement, shape};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::confirm::{Confirmed, Refusal};
use crate::draft::Draft;
use crate::figure::recipe::Recipe;
use crate::figure::scene::pick;
use crate::mix::{SHARES, Wish};
use crate::words::problem::{Written, write};

/// A *shape* is a statement up to its names, order and numbers. One may come this often, and once
/// more for each so many problems.
const REPEATS: usize = 3;
const PROBLEMS_FOR_A_REPEAT: usize = 2000;

/// A problem should need this many reasons. At most one problem in so many may need fewer, in the
/// whole set and in each first part of it.
const REASONS: usize = 3;
const PROBLEMS_FOR_A_SHORT_ONE: usize = 6;

/// A problem that is written, but not yet checked.
pub(crate) struct Proposal {
    pub wish: Wish,
    pub written: Written,
    /// Whether it is still unknown that a bare `geo` fails on it.
    pub may_be_one_step: bool,
    shape: Key,
    /// The same for statements that differ only in names and order.
    identity: Key,
    pub recipe: Recipe,
}

impl Proposal {
    /// With `is_deep`, the caller drops it if a bare `geo` closes it.
    pub(crate) fn new(wish: Wish, draft: &Draft, is_deep: bool, rng: &mut Rng) -> Option<Proposal> {
        let (written, recipe) = (write(draft, rng), Recipe::of(draft.scene.family, &draft.pieces));
        let statement = read_statement(written.record.statement.as_deref()?).ok()?;
        Some(Proposal {
            wish,
            may_be_one_step: !is_deep && !written.has_point,
            written,
            shape: shape(&statement),
            identity: identity(&statement),
            recipe,
        })
    }
}

/// The counts of a run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The problems that were kept.
    pub problems: usize,
    /// How many of them differ in more than their names and numbers.
    pub shapes: usize,
    /// Those that need an auxiliary point.
    pub with_point: usize,
    /// Those that need at least three reasons.
    pub with_three_reasons: usize,
    /// The problems of each category.
    pub categories: BTreeMap<Category, usize>,
    /// The problems that were written and then dropped, by the reason.
    pub refused: BTreeMap<Refusal, usize>,
}

/// The record of a run, which keeps out repeats and holds the set to its mix.
#[derive(Default)]
pub(crate) struct Ledger {
    pub tally: Tally,
    made: FxHashMap<Wish, usize>,
    shapes: FxHashMap<Key, usize>,
    identities: FxHashSet<Key>,
    /// The shapes that the checker has refused, which are not worth another try.
    refused: FxHashSet<Key>,
    /// The figures in which an auxiliary point was needed, grouped by [`Recipe::theme`].
    /// Few random figures are such.
    recipes: FxHashMap<Category, Vec<Vec<Recipe>>>,
}

impl Ledger {
    /// What a round looks for: each time, the wish that is furthest below its share of the set. A
    /// wish that is seldom granted gets at most four times its share of the round's tries.
    pub(crate) fn wishes(&self, size: usize) -> Vec<Wish> {
        let mut tries: Vec<(Wish, usize, usize)> =
            SHARES.iter().map(|&(wish, share)| (wish, share, 0)).collect();
        let next = |place: usize| {
            let open = tries.iter_mut().filter(|(_, share, tries)| 100 * tries < 4 * share * size);
            // About every second try succeeds.
            let (wish, _, tries) = open.min_by_key(|(wish, share, tries)| {
                let expected = 2 * self.made.get(wish).unwrap_or(&0) + tries;
                100 * expected as i64 - (*share * (2 * self.tally.problems + place + 1)) as i64
            })?;
            *tries += 1;
            Some(*wish)
        };
        (0..size).filter_map(next).collect()
    }

    /// A figure to vary in place of a random one. That is likelier the more themes there are.
    pub(crate) fn recipe(&self, wish: Wish, rng: &mut Rng) -> Option<&Recipe> {
        let themes = self.recipes.get(&wish.category).filter(|_| wish.needs_point)?;
        let theme = pick(themes, rng).filter(|_| rng.u32(..20) < 2 * themes.len().min(6) as u32)?;
        pick(theme, rng)
    }

    fn remember(&mut self, category: Category, recipe: &Recipe) {
        let themes = self.recipes.entry(category).or_default();
        match themes.iter_mut().find(|theme| theme[0].theme() == recipe.theme()) {
            Some(theme) => theme.push(recipe.clone()),
            None => themes.push(vec![recipe.clone()]),
        }
    }

    /// Whether a proposal is new, beside some that are waiting to be checked.
    pub(crate) fn welcomes(&self, new: &Proposal, waiting: &[Proposal]) -> bool {
        let most = REPEATS + self.tally.problems / PROBLEMS_FOR_A_REPEAT;
        !self.identities.contains(&new.identity)
            && !self.refused.contains(&new.shape)
            && self.shapes.get(&new.shape).is_none_or(|&count| count < most)
            && waiting.iter().all(|other| other.shape != new.shape)
    }

    /// Whether the set may have one more problem with few reasons.
    fn has_room_for_a_short_one(&self) -> bool {
        let Tally { problems, with_three_reasons, .. } = self.tally;
        PROBLEMS_FOR_A_SHORT_ONE * (problems - with_three_reasons + 1) <= problems + 1
    }

    /// Counts a proposal as kept or as refused, and gives its problem back if it is kept.
    pub(crate) fn enter(
        &mut self,
        proposal: &Proposal,
        result: Result<Confirmed, Refusal>,
    ) -> Option<Confirmed> {
        let result = result.and_then(|confirmed| {
            let fits = confirmed.reasons >= REASONS || self.has_room_for_a_short_one();
            if fits { Ok(confirmed) } else { Err(Refusal::FewReasons) }
        });
        let confirmed = match result {
            Ok(confirmed) => confirmed,
            Err(refusal) => {
                self.refused.insert(proposal.shape);
                *self.tally.refused.entry(refusal).or_default() += 1;
                return None;
            }
        };
        if proposal.written.has_point && !self.shapes.contains_key(&proposal.shape) {
            self.remember(proposal.wish.category, &proposal.recipe);
        }
        self.identities.insert(proposal.identity);
        *self.shapes.entry(proposal.shape).or_default() += 1;
        *self.made.entry(proposal.wish).or_default() += 1;
        *self.tally.categories.entry(proposal.wish.category).or_default() += 1;
        self.tally.problems += 1;
        self.tally.shapes = self.shapes.len();
        self.tally.with_point += usize::from(proposal.written.has_point);
        self.tally.with_three_reasons += usize::from(confirmed.reasons >= REASONS);
        Some(confirmed)
    }
}
