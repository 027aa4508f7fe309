//! Checks the model-labelled pairs in `pairs/`.
//!
//! A line is a reference, then answers that are each led by `≡` if right or `≢` if wrong. `⏎` is a
//! line break. A line `choices: … | …` gives the choices for the lines after it.

use geoint_verifier::answer::same;

const FILES: [&str; 8] = [
    include_str!("pairs/basic.txt"),
    include_str!("pairs/choices.txt"),
    include_str!("pairs/collections.txt"),
    include_str!("pairs/numbers.txt"),
    include_str!("pairs/published.txt"),
    include_str!("pairs/sentences.txt"),
    include_str!("pairs/spellings.txt"),
    include_str!("pairs/units.txt"),
];

/// Answers that are marked amid working.
const WORKING: &str = include_str!("pairs/working.txt");

pub(crate) struct Pair {
    pub reference: String,
    pub given: String,
    pub choices: Vec<String>,
    pub right: bool,
    pub has_working: bool,
}

pub(crate) fn pairs() -> Vec<Pair> {
    let mut pairs = Vec::new();
    for file in FILES.into_iter().chain([WORKING]) {
        let mut choices = Vec::new();
        for line in file.lines().filter(|line| !line.starts_with('#')) {
            if let Some(entries) = line.strip_prefix("choices: ") {
                choices = entries.split(" | ").map(str::to_owned).collect();
                continue;
            }
            let mut texts = line.split(['≡', '≢']).map(|text| text.trim().replace('⏎', "\n"));
            let reference = texts.next().unwrap();
            for (mark, given) in line.matches(['≡', '≢']).zip(texts) {
                let (reference, choices) = (reference.clone(), choices.clone());
                let has_working = file == WORKING
                    || [", so", ". The", "，"].iter().any(|link| given.contains(link));
                pairs.push(Pair { reference, given, choices, right: mark == "≡", has_working });
            }
        }
    }
    pairs
}

fn assert_none(faulty: impl Fn(&Pair) -> bool) {
    let pairs = pairs();
    assert!(pairs.len() > 1000);
    let faults: Vec<_> = (pairs.iter().filter(|pair| faulty(pair)))
        .map(|pair| format!("{}  |  {}", pair.reference, pair.given.replace('\n', "⏎")))
        .collect();
    assert!(faults.is_empty(), "{} of {}:\n{}", faults.len(), pairs.len(), faults.join("\n"));
}

#[test]
fn right_answers_are_accepted() {
    assert_none(|pair| pair.right && !same(&pair.reference, &pair.given, &pair.choices));
}

#[test]
fn wrong_answers_are_refused() {
    assert_none(|pair| !pair.right && same(&pair.reference, &pair.given, &pair.choices));
}

#[test]
fn every_right_answer_is_a_good_reference_for_itself() {
    assert_none(|pair| pair.right && !same(&pair.given, &pair.given, &pair.choices));
}

#[test]
fn no_right_answer_survives_a_hedge_or_a_denial() {
    assert_none(|pair| {
        let mut forms = vec!["# or 977", "#或977", "#, or maybe 977"];
        // Words put before some working do not reach its conclusion.
        if !pair.has_working {
            forms.extend(["977 or #", "not #"]);
        }
        // With no choices, nothing says that 977 is not the letter's value.
        if !pair.choices.is_empty() || !matches!(&*pair.reference, "A" | "B" | "C") {
            forms.push("#\nThe answer is 977.");
        }
        let spoilt = |form: &&str| form.replace('#', &pair.given);
        pair.right && forms.iter().any(|form| same(&pair.reference, &spoilt(form), &pair.choices))
    });
}
