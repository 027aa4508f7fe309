//! The work on sets of problems that needs no Lean.

mod categories;
mod parts;
mod sets;
mod shapes;
mod statements;
mod tables;
mod twins;

use std::path::Path;

use geoint_curation::set::{Folder, Set};
use serde_json::Value;

fn set_in(folder: &Path, records: &[Value]) -> Set {
    let text: String = records.iter().map(|record| format!("{record}\n")).collect();
    let set = Set::read("set", Folder::at(folder), text.as_bytes()).unwrap();
    assert_eq!(set.faults, []);
    set
}

fn set(records: &[Value]) -> Set {
    set_in(Path::new("."), records)
}
