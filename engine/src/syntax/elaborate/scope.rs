//! What each name means at one place in a theorem.

use rustc_hash::FxHashMap;

use crate::diagnostic::Diagnostic;
use crate::language::objects::{self, Object, TAIL};
use crate::language::{Expr, FactRef, Sort, Space, Statement, Var, Variable};
use crate::syntax::tree::Name;
use crate::syntax::{limits, vocabulary};

#[derive(Clone, Copy)]
pub enum Meaning {
    Variable(Var),
    /// Named by `let`, by its place in [`Scope::values`].
    Value(usize),
    Fact(FactRef),
    /// A fact that has no line of its own, such as half of a conjunction, by its place among those.
    Part(usize),
    /// Introduced by a line that has an error.
    Broken,
}

pub struct Scope<'a> {
    /// What the statement has assumed so far.
    pub hypotheses: Vec<Expr>,
    pub space: Space,
    pub variables: Vec<Variable>,
    pub parameters: Vec<Var>,
    pub values: Vec<(Expr, Sort)>,
    pub meanings: Meanings<'a>,
}

pub type Meanings<'a> = FxHashMap<&'a str, Meaning>;

impl<'a> Scope<'a> {
    pub fn new(space: Space) -> Self {
        let (hypotheses, variables, parameters, values, meanings) = Default::default();
        Self { hypotheses, space, variables, parameters, values, meanings }
    }

    /// The scope at the start of a proof.
    pub fn of(statement: &'a Statement) -> Self {
        let facts = statement.hypotheses.iter().enumerate().map(|(index, hypothesis)| {
            (hypothesis.name.as_str(), Meaning::Fact(FactRef::Hypothesis(index)))
        });
        let variables = (statement.variables.iter().zip(0..=u16::MAX))
            .map(|(variable, index)| (variable.name.as_str(), Meaning::Variable(Var(index))));
        let places = 0..statement.variables.len();
        let objects =
            Vec::from_iter(places.filter_map(|p| objects::ending_at(&statement.variables, p)));
        let named =
            objects.iter().enumerate().map(|(place, (name, _))| (*name, Meaning::Value(place)));
        Self {
            hypotheses: statement.hypotheses.iter().map(|h| h.claim.expr.clone()).collect(),
            space: statement.space,
            variables: statement.variables.clone(),
            parameters: statement.parameters.clone(),
            meanings: facts.chain(variables).chain(named).collect(),
            values: objects
                .into_iter()
                .filter_map(|(_, x)| Some((x.clone(), x.word()?.sort())))
                .collect(),
        }
    }

    pub fn meaning(&self, name: &str) -> Option<Meaning> {
        self.meanings.get(name).copied()
    }

    pub fn add_variable(
        &mut self,
        name: Name<'a>,
        sort: Sort,
        definition: Option<Expr>,
    ) -> Result<Var, Diagnostic> {
        self.check_name(name, sort)?;
        limits::VARIABLES.check(self.variables.len() + 1, name.span)?;
        let var = Var(self.variables.len() as u16);
        let variable = Variable { name: name.text.to_owned(), sort, definition, span: name.span };
        self.variables.push(variable);
        self.meanings.insert(name.text, Meaning::Variable(var));
        Ok(var)
    }

    /// Adds the points that name an unknown object.
    pub fn add_object(&mut self, name: Name<'a>, object: &Object) -> Result<(), Diagnostic> {
        let is_shared = |v: &Variable| v.name.split_once('.').is_some_and(|(_, own)| own == TAIL);
        let has_tail = self.variables.iter().any(is_shared);
        for field in object.fields.iter().filter(|&&field| field != TAIL || !has_tail) {
            limits::VARIABLES.check(self.variables.len() + 1, name.span)?;
            let (own, sort) = (format!("{}.{field}", name.text), Sort::Point);
            self.variables.push(Variable { name: own, sort, definition: None, span: name.span });
        }
        let value = objects::ending_at(&self.variables, self.variables.len() - 1);
        match value.map(|(_, value)| value) {
            Some(value) => self.add_value(name, value, object.word.sort()),
            None => self.check_name(name, object.word.sort()),
        }
    }

    pub fn add_value(&mut self, name: Name<'a>, value: Expr, sort: Sort) -> Result<(), Diagnostic> {
        self.check_name(name, sort)?;
        self.meanings.insert(name.text, Meaning::Value(self.values.len()));
        self.values.push((value, sort));
        Ok(())
    }

    /// Refuses a name that something new of this sort cannot have.
    pub fn check_name(&self, name: Name, sort: Sort) -> Result<(), Diagnostic> {
        self.check_unused(name)?;
        if vocabulary::is_reserved(name.text) || name.text.contains('.') {
            let message = format!("`{}` cannot be the name of {}", name.text, describe(sort));
            return Err(Diagnostic::new(name.span, message).hint("choose another name"));
        }
        Ok(())
    }

    /// The expression that a variable or a `let` of this name stands for.
    pub fn value(&self, name: &str) -> Option<(Expr, Sort)> {
        match self.meaning(name)? {
            Meaning::Variable(var) => Some((Expr::var(var), self.variables[var.index()].sort)),
            Meaning::Value(place) => Some(self.values[place].clone()),
            Meaning::Fact(_) | Meaning::Part(_) | Meaning::Broken => None,
        }
    }

    /// Adds a fact, which hides any earlier fact of the same name.
    pub fn add_fact(&mut self, name: Name<'a>, fact: FactRef) -> Result<(), Diagnostic> {
        self.check_unused(name)?;
        self.meanings.insert(name.text, Meaning::Fact(fact));
        Ok(())
    }

    /// Records that the line which introduces `name` has an error. A variable keeps its name.
    pub fn add_broken(&mut self, name: Name<'a>) {
        if self.check_unused(name).is_ok() {
            self.meanings.insert(name.text, Meaning::Broken);
        }
    }

    /// Refuses the name of a point, a number or an object.
    pub fn check_unused(&self, name: Name) -> Result<(), Diagnostic> {
        let Some((_, sort)) = self.value(name.text) else { return Ok(()) };
        let message = format!("`{}` is already {}", name.text, describe(sort));
        Err(Diagnostic::new(name.span, message).hint("choose another name"))
    }

    /// The points whose names run together to make `text`.
    pub fn run_together(&self, mut text: &str) -> Option<Vec<&str>> {
        const MOST: usize = 8;
        let mut points = Vec::new();
        while !text.is_empty() && points.len() < MOST {
            let names = self.variables.iter().filter(|v| v.sort == Sort::Point).map(|v| &v.name);
            let point =
                names.filter(|name| text.starts_with(*name)).max_by_key(|name| name.len())?;
            text = &text[point.len()..];
            points.push(point.as_str());
        }
        (text.is_empty() && points.len() > 1).then_some(points)
    }
}

/// A sort as a message names it.
pub fn describe(sort: Sort) -> &'static str {
    match sort {
        Sort::Point => "a point",
        Sort::Line => "a line",
        Sort::Plane => "a plane",
        Sort::Circle => "a circle",
        Sort::Vector => "a vector",
        Sort::Frame => "a frame",
        Sort::Triple => "a triple",
        Sort::Real => "a number",
        Sort::Prop => "a claim",
    }
}

/// The error for using a name that is [`Meaning::Broken`].
pub fn broken(name: Name) -> Diagnostic {
    Diagnostic::new(name.span, format!("`{}` comes from a line that has an error", name.text))
        .hint("correct that line first")
}
