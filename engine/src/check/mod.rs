//! Goes through a solution line by line: tests each in the figures, then searches for its proof.
//!
//! The result is an [`Attempt`]. It proves nothing until the kernel accepts its certificate.

mod alternatives;
mod argument;
mod blocks;
mod bookmark;
mod coinciding;
mod completion;
mod context;
mod converse;
#[cfg(test)]
mod every_rule;
mod faults;
mod lines;
mod routine;
mod step;

pub use crate::deduce::{Conditions, Segments, Uses};
pub use argument::{Argument, Ground, Part, Reason};
pub use bookmark::Bookmark;
pub use completion::{Completion, Gaps, Repair};
pub use context::Context;
pub use routine::Routine;

use crate::certificate::{Certificate, Obligation};
use crate::deduce::Search;
use crate::deduce::budget::allowance;
use crate::diagnostic::{Diagnostic, Span};
use crate::figure::explorer::explore;
use crate::figure::{self, Figure};
use crate::language::{Solution, Statement};
use crate::rules::Rules;

/// The most figures that are added for the premises of one implication.
const FIGURES_OF_A_PREMISE: usize = 6;

/// The verdicts, worst first.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Outside the language, an unknown name, or something that does not exist in a figure.
    Invalid,
    /// No figure satisfying the hypotheses was found.
    NoFigure,
    /// False in a figure that satisfies the hypotheses.
    Refuted,
    /// True in the figures tried, but not one step from the facts before it.
    Unproved,
    /// Kernel-checked, given conditions read from the figure.
    Conditional,
    /// Kernel-checked as stated.
    Proved,
}

impl std::fmt::Display for Verdict {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Verdict::Invalid => "invalid",
            Verdict::NoFigure => "no_figure",
            Verdict::Refuted => "refuted",
            Verdict::Unproved => "unproved",
            Verdict::Conditional => "conditional",
            Verdict::Proved => "proved",
        })
    }
}

/// What a bare `geo` may use.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Steps {
    /// Any theorem. Those that a step names are tried first, and one of them must take part.
    #[default]
    Any,
    /// Routine reasoning only: a step names its theorems, up to three, and uses no other.
    Named,
}

/// How much one step of a proof may do, and how far a failure is explained.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    /// Which theorems a step may use without naming them.
    pub steps: Steps,
    /// The layers of theorems in one step.
    pub step_depth: usize,
    /// Whether to search further for what an unproved line is missing. No verdict depends on it.
    pub explain: bool,
}

impl Default for Options {
    fn default() -> Self {
        Options { steps: Steps::Any, step_depth: 1, explain: true }
    }
}

/// Why a line, or the statement, does not stand.
#[derive(Clone, Debug)]
pub struct Fault {
    /// Below [`Verdict::Conditional`].
    pub verdict: Verdict,
    /// What is wrong, for the user to read.
    pub diagnostic: Diagnostic,
    /// The figure in which it is false or does not exist.
    pub figure: Option<Box<Figure>>,
}

/// What the engine made of one line.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The name of the line's fact or point, `connect` for a segment that is drawn, or `goal`.
    pub at: String,
    /// Where the line is in the text.
    pub span: Span,
    /// What the line rests on if the certificate covers it, or if it claims nothing.
    pub outcome: Result<Uses, Fault>,
}

impl Finding {
    /// Its verdict, provided that the kernel accepts the certificate.
    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Ok(uses) if uses.conditions.is_empty() => Verdict::Proved,
            Ok(_) => Verdict::Conditional,
            Err(fault) => fault.verdict,
        }
    }
}

/// The engine's result for a whole solution, before the kernel has checked it.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// One for each line, then one if no line closes the goal or one of its answers never occurs.
    pub findings: Vec<Finding>,
    /// The lines whose proofs were found, with the others as assumptions.
    pub obligation: Obligation,
    /// The proof of the obligation, for the kernel to check.
    pub certificate: Certificate,
    /// The figures, with the constructed points.
    pub figures: Vec<Figure>,
}

/// A problem's figures, and all that routine reasoning gives from its hypotheses. It does not
/// depend on the answer, and serves any number of solutions.
#[derive(Clone, Debug)]
pub struct Problem {
    rules: &'static Rules,
    search: Search,
}

impl Problem {
    /// Samples the figures: those of every configuration, or of the one in a rough figure.
    pub fn new(
        statement: &Statement,
        rough: Option<&[Option<[f64; 3]>]>,
    ) -> Result<Problem, Box<Finding>> {
        let question = statement.unanswered();
        let mut figures = figure::sample(&question, rough);
        // A range or a locus may have several pieces, in which the figure looks the same.
        if statement.traced().is_some() {
            let apart = explore(&question, |explorer| Some(std::mem::take(&mut explorer.starts)));
            figures.extend(apart.into_iter().flatten().map(|spot| spot.figure));
        }
        // A block that supposes a premise needs figures in which that holds.
        for premises in
            statement.suppositions().into_iter().filter(|_| !figures.is_empty()).collect::<Vec<_>>()
        {
            let supposed = figure::sample(&statement.supposing(premises), None);
            figures.extend(supposed.into_iter().take(FIGURES_OF_A_PREMISE));
        }
        Problem::with(Rules::library(), statement, figures)
    }

    /// Takes the rules and the figures on trust. Wrong ones can mislead the search, but not the kernel.
    pub fn with(
        rules: &'static Rules,
        statement: &Statement,
        figures: Vec<Figure>,
    ) -> Result<Problem, Box<Finding>> {
        if figures.is_empty() {
            return Err(Box::new(faults::without_figure(statement)));
        }
        let mut search = Search::new(rules, statement, figures);
        converse::assume_optimum(&mut search, statement);
        Ok(Problem { rules, search })
    }

    /// The figures in which the hypotheses hold. There is at least one.
    pub fn figures(&self) -> &[Figure] {
        self.search.figures()
    }

    pub(crate) fn search(&self) -> &Search {
        &self.search
    }

    /// A search that reads the first figure alone.
    pub(crate) fn first_configuration(&self, statement: &Statement) -> Search {
        Search::new(self.rules, statement, self.figures()[..1].to_vec())
    }

    /// Roughly the bytes that it holds.
    pub fn weight(&self) -> usize {
        self.search.weight()
    }

    /// Checks a solution whose variables and hypotheses are this problem's.
    pub fn attempt(self, solution: &Solution, options: Options) -> Attempt {
        lines::Checker::new(Bookmark::new(self, solution), solution, options, &|| false).run()
    }

    /// [`attempt`](Self::attempt), with the reasons in its proof of the goal. Under a `completion`,
    /// no line that fails is assumed.
    pub fn argue(
        self,
        solution: &Solution,
        options: Options,
        completion: Option<Completion>,
    ) -> (Attempt, Argument) {
        let start = Bookmark::new(self, solution);
        let mut checker = lines::Checker::new(start, solution, options, &|| false);
        if let Some(completion) = completion {
            let spent = completion.spent + converse::reserved(&solution.statement);
            checker.search.budget().cap(allowance::RESPONSE.saturating_sub(spent));
            checker.mending = Some(completion::Mending::new(completion));
        }
        let before = checker.search.budget().used();
        let goal = checker.finish();
        let work = checker.search.budget().used() - before;
        let argument = Argument { work, ..checker.argument(goal) };
        (checker.into_attempt(), argument)
    }
}
