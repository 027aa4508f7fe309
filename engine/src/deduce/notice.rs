//! What a solution is about: its points, segments, planes and measures. Rules look there first.

use super::Search;
use super::facts::{Fact, relate};
use super::routine::Effort;
use super::vectors::components::is_compound;
use crate::language::{Dimension, Expr, Sort, Space, Word};
use crate::rules::rule::COORDINATES;
use crate::rules::rule::ON_MENTION;
use crate::rules::shape::{Leaf, Literal, Shape, Tuple};

/// Whether a vector is a sum or a difference of which some part is itself put together.
fn has_multiple_within(vector: &Expr) -> bool {
    use Word::{Scale, VectorAdd, VectorNeg, VectorSub};
    let is_made =
        |part: &Expr| matches!(part.word(), Some(Scale | VectorAdd | VectorNeg | VectorSub));
    matches!(vector.word(), Some(VectorAdd | VectorSub)) && vector.arguments().iter().any(is_made)
}

impl Search {
    /// Whether the solution is in the plane, and has spoken of coordinates.
    pub(super) fn has_coordinates(&self) -> bool {
        self.space == Space::Plane && self.state.topics.meets(COORDINATES)
    }

    /// Notes the words, points, vectors and angles of an expression that the solution has written,
    /// so that the rules about them are tried.
    pub(super) fn notice(&mut self, expr: &Expr) {
        // In `X = midpoint A B` the construction is no second point.
        let defined = expr.arguments().get(1).filter(|_| expr.word() == Some(Word::SamePoint));
        let mut parts = Vec::new();
        expr.walk(&mut |part| parts.push(part));
        self.notice_markers(&parts);
        for part in parts.into_iter().rev() {
            let Some(word) = part.word() else { continue };
            self.state.version += u64::from(!self.state.topics.contains(word));
            self.state.topics.insert(word);
            if word.is_measure() {
                self.notice_repeated_point(part);
            }
            if matches!(word, Word::Dot | Word::Norm) && is_compound(part) {
                self.state.open_vectors.push((part.clone(), None));
                self.state.version += 1;
            }
            match word {
                _ if word.sort() == Sort::Point && Some(part) != defined => {
                    self.introduce(part, part)
                }
                _ if word.sort() == Sort::Vector => self.notice_vector(part),
                Word::Coords => self.notice_coordinates(part),
                // The square of a sum's length is multiplied out as a dot product, at any depth.
                Word::Norm if has_multiple_within(&part.arguments()[0]) => {
                    let sum = &part.arguments()[0];
                    self.notice(&relate(Word::Dot, sum, sum));
                }
                Word::SameVector | Word::Dot => {
                    part.arguments().iter().for_each(|side| self.define_vector(side))
                }
                // A directed angle is known only up to a half turn.
                Word::DirectedAngle => {}
                // Its sine and cosine are what tie it to coordinates.
                Word::Inclination => [Word::Sin, Word::Cos].into_iter().for_each(|ratio| {
                    self.state.topics.insert(ratio);
                    self.mention_within(&Expr::apply(ratio, [part.clone()]));
                }),
                _ if word.is_measure() && word.quantity() == Some(Dimension::Angle) => {
                    let atom = self.terms.atom_of(part);
                    self.state.angles.push(self.terms.value(atom));
                }
                Word::Sin | Word::Cos | Word::Tan => {
                    let angle = self.terms.read(&part.arguments()[0]);
                    self.state
                        .angles
                        .extend(angle.map(|angle| angle.value(&|atom| self.terms.value(atom)).0));
                    self.notice_compound_angle(word, &part.arguments()[0]);
                }
                Word::Lt | Word::Le => self.notice_bounding_angles(part),
                _ => {}
            }
        }
        self.draw_within(expr);
        self.mention_within(expr);
    }

    /// Mentions the ratios of the parts of a sum, a difference or a double, which its formula has.
    fn notice_compound_angle(&mut self, ratio: Word, angle: &Expr) {
        let parts = match (angle.word(), angle.arguments()) {
            (Some(Word::Add | Word::Sub), parts) => parts,
            (Some(Word::Mul), [factor, rest]) if *factor == Expr::numeral(2u8) => {
                std::slice::from_ref(rest)
            }
            _ => &[],
        };
        let ratios = if ratio == Word::Tan { &[Word::Tan][..] } else { &[Word::Sin, Word::Cos] };
        for (part, &ratio) in
            parts.iter().flat_map(|part| ratios.iter().map(move |ratio| (part, ratio)))
        {
            self.mention_within(&Expr::apply(ratio, [part.clone()]));
        }
    }

    /// Mentions the sine or cosine of each fixed angle by which an inequality bounds some angle, where
    /// an inequality has that ratio. So `60° ≤ x` can give `cos x ≤ 1 / 2`, and the other way about.
    fn notice_bounding_angles(&mut self, inequality: &Expr) {
        let stated = self.stated().filter(|fact| matches!(fact.word(), Some(Word::Lt | Word::Le)));
        let inequalities = Vec::from_iter(stated.chain([inequality]).cloned());
        let is_fixed = |side: &&Expr| {
            side.variables().is_empty() && side.has(|word| matches!(word, Word::Degrees | Word::Pi))
        };
        for ratio in [Word::Sin, Word::Cos] {
            if inequalities.iter().any(|one| one.has(|word| word == ratio)) {
                for angle in inequalities.iter().flat_map(Expr::arguments).filter(is_fixed) {
                    self.mention_within(&Expr::apply(ratio, [angle.clone()]));
                }
            }
        }
    }

    /// Gives its value to a measure that names a point twice, such as `area A B A`.
    fn notice_repeated_point(&mut self, measure: &Expr) {
        let points = measure.arguments();
        let repeats = (1..points.len()).any(|place| points[..place].contains(&points[place]));
        let Some(literal) = repeats.then(|| self.terms.literal(measure)).flatten() else { return };
        let rules = self.rules;
        for &id in rules.index(self.space).backward(literal.shape) {
            if rules.get(id).entry.conclusion.word() != Some(Word::Eq) {
                continue;
            }
            for variant in rules.shapes.variants(literal) {
                for instance in self.instances_about(id, variant) {
                    if let Some(fact) = self.justify(&instance, Effort::Quick) {
                        return self.conclude(&instance, fact);
                    }
                }
            }
        }
    }

    /// Adds a point, unless it is there. A point of the statement is its own definition.
    pub(super) fn introduce(&mut self, point: &Expr, definition: &Expr) {
        if self.state.store(Shape::LEAF).tuples.len() >= super::MOST_POINTS {
            return;
        }
        let tuple = Tuple::of([self.terms.leaf(point)]);
        if self.state.put(&self.rules.shapes, Literal { shape: Shape::LEAF, tuple }, None)
            && definition.word().is_some()
        {
            let claim = relate(Word::SamePoint, point, definition);
            self.notice(&claim);
            if let Some(literal) = self.terms.literal(&claim) {
                let fact = self.record(Fact::Definition(literal));
                self.store(literal, fact);
            }
        }
    }

    pub(super) fn draw(&mut self, a: Leaf, b: Leaf) {
        if a != b {
            self.state.put(
                &self.rules.shapes,
                Literal { shape: Shape::SEGMENT, tuple: Tuple::of([a, b]) },
                None,
            );
        }
    }

    /// Joins each two of the points.
    pub(super) fn draw_all(&mut self, points: &[Leaf]) {
        for (place, &a) in points.iter().enumerate() {
            points[..place].iter().for_each(|&b| self.draw(a, b));
        }
    }

    pub(super) fn draw_within(&mut self, expr: &Expr) {
        for (a, b) in expr.segments() {
            let (a, b) = (self.terms.leaf(a), self.terms.leaf(b));
            self.draw(a, b);
        }
    }

    /// Notes the planes, circles, functions, quotients and measures of space in an expression.
    pub(super) fn mention_within(&mut self, expr: &Expr) {
        expr.walk(&mut |part| match part.word() {
            Some(Word::Div) => self.mention_quotient(part),
            Some(word)
                if ON_MENTION.contains(word)
                    && crate::rules::pattern::constant_atom(part).is_none() =>
            {
                if let Some(literal) = self.terms.literal(part) {
                    self.mention_literal(literal);
                }
            }
            _ => {}
        });
    }

    pub(super) fn mention_literal(&mut self, literal: Literal) {
        let shapes = &self.rules.shapes;
        let info = shapes.info(literal.shape);
        if !ON_MENTION.contains(info.words[0]) || !self.state.put(shapes, literal, None) {
            return;
        }
        let points = literal.tuple.0;
        if info.words[0] == Word::Plane {
            return self.draw_all(&points[..3]);
        }
        let Some(shape) = shapes.with_words(&[Word::Plane]) else { return };
        for face in info.words[0].faces() {
            self.mention_literal(Literal {
                shape,
                tuple: Tuple::of(face.map(|place| points[place])),
            });
        }
    }
}
