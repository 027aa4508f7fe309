//! Any problem of a public set gives an error, or a record that loads and whose statement parses.
//!
//! The input is a row of the tables in `data/import/tests/import`. Three columns are a problem of
//! Conic10K, four are one of FormalGeo, five are one of Geometry3K, and anything else is a JGEX
//! file.

#![no_main]

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use geoint_datasets::{Error, Record, Set, conic10k, jgex};
use geoint_engine::language::Expr;
use geoint_engine::syntax::parse_problem;
use serde_json::{Map, json};
use tempfile::TempDir;

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

fn import(text: &str, folder: &Path) -> Vec<Result<Record, Error>> {
    let write = |name: &str, text: String| {
        fs::write(folder.join(name), text).unwrap();
        folder.join(name)
    };
    match text.split('|').map(str::trim).collect::<Vec<_>>()[..] {
        [answer, facts, query] => {
            let problem = json!({
                "text": "Find it.",
                "fact_expressions": facts,
                "query_expressions": query,
                "answer_expressions": answer,
            });
            let entries = conic10k::read(&[write("dev.json", json!([problem]).to_string())]);
            entries.into_iter().map(|entry| entry?.import()).collect()
        }
        [answer, construction, givens, goal] => {
            let problem = json!({
                "problem_text_en": "Find it.",
                "construction_cdl": words(construction),
                "text_cdl": words(givens),
                "goal_cdl": goal,
                "problem_answer": answer,
            });
            vec![Set::FormalGeo.import(&write("1.json", problem.to_string()))]
        }
        [answer, points, segments, forms, goal] => {
            let position = |point: &str| {
                let (name, at) = point.split_at_checked(1)?;
                let (x, y) = at.split_once(',')?;
                Some((name.to_owned(), json!([x.parse::<f64>().ok()?, y.parse::<f64>().ok()?])))
            };
            let data = json!({ "problem_text": "Find x.", "choices": [answer], "answer": "A" });
            let forms = json!({
                "dissolved_text_logic_form": [goal],
                "diagram_logic_form": words(forms),
                "line_instances": words(segments),
                "point_positions": Map::from_iter(words(points).into_iter().filter_map(position)),
            });
            write("data.json", data.to_string());
            write("logic_form.json", forms.to_string());
            vec![Set::Geometry3k.import(folder)]
        }
        _ => {
            let entries = jgex::read(&[write("jgex.txt", text.to_owned())]);
            entries.into_iter().take(2).map(|entry| entry?.import()).collect()
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for record in import(text, FOLDER.path()).into_iter().flatten() {
        let record = geoint_verifier::record::Record::from_value(record.into()).unwrap();
        if let Some(statement) = &record.statement {
            let parsed = parse_problem(statement, &[Expr::numeral(1u8)]);
            assert!(parsed.is_ok(), "{statement}: {parsed:?}");
        }
    }
});
