//! The window against the console, when all goes well.

use super::*;
use crate::ntfy::Ntfy;

#[test]
#[ignore = "needs Xvfb and ntfy"]
fn the_window_hosts_a_game_and_a_rematch_that_the_other_side_starts() {
    let (desktop, server) = (Desktop::new(), Ntfy::new());
    let window = desktop.online(&server.url(), "--host --x-name Fox");
    let code = window.code().to_lowercase().replace('-', "");
    let mut console = Console::launch(&server.url(), &format!("--join {code} --o-name Owl"));
    console.types("4/5/y/5/3/4/8/9/n");
    window.notes("# friend joined");
    desktop.keys("1");
    desktop.answer(&window, "O 4", "2");
    desktop.answer(&window, "O 5", "3");
    console.says("You offered a rematch");
    desktop.keys("n");
    for (event, key) in [("O 5", "1"), ("O 3", "7"), ("O 4", "6"), ("O 8", "2")] {
        desktop.answer(&window, event, key);
    }
    window.logs(&format!("{TOP_ROW}, O 5, X 1, O 3, X 7, O 4, X 6, O 8, X 2, O 9, draw"));
    let output = console.ends_after(&["X wins!", "It's a draw."]);
    assert!(output.contains("X (Fox) 1 | ties 1 | O (Owl) 0") && output.contains("X plays 7."));
    assert!(server.messages().len() <= 5 + 9 + 2 * 6);
    wait_until("both results", || desktop.saved("SELECT count(*) FROM results").unwrap() == "2");
}

#[test]
#[ignore = "needs Xvfb and ntfy"]
fn the_window_joins_a_game_of_each_other_mode() {
    let server = Ntfy::new();
    // The flags, the console's lines, the window's keys for each of its turns, and its log.
    let games = [
        ("misere", "1/2/3", "4/5", "X 1, O 4, X 2, O 5, X 3, O wins"),
        ("vanishing", "1/2/6/9", "4/7/5/3", "X 1, O 4, X 2, O 7, X 6, O 5, X 9, O 3, O wins"),
        ("ultimate", "53/1/resign", "5/9", "X 53, O 35, X 51, O 19, O wins"),
        (
            "gomoku --moves h8,a1,i8,a3,j8,a5",
            "k8/l8",
            "slash g 8 Return",
            "X k8, O g8, X l8, X wins",
        ),
    ];
    for (mode, lines, keys, log) in games {
        let desktop = Desktop::new();
        let mut console = Console::launch(&server.url(), &format!("--host --mode {mode}"));
        console.types(&format!("{lines}/n"));
        let window = desktop.join(&server.url(), &mut console);
        for (event, keys) in log.split(", ").step_by(2).zip(keys.split('/')) {
            desktop.answer(&window, event, keys);
        }
        window.logs(log);
        console.ends_after(&[&format!("{}!", log.rsplit(", ").next().unwrap())]);
    }
}

#[test]
#[ignore = "needs Xvfb and ntfy"]
fn take_backs_are_asked_for_and_the_window_resigns() {
    let (desktop, server) = (Desktop::new(), Ntfy::new());
    let (window, mut console) = desktop.host(&server.url(), "");
    desktop.keys("1 u");
    console.says("Allow it?");
    console.types("y");
    window.notes("# undo");
    desktop.keys("5");
    console.types("9");
    desktop.answer(&window, "O 9", "3");

    // The window logs nothing of a request, so the key is pressed until there is one to answer.
    let answer = |console: &mut Console, key, words: &str| {
        console.types("undo");
        console.says("You asked to take");
        let before = console.output().matches(words).count();
        wait_until(words, || {
            desktop.keys(key);
            pause(200);
            console.output().matches(words).count() > before
        });
    };
    answer(&mut console, "y", "The move was taken back.");
    console.types("7");
    desktop.answer(&window, "O 7", "1");
    answer(&mut console, "Escape", "said no to the take-back");
    console.types("undo/9");
    console.says("You cannot ask for a take-back now.");
    // The console is waiting for a line when it hears of this.
    desktop.answer(&window, "O 9", "8 ctrl+r ctrl+r");
    window.logs("X 1, X 5, O 9, X 3, O 7, X 1, O 9, X 8, O wins");
    console.says("X resigned.");
    console.types("n");
    console.ends_after(&["O wins!"]);
}

#[test]
#[ignore = "needs Xvfb and ntfy"]
fn both_rest_while_they_wait_and_still_hear_the_next_move() {
    let (desktop, server) = (Desktop::new(), Ntfy::new());
    let (window, mut console) = desktop.host(&server.url(), "");
    console.says("Waiting for your friend's move");
    console.process.comes_to_rest();
    desktop.keys("1");
    console.says("choose a cell");
    window.comes_to_rest();
    console.process.comes_to_rest();
    let before = window.picture();
    console.types("5");
    window.logs("X 1, O 5");
    wait_until("the mark", || window.picture() != before);
}
