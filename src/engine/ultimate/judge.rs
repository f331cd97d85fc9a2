//! Judges a position without looking ahead.

use std::sync::LazyLock;

use super::board::Board;
use super::cells::Cells;
use super::score::Score;
use crate::rules::LINES;

#[derive(Clone, Copy, Debug)]
pub struct Weights {
    pub line_with: [f32; 3],
    pub big_line: f32,
    pub turn: f32,
    pub free_move: f32,
    pub capture: f32,
}

pub const WEIGHTS: Weights =
    Weights { line_with: [0.3, 0.8, 3.0], big_line: 3.0, turn: 0.1, free_move: 0.4, capture: 0.3 };

pub struct Judge {
    weights: Weights,
    claims: Vec<[f32; 2]>,
}

impl Judge {
    pub fn shared() -> &'static Self {
        static JUDGE: LazyLock<Judge> = LazyLock::new(|| Judge::new(WEIGHTS));
        &JUDGE
    }

    pub fn new(weights: Weights) -> Self {
        let mut claims = vec![[0.0; 2]; Cells::PATTERNS];
        let grip = |mine: Cells, theirs: Cells| -> f32 {
            let open = LINES.into_iter().map(Cells::from).filter(|line| !line.meets(theirs));
            open.map(|line| weights.line_with[usize::from((line & mine).len())]).sum()
        };
        for mine in Cells::ALL.subsets() {
            for theirs in (!mine).subsets() {
                claims[mine.pattern(theirs)] = if mine.has_line() {
                    [1.0, 0.0]
                } else if theirs.has_line() {
                    [0.0, 1.0]
                } else {
                    let grips = [grip(mine, theirs), grip(theirs, mine)];
                    grips.map(|grip| grip / (1.0 + grips[0] + grips[1]))
                };
            }
        }
        Self { weights, claims }
    }

    pub fn score(&self, board: &Board) -> Score {
        Score::estimate(self.log_odds(board))
    }

    pub fn log_odds(&self, board: &Board) -> f32 {
        let Board { mover, waiter, .. } = board;
        let claims: [_; 9] =
            std::array::from_fn(|at| self.claims[mover.marks[at].pattern(waiter.marks[at])]);
        let lines = |side: usize| {
            let [a, b, c, d, e, f, g, h, i] = claims.map(|claim| claim[side]);
            a * (b * c + d * g) + i * (g * h + c * f) + e * (a * i + c * g + b * h + d * f)
        };
        let mut odds = self.weights.turn + self.weights.big_line * (lines(0) - lines(1));
        if board.playable == board.open {
            odds += self.weights.free_move;
        }
        if board.playable.meets(mover.threatened) {
            odds += self.weights.capture;
        }
        odds
    }
}
