//! `geoint serve`

use std::io::{self, Write};
use std::net::TcpListener;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::value_parser;
use geoint_server::{Limits, Server, Token, Verifier};
use geoint_verifier::reward::Scorer;

use crate::machinery::Resources;
use crate::problems;
use crate::scoring::Scoring;
use crate::status::{Failure, Status};

const TOKEN: &str = "GEOINT_SERVER_TOKEN";

/// Check solutions and score rollouts over HTTP
#[derive(clap::Args)]
#[command(after_help = "\
The server's address is printed once it is ready. SIGINT or SIGTERM stops it when the accepted work \
is done, and a second stops it at once.

Example: geoint serve --problems examples/rewards/problems.jsonl")]
pub struct Arguments {
    /// JSON Lines of the problems that requests may name by id
    #[arg(long, value_name = "FILE")]
    problems: Option<PathBuf>,
    /// The address to listen on. 0.0.0.0 lets other machines in
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on. With 0, the system picks one
    #[arg(long, default_value_t = 8377)]
    port: u16,
    /// A file with the bearer token that clients must send [default: any in GEOINT_SERVER_TOKEN]
    #[arg(long, value_name = "FILE")]
    token_file: Option<PathBuf>,
    /// The most items accepted and not yet graded
    #[arg(long, value_name = "N", default_value_t = Limits::default().queue)]
    queue: NonZero<usize>,
    /// The most bytes in a request's body
    #[arg(long, value_name = "BYTES", default_value_t = Limits::default().body)]
    max_body: NonZero<usize>,
    /// The most connections served at once
    #[arg(long, value_name = "N", default_value_t = Limits::default().connections)]
    max_connections: NonZero<usize>,
    /// The time that a client has to send its headers, to send its body, and to take the reply
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u64).range(1..=86_400))]
    #[arg(default_value_t = Limits::default().patience.as_secs())]
    client_timeout: u64,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    scoring: Scoring,
}

impl Arguments {
    /// A token that is set but unusable is an error, so that a slip never leaves the server open.
    fn token(&self) -> Result<Option<Token>, Failure> {
        let (source, token) = match (&self.token_file, std::env::var_os(TOKEN)) {
            (Some(path), _) => ("--token-file", Token::read(path)),
            (None, Some(text)) => (TOKEN, Token::new(text.as_encoded_bytes())),
            (None, None) => return Ok(None),
        };
        token.map(Some).map_err(|why| Failure::usage(format!("{source}: {why}")))
    }

    fn listen(&self) -> Result<TcpListener, Failure> {
        let Arguments { host, port, .. } = self;
        TcpListener::bind((host.trim_matches(['[', ']']), *port)).map_err(|why| {
            Failure::usage(format!(
                "cannot listen on {host}, port {port}: {why}\nhelp: --host takes an address of \
                 this machine, with no port; `--port 0` picks a free port"
            ))
        })
    }

    fn limits(&self) -> Limits {
        Limits {
            jobs: self.resources.jobs(),
            queue: self.queue,
            body: self.max_body,
            connections: self.max_connections,
            patience: Duration::from_secs(self.client_timeout),
        }
    }
}

/// The server outlives a log that nobody reads.
fn say(message: &str) {
    drop(writeln!(io::stderr(), "{message}"));
}

pub fn run(arguments: &Arguments) -> Result<Status, Failure> {
    // Setting up Lean can take minutes, so everything that a slip can spoil comes first.
    let (config, token) = (arguments.scoring.config()?, arguments.token()?);
    let problems = arguments.problems.as_deref().map(problems::read).transpose()?;
    let listener = arguments.listen()?;
    let broken = |why: io::Error| Failure::machinery(format!("cannot run the server: {why}"));
    let address = listener.local_addr().map_err(broken)?;
    if token.is_none() && !address.ip().to_canonical().is_loopback() {
        say(&format!(
            "warning: anyone who can reach {address} can use this server; set {TOKEN} or --token-file"
        ));
    }

    let checker = Arc::new(arguments.resources.checker()?);
    let scorer = Scorer::new(checker.clone(), config).map_err(Failure::usage)?;
    checker.block_on(checker.pool().warm()).map_err(Failure::machinery)?;
    let verifier = Arc::new(Verifier::new(scorer, problems.unwrap_or_default()));
    let server = Server::new(listener, verifier, arguments.limits(), token).map_err(broken)?;
    let finish = || say("finishing the accepted work; signal again to stop at once");
    let abort = || {
        say("stopped with work unfinished");
        std::process::exit(Status::Machinery as i32)
    };
    server.stop_on_signals(finish, abort).map_err(broken)?;
    writeln!(io::stdout(), "http://{address}")?;
    server.run().map_err(broken)?;
    Ok(Status::Done)
}
