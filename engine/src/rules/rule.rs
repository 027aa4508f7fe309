//! What decides where a rule is tried. All of it is read off the theorem's statement.

use std::sync::{LazyLock, OnceLock};

use super::entry::Entry;
use super::pattern::{Part, Pattern, SLOTS, Slots, variables};
use super::plan::{Plan, Plans};
use super::shape::{Order, Reading, Shape, Shapes};
use super::{Role, TableError};
use crate::language::{Dimension, Expr, Kind, Sort, Space, Word, Words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RuleId(pub u16);

impl RuleId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// The most joins that a rule may have.
pub const JOINS: usize = 16;

/// The areas and volumes. A rule about one is tried only in a solution that speaks of one.
static AREAS: LazyLock<Words> = LazyLock::new(|| {
    let is_content =
        |word: &Word| word.is_extent() && word.quantity() != Some(Dimension::Length(1));
    Word::ALL.iter().copied().filter(is_content).collect()
});

pub const TRIGONOMETRY: Words = Words::of(&[Word::Sin, Word::Cos, Word::Tan]);

pub const COORDINATES: Words =
    Words::of(&[Word::Abscissa, Word::Ordinate, Word::PointAt, Word::VectorOf]);

/// Rules about these are tried only on those that the solution, or an earlier rule, mentions.
pub const ON_MENTION: Words = {
    use Word::*;
    Words::of(&[
        Plane,
        Circle,
        Sqrt,
        Abs,
        Sin,
        Cos,
        Tan,
        Arcsin,
        Arccos,
        Arctan,
        Sweep,
        Inclination,
        AngleOfLines,
        AngleOfLinePlane,
        AngleOfPlanes,
        Dihedral,
        TetrahedronVolume,
        PyramidVolume,
        Frame,
        Dot,
        Norm,
        AngleOfVectors,
    ])
};

/// The words that keep a rule out of the plane. `Coplanar` does not, since it always holds there.
static SPATIAL: LazyLock<Words> = LazyLock::new(|| {
    let is_spatial = |word: &Word| word.only_in() == Some(Space::Solid) && *word != Word::Coplanar;
    Word::ALL.iter().copied().filter(is_spatial).collect()
});

#[derive(Debug)]
pub struct Rule {
    pub entry: Entry,
    pub premises: Vec<Part>,
    pub conclusion: Part,
    /// What a rule that is run backwards starts from: its conclusion, or the atom that it bounds.
    pub subject: Option<Pattern>,
    /// The premises that are looked up among the facts, then the mentions, segments and points
    /// that confine the rule to what the solution is about.
    pub joins: Vec<Pattern>,
    /// The segments that its conclusion speaks of.
    pub segments: Vec<(u8, u8)>,
    /// The premises that the figure tests.
    pub tests: Vec<usize>,
    /// Pairs of variables whose coinciding would make the rule say nothing.
    pub distinct: Vec<(u8, u8)>,
    /// The solution must use a word from each of these sets.
    pub topics: Vec<Words>,
    /// Angles whose sine or cosine it takes, though no mention of them leads to it.
    pub angles: Vec<Pattern>,
    words: Words,
    plans: OnceLock<Plans>,
}

fn words_of<'a>(exprs: impl IntoIterator<Item = &'a Expr>) -> Words {
    let mut words = Words::default();
    exprs.into_iter().for_each(|expr| {
        expr.walk(&mut |part| part.word().into_iter().for_each(|w| words.insert(w)))
    });
    words
}

fn slot(expr: &Expr) -> Option<u8> {
    match expr.kind() {
        Kind::Var(var) => u8::try_from(var.0).ok(),
        _ => None,
    }
}

impl Rule {
    pub fn compile(entry: Entry, shapes: &mut Shapes) -> Result<Rule, TableError> {
        if entry.variables > SLOTS {
            return Err(entry.fault("it has too many variables"));
        }
        let mut part = |expr| {
            Part::new(expr, shapes)
                .ok_or_else(|| entry.fault("a construction or a connective is nested in it"))
        };
        let premises = entry.premises.iter().map(&mut part).collect::<Result<Vec<_>, _>>()?;
        let conclusion = part(&entry.conclusion)?;
        let mut rule = Rule {
            words: words_of(entry.premises.iter().chain([&entry.conclusion])),
            premises,
            conclusion,
            subject: None,
            joins: Vec::new(),
            segments: entry
                .conclusion
                .segments()
                .into_iter()
                .filter_map(|(a, b)| slot(a).zip(slot(b)))
                .collect(),
            tests: Vec::new(),
            distinct: Vec::new(),
            topics: Vec::new(),
            angles: Vec::new(),
            plans: OnceLock::new(),
            entry,
        };
        rule.sort_premises(shapes);
        rule.topics.extend(rule.words.meets(COORDINATES).then_some(COORDINATES));
        match rule.entry.role {
            Role::Symmetry | Role::Directed => return Ok(rule),
            Role::Intro | Role::Side | Role::Bound => rule.find_subject(shapes)?,
            Role::Unfold => {}
            Role::Routine | Role::Theorem => rule.confine(shapes),
        }
        rule.find_distinct();
        let given = rule.subject.as_ref().filter(|_| !rule.runs_forwards());
        let bound = rule.joined() | given.map_or(0, Pattern::variables);
        let free = (0..rule.entry.variables as u8).filter(|slot| bound >> slot & 1 == 0);
        rule.joins.extend(
            free.map(|slot| Pattern { shape: Shape::LEAF, slots: [slot].into_iter().collect() }),
        );
        if rule.joins.len() > JOINS {
            return Err(rule.entry.fault("it has too many premises and segments"));
        }
        Ok(rule)
    }

    fn joined(&self) -> Slots {
        self.joins.iter().fold(0, |set, join| set | join.variables())
    }

    fn sort_premises(&mut self, shapes: &Shapes) {
        for (place, premise) in self.premises.iter().enumerate() {
            let Part::Literal(pattern) = premise else {
                self.tests.push(place);
                continue;
            };
            let info = shapes.info(pattern.shape);
            let about_planes = words_of([&self.entry.conclusion]).contains(Word::Coplanar);
            if let (Role::Side, Some(shape)) = (self.entry.role, info.settled)
                && (info.reading == Reading::Condition || about_planes)
            {
                self.joins.push(Pattern { shape, ..pattern.clone() });
                continue;
            }
            let joined = match (self.entry.role, info.words[0]) {
                (Role::Unfold, _) if place == 0 => true,
                // Each order on a line is read as soon as the line is known.
                (_, Word::Between) | (Role::Side, Word::OnLine) => true,
                // The point may be one of those that name the line, which is no stored fact.
                (_, Word::OnLine) => false,
                _ => info.reading == Reading::Never,
            };
            if joined { self.joins.push(pattern.clone()) } else { self.tests.push(place) }
        }
    }

    /// A number that nothing else binds, such as an ellipse's semi-axis, is found by matching the
    /// equation that has it against those that are stated. Gives those numbers. An angle is bound
    /// by a mention of its sine, cosine or tangent.
    fn match_equations(&mut self, shapes: &mut Shapes) -> Slots {
        let (mut matched, mut angles) = (0, 0);
        for expr in self.entry.premises.iter().chain([&self.entry.conclusion]) {
            expr.walk(&mut |part| {
                if part.word().is_some_and(|word| TRIGONOMETRY.contains(word)) {
                    angles |= variables(part);
                }
            });
        }
        for premise in self.entry.premises.iter().filter(|premise| premise.word() == Some(Word::Eq))
        {
            let mut numbers: Slots = 0;
            premise.walk(&mut |part| {
                let operands =
                    part.word().filter(|word| word.is_arithmetic()).map(|_| part.arguments());
                numbers = operands
                    .into_iter()
                    .flatten()
                    .filter_map(slot)
                    .fold(numbers, |set, slot| set | 1 << slot);
            });
            if self.entry.role == Role::Theorem && numbers & !(self.joined() | angles) != 0 {
                self.joins.push(Pattern::of_equation(premise, shapes));
                matched |= numbers;
            }
        }
        matched
    }

    fn find_subject(&mut self, shapes: &mut Shapes) -> Result<(), TableError> {
        let atom = |side: &Expr| side.word().is_some_and(|word| !word.is_arithmetic());
        self.subject = match &self.conclusion {
            Part::Literal(pattern) => Some(pattern.clone()),
            Part::Relation(form) => form
                .expr
                .arguments()
                .iter()
                .find(|side| atom(side))
                .and_then(|side| Pattern::new(side, shapes)),
        };
        self.subject
            .as_ref()
            .map(|_| ())
            .ok_or_else(|| self.entry.fault("neither side of its conclusion is an atom"))
    }

    /// Confines the rule to the things mentioned, the segments drawn and the words used.
    fn confine(&mut self, shapes: &mut Shapes) {
        let conclusion = self.entry.conclusion.clone();
        let mut mentions = Vec::new();
        for (place, expr) in [&conclusion].into_iter().chain(&self.entry.premises).enumerate() {
            expr.walk(&mut |part| {
                let word = part.word().filter(|word| ON_MENTION.contains(*word));
                if word.is_some_and(|word| place == 0 || word.sort() == Sort::Real) {
                    mentions.extend(Pattern::new(part, shapes).map(|pattern| (word, pattern)));
                }
            });
        }
        let (mut mentioned, mut measured, mut of_numbers) =
            (self.match_equations(shapes), false, false);
        for (word, pattern) in mentions {
            // A rule may bring in further measures, but not further planes or numbers.
            let measure =
                word.is_some_and(|w| w.sort() == Sort::Real && w.arguments()[0] != Sort::Real);
            if pattern.variables() & !mentioned != 0 && !(measure && measured) {
                mentioned |= pattern.variables();
                measured |= measure;
                of_numbers |= word.is_some_and(|word| word.arguments()[0] == Sort::Real);
                self.joins.push(pattern);
            }
        }
        for &(a, b) in &self.segments {
            let segment = Pattern {
                shape: Shape::SEGMENT,
                slots: [a.min(b), a.max(b)].into_iter().collect(),
            };
            if !self.joins.contains(&segment) {
                self.joins.push(segment);
            }
        }

        let words = words_of([&conclusion]);
        let theorem = self.entry.role == Role::Theorem;
        if words.meets(*AREAS) {
            self.topics.push(*AREAS);
        }
        let by_name =
            if theorem { &[Word::Concyclic][..] } else { &[Word::Sin, Word::Cos, Word::Tan] };
        let used = by_name.iter().filter(|word| words.contains(**word) && !of_numbers);
        self.topics.extend(used.map(|word| Words::of(&[*word])));
        conclusion.walk(&mut |part| {
            if mentioned == 0 && part.word().is_some_and(|word| TRIGONOMETRY.contains(word)) {
                self.angles.extend(Pattern::new(&part.arguments()[0], shapes));
            }
        });
    }

    fn find_distinct(&mut self) {
        let relations = self.premises.iter().zip(&self.entry.premises);
        let relations =
            relations.filter(|(part, _)| matches!(part, Part::Relation(_))).map(|(_, expr)| expr);
        for expr in relations.chain(self.runs_forwards().then_some(&self.entry.conclusion)) {
            expr.walk(&mut |part| {
                let width = if matches!(part.word(), Some(Word::Congruent | Word::Similar)) {
                    3
                } else {
                    8
                };
                // The origin has coordinates too.
                let word = part.word().filter(|word| *word != Word::Coordinate);
                if !word
                    .is_some_and(|word| word.arguments().iter().all(|sort| *sort == Sort::Point))
                {
                    return;
                }
                for group in part.arguments().chunks(width) {
                    let slots: Vec<u8> = group.iter().filter_map(slot).collect();
                    for (i, a) in slots.iter().enumerate() {
                        self.distinct.extend(slots[..i].iter().map(|b| (*a.min(b), *a.max(b))));
                    }
                }
            });
        }
        self.distinct.sort_unstable();
        self.distinct.dedup();
    }

    pub fn speaks_of(&self, word: Word) -> bool {
        self.words.contains(word)
    }

    pub fn applies_in(&self, space: Space) -> bool {
        if self.entry.plane_only || space == Space::Solid {
            return self.entry.plane_only == (space == Space::Plane);
        }
        // In the plane a rule that needs four points to be coplanar has a simpler twin.
        let coplanar = words_of([&self.entry.conclusion]).contains(Word::Coplanar)
            || self
                .entry
                .premises
                .iter()
                .any(|p| p.word() == Some(Word::Not) && words_of([p]).contains(Word::Coplanar))
            || (matches!(self.entry.role, Role::Routine | Role::Theorem)
                && self.words.contains(Word::Coplanar));
        self.entry.role == Role::Symmetry || !(coplanar || self.words.meets(*SPATIAL))
    }

    /// What a rule of symmetry is applied to, and what that gives.
    pub fn sides(&self) -> Option<(&Pattern, &Pattern)> {
        match (&self.premises[..], &self.conclusion) {
            ([Part::Literal(from)], Part::Literal(to)) => Some((from, to)),
            ([], Part::Relation(form)) => match &form.plain.as_ref()?.atoms[..] {
                [from, to] => Some((from, to)),
                _ => None,
            },
            _ => None,
        }
    }

    /// The shape that a rule of symmetry permutes, and how.
    pub fn symmetry(&self) -> Option<(Shape, Order)> {
        let (from, to) = self.sides().filter(|(from, to)| from.shape == to.shape)?;
        let mut order = [0, 1, 2, 3, 4, 5, 6, 7];
        for (place, slot) in to.slots.iter().enumerate() {
            order[place] = from.slots.iter().position(|s| s == slot)? as u8;
        }
        Some((from.shape, order))
    }

    /// The variables of a premise.
    pub fn variables_of(&self, premise: usize) -> Slots {
        variables(&self.entry.premises[premise])
    }

    /// Rules for side conditions run both ways, unless they are trivial or need algebra.
    pub fn runs_forwards(&self) -> bool {
        let trivial = self.subject.as_ref().is_some_and(|s| s.slots.get(1) == s.slots.first());
        match self.entry.role {
            Role::Unfold | Role::Routine | Role::Theorem => true,
            Role::Side => !(self.premises.is_empty() || trivial || self.needs_algebra()),
            Role::Symmetry | Role::Intro | Role::Bound | Role::Directed => false,
        }
    }

    /// Whether any premise is an equation or an inequality.
    pub fn needs_algebra(&self) -> bool {
        self.premises.iter().any(|premise| matches!(premise, Part::Relation(_)))
    }

    /// The plan that starts from the new facts of one join, or else from the rule's subject.
    pub fn plan(&self, start: Option<usize>, shapes: &Shapes) -> &Plan {
        self.plans.get_or_init(|| Plans::new(self, shapes)).get(start)
    }
}
