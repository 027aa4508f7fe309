//! Lays tables out for a terminal and in Markdown. Whatever their cells hold stays text.

use comfy_table::{ColumnConstraint, Width, presets};

use super::Report;
use super::tables::{Cell, Table};

/// In a terminal, a longer cell is wrapped.
const WIDEST: u16 = 60;

/// One line, with nothing in it that a terminal would obey, that reorders text or that XML forbids.
pub(super) fn plain(text: &str) -> String {
    let safe = |c: char| match c {
        _ if c.is_whitespace() => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ if c.is_control() => '\u{fffd}',
        _ => c,
    };
    text.chars().map(safe).collect()
}

/// Escapes what could begin markup, HTML, mathematics, a mention or a bare link.
fn escaped(text: &str) -> String {
    let text = plain(text);
    let mut result = String::new();
    for (at, c) in text.char_indices() {
        let begins_link = match c {
            ':' => text[at..].starts_with("://"),
            '.' => result.to_lowercase().ends_with("www"),
            _ => false,
        };
        if begins_link || "\\`*_[]<>|&~$@".contains(c) {
            result.push('\\');
        }
        result.push(c);
    }
    result
}

impl Report {
    /// The tables, drawn for a terminal.
    pub fn terminal(&self) -> String {
        let lines = |cell: &Cell| Vec::from_iter(cell.iter().map(|part| plain(part))).join("\n");
        let mut text = String::new();
        for Table { title, header, rows } in self.tables() {
            let mut table = comfy_table::Table::new();
            table.load_style(presets::UTF8_FULL_CONDENSED).set_header(header.iter().map(lines));
            table.add_rows(rows.iter().map(|row| row.iter().map(lines)));
            let bound = ColumnConstraint::UpperBoundary(Width::Fixed(WIDEST));
            table.set_constraints(header.iter().map(|_| bound));
            text += &format!("{title}\n{table}\n\n");
        }
        self.notes().iter().fold(text, |text, note| text + &plain(note) + "\n")
    }

    /// The tables, as a Markdown page.
    pub fn markdown(&self) -> String {
        let line = |cells: &[Cell]| {
            let cells: Vec<_> = cells.iter().map(|cell| escaped(&cell.join(" "))).collect();
            format!("| {} |\n", cells.join(" | "))
        };
        let notes = self.notes().iter().map(|note| escaped(note) + "\n").collect::<String>();
        let mut text = format!("# Evaluation\n\n{notes}");
        for Table { title, header, rows } in self.tables() {
            text += &format!("\n## {title}\n\n{}|{}\n", line(&header), "---|".repeat(header.len()));
            text.extend(rows.iter().map(|row| line(row)));
        }
        text
    }
}
