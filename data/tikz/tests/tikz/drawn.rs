//! Reads back what `geoint draw` writes for every example.

use std::fs;
use std::path::Path;

use geoint_drawing::{Options, Picture};
use geoint_engine::figure::Figure;
use geoint_engine::figure::vector::Vector;
use geoint_engine::language::{Action, Expr, Solution, Space, Var, Variable, Word};
use geoint_engine::syntax::{Item, parse_file, parse_proof};
use geoint_tikz::{Basis, Difference, Reading};

use crate::cases::{assert_none, pictures};

struct Drawn {
    solution: Solution,
    figure: Figure,
    /// The problem's picture and the solution's.
    sources: [String; 2],
}

fn examples() -> Vec<Drawn> {
    let list = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let folders = list(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples"));
    let mut paths: Vec<_> = folders.filter(|path| path.is_dir()).flat_map(|f| list(&f)).collect();
    paths.retain(|path| path.extension().is_some_and(|kind| kind == "lean"));
    paths.sort();
    let items = paths.iter().flat_map(|path| parse_file(&fs::read_to_string(path).unwrap()));
    let draw = |item| {
        let Item::Solution(solution) = item else { return None };
        // The points of an unknown line or vector are drawn without their names.
        solution.variables.iter().all(|variable| variable.label() == variable.name).then_some(())?;
        let figure = geoint_drawing::figure(&solution, None)?;
        let options = [Options::problem(), Options::default()];
        let sources = options.map(|options| Picture::of(&solution, &figure, &options).tikz());
        Some(Drawn { solution, figure, sources })
    };
    items.filter_map(draw).collect()
}

fn place(figure: &Figure, point: &Expr) -> Option<Vector> {
    figure.value(point).ok()?.point()
}

fn on_page(reading: &Reading, name: &str) -> Option<Vector> {
    let [x, y] = reading.point(name)?.on_page();
    Some(Vector::new(x, y, 0.0))
}

fn is_made_by(variable: &Variable, words: &[Word]) -> bool {
    variable.definition.as_ref().is_some_and(|made| made.has(|word| words.contains(&word)))
}

impl Drawn {
    /// The first points of the solution that exist in the figure.
    fn points(&self, count: usize) -> Vec<(&str, Vector)> {
        let variables = self.solution.variables[..count].iter().zip(0..);
        let points = variables
            .filter_map(|(v, i)| Some((v.name.as_str(), place(&self.figure, &Expr::var(Var(i)))?)));
        points.collect()
    }

    /// A moving point has no construction, and nor have those made from it.
    fn fixed(&self) -> impl Iterator<Item = &Variable> {
        self.solution.variables.iter().take_while(|variable| !is_made_by(variable, &[Word::Moving]))
    }

    /// Checks a picture's names, and that a plane figure has its shape.
    fn read(&self, source: &str, count: usize) -> Result<Reading, String> {
        let ([mut reading], points) = (pictures(source), self.points(count));
        let names: Vec<_> = self.solution.variables.iter().map(|v| v.name.as_str()).collect();
        reading.spell_like(&names);
        let mut places = Vec::new();
        for (name, at) in points {
            let page = on_page(&reading, name).ok_or(format!("{name} is missed"))?;
            let (start, end) = (
                format!("\\coordinate ({}", &name[..1]),
                format!("({:.3},{:.3});", page.x, page.y),
            );
            // A second name for a place is defined by the first.
            let ends = Vec::from_iter(
                (reading.points.iter().filter(|p| on_page(&reading, &p.name) == Some(page)))
                    .map(|point| format!("at ({});", point.name))
                    .chain([end]),
            );
            let is_there = |line: &str| ends.iter().any(|end| line.ends_with(end));
            if !source.lines().any(|line| line.contains(&start) && is_there(line)) {
                return Err(format!("{name} is not at {page:?}"));
            }
            places.push([page, at]);
        }
        let pairs =
            places.iter().flat_map(|a| places.iter().map(|b| [0, 1].map(|i| (a[i] - b[i]).norm())));
        let [page, real] = pairs.clone().max_by(|a, b| a[0].total_cmp(&b[0])).unwrap_or([1.0; 2]);
        let is_similar = pairs.clone().all(|[a, b]| (a * real - b * page).abs() <= 0.005 * real);
        // A picture with axes also names their origin.
        let is_named = reading.points.iter().all(|p| p.name == "O" || names.contains(&&*p.name));
        let is_plane = self.solution.statement.space == Space::Plane;
        if is_plane && !is_similar || !is_named || !reading.faults.is_empty() {
            return Err(format!("{:?} {:?}", reading.figure(), reading.faults));
        }
        Ok(reading)
    }

    /// Checks that each stroke between named coordinates, and each `connect`, is a segment.
    fn check_segments(&self, reading: &Reading, source: &str, lines: usize) -> Result<(), String> {
        let segments = reading.segments();
        let is_joined = |a: &str, b: &str| {
            let is_point = on_page(reading, a)
                .zip(on_page(reading, b))
                .is_none_or(|(a, b)| (a - b).norm() < 0.05);
            is_point || segments.contains(&[a, b]) || segments.contains(&[b, a])
        };
        let strokes = source.lines().filter(|line| line.trim().starts_with("\\draw"));
        let names = strokes.map(|line| line.split(['(', ')']).collect::<Vec<_>>());
        let mut pairs: Vec<_> =
            names.filter(|p| p.len() == 5 && p[2] == " -- ").map(|p| (p[1], p[3])).collect();
        for line in self.solution.lines.iter().take(lines) {
            let name = |end: &Expr| {
                (0..).zip(&self.solution.variables).find(|v| Expr::var(Var(v.0)) == *end)
            };
            if let Action::Connect(a, b) = &line.action {
                pairs.extend(
                    name(a).zip(name(b)).map(|(a, b)| (a.1.name.as_str(), b.1.name.as_str())),
                );
            }
        }
        pairs
            .iter()
            .find(|(a, b)| !is_joined(a, b))
            .map_or(Ok(()), |pair| Err(format!("{pair:?} is missed")))
    }

    /// Checks that each construction that is read gives the solution's own point.
    fn check_constructions(&self, difference: &Difference) -> Result<(), String> {
        let (statement, all) =
            (&self.solution.statement, self.points(self.solution.variables.len()));
        let found = parse_proof(statement, &difference.to_string());
        if found.lines.iter().any(|line| matches!(line.action, Action::Invalid(_))) {
            return Err(format!("invalid: {difference}"));
        }
        let mut figure = self.figure.truncated(statement.variables.len());
        for (point, variable) in
            difference.points.iter().zip(&found.variables[statement.variables.len()..])
        {
            let definition = variable.definition.as_ref().unwrap();
            let (at, wanted) = (place(&figure, definition), all.iter().find(|p| p.0 == point.name));
            drop(figure.construct(definition));
            let is_same = at
                .zip(wanted)
                .is_some_and(|(at, wanted)| (at - wanted.1).norm() < 1e-5 * figure.size());
            let is_fixed = self.fixed().any(|variable| variable.name == point.name);
            if !is_same && is_fixed && wanted.is_some() && point.basis != Basis::Line {
                return Err(format!("{} is not {}", point.name, point.definition));
            }
        }
        Ok(())
    }

    fn difference(&self) -> Result<Difference, String> {
        let Solution { statement, variables, .. } = &self.solution;
        let mut problem = self.read(&self.sources[0], statement.variables.len())?;
        let solution = self.read(&self.sources[1], variables.len())?;
        self.check_segments(&problem, &self.sources[0], 0)?;
        self.check_segments(&solution, &self.sources[1], usize::MAX)?;
        // The moving point of an extreme value is drawn, but no construction may start from it.
        problem
            .points
            .retain(|p| variables[statement.variables.len()..].iter().all(|v| v.name != p.name));
        let difference = Difference::between(&problem, &solution, Some(statement.space));
        self.check_constructions(&difference).map(|()| difference)
    }
}

#[test]
fn names_places_segments_and_constructions_come_back() {
    let (examples, mut surprises) = (examples(), Vec::new());
    // For the plane and for space: the same point, another point of its line, and none.
    let mut counts = [[0; 3]; 2];
    for drawn in &examples {
        let Solution { name, statement, .. } = &drawn.solution;
        match drawn.difference() {
            Err(surprise) => surprises.push(format!("{name}: {surprise}")),
            Ok(Difference { points, mut unexplained, faults, .. }) => {
                unexplained.retain(|name| drawn.fixed().any(|v| v.name == *name));
                // A flat picture of a solid has lost its right angles and its lengths.
                let lost = drawn.fixed().filter(|v| unexplained.contains(&v.name));
                // The reader passes over new circles, and a picture has no coordinates of its own.
                let mut lost =
                    lost.filter(|v| !is_made_by(v, &[Word::InterCircles, Word::PointAt]));
                let is_metric = |v: &Variable| {
                    is_made_by(v, &[Word::FootOnLine, Word::FootOnPlane, Word::Along])
                };
                if lost.next().is_some_and(|v| statement.space == Space::Plane || !is_metric(v)) {
                    surprises.push(format!("{name}: {unexplained:?} are not explained"));
                }
                let counts = &mut counts[usize::from(statement.space == Space::Solid)];
                points
                    .iter()
                    .for_each(|point| counts[usize::from(point.basis == Basis::Line)] += 1);
                counts[2] += unexplained.len();
                faults.iter().for_each(|fault| println!("{name}: {fault}"));
            }
        }
    }
    println!("{} examples; constructions in the plane and in space: {counts:?}", examples.len());
    assert_none(surprises);
    assert!(
        examples.len() > 100 && counts.iter().all(|[same, _, none]| *same > 3 * none),
        "{counts:?}"
    );
}
