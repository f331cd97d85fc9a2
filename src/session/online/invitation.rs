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
        let Some((before, rest)) = split_at_label(&text) else {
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

/// The text before the label, and after it. The last label is the real one, since the host's name
/// comes first and could hold anything. One inside another link is none.
fn split_at_label(text: &str) -> Option<(&str, &str)> {
    let mut splits = text.rmatch_indices(SERVER_LABEL).map(|(place, _)| text.split_at(place));
    let is_in_link = |before: &str| {
        before.rsplit(|c: char| !c.is_ascii_graphic()).next().is_some_and(|it| it.contains('/'))
    };
    let (before, rest) = splits.find(|(before, _)| !is_in_link(before))?;
    Some((before, &rest[SERVER_LABEL.len()..]))
}

/// One long word in 32 passes the check by chance, so what looks most like a code is tried alone.
fn find_code(text: &str) -> Result<Code, InvitationError> {
    let length = |text: &str| text.bytes().filter(u8::is_ascii_alphanumeric).count();
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    let candidates = words.flat_map(readings).chain([text.into()]);
    let best = candidates.filter(|it| length(it) == Code::LENGTH).max_by_key(|it| likeness(it));
    best.ok_or(InvitationError::NoCode)?.parse().or(Err(InvitationError::Mistyped))
}

/// A word, and the parts of it that may be a code, since a dash can join that to its neighbours.
fn readings(word: &str) -> Vec<String> {
    let parts: Vec<_> = word.split('-').collect();
    let grouped = parts.windows(3).map(|it| it.join("-")).filter(|it| is_grouped(it));
    grouped.chain(parts.iter().chain([&word]).map(|&it| it.into())).collect()
}

fn is_grouped(word: &str) -> bool {
    word.split('-').all(|group| group.len() == 4)
}

/// The check only breaks a tie.
fn likeness(word: &str) -> (usize, bool) {
    let has_digit = word.contains(|c: char| c.is_ascii_digit());
    let signs = [is_grouped(word), has_digit, !word.contains(char::is_lowercase)];
    (signs.into_iter().filter(|&it| it).count(), word.parse::<Code>().is_ok())
}
