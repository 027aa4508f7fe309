//! What each constructed point is for: its own place, or only a line.

use geoint_engine::figure::Truth;
use geoint_engine::language::{Expr, Var, Word};

use super::drawing::{Drawing, Point, var};
use super::trace::Line;

/// How much farther along its line a point is put, to see whether its place matters.
const SLIDE: f64 = 1.013;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// It is where a given point is, so it is not new.
    Given,
    /// Its place matters.
    Own,
    /// It only fixes the line through these two, the second being itself.
    Fixes([Var; 2]),
    /// It only extends the line from the first of these given points past the second.
    Extends([Var; 2]),
    /// It only serves to build points that have no place of their own.
    Scaffold,
}

/// The benefit of the doubt goes to a match. A point whose place may or may not matter is the
/// reference's own, which a response can copy, and is spare in a response.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Reference,
    Response,
}

/// By place among the drawing's points. `circles` are the statement's, as centre and point.
pub(super) fn roles(drawing: &Drawing, side: Side, circles: &[[Var; 2]]) -> Vec<Role> {
    let mut roles = vec![Role::Own; drawing.points.len()];
    // A point's role depends on those of the points that are built from it.
    for (place, point) in drawing.points.iter().enumerate().rev() {
        let built: Vec<(&Point, Role)> = (drawing.points.iter().zip(roles.iter().copied()))
            .filter(|(other, _)| other.definition.variables().contains(&point.var))
            .collect();
        roles[place] = Subject { drawing, point, side, circles }.role(&built);
    }
    roles
}

struct Subject<'a> {
    drawing: &'a Drawing,
    point: &'a Point,
    side: Side,
    circles: &'a [[Var; 2]],
}

impl Subject<'_> {
    fn role(&self, built: &[(&Point, Role)]) -> Role {
        let (drawing, own) = (self.drawing, self.point.var);
        if self.point.is_bound() || drawing.is_given(drawing.trace(own)) {
            return Role::Given;
        } else if !drawing.trace(own).exists() {
            return Role::Own;
        }
        let far_end = |[a, b]: [Var; 2]| if a == own { Some(b) } else { (b == own).then_some(a) };
        let anchors: Vec<Var> = drawing.drawn().filter_map(far_end).collect();
        if anchors.is_empty() && !built.is_empty() {
            let serves_lines =
                built.iter().all(|(_, role)| !matches!(role, Role::Own | Role::Given));
            let is_claimed = drawing.claims.iter().any(|(_, c)| c.variables().contains(&own));
            return if serves_lines && !is_claimed { Role::Scaffold } else { Role::Own };
        }
        let extended = self.extended();
        let Some(anchor) = extended.map(|[_, end]| end).or(anchors.first().copied()) else {
            return Role::Own;
        };
        let line = drawing.line([anchor, own]);
        let is_on_one_line = anchors.iter().all(|&other| line.has(drawing.trace(other)))
            && built.iter().all(|(other, _)| !uses_place(&other.definition, own));
        let is_loose = || match self.side {
            Side::Reference => !self.is_at_crossing(line) && self.slides(anchor),
            Side::Response => {
                (extended.is_none() && !self.is_at_crossing(line)) || self.slides(anchor)
            }
        };
        let is_on_given_line =
            || drawing.given_points().filter(|&v| line.has(drawing.trace(v))).count() > 1;
        match extended {
            _ if !is_on_one_line || !is_loose() => Role::Own,
            _ if !built.is_empty() => Role::Fixes([anchor, own]),
            Some(ends) => Role::Extends(ends),
            None if is_on_given_line() => Role::Own,
            None => Role::Fixes([anchor, own]),
        }
    }

    /// The given points at the ends of a line, if this point is past the second.
    fn extended(&self) -> Option<[Var; 2]> {
        let (drawing, here) = (self.drawing, self.drawing.trace(self.point.var));
        let pairs =
            drawing.given_points().flat_map(|a| drawing.given_points().map(move |b| [a, b]));
        pairs.into_iter().find(|&ends| {
            let line = drawing.line(ends);
            line.is_extended_to(here)
                && !drawing.given_points().any(|other| line.is_extended_to(drawing.trace(other)))
        })
    }

    /// Whether it is where its line meets something else.
    fn is_at_crossing(&self, line: Line) -> bool {
        use Word::{Along, MidpointOf, Reflect, Translate};
        let (drawing, here) = (self.drawing, self.drawing.trace(self.point.var));
        let is_mentioned = |other: Line| other.has(here) && !line.carries(other);
        let others: Vec<Var> =
            drawing.given_points().filter(|&other| !line.has(drawing.trace(other))).collect();
        let is_between_others = |(place, &a): (usize, &Var)| {
            others[..place].iter().any(|&b| drawing.line([a, b]).has(here))
        };
        !matches!(self.point.definition.word(), Some(Translate | Reflect | Along | MidpointOf))
            || drawing.drawn().any(|ends| is_mentioned(drawing.line(ends)))
            || others.iter().enumerate().any(is_between_others)
            || (self.circles.iter())
                .any(|&[centre, on]| here.is_on_circle(drawing.trace(centre), drawing.trace(on)))
    }

    /// Whether every true claim stays true when the point is moved along its line.
    fn slides(&self, anchor: Var) -> bool {
        let (drawing, own) = (self.drawing, self.point.var);
        let Some(figure) = drawing.figures.first() else { return false };
        let moved = drawing.trace(own).slid(0, drawing.trace(anchor), SLIDE);
        let value = |var: Var| if var == own { moved } else { figure.values[var.index()] };
        let mut claims = drawing.claims.iter().filter(|(_, c)| c.variables().contains(&own));
        claims.all(|(_, claim)| {
            figure.truth(claim) != Ok(Truth::Holds)
                || figure.truth_with(claim, &value) == Ok(Truth::Holds)
        })
    }
}

/// Whether a definition has the point anywhere but in a `line`.
fn uses_place(definition: &Expr, point: Var) -> bool {
    definition.word() != Some(Word::Line)
        && (var(definition) == Some(point)
            || definition.arguments().iter().any(|part| uses_place(part, point)))
}
