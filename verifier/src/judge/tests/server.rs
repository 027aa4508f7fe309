//! A chat endpoint on the loopback address, which answers as a test tells it to.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use serde_json::{Value, json};

/// A request that arrived.
#[derive(Clone)]
pub(crate) struct Seen {
    /// How many came before it.
    pub index: usize,
    pub target: String,
    pub authorization: Option<String>,
    pub body: Value,
}

impl Seen {
    pub(crate) fn question(&self) -> &str {
        self.body["messages"].as_array().unwrap().last().unwrap()["content"].as_str().unwrap()
    }

    pub(crate) fn seal(&self) -> &str {
        self.question().lines().find_map(|line| line.strip_prefix("BEGIN RESPONSE ")).unwrap()
    }

    /// A verdict in the form that the prompt asks for.
    pub(crate) fn verdict(&self, marks: [u8; 5]) -> String {
        format!(r#"{{"reasons": "Sound.", {}, "seal": "{}"}}"#, fields(marks), self.seal())
    }

    /// The same mark for every part.
    pub(crate) fn marked(&self, mark: u8) -> Answer {
        Answer::says(&self.verdict([mark; 5]))
    }
}

pub(crate) fn fields([a, b, c, d, e]: [u8; 5]) -> String {
    format!(
        "\"logical_validity\": {a}, \"completeness\": {b}, \"correctness\": {c}, \
         \"auxiliary_construction\": {d}, \"clarity\": {e}"
    )
}

#[derive(Clone)]
pub(crate) enum Answer {
    /// Sends this and hangs up.
    Raw(String),
    /// Sends this and waits for the client to leave.
    Stall(&'static str),
}

impl Answer {
    pub(crate) fn http(status: u16, headers: &[&str], body: &str) -> Answer {
        let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
        let length = body.len();
        Answer::Raw(format!(
            "HTTP/1.1 {status} -\r\n{headers}Content-Length: {length}\r\n\
             Connection: close\r\n\r\n{body}"
        ))
    }

    pub(crate) fn error(status: u16, message: &str) -> Answer {
        Answer::http(status, &[], &json!({"error": {"message": message}}).to_string())
    }

    pub(crate) fn choice(message: Value, finish_reason: &str) -> Answer {
        let body = json!({"choices": [{"message": message, "finish_reason": finish_reason}]});
        Answer::http(200, &[], &body.to_string())
    }

    pub(crate) fn says(content: &str) -> Answer {
        Answer::choice(json!({"role": "assistant", "content": content, "refusal": null}), "stop")
    }
}

pub(crate) struct Server {
    address: SocketAddr,
    seen: Arc<Mutex<Vec<Seen>>>,
    stopping: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    pub(crate) fn start(script: impl Fn(&Seen) -> Answer + Send + Sync + 'static) -> Server {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let (seen, stopping) = (Arc::default(), Arc::new(AtomicBool::new(false)));
        let (log, stop, script) = (Arc::clone(&seen), Arc::clone(&stopping), Arc::new(script));
        let thread = thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                if stop.load(Ordering::SeqCst) {
                    return;
                }
                let (log, script) = (Arc::clone(&log), Arc::clone(&script));
                thread::spawn(move || serve(&stream, &log, &*script));
            }
        });
        Server { address, seen, stopping, thread: Some(thread) }
    }

    pub(crate) fn always(answer: Answer) -> Server {
        Server::start(move |_| answer.clone())
    }

    /// Gives these answers, and then 7 for every part.
    pub(crate) fn recovering(answers: Vec<Answer>) -> Server {
        Server::start(move |seen| answers.get(seen.index).cloned().unwrap_or(seen.marked(7)))
    }

    pub(crate) fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub(crate) fn seen(&self) -> Vec<Seen> {
        self.seen.lock().unwrap().clone()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stopping.store(true, Ordering::SeqCst);
        let _ = TcpStream::connect(self.address);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn serve(
    mut stream: &TcpStream,
    log: &Mutex<Vec<Seen>>,
    script: &dyn Fn(&Seen) -> Answer,
) -> io::Result<()> {
    let mut reader = BufReader::new(stream);
    let lines = reader.by_ref().lines().map_while(Result::ok);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let header = |wanted: &str| {
        let mut headers = head.iter().filter_map(|line| line.split_once(": "));
        headers.find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, v)| v.to_owned())
    };
    let Some(target) = head.first().and_then(|line| line.split(' ').nth(1)) else { return Ok(()) };
    let mut body = vec![0; header("content-length").map_or(0, |length| length.parse().unwrap())];
    reader.read_exact(&mut body)?;

    let mut log = log.lock().unwrap();
    let seen = Seen {
        index: log.len(),
        target: target.to_owned(),
        authorization: header("authorization"),
        body: serde_json::from_slice(&body).unwrap_or_default(),
    };
    log.push(seen.clone());
    drop(log);
    match script(&seen) {
        Answer::Raw(text) => stream.write_all(text.as_bytes()),
        Answer::Stall(text) => {
            stream.write_all(text.as_bytes())?;
            io::copy(&mut reader, &mut io::sink()).map(drop)
        }
    }
}
