//! ntfy's HTTP API. Every call blocks.

use std::io::{BufRead, BufReader, Read};
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use ureq::http::Response;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body, BodyReader};

use super::event::NetworkError;
use crate::session::online::Server;

const TIMEOUT: Duration = Duration::from_secs(10);
/// A keepalive comes every 45 seconds.
const SILENCE: Duration = Duration::from_secs(100);
const LONGEST_LINE: u64 = 1 << 15;
/// Of all that a poll brings. Two players cannot send a tenth of it while the cache lasts.
const LONGEST_BACKLOG: u64 = 8 << 20;
const DAILY_LIMIT: u32 = 42908;

type Result<T> = std::result::Result<T, NetworkError>;

/// A line of a reply.
#[derive(Deserialize)]
pub struct Event {
    event: String,
    #[serde(default)]
    pub topic: String,
    #[serde(default)]
    pub message: String,
}

pub struct Client {
    server: Server,
    agent: Agent,
}

/// The events of a reply, as they come.
pub struct Events<Source>(BufReader<Source>);

/// Dropping it ends the stream, even while another thread is blocked in reading that.
pub struct Subscription(Agent);

impl Client {
    pub fn new(server: Server) -> Self {
        Self { server, agent: agent() }
    }

    pub fn publish(&self, topic: &str, message: &str) -> Result<()> {
        let request = self.agent.post(format!("{}/{topic}", self.server.url()));
        // Or the server would pass it on to Google, for phones.
        let request =
            request.header("Firebase", "no").config().timeout_global(Some(TIMEOUT)).build();
        let echo = Events::new(body(request.send(message))?).next().transpose()?;
        echo.filter(Event::is_message).map(drop).ok_or(NetworkError::BadReply)
    }

    /// The messages that the server still holds, oldest first.
    pub fn poll(&self, topics: &[&str]) -> Result<Vec<Event>> {
        let request = self.agent.get(self.feed(topics)).query("poll", "1").query("since", "all");
        let reply = body(request.config().timeout_global(Some(3 * TIMEOUT)).build().call())?;
        let mut events = Events::new(reply.take(LONGEST_BACKLOG));
        let backlog = events.by_ref().collect();
        if events.0.get_ref().limit() == 0 { Err(NetworkError::BadReply) } else { backlog }
    }

    /// What is published from now on.
    pub fn subscribe(
        &self,
        topics: &[&str],
    ) -> Result<(Subscription, Events<BodyReader<'static>>)> {
        let subscription = Subscription(agent());
        let mut events = Events::new(body(subscription.0.get(self.feed(topics)).call())?);
        let greeting = events.next().ok_or(NetworkError::Unreachable)??;
        if greeting.event == "open" {
            Ok((subscription, events))
        } else {
            Err(NetworkError::BadReply)
        }
    }

    fn feed(&self, topics: &[&str]) -> String {
        format!("{}/{}/json", self.server.url(), topics.join(","))
    }
}

impl Event {
    pub fn is_message(&self) -> bool {
        self.event == "message"
    }
}

impl<Source: Read> Events<Source> {
    pub fn new(source: Source) -> Self {
        Self(BufReader::new(source))
    }
}

impl<Source: Read> Iterator for Events<Source> {
    type Item = Result<Event>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut line = Vec::new();
        match self.0.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
            Ok(0) => None,
            Ok(_) => Some(serde_json::from_slice(&line).or(Err(NetworkError::BadReply))),
            Err(_) => Some(Err(NetworkError::Unreachable)),
        }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.0.clone().shutdown();
    }
}

fn agent() -> Agent {
    #[allow(
        deprecated,
        reason = "it lacks only post-quantum keys, and the moves are sealed anyway"
    )]
    let ciphers = rustls::crypto::ring::default_provider();
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(ciphers));
    Agent::config_builder()
        .tls_config(tls.build())
        .user_agent("tictactoe")
        // A redirect would lead to a server that the player has not agreed to.
        .max_redirects(0)
        .http_status_as_error(false)
        .timeout_resolve(Some(TIMEOUT))
        .timeout_connect(Some(TIMEOUT))
        .timeout_recv_response(Some(TIMEOUT))
        .timeout_per_read(Some(SILENCE))
        .build()
        .into()
}

fn body(reply: std::result::Result<Response<Body>, ureq::Error>) -> Result<BodyReader<'static>> {
    #[derive(Deserialize)]
    struct Refusal {
        code: u32,
    }
    let reply = reply.map_err(failure)?;
    let (status, body) = (reply.status().as_u16(), reply.into_body().into_reader());
    match status {
        200 => Ok(body),
        429 => match serde_json::from_reader(BufReader::new(body.take(LONGEST_LINE))) {
            Ok(Refusal { code: DAILY_LIMIT }) => Err(NetworkError::DailyLimit),
            _ => Err(NetworkError::Busy),
        },
        // A proxy says these when the server behind it is down.
        408 | 502 | 504 => Err(NetworkError::Unreachable),
        400..500 => Err(NetworkError::Refused(status)),
        500.. => Err(NetworkError::Busy),
        _ => Err(NetworkError::BadReply),
    }
}

fn failure(error: ureq::Error) -> NetworkError {
    let tls = match &error {
        ureq::Error::Rustls(error) => Some(error),
        ureq::Error::Io(error) => error.get_ref().and_then(|it| it.downcast_ref()),
        ureq::Error::Protocol(_) | ureq::Error::LargeResponseHeader(..) => {
            return NetworkError::BadReply;
        }
        _ => None,
    };
    match tls {
        // The second is what a system with no certificates at all gives.
        Some(rustls::Error::InvalidCertificate(_) | rustls::Error::General(_)) => {
            NetworkError::BadCertificate
        }
        Some(_) => NetworkError::BadReply,
        None => NetworkError::Unreachable,
    }
}
