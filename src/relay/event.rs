//! What the relay reports.

use std::sync::Arc;

use crate::session::online::{Code, Edition, Link, Received};

pub type Report = Arc<dyn Fn(RelayEvent) + Send + Sync>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RelayEvent {
    /// A message, or all that the server holds. Repeats and this side's own are among them.
    Received(Code, Vec<Received>),
    Status(Code, Status),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// The newest of this side's messages that the server is known to hold.
    pub sent: Option<Edition>,
    /// Whether what the server holds has been read.
    pub is_caught_up: bool,
    pub error: Option<NetworkError>,
}

/// All that can honestly be told to the player. The server never knows whether the friend is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Connecting,
    Sending,
    Sent,
    Failed(NetworkError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetworkError {
    Unreachable,
    BadCertificate,
    /// What answers is no ntfy server, or says more than one would.
    BadReply,
    /// Too many requests, or the server's own fault.
    Busy,
    DailyLimit,
    /// With this HTTP status. To ask again could earn a ban.
    Refused(u16),
}

impl Status {
    /// How what this link now has to say stands.
    pub fn delivery(self, link: &Link) -> Delivery {
        match self.error {
            Some(error) => Delivery::Failed(error),
            None if !self.is_caught_up => Delivery::Connecting,
            None if self.sent >= Some(link.message().edition()) => Delivery::Sent,
            None => Delivery::Sending,
        }
    }
}
