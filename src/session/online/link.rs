//! One side of an online game: all that it needs to go on, and what it makes of each message.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::{Deserialize, Serialize};

use super::identity::{Identity, PublicKey};
use super::invitation::Address;
use super::message::{Alias, Message, Received};
use super::round::{Action, Problem, Round};
use super::series::Series;
use super::spelling;
use crate::rules::{Mark, Move, PerMark};
use crate::session::Name;

const HOST: Mark = Mark::X;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub address: Address,
    pub identity: Identity,
    /// This side's. It stays the same from game to game.
    #[serde(with = "spelling::mark")]
    pub mark: Mark,
    /// Why the friend's last message was not taken.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub problem: Option<Problem>,
    /// The first to be heard from the other seat keeps it.
    friend: Option<PublicKey>,
    names: PerMark<Alias>,
    /// `None` while joining, until the host has been heard.
    series: Option<Series>,
    /// For each side, the number of the last game whose end has been heard from it. This side's own
    /// counts once the server echoes it.
    #[serde(default)]
    acknowledged: PerMark<Option<u32>>,
    /// It was made from a token, which may be older than this side's own last move. So it believes
    /// what it first hears of those moves from the friend.
    #[serde(skip)]
    is_catching_up: bool,
}

impl Link {
    pub fn host(address: Address, identity: Identity, series: Series) -> Self {
        Self { mark: HOST, series: Some(series), ..Self::join(address, identity) }
    }

    pub fn join(address: Address, identity: Identity) -> Self {
        Self {
            address,
            identity,
            mark: HOST.other(),
            problem: None,
            friend: None,
            names: PerMark::default(),
            series: None,
            acknowledged: PerMark::default(),
            is_catching_up: false,
        }
    }

    /// All of it as one word, for a program that saves nothing.
    pub fn to_token(&self) -> String {
        let packed = miniz_oxide::deflate::compress_to_vec(self.to_json().as_bytes(), 9);
        BASE64_URL_SAFE_NO_PAD.encode(packed)
    }

    pub fn from_token(token: &str) -> Option<Self> {
        const LONGEST: usize = 1 << 14;
        let packed = BASE64_URL_SAFE_NO_PAD.decode(token.trim()).ok()?;
        let json = miniz_oxide::inflate::decompress_to_vec_with_limit(&packed, LONGEST).ok()?;
        Some(Self { is_catching_up: true, ..Self::from_json(str::from_utf8(&json).ok()?)? })
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("it has no map")
    }

    /// `None` unless it holds a legal game.
    pub fn from_json(json: &str) -> Option<Self> {
        let link: Self = serde_json::from_str(json).ok()?;
        link.series()?.checked().is_ok().then_some(link)
    }

    pub fn series(&self) -> Option<&Series> {
        self.series.as_ref()
    }

    pub fn round(&self) -> Option<&Round> {
        Some(&self.series()?.round)
    }

    pub fn is_host(&self) -> bool {
        self.mark == HOST
    }

    pub fn has_friend(&self) -> bool {
        self.friend.is_some()
    }

    pub fn name(&self, mark: Mark) -> Option<&Name> {
        self.names[mark].text.as_ref()
    }

    pub fn has_lost_seat(&self) -> bool {
        self.problem == Some(Problem::SeatTaken)
    }

    /// Whether there is nothing left to send or to wait for: both have said how the game ended, and
    /// this side has not offered a rematch.
    pub fn is_finished(&self) -> bool {
        let Some(Series { number, round, .. }) = self.series() else { return false };
        Mark::BOTH.into_iter().all(|mark| self.acknowledged[mark] == Some(*number))
            && !round.wants_rematch(self.mark)
    }

    /// Whether this copy of a game has all the steps of another, and a step or a signal more.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        self.series().zip(other.series()).is_some_and(|(ours, theirs)| {
            theirs.lacks(ours) && ours.round.steps.starts_with(&theirs.round.steps)
        })
    }

    pub fn awaits_move(&self) -> bool {
        !self.has_lost_seat() && self.round().is_some_and(|round| round.awaits(self.mark))
    }

    /// Whether the friend is waiting for this side: to move, or to answer about a take-back or rematch.
    pub fn awaits_player(&self) -> bool {
        let is_offered = self.round().is_some_and(|round| round.wants_rematch(self.mark.other()));
        self.has_friend() && self.awaits_move()
            || self.allows(Action::Decline)
            || is_offered && self.allows(Action::Rematch)
    }

    pub fn allows(&self, action: Action) -> bool {
        let can_be_heard = self.has_friend() || matches!(action, Action::Play(_));
        can_be_heard
            && !self.has_lost_seat()
            && self.round().is_some_and(|round| round.allows(self.mark, action))
    }

    /// Returns whether the action was allowed.
    pub fn act(&mut self, action: Action) -> bool {
        self.allows(action) && self.series.as_mut().is_some_and(|it| it.act(self.mark, action))
    }

    /// A move of the friend's that came by copy and paste. Returns whether it was theirs to make.
    pub fn paste(&mut self, mv: Move) -> bool {
        // A line that was copied before a take-back looks just like one with a new move.
        let series = self.series.as_mut().filter(|it| !it.round.has_taken_back(mv));
        series.is_some_and(|it| it.act(self.mark.other(), Action::Play(mv)))
    }

    pub fn rename(&mut self, name: Option<Name>) {
        let own = &mut self.names[self.mark];
        if own.text != name {
            *own = Alias { changes: own.changes.saturating_add(1), text: name };
        }
    }

    /// Only a newer name is learnt after this.
    pub fn forget_friends_name(&mut self) {
        self.names[self.mark.other()].text = None;
    }

    pub fn message(&self) -> Message {
        Message::new(self.mark, &self.names, self.friend, self.series.clone())
    }

    /// Takes in messages that came together. A guest must be given all that the server holds at
    /// once, to see whether another was there first.
    pub fn receive(&mut self, batch: &[Received]) {
        let (own_key, was_joining) = (self.identity.public_key(), self.series.is_none());
        let mut has_heard_friend = false;
        for Received { sender, message } in batch {
            let could_be_friend = self.friend.is_none_or(|friend| friend == *sender);
            match message {
                _ if self.has_lost_seat() => break,
                None if could_be_friend => self.problem = Some(Problem::NewerVersion),
                None | Some(Message { series: None, .. }) => {}
                Some(message) if *sender == own_key => self.hear_echo(message),
                Some(message) if message.from == self.mark => {
                    self.problem = was_joining.then_some(Problem::SeatTaken).or(self.problem);
                }
                Some(message) if could_be_friend => {
                    self.problem = self.hear_friend(*sender, message, own_key).err();
                    has_heard_friend |= self.problem.is_none();
                }
                Some(_) => {}
            }
        }
        self.is_catching_up &= !has_heard_friend;
        self.series.take_if(|_| was_joining && self.problem == Some(Problem::SeatTaken));
    }

    /// This side's own message, which tells it something if another window sent it, or an earlier run.
    fn hear_echo(&mut self, message: &Message) {
        self.friend = self.friend.or(message.friend);
        if let Some((ours, theirs)) = self.series.as_mut().zip(message.series.as_ref())
            && let Ok(merged) = believe(ours, theirs)
        {
            *ours = merged;
        }
        self.learn_about(self.mark, message);
    }

    fn hear_friend(
        &mut self,
        sender: PublicKey,
        message: &Message,
        own_key: PublicKey,
    ) -> Result<(), Problem> {
        let Some(theirs) = &message.series else { return Ok(()) };
        if self.mark != HOST && message.friend.is_some_and(|guest| guest != own_key) {
            return Err(Problem::SeatTaken);
        }
        let friend = [self.mark.other()];
        let merged = match &self.series {
            None => theirs.beginning()?.merged(theirs, &friend)?,
            // If the two differ, this side has moved in a game that had gone on without it.
            Some(ours) if self.is_catching_up => {
                believe(ours, theirs).or_else(|_| theirs.checked())?
            }
            Some(ours) => ours.merged(theirs, &friend)?,
        };
        // What crossed this side's resignation changes the ending, which must then be told again.
        self.acknowledged[self.mark]
            .take_if(|_| !self.series.as_ref().is_some_and(|ours| ours.ends_like(&merged)));
        (self.series, self.friend) = (Some(merged), Some(sender));
        self.learn_about(self.mark.other(), message);
        Ok(())
    }

    /// Notes the sender's name, and whether it knows how the game ended.
    fn learn_about(&mut self, mark: Mark, message: &Message) {
        if let Some((ours, theirs)) = self.series.as_ref().zip(message.series.as_ref())
            && ours.ends_like(theirs)
        {
            self.acknowledged[mark] = Some(ours.number);
        }
        if message.name.changes > self.names[mark].changes {
            self.names[mark] = message.name.clone();
        }
    }
}

/// Merges a copy that is trusted about both sides' doings.
fn believe(ours: &Series, theirs: &Series) -> Result<Series, Problem> {
    let merged = ours.merged(theirs, &Mark::BOTH);
    if merged.is_err() && theirs.number > ours.number { theirs.checked() } else { merged }
}
