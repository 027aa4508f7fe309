//! A response's constructions one by one: how each stands to the reference, and whether it is used.

use std::collections::BTreeSet;

use geoint_engine::graph::Node;
use geoint_engine::language::{Expr, Var};
use serde::Serialize;

use super::{Model, Target, draws};
use crate::matching::drawing::{Drawing, Point, Segment, spoken_of};
use crate::matching::roles::{Role, Side, roles};

/// What is constructed, in the statement's variables alone. Names and the order of symmetric
/// arguments make no difference. Written out, it may be exponentially larger than its text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// A point, by its construction.
    Point(Expr),
    /// A segment, by its ends.
    Segment([Expr; 2]),
}

/// How one construction stands to the reference's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Likeness {
    /// The reference builds it in the same way.
    Exact,
    /// It gives a point or a line of the reference.
    Equivalent,
    /// The problem has that point or line already.
    Given,
    /// Neither the problem nor the reference has it.
    Different,
}

/// One point or segment that a response adds to the figure.
#[derive(Clone, Debug)]
pub struct Construction {
    /// As it is written.
    pub label: String,
    /// What it is, whatever names the response uses.
    pub shape: Shape,
    /// The place of the first line that has it.
    pub line: usize,
    /// In every figure of the statement.
    pub exists: bool,
    /// How it compares with the reference's constructions.
    pub likeness: Likeness,
    /// Whether a needed line constructs the point, or speaks of the segment's line.
    pub is_used: bool,
}

/// A response's constructions, listed beside the reference's.
#[derive(Clone, Debug, Default)]
pub struct Inventory {
    /// The response's, in the order of their lines.
    pub present: Vec<Construction>,
    /// The reference's that the response lacks, with their labels.
    pub absent: Vec<(String, Shape)>,
    /// All of the reference's, as it writes them.
    pub reference: Vec<Shape>,
}

/// What the needed lines of a response construct and speak of.
struct Usage<'a> {
    response: &'a Drawing,
    needed: &'a BTreeSet<Node>,
    spoken: Vec<[Var; 2]>,
}

impl<'a> Usage<'a> {
    fn new(response: &'a Drawing, needed: &'a BTreeSet<Node>, goal: &Expr) -> Usage<'a> {
        let usage = Usage { response, needed, spoken: Vec::new() };
        let claims = response.claims.iter().filter(|(line, _)| needed.contains(&Node::Line(*line)));
        let spoken = (claims.map(|(_, claim)| claim).chain([goal]))
            .flat_map(spoken_of)
            .chain(response.mentions.iter().filter(|m| usage.has_point(m.by)).map(|m| m.ends))
            .filter(|ends| {
                ends.iter().all(|end| end.index() < response.given + response.points.len())
            })
            .collect();
        Usage { spoken, ..usage }
    }

    fn has_point(&self, var: Var) -> bool {
        let lines = &self.response.points[var.index() - self.response.given].lines;
        lines.iter().any(|&line| self.needed.contains(&Node::Line(line)))
    }

    fn has_segment(&self, segment: &Segment) -> bool {
        let line = self.response.line(segment.ends);
        self.spoken.iter().any(|&ends| self.response.line(ends).carries(line))
    }
}

fn constructed(drawing: &Drawing) -> impl Iterator<Item = &Point> {
    drawing.points.iter().filter(|point| !point.is_bound())
}

fn point_shape(drawing: &Drawing, point: &Point) -> Shape {
    Shape::Point(drawing.key(point.var).clone())
}

fn segment_shape(drawing: &Drawing, segment: &Segment) -> Shape {
    Shape::Segment(segment.ends.map(|end| drawing.key(end).clone()))
}

fn shapes(drawing: &Drawing) -> impl Iterator<Item = (&String, Shape)> {
    let points = constructed(drawing).map(|point| (&point.label, point_shape(drawing, point)));
    points.chain(drawing.segments.iter().map(|s| (&s.label, segment_shape(drawing, s))))
}

impl Shape {
    /// Whether they are equal, but for the order of a segment's ends.
    pub fn is_like(&self, other: &Shape) -> bool {
        self == other
            || matches!((self, other), (Shape::Segment([a, b]), Shape::Segment([c, d])) if a == d && b == c)
    }
}

impl Target {
    /// The reference, or its image under a symmetry if the response differs less from that.
    fn nearest(&self, response: &Drawing, roles: &[Role]) -> &Model {
        let distance = |model: &&Model| self.differences(response, roles, model).differences();
        match shapes(response).next().is_none() || distance(&&self.model) == 0 {
            true => &self.model,
            false => self.models().min_by_key(distance).unwrap_or(&self.model),
        }
    }

    /// Lists a response's constructions, each compared with the reference's. `needed` has the
    /// parts of the response that its goal depends on.
    pub fn inventory(&self, response: &Drawing, needed: &BTreeSet<Node>) -> Inventory {
        let usage = Usage::new(response, needed, &self.reference.statement.goal.expr);
        let roles = roles(response, Side::Response, &self.circles);
        let model = self.nearest(response, &roles);
        let differences = self.differences(response, &roles, model);
        let reference: Vec<Shape> = shapes(&self.model.drawing).map(|(_, shape)| shape).collect();
        let likeness = |label: &String, shape: &Shape, is_given: bool| match is_given {
            _ if reference.iter().any(|other| other.is_like(shape)) => Likeness::Exact,
            true => Likeness::Given,
            false if differences.extra.contains(label) => Likeness::Different,
            false => Likeness::Equivalent,
        };
        let points = constructed(response).map(|point| {
            let (shape, trace) = (point_shape(response, point), response.trace(point.var));
            Construction {
                label: point.label.clone(),
                line: point.lines[0],
                exists: trace.exists(),
                likeness: likeness(&point.label, &shape, response.is_given(trace)),
                is_used: usage.has_point(point.var),
                shape,
            }
        });
        let segments = response.segments.iter().map(|segment| {
            let (shape, line) = (segment_shape(response, segment), response.line(segment.ends));
            let is_given = self.is_old(line, &self.listed)
                || self.is_old(line, &self.stated) && !draws(&model.drawing, line);
            Construction {
                label: segment.label.clone(),
                line: segment.line,
                exists: line.0.exists() && line.1.exists(),
                likeness: likeness(&segment.label, &shape, is_given),
                is_used: usage.has_segment(segment),
                shape,
            }
        });
        let mut present: Vec<Construction> = points.chain(segments).collect();
        present.sort_by_key(|construction| construction.line);
        let absent =
            shapes(&model.drawing).filter(|(label, _)| differences.missing.contains(label));
        let absent = absent.map(|(label, shape)| (label.clone(), shape)).collect();
        Inventory { present, absent, reference }
    }
}
