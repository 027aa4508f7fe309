//! The entries of the tables, by the part that they play in a figure.

use std::sync::LazyLock;

use super::piece::Piece;

/// The tables of what a problem may state.
const STATED: [&str; 8] = [
    include_str!("../../tables/bases.txt"),
    include_str!("../../tables/constructions.txt"),
    include_str!("../../tables/circles.txt"),
    include_str!("../../tables/conics.txt"),
    include_str!("../../tables/analytic.txt"),
    include_str!("../../tables/vectors.txt"),
    include_str!("../../tables/trigonometry.txt"),
    include_str!("../../tables/round.txt"),
];

fn entries(table: &'static str) -> Vec<Piece> {
    let lines =
        |entry: &'static str| entry.lines().filter(|line| !line.starts_with("--")).collect();
    let entries = table.split("\n\n").map(lines).filter(|lines: &Vec<_>| !lines.is_empty());
    entries.map(|lines| Piece::read(&lines)).collect()
}

/// The bases and the constructions.
pub(crate) static PIECES: LazyLock<Vec<Piece>> =
    LazyLock::new(|| STATED.into_iter().flat_map(entries).collect());

/// The points that only a solution may have.
pub(crate) static AUXILIARY: LazyLock<Vec<Piece>> =
    LazyLock::new(|| entries(include_str!("../../tables/auxiliary.txt")));
