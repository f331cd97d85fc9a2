//! A solver that shares nothing with the engine or with `learn::solver`, and takes no short cuts
//! but one: on a large grid, it forgets the lines that nobody has time to finish.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::*;
use crate::rules::{PerMark, Variant};

/// No forced win on 3×3 takes more moves than this.
const FOR_EVER: u8 = 9;

/// Every first move that meets the goal, if the task has one.
pub fn answers(exercise: &Exercise) -> Option<Vec<Move>> {
    let (position, learner) = (exercise.position(), exercise.learner());
    let (winner, turns) = match exercise.task() {
        Task::Win(turns) => (learner, turns - 1),
        Task::Save(_) | Task::Hold if position.mode().size() == 3 => (learner.other(), FOR_EVER),
        Task::Save(turns) => (learner.other(), turns),
        _ => return None,
    };
    let mut moves = position.legal_moves();
    if let Variant::Grid(game) = position.variant() {
        let attacks = winner == learner;
        let race = Race {
            referee: position.black().map(|_| position.clone()),
            own: lines(position, game.board.goals.x.length, learner),
            theirs: lines(position, game.board.goals.x.length, learner.other()),
            turns: usize::from(turns) + usize::from(attacks),
            their_turns: turns.into(),
            attacks,
        };
        moves.retain(|&mv| race.is_won_by(index(mv)));
    } else if position.mode() == Mode::Ultimate {
        let is_won = |mv| Boards::of(&position.after(mv).unwrap()).is_won(winner, turns);
        moves.retain(|&mv| is_won(mv) == (winner == learner));
    } else {
        let mut known = HashMap::new();
        let mut is_won = |mv| is_won(&position.after(mv).unwrap(), winner, turns, &mut known);
        moves.retain(|&mv| is_won(mv) == (winner == learner));
    }
    Some(moves)
}

/// Whether `winner` wins, with at most this many more moves of their own, by the rules alone.
pub fn is_won(
    position: &Position,
    winner: Mark,
    turns: u8,
    known: &mut HashMap<(Position, u8), bool>,
) -> bool {
    let is_to_move = position.turn() == winner;
    if let Some(outcome) = position.outcome() {
        return outcome == Outcome::Win(winner);
    }
    // Only in misère can the opponent's own move lose.
    if turns == 0 && (is_to_move || position.mode() != Mode::Misere) {
        return false;
    }
    if let Some(&answer) = known.get(&(position.clone(), turns)) {
        return answer;
    }
    let mut sequels = position.legal_moves().into_iter().map(|mv| position.after(mv).unwrap());
    let answer = match is_to_move {
        true => sequels.any(|next| is_won(&next, winner, turns - 1, known)),
        false => sequels.all(|next| is_won(&next, winner, turns, known)),
    };
    known.insert((position.clone(), turns), answer);
    answer
}

/// Ultimate's rules again, on bits, since `Position` is too slow for a search with no short cuts.
#[derive(Clone, Copy)]
struct Boards {
    cells: PerMark<[u16; 9]>,
    won: PerMark<u16>,
    closed: u16,
    /// The boards that the next move may be in.
    open: u16,
    turn: Mark,
}

fn has_line(bits: u16) -> bool {
    let rows = bits & bits >> 1 & bits >> 2 & 0o111;
    let columns = bits & bits >> 3 & bits >> 6;
    rows | columns != 0 || bits & 0o421 == 0o421 || bits & 0o124 == 0o124
}

impl Boards {
    fn of(position: &Position) -> Self {
        let (cells, won) = Default::default();
        let mut boards = Self { cells, won, closed: 0, open: 0, turn: position.turn() };
        for mv in Move::all(9) {
            let (board, cell) = (mv.board().index(), mv.cell().index());
            position.mark_at(mv).into_iter().for_each(|mark| boards.place(board, cell, mark));
            boards.open |= u16::from(position.allows(mv)) << board;
        }
        boards
    }

    fn place(&mut self, board: usize, cell: usize, mark: Mark) {
        self.cells[mark][board] |= 1 << cell;
        let is_won = has_line(self.cells[mark][board]);
        self.won[mark] |= u16::from(is_won) << board;
        self.closed |= u16::from(is_won || self.taken(board) == 0o777) << board;
    }

    fn taken(&self, board: usize) -> u16 {
        self.cells.x[board] | self.cells.o[board]
    }

    fn is_won(&self, winner: Mark, turns: u8) -> bool {
        if has_line(self.won[self.turn.other()]) {
            return self.turn != winner;
        }
        if turns == 0 || self.open == 0 {
            return false;
        }
        let is_to_move = self.turn == winner;
        for board in (0..9).filter(|board| self.open >> board & 1 == 1) {
            for cell in (0..9).filter(|cell| self.taken(board) >> cell & 1 == 0) {
                let mut next = Self { turn: self.turn.other(), ..*self };
                next.place(board, cell, self.turn);
                next.open =
                    if next.closed >> cell & 1 == 1 { 0o777 ^ next.closed } else { 1 << cell };
                if next.is_won(winner, turns - u8::from(is_to_move)) == is_to_move {
                    return is_to_move;
                }
            }
        }
        !is_to_move
    }
}

/// The cells that a player lacks in a line, which are the first `len`.
#[derive(Clone, Copy)]
struct Line {
    cells: [u8; 6],
    len: usize,
}

/// A grid as the lines that are open to each side, seen by the one to move. An attacker wins by
/// finishing a line in the moves that are left, and a defender by anything else.
struct Race {
    /// In renju, the rules say which moves are allowed.
    referee: Option<Position>,
    own: Vec<Line>,
    theirs: Vec<Line>,
    turns: usize,
    their_turns: usize,
    attacks: bool,
}

impl Line {
    fn cells(&self) -> &[u8] {
        &self.cells[..self.len]
    }

    fn without(mut self, cell: u8) -> Self {
        if let Some(place) = self.cells().iter().position(|&it| it == cell) {
            self.len -= 1;
            self.cells.swap(place, self.len);
        }
        self
    }
}

impl Race {
    fn is_won(&self) -> bool {
        if (if self.attacks { &self.own } else { &self.theirs }).is_empty() {
            return !self.attacks;
        }
        let mut urgency = [0_u32; 256];
        for line in self.own.iter().chain(&self.theirs) {
            line.cells()
                .iter()
                .for_each(|&it| urgency[usize::from(it)] += 1 << (24 - 4 * line.len));
        }
        let mut cells: Vec<_> = (0..u8::MAX).filter(|&it| urgency[usize::from(it)] > 0).collect();
        cells.sort_by_key(|&it| Reverse(urgency[usize::from(it)]));
        cells.into_iter().any(|cell| self.is_won_by(cell))
    }

    fn is_won_by(&self, cell: u8) -> bool {
        let referee = match self.referee.as_ref().map(|it| it.after(square(cell))) {
            Some(None) => return false,
            next => next.flatten(),
        };
        let is_allowed = |cell| referee.as_ref().is_none_or(|it| it.allows(square(cell)));
        let own = self.own.iter().map(|line| line.without(cell));
        let own: Vec<_> = own.filter(|line| line.len < self.turns).collect();
        let is_open = |line: &&Line| line.len <= self.their_turns && !line.cells().contains(&cell);
        let theirs: Vec<_> = self.theirs.iter().filter(is_open).copied().collect();
        if own.iter().any(|line| line.len == 0) {
            return true;
        }
        let (turns, their_turns) = (self.their_turns, self.turns - 1);
        theirs.iter().all(|line| line.len > 1 || !is_allowed(line.cells[0]))
            && !Self {
                referee,
                own: theirs,
                theirs: own,
                turns,
                their_turns,
                attacks: !self.attacks,
            }
            .is_won()
    }
}

fn index(mv: Move) -> u8 {
    mv.row() * 16 + mv.column()
}

fn square(index: u8) -> Move {
    Move::new(index / 16, index % 16)
}

fn lines(position: &Position, length: u8, mark: Mark) -> Vec<Line> {
    let size = position.mode().size();
    let steps = |start| [(0, 1), (1, 0), (1, 1), (-1, 1)].map(|step| (start, step));
    let line = |(start, (down, right)): (Move, (i8, i8))| {
        let mut line = Line { cells: [0; 6], len: 0 };
        for step in 0..length as i8 {
            let mv = start.shifted(down * step, right * step, size)?;
            match position.mark_at(mv) {
                None => (line.cells[line.len], line.len) = (index(mv), line.len + 1),
                Some(owner) if owner == mark => {}
                Some(_) => return None,
            }
        }
        Some(line)
    };
    Move::all(size).flat_map(steps).filter_map(line).collect()
}
