//! Every result, in the order in which they came. Scores, totals and ratings are counted from them.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use skillratings::Outcomes;

use super::players::{is_abandoned, substitute};
use super::rating::{RatedGame, rated_as};
use super::totals::counted_as;
use super::{Game, GameId, PlayerId, Rating, Score, Seat, Timestamp, Totals};
use crate::engine::Level;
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
    /// What the score and the totals count.
    pub outcome: Option<Outcome>,
    /// What a rating counts. It differs in a game that was abandoned, helped or reopened.
    pub rated: Option<Outcome>,
    pub starter: Mark,
    pub day: Option<NaiveDate>,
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
    ratings: BTreeMap<(PlayerId, Mode), Rating>,
}

impl Pairing {
    pub fn of(game: &Game) -> Self {
        Self { mode: game.setup().mode, seats: game.seats }
    }

    /// The person's mark, who they are, and the level that they play.
    fn person_and_level(self) -> Option<(Mark, PlayerId, Level)> {
        Mark::BOTH.into_iter().find_map(|mark| match (self.seats[mark], self.seats[mark.other()]) {
            (Seat::Player(player), Seat::Computer(level)) => Some((mark, player, level)),
            _ => None,
        })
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
        let (outcome, rated) = (game.result(), game.rated_outcome());
        outcome.or(rated).map(|_| Self {
            game: game.id,
            pairing: Pairing::of(game),
            outcome,
            rated,
            starter: game.starter(),
            day: game.details.date.map(Timestamp::day),
            is_from_start: game.details.given == 0,
        })
    }
}

impl Results {
    pub fn new(opening_totals: BTreeMap<PlayerId, Totals>, entries: Vec<ResultEntry>) -> Self {
        let totals = opening_totals.clone();
        let mut results = Self { entries: Vec::new(), opening_totals, totals, ..Self::default() };
        entries.iter().for_each(|&entry| _ = results.count(entry));
        results.ratings.values_mut().for_each(Rating::update);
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

    pub fn rating(&self, player: PlayerId, mode: Mode) -> Option<&Rating> {
        self.ratings.get(&(player, rated_as(mode)))
    }

    /// The level that gives a player an even game.
    pub fn level(&self, player: PlayerId, mode: Mode) -> Level {
        self.rating(player, mode).map_or(Rating::NEWCOMER, Rating::level)
    }

    /// One for each mode in which the player is rated.
    pub fn ratings(&self, player: PlayerId) -> impl Iterator<Item = &Rating> {
        self.ratings.iter().filter(move |((it, _), _)| *it == player).map(|(_, rating)| rating)
    }

    /// Everyone who has finished a game or has a rating, perhaps more than once.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        let counted = self.totals.iter().filter(|(_, totals)| totals.games > 0);
        counted.map(|(&player, _)| player).chain(self.ratings.keys().map(|key| key.0))
    }

    pub(super) fn push(&mut self, entry: ResultEntry) {
        self.entries.push(entry);
        self.count(entry).into_iter().for_each(Rating::update);
    }

    /// A finished online game is put again whenever its link changes. Its result keeps its place, so
    /// that a later reset still clears it. One that only a rating has counted moves to the end.
    pub(super) fn put(&mut self, result: GameResult) {
        let entry = ResultEntry::Game(result);
        let Some(place) = self.place_of(result.game) else { return self.push(entry) };
        let before = std::mem::replace(&mut self.entries[place], entry);
        if matches!(before, ResultEntry::Game(it) if it.outcome.is_none() && result.outcome.is_some())
        {
            self.entries[place..].rotate_left(1);
        }
        if before != entry {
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

    /// Returns the rating that it has added to, which then needs its update.
    fn count(&mut self, entry: ResultEntry) -> Option<&mut Rating> {
        match entry {
            ResultEntry::Game(result) => {
                self.count_score(result);
                return self.count_rated(result);
            }
            ResultEntry::OpeningScore(pairing, score) => {
                self.scores.insert(pairing.key(), pairing.orient(score));
                let (_, player, level) = pairing.person_and_level()?;
                // A person comes before the computer in a key.
                let rating =
                    (score != Score::default()).then(|| self.rating_mut(player, pairing.mode))?;
                rating.add_opening(level, pairing.orient(score));
                return Some(rating);
            }
            ResultEntry::Reset(Some(pairing)) => _ = self.scores.remove(&pairing.key()),
            ResultEntry::Reset(None) => self.scores.clear(),
        }
        None
    }

    fn count_score(&mut self, GameResult { pairing, outcome, is_from_start, .. }: GameResult) {
        let Some(outcome) = outcome else { return };
        let score = self.scores.entry(pairing.key()).or_default();
        *score = score.zip(pairing.orient(Score::of(outcome)), u32::saturating_add);
        for mark in Mark::BOTH {
            let Seat::Player(player) = pairing.seats[mark] else { continue };
            let (opponent, has_won) = (pairing.seats[mark.other()], outcome == Outcome::Win(mark));
            let in_mode = self.mode_totals.entry((player, counted_as(pairing.mode)));
            for totals in [self.totals.entry(player).or_default(), in_mode.or_default()] {
                *totals = totals.after(pairing.mode, opponent, has_won, is_from_start);
            }
        }
    }

    fn count_rated(&mut self, it: GameResult) -> Option<&mut Rating> {
        let (mark, player, opponent) = it.pairing.person_and_level()?;
        let result = match it.rated?.winner() {
            None => Outcomes::DRAW,
            Some(winner) if winner == mark => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
        };
        let (rating, moved_first) = (self.rating_mut(player, it.pairing.mode), it.starter == mark);
        rating.add(RatedGame { id: it.game, opponent, moved_first, result, day: it.day });
        Some(rating)
    }

    fn rating_mut(&mut self, player: PlayerId, mode: Mode) -> &mut Rating {
        let mode = rated_as(mode);
        self.ratings.entry((player, mode)).or_insert_with(|| Rating::new(mode))
    }
}
