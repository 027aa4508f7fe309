//! Follows a path from one operation to the next.

use geoint_engine::figure::plane::distance;
use geoint_engine::figure::vector::Vector;

use super::clipping::Clip;
use super::nodes::Written;
use crate::canvas::{Piece, Stroke};
use crate::error::{Result, quoted, unread};
use crate::geometry::{ZERO, bearing, turned};
use crate::place::Place;
use crate::reader::Reader;
use crate::tex::scan::Scanner;

/// How the next coordinate is joined to the path.
#[derive(Default)]
pub(crate) enum Join {
    #[default]
    Move,
    Line,
    /// `-|` or `|-`.
    Corner {
        is_across_first: bool,
    },
    Rectangle,
    /// `to`, with its options.
    To(String),
    /// `edge`, which is drawn apart from the path and leaves it where it is.
    Edge(String),
    /// The first control point, and the second, which is relative to the end if marked so.
    Controls(Vector, Vector, bool),
    /// `parabola`, `sin` or `cos`, by the shares of its width and height at its control points.
    Bend([[f64; 2]; 2]),
}

#[derive(Default)]
pub(crate) struct Path {
    pub current: Place,
    /// What a relative coordinate starts from.
    pub base: Vector,
    /// Where `cycle` goes.
    pub start: Place,
    pub join: Join,
    /// The nodes between an operation and its coordinate.
    pub waiting: Vec<Written>,
    pub pieces: Vec<Piece>,
    /// Where the pieces of the latest operation begin.
    pub latest: usize,
    pub circles: Vec<(Place, f64)>,
    pub dots: Vec<Place>,
    /// The ends of curves, and the listed points of plots.
    pub ends: Vec<Place>,
}

const RISE: [[f64; 2]; 2] = [[0.326, 0.512], [0.638, 1.0]];
const FALL: [[f64; 2]; 2] = [[0.362, 0.0], [0.674, 0.488]];
const PARABOLA: [[f64; 2]; 2] = [[1.0 / 3.0, 0.0], [2.0 / 3.0, 1.0 / 3.0]];

impl Path {
    /// Joins each corner to the next.
    pub(crate) fn lines(&mut self, corners: &[Place]) {
        let sides = corners.windows(2).map(|ends| [ends[0].clone(), ends[1].clone()]);
        self.pieces.extend(sides.map(Piece::Straight));
    }

    /// Takes a straight start and a straight end further by these lengths on the page.
    fn lengthen(&mut self, [before, beyond]: [f64; 2]) {
        let further = |end: &mut Place, from: &Place, length: f64| {
            if length > 0.0 && distance(from.at, end.at) > 0.0 {
                *end = (end.at + (end.at - from.at).unit() * length).into();
            }
        };
        if let Some(Piece::Straight([start, next])) = self.pieces.first_mut() {
            further(start, next, before);
        }
        if let Some(Piece::Straight([previous, end])) = self.pieces.last_mut() {
            further(end, previous, beyond);
        }
    }

    pub(crate) fn arrive(&mut self, place: Place) {
        (self.base, self.current) = (place.at, place);
    }
}

/// Where the next command begins, in a path that lacks its `;`.
fn next_command(text: &str) -> Option<usize> {
    let starts = ["\\draw", "\\fill", "\\path", "\\node", "\\coordinate", "\\end{", "\\begin{"];
    let mut scanner = Scanner::new(text);
    loop {
        scanner.take_while(|c| c != '\\' && c != '{');
        if starts.iter().any(|start| scanner.rest.starts_with(start)) {
            return Some(text.len() - scanner.rest.len());
        }
        scanner.argument().ok()?;
    }
}

impl Reader<'_> {
    /// Runs a path up to its `;`, after the operations that its command is short for.
    pub(crate) fn path_command(&mut self, start: &str, scanner: &mut Scanner) -> Result {
        let mut ahead = *scanner;
        let ended = ahead.until(";");
        let text = ended.unwrap_or(scanner.rest);
        self.budget.spend(text.len() / 4)?;
        let early = next_command(text);
        let text = scanner.take(early.unwrap_or(text.len()));
        if !scanner.eat(";") {
            self.report(&unread!("the path has no `;`"));
        }
        self.keeping_clip(|reader| {
            (reader.style.is_drawn, reader.style.is_filled) = (false, false);
            reader.set_options("every path")?;
            let mut path = Path::default();
            path.arrive(reader.on_page(ZERO).into());
            let mut scanner = Scanner::new(text);
            let result = match start {
                "node" | "coordinate" | "pic" => reader.operation(&mut path, start, &mut scanner),
                _ => reader.operations(&mut path, start),
            };
            let result = result.and_then(|()| reader.operations(&mut path, scanner.rest));
            reader.put(path);
            result
        })
    }

    /// Puts a finished path on the canvas, as the present options say.
    pub(crate) fn put(&mut self, mut path: Path) {
        if self.style.get("clip").is_some() {
            self.style.own_clip = Clip::of(&path);
        }
        let overshoot = |key| {
            let length = self.style.get(key).and_then(|length| self.length(&length).ok());
            -length.unwrap_or(0.0).min(0.0)
        };
        let overshoots = ["shorten <", "shorten >"].map(overshoot);
        let (style, canvas) = (&self.style, self.canvas.get_or_insert_default());
        if let Some(name) = style.get("name path") {
            canvas.paths.insert(name.to_string(), path.pieces.clone());
        }
        let is_unseen = style.is_transparent || style.is_white && !canvas.has_fill;
        let is_drawn = style.is_drawn && !is_unseen;
        if style.get("decorate").is_some() || !is_drawn && !style.is_filled {
            return;
        }
        canvas.has_fill |= style.is_filled && !path.pieces.is_empty();
        canvas.dots.extend(path.dots.clone());
        canvas.vertices.extend(path.dots.drain(..).chain(path.ends.drain(..)));
        canvas.circles.append(&mut path.circles);
        for piece in &path.pieces {
            if let Piece::Straight(ends) = piece {
                canvas.vertices.extend(ends.clone());
            }
        }
        if is_drawn {
            path.lengthen(overshoots);
            let (is_dashed, has_arrow) = (style.is_dashed, style.has_arrow);
            canvas.strokes.extend(path.pieces.into_iter().map(|piece| Stroke {
                piece,
                is_dashed,
                has_arrow,
            }));
        }
    }

    fn operations(&mut self, path: &mut Path, text: &str) -> Result {
        let mut scanner = Scanner::new(text);
        while let Some(next) = scanner.peek() {
            self.locate(scanner.rest);
            self.budget.spend(20)?;
            match next {
                '(' | '+' => self.target(path, &mut scanner)?,
                '[' => self.set_options(scanner.options()?)?,
                '{' => {
                    let inside = scanner.required('{')?;
                    self.part(path, |reader, path| reader.operations(path, inside))?;
                }
                '\\' => match scanner.command().unwrap_or_default() {
                    "foreach" => self.operation(path, "foreach", &mut scanner)?,
                    name => {
                        let body = self.call(name, &mut scanner)?;
                        let body =
                            body.ok_or_else(|| unread!("`\\{name}` is not read in a path"))?;
                        self.nested(|reader| reader.operations(path, &body))?;
                    }
                },
                _ => {
                    let sign = ["--", "-|", "|-", ".."].into_iter().find(|sign| scanner.eat(sign));
                    let word = sign.unwrap_or_else(|| scanner.word());
                    self.operation(path, word, &mut scanner)?;
                }
            }
        }
        Ok(())
    }

    /// Follows a part of a path whose options end with it.
    fn part(
        &mut self,
        path: &mut Path,
        work: impl FnOnce(&mut Self, &mut Path) -> Result,
    ) -> Result {
        self.grouped(|reader| work(reader, path))
    }

    fn operation(&mut self, path: &mut Path, word: &str, scanner: &mut Scanner) -> Result {
        match word {
            "--" => path.join = Join::Line,
            "-|" | "|-" => path.join = Join::Corner { is_across_first: word == "-|" },
            "rectangle" => path.join = Join::Rectangle,
            "to" => path.join = Join::To(scanner.options()?.to_owned()),
            "edge" => path.join = Join::Edge(scanner.options()?.to_owned()),
            "sin" => path.join = Join::Bend(RISE),
            "cos" => path.join = Join::Bend(FALL),
            "parabola" => self.parabola(path, scanner)?,
            "grid" => path.join = scanner.options().map(|_| Join::Move)?,
            ".." => self.controls(path, scanner)?,
            "cycle" => self.join(path, path.start.clone())?,
            "circle" | "ellipse" => self.part(path, |reader, path| reader.circle(path, scanner))?,
            "arc" => self.part(path, |reader, path| reader.arc(path, scanner))?,
            "plot" => self.part(path, |reader, path| reader.plot(path, scanner))?,
            "node" | "coordinate" | "pic" => self.node_on_path(path, word, scanner)?,
            "let" => self.bind(scanner)?,
            "foreach" => {
                self.foreach(scanner, &mut |reader, body| reader.operations(path, body))?
            }
            _ => {
                let rest = format!("{word}{}", scanner.rest);
                return Err(unread!("the path is not read from {}", quoted(&rest)));
            }
        }
        Ok(())
    }

    fn parabola(&mut self, path: &mut Path, scanner: &mut Scanner) -> Result {
        let flipped = PARABOLA.map(|point| point.map(|share| 1.0 - share));
        let (to_vertex, options) = (Join::Bend([flipped[1], flipped[0]]), scanner.options()?);
        if scanner.eat("bend") {
            path.join = to_vertex;
            self.target(path, scanner)?;
            path.join = Join::Bend(PARABOLA);
        } else {
            path.join =
                if options.contains("bend at end") { to_vertex } else { Join::Bend(PARABOLA) };
        }
        Ok(())
    }

    /// Reads a coordinate, as a place or, after `+` or `++`, as a step. Gives the number of signs.
    fn step_or_place(&mut self, scanner: &mut Scanner) -> Result<(usize, Place)> {
        let signs = usize::from(scanner.eat("+")) + usize::from(scanner.eat("+"));
        let place = self.point(scanner)?;
        Ok((signs, if signs == 0 { place } else { (place.at - self.on_page(ZERO)).into() }))
    }

    fn controls(&mut self, path: &mut Path, scanner: &mut Scanner) -> Result {
        scanner.expect("controls")?;
        let (signs, first) = self.step_or_place(scanner)?;
        let first = if signs > 0 { first.at + path.base } else { first.at };
        let (signs, second) =
            if scanner.eat("and") { self.step_or_place(scanner)? } else { (0, first.into()) };
        path.join = Join::Controls(first, second.at, signs > 0);
        scanner.expect("..")
    }

    fn target(&mut self, path: &mut Path, scanner: &mut Scanner) -> Result {
        let mut ahead = *scanner;
        let is_turn = ahead.eat("(") && ahead.eat("[turn]");
        let (signs, mut place) = self.step_or_place(scanner)?;
        let base = path.base;
        if is_turn {
            let before = path.pieces.last().map_or(Vec::new(), Piece::points);
            let [.., a, b] = before[..] else { return Err(unread!("`turn` follows no line")) };
            place = (b + turned(place.at - self.on_page(ZERO), bearing(b - a))).into();
        } else if signs > 0 {
            place = (base + place.at).into();
        }
        self.join(path, place)?;
        if signs == 1 {
            path.base = base;
        }
        Ok(())
    }

    /// Takes the path to a place, by the operation that is waiting.
    pub(crate) fn join(&mut self, path: &mut Path, to: Place) -> Result {
        let from = path.current.clone();
        let (a, b) = (self.local(&from), self.local(&to));
        let at = |x: f64, y: f64| Place::from(self.on_page(Vector { x, y, z: a.z }));
        let (across, up) = (at(b.x, a.y), at(a.x, b.y));
        let join = std::mem::take(&mut path.join);
        if !matches!(join, Join::Move) {
            path.latest = path.pieces.len();
        }
        match join {
            Join::Move => path.start = to.clone(),
            Join::Line if distance(a, b) == 0.0 => {}
            Join::Line => path.lines(&[from, to.clone()]),
            Join::Corner { is_across_first } => {
                path.lines(&[from, if is_across_first { across } else { up }, to.clone()]);
            }
            Join::Rectangle => {
                path.lines(&[from.clone(), up, to.clone(), across, from.clone()]);
                (path.latest, path.start) = (path.pieces.len(), from);
            }
            Join::To(options) => self.part(path, |reader, path| reader.to(path, &options, &to))?,
            Join::Edge(options) => {
                let waiting = std::mem::take(&mut path.waiting);
                let mut edge = Path { current: from, waiting, ..Path::default() };
                return self.grouped(|reader| {
                    reader.to(&mut edge, &format!("draw,{options}"), &to)?;
                    reader.place_waiting(&mut edge)?;
                    reader.put(edge);
                    Ok(())
                });
            }
            Join::Controls(first, second, is_relative) => {
                path.bezier([
                    from.at,
                    first,
                    if is_relative { to.at + second } else { second },
                    to.at,
                ]);
            }
            Join::Bend(shares) => {
                let [p, q] = shares.map(|[x, y]| at(a.x + (b.x - a.x) * x, a.y + (b.y - a.y) * y));
                path.bezier([from.at, p.at, q.at, to.at]);
            }
        }
        path.arrive(to);
        self.place_waiting(path)
    }
}
