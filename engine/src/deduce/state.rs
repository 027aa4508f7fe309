//! What is known at one moment. A step tries its theorems on a copy.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::facts::{FactId, Instance};
use super::roots::Quadratic;
use super::side::Progress;
use super::signs::Sign;
use crate::algebra::{Atom, Poly, Table};
use crate::language::{Expr, Words};
use crate::rules::Rules;
use crate::rules::rule::JOINS;
use crate::rules::shape::{Leaf, Literal, Shape, Shapes, Tuple};

/// The literals of one shape, oldest first. A shape is a claim with its points left out, such as
/// `line _ _ ∥ line _ _`, and a tuple fills it in. Each literal is stored in every way that it can
/// be written.
#[derive(Clone, Debug, Default)]
pub struct Store {
    pub tuples: Vec<Tuple>,
    /// Each tuple's place, and its fact. Mentions, segments and points have none.
    places: FxHashMap<Tuple, (u32, Option<FactId>)>,
    /// Two indexes, as linked lists of the tuples that agree in places 0 and 1, and in places 2 and
    /// 3.
    chains: [Chains; 2],
}

#[derive(Clone, Debug, Default)]
struct Chains {
    /// The first and last tuple with each pair of leaves.
    ends: FxHashMap<[Leaf; 2], (u32, u32)>,
    /// Each tuple's successor, or [`u32::MAX`].
    next: Vec<u32>,
}

impl Store {
    /// The position of the first tuple that agrees with `like` in one pair of places, or of the
    /// next such tuple `after` a position. If there is none, it is beyond the end of the store.
    pub fn chained(&self, pair: usize, like: Tuple, after: Option<usize>) -> usize {
        let chains = &self.chains[pair];
        let first = || {
            chains
                .ends
                .get(&[like.0[2 * pair], like.0[2 * pair + 1]])
                .map_or(u32::MAX, |ends| ends.0)
        };
        after.map_or_else(first, |place| chains.next[place]) as usize
    }

    fn put(&mut self, tuple: Tuple, fact: Option<FactId>, places: usize) {
        let place = self.tuples.len() as u32;
        let entry = self.places.entry(tuple).or_insert((place, fact));
        entry.1 = fact;
        if entry.0 != place {
            return;
        }
        self.tuples.push(tuple);
        for (chains, pair) in
            self.chains.iter_mut().zip(tuple.0[..places].chunks_exact(2)).filter(|_| places > 2)
        {
            chains.next.push(u32::MAX);
            let (_, last) = chains.ends.entry([pair[0], pair[1]]).or_insert((place, place));
            if *last != place {
                chains.next[std::mem::replace(last, place) as usize] = place;
            }
        }
    }

    pub fn place(&self, tuple: Tuple) -> Option<usize> {
        self.places.get(&tuple).map(|&(place, _)| place as usize)
    }
}

/// A fact about a gap: that it is positive, or not negative.
#[derive(Clone, Debug)]
pub struct Inequality {
    pub gap: Poly,
    pub sign: Sign,
    pub fact: FactId,
}

/// An atom `a / b`, with the fact `a / b * b = a`.
#[derive(Clone, Debug)]
pub struct Quotient {
    pub atom: Atom,
    pub numerator: Poly,
    pub denominator: Poly,
    pub fact: FactId,
}

#[derive(Clone, Debug)]
pub struct State {
    stores: Vec<Arc<Store>>,
    /// The hypotheses and lines, and their conjuncts, as they are written.
    pub stated: Vec<(Expr, FactId)>,
    pub table: Table,
    /// The gaps of the equations that say that two products are equal.
    pub proportions: Vec<(Poly, FactId)>,
    pub inequalities: Vec<Inequality>,
    /// The linear equations, as they were before the table took them in.
    pub linear: Vec<FactId>,
    /// The same, of the other equations.
    pub non_linear: Vec<FactId>,
    /// The greatest [height](Poly::height) of those, with the linear equations put in.
    pub height: usize,
    /// Facts `x ≠ 0`, with their `x`.
    pub nonzero: Vec<(Expr, FactId)>,
    pub quotients: Vec<Quotient>,
    /// Quotients whose denominators are not yet known to differ from 0.
    pub open_quotients: Vec<Expr>,
    /// The stated facts `x < y ∨ q` of which it is not yet known whether `x < y`.
    pub open_alternatives: Vec<(Expr, FactId)>,
    /// The equations of vectors with their facts, and the dot products and lengths, that have not yet
    /// been put in components.
    pub open_vectors: Vec<(Expr, Option<FactId>)>,
    /// How many of those have been looked at for coefficients to compare.
    pub compared: usize,
    /// Quadratic equations of which neither root is ruled out yet.
    pub quadratics: Vec<Quadratic>,
    /// Under a supposition, a fact that some constant other than 0 is 0.
    pub absurd: Option<FactId>,
    /// The points whose coordinates in a frame are written out.
    pub placed: Vec<Expr>,
    /// The words that the solution uses.
    pub topics: Words,
    /// The sizes of the angles that the solution mentions.
    pub angles: Vec<f64>,
    /// For each rule, how many tuples of each of its joins it has been tried on.
    pub tried: Vec<[u32; JOINS]>,
    /// Routine instances that are true in the figure, with a premise that is not yet known.
    pub waiting: Vec<Instance>,
    /// Instances of theorems that are true in the figure.
    pub candidates: Vec<Instance>,
    pub side_conditions: Progress,
    /// Literals that are not to be read from the figures.
    pub banned: Arc<FxHashSet<Literal>>,
    /// Grows with every change.
    pub version: u64,
    /// The version at which routine reasoning last came to rest.
    pub closed: u64,
}

impl State {
    pub fn new(rules: &Rules) -> State {
        State {
            stores: vec![Arc::default(); rules.shapes.count()],
            stated: Vec::new(),
            table: Table::default(),
            proportions: Vec::new(),
            inequalities: Vec::new(),
            linear: Vec::new(),
            non_linear: Vec::new(),
            height: 0,
            nonzero: Vec::new(),
            quotients: Vec::new(),
            open_quotients: Vec::new(),
            open_alternatives: Vec::new(),
            open_vectors: Vec::new(),
            compared: 0,
            quadratics: Vec::new(),
            absurd: None,
            placed: Vec::new(),
            topics: Words::default(),
            angles: Vec::new(),
            tried: vec![[0; JOINS]; rules.rules.len()],
            waiting: Vec::new(),
            candidates: Vec::new(),
            side_conditions: Progress::default(),
            banned: Arc::default(),
            version: 1,
            closed: 0,
        }
    }

    pub fn store(&self, shape: Shape) -> &Arc<Store> {
        &self.stores[shape.index()]
    }

    pub fn has(&self, literal: Literal) -> bool {
        self.store(literal.shape).places.contains_key(&literal.tuple)
    }

    pub fn lookup(&self, literal: Literal) -> Option<FactId> {
        self.store(literal.shape).places.get(&literal.tuple)?.1
    }

    /// Stores a literal, or gives it another fact. Says whether it is new.
    pub fn put(&mut self, shapes: &Shapes, literal: Literal, fact: Option<FactId>) -> bool {
        let new = !self.has(literal);
        if new || fact.is_some() {
            let store = Arc::make_mut(&mut self.stores[literal.shape.index()]);
            shapes
                .variants(literal)
                .for_each(|tuple| store.put(tuple, fact, shapes.info(literal.shape).places));
        }
        self.version += u64::from(new);
        new
    }
}
