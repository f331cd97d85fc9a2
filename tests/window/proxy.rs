//! A go-between on loopback, which sees every connection to a server and can lose its answers.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex};
use std::thread::spawn;

use crate::ntfy::Ntfy;

#[derive(Default)]
pub struct Proxy {
    pub url: String,
    accepted: AtomicUsize,
    closed: AtomicUsize,
    loses_answers: AtomicBool,
    lost: AtomicUsize,
    requests: Mutex<Vec<u8>>,
}

impl Proxy {
    pub fn to(server: &Ntfy) -> Arc<Self> {
        let (listener, port) = (TcpListener::bind("127.0.0.1:0").unwrap(), server.port);
        let url = format!("http://{}", listener.local_addr().unwrap());
        let proxy = Arc::new(Self { url, ..Self::default() });
        let own = Arc::clone(&proxy);
        spawn(move || {
            for client in listener.incoming().flatten() {
                own.accepted.fetch_add(1, SeqCst);
                let own = Arc::clone(&own);
                spawn(move || {
                    if let Ok(server) = TcpStream::connect(("127.0.0.1", port)) {
                        own.carry(&client, &server);
                    }
                    own.closed.fetch_add(1, SeqCst);
                });
            }
        });
        proxy
    }

    /// From now on each POST reaches the server, and its connection is cut in place of the answer.
    pub fn lose_answers(&self) {
        self.loses_answers.store(true, SeqCst);
    }

    pub fn answers_lost(&self) -> usize {
        self.lost.load(SeqCst)
    }

    pub fn connections_made(&self) -> usize {
        self.accepted.load(SeqCst)
    }

    pub fn connections_open(&self) -> usize {
        let closed = self.closed.load(SeqCst);
        self.connections_made() - closed
    }

    /// All that has been sent to the server, headers included.
    pub fn requests(&self) -> String {
        String::from_utf8_lossy(&self.requests.lock().unwrap()).into_owned()
    }

    fn carry(&self, client: &TcpStream, server: &TcpStream) {
        let is_doomed = AtomicBool::new(false);
        std::thread::scope(|scope| {
            scope.spawn(|| {
                copy_while(client, server, |bytes| {
                    let dooms = bytes.starts_with(b"POST ") && self.loses_answers.load(SeqCst);
                    is_doomed.fetch_or(dooms, SeqCst);
                    self.requests.lock().unwrap().extend(bytes);
                    true
                });
            });
            copy_while(server, client, |_| {
                let is_lost = is_doomed.load(SeqCst);
                self.lost.fetch_add(is_lost.into(), SeqCst);
                !is_lost
            });
        });
    }
}

/// Then it closes both.
fn copy_while(mut from: &TcpStream, mut to: &TcpStream, may_pass: impl Fn(&[u8]) -> bool) {
    let mut buffer = [0; 1 << 14];
    while let Ok(length @ 1..) = from.read(&mut buffer)
        && may_pass(&buffer[..length])
        && to.write_all(&buffer[..length]).is_ok()
    {}
    for stream in [from, to] {
        stream.shutdown(Shutdown::Both).ok();
    }
}
