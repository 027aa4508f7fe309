//! `geoint audit`

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use geoint_audit::{
    Auditor, BUDGET, Blame, Config, Entry, Folder, Refusal, Source, Tally, Unreadable,
};
use geoint_engine::check::Options;
use indicatif::{ProgressBar, ProgressStyle};

use crate::diagnostics::{self, printable};
use crate::folder::{self, OutFolder, Overwrite};
use crate::input::open;
use crate::machinery::{Resources, StepBounds, Thinking};
use crate::status::{Failure, Status};

/// Audit models' constructions, and sort their faults into kinds
#[derive(clap::Args)]
#[command(after_help = "\
A rollout's model is the one given by --model, or else its `model` field, or else its file's name. \
A fault in a model's proof is a result. A line that cannot be audited keeps its place, with `error`, \
and makes the exit status 1, or 3 if Lean failed.

Example: geoint audit --problems examples/rewards/problems.jsonl examples/rewards/rollouts.jsonl --out out")]
pub struct Arguments {
    /// JSON Lines of {"id", "response"}, or - for standard input
    #[arg(required = true)]
    rollouts: Vec<PathBuf>,
    /// JSON Lines of problem records
    #[arg(long, value_name = "FILE")]
    problems: PathBuf,
    /// The model of a file. Give it once for each file, in their order
    #[arg(long, value_name = "NAME", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    model: Vec<String>,
    /// Write JSON Lines, CSV and report.html in this folder, and nothing on standard output
    #[arg(long, short, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    /// The work allowed for each search for a proof
    #[arg(long, value_name = "N", default_value_t = BUDGET, value_parser = clap::value_parser!(u64).range(1..=60_000_000))]
    budget: u64,
    /// Count a solution as checked only if it reads nothing from the figure
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    bounds: StepBounds,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    resources: Resources,
}

impl From<Unreadable> for Failure {
    fn from(error: Unreadable) -> Failure {
        Failure::usage(error)
    }
}

impl Arguments {
    fn inputs(&self) -> Vec<&Path> {
        self.rollouts.iter().chain([&self.problems]).map(PathBuf::as_path).collect()
    }

    fn claim(&self, out: &Path) -> Result<OutFolder, Failure> {
        let inputs: Vec<PathBuf> = self.inputs().into_iter().map(Path::to_owned).collect();
        let mut folder = self.overwrite.open(out, "audit", &folder::files(&inputs), &inputs)?;
        folder.adopt(&Folder::FILES, Folder::RATES, "version,model,category,measure,count,of,");
        folder.check(Folder::FILES)?;
        Ok(folder)
    }

    fn validate(&self) -> Result<(), Failure> {
        let (names, files) = (self.model.len(), self.rollouts.len());
        if names != 0 && names != files {
            return Err(Failure::usage(format!(
                "--model is given {names} time(s), for {files} file(s) of rollouts\n\
                 help: give it once for each file, or not at all"
            )));
        }
        let mut seen = HashSet::new();
        let is_repeated = |path: &&Path| !seen.insert(path.canonicalize().unwrap_or(path.into()));
        match self.inputs().into_iter().find(is_repeated) {
            Some(path) if path == Path::new("-") => {
                Err(Failure::usage("only one file can be standard input"))
            }
            Some(path) => Err(Failure::usage(format!("{} is given twice", path.display()))),
            None => Ok(()),
        }
    }

    /// A file's name without its folder and extension, unless another file has the same.
    fn model_of(&self, path: &Path) -> String {
        let is_alone =
            self.rollouts.iter().filter(|p| p.file_stem() == path.file_stem()).count() == 1;
        match path.file_stem().filter(|_| is_alone) {
            Some(stem) if stem == "-" => "model".to_owned(),
            Some(stem) => stem.to_string_lossy().into_owned(),
            None => path.with_extension("").display().to_string(),
        }
    }

    fn sources(&self) -> Result<Vec<Source>, Failure> {
        let source = |(place, path): (usize, &PathBuf)| {
            Ok(Source {
                file: path.display().to_string(),
                model: self.model.get(place).cloned(),
                fallback: self.model_of(path),
                reader: open(path)?,
            })
        };
        self.rollouts.iter().enumerate().map(source).collect()
    }

    /// It has a length where every file can be read twice, to count its lines.
    fn progress(&self) -> ProgressBar {
        let count = |path: &PathBuf| {
            let file = path.is_file().then(|| open(path).ok()).flatten()?;
            Some(geoint_verifier::record::lines::Lines::new(file).count() as u64)
        };
        let bar = ProgressBar::no_length();
        let total = (!bar.is_hidden()).then(|| self.rollouts.iter().map(count).sum()).flatten();
        let template = match total.inspect(|&total| bar.set_length(total)) {
            Some(_) => "Auditing [{bar:30}] {pos}/{len} ({eta} left)",
            None => "Auditing {spinner} {pos} ({elapsed})",
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        bar.with_style(style.progress_chars("=> "))
    }
}

/// Tells of a line that has no audit, and the first time of the problem that is to blame.
fn complain(
    entry: &Entry,
    refusal: &Refusal,
    problems: &Path,
    blamed: &mut HashSet<usize>,
) -> Status {
    let (Entry { file, line, id, .. }, Refusal { message, blame }) = (entry, refusal);
    let say = |text: String| diagnostics::error(&printable(&text));
    if let Blame::Problem(place) = blame {
        if blamed.insert(*place) {
            say(format!("{}:{place}: {message}", problems.display()));
        }
        say(format!("{file}:{line}: problem {id} cannot be audited"));
    } else {
        say(format!("{file}:{line}: {message}"));
    }
    if *blame == Blame::Machinery { Status::Machinery } else { Status::Faults }
}

fn summarize(tally: &Tally, out: Option<&Path>) -> io::Result<()> {
    let (mut stderr, rates) = (io::stderr(), tally.rates());
    if tally.audited + tally.refused == 0 {
        writeln!(stderr, "warning: there are no rollouts")?;
    }
    let overall: Vec<_> = rates.iter().filter(|rate| rate.category.is_none()).collect();
    for rates in overall.chunk_by(|one, other| one.model == other.model) {
        let parts = rates.iter().filter_map(|rate| match rate.measure {
            "checked" => Some(format!("{} of {} checked", rate.count, rate.of)),
            "right_answer" => Some(format!("{} of {} answers right", rate.count, rate.of)),
            "right_answer_wrong_proof" => {
                Some(format!("{} of those with a wrong proof", rate.count))
            }
            _ => None,
        });
        let parts = parts.collect::<Vec<_>>().join(", ");
        if !parts.is_empty() {
            writeln!(stderr, "{}: {parts}", printable(&rates[0].model))?;
        }
    }
    out.map_or(Ok(()), |out| writeln!(stderr, "wrote {}", out.join(Folder::REPORT).display()))
}

pub fn run(arguments: &Arguments) -> Result<Status, Failure> {
    arguments.validate()?;
    let Arguments { out, budget, strict, bounds, thinking, resources, .. } = arguments;
    let sources = arguments.sources()?;
    let problems = crate::problems::read(&arguments.problems)?;
    let claimed = out.as_ref().map(|out| arguments.claim(out)).transpose()?;
    let mut folder = claimed.as_ref().map(|out| Folder::create(&out.draft())).transpose()?;
    let options = bounds.over(Options::default());
    let config = Config {
        budget: *budget,
        strict: *strict,
        options,
        think_opened: thinking.think_opened,
        exhibits: out.is_some(),
    };
    let auditor = Auditor::new(Arc::new(resources.checker()?), config).map_err(Failure::usage)?;

    let mut status = if problems.faults().is_empty() { Status::Done } else { Status::Faults };
    let (mut tally, mut blamed, bar) = (Tally::default(), HashSet::new(), arguments.progress());
    let result = auditor.run(resources.jobs(), &problems, sources, |entry| {
        bar.inc(1);
        tally.add(&entry);
        if let Err(refusal) = &entry.outcome {
            let new = bar.suspend(|| complain(&entry, refusal, &arguments.problems, &mut blamed));
            status = status.max(new);
        }
        match &mut folder {
            Some(folder) => folder.add(&entry).map_err(Failure::from),
            None => Ok(bar.suspend(|| writeln!(io::stdout(), "{}", entry.to_json()))?),
        }
    });
    bar.finish_and_clear();
    result?;
    folder.map(|folder| folder.finish(&tally, config)).transpose()?;
    claimed.map(OutFolder::finish).transpose()?;
    // With nowhere to tell of it, the work is still done.
    drop(summarize(&tally, out.as_deref()));
    Ok(status)
}
