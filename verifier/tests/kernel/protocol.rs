//! The worker answers every job, however damaged, and ends with its input.

use std::io::Write;
use std::process::{Command, Stdio};

use fastrand::Rng;
use geoint_engine::certificate::{GREETING, job};

use crate::common::{Draft, TOOLCHAIN, midline};

fn body(draft: &Draft) -> Vec<u8> {
    job(&draft.obligation, &draft.certificate, 100_000).unwrap().split_off(4)
}

/// The answers of one worker to all these jobs.
fn answers(jobs: &[Vec<u8>]) -> Vec<String> {
    let mut worker = Command::new(&TOOLCHAIN.worker)
        .env("LEAN_PATH", &TOOLCHAIN.lean_path)
        .env("PATH", "")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = worker.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || {
            for job in jobs {
                input.write_all(&[&(job.len() as u32).to_le_bytes(), &job[..]].concat()).unwrap();
            }
        });
        worker.wait_with_output().unwrap()
    });
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    let mut lines: Vec<_> =
        str::from_utf8(&output.stdout).unwrap().lines().map(String::from).collect();
    assert_eq!(lines.remove(0), GREETING);
    assert_eq!(lines.len(), jobs.len());
    lines
}

#[test]
fn a_job_that_is_cut_short_or_goes_on_is_rejected() {
    let whole = body(&midline("Point"));
    let mut jobs: Vec<_> = (0..whole.len()).map(|length| whole[..length].to_vec()).collect();
    jobs.extend([[&whole[..], &[0]].concat(), vec![0xFF; 64], vec![0; 5 << 20], whole]);
    let answers = answers(&jobs);
    let [malformed @ .., large, sound] = &answers[..] else { unreachable!() };
    assert!(malformed.iter().all(|answer| answer.starts_with("rejected ")), "{malformed:?}");
    assert_eq!(large, "limit 0");
    assert!(sound.starts_with("accepted "));
}

#[test]
fn no_damage_to_the_evidence_proves_a_false_claim() {
    let mut draft = Draft::new("(x y : ℝ) (h : x + y = 3)");
    let step = draft.algebra("2 * x = 7 - y", &[("2", 0)]);
    draft.conclude("goal", step);
    let whole = body(&draft);
    // Another certificate shares the statement, and the evidence begins where the two part.
    draft.certificate.conclusions[0] = 0;
    let evidence = std::iter::zip(&whole, body(&draft)).take_while(|(a, b)| *a == b).count();

    let mut rng = Rng::with_seed(3);
    let mut damaged = |from: usize| {
        let mut job = whole.clone();
        for _ in 0..rng.u8(1..4) {
            job[rng.usize(from..whole.len())] = if rng.bool() { rng.u8(..) } else { rng.u8(..40) };
        }
        job
    };
    let jobs: Vec<_> = (0..3000).map(|i| damaged(if i < 2000 { evidence } else { 0 })).collect();
    assert!(answers(&jobs)[..2000].iter().all(|answer| !answer.starts_with("accepted")));
}
