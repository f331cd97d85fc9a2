//! Moves, undo and redo, and putting another game on the board.

use super::{
    BestOf, Change, Game, PlayerId, Refusal, Revision, Seat, Session, SessionEvent, Setup,
};
use crate::rules::Move;

impl Session {
    pub(super) fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        if !self.board.is_over() && !self.board.awaits_human() {
            return Err(Refusal::ComputersTurn);
        }
        self.make_move(mv)?;
        self.way_back = None;
        Ok(())
    }

    pub(super) fn reply(&mut self, revision: Revision, mv: Move) -> Result<(), Refusal> {
        let is_wanted = revision == self.board.revision && self.computer_to_move().is_some();
        if is_wanted { self.make_move(mv) } else { Ok(()) }
    }

    /// A result is taken back with its move, so a game that is finished twice is counted once.
    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        if let Some(played) = self.board.undo_point() {
            self.go_to(played, "undo");
        } else {
            self.switch_back_to(self.way_back().ok_or(Refusal::NothingToUndo)?.clone(), "undo");
            self.way_back = None;
        }
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), Refusal> {
        let before = self.board.moves().len();
        self.go_to(self.board.redo_point().ok_or(Refusal::NothingToRedo)?, "redo");
        self.announce_moves(before, None);
        Ok(())
    }

    /// The starter alternates if the setup says so and is as before.
    pub(super) fn start(&mut self, setup: Setup, best_of: Option<BestOf>) {
        let last = &self.board;
        let starter =
            if setup.is_like(last.setup()) { last.next_starter() } else { setup.first_starter() };
        let mut game = Game::new(setup, starter).best_of(best_of);
        game.seats = self.lineup.seats(setup.seats);
        self.reseed();
        let game = self.matched(game);
        self.switch_to_new(game, "new game");
    }

    pub(super) fn play_again(&mut self) {
        self.reseed();
        let game = self.matched(self.next_game());
        self.switch_to_new(game, "new game");
    }

    pub(super) fn resume(&mut self, game: Game) {
        // A list on the screen may hold an older revision.
        let game = self.record.game(game.id).cloned().unwrap_or(game);
        // A finished online game may have a rematch on offer.
        if game.id != self.board.id && (!game.is_over() || game.link().is_some()) {
            self.switch_back_to(game, "continue");
        }
    }

    pub(super) fn practise(&mut self, game: &Game, played: usize) {
        let mut copy = game.for_practice(played);
        if let Some(friend) = game.details.remote {
            // The friend is not here to practise.
            copy.seats[friend] = Seat::Player(self.lineup.friend);
            copy.seats[friend.other()] = Seat::Player(self.player());
        } else if game.id == self.board.id {
            copy.details.match_before = game.standing();
        }
        self.switch_to_new(copy, "practice");
    }

    pub(super) fn delete(&mut self, game: Box<Game>) {
        let game = self.abandon(&self.record.game(game.id).unwrap_or(&game).clone());
        self.change(Change::DeleteGame(game.clone().into()));
        if game.id == self.board.id {
            self.clear_board();
        }
        // The names in a pasted game go with it.
        game.players().for_each(|player| self.forget_if_unused(player));
    }

    pub(super) fn forget_if_unused(&mut self, player: PlayerId) {
        if self.record.players.name(player).is_some()
            && !self.lineup.has(player)
            && self.record.results.totals(player).games == 0
            && !self.board.has_player(player)
        {
            self.change(Change::DeleteIfUnused(player));
        }
    }

    /// The game that follows the one on the board. A friend online is not here to play it.
    pub(super) fn next_game(&self) -> Game {
        let mut next = self.board.next();
        if self.board.is_online() {
            next = next.best_of(None);
            next.seats = self.lineup.seats(next.setup().seats);
        }
        next
    }

    /// Replaces a deleted game with the next one between the people who are playing here.
    pub(super) fn clear_board(&mut self) {
        let mut next = self.next_game();
        // Or an empty board that holds a match could never be deleted.
        next.details.match_before.take_if(|_| self.board.moves().is_empty());
        if !next.players().all(|player| self.lineup.has(player)) {
            next = next.best_of(None);
            next.seats = self.lineup.seats(next.setup().seats);
        }
        let next = self.matched(next);
        self.board = self.find_or_add(next);
    }

    pub(super) fn switch_to_new(&mut self, game: Game, how: &'static str) {
        let game = self.find_or_add(game);
        self.switch_to(game, how);
    }

    /// Whoever continues a game of their own is playing from then on.
    pub(super) fn switch_back_to(&mut self, game: Game, how: &'static str) {
        if game.players().all(|player| player != self.lineup.player) {
            self.lineup.adopt(game.local_seats());
        }
        self.switch_to(game, how);
    }

    pub(super) fn switch_to(&mut self, game: Game, how: &'static str) {
        self.put_on_board(game);
        self.events.push(SessionEvent::Jumped(how));
    }

    /// The game that leaves the board is the way back, if it can be continued.
    pub(super) fn put_on_board(&mut self, game: Game) {
        self.unseen_endings.retain(|&id| id != game.id);
        let last = std::mem::replace(&mut self.board, game);
        if last.is_over() && last.is_online() {
            self.way_back = None;
        } else if last.is_over() {
            // A match that is left between two games waits as its next one.
            let next = Some(last.next()).filter(|it| it.is_worth_keeping() && !last.is_practice());
            self.way_back = next.map(|next| self.find_or_add(next).id);
        } else if last.is_worth_keeping() {
            self.way_back = Some(last.id);
        }
        self.way_back.take_if(|&mut id| id == self.board.id);
    }

    /// A game that is pasted or set up twice is kept once.
    pub(super) fn find_or_add(&mut self, game: Game) -> Game {
        let kept = self.record.games.iter().find(|kept| kept.is_like(&game)).cloned();
        kept.unwrap_or_else(|| self.add(game))
    }

    fn make_move(&mut self, mv: Move) -> Result<(), Refusal> {
        let mut game = self.board.clone();
        let (before, vanished) = (game.moves().len(), game.position().fading());
        // An ending that was undone is still kept, though it no longer counts.
        let abandoned = game.ending_lost_to(mv).filter(Game::is_worth_keeping);
        game.play(mv).map_err(|error| Refusal::Illegal(mv, error))?;
        game.details.date = Some(self.now());
        if let Some(abandoned) = abandoned {
            self.add(abandoned);
        }
        self.update_board(game);
        self.announce_moves(before, vanished);
        Ok(())
    }

    fn go_to(&mut self, played: usize, how: &'static str) {
        let mut game = self.board.clone();
        game.mark_helped();
        game.go_to(played);
        self.update_board(game);
        self.events.push(SessionEvent::Jumped(how));
    }

    /// Reports the moves made since there were `before` of them, and any result.
    pub(super) fn announce_moves(&mut self, before: usize, vanished: Option<Move>) {
        for (played, &mv) in self.board.moves().iter().enumerate().skip(before) {
            self.events.push(SessionEvent::Moved { mark: self.board.mover(played), mv, vanished });
        }
        self.events.extend(self.board.outcome().map(SessionEvent::Ended));
    }
}
