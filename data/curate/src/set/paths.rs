//! The paths of images, which start from the folder of the file that names them.

use std::path::{Component, Path, PathBuf};

/// A folder, by its real and absolute path. It need not exist yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folder(PathBuf);

/// The path with no links and no dots, as far as it exists.
fn real(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_else(|_| path.to_owned()).components() {
        match part {
            Component::ParentDir => drop(real.pop()),
            _ => real.push(part),
        }
        real = real.canonicalize().unwrap_or(real);
    }
    real
}

impl Folder {
    /// The folder at this path, which need not exist yet.
    pub fn at(path: &Path) -> Folder {
        Folder(real(&Path::new(".").join(path)))
    }

    /// The folder that holds a file.
    pub fn of(file: &Path) -> Folder {
        Folder::at(file.parent().unwrap_or(file))
    }

    /// The file that a record in this folder means by a path.
    pub fn file(&self, path: &str) -> PathBuf {
        self.0.join(path)
    }

    /// The path from here to what `path` means in another folder, unless `path` will do as it is.
    pub fn path_to(&self, other: &Folder, path: &str) -> Option<String> {
        if self == other || Path::new(path).is_absolute() || path.contains("://") {
            return None;
        }
        // The path's own links are kept, since they may travel with the set.
        let (mut start, mut rest) = (other.0.clone(), Path::new(path));
        while let Ok(after) = rest.strip_prefix("..") {
            start.pop();
            rest = after;
        }
        let file = start.join(rest);
        let shared = self.0.components().zip(file.components()).take_while(|(a, b)| a == b).count();
        if shared == 0 {
            return Some(file.to_string_lossy().into_owned());
        }
        let up = self.0.components().skip(shared).map(|_| "..".into());
        let down = file.components().skip(shared).map(|part| part.as_os_str().to_string_lossy());
        Some(up.chain(down).collect::<Vec<_>>().join("/"))
    }
}
