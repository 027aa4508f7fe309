//! The library's theorems as a reader looks them up: by family, in the proof language.

use std::fmt::{self, Display, Formatter};

use super::entry::{Entry, is_theorem};
use super::{Role, Rules};
use crate::language::{Expr, Var};

/// The theorems that one name in `geo [name]` allows.
#[derive(Clone, Debug, Default)]
pub struct Family<'a> {
    /// Its main name, such as `midline`.
    pub name: &'a str,
    /// Its other names.
    pub aliases: Vec<&'a str>,
    /// The other families whose names a step may give for this one.
    pub cited_as: Vec<&'a str>,
    /// What it says, in the words of the classroom. The unfolding of a definition may have none.
    pub description: &'a str,
    /// Whether a step may use it freely, without spending its layer of theorems.
    pub routine: bool,
    /// Its theorems, each of which is one form of it.
    pub variants: Vec<Variant<'a>>,
}

/// One theorem of a family. It prints as `premise → premise → conclusion`.
#[derive(Clone, Copy, Debug)]
pub struct Variant<'a>(&'a Entry);

impl Rules {
    /// Each family that can be named, in the library's order.
    pub fn catalogue(&self) -> impl Iterator<Item = Family<'_>> {
        let mut families: Vec<Family> = Vec::new();
        let directed = self.directed.iter().map(|rule| &rule.entry);
        for entry in self.rules.iter().map(|rule| &rule.entry).chain(directed) {
            if !matches!(entry.role, Role::Unfold | Role::Routine | Role::Theorem | Role::Directed)
            {
                continue;
            }
            let name = entry.family();
            let place = families.iter().position(|family| family.name == name);
            let place = place.unwrap_or_else(|| {
                families.push(Family { name, routine: true, ..Family::default() });
                families.len() - 1
            });
            families[place].add(entry);
        }
        families.into_iter()
    }
}

impl<'a> Family<'a> {
    fn add(&mut self, entry: &'a Entry) {
        if self.description.is_empty() {
            self.description = entry.doc.split("Also ").next().unwrap_or_default().trim();
        }
        self.aliases.extend(entry.aliases());
        self.cited_as.extend(entry.cited_as());
        self.routine &= !is_theorem(&entry.name);
        self.variants.push(Variant(entry));
    }

    /// Whether each word of `query` is in its names, its description or one of its statements,
    /// in capitals or not.
    pub fn matches(&self, query: &str) -> bool {
        let mut text = [self.name, self.description, &self.aliases.join(" ")].join(" ");
        text.extend(self.variants.iter().map(|variant| format!(" {variant}")));
        let text = text.to_lowercase();
        query.to_lowercase().split_whitespace().all(|word| text.contains(word))
    }
}

impl Variant<'_> {
    /// Its name in the Lean namespace `Geoint`.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Whether it is about `Point` alone, and not `Point3`.
    pub fn plane_only(&self) -> bool {
        self.0.plane_only
    }

    /// Its premises in order, each as text in the proof language.
    pub fn premises(&self) -> impl Iterator<Item = String> {
        self.0.premises.iter().map(|premise| self.show(premise))
    }

    /// Its conclusion, as text in the proof language.
    pub fn conclusion(&self) -> String {
        self.show(&self.0.conclusion)
    }

    fn show(&self, claim: &Expr) -> String {
        claim.display_with(&|var: Var| self.0.names[var.index()].clone()).to_string()
    }
}

impl Display for Variant<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.premises().try_for_each(|premise| write!(f, "{premise} → "))?;
        f.write_str(&self.conclusion())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_family_keeps_the_names_of_its_variables() {
        let midline = Rules::library().catalogue().find(|family| family.name == "midline").unwrap();
        assert_eq!(
            midline.variants[0].to_string(),
            "Midpoint M A B → Midpoint N A C → B ≠ C → line M N ∥ line B C"
        );
        assert!(midline.aliases.contains(&"midsegment") && !midline.routine);
        assert!(midline.matches("MidSegment  half") && !midline.matches("midline circle"));
    }

    #[test]
    fn a_name_stands_for_its_converse_and_for_what_is_cited_as_it() {
        let rules = Rules::library();
        assert_eq!(rules.with_kin(&["midline"]), ["midline", "midline_converse"]);
        assert_eq!(rules.with_kin(&["midline_converse"]), ["midline_converse", "midline"]);
        assert!(rules.with_kin(&["hypotenuse_median"]).contains(&"thales"));
        assert!(rules.with_kin(&["equal_chords"]).contains(&"inscribed_angle"));
        assert_eq!(rules.with_kin(&["sas"]), ["sas"]);
        for name in rules.entries().flat_map(Entry::cited_as) {
            assert_eq!(rules.family(name), Some(name));
        }
    }

    #[test]
    fn it_lists_just_the_names_that_a_step_takes_each_for_one_family() {
        let rules = Rules::library();
        let mut listed = Vec::new();
        for family in rules.catalogue() {
            assert!(family.routine || !family.description.is_empty(), "{}", family.name);
            for name in family.aliases.iter().copied().chain([family.name]) {
                assert_eq!(rules.family(name), Some(family.name), "{name}");
                listed.push(name);
            }
        }
        listed.sort_unstable();
        assert_eq!(listed, rules.names().collect::<Vec<_>>());
    }
}
