//! The images in a table, and safe names for their files.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::Cell;
use crate::Key;

/// The longest stem of a file's name, in characters.
const LONGEST: usize = 48;

/// An image that was read from a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    /// The field of the record that names it.
    pub field: String,
    /// What the table calls it, which is never trusted as a path.
    pub name: String,
    /// The contents of its file.
    pub bytes: Vec<u8>,
}

/// The usual ending for a picture that trainers can decode, by its first bytes.
pub(super) fn raster_ending(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some("png"),
        [0xff, 0xd8, 0xff, ..] => Some("jpg"),
        [b'G', b'I', b'F', b'8', ..] => Some("gif"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("webp"),
        [b'B', b'M', ..] => Some("bmp"),
        [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..] => Some("tiff"),
        _ => None,
    }
}

/// The last part of a path of any system.
pub(super) fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or_default()
}

impl Image {
    pub(super) fn cell(self) -> Cell {
        let Image { field, name, bytes } = self;
        Cell::of([
            ("field", Cell::plain(field)),
            ("bytes", Cell::Bytes(bytes)),
            ("path", Cell::plain(name)),
        ])
    }

    /// A stem of letters, digits and dashes, and the ending of a picture or else `bin`.
    fn safe_name(&self) -> (String, &str) {
        let name = last_part(&self.name);
        let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
        let safe = |c: char| if c.is_alphanumeric() || c == '-' { c } else { '_' };
        let stem: String = stem.chars().take(LONGEST).map(safe).collect();
        let stem = stem.trim_start_matches('-');
        let ending = match raster_ending(&self.bytes) {
            Some("jpg") if ending == "jpeg" => ending,
            Some(usual) => usual,
            None if matches!(ending, "svg" | "pdf") => ending,
            None => "bin",
        };
        (if stem.is_empty() { "image" } else { stem }.to_owned(), ending)
    }
}

/// Chooses names in a folder, so that no image replaces another or a file that is there.
pub struct Names {
    folder: PathBuf,
    /// By the name in lower case, since some systems ignore case.
    taken: HashMap<String, (String, Key)>,
}

impl Names {
    /// Chooses names for files in this folder.
    pub fn new(folder: &Path) -> Names {
        Names { folder: folder.to_owned(), taken: HashMap::new() }
    }

    /// The same image always gets the same name.
    pub fn of(&mut self, image: &Image) -> String {
        let ((stem, ending), digest) = (image.safe_name(), Key::of(&image.bytes));
        let marks = [String::new(), format!("-{:.12}", digest.to_string())];
        let marks = marks.into_iter().chain((2u64..).map(|n| format!("-{digest}-{n}")));
        let free = marks.map(|mark| format!("{stem}{mark}.{ending}")).find(|name| {
            if let Some((spelling, owner)) = self.taken.get(&name.to_lowercase()) {
                return spelling == name && *owner == digest;
            }
            let file = self.folder.join(name);
            let is_same = || std::fs::read(&file).is_ok_and(|bytes| bytes == image.bytes);
            file.symlink_metadata().ok().is_none_or(|found| found.is_file() && is_same())
        });
        let name = free.unwrap_or_default();
        self.taken.insert(name.to_lowercase(), (name.clone(), digest));
        name
    }
}
