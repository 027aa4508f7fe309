//! What is marked, and how much each part counts.

use serde::Serialize;

/// One part of the rubric.
pub(super) struct Criterion {
    /// Its field in a verdict and in a [`Score`].
    pub name: &'static str,
    /// Its share of the total, in per cent.
    pub weight: u8,
    /// What the judge is told about it.
    pub guidance: &'static str,
}

pub(super) const RUBRIC: [Criterion; 5] = [
    Criterion {
        name: "logical_validity",
        weight: 30,
        guidance: "Does each claim follow from the givens and the claims before it, by a theorem \
            whose conditions are met? 10: every inference is sound. 5: one inference that the \
            proof needs is unsound, but could be repaired. 0: the argument is circular, assumes \
            the goal, or makes no inference.",
    },
    Criterion {
        name: "completeness",
        weight: 20,
        guidance: "Does the argument run all the way from the givens to the goal, in every case \
            and for every part of the question? 10: nothing but routine steps is left to the \
            reader. 5: about half of the way is covered. 0: the goal is only asserted.",
    },
    Criterion {
        name: "correctness",
        weight: 20,
        guidance: "Are the statements and calculations true, and is the conclusion the one asked \
            for? 10: all are true and the conclusion is reached. 5: there are slips, or the \
            conclusion is not reached. 0: the main claims are false, something else is proved, \
            or nothing is derived.",
    },
    Criterion {
        name: "auxiliary_construction",
        weight: 20,
        guidance: "Are the added points, lines and planes well defined, and does the proof use \
            them? 10: they all are and it does, or a sound proof needs none. 5: a useful one is \
            vague or is listed among unused ones. 0: one that is needed is missing or cannot \
            exist, or there is no proof to use it.",
    },
    Criterion {
        name: "clarity",
        weight: 10,
        guidance: "Can a pupil follow it? 10: steps are in order, with reasons and consistent \
            names. 5: it can be followed with effort, or is padded. 0: it is unreadable, or is \
            not an argument.",
    },
];

/// The marks in per cent, in the order of [`RUBRIC`]. Whole numbers survive the cache exactly.
pub(super) type Marks = [u8; RUBRIC.len()];

/// The judge's marks, each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Score {
    /// Each claim follows from those before it: 30% of the total.
    pub logical_validity: f64,
    /// Nothing that matters is left out: 20%.
    pub completeness: f64,
    /// The claims and the conclusion are true: 20%.
    pub correctness: f64,
    /// The added points and lines are well defined and used: 20%.
    pub auxiliary_construction: f64,
    /// A pupil can follow it: 10%.
    pub clarity: f64,
}

impl Score {
    /// The weighted mean of the parts, from 0 to 1.
    pub fn total(&self) -> f64 {
        let Score { logical_validity, completeness, correctness, auxiliary_construction, clarity } =
            *self;
        let parts = [logical_validity, completeness, correctness, auxiliary_construction, clarity];
        let weighted = RUBRIC.iter().zip(parts).map(|(by, part)| f64::from(by.weight) * part);
        weighted.sum::<f64>() / 100.0
    }
}

impl From<Marks> for Score {
    fn from(marks: Marks) -> Score {
        let [logical_validity, completeness, correctness, auxiliary_construction, clarity] =
            marks.map(|mark| f64::from(mark) / 100.0);
        Score { logical_validity, completeness, correctness, auxiliary_construction, clarity }
    }
}
