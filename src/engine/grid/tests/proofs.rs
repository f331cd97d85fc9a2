//! Whatever is called proven is held to a plain minimax over the rules.

use super::*;
use crate::engine::grid::dfpn::{Attack, AttackMoves, Dfpn};
use crate::engine::grid::network::Network;
use crate::engine::grid::root;
use crate::engine::grid::search::Searcher;
use crate::engine::grid::vcf::Vcf;

#[test]
fn a_move_that_is_no_defence_loses_as_soon_as_promised() {
    let mut rng = Rng::with_seed(4);
    let mut threats = 0;
    for grid in kinds().flat_map(|kind| random_game(kind, &mut rng)) {
        let board = Board::new(&grid);
        let is_calm = (board.mover().fives | board.opponent().fives).is_empty();
        let Some(threat) = is_calm.then(|| Vcf::of_opponent(&board)).flatten() else { continue };
        threats += 1;
        let mut dfpn = Dfpn::new(&board, &Limits::nodes(5_000), 0);
        let mut attack = dfpn.attack(grid.turn.other(), AttackMoves::Threats);
        attack.limit = threat.end;
        for mv in board.legal(board.empty - threat.defences).iter() {
            let found = dfpn.prove(&board.after(mv), attack, &Limits::nodes(u64::MAX));
            assert!(found.end().is_some(), "{mv:?} defends in {grid:?}");
        }
    }
    assert!(threats > 100);
}

#[test]
fn late_positions_get_the_values_that_minimax_gives() {
    let mut rng = Rng::with_seed(5);
    let mut prospects = Vec::new();
    let freestyle = [(4, 3), (4, 4), (5, 4), (5, 5), (6, 4), (6, 5)].map(freestyle);
    for kind in freestyle.into_iter().chain([(4, 3), (5, 4), (6, 4), (6, 5)].map(exact)) {
        let left = if kind.0.size() == 4 { 8 } else { 6 };
        let games = std::iter::repeat_with(|| random_game(kind, &mut rng));
        let is_open = |grid: &Grid| Board::new(grid).mover().fives.is_empty();
        for grid in
            games.flatten().filter(|grid| legal_moves(grid).len() == left).filter(is_open).take(5)
        {
            let mut known = HashMap::new();
            let (chosen, rated) = (best(&grid), grid.rate(&ample()));
            assert_eq!(chosen.value, minimax(grid, &mut known), "{grid:?}");
            assert_eq!(rated.len(), left);
            for RatedMove { mv, value } in rated.into_iter().chain([chosen]) {
                let exact = minimax(after(grid, mv), &mut known).a_move_earlier();
                assert!(value.is_proven(), "{mv:?} in {grid:?}");
                assert_eq!(value.expected_result(), exact.expected_result(), "{mv:?} in {grid:?}");
                assert!(value.plies() >= exact.plies(), "{mv:?} in {grid:?}");
            }
            prospects.push(chosen.value.expected_result());
        }
    }
    assert!(
        [ExpectedResult::Win, ExpectedResult::Draw, ExpectedResult::Loss]
            .iter()
            .all(|p| prospects.contains(p))
    );
}

#[test]
fn on_four_by_four_every_opening_wins_with_three_and_draws_with_four() {
    for (line, expected_result) in [(3, ExpectedResult::Win), (4, ExpectedResult::Draw)] {
        let openings = grid(4, line, "").rate(&ample());
        assert_eq!(openings.len(), 16);
        for RatedMove { value, .. } in openings {
            assert!(value.is_proven() && value.expected_result() == expected_result, "{value:?}");
        }
    }
}

#[test]
fn neither_search_claims_more_than_minimax_allows() {
    let mut rng = Rng::with_seed(8);
    let mut proofs = 0;
    for kind in [freestyle((5, 4)), exact((5, 3)), exact((6, 4)), renju(7)] {
        let games = std::iter::repeat_with(|| random_game(kind, &mut rng)).flatten();
        let is_open = |grid: &Grid| Board::new(grid).mover().fives.is_empty();
        for grid in games.filter(|grid| Board::new(grid).empty.len() <= 7).filter(is_open).take(60)
        {
            let (board, truth) = (Board::new(&grid), minimax(grid, &mut HashMap::new()));
            let limits = Limits::nodes(50_000);
            let mut dfpn = Dfpn::new(&board, &Limits::nodes(0), 0);
            for plies in [1, 3, 5, 7] {
                let (wins, limit) = (truth >= Value::Win(plies), board.marks + plies);
                let mut prove = |allowed| {
                    dfpn.prove(&board, Attack { attacker: grid.turn, allowed, limit }, &limits)
                };
                assert!(prove(AttackMoves::Threats).is_held() || wins, "{grid:?}");
                // Where Black is short of moves, a win may be proven only as a slower one.
                let is_exact = board.black.is_none() || plies == 7;
                let is_held = prove(AttackMoves::Anything).is_held();
                assert!(is_held != wins || is_held && !is_exact, "{grid:?}");
            }
            let mut searcher = Searcher::new(Network::of(&board), &board, &Limits::nodes(100), 0);
            let value = root::best(&mut searcher, &board, board.legal(board.empty))
                .score
                .value(board.marks);
            if value.is_proven() {
                proofs += 1;
                assert_eq!(value.expected_result(), truth.expected_result(), "{grid:?}");
                assert!(value.plies() >= truth.plies(), "{grid:?}");
            }
        }
    }
    assert!(proofs > 30, "{proofs}");
}

#[test]
fn what_the_search_proves_in_gomoku_dfpn_cannot_overturn() {
    let mut proofs = 0;
    for (mode, seed) in
        [Mode::Gomoku, Mode::GomokuExact, Mode::Renju].repeat(3).into_iter().zip(0..)
    {
        let (mut game, mut rng) = (position(mode, ""), Rng::with_seed(seed));
        while game.outcome().is_none() && Board::new(&game).marks < 40 {
            let board = Board::new(&game);
            let mut searcher = Searcher::new(Network::of(&board), &board, &Limits::nodes(300), 0);
            let score = root::best(&mut searcher, &board, board.legal(board.empty)).score;
            if score.is_proven() {
                proofs += 1;
                let loser = if score.is_win() { game.turn.other() } else { game.turn };
                let mut dfpn = Dfpn::new(&board, &Limits::nodes(300), 0);
                let found = dfpn.prove(
                    &board,
                    dfpn.attack(loser, AttackMoves::Threats),
                    &Limits::nodes(300),
                );
                assert_eq!(found.end(), None, "{game:?}");
            }
            game = after(game, game.casual(skill(Level::MEDIUM), &mut rng));
        }
    }
    assert!(proofs > 20, "{proofs}");
}

#[test]
fn six_neither_wins_nor_threatens_under_the_exact_rule() {
    let exact = |moves| position(Mode::GomokuExact, moves);
    let broken_six = Board::new(&exact("c8 a1 d8 a3 e8 a5 g8 a7 h8 a9"));
    assert!(broken_six.mover().fives.is_empty());

    // The mark on j8 spoils one end of the four, so blocking the other is enough.
    let four = "e8 a1 f8 a15 j8 o1 g8 o15 h8";
    assert_eq!(best(&gomoku(four)).value, Value::Loss(2));
    let defence = exact(four).analyze(&Limits::nodes(2_000), &mut Rng::with_seed(0));
    assert_eq!((defence.mv, defence.value.is_proven()), (at("d8"), false));
}
