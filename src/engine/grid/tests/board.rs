//! The search's board and the network's sums, held to the rules and to fresh copies.

use super::*;
use crate::engine::grid::eval::Evaluator;
use crate::engine::grid::network::Network;
use crate::engine::grid::ordering::MoveStack;
use crate::engine::grid::pattern::Pattern;

#[test]
fn the_board_knows_the_same_wins_as_the_rules() {
    let mut rng = Rng::with_seed(1);
    for kind in kinds() {
        let game = random_game(kind, &mut rng);
        for grid in game.iter().rev().take(3) {
            let wins = |&mv: &Move| after(*grid, mv).outcome() == Some(Outcome::Win(grid.turn));
            let wins: Bitboard =
                legal_moves(grid).into_iter().filter(wins).map(Square::from).collect();
            assert_eq!(Board::new(grid).mover().fives, wins, "{grid:?}");
        }
    }
}

#[test]
fn a_board_kept_up_move_by_move_equals_one_made_afresh() {
    let mut rng = Rng::with_seed(2);
    for kind in kinds() {
        let mut grid = Grid::new(kind.0, kind.1, Mark::X);
        let mut board = Board::new(&grid);
        while grid.outcome().is_none() {
            let fresh = Board::new(&grid);
            for (kept, fresh) in Mark::BOTH.map(|mark| (board.side(mark), fresh.side(mark))) {
                let making = |least| board.empty.filter(|mv| fresh.patterns(mv).has(least));
                assert_eq!(
                    (kept.fives, kept.fours),
                    (making(Pattern::Five), making(Pattern::Four))
                );
                assert_eq!(kept.making(Pattern::Three), making(Pattern::Three));
                assert_eq!(kept.making(Pattern::Two), making(Pattern::Two));
            }
            assert_eq!((board.empty, board.key), (fresh.empty, fresh.key));

            let mv = any(&legal_moves(&grid), &mut rng);
            (grid, board) = (after(grid, mv), board.after(mv.into()));
        }
    }
}

#[test]
fn fours_and_forks_are_what_their_names_say() {
    let mut rng = Rng::with_seed(3);
    for grid in kinds().flat_map(|kind| random_game(kind, &mut rng)).step_by(5) {
        let board = Board::new(&grid);
        for mv in board.legal(board.empty).iter().filter(|_| board.mover().fives.is_empty()) {
            let fives = board.after(mv).opponent().fives;
            assert_eq!(board.mover().fives_after(mv), fives);
            assert_eq!(board.mover().fours.contains(mv), !fives.is_empty());
            assert_eq!(board.mover().patterns(mv).is_fork(), fives.len() > 1);
        }
    }
}

#[test]
fn an_evaluator_kept_up_move_by_move_equals_one_made_afresh() {
    let opinion = |evaluator: &Evaluator, board: &Board| {
        let ((score, activations), mut moves) = (evaluator.evaluate(board.turn), MoveStack::new(0));
        evaluator.rank(board.turn, &activations, board.empty, &mut moves);
        (score, moves)
    };
    let mut rng = Rng::with_seed(9);
    for kind in kinds().step_by(3) {
        let mut board = Board::new(&Grid::new(kind.0, kind.1, Mark::X));
        let network = Network::of(&board);
        let mut evaluator = Evaluator::new(network, &board);
        while board.empty.len() > 1 && board.marks < 60 {
            let empty: Vec<Move> = board.empty.iter().map(Move::from).collect();
            let [tried, played] = [(); 2].map(|()| Square::from(any(&empty, &mut rng)));
            evaluator.play(&board, tried);
            evaluator.undo();
            evaluator.play(&board, played);
            board.play(played);
        }
        assert_eq!(opinion(&evaluator, &board), opinion(&Evaluator::new(network, &board), &board));
    }
}

#[test]
fn the_evaluation_is_the_same_however_the_board_is_turned_and_whoever_starts() {
    let score = |first, turn: fn(u8, u8) -> Move| {
        let moves = ["h8", "i9", "j8", "g7", "j9", "c3", "k8"].map(at);
        let moves = moves.into_iter().map(|mv| turn(mv.row(), mv.column()));
        let board =
            Board::new(&moves.fold(Grid::new(Shape::GOMOKU, Rule::Freestyle, first), after));
        Evaluator::new(Network::of(&board), &board).evaluate(board.turn).0
    };
    let plain = score(Mark::X, Move::new);
    assert!(plain.chance() < 0.3, "O has wasted a move");
    assert_eq!(score(Mark::O, Move::new), plain);
    assert_eq!(score(Mark::X, |row, column| Move::new(column, row)), plain);
    assert_eq!(score(Mark::X, |row, column| Move::new(14 - row, column)), plain);
}
