//! The library's Lean sources: where each theorem and word is declared, and its docstring.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::text::Position;

/// Where the library declares a theorem or a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Declaration {
    /// The Lean source file.
    pub file: PathBuf,
    /// Where its name starts and ends.
    pub name: [Position; 2],
    /// Its docstring.
    pub doc: String,
}

/// The sources are read when they are first needed. A file that cannot be read declares nothing.
pub struct Library {
    folder: PathBuf,
    declarations: OnceLock<BTreeMap<String, Declaration>>,
}

impl Library {
    pub(crate) fn new(folder: PathBuf) -> Library {
        Library { folder, declarations: OnceLock::new() }
    }

    fn declarations(&self) -> &BTreeMap<String, Declaration> {
        self.declarations.get_or_init(|| {
            let mut declarations = BTreeMap::new();
            read_folder(&self.folder, &mut declarations);
            declarations
        })
    }

    /// By its name within the namespace `Geoint`.
    pub(crate) fn get(&self, name: &str) -> Option<&Declaration> {
        self.declarations().get(&format!("Geoint.{name}"))
    }

    /// The declarations of a derived word, in whichever namespaces they are.
    pub(crate) fn derived(&self, word: &str) -> Vec<&Declaration> {
        let folder = self.folder.join("Words");
        let is_its = |(name, declaration): &(&String, &Declaration)| {
            name.rsplit('.').next() == Some(word) && declaration.file.starts_with(&folder)
        };
        self.declarations().iter().filter(is_its).map(|(_, declaration)| declaration).collect()
    }
}

fn read_folder(folder: &Path, declarations: &mut BTreeMap<String, Declaration>) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            read_folder(&path, declarations);
        } else if path.extension().is_some_and(|kind| kind == "lean")
            && let Ok(text) = fs::read_to_string(&path)
        {
            read_file(&path, &text, declarations);
        }
    }
}

/// The library starts each command on a line of its own, at the margin.
fn read_file(file: &Path, text: &str, declarations: &mut BTreeMap<String, Declaration>) {
    let (mut namespaces, mut doc) = (Vec::new(), String::new());
    for (number, line) in (0..).zip(text.lines()) {
        if line.starts_with("/--") || (!doc.is_empty() && !doc.ends_with("-/")) {
            doc.extend([" ", line.trim()]);
            continue;
        }
        let doc = std::mem::take(&mut doc);
        let is_modifier = |word: &&str| word.starts_with("@[") || MODIFIERS.contains(word);
        let mut words = line.split(' ').skip_while(is_modifier);
        match (words.next(), words.next()) {
            (Some("namespace"), Some(name)) => namespaces.push(name),
            (Some("end"), name) if name == namespaces.last().copied() => _ = namespaces.pop(),
            (Some(keyword @ ("theorem" | "def" | "abbrev")), Some(name)) => {
                let start = line.find(&format!("{keyword} ")).unwrap_or(0) + keyword.len() + 1;
                let column = |end: usize| line[..end].encode_utf16().count() as u32;
                let at = |end| Position { line: number, column: column(end) };
                let doc = doc.trim().trim_start_matches("/--").trim_end_matches("-/").trim();
                let (file, doc) = (file.to_owned(), doc.to_owned());
                let declaration =
                    Declaration { file, name: [start, start + name.len()].map(at), doc };
                declarations.insert([&namespaces[..], &[name]].concat().join("."), declaration);
            }
            _ => {}
        }
    }
}

const MODIFIERS: &[&str] = &["protected", "noncomputable"];
