//! Equations between sums and multiples of vectors, with no frame.
//!
//! `u = v` follows from `u ⬝ p = v ⬝ p`, where the *probe* `p` is `u - v`. A product with the probe
//! is linear, so that equation of numbers comes down to the products of the vectors from one point,
//! and the midpoints, parallelograms and ratios of the figure are equations between those.

use crate::deduce::Search;
use crate::deduce::facts::{FactId, relate, zero};
use crate::deduce::routine::Effort;
use crate::language::{Expr, Word};
use crate::rules::shape::Literal;

/// A kind of fact that says two vectors are equal or in proportion.
struct Relation {
    word: Word,
    lemma: &'static str,
    /// The ends of the two vectors, as places among the fact's points.
    arrows: [[usize; 2]; 2],
    /// Whether the vectors are as their lengths, and so need not be equal.
    is_ratio: bool,
}

/// Those that need no lengths and no side conditions come first.
const RELATIONS: [Relation; 4] = {
    const fn of(word: Word, lemma: &'static str, arrows: [[usize; 2]; 2]) -> Relation {
        Relation { word, lemma, arrows, is_ratio: matches!(word, Word::OnSegment | Word::Between) }
    }
    [
        of(Word::Midpoint, "Vectors.halves", [[1, 0], [0, 2]]),
        of(Word::Parallelogram, "Vectors.opposite_sides", [[0, 1], [3, 2]]),
        of(Word::OnSegment, "Vectors.on_segment", [[1, 0], [1, 2]]),
        of(Word::Between, "Vectors.divided", [[0, 1], [0, 2]]),
    ]
};

/// Adds equations between products with the probe to the search's table.
struct Products<'a> {
    search: &'a mut Search,
    probe: Expr,
    origin: Expr,
    expanded: Vec<Expr>,
}

impl Search {
    /// The fact for a claim `u = v` about vectors. It leaves the state as it was.
    pub(in crate::deduce) fn by_vector_algebra(&mut self, claim: &Expr) -> Option<FactId> {
        let (Some(Word::SameVector), [u, v]) = (claim.word(), claim.arguments()) else {
            return None;
        };
        // Components are for the rules of the frame.
        if claim.has(|word| word == Word::Frame) {
            return None;
        }
        let origin = self.terms.leaf_expr(*self.leaves().first()?).clone();
        let (probe, base) = (relate(Word::VectorSub, u, v), self.state.clone());
        let equal = Products { search: self, probe, origin, expanded: Vec::new() }.equate(u, v);
        self.state = base;
        Some(self.lemma("Vectors.same", &[u, v], &[equal?], claim.clone()))
    }

    /// The fact for a claim that a point is a midpoint, where the solution has equations of vectors.
    pub(in crate::deduce) fn midpoint_by_vectors(&mut self, claim: &Expr) -> Option<FactId> {
        let (Some(Word::Midpoint), [m, a, b]) = (claim.word(), claim.arguments()) else {
            return None;
        };
        self.state.topics.contains(Word::SameVector).then_some(())?;
        let halves = [relate(Word::Arrow, a, m), relate(Word::Arrow, m, b)];
        let equal = self.by_vector_algebra(&Expr::apply(Word::SameVector, halves))?;
        Some(self.lemma("Vectors.midpoint", &[m, a, b], &[equal], claim.clone()))
    }

    /// Compares coefficients in a stated equation of vectors that has unknown ones, if all of its
    /// vectors are combinations of two sides of a triangle.
    pub(in crate::deduce) fn compare_coefficients(&mut self, claim: &Expr) -> Option<()> {
        let [u, v] = claim.arguments() else { return None };
        let basis = with_unknown_coefficient(claim);
        let origin = basis.first()?.arguments().first()?.clone();
        let (probe, base) = (relate(Word::VectorSub, u, v), self.state.clone());
        self.state.stated.retain(|(fact, _)| with_unknown_coefficient(fact).is_empty());
        let mut products =
            Products { search: self, probe, origin: origin.clone(), expanded: Vec::new() };
        let found = products.combination(u, v, &basis);
        self.state = base;
        let [(s, b), (t, c)] = found?;
        let corners = Expr::apply(Word::Triangle, [&origin, &b, &c].map(Expr::clone));
        let triangle = self.prove(&corners)?;
        let multiple = |times, end| relate(Word::Scale, times, &relate(Word::Arrow, &origin, end));
        let sum = relate(Word::VectorAdd, &multiple(&s, &b), &multiple(&t, &c));
        let nothing = relate(Word::Arrow, &origin, &origin);
        let equal = self.by_vector_algebra(&relate(Word::SameVector, &sum, &nothing))?;
        let both = Expr::apply(Word::And, [&s, &t].map(|own| relate(Word::Eq, own, &zero())));
        let about = [&origin, &b, &c, &s, &t];
        let fact = self.lemma("Vectors.coefficients", &about, &[triangle, equal], both.clone());
        self.assert(&both, fact);
        Some(())
    }
}

/// The arrows that a claim multiplies by something other than a plain number.
fn with_unknown_coefficient(claim: &Expr) -> Vec<Expr> {
    let mut arrows = Vec::new();
    claim.walk(&mut |part| {
        if let (Some(Word::Scale), [times, vector]) = (part.word(), part.arguments())
            && vector.word() == Some(Word::Arrow)
            && !times.variables().is_empty()
        {
            arrows.push(vector.clone());
        }
    });
    arrows
}

impl Products<'_> {
    /// The difference of two vectors as multiples of those from the origin to two points.
    fn combination(&mut self, u: &Expr, v: &Expr, basis: &[Expr]) -> Option<[(Expr, Expr); 2]> {
        // The table of equations writes later unknowns in terms of earlier ones.
        for end in basis.iter().map(|arrow| &arrow.arguments()[1]) {
            self.search.terms.read(&self.of(&relate(Word::Arrow, &self.origin, end)));
        }
        for vector in [&relate(Word::Arrow, &self.origin, &self.origin), u, v] {
            self.expand(vector);
        }
        self.add_stated();
        RELATIONS.iter().for_each(|relation| self.add_each(relation));
        let gap = self.search.terms.gap(&relate(Word::Eq, &self.of(u), &self.of(v)))?;
        let (rest, _) = self.search.reduce(&gap)?;
        let terms = &self.search.terms;
        let parts = rest.unknowns().into_iter().filter_map(|atom| {
            let product = terms.atom_expr(atom);
            (product.word() == Some(Word::Dot)).then_some(())?;
            let arrow = product.arguments().iter().find(|factor| **factor != self.probe)?;
            let end = arrow.arguments().get(1).filter(|_| arrow.arguments()[0] == self.origin);
            Some(end.map(|end| (terms.write(&rest.divide(&[atom]).0), end.clone())))
        });
        parts.collect::<Option<Vec<_>>>()?.try_into().ok()
    }

    /// The fact that two vectors have the same product. It takes in one kind of fact at a time.
    fn equate(&mut self, u: &Expr, v: &Expr) -> Option<FactId> {
        let claim = relate(Word::Eq, &self.of(u), &self.of(v));
        for vector in [&relate(Word::Arrow, &self.origin, &self.origin), u, v] {
            self.expand(vector);
        }
        self.add_stated();
        let gap = self.search.terms.gap(&claim)?;
        let mut relations = RELATIONS.iter();
        loop {
            if let Some(trail) = self.search.vanishes(&gap, Effort::Full) {
                return Some(self.search.by_algebra(claim, trail));
            }
            self.add_each(relations.next()?);
        }
    }

    fn of(&self, vector: &Expr) -> Expr {
        relate(Word::Dot, vector, &self.probe)
    }

    /// Adds an equation by a lemma whose last argument is the probe.
    fn add(&mut self, lemma: &'static str, about: &[Expr], premises: &[FactId], sides: [Expr; 2]) {
        let claim = Expr::apply(Word::Eq, sides);
        let Some(gap) = self.search.terms.gap(&claim).filter(|_| !self.search.spent()) else {
            return;
        };
        let arguments = Vec::from_iter(about.iter().chain([&self.probe]));
        let fact = self.search.lemma(lemma, &arguments, premises, claim);
        self.search.assert_equation(gap, fact);
    }

    /// Writes a vector's product in terms of its parts, down to vectors from the origin.
    fn expand(&mut self, vector: &Expr) {
        if self.expanded.contains(vector) {
            return;
        }
        self.expanded.push(vector.clone());
        let mut about = vector.arguments().to_vec();
        let (lemma, value, parts) = match (vector.word(), vector.arguments()) {
            (Some(Word::VectorAdd), parts @ [u, v]) => {
                ("Vectors.sum", relate(Word::Add, &self.of(u), &self.of(v)), parts)
            }
            (Some(Word::VectorSub), parts @ [u, v]) => {
                ("Vectors.difference", relate(Word::Sub, &self.of(u), &self.of(v)), parts)
            }
            (Some(Word::VectorNeg), parts @ [u]) => {
                ("Vectors.opposite", Expr::apply(Word::Neg, [self.of(u)]), parts)
            }
            (Some(Word::Scale), [t, parts @ ..]) => {
                ("Vectors.multiple", relate(Word::Mul, t, &self.of(&parts[0])), parts)
            }
            (Some(Word::Arrow), [a, b]) => {
                about.insert(0, self.origin.clone());
                let [to, from] = [b, a].map(|end| self.of(&relate(Word::Arrow, &self.origin, end)));
                ("Vectors.arrow", relate(Word::Sub, &to, &from), &[][..])
            }
            _ => return,
        };
        parts.iter().for_each(|part| self.expand(part));
        self.add(lemma, &about, &[], [self.of(vector), value]);
    }

    /// Adds the equations of vectors that the solution has stated.
    fn add_stated(&mut self) {
        for (claim, fact) in self.search.state.stated.clone() {
            if let (Some(Word::SameVector), sides @ [u, v]) = (claim.word(), claim.arguments()) {
                sides.iter().for_each(|side| self.expand(side));
                self.add("Vectors.equal", sides, &[fact], [self.of(u), self.of(v)]);
            }
        }
    }

    /// Adds each known fact of a kind, in one of the ways to write it.
    fn add_each(&mut self, relation: &Relation) {
        let Some(shape) = self.search.rules.shapes.with_words(&[relation.word]) else { return };
        let state = &self.search.state;
        let literals = state.store(shape).tuples.iter().map(|&tuple| Literal { shape, tuple });
        let mut facts = Vec::from_iter(literals.filter_map(|literal| state.lookup(literal)));
        facts.sort_unstable();
        facts.dedup();
        for fact in facts {
            let claim = self.search.claim(fact);
            let points = claim.arguments();
            let join = |word| relation.arrows.map(|[a, b]| relate(word, &points[a], &points[b]));
            let arrows = join(Word::Arrow);
            arrows.iter().for_each(|arrow| self.expand(arrow));
            let [u, v] = arrows.map(|arrow| self.of(&arrow));
            let sides = if relation.is_ratio {
                let [part, whole] = join(Word::Dist);
                [relate(Word::Mul, &whole, &u), relate(Word::Mul, &part, &v)]
            } else {
                [u, v]
            };
            self.add(relation.lemma, points, &[fact], sides);
        }
    }
}
