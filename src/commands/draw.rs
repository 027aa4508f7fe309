//! `geoint draw`

use std::io::IsTerminal;

use geoint_drawing::{Findings, Options, Page, Picture};
use geoint_engine::check::{self, Verdict};
use geoint_engine::diagnostic::Diagnostic;
use geoint_engine::figure::Figure;
use geoint_engine::language::{Action, Solution, Sort};
use geoint_verifier::check::{Checker, Config};

use crate::diagnostics::printable;
use crate::machinery::{StepBounds, toolchain};
use crate::status::{Failure, Status};
use crate::subject::{Choice, Subject, fault};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Svg,
    Png,
    /// A tikzpicture, to put in a document
    #[value(alias = "pgf")]
    Tikz,
    /// A whole LaTeX document
    Tex,
    /// A page that steps through the proof, with points to drag and solids to turn
    #[value(alias = "htm")]
    Html,
}

/// Draw a solution's figure as SVG, PNG, TikZ or an interactive page
#[derive(clap::Args)]
#[command(after_help = "Examples:
  geoint draw examples/solid/pyramid.lean -o pyramid.html
  geoint draw examples/rewards/problems.jsonl --id zigzag --lines 0 -o zigzag.png")]
pub struct Arguments {
    #[command(flatten)]
    choice: Choice,
    /// What to write [default: by the extension of --out, or svg]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Draw only the first N proof lines. 0 gives the problem's own diagram
    #[arg(long, value_name = "N")]
    lines: Option<usize>,
    /// Light up the fact or construction with this name, or `goal`
    #[arg(long, value_name = "NAME")]
    light: Option<String>,
    /// Leave out the given lengths, angles and coordinates
    #[arg(long)]
    no_values: bool,
    /// The longer side of a PNG [default: 900]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(16..=8192))]
    size: Option<u32>,
    /// Make a page without Lean. It shows faults, but calls no line proved
    #[arg(long)]
    no_lean: bool,
    #[command(flatten)]
    bounds: StepBounds,
}

pub fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let format = arguments.choice.format(arguments.format)?;
    refuse_misfits(arguments, format)?;
    let Some(subject) = arguments.choice.read()? else { return Ok(Status::Faults) };
    let solution = &subject.solution;
    let has_points =
        solution.statement.variables.iter().any(|variable| variable.sort == Sort::Point);
    if !has_points && !solution.statement.has_coordinates() {
        let why = "there is nothing to draw, as the statement has no points";
        let why = Diagnostic::new(solution.statement.goal.span, why);
        return Ok(fault(&subject.statement, Verdict::Invalid, &why));
    }
    let options = Options {
        lines: arguments.lines.unwrap_or(usize::MAX),
        lit: arguments.light.as_deref().map(|name| line_called(solution, name)).transpose()?,
        values: !arguments.no_values,
        segments: subject.segments.clone(),
    };
    let Some(figure) = geoint_drawing::figure(solution, subject.rough.as_deref()) else {
        subject.attempt(check::Options::default());
        return Ok(Status::Faults);
    };
    let picture = || Picture::of(solution, &figure, &options);
    let bytes = match format {
        Format::Svg => picture().svg().into_bytes(),
        Format::Png => picture().png(arguments.size.unwrap_or(900)).map_err(Failure::machinery)?,
        Format::Tikz => picture().tikz().into_bytes(),
        Format::Tex => picture().tex().into_bytes(),
        Format::Html => page(arguments, &subject, &figure, &options)?.into_bytes(),
    };
    arguments.choice.write(&bytes)?;
    Ok(left_out(&subject, &figure, options.lines))
}

/// Refuses a flag that would do nothing in this format.
fn refuse_misfits(arguments: &Arguments, format: Format) -> Result<(), Failure> {
    let to_terminal = arguments.choice.out.is_none() && std::io::stdout().is_terminal();
    let misfit = match format {
        Format::Png if to_terminal => "a PNG is not for a terminal\nhelp: give `--out FILE`",
        Format::Html if arguments.lines.is_some() || arguments.light.is_some() => {
            "a page shows and lights each line in turn\nhelp: leave out `--lines` and `--light`"
        }
        _ if arguments.size.is_some() && format != Format::Png => "`--size` is only for PNG",
        _ => return Ok(()),
    };
    Err(Failure::usage(misfit))
}

/// The place of the last line with this name.
fn line_called(solution: &Solution, name: &str) -> Result<usize, Failure> {
    let lines = solution.lines.iter().enumerate();
    let named = lines.filter(|(_, line)| !matches!(line.action, Action::Connect(..)));
    let named: Vec<_> = named.map(|(place, line)| (place, line.at.as_str())).collect();
    named.iter().rfind(|line| line.1 == name).map(|line| line.0).ok_or_else(|| {
        let names = named.iter().map(|line| format!("`{}`", line.1)).take(30).collect::<Vec<_>>();
        let known = if names.is_empty() { "no lines".to_owned() } else { names.join(", ") };
        Failure::usage(format!(
            "no proof line is called `{}`\nhelp: the proof has {known}",
            printable(name)
        ))
    })
}

fn page(
    arguments: &Arguments,
    subject: &Subject,
    figure: &Figure,
    options: &Options,
) -> Result<String, Failure> {
    let Subject { solution, statement, proof, words, rough, has_goal, .. } = subject;
    let bounds = arguments.bounds.over(check::Options::default());
    let found;
    let findings = if !has_goal {
        Findings::WithoutGoal
    } else if arguments.no_lean {
        found = subject.attempt(bounds).unwrap_or_default();
        Findings::Unchecked(&found)
    } else {
        let mut config = Config::default();
        config.pool.workers = 1;
        found =
            Checker::new(toolchain()?, config)?.check(solution, rough.as_deref(), bounds)?.findings;
        Findings::Checked(&found)
    };
    let (statement, proof) = (&statement.text, &proof.text);
    Ok(Page { solution, statement, proof, words, figure, options, findings }.html())
}

/// Reports each line, of the first so many, that could not be drawn.
fn left_out(subject: &Subject, figure: &Figure, lines: usize) -> Status {
    let mut status = Status::Done;
    for line in subject.solution.lines.iter().take(lines) {
        let why = match &line.action {
            Action::Invalid(diagnostic) => Some(diagnostic.clone()),
            Action::Construct(var) => {
                let point = &subject.solution.variables[var.index()];
                let missing =
                    point.definition.as_ref().and_then(|definition| figure.value(definition).err());
                missing.map(|missing| {
                    Diagnostic::new(
                        point.span,
                        format!("`{}` is left out: {}", point.name, missing.why),
                    )
                })
            }
            _ => None,
        };
        status = why.map_or(status, |why| fault(&subject.proof, Verdict::Invalid, &why));
    }
    status
}
