//! The games that the networks learn from.

use fastrand::Rng;

use super::{Model, Sample};
use crate::engine::Limits;
use crate::engine::grid::bitboard::Bitboard;
use crate::engine::grid::board::Board;
use crate::engine::grid::eval::Evaluator;
use crate::engine::grid::network::Networks;
use crate::engine::grid::pruning::Pruning;
use crate::engine::grid::search::{Searcher, forced_score};
use crate::engine::grid::{root, vcf};
use crate::engine::trainable::SelfPlayMove;
use crate::engine::tunable::Tunable;
use crate::rules::{Grid, Mark, Rule, Shape};

/// The percentage of moves that are chosen at random, so that bad positions are met too.
const EXPLORATION: u32 = 8;
/// A game this long is going nowhere.
const LONGEST: usize = 70;

impl Model {
    pub(super) fn play_game(
        &self,
        networks: Networks,
        nodes: u64,
        rng: &mut Rng,
    ) -> Vec<SelfPlayMove<Sample>> {
        let (mut board, mut turns) = (self.opening(networks, rng), Vec::new());
        while turns.len() < LONGEST {
            if let Some(score) = forced_score(&board) {
                turns.push(SelfPlayMove { sample: None, chance: score.chance(), explored: false });
                break;
            }
            if let Some(block) = board.opponent().fives.first() {
                // It has no search of its own, so it is worth what the four was.
                let chance = turns.last().map_or(0.5, |four: &SelfPlayMove<_>| 1.0 - four.chance);
                let explored = turns.last().is_some_and(|four| four.explored);
                turns.push(SelfPlayMove { sample: None, chance, explored });
                board.play(block);
                continue;
            }
            let mut searcher = Searcher::new(networks, &board, &Limits::nodes(nodes), rng.u8(..));
            searcher.pruning = Pruning::UNTUNED;
            let moves = vcf::replies(&board);
            let best = root::best(&mut searcher, &board, moves);

            let near = moves & board.candidates() | Bitboard::only(best.first_move());
            let sample = Sample {
                lanes: board.lanes,
                turn: board.turn,
                empty: board.empty,
                choice: (!best.score.is_loss()).then_some((near, best.first_move())),
            };
            let explored = rng.u32(..100) < EXPLORATION;
            turns.push(SelfPlayMove {
                sample: Some(sample),
                chance: best.score.chance(),
                explored,
            });
            let mut likeliest = || searcher.likeliest(&board, near).into_iter().take(12);
            board.play(if explored {
                Bitboard::from_iter(likeliest()).random(rng)
            } else {
                best.first_move()
            });
        }
        turns
    }

    /// A few marks near each other, anywhere on the board. Of several such, the most even.
    fn opening(&self, networks: Networks, rng: &mut Rng) -> Board {
        let is_large = self.rule == Rule::Renju || self.line > 4 && rng.u32(..4) > 0;
        let size =
            if is_large { Shape::MAX_SIZE } else { rng.u8(self.line + 1..=2 * self.line + 2) };
        let shape = Shape::new(size, self.line).expect("the line fits");
        let empty = Board::new(&Grid::new(shape, self.rule, Mark::X));
        let tries = rng.u32(1..=8);
        let mut random = || {
            let mut board = empty.after(empty.empty.random(rng));
            for _ in 0..rng.u8(..self.line + 1) {
                board.play(board.candidates().random(rng));
                if forced_score(&board).is_some() {
                    break;
                }
            }
            board
        };
        let lead = |board: &Board| {
            let (score, _) = Evaluator::new(networks, board).evaluate(board.turn);
            score.max(-score)
        };
        (0..tries).map(|_| random()).min_by_key(lead).expect("there is a try")
    }
}
