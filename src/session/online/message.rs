//! What one side tells the other. It is always all that it knows, so any one message is enough.

use serde::{Deserialize, Serialize};

use super::identity::PublicKey;
use super::round::Signals;
use super::series::Series;
use super::spelling;
use crate::rules::{Mark, PerMark};
use crate::session::Name;

/// Of the protocol.
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub(super) version: u32,
    /// X is the host.
    #[serde(with = "spelling::mark")]
    pub(super) from: Mark,
    pub(super) name: Alias,
    /// Whom the sender is playing, once it knows.
    pub(super) friend: Option<PublicKey>,
    /// With none, it is from somebody who wants to join, and asks the host to send the game again.
    pub(super) series: Option<Series>,
}

/// A player's name. The count tells a new one from a replay of an old one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Alias {
    pub changes: u32,
    pub text: Option<Name>,
}

/// A message whose signature has been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Received {
    pub sender: PublicKey,
    /// `None` if this version of the game cannot read it.
    pub message: Option<Message>,
}

/// Orders one side's messages. It rises only when that side has something to tell, and so not
/// when it has merely heard a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edition {
    /// From 1.
    game: u64,
    steps: usize,
    signals: Signals,
    has_seen_end: bool,
    has_seen_resignation: bool,
    name_changes: u32,
    has_friend: bool,
}

impl Message {
    pub(super) fn new(
        from: Mark,
        names: &PerMark<Alias>,
        friend: Option<PublicKey>,
        series: Option<Series>,
    ) -> Self {
        Self { version: VERSION, from, name: names[from].clone(), friend, series }
    }

    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("it has no map")
    }

    pub fn from_json(json: &[u8]) -> Option<Self> {
        serde_json::from_slice::<Self>(json).ok().filter(|it| it.version == VERSION)
    }

    pub fn edition(&self) -> Edition {
        let Some(Series { number, round, .. }) = &self.series else { return Edition::default() };
        let has_seen_end = round.outcome().is_some();
        Edition {
            game: u64::from(*number) + 1,
            // The end is the one thing that is acknowledged, so that the friend can stop listening.
            steps: if has_seen_end {
                round.steps.len()
            } else {
                round.steps_until_last_by(self.from)
            },
            signals: round.signals[self.from],
            has_seen_end,
            has_seen_resignation: round.signals[self.from.other()].resigned,
            name_changes: self.name.changes,
            has_friend: self.friend.is_some(),
        }
    }

    /// Whether it only asks for the game.
    pub fn is_knock(&self) -> bool {
        self.series.is_none()
    }

    /// Whether its sender is short of something that `other` says.
    pub fn lacks(&self, other: &Self) -> bool {
        let Some(other) = &other.series else { return false };
        self.series.as_ref().is_none_or(|series| series.lacks(other))
    }
}
