//! The editor's features, without the protocol. `‸` marks the cursor in a text.

mod actions;
mod common;
mod habits;
mod mixed;
mod names;
mod offers;
mod positions;
mod prefixes;
mod rechecking;
