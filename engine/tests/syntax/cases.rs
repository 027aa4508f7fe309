//! Each file in `cases` has its faults written beside the lines: `-- error at NAME: TEXT`, where
//! the text is part of the message, a note or a hint. A fault that is not written fails the test.

use geoint_engine::syntax::parse_file;

use crate::{examples, faults, files};

#[test]
fn faults_are_the_ones_written() {
    let mut surprises = Vec::new();
    for (path, text) in [files("tests/syntax/cases"), examples()].concat() {
        let mut expected: Vec<_> = (text.lines().zip(1..))
            .filter_map(|(line, number)| {
                Some((number, line.split_once("-- error at ")?.1.split_once(": ")?))
            })
            .collect();
        for (at, fault) in faults(&parse_file(&text)) {
            let line = 1 + text[..fault.span.start].matches('\n').count();
            let said =
                [&[fault.message.clone()][..], &fault.notes, &fault.hints].concat().join("; ");
            let is_this = |&(number, (name, part)): &(usize, (&str, &str))| {
                number == line && name == at && said.contains(part)
            };
            match expected.iter().position(is_this) {
                Some(index) => drop(expected.remove(index)),
                None => surprises.push(format!("{}:{line}: at {at}: {said}", path.display())),
            }
        }
        let missing =
            expected.iter().map(|(line, _)| format!("{}:{line}: no fault", path.display()));
        surprises.extend(missing);
    }
    assert!(surprises.is_empty(), "\n{}", surprises.join("\n"));
}
