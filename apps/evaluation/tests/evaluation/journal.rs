use std::fs;
use std::num::NonZero;
use std::path::Path;
use std::sync::Mutex;

use geoint_evaluation::asking::journal::{self, Fault, Journal};
use geoint_evaluation::asking::{Failure, Model, Question, Session, Terms};
use geoint_evaluation::responses::{self, Responses};
use geoint_verifier::chat::{Completion, Request, Sampling};

/// Repeats each question, and fails on those that begin with `bad`.
#[derive(Default)]
struct Echo(Mutex<Vec<String>>);

impl Model for Echo {
    fn name(&self) -> &str {
        "echo"
    }

    fn place(&self) -> String {
        "here".to_owned()
    }

    fn concurrency(&self) -> NonZero<usize> {
        NonZero::<usize>::MIN
    }

    fn respond(&self, request: &Request) -> Result<Completion, Failure> {
        self.0.lock().unwrap().push(request.question.clone());
        match request.question.starts_with("bad") {
            true => Err(Failure::Request("too long".to_owned())),
            false => {
                Ok(Completion { text: format!("∠\n{}", request.question), truncated: false })
            }
        }
    }
}

fn terms() -> Terms {
    Terms { command: "eval", instructions: "Reply.".to_owned(), sampling: Sampling::default() }
}

fn questions(texts: &[&str]) -> Vec<Question> {
    let question =
        |(id, text): (usize, &&str)| Question::new(&id.to_string(), text.to_string(), None);
    texts.iter().enumerate().map(question).collect::<Result<_, _>>().unwrap()
}

fn open(path: &Path, terms: &Terms, texts: &[&str]) -> Result<Journal, journal::Error> {
    Journal::open(path, &terms.header(&Echo::default()), &questions(texts), false)
}

/// The responses, and the questions that were asked for them.
fn run(path: &Path, texts: &[&str]) -> (Responses, Vec<String>) {
    let model = Echo::default();
    let session = Session::new(&model, terms(), open(path, &terms(), texts).unwrap());
    let responses = responses::ask(&session, &questions(texts), 1, |_| {});
    (responses, model.0.into_inner().unwrap())
}

#[test]
fn a_journal_cut_at_any_byte_resumes_with_every_whole_reply() {
    let folder = tempfile::tempdir().unwrap();
    let (path, texts) = (folder.path().join("journal"), ["a", "b"]);
    let (responses, _) = run(&path, &texts);
    let whole = fs::read(&path).unwrap();
    let ends: Vec<usize> = (0..whole.len()).filter(|&at| whole[at] == b'\n').collect();
    for length in 0..=whole.len() {
        fs::write(&path, &whole[..length]).unwrap();
        let kept = ends[1..].iter().filter(|&&end| end <= length).count();
        let (again, asked) = run(&path, &texts);
        assert_eq!(again, responses, "cut at {length}");
        assert_eq!(asked, texts[kept..], "cut at {length}");
        assert_eq!(fs::read(&path).unwrap(), whole, "cut at {length}");
    }
}

#[test]
fn a_journal_that_is_refused_is_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("journal");
    run(&path, &["a", "b"]);
    let sound = fs::read_to_string(&path).unwrap() + "{\"torn";
    let warmer =
        Terms { sampling: Sampling { temperature: Some(0.5), ..Sampling::default() }, ..terms() };
    let cases = [
        (sound.clone(), warmer, "b", "`temperature` was unset and is 0.5"),
        (
            sound.clone(),
            Terms { instructions: "Other.".into(), ..terms() },
            "b",
            "`instructions` was",
        ),
        (sound.clone(), Terms { command: "formalize", ..terms() }, "b", "`command` was"),
        (sound.clone(), terms(), "changed", "has since changed, such as \"1\""),
        (sound.replace("echo", "other"), terms(), "b", "`model` was \"other\" and is \"echo\""),
        (sound.replace("here", "there"), terms(), "b", "another endpoint"),
        (sound.replace("journal\":1", "journal\":2"), terms(), "b", "version 2"),
        (sound.replacen("\"response\"", "\"respon", 1), terms(), "b", ":2: the journal is damaged"),
        ("notes with no line end".to_owned(), terms(), "b", "is not a journal"),
    ];
    for (text, terms, second, message) in cases {
        fs::write(&path, &text).unwrap();
        let error = open(&path, &terms, &["a", second]).err().expect(message).to_string();
        assert!(error.contains(message), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_journal_is_open_to_one_run_at_a_time() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("journal");
    let _first = open(&path, &terms(), &[]).unwrap();
    assert!(matches!(open(&path, &terms(), &[]).err().unwrap().fault, Fault::Busy));
}

#[test]
fn problems_may_be_added() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("journal");
    run(&path, &["a"]);
    assert_eq!(run(&path, &["a", "b"]).1, ["b"]);
}

#[test]
fn a_run_of_failures_ends_the_run_and_does_not_block_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("journal");
    let mut texts = vec!["bad"; 20];
    texts.push("good");
    assert_eq!(run(&path, &texts).1, ["bad"; 16]);
    let (responses, asked) = run(&path, &texts);
    assert_eq!(asked[4], "good");
    assert!(responses.samples.last().unwrap().reply.is_ok());
}
