//! Names for the points and numbers of a problem.

use fastrand::Rng;
use geoint_engine::diagnostic::Span;
use geoint_engine::language::{Expr, Sort, Var, Variable};

use super::template::{choose, with_points};
use crate::figure::geometry::MOST;
use crate::figure::placed::Placed;
use crate::figure::scene::pick;
use crate::pattern::{CAPITALS, slot};

/// The letters of a base, and then those of its constructions. Repeats make the first likelier.
const ALPHABETS: [&str; 8] = [
    "ABCDEFGHKLMNPQTU",
    "ABCDEFGHKLMNPQTU",
    "ABCDEFGHKLMNPQTU",
    "ABCDEFGHKLMNPQTU",
    "ABCDEFGHKLMNPQTU",
    "ABCDEFGHKLMNPQTU",
    "PQRSTUVWXYZKLMNA",
    "KLMNPQRSTUVWXYZA",
];

/// What prose has in place of some pieces of the proof language, and of what a 1 or a 0 leaves
/// in an equation.
const PRINTED: [(&str, &str); 6] =
    [(" -", " −"), ("(-", "(−"), ("*√", "√"), ("²/1 ", "² "), ("(x)", "x"), ("(y)", "y")];

/// What a problem and its solution call a measure.
pub(crate) struct Naming {
    /// What it is in the proof language, in the figure's points.
    pub definition: Expr,
    /// What the prose calls it, and what a question does. Either may be empty.
    pub symbol: String,
    pub description: String,
}

impl Naming {
    /// Whether its symbol is one letter, which a solution must introduce.
    pub(crate) fn is_letter(&self) -> bool {
        self.symbol.chars().count() == 1
    }
}

/// The names of the points and numbers, by their places in the figure. One that is not needed has an
/// empty name.
pub(crate) struct Names {
    pub letters: [String; MOST],
    pub measures: [Option<Naming>; MOST],
}

impl Names {
    pub(crate) fn new(pieces: &[&Placed], rng: &mut Rng) -> Names {
        let mut names = Names { letters: Default::default(), measures: Default::default() };
        let alphabet = pick(&ALPHABETS, rng).filter(|_| pieces[0].piece.names.is_empty());
        let letters = alphabet.unwrap_or(&ALPHABETS[0]).chars().map(String::from);
        for placed in pieces {
            for &letter in &placed.piece.new {
                let heeded = placed.upon == 0 || placed.piece.is_last || rng.u8(..4) > 0;
                let preferred =
                    placed.piece.names.iter().filter(|_| heeded).map(|&name| name.to_owned());
                let mut free =
                    preferred.chain(letters.clone()).filter(|name| !names.letters.contains(name));
                let name = match letter.checked_sub(CAPITALS) {
                    Some(at) => char::from(b'a' + at as u8).to_string(),
                    None => free.next().expect("an alphabet names every point"),
                };
                names.letters[usize::from(placed.binding[letter])] = name;
            }
            names.add_measures(placed, rng);
        }
        names
    }

    fn add_measures(&mut self, placed: &Placed, rng: &mut Rng) {
        for (measure, definition) in placed.piece.measures.iter().zip(&placed.definitions) {
            let place = usize::from(placed.binding[measure.letter]);
            let mut naming = Naming {
                definition: definition.clone(),
                symbol: measure.symbol.to_owned(),
                description: self.prose(measure.description, placed, rng),
            };
            if !naming.is_letter() {
                naming.symbol = self.prose(measure.symbol, placed, rng);
            }
            self.letters[place].clone_from(&naming.symbol);
            self.measures[place] = Some(naming);
        }
    }

    pub(crate) fn of(&self, var: Var) -> String {
        self.letters[var.index()].clone()
    }

    /// An expression as a statement has it, with each measure written out.
    pub(crate) fn stated(&self, expr: &Expr) -> String {
        self.written_out(expr, |_| true)
    }

    /// An expression as a proof has it, where a measure may go by its letter.
    pub(crate) fn formal(&self, expr: &Expr) -> String {
        self.written_out(expr, |naming| !naming.is_letter())
    }

    fn written_out(&self, expr: &Expr, is_written_out: fn(&Naming) -> bool) -> String {
        let meaning = |var: Var| match &self.measures[var.index()] {
            Some(naming) if is_written_out(naming) => naming.definition.clone(),
            _ => Expr::var(var),
        };
        // The printer looks only at a variable's name.
        let variables = (self.letters.clone()).map(|name| Variable {
            name,
            sort: Sort::Real,
            definition: None,
            span: Span::default(),
        });
        expr.substitute(&meaning).as_written(&variables).to_string()
    }

    /// A piece's text, with its numbers filled in, its choices made and its points named.
    pub(crate) fn piece(&self, text: &str, placed: &Placed, rng: &mut Rng) -> String {
        let text = choose(&placed.text(text), rng);
        let name = |letter| self.letters[usize::from(placed.binding[slot(letter)])].clone();
        with_points(&text, placed.upon != 0, &name)
    }

    /// The same, with the signs that prose has.
    pub(crate) fn prose(&self, text: &str, placed: &Placed, rng: &mut Rng) -> String {
        let put = |text: String, (plain, printed): &(&str, &str)| text.replace(plain, printed);
        PRINTED.iter().fold(self.piece(text, placed, rng), put)
    }
}
