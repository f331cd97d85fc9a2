//! Buttons, the new-game sheet, settings and help.

use std::collections::BTreeSet;

use super::*;
use crate::engine::Level;
use crate::rules::{Mode, PerMark, Shape};
use crate::session::SeatKind;
use crate::settings::Theme;
use crate::ui::page::Node;
use crate::ui::page::role::Role;

#[test]
fn one_click_starts_a_game_against_the_computer_even_after_a_first_move() {
    Player::new().click("Play the computer").sees("Your move").sees("Level 3");
    let mut player = Player::new();
    player.keys("5").click("Play the computer").think().wait(1_000).sees("Your move");
    assert!(player.moves().starts_with("5 "));
    assert_eq!(player.stored().record.games.len(), 1, "the game between friends is gone");
    assert_eq!(player.context().game().starter(), crate::rules::Mark::X);
}

#[test]
fn what_is_chosen_outlasts_a_look_at_another_tab_but_not_the_menu() {
    let mut player = Player::new();
    player.keys("m").click("Misère").keys("l p m").sees("Three in a row loses");
    player.keys("Esc l m").sees("Three in a row wins");
}

#[test]
fn the_sheet_sets_up_any_game_by_mouse() {
    let mut player = Player::new();
    player
        .click("Menu")
        .click("Misère")
        .sees("Three in a row loses")
        .pick_level(Level::HARD)
        .click_control("terms")
        .wait(500)
        .click("O")
        .click_control("start");
    let setup = player.context().game().setup();
    assert_eq!(
        (setup.mode, setup.seats),
        (Mode::Misere, PerMark { x: SeatKind::Computer(Level::HARD), o: SeatKind::Human })
    );
    player
        .click("Menu")
        .wait(500)
        .click_control("terms")
        .wait(500)
        .click("Just watch")
        .click("Back");
    assert_eq!(player.context().game().setup(), setup);
}

#[test]
fn the_sheet_sets_up_a_custom_board_by_keyboard() {
    let mut player = Player::new();
    player.keys("m Down Down Down Down Right Space Tab Enter Enter").sees("3×3").sees("3 in a row");
    player.keys("Enter Right Enter Enter Enter Tab Tab Right Right Enter Enter");
    let setup = player.context().game().setup();
    assert_eq!(
        (setup.mode, setup.seats.o),
        (Mode::Custom(Shape::new(6, 3).unwrap()), SeatKind::Computer(Level::EASY))
    );
}

#[test]
fn shortcuts_do_not_change_a_game_behind_a_sheet() {
    assert_eq!(
        Player::new().keys("5 F1 1 n u").click_cells("2").keys("Esc").sees("O to move").moves(),
        "5"
    );
}

#[test]
fn a_button_acts_only_if_released_where_it_was_pressed() {
    let mut player = Player::with("--moves 5");
    let undo = player.control("undo").centre();
    let mut looks = vec![player.scene()];
    for event in [Event::PointerMoved(undo), Event::PointerDown(undo)] {
        player.send(event);
        assert!(!looks.contains(&player.scene()), "idle, hovered and pressed all differ");
        looks.push(player.scene());
    }
    player.send(Event::PointerUp(Point::default()));
    player.send(Event::PointerUp(undo));
    assert_eq!(player.moves(), "5");
}

#[test]
fn settings_take_effect_at_once() {
    let mut player = Player::new();
    player.click_control("settings").click("Dark").click("7 8 9 on top").click("Off").click("Done");
    assert_eq!((player.text_in("1").as_str(), player.keys("7").moves().as_str()), ("7", "1"));
    assert_eq!((player.stored().settings.theme, player.sounds()), (Theme::Dark, vec![]));
}

#[test]
fn resetting_the_scores_asks_first() {
    let mut player = Player::new();
    player.keys("1 4 2 5 3 s End").click("Reset all scores");
    assert_eq!(player.context().session.score().wins.x, 1);
    player.wait(500).click("Yes, reset them all");
    assert_eq!(player.context().session.score().wins.x, 0);
}

#[test]
fn a_double_click_never_presses_what_its_first_half_revealed() {
    let twice = |keys, id| {
        let mut player = Player::new();
        let point = player.keys(keys).think().control(id).centre();
        player.click_at(point).wait(120).click_at(point);
        player
    };
    twice("1 4 2 5 3", "coach").sees("Move 4 of 5");
    twice("", "menu").sees("Opponent");
    assert_eq!(twice("1 4 2 5 3 s End", "reset").context().session.score().wins.x, 1);
    assert_eq!(twice("1 4 2", "undo").moves(), "1");
}

#[test]
fn help_gives_the_current_rules_and_the_keys() {
    let key = if cfg!(target_os = "macos") { "Cmd+F" } else { "F11" };
    Player::with("--mode vanishing").keys("shift+?").sees("Vanishing rules").sees("60").sees(key);
}

#[test]
fn every_control_is_large_and_can_be_reached_by_keyboard() {
    let screens = [
        ("", ""),
        ("", "1 4 2 5 3"),
        ("", "1 4 2 5 3 r Right"),
        ("--mode custom --o easy", "m"),
        ("", "1 4 2 5 3 s"),
        ("", "F1"),
        ("--o easy", "m shift+Tab shift+Tab shift+Tab Enter"),
        ("--moves 5", "g"),
        (summary::MISSED_WINS, "r"),
    ];
    for (flags, keys) in screens {
        let mut player = Player::with(flags);
        let mut page = player.keys(keys).think().app.page();
        let arrows: &[_] = if page.board.is_none() {
            &[Arrow::Up, Arrow::Down, Arrow::Left, Arrow::Right]
        } else {
            &[]
        };
        let mut reached = BTreeSet::from([None]);
        for _ in 0..page.controls().count() {
            for from in reached.clone() {
                page.interaction.focused = from;
                reached.insert(page.tab(false));
                reached.extend(arrows.iter().map(|&arrow| page.step(arrow)));
            }
        }
        let is_control = |it: &&Node| {
            matches!(it.role, Role::Button { .. } | Role::Option(_) | Role::Card { .. })
        };
        for control in page.nodes.iter().filter(is_control) {
            assert!(control.rect.width.min(control.rect.height) >= 40.0, "{control:?}");
            assert_eq!(
                reached.contains(&Some(control.id)),
                control.action.is_some(),
                "{control:?}"
            );
        }
        let unfocused = player.scene();
        assert_ne!(player.keys("Tab").scene(), unfocused);
    }
}

#[test]
fn the_first_screen_leads_to_the_modes_the_lessons_and_help() {
    let mut player = Player::new();
    let controls: Vec<_> = player.app.page().controls().map(|it| it.name.clone()).collect();
    let toolbar = ["Menu", "Hint", "New game", "Settings"];
    assert_eq!(
        controls,
        [&["Player 1", "Player 2", "Play the computer", "Play a friend online"][..], &toolbar]
            .concat()
    );
    player.click("Menu").sees("Ultimate").click("Learn").sees("Today's puzzle");
    player.keys("Esc").press("settings", 0).click("Rules and keys").sees("Classic rules");
}
