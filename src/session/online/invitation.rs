//! Finding a code, and any server, in what was typed or pasted. It may be in any language.

use serde::{Deserialize, Serialize};

use super::code::Code;
use super::server::Server;
use crate::rules::plain;

/// What comes before a server's address. It tells that from any other link in a message.
const SERVER_LABEL: &str = "server=";
/// In bytes. It is far more than any message that an invitation comes in.
const LONGEST: usize = 1 << 14;

/// Where two friends meet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    pub code: Code,
    pub server: Server,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub code: Code,
    pub server: Option<Server>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvitationError {
    NoCode,
    Mistyped,
    BadServer,
}

impl Address {
    /// How an invitation names the server, unless that is the default one.
    pub fn server_label(&self) -> Option<String> {
        (self.server != Server::default()).then(|| format!("{SERVER_LABEL}{}", self.server.url()))
    }
}

impl Invitation {
    pub fn read(text: &str) -> Result<Self, InvitationError> {
        if text.len() > LONGEST {
            return Err(InvitationError::NoCode);
        }
        // Messaging programs turn hyphens into other dashes.
        let text = plain(text).replace(|c| matches!(c, '\u{2010}'..='\u{2015}' | '\u{2212}'), "-");
        // The last is the real one, since the host's name comes first and could hold anything.
        let Some((before, rest)) = text.rsplit_once(SERVER_LABEL) else {
            return Ok(Self { code: find_code(&text)?, server: None });
        };
        let (url, after) =
            rest.split_at(rest.find(|c: char| !c.is_ascii_graphic()).unwrap_or(rest.len()));
        let code = find_code(&format!("{before} {after}"))?;
        let server = url.trim_matches(|c| "<>().,;!\"'".contains(c)).parse();
        Ok(Self { code, server: Some(server.or(Err(InvitationError::BadServer))?) })
    }

    /// The server that it names, if that is not the one that the player has chosen. They must be
    /// asked before it is contacted.
    pub fn other_server(&self, chosen: &Server) -> Option<&Server> {
        self.server.as_ref().filter(|&named| named != chosen)
    }

    pub fn address(&self, chosen: &Server) -> Address {
        Address { code: self.code, server: self.server.as_ref().unwrap_or(chosen).clone() }
    }
}

/// One long word in 32 passes the check by chance, so what looks most like a code is tried alone.
fn find_code(text: &str) -> Result<Code, InvitationError> {
    let length = |text: &str| text.bytes().filter(u8::is_ascii_alphanumeric).count();
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    let likeness = |word: &&str| {
        let is_grouped = word.trim_matches('-').split('-').all(|group| group.len() == 4);
        (
            is_grouped,
            word.contains(|c: char| c.is_ascii_digit()),
            !word.contains(char::is_lowercase),
        )
    };
    let candidates = words.chain([text]).filter(|it| length(it) == Code::LENGTH);
    let best = candidates.max_by_key(likeness).ok_or(InvitationError::NoCode)?;
    best.parse().or(Err(InvitationError::Mistyped))
}
