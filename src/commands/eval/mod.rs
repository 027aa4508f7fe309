//! `geoint eval`

mod files;
mod live;

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use geoint_evaluation::grade::{Graded, Grader};
use geoint_evaluation::report::{Report, Settings};
use geoint_evaluation::responses::Sample;
use geoint_evaluation::statistics::Bootstrap;
use geoint_verifier::record::{Problems, Record};
use geoint_verifier::reward::Config;

use crate::diagnostics::{self, printable};
use crate::endpoint::{self, Asking, up_to};
use crate::folder::{self, OutFolder, Overwrite};
use crate::machinery::Resources;
use crate::scoring::Scoring;
use crate::status::{Failure, Status};

/// What `--out` gets, beside the journal.
const OUTPUTS: [&str; 4] = ["report.json", "report.md", "chart.svg", "scores.jsonl"];

/// The most errors of one kind that are shown.
const SHOWN: usize = 20;

/// Measure models on a set of problems, from files of responses or by asking them
#[derive(clap::Args)]
#[command(
    mut_arg("temperature", |flag| flag.help("From 0 to 2 [default: the journal's, or 0.6]")),
    mut_arg("top_p", |flag| flag.help("From 0 to 1 [default: the journal's, or 0.95]")),
    mut_arg("max_tokens", |flag| {
        flag.help("The most tokens in a reply [default: the journal's, or 32768]")
    })
)]
#[command(mut_arg("preset", |preset| preset.hide(true)), after_help = "\
The exit status is 1 if a line of some file is bad, and 3 if a request, Lean or the judge failed. \
Such a failure is left out of the scores, and the same command tries it again.

Examples:
  geoint eval --problems examples/rewards/problems.jsonl examples/rewards/rollouts.jsonl
  geoint eval --problems test.jsonl --url http://localhost:8000 --model my-model --out results")]
pub struct Arguments {
    /// JSON Lines of {"id", "response"}, or a journal, as FILE or NAME=FILE. - is standard input
    #[arg(required_unless_present = "asked")]
    responses: Vec<PathBuf>,
    /// JSON Lines of problem records
    #[arg(long, value_name = "FILE")]
    problems: PathBuf,
    /// Take only the first N problems
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    limit: Option<u32>,
    /// Take only the problems to which every model has a response
    #[arg(long)]
    common: bool,
    /// Print JSON in place of the tables
    #[arg(long, conflicts_with = "markdown")]
    json: bool,
    /// Print the tables in Markdown
    #[arg(long)]
    markdown: bool,
    /// Also write report.json, report.md, chart.svg and scores.jsonl to this folder
    #[arg(long, short, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    /// Each k of pass@k [default: 1, 2, 4 and so on, up to the median number of samples]
    #[arg(long, value_name = "K,…", value_delimiter = ',', value_parser = clap::value_parser!(u32).range(1..))]
    pass_at: Vec<u32>,
    /// The least score of the judge that passes a proof
    #[arg(long, value_name = "X", default_value_t = 0.7, value_parser = pass_mark)]
    pass_mark: f64,
    /// The seed of the bootstrap
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The bootstrap's resamples. With 0 there are no intervals
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    resamples: u32,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    asking: Asking,
    /// A model to run in this process, in place of --url: a folder, or a name on the Hugging Face hub
    #[arg(long, value_name = "MODEL", group = "asked", conflicts_with = "model")]
    local: Option<String>,
    /// The responses to ask for to each problem
    #[arg(long, value_name = "N", default_value_t = 1, requires = "asked", value_parser = clap::value_parser!(u32).range(1..=1024))]
    samples: u32,
    /// A system message to send in place of that of `geoint prompt`
    #[arg(long, value_name = "FILE", requires = "asked")]
    instructions: Option<PathBuf>,
    #[command(flatten)]
    scoring: Scoring,
}

fn pass_mark(text: &str) -> Result<f64, String> {
    let mark = up_to(1.0, text).ok().filter(|&mark| mark >= 0.01);
    mark.ok_or_else(|| "it must be a number from 0.01 to 1".to_owned())
}

/// A model's name in the report, and its tries.
type Model = (String, Vec<Sample>);

/// Shows the first of these errors, and gives the status that they lead to.
fn complain(errors: impl IntoIterator<Item = String>, status: Status) -> Status {
    let errors: Vec<String> = errors.into_iter().collect();
    errors.iter().take(SHOWN).for_each(|error| diagnostics::error(&printable(error)));
    if errors.len() > SHOWN {
        diagnostics::error(&format!("{} more like these are not shown", errors.len() - SHOWN));
    }
    if errors.is_empty() { Status::Done } else { status }
}

impl Arguments {
    /// A fault of a record, with its place.
    fn fault(&self, problems: &Problems, record: &Record, why: &str) -> String {
        format!("{}:{}: {why}", self.problems.display(), problems.line(&record.id).unwrap_or(0))
    }

    /// Takes the folder of `--out` for a report on these files, which it never replaces.
    fn claim(&self, out: &Path, subjects: &[PathBuf]) -> Result<OutFolder, Failure> {
        let inputs = [subjects, self.instructions.as_slice()].concat();
        let mut folder = self.overwrite.open(out, "eval", &folder::files(subjects), &inputs)?;
        folder.adopt(&OUTPUTS, "report.md", "Kernel: solutions that Lean's kernel checks.");
        folder.check(OUTPUTS)?;
        Ok(folder)
    }

    fn settings(&self, config: &Config) -> Settings {
        Settings {
            strict: config.strict,
            steps: config.steps,
            step_depth: config.step_depth,
            judge: config.judge.as_ref().map(|judge| judge.model.clone()),
            pass_mark: self.pass_mark,
            pass_at: self.pass_at.iter().map(|&k| k as usize).collect(),
            bootstrap: Bootstrap { seed: self.seed, resamples: self.resamples },
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let config = arguments.scoring.config()?;
    let settings = arguments.settings(&config);
    let sources = files::sources(&arguments.responses, &arguments.problems)?;
    let problems = crate::problems::read(&arguments.problems)?;
    let records = problems.records();
    let records = &records[..records.len().min(arguments.limit.unwrap_or(u32::MAX) as usize)];
    let (mut models, mut status) = files::read(&sources, &problems)?;
    if !problems.faults().is_empty() {
        status = Status::Faults;
    }
    let mut subjects: Vec<PathBuf> = sources.into_iter().map(|source| source.path).collect();
    subjects.push(arguments.problems.clone());
    let inputs = [&subjects, arguments.instructions.as_slice()].concat();
    let asked = arguments.asking.url.as_ref().or(arguments.local.as_ref());
    let plan = asked.map(|_| live::Plan::new(arguments, &problems, records, &inputs));
    let plan = plan.transpose()?;
    subjects.extend(plan.iter().map(|plan| plan.journal.clone()));
    let folder = arguments.out.as_ref().map(|out| arguments.claim(out, &subjects)).transpose()?;

    let (checker, jobs) = (Arc::new(arguments.resources.checker()?), arguments.resources.jobs());
    let grader = Grader::new(checker, config, jobs).map_err(Failure::usage)?;
    let faults = records.iter().zip(grader.faults(records));
    let (sound, unsound): (Vec<_>, Vec<_>) = faults.partition(|(_, fault)| fault.is_none());
    let unsound = unsound
        .iter()
        .flat_map(|(record, why)| Some(arguments.fault(&problems, record, why.as_ref()?)));
    status = status.max(complain(unsound, Status::Faults));
    let mut records: Vec<&Record> = sound.into_iter().map(|(record, _)| record).collect();

    if let Some(plan) = plan {
        let (model, asked) = plan.ask(arguments, &records)?;
        files::add(&mut models, model);
        status = status.max(asked);
    }
    if arguments.common {
        keep_common(&mut records, &models);
    }
    if records.is_empty() {
        return Err(Failure::usage("no problem is left to score"));
    }
    let graded = grade(&grader, &records, models);
    status = status.max(complain(scoring_failures(&graded), Status::Machinery));
    let report = Report::new(&records, &graded, settings);
    if let Some(folder) = folder {
        save(folder, &report, &graded)?;
    }
    let text = match arguments {
        Arguments { json: true, .. } => report.json(),
        Arguments { markdown: true, .. } => report.markdown(),
        _ => report.terminal(),
    };
    io::stdout().write_all(text.as_bytes())?;
    Ok(status)
}

fn keep_common(records: &mut Vec<&Record>, models: &[Model]) {
    for (_, samples) in models {
        let answered = samples.iter().filter(|sample| sample.reply.is_ok());
        let ids: HashSet<&str> = answered.map(|sample| &sample.id[..]).collect();
        records.retain(|record| ids.contains(&record.id[..]));
    }
}

fn grade<'a>(
    grader: &Grader,
    records: &[&'a Record],
    models: Vec<Model>,
) -> Vec<(String, Vec<Graded<'a>>)> {
    let bar = endpoint::progress("scoring", models.iter().map(|(_, samples)| samples.len()).sum());
    let grade = |(name, samples): Model| (name, grader.grade(records, &samples, || bar.inc(1)));
    let graded = models.into_iter().map(grade).collect();
    bar.finish_and_clear();
    graded
}

/// Each different failure, with the first response that met it.
fn scoring_failures(models: &[(String, Vec<Graded>)]) -> Vec<String> {
    let (mut seen, mut failures) = (HashSet::new(), Vec::new());
    for (name, graded) in models {
        for Graded { record, errors, .. } in graded {
            let new = errors.iter().filter(|&error| seen.insert(error));
            failures.extend(new.map(|error| format!("{name}, problem {:?}: {error}", record.id)));
        }
    }
    failures
}

fn save(
    folder: OutFolder,
    report: &Report,
    models: &[(String, Vec<Graded>)],
) -> Result<(), Failure> {
    let lines = models.iter().flat_map(|(name, graded)| graded.iter().map(|one| one.to_json(name)));
    let scores = lines.map(|line| line.to_string() + "\n").collect();
    let contents = [report.json(), report.markdown(), report.chart(), scores];
    for (name, text) in OUTPUTS.iter().zip(contents) {
        folder.write(name, text.as_bytes())?;
    }
    folder.finish()
}
