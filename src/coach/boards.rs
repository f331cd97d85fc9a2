//! Ultimate's strategy, read off the board: which small boards matter to whom, which are poison,
//! and which cells are safe.
//!
//! A board *matters* to a player while it lies in a line of boards that they can still complete. It
//! is *poison* if one more mark of theirs wins it, so that sending them there gives it away. A cell
//! is *safe* if it gives the opponent neither a board nor a free choice.

use std::cmp::Reverse;

use strum::IntoStaticStr;

use crate::rules::{Cell, Choices, LINES, Mark, Move, PerMark, Ultimate};

/// What a small board is worth to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum BoardWorth {
    /// It lies in no line of boards that they can still complete.
    Nothing,
    First,
    /// They hold one other board of this line, and the third is open.
    Second(Choices),
    /// They hold both other boards of this line.
    Last(Choices),
}

/// A small board, and what it is worth to the player who stands to win it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stake {
    pub board: Cell,
    pub worth: BoardWorth,
    /// How many of the lines that they can still complete it lies in.
    pub lines: u8,
}

/// A move that would win a small board.
#[derive(Clone, Copy)]
pub struct BoardWin {
    pub mv: Move,
    pub stake: Stake,
}

impl BoardWorth {
    pub fn line(self) -> Option<Choices> {
        match self {
            Self::Nothing | Self::First => None,
            Self::Second(line) | Self::Last(line) => Some(line),
        }
    }

    pub fn rank(self) -> u8 {
        match self {
            Self::Nothing => 0,
            Self::First => 1,
            Self::Second(_) => 2,
            Self::Last(_) => 3,
        }
    }
}

impl Stake {
    /// What a board would be worth to a player who won it.
    pub(crate) fn of(game: &Ultimate, board: Cell, mark: Mark) -> Self {
        let is_open = |line: &Choices| {
            let mut others = line.without(board).iter();
            line.contains(board)
                && others.all(|it| game.won[mark].contains(it) || can_win(game, it, mark))
        };
        let worth = |line: Choices| match line.without(board).intersection(game.won[mark]).len() {
            0 => BoardWorth::First,
            1 => BoardWorth::Second(line),
            _ => BoardWorth::Last(line),
        };
        let lines = || LINES.into_iter().filter(is_open);
        let worth = lines().map(worth).max_by_key(|worth| worth.rank());
        Self { board, worth: worth.unwrap_or(BoardWorth::Nothing), lines: lines().count() as u8 }
    }

    /// For comparing boards: the greater matters more.
    pub fn weight(self) -> (u8, u8) {
        (self.worth.rank(), self.lines)
    }
}

impl BoardWin {
    pub fn wins_game(&self) -> bool {
        matches!(self.stake.worth, BoardWorth::Last(_))
    }
}

/// Whether a board is open, and has room for a line of this player's.
pub fn can_win(game: &Ultimate, board: Cell, mark: Mark) -> bool {
    !game.closed.contains(board) && game.board(board)[mark.other()].complement().has_line()
}

/// The cells on which a player would win a small board, each with the line that it completes.
pub fn wins(small: PerMark<Choices>, mark: Mark) -> impl Iterator<Item = (Cell, Choices)> {
    let free = small.free().iter().filter(move |_| small.outcome().is_none());
    free.flat_map(move |it| small[mark].with(it).lines().map(move |line| (it, line)))
}

/// Whether sending this player to a board would let them win it.
pub fn is_poison(game: &Ultimate, board: Cell, mark: Mark) -> bool {
    wins(game.board(board), mark).next().is_some()
}

/// The moves with which the player to move can win a small board, the most valuable first.
pub fn board_wins(game: &Ultimate) -> Vec<BoardWin> {
    let mut board_wins = Vec::new();
    for board in game.playable().iter() {
        for (cell, _) in wins(game.board(board), game.turn) {
            let stake = Stake::of(game, board, game.turn);
            board_wins.push(BoardWin { mv: Move::in_board(board, cell), stake });
        }
    }
    board_wins.sort_by_key(|win| Reverse(win.stake.weight()));
    board_wins
}

/// The [`board_wins`] that can really be played: those that do not lose the game at once.
pub fn gifts(game: &Ultimate) -> Vec<BoardWin> {
    let loses = |win: &BoardWin| {
        game.after(win.mv).is_some_and(|next| board_wins(&next).iter().any(BoardWin::wins_game))
    };
    board_wins(game).into_iter().filter(|win| !loses(win)).collect()
}

/// Each legal move, and the game after it.
pub fn successors(game: &Ultimate) -> impl Iterator<Item = (Move, Ultimate)> {
    Move::all(9).filter_map(|mv| Some((mv, game.after(mv)?)))
}

/// The moves that leave the opponent neither a board to take nor a free choice.
pub fn safe_cells(game: &Ultimate) -> impl Iterator<Item = Move> {
    let is_safe = |(mv, next): &(Move, Ultimate)| {
        next.outcome().is_some() || (!next.closed.contains(mv.cell()) && gifts(next).is_empty())
    };
    successors(game).filter(is_safe).map(|(mv, _)| mv)
}
