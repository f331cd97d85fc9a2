//! Two people at the board.

use super::*;
use crate::rules::Mark;

#[test]
fn it_opens_on_an_empty_numbered_board_at_rest() {
    let mut player = Player::new();
    player.sees("X to move").sees("1 2 3 4 5 6 7 8 9").sees("Play the computer");
    assert_eq!(player.cell("5").centre(), USUAL.rect().centre() + Point::new(0.5, 0.5));
    assert_eq!((player.app.pace(), &player.requests[..]), (Pace::Resting, &[][..]));
}

#[test]
fn clicks_digits_and_arrows_all_play() {
    let mut player = Player::new();
    player.click_cells("1").keys("4 Up Enter Down Space Up Right Enter").sees("X wins!");
    assert_eq!(player.log, ["X 1", "O 4", "X 2", "O 5", "X 3", "X wins"]);
    assert_eq!(player.sounds()[2..], [Cue::Mark(Mark::X), Cue::Mark(Mark::O), Cue::Win]);
}

#[test]
fn x_is_two_strokes_and_o_is_an_arc() {
    let mut player = Player::new();
    player.keys("1 2 3").wait(1000);
    assert!(matches!(
        player.primitives_in("1")[..],
        [Primitive::Line { .. }, Primitive::Line { .. }]
    ));
    assert!(matches!(player.primitives_in("2")[..], [Primitive::Arc { turn: 1.0, .. }]));
    assert!(
        matches!(player.primitives_in("3")[0], Primitive::Fill { .. }),
        "the last move is tinted"
    );
}

#[test]
fn a_taken_cell_is_nudged_and_the_turn_stays() {
    let mut player = Player::new();
    let calm = player.click_cells("5").wait(1000).primitives_in("5");
    player.click_cells("5").sees("That cell is taken").sees("O to move");
    assert_ne!(player.primitives_in("5")[1], calm[1]);
    assert_eq!((player.moves().as_str(), player.sounds()[1]), ("5", Cue::Refusal));
}

#[test]
fn hover_shows_a_ghost_until_the_pointer_leaves() {
    let mut player = Player::new();
    player.send(Event::PointerMoved(player.cell("5").centre()));
    assert!(player.primitives_in("5").len() == 3 && player.app.is_pointing_at_something());
    player.send(Event::PointerLeft);
    assert!(player.primitives_in("5").len() == 1 && !player.app.is_pointing_at_something());
}

#[test]
fn margins_and_grid_lines_do_nothing_at_any_size() {
    for (width, height) in [(520.0, 700.0), (1900.0, 800.0), (333.0, 901.0)] {
        let mut player = Player::new();
        player.send(Event::Resized(Viewport { width, height, dpi: 1.0 }));
        let board = player.grid().rect;
        for point in [
            board.at(-0.02, 0.5),
            board.at(1.02, 0.1),
            board.at(1.0 / 3.0, 0.001),
            board.at(0.999, 2.0 / 3.0),
        ] {
            player.click_at(point);
        }
        assert_eq!(player.click_cells("9").moves(), "9");
    }
}

#[test]
fn the_final_board_stays_up_and_scores_once() {
    let mut player = Player::new();
    player
        .keys("1 2 3 4 5 7 6 8 9 Enter y")
        .wait(10_000)
        .click_cells("5")
        .keys("6 Space")
        .sees("X wins!");
    assert_eq!(player.context().session.score().wins.x, 1);
    let is_filled = |name: &&str| matches!(player.primitives_in(name)[0], Primitive::Fill { .. });
    let filled: Vec<_> = "1 2 3 4 5 6 7 8 9".split(' ').filter(is_filled).collect();
    assert_eq!(filled, ["1", "3", "5", "6", "9"]);
    player.keys("Enter").sees("O to move");
}

#[test]
fn a_held_key_moves_the_cursor_but_never_plays() {
    let mut player = Player::new();
    assert_eq!(player.keys("Left held+Up held+Up held+Enter held+5 held+n").moves(), "");
    assert_eq!(player.keys("Enter").moves(), "1");
    assert_eq!(player.click_cells("9").keys("Enter").moves(), "1 9", "a click hides the cursor");
}

#[test]
fn every_undo_and_redo_key_works() {
    for (undo, redo) in
        [("u", "shift+U"), ("Backspace", "ctrl+y"), ("ctrl+z", "ctrl+shift+Z"), ("U", "ctrl+Y")]
    {
        let mut player = Player::new();
        assert_eq!(player.keys("5 1").keys(undo).moves(), "5");
        assert_eq!(player.keys(redo).moves(), "5 1");
    }
}

#[test]
fn a_mark_shows_at_once_and_animation_never_holds_up_play() {
    let mut player = Player::new();
    player.keys("5 1");
    assert!(
        matches!(player.primitives_in("5")[..], [Primitive::Line { from, to, .. }] if from != to)
    );
    assert!(matches!(player.primitives_in("1")[1], Primitive::Arc { turn: 0.1..0.5, .. }));
    assert_eq!(player.app.pace(), Pace::Animating);
    assert_eq!(player.wait(150).app.pace(), Pace::Resting);
}

#[test]
fn each_ending_moves_unless_motion_is_reduced() {
    for game in ["1 4 2 5 3", "1 2 3 5 4 6 8 7 9"] {
        let mut player = Player::new();
        let midway = player.keys(game).think().wait(300).scene();
        let settled = player.wait(1000).scene();
        assert_ne!(midway, settled);

        let mut still = Player::new();
        still.app.context_mut().settings.reduced_motion = true;
        assert_eq!((still.keys(game).think().scene(), still.app.pace()), (settled, Pace::Resting));
    }
}

#[test]
fn every_change_is_saved_and_nothing_else() {
    let mut player = Player::new();
    player.keys("5 5 Left h Esc F11");
    player.send(Event::Resized(Viewport { width: 3840.0, height: 2160.0, dpi: 2.0 }));
    player.keys("F11").send(Event::Resized(Viewport { width: 1200.0, height: 1600.0, dpi: 2.0 }));
    let saves = player.requests.iter().filter(|it| matches!(it, Request::Store(_))).count();
    let Saved { record, settings, .. } = player.stored();
    assert_eq!((saves, record.games[0].moves().len(), settings.window.width), (2, 1, 600));
}

#[test]
fn a_notice_stays_long_enough_to_be_read() {
    let mut player = Player::new();
    player.send(Event::Store(StoreEvent::NotSaving(StoreError::Busy)));
    player.keys("5").sees("nother window").wait(10_000).sees("nother window");
    assert!(!player.keys("1").reads().contains("nother window"));
    player.keys("s").sees("nother window");
}

#[test]
fn ultimate_takes_one_digit_when_sent_and_two_when_free() {
    let mut player = Player::with("--mode ultimate");
    player
        .sees("any open board")
        .keys("1 Esc 6 3")
        .sees("O to move, top right board")
        .keys("6 9 6 6");
    assert_eq!(player.moves(), "63 36 69 96 66");
    player
        .keys("6")
        .sees("That board is closed")
        .keys("5 1")
        .click_cells("99")
        .sees("must be in the top left board");
    assert_eq!(player.keys("Left Left Left Up Enter").moves(), "63 36 69 96 66 51 11");
}

#[test]
fn hovering_in_ultimate_previews_where_the_opponent_goes() {
    let mut player = Player::with("--mode ultimate --moves 55");
    let there = player.grid().area(crate::rules::Area::board(crate::rules::Cell::new(9).unwrap()));
    let dots = |player: &Player| {
        let is_dot = |primitive: &Primitive| matches!(primitive, Primitive::Line { from, to, .. } if from == to && there.contains(*from));
        player.scene().primitives.into_iter().filter(is_dot).count()
    };
    assert_eq!(dots(&player), 0);
    player.send(Event::PointerMoved(player.cell("59").centre()));
    assert!(dots(&player) > 20);
}

#[test]
fn vanishing_fades_the_next_mark_to_go_and_counts_down() {
    let mut player = Player::with("--mode vanishing");
    let fresh = player.keys("1 2 3 5 4").wait(1000).primitives_in("1");
    assert_ne!(player.keys("6").wait(1000).primitives_in("1"), fresh);
    player
        .keys("8 7")
        .keys(&"1 2 3 5 4 6 8 7 ".repeat(6))
        .sees("4 marks left")
        .keys("1 2 3 5")
        .sees("It's a draw");
}

#[test]
fn a_misere_line_reads_as_a_loss() {
    Player::with("--mode misere").keys("1 4 2 5 3").sees("X made a line. O wins!");
}

#[test]
fn gomoku_has_coordinates_and_plays_by_mouse_or_arrows() {
    let mut player = Player::with("--mode gomoku");
    player.sees("a 15").keys("5").sees("such as h8").click_cells("a1 o15").keys("Left Enter");
    assert_eq!(player.log, ["X a1", "O o15", "X n15"]);
}

#[test]
fn redo_is_offered_only_after_an_undo() {
    let mut player = Player::new();
    assert!(!player.keys("5 1").reads().contains("Redo"));
    assert_eq!(player.click("Undo").click("Redo").moves(), "5 1");
}

#[test]
fn the_rule_is_said_once_to_each_side() {
    let mut player = Player::with("--mode gomoku");
    player.sees("Five or more").click_cells("h8").sees("Five or more").click_cells("h9");
    assert!(!player.reads().contains("Five or more"));
}
