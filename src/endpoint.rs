//! The flags that name a model to ask, and the running of a session with it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use geoint_evaluation::asking::journal::Journal;
use geoint_evaluation::asking::{Endpoint, Model, Question, Session, Terms, interruptible};
use geoint_support::output::refuse_inputs;
use geoint_verifier::chat::{Sampling, Settings};
use indicatif::{ProgressBar, ProgressStyle};

use crate::diagnostics::printable;
use crate::status::Failure;

pub const KEY_VARIABLE: &str = "GEOINT_API_KEY";

#[derive(clap::Args)]
#[command(next_help_heading = "The model to ask")]
#[group(requires = "asked")]
pub struct Asking {
    /// An OpenAI-compatible endpoint. There is no default
    #[arg(long, requires = "model", group = "asked")]
    pub url: Option<String>,
    /// The model's name at the endpoint
    #[arg(long, value_name = "NAME", requires = "url")]
    model: Option<String>,
    /// The file that keeps each reply, from which the same command resumes [default: beside --out]
    #[arg(long, value_name = "FILE")]
    journal: Option<PathBuf>,
    /// Resume a journal that was begun at another URL
    #[arg(long)]
    same_model: bool,
    /// The environment variable that holds the key [default: GEOINT_API_KEY]
    #[arg(long, value_name = "NAME")]
    key_env: Option<String>,
    /// The most requests under way at once
    #[arg(long, value_name = "N", default_value_t = 8)]
    concurrency: usize,
    /// The seconds that one request may take
    #[arg(long, value_name = "S", default_value_t = 1800.0)]
    timeout: f64,
    /// How often a failed request is repeated
    #[arg(long, value_name = "N", default_value_t = 5)]
    retries: u32,
    /// From 0 to 2 [default: 0 where the model allows it]
    #[arg(long, value_name = "X", value_parser = |text: &str| up_to(2.0, text))]
    temperature: Option<f64>,
    /// From 0 to 1 [default: the server's]
    #[arg(long, value_name = "X", value_parser = |text: &str| up_to(1.0, text))]
    top_p: Option<f64>,
    /// The most tokens in a reply [default: the server's]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_tokens: Option<u32>,
    /// The seed of each problem's first request. Each further request has the next
    #[arg(long, value_name = "N")]
    request_seed: Option<u32>,
    /// Send the text alone
    #[arg(long)]
    pub no_images: bool,
}

/// Reads a flag's number.
pub fn up_to(most: f64, text: &str) -> Result<f64, String> {
    let number = text.parse().ok().filter(|number| (0.0..=most).contains(number));
    number.ok_or_else(|| format!("it must be a number from 0 to {most}"))
}

impl Asking {
    /// Checks the flags and reads the key. It sends nothing.
    pub fn endpoint(&self) -> Result<Endpoint, Failure> {
        let (Some(url), Some(model)) = (&self.url, &self.model) else {
            return Err(Failure::usage("name the model to ask with --url and --model"));
        };
        let settings = Settings {
            url,
            model,
            key_env: self.key_env.as_deref().unwrap_or(KEY_VARIABLE),
            key_required: self.key_env.is_some(),
            timeout: self.timeout,
            retries: self.retries,
            concurrency: self.concurrency,
        };
        Endpoint::new(&settings).map_err(Failure::usage)
    }

    pub fn sampling(&self) -> Sampling {
        let Asking { temperature, top_p, max_tokens, request_seed, .. } = *self;
        let seed = request_seed.map(u64::from);
        Sampling { temperature, top_p, max_tokens, seed, ..Sampling::default() }
    }

    /// The journal's path, which is none of the inputs.
    pub fn journal(
        &self,
        default: Option<PathBuf>,
        inputs: &[PathBuf],
    ) -> Result<PathBuf, Failure> {
        let path = self.journal.clone().or(default).ok_or_else(|| {
            Failure::usage(
                "the replies need a file to be kept in\nhelp: add --journal FILE, or --out",
            )
        })?;
        refuse_inputs(&path, &Vec::from_iter(inputs.iter().map(PathBuf::as_path)))?;
        Ok(path)
    }

    pub fn session<'a>(
        &self,
        model: &'a dyn Model,
        terms: Terms,
        journal: &Path,
        questions: &[Question],
    ) -> Result<Session<'a>, Failure> {
        let opened = Journal::open(journal, &terms.header(model), questions, self.same_model);
        let opened = opened.map_err(Failure::usage)?;
        if opened.answers() > 0 {
            tell(&format!(
                "resuming {}, which has {} replies",
                journal.display(),
                opened.answers()
            ));
        }
        Ok(Session::new(model, terms, opened))
    }
}

/// Says something on standard error, which a closed terminal or pipe may no longer take.
pub fn tell(message: &str) {
    drop(writeln!(io::stderr(), "{}", printable(message)));
}

pub fn progress(activity: &'static str, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len} ({elapsed})");
    ProgressBar::new(total as u64)
        .with_style(style.expect("the template is valid").progress_chars("=> "))
        .with_message(activity)
}

/// Does a session's work. At Ctrl-C or SIGTERM it keeps the replies that are on their way, and
/// then ends the process.
pub fn patiently<T>(session: &Session, work: impl FnOnce() -> T) -> Result<T, Failure> {
    let wind_down = || {
        session.halt("interrupted".to_owned());
        tell("stopping once the requests under way are answered; a second signal stops at once");
    };
    Ok(interruptible(work, wind_down).map_err(Failure::machinery)?.unwrap_or_else(|signal| {
        let journal = session.journal().path().display();
        tell(&format!("stopped; the same command resumes from {journal}"));
        signal.obey()
    }))
}
