//! Lessons are played through, and every answer is checked by a second, plainer solver.

mod daily;
mod judging;
mod lessons;
mod mistakes;
mod plain;
mod puzzles;

use super::*;
use crate::i18n::{Words, learn};
use crate::rules::{Mark, Mode, Move, Outcome, Position};

/// An Ultimate game that X lost by two errors late in the middle game.
const ULTIMATE: &str = "55 53 33 34 44 41 11 18 88 89 99 94 46 66 62 22 27 78 82 28 85 51 13 36 61 \
                        17 77 74 49 97 76 64 43 35 52 25 57 75 59 95 56 65 58 19";

fn exercise(mode: Mode, moves: &str, task: Task) -> Exercise {
    Exercise::read(mode, moves, task).expect(moves)
}

fn tried(exercise: &Exercise, mv: &str) -> Verdict {
    exercise.judge(exercise.mode().parse_move(mv).unwrap()).unwrap()
}

fn named(exercise: &Exercise, moves: &[Move]) -> String {
    exercise.mode().name_moves(moves)
}

fn said(exercise: &Exercise, verdict: &Verdict) -> String {
    learn::verdict(&learn::voice(Words::english(), exercise), exercise, verdict)
}

/// Plays every right move to the end, checking each turn's answers against the plain solver's.
fn play_through(exercise: &Exercise) {
    let (candidates, place) = (exercise.candidates(), named(exercise, exercise.moves()));
    if let Some(proven) = plain::answers(exercise) {
        assert_eq!(named(exercise, &candidates), named(exercise, &proven), "after {place}");
    }
    let verdicts = candidates.into_iter().map(|mv| exercise.judge(mv).unwrap());
    let right: Vec<_> = verdicts.filter(|it| it.is_right).collect();
    assert!(!right.is_empty(), "no answer after {place}");
    for verdict in right {
        let winner = verdict.picture.variation.end().outcome().map(Outcome::winner);
        match (&verdict.next, exercise.task()) {
            (Some(next), _) => play_through(next),
            (None, Task::Win(_)) => assert_eq!(winner, Some(Some(exercise.learner())), "{place}"),
            (None, Task::Hold) => assert!(winner.unwrap() != Some(exercise.learner().other())),
            (None, _) => {}
        }
    }
}

/// A wrong move is not the end, and the line that refutes it is legal and does what is claimed.
fn check_refutation(exercise: &Exercise, mv: Move) {
    let (verdict, place) = (exercise.judge(mv).unwrap(), named(exercise, exercise.moves()));
    let (play, other) = (&verdict.picture.variation, exercise.learner().other());
    assert!(!verdict.is_right && verdict.next.is_none());
    let end = play.moves.iter().try_fold(play.start.clone(), |it, &at| it.after(at)).unwrap();
    if verdict.explanation == Explanation::WinsSlowly {
        return assert!(said(exercise, &verdict).starts_with("That would win in the end"));
    }
    match exercise.task() {
        // It does what was asked, and the coach has found that it loses later.
        _ if exercise.candidates().contains(&mv) => {}
        Task::Save(_) | Task::Hold => {
            assert_eq!(end.outcome(), Some(Outcome::Win(other)), "{place}")
        }
        Task::GiveNothing => assert_eq!(end.board_owner(play.moves[0]), Some(other), "{place}"),
        Task::Win(turns @ 2..) if end.outcome().is_none() => {
            let rest = Exercise::new(
                exercise.mode(),
                exercise.first(),
                &[exercise.moves(), &[mv], &play.moves].concat(),
                Task::Win(turns - 1),
            );
            assert_eq!(plain::answers(&rest.unwrap()), Some(Vec::new()), "{place}");
        }
        _ => {}
    }
    assert!(said(exercise, &verdict).starts_with("Not that one. "));
}
