//! Has `layout-rs` place a graph in layers, and writes the result as SVG.

use layout::core::base::Orientation;
use layout::core::format::{ClipHandle, RenderBackend};
use layout::core::geometry::Point;
use layout::core::style::{LineStyleKind, StyleAttr};
use layout::std_shapes::shapes::{Arrow, Element, ShapeKind};
use layout::topo::layout::VisualGraph;

use super::{Edge, Graph, GraphItem, Reason};
use crate::picture::escaped;

/// The most nodes and edges that are laid out.
const MOST: usize = 600;
/// The width of a character and the height of a line, in pixels.
const CELL: (f64, f64) = (7.9, 17.0);
const MARGIN: f64 = 12.0;

/// A graph has too many nodes and edges to be laid out as SVG.
#[derive(Debug, thiserror::Error)]
#[error("the graph has {0} nodes and edges, and SVG takes at most {MOST}")]
pub struct TooLarge(usize);

impl Graph {
    /// The edges that no longer path implies. With the others too, a graph is a tangle.
    fn direct_edges(&self) -> Vec<&Edge> {
        // Each edge leads to a later node, and they are in order of where they start.
        let mut reached = vec![vec![false; self.nodes.len()]; self.nodes.len()];
        let mut direct = Vec::new();
        for edges in self.edges.chunk_by(|a, b| a.from == b.from).rev() {
            for edge in edges {
                if !std::mem::replace(&mut reached[edge.from][edge.to], true) {
                    let further = reached[edge.to].clone();
                    reached[edge.from].iter_mut().zip(further).for_each(|(own, more)| *own |= more);
                    direct.push(edge);
                }
            }
        }
        direct.reverse();
        direct
    }

    /// An SVG document, with each node below those that it depends on.
    pub fn svg(&self) -> Result<String, TooLarge> {
        let edges = self.direct_edges();
        let count = self.nodes.len() + edges.len();
        if count > MOST {
            return Err(TooLarge(count));
        }
        let mut layers = VisualGraph::new(Orientation::TopToBottom);
        let element = |node| {
            Element::create(
                ShapeKind::new_box(""),
                StyleAttr::simple(),
                Orientation::LeftToRight,
                size(node),
            )
        };
        let handles: Vec<_> =
            self.nodes.iter().map(|node| layers.add_node(element(node))).collect();
        for edge in edges {
            let line_style = if edge.kind == Reason::Uses {
                LineStyleKind::Normal
            } else {
                LineStyleKind::Dashed
            };
            layers.add_edge(
                Arrow { line_style, ..Arrow::simple("") },
                handles[edge.from],
                handles[edge.to],
            );
        }
        let mut sheet = Sheet::default();
        if !handles.is_empty() {
            layers.do_it(false, false, false, &mut sheet);
        }
        for (node, &handle) in self.nodes.iter().zip(&handles) {
            sheet.node(node, layers.pos(handle).center());
        }
        Ok(sheet.document(&self.name))
    }
}

fn size(node: &GraphItem) -> Point {
    let lines = node.lines();
    let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    Point::new(CELL.0 * longest as f64 + 20.0, CELL.1 * lines.len() as f64 + 12.0)
}

/// Takes the arrows from the layout. The nodes are drawn from their places.
#[derive(Default)]
struct Sheet {
    body: String,
    corners: Vec<Point>,
}

impl Sheet {
    fn node(&mut self, node: &GraphItem, centre: Point) {
        let (size, fill) = (size(node), node.fill());
        let Point { x, y } = centre.sub(size.scale(0.5));
        self.corners.extend([Point::new(x, y), centre.add(size.scale(0.5))]);
        let dashes = if node.needed { "" } else { r#" stroke-dasharray="4 3""# };
        self.body += &format!(
            r##"<g class="node"><rect x="{x:.1}" y="{y:.1}" width="{:.1}" height="{:.1}" rx="6" fill="#{fill:06x}" stroke="#40464e"{dashes}/>"##,
            size.x, size.y
        );
        for (line, row) in node.lines().iter().zip(1..) {
            let (y, weight) = (
                y + 2.0 + CELL.1 * f64::from(row),
                if row == 1 { r#" font-weight="bold""# } else { "" },
            );
            self.body += &format!(
                r#"<text x="{:.1}" y="{y:.1}"{weight}>{}</text>"#,
                centre.x,
                escaped(line)
            );
        }
        self.body += "</g>\n";
    }

    fn document(&self, title: &str) -> String {
        let extreme = |pick: fn(f64, f64) -> f64| {
            let corner = self
                .corners
                .iter()
                .copied()
                .reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)));
            corner.unwrap_or(Point::zero())
        };
        let Point { x, y } = extreme(f64::min).sub(Point::splat(MARGIN));
        let (width, height) = (extreme(f64::max).x + MARGIN - x, extreme(f64::max).y + MARGIN - y);
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="{x:.0} {y:.0} {width:.0} {height:.0}" font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="13" text-anchor="middle">
<title>{}</title>
<marker id="head" markerWidth="8" markerHeight="6" refX="8" refY="3" orient="auto"><path d="M0,0 8,3 0,6" fill="#40464e"/></marker>
<rect x="{x:.0}" y="{y:.0}" width="100%" height="100%" fill="white"/>
{}</svg>
"##,
            escaped(title),
            self.body
        )
    }
}

impl RenderBackend for Sheet {
    /// The first pair is a point and the control after it. Each other is a control and its point.
    fn draw_arrow(
        &mut self,
        path: &[(Point, Point)],
        dashed: bool,
        _: (bool, bool),
        _: &StyleAttr,
        _: Option<String>,
        _: &str,
    ) {
        let mut steps = String::new();
        for (i, (a, b)) in path.iter().enumerate() {
            let [first, second] = [["M", "C"], ["", ""], ["S", ""]][i.min(2)];
            steps += &format!("{first}{:.1},{:.1} {second}{:.1},{:.1} ", a.x, a.y, b.x, b.y);
            self.corners.extend([*a, *b]);
        }
        let dashes = if dashed { r#" stroke-dasharray="5 4""# } else { "" };
        self.body += &format!(
            r##"<path class="edge" d="{}" fill="none" stroke="#40464e" marker-end="url(#head)"{dashes}/>"##,
            steps.trim_end()
        );
        self.body += "\n";
    }

    fn draw_rect(
        &mut self,
        _: Point,
        _: Point,
        _: &StyleAttr,
        _: Option<String>,
        _: Option<ClipHandle>,
    ) {
    }

    fn draw_line(&mut self, _: Point, _: Point, _: &StyleAttr, _: Option<String>) {}

    fn draw_circle(&mut self, _: Point, _: Point, _: &StyleAttr, _: Option<String>) {}

    fn draw_text(&mut self, _: Point, _: &str, _: &StyleAttr) {}

    fn create_clip(&mut self, _: Point, _: Point, _: usize) -> ClipHandle {
        0
    }
}
