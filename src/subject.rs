//! The one solution that a command is about: a theorem of a file, or a record of a problems file.

use std::io::Write;
use std::path::{Path, PathBuf};

use annotate_snippets::Level;
use geoint_engine::check::{Finding, Options, Problem, Verdict};
use geoint_engine::diagnostic::Diagnostic;
use geoint_engine::language::Solution;
use geoint_engine::syntax::{Item, lexer, parse_file};
use geoint_support::output;
use geoint_verifier::record::Record;
use geoint_verifier::reward::worked::Worked;

use crate::diagnostics::{self, printable};
use crate::input::Source;
use crate::problems;
use crate::status::{Failure, Status};

/// The most names in a message.
const LISTED: usize = 12;

#[derive(clap::Args)]
pub struct Choice {
    /// A file of theorems, a problems file with --id, or - for standard input
    pub file: PathBuf,
    /// The theorem, where the file has several
    #[arg(long, value_name = "NAME")]
    theorem: Option<String>,
    /// The problem, where the file is JSON Lines
    #[arg(long, conflicts_with = "theorem")]
    id: Option<String>,
    /// Where to write [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    pub out: Option<PathBuf>,
}

pub struct Subject {
    pub solution: Solution,
    /// What its proof lines were read from, and what its statement was.
    pub proof: Source,
    pub statement: Source,
    /// The problem in words: a record's text and choices, or a theorem's doc comment. It may be empty.
    pub words: String,
    pub rough: Option<Vec<Option<[f64; 3]>>>,
    pub segments: Vec<[String; 2]>,
    /// Whether its goal is known. That of a record with no answer is not.
    pub has_goal: bool,
}

/// Shows a fault of the input.
pub fn fault(source: &Source, verdict: Verdict, diagnostic: &Diagnostic) -> Status {
    diagnostics::diagnostic(source, Level::ERROR, &verdict.to_string(), diagnostic);
    Status::Faults
}

fn several<'a>(file: &Path, names: impl Iterator<Item = &'a str>, flag: &str) -> Failure {
    let mut names: Vec<_> = names.take(LISTED + 1).collect();
    names.iter_mut().skip(LISTED).for_each(|name| *name = "…");
    let names = printable(&names.join(", "));
    Failure::usage(format!("{} has {names}\nhelp: choose one with `{flag}`", file.display()))
}

impl Choice {
    /// `None` where the statement has a fault, which has been shown.
    pub fn read(&self) -> Result<Option<Subject>, Failure> {
        if let Some(out) = &self.out {
            output::refuse_inputs(out, &[&self.file])?;
        }
        let kind = self.file.extension().unwrap_or_default();
        if self.id.is_none()
            && !["jsonl", "json", "ndjson"].iter().any(|json| kind.eq_ignore_ascii_case(json))
        {
            return self.theorem();
        }
        let problems = problems::read(&self.file)?;
        let record = match (&self.id, problems.records()) {
            (Some(id), _) => problems.get(id).map_err(|why| {
                Failure::usage(printable(&format!("{}: {why}", self.file.display())))
            })?,
            (None, [only]) => only,
            (None, all) => {
                return Err(several(
                    &self.file,
                    all.iter().map(|record| record.id.as_str()),
                    "--id",
                ));
            }
        };
        self.record(record)
    }

    fn theorem(&self) -> Result<Option<Subject>, Failure> {
        let source = Source::read(&self.file)?;
        let items = parse_file(&source.text);
        let theorems: Vec<&Item> = items.iter().filter(|item| !name(item).is_empty()).collect();
        let chosen = match (&self.theorem, &theorems[..]) {
            (_, []) => items.first(),
            (Some(wanted), _) => theorems.iter().copied().find(|item| name(item) == wanted),
            (None, [only]) => Some(*only),
            (None, _) => None,
        };
        match chosen {
            Some(Item::Solution(solution)) => {
                let statement = Source::new(source.name.clone(), source.text.clone());
                let (solution, segments) = (solution.clone(), Vec::new());
                Ok(Some(Subject {
                    words: doc_comment(&source.text, &solution).unwrap_or_default(),
                    solution,
                    proof: source,
                    statement,
                    rough: None,
                    segments,
                    has_goal: true,
                }))
            }
            Some(Item::Invalid { diagnostic, .. }) => {
                fault(&source, Verdict::Invalid, diagnostic);
                Ok(None)
            }
            None => Err(several(&self.file, theorems.into_iter().map(name), "--theorem")),
        }
    }

    fn record(&self, record: &Record) -> Result<Option<Subject>, Failure> {
        let part = |part: &str| {
            printable(&format!("{}: the {part} of `{}`", self.file.display(), record.id))
        };
        let statement =
            Source::new(part("statement"), record.statement.clone().unwrap_or_default());
        match Worked::of(record) {
            Some(Ok(Worked { solution, has_goal })) => Ok(Some(Subject {
                proof: Source::new(part("proof"), record.proof()),
                words: geoint_drawing::problem_text(record.text.as_deref(), &record.choices),
                rough: record.picture(&solution.statement),
                segments: record.segments.clone().unwrap_or_default(),
                solution,
                statement,
                has_goal,
            })),
            Some(Err(diagnostic)) => {
                fault(&statement, Verdict::Invalid, &diagnostic);
                Ok(None)
            }
            None => Err(Failure::usage(format!(
                "{} is missing\nhelp: only a problem with a `statement` has a figure and a graph",
                statement.name
            ))),
        }
    }

    /// The format that is given, or else that of the output's extension, or else the first.
    pub fn format<F: clap::ValueEnum>(&self, given: Option<F>) -> Result<F, Failure> {
        let all = F::value_variants();
        match (given, self.out.as_deref().and_then(Path::extension)) {
            (Some(format), _) => Ok(format),
            (None, None) => Ok(all[0].clone()),
            (None, Some(extension)) => F::from_str(&extension.to_string_lossy(), true).map_err(|_| {
                let names: Vec<_> = all.iter().filter_map(F::to_possible_value).map(|v| format!("`.{}`", v.get_name())).collect();
                let extension = printable(&extension.to_string_lossy());
                Failure::usage(format!("no format has the extension `.{extension}`\nhelp: end the name in one of {}, or give `--format`", names.join(", ")))
            }),
        }
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        match self.out.as_deref().filter(|path| path.as_os_str() != "-") {
            Some(path) => Ok(output::write(path, &[&self.file], bytes)?),
            None => Ok(std::io::stdout().write_all(bytes)?),
        }
    }
}

fn name(item: &Item) -> &str {
    match item {
        Item::Solution(solution) => &solution.name,
        Item::Invalid { name, .. } => name,
    }
}

/// The text of the `/-- … -/` before a theorem, with each of its paragraphs on one line.
fn doc_comment(text: &str, theorem: &Solution) -> Option<String> {
    let tokens = lexer::tokens(text);
    let first = tokens.iter().rposition(|t| t.starts_line && t.span.start <= theorem.span.start)?;
    // Only comments and spaces lie between two tokens.
    let start = tokens[..first].last().map_or(0, |token| token.span.end);
    let (_, comment) = text[start..tokens[first].span.start].rsplit_once("/--")?;
    let lines: Vec<&str> = comment.split_once("-/")?.0.trim().lines().map(str::trim).collect();
    Some(Vec::from_iter(lines.split(|line| line.is_empty()).map(|part| part.join(" "))).join("\n"))
}

impl Subject {
    /// What the engine makes of each line, without Lean. `None` where the statement has no figure,
    /// which has been shown.
    pub fn attempt(&self, options: Options) -> Option<Vec<Finding>> {
        match Problem::new(&self.solution.statement, self.rough.as_deref()) {
            Ok(problem) => Some(problem.attempt(&self.solution, options).findings),
            Err(finding) => {
                finding
                    .outcome
                    .err()
                    .map(|why| fault(&self.statement, why.verdict, &why.diagnostic));
                None
            }
        }
    }
}
