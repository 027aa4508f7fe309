//! Proves that some figure has a value, from a [`Witness`].
//!
//! That the witness satisfies the hypotheses is posed as a problem of its own, in which each scalar is
//! an unknown with its formula as a hypothesis. The formulas are then put in place of the unknowns
//! throughout that problem's certificate, which leaves a proof that assumes nothing.

use std::cell::Cell;

use super::witness::{self, Witness};
use super::{restated, spatial};
use crate::certificate::{Certificate, Reason, Step, needed_steps};
use crate::check::Problem;
use crate::deduce::Draft;
use crate::deduce::budget::allowance;
use crate::figure::explorer::{Scalar, standard_frame};
use crate::language::{Expr, Sort, Space, Statement, Var, Word};
use crate::rules::Rules;
use crate::solve::analytic::{milestones, notebook::Notebook};
use crate::solve::apply;

/// The operations that moving among the figures may take, for all the pieces of a set together.
const MOVING: usize = 120_000_000;

struct Prover<'a> {
    statement: &'a Statement,
    draft: Draft,
    /// The work that the searches have done.
    spent: Cell<u64>,
    /// How many pieces the set has.
    pieces: usize,
}

/// A variable whose every value in some set is to be reached, and the step that supposes it is there.
#[derive(Clone, Copy)]
struct Traced<'a> {
    var: Var,
    moving: &'a Expr,
    supposed: usize,
}

/// The steps for the converse of a range, a locus or an extreme.
pub fn of(statement: &Statement, claim: &Expr) -> Option<Vec<Step>> {
    let mut prover = Prover { statement, draft: Draft::default(), spent: Cell::new(0), pieces: 1 };
    let moving = match claim.word()? {
        Word::Forall => apply(Word::Moving, []),
        Word::ForallNumber => apply(Word::MovingNumber, []),
        _ => return prover.extreme(claim).map(|_| prover.draft.certificate.steps),
    };
    let [set, reached] = claim.arguments()[0].arguments() else { return None };
    prover.pieces = set.joined_by(Word::Or).len();
    let bound = reached.as_some_figure().0;
    let var = (0..statement.variables.len() as u16).map(Var).find(|var| !bound.contains(var))?;
    let implication = prover.supposing(set, reached, var, &moving)?;
    prover.draft.add(claim.clone(), Reason::Generalize(implication));
    Some(prover.draft.certificate.steps)
}

impl Prover<'_> {
    /// The problem whose hypotheses are some claims.
    fn problem<'c>(&self, claims: impl IntoIterator<Item = &'c Expr>) -> Statement {
        restated(self.statement, claims.into_iter().cloned(), Expr::absurdity())
    }

    fn extreme(&mut self, reached: &Expr) -> Option<usize> {
        let claims = reached.as_some_figure().1.joined_by(Word::And);
        let (equation, hypotheses) = claims.split_last()?;
        let [number, value] = equation.arguments() else { return None };
        let witness =
            witness::at_extreme(&self.problem(hypotheses.iter().copied()), number, value)?;
        self.witnessed(reached, witness, None)
    }

    /// The step which says that each value in a set is reached. A union is taken a piece at a time.
    fn supposing(&mut self, set: &Expr, reached: &Expr, var: Var, moving: &Expr) -> Option<usize> {
        let supposed = self.draft.add(set.clone(), Reason::Supposed);
        let proved = if let (Some(Word::Or), [p, q]) = (set.word(), set.arguments()) {
            let first = self.supposing(p, reached, var, moving)?;
            let second = self.supposing(q, reached, var, moving)?;
            let arguments = vec![p.clone(), q.clone(), reached.clone()];
            self.draft.infer("Cases.both", arguments, vec![supposed, first, second], reached)
        } else {
            let (own, body) = (Expr::var(var), reached.as_some_figure().1);
            let (problem, work) = (self.problem([&body.at(&own)]), MOVING / self.pieces);
            let witness = witness::throughout(&problem, var, &set.at(&own), work)?;
            self.witnessed(reached, witness, Some(Traced { var, moving, supposed }))?
        };
        Some(
            self.draft
                .add(apply(Word::Implies, [set, reached]), Reason::Discharge { supposed, proved }),
        )
    }

    /// A certificate that the witness satisfies a goal, given the set that it is for.
    fn checked(&self, witness: Witness, set: Option<Expr>, goal: Expr) -> Option<Certificate> {
        let given = witness.values.iter().map(|(own, value)| apply(Word::Eq, [&own.expr(), value]));
        let statement = restated(self.statement, given.chain(set), goal.clone());
        let problem = Problem::with(Rules::library(), &statement, witness.figures).ok()?;
        let parts = goal.joined_by(Word::And).into_iter().cloned().collect();
        let open = [
            witness.helps,
            milestones::on_the_way(&statement, problem.figures(), &witness.samples),
            parts,
        ];
        let is_spent = |work| {
            self.spent.set(self.spent.get() + work);
            self.spent.get() > allowance::CONVERSE
        };
        Notebook::new(&problem, statement)
            .work_out(&problem, open.concat(), &is_spent)
            .ok()?
            .outright()
    }

    fn witnessed(
        &mut self,
        reached: &Expr,
        witness: Witness,
        traced: Option<Traced>,
    ) -> Option<usize> {
        let (bound, body) = reached.as_some_figure();
        let open = |claim: &Expr| traced.map_or(claim.clone(), |t| claim.at(&Expr::var(t.var)));
        let set = traced.map(|traced| open(&self.draft.certificate.steps[traced.supposed].claim));
        let closed = Closed::new(self.statement, &witness, traced);
        let (given, Certificate { steps, conclusions }) = &match self.statement.space {
            Space::Plane => (witness.values.len(), self.checked(witness, set, open(body))?),
            Space::Solid => {
                let work = allowance::CONVERSE / self.pieces as u64;
                spatial::checked(self.statement, witness, set, open(body), work)?
            }
        };
        let last = *conclusions.last()?;
        let needed =
            needed_steps(&Certificate { steps: steps.clone(), conclusions: vec![last] }).ok()?;
        let mut places = vec![usize::MAX; steps.len()];
        for (place, Step { claim, reason }) in steps.iter().enumerate().filter(|(i, _)| needed[*i])
        {
            let claim = closed.of(claim);
            places[place] = match reason {
                Reason::Assumption(place) => {
                    let step = match (claim.word(), claim.arguments()) {
                        _ if place >= given => traced?.supposed,
                        (Some(Word::Eq), [_, x]) => {
                            self.draft.add(apply(Word::Eq, [x, x]), Reason::Algebra(Vec::new()))
                        }
                        (Some(Word::SameTriple), [_, triple]) => {
                            let values = triple.arguments().to_vec();
                            self.draft.infer("Standard.coords", values, Vec::new(), &claim)
                        }
                        _ => {
                            self.draft.infer("Standard.orthogonal", Vec::new(), Vec::new(), &claim)
                        }
                    };
                    self.draft.restate(step, &claim)
                }
                // Its property is about the moving point, which would be taken for the traced one.
                Reason::Rename(..) if traced.is_some() => return None,
                _ => {
                    self.draft.add(claim, reason.moved(|step| places[step], |expr| closed.of(expr)))
                }
            };
        }
        let holds = self.draft.restate(places[last], &closed.of(&open(body)));
        let values = bound.iter().map(|var| closed.variables[var.index()].clone()).collect();
        Some(self.draft.add(reached.clone(), Reason::Witness(values, holds)))
    }
}

/// A witness with nothing in it but the moving point or number.
struct Closed {
    /// The statement's own, and in space the points of the standard frame after them.
    variables: Vec<Expr>,
}

impl Closed {
    fn new(statement: &Statement, witness: &Witness, traced: Option<Traced>) -> Closed {
        let filled = |scalar: &Expr| {
            let own = witness.formula(scalar);
            traced.map_or(own.clone(), |traced| own.substitute(&|_| traced.moving.clone()))
        };
        let variable = |(var, sort): (Var, Sort)| {
            let own = Scalar::of(statement, var).into_iter();
            let own = own.map(|scalar| filled(&scalar.expr()));
            match sort {
                Sort::Point if traced.is_none_or(|t| t.var != var) => {
                    let is_flat = statement.space == Space::Plane;
                    Expr::apply(if is_flat { Word::PointAt } else { Word::PointInSpace }, own)
                }
                _ => filled(&Expr::var(var)),
            }
        };
        let sorts = statement.variables.iter().map(|variable| variable.sort);
        let variables = (0..).map(Var).zip(sorts).map(variable).chain(standard_frame()).collect();
        Closed { variables }
    }

    fn of(&self, expr: &Expr) -> Expr {
        expr.substitute(&|var| self.variables[var.index()].clone())
    }
}
