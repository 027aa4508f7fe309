//! All that a picture's commands put on the page, before its points are named.

use std::collections::HashMap;
use std::rc::Rc;

use geoint_engine::figure::vector::Vector;

use crate::error::{Error, Fault, Result, unread};
use crate::geometry::Affine;
use crate::place::Place;

const MOST_MARKS: usize = 20_000;

#[derive(Clone)]
pub(crate) struct TikzNode {
    pub place: Place,
    pub outline: Outline,
    /// How many nodes were named before it.
    pub order: usize,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Outline {
    Point,
    Circle(f64),
    /// Its anchors on the page, by name.
    Polygon(Rc<[(String, Vector)]>),
    /// Only TeX knows its size.
    Text,
}

#[derive(Clone)]
pub(crate) struct Label {
    pub text: String,
    pub place: Place,
    /// Whether the text is set beside its place, as by `above`, and not on it.
    pub is_beside: bool,
    pub line: usize,
}

/// A straight stroke, or a part of a curve that is at most a quarter turn.
#[derive(Clone)]
pub(crate) enum Piece {
    Straight([Place; 2]),
    Curved(Vec<Vector>),
}

#[derive(Clone)]
pub(crate) struct Stroke {
    pub piece: Piece,
    pub is_dashed: bool,
    pub has_arrow: bool,
}

#[derive(Clone)]
pub(crate) struct AngleMark {
    pub points: [Vector; 3],
    pub is_right: bool,
}

#[derive(Default)]
pub(crate) struct Canvas {
    /// Where the picture begins.
    pub line: usize,
    pub last_line: usize,
    /// Its number from 1, if it is one of several panels of a picture.
    pub panel: Option<usize>,
    /// The centimetres in a unit of the picture's own coordinates.
    pub unit: f64,
    /// Where the axes of space point, if the picture is of a solid.
    pub frame: Option<Affine>,
    pub nodes: HashMap<String, TikzNode>,
    /// The nodes whose names were later given to others.
    pub renamed: Vec<(String, TikzNode)>,
    pub named: usize,
    pub paths: HashMap<String, Vec<Piece>>,
    pub labels: Vec<Label>,
    pub strokes: Vec<Stroke>,
    /// The centre and radius of each circle and arc.
    pub circles: Vec<(Place, f64)>,
    /// Dots, and the corners and ends of what is drawn or filled.
    pub vertices: Vec<Place>,
    pub dots: Vec<Place>,
    /// Whether anything larger than a dot is filled, so that a white line may show.
    pub has_fill: bool,
    pub angles: Vec<AngleMark>,
    pub faults: Vec<Fault>,
}

impl Piece {
    pub(crate) fn points(&self) -> Vec<Vector> {
        match self {
            Piece::Straight([a, b]) => vec![a.at, b.at],
            Piece::Curved(points) => points.clone(),
        }
    }
}

impl Canvas {
    pub(crate) fn name(&mut self, name: &str, place: Place, outline: Outline) -> Result {
        if !place.at.is_finite() {
            return Err(unread!("the point `{name}` does not exist"));
        }
        self.named += 1;
        let (name, node) = (name.trim().to_owned(), TikzNode { place, outline, order: self.named });
        let old = self.nodes.insert(name.clone(), node);
        if !name.starts_with("tkz") && self.renamed.len() < MOST_MARKS {
            self.renamed.extend(old.map(|old| (name, old)));
        }
        Ok(())
    }

    /// What is at the places that `keeps` accepts. It has all the faults, which have no place.
    pub(crate) fn only(&self, keeps: impl Fn(Vector) -> bool) -> Canvas {
        fn kept<T: Clone>(all: &[T], keeps: impl Fn(&T) -> bool) -> Vec<T> {
            all.iter().filter(|item| keeps(item)).cloned().collect()
        }
        let nodes = self.renamed.iter().map(|(name, node)| (name, node)).chain(&self.nodes);
        let nodes = nodes.filter(|(_, node)| keeps(node.place.at));
        Canvas {
            nodes: nodes.map(|(name, node)| (name.clone(), node.clone())).collect(),
            renamed: Vec::new(),
            paths: HashMap::new(),
            labels: kept(&self.labels, |label| keeps(label.place.at)),
            strokes: kept(&self.strokes, |stroke| keeps(stroke.piece.points()[0])),
            circles: kept(&self.circles, |(centre, _)| keeps(centre.at)),
            vertices: kept(&self.vertices, |vertex| keeps(vertex.at)),
            dots: kept(&self.dots, |dot| keeps(dot.at)),
            angles: kept(&self.angles, |mark| keeps(mark.points[1])),
            faults: self.faults.clone(),
            ..*self
        }
    }

    pub(crate) fn check_size(&self) -> Result {
        let sizes = [self.nodes.len(), self.labels.len(), self.strokes.len(), self.vertices.len()];
        if sizes.into_iter().any(|size| size > MOST_MARKS) {
            return Err(Error::Limit("the picture has over 20,000 nodes or strokes"));
        }
        Ok(())
    }
}
