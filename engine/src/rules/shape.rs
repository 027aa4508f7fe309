//! Facts as a shape and a tuple: `line A B ∥ line C D` is `line _ _ ∥ line _ _` of `(A, B, C, D)`.
//! Measures, functions, planes and circles have shapes too.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::rule::{Rule, RuleId};
use super::{Role, TableError};
use crate::language::{Expr, Kind, Sort, Var, Word};

/// A point, a vector or a number that fills a place in a shape.
pub type Leaf = u16;

/// The leaves of a shape in order, then zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tuple(pub [Leaf; 8]);

impl Tuple {
    pub fn of(leaves: impl IntoIterator<Item = Leaf>) -> Tuple {
        let mut tuple = Tuple::default();
        tuple.0.iter_mut().zip(leaves).for_each(|(place, leaf)| *place = leaf);
        tuple
    }

    /// All eight places as one number, to compare several at once.
    pub fn bits(self) -> u128 {
        self.0.iter().rev().fold(0, |bits, &leaf| bits << 16 | u128::from(leaf))
    }

    pub fn permuted(self, order: &Order) -> Tuple {
        Tuple(order.map(|place| self.0[usize::from(place & 7)]))
    }
}

impl std::hash::Hash for Tuple {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        state.write_u128(self.bits());
    }
}

/// For each place of a tuple, the place that it is filled from.
pub type Order = [u8; 8];

const IN_ORDER: Order = [0, 1, 2, 3, 4, 5, 6, 7];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Shape(u16);

impl Shape {
    /// Any leaf. Its facts are the points so far.
    pub const LEAF: Shape = Shape(0);
    /// Its facts are the segments that are drawn.
    pub const SEGMENT: Shape = Shape(1);

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Literal {
    pub shape: Shape,
    pub tuple: Tuple,
}

/// How far a figure may speak for a shape of fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// Not at all.
    Never,
    /// It is an order, a side or a non-degeneracy, which may become a condition of the verdict.
    Condition,
    /// The search may take it from the figure for the time being, but it must be proved in the end.
    Provisional,
}

/// One way to write a fact of some shape.
#[derive(Clone, Debug)]
pub struct Variant {
    pub order: Order,
    /// An earlier variant, and the rule that turns it into this one.
    pub via: Option<(usize, RuleId)>,
}

#[derive(Clone, Debug)]
pub struct Info {
    /// Its words, outermost first.
    pub words: Key,
    /// The expression with a variable in each place.
    pub skeleton: Expr,
    pub places: usize,
    pub reading: Reading,
    /// For a shape that may be read, the shape under which its settled literals are stored.
    pub settled: Option<Shape>,
    /// Its symmetries, those that take the fewest rules first.
    pub variants: Vec<Variant>,
}

pub type Key = SmallVec<[Word; 4]>;

#[derive(Debug)]
pub struct Shapes {
    infos: Vec<Info>,
    by_key: FxHashMap<Key, Shape>,
    /// Those whose skeleton is a whole equation.
    equations: Vec<Shape>,
}

impl Default for Shapes {
    fn default() -> Self {
        let mut shapes =
            Shapes { infos: Vec::new(), by_key: FxHashMap::default(), equations: Vec::new() };
        let [a, b] = [0, 1].map(|i| Expr::var(Var(i)));
        shapes.add(&a);
        shapes.add(&Expr::apply(Word::Line, [a, b]));
        shapes
    }
}

/// Takes an expression apart into its words and leaves, putting what `leaf` gives in their places.
fn take_apart<'a, T>(
    expr: &'a Expr,
    words: &mut Key,
    leaf: &mut impl FnMut(&'a Expr) -> T,
    node: &impl Fn(Word, SmallVec<[T; 8]>) -> T,
) -> T {
    // `X = midpoint A B` has a shape of its own: it defines a point. So it is with vectors.
    let defines = matches!(words[..], [Word::SamePoint | Word::SameVector]);
    let Some(word) = expr.word() else { return leaf(expr) };
    if !words.is_empty()
        && !defines
        && matches!(word.sort(), Sort::Point | Sort::Vector | Sort::Real)
    {
        return leaf(expr);
    }
    words.push(word);
    let arguments =
        expr.arguments().iter().enumerate().map(|(place, argument)| match (word, place) {
            (Word::SamePoint | Word::SameVector, 0) => leaf(argument),
            _ => take_apart(argument, words, leaf, node),
        });
    let arguments = arguments.collect();
    node(word, arguments)
}

fn split(expr: &Expr) -> (Key, SmallVec<[&Expr; 8]>) {
    let (mut words, mut leaves) = (Key::new(), SmallVec::new());
    take_apart(expr, &mut words, &mut |leaf| leaves.push(leaf), &|_, _| ());
    (words, leaves)
}

/// Whether an expression is a skeleton with leaves in its places, which are noted.
pub fn fits<'a>(skeleton: &Expr, expr: &'a Expr, leaves: &mut [Option<&'a Expr>]) -> bool {
    match skeleton.kind() {
        Kind::Var(var) => *leaves[var.index()].get_or_insert(expr) == expr,
        Kind::Numeral(_) => skeleton == expr,
        Kind::Apply(word, parts) => {
            expr.word() == Some(*word)
                && parts.iter().zip(expr.arguments()).all(|(a, b)| fits(a, b, leaves))
        }
    }
}

/// An order of a word's arguments, as one of a whole tuple.
fn widened(order: &[usize]) -> Order {
    std::array::from_fn(|place| order.get(place).copied().unwrap_or(place) as u8)
}

fn reading(words: &[Word]) -> Reading {
    use Word::*;
    match words {
        [Coplanar] => Reading::Provisional,
        [Triangle | Between | Convex | SameTurn]
        | [SameSide | OppositeSides | SameSideOfPlane | OppositeSidesOfPlane, _]
        | [Not, SamePoint | Coplanar]
        | [Not, ParallelLines | ParallelLinePlane, ..] => Reading::Condition,
        _ => Reading::Never,
    }
}

impl Shapes {
    /// The shape of an expression, which is made if it is new, and its leaves.
    pub fn add<'a>(&mut self, expr: &'a Expr) -> (Shape, SmallVec<[&'a Expr; 8]>) {
        let (words, leaves) = split(expr);
        let shape = *self.by_key.entry(words.clone()).or_insert_with(|| {
            let mut places = 0..;
            let mut place = |_| Expr::var(Var(places.next().unwrap_or_default()));
            let skeleton = take_apart(expr, &mut Key::new(), &mut place, &Expr::apply);
            let reading = reading(&words);
            let shape = Shape(self.infos.len() as u16);
            let settled = (reading != Reading::Never).then_some(Shape(shape.0 + 1));
            let info = Info {
                words,
                skeleton,
                places: leaves.len(),
                reading,
                settled,
                variants: Vec::new(),
            };
            self.infos.extend(std::iter::repeat_n(info, 1 + usize::from(settled.is_some())));
            shape
        });
        (shape, leaves)
    }

    pub fn add_equation(&mut self, skeleton: Expr, places: usize) -> Shape {
        let known = self.equations.iter().find(|shape| self.info(**shape).skeleton == skeleton);
        known.copied().unwrap_or_else(|| {
            let (shape, words) = (Shape(self.infos.len() as u16), [Word::Eq].into_iter().collect());
            let (reading, variants) = (Reading::Never, Vec::new());
            self.infos.push(Info { words, skeleton, places, reading, settled: None, variants });
            self.equations.push(shape);
            shape
        })
    }

    /// The shapes that an equation is written in, each with its leaves.
    pub fn of_equation<'a>(&self, equation: &'a Expr) -> Vec<(Shape, Vec<&'a Expr>)> {
        let fit = |&shape: &Shape| {
            let mut leaves = vec![None; self.info(shape).places];
            fits(&self.info(shape).skeleton, equation, &mut leaves)
                .then(|| (shape, leaves.into_iter().flatten().collect()))
        };
        self.equations.iter().filter_map(fit).collect()
    }

    /// The shape and leaves of an expression, if any rule speaks of that shape.
    pub fn find<'a>(&self, expr: &'a Expr) -> Option<(Shape, SmallVec<[&'a Expr; 8]>)> {
        let (words, leaves) = split(expr);
        Some((self.with_words(&words)?, leaves))
    }

    pub fn with_words(&self, words: &[Word]) -> Option<Shape> {
        self.by_key.get(words).copied()
    }

    pub fn info(&self, shape: Shape) -> &Info {
        &self.infos[shape.index()]
    }

    /// The literal as it is stored once it is settled.
    pub fn settled(&self, literal: Literal) -> Literal {
        Literal { shape: self.info(literal.shape).settled.unwrap_or(literal.shape), ..literal }
    }

    pub fn count(&self) -> usize {
        self.infos.len()
    }

    /// Every way to write a literal, itself first.
    pub fn variants(&self, literal: Literal) -> impl Iterator<Item = Tuple> + '_ {
        self.info(literal.shape)
            .variants
            .iter()
            .map(move |variant| literal.tuple.permuted(&variant.order))
    }

    /// The least way to write a literal.
    pub fn canonical(&self, mut literal: Literal) -> Literal {
        let info = self.info(literal.shape);
        // Where every order is a variant, the least has the leaves descending.
        if let (3, 6) | (4, 24) = (info.places, info.variants.len()) {
            literal.tuple.0[..info.places].sort_unstable_by(|a, b| b.cmp(a));
            return literal;
        }
        Literal {
            tuple: self.variants(literal).min_by_key(|tuple| tuple.bits()).unwrap_or(literal.tuple),
            ..literal
        }
    }

    /// The rules that turn a literal into another way to write it, each with the tuple that it is
    /// applied to.
    pub fn path(&self, from: Literal, to: Tuple) -> Option<Vec<(RuleId, Tuple)>> {
        let variants = &self.info(from.shape).variants;
        let mut place = self.variants(from).position(|tuple| tuple == to)?;
        let mut path = Vec::new();
        while let Some((earlier, rule)) = variants[place].via {
            path.push((rule, from.tuple.permuted(&variants[earlier].order)));
            place = earlier;
        }
        path.reverse();
        Some(path)
    }

    /// Works out each shape's variants from the rules of symmetry.
    pub fn close(&mut self, rules: &[Rule]) -> Result<(), TableError> {
        let mut generators: Vec<Vec<(Order, Option<RuleId>)>> = vec![Vec::new(); self.infos.len()];
        for (id, rule) in
            rules.iter().enumerate().filter(|(_, rule)| rule.entry.role == Role::Symmetry)
        {
            let (shape, order) =
                rule.symmetry().ok_or_else(|| rule.entry.fault("it does not permute one shape"))?;
            for shape in [shape].into_iter().chain(self.info(shape).settled) {
                generators[shape.index()].push((order, Some(RuleId(id as u16))));
            }
        }
        // Naming a line or a plane is no fact, so its symmetries need no theorem.
        for (info, generators) in self.infos.iter_mut().zip(&mut generators) {
            if let [word] = info.words[..]
                && word.is_unordered()
                && word.arguments()[0] == Sort::Point
            {
                generators.extend(word.orders()[1..].iter().map(|order| (widened(order), None)));
            }
            info.variants = vec![Variant { order: IN_ORDER, via: None }];
            let mut place = 0;
            while let Some(earlier) = info.variants.get(place).map(|variant| variant.order) {
                for (step, rule) in generators.iter() {
                    let order = step.map(|from| earlier[usize::from(from)]);
                    if info.variants.iter().all(|variant| variant.order != order) {
                        info.variants.push(Variant { order, via: rule.map(|rule| (place, rule)) });
                    }
                }
                place += 1;
            }
        }
        Ok(())
    }
}
