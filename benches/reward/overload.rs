//! `geoint serve`, offered twice what it can grade, while its workers are killed and some of its
//! clients hang up. Each request is a group on a problem that is new to it. It needs Linux.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use geoint_verifier::check::pool::private_memory;
use serde_json::{Value, json};

use crate::groups::{self, Group};

/// The load is set afresh after each of these, from what was graded so far in the minute.
const TICK: Duration = Duration::from_secs(5);
const TICKS: usize = 12;

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start() -> Server {
        let mut command = Command::new(env!("CARGO_BIN_EXE_geoint"));
        command.args(["serve", "--port=0", "--jobs=2", "--queue=128"]).stdout(Stdio::piped());
        let process = command.env_remove("GEOINT_SERVER_TOKEN").spawn().unwrap();
        let mut server = Server { process, address: String::new() };
        let mut line = String::new();
        BufReader::new(server.process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        server.address = line.trim().strip_prefix("http://").unwrap().to_owned();
        server
    }

    fn workers(&self) -> Vec<u32> {
        let found = Command::new("pgrep").args(["-P", &self.process.id().to_string()]).output();
        let found = String::from_utf8(found.unwrap().stdout).unwrap();
        found.lines().map(|pid| pid.parse().unwrap()).collect()
    }

    /// Sends this share of a request.
    fn send(&self, body: &str, share: f64) -> io::Result<TcpStream> {
        let request = format!(
            "POST /v1/reward HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\
             Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        let mut stream = TcpStream::connect(&self.address)?;
        stream.write_all(&request.as_bytes()[..(request.len() as f64 * share) as usize])?;
        Ok(stream)
    }

    /// The head and the body of the reply.
    fn ask(&self, body: &str) -> io::Result<(String, Value)> {
        let mut reply = String::new();
        self.send(body, 1.0)?.read_to_string(&mut reply)?;
        let (head, body) = reply.split_once("\r\n\r\n").ok_or(io::ErrorKind::UnexpectedEof)?;
        Ok((head.to_lowercase(), serde_json::from_str(body)?))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        drop(self.process.kill());
        drop(self.process.wait());
    }
}

/// What must not depend on the load. A counterexample depends on the idle hypothesis.
fn essence(result: &Value) -> Value {
    json!(["reward", "verdict", "at", "checked"].map(|field| &result[field]))
}

#[derive(Default)]
struct Tally {
    right: AtomicUsize,
    refused: AtomicUsize,
    hung_up: AtomicUsize,
    wrong: AtomicUsize,
}

fn request(server: &Server, (group, expected): &(Group, Vec<Value>), number: usize, tally: &Tally) {
    let problem = group.fresh_record(number);
    let items =
        group.responses.each_ref().map(|text| json!({"problem": problem, "response": text}));
    let body = json!({ "items": items }).to_string();
    let mut random = fastrand::Rng::with_seed(number as u64);
    if random.u8(..20) == 0 {
        let stream = server.send(&body, if random.bool() { 1.0 } else { random.f64() });
        thread::sleep(Duration::from_millis(random.u64(..500)));
        drop(stream);
        tally.hung_up.fetch_add(1, Relaxed);
        return;
    }
    let is_right = |reply: &Value| {
        reply["results"].as_array().is_some_and(|all| all.iter().map(essence).eq(expected.clone()))
    };
    let is_refusal = |head: &str, reply: &Value| {
        head.starts_with("http/1.1 429")
            && head.contains("retry-after")
            && reply["error"]["code"] == "busy"
    };
    let count = match server.ask(&body) {
        Ok((head, reply)) if head.starts_with("http/1.1 200") && is_right(&reply) => &tally.right,
        Ok((head, reply)) if is_refusal(&head, &reply) => &tally.refused,
        other => {
            eprintln!("request {number}, on {}: {other:?}", problem.id);
            &tally.wrong
        }
    };
    count.fetch_add(1, Relaxed);
}

pub fn run(minutes: usize) {
    let scorer = crate::scorer(1, 16 << 20);
    let cases = Vec::from_iter(groups::load().into_iter().map(|group| {
        let record = group.fresh_record(0);
        let score = |text: &String| essence(&json!(scorer.score(&record, text).unwrap()));
        let expected = Vec::from_iter(group.responses.iter().map(score));
        (group, expected)
    }));
    drop(scorer);

    let (server, tally) = (&Server::start(), &Tally::default());
    let (mut random, mut sent, mut kills) = (fastrand::Rng::with_seed(1), 0, 0);
    let (mut graded, mut memory) = (vec![0], Vec::new());
    thread::scope(|scope| {
        let mut load = 100;
        for tick in 1..=minutes * TICKS {
            let start = Instant::now();
            for place in 1..=load {
                sent += 1;
                let (case, number) = (random.choice(&cases).unwrap(), sent);
                scope.spawn(move || request(server, case, number, tally));
                thread::sleep((TICK * place / load).saturating_sub(start.elapsed()));
            }
            graded.push(tally.right.load(Relaxed));
            let recent = tick.min(TICKS);
            load = (2 * (graded[tick] - graded[tick - recent])).div_ceil(recent).max(2) as u32;
            let workers = server.workers();
            if tick % TICKS == 0 {
                let own = private_memory(server.process.id()).expect("the server has died") >> 20;
                let most = workers.iter().copied().filter_map(private_memory).max().unwrap_or(0);
                println!(
                    "minute {:>2}: {sent} sent, {} graded; {own} MiB, and {} MiB in a worker",
                    tick / TICKS,
                    graded[tick],
                    most >> 20
                );
                memory.push(own);
            }
            if let Some(pid) = random.choice(workers).filter(|_| random.bool()) {
                let killed = Command::new("sh").args(["-c", &format!("kill -9 {pid}")]).status();
                kills += usize::from(killed.unwrap().success());
            }
        }
    });

    let [right, refused, hung_up, wrong] =
        [&tally.right, &tally.refused, &tally.hung_up, &tally.wrong].map(|n| n.load(Relaxed));
    println!(
        "{sent} requests, {:.2} times those graded: {right} right, {refused} refused, {hung_up} \
         hung up, {wrong} wrong; {kills} workers killed",
        sent as f64 / right as f64
    );
    let (early, late) = memory.split_at(memory.len() / 2);
    let [early, late] = [early, late].map(|half| *half.iter().max().unwrap());
    println!("memory: at most {early} MiB in the first half, and {late} MiB in the second");
    assert_eq!(wrong, 0);
    assert!(late <= early + early / 10 + 32, "memory grows");
}
