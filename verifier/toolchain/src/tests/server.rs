//! A web server on the loopback address, which can misbehave.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};

#[derive(Default)]
pub(super) struct State {
    /// Each file's path and contents.
    pub files: Vec<(String, Vec<u8>)>,
    /// Hang up after this many bytes of a body.
    pub cut_after: Option<usize>,
    /// Hang up without an answer.
    pub down: bool,
    /// Answer every request with the whole file.
    pub ignores_ranges: bool,
    /// The first byte that each request asked for.
    pub requests: Vec<usize>,
    stopping: bool,
}

pub(super) struct Server {
    address: String,
    state: Arc<Mutex<State>>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    pub(super) fn start() -> Server {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let state = Arc::new(Mutex::new(State::default()));
        let shared = Arc::clone(&state);
        let thread = thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let mut state = shared.lock().unwrap();
                if state.stopping {
                    return;
                }
                let _ = answer(&stream, &mut state);
            }
        });
        Server { address, state, thread: Some(thread) }
    }

    pub(super) fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.state().stopping = true;
        let _ = TcpStream::connect(&self.address);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn answer(mut stream: &TcpStream, state: &mut State) -> io::Result<()> {
    let lines = BufReader::new(stream).lines().map_while(Result::ok);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let path = head.first().and_then(|line| line.split(' ').nth(1)).unwrap_or_default();
    let range = head.iter().find_map(|line| {
        line.to_lowercase().strip_prefix("range: bytes=")?.strip_suffix('-')?.parse().ok()
    });
    state.requests.push(range.unwrap_or(0));
    if state.down {
        return Ok(());
    }
    let file = state.files.iter().find(|(name, _)| name == path).map(|(_, bytes)| &bytes[..]);
    let (status, body) = match (file, range.filter(|_| !state.ignores_ranges)) {
        (None, _) => (404, &[][..]),
        (Some(file), None) => (200, file),
        (Some(file), Some(start)) if start < file.len() => (206, &file[start..]),
        (Some(_), Some(_)) => (416, &[][..]),
    };
    let length = body.len();
    write!(stream, "HTTP/1.1 {status} -\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n")?;
    stream.write_all(&body[..state.cut_after.unwrap_or(length).min(length)])
}
