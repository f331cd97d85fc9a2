//! Games between searches that differ only in their constants.

use fastrand::Rng;

use crate::engine::Limits;
use crate::engine::score::Score;
use crate::engine::tunable::Tunable;
use crate::rules::{Mark, Mode, Move, Position};

/// A game as its searches saw it.
pub struct Game {
    /// Each position that was not proven, with its score for the side to move.
    pub guesses: Vec<(Position, Score)>,
    pub winner: Option<Mark>,
}

impl Game {
    /// The first of the `players` moves first. A proof ends the game, and after `longest` moves
    /// it is a draw.
    pub fn play<T: Tunable>(
        players: [T; 2],
        opening: &Position,
        nodes: u64,
        longest: usize,
        rng: &mut Rng,
    ) -> Self {
        let (mut position, mut guesses) = (opening.clone(), Vec::new());
        for player in players.iter().cycle().take(longest) {
            if position.outcome().is_some() {
                break;
            }
            let (mv, score) = player.search(&position, &Limits::nodes(nodes), rng);
            if score.is_proven() {
                let winner = if score.is_win() { position.turn() } else { position.turn().other() };
                return Self { guesses, winner: Some(winner) };
            }
            guesses.push((position.clone(), score));
            position.play(mv).expect("a search gives a legal move");
        }
        Self { guesses, winner: position.outcome().and_then(|it| it.winner()) }
    }

    pub fn points(&self, mark: Mark) -> f32 {
        self.winner.map_or(0.5, |winner| f32::from(winner == mark))
    }
}

/// Two to five random moves. On a large board they are near the middle.
pub fn opening(mode: Mode, rng: &mut Rng) -> Position {
    let (mut position, mut left) = (Position::new(mode, Mark::X), rng.u8(2..=5));
    let margin = if mode == Mode::Ultimate { 0 } else { 4 };
    while left > 0 {
        let [row, column] = [(); 2].map(|()| rng.u8(margin..mode.size() - margin));
        left -= u8::from(position.play(Move::new(row, column)).is_ok());
    }
    position
}
