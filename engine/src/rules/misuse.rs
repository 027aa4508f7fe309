//! Says why a theorem that a false line names does not give its claim.
//!
//! The theorem is laid over the points of the counterexample so that it concludes what the line
//! claims. Some premise is then false there, and the instance with the fewest such is the one that
//! the writer most likely meant. This only explains: no verdict depends on it.

use std::collections::BTreeSet;

use super::{Entry, Role, Rules};
use crate::figure::{Figure, Truth, Value};
use crate::language::{Action, Expr, Kind, Solution, Sort, Space, Tactic, Var, Variable, Word};

/// The most instances, whole or in part, that are tried for one claim.
const MOST_TRIES: usize = 20_000;
/// The most steps of the secant method.
const SECANT_STEPS: usize = 40;

/// What a named theorem says in the counterexample to a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misuse {
    /// It would give the claim, but these premises are false.
    Needs {
        /// The name of the theorem's family.
        theorem: String,
        /// The false premises, in the solution's points.
        premises: Vec<Expr>,
    },
    /// Its premises hold, but it gives another equation for the same measures.
    Gives {
        /// The name of the theorem's family.
        theorem: String,
        /// The equation that it does give, in the solution's points.
        conclusion: Expr,
    },
}

impl Misuse {
    /// Of the line at this place, which is false in the figure. There is none if the line names no
    /// theorem, or none that concludes anything like its claim.
    pub fn of(solution: &Solution, place: usize, figure: &Figure) -> Option<Misuse> {
        let (claim, names) = match &solution.lines.get(place)?.action {
            Action::Have(claim, Tactic::GeoWith { theorems, .. }) => (claim.expr.clone(), theorems),
            Action::Close(Tactic::GeoWith { theorems, .. }) => (solution.goal_at(place), theorems),
            _ => return None,
        };
        let rules = Rules::library();
        let families: Vec<&str> = names.iter().filter_map(|(name, _)| rules.family(name)).collect();
        let theorems = rules.entries().filter(|entry| {
            families.contains(&entry.family())
                && (!entry.plane_only || solution.statement.space == Space::Plane)
        });
        let is_false = |part: &&Expr| figure.truth(part) == Ok(Truth::Fails);
        claim.joined_by(Word::And).into_iter().filter(is_false).find_map(|claim| {
            let mut fitter = Fitter { figure, claim, tries: 0, best: None };
            theorems.clone().for_each(|theorem| fitter.fit(theorem));
            fitter.best
        })
    }

    /// A clause with code in backticks, as the checker's messages have.
    pub fn text(&self, variables: &[Variable]) -> String {
        let code = |claim: &Expr| format!("`{}`", claim.as_written(variables));
        match self {
            Misuse::Needs { theorem, premises } => {
                let verb = if premises.len() == 1 { "is" } else { "are" };
                let premises = premises.iter().map(code).collect::<Vec<_>>().join(" and ");
                format!("`{theorem}` needs {premises}, which {verb} false in the counterexample")
            }
            Misuse::Gives { theorem, conclusion } => {
                format!("the premises of `{theorem}` hold, but it gives {}", code(conclusion))
            }
        }
    }
}

/// What each variable of a rule stands for, so far.
type Binding = Vec<Option<Expr>>;

/// The binding, extended so that the pattern becomes the expression.
fn matched(pattern: &Expr, expr: &Expr, mut binding: Binding) -> Option<Binding> {
    match pattern.kind() {
        Kind::Var(var) => {
            (binding[var.index()].get_or_insert_with(|| expr.clone()) == expr).then_some(binding)
        }
        Kind::Numeral(_) => (pattern == expr).then_some(binding),
        Kind::Apply(word, _) if expr.word() != Some(*word) => None,
        Kind::Apply(_, parts) => (parts.iter().zip(expr.arguments()))
            .try_fold(binding, |binding, (part, expr)| matched(part, expr, binding)),
    }
}

/// A pattern with its variables replaced, if all of them are bound.
fn instance(pattern: &Expr, binding: &Binding) -> Option<Expr> {
    let is_bound = pattern.variables().iter().all(|var| binding[var.index()].is_some());
    is_bound.then(|| pattern.substitute(&|var| binding[var.index()].clone().expect("it is bound")))
}

/// What the rules of these roles that have one premise, or equate two measures, make of an expression.
fn rewritten(expr: &Expr, roles: &[Role]) -> Vec<Expr> {
    let entries = Rules::library().rules.iter().map(|rule| &rule.entry);
    let results = entries.filter(|entry| roles.contains(&entry.role)).filter_map(|entry| {
        let (from, to) = match (&entry.premises[..], entry.conclusion.arguments()) {
            ([premise], _) => (premise, &entry.conclusion),
            ([], [left, right]) if entry.role == Role::Symmetry => (left, right),
            _ => return None,
        };
        instance(to, &matched(from, expr, vec![None; entry.variables])?)
    });
    results.collect()
}

/// Every way to write a fact or a measure, its own first.
fn spellings(expr: &Expr) -> Vec<Expr> {
    let mut found = vec![expr.clone()];
    let mut next = 0;
    while let Some(known) = found.get(next) {
        add_new(rewritten(known, &[Role::Symmetry]), &mut found);
        next += 1;
    }
    found
}

fn add_new(exprs: impl IntoIterator<Item = Expr>, list: &mut Vec<Expr>) {
    for expr in exprs {
        if !list.contains(&expr) {
            list.push(expr);
        }
    }
}

/// A theorem's conclusion, and what follows from it at once, as equal sides do from a congruence.
fn consequences(theorem: &Entry) -> Vec<Expr> {
    let parts = theorem.conclusion.joined_by(Word::And);
    let mut found: Vec<Expr> = parts.iter().copied().cloned().collect();
    for spelling in parts.into_iter().flat_map(spellings) {
        add_new(rewritten(&spelling, &[Role::Unfold, Role::Routine]), &mut found);
    }
    found
}

/// The lengths, angles, areas and other measures in an equation, each once.
fn measures(equation: &Expr) -> Vec<Expr> {
    let mut found = Vec::new();
    equation.walk(&mut |part| {
        let is_measure = part.word().is_some_and(|word| {
            word.sort() == Sort::Real && word.arguments().iter().any(|&sort| sort != Sort::Real)
        });
        add_new(is_measure.then(|| part.clone()), &mut found);
    });
    found
}

fn replaced(expr: &Expr, old: &[Expr], new: &Expr) -> Expr {
    match expr.word() {
        _ if old.contains(expr) => new.clone(),
        Some(word) => Expr::apply(word, expr.arguments().iter().map(|e| replaced(e, old, new))),
        None => expr.clone(),
    }
}

/// Whether a word has the same point twice, as `Triangle A A B` has. Nobody means such a premise.
fn repeats_a_point(premise: &Expr) -> bool {
    let mut repeats = false;
    premise.walk(&mut |part| {
        let points = part.arguments();
        repeats |= part.word().is_some_and(|word| word.arguments().contains(&Sort::Point))
            && (1..points.len()).any(|place| points[..place].contains(&points[place]));
    });
    repeats
}

/// Whether an equation says more than that a measure may be written with its points in another order.
fn is_telling(equation: &Expr) -> bool {
    let side = |side: &Expr| (side.word(), BTreeSet::from_iter(side.variables()));
    !repeats_a_point(equation) && matches!(equation.arguments(), [a, b] if side(a) != side(b))
}

/// Looks for the instance of a theorem that comes nearest to giving a false claim.
struct Fitter<'a> {
    figure: &'a Figure,
    claim: &'a Expr,
    tries: usize,
    best: Option<Misuse>,
}

impl Fitter<'_> {
    fn fit(&mut self, theorem: &Entry) {
        // An equation may be arranged in any way, so only its measures are matched.
        let is_equation = self.claim.word() == Some(Word::Eq);
        let parts = |claim: &Expr| if is_equation { measures(claim) } else { vec![claim.clone()] };
        let wanted: Vec<Vec<Expr>> = parts(self.claim).iter().map(spellings).collect();
        let alike = consequences(theorem).into_iter().filter(|e| e.word() == self.claim.word());
        for conclusion in alike.filter(|_| !wanted.is_empty()).collect::<Vec<_>>() {
            let offered = parts(&conclusion);
            let mut bindings = vec![vec![None; theorem.variables]];
            for spellings in &wanted {
                let pairs = || offered.iter().flat_map(|o| spellings.iter().map(move |s| (o, s)));
                let extended = bindings.iter().flat_map(|binding: &Binding| {
                    pairs().filter_map(|(part, spelling)| matched(part, spelling, binding.clone()))
                });
                bindings = extended.take(MOST_TRIES).collect();
            }
            for binding in bindings {
                // Where points must be guessed, an instance with two false premises fits only by chance.
                let most_false = if binding.contains(&None) { 1 } else { theorem.premises.len() };
                self.complete(theorem, &conclusion, binding, most_false);
            }
        }
    }

    /// Tries each point for each variable that the claim leaves open.
    fn complete(
        &mut self,
        theorem: &Entry,
        conclusion: &Expr,
        mut binding: Binding,
        most_false: usize,
    ) {
        self.tries += 1;
        let allowed = match &self.best {
            Some(Misuse::Needs { premises, .. }) => most_false.min(premises.len() - 1),
            _ => most_false,
        };
        if self.tries > MOST_TRIES || allowed == 0 {
            return;
        }
        let mut premises = Vec::new();
        for premise in theorem.premises.iter().filter_map(|premise| instance(premise, &binding)) {
            match self.figure.truth(&premise) {
                Ok(Truth::Holds) => {}
                Ok(Truth::Fails) if premises.len() < allowed && !repeats_a_point(&premise) => {
                    premises.push(premise);
                }
                _ => return,
            }
        }
        if let Some(open) = binding.iter().position(Option::is_none) {
            let figure = self.figure;
            for (_, index) in figure.values.iter().zip(0..).filter(|(v, _)| v.point().is_some()) {
                binding[open] = Some(Expr::var(Var(index)));
                self.complete(theorem, conclusion, binding.clone(), most_false);
            }
        } else if let Some(conclusion) = instance(conclusion, &binding) {
            let theorem = theorem.family().to_owned();
            if !premises.is_empty() && self.amounts_to_the_claim(&conclusion) {
                self.best = Some(Misuse::Needs { theorem, premises });
            } else if premises.is_empty() && self.best.is_none() && is_telling(&conclusion) {
                self.best = Some(Misuse::Gives { theorem, conclusion });
            }
        }
    }

    /// Whether a conclusion with the claim's measures would hold if the claim did, with the rest of
    /// the figure as it is. `AB² = AC² + BC²` amounts to `AB = 5` where `AC` is 3 and `BC` is 4.
    fn amounts_to_the_claim(&self, conclusion: &Expr) -> bool {
        if self.claim.word() != Some(Word::Eq) {
            return true;
        }
        let (figure, measure) = (self.figure, &measures(self.claim)[0]);
        let (spellings, unknown) = (spellings(measure), Expr::var(Var(u16::MAX)));
        let [claim, conclusion] = [self.claim, conclusion].map(|equation| {
            replaced(&Expr::apply(Word::Sub, equation.arguments().to_vec()), &spellings, &unknown)
        });
        // The left side less the right, where the measure is `x`.
        let gap = |difference: &Expr, x: f64| {
            let value = |var: Var| *figure.values.get(var.index()).unwrap_or(&Value::Real(x));
            match figure.value_with(difference, &value) {
                Ok(Value::Real(gap)) => gap,
                _ => f64::NAN,
            }
        };
        let Ok(Value::Real(actual)) = figure.value(measure) else { return false };
        let (mut before, mut root) = (actual, 1.01 * actual + 0.01);
        for _ in 0..SECANT_STEPS {
            let (old, new) = (gap(&claim, before), gap(&claim, root));
            if old != new {
                (before, root) = (root, root - new * (root - before) / (new - old));
            }
        }
        gap(&conclusion, root).abs() < 1e-6 * gap(&conclusion, actual).abs()
    }
}
