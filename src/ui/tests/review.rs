//! Hints on the board, reviews, and second tries.

use super::*;
use crate::rules::{Mark, Move};
use crate::ui::board::view::{BoardView, Guide};
use crate::ui::page::role::Role;

const FORKED: &str = "1 4 5 9 2 3 8";
pub const ULTIMATE_LOST: &str = "--mode ultimate --o medium --moves \
    31,13,33,32,22,27,75,53,35,57,73,34,49,98,86,61,15,55,37,76,67,74,45,12,23,11,77,95,41,92";
/// X can make a four and an open three at once.
pub const FOUR_THREE: &str = "--mode gomoku --o hard --moves h8,h9,g8,h7,i9,g7,i7,g9,g11,j11,f8,e8";

impl Player {
    fn board(&self) -> BoardView {
        self.app.page().board.unwrap()
    }

    fn steps(&self) -> Vec<(usize, Mark, Move)> {
        let step = |guide| match guide {
            Guide::Step { mv, mark, number, .. } => Some((number, mark, mv)),
            _ => None,
        };
        let mut steps: Vec<_> = self.board().guides.into_iter().filter_map(step).collect();
        steps.sort_by_key(|step| step.0);
        steps
    }

    fn dots(&self) -> Vec<u8> {
        let dot =
            |guide| if let Guide::Dot(mv, _) = guide { Some(mv.cell().number()) } else { None };
        let mut dots: Vec<_> = self.board().guides.into_iter().filter_map(dot).collect();
        dots.sort_unstable();
        dots
    }
}

#[test]
fn a_review_opens_where_the_game_turned_and_steps_through_it() {
    let mut player = Player::new();
    player.keys("r").sees("nothing to review").keys(FORKED).think();
    player
        .sees("The game turned on move 2.")
        .click("Review")
        .think()
        .sees("Move 2 of 7: a big mistake");
    assert_eq!([player.text_in("5"), player.text_in("4")], ["5", "?"]);
    player.keys("h");
    assert_eq!([player.text_in("5"), player.text_in("4")], ["draw5", "?loss"]);
    player.keys("Left Left").sees("Move 1 of 7").wait(500).click_control("next").keys("Right");
    assert_eq!(player.text_in("5"), "win");
    player
        .keys("End")
        .sees("Move 7 of 7")
        .keys("PageUp")
        .sees("Move 2 of 7")
        .keys("Home")
        .sees("Move 1 of 7");
    player.keys("PageDown").sees("Move 2 of 7");
}

#[test]
fn a_3x3_review_is_one_sentence_and_the_board() {
    let mut player = Player::new();
    let page = player.keys(FORKED).keys("r").think().app.page();
    let others = page.nodes.iter().filter(|node| node.square().is_none());
    let others: Vec<_> = others.map(|node| node.id.name).collect();
    assert_eq!(others, ["status", "caption", "previous", "next", "retry", "close-review"]);
    assert_eq!(page.node("caption".into()).unwrap().name.matches('.').count(), 1);
    player.click_cells("1").sees("What could follow: 1 of");
}

#[test]
fn a_review_opened_early_goes_to_the_turning_point_unless_stepped() {
    Player::new().keys(FORKED).keys("r").sees("Move 1 of 7").think().sees("Move 2 of 7");
    Player::new().keys(FORKED).keys("r Right Right").think().sees("Move 3 of 7");
}

#[test]
fn a_long_review_shows_its_progress_and_then_rests() {
    let mut player = Player::with("--mode gomoku --moves h8,h9,i8,i9,j8,a1,k8,a2,l8");
    player.sees("Reviewing the game... 0%").keys("r").sees("0%").think().sees("mistake");
    assert_eq!(player.keys("PageDown h").app.pace(), Pace::Resting);
    let is_better = |guide: &&Guide| matches!(guide, Guide::Better { .. });
    assert!((1..=3).contains(&player.board().guides.iter().filter(is_better).count()));
}

#[test]
fn an_unfinished_game_can_be_reviewed_and_is_left_as_it_was() {
    let mut player = Player::new();
    player.keys("5 2 1 r").think().sees("Move 2 of 3: a big mistake").keys("Esc").sees("O to move");
    assert_eq!(player.moves(), "5 2 1");
}

#[test]
fn a_missed_fork_is_named_and_shows_both_threats() {
    let mut player = Player::with("--moves 1,4,5,9,6");
    player.keys("r").think().keys("End").sees("Move 5 of 5").sees("fork");
    assert!(player.dots().is_empty());
    player.keys("h");
    let threats = if player.reads().contains("Cell 2") { vec![3, 8] } else { vec![2, 7] };
    assert_eq!((player.dots(), player.board().highlights.len()), (threats, 2));
}

#[test]
fn playing_on_is_practice_and_the_result_stands() {
    let mut player = Player::new();
    player
        .keys(FORKED)
        .keys("r")
        .think()
        .keys("h")
        .click("Play on")
        .sees("O to move")
        .sees("practice");
    assert_eq!((player.moves().as_str(), player.context().session.score().wins.x), ("1", 1));
    player.keys("5 2 3 4 7").sees("O wins");
    let session = &player.context().session;
    assert_eq!((session.score().wins.x, session.score().wins.o, session.totals().games), (1, 0, 1));
}

#[test]
fn find_better_answers_each_try_and_changes_nothing() {
    let mut player = Player::new();
    player.keys(FORKED).keys("r").think();
    let record = player.context().session.record().clone();
    player.click("Find better").sees("Find a better move for O").keys("1").sees("taken");
    player.keys("3").think().sees("Not that one").keys("Space").sees("1 of");
    player
        .keys("Enter")
        .wait(500)
        .click_cells("5")
        .think()
        .sees("You found it!")
        .keys("Enter")
        .sees("Move 2 of 7");
    assert_eq!(player.context().session.record(), &record);
    player.keys("Enter Enter Enter").think().wait(500).click("Play on").sees("X to move");
    assert_eq!((player.moves().as_str(), player.context().session.score().wins.x), ("1 5", 1));
}

#[test]
fn a_forced_win_is_drawn_as_numbered_marks_that_can_be_stepped_through() {
    let mut player = Player::with(FOUR_THREE);
    let mut all = player.keys("h").think().sees("Step through").steps();
    assert_eq!((all.len(), player.board().highlights.is_empty()), (3, false));
    assert_eq!(player.keys("h").sees("4 of 5").steps()[..2], all[1..]);
    all.extend(&player.keys("h").sees("5 of 5").steps()[1..]);
    let mut position = player.context().game().position().clone();
    for &(_, mark, mv) in &all {
        assert_eq!(position.turn(), mark);
        position.play(mv).unwrap();
    }
    assert_eq!(position.outcome().and_then(|it| it.winner()), Some(Mark::X));
    let before = player.moves();
    assert_eq!(player.click_cells("a1").sees("Your move").moves(), before, "a click only rewinds");
}

#[test]
fn the_window_never_names_an_ultimate_move_by_digits() {
    let mut player = Player::with("--mode ultimate --moves 55,57,79,91,13,33,37,74,48,86");
    player.keys("h").think().sees("The marked cell");
    let mut reviewed = Player::with(ULTIMATE_LOST);
    reviewed.send(Event::Resized(Viewport { width: 1200.0, height: 700.0, dpi: 1.0 }));
    reviewed.keys("r").think().keys("Home");
    for _ in 0..30 {
        for page in [player.app.page(), reviewed.keys("Right").app.page()] {
            for node in page.nodes.iter().filter(|it| matches!(it.role, Role::Caption { .. })) {
                let is_pair = |word: &str| word.len() == 2 && word.parse::<u8>().is_ok();
                assert!(!node.name.split([' ', '.', ',']).any(is_pair), "{}", node.name);
                assert!(
                    !node.name.contains("likely") && !node.name.contains("W?"),
                    "{}",
                    node.name
                );
            }
        }
    }
}

#[test]
fn the_coach_speaks_to_the_person() {
    let mut player = Player::with("--o easy --moves 1,5,9,3,7,4");
    player.keys("8").think().sees("You win!").sees("you made a fork").sees("Well played");
    let mut friends = Player::new();
    friends
        .wait(500)
        .click("Player 1")
        .keys("O w l Enter")
        .keys(FORKED)
        .think()
        .sees("Owl can force");
}

#[test]
fn a_move_in_the_list_opens_its_review() {
    let mut player = Player::with("--mode gomoku --moves h8,i9,j10");
    player.send(Event::Resized(Viewport { width: 1600.0, height: 900.0, dpi: 1.0 }));
    assert!(player.grid().rect.width > 800.0);
    player.click("i9").sees("Move 2 of 3").wait(500).click("h8").sees("Move 1 of 3");
}

#[test]
fn playing_on_from_the_end_of_a_live_game_is_that_game() {
    for way_out in
        [|it: &mut Player| _ = it.keys("Enter"), |it: &mut Player| _ = it.click("Play on")]
    {
        let mut player = Player::new();
        way_out(player.keys("5 1 r").think());
        assert_eq!(
            (player.sees("X to move").moves().as_str(), player.context().game().is_practice()),
            ("5 1", false)
        );
    }
}

#[test]
fn the_computer_is_given_no_better_move() {
    let mut player = Player::with("--o easy --moves 1,4,2,5");
    player.keys("3 r").think().keys("Home Right Right Right").sees("Move 4 of 5");
    assert!(!player.board().guides.iter().any(|guide| matches!(guide, Guide::Better { .. })));
}

#[test]
fn a_second_try_can_be_typed() {
    let mut player = Player::with("--mode gomoku --moves h8,a1,i8,a3,j8,a5,k8,a7,l8");
    player.keys("r").think().keys("Enter").sees("Find a better move");
    player.keys("/ h 8 Enter").sees("taken").keys("o 1 5 Enter").think().sees("Not that one");
}

#[test]
fn an_opening_hint_gives_each_reason_once() {
    let (mut player, mut reasons) = (Player::with("--mode ultimate"), Vec::new());
    for _ in 0..8 {
        let page = player.keys("h").think().app.page();
        let hint = |guide: &Guide| if let Guide::Hint(mv) = *guide { Some(mv) } else { None };
        let mv = page.board.as_ref().unwrap().guides.iter().find_map(hint).unwrap();
        let words = page.node("caption".into()).unwrap().name.strip_prefix("Hint: ");
        if crate::coach::facts(player.context().game().position(), mv).is_empty() {
            reasons.push(words.map(|it| it.split(' ').take(7).collect::<String>()));
        }
        let name = player.context().game().setup().mode.name_move(mv);
        player.click_cells(&name);
    }
    assert!(reasons.contains(&None), "a reason came up twice: {reasons:?}");
    let said: Vec<_> = reasons.iter().flatten().collect();
    assert!(!said.is_empty() && said.windows(2).all(|it| it[0] != it[1]), "{said:?}");
}
