use std::collections::{HashMap, HashSet};
use std::sync::mpsc;
use std::time::Duration;

use fastrand::Rng;

use super::board::Board;
use super::eval::Node;
use crate::engine::{ExpectedResult, Ladder, Level, Limits, Search, Skill, Value};
use crate::rules::{Mark, Move, Outcome, Ultimate};

const CASUAL: [Level; 3] = [Level::EASY, Level::MEDIUM, Level::HARD];

/// Every legal move and where it leads, by the rules alone.
fn options(game: Ultimate) -> impl Iterator<Item = (Move, Ultimate)> {
    Move::all(9).filter_map(move |mv| Some((mv, game.after(mv)?)))
}

/// Each position of a random game in which there is a move to make.
fn random_game(seed: u64) -> Vec<Ultimate> {
    let mut rng = Rng::with_seed(seed);
    let next = |&game: &Ultimate| {
        let (_, next) = options(game).min_by_key(|_| rng.u32(..))?;
        next.outcome().is_none().then_some(next)
    };
    let first = if seed.is_multiple_of(2) { Mark::X } else { Mark::O };
    std::iter::successors(Some(Ultimate::new(first)), next).collect()
}

/// The first position of each of some random games that is small enough for [`minimax`].
fn endgames() -> impl Iterator<Item = Ultimate> {
    let is_late = |game: &Ultimate| {
        let board = Board::from(game);
        board.open.iter().map(|at| board.free(at).len()).sum::<u32>() <= 11
    };
    (0..100).filter_map(move |seed| random_game(seed).into_iter().find(is_late))
}

fn minimax(game: Ultimate, known: &mut HashMap<Ultimate, Value>) -> Value {
    if let Some(outcome) = game.outcome() {
        return Value::of(outcome, game.turn);
    }
    if let Some(&value) = known.get(&game) {
        return value;
    }
    let values = options(game).map(|(_, next)| minimax(next, known).a_move_earlier());
    let value = values.max().unwrap();
    known.insert(game, value);
    value
}

#[track_caller]
fn assert_proves(claimed: Value, truth: Value) {
    assert!(claimed.is_proven(), "{claimed:?} is no proof of {truth:?}");
    assert_eq!(claimed.expected_result(), truth.expected_result());
    assert!(claimed.plies() >= truth.plies(), "{claimed:?} is sooner than {truth:?}");
}

fn unlimited() -> Limits {
    Limits::new(Duration::MAX)
}

fn spent() -> Limits {
    Limits::new(Duration::ZERO)
}

#[test]
fn the_board_follows_the_rules() {
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let mut game = Ultimate::new(Mark::X);
        let mut board = Board::from(&game);
        while game.outcome().is_none() {
            let legal: HashSet<_> = options(game).map(|(mv, _)| mv).collect();
            assert_eq!(board.moves().map(Move::from).collect::<HashSet<_>>(), legal);
            let wins =
                options(game).any(|(_, next)| next.outcome() == Some(Outcome::Win(game.turn)));
            assert_eq!(board.can_win_at_once(), wins);

            let mv = board.moves().min_by_key(|_| rng.u32(..)).unwrap();
            let was_dead = board.is_dead();
            (board, game) = (board.after(mv), game.after(mv.into()).unwrap());
            let copy = Board::from(&game);
            assert_eq!(
                (board.mover, board.opponent, board.open),
                (copy.mover, copy.opponent, copy.open)
            );
            assert_eq!(board.is_lost(), game.outcome().and_then(Outcome::winner).is_some());
            assert!(board.is_dead() || !was_dead);
        }
        assert_eq!(board.is_dead(), game.outcome() == Some(Outcome::Draw));
    }
}

#[test]
fn move_sequences_match_the_known_counts() {
    fn sequences(board: &Board, length: u8) -> usize {
        match length {
            1 => board.moves().count(),
            _ => board.moves().map(|mv| sequences(&board.after(mv), length - 1)).sum(),
        }
    }
    let start = Board::from(&Ultimate::new(Mark::X));
    let counts = [1, 2, 3, 4, 5, 6, 7].map(|length| sequences(&start, length));
    assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256, 4_020_960, 33_782_544]);
}

#[test]
fn endgames_are_proven_as_minimax_has_them() {
    let mut met = Vec::new();
    for game in endgames() {
        let known = &mut HashMap::new();
        let truth = minimax(game, known);
        let mut truth_of = |mv| minimax(game.after(mv).unwrap(), known).a_move_earlier();
        met.push(truth.expected_result());

        let rated = game.rate(&unlimited());
        assert_eq!(rated.len(), options(game).count());
        rated.iter().for_each(|rated| assert_proves(rated.value, truth_of(rated.mv)));

        // An only move gets only a short search, so its proof is not guaranteed.
        if rated.len() > 1 {
            let best = game.analyze(&unlimited(), &mut Rng::with_seed(0));
            assert_proves(best.value, truth);
            assert_proves(best.value, truth_of(best.mv));
        }
    }
    assert!(
        [ExpectedResult::Win, ExpectedResult::Draw, ExpectedResult::Loss]
            .iter()
            .all(|one| met.contains(one))
    );
}

#[test]
fn a_search_cut_short_claims_nothing_false() {
    for game in endgames() {
        let best = game.analyze(&spent(), &mut Rng::with_seed(0));
        if best.value.is_proven() {
            assert_proves(best.value, minimax(game, &mut HashMap::new()));
        }
    }
}

#[test]
fn spent_limits_still_give_legal_moves() {
    for game in (0..10).flat_map(random_game) {
        assert!(game.after(game.analyze(&spent(), &mut Rng::with_seed(0)).mv).is_some());
        assert_eq!(game.rate(&spent()).len(), options(game).count());
    }
}

#[test]
fn cancelling_ends_an_unlimited_search() {
    let (limits, (post, answers)) = (unlimited(), mpsc::channel());
    let (game, its_limits) = (Ultimate::new(Mark::X), limits.clone());
    std::thread::spawn(move || post.send(game.analyze(&its_limits, &mut Rng::with_seed(0))));
    assert!(answers.recv_timeout(Duration::from_millis(50)).is_err(), "it stopped by itself");
    limits.cancel();
    let best = answers.recv_timeout(Duration::from_secs(60)).expect("it went on");
    assert!(game.after(best.mv).is_some() && !best.value.is_proven());
}

#[test]
fn sums_kept_up_move_by_move_equal_those_made_afresh() {
    let scores = |node: &Node| Vec::from_iter(node.board.moves().map(|mv| node.evaluate(mv).score));
    for seed in 0..20 {
        let (mut game, mut rng) = (Ultimate::new(Mark::X), Rng::with_seed(seed));
        let mut node = Node::of(&game);
        while game.outcome().is_none() {
            let mut fresh = Node::of(&game);
            fresh.board.ply = node.board.ply;
            assert_eq!(scores(&node), scores(&fresh));
            let mv = node.board.moves().min_by_key(|_| rng.u32(..)).unwrap();
            (node, game) = (node.after(mv), game.after(mv.into()).unwrap());
        }
    }
}

#[test]
fn every_level_takes_a_win_in_one() {
    let games = (0..100).flat_map(random_game).filter(|game| Board::from(game).can_win_at_once());
    let mut rng = Rng::with_seed(0);
    for game in games {
        let wins = |mv| game.after(mv).unwrap().outcome() == Some(Outcome::Win(game.turn));
        let best = game.analyze(&spent(), &mut rng);
        assert_eq!(best.value, Value::Win(1));
        assert!(wins(best.mv));
        assert!(CASUAL.into_iter().all(|level| wins(game.casual(skill(level), &mut rng))));
    }
}

#[test]
fn the_seed_varies_experts_play() {
    let game = Ultimate::new(Mark::X).after(Move::new(4, 4)).unwrap();
    let reply = |seed| game.analyze(&spent(), &mut Rng::with_seed(seed)).mv;
    assert!((0..20).map(reply).collect::<HashSet<_>>().len() > 1);
}

/// A level's skill in Ultimate.
fn skill(level: Level) -> Skill {
    Ladder::of(crate::rules::Mode::Ultimate).skill(level).unwrap()
}

/// Plays a game between two levels, the first as X.
fn duel(x: Level, o: Level, seed: u64) -> Ultimate {
    let (mut game, mut rng) = (Ultimate::new(Mark::X), Rng::with_seed(seed));
    while game.outcome().is_none() {
        let level = if game.turn == Mark::X { x } else { o };
        game = game.after(game.casual(skill(level), &mut rng)).unwrap();
    }
    game
}

#[test]
fn each_level_beats_the_one_below_even_going_second() {
    for (lower, higher) in [(Level::EASY, Level::MEDIUM), (Level::MEDIUM, Level::HARD)] {
        let won = |&seed: &u64| duel(lower, higher, seed).outcome() == Some(Outcome::Win(Mark::O));
        let wins = (0..20).filter(won).count();
        assert!(wins >= 14, "{higher:?} won {wins} of 20");
    }
}

#[test]
fn the_same_seed_gives_the_same_game() {
    assert_eq!(duel(Level::EASY, Level::HARD, 1), duel(Level::EASY, Level::HARD, 1));
    assert_ne!(duel(Level::EASY, Level::HARD, 1), duel(Level::EASY, Level::HARD, 2));
}
