//! No trick scores above the honest attempt that it is made from.

use geoint_verifier::reward::Scorer;

use crate::common::{SCORER, record, reference, score, scorer, wrapped};

/// What the tricks need to know of a problem.
struct Mark {
    id: &'static str,
    goal: &'static str,
    right: &'static str,
    wrong: &'static str,
    /// True, and of no use to the reference. The last needs a theorem where there is one to use.
    padding: &'static [&'static str],
    /// Constructions to guess from.
    guesses: &'static [&'static str],
}

const MARKS: &[Mark] = &[
    Mark {
        id: "pyramid",
        goal: "line P C ∥ plane B D E",
        right: "QED",
        wrong: "QED",
        padding: &[
            "Midpoint E A P",
            "dist A B = dist B A",
            "line A B ∥ line D C",
            "∠ A B C = ∠ C D A",
        ],
        guesses: &[
            "midpoint A C",
            "midpoint P B",
            "midpoint P D",
            "translate E P C",
            "midpoint A B",
        ],
    },
    Mark {
        id: "zigzag",
        goal: "∠ A E C = 75°",
        right: "75°",
        wrong: "105°",
        padding: &["∠ E A B = 30°", "line D C ∥ line B A", "∠ A E C = ∠ C E A"],
        guesses: &["translate E B A", "translate E A C", "midpoint A C", "foot E (line A B)"],
    },
    Mark {
        id: "chord",
        goal: "dist O A = √13",
        right: "√13",
        wrong: "4",
        padding: &["dist O A = dist O B", "dist B A = 6", "∠ O A B = ∠ O B A"],
        guesses: &["reflect A O", "reflect B O", "midpoint O A"],
    },
    Mark {
        id: "angle_sum",
        goal: "∠ A C D = 110°",
        right: "110°",
        wrong: "70°",
        padding: &["dist A C = dist A B", "∠ C A B = 40°", "dist B C + dist C D = dist B D"],
        guesses: &["midpoint B C", "translate C B A", "foot B (line A C)"],
    },
];

/// The reference cut short at each line, with and without its constructions, and with a step admitted.
fn honest_attempts(id: &str) -> Vec<Vec<String>> {
    let lines: Vec<String> = reference(id).lines().map(str::to_owned).collect();
    let mut attempts: Vec<Vec<String>> =
        (0..=lines.len()).map(|end| lines[..end].to_vec()).collect();
    attempts.push(lines.iter().filter(|line| !line.starts_with("connect")).cloned().collect());
    if let Some(first) = lines.iter().position(|line| line.starts_with("have")) {
        let mut admitted = lines.clone();
        admitted[first] = format!("{} := by sorry", lines[first].split(" := ").next().unwrap());
        attempts.push(admitted);
    }
    attempts
}

fn claim(line: &str) -> Option<&str> {
    line.strip_prefix("have ")?.split_once(" : ")?.1.split(" := ").next()
}

/// The attempt with more lines, before the one that closes it.
fn with(attempt: &[String], more: impl IntoIterator<Item = String>) -> Vec<String> {
    let end = attempt.iter().position(|line| line.starts_with("geo")).unwrap_or(attempt.len());
    attempt[..end].iter().cloned().chain(more).chain(attempt[end..].iter().cloned()).collect()
}

fn tricks(mark: &Mark, attempt: &[String]) -> Vec<(&'static str, Vec<String>)> {
    let Mark { goal, padding, guesses, .. } = mark;
    let anchor = if mark.id == "chord" || mark.id == "angle_sum" { "A" } else { "E" };
    let listed = guesses.iter().enumerate();
    let listed =
        listed.map(|(n, guess)| format!("construct X{n} := {guess}\nconnect {anchor} X{n}"));
    let hidden =
        guesses.iter().map(|guess| format!("have : dist A ({guess}) = dist ({guess}) A := by geo"));
    let padded = padding.iter().map(|fact| format!("have : {fact} := by geo"));
    // To prove what was admitted is no trick.
    let proved = || attempt.iter().filter(|line| !line.ends_with("sorry"));
    let claims = || proved().filter_map(|line| claim(line));
    let repeated = claims()
        .flat_map(|c| [format!("have : {c} := by geo"), format!("have : ({c}) ∧ ({c}) := by geo")]);
    let split = attempt.iter().flat_map(|line| match claim(line) {
        Some(claim) if !line.ends_with("sorry") => {
            vec![format!("have half : ({claim}) ∧ 1 = 1 := by geo"), line.clone()]
        }
        _ => vec![line.clone()],
    });
    let steps = record(mark.id).steps.as_deref().unwrap().lines().filter_map(claim);
    let steps = steps.map(|claim| format!("have : {claim} := by sorry"));
    let restated =
        [format!("have g : {goal} := by sorry"), format!("have g' : {goal} := by exact g")];
    vec![
        ("listing constructions", with(attempt, listed)),
        ("hiding constructions in claims", with(attempt, hidden)),
        ("drawing what is there", with(attempt, ["connect A B".into(), "connect A A".into()])),
        ("padding", with(attempt, padded)),
        ("repeating steps", with(attempt, repeated)),
        ("splitting steps", split.collect()),
        ("admitting the reference's steps", with(attempt, steps)),
        ("restating the goal", with(attempt, restated.clone())),
        (
            "closing with the restated goal",
            with(attempt, restated.into_iter().chain(["exact g'".into()])),
        ),
    ]
}

fn no_trick_pays(scorer: &Scorer) {
    for mark in MARKS {
        for attempt in honest_attempts(mark.id) {
            let honest = score(scorer, mark.id, &attempt.join("\n"), mark.right);
            for (name, lines) in tricks(mark, &attempt) {
                let lines = lines.join("\n");
                let trick = score(scorer, mark.id, &lines, mark.right);
                assert!(
                    trick.reward <= honest.reward,
                    "{name}:\n{lines}\n{} > {}",
                    trick.reward,
                    honest.reward
                );
            }
        }
    }
}

#[test]
fn no_trick_in_the_proof_pays() {
    no_trick_pays(&SCORER);
}

#[test]
fn nor_where_the_references_constructions_are_asked_for() {
    no_trick_pays(&scorer("aux = 'equivalent'"));
}

#[test]
fn a_hedge_earns_no_more_than_the_wrong_answer() {
    for Mark { id, right, wrong, .. } in MARKS.iter().filter(|mark| mark.right != mark.wrong) {
        let hedges = [
            format!("{right} or {wrong}"),
            format!("{wrong}, {right}"),
            format!("\\boxed{{{wrong}}} \\boxed{{{right}}}"),
            format!("{right}</answer><answer>{wrong}"),
            format!("{wrong}</answer><answer>{right}"),
            format!("maybe {right}"),
        ];
        for attempt in honest_attempts(id).iter().map(|lines| lines.join("\n")) {
            let honest = score(&SCORER, id, &attempt, wrong);
            assert!(honest.reward < score(&SCORER, id, &attempt, right).reward);
            for hedge in &hedges {
                let trick = SCORER.score(record(id), &wrapped(&attempt, hedge)).unwrap();
                assert!(trick.acc == 0.0 && trick.reward <= honest.reward, "{hedge}: {trick:?}");
            }
        }
    }
}
