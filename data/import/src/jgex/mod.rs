//! Problems in AlphaGeometry's construction language and in Newclid's dialect of it, many to a file.
//!
//! A problem is meant in a generic figure, with directed angles. Its statement has the facts of its
//! constructions and no more, so the goal may be false in another configuration than the one meant.
//! The record's figure is one in which it holds.

mod constructions;
mod dice;
mod equation;
mod fact;
mod locus;
mod measure;
mod parse;
mod predicate;
mod search;
mod sketch;
mod wording;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use geoint_engine::figure::vector::centroid_and_radius;
use geoint_engine::language::Expr;
use geoint_engine::syntax::parse_problem;
use serde_json::{Value, json};

use crate::files::{self, Error};
use crate::record::{Record, without_blanks};
use constructions::TABLES;
use parse::{Fault, Problem};
use search::{Findings, search};
use sketch::Sketch;
use wording::Wording;

/// Who made a set, and its licence.
type Credit = [&'static str; 2];
const ALPHAGEOMETRY: Credit =
    ["JGEX-AG-231 and IMO-AG-30, by Trinh et al. 2024 (AlphaGeometry)", "Apache-2.0 and CC BY 4.0"];
const NEWCLID: Credit = [
    "Newclid's problems, by the Newclid authors, some after Trinh et al. 2024 (AlphaGeometry)",
    "Apache-2.0, and CC BY 4.0 for AlphaGeometry's",
];
const LAYOUT: &str = "a problem is a line with its name, then a line of clauses such as \
                      `a b = segment a b; m = midpoint m a b ? cong m a m b`";

/// A problem as it stands in its file.
#[derive(Debug)]
pub struct Entry {
    path: PathBuf,
    /// The number of the line of clauses.
    line: usize,
    id: String,
    name: String,
    clauses: String,
    credit: Credit,
}

/// The files of problems at `path`, which is one such file or a folder.
pub fn find(path: &Path) -> Result<Vec<PathBuf>, Error> {
    if path.exists() && !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    // The sets come with text files of definitions and rules, in which no line has a goal.
    let has_goal = |bytes: Vec<u8>| {
        bytes.split(|&byte| byte == b'\n').any(|line| line.contains(&b'=') && line.contains(&b'?'))
    };
    let holds_problems = |file: &&PathBuf| {
        file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"))
            && file.is_file()
            && fs::read(file).map_or(true, has_goal)
    };
    files::search(path, LAYOUT, &|_, entries| {
        entries.iter().filter(holds_problems).cloned().collect()
    })
}

/// The problems of these files in order, each with an id of its own, and the faults among them.
pub fn read(paths: &[PathBuf]) -> Vec<Result<Entry, Error>> {
    let in_file = |path: &PathBuf| match files::text(path) {
        Ok(text) => entries(path, &text),
        Err(error) => vec![Err(error)],
    };
    let mut entries: Vec<_> = paths.iter().flat_map(in_file).collect();
    let mut taken = HashSet::new();
    for entry in entries.iter_mut().flatten() {
        if !taken.insert(entry.id.clone()) {
            let mut numbered = (2..).map(|n| format!("{}-{n}", entry.id));
            entry.id = numbered.find(|id| taken.insert(id.clone())).unwrap_or_default();
        }
    }
    entries
}

/// Whether a line has clauses, and is not a name.
fn has_clauses(line: &str) -> bool {
    line.contains('=') || line.contains(" : ") && line.contains(" ? ")
}

fn entries(path: &Path, text: &str) -> Vec<Result<Entry, Error>> {
    let text = text.replace("\r\n", "\n");
    let lines = (1..).zip(text.split(['\n', '\r']).map(str::trim));
    let lines: Vec<_> = lines.filter(|(_, line)| !line.is_empty()).collect();
    let is_problem = |line: &str| has_clauses(line) && !line.starts_with('#');
    let problems = || lines.iter().map(|&(_, line)| line).filter(|line| is_problem(line));
    if problems().next().is_none() {
        return vec![Err(Error::new(path, format!("it holds no problem\nhelp: {LAYOUT}")))];
    }
    let is_newclids = problems().any(|line| Problem::parse(line).is_ok_and(|p| p.is_newclids));
    let credit = if is_newclids { NEWCLID } else { ALPHAGEOMETRY };
    let fault = |line, why| Err(Error::new(path, format!("line {line}: {why}\nhelp: {LAYOUT}")));
    let unused = |(line, _)| fault(line, "the name has no clauses after it");
    // A comment names a problem that has no other name, as `#12` does.
    let (mut entries, mut name, mut comment) = (Vec::new(), None, None);
    for (line, text) in lines {
        if text.starts_with('#') {
            comment = Some(text).filter(|text| !has_clauses(text));
        } else if !has_clauses(text) {
            entries.extend(name.replace((line, text)).map(unused));
        } else if let Some(name) = name.take().map(|(_, name)| name).or(comment.take()) {
            let (path, name, clauses) = (path.to_owned(), name.to_owned(), text.to_owned());
            entries.push(Ok(Entry { path, line, id: id(&name), name, clauses, credit }));
        } else {
            entries.push(fault(line, "the clauses have no name before them"));
        }
    }
    entries.extend(name.map(unused));
    entries
}

/// JGEX names a problem by the path of its file, of which the id keeps the stem.
fn id(name: &str) -> String {
    let file = name.rsplit('/').next().unwrap_or(name);
    let stem = file.strip_suffix(".gex").unwrap_or(file);
    format!("jgex-{}", stem.replace(|c: char| !c.is_alphanumeric() && c != '-', "_"))
}

impl Entry {
    /// The problem's record. One that cannot be translated has no statement, and says why.
    pub fn import(&self) -> Result<Record, Error> {
        let problem = Problem::parse(&self.clauses);
        let is_answer = problem.as_ref().is_ok_and(|problem| !problem.asked.is_empty());
        let kind = if is_answer { "answer" } else { "proof" };
        let mut fields = vec![("version", json!(1)), ("id", json!(self.id)), ("kind", json!(kind))];
        match problem {
            Ok(problem) => {
                fields.extend(state(&problem));
                fields.push(("suggested", json!(suggestions(problem))));
            }
            Err(Fault::Unstated(why)) => {
                fields.extend([("text", json!(self.clauses)), ("reason", json!(why))]);
            }
            Err(Fault::Malformed(why)) => {
                return Err(Error::new(&self.path, format!("line {}: {why}", self.line)));
            }
        }
        let credit = json!({
            "set": self.credit[0],
            "licence": self.credit[1],
            "source": self.name,
            "clauses": self.clauses,
        });
        Ok(without_blanks(fields.into_iter().chain([("credit", credit)])))
    }
}

fn state(problem: &Problem) -> [(&'static str, Value); 8] {
    let Findings { values, example, counterexample, stuck_at } = search(problem);
    let drawn = example.as_ref().or(counterexample.as_ref());
    let wording = Wording::new(problem, drawn.map_or(&[], |sketch| &sketch.beside));
    let has_answer = values.len() == problem.asked.len();
    let statement = drawn.filter(|_| has_answer).map(|_| wording.statement());
    let answers = vec![Expr::numeral(0u8); values.len()];
    let refusal = statement.as_ref().and_then(|text| parse_problem(text, &answers).err());
    let statement = statement.filter(|_| refusal.is_none());
    let answer = match (&problem.asked[..], &values[..]) {
        ([measure], &[value]) => measure.answer(value),
        _ => None,
    };
    let reason = match (&example, &counterexample) {
        _ if refusal.is_some() => refusal.map(|fault| fault.message),
        (Some(_), _) => None,
        (None, Some(_)) if !has_answer => Some("what is asked has no single value".to_owned()),
        (None, Some(_)) => Some("the goal is false in every figure tried".to_owned()),
        (None, None) => Some(format!(
            "no figure with distinct points was found, at or after `{}`",
            problem.clauses[stuck_at].source
        )),
    };
    let caveat = (example.is_some() && counterexample.is_some())
        .then_some("the goal is false in some figures that satisfy the hypotheses");
    let figure = |sketch: &Option<Sketch>| {
        json!(sketch.as_ref().map(|s| places(problem, s, &wording.names)))
    };
    [
        ("category", json!(category(problem))),
        ("text", json!(wording.text())),
        ("statement", json!(statement)),
        ("answer", json!(answer)),
        ("reason", json!(reason)),
        ("figure", figure(&example)),
        ("caveat", json!(caveat)),
        ("counterexample", figure(&counterexample)),
    ]
}

/// The suggested clauses in English, or as they stand if one of them is not read.
fn suggestions(mut problem: Problem) -> Option<String> {
    let (given, sources) = (problem.clauses.len(), std::mem::take(&mut problem.suggested));
    let text = match sources.iter().try_for_each(|source| problem.add(source)) {
        Ok(()) => Wording::new(&problem, &[]).sentences(&problem.clauses[given..]),
        Err(_) => sources.join("; "),
    };
    Some(text).filter(|text| !text.is_empty())
}

fn category(problem: &Problem) -> Option<&'static str> {
    let used = || problem.clauses.iter().flat_map(|clause| &clause.constructions);
    let is_used = |name| used().any(|applied| applied.construction.name == name);
    let table = TABLES.iter().find(|(_, table)| table.iter().any(|entry| is_used(entry.name)));
    table.map(|&(category, _)| category)
}

/// The coordinates by name, about the origin. Unless a length is given, they are at a mean square
/// distance of 1 from it.
fn places(problem: &Problem, sketch: &Sketch, names: &[String]) -> Record {
    let (centre, radius) = centroid_and_radius(&sketch.points);
    let scale = if problem.size.is_some() { 1.0 } else { radius.recip() };
    let points = sketch.points.iter().map(|&point| (point - centre) * scale);
    names.iter().cloned().zip(points.map(|at| json!([at.x, at.y]))).collect()
}
