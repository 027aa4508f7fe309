//! What can be read from a text without checking it.

mod names;
mod ordinary;
mod resolve;

use geoint_engine::diagnostic::{Diagnostic, Span};
use geoint_engine::language::{Action, Solution};
use geoint_engine::syntax::lexer::{self, DECLARATIONS, Token};
use geoint_engine::syntax::{Item, layout, limits, parse_file};
pub use names::{Kind, Mark, Names, Sense, Step, Symbol};

use crate::text::{Edit, Text};

/// An open file, parsed into its theorems.
#[derive(Clone, Debug)]
pub struct Document {
    /// The file's contents.
    pub text: Text,
    /// The theorems that are about geometry, in order.
    pub theorems: Vec<Theorem>,
    /// The faults of text outside any theorem.
    pub strays: Vec<Diagnostic>,
    /// Whether it has ordinary Lean, which is left to Lean.
    pub is_mixed: bool,
    closed: bool,
}

/// A theorem of a document, which may be half typed.
#[derive(Clone, Debug)]
pub struct Theorem {
    /// Its name.
    pub name: String,
    /// Its name, or its keyword if it has none.
    pub title: Span,
    /// All of its text.
    pub span: Span,
    /// Where the next command starts. What is typed before that continues this theorem.
    reach: usize,
    /// The names that it introduces and uses.
    pub names: Names,
    /// Its solution, or the fault of its statement.
    pub solution: Result<Solution, Diagnostic>,
    /// In a file with ordinary Lean, the first part that is outside the language. The solution
    /// ends with that line.
    pub beyond: Option<Diagnostic>,
}

impl Document {
    /// Parses a text. If it is `closed`, ordinary Lean in it is a fault like any other.
    pub fn new(text: Text, closed: bool) -> Document {
        let items = parse_file(&text);
        if text.len() > limits::TEXT.most {
            let is_mixed = !closed && !text.contains("Geoint") && !text.contains("by geo");
            let strays = items.into_iter().filter_map(fault).filter(|_| !is_mixed).collect();
            return Document { text, theorems: Vec::new(), strays, is_mixed, closed };
        }
        let tokens = lexer::tokens(&text);
        let commands: Vec<&[Token]> = layout::commands(&tokens).collect();
        let mut items = items.into_iter().peekable();
        let read: Vec<Option<Item>> = (commands.iter())
            .map(|command| items.next_if(|item| place(item).start < span(command).end))
            .collect();
        let is_mixed = !closed
            && std::iter::zip(&commands, &read).any(|(command, item)| {
                let has_solution = matches!(item, Some(Item::Solution(_)));
                item.is_some() && ordinary::is_ordinary(command, has_solution)
            });

        let (mut theorems, mut strays) = (Vec::new(), Vec::new());
        for (index, (command, item)) in commands.iter().zip(read).enumerate() {
            // A file that has no theorem yet is being written, and that is no fault.
            let Some(item) = item.filter(|item| place(item) != Span::default()) else { continue };
            if command[0].is_one_of(DECLARATIONS) {
                let reach = commands.get(index + 1).map_or(usize::MAX, |next| next[0].span.start);
                let theorem = Theorem::new(command, item, reach);
                theorems.extend(if is_mixed { theorem.among_lean(command) } else { Some(theorem) });
            } else if !is_mixed {
                strays.extend(fault(item));
            }
        }
        Document { text, theorems, strays, is_mixed, closed }
    }

    /// The document after edits that are in order and do not overlap.
    #[must_use]
    pub fn edited(&self, edits: &[Edit]) -> Document {
        Document::new(self.text.edited(edits), self.closed)
    }

    /// The theorem that text typed at this byte is a part of.
    pub(crate) fn theorem_at(&self, offset: usize) -> Option<&Theorem> {
        self.theorems.iter().find(|theorem| (theorem.span.start..theorem.reach).contains(&offset))
    }
}

impl Theorem {
    fn new(command: &[Token], item: Item, reach: usize) -> Theorem {
        let (name, solution) = match item {
            Item::Solution(solution) => (solution.name.clone(), Ok(solution)),
            Item::Invalid { name, diagnostic, .. } => (name, Err(diagnostic)),
        };
        let named = usize::from(!name.is_empty() && !command[0].is("example"));
        let title = command[named];
        let mut names = resolve::names(command, named + 1);
        solution.iter().for_each(|solution| names.place_steps(&solution.lines));
        Theorem {
            name: title.text.to_owned(),
            title: title.span,
            span: span(command),
            reach,
            names,
            solution,
            beyond: None,
        }
    }

    /// The theorem as far as it is in the language, if it is meant for Geoint at all.
    fn among_lean(mut self, command: &[Token]) -> Option<Theorem> {
        self.beyond = match &mut self.solution {
            Err(diagnostic) => Some(diagnostic.clone()),
            Ok(solution) => {
                let mut lines = solution.lines.iter().enumerate();
                let first = lines.find_map(|(place, line)| match &line.action {
                    Action::Invalid(diagnostic) => Some((place, diagnostic.clone())),
                    _ => None,
                });
                first.inspect(|(place, _)| solution.cut_short(*place)).map(|(_, why)| why)
            }
        };
        if let Ok(solution) = &self.solution {
            self.names.place_steps(&solution.lines);
        }
        let is_whole = self.beyond.is_none() && ordinary::has_points(command);
        (is_whole || ordinary::has_geoint_lines(command)).then_some(self)
    }
}

/// The span of some tokens, of which there is one at least.
fn span(tokens: &[Token]) -> Span {
    tokens[0].span.to(tokens[tokens.len() - 1].span)
}

/// Some part of the command that an item was read from.
fn place(item: &Item) -> Span {
    match item {
        Item::Solution(solution) => solution.span,
        Item::Invalid { diagnostic, .. } => diagnostic.span,
    }
}

fn fault(item: Item) -> Option<Diagnostic> {
    match item {
        Item::Solution(_) => None,
        Item::Invalid { diagnostic, .. } => Some(diagnostic),
    }
}
