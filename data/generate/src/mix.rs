//! What a set is made of.

use std::sync::LazyLock;

use geoint_curation::Category;
use geoint_engine::language::Word;
use geoint_verifier::record::Kind;

use crate::figure::family::Family;
use crate::goal::Question;

/// A *wish* is a kind of problem to look for, such as a proof about a circle that needs no
/// auxiliary point. Each search for a problem is made for one wish, and may come back empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Wish {
    pub category: Category,
    /// The kinds of figure in which to look.
    pub families: &'static [Family],
    /// Whether it asks for a number or for a proof.
    pub kind: Kind,
    /// Whether its solution must construct a point that the problem does not have.
    pub needs_point: bool,
}

/// Each kind of problem, with its share in hundredths.
pub(crate) static SHARES: LazyLock<Vec<(Wish, usize)>> = LazyLock::new(|| {
    let kinds =
        [(Kind::Answer, false), (Kind::Proof, false), (Kind::Answer, true), (Kind::Proof, true)];
    let row = |line: &'static str| {
        let mut cells = line.split_whitespace();
        let category = cells.next().and_then(|name| name.parse().ok());
        let category = category.expect("a row begins with a category");
        let shares: Vec<usize> = (cells.by_ref().take(kinds.len()))
            .map(|share| share.parse().expect("a share is a whole number"))
            .collect();
        let families: &[Family] = Vec::from_iter(cells.flat_map(Family::named)).leak();
        let wish = |(kind, needs_point)| Wish { category, families, kind, needs_point };
        kinds.map(wish).into_iter().zip(shares)
    };
    let table = include_str!("../tables/mix.txt");
    let rows = table.lines().filter(|line| !line.starts_with("--"));
    rows.flat_map(row).filter(|(_, share)| *share > 0).collect()
});

impl Wish {
    /// Whether angle chasing, formulas and algebra are nearly all that its figures have.
    pub(crate) fn is_routine(self) -> bool {
        self.families.iter().all(|&family| family == Family::Lines || family.is_algebraic())
    }

    /// Whether a question belongs in its category. A proof that two lines are parallel or
    /// perpendicular, or that a line touches a circle, belongs in `positional_relationship`, unless
    /// it is in a figure of lines or on a graph.
    pub(crate) fn may_ask(self, question: &Question) -> bool {
        use Word::*;
        let is_position =
            matches!(question.claim().word(), Some(ParallelLines | PerpendicularLines | Tangent));
        self.is_routine() || is_position == (self.category == Category::PositionalRelationship)
    }
}
