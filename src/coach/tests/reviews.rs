use std::time::Duration;

use super::reasons::{assert_readable, replay, window_voice};
use super::*;
use crate::coach::*;
use crate::engine::ExpectedResult;
use crate::rules::Area;

const LOST_ULTIMATE: &str = "25 53 37 77 79 98 85 56 68 89 96 66 62 22 24 43 33 34 46 67 73 35 55 \
                             59 97 74 47 71 18 88 86 64 49 92 26 61 13 36";

fn reviewed_moves(mode: Mode, moves: &[Move]) -> Commentary {
    let mut commentary = Commentary::new(&Position::new(mode, Mark::X), moves);
    commentary.fill(|| Limits::nodes(300), 0);
    commentary
}

fn reviewed(mode: Mode, list: &str) -> Commentary {
    reviewed_moves(mode, &moves(mode, list))
}

fn summary(mode: Mode, list: &str, you: Mark) -> String {
    window_voice(mode, you).summary(reviewed(mode, list).summary(Some(you)).unwrap())
}

#[test]
fn a_review_finds_where_the_game_turned() {
    let turned = |mode, list| reviewed(mode, list).turning_point().map(|it| it.number);
    assert_eq!(turned(Mode::Classic, "1 4 5 9 2 3 8"), Some(2));
    assert_eq!(turned(Mode::Classic, "1 2 3 5 4 6 8 7 9"), Some(7));
    assert_eq!(turned(Mode::Classic, "5 2"), Some(2));
    assert_eq!(turned(Mode::Classic, ""), None);
    assert_eq!(reviewed(Mode::Classic, "5 1 9 3 2 8 4 6 7").summary(None), Some(Summary::Flawless));
    assert_eq!(
        reviewed(Mode::Vanishing, "2 1 5 8 4 6 7 2 1").summary(None),
        Some(Summary::Foregone(Mark::X))
    );
}

#[test]
fn the_summary_speaks_to_the_person() {
    let fork = "1 5 9 3 7 4 8";
    assert_eq!(
        summary(Mode::Classic, fork, Mark::X),
        "On move 5 you made a fork: two threats at once. Well played."
    );
    assert!(
        summary(Mode::Classic, fork, Mark::O)
            .starts_with("The game turned on move 4. Blocking your threat")
    );
    assert!(summary(Mode::Classic, "1 4 2 5 3", Mark::X).starts_with("You built a line"));
    let three = summary(Mode::Gomoku, "h8 a1 i8 a3 j8 a5 k8 g8 l8", Mark::X);
    assert!(three.starts_with("On move 5 you made an open three"), "{three}");
    // The computer let a win slip, and that is not what the person needs to hear.
    assert!(summary(Mode::Classic, "1 2 3 5 4 6 8 7 9", Mark::O).starts_with("Look again at move"));
}

#[test]
fn the_computer_is_given_no_advice() {
    let (commentary, voice) =
        (reviewed(Mode::Classic, "1 4 5 2 9"), window_voice(Mode::Classic, Mark::X));
    let said: Vec<_> =
        commentary.mistakes(Some(Mark::O)).map(|it| voice.remark(it.remark().unwrap())).collect();
    assert!(
        !said.is_empty()
            && said.iter().all(|it| it.to_lowercase().contains("you") && !it.contains("Cell")),
        "{said:?}"
    );
}

#[test]
fn a_missed_fork_is_called_one_and_shows_both_threats() {
    let commentary = reviewed(Mode::Classic, "1 4 5 9 6");
    let remark = commentary.get(5).unwrap().remark().unwrap();
    assert!(
        window_voice(Mode::Classic, Mark::X).remark(remark).starts_with("You missed a fork. Cell")
    );
    assert_eq!((remark.picture.highlights.len(), remark.picture.dots.len()), (2, 2));
}

#[test]
fn every_mistake_of_a_real_game_has_a_reason_and_a_better_move() {
    for (mode, games) in [
        (Mode::Ultimate, 8),
        (Mode::Gomoku, 5),
        (Mode::GomokuExact, 1),
        (Mode::Renju, 3),
        (custom(7, 4), 2),
    ] {
        let mut mistakes = 0;
        for seed in 0..games {
            let commentary =
                reviewed_moves(mode, &casual_game(mode, Level::EASY, Level::MEDIUM, seed));
            let voice = window_voice(mode, Mark::X);
            assert_readable(&voice.summary(commentary.summary(voice.you).unwrap()));
            for it in commentary.moves() {
                let better = it.better();
                assert!(better.len() <= 3 && it.labels().is_empty());
                assert!(better.iter().all(|&mv| mv != it.played && it.position.allows(mv)));
                assert!(!it.is_mistake() || (it.remark().is_some() && !better.is_empty()));
                mistakes += usize::from(it.is_mistake());
                if let Some(remark) = it.remark() {
                    replay(remark, &it.position);
                    assert_readable(&voice.remark(remark));
                }
            }
        }
        assert!(mistakes > 0, "{mode:?}");
    }
}

#[test]
fn in_ultimate_the_boards_that_lost_the_game_are_named_and_quiet_moves_are_not() {
    let game = moves(Mode::Ultimate, LOST_ULTIMATE);
    let commentary = reviewed_moves(Mode::Ultimate, &game);
    let [.., gift, last] = commentary.moves() else { panic!() };
    let line = last.position.after(last.played).unwrap().lines().remove(0);
    assert_eq!(line.mark, Mark::O);
    for pair in commentary.moves().windows(2) {
        let taken = pair[1].position.after(pair[1].played).unwrap().board_owner(pair[1].played);
        if taken == Some(Mark::O) && line.areas.contains(&Area::board(pair[1].played.board())) {
            assert!(pair[0].remark().is_some(), "move {}", pair[0].number);
        }
    }
    let said = window_voice(Mode::Ultimate, Mark::X).remark(gift.remark().unwrap());
    assert!(said.contains("the last"), "{said}");
    assert!(commentary.moves()[2..4].iter().all(|it| it.remark().is_none() || it.is_mistake()));
}

#[test]
fn a_proven_win_is_certain_in_the_graph_and_in_the_sentence() {
    let commentary = reviewed(Mode::Gomoku, "h8 a1 i8 a3 j8 a5 o15");
    let missed = commentary.get(7).unwrap();
    assert_eq!(commentary.get(6).unwrap().chance(), Some(1.0));
    let said = window_voice(Mode::Gomoku, Mark::X).remark(missed.remark().unwrap());
    assert!(said.starts_with("You missed a win in 2 moves."), "{said}");
}

#[test]
fn jobs_give_a_first_verdict_soon_and_then_run_out() {
    let game = moves(Mode::Ultimate, LOST_ULTIMATE);
    let mut commentary = Commentary::new(&Position::new(Mode::Ultimate, Mark::X), &game);
    assert_eq!((commentary.summary(None), commentary.progress()), (None, 0));
    assert_eq!(commentary.job(Some(7)).map(|job| job.number), Some(7));
    let (mut until_verdict, mut jobs) = (Duration::ZERO, 0);
    while let Some(job) = commentary.job(Some(7)) {
        if commentary.summary(None).is_none() {
            until_verdict += job.time();
        }
        commentary.record(&job, job.run(&Limits::nodes(100)).unwrap());
        jobs += 1;
        assert!(jobs < 4 * game.len());
    }
    assert!(until_verdict <= Duration::from_secs(2) && jobs >= 2 * game.len());
}

#[test]
fn an_answer_for_another_game_is_dropped() {
    let start = Position::new(Mode::Classic, Mark::X);
    let job = Commentary::new(&start, &moves(Mode::Classic, "5 2")).job(None).unwrap();
    let mut other = Commentary::new(&start, &moves(Mode::Classic, "1 2"));
    other.record(&job, job.run(&Limits::nodes(1)).unwrap());
    assert_eq!(other.progress(), 0);
}

#[test]
fn mistakes_can_be_walked_in_both_directions() {
    let commentary = reviewed(Mode::Classic, "1 2 3 5 4 6 8 7 9");
    let all: Vec<_> = commentary.mistakes(None).map(|it| it.number).collect();
    assert_eq!(all, [2, 3, 5, 6, 7]);
    assert_eq!(commentary.next_mistake(3, None).map(|it| it.number), Some(5));
    assert_eq!(commentary.previous_mistake(5, Some(Mark::O)).map(|it| it.number), Some(2));
    assert_eq!(commentary.next_mistake(7, None), None);
}

#[test]
fn a_second_try_agrees_with_the_labels_and_keeps_the_answer_secret() {
    for (list, number) in [("5 2", 2), ("1 4 5 9 6", 5)] {
        let commentary = reviewed(Mode::Classic, list);
        let mistake = commentary.get(number).unwrap();
        let best: ExpectedResult = mistake.labels()[0].1;
        for (mv, label) in mistake.labels() {
            let attempt = mistake.attempt(mv).unwrap();
            let said = window_voice(Mode::Classic, mistake.mover()).attempt(&attempt);
            assert_eq!(attempt.works, label == best);
            assert!(said.starts_with("Yes") == attempt.works && !said.contains("Cell"), "{said}");
            assert_eq!(attempt.remark.picture.variation.start, mistake.position.after(mv).unwrap());
            replay(&attempt.remark, &mistake.position);
        }
        assert_eq!(mistake.retry(moves(Mode::Classic, list)[0]), None);
    }
}
