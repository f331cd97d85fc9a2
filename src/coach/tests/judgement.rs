//! The grade, the better moves and a second try are one judgement, and it offers no lost move.

use super::reasons::window_voice;
use super::*;
use crate::coach::*;
use crate::engine::{Effort, Value};

/// X is level until move 33, and O's last moves leave boards that X cannot afford to take.
const ULTIMATE: &str = "55 53 33 34 44 41 11 18 88 89 99 94 46 66 62 22 27 78 82 28 85 51 13 36 61 \
                        17 77 74 49 97 76 64 43 35 52 25 57 75 59 95 56 65 58 19";

fn reviewed(mode: Mode, moves: &[Move], nodes: u64) -> Commentary {
    let mut commentary = Commentary::new(&Position::new(mode, Mark::X), moves);
    commentary.fill(|| Limits::nodes(nodes), 0);
    commentary
}

fn try_move(commentary: &mut Commentary, number: usize, mv: Move, nodes: u64) -> bool {
    let job = commentary.get(number).unwrap().retry(mv).unwrap();
    commentary.record(&job, job.run(&Limits::nodes(nodes)).unwrap());
    commentary.get(number).unwrap().attempt(mv).unwrap().works
}

#[test]
fn a_move_that_is_proven_to_lose_is_neither_offered_nor_accepted() {
    let game = moves(Mode::Ultimate, ULTIMATE);
    let start = game[..32]
        .iter()
        .fold(Position::new(Mode::Ultimate, Mark::X), |it, &mv| it.after(mv).unwrap());
    let mut commentary = Commentary::new(&start, &game[32..33]);
    commentary.fill(|| Limits::nodes(500_000), 0);
    let [lost, sound] = ["45", "47"].map(|name| Mode::Ultimate.parse_move(name).unwrap());
    for _ in 0..2 {
        assert!(!commentary.get(1).unwrap().better().contains(&lost));
        assert!(!try_move(&mut commentary, 1, lost, 500_000));
        assert!(try_move(&mut commentary, 1, sound, 500_000));
    }
}

#[test]
fn every_better_move_works_when_it_is_tried_and_the_mistake_does_not() {
    for mode in [Mode::Ultimate, Mode::Gomoku] {
        let mut commentary = reviewed(mode, &casual_game(mode, Level::EASY, Level::MEDIUM, 3), 400);
        let mistakes: Vec<_> = commentary.mistakes(None).cloned().collect();
        assert!(!mistakes.is_empty());
        for it in mistakes {
            assert!(!try_move(&mut commentary, it.number, it.played, 400));
            assert!(it.better().into_iter().all(|mv| try_move(
                &mut commentary,
                it.number,
                mv,
                400
            )));
        }
    }
}

#[test]
fn a_loss_is_not_accepted_even_where_little_was_left_to_lose() {
    let (position, effort) = (after(Mode::Gomoku, "h8 a1 i8 a15 j8"), Effort::nodes(500));
    let mut judgement = Judgement::of(&position, &effort, 0).unwrap();
    for mv in position.legal_moves().into_iter().step_by(20) {
        judgement.weigh(mv, &effort);
        let is_lost = matches!(judgement.analysis(mv).unwrap().value, Value::Loss(_));
        assert!(is_lost && !judgement.accepts(mv));
    }
}

#[test]
fn ultimate_says_the_plan_when_it_changes_and_calls_no_bait_a_gift() {
    let commentary = reviewed(Mode::Ultimate, &moves(Mode::Ultimate, ULTIMATE), 2_000);
    let voice = window_voice(Mode::Ultimate, Mark::X);
    let said = |number| commentary.get(number).unwrap().remark().map(|it| voice.remark(it));
    assert!(said(1).unwrap().contains("centre board, which matters most"));
    assert!(said(13).unwrap().contains("threatens to take the left-hand board"));
    assert!(said(21).unwrap().contains("2 lines that you can still complete"));
    for number in [36, 38, 40] {
        let said = said(number).unwrap();
        assert!(!said.contains("give") && !said.contains("lets"), "{said}");
    }
}

#[test]
fn a_game_lost_to_an_open_line_is_not_blamed_on_a_fork_that_never_came() {
    let commentary = reviewed(Mode::Classic, &moves(Mode::Classic, "1 4 2 5 3"), 1);
    assert_eq!(
        window_voice(Mode::Classic, Mark::O).summary(commentary.summary(Some(Mark::O)).unwrap()),
        "On move 4 you did not block Medium's line. Cell 3 would have blocked it."
    );
}

#[test]
fn an_open_three_is_no_threat_while_the_opponent_has_one() {
    let position = after(Mode::Gomoku, "h8 c3 i8 d3 j8");
    let late = Mode::Gomoku.parse_move("e3").unwrap();
    let analysis = engine::analyze_move(&position, late, &Limits::nodes(500)).unwrap();
    let said = window_voice(Mode::Gomoku, Mark::O)
        .remark(&Remark::suggesting(&position, &analysis).unwrap());
    assert!(!said.contains("must answer") && said.contains("can force a win"), "{said}");
}
