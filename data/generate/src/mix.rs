//! What a set is made of.

use geoint_curation::Category;
use geoint_engine::language::Word;
use geoint_verifier::record::Kind;

use crate::figure::piece::Family;
use crate::goal::Question;

/// A *wish* is a kind of problem to look for, such as a proof about a circle that needs no
/// auxiliary point. Each search for a problem is made for one wish, and may come back empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Wish {
    pub category: Category,
    /// Whether it asks for a number or for a proof.
    pub kind: Kind,
    /// Whether its solution must construct a point that the problem does not have.
    pub needs_point: bool,
}

/// Each kind of problem, with its share in hundredths.
pub(crate) fn shares() -> Vec<(Wish, usize)> {
    let kinds =
        [(Kind::Answer, false), (Kind::Proof, false), (Kind::Answer, true), (Kind::Proof, true)];
    let row = |line: &'static str| {
        let (name, shares) = line.split_once(' ').expect("a row has a category and shares");
        let category = name.parse().expect("a row begins with a category");
        let shares = shares
            .split_whitespace()
            .map(|share| share.parse().expect("a share is a whole number"));
        kinds
            .map(|(kind, needs_point)| Wish { category, kind, needs_point })
            .into_iter()
            .zip(shares)
    };
    let rows = include_str!("../tables/mix.txt").lines().filter(|line| !line.starts_with("--"));
    rows.flat_map(row).filter(|(_, share)| *share > 0).collect()
}

impl Wish {
    /// Whether angle chasing and algebra are nearly all that its category has.
    pub(crate) fn is_routine(self) -> bool {
        matches!(self.category, Category::IntersectingParallelLines | Category::Function)
    }

    /// The kinds of figure in which to look.
    pub(crate) fn families(self) -> &'static [Family] {
        match self.category {
            Category::Triangle => &[Family::Triangle],
            Category::Quadrilateral => &[Family::Quadrilateral],
            Category::Circle => &[Family::Circle],
            Category::IntersectingParallelLines => &[Family::Lines],
            Category::GeometricFigures => &[Family::Composite],
            Category::PositionalRelationship => {
                &[Family::Triangle, Family::Quadrilateral, Family::Circle, Family::Solid]
            }
            Category::SolidGeometry => &[Family::Solid],
            Category::Function => &[Family::Graph],
        }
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
