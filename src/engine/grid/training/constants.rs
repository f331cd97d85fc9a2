//! The search's constants, as the tuner sees them.

use fastrand::Rng;

use crate::engine::Limits;
use crate::engine::grid::board::Board;
use crate::engine::grid::calibration::Calibration;
use crate::engine::grid::network::Network;
use crate::engine::grid::pruning::Pruning;
use crate::engine::grid::search::Searcher;
use crate::engine::grid::{root, vcf};
use crate::engine::score::Score;
use crate::engine::tunable::Tunable;
use crate::rules::{Move, Position, Variant};

impl Tunable for Pruning {
    const UNTUNED: Self = Self {
        ply: 320,
        per_bit: 384,
        full_ply: 480,
        max_overspend: 750,
        threat_extension: 1100,
        futility: 180,
        futility_per_bit: 140,
        threatened_futility: 400,
        razoring: 350,
        unvisited: 200,
        killer_discount: 50,
    };

    fn constants(&mut self) -> Vec<(&mut i32, i32)> {
        vec![
            (&mut self.ply, 110),
            (&mut self.per_bit, 90),
            (&mut self.full_ply, 140),
            (&mut self.max_overspend, 300),
            (&mut self.threat_extension, 450),
            (&mut self.futility, 130),
            (&mut self.futility_per_bit, 60),
            (&mut self.threatened_futility, 280),
            (&mut self.razoring, 300),
            (&mut self.unvisited, 180),
            (&mut self.killer_discount, 22),
        ]
    }

    fn search(&self, position: &Position, limits: &Limits, rng: &mut Rng) -> (Move, Score) {
        let board = board(position);
        let mut searcher = Searcher::new(Network::of(&board), &board, limits, rng.u8(..));
        searcher.pruning = *self;
        let best = root::best(&mut searcher, &board, vcf::replies(&board));
        (best.first_move().into(), best.score)
    }
}

impl Calibration {
    pub fn terms_of(score: Score, position: &Position) -> [f32; Self::TERMS] {
        Self::terms(score, &board(position))
    }
}

fn board(position: &Position) -> Board {
    let Variant::Grid(grid) = position.variant() else { panic!("this search plays on a grid") };
    Board::new(grid)
}
