//! Marks what the hypotheses give: right angles, equal parts, parallels and values.

use geoint_engine::figure::Value;
use geoint_engine::figure::plane::{angle, partway, share};
use geoint_engine::figure::vector::Vector;
use geoint_engine::language::{Expr, Word};

use super::pen::{Pen, apply, derived};
use super::{Evidence, Part, PlaceId, Sketch};
use crate::text::Text;

/// The most strokes in one mark.
const MOST: usize = 4;

/// Something that may be marked as equal, or parallel, to another.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Length([PlaceId; 2]),
    Direction([PlaceId; 2]),
    Angle([PlaceId; 3]),
}

/// What one claim asks for.
enum Request {
    Mark(Part),
    Alike(Subject, Subject),
}

/// The parts of each hypothesis that are joined by `∧`, with its place. A derived word is one part.
pub(super) fn conjuncts<'a>(pen: &Pen<'a>) -> Vec<(usize, &'a Expr)> {
    let hypotheses = pen.solution.statement.hypotheses.iter().map(|h| &h.claim.expr);
    let mut pending: Vec<_> = hypotheses.enumerate().rev().collect();
    let mut found = Vec::new();
    while let Some((place, claim)) = pending.pop() {
        if claim.word() == Some(Word::And) && derived(claim).is_none() {
            pending.extend(claim.arguments().iter().rev().map(|part| (place, part)));
        } else {
            found.push((place, claim));
        }
    }
    found
}

/// `plotted` has the claims that other items show already.
pub(super) fn mark(pen: &mut Pen, values: bool, plotted: &[(&Expr, usize)]) {
    let mut pairs = Vec::new();
    for (hypothesis, claim) in conjuncts(pen) {
        let item = match request(pen, claim, values) {
            Some(Request::Mark(part)) => pen.sketch.mark(part),
            Some(Request::Alike(first, second)) => {
                pairs.push((hypothesis, [first, second]));
                continue;
            }
            None => plotted.iter().find(|plot| plot.0 == claim).map(|plot| plot.1),
        };
        pen.sketch.evidence.push(Evidence { hypothesis, items: item.map(|item| vec![item]) });
    }
    pen.keep(0);
    pen.sketch.mark_alike(&pairs);
}

fn request(pen: &mut Pen, claim: &Expr, values: bool) -> Option<Request> {
    let is_flat = !pen.sketch.is_solid;
    match (claim.word()?, claim.arguments()) {
        (Word::Eq, [left, right]) => match (subject(pen, left), subject(pen, right)) {
            (Some(first), Some(second)) => Some(Request::Alike(first, second)),
            _ => (value(pen, left, right, values).or_else(|| value(pen, right, left, values)))
                .map(Request::Mark),
        },
        (Word::Midpoint, [m, a, b]) if is_flat => {
            let [a, m, b] = pen.nodes([a, m, b])?;
            Some(Request::Alike(Subject::Length([a, m]), Subject::Length([m, b])))
        }
        (Word::ParallelLines, [l, m]) if is_flat => {
            let [l, m] = [l, m].map(|line| pen.nodes([&line.arguments()[0], &line.arguments()[1]]));
            Some(Request::Alike(Subject::Direction(l?), Subject::Direction(m?)))
        }
        (Word::PerpendicularLines, [l, m]) => right_angle(pen, l, m).map(Request::Mark),
        _ => None,
    }
}

fn subject(pen: &mut Pen, number: &Expr) -> Option<Subject> {
    match (number.word()?, number.arguments()) {
        (Word::Dist, [a, b]) => pen.nodes([a, b]).map(Subject::Length),
        (Word::Angle, [a, b, c]) => pen.nodes([a, b, c]).map(Subject::Angle),
        _ => None,
    }
}

/// The mark that says that a measure has a value.
fn value(pen: &mut Pen, measure: &Expr, value: &Expr, values: bool) -> Option<Part> {
    let text = Text::number(value, &pen.solution.variables)?;
    let is_right = value.variables().is_empty()
        && matches!(pen.figure.value(value), Ok(Value::Real(x)) if (x.to_degrees() - 90.0).abs() < 1e-9);
    let angle = |corner, is_counterclockwise, text| Part::Angle {
        corner,
        arcs: 1,
        is_counterclockwise,
        text,
    };
    Some(match (measure.word()?, measure.arguments()) {
        (Word::Angle, [a, b, c]) if is_right => Part::RightAngle { corner: pen.nodes([a, b, c])? },
        _ if !values => return None,
        (Word::Dist, [a, b]) => Part::Length { ends: pen.nodes([a, b])?, text },
        (Word::DistToLine, [point, line]) => Part::Length {
            ends: pen.nodes([point, &apply(Word::FootOnLine, [point, line])])?,
            text,
        },
        (Word::Angle, [a, b, c]) => angle(pen.nodes([a, b, c])?, false, Some(text)),
        (Word::Sweep, [o, a, b]) => angle(pen.nodes([a, o, b])?, true, Some(text)),
        _ => return None,
    })
}

/// The mark where two lines meet. In the plane they are drawn that far.
fn right_angle(pen: &mut Pen, l: &Expr, m: &Expr) -> Option<Part> {
    let shared = l.arguments().iter().find(|point| m.arguments().contains(point));
    let corner = shared.cloned().unwrap_or_else(|| apply(Word::InterLines, [l, m]));
    let [first, second] = [pen.farther(l, &corner)?, pen.farther(m, &corner)?];
    let nodes = pen.nodes([first, &corner, second])?;
    let [a, vertex, b] = pen.sketch.at(nodes);
    if !(pen.sketch.is_drawn([a, vertex]) && pen.sketch.is_drawn([vertex, b])) {
        if pen.sketch.is_solid {
            return None;
        }
        [l, m].into_iter().for_each(|line| pen.stretch(line, Some(&corner)));
    }
    Some(Part::RightAngle { corner: nodes })
}

impl Sketch {
    fn is_same(&self, first: Subject, second: Subject) -> bool {
        let meet = |a: Vector, b: Vector| (a - b).norm() <= self.near;
        match (first, second) {
            (Subject::Length(p), Subject::Length(q)) => {
                let ([a, b], [c, d]) = (self.at(p), self.at(q));
                (meet(a, c) && meet(b, d)) || (meet(a, d) && meet(b, c))
            }
            (Subject::Direction(p), Subject::Direction(q)) => {
                let line = self.at(p);
                self.at(q).iter().all(|&end| meet(end, partway(line, share(end, line))))
            }
            (Subject::Angle(p), Subject::Angle(q)) => {
                let ([a, v, b], [c, w, d]) = (self.at(p), self.at(q));
                let along = |x: Vector, y: Vector| angle(x - v, y - v) < 1e-4;
                meet(v, w) && ((along(a, c) && along(b, d)) || (along(a, d) && along(b, c)))
            }
            _ => false,
        }
    }

    /// The item that gives this length or angle a value, or marks it as right.
    fn valued(&self, subject: Subject) -> Option<usize> {
        self.items.iter().position(|item| match item.part {
            _ if item.stage > 0 => false,
            Part::Length { ends, .. } => self.is_same(Subject::Length(ends), subject),
            Part::RightAngle { corner }
            | Part::Angle { corner, is_counterclockwise: false, .. } => {
                self.is_same(Subject::Angle(corner), subject)
            }
            _ => false,
        })
    }

    /// Adds a mark, unless its subject has one. A second value for it is not shown.
    fn mark(&mut self, part: Part) -> Option<usize> {
        let earlier = match part {
            Part::Length { ends, .. } => self.valued(Subject::Length(ends)),
            Part::RightAngle { corner }
            | Part::Angle { corner, is_counterclockwise: false, .. } => {
                self.valued(Subject::Angle(corner))
            }
            _ => None,
        };
        match earlier {
            Some(item) => matches!(
                (&part, &self.items[item].part),
                (Part::RightAngle { .. }, Part::RightAngle { .. })
            )
            .then_some(item),
            None => Some(self.add(part, 0)),
        }
    }

    /// Gives each class of equal or parallel things its own number of strokes.
    fn mark_alike(&mut self, pairs: &[(usize, [Subject; 2])]) {
        // Ticks on a segment with a point inside it would seem to speak of one part.
        let can_mark = |subject: &Subject| !matches!(subject, Subject::Length(ends) if self.is_divided(self.at(*ends), 0));
        let is_markable = |pair: &[Subject; 2]| {
            pair.iter().all(can_mark)
                && std::mem::discriminant(&pair[0]) == std::mem::discriminant(&pair[1])
                && !self.is_same(pair[0], pair[1])
        };
        let mut classes: Vec<Vec<Subject>> = Vec::new();
        for pair in pairs.iter().map(|pair| pair.1).filter(is_markable) {
            let has =
                |class: &[Subject], new: Subject| class.iter().any(|&old| self.is_same(old, new));
            let joined = classes.extract_if(.., |class| pair.iter().any(|&new| has(class, new)));
            let mut class: Vec<_> = joined.flatten().collect();
            for new in pair {
                class.extend((!has(&class, new)).then_some(new));
            }
            classes.push(class);
        }
        // One arc only carries a value, where there are values.
        let has_values = self.until(0).any(|part| matches!(part, Part::Angle { .. }));
        let mut counts = [0, 0, usize::from(has_values)];
        let mut marked: Vec<(Subject, usize)> = Vec::new();
        for class in &classes {
            let count = &mut counts[match class[0] {
                Subject::Length(_) => 0,
                Subject::Direction(_) => 1,
                Subject::Angle(_) => 2,
            }];
            *count += 1;
            for &subject in class.iter().filter(|_| *count <= MOST) {
                marked.extend(self.stroke(subject, class[0], *count).map(|item| (subject, item)));
            }
        }
        for &(hypothesis, pair) in pairs {
            let item = |subject| marked.iter().find(|m| self.is_same(m.0, subject)).map(|m| m.1);
            let items = pair.into_iter().map(item).collect();
            self.evidence.push(Evidence { hypothesis, items });
        }
    }

    fn stroke(&mut self, subject: Subject, first: Subject, count: usize) -> Option<usize> {
        let part = match (subject, first) {
            (Subject::Length(ends), _) => Part::Ticks { ends, count },
            (Subject::Direction([a, b]), Subject::Direction(model)) => {
                let ([p, q], [r, s]) = (self.at([a, b]), self.at(model));
                Part::Arrows { ends: if (q - p).dot(s - r) < 0.0 { [b, a] } else { [a, b] }, count }
            }
            (Subject::Angle(corner), _) => match self.valued(subject) {
                Some(item) => {
                    let Part::Angle { arcs, .. } = &mut self.items[item].part else { return None };
                    *arcs = count;
                    return Some(item);
                }
                None => Part::Angle { corner, arcs: count, is_counterclockwise: false, text: None },
            },
            _ => return None,
        };
        Some(self.add(part, 0))
    }
}
