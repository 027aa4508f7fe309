//! The ways to exchange a statement's points that leave it the same problem.

use geoint_engine::figure::{Figure, Truth};
use geoint_engine::language::{Expr, Sort, Statement, Var, Word};

use super::drawing::var;

/// As many as a cube has.
const MOST: usize = 48;
/// The most choices of a point's image that are tried.
const WORK: usize = 50_000;

/// Each variable's image under each symmetry but the identity. The hypotheses still hold in every
/// figure, and the goal is the same up to symmetric arguments.
pub(super) fn symmetries(statement: &Statement, figures: &[Figure]) -> Vec<Vec<Var>> {
    let hypotheses = statement.hypotheses.iter().flat_map(|h| h.claim.expr.joined_by(Word::And));
    let mut claims: Vec<Expr> = hypotheses.cloned().flat_map(with_faces).collect();
    claims.sort_by_key(|claim| claim.variables().len());
    // The points of the goal and of small claims come first, so that a wrong choice fails early.
    let in_goal = statement.goal.expr.variables();
    let all = (0..statement.variables.len()).map(|place| Var(place as u16));
    let mut order: Vec<Var> = Vec::new();
    for var in
        in_goal.iter().copied().chain(claims.iter().flat_map(Expr::variables)).chain(all.clone())
    {
        if statement.variables[var.index()].sort == Sort::Point && !order.contains(&var) {
            order.push(var);
        }
    }
    let mut due = vec![Vec::new(); order.len()];
    for claim in claims {
        let variables = claim.variables();
        if let Some(last) = order.iter().rposition(|var| variables.contains(var)) {
            due[last].push(claim);
        }
    }
    let goal = &statement.goal.expr;
    let mut search = Search {
        figures,
        goal,
        goal_form: goal.canonical(&Expr::clone),
        goal_points: order.iter().filter(|var| in_goal.contains(var)).count(),
        order,
        due,
        images: all.collect(),
        found: Vec::new(),
        work: 0,
    };
    search.extend(0);
    search.found
}

/// A claim and, for a cuboid, three of its faces, which need fewer points to be tested.
fn with_faces(claim: Expr) -> Vec<Expr> {
    let faces: &[[usize; 4]] = match claim.word() {
        Some(Word::Cube | Word::Cuboid) => &[[0, 1, 2, 3], [0, 1, 5, 4], [1, 2, 6, 5]],
        _ => &[],
    };
    let face = |face: &[usize; 4]| {
        Expr::apply(Word::Rectangle, face.map(|i| claim.arguments()[i].clone()))
    };
    faces.iter().map(face).chain([claim.clone()]).collect()
}

struct Search<'a> {
    figures: &'a [Figure],
    goal: &'a Expr,
    goal_form: Expr,
    /// How many of the first points in `order` are the goal's.
    goal_points: usize,
    order: Vec<Var>,
    /// By place in `order`, the claims that can be tested once that point has an image.
    due: Vec<Vec<Expr>>,
    images: Vec<Var>,
    found: Vec<Vec<Var>>,
    work: usize,
}

impl Search<'_> {
    fn extend(&mut self, depth: usize) {
        let Some(&point) = self.order.get(depth) else {
            if self.images.iter().enumerate().any(|(place, image)| image.index() != place) {
                self.found.push(self.images.clone());
            }
            return;
        };
        let end = if depth < self.goal_points { self.goal_points } else { self.order.len() };
        for place in depth..end {
            if self.work >= WORK || self.found.len() >= MOST {
                return;
            }
            self.work += 1;
            let other = self.order[place];
            self.images.swap(point.index(), other.index());
            if self.fits(depth) {
                self.extend(depth + 1);
            }
            self.images.swap(point.index(), other.index());
        }
    }

    fn fits(&self, depth: usize) -> bool {
        let image = |var: Var| self.images[var.index()];
        let holds = |claim: &Expr| {
            self.figures.iter().all(|figure| {
                let truth = figure.truth_with(claim, &|var| figure.values[image(var).index()]);
                truth.is_ok_and(|truth| truth != Truth::Fails)
            })
        };
        let moved = |leaf: &Expr| var(leaf).map_or(leaf.clone(), |var| Expr::var(image(var)));
        self.due[depth].iter().all(holds)
            && (depth + 1 != self.goal_points || self.goal.canonical(&moved) == self.goal_form)
    }
}
