//! A Hugging Face hub on the loopback, which has one model and redirects as the real one does.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::{fs, thread};

use super::released::released;

/// The commits of the branch `main` and of `refs/pr/1`.
pub const MAIN: &str = "1111111111111111111111111111111111111111";
pub const PROPOSED: &str = "2222222222222222222222222222222222222222";
/// The bytes of the weights that a faulty transfer sends.
pub const SENT: usize = 20_000;

#[derive(Clone, Debug)]
pub struct Request {
    pub method: String,
    pub path: String,
    /// By their names in lower case.
    pub headers: HashMap<String, String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Fault {
    #[default]
    None,
    /// The connection closes amid the weights.
    Cut,
    /// It stays open there, and nothing more comes.
    Stall,
    IgnoresRanges,
    /// The host of the weights answers with a page of error.
    Expired,
    /// An ETag is a path out of the cache.
    Escapes,
}

#[derive(Default)]
pub struct State {
    pub requests: Vec<Request>,
    pub fault: Fault,
    /// The token that a gated model needs.
    pub token: Option<&'static str>,
    /// Whether the weights are in `part.safetensors`, which an index names.
    pub is_sharded: bool,
}

/// It serves `owner/model`. The weights come from `localhost`, which is another host by name.
#[derive(Clone)]
pub struct Hub {
    port: u16,
    pub state: Arc<Mutex<State>>,
}

impl Hub {
    pub fn start() -> Hub {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let hub = Hub { port: listener.local_addr().unwrap().port(), state: Arc::default() };
        let serving = hub.clone();
        thread::spawn(move || {
            listener.incoming().for_each(|one| drop(serving.serve(one.unwrap())))
        });
        hub
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// The requests since the last call.
    pub fn requests(&self) -> Vec<Request> {
        std::mem::take(&mut self.state.lock().unwrap().requests)
    }

    fn serve(&self, mut stream: TcpStream) -> io::Result<()> {
        let request = read(&stream);
        let (status, headers, body) = self.answer(&request);
        let length = body.len();
        write!(stream, "HTTP/1.1 {status} \r\n{headers}")?;
        write!(stream, "Content-Length: {length}\r\nConnection: close\r\n\r\n")?;
        let fault = self.state.lock().unwrap().fault;
        match (&request.method[..], &request.path[..], fault) {
            ("HEAD", ..) => Ok(()),
            (_, "/storage", Fault::Cut) => stream.write_all(&body[..SENT]),
            (_, "/storage", Fault::Stall) => {
                stream.write_all(&body[..SENT])?;
                io::copy(&mut stream, &mut io::sink()).map(drop)
            }
            _ => stream.write_all(&body),
        }
    }

    /// The status, the headers and the body.
    fn answer(&self, request: &Request) -> (u16, String, Vec<u8>) {
        let mut state = self.state.lock().unwrap();
        state.requests.push(request.clone());
        let (Request { path, headers, .. }, fault) = (request, state.fault);
        let bytes_of = |file: &str| match (state.is_sharded, file) {
            (true, "model.safetensors.index.json") => {
                Some(br#"{"weight_map": {"all": "part.safetensors"}}"#.to_vec())
            }
            (true, "part.safetensors") => fs::read(released().join("sft/model.safetensors")).ok(),
            (true, "model.safetensors") => None,
            _ => fs::read(released().join("sft").join(file)).ok(),
        };
        let bare = |status| (status, String::new(), Vec::new());
        if path == "/storage" {
            let whole = bytes_of("model.safetensors").unwrap();
            let start =
                headers.get("range").map(|range| range[6..range.len() - 1].parse().unwrap());
            return match (fault, start) {
                (Fault::Expired, _) => (403, String::new(), b"The link has expired.".to_vec()),
                (Fault::IgnoresRanges, _) | (_, None) => (200, String::new(), whole),
                (_, Some::<usize>(start)) => (206, String::new(), whole[start..].to_vec()),
            };
        }
        let given = headers.get("authorization").and_then(|value| value.strip_prefix("Bearer "));
        if state.token.is_some() && state.token != given {
            return bare(401);
        }
        let (commit, file, is_direct) = match Vec::from_iter(path.split('/'))[1..] {
            ["owner", "model", "resolve", "main" | MAIN, file] => (MAIN, file, false),
            ["owner", "model", "resolve", "refs%2Fpr%2F1" | PROPOSED, file] => {
                (PROPOSED, file, false)
            }
            ["resolve-cache", commit, file] => (commit, file, true),
            _ => return bare(404),
        };
        let Some(bytes) = bytes_of(file) else { return bare(404) };
        let etag = if fault == Fault::Escapes { "../../../escaped" } else { file };
        let (commit_header, size) = (format!("X-Repo-Commit: {commit}\r\n"), bytes.len());
        if is_direct {
            (200, format!("{commit_header}ETag: W/\"{etag}\"\r\n"), bytes)
        } else if file == "model.safetensors" {
            let linked = format!("X-Linked-ETag: \"{etag}\"\r\nX-Linked-Size: {size}\r\n");
            let location = format!("Location: http://localhost:{}/storage\r\n", self.port);
            (302, commit_header + &linked + &location, Vec::new())
        } else {
            (307, format!("Location: /resolve-cache/{commit}/{file}\r\n"), Vec::new())
        }
    }
}

fn read(stream: &TcpStream) -> Request {
    let lines = BufReader::new(stream).lines().map_while(Result::ok);
    let lines = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
    let start = Vec::from_iter(lines[0].split(' '));
    let headers = lines[1..].iter().filter_map(|line| line.split_once(": "));
    let headers = headers.map(|(name, value)| (name.to_lowercase(), value.to_owned())).collect();
    Request { method: start[0].to_owned(), path: start[1].to_owned(), headers }
}
