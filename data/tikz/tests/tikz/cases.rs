//! The pictures under `pictures`. Each case is a `%%` title, comments that say what is expected,
//! and the source.

use geoint_tikz::{Reading, read};

pub(crate) const STYLES: [&str; 5] = [
    include_str!("pictures/plain.tex"),
    include_str!("pictures/libraries.tex"),
    include_str!("pictures/euclide.tex"),
    include_str!("pictures/worksheets.tex"),
    include_str!("pictures/typed.tex"),
];
/// For versions of tkz-euclide before 4.2, so a present TeX cannot judge them.
pub(crate) const OLDER: &str = include_str!("pictures/older.tex");
pub(crate) const PAIRS: &str = include_str!("pictures/pairs.tex");

pub(crate) struct Case {
    pub title: &'static str,
    pub source: &'static str,
}

pub(crate) fn cases(files: &[&'static str]) -> Vec<Case> {
    let parts = files.iter().flat_map(|file| file.split("%% ").skip(1));
    parts
        .map(|part| part.split_once('\n').unwrap())
        .map(|(title, source)| Case { title, source })
        .collect()
}

impl Case {
    pub(crate) fn comments(&self) -> impl Iterator<Item = &'static str> {
        self.source.lines().filter_map(|line| line.strip_prefix("% "))
    }

    /// The words of the comment with this heading.
    pub(crate) fn words(&self, heading: &str) -> Vec<&'static str> {
        let line = self.comments().find_map(|line| line.strip_prefix(heading)?.strip_prefix(':'));
        line.unwrap_or_default().split_whitespace().collect()
    }
}

pub(crate) fn pictures<const N: usize>(source: &str) -> [Reading; N] {
    read(source).pictures.try_into().unwrap_or_else(|_| panic!("not {N} pictures: {source}"))
}

pub(crate) fn assert_none(surprises: impl IntoIterator<Item = String>) {
    let surprises: Vec<_> = surprises.into_iter().collect();
    assert!(surprises.is_empty(), "\n{}", surprises.join("\n"));
}
