//! Which steps of a certificate a pupil would give as reasons.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Reason;
use super::steps::Steps;
use crate::certificate::{self, Multiplier};
use crate::language::{Expr, Kind, Word};
use crate::rules::{family_of, is_theorem};

/// The routine rules that a pupil would cite, by how their names begin.
const CITED: &[&str] = &[
    "Routine.angle_sum",
    "Routine.quadrilateral_angle_sum",
    "Routine.alternate_angles",
    "Routine.interior_angles",
    "Routine.linear_pair",
    "Routine.trigonometric_ratios",
    "Routine.arc_measure",
    "Routine.coordinates",
    "Routine.frame.dot",
    "Routine.frame.norm",
    "Routine.frame.distance",
    "Routine.vectors",
    "Intro.by_vectors",
    "Intro.coords",
    "Intro.normal.components",
];

/// The lemma that shows points to be coplanar by vectors. It weighs as a theorem where the problem
/// asks just that, and is otherwise a side condition's proof.
const COPLANAR: &str = "Vectors.coplanar";

/// Rules that only say what a symbol means, so that what they give is no fact of its own.
const NOTATION: &[&str] = &[
    "Routine.square_root",
    "Routine.absolute_value",
    "Routine.pythagorean_identity",
    "Routine.tangent_ratio",
];

/// The kinds of reason. The two that are rules have the name of their family.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ground {
    /// An instance of a theorem.
    Theorem(String),
    /// A routine fact that a pupil would cite, such as an angle sum.
    Routine(String),
    /// A fact that is not linear, which algebra uses.
    NonLinear,
    /// A line that is assumed, since it is not proved.
    Gap,
}

/// What makes two reasons the same.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// A family and its points. The parts of one theorem about the same points count once.
    Rule(String, Vec<Expr>),
    /// A non-linear fact, and whether a line of the solution gave it.
    Fact(Expr, bool),
    /// The step that assumes a line.
    Gap(usize),
}

impl Key {
    pub fn is_of_a_line(&self) -> bool {
        matches!(self, Key::Fact(_, true))
    }
}

pub type Reasons = FxHashMap<Key, Reason>;

pub struct Grounds<'a> {
    steps: &'a Steps<'a>,
    /// The steps that `have` lines state.
    stated: FxHashSet<usize>,
    /// The steps that assume an unproved line.
    gaps: FxHashSet<usize>,
    asks_for_plane: bool,
}

fn begins_with_any(name: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| name.starts_with(start))
}

/// The degrees of a number's numerator and denominator. A root or an absolute value counts as a square.
fn degrees(number: &Expr) -> [usize; 2] {
    use Word::*;
    let parts = || number.arguments().iter().map(degrees);
    let pair = || [0, 1].map(|place| degrees(&number.arguments()[place]));
    match number.word() {
        _ if number.variables().is_empty() => [0, 0],
        Some(Add | Sub | Eq | Lt | Le) => {
            let [[a, b], [c, d]] = pair();
            [(a + d).max(c + b), b + d]
        }
        Some(Mul | Degrees | Neg) => parts().fold([0, 0], |[a, b], [c, d]| [a + c, b + d]),
        Some(Div) => {
            let [[a, b], [c, d]] = pair();
            [a + d, b + c]
        }
        Some(Pow) => {
            let times = match number.arguments()[1].kind() {
                Kind::Numeral(exponent) => usize::try_from(exponent).unwrap_or(2),
                _ => 2,
            };
            degrees(&number.arguments()[0]).map(|degree| degree * times)
        }
        Some(Sqrt | Abs) => [2, 0],
        _ => [1, 0],
    }
}

pub fn is_non_linear(claim: &Expr) -> bool {
    matches!(claim.word(), Some(Word::Eq | Word::Lt | Word::Le)) && degrees(claim)[0] > 1
}

fn is_constant(multiplier: &Multiplier) -> bool {
    multiplier.iter().flat_map(|(_, atoms)| atoms).all(|atom| atom.variables().is_empty())
}

impl<'a> Grounds<'a> {
    pub fn new(
        steps: &'a Steps<'a>,
        stated: FxHashSet<usize>,
        gaps: FxHashSet<usize>,
        goal: &Expr,
    ) -> Self {
        let is_plane = |part: &&Expr| matches!(part.word(), Some(Word::Coplanar | Word::OnPlane));
        Grounds {
            steps,
            stated,
            gaps,
            asks_for_plane: goal.joined_by(Word::And).iter().any(is_plane),
        }
    }

    fn name(&self, step: usize) -> Option<&'a str> {
        match self.steps.reason(step) {
            certificate::Reason::Theorem { name, .. } => Some(name),
            _ => None,
        }
    }

    pub fn is_theorem(&self, step: usize) -> bool {
        self.name(step)
            .is_some_and(|name| is_theorem(name) || self.asks_for_plane && name == COPLANAR)
    }

    /// Whether a step applies a rule that is a reason.
    pub fn is_rule(&self, step: usize) -> bool {
        self.is_theorem(step) || self.name(step).is_some_and(|name| begins_with_any(name, CITED))
    }

    /// Whether a step is geometry, and not algebra, logic or another way to write a fact.
    pub fn is_geometry(&self, step: usize) -> bool {
        let roles = ["Unfold.", "Routine.", "Intro.", "Theorem.", "Directed."];
        self.name(step).is_some_and(|name| begins_with_any(name, &roles))
    }

    /// Whether a step gives a fact of the problem or of a line, and not algebra's own working.
    fn is_fact(&self, step: usize) -> bool {
        self.stated.contains(&step)
            || match self.steps.reason(step) {
                certificate::Reason::Assumption(_) => true,
                // What a step supposes on its way is its own working.
                certificate::Reason::Supposed => self.steps.maker(step).is_none(),
                certificate::Reason::Theorem { name, .. } => {
                    begins_with_any(name, &["Logic.", "Unfold.", "Routine."])
                        && !begins_with_any(name, NOTATION)
                        && !self.is_rule(step)
                }
                _ => false,
            }
    }

    /// The reasons in these steps, each as the first of them has it.
    pub fn among(&self, steps: &BTreeSet<usize>) -> Reasons {
        let mut reasons = Reasons::default();
        for &step in steps {
            let mut add = |key: Key, ground: Ground, claim: &Expr| {
                let (claim, line) = (claim.clone(), self.steps.maker(step));
                let reason = Reason {
                    ground,
                    claim,
                    line,
                    is_restated: false,
                    builds_on_line: false,
                    key,
                    step,
                };
                reasons.entry(reason.key.clone()).or_insert(reason);
            };
            match self.steps.reason(step) {
                _ if self.gaps.contains(&step) => {
                    add(Key::Gap(step), Ground::Gap, self.steps.claim(step));
                }
                certificate::Reason::Theorem { name, arguments, .. } if self.is_rule(step) => {
                    let family = family_of(name).to_owned();
                    let mut points = arguments.clone();
                    points.sort_by_cached_key(|point| format!("{point:?}"));
                    points.dedup();
                    let ground =
                        if self.is_theorem(step) { Ground::Theorem } else { Ground::Routine };
                    add(Key::Rule(family.clone(), points), ground(family), self.steps.claim(step));
                }
                certificate::Reason::Algebra(parts) => {
                    let sources = parts.iter().map(|(_, premise)| self.steps.source(*premise));
                    let non_linear: Vec<usize> =
                        sources.filter(|&fact| is_non_linear(self.steps.claim(fact))).collect();
                    // A line that only rearranges one non-linear fact has not used it as a reason.
                    let is_copy = non_linear.len() == 1
                        && self.stated.contains(&step)
                        && is_non_linear(self.steps.claim(step))
                        && parts.iter().all(|(multiplier, _)| is_constant(multiplier));
                    for fact in
                        non_linear.into_iter().filter(|&fact| !is_copy && self.is_fact(fact))
                    {
                        let claim = self.steps.claim(fact);
                        let is_line =
                            self.stated.contains(&fact) && self.steps.maker(fact).is_some();
                        add(Key::Fact(claim.clone(), is_line), Ground::NonLinear, claim);
                    }
                }
                _ => {}
            }
        }
        reasons
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::parse_problem;

    #[test]
    fn each_listed_name_begins_that_of_a_rule() {
        for start in CITED.iter().chain(NOTATION) {
            assert!(crate::rules::TABLE.contains(&format!(r#""name":"{start}"#)), "{start}");
        }
    }

    #[test]
    fn a_given_ratio_is_linear_and_a_proportion_is_not() {
        for (claim, wanted) in [
            ("dist A B / x = 3 / 4", false),
            ("√2 * x + π * dist A B < 30°", false),
            ("sin x = 1 / 2", false),
            ("dist A B / x = x / 4", true),
            ("x ^ 2 = 4", true),
            ("√x = 2", true),
        ] {
            let text = format!("(A B : Point) (x : ℝ) : {claim}");
            let goal = parse_problem(&text, &[]).unwrap().goal.expr;
            assert_eq!(is_non_linear(&goal), wanted, "{claim}");
        }
    }
}
