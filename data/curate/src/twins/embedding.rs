//! Looks for one problem within the figures of another.

use geoint_engine::figure::{Figure, Truth};
use geoint_engine::language::{Expr, Var};

use super::gist::Gist;

/// The most tests of a claim in a figure for one pair. Past it, the problems count as different.
const WORK: usize = 200_000;

/// The choice of one variable's counterpart, with the claims that can first be tested after it.
struct Choice<'a> {
    var: Var,
    facts: Vec<&'a Expr>,
    completes_goal: bool,
}

struct Search<'a> {
    inner: &'a Gist,
    outer: &'a Gist,
    /// The counterpart of each variable of `inner`, as far as they are chosen.
    counterparts: Vec<Option<Var>>,
    accepts: &'a dyn Fn(&[Var], &Figure) -> bool,
    work: usize,
}

/// Whether the variables of `inner` have counterparts in some figure of `outer` at which all its
/// facts hold, and at which its goal is that of `outer`. `accepts` has the last word on those
/// counterparts.
pub(super) fn embeds(
    inner: &Gist,
    outer: &Gist,
    accepts: &dyn Fn(&[Var], &Figure) -> bool,
) -> bool {
    if inner.points.len() > outer.variables().count() || inner.goal.expr().variables().is_empty() {
        return false;
    }
    let counterparts = vec![None; inner.variables().count()];
    let figures: Vec<&Figure> = outer.figures().iter().collect();
    Search { inner, outer, counterparts, accepts, work: 0 }.extend(&plan(inner), &figures)
}

/// The goal's variables come first, and then those of whichever fact lacks the fewest, so that a
/// wrong choice fails early.
fn plan(gist: &Gist) -> Vec<Choice<'_>> {
    let mut order: Vec<Var> = Vec::new();
    let mut next = Some(gist.goal.expr());
    while let Some(claim) = next {
        for var in claim.variables() {
            if !order.contains(&var) {
                order.push(var);
            }
        }
        let lacking = |fact: &&Expr| fact.variables().iter().filter(|v| !order.contains(v)).count();
        next = gist.facts.iter().filter(|fact| lacking(fact) > 0).min_by_key(lacking);
    }
    let last = |claim: &Expr| order.iter().rfind(|var| claim.variables().contains(var)).copied();
    let choice = |&var: &Var| Choice {
        var,
        facts: gist.facts.iter().filter(|fact| last(fact) == Some(var)).collect(),
        completes_goal: last(gist.goal.expr()) == Some(var),
    };
    order.iter().map(choice).collect()
}

impl Search<'_> {
    /// `figures` are those in which the choices so far are right.
    fn extend(&mut self, choices: &[Choice], figures: &[&Figure]) -> bool {
        let Some((choice, rest)) = choices.split_first().filter(|_| !figures.is_empty()) else {
            let chosen: Vec<Var> = self.counterparts.iter().flatten().copied().collect();
            return figures.iter().any(|figure| (self.accepts)(&chosen, figure));
        };
        let outer = self.outer;
        for counterpart in outer.variables() {
            if outer.sort(counterpart) != self.inner.sort(choice.var)
                || self.counterparts.contains(&Some(counterpart))
                || self.work > WORK
            {
                continue;
            }
            self.counterparts[choice.var.index()] = Some(counterpart);
            self.work += figures.len();
            let left: Vec<_> = figures.iter().copied().filter(|f| self.holds(choice, f)).collect();
            if self.extend(rest, &left) {
                return true;
            }
        }
        self.counterparts[choice.var.index()] = None;
        false
    }

    fn holds(&self, choice: &Choice, figure: &Figure) -> bool {
        let counterpart = |var: Var| self.counterparts[var.index()].expect("it has been chosen");
        let value = |var| figure.values[counterpart(var).index()];
        let renamed = |var| Expr::var(counterpart(var));
        choice.facts.iter().all(|fact| figure.truth_with(fact, &value) == Ok(Truth::Holds))
            && (!choice.completes_goal || self.inner.goal.is(&renamed, &self.outer.goal, figure))
    }
}
