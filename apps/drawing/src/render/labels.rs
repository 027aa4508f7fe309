//! Places names and values clear of the lines and of each other.

use std::f64::consts::TAU;

use geoint_engine::figure::plane::{distance_to_segment, heading, left, partway};
use geoint_engine::figure::vector::{Vector, centroid_and_radius};

use crate::flat::{bounds, crossing};
use crate::picture::{Ink, Label, Picture, Shape};
use crate::text::Text;

/// The sizes of the fonts of names and of values.
const NAME: f64 = 18.0;
const VALUE: f64 = 15.0;
/// A label this far from everything is clear.
const CLEAR: f64 = 7.0;

/// A place where a label may go.
struct Spot {
    centre: Vector,
    /// How much worse than the best it is, if nothing is in the way.
    price: f64,
    /// What it speaks of. No line should come between the two.
    anchor: Vector,
    /// The lines that come with it.
    lines: Vec<[Vector; 2]>,
}

pub(super) struct Request {
    item: usize,
    label: Label,
    spots: Vec<Spot>,
    is_name: bool,
}

impl Request {
    fn new(item: usize, text: &Text, size: f64, ink: Ink) -> Request {
        let label = Label { text: text.clone(), centre: Vector::default(), size, ink };
        Request { item, label, spots: Vec::new(), is_name: size == NAME }
    }

    /// How far the label's box reaches in a direction.
    fn reach(&self, direction: Vector) -> f64 {
        let half = self.label.half_size();
        half.x * direction.x.abs() + half.y * direction.y.abs()
    }

    /// Offers the spot where the label's edge is a gap away from a point, in a direction.
    fn offer(&mut self, anchor: Vector, direction: Vector, gap: f64, price: f64) {
        let half = self.label.half_size();
        let slide = |along: f64, half: f64| (1.6 * along).clamp(-1.0, 1.0) * half;
        let offset = Vector::new(slide(direction.x, half.x), slide(direction.y, half.y), 0.0);
        self.spots.push(Spot {
            centre: anchor + direction * gap + offset,
            price,
            anchor,
            lines: Vec::new(),
        });
    }

    /// A point's name.
    pub(super) fn beside(item: usize, text: &Text, point: Vector, ink: Ink) -> Request {
        let mut request = Request::new(item, text, NAME, ink);
        for (gap, price) in [(5.5, 0.0), (10.0, 1.6), (16.0, 4.5), (24.0, 10.0)] {
            (0..24).for_each(|step| {
                request.offer(point, heading(TAU * f64::from(step) / 24.0), gap, price)
            });
        }
        request
    }

    /// The length of a segment.
    pub(super) fn along(item: usize, text: &Text, ends: [Vector; 2]) -> Request {
        let mut request = Request::new(item, text, VALUE, Ink::Mark);
        let normal = left(ends[1] - ends[0]).unit();
        for share in [0.5, 0.43, 0.57, 0.35, 0.65, 0.27, 0.73f64] {
            for (side, gap) in [(1.0, 5.0), (-1.0, 5.0), (1.0, 10.0), (-1.0, 10.0)] {
                let anchor = partway(ends, share);
                let centre = anchor + normal * (side * (gap + request.reach(normal)));
                let price = 22.0 * (share - 0.5).abs() + 0.5 * (gap - 5.0);
                request.spots.push(Spot { centre, price, anchor, lines: Vec::new() });
            }
        }
        request
    }

    /// The length of a segment that has points inside it, on a line of its own between two bars.
    pub(super) fn dimension(item: usize, text: &Text, ends: [Vector; 2]) -> Request {
        let mut request = Request::new(item, text, VALUE, Ink::Mark);
        let (direction, length) = ((ends[1] - ends[0]).unit(), (ends[1] - ends[0]).norm());
        let (normal, clear) =
            (left(direction), request.reach(direction).min(request.label.half_size().norm()) + 4.0);
        for offset in [16.0, -16.0, 32.0, -32.0, 48.0, -48.0, 64.0, -64.0f64] {
            let [a, b] = ends.map(|end| end + normal * offset);
            for share in [0.5, 0.38, 0.62f64] {
                let centre = partway([a, b], share);
                let mut lines = vec![
                    [a - normal * 4.0, a + normal * 4.0],
                    [b - normal * 4.0, b + normal * 4.0],
                ];
                if 0.38 * length > clear {
                    lines
                        .extend([[a, centre - direction * clear], [centre + direction * clear, b]]);
                }
                let price = 0.2 * offset.abs() + 10.0 * (share - 0.5).abs();
                request.spots.push(Spot { centre, price, anchor: partway(ends, share), lines });
            }
        }
        request
    }

    /// The size of an angle. `rim` leads from the vertex to its mark, at a share of the way round.
    pub(super) fn within(
        item: usize,
        text: &Text,
        vertex: Vector,
        rim: &dyn Fn(f64) -> Vector,
    ) -> Request {
        let mut request = Request::new(item, text, VALUE, Ink::Mark);
        for share in [0.5, 0.4, 0.6, 0.25, 0.75f64] {
            let (anchor, direction) = (vertex + rim(share), rim(share).unit());
            for gap in [4.0, 9.0, 16.0, 25.0, 36.0, 50.0, 66.0] {
                let centre = anchor + direction * (gap + request.reach(direction));
                let price = 0.3 * gap + 10.0 * (share - 0.5).abs();
                request.spots.push(Spot { centre, price, anchor, lines: Vec::new() });
            }
        }
        // The value of a narrow angle may stand just outside it.
        for share in [0.0, 1.0].into_iter().filter(|_| rim(0.0).unit().dot(rim(1.0).unit()) > 0.85)
        {
            let outwards = left(rim(share).unit());
            let outwards = outwards * 1f64.copysign(outwards.dot(rim(share) - rim(0.5)));
            request.offer(vertex + rim(share), outwards, 5.0, 24.0);
        }
        request
    }

    /// The equation of a curve, which is best near an end of it.
    pub(super) fn caption(item: usize, text: &Text, branches: &[Vec<Vector>]) -> Request {
        let mut request = Request::new(item, text, VALUE, Ink::Mark);
        for branch in branches {
            for share in (0..=12).map(|step| f64::from(step) / 12.0) {
                let place = share * (branch.len() - 1) as f64;
                let from = (place as usize).min(branch.len() - 2);
                let anchor = partway([branch[from], branch[from + 1]], place - from as f64);
                for step in 0..8 {
                    request.offer(
                        anchor,
                        heading(TAU * f64::from(step) / 8.0),
                        7.0,
                        6.0 * share.min(1.0 - share) - 0.004 * anchor.y,
                    );
                }
            }
        }
        request
    }
}

/// How far a segment is from a box, negative where it cuts into it.
fn clearance(centre: Vector, half: Vector, [a, b]: [Vector; 2]) -> f64 {
    let (offset, arm) = ((a + b) * 0.5 - centre, (b - a) * 0.5);
    let normal = left(arm).unit();
    let sideways = offset.dot(normal).abs() - half.x * normal.x.abs() - half.y * normal.y.abs();
    let boxes = (offset.x.abs() - half.x - arm.x.abs()).max(offset.y.abs() - half.y - arm.y.abs());
    if arm.norm() > 0.0 { boxes.max(sideways) } else { boxes }
}

/// The cost of coming this near to something, which is steep once it is touched.
fn crowding(clearance: f64) -> f64 {
    0.06 * (CLEAR - clearance).clamp(0.0, CLEAR).powi(2) + 9.0 * (1.0 - clearance).clamp(0.0, 2.0)
        - clearance.min(0.0)
}

/// What labels must keep clear of.
struct Ground {
    /// The pieces of each shape.
    shapes: Vec<Vec<[Vector; 2]>>,
    dots: Vec<Vector>,
    middle: Vector,
}

impl Ground {
    /// The part of it that matters to a request.
    fn around(&self, request: &Request) -> Ground {
        let ends = request
            .spots
            .iter()
            .flat_map(|spot| spot.lines.iter().flatten().chain([&spot.centre, &spot.anchor]));
        let (low, high) = bounds(ends.copied());
        let (centre, half) = ((low + high) * 0.5, (high - low) * 0.5 + request.label.half_size());
        let near = |pieces: &Vec<[Vector; 2]>| {
            pieces
                .iter()
                .copied()
                .filter(|&piece| clearance(centre, half, piece) < CLEAR)
                .collect::<Vec<_>>()
        };
        Ground {
            shapes: self.shapes.iter().map(near).filter(|pieces| !pieces.is_empty()).collect(),
            dots: self.dots.clone(),
            middle: self.middle,
        }
    }

    /// The cost of a spot among other labels, and the least clearance there.
    fn judge(
        &self,
        request: &Request,
        spot: &Spot,
        others: &[(Vector, Vector, &Spot)],
    ) -> (f64, f64) {
        let (centre, half) = (spot.centre, request.label.half_size());
        let nearest = |pieces: &[[Vector; 2]]| {
            pieces.iter().map(|&piece| clearance(centre, half, piece)).fold(CLEAR, f64::min)
        };
        let from_box = |at: Vector, size: Vector| clearance(centre, half + size, [at, at]);
        let gaps =
            (self.shapes.iter().map(|pieces| nearest(pieces)))
                .chain(others.iter().flat_map(|&(at, size, other)| {
                    [from_box(at, size) - 1.5, nearest(&other.lines)]
                }))
                .chain(self.dots.iter().map(|&dot| from_box(dot, Vector::default()) - 1.5));
        let (mut cost, least) = gaps
            .fold((spot.price, CLEAR), |(cost, least), gap| (cost + crowding(gap), least.min(gap)));

        let crossings = |line: [Vector; 2]| {
            self.shapes.iter().flatten().filter(|&&piece| crossing(line, piece).is_some()).count()
                as f64
        };
        cost += 4.0 * crossings([partway([spot.anchor, centre], 0.15), centre]);
        for &line in &spot.lines {
            let theirs = others
                .iter()
                .flat_map(|other| &other.2.lines)
                .filter(|&&[a, b]| line.iter().any(|&end| distance_to_segment(end, [a, b]) < 6.0));
            cost += 3.0 * crossings(line) + 4.0 * theirs.count() as f64;
            cost += others
                .iter()
                .map(|&(at, size, _)| crowding(clearance(at, size, line) + 2.0))
                .sum::<f64>();
        }
        // A value that stands beside two lines could be that of either.
        if !request.is_name {
            let is_beside = |pieces: &&Vec<[Vector; 2]>| nearest(pieces) < CLEAR;
            cost += 1.5 * self.shapes.iter().filter(is_beside).skip(1).count() as f64;
        }
        // A name nearer to another point than to its own would name that one.
        let own = from_box(spot.anchor, Vector::default());
        for &dot in
            self.dots.iter().filter(|&&dot| request.is_name && (dot - spot.anchor).norm() > 1.0)
        {
            cost += (own + 7.0 - from_box(dot, Vector::default())).max(0.0);
        }
        (cost - 0.9 * (spot.anchor - self.middle).unit().dot((centre - spot.anchor).unit()), least)
    }
}

/// Adds the labels to a picture, and gives the items of those that could not be kept clear.
pub(super) fn place(picture: &mut Picture, mut requests: Vec<Request>) -> Vec<usize> {
    let pieces = |(shape, _): &(Shape, Ink)| {
        shape.outline().windows(2).map(|pair| [pair[0], pair[1]]).collect()
    };
    let shapes = picture.shapes.iter().filter(|shape| shape.1 != Ink::Shade).map(pieces).collect();
    let dots: Vec<_> = picture.dots.iter().map(|dot| dot.at).collect();
    let ground = Ground { shapes, middle: centroid_and_radius(&dots).0, dots };
    let mut illegible: Vec<_> = requests
        .extract_if(.., |request| request.spots.is_empty())
        .map(|request| request.item)
        .collect();

    // Each label is placed among those before it, and then again among all.
    let mut chosen: Vec<Option<(usize, f64)>> = vec![None; requests.len()];
    for (index, request) in requests.iter().enumerate().chain(requests.iter().enumerate()) {
        let others: Vec<_> = (requests.iter().zip(&chosen).enumerate())
            .filter(|&(other, _)| other != index)
            .filter_map(|(_, (other, choice))| {
                let spot = &other.spots[choice.as_ref()?.0];
                let is_near = (spot.centre - request.spots[0].anchor).norm() < 200.0
                    || !request.is_name
                    || !spot.lines.is_empty();
                is_near.then(|| (spot.centre, other.label.half_size(), spot))
            })
            .collect();
        let ground = ground.around(request);
        let mut best = (f64::INFINITY, 0, 0.0);
        for (place, spot) in request.spots.iter().enumerate() {
            if spot.price - 1.0 < best.0 {
                let (cost, least) = ground.judge(request, spot, &others);
                if cost < best.0 - 1e-6 {
                    best = (cost, place, least);
                }
            }
        }
        chosen[index] = Some((best.1, best.2));
    }
    for (mut request, (place, least)) in requests.into_iter().zip(chosen.into_iter().flatten()) {
        let spot = request.spots.swap_remove(place);
        picture
            .shapes
            .extend(spot.lines.iter().map(|line| (Shape::Path(line.to_vec()), Ink::Axis)));
        picture.labels.push(Label { centre: spot.centre, ..request.label });
        illegible.extend((least < -0.5).then_some(request.item));
    }
    illegible
}
