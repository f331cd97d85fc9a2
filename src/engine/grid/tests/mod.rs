use std::collections::HashMap;

use fastrand::Rng;

use super::bitboard::{Bitboard, Square};
use super::board::Board;
use crate::engine::{ExpectedResult, Ladder, Level, Limits, RatedMove, Search, Skill, Value};
use crate::rules::{Grid, Mark, Mode, Move, Outcome, Position, Rule, Shape, Variant};

mod board;
mod play;
mod proofs;
mod renju;

fn position(mode: Mode, moves: &str) -> Grid {
    let mut position = Position::new(mode, Mark::X);
    position.play_list(moves).unwrap();
    let Variant::Grid(grid) = position.variant() else { panic!("too small for a grid") };
    *grid
}

fn grid(size: u8, line: u8, moves: &str) -> Grid {
    position(Mode::Custom(Shape::new(size, line).unwrap()), moves)
}

/// A level's skill in gomoku.
fn skill(level: Level) -> Skill {
    Ladder::of(Mode::Gomoku).skill(level).unwrap()
}

fn gomoku(moves: &str) -> Grid {
    position(Mode::Gomoku, moves)
}

fn at(name: &str) -> Move {
    Mode::Gomoku.parse_move(name).unwrap()
}

/// Every board that can be played on, and the exact rule on small ones too, where it bites often.
fn kinds() -> impl Iterator<Item = (Shape, Rule)> {
    let shapes =
        (4..=15).flat_map(|size| (3..=6).filter_map(move |line| Shape::new(size, line).ok()));
    let exact = [(5, 3), (6, 4), (7, 4), (8, 4), (7, 5), (9, 5), (15, 5)].map(exact);
    shapes
        .map(|shape| (shape, Rule::Freestyle))
        .chain(exact)
        .chain(exact)
        .chain([7, 9, 15, 15].map(renju))
}

fn renju(size: u8) -> (Shape, Rule) {
    (Shape::new(size, 5).unwrap(), Rule::Renju)
}

fn freestyle((size, line): (u8, u8)) -> (Shape, Rule) {
    (Shape::new(size, line).unwrap(), Rule::Freestyle)
}

fn exact((size, line): (u8, u8)) -> (Shape, Rule) {
    (Shape::new(size, line).unwrap(), Rule::Exact)
}

fn legal_moves(grid: &Grid) -> Vec<Move> {
    Move::all(grid.board.size).filter(|&mv| grid.check(mv).is_ok()).collect()
}

fn after(mut grid: Grid, mv: Move) -> Grid {
    grid.choose(mv).unwrap();
    grid
}

fn any(moves: &[Move], rng: &mut Rng) -> Move {
    moves[rng.u32(..moves.len() as u32) as usize]
}

/// The positions of a random game, up to the last before its end.
fn random_game((shape, rule): (Shape, Rule), rng: &mut Rng) -> Vec<Grid> {
    let start = Grid::new(shape, rule, if rng.bool() { Mark::X } else { Mark::O });
    let next = |grid: &Grid| {
        Some(after(*grid, any(&legal_moves(grid), rng))).filter(|next| next.outcome().is_none())
    };
    std::iter::successors(Some(start), next).collect()
}

/// For searches that end on a proof.
fn ample() -> Limits {
    Limits::nodes(10_000_000)
}

fn best(grid: &Grid) -> RatedMove {
    grid.analyze(&ample(), &mut Rng::with_seed(0)).rated()
}

/// The exact value, from the rules alone.
fn minimax(grid: Grid, known: &mut HashMap<Grid, Value>) -> Value {
    if let Some(outcome) = grid.outcome() {
        return Value::of(outcome, grid.turn);
    }
    if let Some(&value) = known.get(&grid) {
        return value;
    }
    let values = legal_moves(&grid).into_iter().map(|mv| minimax(after(grid, mv), known));
    let value = values.map(Value::a_move_earlier).max().unwrap();
    known.insert(grid, value);
    value
}
