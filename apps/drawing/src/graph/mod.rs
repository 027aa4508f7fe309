//! A solution's dependency graph, as DOT, JSON and SVG.

mod svg;

use geoint_engine::check::{Finding, Verdict};
use geoint_engine::graph::{self, Dependencies};
use geoint_engine::language::{Action, Solution, Sort};
use serde::Serialize;
pub use svg::TooLarge;

use crate::wording::{claim_text, line_text};

/// The version of the JSON.
const VERSION: u32 = 1;
/// The characters in a line of a node's text, and the most lines.
const WRAP: (usize, usize) = (38, 6);

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Point,
    Number,
    Hypothesis,
    Construction,
    Fact,
    Goal,
    /// A `let`, a line that opens a block, or one outside the language.
    Other,
}

#[derive(Serialize)]
struct GraphItem {
    id: usize,
    kind: Kind,
    name: String,
    text: String,
    /// Whether the goal depends on it.
    needed: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    theorems: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<Verdict>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
enum Reason {
    Uses,
    Mentions,
}

/// It leads from a node to one that depends on it.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct Edge {
    from: usize,
    to: usize,
    kind: Reason,
}

/// What each construction and fact of a solution depends on.
#[derive(Serialize)]
pub struct Graph {
    version: u32,
    name: String,
    nodes: Vec<GraphItem>,
    edges: Vec<Edge>,
}

impl Graph {
    /// `findings` say what each line's proof uses. The statement's own points and numbers are nodes
    /// only `with_variables`. No node is called proved, so the findings may be the engine's alone.
    pub fn of(solution: &Solution, findings: &[Finding], with_variables: bool) -> Graph {
        let dependencies = Dependencies::new(solution, findings);
        let (all, needed) = (&dependencies.graph, dependencies.needed());
        let mut kept: Vec<_> = all.node_weights().copied().collect();
        kept.retain(|node| with_variables || !matches!(node, graph::Node::Given(_)));
        kept.sort_unstable();
        let edges = all.raw_edges().iter().filter_map(|edge| {
            let [to, from] =
                [edge.source(), edge.target()].map(|end| kept.binary_search(&all[end]).ok());
            let kind =
                if edge.weight == graph::Edge::Uses { Reason::Uses } else { Reason::Mentions };
            Some(Edge { from: from?, to: to?, kind }).filter(|edge| edge.from != edge.to)
        });
        let mut edges: Vec<_> = edges.collect();
        edges.sort_unstable();
        let nodes = kept.iter().enumerate().map(|(id, node)| GraphItem {
            id,
            needed: needed.contains(node),
            ..describe(*node, solution, findings)
        });
        Graph { version: VERSION, name: solution.name.clone(), nodes: nodes.collect(), edges }
    }

    /// One line of JSON.
    pub fn json(&self) -> String {
        serde_json::to_string(self).expect("every key is a string") + "\n"
    }

    /// The graph in Graphviz's language, DOT.
    pub fn dot(&self) -> String {
        let quoted = |text: &str| {
            let text = text
                .replace('\\', "\\\\")
                .replace('"', "\\\"")
                .replace('&', "&amp;")
                .replace('\n', "\\n");
            format!("\"{}\"", text.replace(char::is_control, "\u{fffd}"))
        };
        let mut dot = format!(
            "digraph {} {{\n  node [shape=box, fontname=\"sans-serif\"];\n",
            quoted(&self.name)
        );
        for node in &self.nodes {
            let (label, fill) = (quoted(&node.lines().join("\n")), node.fill());
            let dashed = if node.needed { "" } else { ",dashed" };
            dot += &format!(
                "  n{} [label={label}, style=\"rounded,filled{dashed}\", fillcolor=\"#{fill:06x}\"];\n",
                node.id
            );
        }
        for Edge { from, to, kind } in &self.edges {
            let style = if *kind == Reason::Mentions { " [style=dashed]" } else { "" };
            dot += &format!("  n{from} -> n{to}{style};\n");
        }
        dot + "}\n"
    }
}

fn describe(node: graph::Node, solution: &Solution, findings: &[Finding]) -> GraphItem {
    let (kind, name, text, finding) = match node {
        graph::Node::Given(var) => {
            let variable = &solution.variables[var.index()];
            let kind = if variable.sort == Sort::Point { Kind::Point } else { Kind::Number };
            (kind, variable.name.as_str(), String::new(), None)
        }
        graph::Node::Hypothesis(place) => {
            let hypothesis = &solution.statement.hypotheses[place];
            (
                Kind::Hypothesis,
                hypothesis.name.as_str(),
                claim_text(solution, &hypothesis.claim.expr),
                None,
            )
        }
        graph::Node::Line(place) => {
            let line = &solution.lines[place];
            let (kind, name) = match line.action {
                Action::Construct(_) => (Kind::Construction, line.at.as_str()),
                Action::Connect(..) => (Kind::Construction, "connect"),
                Action::Have(..) => (Kind::Fact, line.at.as_str()),
                Action::Close(_) => (Kind::Goal, "goal"),
                _ => (Kind::Other, line.at.as_str()),
            };
            (
                kind,
                name,
                line_text(solution, place),
                findings.get(place).map(|finding| &finding.outcome),
            )
        }
    };
    let theorems =
        finding.into_iter().flatten().flat_map(|uses| uses.theorems.iter().cloned()).collect();
    let fault = finding.and_then(|outcome| Some(outcome.as_ref().err()?.verdict));
    GraphItem { id: 0, kind, name: name.to_owned(), text, needed: false, theorems, fault }
}

impl GraphItem {
    /// Its name and any fault, its text, and the theorems that it uses.
    fn lines(&self) -> Vec<String> {
        let mut lines =
            vec![self.fault.map_or(self.name.clone(), |fault| format!("{} ({fault})", self.name))];
        lines.extend(wrapped(&self.text));
        if !self.theorems.is_empty() {
            lines.extend(wrapped(&format!("by {}", self.theorems.join(", "))));
        }
        lines
    }

    fn fill(&self) -> u32 {
        match self.kind {
            _ if self.fault.is_some() => 0xfbdedb,
            Kind::Point | Kind::Number | Kind::Hypothesis => 0xeeeff2,
            Kind::Construction => 0xdcebfb,
            Kind::Goal => 0xfff1cc,
            Kind::Fact | Kind::Other => 0xffffff,
        }
    }
}

fn wrapped(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| line.chars().count() + word.chars().count() < WRAP.0) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    if lines.len() > WRAP.1 {
        lines.splice(WRAP.1 - 1.., ["…".to_owned()]);
    }
    lines
}
