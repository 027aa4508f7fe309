//! The guides' commands print what the guides show, and the docs' links lead somewhere.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::common::root;

fn pages(folder: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|kind| kind == "md")).collect()
}

/// Runs a block of a guide's commands, and compares what they print with what the guide shows.
///
/// Each line that is shown must be printed, apart from `…`. The commands must succeed, unless the
/// guide shows a fault in a solution.
#[cfg(unix)]
fn assert_runs_as_shown(script: &str, shown: &str, folder: &Path) {
    let programs = Path::new(env!("CARGO_BIN_EXE_geoint")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), env::var("PATH").unwrap());
    let mut shell = std::process::Command::new("sh");
    shell.args(["-ec", script]).current_dir(folder).env("PATH", path);
    let output = shell.env("NO_COLOR", "1").env_remove("CLICOLOR_FORCE").output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    let status = i32::from(shown.contains("error["));
    assert_eq!(output.status.code(), Some(status), "{script}{printed}");
    for line in shown.lines().filter(|line| !["", "…"].contains(line)) {
        assert!(printed.lines().any(|other| other == line), "{script}{printed}lacks: {line}");
    }
}

/// What a block of `sh` prints is shown by the next block, if that is marked `text output`.
#[cfg(unix)]
#[test]
fn the_commands_of_each_guide_print_what_it_shows() {
    std::sync::LazyLock::force(&crate::common::CHECKER);
    let guides = pages("docs/guides");
    assert_eq!(guides.len(), 3);
    for guide in guides {
        let text = fs::read_to_string(&guide).unwrap();
        assert!(text.contains("```sh\n"), "{}", guide.display());
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink(root().join("examples"), folder.path().join("examples"))
            .unwrap();
        for block in text.split("```sh\n").skip(1) {
            let (script, rest) = block.split_once("```").unwrap();
            let shown = rest.trim_start().strip_prefix("```text output\n");
            let shown = shown.map_or("", |shown| shown.split_once("```").unwrap().0);
            assert_runs_as_shown(script, shown, folder.path());
        }
    }
}

fn has_heading(page: &Path, anchor: &str) -> bool {
    let slug = |title: &str| {
        let title = title.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        title.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
    };
    let text = fs::read_to_string(page).unwrap();
    text.lines().any(|line| line.starts_with('#') && slug(line) == anchor)
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut broken = Vec::new();
    for page in ["", "docs", "docs/guides"].into_iter().flat_map(pages) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            if !target.exists() || !anchor.is_empty() && !has_heading(&target, anchor) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}
