//! Makes an example of a rule: its premises are the hypotheses, and its conclusion is the goal.

use crate::diagnostic::Span;
use crate::language::{
    Action, Claim, Expr, Hypothesis, Kind, Line, Solution, Sort, Space, Statement, Tactic, Var,
    Variable, Word,
};
use crate::rules::{Entry, Role};

/// The example in each space that the rule can be stated in, the plane first.
pub fn from_rule(rule: &Entry) -> Vec<Solution> {
    let is_spatial =
        claims(rule).any(|claim| claim.has(|word| word.only_in() == Some(Space::Solid)));
    let spaces: &[Space] = match (rule.plane_only, is_spatial) {
        (true, _) => &[Space::Plane],
        (false, true) => &[Space::Solid],
        (false, false) => &[Space::Plane, Space::Solid],
    };
    spaces.iter().map(|&space| solution(rule, statement(rule, space, &[]))).collect()
}

/// The example in the plane, with its variables declared in a random order.
pub fn shuffled(rule: &Entry, seed: u64) -> Solution {
    let mut order = Vec::from_iter((0..rule.variables as u16).map(Var));
    fastrand::Rng::with_seed(seed).shuffle(&mut order);
    solution(rule, statement(rule, Space::Plane, &order))
}

fn claims(rule: &Entry) -> impl Iterator<Item = &Expr> {
    rule.premises.iter().chain([&rule.conclusion])
}

/// The sort of a variable, by the words that have it as an argument.
fn sort_of(rule: &Entry, variable: &Expr) -> Sort {
    let mut found = None;
    for claim in claims(rule) {
        claim.walk(&mut |part| {
            let place = part.arguments().iter().position(|argument| argument == variable);
            found = found.or(place.zip(part.word()).map(|(place, word)| word.arguments()[place]));
        });
    }
    found.unwrap_or_else(|| panic!("{} does not use its variable {variable:?}", rule.name))
}

/// Puts a statement's variables in place of a rule's. A statement has no variables for vectors, so
/// each is replaced by what a premise says that it is, or else by the arrow between two new points.
struct Instantiation<'a> {
    rule: &'a Entry,
    variables: Vec<Variable>,
    /// By the rule's variable.
    values: Vec<Option<Expr>>,
}

impl Instantiation<'_> {
    fn fill(&mut self, expr: &Expr) -> Expr {
        match expr.kind() {
            Kind::Numeral(_) => expr.clone(),
            Kind::Apply(word, parts) => {
                Expr::apply(*word, parts.iter().map(|part| self.fill(part)))
            }
            Kind::Var(var) => self.values[var.index()].clone().unwrap_or_else(|| {
                let value = self.choose(expr, &self.rule.names[var.index()]);
                self.values[var.index()].insert(value).clone()
            }),
        }
    }

    fn choose(&mut self, variable: &Expr, name: &str) -> Expr {
        let sort = sort_of(self.rule, variable);
        if sort != Sort::Vector {
            return self.declare(name.to_owned(), sort);
        }
        let defines = |premise: &&Expr| {
            premise.word() == Some(Word::SameVector) && premise.arguments()[0] == *variable
        };
        match self.rule.premises.iter().find(defines) {
            Some(premise) => self.fill(&premise.arguments()[1]),
            None => Expr::apply(
                Word::Arrow,
                [0, 1].map(|end| self.declare(format!("{name}{end}"), Sort::Point)),
            ),
        }
    }

    fn declare(&mut self, name: String, sort: Sort) -> Expr {
        self.variables.push(Variable { name, sort, definition: None, span: Span::default() });
        Expr::var(Var(self.variables.len() as u16 - 1))
    }
}

/// Declares the variables of `first`, and then the others as they occur.
fn statement(rule: &Entry, space: Space, first: &[Var]) -> Statement {
    let mut instantiation =
        Instantiation { rule, variables: Vec::new(), values: vec![None; rule.variables] };
    for &var in first {
        instantiation.fill(&Expr::var(var));
    }
    let mut claim = |expr| Claim { expr: instantiation.fill(expr), span: Span::default() };
    let hypothesis =
        |(place, premise)| Hypothesis { name: format!("h{place}"), claim: claim(premise) };
    let hypotheses = rule.premises.iter().enumerate().map(hypothesis).collect();
    let goal = claim(&rule.conclusion);
    let variables = instantiation.variables;
    let (answers, parameters, choice) = Default::default();
    Statement { space, variables, hypotheses, goal, answers, parameters, choice }
}

/// The proof in one step, which names the rule's family if that takes up its layer or is directed.
fn solution(rule: &Entry, statement: Statement) -> Solution {
    let span = Span::default();
    let tactic = match rule.role {
        Role::Theorem | Role::Directed => {
            Tactic::GeoWith { facts: Vec::new(), theorems: vec![(rule.family().to_owned(), span)] }
        }
        _ => Tactic::Geo,
    };
    let lines = vec![Line { at: "goal".to_owned(), span, action: Action::Close(tactic) }];
    let variables = statement.variables.clone();
    Solution { name: rule.name.clone(), span, statement, variables, lines }
}
