//! Any source gives pictures and faults, and any two pictures give a record's fields.

#![no_main]

use geoint_tikz::{Pictures, read};

libfuzzer_sys::fuzz_target!(|source: &str| {
    let mut pictures = read(source).pictures.into_iter();
    if let Some(problem) = pictures.next() {
        let pair = Pictures::new(problem, pictures.next(), None);
        pair.commented();
        // JSON has no infinite number, and would write `null` for one.
        let figure = pair.fields().remove("figure").unwrap_or_default();
        let points = figure.as_object().into_iter().flat_map(|points| points.values());
        assert!(points.flat_map(|at| at.as_array().unwrap()).all(|x| x.is_number()), "{figure}");
    }
});
