//! A real ntfy server of our own, on loopback.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::desktop::*;

pub struct Ntfy {
    process: Option<Process>,
    pub port: u16,
    tls_port: Option<u16>,
    flags: String,
    folder: TempDir,
}

impl Ntfy {
    pub fn new() -> Self {
        Self::with("")
    }

    /// The tests play faster than the limit on requests allows.
    pub fn with(flags: &str) -> Self {
        Self::stopped(&format!("--visitor-request-limit-burst 10000 {flags}")).started()
    }

    /// It also serves HTTPS, with a certificate from an [`authority`](Self::authority) of its own.
    pub fn with_tls() -> Self {
        let port = free_port();
        let flags = format!("--listen-https 127.0.0.1:{port} --key-file key --cert-file cert");
        let server = Self { tls_port: Some(port), ..Self::stopped(&flags) };
        let new_key = "req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256";
        for rest in [
            "-subj /CN=authority -keyout authority-key -out authority",
            "-subj /CN=stranger -keyout stranger-key -out stranger",
            "-subj /CN=ntfy -keyout key -out cert -CA authority -CAkey authority-key \
             -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
        ] {
            let ran = server.command("openssl", &format!("{new_key} {rest}")).output();
            let ran = ran.expect("openssl");
            assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
        }
        server.started()
    }

    fn stopped(flags: &str) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("empty.yml"), "").unwrap();
        Self { process: None, port: free_port(), tls_port: None, flags: flags.into(), folder }
    }

    fn started(mut self) -> Self {
        self.start();
        self
    }

    /// Left to itself it would read the system's settings, and listen on every interface.
    pub fn start(&mut self) {
        let Self { port, flags, .. } = &self;
        let flags = format!(
            "serve -c empty.yml --listen-http 127.0.0.1:{port} --web-root disable \
             --cache-file cache.db {flags}"
        );
        let mut ntfy = self.command("ntfy", &flags);
        let ntfy = ntfy.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("ntfy");
        self.process = Some(Process(ntfy));
        for port in self.tls_port.into_iter().chain([self.port]) {
            wait_until("ntfy to listen", || TcpStream::connect(("127.0.0.1", port)).is_ok());
        }
    }

    pub fn kill(&mut self) {
        let mut process = self.process.take().unwrap();
        process.0.kill().unwrap();
        process.0.wait().unwrap();
    }

    /// While it is down.
    pub fn lose_cache(&self) {
        for file in ["cache.db", "cache.db-wal", "cache.db-shm", "cache.db-journal"] {
            fs::remove_file(self.folder.path().join(file)).ok();
        }
    }

    pub fn url(&self) -> String {
        match self.tls_port {
            Some(port) => format!("https://127.0.0.1:{port}"),
            None => format!("http://127.0.0.1:{}", self.port),
        }
    }

    /// The certificate that vouches for it.
    pub fn authority(&self) -> PathBuf {
        self.folder.path().join("authority")
    }

    /// A certificate that does not.
    pub fn stranger(&self) -> PathBuf {
        self.folder.path().join("stranger")
    }

    /// The topic and the text of each message in its cache.
    pub fn messages(&self) -> Vec<(String, String)> {
        let cache = rusqlite::Connection::open(self.folder.path().join("cache.db")).unwrap();
        let mut query = cache.prepare("SELECT topic, CAST(message AS TEXT) FROM messages").unwrap();
        let rows = query.query_map([], |row| Ok((row.get(0)?, row.get(1)?))).unwrap();
        rows.map(Result::unwrap).collect()
    }

    /// Waits until it has held something, and then until all of that has expired.
    pub fn forgets(&self) {
        wait_until("a message", || !self.messages().is_empty());
        wait_until("the cache to expire", || self.messages().is_empty());
    }

    fn command(&self, program: &str, flags: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command.current_dir(self.folder.path()).args(flags.split_whitespace());
        command
    }
}

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}
