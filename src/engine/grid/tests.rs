use std::collections::HashMap;
use std::time::Duration;

use fastrand::Rng;

use super::bitboard::{Bitboard, Spot};
use super::board::Board;
use super::dfpn::{Means, Prover};
use super::vcf::Vcf;
use crate::engine::{Level, Limits, Prospect, Rated, Search, Value};
use crate::keyword::Keyword;
use crate::rules::{Grid, Mark, Mode, Move, Outcome, Position, Shape, Variant};

fn grid(size: u8, line: u8, moves: &str) -> Grid {
    let mut position = Position::new(Mode::Custom(Shape::new(size, line).unwrap()), Mark::X);
    position.play_list(moves).unwrap();
    let Variant::Grid(grid) = position.variant() else { panic!("too small for a grid") };
    *grid
}

fn gomoku(moves: &str) -> Grid {
    grid(15, 5, moves)
}

fn at(name: &str) -> Move {
    Mode::Gomoku.parse_move(name).unwrap()
}

fn shapes() -> impl Iterator<Item = Shape> {
    (4..=15).flat_map(|size| (3..=6).filter_map(move |line| Shape::new(size, line).ok()))
}

fn empty_cells(grid: &Grid) -> Vec<Move> {
    Move::all(grid.shape().size()).filter(|&spot| grid.mark_at(spot).is_none()).collect()
}

fn after(mut grid: Grid, spot: Move) -> Grid {
    grid.choose(spot).unwrap();
    grid
}

fn any(moves: &[Move], rng: &mut Rng) -> Move {
    moves[rng.u32(..moves.len() as u32) as usize]
}

/// The positions of a random game, up to the last before its end.
fn random_game(shape: Shape, rng: &mut Rng) -> Vec<Grid> {
    let start =
        Grid::new(shape, crate::rules::Rule::Freestyle, if rng.bool() { Mark::X } else { Mark::O });
    let next = |grid: &Grid| {
        Some(after(*grid, any(&empty_cells(grid), rng))).filter(|next| next.outcome().is_none())
    };
    std::iter::successors(Some(start), next).collect()
}

/// For searches that end on a proof, however slow the computer is.
fn ample() -> Limits {
    Limits::new(Duration::from_secs(600))
}

fn best(grid: &Grid) -> Rated {
    grid.best(&ample(), &mut Rng::with_seed(0))
}

/// The exact value, from the rules alone.
fn minimax(grid: Grid, known: &mut HashMap<Grid, Value>) -> Value {
    if let Some(outcome) = grid.outcome() {
        return Value::of(outcome, grid.turn);
    }
    if let Some(&value) = known.get(&grid) {
        return value;
    }
    let values = empty_cells(&grid).into_iter().map(|spot| minimax(after(grid, spot), known));
    let value = values.map(Value::a_move_earlier).max().unwrap();
    known.insert(grid, value);
    value
}

#[test]
fn the_board_knows_the_same_wins_as_the_rules() {
    let mut rng = Rng::with_seed(1);
    for shape in shapes() {
        let game = random_game(shape, &mut rng);
        for grid in game.iter().rev().take(3) {
            let wins = |&spot: &Move| after(*grid, spot).outcome() == Some(Outcome::Win(grid.turn));
            let wins: Bitboard =
                empty_cells(grid).into_iter().filter(wins).map(Spot::from).collect();
            assert_eq!(Board::new(grid).mover().fives, wins, "{grid:?}");
        }
    }
}

#[test]
fn a_board_kept_up_move_by_move_equals_one_made_afresh() {
    let mut rng = Rng::with_seed(2);
    for shape in shapes() {
        let mut grid = Grid::new(shape, crate::rules::Rule::Freestyle, Mark::X);
        let mut board = Board::new(&grid);
        while grid.outcome().is_none() {
            let fresh = Board::new(&grid);
            assert_eq!((board.mover(), board.waiter()), (fresh.mover(), fresh.waiter()));
            assert_eq!((board.empty(), board.key()), (fresh.empty(), fresh.key()));

            let spot = any(&empty_cells(&grid), &mut rng);
            (grid, board) = (after(grid, spot), board.after(spot.into()));
        }
    }
}

#[test]
fn fours_and_forks_are_what_their_names_say() {
    let mut rng = Rng::with_seed(3);
    for grid in shapes().flat_map(|shape| random_game(shape, &mut rng)).step_by(5) {
        let board = Board::new(&grid);
        for spot in board.empty().iter().filter(|_| board.mover().fives.is_empty()) {
            let fives = board.after(spot).waiter().fives;
            assert_eq!(board.fives_after(spot), fives);
            assert_eq!(board.mover().fours.contains(spot), !fives.is_empty());
            assert_eq!(board.mover().crossing(spot).is_fork(), fives.len() > 1);
        }
    }
}

#[test]
fn a_move_that_is_no_defence_loses_as_soon_as_promised() {
    let mut rng = Rng::with_seed(4);
    let mut threats = 0;
    for grid in shapes().flat_map(|shape| random_game(shape, &mut rng)) {
        let board = Board::new(&grid);
        let is_calm = (board.mover().fives | board.waiter().fives).is_empty();
        let Some(threat) = is_calm.then(|| Vcf::of_waiter(&board)).flatten() else { continue };
        threats += 1;
        let mut prover = Prover::new(&board, &Limits::nodes(5_000), 0);
        let mut attack = prover.attack(grid.turn.other(), Means::Vct);
        attack.limit = threat.end;
        for spot in board.empty().iter().filter(|&spot| !threat.defences.contains(spot)) {
            let found = prover.prove(&board.after(spot), attack, &Limits::nodes(u64::MAX));
            assert!(found.status.end().is_some(), "{spot:?} defends in {grid:?}");
        }
    }
    assert!(threats > 100);
}

#[test]
fn late_positions_get_the_values_that_minimax_gives() {
    let mut rng = Rng::with_seed(5);
    let mut prospects = Vec::new();
    for (size, line, left) in [(4, 3, 9), (4, 4, 8), (5, 4, 8), (5, 5, 7), (6, 4, 7), (6, 5, 7)] {
        let games =
            std::iter::repeat_with(|| random_game(Shape::new(size, line).unwrap(), &mut rng));
        let is_open = |grid: &Grid| Board::new(grid).mover().fives.is_empty();
        for grid in
            games.flatten().filter(|grid| empty_cells(grid).len() == left).filter(is_open).take(10)
        {
            let mut known = HashMap::new();
            let (chosen, rated) = (best(&grid), grid.rate(&ample()));
            assert_eq!(chosen.value, minimax(grid, &mut known), "{grid:?}");
            assert_eq!(rated.len(), left);
            for Rated { spot, value } in rated.into_iter().chain([chosen]) {
                let exact = minimax(after(grid, spot), &mut known).a_move_earlier();
                assert!(value.is_proven(), "{spot:?} in {grid:?}");
                assert_eq!(value.prospect(), exact.prospect(), "{spot:?} in {grid:?}");
                assert!(value.plies() >= exact.plies(), "{spot:?} in {grid:?}");
            }
            prospects.push(chosen.value.prospect());
        }
    }
    assert!([Prospect::Win, Prospect::Draw, Prospect::Loss].iter().all(|p| prospects.contains(p)));
}

#[test]
fn on_four_by_four_every_opening_wins_with_three_and_draws_with_four() {
    for (line, prospect) in [(3, Prospect::Win), (4, Prospect::Draw)] {
        let openings = grid(4, line, "").rate(&ample());
        assert_eq!(openings.len(), 16);
        for Rated { value, .. } in openings {
            assert!(value.is_proven() && value.prospect() == prospect, "{value:?}");
        }
    }
}

#[test]
fn no_means_of_attack_wins_where_minimax_cannot() {
    let mut rng = Rng::with_seed(8);
    let games = std::iter::repeat_with(|| random_game(Shape::new(5, 4).unwrap(), &mut rng));
    for grid in games.flatten().filter(|grid| empty_cells(grid).len() <= 6).take(200) {
        let (board, exact) = (Board::new(&grid), minimax(grid, &mut HashMap::new()));
        let mut prover = Prover::new(&board, &Limits::nodes(0), 0);
        for means in [Means::Vct, Means::Preparation, Means::Anything] {
            let attack = prover.attack(grid.turn, means);
            let found = prover.prove(&board, attack, &Limits::nodes(u64::MAX));
            assert!(found.status.is_held() || exact.prospect() == Prospect::Win, "{grid:?}");
        }
    }
}

#[test]
fn a_board_with_no_room_for_a_line_is_drawn() {
    assert_eq!(best(&grid(4, 4, "a1 b1 b2 a2 c4 c3 d3 d4 a3 b3 c2 d2 c1 a4")).value, Value::Draw);
}

#[test]
fn the_gap_in_a_broken_six_wins() {
    let game = gomoku("c8 a1 d8 a3 e8 a5 g8 a7 h8 a9");
    assert_eq!(best(&game), Rated { spot: at("f8"), value: Value::Win(1) });
}

#[test]
fn an_open_three_left_alone_wins() {
    assert_eq!(best(&gomoku("g8 a1 h8 a15 i8 o1")).value, Value::Win(3));
}

#[test]
fn two_threes_at_once_win() {
    assert_eq!(best(&gomoku("f8 a1 g8 a15 h9 o1 h10 o15")).value, Value::Win(5));
    assert_eq!(best(&gomoku("f8 a1 g8 a15 h9 o1 h10 o15 h8")).value, Value::Loss(4));
}

#[test]
fn spare_fours_put_a_loss_off() {
    let game = gomoku("f8 a1 g8 b1 h9 c1 h10 o15 h8");
    let Rated { spot, value } = best(&game);
    assert!([at("d1"), at("e1")].contains(&spot));
    assert_eq!(value, Value::Loss(6));
}

#[test]
fn two_threes_lose_to_a_four_with_a_three() {
    let game = gomoku("f8 i5 g8 i6 h9 i7 i4 j9 h10 k10");
    assert_eq!(best(&after(game, at("h8"))), Rated { spot: at("i8"), value: Value::Win(5) });
}

#[test]
fn a_proven_win_is_carried_through_against_any_level() {
    for &level in Level::ALL {
        let mut game = gomoku("h8 a1 i9 a15 j8 o1");
        let Value::Win(plies) = best(&game).value else { panic!("no win found") };
        for _ in 0..plies {
            let spot = match (game.outcome(), game.turn, level) {
                (Some(_), ..) => break,
                (_, Mark::X, _) | (.., Level::Expert) => best(&game).spot,
                _ => game.casual(level, &mut Rng::with_seed(0)),
            };
            game = after(game, spot);
        }
        assert_eq!(game.outcome(), Some(Outcome::Win(Mark::X)));
    }
}

#[test]
fn with_no_time_expert_still_wins_and_blocks() {
    let (mut rng, spent) = (Rng::with_seed(6), Limits::new(Duration::ZERO));
    for grid in shapes().flat_map(|shape| random_game(shape, &mut rng)) {
        let board = Board::new(&grid);
        let needed = [board.mover().fives, board.waiter().fives, board.empty()];
        let needed = needed.into_iter().find(|moves| !moves.is_empty()).unwrap();
        assert!(needed.contains(grid.best(&spent, &mut Rng::with_seed(0)).spot.into()), "{grid:?}");
        assert!(!grid.rate(&spent).is_empty());
    }
}

#[test]
fn the_seed_varies_the_opening() {
    let spent = Limits::new(Duration::ZERO);
    let opening = |seed| gomoku("").best(&spent, &mut Rng::with_seed(seed)).spot;
    assert!((1..10).any(|seed| opening(seed) != opening(0)));
}

#[test]
fn each_casual_level_beats_the_one_below() {
    let mut rng = Rng::with_seed(7);
    for (size, line) in [(4, 3), (5, 4), (7, 4), (15, 5)] {
        for (weaker, stronger) in [(Level::Easy, Level::Medium), (Level::Medium, Level::Hard)] {
            let mut lead = 0;
            for side in Mark::BOTH.repeat(30) {
                let mut game = grid(size, line, "");
                while game.outcome().is_none() {
                    let level = if game.turn == side { stronger } else { weaker };
                    game = after(game, game.casual(level, &mut rng));
                }
                let winner = game.outcome().and_then(Outcome::winner);
                lead += winner.map_or(0, |winner| if winner == side { 1 } else { -1 });
            }
            assert!(lead >= 6, "{stronger:?} leads by {lead} on {size}×{size}, line {line}");
        }
    }
}
