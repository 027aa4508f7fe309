//! FormalGeo7k: a JSON file for each problem, in its condition declaration language (CDL).
//!
//! It has no coordinates, but everything in it is oriented. Faces, polygons, arcs and the points of
//! a circle run counterclockwise, and the angle ABC is the one inside a polygon … A, B, C ….

mod facts;
mod measures;

use std::path::{Path, PathBuf};

use crate::Reading;
use crate::draft::{Draft, Trust};
use crate::files::{self, Error, Object};
use crate::point::{Point, all_differ, around, exactly};
use crate::record::{Published, Record};
use crate::settle::settle;
use crate::term::Term;

const CREDIT: &str = "FormalGeo7k, by the FormalGeo team (Zhang et al. 2023)";

pub(crate) fn find(path: &Path) -> Result<Vec<PathBuf>, Error> {
    if path.is_file() {
        return Ok(vec![path.to_owned()]);
    }
    let expected = "FormalGeo7k has a file for each problem, such as problems/1.json";
    files::search(path, expected, &|folder, entries| {
        // The set's `expanded` folder repeats the problems' numbers, for other goals.
        if folder != path && folder.ends_with("expanded") {
            return Vec::new();
        }
        let is_problem = |file: &&PathBuf| {
            file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
                && (folder.ends_with("problems") || files::stem(file).parse::<u64>().is_ok())
        };
        entries.iter().filter(is_problem).cloned().collect()
    })
}

pub(crate) fn import(path: &Path) -> Result<Record, Error> {
    let file = Object::read(path)?;
    let text = file.text("problem_text_en")?.or(file.text("problem_text_cn")?);
    let construction = file.texts("construction_cdl")?;
    let mut givens = file.texts("text_cdl")?;
    for form in file.texts("image_cdl")? {
        if !givens.contains(&form) {
            givens.push(form);
        }
    }
    let goal = file.text("goal_cdl")?;
    let settled = settle(&|draft| read(draft, &construction, &givens, goal.as_deref()));
    if text.is_none() && settled.statement.is_err() {
        return Err(file.error("it has no `problem_text_en`, so it is not a FormalGeo problem"));
    }
    let is_proof =
        goal.is_some_and(|goal| goal.starts_with("Relation") || goal.starts_with("Equal"));
    let image = file.text("problem_img")?.and_then(|name| {
        let folder = std::path::absolute(path).ok()?.parent()?.to_owned();
        let name = Path::new(&name).file_name()?;
        let beside = folder.parent().map(|set| set.join("diagrams"));
        beside.into_iter().chain([folder]).find_map(|folder| files::located(&folder.join(name)))
    });
    let number = file.serial("problem_id")?.unwrap_or_else(|| files::stem(path));
    let published = Published {
        id: format!("formalgeo-{number}"),
        text,
        is_proof,
        image,
        answer: file.text("problem_answer")?.filter(|_| !is_proof),
        credit: vec![
            ("set", Some(CREDIT.to_owned())),
            ("licence", Some("MIT".to_owned())),
            ("source", file.text("source")?),
            ("annotation", file.text("annotation")?),
        ],
        ..Published::default()
    };
    Ok(published.record(settled))
}

fn read(draft: &mut Draft, construction: &[String], givens: &[String], goal: Option<&str>) {
    let terms = construction.iter().chain(givens).filter_map(|form| Term::parse(form).ok());
    let reader = Reader::new(&terms.collect::<Vec<_>>());
    // Circles and faces are read with the lines known.
    let (lines, others): (Vec<_>, Vec<_>) =
        construction.iter().partition(|form| form.starts_with("Collinear"));
    for form in lines.into_iter().chain(others).chain(givens) {
        draft.fact(form, |draft, term| reader.fact(draft, term));
    }
    match goal.map(Term::parse) {
        None => {}
        Some(Err(why)) => draft.ask(Err(why)),
        Some(Ok(goal)) => match goal.parts() {
            ("Value", [asked, ..]) => {
                let asked = reader.quantity(draft, asked);
                draft.ask(asked);
            }
            ("Relation", [claim]) => draft.ask_for_proof(|draft| reader.fact(draft, claim)),
            _ => draft.ask_for_proof(|draft| reader.fact(draft, &goal)),
        },
    }
}

/// What is needed from all of a problem to read any of its forms.
#[derive(Default)]
struct Reader {
    /// The name of each circle with its centre. Any other circle is named after its centre.
    centres: Vec<(Point, Point)>,
    /// The angles whose measures are given as numbers.
    given_angles: Vec<([Point; 3], f64)>,
    /// The corners of the faces.
    corners: Vec<[Point; 3]>,
}

impl Reader {
    fn new(forms: &[Term]) -> Reader {
        let mut reader = Reader::default();
        for form in forms {
            match form.parts() {
                ("Shape", sides) => {
                    let sides: Vec<_> = sides.iter().filter_map(|side| run(side).ok()).collect();
                    reader.corners.extend(corners(&sides));
                }
                ("IsCentreOfCircle", [centre, circle]) => {
                    reader.centres.extend(point(circle).ok().zip(point(centre).ok()));
                }
                ("Equal", [measure, value]) => {
                    if let ("MeasureOfAngle", [angle]) = measure.parts() {
                        reader.given_angles.extend(points(angle).ok().zip(value.value()));
                    }
                }
                _ => {}
            }
        }
        // A circle that is named after its centre has no other, so that form is the wrong way round.
        let pairs = reader.centres.clone();
        for (circle, centre) in &mut reader.centres {
            if pairs.contains(&(*circle, *circle)) {
                std::mem::swap(circle, centre);
            }
        }
        reader
    }

    fn centre_of(&self, circle: Point) -> Point {
        self.centres.iter().find(|(name, _)| *name == circle).map_or(circle, |pair| pair.1)
    }
}

/// Where a face passes from one straight side to the next.
fn corners(sides: &[Vec<Point>]) -> Vec<[Point; 3]> {
    let corner = |(side, next): (&Vec<Point>, &Vec<Point>)| match (&side[..], &next[..]) {
        (&[a, b], &[from, c]) if b == from && a != c => Some([a, b, c]),
        _ => None,
    };
    sides.iter().zip(sides.iter().cycle().skip(1)).filter_map(corner).collect()
}

fn run(term: &Term) -> Reading<Vec<Point>> {
    Point::run(term.head())
}

fn points<const N: usize>(term: &Term) -> Reading<[Point; N]> {
    exactly(&run(term)?)
}

fn point(term: &Term) -> Reading<Point> {
    Point::named(term.head())
}

/// A triangle or a quadrilateral, whose orientation is noted.
fn polygon(draft: &mut Draft, term: &Term) -> Reading<Vec<Point>> {
    let polygon = run(term)?;
    if !(3..=4).contains(&polygon.len()) || !all_differ(&polygon) {
        return Err(format!("`{}` is not a triangle or a quadrilateral", term.head()));
    }
    let trust = if polygon.len() == 3 { Trust::Likely } else { Trust::Guessed };
    around(&polygon).for_each(|corner| draft.layout.turn(corner, trust));
    draft.polygon(&polygon);
    Ok(polygon)
}

/// The polygon that `Mirror…` words name second, with its vertices in corresponding order.
fn counterpart(draft: &mut Draft, word: &str, term: &Term) -> Reading<Vec<Point>> {
    let mut polygon = polygon(draft, term)?;
    if word.contains("Mirror") {
        polygon[1..].reverse();
    }
    Ok(polygon)
}
