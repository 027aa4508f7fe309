//! The variables of a rule that can change places. Facts are stored in every spelling, so a rule about
//! three planes would otherwise find each instance 216 times.

use super::pattern::{Binding, Form, Part, Pattern, variables};
use super::rule::Rule;
use super::shape::{Leaf, Literal, Shapes};
use crate::algebra::{Atom, PI, Poly};
use crate::language::Word;

/// A premise, a conclusion or a join, in a form that is the same for all its spellings.
#[derive(PartialEq)]
enum Meaning {
    Literal(Literal),
    Relation(Word, Poly),
    /// A relation that is not plain, by the leaves of its variables.
    Unread(Vec<Leaf>),
}

struct Reader<'a> {
    shapes: &'a Shapes,
    atoms: Vec<Literal>,
}

impl Reader<'_> {
    fn literal(&self, pattern: &Pattern, binding: &Binding) -> Literal {
        self.shapes.canonical(pattern.fill(binding))
    }

    fn atom(&mut self, pattern: &Pattern, binding: &Binding) -> Atom {
        let literal = self.literal(pattern, binding);
        let place = self.atoms.iter().position(|atom| *atom == literal).unwrap_or_else(|| {
            self.atoms.push(literal);
            self.atoms.len() - 1
        });
        PI + 1 + place as Atom
    }

    fn part(&mut self, part: &Part, binding: &Binding) -> Meaning {
        match part {
            Part::Literal(pattern) => Meaning::Literal(self.literal(pattern, binding)),
            Part::Relation(Form { relation, plain: Some(plain), .. }) => {
                let atoms = plain.atoms.iter().map(|pattern| self.atom(pattern, binding));
                let gap = plain.fill(&[PI].into_iter().chain(atoms).collect());
                let is_negative = gap.terms().first().is_some_and(|t| t.coefficient < 0.into());
                Meaning::Relation(
                    *relation,
                    if *relation == Word::Eq && is_negative { -gap } else { gap },
                )
            }
            Part::Relation(form) => {
                let slots =
                    (0..binding.len()).filter(|slot| variables(&form.expr) >> slot & 1 == 1);
                Meaning::Unread(slots.map(|slot| binding[slot]).collect())
            }
        }
    }

    fn conditions(&mut self, rule: &Rule, binding: &Binding) -> Vec<Meaning> {
        let joins = rule.joins.iter().map(|join| Meaning::Literal(self.literal(join, binding)));
        let mut conditions = Vec::from_iter(joins);
        conditions.extend(rule.premises.iter().map(|premise| self.part(premise, binding)));
        conditions
    }
}

/// Each pair of variables whose exchange turns an instance into one that says the same.
pub fn pairs(rule: &Rule, shapes: &Shapes) -> Vec<(u8, u8)> {
    // The formulas of vectors keep to the spelling that an angle was first given.
    if rule.speaks_of(Word::Norm) {
        return Vec::new();
    }
    let mut reader = Reader { shapes, atoms: Vec::new() };
    let own: Binding = std::array::from_fn(|slot| slot as Leaf);
    let (conclusion, conditions) =
        (reader.part(&rule.conclusion, &own), reader.conditions(rule, &own));
    let pairs = (0..rule.entry.variables as u8).flat_map(|b| (0..b).map(move |a| (a, b)));
    let is_idle = |&(a, b): &(u8, u8)| {
        let mut exchanged = own;
        exchanged.swap(a.into(), b.into());
        reader.part(&rule.conclusion, &exchanged) == conclusion
            && reader.conditions(rule, &exchanged).iter().all(|one| conditions.contains(one))
    };
    pairs.filter(is_idle).collect()
}
