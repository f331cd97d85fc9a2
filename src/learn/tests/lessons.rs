use std::collections::BTreeSet;

use super::*;
use crate::coach::FactKind::{Blocks, Forks, Threatens, Wins};
use crate::coach::{FactKind, facts};

fn lessons() -> impl Iterator<Item = Lesson> {
    Course::ALL.into_iter().flat_map(Course::lessons)
}

fn steps() -> impl Iterator<Item = (&'static str, Exercise)> {
    let step = |lesson: Lesson, at| (lesson.sentence(at), lesson.exercise(at).expect(lesson.id));
    lessons().flat_map(move |lesson| (0..lesson.steps()).map(move |at| step(lesson, at)))
}

#[test]
fn every_lesson_can_be_played_through_by_any_right_moves() {
    for (id, exercise) in steps() {
        play_through(&exercise);
        assert!(exercise.accepts(exercise.hint().expect(id).mv));
        if let Task::Win(turns @ 2..) = exercise.task() {
            let sooner = Exercise::for_x(exercise.mode(), exercise.moves(), Task::Win(turns - 1));
            assert_eq!(sooner.unwrap().answers(), [], "{id} can be won sooner");
        }
    }
}

#[test]
fn every_step_can_be_got_wrong_and_says_why() {
    for (id, exercise) in steps().filter(|(_, it)| it.task() != Task::Explore) {
        let mut wrong = exercise.position().legal_moves();
        let answers = exercise.answers();
        wrong.retain(|mv| !answers.contains(mv));
        assert!(!wrong.is_empty(), "{id}");
        let stride = if wrong.len() > 9 { wrong.len() / 2 } else { 1 };
        wrong.into_iter().step_by(stride).for_each(|mv| check_refutation(&exercise, mv));
    }
}

/// A selector that meets an id it does not know falls back silently, on another's text.
#[test]
fn every_lesson_and_step_has_words_of_its_own() {
    let words = Words::english();
    let titles: BTreeSet<_> = lessons().map(|it| learn::title(words, it)).collect();
    assert_eq!(titles.len(), lessons().count());
    let teachings =
        lessons().flat_map(|it| (0..it.steps()).map(move |at| learn::teaching(words, it, at)));
    assert_eq!(teachings.collect::<BTreeSet<_>>().len(), steps().count());
}

/// Every move that the classic lessons' rules allow: win, block, fork, stop a fork, centre, corner.
fn taught(position: &Position) -> Vec<Move> {
    let that = |position: &Position, kind: FactKind| {
        let mut moves = position.legal_moves();
        moves.retain(|&at| facts(position, at).iter().any(|fact| fact.kind == kind));
        moves
    };
    let mut stops = that(&position.passed().unwrap(), Forks);
    if stops.len() > 1 {
        stops = that(position, Threatens);
        stops.retain(|&at| {
            let after = position.after(at).unwrap();
            !that(&after, Blocks).iter().any(|block| that(&after, Forks).contains(block))
        });
    }
    let free = |names: &str| {
        let cells = names.split(' ').map(|name| Mode::Classic.parse_move(name).unwrap());
        cells.filter(|&at| position.allows(at)).collect()
    };
    let [wins, blocks, forks] = [Wins, Blocks, Forks].map(|kind| that(position, kind));
    let rules = [wins, blocks, forks, stops, free("5"), free("1 3 7 9"), free("2 4 6 8")];
    rules.into_iter().find(|moves| !moves.is_empty()).unwrap()
}

#[test]
fn whoever_follows_the_classic_lessons_never_loses() {
    let mut positions = Mark::BOTH.map(|first| Position::new(Mode::Classic, first)).to_vec();
    let mut games = 0;
    while let Some(position) = positions.pop() {
        assert_ne!(position.outcome(), Some(Outcome::Win(Mark::O)), "{position:?}");
        let is_over = position.outcome().is_some();
        games += usize::from(is_over);
        let is_pupils = !is_over && position.turn() == Mark::X;
        let moves = if is_pupils { taught(&position) } else { position.legal_moves() };
        positions.extend(moves.into_iter().filter_map(|mv| position.after(mv)));
    }
    assert!(games > 500, "{games}");
}
