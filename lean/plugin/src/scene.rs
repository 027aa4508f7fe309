//! A local context of Lean's, as the statement and the first lines of a solution.

use std::collections::BTreeSet;

use geoint_engine::check::{Fault, Options, Verdict};
use geoint_engine::diagnostic::Span;
use geoint_engine::language::{
    Action, Block, Claim, Expr, FactRef, Hypothesis, Line, Solution, Sort, Space, Statement,
    Tactic, Var, Variable, Word,
};
use geoint_engine::syntax::limits;

use crate::protocol::{Entry, Request, Role, fault, geo, over_limit};
use crate::term;

/// A request with its terms read. Each variable in them is the place of its entry.
pub struct Local<'a> {
    pub entries: &'a [Entry],
    pub options: Options,
    space: Space,
    /// A variable has none, nor has an entry that is over the engine's limits.
    terms: Vec<Option<Expr>>,
    asked: Expr,
    answers: Vec<Expr>,
    pub goal: Option<Expr>,
}

impl Role {
    fn is_free(self) -> bool {
        matches!(self, Role::Point | Role::Number | Role::Parameter)
    }
}

impl<'a> Local<'a> {
    pub fn read(request: &'a Request) -> Result<Self, Fault> {
        let entries = &request.entries;
        limits::LINES.check(entries.len(), Span::default()).map_err(over_limit)?;
        let read = |entry: &Entry| match term::read(&entry.term) {
            Err(fault) if entry.role == Role::Constructed => Err(fault),
            result => Ok(result.ok().map(|(expr, _)| expr)),
        };
        let goal = request.goal.as_ref().map(term::read).transpose()?;
        let asked = request.asked.as_ref().and_then(|term| term::read(term).ok());
        let (asked, answers) = asked.or(goal.clone()).unwrap_or((Expr::absurdity(), Vec::new()));
        let is_parameter = |var: &Var| entries[var.index()].role == Role::Parameter;
        let is_closed =
            |x: &Expr| x.variables().iter().all(is_parameter) && !x.has(Word::is_binding);
        if !answers.iter().all(is_closed) {
            let mut fault = fault(
                Verdict::Invalid,
                "an answer must be a number with no points or unknowns in it",
            );
            let hint = "give its value, or bind a parameter in braces, as in `{a : ℝ}`";
            fault.diagnostic = fault.diagnostic.hint(hint);
            return Err(fault);
        }
        Ok(Local {
            entries,
            options: request.options(),
            space: if request.solid { Space::Solid } else { Space::Plane },
            terms: entries.iter().map(read).collect::<Result<_, _>>()?,
            asked,
            answers,
            goal: goal.map(|(expr, _)| expr),
        })
    }

    /// The places of the entries that pass a test.
    pub fn places(&self, test: impl Fn(&Entry) -> bool) -> impl Iterator<Item = usize> {
        self.entries.iter().enumerate().filter(move |(_, entry)| test(entry)).map(|(i, _)| i)
    }

    /// The variables that the proof has brought in, as `intro` and `obtain` do.
    pub fn latecomers(&self) -> impl Iterator<Item = usize> {
        self.places(|entry| entry.role.is_free() && !entry.stated)
    }

    /// The point that `bound` has brought in. The next entry says where it is.
    pub fn moving(&self) -> Option<usize> {
        let [place, ..] = self.asked.as_extreme()?;
        self.latecomers().find(|&point| {
            let claim = place.at(&Expr::var(Var(point as u16)));
            self.terms.get(point + 1) == Some(&Some(claim))
        })
    }
}

/// A solution so far, and the entries that its parts come from.
pub struct Scene {
    pub solution: Solution,
    /// The statement with the hypotheses that have been cleared, from which figures are sampled.
    pub sampled: Statement,
    pub variables: Vec<usize>,
    pub hypotheses: Vec<usize>,
    pub lines: Vec<usize>,
}

impl Scene {
    /// The statement has the theorem's hypotheses, and the facts at the `promoted` places.
    pub fn new(local: &Local, promoted: &BTreeSet<usize>) -> Result<Scene, Fault> {
        let moving = local.moving().filter(|_| promoted.is_empty());
        let is_given =
            |place: &usize| local.entries[*place].role.is_free() && moving != Some(*place);
        let everything = 0..local.entries.len();
        let mut variables: Vec<usize> = everything.clone().filter(is_given).collect();
        let given = variables.len();
        variables.extend(everything.filter(|&place| {
            local.entries[place].role == Role::Constructed || moving == Some(place)
        }));
        limits::VARIABLES.check(variables.len(), Span::default()).map_err(over_limit)?;

        let mut builder = Builder { local, places: &variables, variables: Vec::new() };
        builder.variables = variables.iter().map(|&p| builder.variable(p, moving)).collect();
        let is_hypothesis =
            |place: &usize| local.entries[*place].stated || promoted.contains(place);
        let (mut hypotheses, rest): (Vec<_>, Vec<_>) =
            (0..local.entries.len()).filter(|&p| local.terms[p].is_some()).partition(is_hypothesis);
        let sampled = builder.statement(given, &hypotheses)?;
        hypotheses.retain(|&place| local.entries[place].role != Role::Cleared);
        let statement = builder.statement(given, &hypotheses)?;
        let (places, lines) = rest.into_iter().filter_map(|p| builder.line(p, moving)).unzip();
        let (name, span) = ("figure".to_owned(), Span::default());
        let solution = Solution { name, span, statement, variables: builder.variables, lines };
        Ok(Scene { solution, sampled, variables, hypotheses, lines: places })
    }

    /// An expression of the local context, in the solution's variables.
    pub fn translate(&self, expr: &Expr) -> Expr {
        expr.substitute(&|entry| Expr::var(var_of(&self.variables, entry.index())))
    }

    pub fn entry_of(&self, fact: FactRef) -> Option<usize> {
        match fact {
            FactRef::Hypothesis(place) => self.hypotheses.get(place).copied(),
            FactRef::Line(place) => self.lines.get(place).copied(),
        }
    }
}

fn var_of(places: &[usize], entry: usize) -> Var {
    let index = places.iter().position(|&place| place == entry);
    Var(index.expect("a term speaks only of the entries that are variables") as u16)
}

struct Builder<'a> {
    local: &'a Local<'a>,
    /// The entry of each variable.
    places: &'a [usize],
    variables: Vec<Variable>,
}

impl Builder<'_> {
    fn translate(&self, expr: &Expr) -> Expr {
        expr.substitute(&|entry| Expr::var(var_of(self.places, entry.index())))
    }

    fn variable(&self, place: usize, moving: Option<usize>) -> Variable {
        let Entry { name, role, .. } = &self.local.entries[place];
        let is_number = matches!(role, Role::Number | Role::Parameter);
        let definition = self.local.terms[place].as_ref().map(|expr| self.translate(expr));
        Variable {
            name: name.clone(),
            sort: if is_number { Sort::Real } else { Sort::Point },
            definition: definition
                .or((moving == Some(place)).then(|| Expr::apply(Word::Moving, []))),
            span: Span::default(),
        }
    }

    /// A part of the statement, in which constructed points are written out.
    fn stated(&self, expr: &Expr) -> Result<Claim, Fault> {
        let (mut expr, span) = (self.translate(expr), Span::default());
        let definition = |var: Var| self.variables[var.index()].definition.clone();
        while expr.variables().into_iter().any(|var| definition(var).is_some()) {
            expr = expr.substitute(&|var| definition(var).unwrap_or(Expr::var(var)));
            limits::check_expression(&expr, span).map_err(over_limit)?;
        }
        Ok(Claim { expr, span })
    }

    fn statement(&self, given: usize, hypotheses: &[usize]) -> Result<Statement, Fault> {
        let Local { entries, space, terms, asked, answers, .. } = self.local;
        limits::HYPOTHESES.check(hypotheses.len(), Span::default()).map_err(over_limit)?;
        let hypotheses = hypotheses.iter().filter_map(|&place| {
            let name = entries[place].name.clone();
            Some(self.stated(terms[place].as_ref()?).map(|claim| Hypothesis { name, claim }))
        });
        let parameters = self.local.places(|entry| entry.role == Role::Parameter);
        Ok(Statement {
            space: *space,
            variables: self.variables[..given].to_vec(),
            hypotheses: hypotheses.collect::<Result<_, _>>()?,
            goal: self.stated(asked)?,
            answers: answers.iter().map(|answer| self.translate(answer)).collect(),
            parameters: parameters.map(|place| var_of(self.places, place)).collect(),
            choice: None,
        })
    }

    fn line(&self, place: usize, moving: Option<usize>) -> Option<(usize, Line)> {
        let Entry { name, role, theorems, .. } = &self.local.entries[place];
        let (expr, span) = (self.translate(self.local.terms[place].as_ref()?), Span::default());
        let claim = Claim { expr: expr.clone(), span };
        let action = match (role, expr.arguments()) {
            (Role::Constructed, _) => Action::Construct(var_of(self.places, place)),
            (Role::Joined, [a, b]) => Action::Connect(a.clone(), b.clone()),
            (Role::Named, _) => Action::Let(expr),
            (Role::Proved, _) => Action::Have(claim, geo(theorems)),
            (Role::Failed, _) => Action::Have(claim, Tactic::Sorry),
            (Role::Supposed, _) => {
                let supposed = Hypothesis { name: name.clone(), claim };
                Action::Block(match moving.filter(|point| point + 1 == place) {
                    Some(point) => Block::Bound(var_of(self.places, point), supposed),
                    None => Block::ByContra(supposed),
                })
            }
            _ => return None,
        };
        Some((place, Line { at: name.clone(), span, action }))
    }
}
