//! Closing, killing and reopening the real game.

use std::fs;

use crate::desktop::*;

#[test]
#[ignore = "needs Xvfb"]
fn it_reopens_exactly_where_it_was() {
    let desktop = Desktop::new();
    let game = desktop.launch("--mode ultimate --theme dark");
    game.resize(700, 800);
    desktop.keys("5 3 5 1 u ctrl+q");
    game.exits_cleanly();

    let game = desktop.launch("");
    assert_eq!((game.size(), game.pixel(0.01, 0.5)), ((700, 800), Some([0x16, 0x19, 0x22])));
    desktop.keys("ctrl+y 9");
    game.logs("X 51, O 19");
    desktop.keys("alt+F4");
    game.exits_cleanly();
    assert_eq!(desktop.saved().unwrap()["game"]["moves"], "53 35 51 19");
}

fn wins_saved(desktop: &Desktop) -> Option<u64> {
    desktop.saved()?["scores"][0]["x_wins"].as_u64()
}

fn moves_saved(desktop: &Desktop) -> usize {
    let saved = desktop.saved().expect("a save file");
    saved["game"]["moves"].as_str().unwrap().split_whitespace().count()
}

#[test]
#[ignore = "needs Xvfb"]
fn two_windows_both_save() {
    let desktop = Desktop::new();
    let first = desktop.launch("--moves 1425");
    wait_for("the first save", || desktop.saved());
    let second = desktop.launch("--moves 7485");
    desktop.keys("9 ctrl+q");
    second.exits_cleanly();
    desktop.run(&format!("xdotool windowactivate --sync {}", first.window));
    desktop.keys("3 ctrl+q");
    first.exits_cleanly();

    let saved = desktop.saved().unwrap();
    assert_eq!(wins_saved(&desktop), Some(2));
    assert_eq!([&saved["game"]["moves"], &saved["shelf"][0]["moves"]], ["1 4 2 5 3", "7 4 8 5 9"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_damaged_file_and_a_full_disk_are_told_and_play_goes_on() {
    let desktop = Desktop::new();
    fs::create_dir_all(desktop.data_folder()).unwrap();
    fs::write(desktop.data_folder().join("state.json"), "{ oops").unwrap();
    let game = desktop.launch("");
    game.notes("state.kept-1.json");
    wait_for("the new file", || desktop.saved());
    std::os::unix::fs::symlink("/dev/full", desktop.data_folder().join("state.json.tmp")).unwrap();
    desktop.keys("5");
    game.notes("the disk is full");
    desktop.keys("1");
    game.logs("X 5, O 1");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_win_is_saved_unasked_once_the_way_is_clear_and_then_the_game_rests() {
    let desktop = Desktop::new();
    let obstacle = desktop.data_folder().join("state.json.tmp");
    fs::create_dir_all(&obstacle).unwrap();
    let game = desktop.launch("--moves 1425");
    desktop.keys("3");
    game.logs("X 3, X wins");
    game.notes("state.json.tmp is not an ordinary file");
    pause(3000);
    fs::remove_dir(obstacle).unwrap();
    game.notes("Saving works again");
    assert_eq!(wins_saved(&desktop), Some(1));
    game.comes_to_rest();
}

/// Vanishing can go round these cells for 60 marks, which gives a steady stream of saves.
#[test]
#[ignore = "needs Xvfb"]
fn a_hundred_kills_each_leave_a_whole_file_that_never_goes_back() {
    let desktop = Desktop::new();
    let mut moments = fastrand::Rng::with_seed(4);
    let (keys, mut checked) = ("1 2 3 5 4 6 8 7 ".repeat(7), 0);
    for _ in 0..100 {
        let game = desktop.launch("--mode vanishing");
        wait_until("the new game to be saved", || {
            desktop.saved().is_some_and(|it| it["game"]["moves"] == "")
        });
        let mut typing = desktop
            .command("xdotool")
            .args(["key", "--delay", "8"])
            .args(keys.split_whitespace())
            .spawn()
            .unwrap();
        wait_until("a move to be saved", || moves_saved(&desktop) > 0);
        pause(moments.u64(0..150));
        let (log, seen) = (game.log.clone(), moves_saved(&desktop));
        game.kill();
        typing.wait().unwrap();

        let log = log.lock().unwrap();
        assert!(log.iter().all(|(line, _)| !line.contains("sav")), "no trouble: {log:?}");
        let saved = desktop.saved().unwrap();
        assert!(keys.starts_with(saved["game"]["moves"].as_str().unwrap()));
        assert!(moves_saved(&desktop) >= seen);
        // The save file, its draft and backup, the lock and the history.
        assert!(fs::read_dir(desktop.data_folder()).unwrap().count() <= 5);
        checked += seen;
    }
    assert!(checked > 100, "only {checked} moves were saved before the kills");
}
