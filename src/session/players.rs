//! The people who play here, and the seats that they take.

use std::collections::BTreeMap;

use super::{Name, SeatKind};
use crate::engine::Level;
use crate::rules::{Mark, PerMark};

/// A person. One who has given no name is a guest. Guests take the lowest numbers, so that two
/// windows agree on who they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerId(pub u32);

impl PlayerId {
    /// Fills the seat of a deleted player, in the games that their opponents keep.
    pub const NOBODY: Self = Self(0);
}

/// Who plays one side of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seat {
    Player(PlayerId),
    Computer(Level),
}

impl Seat {
    /// `player` takes it, if it is for a person.
    pub fn of(kind: SeatKind, player: PlayerId) -> Self {
        match kind {
            SeatKind::Human => Self::Player(player),
            SeatKind::Computer(level) => Self::Computer(level),
        }
    }

    pub fn kind(self) -> SeatKind {
        match self {
            Self::Player(_) => SeatKind::Human,
            Self::Computer(level) => SeatKind::Computer(level),
        }
    }

    pub fn player(self) -> Option<PlayerId> {
        if let Self::Player(player) = self { Some(player) } else { None }
    }
}

/// The names of a game's two sides. The computer and guests have none.
pub type Names = PerMark<Option<Name>>;

/// The two people that new games are between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    /// Plays the computer with either mark, and X against a friend. The Learn tab is theirs.
    pub player: PlayerId,
    pub friend: PlayerId,
}

impl Default for Lineup {
    fn default() -> Self {
        Self { player: PlayerId(1), friend: PlayerId(2) }
    }
}

impl Lineup {
    pub fn seats(self, kinds: PerMark<SeatKind>) -> PerMark<Seat> {
        let second = if kinds.x == SeatKind::Human { self.friend } else { self.player };
        PerMark { x: Seat::of(kinds.x, self.player), o: Seat::of(kinds.o, second) }
    }

    pub(super) fn has(self, player: PlayerId) -> bool {
        [self.player, self.friend].contains(&player)
    }

    /// If it is the friend who is chosen, the two change places.
    pub(super) fn choose(&mut self, player: PlayerId) {
        let friend = if player == self.friend { self.player } else { self.friend };
        *self = Self { player, friend };
    }

    /// Makes the people in these seats the ones who play from now on.
    pub(super) fn adopt(&mut self, seats: PerMark<Seat>) {
        match Mark::BOTH.map(|mark| seats[mark].player().filter(|&it| it != PlayerId::NOBODY)) {
            [Some(player), Some(friend)] if player != friend => *self = Self { player, friend },
            [Some(player), _] | [_, Some(player)] => self.choose(player),
            [None, None] => {}
        }
    }
}

/// Everyone who has a name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Players(pub BTreeMap<PlayerId, Name>);

impl Players {
    pub fn name(&self, player: PlayerId) -> Option<&Name> {
        self.0.get(&player)
    }

    pub fn names(&self, seats: PerMark<Seat>) -> Names {
        let [x, o] = Mark::BOTH.map(|mark| self.name(seats[mark].player()?).cloned());
        PerMark { x, o }
    }

    /// In alphabetical order.
    pub fn sorted(&self) -> Vec<(PlayerId, &Name)> {
        let mut all: Vec<_> = self.0.iter().map(|(&player, name)| (player, name)).collect();
        all.sort_by_cached_key(|(_, name)| name.as_str().to_lowercase());
        all
    }

    /// The player of that name or, failing that, of that name in another letter case.
    pub fn find(&self, name: &Name) -> Option<PlayerId> {
        let lowercase = name.as_str().to_lowercase();
        let alike = self.0.iter().filter(|(_, it)| it.as_str().to_lowercase() == lowercase);
        alike.min_by_key(|&(_, it)| it != name).map(|(&player, _)| player)
    }

    /// The first guest, counting from `first`, who is not `taken`.
    pub fn guest(&self, first: PlayerId, taken: &[PlayerId]) -> PlayerId {
        let is_free = |guest: &PlayerId| !self.0.contains_key(guest) && !taken.contains(guest);
        (first.0..u32::MAX).map(PlayerId).find(is_free).unwrap_or(PlayerId::NOBODY)
    }
}

/// Puts `into` in each seat that `from` has.
pub(super) fn substitute(seats: &mut PerMark<Seat>, from: PlayerId, into: PlayerId) {
    for mark in Mark::BOTH {
        if seats[mark] == Seat::Player(from) {
            seats[mark] = Seat::Player(into);
        }
    }
}

/// Whether every person who sat here has been deleted.
pub(super) fn is_abandoned(seats: PerMark<Seat>) -> bool {
    [seats.x, seats.o].into_iter().filter_map(Seat::player).max() == Some(PlayerId::NOBODY)
}
