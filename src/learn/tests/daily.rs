use std::collections::BTreeSet;

use chrono::NaiveDate;

use super::*;
use crate::engine::Level;

fn days(count: usize) -> impl Iterator<Item = NaiveDate> {
    NaiveDate::from_ymd_opt(2027, 1, 1).unwrap().iter_days().take(count)
}

fn having_solved(puzzles: impl Iterator<Item = Puzzle>) -> Progress {
    Progress { done: puzzles.map(|it| it.id().into()).collect(), ..Progress::default() }
}

/// The courses and levels of a month's puzzles.
fn offered(progress: &Progress, played: &[Course]) -> Vec<(Course, u8)> {
    let played = Vec::from_iter(played.iter().map(|&course| (course, Level::EASY)));
    let puzzles = days(30).map(|day| progress.puzzle_for(day, &played).unwrap());
    BTreeSet::from_iter(puzzles.map(|it| (it.course, it.turns()))).into_iter().collect()
}

#[test]
fn by_the_date_alone_no_puzzle_comes_again_for_months() {
    let ids = days(200).map(|day| Puzzle::of_the_day(day).unwrap().id());
    assert_eq!(ids.collect::<BTreeSet<_>>().len(), 200);
    assert!([NaiveDate::MIN, NaiveDate::MAX].map(Puzzle::of_the_day).iter().all(Option::is_some));
}

#[test]
fn a_players_puzzle_is_in_a_mode_that_they_have_played_and_at_their_level() {
    let (ultimate, gomoku) = (Course::Ultimate, Course::Gomoku);
    assert_eq!(offered(&Progress::default(), &[]), [(Course::Classic, 1)]);
    let hard = |count| having_solved(gomoku.puzzles().filter(|it| it.turns() == 3).take(count));
    assert_eq!(offered(&hard(2), &[gomoku]), [(gomoku, 1)]);
    assert_eq!(offered(&hard(3), &[ultimate, gomoku]), [(ultimate, 1), (gomoku, 3)]);
    let easy = having_solved(gomoku.puzzles().filter(|it| it.turns() == 1));
    assert_eq!(offered(&easy, &[gomoku]), [(gomoku, 2)]);
}

#[test]
fn a_solved_puzzle_comes_again_only_when_no_other_is_left() {
    let progress = having_solved(Course::Classic.puzzles());
    assert_eq!(offered(&progress, &[Course::Classic, Course::Misere]), [(Course::Misere, 1)]);
    assert!(offered(&progress, &[]).iter().all(|&(course, _)| course == Course::Classic));
}

#[test]
fn a_strong_player_is_spared_the_easy_puzzles_until_no_other_is_left() {
    let (course, day, fresh) = (Course::Gomoku, days(1).next().unwrap(), Progress::default());
    assert_eq!(fresh.puzzle_for(day, &[(course, Level::HARD)]).unwrap().turns(), 3);
    let next = |it: &Progress, level| it.unsolved_for(level, course.puzzles()).unwrap().turns();
    assert_eq!(Level::NAMED.map(|level| next(&fresh, level)), [1, 2, 3, 4]);
    assert_eq!(next(&having_solved(course.puzzles().filter(|it| it.turns() > 2)), Level::HARD), 2);
}
