//! What each level plays.

use std::collections::HashSet;

use super::*;

#[test]
fn a_board_with_no_room_for_a_line_is_drawn() {
    assert_eq!(best(&grid(4, 4, "a1 b1 b2 a2 c4 c3 d3 d4 a3 b3 c2 d2 c1 a4")).value, Value::Draw);
}

#[test]
fn the_gap_in_a_broken_six_wins() {
    let game = gomoku("c8 a1 d8 a3 e8 a5 g8 a7 h8 a9");
    assert_eq!(best(&game), RatedMove { mv: at("f8"), value: Value::Win(1) });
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
    let RatedMove { mv, value } = best(&game);
    assert!([at("d1"), at("e1")].contains(&mv));
    assert_eq!(value, Value::Loss(6));
}

#[test]
fn two_threes_lose_to_a_four_with_a_three() {
    let game = gomoku("f8 i5 g8 i6 h9 i7 i4 j9 h10 k10");
    assert_eq!(best(&after(game, at("h8"))), RatedMove { mv: at("i8"), value: Value::Win(5) });
}

#[test]
fn a_proven_win_is_carried_through_against_any_level() {
    for level in Level::NAMED {
        let mut game = gomoku("h8 a1 i9 a15 j8 o1");
        let Value::Win(plies) = best(&game).value else { panic!("no win found") };
        for _ in 0..plies {
            let mv = match (game.outcome(), game.turn, level) {
                (Some(_), ..) => break,
                (_, Mark::X, _) | (.., Level::EXPERT) => best(&game).mv,
                _ => game.casual(skill(level), &mut Rng::with_seed(0)),
            };
            game = after(game, mv);
        }
        assert_eq!(game.outcome(), Some(Outcome::Win(Mark::X)));
    }
}

#[test]
fn with_no_time_expert_still_wins_and_blocks() {
    let (mut rng, spent) = (Rng::with_seed(6), Limits::nodes(0));
    for grid in kinds().flat_map(|kind| random_game(kind, &mut rng)).step_by(7) {
        let board = Board::new(&grid);
        let needed = [board.mover().fives, board.opponent().fives, board.empty];
        let needed =
            needed.map(|it| board.legal(it)).into_iter().find(|moves| !moves.is_empty()).unwrap();
        assert!(
            needed.contains(grid.analyze(&spent, &mut Rng::with_seed(0)).mv.into()),
            "{grid:?}"
        );
        assert!(!grid.rate(&spent).is_empty());
    }
}

#[test]
fn the_seed_varies_the_first_mark() {
    let spent = Limits::nodes(0);
    let opening = |seed| gomoku("").analyze(&spent, &mut Rng::with_seed(seed)).mv;
    assert!((1..10).any(|seed| opening(seed) != opening(0)));
}

#[test]
fn each_casual_level_beats_the_one_below() {
    let mut rng = Rng::with_seed(7);
    for (size, line) in [(4, 3), (5, 4), (7, 4), (15, 5)] {
        for (weaker, stronger) in [(Level::EASY, Level::MEDIUM), (Level::MEDIUM, Level::HARD)] {
            let mut lead = 0;
            for side in Mark::BOTH.repeat(30) {
                let mut game = grid(size, line, "");
                while game.outcome().is_none() {
                    let level = if game.turn == side { stronger } else { weaker };
                    game = after(game, game.casual(skill(level), &mut rng));
                }
                let winner = game.outcome().and_then(Outcome::winner);
                lead += winner.map_or(0, |winner| if winner == side { 1 } else { -1 });
            }
            assert!(lead >= 6, "{stronger:?} leads by {lead} on {size}×{size}, line {line}");
        }
    }
}

#[test]
fn the_first_reply_touches_the_first_mark_and_varies() {
    let game = gomoku("h8");
    let expert = |seed| game.analyze(&Limits::nodes(500), &mut Rng::with_seed(seed)).mv;
    let hard = |seed| game.casual(skill(Level::HARD), &mut Rng::with_seed(seed));
    for replies in [HashSet::<_>::from_iter((0..16).map(expert)), (0..16).map(hard).collect()] {
        assert!(replies.len() >= 3, "{replies:?}");
        assert!(replies.iter().all(|it| it.row().abs_diff(7).max(it.column().abs_diff(7)) == 1));
    }
}

#[test]
fn lost_or_not_a_three_is_blocked() {
    let game = gomoku("g8 a1 f8 a15 h9 o15 h10 o1 h8");
    let blocks = ["e8", "i8", "h7", "h11"].map(at);
    for seed in 0..16 {
        let mut rng = Rng::with_seed(seed);
        assert!(blocks.contains(&game.casual(skill(Level::HARD), &mut rng)));
        assert!(blocks.contains(&game.analyze(&Limits::nodes(5_000), &mut rng).mv));
    }
}

#[test]
fn expert_sees_who_is_ahead() {
    let chance =
        |moves| gomoku(moves).analyze(&Limits::nodes(1_000), &mut Rng::with_seed(0)).value.chance();
    assert!(chance("h8 a1") > 0.85);
    assert!(chance("h8 a1 i9") < 0.15);
    assert!(chance("a1 h8") < 0.35);
    assert!((0.5..0.9).contains(&chance("h8 i9")));
}
