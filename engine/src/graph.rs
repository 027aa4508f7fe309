//! The dependency graph of a solution's constructions and facts.

use std::collections::{BTreeMap, BTreeSet};

use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::Dfs;

use crate::check::Finding;
use crate::language::{Action, Block, Expr, FactRef, Solution, Var};

/// A part of a solution that another part may depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Node {
    /// A point or number of the statement.
    Given(Var),
    /// By its place among the hypotheses.
    Hypothesis(usize),
    /// A construction, a segment, a claim or the goal, by its place among the lines.
    Line(usize),
}

/// Why one node depends on another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// It is written in terms of that point or segment.
    Mentions,
    /// Its proof uses that fact or point.
    Uses,
}

/// Each edge leads from a node to one that it depends on.
#[derive(Clone, Debug)]
pub struct Dependencies {
    /// The graph itself, for drawing or walking with `petgraph`.
    pub graph: DiGraph<Node, Edge>,
    indices: BTreeMap<Node, NodeIndex>,
    /// The lines that close the goal or one of its blocks, and those that open blocks.
    goals: Vec<Node>,
}

impl Dependencies {
    /// Without findings, the graph has only what is written.
    pub fn new(solution: &Solution, findings: &[Finding]) -> Dependencies {
        let mut this =
            Dependencies { graph: DiGraph::new(), indices: BTreeMap::new(), goals: Vec::new() };
        let mut owners: Vec<Node> =
            (0..solution.statement.variables.len()).map(|i| Node::Given(Var(i as u16))).collect();
        for (place, hypothesis) in solution.statement.hypotheses.iter().enumerate() {
            let points =
                hypothesis.claim.expr.variables().into_iter().map(|var| owners[var.index()]);
            this.add(Node::Hypothesis(place), Edge::Mentions, points);
        }
        let mut segments: Vec<(&Expr, &Expr, Node)> = Vec::new();
        for (place, line) in solution.lines.iter().enumerate() {
            let node = Node::Line(place);
            let written: Vec<&Expr> = match &line.action {
                Action::Construct(var) => {
                    solution.variables[var.index()].definition.iter().collect()
                }
                Action::Connect(a, b) => vec![a, b],
                Action::Have(claim, _) => vec![&claim.expr],
                Action::Close(_) => vec![&solution.statement.goal.expr],
                Action::Let(value) | Action::Block(Block::Use(value) | Block::Attained(value)) => {
                    vec![value]
                }
                Action::Block(_) | Action::Invalid(_) => Vec::new(),
            };
            let points =
                written.iter().flat_map(|expr| expr.variables()).map(|var| owners[var.index()]);
            this.add(node, Edge::Mentions, points);
            for ends in written.iter().flat_map(|expr| expr.segments()) {
                let drawn =
                    segments.iter().filter(|(a, b, _)| ends == (*a, *b) || ends == (*b, *a));
                this.add(node, Edge::Mentions, drawn.map(|(_, _, line)| *line));
            }
            if let Some(Finding { outcome: Ok(uses), .. }) = findings.get(place) {
                let facts = uses.facts.iter().map(|fact| match fact {
                    FactRef::Hypothesis(place) => Node::Hypothesis(*place),
                    FactRef::Line(place) => Node::Line(*place),
                });
                this.add(
                    node,
                    Edge::Uses,
                    facts.chain(uses.variables.iter().map(|var| owners[var.index()])),
                );
            }
            match &line.action {
                Action::Construct(_) | Action::Block(Block::Bound(..)) => owners.push(node),
                Action::Connect(a, b) => segments.push((a, b, node)),
                Action::Close(_) | Action::Block(_) => this.goals.push(node),
                _ => {}
            }
        }
        this
    }

    fn index(&mut self, node: Node) -> NodeIndex {
        *self.indices.entry(node).or_insert_with(|| self.graph.add_node(node))
    }

    fn add(&mut self, node: Node, edge: Edge, needs: impl Iterator<Item = Node>) {
        let from = self.index(node);
        for needed in needs {
            let to = self.index(needed);
            if !self.graph.contains_edge(from, to) {
                self.graph.add_edge(from, to, edge);
            }
        }
    }

    /// A node and all that it depends on.
    pub fn behind(&self, node: Node) -> BTreeSet<Node> {
        let Some(&start) = self.indices.get(&node) else { return BTreeSet::new() };
        let mut search = Dfs::new(&self.graph, start);
        std::iter::from_fn(|| search.next(&self.graph)).map(|index| self.graph[index]).collect()
    }

    /// The lines that close the goal, and all that they depend on.
    pub fn needed(&self) -> BTreeSet<Node> {
        self.goals.iter().flat_map(|&goal| self.behind(goal)).collect()
    }
}
