//! The points and segments that a solution adds to a figure, whether it names them or not.

use std::collections::HashMap;

use geoint_engine::figure::Figure;
use geoint_engine::language::{Action, Block, Expr, Kind, Solution, Sort, Var, Word};

use super::trace::{Line, Trace};

/// Far more constructed points than any reference has. Those past it are not looked at.
const MOST_POINTS: usize = 128;

/// Stands for a variable of the solution until it is met.
const UNMET: Var = Var(u16::MAX);

/// A point that is constructed, once however often it is written.
#[derive(Clone, Debug)]
pub(super) struct Point {
    pub var: Var,
    /// One word, whose points are all variables of the drawing.
    pub definition: Expr,
    /// As the solution first has it: its name, or the construction itself.
    pub written: Expr,
    pub label: String,
    /// The lines that construct it.
    pub lines: Vec<usize>,
}

impl Point {
    /// Whether a quantifier binds it, so that it is no construction.
    pub(super) fn is_bound(&self) -> bool {
        self.definition.arguments().is_empty()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Segment {
    pub ends: [Var; 2],
    pub label: String,
    /// The line that first draws it.
    pub line: usize,
}

/// A line that a construction speaks of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mention {
    pub ends: [Var; 2],
    /// Whether it is written as `line A B`, and not implied as by `midpoint A B`.
    pub is_written: bool,
    pub by: Var,
}

/// Its variables are the statement's, and then one for each constructed point.
#[derive(Clone, Debug)]
pub struct Drawing {
    pub(super) given: usize,
    pub(super) points: Vec<Point>,
    pub(super) segments: Vec<Segment>,
    pub(super) mentions: Vec<Mention>,
    /// Each claim, with its line.
    pub(super) claims: Vec<(usize, Expr)>,
    /// The drawing's variable for each of the solution's.
    pub(super) names: Vec<Var>,
    /// By variable, its canonical form in the statement's variables.
    keys: Vec<Expr>,
    /// Whether it has too many points to hold.
    pub(super) overflows: bool,
    pub(super) figures: Vec<Figure>,
    traces: Vec<Trace>,
}

pub(super) fn var(expr: &Expr) -> Option<Var> {
    match expr.kind() {
        Kind::Var(var) => Some(*var),
        _ => None,
    }
}

/// The pairs of variables that a claim has as segments, or says are in line.
pub(super) fn spoken_of(claim: &Expr) -> Vec<[Var; 2]> {
    let mut pairs = claim.segments();
    claim.walk(&mut |part| {
        if let (Some(Word::Between | Word::Midpoint | Word::Collinear), [a, b, c]) =
            (part.word(), part.arguments())
        {
            pairs.extend([(a, b), (b, c)]);
        }
    });
    pairs.into_iter().filter_map(|(a, b)| Some([var(a)?, var(b)?])).collect()
}

struct Builder<'a> {
    solution: &'a Solution,
    drawing: Drawing,
    known: HashMap<Expr, Var>,
    line: usize,
}

impl Builder<'_> {
    /// The expression with a variable of the drawing for each point in it.
    fn flatten(&mut self, expr: &Expr) -> Expr {
        let Some(word) = expr.word() else {
            let Some(name) = var(expr) else { return expr.clone() };
            if self.drawing.names[name.index()] == UNMET {
                self.construct(name);
            }
            return Expr::var(self.drawing.names[name.index()]);
        };
        let arguments: Vec<Expr> = expr.arguments().iter().map(|part| self.flatten(part)).collect();
        let flat = Expr::apply(word, arguments);
        if word.sort() == Sort::Point { Expr::var(self.point(flat, expr)) } else { flat }
    }

    fn point(&mut self, definition: Expr, written: &Expr) -> Var {
        let Builder { solution, drawing, known, line } = self;
        let key = definition.canonical(&|leaf| {
            var(leaf).and_then(|var| drawing.keys.get(var.index())).unwrap_or(leaf).clone()
        });
        if let Some(&var) = known.get(&key) {
            drawing.points[var.index() - drawing.given].lines.push(*line);
            return var;
        }
        if drawing.points.len() == MOST_POINTS {
            drawing.overflows = true;
            return drawing.points[0].var;
        }
        let new = Var(drawing.keys.len() as u16);
        known.insert(key.clone(), new);
        drawing.keys.push(key);
        drawing.mention(&definition, new);
        let label = written.as_written(&solution.variables).to_string();
        let written = written.clone();
        drawing.points.push(Point { var: new, definition, written, label, lines: vec![*line] });
        new
    }

    fn construct(&mut self, name: Var) {
        let variable = &self.solution.variables[name.index()];
        let Some(definition) = &variable.definition else { return };
        let count = self.drawing.points.len();
        let Some(flat) = var(&self.flatten(definition)) else { return };
        self.drawing.names[name.index()] = flat;
        if let Some(point) = self.drawing.points[count..].last_mut().filter(|p| p.var == flat) {
            point.label = format!("construct {} := {}", variable.name, point.label);
            point.written = Expr::var(name);
        }
    }

    fn connect(&mut self, a: &Expr, b: &Expr) {
        let (Some(from), Some(to)) = (var(&self.flatten(a)), var(&self.flatten(b))) else { return };
        let ends = [from.min(to), from.max(to)];
        if from != to && self.drawing.segments.iter().all(|segment| segment.ends != ends) {
            let [a, b] = [a, b].map(|end| match end.word() {
                Some(_) => format!("({})", end.as_written(&self.solution.variables)),
                None => end.as_written(&self.solution.variables).to_string(),
            });
            let label = format!("connect {a} {b}");
            self.drawing.segments.push(Segment { ends, label, line: self.line });
        }
    }
}

impl Drawing {
    /// `figures` have the statement's variables alone.
    pub fn new(solution: &Solution, figures: &[Figure]) -> Drawing {
        let given = (0..solution.statement.variables.len()).map(|place| Var(place as u16));
        Drawing::moved(solution, figures, &given.collect::<Vec<_>>())
    }

    /// The drawing in which each variable of the statement is read as its entry in `images`.
    pub(super) fn moved(solution: &Solution, figures: &[Figure], images: &[Var]) -> Drawing {
        let mut names = images.to_vec();
        names.resize(solution.variables.len(), UNMET);
        let drawing = Drawing {
            given: images.len(),
            points: Vec::new(),
            segments: Vec::new(),
            mentions: Vec::new(),
            claims: Vec::new(),
            names,
            keys: (0..images.len()).map(|place| Expr::var(Var(place as u16))).collect(),
            overflows: false,
            figures: figures.to_vec(),
            traces: Vec::new(),
        };
        let mut builder = Builder { solution, drawing, known: HashMap::new(), line: 0 };
        for (place, line) in solution.lines.iter().enumerate() {
            builder.line = place;
            match &line.action {
                Action::Construct(name) => builder.construct(*name),
                Action::Connect(a, b) => builder.connect(a, b),
                Action::Have(claim, _) => {
                    let flat = builder.flatten(&claim.expr);
                    builder.drawing.claims.push((place, flat));
                }
                Action::Let(value) | Action::Block(Block::Use(value) | Block::Attained(value)) => {
                    builder.flatten(value);
                }
                // The moving point is no construction. A point that names its set stands in for it.
                Action::Block(Block::Bound(point, supposed)) => {
                    let names = &mut builder.drawing.names;
                    if let Some(anchor) = supposed.claim.expr.variables().get(1) {
                        names[point.index()] = names[anchor.index()];
                    }
                }
                _ => {}
            }
        }
        let mut drawing = builder.drawing;
        for figure in &mut drawing.figures {
            for point in &drawing.points {
                // A point that does not exist keeps its place, and equals nothing.
                drop(figure.construct(&point.definition));
            }
        }
        drawing.traces = (0..drawing.keys.len()).map(|i| Trace::new(&drawing.figures, i)).collect();
        drawing
    }

    fn mention(&mut self, definition: &Expr, by: Var) {
        definition.walk(&mut |part| {
            let (a, b) = match (part.word(), part.arguments()) {
                (Some(Word::Line | Word::MidpointOf | Word::Reflect | Word::Along), [a, b, ..]) => {
                    (a, b)
                }
                (Some(Word::Translate), [_, a, b]) => (a, b),
                _ => return,
            };
            if let (Some(a), Some(b)) = (var(a), var(b)) {
                let is_written = part.word() == Some(Word::Line);
                self.mentions.push(Mention { ends: [a, b], is_written, by });
            }
        });
    }

    /// Whether it constructs any point.
    pub fn has_points(&self) -> bool {
        self.points.iter().any(|point| !point.is_bound())
    }

    /// Whether another point is built from this one.
    pub(super) fn builds_on(&self, var: Var) -> bool {
        self.points.iter().any(|point| point.definition.variables().contains(&var))
    }

    pub(super) fn key(&self, var: Var) -> &Expr {
        &self.keys[var.index()]
    }

    pub(super) fn trace(&self, var: Var) -> &Trace {
        &self.traces[var.index()]
    }

    pub(super) fn line(&self, [a, b]: [Var; 2]) -> Line<'_> {
        Line(self.trace(a), self.trace(b))
    }

    /// The statement's points.
    pub(super) fn given_points(&self) -> impl Iterator<Item = Var> + Clone {
        (0..self.given).map(|place| Var(place as u16)).filter(|&var| self.trace(var).exists())
    }

    /// Whether one of the statement's points is at this place.
    pub(super) fn is_given(&self, trace: &Trace) -> bool {
        self.traces[..self.given].iter().any(|given| given.is_at(trace))
    }

    /// The lines that its constructions speak of.
    pub(super) fn mentioned(&self) -> impl Iterator<Item = Line<'_>> {
        self.mentions.iter().map(|mention| self.line(mention.ends))
    }

    /// The lines that it draws: by `connect`, or by writing `line` in a construction.
    pub(super) fn drawn(&self) -> impl Iterator<Item = [Var; 2]> {
        let written = self.mentions.iter().filter(|mention| mention.is_written);
        self.segments.iter().map(|segment| segment.ends).chain(written.map(|mention| mention.ends))
    }
}
