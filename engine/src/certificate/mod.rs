//! What the kernel is asked, and the evidence that goes with it.
//!
//! The [`Obligation`] is trusted to say what the solution says. The [`Certificate`] is not
//! trusted at all.

mod algebra;
mod export;
mod job;
mod names;
mod outside;
mod proof;
mod term;

use dashu_ratio::RBig;

pub use self::export::{Exported, export};
pub use self::job::{GREETING, job};
pub use self::names::is_keyword;
pub use self::proof::{Fault, needed_steps};
use crate::language::{Expr, Space, Variable};

/// For all the variables, the assumptions imply every one of the conclusions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Obligation {
    /// Whether the points are in the plane or in space.
    pub space: Space,
    /// Those without a definition are quantified. The others abbreviate their definitions.
    pub variables: Vec<Variable>,
    /// The hypotheses, then any lines that are taken as given and conditions read from the figure.
    pub assumptions: Vec<Named>,
    /// The claims of the lines that are to be checked. The goal, if it is one of them, is last.
    pub conclusions: Vec<Named>,
}

/// A proposition, with the name that it has in exported proofs. Names need not be distinct.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Named {
    /// The proposition's name in an exported proof.
    pub name: String,
    /// The proposition itself.
    pub claim: Expr,
}

/// A proof, as steps that each use only those before them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Certificate {
    /// The steps in order. A step refers to an earlier one by its index here.
    pub steps: Vec<Step>,
    /// For each of [`Obligation::conclusions`], the step that proves it.
    pub conclusions: Vec<usize>,
}

/// A claim may differ from what its reason gives, and from the premise that it is used as, by the
/// unfolding of a definition: `O = inter l m` is an instance of `X = X` if `O` is defined so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// What the step proves.
    pub claim: Expr,
    /// How it follows from earlier steps.
    pub reason: Reason,
}

/// How a step of a certificate is justified. Earlier steps are given by their indices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// By its place in [`Obligation::assumptions`].
    Assumption(usize),
    /// A theorem of the library, by its name within the namespace `Geoint`. It takes the space
    /// if it is stated for any, then its variables, then its premises.
    Theorem {
        /// The theorem's name, such as `Theorem.midline.length`.
        name: String,
        /// A value for each of its variables.
        arguments: Vec<Expr>,
        /// For each of its premises, the step that proves it.
        premises: Vec<usize>,
    },
    /// Arithmetic on equations and inequalities.
    ///
    /// Call `b − a` the *gap* of `a = b`, `a ≤ b` or `a < b`. The gap of the claim, less each
    /// premise's gap times its multiplier, is a constant `c`, as a polynomial in atoms. An
    /// equation has only equations as premises, and `c = 0`. Otherwise `c ≥ 0`, and the multiplier
    /// of an inequality is a positive constant; `<` needs `c > 0` or a premise with `<`.
    ///
    /// An *atom* is any number that is not a numeral, sum, difference, product, negation, power,
    /// `x°` (which is `x * π / 180`) or quotient by a numeral other than 0. Two atoms are the
    /// same only if they are equal expressions.
    Algebra(Vec<(Multiplier, usize)>),
    /// What a block supposes. The kernel refuses a proof that uses it outside the block.
    Supposed,
    /// `p → q`, from the step that supposes `p` and a step that proves `q`. This ends the block.
    Discharge {
        /// The step that supposes `p`.
        supposed: usize,
        /// The step that proves `q`.
        proved: usize,
    },
    /// A claim for every value of the moving point or number, from a [`Reason::Discharge`] about it.
    Generalize(usize),
    /// A claim about this point or number, from the one for every value of the moving one.
    Specialize(Expr, usize),
    /// A claim of existence, from a value for each variable that it binds and the step that says so
    /// of those.
    Witness(Vec<Expr>, usize),
    /// What a claim about the moving point says of `B`, from the step for `A = B` and the step that
    /// says it of `A`.
    Rename(Expr, [usize; 2]),
}

impl Reason {
    /// The steps that it rests on. A block does not rest on what it supposes.
    pub fn premises(&self) -> impl Iterator<Item = usize> {
        let (steps, parts): (&[usize], &[(Multiplier, usize)]) = match self {
            Reason::Assumption(_) | Reason::Supposed => (&[], &[]),
            Reason::Discharge { proved: step, .. }
            | Reason::Generalize(step)
            | Reason::Specialize(_, step)
            | Reason::Witness(_, step) => (std::slice::from_ref(step), &[]),
            Reason::Rename(_, steps) => (steps, &[]),
            Reason::Algebra(parts) => (&[], parts),
            Reason::Theorem { premises, .. } => (premises, &[]),
        };
        steps.iter().chain(parts.iter().map(|(_, step)| step)).copied()
    }

    /// The same reason, with other places for its steps and other expressions in it.
    pub(crate) fn moved(
        &self,
        to: impl Fn(usize) -> usize,
        with: impl Fn(&Expr) -> Expr,
    ) -> Reason {
        let all = |exprs: &[Expr]| Vec::from_iter(exprs.iter().map(&with));
        match self {
            Reason::Assumption(_) | Reason::Supposed => self.clone(),
            Reason::Theorem { name, arguments, premises } => {
                let premises = premises.iter().map(|&step| to(step)).collect();
                Reason::Theorem { name: name.clone(), arguments: all(arguments), premises }
            }
            Reason::Algebra(parts) => {
                Reason::Algebra(Vec::from_iter(parts.iter().map(|(terms, step)| {
                    (terms.iter().map(|(c, atoms)| (c.clone(), all(atoms))).collect(), to(*step))
                })))
            }
            Reason::Discharge { supposed, proved } => {
                Reason::Discharge { supposed: to(*supposed), proved: to(*proved) }
            }
            Reason::Generalize(step) => Reason::Generalize(to(*step)),
            Reason::Specialize(value, step) => Reason::Specialize(with(value), to(*step)),
            Reason::Witness(values, step) => Reason::Witness(all(values), to(*step)),
            Reason::Rename(property, steps) => Reason::Rename(with(property), steps.map(to)),
        }
    }
}

/// A sum of terms, each a rational number times a product of atoms.
pub type Multiplier = Vec<(RBig, Vec<Expr>)>;
