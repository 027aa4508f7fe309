//! The `geoint` command.

fn main() {}
