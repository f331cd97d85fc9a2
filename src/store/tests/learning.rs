//! Progress in lessons and puzzles, in the file and between two windows.

use super::super::merge::{Versions, merge};
use super::*;
use crate::learn::{Course, Exercise, Progress, Task};
use crate::rules::{Mark, Mode};

fn mistake(mode: Mode, moves: &str) -> Exercise {
    let moves: Vec<_> = moves.split(' ').map(|it| mode.parse_move(it).unwrap()).collect();
    Exercise::new(mode, Mark::O, &moves, Task::Save(3)).unwrap()
}

fn having(done: &[&str], mistakes: &[&str]) -> Saved {
    let done = done.iter().map(|&id| id.into()).collect();
    let mistakes = mistakes.iter().map(|moves| mistake(Mode::Classic, moves)).collect();
    Saved { progress: Progress { done, mistakes, ..Progress::default() }, ..Saved::default() }
}

#[test]
fn progress_is_there_at_the_next_start() {
    let mut saved = having(&["classic-win", "ultimate-17", "from-a-later-release"], &["5"]);
    saved.progress.mistakes.push(mistake(Mode::GomokuExact, "h8 h9 i8"));
    saved.progress.offered = [Course::Gomoku, Course::Misere].into();
    saved.progress.course = Some(Course::Ultimate);
    saved.progress.daily = "2027-03-04".parse().ok();
    saved.progress.examined = "2027-03-04T10:00:00+01:00".parse().ok();
    assert_eq!(whole(write::state(&saved, 1)).progress, saved.progress);
}

#[test]
fn a_mistake_that_makes_no_sense_costs_only_itself() {
    let file = r#"{"learn": {"done": ["classic-win"], "mistakes": [
        {"mode": "classic", "first": "o", "moves": "5 5", "goal": "save", "turns": 3},
        {"mode": "gomoku", "first": "o", "moves": "h8", "goal": "win", "turns": 99},
        {"mode": "classic", "first": "o", "moves": "5", "goal": "win", "turns": 0},
        {"mode": "classic", "first": "o", "moves": "5", "goal": "save", "turns": 3}]}}"#;
    let reading = read::state(file.as_bytes()).unwrap();
    assert_eq!(reading.saved.progress, having(&["classic-win"], &["5"]).progress);
    assert!(reading.bad_field.is_some());
}

#[test]
fn two_windows_keep_all_that_was_learnt_and_no_mended_mistake() {
    let base = having(&["a"], &["1", "2", "3"]);
    let mine = having(&["a", "b"], &["4", "2", "3"]);
    let theirs = having(&["a", "c"], &["1", "3", "5"]);
    let merged = merge(Versions { base: &base, mine: &mine, theirs: &theirs });
    assert_eq!(merged.progress, having(&["a", "b", "c"], &["4", "3", "5"]).progress);
}
