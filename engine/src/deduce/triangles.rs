//! The drawn triangles, ordered by their shapes in the first figure. A theorem on similar or
//! congruent triangles looks up its second triangle here, since there are too many pairs to try.

use super::Search;
use super::budget::Task;
use super::terms::Terms;
use crate::rules::shape::{Leaf, Literal, Shape, Tuple};

/// How far two shapes may differ and still be tried. The premises are tested afterwards.
const SLACK: f64 = 3e-3;

/// Each triangle in each order of its corners, after its shape.
pub struct Triangles(Vec<([f64; 2], [Leaf; 3])>);

/// The shares of the perimeter that the first two sides have.
fn shape(terms: &Terms, corners: [Leaf; 3]) -> Option<[f64; 2]> {
    let [a, b, c] = corners.map(|corner| terms.place(corner));
    let sides = [a? - b?, b? - c?, c? - a?].map(|side| side.dot(side).sqrt());
    let perimeter: f64 = sides.iter().sum();
    (perimeter > 0.0).then(|| [sides[0] / perimeter, sides[1] / perimeter])
}

impl Triangles {
    /// Those whose corners may correspond to these, in a similarity.
    pub fn like(&self, terms: &Terms, corners: [Leaf; 3]) -> Vec<[Leaf; 3]> {
        let Some([first, second]) = shape(terms, corners) else { return Vec::new() };
        let start = self.0.partition_point(|(shape, _)| shape[0] < first - SLACK);
        let near = self.0[start..].iter().take_while(|(shape, _)| shape[0] <= first + SLACK);
        let near = near.filter(|(shape, _)| (shape[1] - second).abs() <= SLACK);
        let mut like = Vec::from_iter(near.map(|(_, corners)| *corners));
        // Rounding must not decide which proof is found.
        like.sort_unstable();
        like
    }
}

impl Search {
    pub(super) fn drawn_triangles(&mut self) -> Triangles {
        let (leaves, segments) = (self.leaves(), &self.state.store(Shape::SEGMENT).tuples);
        let is_drawn =
            |ends| self.state.has(Literal { shape: Shape::SEGMENT, tuple: Tuple::of(ends) });
        let mut triangles = Vec::new();
        for &Tuple([a, b, ..]) in segments {
            for &c in leaves.iter().filter(|&&c| is_drawn([b, c]) && is_drawn([c, a])) {
                triangles.extend(shape(&self.terms, [a, b, c]).map(|shape| (shape, [a, b, c])));
            }
        }
        self.budget.charge(Task::ListTriangles { count: segments.len() * leaves.len() });
        triangles.sort_unstable_by(|(one, _), (other, _)| one[0].total_cmp(&other[0]));
        Triangles(triangles)
    }
}
