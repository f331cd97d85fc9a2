use std::collections::{BTreeSet, HashMap};

use chrono::NaiveDate;
use fastrand::Rng;

use super::*;
use crate::rules::Shape;

/// Its listed answers are the plain solver's, and a win takes as long as it says.
fn check(puzzle: Puzzle) {
    let exercise = puzzle.exercise().unwrap();
    assert_eq!(puzzle.answers(), plain::answers(&exercise), "{}", puzzle.id());
    if let Task::Win(turns @ 2..) = exercise.task() {
        let sooner = Exercise::for_x(exercise.mode(), exercise.moves(), Task::Win(turns - 1));
        assert_eq!(plain::answers(&sooner.unwrap()), Some(Vec::new()), "{}", puzzle.id());
    }
}

fn turns(puzzle: Puzzle) -> u8 {
    puzzle.task().unwrap().goal().unwrap().1
}

fn is_quick(puzzle: &Puzzle) -> bool {
    matches!(puzzle.course, Course::Classic | Course::Misere)
        || (turns(*puzzle) < 3 && puzzle.number.is_multiple_of(8))
}

#[test]
fn each_course_has_enough_puzzles_from_the_short_to_the_long() {
    for (course, least) in Course::ALL.into_iter().zip([20, 200, 200, 40, 20]) {
        assert!(course.puzzles().count() >= least, "{course:?}");
        assert!(course.puzzles().map(turns).is_sorted(), "{course:?}");
    }
    for puzzle in Puzzle::all() {
        let (exercise, answers) = (puzzle.exercise().unwrap(), puzzle.answers().unwrap());
        let ideas: BTreeSet<_> = answers.iter().map(|&mv| exercise.idea(mv)).collect();
        assert_eq!(ideas.len(), 1, "{}", puzzle.id());
        assert!(answers.len() * 2 <= exercise.position().legal_moves().len(), "{}", puzzle.id());
    }
}

#[test]
fn no_puzzle_is_the_mirror_of_another() {
    for course in Course::ALL {
        let (last, mut seen) = (course.mode().size() - 1, BTreeSet::new());
        for puzzle in course.puzzles() {
            let position = puzzle.exercise().unwrap().position().clone();
            let marked = |at| Some((at, position.mark_at(at)? == Mark::X));
            let mut marks: BTreeSet<_> = Move::all(last + 1).filter_map(marked).collect();
            assert!(!seen.contains(&marks), "{}", puzzle.id());
            // Two mirrors, taken by turns, give all eight views.
            for view in 0..8 {
                let mirror = |at: Move| match view % 2 {
                    0 => Move::new(at.column(), at.row()),
                    _ => Move::new(last - at.row(), at.column()),
                };
                marks = marks.into_iter().map(|(at, is_x)| (mirror(at), is_x)).collect();
                seen.insert(marks.clone());
            }
        }
    }
}

#[test]
fn the_quick_puzzles_take_every_right_move_and_refute_wrong_ones() {
    for puzzle in Puzzle::all().filter(is_quick) {
        let exercise = puzzle.exercise().unwrap();
        play_through(&exercise);
        let wrong =
            exercise.position().legal_moves().into_iter().filter(|&it| !exercise.accepts(it));
        wrong.take(2).for_each(|mv| check_refutation(&exercise, mv));
    }
}

#[test]
fn every_puzzle_is_proven_and_can_be_played_out() {
    for puzzle in Puzzle::all() {
        check(puzzle);
        let exercise = puzzle.exercise().unwrap();
        let answers = exercise.answers();
        assert_eq!(puzzle.answers().as_ref(), Some(&answers), "{}", puzzle.id());
        exercise.judge(answers[0]).unwrap().next.iter().for_each(play_through);
    }
}

/// Small boards can be searched by the rules alone, which tests both solvers' short cuts.
#[test]
fn the_grid_solvers_agree_with_the_rules_alone() {
    let (mut rng, mut wins) = (Rng::with_seed(1), 0);
    for (size, line, marks) in [(4, 3, 2..7), (4, 4, 8..15), (5, 4, 10..16)] {
        for _ in 0..25 {
            let mode = Mode::Custom(Shape::new(size, line).unwrap());
            let mut moves: Vec<_> = Move::all(size).collect();
            rng.shuffle(&mut moves);
            moves.truncate(rng.usize(marks.clone()));
            let Some(exercise) = Exercise::for_x(mode, &moves, Task::Win(3)) else { continue };
            let (position, mut known) = (exercise.position(), HashMap::new());
            let mut proven = position.legal_moves();
            proven
                .retain(|&at| plain::is_won(&position.after(at).unwrap(), Mark::X, 2, &mut known));
            assert_eq!(exercise.answers(), proven, "{}", named(&exercise, &moves));
            wins += usize::from(!proven.is_empty());
            assert_eq!(plain::answers(&exercise), Some(proven));
        }
    }
    assert!(wins > 15, "{wins}");
}

#[test]
fn six_in_a_row_is_no_answer_under_the_exact_rule() {
    let moves = "c8 a1 d8 a3 e8 a5 g8 o1 h8 o3";
    let answers = |mode| {
        let it = exercise(mode, moves, Task::Win(1));
        named(&it, &it.answers())
    };
    assert_eq!([Mode::Gomoku, Mode::GomokuExact].map(answers), ["f8", ""]);
    let forks = [Mode::Gomoku, Mode::GomokuExact].map(|mode| {
        let it = exercise(mode, "c8 a1 e8 a3 f8 a5 g8 o1", Task::Win(2));
        named(&it, &it.answers()).contains("h8")
    });
    assert_eq!(forks, [true, false]);
}

#[test]
fn the_computer_blocks_even_when_it_is_lost() {
    let fork = exercise(Mode::Gomoku, "g8 g9 h8 h6 i8 j10", Task::Win(2));
    let verdict = fork.judge(Mode::Gomoku.parse_move("j8").unwrap()).unwrap();
    assert!(["f8", "k8"].contains(&&*named(&fork, &verdict.picture.variation.moves)));
}

#[test]
fn a_date_has_one_puzzle_and_none_comes_again_for_months() {
    let first = NaiveDate::from_ymd_opt(2027, 1, 1).unwrap();
    let ids = first.iter_days().take(200).map(|day| Puzzle::of_the_day(day).unwrap().id());
    assert_eq!(ids.collect::<BTreeSet<_>>().len(), 200);
    assert!([NaiveDate::MIN, NaiveDate::MAX].map(Puzzle::of_the_day).iter().all(Option::is_some));
}

#[test]
fn the_generator_repeats_itself_and_its_puzzles_hold() {
    let tasks = vec![Task::Win(2), Task::Win(3), Task::Save(2)];
    let find = || generator::find(Mode::Vanishing, tasks.clone()).unwrap();
    assert_eq!(find(), find());
    assert_eq!(find().len(), tasks.len());
    find().iter().for_each(play_through);
}
