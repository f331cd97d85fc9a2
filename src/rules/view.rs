//! What there is to show of a position, so that nothing that draws one asks which mode is on.

use super::{Cell, Choices, Mark, Misere, Move, Outcome, PerMark, Position, Variant};

/// A square of cells: one cell, or one of Ultimate's small boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub corner: Move,
    pub span: u8,
}

impl Area {
    pub fn cell(square: impl Into<Move>) -> Self {
        Self { corner: square.into(), span: 1 }
    }

    pub fn board(board: Cell) -> Self {
        Self { corner: Move::in_board(board, Cell::at(0, 0)), span: 3 }
    }

    pub fn centre(self) -> Move {
        Move::new(self.corner.row() + self.span / 2, self.corner.column() + self.span / 2)
    }

    pub fn cells(self) -> impl Iterator<Item = Move> {
        let (top, left) = (self.corner.row(), self.corner.column());
        Move::all(self.span).map(move |at| Move::new(top + at.row(), left + at.column()))
    }

    pub fn contains(self, square: Move) -> bool {
        let within = |start: u8, at| (start..start + self.span).contains(&at);
        within(self.corner.row(), square.row()) && within(self.corner.column(), square.column())
    }
}

/// A run of cells or small boards, from one end to the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// Whose marks it is made of. In misère that is the loser.
    pub mark: Mark,
    pub areas: Vec<Area>,
}

/// The way that a line runs, as a sentence names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Row,
    Column,
    Diagonal,
}

impl Line {
    pub fn direction(&self) -> Direction {
        let (first, second) = (self.areas[0].corner, self.areas[1].corner);
        if first.row() == second.row() {
            Direction::Row
        } else if first.column() == second.column() {
            Direction::Column
        } else {
            Direction::Diagonal
        }
    }

    pub fn contains(&self, square: Move) -> bool {
        self.areas.iter().any(|area| area.contains(square))
    }
}

/// How one of Ultimate's nine boards stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SmallBoard {
    pub place: Cell,
    pub outcome: Option<Outcome>,
    pub playable: bool,
}

impl Position {
    /// The line that ended the game, from its top or left end. In misère it is the loser's. In
    /// Ultimate it is made of small boards, each given as its centre cell. If the last move
    /// completed several lines, this is one of them.
    ///
    /// ```
    /// # use tictactoe::rules::{Mark, Mode, Move, Position};
    /// let mut position = Position::new(Mode::Classic, Mark::X);
    /// for name in ["3", "4", "2", "5", "1"] {
    ///     assert_eq!(position.winning_line(), None);
    ///     position.play(Mode::Classic.parse_move(name)?)?;
    /// }
    /// let top_row = vec![Move::new(0, 0), Move::new(0, 1), Move::new(0, 2)];
    /// assert_eq!(position.winning_line(), Some(top_row));
    /// # Ok::<(), tictactoe::rules::MoveError>(())
    /// ```
    pub fn winning_line(&self) -> Option<Vec<Move>> {
        Some(self.lines().first()?.areas.iter().map(|area| area.centre()).collect())
    }

    /// Every completed line. One move can complete several.
    pub(crate) fn lines(&self) -> Vec<Line> {
        match self.variant() {
            Variant::Classic(game) | Variant::Misere(Misere(game)) => {
                lines_of(game.chosen, Area::cell)
            }
            Variant::Vanishing(game) => lines_of(game.chosen(), Area::cell),
            Variant::Ultimate(game) => lines_of(game.won, Area::board),
            Variant::Grid(game) => Mark::BOTH
                .into_iter()
                .flat_map(|mark| game.lines(mark).map(move |run| (mark, run)))
                .map(|(mark, run)| Line { mark, areas: run.into_iter().map(Area::cell).collect() })
                .collect(),
        }
    }

    /// The mark that leaves the board with the next move.
    pub(crate) fn fading(&self) -> Option<Move> {
        match self.variant() {
            Variant::Vanishing(game) if game.outcome().is_none() => {
                game.oldest(game.turn).map(Move::from)
            }
            _ => None,
        }
    }

    /// How many more marks may be placed, where the rules set a limit.
    pub(crate) fn marks_left(&self) -> Option<u8> {
        match self.variant() {
            Variant::Vanishing(game) => Some(game.marks_left()),
            _ => None,
        }
    }

    /// The boards within the board, in reading order. Most modes have none.
    pub(crate) fn small_boards(&self) -> Vec<SmallBoard> {
        let Variant::Ultimate(game) = self.variant() else {
            return Vec::new();
        };
        let describe = |place| SmallBoard {
            place,
            outcome: game.board(place).outcome(),
            playable: game.check_board(place).is_ok(),
        };
        Cell::all().map(describe).collect()
    }

    /// How the small board around `square` ended, if there is one and it has.
    pub(crate) fn board_outcome(&self, square: Move) -> Option<Outcome> {
        let Variant::Ultimate(game) = self.variant() else { return None };
        game.board(square.board()).outcome()
    }

    /// Who has won the small board around `square`.
    pub(crate) fn board_owner(&self, square: Move) -> Option<Mark> {
        self.board_outcome(square)?.winner()
    }

    /// The small board in which the next move must be, when there is no choice.
    pub(crate) fn only_board(&self) -> Option<Cell> {
        let Variant::Ultimate(game) = self.variant() else { return None };
        game.playable().iter().next().filter(|_| game.playable().len() == 1)
    }
}

fn lines_of(chosen: PerMark<Choices>, area: impl Fn(Cell) -> Area) -> Vec<Line> {
    Mark::BOTH
        .into_iter()
        .flat_map(|mark| chosen[mark].lines().map(move |line| (mark, line)))
        .map(|(mark, line)| Line { mark, areas: line.iter().map(&area).collect() })
        .collect()
}
