//! Each example gets its reward, with its reasons.

use geoint_engine::check::Verdict;
use geoint_support::ordered;
use geoint_verifier::reward::Reward;
use serde_json::json;

use crate::common::{PROBLEMS, SCORER, cases, record, reference, score, wrapped};

#[test]
fn every_example_gets_what_it_expects() {
    assert_eq!(PROBLEMS.faults(), []);
    let cases = cases();
    let rollouts: Vec<_> = (cases.iter())
        .map(|case| (record(case["id"].as_str().unwrap()), case["response"].as_str().unwrap()))
        .collect();
    let mut faults = Vec::new();
    for (case, reward) in cases.iter().zip(SCORER.score_all(ordered::all_cores(), &rollouts)) {
        let got = json!(reward.unwrap());
        let holds = |(field, wanted): (&String, &serde_json::Value)| {
            // A list is a range.
            let ends = [0, 1].map(|end| wanted.get(end).unwrap_or(wanted).as_f64());
            match (ends, got[field].as_f64()) {
                ([Some(low), Some(high)], Some(got)) => (low - 1e-9..high + 1e-9).contains(&got),
                _ => got[field] == *wanted,
            }
        };
        if !case["expect"].as_object().unwrap().iter().all(holds) {
            faults.push(format!("{} expects {}, and got {got}", case["case"], case["expect"]));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_result_explains_itself() {
    let lines = "construct M := midpoint P B\n\nhave no : line E M ∥ line P C := by geo\nnonsense";
    let reward = score(&SCORER, "pyramid", lines, "QED");
    let fault = reward.fault.unwrap();
    assert_eq!((fault.at.as_str(), fault.line, fault.verdict), ("no", Some(5), Verdict::Refuted));
    assert_eq!(reward.verdict, Some(Verdict::Invalid));
    assert_eq!(reward.missing, ["construct O := inter (line A C) (line B D)", "connect O E"]);
    assert_eq!(reward.extra, ["construct M := midpoint P B"]);
    assert!(!score(&SCORER, "adjacent_angles", "geo", "80").conditions.is_empty());
}

#[test]
fn the_lines_of_a_response_with_no_answer_are_checked() {
    let reward = score(&SCORER, "chord", "have am : dist A M = 4 := by geo\ngeo", "no idea");
    assert_eq!(
        reward.fault.map(|fault| (fault.at, fault.verdict)),
        Some(("am".into(), Verdict::Refuted))
    );
}

#[test]
fn a_proof_does_not_excuse_a_wrong_unit() {
    let mut record = record("chord").clone();
    record.answer = Some("√13 cm".into());
    let acc = |answer| SCORER.score(&record, &wrapped(&reference("chord"), answer)).unwrap().acc;
    assert_eq!([acc("√13"), acc("√13 cm"), acc("√13 m")], [1.0, 1.0, 0.0]);
}

#[test]
fn any_response_gets_a_short_result() {
    let filled = |piece: &str| piece.repeat((1 << 20) / piece.len());
    let doubling: String =
        (1..60).map(|n| format!("construct X{n} := midpoint X{0} X{0}\n", n - 1)).collect();
    let many: String = (1..900).map(|n| format!("connect A (along A B {n})\n")).collect();
    let whole = wrapped(&reference("chord"), "√13");
    let mut responses = vec![
        filled("<think>"),
        filled("<answer>1</answer>"),
        filled("```lean\n"),
        filled("\0"),
        wrapped(&filled("connect O B\n"), "1"),
        wrapped(&filled("("), &filled("(")),
        wrapped(&format!("construct X0 := midpoint O B\n{doubling}connect X59 A"), "√13"),
        wrapped(&many, "√13"),
        wrapped("construct X := inter (line A B) (line A M)\nconnect X O\ngeo", "√13"),
        wrapped("have h : 9 ^ 9 ^ 9 ^ 9 = 1 := by geo", "9^9^9^9"),
    ];
    responses.extend(whole.char_indices().step_by(5).map(|(end, _)| whole[..end].to_owned()));
    for response in responses {
        for id in ["chord", "zigzag_prose"] {
            let reward = SCORER.score(record(id), &response).unwrap();
            assert!((0.0..1.0).contains(&reward.reward), "{reward:?}");
            assert!(reward.lines.len() <= 1001);
            assert!(json!(Reward { lines: Vec::new(), ..reward }).to_string().len() < 20_000);
        }
    }
}
