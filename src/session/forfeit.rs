//! The endings that are not on the board: running out of time, and resigning.

use std::time::Duration;

use super::{Change, Ending, Refusal, Session, SessionEvent, shown_seconds};
use crate::rules::Mark;

impl Session {
    /// The time that the side to move has left, if their clock runs. It starts with the first move.
    pub fn running_clock(&self) -> Option<Duration> {
        let game = &self.board;
        let has_begun = game.moves().len() > game.details.given && !game.is_over();
        Some(game.details.time_left.filter(|_| has_begun)?[game.position().turn()])
    }

    /// Who would resign a game that is not online: the person, or of two the one to move.
    pub fn resigner(&self) -> Option<Mark> {
        let (game, setup) = (&self.board, self.board.setup());
        let may_resign = game.is_under_way() && setup.has_human() && !game.is_online();
        may_resign.then(|| setup.lone_human().unwrap_or(game.position().turn()))
    }

    pub(super) fn resign(&mut self) -> Result<(), Refusal> {
        self.forfeit(Ending::Resigned, self.resigner().ok_or(Refusal::NotNow)?);
        Ok(())
    }

    /// The game keeps its revision, so a search goes on. It is saved whenever the clock's face changes.
    pub(super) fn elapse(&mut self, time: Duration) {
        let (Some(before), mark) = (self.running_clock(), self.board.position().turn()) else {
            return;
        };
        let after = before.saturating_sub(time);
        self.board.details.time_left.iter_mut().for_each(|left| left[mark] = after);
        if after.is_zero() {
            self.forfeit(Ending::Time, mark);
        } else if shown_seconds(after) != shown_seconds(before) {
            self.change(Change::Clock(self.board.revision, self.board.details.time_left));
        }
    }

    fn forfeit(&mut self, ending: Ending, loser: Mark) {
        let mut game = self.board.clone();
        game.forfeit(ending, loser);
        game.details.date = Some(self.now());
        self.update_board(game);
        self.events.extend(self.board.outcome().map(SessionEvent::Ended));
    }
}
