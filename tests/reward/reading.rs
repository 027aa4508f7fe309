//! Responses as models write them.

use geoint_engine::check::Verdict;
use geoint_verifier::reward::Reward;

use crate::common::{SCORER, record, reference, scorer, wrapped};

fn chord(response: &str) -> Reward {
    SCORER.score(record("chord"), response).unwrap()
}

fn blocks(blocks: &[&str]) -> String {
    wrapped(&blocks.join("\n```\nAnd now:\n```lean\n"), "√13")
}

#[test]
fn the_form_of_a_proof_costs_nothing() {
    let proof = reference("chord");
    let indented = proof.replace('\n', "\n  ");
    let (start, closing) = proof.rsplit_once('\n').unwrap();
    let draft = "have slip : dist A M = 4 := by geo\ngeo";
    for response in [
        blocks(&[&format!("theorem easy (A B : Point)\n    : 1 = 1 := by\n  {indented}")]),
        blocks(&[&format!(
            "import Mathlib\nopen Geoint\n\nexample : True := by\n  {indented}\nend"
        )]),
        blocks(&[draft, &proof]),
        blocks(&[&format!("theorem a : p := by\n{draft}\ntheorem b : p := by\n{proof}")]),
        // Pieces, and then the whole again.
        blocks(&["have perp : line O M ⟂ line A B := by geo\nhave no : 2 < 1 := by geo", &proof]),
        // Thoughts after the last finished proof.
        blocks(&[&proof, "have slip : dist A M = 4 := by geo"]),
        blocks(&[start, closing]),
        blocks(&[&format!("{proof}\ngeo")]),
        blocks(&[&format!("{start}\ngeo\n{closing}")]),
        blocks(&[&proof.replace("have am", "geo\nhave am")]),
        blocks(&[&format!("{start}\nhave r : dist O A = √13 := by {closing}")]),
        format!("<think>So.</think>The proof:\n```lean\n{proof}\n```\n<answer>√13</answer>"),
        format!("<think>So.</think><answer>\n```lean\n{proof}\n```\n√13</answer>"),
        blocks(&[&proof]).replace("<think>", ""),
    ] {
        let reward = chord(&response);
        assert_eq!((reward.reward, reward.verdict), (1.0, Some(Verdict::Proved)), "{response}");
    }
}

#[test]
fn the_last_finished_proof_counts_whether_or_not_it_checks() {
    for last in ["geo", "sorry", "have am : dist A M = 4 := by geo\ngeo"] {
        assert_eq!(chord(&blocks(&[&reference("chord"), last])).reward, 0.205, "{last}");
    }
}

#[test]
fn each_arm_gets_a_closing_line_and_may_have_a_block_of_its_own() {
    let start = "have h : dist A C = 5 ∨ dist A C = 11 := by geo\ncases h with\n| inl a =>";
    for parts in
        [vec![&*format!("{start}\n| inr b =>")], vec![&format!("{start} geo"), "| inr b =>"]]
    {
        let response = wrapped(&parts.join("\n```\n```lean\n"), "5 or 11");
        let reward = SCORER.score(record("two_places"), &response).unwrap();
        assert!(reward.checked && reward.fault.is_none(), "{reward:?}");
    }
}

#[test]
fn think_opened_says_where_a_response_begins() {
    let whole = wrapped(&reference("chord"), "√13");
    let responses = [&whole[..], &whole["<think>".len()..]];
    for (toml, formats) in [
        ("", [1.0, 1.0]),
        ("think_opened = true", [0.0, 1.0]),
        ("think_opened = false", [1.0, 0.0]),
    ] {
        let scorer = scorer(toml);
        assert_eq!(
            responses.map(|text| scorer.score(record("chord"), text).unwrap().format),
            formats
        );
        let unfinished = scorer.score(record("chord"), "So \\boxed{\\sqrt{13}}").unwrap();
        assert_eq!(unfinished.right_answer, Some(!toml.ends_with("true")));
    }
}

#[test]
fn each_line_has_its_span_in_characters_and_its_part_of_what_is_shown() {
    let lines = [
        "have perp : line O M ⟂\n    line A B := by geo",
        "have no : 2 < 1 := by geo",
        "geo [pythagoras]",
    ];
    let response =
        wrapped(&format!("  {}", lines.join(" -- ∠\r\n  ")), "√13").replace("<think>", "<think>弦");
    let reward = chord(&response);
    let text = |[start, end]: [usize; 2]| String::from_iter(response.chars().take(end).skip(start));
    assert_eq!(Vec::from_iter(reward.lines.iter().map(|line| text(line.span))), lines);
    let marks = reward.lines.iter().map(|line| (line.verdict, line.needed, line.credit));
    let wanted = [
        (Verdict::Proved, true, 0.5),
        (Verdict::Refuted, false, 0.0),
        (Verdict::Proved, true, 0.5),
    ];
    assert_eq!((Vec::from_iter(marks), reward.shown), (wanted.to_vec(), 1.0));
}
