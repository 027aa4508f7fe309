//! Writes the page of a review.

use std::io::Write;
use std::path::{Path, PathBuf};

use geoint_support::output::Output;
use geoint_tikz::Reading;
use geoint_tikz::review::{HEAD, Image, Item};

use super::sources::Found;
use crate::commands::data::files;
use crate::input::unreadable;
use crate::status::Failure;

pub struct Review(Output);

pub fn image(path: &Path) -> Result<Image, Failure> {
    let bytes = std::fs::read(path).map_err(|error| unreadable(path, error))?;
    Image::new(&bytes).ok_or_else(|| {
        Failure::usage(format!("{} is not PNG, JPEG, GIF, WebP or SVG", path.display()))
    })
}

impl Review {
    pub fn create(path: &Path, sources: &[PathBuf]) -> Result<Review, Failure> {
        let mut page = files::create(path, sources)?;
        page.write_all(HEAD.as_bytes())?;
        Ok(Review(page))
    }

    /// Adds a picture. An image that cannot be shown is named on the page.
    pub fn add(
        &mut self,
        found: &Found,
        reading: &Reading,
        constructions: Option<&str>,
        faults: &[String],
    ) -> Result<(), Failure> {
        let shown =
            found.image.as_deref().filter(|path| path.is_file()).and_then(|path| image(path).ok());
        let lost = found.image.as_deref().filter(|_| shown.is_none());
        let lost = lost.map(|path| format!("the image {} cannot be shown", path.display()));
        let [first, last] = found.lines();
        let source: Vec<_> = found.text.text.lines().take(last).skip(first - 1).collect();
        let item = Item {
            title: &found.place(),
            source: (&source.join("\n"), first),
            image: shown.as_ref(),
            reading,
            constructions,
            faults: &[faults, lost.as_slice()].concat(),
        };
        Ok(self.0.write_all(item.html().as_bytes())?)
    }

    pub fn finish(self) -> Result<(), Failure> {
        Ok(self.0.finish()?)
    }
}
