//! Every result, in the order in which they came. Scores and totals are counted from them.

use std::collections::BTreeMap;

use super::players::{is_abandoned, substitute};
use super::totals::counted_as;
use super::{Game, GameId, PlayerId, Score, Seat, Totals};
use crate::rules::{Mark, Mode, Outcome, PerMark};

/// A mode and two opponents: what a score belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub mode: Mode,
    pub seats: PerMark<Seat>,
}

/// It outlives its game, so deleting a lost game flatters nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub game: GameId,
    pub pairing: Pairing,
    pub outcome: Outcome,
    /// Whether the game was played from the empty board.
    pub is_from_start: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultEntry {
    Game(GameResult),
    /// The count in an older save, which did not say what games it came from.
    OpeningScore(Pairing, Score),
    /// Sets the score of one pairing to nothing, or of all. Totals go on.
    Reset(Option<Pairing>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    entries: Vec<ResultEntry>,
    /// The totals in an older save.
    opening_totals: BTreeMap<PlayerId, Totals>,
    /// This and the rest are the count of the two above. They are never saved.
    scores: BTreeMap<(Mode, Seat, Seat), Score>,
    totals: BTreeMap<PlayerId, Totals>,
    /// An older save's totals name no mode, so they are in none of these.
    mode_totals: BTreeMap<(PlayerId, Mode), Totals>,
}

impl Pairing {
    pub fn of(game: &Game) -> Self {
        Self { mode: game.setup().mode, seats: game.seats }
    }

    /// The same whichever marks the two take, since points follow the players.
    fn key(self) -> (Mode, Seat, Seat) {
        (self.mode, self.seats.x.min(self.seats.o), self.seats.x.max(self.seats.o))
    }

    /// Turns a score by marks into one in the order of the key, and back.
    fn orient(self, mut score: Score) -> Score {
        if self.seats.x > self.seats.o {
            std::mem::swap(&mut score.wins.x, &mut score.wins.o);
        }
        score
    }
}

impl GameResult {
    pub fn of(game: &Game) -> Option<Self> {
        let (pairing, is_from_start) = (Pairing::of(game), game.details.given == 0);
        Some(Self { game: game.id, pairing, outcome: game.result()?, is_from_start })
    }
}

impl Results {
    pub fn new(opening_totals: BTreeMap<PlayerId, Totals>, entries: Vec<ResultEntry>) -> Self {
        let totals = opening_totals.clone();
        let mut results = Self { entries: Vec::new(), opening_totals, totals, ..Self::default() };
        entries.iter().for_each(|&entry| results.count(entry));
        Self { entries, ..results }
    }

    pub fn score(&self, pairing: Pairing) -> Score {
        pairing.orient(self.scores.get(&pairing.key()).copied().unwrap_or_default())
    }

    /// The mode, opponent and score of each pairing in which a player has one, with them as X.
    pub fn scores_of(&self, player: PlayerId) -> impl Iterator<Item = (Mode, Seat, Score)> {
        let own = Seat::Player(player);
        self.scores.keys().filter_map(move |&(mode, one, other)| {
            let opponent = [(one, other), (other, one)].into_iter().find(|it| it.0 == own)?.1;
            let score = self.score(Pairing { mode, seats: PerMark { x: own, o: opponent } });
            (score != Score::default()).then_some((mode, opponent, score))
        })
    }

    pub fn has_scores(&self) -> bool {
        self.scores.values().any(|&score| score != Score::default())
    }

    pub fn totals(&self, player: PlayerId) -> Totals {
        self.totals.get(&player).copied().unwrap_or_default()
    }

    pub fn totals_in(&self, player: PlayerId, mode: Mode) -> Totals {
        self.mode_totals.get(&(player, counted_as(mode))).copied().unwrap_or_default()
    }

    /// Everyone who has finished a game.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.totals.iter().filter(|(_, totals)| totals.games > 0).map(|(&player, _)| player)
    }

    pub(super) fn push(&mut self, entry: ResultEntry) {
        self.entries.push(entry);
        self.count(entry);
    }

    /// A finished online game is put again whenever its link changes. Its result keeps its place, so
    /// that a later reset still clears it.
    pub(super) fn put(&mut self, result: GameResult) {
        let entry = ResultEntry::Game(result);
        let Some(place) = self.place_of(result.game) else { return self.push(entry) };
        if std::mem::replace(&mut self.entries[place], entry) != entry {
            self.recount();
        }
    }

    pub(super) fn take_back(&mut self, game: GameId) {
        if let Some(place) = self.place_of(game) {
            self.entries.remove(place);
            self.recount();
        }
    }

    /// Gives all of one player's results to another. Those that are then nobody's are dropped.
    pub(super) fn merge(&mut self, from: PlayerId, into: PlayerId) {
        self.entries.retain_mut(|entry| match entry {
            ResultEntry::Game(GameResult { pairing, .. })
            | ResultEntry::OpeningScore(pairing, _)
            | ResultEntry::Reset(Some(pairing)) => {
                substitute(&mut pairing.seats, from, into);
                !is_abandoned(pairing.seats)
            }
            ResultEntry::Reset(None) => true,
        });
        let opening = self.opening_totals.remove(&from).filter(|_| into != PlayerId::NOBODY);
        self.opening_totals.extend(opening.map(|totals| (into, totals)));
        self.recount();
    }

    fn place_of(&self, game: GameId) -> Option<usize> {
        self.entries.iter().rposition(|it| matches!(it, ResultEntry::Game(it) if it.game == game))
    }

    fn recount(&mut self) {
        let Self { opening_totals, entries, .. } = std::mem::take(self);
        *self = Self::new(opening_totals, entries);
    }

    fn count(&mut self, entry: ResultEntry) {
        match entry {
            ResultEntry::Game(GameResult { pairing, outcome, is_from_start, .. }) => {
                let score = self.score(pairing).zip(Score::of(outcome), u32::saturating_add);
                self.scores.insert(pairing.key(), pairing.orient(score));
                for mark in Mark::BOTH {
                    let Seat::Player(player) = pairing.seats[mark] else { continue };
                    let (opponent, has_won) =
                        (pairing.seats[mark.other()], outcome == Outcome::Win(mark));
                    let in_mode = self.mode_totals.entry((player, counted_as(pairing.mode)));
                    for totals in [self.totals.entry(player).or_default(), in_mode.or_default()] {
                        *totals = totals.after(pairing.mode, opponent, has_won, is_from_start);
                    }
                }
            }
            ResultEntry::OpeningScore(pairing, score) => {
                self.scores.insert(pairing.key(), pairing.orient(score));
            }
            ResultEntry::Reset(Some(pairing)) => _ = self.scores.remove(&pairing.key()),
            ResultEntry::Reset(None) => self.scores.clear(),
        }
    }
}
