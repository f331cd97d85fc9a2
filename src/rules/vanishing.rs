//! Each player keeps only their three newest marks.

use super::{Cell, Choices, Mark, MoveError, Outcome, PerMark, compare};

/// A game on 3×3 with vanishing marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Vanishing {
    /// Each player's cells, newest first.
    pub recent: PerMark<[Option<Cell>; 3]>,
    pub turn: Mark,
    placed: u8,
}

impl Vanishing {
    /// Play can cycle, so the game is drawn once this many marks have been placed.
    pub const LIMIT: u8 = 60;

    pub fn new(first: Mark) -> Self {
        Self { recent: PerMark::default(), turn: first, placed: 0 }
    }

    pub fn chosen(&self) -> PerMark<Choices> {
        let set = |mark| self.recent[mark].into_iter().flatten().collect();
        PerMark { x: set(Mark::X), o: set(Mark::O) }
    }

    /// The mark that leaves when `mark` next plays.
    pub fn oldest(&self, mark: Mark) -> Option<Cell> {
        self.recent[mark][2]
    }

    pub fn marks_left(&self) -> u8 {
        Self::LIMIT - self.placed
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let chosen = self.chosen();
        Outcome::from_comparison(compare(chosen.x, chosen.o), self.marks_left() == 0)
    }

    pub fn choose(&mut self, cell: Cell) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        // The oldest mark leaves only after the new one lands, so its cell is not on offer.
        if self.chosen().taken().contains(cell) {
            return Err(MoveError::Taken);
        }
        let [newest, middle, _oldest] = self.recent[self.turn];
        self.recent[self.turn] = [Some(cell), newest, middle];
        self.placed += 1;
        self.turn = self.turn.other();
        Ok(())
    }
}
