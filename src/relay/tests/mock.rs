//! A small stand-in for ntfy, on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard, Weak};

use serde_json::json;

use crate::session::online::Server;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Publish,
    Poll,
    Subscribe,
}

pub struct Request {
    pub kind: Kind,
    /// The first line and the headers.
    pub head: String,
    pub body: String,
}

#[derive(Default)]
pub struct State {
    pub requests: Vec<Request>,
    /// What it answers to a kind of request, instead of doing as ntfy would.
    pub replies: Vec<(Kind, String)>,
    /// The topic and the event of each message.
    pub cache: Vec<(String, String)>,
    /// Each with the path that names its topics.
    pub streams: Vec<(String, TcpStream)>,
}

pub struct Mock {
    address: SocketAddr,
    state: Arc<Mutex<State>>,
}

pub fn reply(status: u16, body: &str) -> String {
    format!("HTTP/1.1 {status} Status\r\nConnection: close\r\n\r\n{body}")
}

impl Mock {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mock = Self { address: listener.local_addr().unwrap(), state: Arc::default() };
        let state = Arc::downgrade(&mock.state);
        std::thread::spawn(move || serve(&listener, &state));
        mock
    }

    pub fn answering(kinds: &[Kind], reply: &str) -> Self {
        let mock = Self::start();
        mock.state().replies = kinds.iter().map(|&kind| (kind, reply.into())).collect();
        mock
    }

    pub fn server(&self) -> Server {
        format!("http://{}", self.address).parse().unwrap()
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.state().requests.iter().filter(|it| it.kind == kind).count()
    }
}

impl Drop for Mock {
    fn drop(&mut self) {
        // Its thread ends when it wakes to find the state gone.
        self.state = Arc::default();
        TcpStream::connect(self.address).ok();
    }
}

fn serve(listener: &TcpListener, state: &Weak<Mutex<State>>) {
    for stream in listener.incoming().flatten() {
        let Some(state) = state.upgrade() else { return };
        if let Some(request) = read_request(&stream) {
            state.lock().unwrap().answer(request, stream);
        }
    }
}

fn read_request(stream: &TcpStream) -> Option<Request> {
    let (mut reader, mut head, mut body) = (BufReader::new(stream), String::new(), String::new());
    while !head.ends_with("\r\n\r\n") {
        reader.read_line(&mut head).ok().filter(|&length| length > 0)?;
    }
    let length = head.lines().find_map(|it| it.strip_prefix("content-length: ")?.parse().ok());
    reader.take(length.unwrap_or(0)).read_to_string(&mut body).ok()?;
    let kind = match (head.starts_with("POST"), head.contains("poll=1")) {
        (true, _) => Kind::Publish,
        (_, true) => Kind::Poll,
        _ => Kind::Subscribe,
    };
    Some(Request { kind, head, body })
}

impl State {
    fn answer(&mut self, request: Request, mut stream: TcpStream) {
        let path = request.head.split(' ').nth(1).unwrap().to_owned();
        let given = self.replies.iter().find(|(kind, _)| *kind == request.kind);
        let text = match (given, request.kind) {
            (Some((_, text)), _) => text.clone(),
            (None, Kind::Publish) => reply(200, &self.publish(&path[1..], &request.body)),
            (None, Kind::Poll) => {
                let wanted = self.cache.iter().filter(|(topic, _)| path.contains(topic));
                reply(200, &String::from_iter(wanted.map(|(_, event)| event.as_str())))
            }
            (None, Kind::Subscribe) => {
                self.streams.push((path, stream.try_clone().unwrap()));
                reply(200, "{\"event\":\"open\"}\n")
            }
        };
        self.requests.push(request);
        stream.write_all(text.as_bytes()).ok();
    }

    /// Returns the event.
    pub fn publish(&mut self, topic: &str, message: &str) -> String {
        let event =
            format!("{}\n", json!({ "event": "message", "topic": topic, "message": message }));
        for (_, stream) in self.streams.iter_mut().filter(|(path, _)| path.contains(topic)) {
            stream.write_all(event.as_bytes()).ok();
        }
        self.cache.push((topic.into(), event.clone()));
        event
    }
}
