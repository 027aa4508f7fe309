//! The Rust snippets of the release's docs, word for word but for the judge's address, and the
//! other names that those docs give. Each test supplies what its snippet takes for granted.

use std::error::Error;
use std::num::NonZero;
use std::sync::Arc;

use geoint_verifier::chat::{Client, Completion, Request, Settings};
use geoint_verifier::check::Checker;
use geoint_verifier::record::Record;

use crate::common::{CHECKER, solution};
use crate::endpoint::Server;

const PROBLEMS: &str = include_str!("../../released/files/problems.jsonl");
const ROLLOUTS: &str = include_str!("../../released/files/rollouts.jsonl");

fn first(lines: &str) -> &str {
    lines.lines().next().unwrap()
}

#[test]
fn answers() -> Result<(), Box<dyn Error>> {
    use geoint_verifier::answer::{Reference, same, values};

    assert!(same(r"2\sqrt{3}", r"The answer is $\boxed{\sqrt{12}}$ cm.", &[]));

    let choices = ["30°", "60°"].map(String::from);
    let reference = Reference::new("B", &choices)?; // read once, compared many times
    assert!(reference.accepts(r"\frac{\pi}{3}"));
    assert!(!reference.accepts("B. 30°"));

    let numbers = values("AB = 2√3 cm", &[]); // for a theorem's `answer(_)`

    assert_eq!(numbers.map(|numbers| numbers.len()), Some(1));
    Ok(())
}

#[test]
fn figures() -> Result<(), Box<dyn Error>> {
    let solution = solution(include_str!("../../../examples/plane/chord.lean"));

    use geoint_drawing::{Options, Picture, figure};

    let figure = figure(&solution, None).ok_or("the statement has no figure")?;
    let picture = Picture::of(&solution, &figure, &Options::problem());
    let (svg, png, tikz) = (picture.svg(), picture.png(512)?, picture.tikz());

    assert!(svg.contains("<svg") && png.starts_with(b"\x89PNG") && tikz.contains("tikzpicture"));
    assert!(!picture.shown_hypotheses().is_empty());
    let points = vec![("A".into(), [0.0, 0.0]), ("B".into(), [1.0, 0.0])];
    let bare = Picture::bare(&geoint_drawing::Bare { points, ..Default::default() });
    assert!(bare.tikz().contains("$B$"));
    Ok(())
}

#[test]
fn rewards() -> Result<(), Box<dyn Error>> {
    let checker = Arc::new(Checker::new(CHECKER.toolchain().clone(), Default::default())?);
    let (line, jobs) = (first(PROBLEMS), NonZero::<usize>::MIN);
    let rollout: serde_json::Value = serde_json::from_str(first(ROLLOUTS))?;
    let (record, response) = (Record::from_json(line)?, rollout["response"].as_str().unwrap());

    use geoint_verifier::record::Record;
    use geoint_verifier::reward::{Config, Scorer};

    let scorer = Scorer::new(checker, Config::default())?; // an Arc<check::Checker>
    let reward = scorer.score(&Record::from_json(line)?, response)?; // blocks; call it from any thread
    let rewards = scorer.score_all(jobs, &[(&record, response)]);

    assert_eq!(reward.reward, 1.0);
    assert_eq!(rewards.into_iter().collect::<Result<Vec<_>, _>>()?, [reward]);
    Ok(())
}

#[tokio::test]
async fn judge() -> Result<(), Box<dyn Error>> {
    let server = Server::start(|seen| seen.marked(7));
    let (problem, solution, response) = ("Prove that AB = AC.", "By symmetry.", "By reflection.");

    use geoint_verifier::judge::{Caching, Case, Config, Judge};

    // The cache is off, so that the test writes nothing in the user's cache folder.
    let judge =
        Judge::new(Config { cache: Caching::Off, ..Config::new(server.url(), "my-judge") })?;
    let score = judge.score(&Case { problem, reference: Some(solution), response }).await?;

    assert!((score.total() - 0.7).abs() < 1e-9);
    Ok(())
}

#[tokio::test]
async fn the_chat_client() -> Result<(), Box<dyn Error>> {
    let server = Server::always(crate::endpoint::Answer::says("Seven."));
    let client = Client::new(&Settings {
        url: &server.url(),
        model: "my-model",
        key_env: "GEOINT_NO_SUCH_KEY",
        key_required: false,
        timeout: 600.0,
        retries: 0,
        concurrency: 1,
    })?;
    assert_eq!(client.complete(&Request::default()).await?.text, "Seven.");
    Ok(())
}

#[test]
fn prompts() {
    use geoint_verifier::prompt::{instructions, messages, question};

    let record = Record::from_json(first(PROBLEMS)).unwrap();
    let contents = messages(&record).map(|message| message.content);
    assert_eq!(contents, [instructions(), question(&record)]);
}

#[test]
fn another_source_of_replies() {
    use geoint_evaluation::asking::{Failure, Model};

    struct Constant;

    impl Model for Constant {
        fn name(&self) -> &str {
            "constant"
        }

        fn place(&self) -> String {
            "here".into()
        }

        fn concurrency(&self) -> NonZero<usize> {
            NonZero::<usize>::MIN
        }

        fn respond(&self, _: &Request) -> Result<Completion, Failure> {
            Ok(Completion { text: "Seven.".into(), truncated: false })
        }
    }

    let model: &dyn Model = &Constant;
    assert_eq!(model.respond(&Request::default()).unwrap().text, "Seven.");
}
