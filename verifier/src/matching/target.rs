//! The reference's constructions, and how a response's compare with them.

mod inventory;

use std::sync::OnceLock;

use geoint_engine::figure::Figure;
use geoint_engine::language::{Expr, Solution, Var, Word};
pub use inventory::{Construction, Inventory, Likeness, Shape};

use super::drawing::{Drawing, Point, Segment, spoken_of, var};
use super::roles::{Role, Side, roles};
use super::symmetry::symmetries;
use super::trace::{Line, Trace};
use super::{Comparison, Match};

/// The most symmetric readings of the reference's steps that are tried for part marks.
const MOST_RENAMINGS: usize = 4;

/// The reference, under one symmetry of the statement.
struct Model {
    drawing: Drawing,
    roles: Vec<Role>,
}

/// What a response's constructions are compared with.
pub struct Target {
    reference: Solution,
    figures: Vec<Figure>,
    /// The segments that the record lists as drawn.
    listed: Vec<[Var; 2]>,
    /// Those that the statement speaks of, where the record has no such list.
    stated: Vec<[Var; 2]>,
    circles: Vec<[Var; 2]>,
    model: Model,
    images: OnceLock<Vec<Model>>,
}

/// The response's names for the variables of the reference.
pub struct Renaming {
    /// A symmetry of the statement.
    pub given: Vec<Var>,
    /// For each of the reference's constructed points, the response's point that does for it, if any.
    pub constructed: Vec<Option<Twin>>,
}

/// A point of the response that does for one of the reference.
pub struct Twin {
    /// The response's point.
    pub point: Expr,
    /// Whether it is built in the same way.
    pub is_exact: bool,
}

impl Model {
    fn new(drawing: Drawing, circles: &[[Var; 2]]) -> Model {
        Model { roles: roles(&drawing, Side::Reference, circles), drawing }
    }

    fn points(&self) -> impl Iterator<Item = (&Point, Role)> {
        self.drawing.points.iter().zip(self.roles.iter().copied())
    }
}

fn draws(drawing: &Drawing, line: Line) -> bool {
    drawing.drawn().any(|ends| drawing.line(ends).carries(line))
}

fn has_point(drawing: &Drawing, trace: &Trace) -> bool {
    drawing.points.iter().any(|point| drawing.trace(point.var).is_at(trace))
}

fn extends(drawing: &Drawing, ends: [Var; 2]) -> bool {
    drawing.points.iter().any(|point| drawing.line(ends).is_extended_to(drawing.trace(point.var)))
}

impl Target {
    /// `segments` are those that the record lists as drawn. `figures` are the statement's.
    pub fn new(
        reference: &Solution,
        segments: Option<&[[String; 2]]>,
        figures: &[Figure],
    ) -> Target {
        let statement = &reference.statement;
        let named = |name: &String| {
            statement.variables.iter().position(|v| v.name == *name).map(|place| Var(place as u16))
        };
        let listed =
            segments.into_iter().flatten().filter_map(|[a, b]| Some([named(a)?, named(b)?]));
        let claims =
            statement.hypotheses.iter().map(|h| &h.claim.expr).chain([&statement.goal.expr]);
        let mut circles = Vec::new();
        for claim in claims.clone() {
            claim.walk(&mut |part| {
                if let (Some(Word::Circle), [centre, on]) = (part.word(), part.arguments()) {
                    circles.extend(var(centre).zip(var(on)).map(<[Var; 2]>::from));
                }
            });
        }
        Target {
            listed: listed.collect(),
            stated: claims.filter(|_| segments.is_none()).flat_map(spoken_of).collect(),
            model: Model::new(Drawing::new(reference, figures), &circles),
            images: OnceLock::new(),
            reference: reference.clone(),
            figures: figures.to_vec(),
            circles,
        }
    }

    /// For a statement that does not tell its points apart.
    pub(super) fn without_symmetries(self) -> Target {
        Target { images: Vec::new().into(), ..self }
    }

    /// The reference, and then its images under the symmetries, which are found when first needed.
    fn models(&self) -> impl Iterator<Item = &Model> {
        let images = || {
            let model = |images: Vec<Var>| {
                Model::new(Drawing::moved(&self.reference, &self.figures, &images), &self.circles)
            };
            symmetries(&self.reference.statement, &self.figures).into_iter().map(model).collect()
        };
        let others = std::iter::once_with(move || self.images.get_or_init(images)).flatten();
        [&self.model].into_iter().chain(others)
    }

    /// The segments that are neither listed as drawn nor along a line that the reference mentions.
    fn counted<'a>(&self, drawing: &'a Drawing, model: &Model) -> Vec<&'a Segment> {
        let counts = |segment: &&Segment| {
            let [a, b] = segment.ends;
            !self.listed.iter().any(|&ends| ends == [a, b] || ends == [b, a])
                && !model.drawing.mentioned().any(|line| line.carries(drawing.line(segment.ends)))
        };
        drawing.segments.iter().filter(counts).collect()
    }

    /// Whether a segment is no new line: it has no length, or it is along one of these.
    fn is_old(&self, segment: Line, lines: &[[Var; 2]]) -> bool {
        segment.0.is_at(segment.1)
            || lines.iter().any(|&ends| self.model.drawing.line(ends).carries(segment))
    }

    fn is_exact(&self, response: &Drawing) -> bool {
        let reference = &self.model.drawing;
        let covers = |one: &Drawing, other: &Drawing| {
            let has_segment = |wanted: &Segment| {
                let [a, b] = wanted.ends.map(|end| other.key(end));
                let mut ends = one.segments.iter().map(|s| s.ends.map(|end| one.key(end)));
                ends.any(|ends| ends == [a, b] || ends == [b, a])
            };
            let has_point =
                |wanted: &Point| one.points.iter().any(|p| one.key(p.var) == other.key(wanted.var));
            other.points.iter().filter(|point| !point.is_bound()).all(has_point)
                && self.counted(other, &self.model).into_iter().all(has_segment)
        };
        covers(reference, response) && covers(response, reference)
    }

    /// Compares a response's constructions with the reference's, trying each symmetry of the
    /// statement where they differ.
    pub fn compare(&self, response: &Drawing) -> Comparison {
        if !response.overflows && self.is_exact(response) {
            let is_empty = !response.has_points() && self.counted(response, &self.model).is_empty();
            return Comparison { is_empty, ..Comparison::of(Match::Exact) };
        }
        let roles = roles(response, Side::Response, &self.circles);
        let mut best = self.differences(response, &roles, &self.model);
        if response.overflows {
            best.extra.insert(0, "too many points to compare".to_owned());
            return best;
        }
        let is_blank = |drawing: &Drawing| !drawing.has_points() && drawing.segments.is_empty();
        if best.differences() > 0 && !is_blank(response) && !is_blank(&self.model.drawing) {
            let mut images = self.models().skip(1).map(|m| self.differences(response, &roles, m));
            best = images.find(|image| image.differences() == 0).unwrap_or(best);
        }
        if best.differences() == 0 {
            best.found = Match::Equivalent;
        }
        best
    }

    /// The new points and lines that one side has and the other lacks.
    fn differences(&self, response: &Drawing, roles: &[Role], model: &Model) -> Comparison {
        let reference = &model.drawing;
        let mut comparison = Comparison::of(Match::Different);
        let points = || response.points.iter().zip(roles.iter().copied());

        // A spare point that stands in for a point of the reference makes the other spare points count,
        // apart from those that it may be built from. Otherwise a response could offer many guesses.
        let mut stand_ins = Vec::new();
        for (point, role) in model.points() {
            let trace = reference.trace(point.var);
            let is_met = match role {
                Role::Given | Role::Scaffold => true,
                Role::Fixes(ends) => {
                    draws(response, reference.line(ends)) || has_point(response, trace)
                }
                Role::Extends(ends) => extends(response, ends),
                Role::Own => {
                    let is_twin = |other: Var| {
                        response.trace(other).is_at(trace)
                            || response.key(other) == reference.key(point.var)
                    };
                    let twins = points().filter(|(other, _)| is_twin(other.var));
                    let best = twins.min_by_key(|(other, role)| {
                        (*role != Role::Own, response.builds_on(other.var))
                    });
                    stand_ins.extend(
                        best.filter(|(_, role)| *role != Role::Own).map(|(other, _)| other.var),
                    );
                    best.is_some()
                }
            };
            comparison.missing.extend((!is_met).then(|| point.label.clone()));
        }
        let is_guess = |point: &Point| {
            stand_ins
                .iter()
                .any(|&other| response.builds_on(other) || !response.builds_on(point.var))
        };
        for (point, role) in points() {
            let is_met = has_point(reference, response.trace(point.var))
                || reference
                    .points
                    .iter()
                    .any(|other| reference.key(other.var) == response.key(point.var))
                || match role {
                    Role::Given => true,
                    Role::Own => false,
                    _ if is_guess(point) => false,
                    Role::Scaffold => true,
                    Role::Fixes(ends) => draws(reference, response.line(ends)),
                    Role::Extends(ends) => model.points().any(|(other, role)| {
                        matches!(role, Role::Extends(_))
                            && reference.line(ends).is_extended_to(reference.trace(other.var))
                    }),
                };
            comparison.extra.extend((!is_met).then(|| point.label.clone()));
        }

        for segment in self.counted(reference, model) {
            let line = reference.line(segment.ends);
            if !self.is_old(line, &self.listed) && !draws(response, line) {
                comparison.missing.push(segment.label.clone());
            }
        }
        comparison.is_empty = roles.iter().all(|&role| role == Role::Given);
        for segment in self.counted(response, model) {
            let line = response.line(segment.ends);
            if self.is_old(line, &self.listed) {
                continue;
            } else if draws(reference, line) {
                comparison.is_empty = false;
            } else if !self.is_old(line, &self.stated) {
                comparison.is_empty = false;
                comparison.extra.push(segment.label.clone());
            }
        }
        comparison
    }

    /// The ways to read the reference's steps as claims about the response's points: as written,
    /// and under a few symmetries, those that leave the fewest points without a twin first.
    pub fn renamings(&self, response: &Drawing) -> Vec<Renaming> {
        let renaming = |model: &Model| {
            let (given, constructed) = model.drawing.names.split_at(model.drawing.given);
            let constructed = constructed.iter().map(|&var| twin(model, var, response)).collect();
            Renaming { given: given.to_vec(), constructed }
        };
        let mut renamings: Vec<Renaming> = self.models().map(renaming).collect();
        renamings[1..].sort_by_key(|r| r.constructed.iter().filter(|twin| twin.is_none()).count());
        renamings.truncate(MOST_RENAMINGS);
        renamings
    }
}

fn twin(model: &Model, var: Var, response: &Drawing) -> Option<Twin> {
    let reference = &model.drawing;
    let Some(place) = var.index().checked_sub(reference.given) else {
        return Some(Twin { point: Expr::var(var), is_exact: true });
    };
    let role = *model.roles.get(place)?;
    let find = |is_exact: bool, is_it: &dyn Fn(Var) -> bool| {
        let point = response.points.iter().find(|point| is_it(point.var))?;
        Some(Twin { point: point.written.clone(), is_exact })
    };
    let is_on_its_ray = |other: Var| match role {
        Role::Fixes([anchor, _]) | Role::Extends([_, anchor]) => {
            let (from, to, other) =
                (reference.trace(anchor), reference.trace(var), response.trace(other));
            Line(from, to).is_extended_to(other) || Line(from, other).is_extended_to(to)
        }
        _ => false,
    };
    find(true, &|other| response.key(other) == reference.key(var))
        .or_else(|| find(false, &|other| response.trace(other).is_at(reference.trace(var))))
        .or_else(|| find(false, &is_on_its_ray))
}
