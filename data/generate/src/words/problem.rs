//! A draft as a record, before it is checked and drawn.

use std::collections::BTreeMap;

use fastrand::Rng;
use geoint_engine::figure::Value;
use geoint_engine::language::{Expr, Word};
use geoint_verifier::record::{Kind, Record};

use super::names::{Names, Naming};
use super::proof;
use super::template::{choose, list, sentence, together};
use crate::draft::Draft;
use crate::figure::geometry::{members, pair};
use crate::figure::piece::Position;
use crate::figure::placed::Placed;
use crate::goal::Question;
use crate::number::same;
use crate::pattern::{Atom, bound, identity};

/// A problem in words, with all that is needed to check and draw it.
pub(crate) struct Written {
    /// Its text states all the data.
    pub record: Record,
    /// The text that leaves the data to the diagram, and the places of those hypotheses.
    pub terse: Option<(String, std::ops::Range<usize>)>,
    /// Whether the diagram prints the data even if the text has them.
    pub is_labelled: bool,
    /// The exact figure, by the statement's variables.
    pub values: Vec<Value>,
    pub answer: Option<Expr>,
    pub has_point: bool,
    pub difficulty: u8,
}

struct Author<'a> {
    draft: &'a Draft<'a>,
    names: Names,
    rng: &'a mut Rng,
}

/// Names a draft's points, and words it at random.
pub(crate) fn write(draft: &Draft, rng: &mut Rng) -> Written {
    let mut author = Author { draft, names: Names::new(&draft.pieces, rng), rng };
    let answer = match &draft.question {
        Question::Find(_, answer) => Some(answer.clone()),
        Question::Prove(_) => None,
    };
    let mut record = Record::new("", if answer.is_some() { Kind::Answer } else { Kind::Proof });
    let (statement, hypotheses) = author.statement();
    let setting = author.setting();
    record.text = Some(format!("{setting} {}", author.question(&draft.data)));
    record.statement = Some(statement);
    record.figure = Some(author.figure());
    let ends = |&(a, b): &(usize, usize)| [a, b].map(|end| author.names.letters[end].clone());
    record.segments = Some(draft.drawn.iter().map(ends).collect());
    record.constructions = Some(author.constructions());
    record.steps = Some(author.steps());
    record.solution = Some(author.solution());
    record.answer = answer.as_ref().map(|answer| author.names.english(answer).replace('−', "-"));
    let can_label = !draft.data.iter().any(|datum| is_split(draft, &datum.arguments()[0]));
    let terse = (can_label && !draft.data.is_empty() && author.rng.u8(..3) == 0).then(|| {
        let lead = "{using the measurements shown in the figure|from the data in the diagram|with the values marked in the figure}";
        let question = format!("{lead}, {{find|work out|calculate}} {}", author.asked());
        (format!("{setting} {}", sentence(&choose(&question, author.rng))), hypotheses - draft.data.len()..hypotheses)
    });
    let has_point = author.pieces(true).next().is_some();
    let theorems = draft.lines.iter().filter(|line| line.theorem().is_some()).count();
    let effort = draft.lines.len()
        + theorems
        + 4 * usize::from(has_point)
        + usize::from(!draft.joined.is_empty());
    Written {
        record,
        terse,
        is_labelled: can_label && author.rng.bool(),
        values: author.values(),
        answer,
        has_point,
        difficulty: 1 + [6, 9, 12, 15].iter().filter(|&&least| effort >= least).count() as u8,
    }
}

/// Whether a measure is an angle with a segment inside it. Its label could be read as that of a part.
fn is_split(draft: &Draft, measure: &Expr) -> bool {
    let (geometry, [a, vertex, b, ..]) =
        (&draft.scene.geometry, Atom::of(measure).points(&identity()));
    let drawn = geometry.covered(draft.drawn.iter().fold(0, |all, &(x, y)| all | pair(x, y)));
    let splits = |x: usize| {
        let parts = [geometry.angle(a, vertex, x), geometry.angle(x, vertex, b)];
        parts.iter().all(|&part| part > 1.0)
            && same(parts[0] + parts[1], geometry.angle(a, vertex, b))
    };
    measure.word() == Some(Word::Angle)
        && members(geometry.points).any(|x| drawn & pair(vertex, x) != 0 && splits(x))
}

impl<'a> Author<'a> {
    fn pieces(&self, auxiliary: bool) -> impl Iterator<Item = &'a Placed> + use<'a> {
        self.draft.pieces.iter().copied().filter(move |placed| placed.is_auxiliary == auxiliary)
    }

    /// The places in the figure of the statement's points, and of its unknown numbers.
    fn variables(&self) -> [Vec<usize>; 2] {
        let all = self.pieces(false).fold(0, |all, placed| all | placed.new);
        let points = self.draft.scene.geometry.points;
        [all & points, all & !points & !self.draft.scene.measures(|_| true)]
            .map(|set| members(set).collect())
    }

    fn values(&self) -> Vec<Value> {
        let ([points, numbers], at) = (self.variables(), &self.draft.scene.geometry.at);
        let points = points.into_iter().map(|point| Value::Point(at[point].into()));
        points.chain(numbers.into_iter().map(|number| Value::Real(at[number].x))).collect()
    }

    fn figure(&self) -> BTreeMap<String, Vec<f64>> {
        let ([points, _], scene) = (self.variables(), self.draft.scene);
        let axes = if scene.family.is_solid() { 3 } else { 2 };
        let place = |point: usize| {
            let coordinates: [f64; 3] = scene.geometry.at[point].into();
            // Adding 0 gets rid of −0.
            coordinates[..axes].iter().map(|x| (x * 1e4 + 1e-4).round() / 1e4 + 0.0).collect()
        };
        points.into_iter().map(|point| (self.names.letters[point].clone(), place(point))).collect()
    }

    /// The statement, and how many hypotheses it has. The data come last.
    fn statement(&mut self) -> (String, usize) {
        let sort = if self.draft.scene.family.is_solid() { "Point3" } else { "Point" };
        let mut binders = Vec::new();
        for (places, sort) in
            self.variables().iter().zip([sort, "ℝ"]).filter(|(places, _)| !places.is_empty())
        {
            let names: Vec<&str> =
                places.iter().map(|&place| self.names.letters[place].as_str()).collect();
            binders.push(format!("({} : {sort})", names.join(" ")));
        }
        let mut claims = Vec::new();
        for placed in self.pieces(false) {
            claims.extend(
                placed
                    .piece
                    .hypotheses
                    .iter()
                    .map(|given| self.names.piece(given.text, placed, self.rng)),
            );
        }
        claims.extend(self.draft.data.iter().map(|datum| self.names.stated(datum)));
        binders
            .extend(claims.iter().zip(1..).map(|(claim, place)| format!("(h{place} : {claim})")));
        let goal = match &self.draft.question {
            Question::Find(number, _) => format!("{} = answer(_)", self.names.stated(number)),
            Question::Prove(claim) => self.names.stated(claim),
        };
        (format!("{} : {goal}", binders.join(" ")), claims.len())
    }

    fn sentences(&mut self, auxiliary: bool) -> Vec<String> {
        let pieces = self.pieces(auxiliary).filter(|placed| !placed.piece.sentence.is_empty());
        pieces.map(|placed| self.names.prose(placed.piece.sentence, placed, self.rng)).collect()
    }

    fn setting(&mut self) -> String {
        let mut clauses = self.sentences(false);
        if !["in ", "let ", "consider "].iter().any(|word| clauses[0].starts_with(word)) {
            clauses[0].insert_str(
                0,
                &choose("{||in the figure, |in the diagram, |as shown, }", self.rng),
            );
        }
        let sentences: Vec<String> = clauses.iter().map(|clause| sentence(clause)).collect();
        sentences.join(" ")
    }

    fn asked(&self) -> String {
        match &self.draft.question {
            Question::Find(number, _) => self.names.described(number),
            Question::Prove(claim) => self.names.english(claim),
        }
    }

    fn question(&mut self, data: &[Expr]) -> String {
        let datum = |datum: &Expr| {
            let (measure, value) =
                (&datum.arguments()[0], self.names.english(&datum.arguments()[1]));
            match self.names.english(measure) {
                _ if self.names.is_put_in_words(measure) => {
                    format!("{} is {value}", self.names.described(measure))
                }
                measure => format!("{measure} = {value}"),
            }
        };
        let (data, asked) = (list(&data.iter().map(datum).collect::<Vec<_>>()), self.asked());
        let clause = match self.draft.question {
            Question::Prove(_) => format!("{{prove|prove|show}} that {asked}"),
            _ if data.is_empty() => format!("{{find {asked}|determine {asked}|what is {asked}?}}"),
            _ => match self.rng.u8(..4) {
                0 => format!("if {data}, {{find {asked}|what is {asked}?}}"),
                1 => format!("given that {data}, {{find|calculate|determine}} {asked}"),
                2 => format!(
                    "{{suppose that|it is given that}} {data}. {{Find {asked}|What is {asked}?}}"
                ),
                _ => format!("{{find|work out}} {asked}, given that {data}"),
            },
        };
        sentence(&choose(&clause, self.rng))
    }

    fn constructions(&self) -> String {
        let mut lines = Vec::new();
        for placed in self.pieces(true) {
            for (letter, position) in &placed.piece.layouts[0].positions {
                if let Position::Construction(definition) = position {
                    let name = &self.names.letters[usize::from(placed.binding[*letter])];
                    lines.push(format!(
                        "construct {name} := {}",
                        self.names.formal(&bound(definition, &placed.binding))
                    ));
                }
            }
        }
        let connect = |&(a, b): &(usize, usize)| {
            format!("connect {} {}", self.names.letters[a], self.names.letters[b])
        };
        lines.extend(self.draft.joined.iter().map(connect));
        lines.join("\n")
    }

    /// The measures that the solution calls by a letter.
    fn lettered(&self) -> impl Iterator<Item = &Naming> {
        let named = self.draft.lines.iter().fold(0, |all, line| all | line.places());
        let namings = members(named).filter_map(|place| self.names.measures[place].as_ref());
        namings.filter(|naming| naming.is_letter())
    }

    fn steps(&self) -> String {
        let introduction = |Naming { symbol, definition, .. }: &Naming| {
            format!("let {symbol} := {}", self.names.stated(definition))
        };
        let lines = proof::formal(&self.draft.lines, &self.names);
        self.lettered().map(introduction).chain(lines).collect::<Vec<_>>().join("\n")
    }

    fn solution(&mut self) -> String {
        let mut parts: Vec<String> =
            self.sentences(true).iter().map(|clause| sentence(clause)).collect();
        let segment = |&(a, b): &(usize, usize)| {
            together([a, b].map(|end| self.names.letters[end].clone()).into(), true)
        };
        let is_said =
            |name: &String| parts.iter().any(|part| part.starts_with(&format!("Draw {name} ")));
        let joined: Vec<String> =
            self.draft.joined.iter().map(segment).filter(|name| !is_said(name)).collect();
        if !joined.is_empty() {
            parts.push(sentence(&choose(&format!("{{join|draw}} {}", list(&joined)), self.rng)));
        }
        let introduction = |naming: &Naming| format!("{} be {}", naming.symbol, naming.description);
        let letters: Vec<String> = self.lettered().map(introduction).collect();
        if !letters.is_empty() {
            parts.push(sentence(&format!("let {}", list(&letters))));
        }
        let mut before = None;
        for line in &self.draft.lines {
            parts.push(line.prose(before.replace(line), self.draft.scene, &self.names, self.rng));
        }
        parts.join(" ")
    }
}
