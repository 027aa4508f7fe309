//! What each thing that a search does costs, in units of work.

/// Evaluating one claim or measure in one figure.
pub const LOOK: u64 = 15;

/// Something that a search has done.
#[derive(Clone, Copy, Debug)]
pub enum Task {
    /// Asking each of some rules whether it has new instances.
    VisitRules { count: usize },
    /// One move of a rule's plan.
    Move,
    /// Passing over stored facts that do not fit a pattern.
    SkipTuples { count: usize },
    /// Binding a pattern to a stored fact.
    TryTuple,
    /// Testing a premise in the figure.
    TestPremise,
    /// Keeping an instance of a rule.
    KeepInstance,
    /// Asking at a glance whether a premise or a conclusion is known.
    Glance,
    /// Taking in a hypothesis or a line once more, to build the state again.
    TakeInput,
    /// Recording a fact.
    RecordFact,
    /// Storing a literal in each of the ways to write it.
    StoreLiteral { variants: usize },
    /// Following a proof back through its facts.
    TraceSupport { facts: usize },
    /// Going through each choice of some points for some places.
    ChoosePoints { points: usize, places: u32 },
    /// Finding which of some triples of points are drawn triangles, and their shapes.
    ListTriangles { count: usize },
    /// Putting possible side conditions into canonical form.
    ListLiterals { count: usize },
    /// Filling in a rule's equation or inequality as a polynomial.
    FillRelation,
    /// Putting the table's solutions into a polynomial. The size counts terms and equations used.
    Substitute { size: usize },
    /// The same, where the polynomial grew too large and was given up.
    AbandonSubstitution,
    /// Multiplying polynomials, with so many products of two terms.
    Multiply { terms: u64 },
    /// The kernel's check of a step with so many products of two terms.
    KernelProducts { terms: u64 },
    /// Adding an equation to a table that has so many.
    AddEquation { rows: usize },
    /// Going through the facts for those that bear on a refutation.
    SelectFacts { count: usize },
    /// Trying to factor a quadratic.
    Factor,
    /// Writing a sum of equations as multiples of facts alone.
    FlattenTrail { terms: usize },
    /// Comparing a measure with each class of measures that are in constant ratios.
    ClassifyAtom { classes: usize },
    /// Finding the measures that are related to those of an inequality.
    FindNeighbours,
    /// Setting up a linear program.
    LinearProgram { inequalities: usize },
    /// Solving a linear program, which counts its own arithmetic.
    Pivoting { work: u64 },
    /// One step in enclosing a number between two fractions.
    Enclose,
}

impl Task {
    #[inline]
    pub(super) fn price(self) -> u64 {
        match self {
            Task::VisitRules { count } => count as u64,
            Task::Move => 2,
            Task::SkipTuples { count } => count as u64 / 8,
            Task::TryTuple => 1,
            Task::TestPremise => 4,
            Task::KeepInstance => 20,
            Task::Glance => 10,
            Task::TakeInput => 1000,
            Task::RecordFact => 30,
            Task::StoreLiteral { variants } => 10 * variants as u64,
            Task::TraceSupport { facts } => 5 * facts as u64,
            Task::ChoosePoints { points, places } => (points as u64).pow(places),
            Task::ListTriangles { count } => 5 * count as u64,
            Task::ListLiterals { count } => 10 * count as u64,
            Task::FillRelation => 100,
            Task::Substitute { size } => 30 * size as u64,
            Task::AbandonSubstitution => 50_000,
            Task::Multiply { terms } => 30 * terms,
            Task::KernelProducts { terms } => 2200 * terms,
            Task::AddEquation { rows } => 400 + 2 * rows as u64,
            Task::SelectFacts { count } => 30 * count as u64,
            Task::Factor => 1000,
            Task::FlattenTrail { terms } => 500 + 30 * terms as u64,
            Task::ClassifyAtom { classes } => 100 + 20 * classes as u64,
            Task::FindNeighbours | Task::Enclose => 2000,
            Task::LinearProgram { inequalities } => 100 * inequalities as u64,
            Task::Pivoting { work } => work,
        }
    }
}
