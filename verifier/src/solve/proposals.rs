//! New points that a model proposes. Nothing else in its replies is read.

use geoint_engine::check::Problem;
use geoint_engine::figure::Figure;
use geoint_engine::language::Section;
use geoint_engine::language::{Action, Line, Statement};
use geoint_engine::rules::Rules;
use geoint_engine::syntax::parse_proof;

use crate::chat::Request;
use crate::prompt;
use crate::record::Record;

/// The most points that are taken from one reply, and the most lines that are tried for them.
const MOST_POINTS: usize = 8;
const MOST_LINES: usize = 32;

/// A model that is asked for new points.
#[derive(Clone, Copy)]
pub struct Proposer<'a> {
    /// The model's name, which is recorded with each solution that uses its points.
    pub name: &'a str,
    /// The most times that it is asked about one problem.
    pub rounds: u32,
    /// Its reply, or why there is none.
    pub respond: &'a dyn Fn(&Request) -> Result<String, String>,
}

pub(super) fn request(record: &Record) -> Request {
    let words = [Section::Objects, Section::Points, Section::Constructions].map(Section::list);
    let instructions = include_str!("instructions.txt")
        .replace("{most}", &MOST_POINTS.to_string())
        .replace("{words}", &words.join("\n"));
    Request::new(instructions.trim_end().to_owned(), prompt::question(record))
}

/// The points of one reply.
pub(super) struct Proposal {
    /// Printed from what was parsed, so they have none of the reply's text but the names.
    pub lines: Vec<String>,
    /// The problem's statement, with the proposed points as further variables.
    pub statement: Statement,
    figures: Vec<Figure>,
    refusals: Vec<String>,
}

impl Proposal {
    pub(super) fn read(reply: &str, statement: &Statement, problem: &Problem) -> Proposal {
        let own = |figure: &Figure| figure.truncated(statement.variables.len());
        let mut proposal = Proposal {
            lines: Vec::new(),
            statement: statement.clone(),
            figures: problem.figures().iter().map(own).collect(),
            refusals: Vec::new(),
        };
        for line in construct_lines(reply).take(MOST_LINES) {
            if let Err(why) = proposal.add(line) {
                proposal.refusals.push(format!("`{line}` was left out: {why}."));
            }
        }
        proposal
    }

    fn add(&mut self, line: &str) -> Result<(), String> {
        if self.lines.len() == MOST_POINTS {
            return Err(format!("only {MOST_POINTS} points are taken"));
        }
        let known = &self.statement.variables;
        let solution = parse_proof(&self.statement, line);
        let (point, definition) =
            match (&solution.lines[..], solution.variables.get(known.len()..)) {
                ([Line { action: Action::Invalid(fault), .. }, ..], _) => {
                    Err(fault.message.clone())
                }
                ([Line { action: Action::Construct(_), .. }], Some([point])) => {
                    Ok(point.definition.as_ref().map(|definition| (point, definition)))
                }
                _ => Ok(None),
            }?
            .ok_or("it is not one construction")?;
        let mut figures = self.figures.clone();
        if figures.iter_mut().any(|figure| figure.construct(definition).is_err()) {
            return Err("the point does not exist in the figure".to_owned());
        }
        self.lines.push(format!("construct {} := {}", point.name, definition.display(known)));
        self.statement.variables.push(point.clone());
        self.figures = figures;
        Ok(())
    }

    /// The problem with the new points, if there are any.
    pub(super) fn problem(&self) -> Option<Problem> {
        let with_points = || Problem::with(Rules::library(), &self.statement, self.figures.clone());
        (!self.lines.is_empty()).then(with_points)?.ok()
    }

    /// What the model is told before it is asked again.
    pub(super) fn feedback(&self) -> String {
        let last = match self.lines.is_empty() {
            true => {
                "The reply has no usable point. Write lines like `construct M := midpoint A B`."
            }
            false => "Propose other points, and repeat any of these that you want to keep.",
        };
        self.refusals.iter().map(String::as_str).chain([last]).collect::<Vec<_>>().join("\n")
    }
}

/// The lines that begin with `construct`, after any thinking and without Markdown's marks.
fn construct_lines(reply: &str) -> impl Iterator<Item = &str> {
    let said = reply.rsplit("</think>").next().unwrap_or(reply);
    let is_mark = |c: char| c.is_whitespace() || c.is_ascii_digit() || "-*.)`".contains(c);
    let lines = said.lines().map(move |line| line.trim_start_matches(is_mark));
    let code = lines.filter_map(|line| line.split('`').next());
    code.filter(|line| line.starts_with("construct ")).map(str::trim_end)
}
