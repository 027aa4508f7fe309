//! Lights up what a line says of coordinates, vectors and numbers, which draw nothing by themselves.

use geoint_engine::figure::Value;
use geoint_engine::language::{Expr, Sort, Word};

use super::Part;
use super::pen::{Pen, apply};

impl Pen<'_> {
    /// Lights up the word at the top of an expression, if it is one of coordinates or vectors.
    pub(super) fn light_coordinates(&mut self, e: &Expr) {
        match (e.word(), e.arguments()) {
            (Some(word @ (Word::Abscissa | Word::Ordinate)), [point]) => {
                self.point_out(point);
                let axis = usize::from(word == Word::Ordinate);
                let drop = self.nodes([point]).map(|[at]| Part::Drop { at, axis });
                self.parts.extend(drop);
            }
            (Some(Word::Coords), [frame, point]) => {
                let [origin, x, y, _] = frame.arguments() else { return };
                let on_axis = apply(Word::FootOnLine, [point, &apply(Word::Line, [origin, x])]);
                let below = apply(Word::FootOnPlane, [point, &apply(Word::Plane, [origin, x, y])]);
                self.join(&[origin, &on_axis, &below, point]);
            }
            (Some(Word::Arrow), [tail, tip]) => self.arrow(tail, tip),
            (Some(Word::FrameVector), [frame, triple]) => {
                if let Some([tail, tip]) = self.across_the_figure(e, frame, triple) {
                    self.arrow(&tail, &tip);
                }
            }
            _ => {}
        }
    }

    fn arrow(&mut self, tail: &Expr, tip: &Expr) {
        let arrow = self.nodes([tail, tip]).map(|ends| Part::Arrow { ends });
        self.parts.extend(arrow);
    }

    /// The ends of an arrow for a vector that is given by its components, and so has no place of its
    /// own. Its middle is the figure's, and it is shortened if it is longer than the figure is wide.
    fn across_the_figure(&self, vector: &Expr, frame: &Expr, triple: &Expr) -> Option<[Expr; 2]> {
        let sketch = &*self.sketch;
        let width = |&[a, b]: &[usize; 2]| (sketch.places[a] - sketch.places[b]).norm();
        let pairs = sketch.named(0).flat_map(|a| sketch.named(0).map(move |b| [a, b]));
        let farthest = pairs.max_by(|p, q| width(p).total_cmp(&width(q)))?;
        let [a, b] = farthest.map(|node| &sketch.points[node]);
        let length = self.figure.value(vector).ok()?.point()?.norm();
        let percent = Expr::numeral((50.0 * width(&farthest) / length).clamp(1.0, 50.0) as u8);
        let half = apply(Word::Div, [&percent, &Expr::numeral(100u8)]);

        let middle = apply(Word::MidpointOf, [a, b]);
        let (origin, axes) = frame.arguments().split_first()?;
        let mut tip = middle.clone();
        for (axis, component) in axes.iter().zip(triple.arguments()) {
            let Ok(Value::Real(value)) = self.figure.value(component) else { return None };
            let distance = apply(Word::Mul, [&half, &apply(Word::Abs, [component])]);
            let step = apply(Word::Along, [origin, axis, &distance]);
            let [from, to] = if value < 0.0 { [&step, origin] } else { [origin, &step] };
            tip = apply(Word::Translate, [&tip, from, to]);
        }
        Some([apply(Word::Reflect, [&tip, &middle]), tip])
    }

    /// Lights up the hypotheses that speak of a claim's numbers, for a claim with no points.
    pub(super) fn light_numbers(&mut self, claim: &Expr) {
        let solution = self.solution;
        let mut numbers = claim.variables();
        numbers.retain(|var| solution.variables[var.index()].sort == Sort::Real);
        for given in solution.statement.hypotheses.iter().map(|h| &h.claim.expr) {
            if given.variables().iter().any(|var| numbers.contains(var)) {
                self.trace(given);
            }
        }
    }
}
