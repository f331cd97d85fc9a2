//! Turns the search's scores into the chances that Expert's own games bear out.
//!
//! The fuller the board, the more often a lead comes to nothing. Renju's networks also misjudge
//! Black, since they learn from short games.

use super::board::Board;
use crate::engine::score::Score;

/// The factor of each of the [terms](Self::terms).
#[derive(Debug)]
pub struct Calibration(pub [f32; Self::TERMS]);

impl Calibration {
    pub const TERMS: usize = 5;

    // Made by `tune chances`: see `docs/engine.md`.
    const GOMOKU: Self = Self([1.16, 0.49, 0.46, 0.0, 0.0]);
    const RENJU: Self = Self([1.08, 0.39, 0.15, -0.12, -0.36]);

    /// The score shared out between three stages of the game, and whether Black is to move, shared
    /// out between the first two.
    pub fn terms(score: Score, board: &Board) -> [f32; Self::TERMS] {
        const STAGE: f32 = 40.0;
        let stage = (f32::from(board.marks) / STAGE).min(2.0);
        let [early, middle, late] = [0.0, 1.0, 2.0].map(|at| (1.0 - (stage - at).abs()).max(0.0));
        let black = board.black.map_or(0.0, |black| if board.turn == black { 1.0 } else { -1.0 });
        let lead = score.log_odds();
        [lead * early, lead * middle, lead * late, black * early, black * middle]
    }
}

/// A proof is left as it is.
pub fn calibrated(score: Score, board: &Board) -> Score {
    let factors = if board.black.is_some() { Calibration::RENJU } else { Calibration::GOMOKU };
    let terms = Calibration::terms(score, board).into_iter().zip(factors.0);
    let log_odds = terms.map(|(term, factor)| term * factor).sum();
    if score.is_proven() { score } else { Score::estimate(log_odds) }
}
