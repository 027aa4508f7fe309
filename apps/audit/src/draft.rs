//! Lines added to the beginning of a solution, which is taken as given.

use std::collections::HashSet;

use geoint_engine::diagnostic::Span;
use geoint_engine::language::{
    Action, Block, Claim, Expr, Line, Solution, Sort, Statement, Tactic, Var, Variable,
};

#[derive(Clone)]
pub(crate) struct Draft {
    pub solution: Solution,
    /// How many of its lines are given.
    pub given: usize,
    /// The names that an added line may not have.
    taken: HashSet<String>,
}

/// The theorems that a tactic names.
pub(crate) fn theorems(tactic: &Tactic) -> Vec<String> {
    match tactic {
        Tactic::GeoWith { theorems, .. } => theorems.iter().map(|(name, _)| name.clone()).collect(),
        _ => Vec::new(),
    }
}

impl Draft {
    /// No lines as yet.
    pub(crate) fn new(statement: &Statement) -> Draft {
        let solution = Solution {
            name: "solution".to_owned(),
            span: Span::default(),
            statement: statement.clone(),
            variables: statement.variables.clone(),
            lines: Vec::new(),
        };
        Draft::before(&solution, 0)
    }

    /// The lines before a place, with their claims admitted so that they cost no search.
    pub(crate) fn before(whole: &Solution, place: usize) -> Draft {
        let names = (whole.variables.iter().map(|variable| &variable.name))
            .chain(whole.statement.hypotheses.iter().map(|hypothesis| &hypothesis.name))
            .chain(whole.lines.iter().map(|line| &line.at));
        let mut solution = whole.clone();
        solution.lines.truncate(place);
        // Lines that are added in place of such a `have` are under none of its suppositions.
        let idle = || Action::Let(Expr::numeral(0u8));
        let opening = Action::Block(Block::Nested { end: place });
        for line in solution.lines.iter_mut().skip_while(|line| line.action != opening) {
            if !matches!(line.action, Action::Construct(_)) {
                line.action = idle();
            }
        }
        let mut count = solution.statement.variables.len();
        for line in &mut solution.lines {
            match &mut line.action {
                // A nested proof that is cut short has no `have` to end in, so its blocks stay open.
                Action::Block(Block::Nested { end }) if *end > place => line.action = idle(),
                Action::Have(_, tactic) | Action::Close(tactic) => *tactic = Tactic::Sorry,
                Action::Construct(_) | Action::Block(Block::Bound(..)) => count += 1,
                _ => {}
            }
        }
        solution.variables.truncate(count);
        Draft { given: solution.lines.len(), taken: names.cloned().collect(), solution }
    }

    /// The first free one of a name and its numbered forms.
    fn fresh(&mut self, name: &str) -> String {
        let mut names = [name.to_owned()].into_iter().chain((2..).map(|n| format!("{name}{n}")));
        names.find(|name| self.taken.insert(name.clone())).unwrap_or_default()
    }

    fn push(&mut self, at: String, action: Action) {
        self.solution.lines.push(Line { at, span: Span::default(), action });
    }

    /// The expression with the name of each point that has one.
    pub(crate) fn named(&self, expr: &Expr) -> Expr {
        let Some(word) = expr.word() else { return expr.clone() };
        let flat = Expr::apply(word, expr.arguments().iter().map(|part| self.named(part)));
        let is_it = |variable: &Variable| variable.definition.as_ref() == Some(&flat);
        let place = self.solution.variables.iter().position(is_it);
        place.map_or(flat, |place| Expr::var(Var(place as u16)))
    }

    /// Adds a point, unless one is built in that very way, and gives its name.
    pub(crate) fn construct(&mut self, name: &str, definition: &Expr) -> Expr {
        let definition = self.named(definition);
        if definition.word().is_none() {
            return definition;
        }
        let (name, var) = (self.fresh(name), Var(self.solution.variables.len() as u16));
        self.push(name.clone(), Action::Construct(var));
        let (definition, span) = (Some(definition), Span::default());
        self.solution.variables.push(Variable { name, sort: Sort::Point, definition, span });
        Expr::var(var)
    }

    pub(crate) fn connect(&mut self, ends: &[Expr; 2]) {
        let [a, b] = ends.each_ref().map(|end| self.named(end));
        self.push("connect".to_owned(), Action::Connect(a, b));
    }

    /// Adds a claim, by these theorems or, with none, by any.
    pub(crate) fn have(&mut self, claim: &Expr, theorems: &[String]) {
        let theorems: Vec<_> =
            theorems.iter().map(|name| (name.clone(), Span::default())).collect();
        let tactic = match theorems.is_empty() {
            true => Tactic::Geo,
            false => Tactic::GeoWith { facts: Vec::new(), theorems },
        };
        let name = self.fresh("step");
        self.push(name, Action::Have(Claim { expr: claim.clone(), span: Span::default() }, tactic));
    }

    /// Adds the lines that the reference has before its first block. Its last step is of use only
    /// where the `aim` is its goal.
    pub(crate) fn borrow(&mut self, reference: &Solution, aim: &Expr) {
        let given = 0..reference.statement.variables.len();
        let mut points: Vec<Expr> = given.map(|place| Expr::var(Var(place as u16))).collect();
        for (place, line) in reference.lines.iter().enumerate() {
            let read = |expr: &Expr| expr.substitute(&|var| points[var.index()].clone());
            match &line.action {
                Action::Construct(var) => {
                    let Variable { name, definition, .. } = &reference.variables[var.index()];
                    let Some(definition) = definition.as_ref().map(read) else { return };
                    points.push(self.construct(name, &definition));
                }
                _ if reference.is_nested(place) => {}
                Action::Connect(a, b) => self.connect(&[read(a), read(b)]),
                Action::Have(claim, tactic) => self.have(&read(&claim.expr), &theorems(tactic)),
                Action::Close(tactic) if *aim == reference.statement.goal.expr => {
                    self.have(aim, &theorems(tactic))
                }
                Action::Block(_) => return,
                _ => {}
            }
        }
    }
}
