//! The searches know what Black may not do.

use super::*;
use crate::engine::ExhaustiveSearch;
use crate::engine::grid::vcf::Vcf;

/// Games in which each move is near the last few, so that forbidden points come up often.
fn crowded_positions(games: u64) -> impl Iterator<Item = Grid> {
    (0..games).flat_map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let next = move |grid: &Grid| {
            let board = Board::new(grid);
            let moves = board.best_by_pattern(board.legal(board.empty - board.mover().fives), 12);
            Some(after(*grid, any(&Vec::from_iter(moves.map(Move::from)), &mut rng)))
        };
        std::iter::successors(Some(position(Mode::Renju, "h8")), next).take(50)
    })
}

#[test]
fn the_board_allows_what_the_rules_do_and_every_level_keeps_to_that() {
    let (mut rng, mut forbidden) = (Rng::with_seed(1), 0);
    for grid in crowded_positions(30) {
        let (board, legal) = (Board::new(&grid), legal_moves(&grid));
        assert_eq!(board.legal(board.empty), legal.iter().map(|&it| it.into()).collect());
        if legal.len() < board.empty.len() as usize {
            forbidden += 1;
            for level in [Level::EASY, Level::MEDIUM, Level::HARD] {
                assert!(
                    legal.contains(&grid.casual(skill(level), &mut rng)),
                    "{level:?} in {grid:?}"
                );
            }
        }
    }
    assert!(forbidden > 100, "{forbidden}");
}

#[test]
fn a_proof_can_be_played_out_by_the_rules_and_a_short_one_is_found_by_trying_every_move() {
    let (mut rng, mut proofs, mut traps) = (Rng::with_seed(2), 0, 0);
    for grid in crowded_positions(30).filter(|it| Board::new(it).mover().fives.is_empty()) {
        let found = grid.analyze(&Limits::nodes(300), &mut rng);
        let end = found.line.iter().fold(grid, |grid, &mv| after(grid, mv));
        let (winner, plies) = match found.value {
            Value::Win(plies) => (grid.turn, plies),
            Value::Loss(plies) => (grid.turn.other(), plies),
            _ => continue,
        };
        assert_eq!(end.outcome(), Some(Outcome::Win(winner)), "{found:?} in {grid:?}");
        assert!(found.line.len() <= plies.into(), "{found:?} in {grid:?}");
        assert!(plies > 6 || ExhaustiveSearch::new(&grid).wins(winner, plies), "{grid:?}");
        proofs += 1;
        let board = Board::new(&grid);
        traps += board.forks(Mark::O).filter(|&mv| board.is_trap(Mark::X, mv)).count().min(1);
    }
    assert!(proofs > 100 && traps > 10, "{proofs} proofs, {traps} traps");
}

#[test]
fn white_wins_by_a_four_that_black_may_not_block() {
    let moves = "f8 i7 g8 j6 h9 l4 h10 e11 m3 k11 d5";
    let found = best(&position(Mode::Renju, moves));
    assert_eq!((found.mv, found.value), (at("k5"), Value::Win(3)));
    assert!(Vcf::of_mover(&Board::new(&gomoku(moves))).is_none());
    assert_eq!(best(&position(Mode::Renju, &format!("{moves} k5"))).value, Value::Loss(2));
}

#[test]
fn a_double_three_is_no_win_for_black() {
    let moves = "f8 f11 g8 j6 h9 k11 h10 e5";
    assert!(ExhaustiveSearch::new(&gomoku(moves)).wins(Mark::X, 5));
    assert!(!ExhaustiveSearch::new(&position(Mode::Renju, moves)).wins(Mark::X, 5));
}
