//! The replies of a run, in JSON Lines that are only ever added to: a [`Header`], then an [`Entry`]
//! for each request. A kill can tear only the last line, which the next run drops.

use std::collections::HashMap;
use std::fs::{File, TryLockError};
use std::io::{self, BufRead, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use geoint_support::digest;
use geoint_verifier::chat::{Completion, Sampling};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Fingerprint, Question, Terms};

pub(crate) const VERSION: u32 = 1;

/// How every journal begins.
pub(crate) const START: &[u8] = br#"{"geoint_journal":"#;

/// Why a journal cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{}{fault}", path.display())]
pub struct Error {
    /// The journal's file.
    pub path: PathBuf,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong with a journal. Each message continues the journal's path.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// It cannot be read or written.
    #[error(": cannot use the journal: {0}")]
    Io(#[from] io::Error),
    /// Another process holds its lock.
    #[error(" is in use by another run\nhelp: wait for that run to end, or name another --journal")]
    Busy,
    /// The file is something else.
    #[error(" is not a journal, and is left as it is\nhelp: name another --journal")]
    Foreign,
    /// It is in this version of the format, which is not known.
    #[error(" has format version {0}, and this Geoint reads {VERSION}\nhelp: upgrade Geoint")]
    Version(Value),
    /// A line before the last cannot be read.
    #[error(
        ":{line}: the journal is damaged: {why}\nhelp: mend that line, or delete it to have its \
         question asked again"
    )]
    Damaged {
        /// The line's number, counting from 1.
        line: usize,
        /// What is wrong with the line.
        why: String,
    },
    /// The run's settings differ from the journal's, as the text lists.
    #[error(
        " was begun with other settings: {0}\nhelp: go back to those to resume, or name another \
         --journal to begin afresh"
    )]
    Settings(String),
    /// The model has the same name, but is at another address.
    #[error(
        " was begun at another endpoint\nhelp: add --same-model if the same model has only moved, \
         or name another --journal to begin afresh"
    )]
    Moved,
    /// It has replies to questions that are now different.
    #[error(
        " has replies to {count} problem(s) whose question or image has since changed, such as \
         {id:?}\nhelp: restore them, delete their lines from the journal, or name another --journal"
    )]
    Changed {
        /// How many problems have changed.
        count: usize,
        /// The id of one of them.
        id: String,
    },
}

/// The first line of a journal, which says who was asked and with what settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    #[serde(rename = "geoint_journal")]
    version: u32,
    /// The command that asked, such as `eval`.
    pub command: String,
    /// The model's name.
    pub model: String,
    place: String,
    /// The sampling, and a digest of the instructions.
    settings: Value,
    /// Their text, with which a run resumes. A journal need not have it.
    pub instructions: Option<String>,
}

fn short_digest(text: &str) -> Value {
    digest(&[text])[..16].into()
}

impl Header {
    pub(crate) fn new(terms: &Terms, model: &str, place: String) -> Header {
        let mut settings = json!(terms.sampling);
        settings["instructions"] = short_digest(&terms.instructions);
        Header {
            version: VERSION,
            command: terms.command.into(),
            model: model.into(),
            place,
            settings,
            instructions: Some(terms.instructions.clone()),
        }
    }

    /// The header of the journal at a path, if there is one. [`Journal::open`] reports any fault.
    pub fn peek(path: &Path) -> Option<Header> {
        let file = path.is_file().then(|| File::open(path).ok())??;
        Header::read(&io::BufReader::new(file).split(b'\n').next()?.ok()?).ok()
    }

    pub(crate) fn sampling(&self) -> Option<Sampling> {
        Sampling::deserialize(&self.settings).ok()
    }

    pub(crate) fn has_instructions(&self, text: &str) -> bool {
        self.settings["instructions"] == short_digest(text)
    }

    fn read(line: &[u8]) -> Result<Header, Fault> {
        let value: Value = serde_json::from_slice(line).map_err(|_| Fault::Foreign)?;
        match &value["geoint_journal"] {
            version if *version == VERSION => Header::deserialize(value).or(Err(Fault::Foreign)),
            version => Err(Fault::Version(version.clone())),
        }
    }

    /// Whether a run with the `new` header may carry on from this one.
    fn admits(&self, new: &Header, may_move: bool) -> Result<(), Fault> {
        let mut pairs = vec![
            ("command", json!(self.command), json!(new.command)),
            ("model", json!(self.model), json!(new.model)),
        ];
        let settings = new.settings.as_object().into_iter().flatten();
        pairs.extend(
            settings.map(|(name, new)| (&name[..], self.settings[name].clone(), new.clone())),
        );
        pairs.retain(|(_, old, new)| old != new);
        let show = |value: &Value| if value.is_null() { "unset".into() } else { value.to_string() };
        let changes: Vec<String> = (pairs.iter())
            .map(|(name, old, new)| format!("`{name}` was {} and is {}", show(old), show(new)))
            .collect();
        if !changes.is_empty() {
            return Err(Fault::Settings(changes.join("; ")));
        }
        if self.place != new.place && !may_move { Err(Fault::Moved) } else { Ok(()) }
    }
}

/// What came of one request.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    /// The problem's id.
    pub id: String,
    /// Which sample or round it is, from 0.
    pub index: u32,
    /// Identifies the question as it was asked.
    pub question: Fingerprint,
    #[serde(flatten)]
    outcome: Outcome,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "it has neither `response` nor `error`")]
enum Outcome {
    Answered { response: String, truncated: bool },
    Failed { error: String },
}

impl Entry {
    pub(crate) fn new(
        question: &Question,
        index: u32,
        reply: &Result<Completion, String>,
    ) -> Entry {
        let outcome = match reply.clone() {
            Ok(Completion { text, truncated }) => Outcome::Answered { response: text, truncated },
            Err(error) => Outcome::Failed { error },
        };
        Entry { id: question.id.clone(), index, question: question.fingerprint.clone(), outcome }
    }

    pub(crate) fn reply(&self) -> Result<Completion, String> {
        match self.outcome.clone() {
            Outcome::Answered { response, truncated } => {
                Ok(Completion { text: response, truncated })
            }
            Outcome::Failed { error } => Err(error),
        }
    }

    fn is_answer(&self) -> bool {
        matches!(self.outcome, Outcome::Answered { .. })
    }
}

/// What a journal holds.
#[derive(Debug, Default)]
pub struct Contents {
    /// There is none where a run was killed as it began.
    pub header: Option<Header>,
    /// For each id and index, the first answer, or else the last failure.
    pub entries: HashMap<(String, u32), Entry>,
    failures: HashMap<String, usize>,
    /// The bytes before a torn last line.
    sound: usize,
}

impl Contents {
    pub(crate) fn read(bytes: &[u8]) -> Result<Contents, Fault> {
        if !bytes.starts_with(START) && !START.starts_with(bytes) {
            return Err(Fault::Foreign);
        }
        let mut contents = Contents::default();
        for (number, line) in (1..).zip(bytes.split_inclusive(|&byte| byte == b'\n')) {
            if !line.ends_with(b"\n") && serde_json::from_slice::<Value>(line).is_err() {
                break;
            }
            contents.sound += line.len();
            if number == 1 {
                contents.header = Some(Header::read(line)?);
            } else if !line.trim_ascii().is_empty() {
                let damaged = |error: serde_json::Error| Fault::Damaged {
                    line: number,
                    why: error.to_string().replace("line 1 ", ""),
                };
                contents.add(serde_json::from_slice(line.trim_ascii()).map_err(damaged)?);
            }
        }
        Ok(contents)
    }

    fn add(&mut self, entry: Entry) {
        *self.failures.entry(entry.id.clone()).or_default() += usize::from(!entry.is_answer());
        let key = (entry.id.clone(), entry.index);
        if !self.entries.get(&key).is_some_and(Entry::is_answer) {
            self.entries.insert(key, entry);
        }
    }

    /// Fails if any answer is to a question that `has_changed`, given its id and fingerprint.
    pub(crate) fn refuse_changes(
        &self,
        has_changed: impl Fn(&str, &Fingerprint) -> bool,
    ) -> Result<(), Fault> {
        let answers = self.entries.values().filter(|entry| entry.is_answer());
        let stale = answers.filter(|entry| has_changed(&entry.id, &entry.question));
        let ids = std::collections::BTreeSet::from_iter(stale.map(|entry| &entry.id));
        ids.first().map_or(Ok(()), |&id| Err(Fault::Changed { count: ids.len(), id: id.clone() }))
    }
}

/// A journal that this process alone has open. The system lifts the lock however the process ends.
pub struct Journal {
    path: PathBuf,
    /// As it was when it was opened.
    earlier: Contents,
    /// With whether it takes more lines, which must not follow one that may be half written.
    file: Mutex<(File, bool)>,
}

impl Journal {
    /// Begins a journal, or resumes one with the same header whose answers fit the questions.
    /// With `may_move`, the model may be at another place. A journal that is refused is unchanged.
    pub fn open(
        path: &Path,
        header: &Header,
        questions: &[Question],
        may_move: bool,
    ) -> Result<Journal, Error> {
        let open = || {
            let (mut file, bytes) = take(path)?;
            let earlier = Contents::read(&bytes)?;
            earlier.header.iter().try_for_each(|old| old.admits(header, may_move))?;
            let prints: HashMap<&str, _> = questions
                .iter()
                .map(|question| (&question.id[..], &question.fingerprint))
                .collect();
            earlier.refuse_changes(|id, old| prints.get(id).is_some_and(|&new| new != old))?;
            file.set_len(earlier.sound as u64)?;
            io::Seek::seek(&mut file, io::SeekFrom::End(0))?;
            match bytes[..earlier.sound].last() {
                None => write_line(&mut file, header)?,
                Some(b'\n') => {}
                Some(_) => file.write_all(b"\n")?,
            }
            Ok(Journal { path: path.to_owned(), earlier, file: Mutex::new((file, true)) })
        };
        open().map_err(|fault| Error { path: path.to_owned(), fault })
    }

    /// The journal's file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The answer that an earlier run got.
    pub(crate) fn answer(&self, id: &str, index: u32) -> Option<Completion> {
        self.earlier.entries.get(&(id.to_owned(), index))?.reply().ok()
    }

    /// The number of answers that earlier runs got.
    pub fn answers(&self) -> usize {
        self.earlier.entries.values().filter(|entry| entry.is_answer()).count()
    }

    /// How often requests about a problem failed in earlier runs.
    pub(crate) fn failures(&self, id: &str) -> usize {
        self.earlier.failures.get(id).copied().unwrap_or(0)
    }

    /// Returns once the entry is on the disk.
    pub(crate) fn append(&self, entry: &Entry) -> Result<(), Error> {
        let (file, is_sound) = &mut *self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let result = match is_sound {
            true => write_line(file, entry),
            false => Err(io::Error::other("an earlier write failed")),
        };
        *is_sound = result.is_ok();
        result.map_err(|error| Error { path: self.path.clone(), fault: error.into() })
    }
}

/// Opens or makes the file, locks it, and reads it.
fn take(path: &Path) -> Result<(File, Vec<u8>), Fault> {
    if path.exists() && !path.is_file() {
        return Err(Fault::Foreign);
    }
    path.parent().into_iter().try_for_each(std::fs::create_dir_all)?;
    let mut file =
        File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    file.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => Fault::Busy,
        TryLockError::Error(error) => Fault::Io(error),
    })?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok((file, bytes))
}

fn write_line(file: &mut File, value: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    file.write_all(&line)?;
    file.sync_data()
}
