//! Compiles each claim into rows: the equations and inequalities that the solver satisfies.
//!
//! A row depends on the figure's shape rather than its size wherever it can, so that the solver
//! cannot satisfy it by shrinking the figure to a point. What holds in almost every figure, such as
//! `a ≠ b`, has no row: every figure found is tested against the hypotheses themselves.

use rustc_hash::FxHashSet;

use super::arrow::{Arrow, over};
use super::gauges::{BLUR, bulk, flatness, height, lever, offset, relative, same_side};
use super::layout::{Layout, relations};
use super::system::{Branch, Demand, Row};
use super::tangency::point_of_contact;
use super::tape::{Recorder, Slot, Term};
use super::units::Units;
use crate::language::{Expr, Kind, Space, Word, other_than};

pub(super) struct Compiler<'r> {
    pub recorder: &'r Recorder,
    pub units: &'r Units,
    /// Each variable's coordinates. A number is its first.
    pub variables: Vec<Arrow<'r>>,
    pub rows: Vec<(Slot, Row)>,
    pub branches: Vec<Branch>,
    pub cases: Vec<usize>,
    space: Space,
    facts: &'r [&'r Expr],
    fact: usize,
    branch: Option<usize>,
    /// The rows so far, by branch and wish.
    demanded: FxHashSet<(Slot, Demand, Option<usize>, usize)>,
}

impl<'r> Compiler<'r> {
    pub fn new(
        recorder: &'r Recorder,
        layout: &Layout,
        units: &'r Units,
        facts: &'r [&'r Expr],
    ) -> Self {
        let coordinates = |variable: usize| {
            let is_number = layout.numbers.contains(&variable);
            let dimensions = if is_number { 1 } else { layout.dimensions() };
            Arrow([0, 1, 2].map(|axis| {
                let terms = layout.sums[variable].iter().filter(|_| axis < dimensions);
                terms.fold(recorder.constant(0.0), |sum, &(unknown, weight)| {
                    sum + recorder.unknown(unknown + axis) * weight
                })
            }))
        };
        Self {
            recorder,
            units,
            variables: (0..layout.sums.len()).map(coordinates).collect(),
            rows: Vec::new(),
            branches: Vec::new(),
            cases: Vec::new(),
            space: layout.space,
            facts,
            fact: 0,
            branch: None,
            demanded: FxHashSet::default(),
        }
    }

    /// Adds the rows of the fact with this index.
    pub fn fact(&mut self, index: usize, claim: &Expr) {
        self.fact = index;
        self.claim(claim, true);
    }

    pub fn demand(&mut self, demand: Demand, term: Term<'r>) {
        let wish = (self.fact + 1).saturating_sub(self.facts.len());
        let key = (term.slot, demand, self.branch, wish);
        if term.as_constant().is_none() && self.demanded.insert(key) {
            self.rows.push((term.slot, Row { demand, branch: self.branch, fact: self.fact }));
        }
    }

    /// The size to expect of the largest of these numbers.
    pub fn expected(&self, numbers: &[Expr]) -> f64 {
        let size = numbers.iter().map(|e| self.units.expected(e)).fold(0.0, f64::max);
        if size.is_normal() { size } else { 1.0 }
    }

    fn claim(&mut self, e: &Expr, wanted: bool) {
        let Kind::Apply(word, parts) = e.kind() else { return };
        let mut cases = Vec::new();
        disjuncts(e, wanted, &mut cases);
        if cases.len() > 1 {
            let (disjunction, within) = (self.cases.len(), self.branch);
            self.cases.push(cases.len());
            for (case, (part, wanted)) in cases.into_iter().enumerate() {
                self.branch = Some(self.branches.len());
                self.branches.push(Branch { disjunction, case, within });
                self.claim(part, wanted);
            }
            self.branch = within;
            return;
        }
        match word {
            Word::Rounds => self.claim(&Expr::rounding(parts), wanted),
            Word::Not => self.claim(&parts[0], !wanted),
            Word::And | Word::Or | Word::Implies => {
                self.claim(&parts[0], wanted != (*word == Word::Implies));
                self.claim(&parts[1], wanted);
            }
            Word::Lt | Word::Le => {
                let gap = self.gap(parts);
                let strict = wanted == (*word == Word::Lt);
                let demand = if strict { Demand::Positive } else { Demand::NotNegative };
                self.demand(demand, if wanted { gap } else { -gap });
            }
            Word::Collinear | Word::Triangle => {
                let [a, b, c] = self.points(e);
                if wanted == (*word == Word::Triangle) {
                    self.triangle(a, b, c);
                } else {
                    self.vanish(flatness(a, b, c));
                }
            }
            _ if wanted => self.relation(e, *word, parts),
            Word::Coplanar => {
                let points = self.points(e);
                self.demand(Demand::Room, bulk(points).abs());
            }
            Word::SameSide | Word::OppositeSides if self.space == Space::Solid => {}
            Word::SameSide
            | Word::OppositeSides
            | Word::SameSideOfPlane
            | Word::OppositeSidesOfPlane => {
                let sidedness = self.sidedness(*word, parts);
                self.demand(Demand::NotNegative, -sidedness);
            }
            _ => {}
        }
    }

    /// The second number less the first, relative to their size.
    fn gap(&mut self, sides: &[Expr]) -> Term<'r> {
        let (x, y, size) = (self.number(&sides[0]), self.number(&sides[1]), self.expected(sides));
        if sides.iter().all(is_extent) { relative(x / size, y / size) } else { (y - x) / size }
    }

    fn vanish(&mut self, vector: Arrow<'r>) {
        vector.0.into_iter().for_each(|part| self.demand(Demand::Zero, part));
    }

    fn same_length(&mut self, u: Arrow<'r>, v: Arrow<'r>) {
        self.demand(Demand::Zero, relative(u.norm(), v.norm()));
    }

    fn perpendicular(&mut self, u: Arrow<'r>, v: Arrow<'r>) {
        self.demand(Demand::Zero, u.cosine(v));
    }

    pub fn triangle(&mut self, a: Arrow<'r>, b: Arrow<'r>, c: Arrow<'r>) {
        self.demand(Demand::Room, flatness(a, b, c).norm());
    }

    pub fn coplanar(&mut self, points: [Arrow<'r>; 4]) {
        if self.space == Space::Solid {
            self.demand(Demand::Zero, bulk(points));
        }
    }

    /// Positive where a relation about sides holds, given that its points are in one plane.
    fn sidedness(&mut self, word: Word, parts: &[Expr]) -> Term<'r> {
        let (p, q) = (self.point(&parts[0]), self.point(&parts[1]));
        let sameness = if matches!(word, Word::SameSide | Word::OppositeSides) {
            let [a, b] = self.points(&parts[2]);
            self.coplanar([a, b, p, q]);
            same_side(offset(a, b, p), offset(a, b, q))
        } else {
            let (plane, zero) = (self.points(&parts[2]), self.recorder.constant(0.0));
            let height = |point| Arrow([zero, zero, height(plane, point)]);
            same_side(height(p), height(q))
        };
        if matches!(word, Word::SameSide | Word::SameSideOfPlane) { sameness } else { -sameness }
    }

    fn relation(&mut self, e: &Expr, word: Word, parts: &[Expr]) {
        // The layout has solved these for facts about plain variables.
        let plain = |part: &Expr| matches!(part.kind(), Kind::Var(_));
        if !(self.facts.get(self.fact) == Some(&e) && parts.iter().all(plain)) {
            for relation in relations(Some(word)) {
                let sum = self.sum(relation.iter().map(|&(i, weight)| (&parts[i], weight)));
                self.vanish(sum);
            }
        }
        let is_directed = |side: &Expr| side.word() == Some(Word::DirectedAngle);
        match word {
            Word::Congruous => self.congruous(parts),
            Word::Eq if parts.iter().all(is_directed) => self.congruous(parts),
            Word::SameTurn => {
                let [a, b, c, d, e, f] = self.points(e);
                self.demand(Demand::Positive, flatness(a, b, c).dot(flatness(d, e, f)));
            }
            Word::Eq => {
                let gap = self.gap(parts);
                self.demand(Demand::Zero, gap);
            }
            Word::Coplanar => {
                let points = self.points(e);
                self.coplanar(points);
            }
            Word::Between => {
                let [a, m, b] = self.points(e);
                self.vanish(offset(a, b, m));
                for part in [m - a, b - m] {
                    self.demand(Demand::Positive, over(part.dot(b - a), lever(a, b, m)));
                }
            }
            Word::OnSegment | Word::OnRay => {
                let [x, a, b] = self.points(e);
                self.vanish(offset(a, b, x));
                for part in
                    [x - a, b - x].into_iter().take(1 + usize::from(word == Word::OnSegment))
                {
                    self.demand(Demand::NotNegative, over(part.dot(b - a), lever(a, b, x)));
                }
            }
            Word::OnLine => {
                let (x, [a, b]) = (self.point(&parts[0]), self.points(&parts[1]));
                self.vanish(offset(a, b, x));
            }
            Word::OnPlane => {
                let (x, plane @ [a, b, c]) = (self.point(&parts[0]), self.points(&parts[1]));
                self.triangle(a, b, c);
                self.demand(Demand::Zero, height(plane, x));
            }
            Word::OnCircle => {
                let (x, (centre, radius)) = (self.point(&parts[0]), self.line(&parts[1]));
                self.same_length(x - centre, radius);
            }
            Word::Concyclic => {
                let [a, b, c, d] = self.points(e);
                let (u, v, w) = (a - d, b - d, c - d);
                let lifted =
                    v.cross(w) * u.square() + w.cross(u) * v.square() + u.cross(v) * w.square();
                let sides = (b - a).norm() * (c - b).norm() * (c - a).norm();
                let reach = (u.square() + v.square() + w.square()).sqrt();
                self.vanish(lifted.over(sides * reach + BLUR.powi(4)) * 2.0);
                self.triangle(a, b, c);
            }
            Word::Tangent => {
                let ((a, direction), (centre, radius)) =
                    (self.line(&parts[0]), self.line(&parts[1]));
                match point_of_contact(&parts[0], &parts[1], self.facts) {
                    Some(contact) => {
                        let contact = self.point(contact);
                        self.perpendicular(direction, contact - centre);
                    }
                    None => {
                        let offset = direction.cross(centre - a).over(direction.norm());
                        self.same_length(offset, radius);
                    }
                }
            }
            Word::SameSide
            | Word::OppositeSides
            | Word::SameSideOfPlane
            | Word::OppositeSidesOfPlane => {
                let sidedness = self.sidedness(word, parts);
                self.demand(Demand::Positive, sidedness);
            }
            Word::ParallelLines
            | Word::ParallelLinePlane
            | Word::ParallelPlanes
            | Word::PerpendicularLines
            | Word::PerpendicularLinePlane
            | Word::PerpendicularPlanes
            | Word::PerpendicularVectors
            | Word::NormalOfLine
            | Word::NormalOfPlane => self.directions(word, parts),
            Word::SameVector | Word::SameTriple => {
                let [u, v] = self.points(e);
                self.vanish(u - v);
            }
            Word::Orthogonal => drop(self.frame(&parts[0])),
            Word::Congruent
            | Word::Similar
            | Word::Convex
            | Word::Parallelogram
            | Word::Rectangle
            | Word::Rhombus
            | Word::Square
            | Word::Cuboid
            | Word::Cube => self.shape(e, word),
            // The linear relations above say all of these.
            Word::Midpoint | Word::SamePoint => {}
            // These are left to the test of the finished figure.
            Word::Axis | Word::Forall | Word::Exists => {}
            Word::ForallNumber | Word::SomePoint | Word::SomeNumber => {}
            // `claim` compiles these, since their denials are compiled too.
            Word::Not | Word::And | Word::Or | Word::Implies | Word::Rounds => {}
            Word::Lt | Word::Le | Word::Collinear | Word::Triangle => {}
            other_than!(claims) => {}
        }
    }

    fn congruous(&mut self, sides: &[Expr]) {
        let gap = self.turn(&sides[0]) - self.turn(&sides[1]);
        self.demand(Demand::Zero, gap.sin());
    }

    fn directions(&mut self, word: Word, parts: &[Expr]) {
        let [(a, u), (b, v)] = [&parts[0], &parts[1]].map(|object| match object.word() {
            Some(Word::Plane) => self.plane(object),
            Some(Word::Line) => self.line(object),
            _ => [self.point(object); 2].into(),
        });
        match word {
            Word::ParallelLines
            | Word::ParallelPlanes
            | Word::PerpendicularLinePlane
            | Word::NormalOfPlane => {
                self.vanish(u.sine(v));
            }
            _ => self.perpendicular(u, v),
        }
        if matches!(word, Word::ParallelLinePlane | Word::ParallelPlanes) {
            self.demand(Demand::Room, (a - b).cosine(v).abs());
        }
    }

    fn shape(&mut self, e: &Expr, word: Word) {
        use Word::{Cube, Cuboid, Parallelogram, Rectangle, Rhombus, Square};
        match word {
            Word::Congruent | Word::Similar => {
                let [a, b, c, p, q, r] = self.points(e);
                self.triangle(a, b, c);
                let perimeter = |a: Arrow<'r>, b: Arrow<'r>, c: Arrow<'r>| {
                    (b - a).norm() + (c - b).norm() + (c - a).norm()
                };
                let (first, second) = (perimeter(a, b, c), perimeter(p, q, r));
                for (u, v) in [(b - a, q - p), (c - b, r - q), (c - a, r - p)] {
                    if word == Word::Congruent {
                        self.same_length(u, v);
                    } else {
                        self.demand(
                            Demand::Zero,
                            (over(u.norm(), first) - over(v.norm(), second)) * 3.0,
                        );
                    }
                }
            }
            Word::Convex => {
                // The diagonals cross.
                let [a, b, c, d] = self.points(e);
                self.coplanar([a, b, c, d]);
                self.demand(Demand::Positive, -same_side(offset(a, c, b), offset(a, c, d)));
                self.demand(Demand::Positive, -same_side(offset(b, d, a), offset(b, d, c)));
            }
            Parallelogram | Rectangle | Rhombus | Square | Cuboid | Cube => {
                let [a, b, c] = self.points(e);
                if matches!(word, Parallelogram | Rhombus) {
                    self.triangle(a, b, c);
                } else {
                    self.perpendicular(b - a, c - b);
                }
                if matches!(word, Rhombus | Square | Cube) {
                    self.same_length(b - a, c - b);
                }
                if matches!(word, Cuboid | Cube) {
                    let edge = self.point(&e.arguments()[4]) - a;
                    self.perpendicular(edge, b - a);
                    self.perpendicular(edge, c - b);
                    if word == Cube {
                        self.same_length(edge, b - a);
                    }
                }
            }
            _ => {}
        }
    }
}

/// The ways for a claim to have the truth wanted.
fn disjuncts<'e>(e: &'e Expr, wanted: bool, found: &mut Vec<(&'e Expr, bool)>) {
    match (e.word(), wanted, e.arguments()) {
        (Some(Word::Not), _, [part]) => disjuncts(part, !wanted, found),
        (Some(Word::Or | Word::Implies), true, [first, second])
        | (Some(Word::And), false, [first, second]) => {
            disjuncts(first, wanted && e.word() == Some(Word::Or), found);
            disjuncts(second, wanted, found);
        }
        _ => found.push((e, wanted)),
    }
}

/// Whether a number is never negative and grows with the figure.
fn is_extent(e: &Expr) -> bool {
    let factor = |e: &Expr| is_extent(e) || is_positive_constant(e);
    match (e.word(), e.arguments()) {
        (Some(Word::Add), [x, y]) => is_extent(x) && is_extent(y),
        (Some(Word::Mul), [x, y]) => {
            (is_extent(x) && factor(y)) || (is_positive_constant(x) && is_extent(y))
        }
        (Some(Word::Div | Word::Pow), [x, y]) => is_positive_constant(y) && is_extent(x),
        (word, _) => word.is_some_and(Word::is_extent),
    }
}

fn is_positive_constant(e: &Expr) -> bool {
    match e.kind() {
        Kind::Numeral(digits) => !digits.is_zero(),
        Kind::Apply(Word::Pi | Word::Add | Word::Mul | Word::Div | Word::Sqrt, parts) => {
            parts.iter().all(is_positive_constant)
        }
        _ => false,
    }
}
