//! The facts as their definitions have them, found by trying every cell. It shares no code with
//! the coach.

use std::collections::{BTreeMap, BTreeSet};

use crate::rules::tests::renju::Stones;
use crate::rules::{Cell, LINES, Mark, Mode, Move, Outcome, Position};

type Step = (i32, i32);
const STEPS: [Step; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// A square of marks on which a run of some length wins.
#[derive(Clone)]
pub struct Square {
    marks: Vec<Option<Mark>>,
    size: i32,
    line: usize,
    exact: bool,
    black: Option<Mark>,
}

type At = (i32, i32);

pub fn at(mv: Move) -> At {
    (mv.row().into(), mv.column().into())
}

impl Square {
    pub fn of(position: &Position) -> Self {
        let mode = position.mode();
        let line = match mode {
            Mode::Gomoku | Mode::GomokuExact | Mode::Renju => 5,
            Mode::Custom(shape) => shape.line().into(),
            _ => 3,
        };
        let marks = Move::all(mode.size()).map(|mv| position.mark_at(mv)).collect();
        let (exact, black) = (mode == Mode::GomokuExact, position.black());
        Self { marks, size: mode.size().into(), line, exact, black }
    }

    /// The small board of Ultimate's that a cell is in.
    pub fn around(position: &Position, mv: Move) -> Self {
        let (top, left) = (mv.row() / 3 * 3, mv.column() / 3 * 3);
        let mark = |it: Move| position.mark_at(Move::new(top + it.row(), left + it.column()));
        Self {
            marks: Move::all(3).map(mark).collect(),
            size: 3,
            line: 3,
            exact: false,
            black: None,
        }
    }

    fn get(&self, (row, column): At) -> Option<Option<Mark>> {
        let inside = (0..self.size).contains(&row) && (0..self.size).contains(&column);
        inside.then(|| self.marks[(row * self.size + column) as usize])
    }

    fn set(&mut self, (row, column): At, mark: Option<Mark>) {
        self.marks[(row * self.size + column) as usize] = mark;
    }

    pub fn with(&self, cell: At, mark: Mark) -> Self {
        let mut next = self.clone();
        next.set(cell, Some(mark));
        next
    }

    pub fn is_free(&self, cell: At) -> bool {
        self.get(cell) == Some(None)
    }

    fn free(&self) -> impl Iterator<Item = At> {
        let cells = (0..self.size).flat_map(|row| (0..self.size).map(move |column| (row, column)));
        cells.filter(|&cell| self.is_free(cell))
    }

    fn free_along(&self, (row, column): At, (down, right): Step) -> Vec<At> {
        let cells = (-self.size..self.size).map(|far| (row + far * down, column + far * right));
        cells.filter(|&cell| self.is_free(cell)).collect()
    }

    fn wins_along(&self, (row, column): At, mark: Mark, (down, right): Step) -> bool {
        let count = |way: i32| {
            let cells = (1..).map(|far| (row + way * far * down, column + way * far * right));
            cells.take_while(|&cell| self.get(cell) == Some(Some(mark))).count()
        };
        let run = count(1) + 1 + count(-1);
        run == self.line || (run > self.line && !self.exact && self.black != Some(mark))
    }

    pub fn wins_at(&self, cell: At, mark: Mark) -> bool {
        STEPS.into_iter().any(|step| self.wins_along(cell, mark, step))
    }

    pub fn wins(&self, mark: Mark) -> BTreeSet<At> {
        self.free().filter(|&cell| self.wins_at(cell, mark)).collect()
    }

    pub fn is_forbidden(&self, cell: At, mark: Mark) -> bool {
        let of = |mark| Move::all(15).map(at).filter(move |&it| self.get(it) == Some(Some(mark)));
        let stones = || Stones { black: of(mark).collect(), white: of(mark.other()).collect() };
        self.black == Some(mark) && stones().forbidden(cell).is_some()
    }

    fn can_extend(&self, cell: At, mark: Mark) -> bool {
        self.black != Some(mark) || !(self.wins_at(cell, mark) || self.is_forbidden(cell, mark))
    }

    /// Whether a player has a new four, and every cell that completes it is forbidden to the other.
    pub fn traps_beyond(&self, before: &Self, through: At, mark: Mark) -> bool {
        STEPS.into_iter().any(|step| {
            let mut wins = self.free_along(through, step);
            wins.retain(|&it| {
                self.wins_along(it, mark, step) && !before.wins_along(it, mark, step)
            });
            !wins.is_empty() && wins.iter().all(|&it| self.is_forbidden(it, mark.other()))
        })
    }

    fn has_open_three(&self, through: At, mark: Mark, step: Step) -> bool {
        let free = self.free_along(through, step);
        let wins = |square: &Self, but: Option<At>| {
            let cells = free.iter().filter(|&&cell| Some(cell) != but);
            cells.filter(|&&cell| square.wins_along(cell, mark, step)).count()
        };
        let mut trial = self.clone();
        let mut opens = |&cell: &At| {
            trial.set(cell, Some(mark));
            let opens = wins(&trial, Some(cell)) >= 2;
            trial.set(cell, None);
            opens && self.can_extend(cell, mark)
        };
        wins(self, None) == 0 && free.iter().any(&mut opens)
    }

    pub fn has_any_open_three(&self, mark: Mark) -> bool {
        let mut own =
            Move::all(self.size as u8).map(at).filter(|&it| self.get(it) == Some(Some(mark)));
        own.any(|cell| STEPS.into_iter().any(|step| self.has_open_three(cell, mark, step)))
    }

    fn has_open_two(&self, through: At, mark: Mark, step: Step) -> bool {
        let free = self.free_along(through, step);
        let opens = |&cell: &At| {
            self.with(cell, mark).has_open_three(through, mark, step) && self.can_extend(cell, mark)
        };
        !free.iter().any(|&cell| self.wins_along(cell, mark, step))
            && !self.has_open_three(through, mark, step)
            && free.iter().any(opens)
    }

    /// How many lines through a cell hold an open two here, and none in `other`.
    pub fn twos_beyond(&self, other: &Self, through: At, mark: Mark) -> usize {
        let has = |square: &Self, step| square.has_open_two(through, mark, step);
        STEPS.into_iter().filter(|&step| has(self, step) && !has(other, step)).count()
    }

    /// How many lines through a cell hold an open three here, and none in `other`.
    pub fn threes_beyond(&self, other: &Self, through: At, mark: Mark) -> usize {
        let has = |square: &Self, step| square.has_open_three(through, mark, step);
        STEPS.into_iter().filter(|&step| has(self, step) && !has(other, step)).count()
    }
}

pub fn replies(position: &Position) -> impl Iterator<Item = (Move, Position)> {
    position.legal_moves().into_iter().map(|mv| (mv, position.after(mv).unwrap()))
}

pub fn winner(position: &Position) -> Option<Mark> {
    position.outcome().and_then(Outcome::winner)
}

/// The moves with which the player to move wins at once.
pub fn winning_moves(position: &Position) -> Vec<Move> {
    let wins = replies(position).filter(|(_, next)| winner(next) == Some(position.turn()));
    wins.map(|(mv, _)| mv).collect()
}

/// The moves with which the player to move wins a small board.
pub fn board_wins(position: &Position) -> Vec<Move> {
    let wins = replies(position).filter(|(mv, next)| next.board_owner(*mv).is_some());
    wins.map(|(mv, _)| mv).collect()
}

/// Those after which the opponent cannot win the game at once.
pub fn gifts(position: &Position) -> Vec<Move> {
    let stands = |mv: &Move| winning_moves(&position.after(*mv).unwrap()).is_empty();
    board_wins(position).into_iter().filter(stands).collect()
}

/// In Ultimate, the moves that give neither a board nor a free choice.
pub fn safe_moves(position: &Position) -> Vec<Move> {
    let is_safe = |(mv, next): &(Move, Position)| {
        next.outcome().is_some()
            || (!kinds(position, *mv).contains("frees") && gifts(next).is_empty())
    };
    replies(position).filter(is_safe).map(|(mv, _)| mv).collect()
}

/// In how many lines of boards a player could still win the other two.
pub fn open_lines(position: &Position, board: Cell, mark: Mark) -> usize {
    let can_have = |board: Cell| {
        let corner = Move::in_board(board, board);
        let mut small = Square::around(position, corner);
        small.free().collect::<Vec<_>>().into_iter().for_each(|cell| small.set(cell, Some(mark)));
        let is_own = |cell: Cell| small.get(at(cell.into())) == Some(Some(mark));
        position.board_owner(corner) != Some(mark.other())
            && LINES.into_iter().any(|line| line.iter().all(is_own))
    };
    let lines = LINES.into_iter().filter(|line| line.contains(board));
    lines.filter(|line| line.iter().all(|it| it == board || can_have(it))).count()
}

pub fn safe_cells(position: &Position) -> usize {
    replies(position).filter(|(_, next)| winner(next).is_none()).count()
}

/// The keyword of every fact that holds.
pub fn kinds(before: &Position, mv: Move) -> BTreeSet<&'static str> {
    let (after, mover) = (before.after(mv).unwrap(), before.turn());
    let holds = match before.mode() {
        _ if after.outcome().is_some() => [
            ("wins", winner(&after) == Some(mover)),
            ("loses", winner(&after) == Some(mover.other())),
        ]
        .into(),
        Mode::Ultimate => ultimate(before, mv, &after),
        Mode::Misere => [
            ("only_safe_cell", safe_cells(before) == 1),
            ("leaves_no_safe_cell", safe_cells(&after) == 0),
        ]
        .into(),
        Mode::Vanishing => vanishing(before, mv, &after),
        _ => rows(&Square::of(before), at(mv), mover),
    };
    holds.into_iter().filter(|&(_, holds)| holds).map(|(kind, _)| kind).collect()
}

fn rows(before: &Square, cell: At, mover: Mark) -> BTreeMap<&'static str, bool> {
    let after = before.with(cell, mover);
    let threatens = !after.wins(mover).is_subset(&before.wins(mover));
    let threes = after.threes_beyond(before, cell, mover);
    BTreeMap::from([
        ("blocks", before.wins_at(cell, mover.other())),
        ("threatens", threatens),
        ("forks", threatens && after.wins(mover).len() >= 2),
        ("forbidden_block", threatens && after.traps_beyond(before, cell, mover)),
        ("open_three", threes > 0),
        ("blocks_three", before.threes_beyond(&after, cell, mover.other()) > 0),
        ("four_three", threatens && threes > 0),
        ("double_three", threes >= 2),
    ])
}

fn ultimate(before: &Position, mv: Move, after: &Position) -> BTreeMap<&'static str, bool> {
    let (mover, (row, column)) = (before.turn(), at(mv));
    let (small, cell) = (Square::around(before, mv), (row % 3, column % 3));
    let is_new_threat = !small.with(cell, mover).wins(mover).is_subset(&small.wins(mover));
    let target = Move::new(mv.row() % 3 * 3, mv.column() % 3 * 3);
    BTreeMap::from([
        ("takes_board", after.board_owner(mv) == Some(mover)),
        ("saves_board", small.wins_at(cell, mover.other())),
        ("threatens_board", after.board_outcome(mv).is_none() && is_new_threat),
        ("gives_board", !board_wins(after).is_empty()),
        ("gives_game", !winning_moves(after).is_empty()),
        ("frees", after.board_outcome(target).is_some()),
    ])
}

fn vanishing(before: &Position, mv: Move, after: &Position) -> BTreeMap<&'static str, bool> {
    let mover = before.turn();
    let marks = Move::all(3).filter(|&it| before.mark_at(it) == Some(mover)).count();
    let threats = |it: &Position, left| {
        if it.marks_left() >= Some(left) {
            winning_moves(&it.passed().unwrap())
        } else {
            Vec::new()
        }
    };
    // The opponent's oldest mark leaves whatever they play, so any reply shows what it was hiding.
    let is_uncovered = |cell: Move| {
        let mut sequels = replies(after).filter(|(_, next)| next.outcome().is_none());
        sequels.any(|(_, next)| winning_moves(&next).contains(&cell))
    };
    BTreeMap::from([
        ("vanishes", marks == 3),
        ("guards", threats(before, 2).contains(&mv)),
        ("lines_up", !threats(after, 2).is_empty()),
        ("traps", after.fading().is_some_and(is_uncovered)),
    ])
}
