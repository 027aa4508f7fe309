//! Names for the points of a problem.

use fastrand::Rng;
use geoint_engine::language::{Expr, Var};

use super::template::{choose, with_numbers, with_points};
use crate::figure::geometry::MOST;
use crate::figure::scene::{Placed, pick};
use crate::pattern::{CAPITALS, slot};

/// The letters of a base, and then those of its constructions. Repeats make the first likelier.
const ALPHABETS: [&str; 8] = [
    "ABCDEFGHKLMNPQ",
    "ABCDEFGHKLMNPQ",
    "ABCDEFGHKLMNPQ",
    "ABCDEFGHKLMNPQ",
    "ABCDEFGHKLMNPQ",
    "ABCDEFGHKLMNPQ",
    "PQRSTUVWXYZKLM",
    "KLMNPQRSTUVWXY",
];

/// The names of the points, by their places in the figure. A point that is not needed has an empty name.
pub(crate) struct Names(pub [String; MOST]);

impl Names {
    pub(crate) fn new(pieces: &[&Placed], rng: &mut Rng) -> Names {
        let mut names: [String; MOST] = Default::default();
        let alphabet = pick(&ALPHABETS, rng).filter(|_| pieces[0].piece.names.is_empty());
        let letters = alphabet.unwrap_or(&ALPHABETS[0]).chars().map(String::from);
        for (place, placed) in pieces.iter().enumerate() {
            for &letter in &placed.piece.new {
                let heeded = place == 0 || rng.u8(..4) > 0;
                let preferred =
                    placed.piece.names.iter().filter(|_| heeded).map(|&name| name.to_owned());
                let unknown =
                    letter.checked_sub(CAPITALS).map(|at| char::from(b'a' + at as u8).to_string());
                let mut all = unknown.into_iter().chain(preferred).chain(letters.clone());
                let name = all.find(|name| !names.contains(name));
                names[usize::from(placed.binding[letter])] =
                    name.expect("an alphabet names every point");
            }
        }
        Names(names)
    }

    pub(crate) fn of(&self, var: Var) -> String {
        self.0[var.index()].clone()
    }

    /// An expression in the proof language.
    pub(crate) fn formal(&self, expr: &Expr) -> String {
        expr.display_with(&|var| self.of(var)).to_string()
    }

    /// A piece's text, with its numbers filled in, its choices made and its points named.
    pub(crate) fn piece(&self, text: &str, placed: &Placed, rng: &mut Rng) -> String {
        let text = choose(&with_numbers(text, &placed.values), rng);
        let name = |letter| self.0[usize::from(placed.binding[slot(letter)])].clone();
        with_points(&text, placed.upon != 0, &name)
    }
}
