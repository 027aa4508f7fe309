//! Adds points, lines and circles to a sketch, given as expressions.

use geoint_engine::figure::Figure;
use geoint_engine::figure::plane::share;
use geoint_engine::figure::vector::centroid_and_radius;
use geoint_engine::language::{
    Action, Block, DerivedDrawing, Drawing, Expr, Kind, Line, Solution, Sort, Var, Word,
};

use super::{Part, PlaceId, Shade, Sketch};
use crate::text::Text;

pub(super) struct Pen<'a> {
    pub sketch: &'a mut Sketch,
    pub solution: &'a Solution,
    pub figure: &'a Figure,
    /// What is drawn but not yet kept.
    pub parts: Vec<Part>,
    /// Whether it points out a fact, and so fills its angles and triangles too.
    pub is_lighting: bool,
    /// The vertices of each prism or cuboid that is named, with its base first.
    pub prisms: Vec<Vec<PlaceId>>,
}

pub(super) fn apply<const N: usize>(word: Word, arguments: [&Expr; N]) -> Expr {
    Expr::apply(word, arguments.map(Expr::clone))
}

/// What the derived word that an expression was written with draws, and from which operands.
pub(super) fn derived(e: &Expr) -> Option<(DerivedDrawing, Vec<&Expr>)> {
    e.written()?.drawing()
}

/// The point a little past `to`, as seen from `from`.
fn beyond(from: &Expr, to: &Expr) -> Expr {
    stretched(from, to, 1.3)
}

/// The point about so many times as far from `from` as `to` is.
fn stretched(from: &Expr, to: &Expr, times: f64) -> Expr {
    let ratio = apply(Word::Div, [&Expr::numeral((100.0 * times) as u32), &Expr::numeral(100u8)]);
    apply(Word::Along, [from, to, &apply(Word::Mul, [&ratio, &apply(Word::Dist, [from, to])])])
}

impl<'a> Pen<'a> {
    pub(super) fn new(sketch: &'a mut Sketch, solution: &'a Solution, figure: &'a Figure) -> Self {
        Pen { sketch, solution, figure, parts: Vec::new(), is_lighting: false, prisms: Vec::new() }
    }

    /// Makes what is drawn appear at this stage.
    pub(super) fn keep(&mut self, stage: usize) {
        for part in std::mem::take(&mut self.parts) {
            if !self.sketch.items.iter().any(|item| item.part == part) {
                self.sketch.add(part, stage);
            }
        }
    }

    pub(super) fn nodes<const N: usize>(&mut self, points: [&Expr; N]) -> Option<[PlaceId; N]> {
        self.list(points)?.try_into().ok()
    }

    pub(super) fn list<'e>(
        &mut self,
        points: impl IntoIterator<Item = &'e Expr>,
    ) -> Option<Vec<PlaceId>> {
        points.into_iter().map(|point| self.sketch.node(point, self.figure)).collect()
    }

    pub(super) fn name(&mut self, var: Var) {
        if let Some([at]) = self.nodes([&Expr::var(var)]) {
            let variable = &self.solution.variables[var.index()];
            let (mut text, name) = (Text::name(variable.label()), variable.name.clone());
            let arrow = self.solution.statement.vector_to(var);
            if let Some(ends) = arrow.and_then(|[tail, tip]| self.nodes([&tail, &tip])) {
                self.parts
                    .push(Part::Head { ends, text: std::mem::replace(&mut text, Text::name("")) });
            }
            self.parts.push(Part::Point { at, text, name });
        }
    }

    /// Notes the polygons and prisms that a claim names.
    pub(super) fn survey(&mut self, e: &Expr) {
        let points = || Vec::from_iter(e.arguments());
        let is_claim = e.word().is_some_and(|word| word.sort() == Sort::Prop);
        match (derived(e), e.word().map(Word::drawing)) {
            (Some((DerivedDrawing::Polygon, vertices)), _) => self.note_polygon(vertices),
            (Some((DerivedDrawing::Prism, vertices)), _) => self.note_prism(vertices),
            (_, Some(Drawing::Cuboid)) => self.note_prism(points()),
            (_, Some(Drawing::Polygon)) if is_claim => self.note_polygon(points()),
            // Any face of a tetrahedron may be its base.
            (_, Some(Drawing::Pyramid)) if e.arguments().len() > 4 => {
                self.note_polygon(points().split_off(1));
            }
            _ => e.arguments().iter().for_each(|part| self.survey(part)),
        }
    }

    fn note_polygon(&mut self, vertices: Vec<&Expr>) {
        let polygon = self.list(vertices).filter(|new| !self.sketch.polygons.contains(new));
        self.sketch.polygons.extend(polygon);
    }

    fn note_prism(&mut self, vertices: Vec<&Expr>) {
        prism_faces(&vertices).into_iter().for_each(|face| self.note_polygon(face));
        let prism = self.list(vertices);
        self.prisms.extend(prism);
    }

    /// Draws what the proof line at this place constructs or claims.
    pub(super) fn line(&mut self, place: usize) {
        let solution = self.solution;
        match solution.lines.get(place).map(|line| &line.action) {
            Some(Action::Construct(var)) => {
                solution.variables[var.index()].definition.iter().for_each(|e| self.trace(e));
                self.name(*var);
            }
            Some(Action::Connect(a, b)) => {
                self.join(&[a, b]);
                [a, b].into_iter().for_each(|end| self.trace(end));
            }
            Some(Action::Let(e)) if e.word() == Some(Word::Frame) => self.frame(e.arguments()),
            Some(Action::Have(claim, _)) => self.claim(&claim.expr),
            Some(Action::Close(_)) => {
                self.claim(&solution.goal_at(place));
                // The goal of `by_contra` is a bare contradiction, so what is supposed stands for it.
                let is_block = |line: &Line| matches!(line.action, Action::Block(_));
                let opening = solution.lines[..place].iter().rposition(is_block);
                if let Some(opening) = opening.filter(|_| self.parts.is_empty()) {
                    self.line(opening);
                }
            }
            Some(Action::Let(e) | Action::Block(Block::Use(e) | Block::Attained(e))) => {
                self.point_out(e);
                self.claim(e);
            }
            Some(Action::Block(
                Block::Case { supposed, .. }
                | Block::ByContra(supposed)
                | Block::Intro(supposed)
                | Block::Bound(_, supposed),
            )) => self.claim(&supposed.claim.expr),
            Some(Action::Block(Block::Cases(fact))) => self.claim(solution.fact(*fact).1),
            Some(Action::Block(Block::Nested { end })) => self.line(*end),
            None => self.claim(&solution.statement.goal.expr),
            Some(Action::Invalid(_)) => {}
        }
    }

    /// Lights up what a line claims. If its words draw nothing, its points or numbers stand for it.
    fn claim(&mut self, claim: &Expr) {
        self.trace(claim);
        if self.parts.is_empty() {
            let is_point = |var: &Var| self.solution.variables[var.index()].sort == Sort::Point;
            let points: Vec<Var> = claim.variables().into_iter().filter(is_point).collect();
            points.into_iter().for_each(|point| self.name(point));
        }
        if self.parts.is_empty() {
            self.light_numbers(claim);
        }
    }

    /// Draws the axes of a frame, a little past the problem's points.
    fn frame(&mut self, points: &[Expr]) {
        let given: Vec<_> = self.sketch.named(0).map(|node| self.sketch.places[node]).collect();
        let overshoot = 0.55 * centroid_and_radius(&given).1;
        for (through, name) in points[1..].iter().zip(["x", "y", "z"]) {
            let Some(nodes) = self.nodes([&points[0], through]) else { continue };
            let axis @ [a, b] = self.sketch.at(nodes);
            let reach = given.iter().map(|&point| share(point, axis)).fold(1.0, f64::max);
            let tip = stretched(&points[0], through, reach + overshoot / (b - a).norm());
            self.join(&[&points[0], &tip]);
            let ends = self.nodes([&points[0], &tip]);
            self.parts.extend(ends.map(|ends| Part::Head { ends, text: Text::name(name) }));
        }
    }

    pub(super) fn point_out(&mut self, point: &Expr) {
        if let (true, Kind::Var(var)) = (self.is_lighting, point.kind()) {
            self.name(*var);
        }
    }

    /// Joins each point to the next.
    pub(super) fn join(&mut self, points: &[&Expr]) {
        for pair in points.windows(2) {
            if let Some([a, b]) = self.nodes([pair[0], pair[1]]) {
                self.parts.push(Part::Segment { ends: [a.min(b), a.max(b)] });
            }
        }
    }

    pub(super) fn polygon(&mut self, vertices: &[&Expr]) {
        self.join(vertices);
        self.join(&[vertices[0], vertices[vertices.len() - 1]]);
        if let Some(corners) = self.list(vertices.iter().copied()).filter(|_| self.is_lighting) {
            self.parts.push(Part::Region { corners });
        }
    }

    /// The largest named polygon that has these three vertices, or else their triangle.
    pub(super) fn plane(&mut self, points: [&Expr; 3]) {
        let Some(nodes) = self.nodes(points) else { return };
        let named = self.sketch.polygons.iter().filter(|p| nodes.iter().all(|n| p.contains(n)));
        let face = named.max_by_key(|polygon| polygon.len()).map_or(&nodes[..], Vec::as_slice);
        let vertices: Vec<_> = face.iter().map(|&node| self.sketch.points[node].clone()).collect();
        self.polygon(&vertices.iter().collect::<Vec<_>>());
    }

    /// Draws a line, as far as a point if that is on it.
    pub(super) fn stretch(&mut self, line: &Expr, point: Option<&Expr>) {
        let [start, next] = line.arguments() else { return };
        let point = point.filter(|point| {
            self.nodes([start, next, point]).is_some_and(|nodes| {
                let [a, b, p] = self.sketch.at(nodes);
                (b - a).unit().cross(p - a).norm() <= self.sketch.near
            })
        });
        // The second point of a derived line only gives its direction.
        let end = point.unwrap_or(next);
        match derived(line).as_ref().map(|(idiom, parts)| (idiom, &parts[..])) {
            Some((DerivedDrawing::Parallel, &[_, a, b])) => self.join(&[a, b]),
            Some((DerivedDrawing::Perpendicular, &[p, a, b])) => {
                self.trace(&apply(Word::FootOnLine, [p, &apply(Word::Line, [a, b])]));
            }
            Some((DerivedDrawing::PerpendicularBisector, &[a, b])) => {
                self.join(&[a, b]);
                self.join(&[start, &beyond(end, start)]);
                self.right_angle([end, start, b]);
            }
            Some((DerivedDrawing::Axis | DerivedDrawing::Graph, _)) => return,
            Some(_) => self.join(&next.arguments().iter().collect::<Vec<_>>()),
            None => {
                self.join(&[start, next]);
                [start, next].into_iter().for_each(|part| self.trace(part));
            }
        }
        self.join(&[start, end]);
    }

    pub(super) fn right_angle(&mut self, corner: [&Expr; 3]) {
        let corner = self.nodes(corner);
        self.parts.extend(corner.map(|corner| Part::RightAngle { corner }));
    }

    /// The one of a line's two points that is farther from a point.
    pub(super) fn farther<'e>(&mut self, line: &'e Expr, from: &Expr) -> Option<&'e Expr> {
        let [a, b] = line.arguments() else { return None };
        let nodes = self.nodes([a, b, from])?;
        let [start, end, point] = self.sketch.at(nodes);
        Some(if share(point, [start, end]) > 0.5 + 1e-6 { a } else { b })
    }

    /// Draws a tangent to its point of contact, and past it where no named point takes it there.
    pub(super) fn tangent(&mut self, line: &Expr, centre: &Expr) {
        let contact = apply(Word::FootOnLine, [centre, line]);
        self.stretch(line, Some(&contact));
        let Some(far) = self.farther(line, &contact) else { return };
        let Some(nodes) = self.nodes([far, &contact]) else { return };
        let ends @ [a, b] = self.sketch.at(nodes);
        let goes_on = self.figure.values.iter().filter_map(|value| value.point()).any(|point| {
            (b - a).unit().cross(point - a).norm() <= self.sketch.near && share(point, ends) > 1.01
        });
        if !goes_on {
            self.join(&[&contact, &beyond(far, &contact)]);
        }
    }

    /// Draws a circle, or in space a sphere.
    pub(super) fn circle(&mut self, centre: &Expr, radius: &Expr) {
        if let (Some([centre]), Some(radius)) =
            (self.nodes([centre]), self.sketch.radius(radius, self.figure))
        {
            let is_solid = self.sketch.is_solid;
            self.parts.push(if is_solid {
                Part::Sphere { centre, radius }
            } else {
                Part::Circle { centre, radius }
            });
        }
    }

    pub(super) fn arc(&mut self, corner: [&Expr; 3], shade: Option<Shade>) {
        let corner = self.nodes(corner);
        self.parts.extend(corner.map(|corner| Part::Arc { corner, shade }));
    }

    pub(super) fn angle(&mut self, corner: [&Expr; 3], is_counterclockwise: bool) {
        self.join(&corner);
        if let Some(corner) = self.nodes(corner).filter(|_| self.is_lighting) {
            self.parts.push(Part::Angle { corner, arcs: 1, is_counterclockwise, text: None });
        }
    }
}

/// The faces of a prism, from its base's vertices and then those above them.
pub(super) fn prism_faces<'e>(vertices: &[&'e Expr]) -> Vec<Vec<&'e Expr>> {
    let (base, top) = vertices.split_at(vertices.len() / 2);
    let side = |i: usize| {
        let next = (i + 1) % base.len();
        vec![base[i], base[next], top[next], top[i]]
    };
    [base.to_vec(), top.to_vec()].into_iter().chain((0..base.len()).map(side)).collect()
}
