//! `geoint infer`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use geoint_curation::set::Folder;
use geoint_model::sample::Sampling;
use geoint_recipe::{Attempt, Effort, Set, Solver};
use geoint_verifier::record::{Kind, Record};
use geoint_verifier::reward::Scorer;
use serde_json::json;

use crate::diagnostics::printable;
use crate::endpoint::{progress, up_to};
use crate::folder::{OutFolder, Overwrite, Subject};
use crate::learner::Terminal;
use crate::machinery::Resources;
use crate::scoring::Scoring;
use crate::status::{Failure, Status};

/// Have a local model solve problems, and check what it writes
#[derive(clap::Args)]
#[command(after_help = "\
The first response is decoded greedily. Further samples, and then retries, are made only while no \
response is kernel-checked. Without a statement there is nothing to check.

Examples:
  geoint infer --model tiny/grpo --problems tiny/test.jsonl --json
  geoint infer --model tiny/grpo --image figure.png --figures out --samples 8 \\
    --statement '(A B C : Point) (h1 : dist A B = dist A C) : ∠ A B C = ∠ A C B'")]
pub struct Arguments {
    /// A folder, or OWNER/NAME[@REVISION] on the Hugging Face hub
    #[arg(long, value_name = "MODEL")]
    model: String,
    /// JSON Lines of problem records
    #[arg(long, value_name = "FILE", required_unless_present_any = ["text", "statement"], conflicts_with_all = ["text", "statement", "image"])]
    problems: Option<PathBuf>,
    /// One problem, in prose
    #[arg(long)]
    text: Option<String>,
    /// One problem, as binders, a colon and a goal
    #[arg(long)]
    statement: Option<String>,
    /// Its diagram, a PNG or a JPEG
    #[arg(long, value_name = "FILE")]
    image: Option<String>,
    /// Print a rollout for each problem: `id`, `response`, `tries` and the fields of its reward
    #[arg(long)]
    json: bool,
    /// Draw each solution in this folder, as an SVG
    #[arg(long, value_name = "DIR")]
    figures: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    /// Give the first checked response of so many
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1024))]
    samples: u16,
    /// Show the model the checker's diagnostic, and ask again, up to so many times
    #[arg(long, value_name = "N", default_value_t = 0)]
    retries: u8,
    /// Of the samples after the first, from 0 to 2
    #[arg(long, value_name = "X", default_value_t = 1.0, value_parser = |text: &str| up_to(2.0, text))]
    temperature: f64,
    /// The most tokens in a response
    #[arg(long, value_name = "N", default_value_t = 1024, value_parser = clap::value_parser!(u32).range(1..))]
    max_tokens: u32,
    /// The most responses that are written together
    #[arg(long, value_name = "N", default_value_t = 16, value_parser = clap::value_parser!(u16).range(1..))]
    batch: u16,
    /// The seed of the samples
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    scoring: Scoring,
}

impl Arguments {
    /// Gives the file, if the problem has a figure.
    fn draw(
        &self,
        attempt: &Attempt,
        scorer: &Scorer,
        folder: &OutFolder,
    ) -> Result<Option<PathBuf>, Failure> {
        let work =
            scorer.inspect(attempt.record, &attempt.response).ok().and_then(|seen| seen.work);
        let drawn = work.and_then(|work| {
            let figure = work.problem.figures().first()?;
            let has_points = figure.values.iter().any(|value| value.point().is_some());
            has_points.then(|| geoint_drawing::svg(&work.solution, figure))
        });
        let Some(svg) = drawn else { return Ok(None) };
        let name = figure_name(attempt.record);
        folder.write(&name, svg.as_bytes())?;
        Ok(self.figures.as_ref().map(|path| path.join(name)))
    }

    fn print(&self, attempt: &Attempt, figure: Option<PathBuf>) -> Result<(), Failure> {
        let Attempt { record, response, tries, reward, .. } = attempt;
        let figure = figure.map(|path| path.display().to_string());
        let mut object =
            json!({ "id": record.id, "response": response, "tries": tries, "verdict": null });
        let more =
            reward.as_ref().map_or_else(|why| json!({ "unscored": why }), |reward| json!(reward));
        more.as_object()
            .into_iter()
            .flatten()
            .for_each(|(name, value)| object[name] = value.clone());
        figure.iter().for_each(|path| object["figure"] = json!(path));
        if self.json {
            return Ok(writeln!(io::stdout(), "{object}")?);
        }
        let verdict = attempt.diagnostic().or_else(|| Some(object["verdict"].as_str()?.to_owned()));
        let verdict = verdict.or(reward.clone().err().filter(|_| record.statement.is_some()));
        let verdict = verdict.unwrap_or_else(|| "not checked, as it has no statement".to_owned());
        let figure = figure.map(|path| format!("figure: {path}\n")).unwrap_or_default();
        let text = format!("{response}\n{}: {verdict}\n{figure}", record.id);
        Ok(text.lines().try_for_each(|line| writeln!(io::stdout(), "{}", printable(line)))?)
    }

    fn effort(&self) -> Effort {
        let sampling = Sampling {
            temperature: self.temperature as f32,
            top_p: 1.0,
            max_tokens: self.max_tokens as usize,
            batch: self.batch.into(),
        };
        Effort {
            samples: self.samples.into(),
            retries: self.retries.into(),
            sampling,
            seed: self.seed,
        }
    }

    /// Takes the folder of `--figures`.
    fn claim(&self, path: &Path, set: &Set) -> Result<OutFolder, Failure> {
        let problems = match &self.problems {
            Some(file) => Subject::File(file),
            None => Subject::Setting(json!(set.records).to_string()),
        };
        let subjects = [Subject::File(Path::new(&self.model)), problems];
        let images = set.records.iter().filter_map(|record| record.image.as_ref());
        let inputs = images.map(|image| set.folder.file(image)).chain(self.problems.clone());
        let mut folder = self.overwrite.open(path, "infer", &subjects, &Vec::from_iter(inputs))?;
        let stated = set.records.iter().filter(|record| record.statement.is_some());
        let names = Vec::from_iter(stated.map(figure_name));
        names.iter().for_each(|name| folder.adopt(&[name], name, "role=\"img\">\n<title>"));
        folder.check(names.iter().map(String::as_str))?;
        Ok(folder)
    }

    fn problems(&self) -> Result<(Set, Status), Failure> {
        if let Some(path) = &self.problems {
            let problems = crate::problems::read(path)?;
            let status = if problems.faults().is_empty() { Status::Done } else { Status::Faults };
            return Ok((
                Set { records: problems.records().to_vec(), folder: Folder::of(path) },
                status,
            ));
        }
        let is_proof = self.statement.as_ref().is_some_and(|text| !text.contains("answer"));
        let record = Record {
            text: self.text.clone(),
            statement: self.statement.clone(),
            image: self.image.clone(),
            ..Record::new("problem", if is_proof { Kind::Proof } else { Kind::Answer })
        };
        Ok((Set { records: vec![record], folder: Folder::at(Path::new(".")) }, Status::Done))
    }
}

fn figure_name(record: &Record) -> String {
    let safe = |byte: u8| match byte.is_ascii_alphanumeric() || b"-_".contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    String::from_iter(record.id.bytes().map(safe)) + ".svg"
}

pub fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let (config, (set, mut status)) = (arguments.scoring.config()?, arguments.problems()?);
    let mut folder = arguments.figures.as_ref().map(|f| arguments.claim(f, &set)).transpose()?;
    let model = geoint_recipe::load(&arguments.model, &Terminal::default())?;
    let scorer =
        Scorer::new(Arc::new(arguments.resources.checker()?), config).map_err(Failure::usage)?;
    let solver =
        Solver { model, scorer, jobs: arguments.resources.jobs(), effort: arguments.effort() };
    let bar = progress("solving", set.records.len());
    for records in set.records.chunks(4 * usize::from(arguments.batch)) {
        let attempts = solver.solve(&set, records)?;
        let draw = |attempt| {
            folder
                .as_ref()
                .map_or(Ok(None), |folder| arguments.draw(attempt, &solver.scorer, folder))
        };
        let figures = attempts.iter().map(draw).collect::<Result<Vec<_>, _>>()?;
        folder.as_mut().map(OutFolder::publish).transpose()?;
        let mut shown = attempts.iter().zip(figures);
        bar.suspend(|| shown.try_for_each(|(attempt, figure)| arguments.print(attempt, figure)))?;
        if attempts
            .iter()
            .any(|attempt| attempt.reward.is_err() && attempt.record.statement.is_some())
        {
            status = Status::Faults;
        }
        bar.inc(records.len() as u64);
    }
    bar.finish_and_clear();
    folder.map(OutFolder::finish).transpose()?;
    Ok(status)
}
