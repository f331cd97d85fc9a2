//! The game as the search holds it: from the mover's side, with its threats kept up to date.

use crate::engine::transposition::scramble;
use crate::rules::{Cell, Choices, Mark, Move, Symmetry, Ultimate};

/// A cell of a small board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub board: Cell,
    pub cell: Cell,
}

impl From<Square> for Move {
    fn from(Square { board, cell }: Square) -> Self {
        Self::in_board(board, cell)
    }
}

/// What one player holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    pub marks: [Choices; 9],
    pub won: Choices,
    /// The open boards that one more mark would win.
    pub threatened: Choices,
}

impl Side {
    /// The boards that would complete a line of boards, whether or not they are open.
    pub fn winning_boards(&self) -> Choices {
        self.won.completing()
    }

    /// The boards in which one more mark would win the whole game.
    pub fn game_threats(&self) -> Choices {
        self.winning_boards().intersection(self.threatened)
    }

    fn turned(&self, symmetry: Symmetry) -> Self {
        let mut marks = self.marks;
        for board in Cell::all() {
            marks[symmetry.cell(board).index()] = turned(self.marks[board.index()], symmetry);
        }
        let (won, threatened) = (turned(self.won, symmetry), turned(self.threatened, symmetry));
        Self { marks, won, threatened }
    }

    fn update_threat(&mut self, board: Cell, free: Choices) {
        let is_threat = self.marks[board.index()].completing().intersects(free);
        let others = self.threatened.without(board);
        self.threatened = if is_threat { others.with(board) } else { others };
    }
}

fn turned(cells: Choices, symmetry: Symmetry) -> Choices {
    cells.iter().map(|cell| symmetry.cell(cell)).collect()
}

/// A position. The opponent is the player who has just moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub mover: Side,
    pub opponent: Side,
    /// The boards that are neither won nor full.
    pub open: Choices,
    /// The boards in which the mover may play.
    pub playable: Choices,
    /// How many marks have been made since this was copied from the rules.
    pub ply: u8,
    /// A hash of those marks.
    hash: u64,
}

impl From<&Ultimate> for Board {
    fn from(game: &Ultimate) -> Self {
        let (open, playable) = (game.closed.complement(), game.playable());
        let side = |mark: Mark| {
            let marks = Cell::EVERY.map(|board| game.board(board)[mark]);
            let mut side = Side { marks, won: game.won[mark], threatened: Choices::NONE };
            open.iter().for_each(|board| side.update_threat(board, game.board(board).free()));
            side
        };
        let (mover, opponent) = (side(game.turn), side(game.turn.other()));
        Self { mover, opponent, open, playable, ply: 0, hash: 0 }
    }
}

impl Board {
    /// The unmarked cells of a small board.
    pub fn free(&self, board: Cell) -> Choices {
        self.mover.marks[board.index()].union(self.opponent.marks[board.index()]).complement()
    }

    /// The legal moves, unless the game is lost.
    pub fn moves(&self) -> impl Iterator<Item = Square> {
        let within = |board| self.free(board).iter().map(move |cell| Square { board, cell });
        self.playable.iter().flat_map(within)
    }

    #[inline(always)]
    pub fn after(&self, Square { board, cell }: Square) -> Self {
        // The sides are swapped first, because copying one that has just been changed is slow.
        let mut next = Self { mover: self.opponent, opponent: self.mover, ..*self };
        let marks = self.mover.marks[board.index()];
        let wins = marks.completing().contains(cell);
        next.opponent.marks[board.index()] = marks.with(cell);
        let free = if wins { Choices::NONE } else { self.free(board).without(cell) };
        if wins {
            next.opponent.won = self.mover.won.with(board);
        }
        if free == Choices::NONE {
            next.open = self.open.without(board);
        }
        next.opponent.update_threat(board, free);
        next.mover.update_threat(board, free);
        next.playable = if next.open.contains(cell) { Choices::NONE.with(cell) } else { next.open };
        next.ply += 1;
        let mark = [board.index() as u8, cell.index() as u8, 1 + self.ply % 2, 0];
        next.hash ^= scramble(u32::from_le_bytes(mark).into());
        next
    }

    /// Whether the last move won the game.
    pub fn is_lost(&self) -> bool {
        self.opponent.won.has_line()
    }

    pub fn can_win_at_once(&self) -> bool {
        self.mover.game_threats().intersects(self.playable)
    }

    /// Whether neither player has a line of boards left to play for.
    pub fn is_dead(&self) -> bool {
        !self.mover.won.union(self.open).has_line()
            && !self.opponent.won.union(self.open).has_line()
    }

    /// The same position, turned or mirrored. It keeps this one's key, so it must not be searched.
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        Self {
            mover: self.mover.turned(symmetry),
            opponent: self.opponent.turned(symmetry),
            open: turned(self.open, symmetry),
            playable: turned(self.playable, symmetry),
            ..*self
        }
    }

    /// Tells apart the positions that follow from one copy of the rules.
    pub fn key(&self) -> u64 {
        self.hash ^ u64::from(self.playable.bits())
    }
}
