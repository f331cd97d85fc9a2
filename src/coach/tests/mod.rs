mod claims;
mod facts;
mod judgement;
mod plain;
mod reasons;
mod reviews;

use fastrand::Rng;

use crate::engine::{self, Level, Limits};
use crate::rules::{Mark, Mode, Move, Position, Shape};

fn custom(size: u8, line: u8) -> Mode {
    Mode::Custom(Shape::new(size, line).unwrap())
}

fn moves(mode: Mode, list: &str) -> Vec<Move> {
    Position::new(mode, Mark::X).play_list(list).unwrap()
}

fn after(mode: Mode, list: &str) -> Position {
    let mut position = Position::new(mode, Mark::X);
    position.play_list(list).unwrap();
    position
}

/// A whole game of random moves. On a lettered board most follow a line of the mover's, so that
/// threats and overlong runs come up often.
fn random_game(mode: Mode, rng: &mut Rng) -> Vec<(Position, Move)> {
    let mut position = Position::new(mode, Mark::BOTH[rng.usize(..2)]);
    let mut game: Vec<(Position, Move)> = Vec::new();
    while position.outcome().is_none() {
        let near = (0..20).filter(|_| mode != Mode::Ultimate).find_map(|_| {
            let (_, from) = game.iter().rev().take(10).nth(rng.usize(..10))?;
            let far = rng.i8(1..=3);
            let mv = from.shifted(far * rng.i8(-1..=1), far * rng.i8(-1..=1), mode.size())?;
            position.allows(mv).then_some(mv)
        });
        let mv = near.unwrap_or_else(|| rng.choice(position.legal_moves()).unwrap());
        game.push((position.clone(), mv));
        position.play(mv).unwrap();
    }
    game
}

/// At least this many moves of random games, each with the position before it.
fn random_moves(mode: Mode, count: usize) -> Vec<(Position, Move)> {
    let (mut rng, mut found) = (Rng::with_seed(1), Vec::new());
    while found.len() < count {
        found.extend(random_game(mode, &mut rng));
    }
    found
}

/// A game between two levels that never read the clock.
fn casual_game(mode: Mode, x: Level, o: Level, seed: u64) -> Vec<Move> {
    let (mut position, mut moves) = (Position::new(mode, Mark::X), Vec::new());
    for (level, seed) in [x, o].into_iter().cycle().zip(seed * 1000..) {
        let Some(mv) = engine::choose(&position, level, &Limits::nodes(1), seed) else { break };
        position.play(mv).unwrap();
        moves.push(mv);
    }
    moves
}
