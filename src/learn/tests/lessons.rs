use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::coach::FactKind::{Blocks, Forks, Threatens, Wins};
use crate::coach::{FactKind, facts};
use crate::engine::{self, Limits, Value};
use crate::learn::exercise::read_moves;

fn lessons() -> impl Iterator<Item = Lesson> {
    Course::ALL.into_iter().flat_map(Course::lessons)
}

fn steps() -> impl Iterator<Item = (&'static str, Exercise)> {
    let step = |lesson: Lesson, at| (lesson.sentence(at), lesson.exercise(at).expect(lesson.id));
    lessons().flat_map(move |lesson| (0..lesson.steps()).map(move |at| step(lesson, at)))
}

/// Those whose every move is quick to judge. `check_described` has the rest.
fn exact_steps() -> impl Iterator<Item = (&'static str, Exercise)> {
    steps().filter(|(_, it)| it.task() != Task::Best)
}

#[test]
fn every_lesson_can_be_played_through_by_any_right_moves() {
    for (id, exercise) in exact_steps() {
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
    for (id, exercise) in exact_steps().filter(|(_, it)| it.task() != Task::Explore) {
        let mut wrong = exercise.position().legal_moves();
        let candidates = exercise.candidates();
        wrong.retain(|mv| !candidates.contains(mv));
        assert!(!wrong.is_empty(), "{id}");
        let stride = if wrong.len() > 9 { wrong.len() / 2 } else { 1 };
        wrong.into_iter().step_by(stride).for_each(|mv| check_refutation(&exercise, mv));
    }
}

/// The moves that a step's sentence describes. Every `Task::Best` step needs a row.
const DESCRIBED: &[(&str, &str)] = &[
    ("matters", "11"),
    ("give-the-idle", "54"),
    ("second-board", "31"),
    ("matters-least", "88"),
    ("poison", "51"),
    ("make-poison", "53 59"),
    ("cure-poison", "53"),
    ("safe-cell", "84 86"),
    ("no-safe-cell", "78"),
    ("keep-a-safe-cell", "73"),
    ("choose-what-matters", "53"),
    ("choice-defends", "25"),
    ("choice-costs", "99"),
    ("forcing-move", "c8 e8"),
    ("three-left-open", "e9 i9"),
    ("take-initiative", "i9"),
    ("keep-initiative", "g10"),
    ("open-two", "h7"),
    ("shape", "h9"),
    ("spoil-shape", "j8"),
    ("three-and-two", "g6"),
    ("block-lands", "g7"),
    ("keep-the-four", "i11"),
    ("four-saves", "h7"),
];

/// Tries the described moves and this many others, the most tempting first. A changed engine may
/// judge otherwise, and then the step needs a clearer position.
fn check_described(others: usize) {
    let mut described: BTreeMap<_, _> = DESCRIBED.iter().copied().collect();
    for (id, exercise) in steps() {
        let Some(names) = described.remove(id) else {
            assert_ne!(exercise.task(), Task::Best, "{id} is not described");
            continue;
        };
        let (position, right) = (exercise.position(), read_moves(exercise.mode(), names).unwrap());
        let rated = engine::rate(position, &exercise.effort().limits());
        let mut wrong = position.legal_moves();
        wrong.retain(|mv| !right.contains(mv));
        wrong.sort_by_key(|&mv| rated.iter().position(|it| it.mv == mv).unwrap_or(usize::MAX));
        wrong.truncate(others);
        let mut tried = exercise.candidates();
        tried.retain(|mv| right.contains(mv) || wrong.contains(mv));
        let accepted: BTreeSet<_> = exercise.right_among(tried).collect();
        assert_eq!(accepted, BTreeSet::from_iter(right.iter().copied()), "{id}");
        assert!(right.contains(&exercise.hint().expect(id).mv), "{id}");
        check_refutation(&exercise, wrong[0]);
    }
    assert!(described.is_empty(), "no such steps: {described:?}");
}

#[test]
fn the_right_moves_are_those_that_the_sentence_describes() {
    check_described(3);
}

#[test]
#[ignore = "takes minutes"]
fn no_other_move_on_the_board_is_right() {
    check_described(usize::MAX);
}

/// An exercise takes a lost move when all are lost, so only this notices a hopeless position.
#[test]
fn no_step_asks_to_save_a_lost_game() {
    for (id, exercise) in steps().filter(|(_, it)| matches!(it.task(), Task::Save(_))) {
        for mv in exercise.answers() {
            let found = engine::analyze_move(exercise.position(), mv, &Limits::nodes(100_000));
            assert!(!matches!(found.unwrap().value, Value::Loss(_)), "{id}");
        }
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
