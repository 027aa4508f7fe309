//! Which of the machine's Leans is used.

use std::fs;
use std::os::unix::fs::symlink;

use super::{Machine, VERSION, assert_mentions};
use crate::{Origin, SetupError};

const IN_ELAN: &str = "elan/toolchains/leanprover--lean4---v4.33.0";

/// Adds a proxy that leaves the file `ran` if it is run.
fn add_elan_proxy(machine: &Machine) {
    let script = format!("#!/bin/sh\n: > '{}'\n", machine.path("ran").display());
    machine.add_program("elan/bin/elan", &script);
    machine.add_program("elan/bin/lean", &script);
}

#[test]
fn the_setting_comes_first_then_the_path_then_elan() {
    let mut machine = Machine::with_lean();
    let on_path = machine.add_lean("other", VERSION);
    let in_elan = machine.add_lean(IN_ELAN, VERSION);
    machine.put_on_path(&["other/bin"]);
    let found = |machine: &Machine| machine.ensure().map(|t| (t.origin, t.lean)).unwrap();

    assert_eq!(found(&machine), (Origin::Setting, machine.path("lean/bin/lean")));
    machine.settings.lean = None;
    assert_eq!(found(&machine), (Origin::Path, on_path));
    machine.put_on_path(&[]);
    assert_eq!(found(&machine), (Origin::Elan, in_elan));
}

#[test]
fn the_setting_may_be_a_folder_or_a_link() {
    let mut machine = Machine::with_lean();
    let expected = machine.ensure().unwrap();
    symlink(&expected.lean, machine.path("link")).unwrap();
    for name in ["lean", "link"] {
        machine.settings.lean = Some(machine.path(name));
        assert_eq!(machine.ensure().unwrap(), expected);
    }
}

#[test]
fn a_setting_of_the_wrong_version_is_an_error() {
    let mut machine = Machine::new();
    machine.add_lean(IN_ELAN, VERSION);
    machine.settings.lean = Some(machine.add_lean("old", "4.33.0-rc1"));
    let error = machine.ensure().unwrap_err();
    assert_mentions(&error, &["old/bin/lean", "is Lean 4.33.0-rc1", "needs Lean 4.33.0"]);
}

#[test]
fn a_setting_that_is_not_lean_is_an_error() {
    let mut machine = Machine::with_lean();
    fs::remove_file(machine.path("lean/bin/lake")).unwrap();
    for name in ["lean/bin/lean", "missing", "tools"] {
        machine.settings.lean = Some(machine.path(name));
        assert_mentions(&machine.ensure().unwrap_err(), &[name, "not a Lean installation"]);
    }
}

#[test]
fn wrong_versions_and_proxies_on_the_path_are_passed_over() {
    let mut machine = Machine::new();
    add_elan_proxy(&machine);
    machine.add_lean("old", "4.9.0");
    machine.put_on_path(&["elan/bin", "old/bin", "right/bin"]);
    assert!(matches!(machine.ensure(), Err(SetupError::Unavailable { .. })));

    let right = machine.add_lean("right", VERSION);
    assert_eq!(machine.ensure().unwrap().lean, right);
    assert!(!machine.path("ran").exists());
}

#[test]
fn a_setting_of_elans_proxy_stands_for_its_toolchain() {
    let mut machine = Machine::new();
    add_elan_proxy(&machine);
    machine.settings.lean = Some(machine.path("elan/bin/lean"));
    let error = machine.ensure().unwrap_err();
    assert_mentions(&error, &["elan toolchain install leanprover/lean4:v4.33.0"]);

    let real = machine.add_lean(IN_ELAN, VERSION);
    assert_eq!(machine.ensure().unwrap().lean, real);
    assert!(!machine.path("ran").exists());
}
