//! The worker survives any job, and no evidence makes it accept `0 = 1`.
//!
//! The input chooses an example's job, and then edits it in steps of four bytes. The worker is not
//! instrumented, so its replies stand in for coverage. A corrupted number can ask the kernel for
//! endless arithmetic, which heartbeats do not count. Such a worker is replaced, as in the pool.

#![no_main]

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{LazyLock, Mutex};
use std::thread;
use std::time::Duration;

use geoint_engine::certificate::{Certificate, Exported, Reason, Step, job};
use geoint_engine::check::Options;
use geoint_engine::syntax::parse_problem;
use geoint_verifier::check::Checker;
use geoint_verifier::toolchain::{self, Settings, Toolchain};

const EXAMPLES: [&str; 4] = [
    include_str!("../../../examples/plane/angle_sum.lean"),
    include_str!("../../../examples/plane/chord.lean"),
    include_str!("../../../examples/plane/median_inequality.lean"),
    include_str!("../../../examples/solid/pyramid.lean"),
];

#[used]
#[cfg_attr(target_os = "linux", unsafe(link_section = "__libfuzzer_extra_counters"))]
static REPLIES: [AtomicU8; 4096] = [const { AtomicU8::new(0) }; 4096];

struct Job {
    bytes: Vec<u8>,
    /// Where the evidence starts, if the statement before it is false.
    false_until: Option<usize>,
}

/// A proof's job, and the same with `0 = 1` as its last conclusion.
fn jobs(proof: Exported) -> [Job; 2] {
    let Exported { mut obligation, certificate, .. } = proof;
    let bytes = |obligation: &_, proof: &_| job(obligation, proof, 200_000).unwrap().split_off(4);
    let sound = Job { bytes: bytes(&obligation, &certificate), false_until: None };
    let falsehood = parse_problem("(x : ℝ) : 0 = 1", &[]).unwrap().goal.expr;
    obligation.conclusions.last_mut().unwrap().claim = falsehood.clone();
    // Two certificates share the statement, and the evidence has begun where their jobs part.
    let other = Certificate {
        steps: vec![Step { claim: falsehood, reason: Reason::Assumption(0) }],
        conclusions: vec![0; obligation.conclusions.len()],
    };
    let (whole, other) = (bytes(&obligation, &certificate), bytes(&obligation, &other));
    let shared = whole.iter().zip(other).take_while(|(a, b)| **a == *b).count();
    [sound, Job { bytes: whole, false_until: Some(shared) }]
}

const PATIENCE: Duration = Duration::from_secs(10);

struct Worker {
    process: Child,
    replies: Receiver<String>,
}

impl Worker {
    fn start(toolchain: &Toolchain) -> Worker {
        let mut command = Command::new(&toolchain.worker);
        command.env("LEAN_PATH", &toolchain.lean_path).stdin(Stdio::piped()).stdout(Stdio::piped());
        let (sender, replies) = mpsc::channel();
        let mut worker = Worker { process: command.spawn().unwrap(), replies };
        let output = BufReader::new(worker.process.stdout.take().unwrap());
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        worker.replies.recv().expect("the worker greets");
        worker
    }

    /// Gives nothing if it is still at work after [`PATIENCE`].
    fn ask(&mut self, job: &[u8]) -> Option<String> {
        let input = self.process.stdin.as_mut().unwrap();
        input.write_all(&[&(job.len() as u32).to_le_bytes(), job].concat()).unwrap();
        let reply = self.replies.recv_timeout(PATIENCE);
        assert_ne!(reply, Err(RecvTimeoutError::Disconnected), "the worker died");
        reply.ok()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        drop(self.process.kill());
        drop(self.process.wait());
    }
}

struct Rig {
    jobs: Vec<Job>,
    toolchain: Toolchain,
    worker: Worker,
}

static RIG: LazyLock<Mutex<Rig>> = LazyLock::new(|| {
    let toolchain = toolchain::ensure(&Settings::from_env(), &|_| {}).unwrap();
    let checker = Checker::new(toolchain.clone(), Default::default()).unwrap();
    let proof = |text| checker.check_file(text, Options::default()).unwrap().remove(0).proof;
    let jobs = EXAMPLES.into_iter().flat_map(|text| jobs(proof(text).unwrap())).collect();
    Mutex::new(Rig { jobs, worker: Worker::start(&toolchain), toolchain })
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, edits)) = data.split_first() else { return };
    let Rig { jobs, toolchain, worker } = &mut *RIG.lock().unwrap();
    let choice = usize::from(choice) % jobs.len();
    let Job { bytes, false_until } = &jobs[choice];
    let (mut bytes, start) = (bytes.clone(), false_until.unwrap_or(0));
    for &[low, high, kind, byte] in edits.as_chunks().0 {
        let at = start + usize::from(u16::from_le_bytes([low, high])) % (bytes.len() - start);
        match kind % 8 {
            0 => bytes.insert(at, byte),
            1 if bytes.len() > start + 1 => drop(bytes.remove(at)),
            2 | 3 => bytes[at] = bytes[at].wrapping_add(byte % 8).wrapping_sub(4),
            _ => bytes[at] = byte,
        }
    }
    let Some(reply) = worker.ask(&bytes) else {
        *worker = Worker::start(toolchain);
        return;
    };
    let mut fields = reply.splitn(3, ' ');
    let (word, reason) = (fields.next().unwrap(), fields.nth(1).unwrap_or_default());
    assert!(["accepted", "rejected", "limit"].contains(&word), "the worker said {reply:?}");
    assert!(word != "accepted" || false_until.is_none(), "a false claim is accepted");
    let mut hasher = DefaultHasher::new();
    (choice, word, reason.split('"').next()).hash(&mut hasher);
    REPLIES[hasher.finish() as usize % REPLIES.len()].store(1, Ordering::Relaxed);
});
