//! The examples are read without a fault.

use geoint_engine::syntax::parse_file;

use crate::{examples, faults};

#[test]
fn examples_have_no_fault() {
    for (path, text) in examples() {
        assert_eq!(faults(&parse_file(&text)), [], "{}", path.display());
    }
}
