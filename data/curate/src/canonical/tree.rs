//! A statement as a tree that says which of its orders matter.

use geoint_engine::figure::{Figure, Value};
use geoint_engine::language::{Expr, Kind, Order, Sort, Statement, Word};

use super::Numbers;

/// Any number, where numbers are ignored.
const NUMBER: &str = "#";

pub(super) enum Arrangement {
    /// A variable, by its place in the tree's own list.
    Variable(usize),
    /// The children may come in any order.
    Any,
    /// The children may come in these orders.
    OneOf(&'static [Order]),
}

pub(super) struct Subtree {
    pub label: String,
    pub arrangement: Arrangement,
    pub children: Vec<Subtree>,
}

pub(super) struct Tree {
    pub root: Subtree,
    /// How many variables occur in it.
    pub variables: usize,
}

impl Subtree {
    fn set(label: &str, children: Vec<Subtree>) -> Subtree {
        Subtree { label: label.to_owned(), arrangement: Arrangement::Any, children }
    }

    /// The least way to write it, where `numbers` names the variables.
    pub(super) fn written(&self, numbers: &[usize]) -> String {
        let mut parts: Vec<String> = self.children.iter().map(|c| c.written(numbers)).collect();
        let joined = match self.arrangement {
            Arrangement::Variable(place) => return format!("{}{}", self.label, numbers[place]),
            Arrangement::Any => {
                parts.sort_unstable();
                parts.join(" ")
            }
            Arrangement::OneOf(orders) => {
                let arranged = |order: &Order| order.iter().map(|&i| &*parts[i]).collect();
                orders.iter().map(arranged).min().map_or_else(String::new, |p: Vec<_>| p.join(" "))
            }
        };
        format!("({} {joined})", self.label)
    }
}

impl Tree {
    pub(super) fn of(statement: &Statement, numbers: Numbers) -> Tree {
        let statement = &statement.unanswered();
        let mut builder = Builder { statement, numbers, seen: Vec::new() };
        let mut given = Vec::new();
        for hypothesis in &statement.hypotheses {
            builder.operands(Word::And, &hypothesis.claim.expr, &mut given);
        }
        let given = Subtree::set("given", builder.distinct(given));
        let goal = Subtree::set("goal", vec![builder.node(&statement.goal.expr)]);
        let root = Subtree::set(&format!("{:?}", statement.space), vec![given, goal]);
        Tree { root, variables: builder.seen.len() }
    }
}

struct Builder<'a> {
    statement: &'a Statement,
    numbers: Numbers,
    /// The statement's variables, in the order met.
    seen: Vec<usize>,
}

impl Builder<'_> {
    fn node(&mut self, expr: &Expr) -> Subtree {
        if let Some(number) = self.number(expr) {
            return Subtree::set(&number, Vec::new());
        }
        if let Some(written) = expr.written()
            && let Some(orders) = &written.word.orders
        {
            return self.arranged(written.word.name, orders, &written.operands);
        }
        match expr.kind() {
            Kind::Var(var) => {
                let label = match self.statement.variables[var.index()].sort {
                    Sort::Point => "P",
                    _ if self.statement.parameters.contains(var) => "a",
                    _ => "x",
                };
                let place = self.seen.iter().position(|&seen| seen == var.index());
                let place = place.unwrap_or_else(|| {
                    self.seen.push(var.index());
                    self.seen.len() - 1
                });
                Subtree {
                    arrangement: Arrangement::Variable(place),
                    ..Subtree::set(label, Vec::new())
                }
            }
            Kind::Numeral(value) => Subtree::set(&value.to_string(), Vec::new()),
            Kind::Apply(Word::Pow, parts) => {
                Subtree::set(&format!("^{:?}", parts[1]), vec![self.node(&parts[0])])
            }
            Kind::Apply(Word::Sub, _) if self.subtracts_a_number(expr) => {
                self.chain(Word::Add, expr)
            }
            Kind::Apply(word @ (Word::Add | Word::Mul | Word::And | Word::Or), _) => {
                self.chain(*word, expr)
            }
            Kind::Apply(word, parts) => self.arranged(word.key(), word.orders(), parts),
        }
    }

    fn arranged(&mut self, label: &str, orders: &'static [Order], parts: &[Expr]) -> Subtree {
        let children = parts.iter().map(|part| self.node(part)).collect();
        Subtree { arrangement: Arrangement::OneOf(orders), ..Subtree::set(label, children) }
    }

    /// The label of a number that has no variable in it.
    fn number(&self, expr: &Expr) -> Option<String> {
        let is_real = expr.word().is_none_or(|word| word.sort() == Sort::Real);
        if !is_real || !expr.variables().is_empty() || expr.has(Word::is_binding) {
            return None;
        }
        match self.numbers {
            Numbers::Ignored => Some(NUMBER.to_owned()),
            Numbers::Kept => match Figure::new(Vec::new()).value(expr) {
                Ok(Value::Real(value)) => Some(format!("{:.12e}", value + 0.0)),
                _ => None,
            },
        }
    }

    /// Up to numbers, `x - 3` is `x + 3`.
    fn subtracts_a_number(&self, expr: &Expr) -> bool {
        self.numbers == Numbers::Ignored
            && expr.word() == Some(Word::Sub)
            && self.number(&expr.arguments()[1]).is_some()
    }

    /// A sum, product, conjunction or disjunction, however it is bracketed.
    fn chain(&mut self, word: Word, expr: &Expr) -> Subtree {
        let mut parts = Vec::new();
        expr.arguments().iter().for_each(|part| self.operands(word, part, &mut parts));
        if word.sort() == Sort::Prop {
            parts = self.distinct(parts);
        } else if self.numbers == Numbers::Ignored {
            parts.sort_by_key(|part| part.label == NUMBER);
            parts.dedup_by(|a, b| a.label == NUMBER && b.label == NUMBER);
        }
        match parts.len() {
            1 => parts.remove(0),
            _ => Subtree::set(word.key(), parts),
        }
    }

    fn operands(&mut self, word: Word, expr: &Expr, parts: &mut Vec<Subtree>) {
        let node = self.node(expr);
        if node.label == word.key() { parts.extend(node.children) } else { parts.push(node) }
    }

    /// Claims without those that repeat another.
    fn distinct(&self, mut claims: Vec<Subtree>) -> Vec<Subtree> {
        let as_met: Vec<usize> = (0..self.seen.len()).collect();
        let mut forms = std::collections::HashSet::new();
        claims.retain(|claim| forms.insert(claim.written(&as_met)));
        claims
    }
}
