//! Proofs in blocks, and the goals that call for them.
//!
//! A block runs to the next arm of its split, or else to the end of the block around it. So the
//! lines stay a flat list, and no line after a block is outside all blocks.

use super::{Action, Expr, FactRef, Hypothesis, Solution, Statement, Var, Word};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    /// `cases h with`
    Cases(FactRef),
    /// `| inl a =>`, or `| inr b =>` for the `second`. `cases` is the place of the line it is under.
    Case { cases: usize, second: bool, supposed: Hypothesis },
    /// `by_contra h`
    ByContra(Hypothesis),
    /// `use F`
    Use(Expr),
    /// `bound P hP =>`. The point's definition is [`Word::Moving`].
    Bound(Var, Hypothesis),
    /// `attained Q =>`
    Attained(Expr),
}

impl Solution {
    /// What the line at this place aims at: the goal, as the blocks around the line have changed it.
    pub fn goal_at(&self, place: usize) -> Expr {
        let mut earlier = self.lines[..place].iter().enumerate().rev();
        let opening = earlier.find_map(|(place, line)| match &line.action {
            Action::Block(block) => Some((place, block)),
            _ => None,
        });
        let goal = &self.statement.goal.expr;
        let changed = opening.and_then(|(place, block)| match block {
            Block::Cases(_) => Some(self.goal_at(place)),
            Block::Case { cases, .. } => Some(self.goal_at(*cases)),
            Block::ByContra(_) => Some(Expr::absurdity()),
            Block::Use(point) => goal.witnessed_by(point),
            Block::Bound(var, _) => Some(goal.as_extreme()?[1].at(&Expr::var(*var))),
            Block::Attained(point) => goal.as_extreme()?[2].witnessed_by(point),
        });
        changed.unwrap_or_else(|| goal.clone())
    }

    /// The number of lines before any that supposes something. Only these claim what follows from
    /// the hypotheses alone.
    pub fn unsupposed(&self) -> usize {
        let supposes = |action: &Action| {
            matches!(
                action,
                Action::Block(Block::Case { .. } | Block::ByContra(_) | Block::Bound(..))
            )
        };
        self.lines.iter().take_while(|line| !supposes(&line.action)).count()
    }
}

impl Statement {
    /// The equations of the goal that come from sets of several answers.
    pub fn alternatives(&self) -> Vec<&Expr> {
        let is_answer = |part: &&Expr| {
            part.word() == Some(Word::Eq) && self.answers.contains(&part.arguments()[1])
        };
        let sets = self.goal.expr.joined_by(Word::And).into_iter().map(|p| p.joined_by(Word::Or));
        sets.filter(|set| set.len() > 1 && set.iter().all(is_answer)).flatten().collect()
    }

    /// Whether it speaks of coordinates, so that it matters where the figure lies.
    pub fn has_coordinates(&self) -> bool {
        let mut claims = self.hypotheses.iter().map(|h| &h.claim).chain([&self.goal]);
        claims.any(|claim| {
            claim
                .expr
                .has(|word| matches!(word, Word::Abscissa | Word::Ordinate | Word::Inclination))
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

    /// The body of a quantifier, with this point for the moving one.
    #[must_use]
    pub fn at(&self, point: &Expr) -> Expr {
        self.replace_leaves(&|leaf| {
            if leaf.word() == Some(Word::Moving) { point.clone() } else { leaf.clone() }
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

    /// The two inequalities that `x ≈[unit] value` stands for, given those three numbers.
    pub fn rounding(parts: &[Expr]) -> Expr {
        let half = Expr::apply(Word::Div, [parts[1].clone(), Expr::numeral(2u8)]);
        let end = |word| Expr::apply(word, [parts[2].clone(), half.clone()]);
        let sides = [[end(Word::Sub), parts[0].clone()], [parts[0].clone(), end(Word::Add)]];
        Expr::apply(Word::And, sides.map(|sides| Expr::apply(Word::Le, sides)))
    }
}
