//! The game costs nothing at rest, and still misses nothing.

use crate::desktop::*;

#[test]
#[ignore = "needs Xvfb"]
fn it_rests_after_a_game_against_the_computer() {
    let desktop = Desktop::new();
    let game = desktop.launch("--o expert --moves 9,5,8,7");
    game.click(&[cell(2)]);
    game.logs("X 2, O 3, O wins");
    game.comes_to_rest();
}

#[test]
#[ignore = "needs Xvfb"]
fn it_repaints_when_restored_or_uncovered() {
    let desktop = Desktop::new();
    let game = desktop.launch("--moves 5");
    game.comes_to_rest();
    desktop
        .run(&format!("xdotool windowminimize --sync {0} windowactivate --sync {0}", game.window));
    game.shows_in_the_middle(X_RED);

    let cover = desktop.launch("--theme dark --data-dir other");
    desktop.keys("F11");
    wait_until("it to be covered", || cover.size().0 == 1600);
    game.comes_to_rest();
    cover.kill();
    game.shows_in_the_middle(X_RED);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_ghost_goes_when_the_pointer_leaves() {
    let desktop = Desktop::new();
    let game = desktop.launch("");
    desktop.run(&format!("xdotool mousemove --window {} 260 350", game.window));
    wait_until("the ghost", || game.pixel(0.5, 0.5) != Some(PAPER));
    desktop.run("xdotool mousemove 0 0");
    game.shows_in_the_middle(PAPER);
}

/// The second input of each pair is timed to fall around the last frame before the loop sleeps.
#[test]
#[ignore = "needs Xvfb"]
fn no_input_waits_for_the_next_one() {
    let desktop = Desktop::new();
    let game = desktop.launch("--first x");
    desktop.run(&format!("xdotool mousemove --window {} 260 350", game.window));
    for round in 0..300 {
        let (press, release) =
            if round % 2 == 0 { ("keydown 5", "keyup 5") } else { ("mousedown 1", "mouseup 1") };
        desktop
            .run(&format!("xdotool key --delay 0 n sleep {} {press}", f64::from(round) / 10_000.0));
        wait_until("the mark", || game.events().len() > round as usize);
        desktop.run(&format!("xdotool {release}"));
    }
}
