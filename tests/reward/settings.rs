//! Weights, presets, options and the judge.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;

use geoint_verifier::record::{Kind, Record};
use geoint_verifier::reward::{Config, Error, Match, Scorer};
use serde_json::json;

use crate::common::{SCORER, record, reference, score, scorer};

#[test]
fn weights_enter_the_formula() {
    let scorer = scorer("alpha = 1\nbeta = 0.5\ngamma = 0.25\nlambda = 0.2");
    assert_eq!(score(&scorer, "chord", &reference("chord"), "√13").reward, 1.75);
    assert_eq!(score(&scorer, "chord", "connect O A", "4").reward, 0.5 * 0.4 + 0.25);
    assert_eq!(score(&scorer, "chord", "", "√13").correctness, 0.05);
}

#[test]
fn bad_settings_are_refused_without_echoing_a_key() {
    for (text, wanted) in [
        ("alpha = -1", "`alpha` must be"),
        ("beta = nan", "`beta` must be"),
        ("lambda = 2", "`lambda` must be"),
        ("step_depth = 100", "`step_depth` must be"),
        ("\nalfa = 1", "line 2: unknown field `alfa`"),
        ("[judge]\nurl = 'u'\nmodel = 'm'\nkey = 'sk-secret'", "line 4: unknown field `key`"),
        ("[judge]\nurl = 'u'\nmodel = 'm'\ntimeout = 'sk-secret'", "line 4: invalid type"),
        ("[judge]\nkey_env = sk-secret", "line 2: "),
    ] {
        let message = Config::from_toml(text).unwrap_err().to_string();
        assert!(message.contains(wanted) && !message.contains("secret"), "{message}");
    }
}

#[test]
fn strict_refuses_conditions() {
    let reward = score(&scorer("strict = true"), "adjacent_angles", "geo", "80°");
    assert_eq!((reward.checked, reward.acc, reward.aux), (false, 0.25, 0.0));
}

#[test]
fn named_steps_make_a_bare_geo_routine() {
    let lines = "have base : ∠ A B C = ∠ A C B := by geo\ngeo";
    assert!(score(&SCORER, "angle_sum", lines, "110").checked);
    let named = scorer("steps = 'named'");
    assert!(!score(&named, "angle_sum", lines, "110").checked);
    let cites = |names: &str| score(&named, "five", &format!("geo [{names}]"), "5").checked;
    assert!(cites("pythagoras, sas, asa") && !cites("pythagoras, sas, asa, sss"));
}

#[test]
fn exact_refuses_a_point_built_another_way() {
    let lines = reference("pyramid").replace("inter (line A C) (line B D)", "midpoint A C");
    let reward = score(&scorer("aux = 'exact'"), "pyramid", &lines, "QED");
    assert_eq!((reward.aux_match, reward.aux), (Match::Equivalent, 0.0));
}

#[test]
fn any_constructions_suffice_unless_the_settings_ask_for_the_references() {
    let mut other = record("pyramid").clone();
    (other.constructions, other.steps) = (Some("construct M := midpoint P B".into()), None);
    let found = |scorer: &Scorer, lines: &str| {
        let reward = scorer.score(&other, &crate::common::wrapped(lines, "QED")).unwrap();
        (reward.aux_match, reward.aux)
    };
    let proof = reference("pyramid");
    assert_eq!(found(&SCORER, &proof), (Match::Sufficient, 1.0));
    assert_eq!(found(&SCORER, &format!("connect E C\n{proof}")), (Match::Sufficient, 1.0));
    let needless = format!("construct N := midpoint P D\n{proof}");
    assert_eq!(found(&SCORER, &needless), (Match::Different, 0.85));
    let unfinished = proof.replace("geo [line_parallel_plane]", "sorry");
    assert_eq!(found(&SCORER, &unfinished), (Match::Different, 0.4));
    assert_eq!(found(&scorer("aux = 'equivalent'"), &proof), (Match::Different, 0.0));
}

#[test]
fn the_version_follows_the_settings_that_change_a_reward() {
    let version = |toml: &str| Config::from_toml(toml).unwrap().version();
    assert_eq!(version(""), version("aux = 'sufficient'"));
    assert_eq!(score(&SCORER, "chord", "", "1").reward_version, version(""));
    for other in ["alpha = 0.6", "strict = true", "steps = 'named'", "preset = 'paper'"] {
        assert_ne!(version(""), version(other));
    }
}

#[test]
fn the_paper_marks_the_answer_alone_and_needs_a_judge_for_a_proof() {
    let scorer = scorer("preset = 'paper'");
    assert_eq!(score(&scorer, "angle_sum", "", "110").reward, 1.0);
    assert_eq!(score(&scorer, "chord", "", "√13").reward, 0.73);
    assert_eq!(score(&scorer, "chord", "connect O A", "4").reward, 0.37);
    let undrawn = reference("chord").replace("connect O A\n", "");
    assert_eq!(score(&scorer, "chord", &undrawn, "√13").reward, 0.73);
    let error = scorer.score(record("pyramid"), "Clearly.").unwrap_err();
    assert!(matches!(error, Error::NoJudge { .. }) && !error.is_machinery());
}

/// A scorer whose judge, on loopback, gives 8 for everything and fails on the word `outage`.
fn judged() -> Scorer {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || {
        for stream in listener.incoming() {
            let mut reader = BufReader::new(stream.unwrap());
            let head = reader.by_ref().lines().map(Result::unwrap).take_while(|l| !l.is_empty());
            let lengths = head.filter_map(|l| {
                l.to_lowercase().strip_prefix("content-length: ")?.parse::<usize>().ok()
            });
            let mut body = vec![0; lengths.sum()];
            reader.read_exact(&mut body).unwrap();
            let request = String::from_utf8(body).unwrap();
            let seal = &request.rsplit("The seal is ").next().unwrap()[..16];
            let marks = json!({"seal": seal, "logical_validity": 8, "completeness": 8, "correctness": 8, "auxiliary_construction": 8, "clarity": 8});
            let reply =
                json!({"choices": [{"message": {"content": marks.to_string()}}]}).to_string();
            let status = if request.contains("outage") { "500 Error" } else { "200 OK" };
            let head = format!("Content-Length: {}\r\nConnection: close", reply.len());
            write!(reader.get_mut(), "HTTP/1.1 {status}\r\n{head}\r\n\r\n{reply}").unwrap();
        }
    });
    scorer(&format!("[judge]\nurl = 'http://{address}'\nmodel = 'm'\ncache = false\nretries = 0"))
}

#[test]
fn a_judge_marks_prose_and_its_failure_is_one_rollouts_alone() {
    let scorer = judged();
    let prose = Record { text: Some("Prove it.".into()), ..Record::new("prose", Kind::Proof) };
    let said = |words, answer| format!("<think>{words}</think><answer>{answer}</answer>");
    let rollouts = [
        (&prose, said("By the midline.", "QED")),
        (&prose, said("An outage.", "QED")),
        (record("pyramid"), said("By the midline.", "QED")),
        (record("chord"), said("By Pythagoras.", "√13")),
        (record("chord"), said("An outage is not met, since the answer is wrong.", "4")),
    ];
    let rollouts: Vec<_> = rollouts.iter().map(|(record, text)| (*record, text.as_str())).collect();
    let results = scorer.score_all(2.try_into().unwrap(), &rollouts).into_iter();
    let results: Vec<_> = results.map(|r| r.map(|r| r.acc).map_err(|e| e.is_machinery())).collect();
    assert_eq!(results, [Ok(0.8), Err(true), Ok(0.6), Ok(0.7), Ok(0.0)]);
}
