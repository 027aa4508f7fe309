//! The theorems of the Lean library, compiled for matching.
//!
//! `table.jsonl` is generated from the library by `lean/Tools/RuleTable.lean`. It is not trusted:
//! a step names its theorem, and the kernel looks that up in the library.

mod catalogue;
mod entry;
mod interchange;
pub mod misuse;
pub(crate) mod pattern;
pub(crate) mod plan;
pub(crate) mod rule;
pub(crate) mod shape;
mod symmetry;
mod view;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

pub use catalogue::{Family, Variant};
pub use entry::{Role, TableError};
pub use view::RuleView;

use crate::directed;
use crate::language::{Expr, Space, Var, Word};
pub(crate) use entry::{Entry, family_of, is_theorem};
use pattern::Part;
use rule::{Rule, RuleId};
use shape::{Shape, Shapes};

/// The table that this engine was built with.
pub const TABLE: &str = include_str!("table.jsonl");

/// Every rule, and the shapes of fact that they speak of.
#[derive(Debug)]
pub struct Rules {
    pub(crate) rules: Vec<Rule>,
    pub(crate) directed: Vec<directed::Rule>,
    pub(crate) shapes: Shapes,
    /// The family of each name that `geo [name]` takes.
    families: BTreeMap<String, String>,
    /// Pairs of a family and another that its name may stand for.
    kin: BTreeSet<(String, String)>,
    plane: Index,
    solid: Index,
}

/// The rules of one space, by how they are found.
#[derive(Debug, Default)]
pub(crate) struct Index {
    /// The rules that run forwards, in stages that each wait until those before it are at rest:
    /// unfolding, relations that need no plane, other relations, and equations. The first proof
    /// of a fact is the one that is kept, so this keeps side conditions few.
    pub forward: [Vec<RuleId>; 4],
    pub theorems: Vec<RuleId>,
    /// Those for side conditions that run forwards.
    pub sides: Vec<RuleId>,
    /// Those that are run backwards, by the shape of their conclusion or of the atom they bound.
    backward: BTreeMap<Shape, Vec<RuleId>>,
}

impl Index {
    fn new(rules: &[Rule], space: Space) -> Index {
        let mut index = Index::default();
        for (id, rule) in rules.iter().enumerate().filter(|(_, rule)| rule.applies_in(space)) {
            let id = RuleId(id as u16);
            index
                .sides
                .extend((rule.entry.role == Role::Side && rule.runs_forwards()).then_some(id));
            match (rule.entry.role, &rule.subject) {
                (Role::Unfold, _) => index.forward[0].push(id),
                (Role::Routine, _) => match rule.conclusion {
                    Part::Literal(_) => {
                        index.forward[1 + usize::from(rule.speaks_of(Word::Coplanar))].push(id)
                    }
                    Part::Relation(_) => index.forward[3].push(id),
                },
                (Role::Theorem, _) => index.theorems.push(id),
                (Role::Symmetry, _) | (_, None) => {}
                (_, Some(subject)) => index.backward.entry(subject.shape).or_default().push(id),
            }
        }
        // Short equations go into the table first, which keeps the proofs drawn from it short.
        for stage in &mut index.forward {
            stage.sort_by_key(|id| match &rules[id.index()] {
                Rule { conclusion: Part::Relation(form), tests, .. } => {
                    (form.length(), tests.len())
                }
                rule => (0, rule.tests.len()),
            });
        }
        for ids in index.backward.values_mut().chain([&mut index.sides]) {
            ids.sort_by_key(|id| rules[id.index()].premises.len());
        }
        index
    }

    pub fn backward(&self, shape: Shape) -> &[RuleId] {
        self.backward.get(&shape).map_or(&[], Vec::as_slice)
    }
}

impl Rules {
    /// The rules of the library.
    pub fn library() -> &'static Rules {
        static RULES: LazyLock<Rules> =
            LazyLock::new(|| Rules::parse(TABLE).expect("the committed table is tested to load"));
        &RULES
    }

    /// Compiles a table.
    pub fn parse(table: &str) -> Result<Rules, TableError> {
        let entries = table.lines().filter(|line| !line.trim().is_empty()).map(Entry::parse);
        let mut shapes = Shapes::default();
        let (mut rules, mut directed) = (Vec::new(), Vec::new());
        let (mut families, mut kin) = (BTreeMap::new(), BTreeSet::new());
        for entry in entries {
            let entry = entry?;
            if matches!(entry.role, Role::Unfold | Role::Routine | Role::Theorem | Role::Directed) {
                let member = entry.name.split_once('.').map_or("", |(_, member)| member);
                for name in entry.aliases().chain([entry.family(), member]) {
                    families.insert(name.to_owned(), entry.family().to_owned());
                }
                let pair = |named: &str, meant: &str| (named.to_owned(), meant.to_owned());
                kin.extend(entry.cited_as().map(|named| pair(named, entry.family())));
                for name in entry.aliases().chain([entry.family()]) {
                    if let Some(direct) = name.strip_suffix("_converse") {
                        kin.extend([pair(direct, entry.family()), pair(entry.family(), direct)]);
                    }
                }
            }
            if entry.role == Role::Directed {
                // Its conditions are facts of the ordinary search too.
                let conditions = entry
                    .premises
                    .iter()
                    .filter(|p| matches!(p.word(), Some(Word::Not | Word::SameTurn)));
                conditions.for_each(|condition| drop(shapes.add(condition)));
                directed.push(directed::Rule::compile(entry)?);
            } else if entry.family() != symmetry::NAMING {
                rules.push(Rule::compile(entry, &mut shapes)?);
            }
        }
        // So is the condition under which a directed angle is halved.
        shapes.add(&Expr::apply(Word::Congruous, [0, 1].map(|var| Expr::var(Var(var)))).denial());
        shapes.close(&rules)?;
        let (plane, solid) = (Index::new(&rules, Space::Plane), Index::new(&rules, Space::Solid));
        Ok(Rules { rules, directed, shapes, families, kin, plane, solid })
    }

    /// The family of theorems that a name in `geo [name]` stands for.
    pub fn family(&self, name: &str) -> Option<&str> {
        self.families.get(name).map(String::as_str)
    }

    /// These families, and then the others that people mean by their names. One name serves for a
    /// theorem and its converse, and a docstring may say that a family is "Also cited as" another.
    pub fn with_kin<'a>(&'a self, families: &[&'a str]) -> Vec<&'a str> {
        let mut all = families.to_vec();
        for (named, meant) in &self.kin {
            let meant = self.family(meant).filter(|_| families.contains(&named.as_str()));
            all.extend(meant.filter(|meant| !all.contains(meant)));
        }
        all
    }

    /// Every name that `geo [name]` takes, aliases included, in alphabetical order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.families.keys().map(String::as_str).filter(|name| !name.contains('.'))
    }

    /// Whether a family has a member that takes up the layer of a step.
    pub fn is_theorem(&self, family: &str) -> bool {
        self.entries().any(|entry| entry.family() == family && is_theorem(&entry.name))
    }

    /// Those of all the rules, directed or not.
    fn entries(&self) -> impl Iterator<Item = &Entry> + Clone {
        let directed = self.directed.iter().map(|rule| &rule.entry);
        self.rules.iter().map(|rule| &rule.entry).chain(directed)
    }

    pub(crate) fn is_directed(&self, family: &str) -> bool {
        self.directed.iter().any(|rule| rule.entry.family() == family)
    }

    pub(crate) fn index(&self, space: Space) -> &Index {
        match space {
            Space::Plane => &self.plane,
            Space::Solid => &self.solid,
        }
    }

    pub(crate) fn get(&self, id: RuleId) -> &Rule {
        &self.rules[id.index()]
    }
}
