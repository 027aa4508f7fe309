//! A figure as the page's script gets it.

use geoint_engine::figure::{Figure, Linkage};
use geoint_engine::language::{
    Action, Block, Claim, Expr, Hypothesis, Kind, Solution, Statement, Var, Word,
};
use serde::Serialize;

use crate::options::Options;
use crate::shape::completed;
use crate::sketch::{Item, Part, PlaceId, Sketch};
use crate::view::View;

#[derive(Serialize)]
pub(super) struct Scene {
    is_solid: bool,
    places: Vec<[f64; 3]>,
    radii: Vec<f64>,
    items: Vec<Item>,
    faces: Vec<Vec<PlaceId>>,
    /// What each proof line speaks of, and then the goal.
    lit: Vec<Vec<Part>>,
    near: f64,
    upwards: [f64; 3],
    /// Right, up, and towards the eye.
    view: [[f64; 3]; 3],
    /// Its points are the nodes. Its numbers are the radii, then the coefficients of the curves.
    linkage: Option<Linkage>,
    /// The problem's own points, in the order in which it names them.
    handles: Vec<PlaceId>,
}

impl Scene {
    /// A figure whose points may be dragged, with every line's parts.
    pub(super) fn movable(solution: &Solution, figure: &Figure, options: &Options) -> Scene {
        let figure = completed(solution, figure);
        let (mut scene, sketch) = Scene::new(solution, &figure, options, |_| true);
        let numbers = [&sketch.numbers[..], &sketch.coefficients].concat();
        scene.linkage =
            Some(Linkage::new(&whole(solution, &figure), &figure, &sketch.points, &numbers));
        scene.handles = sketch
            .named(0)
            .filter(|&node| matches!(sketch.points[node].kind(), Kind::Var(_)))
            .collect();
        scene
    }

    /// The counterexample to one line, which would stop being one if it moved.
    pub(super) fn fixed(
        solution: &Solution,
        figure: &Figure,
        options: &Options,
        place: usize,
    ) -> Scene {
        Scene::new(solution, &completed(solution, figure), options, |line| line == place).0
    }

    fn new(
        solution: &Solution,
        figure: &Figure,
        options: &Options,
        is_lit: impl Fn(usize) -> bool,
    ) -> (Scene, Sketch) {
        let mut sketch = Sketch::of(solution, figure, options);
        let view = View::of(solution, figure, &sketch);
        let lit =
            |place| if is_lit(place) { sketch.lit(solution, figure, place) } else { Vec::new() };
        let scene = Scene {
            lit: (0..=solution.lines.len()).map(lit).collect(),
            is_solid: sketch.is_solid,
            places: sketch.places.iter().map(|&place| place.into()).collect(),
            radii: sketch.radii.clone(),
            items: sketch.items.clone(),
            faces: sketch.faces.clone(),
            near: sketch.near,
            upwards: sketch.upwards().into(),
            view: [view.right, view.up, view.towards].map(Into::into),
            linkage: None,
            handles: Vec::new(),
        };
        (scene, sketch)
    }
}

/// The statement with the proof's points too, each held where the proof puts it.
fn whole(solution: &Solution, figure: &Figure) -> Statement {
    let mut statement =
        Statement { variables: solution.variables.clone(), ..solution.statement.unanswered() };
    for line in &solution.lines {
        let (Var(index), expr) = match &line.action {
            Action::Block(Block::Bound(var, set)) => (*var, Some(set.claim.expr.clone())),
            Action::Construct(var) => {
                let definition = solution.variables[var.index()].definition.clone();
                (
                    *var,
                    definition.map(|point| Expr::apply(Word::SamePoint, [Expr::var(*var), point])),
                )
            }
            _ => continue,
        };
        let exists =
            figure.values.get(usize::from(index)).is_some_and(|value| value.point().is_some());
        let claim = expr.filter(|_| exists).map(|expr| Claim { expr, span: line.span });
        statement.hypotheses.extend(claim.map(|claim| Hypothesis { name: line.at.clone(), claim }));
    }
    statement
}
