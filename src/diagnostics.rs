//! Faults on standard error, as rustc prints them.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use geoint_engine::diagnostic::Diagnostic;
use geoint_verifier::check::Report;

use crate::input::Source;

/// The most faults shown for one theorem. Each line still has its verdict.
const SHOWN: usize = 20;

fn print(groups: &[Group]) {
    // With nowhere to complain, the exit status must do.
    drop(writeln!(anstream::stderr(), "{}", Renderer::styled().render(groups)));
}

/// An error with no place in a file. Any lines that begin `help: ` are its hints.
pub fn error(message: &str) {
    let mut parts = message.split("\nhelp: ");
    let title = Group::with_title(Level::ERROR.primary_title(parts.next().unwrap_or_default()));
    print(&[title.elements(parts.map(|hint| Level::HELP.message(hint)))]);
}

pub fn diagnostic(source: &Source, level: Level, id: &str, diagnostic: &Diagnostic) {
    let Diagnostic { span, message, notes, hints } = diagnostic;
    // The renderer reads all that it is given, for each of what may be very many faults.
    let lines = source.lines_around(*span);
    let place = AnnotationKind::Primary.span(span.start - lines.start..span.end - lines.start);
    let snippet = Snippet::source(&source.text[lines])
        .line_start(source.line(*span))
        .path(&source.name)
        .annotation(place);
    let notes = notes.iter().map(|note| Level::NOTE.message(printable(note)));
    let hints = hints.iter().map(|hint| Level::HELP.message(printable(hint)));
    print(&[level.primary_title(message).id(id).element(snippet).elements(notes.chain(hints))]);
    drop(writeln!(anstream::stderr()));
}

/// Text from a file, with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// Each fault of a theorem, and each condition where it is first read, unless those are trusted.
pub fn report(source: &Source, report: &Report, trust_figure: bool) {
    let mut told = Vec::new();
    let faults = report.findings.iter().filter_map(|finding| match &finding.outcome {
        Err(fault) => Some((Level::ERROR, fault.verdict, fault.diagnostic.clone())),
        Ok(uses) => {
            let new: Vec<_> =
                uses.conditions.iter().filter(|condition| !told.contains(condition)).collect();
            let shown: Vec<String> =
                new.iter().map(|c| format!("`{}`", c.display(&report.variables))).collect();
            told.extend(new);
            let diagnostic = Diagnostic::new(
                finding.span,
                format!("this takes {} from the figure", shown.join(", ")),
            )
            .hint("add that as a hypothesis or prove it, or accept it with `--trust-figure`");
            (!trust_figure && !shown.is_empty())
                .then(|| (Level::WARNING, finding.verdict(), diagnostic))
        }
    });
    let faults: Vec<_> = faults.collect();
    for (level, verdict, fault) in faults.iter().take(SHOWN) {
        diagnostic(source, level.clone(), &verdict.to_string(), fault);
    }
    if faults.len() > SHOWN {
        error(&format!(
            "{} more faults are not shown\nhelp: `--json` lists them all",
            faults.len() - SHOWN
        ));
    }
}
