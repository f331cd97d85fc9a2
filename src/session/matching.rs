//! Match my level: choosing the computer's level, and what leaving a game or getting help does to it.

use super::{Game, RankChange, Rated, Rating, Seat, Session};
use crate::engine::{self, ExpectedResult, Level, Limits};
use crate::rules::Mode;

/// For judging a game that is left. It takes a few milliseconds.
const JUDGING_NODES: u64 = 3_000;

impl Session {
    /// That of whoever is playing, if they have one in this mode.
    pub fn rating(&self, mode: Mode) -> Option<&Rating> {
        self.record.results.rating(self.player(), mode)
    }

    /// The level that gives whoever is playing an even game.
    pub fn level(&self, mode: Mode) -> Level {
        self.record.results.level(self.player(), mode)
    }

    /// What the result on the board has done to its person's rank.
    pub fn rank_change(&self) -> Option<RankChange> {
        let game = Some(&self.board).filter(|it| it.is_over() && it.unrated().is_none())?;
        let player = game.seats[game.setup().lone_human()?].player()?;
        self.record.results.rating(player, game.setup().mode)?.change_by(game.id)
    }

    /// Whether the result on the board has taken its person higher than they have been.
    pub fn is_promotion(&self) -> bool {
        self.rank_change().is_some_and(|it| it.is_new_level || it.is_newly_unbeaten)
    }

    /// Gives a new game its opponent, if that is to match the person. A match keeps the one it has.
    pub(super) fn matched(&mut self, mut game: Game) -> Game {
        let (setup, seats) = (game.setup(), game.seats);
        let Some((mark, player)) =
            setup.lone_human().and_then(|it| Some((it, seats[it].player()?)))
        else {
            return game;
        };
        let is_left =
            |it: &&Game| it.is_at_stake() && it.has_player(player) && it.setup().mode == setup.mode;
        // The earlier ones were judged when they were the latest.
        if let Some(left) = self.record.games.iter().find(is_left).cloned() {
            self.abandon(&left);
        }
        if setup.is_matched && !game.has_stars() {
            game.seats[mark.other()] =
                Seat::Computer(self.record.results.level(player, setup.mode));
        }
        game
    }

    /// Makes a game that its person is leaving count as a loss, if they are losing it.
    pub(super) fn abandon(&mut self, game: &Game) -> Game {
        let mut left = game.clone();
        if game.is_at_stake() && game.details.rated == Rated::ByResult && is_being_lost(game) {
            left.details.rated = Rated::Abandoned;
            return self.update(game, left);
        }
        left
    }

    pub(super) fn help(&mut self, game: &Game) {
        let game = self.record.game(game.id).unwrap_or(game).clone();
        if game.is_at_stake() {
            let mut helped = game.clone();
            helped.mark_helped();
            self.update(&game, helped);
        }
    }
}

/// Going second is a handicap in gomoku, so nothing is lost there in the person's first two moves.
fn is_being_lost(game: &Game) -> bool {
    let (Some(person), position) = (game.setup().lone_human(), game.position()) else {
        return false;
    };
    let value = |it: engine::Analysis| match position.turn() == person {
        true => it.value,
        false => it.value.a_move_earlier(),
    };
    let least_moves = if engine::is_solved(position) { 1 } else { 3 };
    game.moves_by(person) >= least_moves
        && engine::analyze(position, &Limits::nodes(JUDGING_NODES), 0)
            .is_some_and(|it| value(it).expected_result() == ExpectedResult::Loss)
}
