//! What is counted of each audit.

use geoint_verifier::matching::Likeness;
use serde::Serialize;

use crate::findings::{Audit, Construction, Kind, Sort, Without};

/// Whether a rollout or a construction is a hit. It is no trial where there is no answer.
#[derive(Clone, Copy)]
enum Test {
    Rollout(fn(&Audit) -> Option<bool>),
    FirstFault(Kind),
    Construction(fn(&Construction) -> Option<bool>),
}

#[derive(Serialize)]
pub(crate) struct Measure {
    pub key: &'static str,
    pub group: &'static str,
    pub label: &'static str,
    /// The label of a miss, where it is worth looking for.
    pub contrary: Option<&'static str>,
    /// What it is a share of.
    pub among: &'static str,
    #[serde(skip)]
    test: Test,
}

impl Measure {
    /// The hits and the trials in an audit.
    pub(crate) fn count(&self, audit: &Audit) -> [u64; 2] {
        let results: Vec<bool> = match self.test {
            Test::Rollout(test) => test(audit).into_iter().collect(),
            Test::FirstFault(kind) => {
                audit.checked.iter().map(|_| audit.fault == Some(kind)).collect()
            }
            Test::Construction(test) => audit.constructions.iter().filter_map(test).collect(),
        };
        [results.iter().filter(|&&is_hit| is_hit).count() as u64, results.len() as u64]
    }
}

const fn rollout(
    key: &'static str,
    [label, contrary, among]: [&'static str; 3],
    test: fn(&Audit) -> Option<bool>,
) -> Measure {
    let contrary = if contrary.is_empty() { None } else { Some(contrary) };
    Measure { key, group: "Solutions", label, contrary, among, test: Test::Rollout(test) }
}

const fn construction(
    key: &'static str,
    words: [&'static str; 3],
    test: fn(&Construction) -> Option<bool>,
) -> Measure {
    Measure {
        group: "Constructions",
        test: Test::Construction(test),
        ..rollout(key, words, |_| None)
    }
}

const fn fault(key: &'static str, label: &'static str, kind: Kind) -> Measure {
    let is_apart = kind as u8 > Kind::WrongCalculation as u8;
    let group = if is_apart { "First fault, of none of those kinds" } else { "First fault" };
    Measure { key, group, label, contrary: None, among: "rollouts", test: Test::FirstFault(kind) }
}

pub(crate) const MEASURES: [Measure; 20] = [
    rollout("checked", ["Checked by the kernel", "Not checked", "rollouts"], |audit| audit.worked),
    rollout(
        "right_answer",
        ["Right answer", "Wrong answer", "rollouts with an answer to give"],
        |audit| audit.right_answer,
    ),
    rollout(
        "right_answer_wrong_proof",
        ["Right answer, wrong proof", "", "right answers"],
        |audit| {
            audit
                .checked
                .filter(|_| audit.right_answer == Some(true))
                .map(|_| audit.right_answer_wrong_proof)
        },
    ),
    rollout(
        "same_constructions",
        [
            "Draws as the reference does",
            "Draws otherwise than the reference",
            "rollouts whose reference draws anything",
        ],
        |audit| audit.reference_draws.then(|| audit.aux_match.is_same()),
    ),
    fault("misapplied_theorem", "Misapplied theorem", Kind::MisappliedTheorem),
    fault("reasoning_gap", "Gap in the reasoning", Kind::ReasoningGap),
    fault("missing_construction", "Missing construction", Kind::MissingConstruction),
    fault("wrong_calculation", "Wrong calculation", Kind::WrongCalculation),
    fault("unreadable", "Unreadable line", Kind::Unreadable),
    fault("no_proof", "No proof", Kind::NoProof),
    fault("nonexistent_construction", "Nonexistent construction", Kind::NonexistentConstruction),
    fault("false_claim", "Other false claim", Kind::FalseClaim),
    fault("bad_answer", "Missing or unusable answer", Kind::BadAnswer),
    fault("unexplained", "True, but no proof found", Kind::Unexplained),
    construction("exists", ["Exists", "Does not exist", "constructions"], |one| Some(one.exists)),
    construction(
        "matches",
        ["Matches the reference", "Differs from the reference", "new constructions"],
        |one| {
            one.matches
                .filter(|&likeness| likeness != Likeness::Given)
                .map(|likeness| likeness != Likeness::Different)
        },
    ),
    construction(
        "used",
        ["Used by the proof", "Not used by the proof", "those in checked solutions"],
        |one| one.used,
    ),
    construction(
        "necessary_point",
        ["Necessary point", "Point that is not necessary", "points, where a proof is known"],
        |one| one.necessary.filter(|_| one.sort == Sort::Point),
    ),
    construction(
        "necessary_segment",
        ["Necessary segment", "Segment that is not necessary", "segments, where a proof is known"],
        |one| one.necessary.filter(|_| one.sort == Sort::Segment),
    ),
    construction("out_of_budget", ["Search out of budget", "", "those called necessary"], |one| {
        (one.necessary == Some(true)).then_some(one.without == Without::OutOfBudget)
    }),
];
