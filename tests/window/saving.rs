//! Closing, killing and reopening the real game.

use std::fs;
use std::time::{Duration, Instant};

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

#[test]
#[ignore = "needs Xvfb"]
fn a_second_window_plays_without_saving() {
    let desktop = Desktop::new();
    let _first = desktop.launch("--moves 5");
    wait_for("the first save", || desktop.saved());
    let second = desktop.launch("");
    second.notes("another window");
    desktop.keys("1");
    second.logs("O 1");
    desktop.keys("ctrl+q");
    second.exits_cleanly();
    assert_eq!(desktop.saved().unwrap()["game"]["moves"], "5");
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

/// Vanishing can go round these cells for 60 marks, which gives a steady stream of saves.
#[test]
#[ignore = "needs Xvfb"]
fn two_hundred_kills_each_leave_a_whole_and_recent_file() {
    let desktop = Desktop::new();
    let mut moments = fastrand::Rng::with_seed(4);
    let (keys, mut checked) = ("1 2 3 5 4 6 8 7 ".repeat(7), 0);
    for _ in 0..200 {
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
        pause(moments.u64(20..250));
        let (log, killed) = (game.log.clone(), Instant::now());
        game.kill();
        typing.wait().unwrap();

        let log = log.lock().unwrap();
        assert!(log.iter().all(|(line, _)| !line.starts_with('#')), "no stale lock: {log:?}");
        let old =
            log.iter().filter(|(_, read)| *read + Duration::from_millis(100) < killed).count();
        let kept =
            desktop.saved().unwrap()["game"]["moves"].as_str().unwrap().split_whitespace().count();
        assert!(kept >= old, "{kept} moves kept of {old} that were 100 ms old");
        assert!(fs::read_dir(desktop.data_folder()).unwrap().count() <= 3);
        checked += old;
    }
    assert!(checked > 200, "only {checked} moves were old enough to check");
}
