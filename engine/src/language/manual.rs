//! The lines that describe the words, as the docs and the prompts give them.

use super::{Space, Word};
use crate::syntax::derived;

/// The meaning of an entry that shares the line of the entry before it in its section.
pub(crate) const AS_ABOVE: &str = "";

/// A table of words in the docs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// Lines, planes and circles.
    Objects,
    /// The basic constructions of a point.
    Points,
    /// Measures and arithmetic.
    Numbers,
    /// Relations and logic.
    Claims,
    /// Claims and measures of particular polygons.
    Polygons,
    /// Further points and lines.
    Constructions,
    /// Circles by their radii, and their measures.
    Circles,
    /// Arcs, sectors and the inverse functions.
    Arcs,
    /// Prisms, pyramids, frustums and round solids.
    Solids,
    /// Vectors, in either space.
    Vectors,
    /// Coordinates in space.
    Frames,
    /// Directed angles.
    Directed,
    /// The axes, and lines and circles by their equations.
    Graphs,
    /// Ellipses, hyperbolas and parabolas.
    Conics,
}

/// What the manual says of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Where it is listed.
    pub section: Section,
    /// How it is written, in Markdown.
    pub usage: &'static str,
    /// What it means, in Markdown. It is empty where the entry before it says so for both.
    pub meaning: &'static str,
    /// The only space in which it has a meaning.
    pub only_in: Option<Space>,
}

impl Section {
    /// Every section.
    pub const ALL: [Section; 14] = {
        use Section::*;
        [
            Objects,
            Points,
            Numbers,
            Claims,
            Polygons,
            Constructions,
            Circles,
            Arcs,
            Solids,
            Vectors,
            Frames,
            Directed,
            Graphs,
            Conics,
        ]
    };

    /// Its lines, each with the usages of all the words that share it.
    fn lines(self) -> Vec<(String, Entry)> {
        let plain = Word::ALL.iter().filter_map(|word| word.entry());
        let mut lines: Vec<(String, Entry)> = Vec::new();
        for entry in plain.chain(derived::entries()).filter(|entry| entry.section == self) {
            match lines.last_mut().filter(|_| entry.meaning == AS_ABOVE) {
                Some((usages, _)) => *usages = format!("{usages}, {}", entry.usage),
                None => lines.push((entry.usage.to_owned(), entry)),
            }
        }
        lines
    }

    /// The section as a Markdown table. The column for the space is left out where the lines agree.
    pub fn table(self) -> String {
        let lines = self.lines();
        let spaces_differ = lines.iter().any(|(_, entry)| entry.only_in != lines[0].1.only_in);
        let row = |cells: [&str; 3]| {
            let cells = cells[..2 + usize::from(spaces_differ)].iter();
            let cells = cells.map(|cell| format!("| {} ", cell.replace('|', "\\|")));
            cells.collect::<String>().replace("|  ", "| ") + "|\n"
        };
        let mut table = row(["Word", "Meaning", "Only in"]) + &row(["---"; 3]).replace(' ', "");
        for (usages, entry) in &lines {
            table += &row([usages, entry.meaning, entry.only_in.map_or("", Space::name)]);
        }
        table
    }

    /// The section as a list for a prompt, with a line of text for each line of the table.
    pub fn list(self) -> String {
        let item = |(usages, entry): (String, Entry)| {
            let space = entry.only_in.map(|space| format!(" (only in {})", space.name()));
            format!("- {usages}{}: {}", space.unwrap_or_default(), entry.meaning)
        };
        Vec::from_iter(self.lines().into_iter().map(item)).join("\n")
    }
}
