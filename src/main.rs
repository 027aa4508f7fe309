//! The `geoint` command: arguments and printing.

mod commands;
mod diagnostics;
mod endpoint;
mod folder;
mod input;
#[cfg(feature = "train")]
mod learner;
mod machinery;
mod problems;
mod scoring;
mod status;
mod subject;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Checks geometry solutions, with Lean's kernel as the judge.
#[derive(Parser)]
#[command(version, after_help = status::HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Check(commands::check::Arguments),
    Export(commands::export::Arguments),
    Reward(commands::reward::Arguments),
    Eval(Box<commands::eval::Arguments>),
    Solve(commands::solve::Arguments),
    Audit(commands::audit::Arguments),
    Draw(commands::draw::Arguments),
    Graph(commands::graph::Arguments),
    Import(commands::import::Arguments),
    Data(Box<commands::data::Arguments>),
    #[cfg(feature = "train")]
    Train(Box<commands::train::Arguments>),
    #[cfg(feature = "train")]
    Infer(Box<commands::infer::Arguments>),
    Serve(commands::serve::Arguments),
    Lsp(commands::lsp::Arguments),
    Theorems(commands::theorems::Arguments),
    Prompt(commands::prompt::Arguments),
    Doctor(commands::doctor::Arguments),
    Completions(commands::completions::Arguments),
}

fn main() -> ExitCode {
    let result = match Arguments::parse().command {
        Command::Check(arguments) => commands::check::run(&arguments),
        Command::Export(arguments) => commands::export::run(&arguments),
        Command::Reward(arguments) => commands::reward::run(&arguments),
        Command::Eval(arguments) => commands::eval::run(&arguments),
        Command::Solve(arguments) => commands::solve::run(&arguments),
        Command::Audit(arguments) => commands::audit::run(&arguments),
        Command::Draw(arguments) => commands::draw::run(&arguments),
        Command::Graph(arguments) => commands::graph::run(&arguments),
        Command::Import(arguments) => commands::import::run(&arguments),
        Command::Data(arguments) => commands::data::run(&arguments),
        #[cfg(feature = "train")]
        Command::Train(arguments) => commands::train::run(&arguments),
        #[cfg(feature = "train")]
        Command::Infer(arguments) => commands::infer::run(&arguments),
        Command::Serve(arguments) => commands::serve::run(&arguments),
        Command::Lsp(arguments) => commands::lsp::run(&arguments),
        Command::Theorems(arguments) => commands::theorems::run(&arguments),
        Command::Prompt(arguments) => commands::prompt::run(&arguments),
        Command::Doctor(arguments) => commands::doctor::run(&arguments),
        Command::Completions(arguments) => commands::completions::run(&arguments),
    };
    ExitCode::from(result.unwrap_or_else(|failure| failure.report()) as u8)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    fn assert_examples(command: &clap::Command, name: &str) {
        for part in command.get_subcommands() {
            assert_examples(part, &format!("{name} {}", part.get_name()));
        }
        let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        let help = help.split_once("Example").map_or("", |(_, rest)| rest).replace("\\\n", "");
        let examples =
            Vec::from_iter(help.lines().filter_map(|line| Some(&line[line.find(name)?..])));
        assert!(command.has_subcommands() || !examples.is_empty(), "`{name}` has no example");
        for example in examples {
            let words = shlex::split(example).unwrap().into_iter().take_while(|word| word != ">");
            if let Err(error) = Arguments::try_parse_from(words) {
                panic!("{example}\n{error}");
            }
        }
    }

    #[test]
    fn every_command_has_an_example_that_it_accepts() {
        assert_examples(&Arguments::command(), "geoint");
    }
}
