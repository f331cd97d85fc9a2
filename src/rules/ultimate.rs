//! Nine small boards, and a big one made of their winners.

use super::{Cell, Choices, Mark, Move, MoveError, Outcome, PerMark, compare};

/// A game of Ultimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ultimate {
    boards: [PerMark<Choices>; 9],
    /// The small boards that each player has won.
    pub won: PerMark<Choices>,
    /// The small boards that are won or full.
    pub closed: Choices,
    /// The board in which the next move must be, or `None` for a free choice.
    sent_to: Option<Cell>,
    pub turn: Mark,
}

impl Ultimate {
    pub fn new(first: Mark) -> Self {
        Self {
            boards: Default::default(),
            won: PerMark::default(),
            closed: Choices::default(),
            sent_to: None,
            turn: first,
        }
    }

    pub fn board(&self, board: Cell) -> PerMark<Choices> {
        self.boards[board.index()]
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::from_comparison(compare(self.won.x, self.won.o), self.closed == Choices::ALL)
    }

    /// Why no mark can go anywhere in `board` now, if so.
    pub fn check_board(&self, board: Cell) -> Result<(), MoveError> {
        match self.sent_to {
            _ if self.outcome().is_some() => Err(MoveError::GameOver),
            Some(sent_to) if sent_to != board => Err(MoveError::WrongBoard(sent_to)),
            _ if self.closed.contains(board) => Err(MoveError::ClosedBoard(board)),
            _ => Ok(()),
        }
    }

    /// The small boards in which the next move may be.
    pub fn playable(&self) -> Choices {
        Cell::all().filter(|&board| self.check_board(board).is_ok()).collect()
    }

    /// The game after a move, if it is legal.
    pub fn after(mut self, mv: Move) -> Option<Self> {
        self.choose(mv.board(), mv.cell()).ok().map(|()| self)
    }

    pub fn choose(&mut self, board: Cell, cell: Cell) -> Result<(), MoveError> {
        self.check_board(board)?;
        let small = &mut self.boards[board.index()];
        if small.taken().contains(cell) {
            return Err(MoveError::Taken);
        }
        small[self.turn] = small[self.turn].with(cell);
        if let Some(outcome) = small.outcome() {
            self.closed = self.closed.with(board);
            if let Some(winner) = outcome.winner() {
                self.won[winner] = self.won[winner].with(board);
            }
        }
        self.sent_to = (!self.closed.contains(cell)).then_some(cell);
        self.turn = self.turn.other();
        Ok(())
    }
}
