//! Deals a set into parts for training, validation and testing, with no leak between them.

use std::collections::{BTreeMap, HashMap};

use geoint_verifier::record::{Kind, Record};
use petgraph::unionfind::UnionFind;

use crate::stats::{Auxiliary, category_name};
use crate::twins::twins;
use crate::{Key, Numbers, key_of_record};

/// A part of a split set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// The records to train on.
    Train,
    /// The records held out for choosing among models.
    Validation,
    /// The records held out for the final scores.
    Test,
}

impl Side {
    /// The three parts.
    pub const ALL: [Side; 3] = [Side::Train, Side::Validation, Side::Test];

    /// Its name, which is also that of its file.
    pub fn as_str(self) -> &'static str {
        match self {
            Side::Train => "train",
            Side::Validation => "validation",
            Side::Test => "test",
        }
    }
}

/// The shares of the records to hold out.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// Decides which records go where.
    pub seed: u64,
    /// The share for the test part, from 0 to 1.
    pub test: f64,
    /// The share for the validation part, from 0 to 1.
    pub validation: f64,
}

/// The category, whether it is a proof, and whether it needs auxiliary lines.
type Stratum = (String, bool, Auxiliary);
type Counts = BTreeMap<Stratum, i64>;

/// Records that must stay together.
#[derive(Default)]
struct Group {
    members: Vec<usize>,
    counts: Counts,
    shapes: Vec<Key>,
}

/// The id of the problem that a record is, or is a part of.
fn problem(record: &Record) -> String {
    match record.extra.get("parent").filter(|parent| !parent.is_null()) {
        Some(parent) => parent.as_str().map_or_else(|| parent.to_string(), str::to_owned),
        None => record.id.clone(),
    }
}

/// The groups, in an order that depends on the seed and on their shapes alone.
fn groups(records: &[&Record], seed: u64) -> Vec<Group> {
    let shapes: Vec<Key> = records.iter().map(|r| key_of_record(r, Numbers::Ignored)).collect();
    let mut together = UnionFind::<usize>::new(records.len());
    let (mut by_shape, mut by_problem) = (HashMap::new(), HashMap::new());
    for (place, record) in records.iter().enumerate() {
        let alike = *by_shape.entry(shapes[place]).or_insert(place);
        together.union(place, alike);
        together.union(place, *by_problem.entry(problem(record)).or_insert(place));
    }
    for (one, other, _) in twins(records, |one, other| shapes[one] != shapes[other]) {
        together.union(one, other);
    }
    let mut groups = BTreeMap::<usize, Group>::new();
    for (place, record) in records.iter().enumerate() {
        let group = groups.entry(together.find_mut(place)).or_default();
        let stratum = (category_name(record), record.kind == Kind::Proof, Auxiliary::of(record));
        *group.counts.entry(stratum).or_default() += 1;
        group.members.push(place);
        group.shapes.push(shapes[place]);
    }
    let mut groups: Vec<Group> = groups.into_values().collect();
    groups.sort_by_cached_key(|group| {
        group.shapes.iter().min().map(|shape| Key::of(format!("{seed} {shape}")))
    });
    groups
}

/// Each stratum's share in whole records. Those with the largest remainders are rounded up.
fn quotas(sizes: &Counts, share: f64) -> Counts {
    let exact = |stratum: &Stratum| sizes[stratum] as f64 * share;
    let mut quotas: Counts = sizes.keys().map(|s| (s.clone(), exact(s) as i64)).collect();
    let wanted = (sizes.values().sum::<i64>() as f64 * share).round() as i64;
    let short = (wanted - quotas.values().sum::<i64>()).max(0) as usize;
    let mut order: Vec<_> = quotas.iter_mut().collect();
    order.sort_by(|(a, _), (b, _)| exact(b).fract().total_cmp(&exact(a).fract()));
    order.into_iter().take(short).for_each(|(_, quota)| *quota += 1);
    quotas
}

impl Group {
    fn fits(&self, wanted: &Counts) -> bool {
        self.counts.iter().all(|(stratum, count)| *count <= wanted[stratum])
    }

    /// Whether taking it lessens the squared errors of the strata and of their total.
    fn helps(&self, wanted: &Counts) -> bool {
        let change = |count: i64, wanted: i64| count * (count - 2 * wanted);
        let strata: i64 = self.counts.iter().map(|(s, &count)| change(count, wanted[s])).sum();
        strata + change(self.members.len() as i64, wanted.values().sum()) < 0
    }
}

/// Takes groups that come near the quotas: at least one, and never all.
fn hold_out(groups: &mut Vec<Group>, mut wanted: Counts) -> Vec<Group> {
    let (mut taken, mut spare) = (Vec::new(), groups.len().saturating_sub(1));
    for suits in [Group::fits, Group::helps] {
        taken.extend(groups.extract_if(.., |group| {
            let is_taken = spare > 0 && suits(group, &wanted);
            if is_taken {
                spare -= 1;
                for (stratum, count) in &group.counts {
                    wanted.entry(stratum.clone()).and_modify(|wanted| *wanted -= count);
                }
            }
            is_taken
        }));
    }
    if taken.is_empty() && spare > 0 {
        let smallest = (0..groups.len()).min_by_key(|&place| groups[place].members.len());
        taken.extend(smallest.map(|place| groups.remove(place)));
    }
    taken
}

/// The side of each record. A side stays empty only if its share is 0, or the groups are too few.
pub fn deal(records: &[&Record], plan: Plan) -> Vec<Side> {
    let mut groups = groups(records, plan.seed);
    let mut sizes = Counts::new();
    for (stratum, count) in groups.iter().flat_map(|group| &group.counts) {
        *sizes.entry(stratum.clone()).or_default() += count;
    }
    let mut sides = vec![Side::Train; records.len()];
    for (side, share) in [(Side::Test, plan.test), (Side::Validation, plan.validation)] {
        if share > 0.0 {
            let taken = hold_out(&mut groups, quotas(&sizes, share));
            taken.iter().flat_map(|group| &group.members).for_each(|&place| sides[place] = side);
        }
    }
    sides
}
