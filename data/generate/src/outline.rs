//! Where a word has its points, and which segments show it.
//!
//! A word's points are counted in the order written, through its lines, planes and circles. So
//! `line A B ∥ line C D` has A, B, C and D in the places 0 to 3.

use std::sync::LazyLock;

use geoint_engine::language::{Drawing, Expr, Order, Sort, Var, Word};

/// The most points that a word may have.
pub(crate) const PLACES: usize = 8;

/// The arrangement of one word. It is empty if the word takes numbers, vectors or claims.
#[derive(Debug, Default)]
pub(crate) struct Outline {
    /// The sort of each argument, and the place of its first point.
    pub arguments: Vec<(Sort, usize)>,
    /// The orders of its arguments that the library proves to mean the same.
    pub orders: &'static [Order],
    /// The segments that a diagram must have to show it.
    pub sides: Vec<(usize, usize)>,
}

/// A word applied to some points, with its lines, planes and circles named by them in turn.
pub(crate) fn applied(word: Word, points: &mut dyn Iterator<Item = Expr>) -> Option<Expr> {
    let argument = |sort: &Sort| match sort {
        Sort::Point => points.next(),
        Sort::Line => applied(Word::Line, points),
        Sort::Plane => applied(Word::Plane, points),
        Sort::Circle => applied(Word::Circle, points),
        Sort::Vector | Sort::Frame | Sort::Triple | Sort::Real | Sort::Prop => None,
    };
    let arguments: Option<Vec<Expr>> = word.arguments().iter().map(argument).collect();
    Some(Expr::apply(word, arguments?))
}

impl Outline {
    pub(crate) fn of(word: Word) -> &'static Outline {
        static ALL: LazyLock<Vec<Outline>> = LazyLock::new(|| {
            Word::ALL.iter().map(|&word| Outline::new(word).unwrap_or_default()).collect()
        });
        &ALL[word as usize]
    }

    fn new(word: Word) -> Option<Outline> {
        let expr = applied(word, &mut (0..PLACES as u16).map(|place| Expr::var(Var(place))))?;
        let firsts = expr.arguments().iter().map(|argument| argument.variables()[0].index());
        let arguments: Vec<_> = word.arguments().iter().copied().zip(firsts).collect();
        let own = word.strokes().into_iter().map(|(a, b)| (arguments[a].1, arguments[b].1));
        let is_drawn = |sort: Sort| sort == Sort::Line && word.drawing() != Drawing::Sides;
        let lines = arguments.iter().filter(|(sort, _)| is_drawn(*sort));
        let sides = own.chain(lines.map(|&(_, first)| (first, first + 1))).collect();
        Some(Outline { arguments, orders: word.orders(), sides })
    }

    /// The places at which the three points of each of its planes begin.
    pub(crate) fn planes(&self) -> impl Iterator<Item = usize> {
        self.arguments.iter().filter(|(sort, _)| *sort == Sort::Plane).map(|&(_, first)| first)
    }
}
