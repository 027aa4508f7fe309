//! Claims about all the figures of a statement: a range, a locus, and the extremes of a number.
//!
//! Each speaks of *some figure*, which is the statement's own variables bound once more by `∃`, with
//! its hypotheses. So `minimum x = v` is `v ≤ x ∧ ∃ A B …, hypotheses ∧ x = v`.

use super::{Expr, Kind, Sort, Statement, Var, Variable, Word};

/// What a goal asks of all the figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent<'a> {
    /// The least value of a number, or its greatest.
    Extreme {
        /// The number that varies.
        number: &'a Expr,
        /// Whether the least is asked for.
        is_least: bool,
    },
    /// The values that an unknown takes.
    Range(Var),
    /// The places that a point takes.
    Locus(Var),
}

impl Expr {
    /// That some figure has all of these claims. The variable `kept` is not bound again.
    pub(crate) fn in_some_figure(
        variables: &[Variable],
        kept: Option<Var>,
        claims: impl Iterator<Item = Expr>,
    ) -> Option<Expr> {
        let body = Expr::join(Word::And, claims)?;
        let bound = (0..variables.len() as u16).map(Var).filter(|var| Some(*var) != kept);
        Some(bound.rfold(body, |body, var| {
            let is_point = variables[var.index()].sort == Sort::Point;
            let word = if is_point { Word::SomePoint } else { Word::SomeNumber };
            Expr::apply(word, [Expr::var(var), body])
        }))
    }

    /// The variables that a claim about some figure binds, and what it says of them.
    pub fn as_some_figure(&self) -> (Vec<Var>, &Expr) {
        let (mut bound, mut body) = (Vec::new(), self);
        while let (Some(Word::SomePoint | Word::SomeNumber), [variable, rest]) =
            (body.word(), body.arguments())
            && let Kind::Var(var) = variable.kind()
        {
            bound.push(*var);
            body = rest;
        }
        (bound, body)
    }

    /// For a goal about all the figures: what holds in each of them, and the converse, that each
    /// value is reached.
    pub fn as_both_ways(&self) -> Option<[&Expr; 2]> {
        use Word::{And, Forall, ForallNumber, SomeNumber, SomePoint};
        let (Some(And), [forward, converse]) = (self.word(), self.arguments()) else { return None };
        matches!(converse.word()?, Forall | ForallNumber | SomePoint | SomeNumber)
            .then_some([forward, converse])
    }

    /// A goal without its converse, if it has one.
    pub fn forward(&self) -> &Expr {
        self.as_both_ways().map_or(self, |[forward, _]| forward)
    }

    /// What a goal asks of all the figures, if it is such a goal.
    pub fn extent(&self) -> Option<Extent<'_>> {
        let [forward, converse] = self.as_both_ways()?;
        let subject = || forward.variables().first().copied();
        match (converse.word()?, forward.arguments()) {
            (Word::Forall, _) => subject().map(Extent::Locus),
            (Word::ForallNumber, _) => subject().map(Extent::Range),
            (_, [low, high]) => {
                let is_least = low.variables().is_empty();
                Some(Extent::Extreme { number: if is_least { high } else { low }, is_least })
            }
            _ => None,
        }
    }

    /// For `Minimal x` or `Maximal x`: the number, and whether it is at its least.
    pub fn as_optimal(&self) -> Option<(&Expr, bool)> {
        let (Some(Word::ForallNumber), [body]) = (self.word(), self.arguments()) else {
            return None;
        };
        let [low, high] = body.arguments().get(1)?.arguments() else { return None };
        let is_least = high.word() == Some(Word::MovingNumber);
        (is_least || low.word() == Some(Word::MovingNumber))
            .then_some((if is_least { low } else { high }, is_least))
    }
}

/// A claim about an unknown as a union of intervals, if it is written as one.
fn intervals(claim: &Expr, unknown: &Expr) -> Option<String> {
    let interval = |piece: &Expr| {
        let mut ends = ["(-∞".to_owned(), "+∞)".to_owned()];
        for bound in piece.joined_by(Word::And) {
            let [a, b] = bound.arguments() else { return None };
            let end =
                Some(if a == unknown { b } else { a }).filter(|end| end.variables().is_empty())?;
            let end = end.display(&[]);
            match (bound.word()?, a == unknown, b == unknown) {
                (Word::Lt, false, true) => ends[0] = format!("({end}"),
                (Word::Le, false, true) => ends[0] = format!("[{end}"),
                (Word::Lt, true, false) => ends[1] = format!("{end})"),
                (Word::Le, true, false) => ends[1] = format!("{end}]"),
                (Word::Eq, true, false) => return Some(format!("{{{end}}}")),
                _ => return None,
            }
        }
        Some(ends.join(", "))
    };
    Some(
        claim
            .joined_by(Word::Or)
            .into_iter()
            .map(interval)
            .collect::<Option<Vec<_>>>()?
            .join(" ∪ "),
    )
}

impl Extent<'_> {
    /// The number that is asked about. Of a point, it is the abscissa.
    pub fn number(self) -> Expr {
        match self {
            Extent::Extreme { number, .. } => number.clone(),
            Extent::Range(var) => Expr::var(var),
            Extent::Locus(var) => Expr::apply(Word::Abscissa, [Expr::var(var)]),
        }
    }
}

impl Statement {
    /// Its answers as a pupil would give them. A range or a locus is a claim about x, or x and y.
    pub fn final_answer(&self, answers: &[Expr]) -> String {
        let show = |answer: &Expr| answer.display(&self.variables).to_string();
        if self.choice.is_some() {
            return Vec::from_iter(answers.iter().map(show)).join(", ");
        }
        let (Some(traced), [claim]) = (self.traced(), answers) else {
            let size = self.alternatives().first().map(|one| one.joined_by(Word::And).len());
            let member = |values: &[Expr]| match values {
                [only] => show(only),
                _ => format!("({})", Vec::from_iter(values.iter().map(show)).join(", ")),
            };
            let members = Vec::from_iter(answers.chunks(size.unwrap_or(1)).map(member));
            return members.join(if size.is_some() { " or " } else { "; " });
        };
        if let [unknown] = &traced[..]
            && let Some(intervals) = intervals(claim, unknown)
        {
            return intervals;
        }
        let text = claim
            .display_with(&|_| if traced.len() == 1 { "x" } else { "" }.to_owned())
            .to_string();
        text.replace(".x", "x").replace(".y", "y").replace(" ∧ ", " and ").replace(" ∨ ", " or ")
    }

    /// The unknown whose range it asks for, or the coordinates of the point whose locus it does.
    pub fn traced(&self) -> Option<Vec<Expr>> {
        match self.goal.expr.extent()? {
            Extent::Extreme { .. } => None,
            Extent::Range(var) => Some(vec![Expr::var(var)]),
            Extent::Locus(var) => Some(
                [Word::Abscissa, Word::Ordinate]
                    .map(|axis| Expr::apply(axis, [Expr::var(var)]))
                    .into(),
            ),
        }
    }
}
