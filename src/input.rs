//! Reads solution files as editors save them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use geoint_engine::syntax::limits::TEXT;

use crate::status::Failure;

/// A file's name as it was given, and its text.
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    /// Reads UTF-8, or UTF-16 with a byte-order mark. `-` is standard input.
    pub fn read(path: &Path) -> Result<Source, Failure> {
        let name = path.display().to_string();
        let fail =
            |why: &dyn std::fmt::Display| Failure::usage(format!("cannot read {name}: {why}"));
        let file: Box<dyn Read> = match path.to_str() {
            Some("-") => Box::new(io::stdin()),
            _ => Box::new(File::open(path).map_err(|error| fail(&error))?),
        };
        // This is enough for the parser to refuse a file that is over its limit, in any encoding.
        let most = 4 * TEXT.most;
        let mut bytes = Vec::new();
        file.take(most as u64).read_to_end(&mut bytes).map_err(|error| fail(&error))?;
        let (text, encoding, malformed) = encoding_rs::UTF_8.decode(&bytes);
        if malformed && bytes.len() < most {
            let line = 1 + text.split('\u{fffd}').next().unwrap_or_default().matches('\n').count();
            return Err(fail(&format!(
                "line {line} is not {}\nhelp: save the file as UTF-8",
                encoding.name()
            )));
        }
        Ok(Source { text: text.into_owned(), name })
    }
}
