//! Claims with `∨`, where the figures differ as to which side holds, and sets of answers.

use super::lines::Checker;
use super::{Fault, faults};
use crate::deduce::{Allowed, Conditions, dichotomy};
use crate::figure::{self, Truth};
use crate::language::{Expr, FactRef, Word};

/// How many facts with `∨` a step tries to split on.
const LATEST_CASES: usize = 2;

/// A theorem whose conclusion has `∨`.
struct Split {
    name: &'static str,
    arguments: Vec<Expr>,
    premises: Vec<Expr>,
    cases: Vec<Expr>,
}

fn apply<const N: usize>(word: Word, arguments: [&Expr; N]) -> Expr {
    Expr::apply(word, arguments.map(Expr::clone))
}

fn any_of(cases: &[Expr]) -> Expr {
    match cases {
        [first, rest @ ..] if !rest.is_empty() => apply(Word::Or, [first, &any_of(rest)]),
        _ => cases[0].clone(),
    }
}

/// The ways to split a claim with these alternatives, the most special first.
fn splits(alternatives: &[&Expr]) -> Vec<Split> {
    use Word::*;
    let (first, zero) = (alternatives[0], Expr::numeral(0u8));
    let mut splits = Vec::new();
    if let [p, q] = alternatives
        && let (Some(Eq), Some(Eq), [x, a], [y, b]) =
            (p.word(), q.word(), p.arguments(), q.arguments())
    {
        let product = apply(Mul, [&apply(Sub, [x, a]), &apply(Sub, [y, b])]);
        splits.push(Split {
            name: "Cases.roots",
            arguments: [x, a, y, b].map(Expr::clone).into(),
            premises: vec![apply(Eq, [&product, &zero])],
            cases: vec![(*p).clone(), (*q).clone()],
        });
    }
    if let (Some(Between), [a, b, c]) = (first.word(), first.arguments()) {
        let between = |points| apply(Between, points);
        for [o, m, n] in [[a, b, c], [b, a, c], [c, b, a], [b, c, a]] {
            let (near, far) = (apply(Dist, [o, m]), apply(Dist, [o, n]));
            splits.push(Split {
                name: "Cases.nearer",
                arguments: [o, m, n].map(Expr::clone).into(),
                premises: vec![
                    apply(Collinear, [o, n, m]),
                    apply(Lt, [&zero, &near]),
                    apply(Lt, [&near, &far]),
                ],
                cases: vec![between([o, m, n]), between([m, o, n])],
            });
        }
        let differ = [[a, b], [a, c], [b, c]].map(|pair| apply(SamePoint, pair).denial());
        splits.push(Split {
            name: "Cases.orders",
            arguments: first.arguments().to_vec(),
            premises: [apply(Collinear, [a, c, b])].into_iter().chain(differ).collect(),
            cases: [[a, b, c], [b, a, c], [a, c, b]].map(between).into(),
        });
    }
    let (name, arguments) = dichotomy(first);
    splits.push(Split {
        name,
        arguments,
        premises: Vec::new(),
        cases: vec![first.clone(), first.denial()],
    });
    splits
}

impl Checker<'_> {
    /// Proves a claim with `∨` in each case of a split, where no one side is always true. In a
    /// case that no figure satisfies, proves any claim from a contradiction.
    pub(super) fn by_alternatives(
        &mut self,
        origin: FactRef,
        claim: &Expr,
        allowed: Allowed,
    ) -> Option<usize> {
        let outright = Allowed { conditions: Conditions::Forbidden, ..allowed };
        let routine = allowed.routine();
        let alternatives = claim.joined_by(Word::Or);
        if self.search.is_blind() && *claim != Expr::absurdity() {
            let direct = self.search.prove_claim(claim, routine, &mut self.draft).ok();
            return direct.or_else(|| {
                let step =
                    self.search.prove_claim(&Expr::absurdity(), outright, &mut self.draft).ok()?;
                Some(self.draft.infer("Cases.absurd", vec![claim.clone()], vec![step], claim))
            });
        }
        if alternatives.len() == 1 || alternatives.iter().any(|part| self.always(part)) {
            return None;
        }
        if let Ok(step) = self.search.prove_claim(claim, routine, &mut self.draft) {
            return Some(step);
        }
        splits(&alternatives).into_iter().find_map(|Split { name, arguments, premises, cases }| {
            let either = any_of(&cases);
            // A step has only one layer of theorems. If the cases are the claim itself, it goes to
            // the premises of the split, and otherwise to the proof in each case.
            let effort = if either == *claim { outright } else { routine };
            premises.iter().all(|premise| self.always(premise)).then_some(())?;
            let premises =
                premises.iter().map(|p| self.search.prove_claim(p, effort, &mut self.draft).ok());
            let premises = premises.collect::<Option<_>>()?;
            let source = self.draft.infer(name, arguments, premises, &either);
            if either == *claim {
                Some(source)
            } else {
                self.in_each(origin, source, &cases, claim, outright)
            }
        })
    }

    /// Proves a denial, such as `x ≠ y`, from what routine reasoning makes of the claim denied.
    pub(super) fn by_absurdity(
        &mut self,
        origin: FactRef,
        claim: &Expr,
        allowed: Allowed,
    ) -> Option<usize> {
        let denied = claim.denial();
        let is_denial = matches!(claim.word(), Some(Word::Not | Word::Triangle));
        if !is_denial || self.search.is_blind() || !self.always(claim) {
            return None;
        }
        let (routine, absurdity) = (allowed.routine(), Expr::absurdity());
        let refutation = self.supposing(origin, &denied, |checker| {
            let step = checker.search.prove_claim(&absurdity, routine, &mut checker.draft).ok()?;
            Some(checker.draft.restate(step, &absurdity))
        })?;
        Some(self.denied(claim, denied, refutation))
    }

    /// Proves a claim by routine reasoning in each case of one of the latest facts with `∨`.
    pub(super) fn by_stated_cases(
        &mut self,
        origin: FactRef,
        claim: &Expr,
        allowed: Allowed,
    ) -> Option<usize> {
        let stated = self.search.stated().filter(|fact| fact.word() == Some(Word::Or));
        Vec::from_iter(stated.take(LATEST_CASES).cloned()).into_iter().find_map(|either| {
            // Within one of its cases there is nothing more to gain from it.
            let is_settled = |case: &Expr| self.search.stated().any(|fact| fact == case);
            (!either.arguments().iter().any(is_settled)).then_some(())?;
            let source =
                self.search.prove_claim(&either, allowed.routine(), &mut self.draft).ok()?;
            self.in_each(origin, source, either.arguments(), claim, allowed.routine())
        })
    }

    pub(super) fn always(&self, claim: &Expr) -> bool {
        self.search.figures().iter().all(|figure| figure.truth(claim) == Ok(Truth::Holds))
    }

    /// Proves a claim in each of two or more cases, for which `source` is the step.
    fn in_each(
        &mut self,
        origin: FactRef,
        source: usize,
        cases: &[Expr],
        claim: &Expr,
        allowed: Allowed,
    ) -> Option<usize> {
        let (first, rest) = cases.split_first()?;
        let prove = |checker: &mut Self| {
            let blind =
                checker.search.is_blind().then(|| checker.by_alternatives(origin, claim, allowed));
            let step = blind
                .flatten()
                .or_else(|| checker.search.prove_claim(claim, allowed, &mut checker.draft).ok())?;
            Some(checker.draft.restate(step, claim))
        };
        let left = self.supposing(origin, first, prove)?;
        let right = self.supposing(origin, &any_of(rest), |checker| match rest {
            [_] => prove(checker),
            _ => checker.in_each(origin, checker.draft.step_of(origin)?, rest, claim, allowed),
        })?;
        let arguments = vec![first.clone(), any_of(rest), claim.clone()];
        Some(self.draft.infer("Cases.both", arguments, vec![source, left, right], claim))
    }

    /// The fault of a set of answers with a member that no figure has, even when it is sought, or of
    /// a choice that leaves out a claim or only repeats the question.
    pub(super) fn answer_that_never_occurs(&self) -> Option<Fault> {
        let (statement, figures) = (&self.solution.statement, self.search.figures());
        let is_given = |choice| figure::is_given(choice, &statement.answers[0], figures);
        if statement.choice.as_ref().is_some_and(is_given) {
            return Some(faults::is_given(self.solution));
        }
        let absent = figure::absent_answer(statement, figures);
        (absent.map(|absent| faults::never_occurs(self.solution, absent))).or_else(|| {
            Some(faults::omits(self.solution, figure::omitted_claim(statement, figures)?))
        })
    }
}
