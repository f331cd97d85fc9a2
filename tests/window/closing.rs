//! The close button always closes.

use crate::desktop::*;

const CLOSE: &str = "WM_DELETE_WINDOW";

/// The first message wakes miniquad, so the second is already waiting when it goes back to sleep.
#[test]
#[ignore = "needs Xvfb"]
fn it_closes_when_told_just_as_it_falls_asleep() {
    let desktop = Desktop::new();
    let game = desktop.launch("");
    game.comes_to_rest();
    game.tell(&["WM_TAKE_FOCUS", CLOSE]);
    game.exits_cleanly();
}

#[test]
#[ignore = "needs Xvfb"]
fn it_closes_at_any_moment_of_a_move_and_keeps_the_move() {
    let desktop = Desktop::new();
    for (delay, cell) in (0..240).step_by(15).zip(["5", "1"].into_iter().cycle()) {
        let game = desktop.launch("--first x");
        desktop.keys(cell);
        pause(delay);
        game.tell(&[CLOSE]);
        game.exits_cleanly();
        assert_eq!(desktop.saved().unwrap()["game"]["moves"], cell, "after {delay} ms");
    }
}
