//! What one move does to Ultimate's boards, now and in the play expected, and how that is drawn.

use crate::coach::boards::{self, BoardWin, Stake, gifts, safe_cells, wins};
use crate::coach::picture::Illustrated;
use crate::coach::tactics::interface::BestPlay;
use crate::rules::{Area, Cell, Choices, Mark, Move, Ultimate};

/// How many marks of the expected play a reader can be asked to follow.
const SOON: usize = 6;

/// A move, and the game on either side of it.
#[derive(Clone, Copy)]
pub struct Effects {
    pub before: Ultimate,
    pub mv: Move,
    pub after: Ultimate,
}

impl Effects {
    pub fn new(before: Ultimate, mv: Move) -> Option<Self> {
        Some(Self { before, mv, after: before.after(mv)? })
    }

    pub fn mover(&self) -> Mark {
        self.before.turn
    }

    /// What the board that it is played in is worth to a player.
    pub fn stake(&self, mark: Mark) -> Stake {
        Stake::of(&self.before, self.mv.board(), mark)
    }

    /// The board that the opponent is sent to, unless it is closed.
    pub fn target(&self) -> Option<Cell> {
        Some(self.mv.cell()).filter(|&board| !self.after.closed.contains(board))
    }

    /// What that board is worth to them.
    pub fn target_stake(&self) -> Option<Stake> {
        Some(Stake::of(&self.after, self.target()?, self.after.turn))
    }

    /// The line in its small board that the move completes for the mover, or denies the opponent.
    pub fn line_here(&self, mark: Mark) -> Option<Choices> {
        let mut wins = wins(self.before.board(self.mv.board()), mark);
        wins.find(|&(cell, _)| cell == self.mv.cell()).map(|(_, line)| line)
    }

    /// The mover's new two in a row, and the cell that would complete it.
    pub fn threat(&self) -> Option<(Cell, Choices)> {
        let wins = |game: &Ultimate| wins(game.board(self.mv.board()), self.mover());
        wins(&self.after).find(|&(new, _)| wins(&self.before).all(|(old, _)| old != new))
    }

    pub fn takes(&self) -> Option<Stake> {
        self.line_here(self.mover()).map(|_| self.stake(self.mover()))
    }

    /// The board, if the move makes it poison and it matters.
    pub fn poisons(&self) -> Option<Stake> {
        let is_poison = |game| boards::is_poison(game, self.mv.board(), self.mover());
        let stake = self.stake(self.mover());
        (!is_poison(&self.before) && is_poison(&self.after) && stake.lines > 0).then_some(stake)
    }

    /// The board, if the opponent had a mark that would win it and now has none.
    pub fn saves(&self) -> Option<Stake> {
        let is_poison = |game| boards::is_poison(game, self.mv.board(), self.after.turn);
        (is_poison(&self.before) && !is_poison(&self.after)).then(|| self.stake(self.after.turn))
    }

    /// The board that the opponent is sent to, if no cell of it is safe.
    pub fn cramps(&self) -> Option<Cell> {
        let is_cramped = self.after.outcome().is_none() && safe_cells(&self.after).next().is_none();
        self.target().filter(|_| is_cramped)
    }

    /// The board that the move gives away. One that the best reply does not take is no gift.
    pub fn gift(&self, expected: BestPlay) -> Option<BoardWin> {
        let is_taken = |win: &BoardWin| expected.reply().is_none_or(|reply| reply == win.mv);
        let gifts = gifts(&self.after);
        let wins_game = gifts.iter().filter(|win| win.wins_game());
        // Of several ways to win, it must name the one that is shown.
        let win = wins_game.min_by_key(|win| !is_taken(win));
        win.or(gifts.iter().find(|win| is_taken(win))).copied()
    }

    /// This move, and the next few that are expected.
    pub fn and_soon(self, expected: BestPlay) -> Vec<Self> {
        let mut line = expected.line.iter().take(SOON);
        std::iter::successors(Some(self), |last| Self::new(last.after, *line.next()?)).collect()
    }

    /// A reason, with an arrow to where the move sends the opponent.
    pub fn sending<Reason>(&self, reason: Reason) -> Illustrated<Reason> {
        Illustrated::from(reason).arrow(self.mv, self.target())
    }
}

impl<Reason> Illustrated<Reason> {
    pub(super) fn board(self, mark: Mark, board: Cell) -> Self {
        self.highlight(mark, [Area::board(board)])
    }

    /// The line of boards that makes a board matter, or else the board.
    pub(super) fn stake(self, mark: Mark, Stake { board, worth, .. }: Stake) -> Self {
        let boards = worth.line().unwrap_or(Choices::NONE.with(board));
        self.highlight(mark, boards.iter().map(Area::board))
    }

    pub(super) fn win(self, mark: Mark, win: BoardWin) -> Self {
        self.stake(mark, win.stake).dots(mark, [win.mv])
    }

    pub(super) fn within(self, mark: Mark, board: Cell, line: Choices) -> Self {
        self.highlight(mark, line.iter().map(|cell| Area::cell(Move::in_board(board, cell))))
    }
}
