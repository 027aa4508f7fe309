//! Proofs in blocks, and the goals that call for them.
//!
//! A block runs to the next arm of its split, or else to the end of the block around it. So the
//! lines stay a flat list. Only [`Block::Nested`] says where it ends, and the proof goes on from there
//! with the goal and the suppositions that it had before.

use super::{
    Action, DerivedDrawing, Expr, FactRef, Hypothesis, Line, Solution, Statement, Var, Word,
};

/// A line that splits the proof, supposes something or changes the goal, for the lines after it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    /// `cases h with`
    Cases(FactRef),
    /// `| inl a =>`, or `| inr b =>` for the `second`. `cases` is the place of the line it is under.
    Case {
        /// The index of the `cases` line that this is an arm of.
        cases: usize,
        /// Whether it is the `inr` arm.
        second: bool,
        /// The side of the disjunction that this arm supposes.
        supposed: Hypothesis,
    },
    /// `by_contra h`
    ByContra(Hypothesis),
    /// `intro h`, where the goal is an implication.
    Intro(Hypothesis),
    /// `use F`
    Use(Expr),
    /// `bound P hP =>`. The point's definition is [`Word::Moving`].
    Bound(Var, Hypothesis),
    /// `attained Q =>`
    Attained(Expr),
    /// The proof of a `have`, from its first block on. The next line opens that block, and `end` is the
    /// place of the `have` itself. Each line that closes a block within it is an [`Action::Have`] too.
    Nested {
        /// The index of the `have` line that ends the nested proof.
        end: usize,
    },
}

impl Action {
    /// Whether the lines after it are under something that it supposes.
    pub fn supposes(&self) -> bool {
        matches!(
            self,
            Action::Block(
                Block::Case { .. } | Block::ByContra(_) | Block::Intro(_) | Block::Bound(..)
            )
        )
    }
}

impl Solution {
    /// The lines that are in no [`Block::Nested`], with their places.
    pub fn outside_nested(&self) -> impl Iterator<Item = (usize, &Line)> {
        let mut resumes = 0;
        self.lines.iter().enumerate().filter(move |(place, line)| {
            if let Action::Block(Block::Nested { end }) = line.action {
                resumes = end.max(resumes);
            }
            *place >= resumes
        })
    }

    /// Whether the line at this place is in a [`Block::Nested`], or opens one.
    pub fn is_nested(&self, place: usize) -> bool {
        let spans = |line: &Line| matches!(line.action, Action::Block(Block::Nested { end }) if place < end);
        self.lines.iter().take(place + 1).any(spans)
    }

    /// The lines that are under no supposition, with their places. Only these claim what follows
    /// from the hypotheses alone.
    pub fn unsupposed_lines(&self) -> impl Iterator<Item = (usize, &Line)> {
        self.outside_nested().take_while(|(_, line)| !line.action.supposes())
    }

    /// Whether the line at this place, or a line added at the end, is under no supposition.
    pub fn is_unsupposed(&self, place: usize) -> bool {
        let mut before = self.outside_nested().take_while(|(other, _)| *other < place);
        !self.is_nested(place) && !before.any(|(_, line)| line.action.supposes())
    }

    /// Ends the solution with the line at this place. A nested proof that it is in is left out, up
    /// to that line, since its blocks would have no `have` to end in.
    pub fn cut_short(&mut self, place: usize) {
        let last = self.lines[place].clone();
        let kept = self.outside_nested().map(|(at, _)| at + 1).take_while(|&end| end <= place);
        self.lines.truncate(kept.last().unwrap_or(0));
        self.lines.push(last);
        let adds = |line: &&Line| {
            matches!(line.action, Action::Construct(_) | Action::Block(Block::Bound(..)))
        };
        let added = self.lines.iter().filter(adds).count();
        self.variables.truncate(self.statement.variables.len() + added);
    }

    /// The places of the lines before this one, less those of blocks that have ended, in order.
    pub fn lines_in_force(&self, place: usize) -> Vec<usize> {
        let is_half = |action: &Action| {
            matches!(action, Action::Block(Block::Bound(..) | Block::Attained(_)))
        };
        let mut places: Vec<usize> = Vec::new();
        for (at, line) in self.lines.iter().enumerate().take(place + 1) {
            // The block of a line in force ends here if this is its next arm, or its `have`.
            let ends = |&other: &usize| match (&self.lines[other].action, &line.action) {
                (Action::Block(Block::Nested { end }), _) => *end == at,
                _ if at == place => false,
                (
                    Action::Block(Block::Case { cases: split, .. }),
                    Action::Block(Block::Case { cases, .. }),
                ) => split == cases,
                (first, second) => is_half(first) && is_half(second),
            };
            places.truncate(places.iter().position(ends).unwrap_or(places.len()));
            places.extend((at < place).then_some(at));
        }
        places
    }

    /// The goal, as the blocks around the line at this place have changed it. A nested proof has a
    /// claim of its own, and leaves the goal as it is.
    pub fn goal_at(&self, place: usize) -> Expr {
        let earlier = self.outside_nested().take_while(|(other, _)| *other < place);
        let openings = earlier.filter_map(|(place, line)| match &line.action {
            Action::Block(block) => Some((place, block)),
            _ => None,
        });
        let opening = openings.last();
        let goal = &self.statement.goal.expr;
        let changed = opening.and_then(|(place, block)| match block {
            Block::Cases(_) | Block::Nested { .. } => Some(self.goal_at(place)),
            Block::Case { cases, .. } => Some(self.goal_at(*cases)),
            Block::ByContra(_) => Some(Expr::absurdity()),
            Block::Intro(_) => self.goal_at(place).arguments().get(1).cloned(),
            Block::Use(point) => goal.witnessed_by(point),
            Block::Bound(var, _) => Some(goal.as_extreme()?[1].at(&Expr::var(*var))),
            Block::Attained(point) => goal.as_extreme()?[2].witnessed_by(point),
        });
        changed.unwrap_or_else(|| goal.clone())
    }

    /// The number of lines before any that supposes something.
    pub fn unsupposed(&self) -> usize {
        self.lines.iter().take_while(|line| !line.action.supposes()).count()
    }
}

impl Statement {
    /// The claims of the goal that come from sets of several answers: one for each member.
    pub fn alternatives(&self) -> Vec<&Expr> {
        let is_answer = |tuple: &&Expr| {
            tuple.joined_by(Word::And).iter().all(|part| {
                part.word() == Some(Word::Eq) && self.answers.contains(&part.arguments()[1])
            })
        };
        let sets = self.goal.expr.joined_by(Word::And).into_iter().map(|p| p.joined_by(Word::Or));
        sets.filter(|set| set.len() > 1 && set.iter().all(is_answer)).flatten().collect()
    }

    /// Whether it speaks of coordinates, so that it matters where the figure lies.
    pub fn has_coordinates(&self) -> bool {
        let mut claims = self.hypotheses.iter().map(|h| &h.claim).chain([&self.goal]);
        claims.any(|claim| {
            let mut has_conic = false;
            claim.expr.walk(&mut |part| {
                let drawing = part.written().and_then(|written| written.word.drawing.as_ref());
                has_conic |= matches!(drawing, Some((DerivedDrawing::Conic, _)));
            });
            has_conic
                || claim.expr.has(|word| {
                    matches!(
                        word,
                        Word::Abscissa
                            | Word::Ordinate
                            | Word::PointAt
                            | Word::VectorOf
                            | Word::Inclination
                    )
                })
        })
    }
}

impl Expr {
    /// `0 < 0`, the goal of a proof by contradiction.
    pub fn absurdity() -> Expr {
        Expr::apply(Word::Lt, [Expr::numeral(0u8), Expr::numeral(0u8)])
    }

    /// Whether some word within it passes the test.
    pub fn has(&self, test: impl Fn(Word) -> bool) -> bool {
        let mut found = false;
        self.walk(&mut |part| found |= part.word().is_some_and(&test));
        found
    }

    /// The parts of a chain of one operation, such as `∧` or `+`. Anything else is one part.
    pub fn joined_by(&self, connective: Word) -> Vec<&Expr> {
        if self.word() != Some(connective) {
            return vec![self];
        }
        self.arguments().iter().flat_map(|part| part.joined_by(connective)).collect()
    }

    /// Some claims, joined to the right by `∧` or `∨`.
    pub fn join(connective: Word, claims: impl IntoIterator<Item = Expr>) -> Option<Expr> {
        let claims = Vec::from_iter(claims).into_iter().rev();
        claims.reduce(|rest, first| Expr::apply(connective, [first, rest]))
    }

    /// That some numbers have the first so many values, or else the next so many, and so on.
    pub fn one_of(numbers: &[Expr], values: &[Expr]) -> Option<Expr> {
        let equation = |(x, y): (&Expr, &Expr)| Expr::apply(Word::Eq, [x.clone(), y.clone()]);
        let tuple = |values| Expr::join(Word::And, std::iter::zip(numbers, values).map(equation));
        Expr::join(Word::Or, values.chunks(numbers.len().max(1)).filter_map(tuple))
    }

    /// The claim that holds just when this one does not.
    #[must_use]
    pub fn denial(&self) -> Expr {
        let reversed = |word| Expr::apply(word, self.arguments().iter().rev().cloned());
        match self.word() {
            Some(Word::Not) => self.arguments()[0].clone(),
            Some(Word::Lt) => reversed(Word::Le),
            Some(Word::Le) => reversed(Word::Lt),
            _ => Expr::apply(Word::Not, [self.clone()]),
        }
    }

    /// The body of a quantifier, with this point or number for the moving one.
    #[must_use]
    pub fn at(&self, point: &Expr) -> Expr {
        self.replace_leaves(&|leaf| {
            let moves = matches!(leaf.word(), Some(Word::Moving | Word::MovingNumber));
            if moves { point.clone() } else { leaf.clone() }
        })
    }

    /// What a claim of existence says of this point.
    pub fn witnessed_by(&self, point: &Expr) -> Option<Expr> {
        (self.word() == Some(Word::Exists)).then(|| self.arguments()[0].at(point))
    }

    /// For a least or greatest value: where the moving point is, the bound that holds there, and
    /// the claim that the bound is attained.
    pub fn as_extreme(&self) -> Option<[&Expr; 3]> {
        let (Some(Word::And), [bound, attained]) = (self.word(), self.arguments()) else {
            return None;
        };
        let (Some(Word::Forall), [body]) = (bound.word(), bound.arguments()) else { return None };
        let [place, inequality] = body.arguments() else { return None };
        Some([place, inequality, attained])
    }

    /// The equation of the conic, where this says that a point is on one or on a branch of one.
    pub fn curve(&self) -> Option<&Expr> {
        let is_equation = |part: &&Expr| {
            part.word() == Some(Word::Eq)
                && part.has(|word| word == Word::Abscissa)
                && part.has(|word| word == Word::Ordinate)
        };
        self.joined_by(Word::And).into_iter().find(is_equation)
    }

    /// The two inequalities that `x ≈[unit] value` stands for, given those three numbers.
    pub fn rounding(parts: &[Expr]) -> Expr {
        let half = Expr::apply(Word::Div, [parts[1].clone(), Expr::numeral(2u8)]);
        let end = |word| Expr::apply(word, [parts[2].clone(), half.clone()]);
        let sides = [[end(Word::Sub), parts[0].clone()], [parts[0].clone(), end(Word::Add)]];
        Expr::apply(Word::And, sides.map(|sides| Expr::apply(Word::Le, sides)))
    }
}
