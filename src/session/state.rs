//! What a session holds, what can be read of it, and how it records a change.

use std::time::Duration;

use fastrand::Rng;

use super::online::{Action, Link};
use super::{
    Bookmark, Change, Game, GameId, Lineup, Lobby, Names, Pairing, PlayerId, Record, Revision,
    Score, Seat, SeatKind, SessionEvent, Setup, Timestamp, Totals,
};
use crate::engine::Level;
use crate::rules::keyword::Keyword;
use crate::rules::{Mark, Mode, Outcome};

/// Long enough for the computer's move to be followed.
pub const REPLY_PAUSE: Duration = Duration::from_millis(400);

/// The game on the board, and the record that it is part of.
#[derive(Clone, Debug)]
pub struct Session {
    pub(super) record: Record,
    pub(super) board: Game,
    /// The unfinished game that the board replaced, which undo brings back.
    pub(super) way_back: Option<GameId>,
    pub(super) lineup: Lineup,
    pub(super) lobby: Lobby,
    /// The online games that have ended off the board, and have not been on it since.
    pub(super) unseen_endings: Vec<GameId>,
    /// What the command in hand has done so far.
    pub(super) events: Vec<SessionEvent>,
    /// Makes ids. It is apart from `seed`, since two windows with one `--seed` must differ here.
    pub(super) ids: Rng,
    /// For the computer's play. It changes from game to game.
    seed: u64,
    now: Timestamp,
}

impl Session {
    pub fn new(record: Record, bookmark: Bookmark, seed: u64, ids: Rng) -> Self {
        let Bookmark { board, way_back, lineup } = bookmark;
        let board = board.unwrap_or_else(|| {
            let mut game = Game::new(Setup::default(), Mark::X);
            game.seats = lineup.seats(game.setup().seats);
            game
        });
        let (lobby, unseen_endings, events, now) = Default::default();
        let mut session =
            Self { record, board, way_back, lineup, lobby, unseen_endings, events, ids, seed, now };
        // Two windows that open on one empty board are about to play two games.
        if !session.board.is_worth_keeping() {
            (session.board.id, session.board.revision) =
                (GameId(session.fresh_id()), Revision(session.fresh_id()));
        }
        session
    }

    /// Tells it the time, by which it dates games.
    pub fn set_clock(&mut self, now: Timestamp) {
        self.now = now;
    }

    pub fn now(&self) -> Timestamp {
        self.now
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        &self.board
    }

    /// Whoever is playing. The lessons, puzzles and totals on show are theirs.
    pub fn player(&self) -> PlayerId {
        self.lineup.player
    }

    pub fn names(&self, game: &Game) -> Names {
        self.record.players.names(game.seats)
    }

    /// Until somebody has a name, nothing about players is shown.
    pub fn has_names(&self) -> bool {
        !self.record.players.0.is_empty()
    }

    /// Online it is of the games under one code, so that both friends see the same.
    pub fn score(&self) -> Score {
        let online = self.board.link().and_then(Link::series).map(|series| series.score());
        let scores = self.pairings().into_iter().map(|it| self.record.results.score(it));
        online
            .unwrap_or_else(|| scores.fold(Score::default(), |a, b| a.zip(b, u32::saturating_add)))
    }

    /// The pairings that `score` adds up. Match my level changes the opponent from game to game, so its
    /// score is against all levels together.
    pub(super) fn pairings(&self) -> Vec<Pairing> {
        let (pairing, setup) = (Pairing::of(&self.board), self.board.setup());
        let Some(person) = setup.lone_human().filter(|_| setup.is_matched) else {
            return vec![pairing];
        };
        let against = |level| {
            let mut pairing = pairing;
            pairing.seats[person.other()] = Seat::Computer(level);
            pairing
        };
        Level::ALL.iter().copied().map(against).collect()
    }

    pub fn totals(&self) -> Totals {
        self.record.results.totals(self.player())
    }

    /// The same game against the next level, when the win on the board is the third running or more.
    pub fn next_level(&self) -> Option<Setup> {
        let mut setup = self.board.setup();
        let (mark, level) = setup.person_and_level().filter(|_| !setup.is_matched)?;
        let run = self.record.results.totals(self.board.seats[mark].player()?).run?;
        setup.seats[mark.other()] = SeatKind::Computer(run.earned_level()?);
        (self.board.result() == Some(Outcome::Win(mark)) && run.level == level).then_some(setup)
    }

    /// The recent games to continue, newest first. The one on the board is among them.
    pub fn unfinished(&self) -> impl Iterator<Item = &Game> {
        self.record.games.iter().filter(|game| !game.is_over())
    }

    /// The game that a mode's card offers, whatever its rule or size: the player's latest, if that
    /// is unfinished.
    pub fn unfinished_in(&self, mode: Mode) -> Option<&Game> {
        let latest = self.record.games.iter().find(|game| {
            let is_own = game.has_player(self.player());
            (is_own || self.names(game) == Names::default())
                && game.setup().mode.keyword() == mode.keyword()
                && !game.is_practice()
                && !game.is_online()
        });
        latest.filter(|game| !game.is_over())
    }

    /// The unfinished game that undo would bring back, if pressed now.
    pub fn way_back(&self) -> Option<&Game> {
        let game = self.record.game(self.way_back?).filter(|_| !self.board.is_online())?;
        (self.board.undo_point().is_none() && !game.is_over()).then_some(game)
    }

    pub fn can_undo(&self) -> bool {
        match self.board.is_online() {
            true => self.board.link().is_some_and(|link| link.allows(Action::AskToTakeBack)),
            false => self.board.undo_point().is_some() || self.way_back().is_some(),
        }
    }

    pub fn can_redo(&self) -> bool {
        self.board.redo_point().is_some()
    }

    /// The seed for a search of this position. Undo does not disturb it, so games repeat.
    pub fn seed(&self) -> u64 {
        scramble(self.seed.wrapping_add(self.board.moves().len() as u64))
    }

    /// The level that should be thinking now. Two computers wait while there are moves to redo,
    /// or undo would be overtaken at once.
    pub fn computer_to_move(&self) -> Option<Level> {
        let (game, setup) = (&self.board, self.board.setup());
        let is_paused = !setup.has_human() && self.can_redo();
        match setup.seats[game.position().turn()] {
            SeatKind::Computer(level) if !game.is_over() && !is_paused => Some(level),
            _ => None,
        }
    }

    pub(super) fn reseed(&mut self) {
        self.seed = scramble(!self.seed);
    }

    pub(super) fn change(&mut self, change: Change) {
        self.record.apply(&change);
        self.events.push(SessionEvent::Changed(change));
    }

    /// Gives a game an id, and records it.
    pub(super) fn add(&mut self, game: Game) -> Game {
        let id = GameId(self.fresh_id());
        self.add_as(id, game)
    }

    pub(super) fn add_as(&mut self, id: GameId, mut game: Game) -> Game {
        (game.id, game.revision) = (id, Revision(self.fresh_id()));
        game.details.date = game.is_worth_keeping().then_some(self.now);
        self.change(Change::Game {
            game: game.clone().into(),
            replaces: game.revision,
            is_new: true,
        });
        game
    }

    pub(super) fn update_board(&mut self, game: Game) {
        self.update(&self.board.clone(), game);
    }

    /// Records a changed copy of a game as its next revision.
    pub(super) fn update(&mut self, before: &Game, mut game: Game) -> Game {
        let is_new =
            !before.is_worth_keeping() || !before.all_moves().starts_with(game.all_moves());
        let replaces = std::mem::replace(&mut game.revision, Revision(self.fresh_id()));
        if game.id == self.board.id {
            self.board = game.clone();
        }
        self.change(Change::Game { game: game.clone().into(), replaces, is_new });
        game
    }

    /// Random, and far above the usual guests, so that no other window makes the same id.
    pub(super) fn fresh_player(&mut self) -> PlayerId {
        PlayerId(self.ids.u32(1 << 24..))
    }

    /// Random, so that windows need not agree on a counter.
    fn fresh_id(&mut self) -> i64 {
        self.ids.i64(GameId::FRESH)
    }
}

fn scramble(seed: u64) -> u64 {
    Rng::with_seed(seed).u64(..)
}
