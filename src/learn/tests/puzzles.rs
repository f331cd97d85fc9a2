use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;

use super::*;
use crate::coach::Theme;
use crate::learn::generator::Catalogue;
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

fn is_middle_game(puzzle: &Puzzle) -> bool {
    puzzle.task() == Some(Task::Best)
}

fn is_quick(puzzle: &Puzzle) -> bool {
    matches!(puzzle.course, Course::Classic | Course::Misere)
        || (puzzle.turns() < 3 && puzzle.number.is_multiple_of(8) && !is_middle_game(puzzle))
}

#[test]
fn each_course_has_enough_puzzles_from_the_short_to_the_long() {
    for (course, least) in Course::ALL.into_iter().zip([20, 260, 200, 50, 40, 20]) {
        assert!(course.puzzles().count() >= least, "{course:?}");
        assert!(course.puzzles().map(Puzzle::turns).is_sorted(), "{course:?}");
    }
    for puzzle in Puzzle::all() {
        let (exercise, answers) = (puzzle.exercise().unwrap(), puzzle.answers().unwrap());
        let ideas: BTreeSet<_> = answers.iter().map(|&mv| exercise.idea(mv)).collect();
        assert_eq!(ideas.len(), 1, "{}", puzzle.id());
        let theme = ideas.first().map(|&idea| generator::theme(idea, exercise.mode()));
        assert_eq!(puzzle.theme(), theme, "{}", puzzle.id());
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
        let (legal, answers) = (exercise.position().legal_moves(), puzzle.answers().unwrap());
        let wrong = legal.into_iter().filter(|mv| !answers.contains(mv));
        wrong.take(2).for_each(|mv| check_refutation(&exercise, mv));
    }
}

#[test]
fn every_puzzle_is_proven_and_can_be_played_out() {
    for puzzle in Puzzle::all().filter(|it| !is_middle_game(it)) {
        check(puzzle);
        let exercise = puzzle.exercise().unwrap();
        let answers = exercise.candidates();
        assert_eq!(puzzle.answers().as_ref(), Some(&answers), "{}", puzzle.id());
        if let Task::Win(_) = exercise.task() {
            exercise.judge(answers[0]).unwrap().next.iter().for_each(play_through);
        }
    }
}

fn check_with_the_coach(puzzle: Puzzle) {
    assert_eq!(puzzle.answers(), Some(puzzle.exercise().unwrap().answers()), "{}", puzzle.id());
}

#[test]
fn there_are_middle_game_puzzles_and_the_coach_agrees_with_a_sample() {
    let puzzles: Vec<_> = Puzzle::all().filter(is_middle_game).collect();
    assert!(puzzles.len() >= 60);
    assert!(puzzles.iter().all(|it| (12..30).contains(&it.exercise().unwrap().moves().len())));
    puzzles.into_iter().step_by(15).for_each(check_with_the_coach);
}

#[test]
#[ignore = "it searches for minutes"]
fn the_coach_takes_the_listed_answers_of_every_puzzle_and_no_others() {
    Puzzle::all().for_each(check_with_the_coach);
}

#[test]
fn a_theme_leads_through_its_unsolved_puzzles_and_a_replay_through_all() {
    let forks: Vec<_> = Course::Classic.puzzles_of(Theme::Fork).collect();
    let themed = |at: usize, is_replay| Topic::Themed { puzzle: forks[at], is_replay };
    let mut progress = Progress::default();
    progress.finish(&themed(1, false));
    assert_eq!(progress.after(&themed(0, false)), Some(themed(2, false)));
    assert_eq!(progress.after(&themed(0, true)), Some(themed(1, true)));
    assert_eq!(progress.after(&themed(forks.len() - 1, false)), None);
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
fn every_id_that_was_ever_used_has_one_line() {
    for course in Course::ALL {
        let mut ids: Vec<_> = course.puzzles().map(Puzzle::id).chain(course.retired()).collect();
        ids.sort_by_key(|id| (id.len(), *id));
        let expected = (1..=ids.len()).map(|it| format!("{}-{it}", course.keyword()));
        assert_eq!(ids, Vec::from_iter(expected));
    }
}

#[test]
fn an_id_names_the_position_that_it_was_released_with() {
    let moves = |id| {
        let exercise = Puzzle::named(id)?.exercise()?;
        Some(named(&exercise, exercise.moves()))
    };
    assert_eq!(moves("classic-8").unwrap(), "2 1 3 4 7");
    assert_eq!(moves("gomoku-3").unwrap(), "i7 l7 i4 l10 i5 i6 l8 k7 i1 m7 n7 h5 i2");
    for id in ["gomoku-2", "gomoku-15", "gomoku-39", "gomoku-75", "gomoku-147", "ultimate-65"] {
        assert!(moves(id).is_none() && Puzzle::is_retired(id), "{id}");
    }
}

#[test]
fn whoever_solved_a_retired_puzzle_keeps_the_count() {
    let all = Course::Gomoku.puzzles().count();
    let done = ["gomoku-2", "gomoku-3", "ultimate-65"].map(String::from).into();
    assert_eq!(
        Progress { done, ..Progress::default() }.count_puzzles(Course::Gomoku),
        (2, all + 1)
    );
    assert_eq!(Progress::default().count_puzzles(Course::Gomoku), (0, all));
}

#[test]
fn the_generator_keeps_what_there_is_and_adds_the_same_sound_puzzles_under_new_ids() {
    let before = "vanishing-1|save|1|block|5|1 3 9\nvanishing-7|retired\n";
    let generate = || {
        let mut catalogue = Catalogue::read(Course::Vanishing, before).unwrap();
        let wanted = vec![Task::Save(1), Task::Win(2), Task::Win(3), Task::Save(2)];
        generator::fill(&mut catalogue, wanted).unwrap();
        catalogue.to_file()
    };
    let after: &str = generate().leak();
    assert_eq!(after, generate());
    assert!(before.lines().all(|line| after.lines().any(|it| it == line)), "{after}");
    let puzzles = Course::Vanishing.puzzles_in(after);
    let ids: BTreeSet<_> = puzzles.clone().map(Puzzle::id).collect();
    assert_eq!(ids, ["vanishing-1", "vanishing-8", "vanishing-9", "vanishing-10"].into());
    puzzles.for_each(|it| play_through(&it.exercise().unwrap()));
}
