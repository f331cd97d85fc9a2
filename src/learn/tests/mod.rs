//! Lessons are played through, and every answer is checked by a second, plainer solver.

mod daily;
mod lessons;
mod mistakes;
mod plain;
mod puzzles;

use super::*;
use crate::i18n::{Words, learn};
use crate::rules::{Mark, Mode, Move, Outcome, Position};

fn exercise(mode: Mode, moves: &str, task: Task) -> Exercise {
    Exercise::read(mode, moves, task).expect(moves)
}

fn named(exercise: &Exercise, moves: &[Move]) -> String {
    exercise.mode().name_moves(moves)
}

fn said(exercise: &Exercise, verdict: &Verdict) -> String {
    learn::verdict(&learn::voice(Words::english(), exercise), exercise, verdict)
}

/// Plays every right move to the end, checking each turn's answers against the plain solver's.
fn play_through(exercise: &Exercise) {
    let (answers, place) = (exercise.answers(), named(exercise, exercise.moves()));
    assert!(!answers.is_empty(), "no answer after {place}");
    if let Some(proven) = plain::answers(exercise) {
        assert_eq!(named(exercise, &answers), named(exercise, &proven), "after {place}");
    }
    for mv in answers {
        let verdict = exercise.judge(mv).unwrap();
        assert!(verdict.is_right);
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
    match exercise.task() {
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
