//! Keys and clicks, as X delivers them.

use crate::desktop::*;

const X_WINS: &str = "X 1, O 4, X 2, O 5, X 3, X wins";

#[test]
#[ignore = "needs Xvfb"]
fn an_evening_can_be_played_by_mouse_alone() {
    let desktop = Desktop::new();
    let game = desktop.launch("--seed 1");
    game.click(&[cell(1), cell(1), (5, 350), cell(4), cell(2), cell(5), cell(3), cell(6)]);
    game.logs(X_WINS);
    let (play_again, menu, play) = ((357, 652), (57, 652), (340, 655));
    let (computer, expert) = ((418, 392), (478, 520));
    game.click(&[play_again, menu, computer, expert, play, cell(1)]);
    game.logs(&format!("{X_WINS}, X 1, O 5"));
}

#[test]
#[ignore = "needs Xvfb"]
fn no_key_is_lost_or_reordered_however_fast() {
    let desktop = Desktop::new();
    let game = desktop.launch("--first x");
    desktop.keys(&"1 4 2 5 3 n ".repeat(100));
    game.logs(&[X_WINS; 100].join(", "));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_keypad_counts_once_with_num_lock_on_or_off() {
    let desktop = Desktop::new();
    let game = desktop.launch("");
    // By key code: keypad 1 and 4, Num Lock, then keypad 2, 5 and 3.
    desktop.keys("87 83 77 88 84 89");
    game.logs(X_WINS);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_held_key_places_one_mark() {
    let desktop = Desktop::new();
    let game = desktop.launch("--mode ultimate --moves 15");
    desktop.run("xdotool keydown 5 sleep 1.2 keyup 5 key Left Return");
    game.logs("O 55, X 54");
}

#[test]
#[ignore = "needs Xvfb"]
fn clicks_land_after_any_resize() {
    let desktop = Desktop::new();
    let game = desktop.launch("");
    game.resize(1400, 600);
    game.comes_to_rest();
    // The board is now to the left of a panel.
    game.click(&[cell(1), (470, 300)]);
    game.logs("X 5");
    wait_until("the mark", || game.pixel(470.0 / 1400.0, 0.5) == Some(X_RED));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_first_window_follows_the_dpi_scale() {
    let desktop = Desktop::new();
    desktop.run("xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER 'Xft.dpi: 192'");
    let game = desktop.launch("");
    assert_eq!(game.size(), (1040, 1400));
    game.click(&[cell(9), cell(5)].map(|(x, y)| (2 * x, 2 * y)));
    desktop.keys("u u 5");
    game.logs("X 9, O 5, X 5");
    game.shows_in_the_middle(X_RED);
}

#[test]
#[ignore = "needs Xvfb"]
fn full_screen_comes_and_goes() {
    let desktop = Desktop::new();
    let game = desktop.launch("--moves 5");
    for size in [(1600, 1500), (520, 700)] {
        desktop.keys("F11");
        wait_until("the size to change", || game.size() == size);
        game.shows_in_the_middle(X_RED);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn full_screen_from_the_window_manager_is_known_and_not_kept() {
    let desktop = Desktop::new();
    let game = desktop.launch("");
    game.resize(600, 640);
    game.comes_to_rest();
    let fill_the_screen = || {
        desktop.run(&format!("wmctrl -i -r {} -b add,fullscreen", game.window));
        wait_until("full screen", || game.size() == (1600, 1500));
        game.comes_to_rest();
    };
    fill_the_screen();
    desktop.keys("F11");
    wait_until("F11 to leave it", || game.size() == (600, 640));
    fill_the_screen();
    desktop.keys("5 ctrl+q");
    game.exits_cleanly();
    assert_eq!(desktop.launch("").size(), (600, 640));
}
