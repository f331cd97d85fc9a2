use super::*;
use crate::engine::{Limits, choose};
use crate::rules::keyword::Keyword;
use crate::rules::{Mark, Mode, Move, Position, Shape};

fn modes() -> impl Iterator<Item = Mode> {
    let shapes = (3..=15).flat_map(|size| (3..=6).flat_map(move |line| Shape::new(size, line)));
    Mode::ALL.iter().copied().chain([Mode::Renju]).chain(shapes.map(Mode::Custom))
}

fn level(number: usize) -> Level {
    Level::ALL[number - 1]
}

/// In how many of 400 tries a level answers these gomoku moves with one of the `replies`.
fn replies(level: Level, list: &str, replies: &str) -> usize {
    let mut position = Position::new(Mode::Gomoku, Mark::X);
    position.play_list(list).unwrap();
    let reply = |seed| choose(&position, level, &Limits::nodes(0), seed).unwrap();
    let is_listed = |&mv: &Move| replies.split(' ').any(|it| it == Mode::Gomoku.name_move(mv));
    (0..400).map(reply).filter(is_listed).count()
}

#[test]
fn a_level_is_read_by_number_or_name_and_written_by_name() {
    for number in 1..=Level::COUNT {
        assert_eq!(Level::from_keyword(&number.to_string()), Some(level(number)));
    }
    assert_eq!(Level::NAMED.map(Keyword::keyword), ["easy", "medium", "hard", "expert"]);
    assert_eq!(Level::NAMED.map(Level::number), [3, 8, 13, 20]);
    assert_eq!(["0", "21", "-1"].map(Level::from_keyword), [None; 3]);
}

#[test]
fn every_ladder_rises_and_stops_at_the_named_levels() {
    for mode in modes() {
        let (ladder, stops) = (Ladder::of(mode), Ladder::of(mode).stops());
        assert!(ladder.skills.is_sorted() && ladder.ratings.is_sorted(), "{mode:?}");
        assert!(Level::NAMED.iter().all(|it| stops.contains(it)), "{mode:?}");
    }
    for mode in [Mode::Ultimate, Mode::Gomoku, Mode::Renju] {
        assert_eq!(Ladder::of(mode).stops(), Level::ALL);
    }
    assert!(Ladder::of(Mode::Classic).stops().len() < 14);
}

#[test]
fn below_expert_the_limits_change_nothing() {
    for mode in [Mode::Ultimate, Mode::Renju] {
        let mut position = Position::new(mode, Mark::X);
        for (&level, seed) in Level::ALL[..Level::COUNT - 1].iter().zip(0..) {
            let [hasty, slow] =
                [0, 1_000_000].map(|it| choose(&position, level, &Limits::nodes(it), seed));
            assert_eq!(hasty, slow);
            position =
                hasty.and_then(|mv| position.after(mv)).unwrap_or(Position::new(mode, Mark::X));
        }
    }
}

#[test]
fn a_weak_level_misses_a_diagonal_or_a_gap_more_than_a_plain_row() {
    let row = replies(level(4), "g8 a1 h8 o15 i8", "f8 j8");
    let diagonal = replies(level(4), "g7 a15 h8 o1 i9", "f6 j10");
    let gap = replies(level(4), "g8 a1 h8 o15 j8", "f8 i8 k8");
    assert!(row > diagonal + 40 && row > gap + 40, "{row} {diagonal} {gap}");
    assert_eq!(replies(Level::MEDIUM, "g7 a15 h8 o1 i9", "f6 j10"), 400);
}

#[test]
fn no_level_plays_far_from_the_marks() {
    for &level in &Level::ALL[..13] {
        let (mut position, mut moves) = (Position::new(Mode::Gomoku, Mark::X), Vec::<Move>::new());
        let seed = |moves: &[Move]| u64::from(level.number()) << 8 | moves.len() as u64;
        while let Some(mv) = choose(&position, level, &Limits::nodes(0), seed(&moves)) {
            assert!(moves.iter().map(|it| it.distance(mv)).min() <= Some(3), "{level:?} {moves:?}");
            position.play(mv).unwrap();
            moves.push(mv);
        }
    }
}
