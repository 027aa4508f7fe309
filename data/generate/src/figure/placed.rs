//! A piece in its place, with its letters and words filled in.

use geoint_engine::figure::{Figure, Value};
use geoint_engine::language::{Expr, Var, Word};

use super::constants::folded;
use super::geometry::{Geometry, Points, Segments, members, pair};
use super::piece::{Measure, Piece};
use crate::pattern::{self, Atom, Binding, CAPITALS, LETTERS, bound, conjuncts, identity};
use crate::words::template::with_numbers;

/// What each letter of a piece stands for.
pub(crate) type Values = [Value; LETTERS];

/// The value of a number of the tables.
pub(crate) fn real(expr: &Expr, values: &Values) -> Option<f64> {
    match Figure::new(Vec::new()).value_with(expr, &|var: Var| values[var.index()]) {
        Ok(Value::Real(x)) => Some(x),
        _ => None,
    }
}

/// A piece in its place.
#[derive(Clone)]
pub(crate) struct Placed {
    pub piece: &'static Piece,
    pub binding: Binding,
    pub values: Values,
    /// The points, unknown numbers and measures that it adds.
    pub new: Points,
    /// The earlier points that it speaks of.
    pub upon: Points,
    /// The place in the scene of the piece whose letters and words it shares.
    pub host: Option<usize>,
    /// The small letters that are unknowns or measures, its hosts' too. The others are constants.
    pub variables: Vec<usize>,
    /// The text for each `$word`, its hosts' too.
    pub words: Vec<(&'static str, &'static str)>,
    /// What each of its measures is, in the figure's points and numbers.
    pub definitions: Vec<Expr>,
    pub is_auxiliary: bool,
}

impl Placed {
    pub(crate) fn segments(&self, sides: &[(usize, usize)]) -> Segments {
        let point = |letter: usize| usize::from(self.binding[letter]);
        sides.iter().fold(0, |all, &(a, b)| all | pair(point(a), point(b)))
    }

    /// A text of the tables with its words and its numbers filled in.
    pub(crate) fn text(&self, text: &str) -> String {
        let put = |text: String, (word, meaning): &(&str, &str)| text.replace(word, meaning);
        with_numbers(&self.words.iter().rev().fold(text.to_owned(), put), &self.values)
    }

    /// An expression of the tables with the values of its constants put in, if they are fit to
    /// write down. Its points and variables are still letters.
    fn with_constants(&self, expr: &Expr) -> Option<Expr> {
        let is_constant =
            |var: Var| var.index() >= CAPITALS && !self.variables.contains(&var.index());
        folded(expr, &is_constant, &self.values)
    }

    /// A claim of the tables in the figure's points and numbers. A part that has come to say
    /// nothing, as `vec A B = vec A B` has, is left out.
    pub(crate) fn filled(&self, claim: &Expr) -> Option<Expr> {
        let parts = conjuncts(&bound(&self.with_constants(claim)?, &self.binding)).into_iter();
        let parts = parts.filter(|part| !matches!(part.arguments(), [x, y] if x == y));
        parts.rev().reduce(|rest, first| Expr::apply(Word::And, [first, rest]))
    }

    /// Works out its measures from its points and numbers.
    pub(crate) fn measured(mut self) -> Option<Placed> {
        for measure in &self.piece.measures {
            let definition =
                self.with_constants(&pattern::number(&self.text(measure.definition)))?;
            self.values[measure.letter] = Value::Real(real(&definition, &self.values)?);
            self.definitions.push(bound(&definition, &self.binding));
        }
        Some(self)
    }

    /// The places in the figure of those of its measures that pass a test.
    pub(crate) fn measures(&self, test: impl Fn(&Measure) -> bool) -> Points {
        let chosen = self.piece.measures.iter().filter(|measure| test(measure));
        chosen.fold(0, |all, measure| all | 1 << self.binding[measure.letter])
    }

    /// The points and unknowns by which those of its measures that are `among` some places are defined.
    pub(crate) fn behind(&self, among: Points) -> Points {
        let own = self.piece.measures.iter().zip(&self.definitions);
        let used = own.filter(|(measure, _)| among & 1 << self.binding[measure.letter] != 0);
        used.fold(0, |all, (_, definition)| all | pattern::places(definition))
    }

    /// Whether it puts a point on a segment, and none of the `segments` leaves the line from there.
    /// Such a point only disguises a length.
    pub(crate) fn has_idle_point(&self, geometry: &Geometry, segments: Segments) -> bool {
        self.claims().any(|claim| {
            let (middle, a, b) = match (claim.word(), Atom::of(&claim).points(&identity())) {
                (Some(Word::Midpoint), [middle, a, b, ..])
                | (Some(Word::Between), [a, middle, b, ..]) => (middle, a, b),
                _ => return false,
            };
            let idle = geometry.circles.iter().fold(self.new, |idle, circle| idle & !circle);
            let mut others = members(geometry.points & !geometry.line(a, b));
            idle & 1 << middle != 0 && others.all(|other| segments & pair(middle, other) == 0)
        })
    }

    /// Its hypotheses without numbers, what it gives and its lemmas, in the figure's points.
    pub(super) fn claims(&self) -> impl Iterator<Item = Expr> {
        let stated = self.piece.hypotheses.iter().filter_map(|given| given.expr.as_ref());
        stated
            .chain(&self.piece.gives)
            .chain(self.piece.lemmas.iter().map(|lemma| &lemma.claim))
            .flat_map(conjuncts)
            .map(|claim| bound(&claim, &self.binding))
    }
}
