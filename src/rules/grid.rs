//! Games on boards larger than 3×3: gomoku, renju and custom games.

use super::choices::compare_over;
use super::{Board, Mark, Move, MoveError, Outcome, Rule, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    pub board: Board,
    pub turn: Mark,
    /// Judged at each move, by the lines through it.
    outcome: Option<Outcome>,
}

impl Grid {
    pub fn new(shape: Shape, rule: Rule, first: Mark) -> Self {
        let board = Board::new(shape.size(), rule.goals(shape.line(), first));
        Self { board, turn: first, outcome: None }
    }

    /// With marks that were laid out, in no order of play.
    pub fn set_up(board: Board, turn: Mark) -> Self {
        let mut grid = Self { board, turn, outcome: None };
        grid.outcome = grid.judge(compare_over(Mark::X, Mark::O, |mark| grid.lines(mark)));
        grid
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn mark_at(&self, square: Move) -> Option<Mark> {
        self.board.mark_at(square)
    }

    /// Every winning run of a player's, in the reading order of their first cells.
    pub fn lines(&self, mark: Mark) -> impl Iterator<Item = Vec<Move>> {
        Move::all(self.board.size)
            .flat_map(move |mv| self.board.lines_through(mark, mv).filter(move |run| run[0] == mv))
    }

    /// Whether the player to move may take this cell.
    pub fn check(&self, mv: Move) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            return Err(MoveError::GameOver);
        }
        if !self.board.is_free(mv) {
            return Err(MoveError::Taken);
        }
        self.board.forbidden(self.turn, mv).map_or(Ok(()), |why| Err(MoveError::Forbidden(why)))
    }

    pub fn choose(&mut self, mv: Move) -> Result<(), MoveError> {
        self.check(mv)?;
        self.board = self.board.with(self.turn, mv);
        self.turn = self.turn.other();

        // There was no line before, so any that there is now runs through the new mark.
        let lines = |mark| self.board.lines_through(mark, mv);
        self.outcome = self.judge(compare_over(Mark::X, Mark::O, lines));
        Ok(())
    }

    /// With no line, the game is drawn once the player to move has no move.
    fn judge(&self, comparison: u8) -> Option<Outcome> {
        let is_stuck = Move::all(self.board.size).all(|mv| self.check(mv).is_err());
        Outcome::from_comparison(comparison, is_stuck)
    }
}
