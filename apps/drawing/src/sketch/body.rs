//! Finds the solid that a statement in space is about: its faces, its edges and its base.

use geoint_engine::figure::vector::Vector;
use geoint_engine::language::{Expr, Word};

use super::pen::Pen;
use super::{Part, PlaceId, Sketch};

/// The share of a polyhedron's edges that a statement must mention, if it does not name the solid.
const MOSTLY: f64 = 0.6;

/// Draws the edges that the statement leaves unsaid, and sets the faces and the base.
pub(super) fn complete(pen: &mut Pen, claims: &[&Expr]) {
    if pen.sketch.until(0).any(|part| matches!(part, Part::Round { .. })) {
        return;
    }
    let mut uses = Vec::new();
    claims.iter().for_each(|claim| claim.walk(&mut |e| uses.push(e)));
    // A corner that is folded away is off the plane of its image, but is no vertex of the solid.
    let is_fold = |e: &&&Expr| e.written().is_some_and(|written| written.word.name == "Folded");
    let lifted = Vec::from_iter(uses.iter().filter(is_fold).flat_map(|fold| fold.arguments()));
    let is_denied = |e: &Expr| e.word() == Some(Word::Not) && !lifted.contains(&e);
    let tetrahedra = uses.iter().filter(|e| is_denied(e)).map(|e| &e.arguments()[0]);
    let tetrahedra = tetrahedra.filter(|e| e.word() == Some(Word::Coplanar));
    let spanning: Vec<PlaceId> =
        tetrahedra.flat_map(|e| pen.list(e.arguments())).flatten().collect();

    let vertices = match pen.prisms.first() {
        Some(prism) => prism.clone(),
        None => vertices(pen, &uses, &spanning),
    };
    let mut faces = hull(pen.sketch, &vertices);
    let mut edges: Vec<[PlaceId; 2]> = faces.iter().flat_map(|face| sides(face)).collect();
    edges.sort_unstable();
    edges.dedup();
    let drawn = edges.iter().filter(|&&ends| pen.sketch.is_drawn(pen.sketch.at(ends))).count();
    // A point off a named polygon is the apex of a pyramid.
    let is_base = |face: &Vec<PlaceId>| {
        let is_named = |polygon: &Vec<PlaceId>| face.iter().all(|node| polygon.contains(node));
        2 * face.len() == edges.len()
            && (!spanning.is_empty() || pen.sketch.polygons.iter().any(is_named))
    };
    let is_named = faces.iter().any(is_base);
    if !faces.is_empty() && (is_named || drawn as f64 >= MOSTLY * edges.len() as f64) {
        pen.parts.extend(edges.into_iter().map(|ends| Part::Segment { ends }));
        pen.keep(0);
    } else {
        let planes = uses.iter().filter(|e| e.word() == Some(Word::Plane));
        faces = planes.filter_map(|plane| pen.list(plane.arguments())).collect();
        faces.extend(pen.sketch.polygons.iter().cloned());
        faces.retain(|face| pen.sketch.is_flat(face, face));
    }
    pen.sketch.base = base(pen, &faces, &uses);
    pen.sketch.faces = faces;
}

fn sides(face: &[PlaceId]) -> impl Iterator<Item = [PlaceId; 2]> {
    face.iter().zip(face.iter().cycle().skip(1)).map(|(&a, &b)| [a.min(b), a.max(b)])
}

/// The problem's points, less those that stand apart from its solid.
fn vertices(pen: &mut Pen, uses: &[&Expr], spanning: &[PlaceId]) -> Vec<PlaceId> {
    let betweens = uses.iter().filter_map(|e| match (e.word()?, e.arguments()) {
        (Word::Between, [a, m, b]) | (Word::Midpoint, [m, a, b]) => pen.nodes([a, m, b]),
        _ => None,
    });
    let betweens: Vec<_> = betweens.collect();
    let sketch = &*pen.sketch;
    let is_corner = |node: PlaceId| {
        spanning.contains(&node) || sketch.polygons.iter().any(|p| p.contains(&node))
    };
    let is_joined = |node: PlaceId| {
        let ends_there =
            |part: &Part| matches!(part, Part::Segment { ends } if ends.contains(&node));
        spanning.contains(&node) || sketch.until(0).any(ends_there)
    };
    let prolongs = |node: PlaceId| {
        !is_corner(node) && betweens.iter().any(|&[a, m, b]| [a, b].contains(&node) && is_corner(m))
    };
    let mut vertices: Vec<_> =
        sketch.named(0).filter(|&node| is_joined(node) && !prolongs(node)).collect();
    if spanning.is_empty() {
        let folded = vertices.iter().copied().find(|&node| sketch.is_folded_away(node, &vertices));
        vertices.retain(|&node| Some(node) != folded);
    }
    vertices
}

impl Sketch {
    /// Whether a polygon has a plane, and these points are in it.
    fn is_flat(&self, polygon: &[PlaceId], points: &[PlaceId]) -> bool {
        let [a, b, c] = self.at([polygon[0], polygon[1], polygon[2]]);
        let normal = (b - a).cross(c - a);
        normal.norm() > self.near * (b - a).norm()
            && points.iter().all(|&p| normal.unit().dot(self.places[p] - a).abs() <= self.near)
    }

    /// Whether this is where a corner of a sheet was, before a fold lifted it to another point.
    fn is_folded_away(&self, corner: PlaceId, points: &[PlaceId]) -> bool {
        let Some(sheet) = self.polygons.first().filter(|sheet| sheet.contains(&corner)) else {
            return false;
        };
        let (flat, lifted): (Vec<PlaceId>, Vec<PlaceId>) =
            points.iter().partition(|&&p| self.is_flat(sheet, &[p]));
        let &[image] = &lifted[..] else { return false };
        let [corner, image] = self.at([corner, image]);
        let on_crease = flat.iter().map(|&node| self.places[node]).filter(|&point| {
            ((point - corner).norm() - (point - image).norm()).abs() <= self.near
                && self.is_drawn([point, corner])
                && self.is_drawn([point, image])
        });
        flat.len() > 3 && on_crease.count() >= 2 && !self.is_drawn([corner, image])
    }
}

/// The faces of the convex hull, each with its vertices in order. Points of one plane have none.
fn hull(sketch: &Sketch, points: &[PlaceId]) -> Vec<Vec<PlaceId>> {
    let mut planes: Vec<(Vec<PlaceId>, Vector)> = Vec::new();
    for (i, &a) in points.iter().enumerate() {
        for (j, &b) in points[..i].iter().enumerate() {
            for &c in &points[..j] {
                let is_known =
                    |(on, _): &(Vec<PlaceId>, _)| [a, b, c].iter().all(|n| on.contains(n));
                if !sketch.is_flat(&[a, b, c], &[]) || planes.iter().any(is_known) {
                    continue;
                }
                let [a, b, c] = sketch.at([a, b, c]);
                let normal = (b - a).cross(c - a).unit();
                let height = |&node: &PlaceId| normal.dot(sketch.places[node] - a);
                let has_side =
                    |sign: f64| points.iter().any(|node| sign * height(node) > sketch.near);
                if has_side(1.0) != has_side(-1.0) {
                    let on =
                        points.iter().copied().filter(|node| height(node).abs() <= sketch.near);
                    planes.push((on.collect(), normal));
                }
            }
        }
    }
    let faces = planes.iter().map(|(on, normal)| wrapped(sketch, on, *normal));
    faces.filter(|face| face.len() >= 3).collect()
}

/// The corners of the convex polygon around points of one plane.
fn wrapped(sketch: &Sketch, points: &[PlaceId], normal: Vector) -> Vec<PlaceId> {
    let reach = |from: PlaceId, to: PlaceId| sketch.places[to] - sketch.places[from];
    let farthest = |a: &PlaceId, b: &PlaceId| {
        reach(points[0], *a).norm().total_cmp(&reach(points[0], *b).norm())
    };
    let mut corners = Vec::from_iter(points.iter().copied().max_by(farthest));
    while let Some(&last) = corners.last() {
        let next = points.iter().copied().fold(last, |best, other| {
            let (u, v) = (reach(last, best), reach(last, other));
            let turn = u.unit().cross(v).dot(normal);
            let is_farther = turn <= sketch.near && v.norm() > u.norm() + sketch.near;
            if turn < -sketch.near || is_farther || u.norm() <= sketch.near { other } else { best }
        });
        if corners.iter().any(|&corner| reach(corner, next).norm() <= sketch.near) {
            break;
        }
        corners.push(next);
    }
    corners
}

/// The face that a textbook would stand the solid on.
fn base(pen: &mut Pen, faces: &[Vec<PlaceId>], uses: &[&Expr]) -> Vec<PlaceId> {
    let mut clues: Vec<(Vec<PlaceId>, f64)> = Vec::new();
    clues.extend(pen.prisms.first().map(|prism| (prism[..3].to_vec(), 9.0)));
    clues.extend(pen.sketch.polygons.iter().find(|p| p.len() > 3).map(|p| (p.clone(), 2.0)));
    let lettered = ["A", "B", "C"].map(|letter| {
        pen.sketch.until(0).find_map(|part| match part {
            Part::Point { at, name, .. } if name == letter => Some(*at),
            _ => None,
        })
    });
    clues.extend(lettered.into_iter().collect::<Option<_>>().map(|nodes| (nodes, 2.2)));
    for (word, weight) in [
        (Word::PerpendicularLinePlane, 2.5),
        (Word::PerpendicularPlanes, 1.0),
        (Word::PyramidVolume, 1.0),
        (Word::TetrahedronVolume, 1.0),
    ] {
        let arguments = uses.iter().find(|e| e.word() == Some(word)).map(|e| &e.arguments()[1..]);
        let points =
            arguments.map(|rest| if let [plane] = rest { plane.arguments() } else { rest });
        clues.extend(points.and_then(|points| pen.list(points)).map(|nodes| (nodes, weight)));
    }
    let worth = |face: &&Vec<PlaceId>| {
        let met = clues.iter().filter(|(points, _)| pen.sketch.is_flat(face, points));
        // An apex is usually named first, and a base's vertices one after another.
        let span = face.iter().max().zip(face.iter().min()).map_or(0, |(most, least)| most - least);
        let order = f64::from(span < face.len()) + 0.3 * f64::from(!face.contains(&0));
        let [a, b, c] = pen.sketch.at([face[0], face[1], face[2]]);
        let is_post = |[p, q]: [Vector; 2]| {
            (q - p).norm() > pen.sketch.near
                && (b - a).cross(c - a).unit().cross(q - p).norm() <= pen.sketch.near
        };
        let has_post = faces.len() == 4 && pen.sketch.segments(0).any(is_post);
        met.map(|clue| clue.1).sum::<f64>() + order + 3.6 * f64::from(has_post)
    };
    faces.iter().rev().max_by(|a, b| worth(a).total_cmp(&worth(b))).cloned().unwrap_or_default()
}
