//! Three in a row wins.

use super::{Cell, Choices, Mark, MoveError, Outcome, PerMark};

/// A game on 3×3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Classic {
    pub chosen: PerMark<Choices>,
    pub turn: Mark,
}

impl Classic {
    pub fn new(first: Mark) -> Self {
        Self { chosen: PerMark::default(), turn: first }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.chosen.outcome()
    }

    pub fn choose(&mut self, cell: Cell) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        if self.chosen.taken().contains(cell) {
            return Err(MoveError::Taken);
        }
        self.chosen[self.turn] = self.chosen[self.turn].with(cell);
        self.turn = self.turn.other();
        Ok(())
    }
}
