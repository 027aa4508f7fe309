//! An entry of the tables, and how it is read. `docs/generate.md` describes the format.

use std::ops::RangeInclusive;

use geoint_engine::language::Expr;

use super::family::Family;
use super::query::Query;
use crate::pattern::{self, CAPITALS, Pattern, slot};
use crate::words::reasons::{Reason, Warrant};

/// Where a new point is put, or the value of a number that is worked out.
#[derive(Debug)]
pub(crate) enum Position {
    Coordinates(Vec<Expr>),
    Construction(Expr),
}

/// One way to put a piece's points down: whole numbers to pick, and a position for each letter.
#[derive(Debug)]
pub(crate) struct Layout {
    pub picks: Vec<(usize, RangeInclusive<i32>)>,
    pub positions: Vec<(usize, Position)>,
}

/// A claim that a piece adds to the statement.
#[derive(Debug)]
pub(crate) struct Hypothesis {
    pub text: &'static str,
    /// Absent where the text has numbers or words to fill in.
    pub expr: Option<Expr>,
    /// Whether a proof must use it. The others are used through what the piece gives.
    pub is_essential: bool,
    /// Whether a solution reads it only through the piece's lemmas.
    pub has_lemmas: bool,
}

/// A number that is no unknown of the statement, but is defined by its points and unknowns, such as
/// an eccentricity or a dot product. To the generator's algebra it is one more unknown.
#[derive(Debug)]
pub(crate) struct Measure {
    pub letter: usize,
    pub role: Role,
    /// What it is in the proof language.
    pub definition: &'static str,
    /// What a solution calls it. If this is empty, the definition is written out.
    pub symbol: &'static str,
    /// What a question calls it. If this is empty, the symbol serves.
    pub description: &'static str,
}

/// Where a problem may name a measure. Its solution always may.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Role {
    pub may_be_asked: bool,
    pub may_be_given: bool,
    /// The question or the data must name one of a piece's subjects.
    pub is_subject: bool,
}

/// The keys of the lines that define a measure.
const ROLES: [(&str, Role); 5] = [
    ("helper", Role { may_be_asked: false, may_be_given: false, is_subject: false }),
    ("answer", Role { may_be_asked: true, may_be_given: false, is_subject: false }),
    ("measure", Role { may_be_asked: true, may_be_given: true, is_subject: false }),
    ("asked", Role { may_be_asked: true, may_be_given: false, is_subject: true }),
    ("subject", Role { may_be_asked: true, may_be_given: true, is_subject: true }),
];

/// A step that a piece adds to those of the library's rules, where no one rule says it in terms that
/// the generator can match. The checker proves it like any other line.
#[derive(Debug)]
pub(crate) struct Lemma {
    pub claim: Expr,
    pub support: Support,
    pub warrant: Warrant,
}

/// What a lemma follows from.
#[derive(Clone, Debug)]
pub(crate) enum Support {
    /// The piece as a whole, or the hypothesis at this place.
    Piece(Option<usize>),
    /// The piece's lemma at this place.
    Lemma(usize),
    /// A claim that something else must state or derive.
    Claim(Pattern),
}

/// An entry of the tables: a base, a construction or an auxiliary point.
#[derive(Debug, Default)]
pub(crate) struct Piece {
    pub name: &'static str,
    pub families: Vec<Family>,
    pub weight: usize,
    /// Whether it comes after all other constructions, and is what the problem must be about.
    pub is_last: bool,
    /// Whether the question and the data may reach its points only through measures.
    pub is_private: bool,
    /// The pieces that it may be added to. It shares the letters and words of that *host*.
    pub hosts: Vec<&'static str>,
    /// What must be true of its *site*, which is the points that it is built on.
    pub upon: Option<Query>,
    pub layouts: Vec<Layout>,
    /// The letters of the points, unknown numbers and measures that it adds.
    pub new: Vec<usize>,
    pub measures: Vec<Measure>,
    pub lemmas: Vec<Lemma>,
    /// Each `$word` that it defines, with the text that the word stands for.
    pub words: Vec<(&'static str, &'static str)>,
    /// What must be true of a layout, besides the hypotheses.
    pub checks: Vec<Expr>,
    pub hypotheses: Vec<Hypothesis>,
    /// What the hypotheses, or the construction, say without a step.
    pub gives: Vec<Expr>,
    /// The segments that are always drawn, and those that are drawn if they are used.
    pub draws: Vec<(usize, usize)>,
    pub joins: Vec<(usize, usize)>,
    pub sentence: &'static str,
    /// Names for its new points. Empty where any will do.
    pub names: Vec<&'static str>,
    /// Auxiliary points that are likely to help with it. Each list is tried as a whole.
    pub invitations: Vec<Vec<Invitation>>,
}

/// A hint that an auxiliary piece is likely to help: its name, and the letters of the hinting piece
/// that its own letters stand for, in the order of the alphabet.
#[derive(Debug)]
pub(crate) struct Invitation {
    pub name: &'static str,
    pub letters: Vec<usize>,
}

impl Invitation {
    fn read(text: &'static str) -> Invitation {
        let (name, letters) = text.rsplit_once(' ').expect("a name and its letters");
        Invitation { name, letters: letters.chars().map(slot).collect() }
    }
}

fn first_letter(text: &str) -> usize {
    slot(text.trim().chars().next().expect("a letter"))
}

fn position(text: &str) -> (usize, Position) {
    let position = match text.split_once("= (").filter(|_| text.contains(',')) {
        Some((_, list)) => {
            Position::Coordinates(list[..list.len() - 1].split(',').map(pattern::number).collect())
        }
        None => Position::Construction(pattern::claim(text).arguments()[1].clone()),
    };
    (first_letter(text), position)
}

fn site_pattern(claim: Expr) -> Pattern {
    let pattern = Pattern::of(claim).filter(Pattern::is_testable);
    pattern.expect("a figure can test each claim after `upon` and before `=>`")
}

fn range(text: &str) -> (usize, RangeInclusive<i32>) {
    let (low, high) = text[1..].trim().split_once("..").expect("a range such as `a 2..9`");
    let end = |end: &str| end.parse().expect("the ends of a range are whole numbers");
    (first_letter(text), end(low)..=end(high))
}

/// The three columns of a line, of which the last two may be empty or left out.
fn columns(text: &'static str) -> [&'static str; 3] {
    let mut columns = text.split(" ;;").map(str::trim);
    [(); 3].map(|()| columns.next().unwrap_or_default())
}

impl Measure {
    fn read(text: &'static str, role: Role) -> Measure {
        let [equation, symbol, description] = columns(text);
        let (letter, definition) = equation.split_once(" = ").expect("a letter and its definition");
        Measure { letter: first_letter(letter), role, definition, symbol, description }
    }
}

impl Lemma {
    fn read(text: &'static str, support: Support) -> Lemma {
        let [claim, wording, theorem] = columns(text);
        let (support, claim) = match claim.split_once(" => ") {
            Some((premise, claim)) => {
                (Support::Claim(site_pattern(pattern::claim(premise))), claim)
            }
            None => (support, claim),
        };
        let theorem = Some(theorem).filter(|name| !name.is_empty());
        let warrant = Warrant { theorem, reason: Reason::worded(wording) };
        Lemma { claim: pattern::claim(claim), support, warrant }
    }
}

impl Piece {
    /// Whether a figure may begin with it.
    pub(crate) fn is_base(&self) -> bool {
        self.upon.is_none() && self.hosts.is_empty()
    }

    /// The letters of the points that it is built on, in the order of the alphabet.
    pub(crate) fn old(&self) -> Vec<usize> {
        let patterns = self.upon.iter().flat_map(|query| &query.patterns);
        let mut letters: Vec<usize> =
            patterns.flat_map(|pattern| pattern.expr.variables()).map(|var| var.index()).collect();
        letters.sort_unstable();
        letters.dedup();
        letters
    }

    pub(super) fn read(lines: &[&'static str]) -> Piece {
        let (name, tags) = lines[0].split_once(": ").expect("an entry begins `name: families`");
        let mut piece = Piece { name, weight: 2, ..Piece::default() };
        for tag in tags.split(' ') {
            match tag.parse() {
                Ok(weight) => piece.weight = weight,
                Err(_) if tag == "private" => piece.is_private = true,
                Err(_) if tag == "last" => piece.is_last = true,
                Err(_) => piece.families.extend(Family::named(tag)),
            }
        }
        let (mut picks, mut unknowns) = (Vec::new(), Vec::new());
        // The place of the first hypothesis of the latest line that states some.
        let mut stated = 0;
        for line in &lines[1..] {
            let (key, rest) = line.trim().split_once(' ').expect("a key and its value");
            let parts = rest.split("; ");
            let claims = parts.clone().map(pattern::claim);
            let sides = rest.split(' ').map(|ends| (first_letter(ends), first_letter(&ends[1..])));
            let last_lemma = || piece.lemmas.len().checked_sub(1).expect("an earlier lemma");
            match key {
                "on" => piece.hosts.extend(parts),
                "word" => piece.words.push(rest.split_once(' ').expect("a word and its text")),
                "step" => piece.lemmas.push(Lemma::read(rest, Support::Piece(None))),
                "means" => {
                    piece.hypotheses[stated..].iter_mut().for_each(|given| given.has_lemmas = true);
                    piece.lemmas.push(Lemma::read(rest, Support::Piece(Some(stated))));
                }
                "then" => piece.lemmas.push(Lemma::read(rest, Support::Lemma(last_lemma()))),
                "also" => {
                    piece.lemmas.push(Lemma::read(rest, piece.lemmas[last_lemma()].support.clone()))
                }
                "upon" => piece.upon = Some(Query::of_site(claims.map(site_pattern).collect())),
                "pick" => picks = parts.map(range).collect(),
                "at" => {
                    let positions = parts.map(position).collect();
                    piece.layouts.push(Layout { picks: picks.clone(), positions });
                }
                "unknown" => unknowns.extend(rest.split(' ').map(first_letter)),
                "check" => piece.checks.extend(claims),
                "given" | "with" => {
                    stated = piece.hypotheses.len();
                    piece.hypotheses.extend(parts.map(|text| Hypothesis {
                        text,
                        expr: (!text.contains(['[', '$'])).then(|| pattern::claim(text)),
                        is_essential: key == "given",
                        has_lemmas: false,
                    }));
                }
                "gives" => piece.gives.extend(claims),
                "draw" => piece.draws.extend(sides),
                "join" => piece.joins.extend(sides),
                "invites" => piece.invitations.push(parts.map(Invitation::read).collect()),
                "say" => piece.sentence = rest,
                "names" => piece.names = rest.split(' ').collect(),
                _ => match ROLES.iter().find(|(own, _)| *own == key) {
                    Some(&(_, role)) => piece.measures.push(Measure::read(rest, role)),
                    None => {
                        panic!("`{name}` in the generator's tables has the unknown key `{key}`")
                    }
                },
            }
        }
        if piece.layouts.is_empty() {
            piece.layouts.push(Layout { picks, positions: Vec::new() });
        }
        // The letter S is scratch, and no point of the figure.
        piece.new = piece.layouts[0].positions.iter().map(|(letter, _)| *letter).collect();
        piece.new.retain(|&letter| letter < CAPITALS && letter != slot('S'));
        piece.new.sort_unstable();
        piece.new.extend(unknowns);
        piece.new.extend(piece.measures.iter().map(|measure| measure.letter));
        piece
    }
}
