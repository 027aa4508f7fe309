//! Finds an answer, constructions and steps. What it finds is text, to be checked like any other.

pub(crate) mod analytic;
mod answers;
mod choices;
mod constructions;
pub(crate) mod numbers;
mod olympiad;
mod outcomes;
mod plain;
mod spatial;

use std::ops::Range;

use crate::check::Problem;
use crate::deduce::{Outline, Search, Segments, Stop};
use crate::directed::{Instance, ROUTINE};
use crate::figure::Value;
use crate::language::{Expr, Sort, Space, Statement, Var, Variable, Word};
use answers::Question;
pub use answers::{Answer, blanks, exact_value};
use olympiad::Olympiad;
pub use outcomes::{MOST_VALUES, Outcome, outcomes};

/// The work allowed for one search without constructions, and for one with.
pub const WORK: u64 = 40_000_000;
const WORK_WITH_POINT: u64 = 6_000_000;

/// A figure with more points than this is first tried with directed angles.
const SCHOOL_POINTS: usize = 6;

/// How many attempts with directed angles a large figure gets before the school theorems are tried.
/// A small figure gets this many in all, after them.
const EARLY_ATTEMPTS: usize = 1000;

/// The most attempts with directed angles that threads share at once.
const WAVE: usize = 128;

/// A solution in the proof language.
#[derive(Clone, Debug)]
pub struct Found {
    /// One for each `answer(_)`.
    pub answers: Vec<Answer>,
    /// The lines that construct points and draw segments, which come first.
    pub constructions: Vec<String>,
    /// The lines that prove the goal from those.
    pub steps: Vec<String>,
}

/// Why the search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    /// A solution was taken.
    Solved,
    /// Every theorem and construction was tried.
    OutOfIdeas,
    /// The work or the time ran out.
    OutOfBudget,
    /// What is asked differs between figures that satisfy the hypotheses.
    NoSingleAnswer,
    /// The goal is false in a figure, or does not exist there.
    FalseGoal,
}

/// The figures that a proof must be right for.
#[derive(Clone, Copy)]
enum Configurations {
    All,
    /// The first alone, whose orders and sides the proof may then take as conditions.
    First,
}

/// A search for a whole solution of one problem.
pub struct Solver<'a> {
    /// Read with [`blanks`] as its answers.
    pub statement: &'a Statement,
    /// The statement's figures, and what follows routinely from its hypotheses.
    pub problem: &'a Problem,
    /// Whether to try new points.
    pub constructions: bool,
    /// The most work of one attempt with the theorems of school. It is [`WORK`] as a rule.
    pub work: u64,
    /// Asked once for each attempt.
    pub out_of_time: &'a dyn Fn() -> bool,
}

impl Solver<'_> {
    /// Offers solutions, simplest first, until one is taken.
    pub fn run(&self, take: &mut dyn FnMut(Found) -> bool) -> End {
        if let Some(choice) = &self.statement.choice {
            return self.by_choosing(choice, take);
        }
        if let Some(extent) = self.statement.goal.expr.extent() {
            return self.over_all_figures(extent, take);
        }
        if self.statement.space == Space::Solid {
            return self.in_space(take);
        }
        if !analytic::is_analytic(self.statement) {
            return match self.by_theorems(take) {
                end @ (End::OutOfIdeas | End::OutOfBudget)
                    if analytic::is_algebraic(self.statement) =>
                {
                    Some(self.in_coordinates(take)).filter(|&own| own == End::Solved).unwrap_or(end)
                }
                end => end,
            };
        }
        match self.in_coordinates(take) {
            End::Solved => End::Solved,
            // Only the first search reads a set of answers.
            end => {
                Some(self.by_theorems(take)).filter(|&own| own != End::OutOfIdeas).unwrap_or(end)
            }
        }
    }

    /// The search for a problem of synthetic geometry.
    fn by_theorems(&self, take: &mut dyn FnMut(Found) -> bool) -> End {
        let goal = &self.statement.goal.expr;
        let figures = self.problem.figures();
        let questions = match Question::all(goal, figures) {
            Ok(questions) => questions,
            Err(end) => return end,
        };
        let is_large = is_beyond_school(self.statement);
        let olympiad = (questions.is_empty() && self.statement.space == Space::Plane)
            .then(|| Olympiad::new(self.problem.search().chase(), goal))
            .flatten();
        let directed = |attempts: Range<usize>, take: &mut dyn FnMut(Found) -> bool| {
            olympiad
                .as_ref()
                .map_or(End::OutOfIdeas, |olympiad| self.directed(olympiad, attempts, take))
        };
        let early = if is_large { EARLY_ATTEMPTS } else { 0 };
        if directed(0..early, take) == End::Solved {
            return End::Solved;
        }
        let end = self.at_school(
            questions,
            self.constructions && !(is_large && olympiad.is_some()),
            take,
        );
        match end {
            End::Solved => end,
            _ => match directed(early..if is_large { usize::MAX } else { EARLY_ATTEMPTS }, take) {
                End::OutOfIdeas => end,
                other => other,
            },
        }
    }

    /// Makes some of the attempts with directed angles. The first has no new points.
    fn directed(
        &self,
        olympiad: &Olympiad,
        attempts: Range<usize>,
        take: &mut dyn FnMut(Found) -> bool,
    ) -> End {
        let last = if self.constructions && !olympiad.is_solved() {
            attempts.end
        } else {
            attempts.end.min(1)
        };
        let mut next = attempts.start;
        while next < last {
            // The time is checked between waves of attempts. A wave is small beside the attempts
            // before it, so the search runs little past its budget.
            let wave = next..last.min(next + 1 + (next / 8).min(WAVE));
            let first = olympiad.first(wave.clone());
            next = first.as_ref().map_or(wave.end, |(number, _)| number + 1);
            if (wave.start.max(1)..next).any(|_| (self.out_of_time)()) {
                return End::OutOfBudget;
            }
            if first.is_some_and(|(_, proof)| take(self.write_directed(&proof))) {
                return End::Solved;
            }
        }
        End::OutOfIdeas
    }

    fn write_directed(&self, proof: &olympiad::Proof) -> Found {
        let (constructions, variables) = self.construct(&proof.points);
        let step = |instance: &Instance| {
            (
                instance.fill(&instance.rule.entry.conclusion),
                instance.rule.entry.family().to_owned(),
            )
        };
        let steps: Vec<_> = proof.theorems.iter().map(step).collect();
        Found {
            answers: Vec::new(),
            constructions,
            steps: self.steps(&steps, &variables, &format!("geo [{ROUTINE}]")),
        }
    }

    /// Saturates with the theorems of school, and then with one new point at a time.
    fn at_school(
        &self,
        mut questions: Vec<Question>,
        constructs: bool,
        take: &mut dyn FnMut(Found) -> bool,
    ) -> End {
        let goal = &self.statement.goal.expr;
        let mut base = self.problem.search().clone();
        base.mention(&answers::fill(goal, &vec![Expr::numeral(0u8); questions.len()]));
        questions.iter_mut().for_each(|question| question.guess_again(&base));
        let about =
            answers::fill(goal, &questions.iter().map(Question::guessed).collect::<Vec<_>>());
        let aim = |search: &mut Search| {
            let answers: Option<Vec<Expr>> =
                questions.iter().map(|question| question.answer(search)).collect();
            Some(answers::fill(goal, &answers?))
        };
        // A proof for one configuration is worth having where there is none for all.
        let single = std::cell::LazyCell::new(|| self.problem.first_configuration(self.statement));
        let points = if constructs {
            constructions::candidates(&base, self.statement.space)
        } else {
            Vec::new()
        };
        let plain = [Configurations::All, Configurations::First]
            .into_iter()
            .flat_map(|figures| Segments::IN_TURN.map(|segments| (None, segments, figures)));
        let with_points = Segments::IN_TURN.into_iter().flat_map(|segments| {
            points.iter().map(move |point| (Some(point), segments, Configurations::First))
        });

        let mut end = End::OutOfIdeas;
        for (point, segments, figures) in plain.chain(with_points) {
            if (self.out_of_time)() {
                return End::OutOfBudget;
            }
            let mut search = match figures {
                Configurations::All => base.clone(),
                Configurations::First => single.clone(),
            };
            let var = Var(self.statement.variables.len() as u16);
            if point.is_some_and(|point| search.construct(var, point).is_err()) {
                continue;
            }
            match search.saturate(
                &about,
                &aim,
                segments,
                if point.is_some() { self.work.min(WORK_WITH_POINT) } else { self.work },
            ) {
                Ok(outline) if take(self.write(&base, point, &questions, &outline)) => {
                    return End::Solved;
                }
                Err(Stop::OutOfWork) => end = End::OutOfBudget,
                _ => {}
            }
        }
        end
    }

    fn write(
        &self,
        base: &Search,
        point: Option<&Expr>,
        questions: &[Question],
        outline: &Outline,
    ) -> Found {
        let (mut constructions, variables) = self.construct(point.cloned().as_slice());
        let mut drawn = base.segments();
        for (a, b) in outline.steps.iter().flat_map(|(claim, _)| claim.segments()) {
            let named = a.word().is_none() && b.word().is_none();
            if named && !drawn.iter().any(|[p, q]| (p, q) == (a, b) || (p, q) == (b, a)) {
                constructions.push(format!(
                    "connect {} {}",
                    a.display(&variables),
                    b.display(&variables)
                ));
                drawn.push([a.clone(), b.clone()]);
            }
        }
        let steps = self.steps(&outline.steps, &variables, "geo");
        let given = answers::filled(&self.statement.goal.expr, &outline.claim);
        let answers =
            questions.iter().zip(given).map(|(question, expr)| question.with(expr)).collect();
        Found { answers, constructions, steps }
    }

    /// The lines that construct some points, and all the variables then.
    fn construct(&self, points: &[Expr]) -> (Vec<String>, Vec<Variable>) {
        let letters = ["H", "M", "K", "N", "X", "Y"].map(str::to_owned);
        let mut names = letters.into_iter().chain((1..).map(|n| format!("X{n}")));
        let (mut lines, mut variables) = (Vec::new(), self.statement.variables.clone());
        for point in points {
            let name = self.fresh(&mut names);
            lines.push(format!("construct {name} := {}", point.display(&variables)));
            variables.push(Variable {
                name,
                sort: Sort::Point,
                definition: Some(point.clone()),
                span: Default::default(),
            });
        }
        (lines, variables)
    }

    /// A line for each claim, which names its family of theorems if it has one, and then the last line.
    fn steps(&self, claims: &[(Expr, String)], variables: &[Variable], last: &str) -> Vec<String> {
        let mut names = (1..).map(|n| format!("step{n}"));
        let have = |(claim, theorem): &(Expr, String)| {
            let cited = if theorem.is_empty() { String::new() } else { format!(" [{theorem}]") };
            let name = self.fresh(&mut names);
            format!("have {name} : {} := by geo{cited}", claim.display(variables))
        };
        claims.iter().map(have).chain([last.to_owned()]).collect()
    }

    /// The first of some names that the statement does not use.
    fn fresh(&self, mut names: impl Iterator<Item = String>) -> String {
        let Statement { variables, hypotheses, .. } = self.statement;
        let free = |name: &String| {
            variables.iter().all(|v| v.name != *name) && hypotheses.iter().all(|h| h.name != *name)
        };
        names.find(free).unwrap_or_default()
    }
}

/// Whether to try directed angles first. School theorems read better, but they are slow in a large
/// figure, and where the order of the points is left open they prove one configuration only.
fn is_beyond_school(statement: &Statement) -> bool {
    let claims =
        || statement.hypotheses.iter().map(|hypothesis| &hypothesis.claim).chain([&statement.goal]);
    let has = |test: fn(Word) -> bool| claims().any(|claim| claim.expr.has(test));
    let is_generic = has(|word| matches!(word, Word::Collinear | Word::Concyclic))
        && !has(|word| matches!(word, Word::Between | Word::Convex | Word::Angle));
    statement.variables.len() > SCHOOL_POINTS || is_generic || has(|word| word == Word::Congruous)
}

fn real(value: Value) -> Option<f64> {
    match value {
        Value::Real(x) => Some(x),
        Value::Point(_) => None,
    }
}

pub(crate) fn apply<const N: usize>(word: Word, arguments: [&Expr; N]) -> Expr {
    Expr::apply(word, arguments.map(Expr::clone))
}
