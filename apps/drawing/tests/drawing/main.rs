//! Tests of the drawings, which are read back from what is written.

mod figures;
mod formats;
mod graph;
mod marks;
mod reader;
mod solids;

use std::path::Path;

use geoint_drawing::{Options, Picture};
use geoint_engine::language::Solution;
use geoint_engine::syntax::{Item, parse_file};

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// The solutions in a folder of `examples`.
fn examples(folder: &str) -> Vec<Solution> {
    let files = repository().join("examples").join(folder).read_dir().unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.sort();
    let texts = paths.iter().map(|path| std::fs::read_to_string(path).unwrap());
    let solutions: Vec<_> = texts.flat_map(|text| solutions(&text)).collect();
    assert!(!solutions.is_empty(), "examples/{folder} is empty");
    solutions
}

/// A file of `examples`, by its folder and name.
fn example(name: &str) -> Solution {
    let path = repository().join(format!("examples/{name}.lean"));
    solutions(&std::fs::read_to_string(path).unwrap()).remove(0)
}

fn solutions(text: &str) -> Vec<Solution> {
    let solution = |item| if let Item::Solution(solution) = item { Some(solution) } else { None };
    parse_file(text).into_iter().filter_map(solution).collect()
}

/// A solution with this statement, which may be followed by its proof.
fn stated(text: &str) -> Solution {
    let proof = if text.contains(":= by") { "" } else { " := by geo" };
    match parse_file(&format!("theorem test {text}{proof}")).remove(0) {
        Item::Solution(solution) => solution,
        invalid => panic!("{invalid:?}"),
    }
}

fn picture(solution: &Solution, options: &Options) -> Picture {
    Picture::of(solution, &geoint_drawing::figure(solution, None).unwrap(), options)
}
