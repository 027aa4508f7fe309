//! Files that appear whole or not at all, and never in place of an input.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// Why a file was not written.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The path leads to one of the command's inputs.
    #[error("{} is also an input, and would be overwritten\nhelp: choose another name for the output", .0.display())]
    IsInput(PathBuf),
    /// The system refused.
    #[error("cannot write {}: {cause}", path.display())]
    Write {
        /// The file that was to be written.
        path: PathBuf,
        /// The system's error.
        cause: io::Error,
    },
}

/// A file that is being written. It gets its name from `finish`, and is removed if dropped before.
pub struct Output {
    path: PathBuf,
    draft: BufWriter<NamedTempFile>,
}

impl Output {
    /// Starts a file, and makes its folder if need be.
    pub fn create(path: &Path, inputs: &[&Path]) -> Result<Output, Error> {
        refuse_inputs(path, inputs)?;
        let fail = |cause| Error::Write { path: path.to_owned(), cause };
        // Renaming over a link would replace the link, where the user means the file behind it.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if target.exists() && !target.is_file() {
            return Err(fail(io::Error::other("it is not a plain file")));
        }
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
        let folder = folder.unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder).map_err(fail)?;
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let draft = builder.prefix(".geoint-").tempfile_in(folder).map_err(fail)?;
        Ok(Output { path: target, draft: BufWriter::new(draft) })
    }

    /// Puts the contents on the disk, and gives the file its name in one step.
    pub fn finish(self) -> Result<(), Error> {
        let Output { path, draft } = self;
        let named = draft.into_inner().map_err(io::IntoInnerError::into_error).and_then(|draft| {
            draft.as_file().sync_data()?;
            draft.persist(&path).map_err(|refusal| refusal.error)
        });
        named.map(drop).map_err(|cause| Error::Write { path, cause })
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.draft.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.draft.flush()
    }
}

/// Writes a whole file.
pub fn write(path: &Path, inputs: &[&Path], bytes: &[u8]) -> Result<(), Error> {
    let mut output = Output::create(path, inputs)?;
    output.write_all(bytes).map_err(|cause| Error::Write { path: path.to_owned(), cause })?;
    output.finish()
}

/// Fails if the path leads to the same file as one of the inputs.
pub fn refuse_inputs(path: &Path, inputs: &[&Path]) -> Result<(), Error> {
    let Ok(target) = path.canonicalize() else { return Ok(()) };
    if inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == target)) {
        return Err(Error::IsInput(path.to_owned()));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unfinished_file_leaves_the_old_one_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/out.txt");
        write(&path, &[], b"old").unwrap();
        Output::create(&path, &[]).unwrap().write_all(b"half").unwrap();
        assert_eq!(std::fs::read(&path).unwrap(), b"old");
        assert_eq!(folder.path().join("new").read_dir().unwrap().count(), 1);
    }

    #[test]
    fn an_input_is_refused_under_another_spelling() {
        let folder = tempfile::tempdir().unwrap();
        let input = folder.path().join("in.txt");
        std::fs::write(&input, "kept").unwrap();
        let refusal = write(&folder.path().join("./in.txt"), &[&input], b"lost");
        assert!(matches!(refusal, Err(Error::IsInput(_))));
        assert_eq!(std::fs::read(&input).unwrap(), b"kept");
    }
}
