use super::*;
use crate::coach::FactKind;

fn in_the_ultimate_game(marks: usize, task: Task) -> Exercise {
    let moves = exercise::read_moves(Mode::Ultimate, ULTIMATE).unwrap();
    Exercise::new(Mode::Ultimate, Mark::X, &moves[..marks], task).unwrap()
}

#[test]
fn the_strong_move_is_any_that_is_no_mistake_and_the_coach_says_why() {
    let best = in_the_ultimate_game(32, Task::Best);
    for (mv, is_right) in [("47", true), ("45", false)] {
        let verdict = tried(&best, mv);
        assert_eq!(verdict.is_solved(), is_right, "{mv}");
        assert!(matches!(verdict.explanation, Explanation::Coach(_)), "{mv}");
    }
}

#[test]
fn a_move_that_does_the_task_but_is_proven_to_lose_is_neither_taken_nor_hinted() {
    // O wins on 6 before any other threat can tell.
    let threat = exercise(Mode::Classic, "1 4 9 5", Task::Make(FactKind::Threatens));
    assert_eq!(named(&threat, &threat.answers()), "6");
    assert_eq!(named(&threat, &[threat.hint().unwrap().mv]), "6");
    let save = in_the_ultimate_game(32, Task::Save(2));
    for (exercise, mv) in [(threat, "3"), (save, "45")] {
        let verdict = tried(&exercise, mv);
        assert!(exercise.candidates().contains(&verdict.mv) && verdict.is_error(), "{mv}");
    }
}

#[test]
fn a_slower_win_is_no_error_and_is_tried_again() {
    let wins = [
        (Mode::Classic, "1 4 2 7", 1, "5"),
        (Mode::Gomoku, "g8 o15 h8 o12 i8 o6 a1 l15 b1 g15 c1 a15", 2, "d1"),
    ];
    for (mode, moves, turns, slower) in wins {
        let win = exercise(mode, moves, Task::Win(turns));
        let verdict = tried(&win, slower);
        assert_eq!(said(&win, &verdict), "That would win in the end, but there is a quicker way.");
        assert!(!verdict.is_error() && !verdict.is_solved());
    }
    assert!(tried(&exercise(Mode::Classic, "1 4 2 5", Task::Win(1)), "9").is_error());
}

#[test]
fn a_mistake_is_never_mended_by_playing_it_again() {
    let best = exercise(Mode::Classic, "5 1", Task::Best);
    let hinted = best.hint().unwrap().mv;
    let again = best.instead_of(hinted).unwrap();
    assert_eq!(again.judge(hinted).unwrap().explanation, Explanation::Repeats);
    assert_ne!(again.hint().unwrap().mv, hinted);
}
