//! Problems made from the example solutions, each with a group of eight distinct responses.

use std::fs;
use std::path::Path;

use geoint_engine::language::{Action, Sort};
use geoint_engine::syntax::{Item, parse_file};
use geoint_verifier::record::{Kind, Record};

pub const SIZE: usize = 8;

pub struct Group {
    pub record: Record,
    pub responses: [String; SIZE],
}

impl Group {
    /// The record with a hypothesis more, which is idle but keeps it out of every cache.
    pub fn fresh_record(&self, number: usize) -> Record {
        let statement = self.record.statement.as_ref().unwrap();
        let statement = Some(format!("(fresh{number} : 0 = 0) {statement}"));
        Record { statement, ..self.record.clone() }
    }
}

/// A group for each proved example in the plane and in space, in the order of their paths.
pub fn load() -> Vec<Group> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples");
    let list = |folder| fs::read_dir(root.join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = ["plane", "solid"].into_iter().flat_map(list).collect();
    paths.sort();
    paths.iter().filter_map(|path| group(&fs::read_to_string(path).unwrap())).collect()
}

fn group(text: &str) -> Option<Group> {
    let Ok([Item::Solution(solution)]) = <[Item; 1]>::try_from(parse_file(text)) else {
        return None;
    };
    let statement = &solution.statement;
    let mut points = statement.variables.iter().filter(|variable| variable.sort == Sort::Point);
    let (a, b) = (&points.next()?.name, &points.next()?.name);
    let (mut constructions, mut steps) = (Vec::new(), Vec::new());
    for line in &solution.lines {
        let is_drawn = matches!(line.action, Action::Construct(_) | Action::Connect(..));
        let lines = if is_drawn { &mut constructions } else { &mut steps };
        lines.push(&text[line.span.start..line.span.end]);
    }
    if !text.starts_with("-- expect: proved") || statement.answers.len() > 1 {
        return None;
    }
    let signature = &text[solution.span.end..statement.goal.span.end];
    let answer = statement.answers.first().map(|answer| answer.display(&[]).to_string());
    let (signature, kind) = match signature.split_once("answer(") {
        Some((before, _)) => (format!("{before}answer(_)"), Kind::Answer),
        None => (signature.to_owned(), Kind::Proof),
    };
    let record = Record {
        statement: Some(signature),
        constructions: Some(constructions.join("\n")),
        steps: Some(steps.join("\n")),
        answer: answer.clone(),
        ..Record::new(&solution.name, kind)
    };

    let (drawn, last) = (constructions.join("\n"), steps.last()?);
    let (all, most) = (steps.join("\n"), steps[..steps.len() - 1].join("\n"));
    let right = answer.as_deref().unwrap_or("QED");
    let response = |lines: String, answer: &str| {
        format!(
            "<think>\nDraw, then argue.\n```lean\n{lines}\n```\n</think>\n<answer>{answer}</answer>"
        )
    };
    let responses = [
        response(format!("{drawn}\n{all}"), right),
        response(format!("construct Z₉ := midpoint {a} {b}\n{drawn}\n{all}"), right),
        response(format!("{drawn}\nhave : dist {a} {b} = dist {b} {a} := by geo\n{all}"), right),
        response(format!("{drawn}\n{most}\nsorry"), right),
        response(format!("{drawn}\n{most}\nhave : dist {a} {b} = 0 := by geo\n{last}"), "1000"),
        response(format!("-- This is one step.\n{drawn}\ngeo"), right),
        response(format!("{drawn}\n{most}\nnlinarith"), right),
        format!("<think>It looks that way.</think><answer>{right}</answer>"),
    ];
    Some(Group { record, responses })
}
