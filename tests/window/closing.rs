//! The close button closes, and no way out loses a move.

use std::fs;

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
        // miniquad gives no further frame to a key and a close that both arrive while it is drawing,
        // as it still is just after the start.
        game.comes_to_rest();
        desktop.keys(cell);
        pause(delay);
        game.tell(&[CLOSE]);
        game.exits_cleanly();
        assert_eq!(desktop.saved_moves().unwrap(), cell, "after {delay} ms");
    }
}

/// Losing the X server ends the process as Cmd+Q does on macOS: by `exit`, with no unwinding.
#[test]
#[ignore = "needs Xvfb"]
fn a_save_that_failed_is_made_on_every_way_out() {
    for way_out in
        ["xdotool key ctrl+q", "wmctrl -c :ACTIVE:", "xdotool getactivewindow windowkill"]
    {
        let desktop = Desktop::new();
        let obstacle = desktop.home.path().join(".local");
        fs::write(&obstacle, "a file, where a folder should be").unwrap();
        let mut game = desktop.launch("");
        desktop.keys("5");
        game.logs("X 5");
        pause(200);
        fs::remove_file(&obstacle).unwrap();
        desktop.run(way_out);
        wait_for("the game to exit", || game.process.0.try_wait().unwrap());
        assert_eq!(desktop.saved_moves().expect(way_out), "5");
    }
}
