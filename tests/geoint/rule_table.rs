//! The engine's table of rules is the library's.

use std::{env, fs};

use crate::common::{lean, root};

const REFRESH: &str = "GEOINT_REFRESH_RULES";

#[test]
fn the_committed_table_is_current() {
    let path = root().join("engine/src/rules/table.jsonl");
    let printed = lean(&root().join("lean/Tools/RuleTable.lean"));
    if env::var_os(REFRESH).is_some() {
        fs::write(&path, &printed).unwrap();
    }
    let committed = fs::read_to_string(&path).unwrap();
    let difference = committed.lines().zip(printed.lines()).find(|(old, new)| old != new);
    assert!(
        committed.lines().eq(printed.lines()),
        "the table is stale: run `{REFRESH}=1 cargo test --test geoint rule_table`\n{difference:#?}"
    );
}
