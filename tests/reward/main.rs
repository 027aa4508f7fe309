//! Rewards: the cases in `examples/rewards`, an adversary, the settings, bad input and the command.

mod adversary;
mod blind;
mod cases;
mod command;
mod common;
mod exam;
mod habits;
mod keys;
mod ladder;
mod reading;
mod records;
mod settings;
