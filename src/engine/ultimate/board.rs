//! The game as the search holds it: from the mover's side, with its threats kept up to date.

use super::bitboard::Bitboard;
use crate::engine::hash::scramble;
use crate::rules::{Cell, Choices, Mark, Move, Symmetry, Ultimate};

/// A cell of a small board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square {
    pub board: u8,
    pub cell: u8,
}

impl From<Square> for Move {
    fn from(Square { board, cell }: Square) -> Self {
        Self::in_board(Cell::at(board / 3, board), Cell::at(cell / 3, cell))
    }
}

/// What one player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Side {
    pub marks: [Bitboard; 9],
    pub won: Bitboard,
    /// The open boards that one more mark would win.
    pub threatened: Bitboard,
}

impl Side {
    /// The boards that would complete a line of boards, whether or not they are open.
    pub fn winning_boards(&self) -> Bitboard {
        self.won.completing()
    }

    /// The boards in which one more mark would win the whole game.
    pub fn game_threats(&self) -> Bitboard {
        self.winning_boards() & self.threatened
    }

    fn turned(&self, symmetry: Symmetry) -> Self {
        let mut marks = self.marks;
        for board in Cell::all() {
            let image = symmetry.image(board.into(), 3).cell();
            marks[image.index()] = self.marks[board.index()].turned(symmetry);
        }
        Self { marks, won: self.won.turned(symmetry), threatened: self.threatened.turned(symmetry) }
    }

    fn note_threat(&mut self, board: u8, free: Bitboard) {
        let threat = self.marks[usize::from(board)].completing().meets(free);
        let here = Bitboard::only(board);
        self.threatened = if threat { self.threatened | here } else { self.threatened & !here };
    }
}

/// A position. The waiter is the player who has just moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub mover: Side,
    pub opponent: Side,
    /// The boards that are neither won nor full.
    pub open: Bitboard,
    /// The boards in which the mover may play.
    pub playable: Bitboard,
    /// How many marks have been made since this was copied from the rules.
    pub ply: u8,
    /// A hash of those marks.
    hash: u64,
}

impl From<&Ultimate> for Board {
    fn from(game: &Ultimate) -> Self {
        let open = Cell::all().filter(|&board| game.board(board).outcome().is_none());
        let open: Choices = open.collect();
        let playable = Cell::all().filter(|&board| game.check_board(board).is_ok());
        let side = |mark: Mark| {
            let mut side = Side { won: game.won[mark].into(), ..Side::default() };
            for board in Cell::all() {
                side.marks[board.index()] = game.board(board)[mark].into();
            }
            for board in open.iter() {
                side.note_threat(board.index() as u8, !Bitboard::from(game.board(board).taken()));
            }
            side
        };
        Self {
            mover: side(game.turn),
            opponent: side(game.turn.other()),
            open: open.into(),
            playable: playable.collect::<Choices>().into(),
            ply: 0,
            hash: 0,
        }
    }
}

impl Board {
    /// The unmarked cells of a small board.
    pub fn free(&self, board: u8) -> Bitboard {
        !(self.mover.marks[usize::from(board)] | self.opponent.marks[usize::from(board)])
    }

    /// The legal moves, unless the game is lost.
    pub fn moves(&self) -> impl Iterator<Item = Square> {
        let within = |board| self.free(board).iter().map(move |cell| Square { board, cell });
        self.playable.iter().flat_map(within)
    }

    #[inline]
    pub fn after(&self, Square { board, cell }: Square) -> Self {
        let Self { mut mover, mut opponent, mut open, .. } = *self;
        let marks = &mut mover.marks[usize::from(board)];
        let wins = marks.completing().contains(cell);
        *marks = *marks | Bitboard::only(cell);
        let free = if wins { Bitboard::NONE } else { self.free(board) & !Bitboard::only(cell) };
        if wins {
            mover.won = mover.won | Bitboard::only(board);
        }
        if free == Bitboard::NONE {
            open = open & !Bitboard::only(board);
        }
        mover.note_threat(board, free);
        opponent.note_threat(board, free);
        Self {
            mover: opponent,
            opponent: mover,
            open,
            playable: if open.contains(cell) { Bitboard::only(cell) } else { open },
            ply: self.ply + 1,
            hash: self.hash
                ^ scramble(u32::from_le_bytes([board, cell, 1 + self.ply % 2, 0]).into()),
        }
    }

    /// Whether the last move won the game.
    pub fn is_lost(&self) -> bool {
        self.opponent.won.has_line()
    }

    pub fn can_win_at_once(&self) -> bool {
        self.mover.game_threats().meets(self.playable)
    }

    /// Whether neither player has a line of boards left to play for.
    pub fn is_dead(&self) -> bool {
        !(self.mover.won | self.open).has_line() && !(self.opponent.won | self.open).has_line()
    }

    /// The same position, turned or mirrored. It keeps this one's key, so it must not be searched.
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        Self {
            mover: self.mover.turned(symmetry),
            opponent: self.opponent.turned(symmetry),
            open: self.open.turned(symmetry),
            playable: self.playable.turned(symmetry),
            ..*self
        }
    }

    /// Tells apart the positions that follow from one copy of the rules.
    pub fn key(&self) -> u64 {
        self.hash ^ u64::from(self.playable.bits())
    }
}
